//! The texts of one source file that a student reads, as they are written, before any numbers are filled in.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use ::text::document::{Node, Shape};

use super::numbers::Numbers;

#[rustfmt::skip]
const LEVEL_KEYS: &[&str] = &[
    "answer", "ask", "badge", "caption", "choices", "clue", "completion_title", "customer", "heading", "hints",
    "intro", "label", "name", "note", "order", "outcomes", "problem", "prompt", "question", "reason", "reply",
    "says", "setting", "skills", "summary", "task", "teaches", "text", "title", "why", "working", "wrong",
];
/// Under these tables the key holds an id or a keyword.
const NOT_PROSE: [(&str, &str); 4] =
    [("parts", "name"), ("dimensions", "name"), ("build-order", "order"), ("controls", "task")];
/// The rest of a kind's words are stamped on the real part.
const KIND_KEYS: &[&str] = &["title", "noun", "called"];

pub struct Prose {
    pub file: PathBuf,
    /// Each with its line.
    pub texts: Vec<(usize, String)>,
    numbers: Option<Numbers>,
}

impl Prose {
    pub(super) fn of_level(file: &Path, root: &Node, numbers: Option<Numbers>) -> Self {
        let mut texts = Vec::new();
        gather(root, "", LEVEL_KEYS, &mut texts);
        let is_art_name = |word: &str| word.contains(['-', '/']) && !word.contains(' ');
        let words = numbers.iter().flat_map(Numbers::words).filter(|word| !is_art_name(&word.text));
        texts.extend(words.map(|word| (word.line, word.text.clone())));
        Self { file: file.to_owned(), texts, numbers }
    }

    pub(super) fn of_kind(file: &Path, root: &Node) -> Self {
        let mut texts = Vec::new();
        gather(root, "", KIND_KEYS, &mut texts);
        Self { file: file.to_owned(), texts, numbers: None }
    }

    /// Those that would be left in English without a translation.
    pub fn needing_translation(&self) -> impl Iterator<Item = &(usize, String)> {
        self.texts.iter().filter(|(_, text)| has_words(text))
    }

    /// Adds each text that `written` translates to `phrases`, once for each set of numbers.
    pub(super) fn translate(
        &self,
        written: &BTreeMap<String, String>,
        phrases: &mut BTreeMap<String, String>,
    ) {
        let Some(numbers) = &self.numbers else { return };
        for set in 0..numbers.sets {
            let english = numbers.values(set, &mut Vec::new());
            let other = english.translated(written);
            for (_, text) in self.texts.iter().filter(|(_, text)| text.contains('{')) {
                let needs_none = !has_words(text);
                let Some(template) = written.get(text).or(needs_none.then_some(text)) else { continue };
                if let (Ok(english), Ok(other)) = (english.filled(text), other.filled(template))
                    && (english != other || !needs_none)
                {
                    phrases.entry(english).or_insert(other);
                }
            }
        }
    }
}

/// Outside its formulas. Words in capitals do not count, since they are stamped on parts.
fn has_words(text: &str) -> bool {
    let mut pairs = text.split(['{', '}']).step_by(2).flat_map(|part| part.as_bytes().windows(2));
    pairs.any(|pair| pair[0].is_ascii_alphabetic() && pair[1].is_ascii_lowercase())
}

fn gather(node: &Node, table: &str, keys: &[&str], texts: &mut Vec<(usize, String)>) {
    let key = node.key.as_str();
    if node.shape == Shape::Text && keys.contains(&key) && !NOT_PROSE.contains(&(table, key)) {
        texts.push((node.line, node.text.clone()));
    }
    for child in &node.children {
        gather(child, if node.shape == Shape::Table { key } else { table }, keys, texts);
    }
}
