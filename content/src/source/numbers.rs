//! A level's `[numbers]`, and the `{formulas}` in its text that they fill in.

use std::collections::BTreeMap;

use ::text::document::{Mistake, Node, Shape};
use ::text::suggest::suggest;

use super::formula::{SLACK, evaluate};
use crate::drawing::Length;
use crate::variation::MOST_VARIATIONS;

const MOST_NAMES: usize = 200;
const LARGEST: f64 = 1e9;
const LONGEST_VALUE: usize = 200;

/// The table, taken out of its level.
pub(super) struct Numbers {
    entries: Vec<Node>,
    /// How long each list is.
    pub sets: usize,
}

/// What each name stands for in one set.
pub(super) struct Values<'a>(Vec<(&'a str, Option<Value<'a>>)>);

#[derive(Clone, Copy)]
enum Value<'a> {
    Number(f64),
    Words(&'a str),
}

impl Numbers {
    pub fn take_from(root: &mut Node, mistakes: &mut Vec<Mistake>) -> Option<Self> {
        let table = root.children.remove(root.children.iter().position(|it| it.key == "numbers")?);
        if table.shape != Shape::Table || table.children.len() > MOST_NAMES {
            mistakes.push((table.line, format!("`numbers` must be a table of up to {MOST_NAMES} names")));
            return None;
        }
        let first_list = table.children.iter().find(|it| it.shape == Shape::List);
        let sets = first_list.map_or(1, |it| it.children.len()).clamp(1, MOST_VARIATIONS);
        for Node { key, line, shape, children, .. } in &table.children {
            let is_name = key.starts_with(|it: char| it.is_ascii_alphabetic())
                && key.chars().all(|it| it.is_ascii_alphanumeric() || it == '_');
            let found = children.len();
            let cause = if !is_name || key == "slope" {
                format!("`{key}` cannot name a number; start with a letter, and join words with `_`")
            } else if *shape == Shape::Table || children.iter().any(|it| !it.children.is_empty()) {
                format!("`{key}` takes a list of numbers or words, or a formula in quotes")
            } else if *shape == Shape::List && !(1..=MOST_VARIATIONS).contains(&found) {
                format!("`{key}` has {found} entries; it takes 1 to {MOST_VARIATIONS}")
            } else if *shape == Shape::List && found != sets {
                format!("`{key}` has {found} entries, and the first list has {sets}; make them equal")
            } else if children.iter().any(|it| it.text.len() > LONGEST_VALUE) {
                format!("an entry of `{key}` is over {LONGEST_VALUE} characters; shorten it")
            } else {
                continue;
            };
            mistakes.push((*line, cause));
        }
        Some(Self { entries: table.children, sets })
    }

    /// Works out every formula in `root` with one set of values. A text that cannot be worked out is blanked.
    pub fn fill(&self, root: &mut Node, set: usize, mistakes: &mut Vec<Mistake>) {
        self.values(set, mistakes).fill(root, &mut Vec::new(), mistakes);
    }

    /// The entries of its lists that are not numbers.
    pub fn words(&self) -> impl Iterator<Item = &Node> {
        self.entries.iter().flat_map(|entry| &entry.children).filter(|it| it.shape == Shape::Text)
    }

    pub fn values(&self, set: usize, mistakes: &mut Vec<Mistake>) -> Values<'_> {
        let mut values = Values(Vec::new());
        for entry in &self.entries {
            let value = match entry.shape {
                Shape::List => {
                    entry.children.get(set).filter(|it| it.text.len() <= LONGEST_VALUE).map(listed)
                }
                Shape::Text => values.work_out(entry, mistakes),
                _ => Some(listed(entry)),
            };
            values.0.push((&entry.key, value));
        }
        values
    }
}

fn listed(node: &Node) -> Value<'_> {
    match node.shape {
        Shape::Integer(integer) => Value::Number(integer as f64),
        Shape::Number(number) => Value::Number(number),
        _ => Value::Words(&node.text),
    }
}

/// A level's list, its story and its circuit are shown outside any one attempt.
fn may_vary(keys: &[String]) -> bool {
    match Vec::from_iter(keys.iter().map(String::as_str))[..] {
        ["phases", _, "circuit", key, ..] => key == "math",
        ["drawings" | "reference" | "phases", ..] => true,
        _ => false,
    }
}

impl<'a> Values<'a> {
    /// With the translation of each word that has one.
    pub fn translated(&self, written: &'a BTreeMap<String, String>) -> Self {
        let translated = |value| match value {
            Value::Words(words) => Value::Words(written.get(words).map_or(words, String::as_str)),
            number => number,
        };
        Self(self.0.iter().map(|&(name, value)| (name, value.map(translated))).collect())
    }

    fn work_out(&self, entry: &Node, mistakes: &mut Vec<Mistake>) -> Option<Value<'a>> {
        let formula = entry.text.trim().trim_start_matches('{').trim_end_matches('}').to_lowercase();
        match self.evaluate(&formula) {
            Ok(number) => return Some(Value::Number(number)),
            Err(cause) if cause.is_empty() => {}
            Err(cause) => mistakes.push((entry.line, format!("in `{}`, {cause}", entry.key))),
        }
        None
    }

    /// The error is empty for a name whose own mistake has been reported.
    fn get(&self, name: &str) -> Result<Value<'a>, String> {
        match self.0.iter().find(|(known, _)| *known == name) {
            Some((_, value)) => value.ok_or_else(String::new),
            None => {
                let advice = suggest(name, self.0.iter().map(|(known, _)| *known));
                Err(format!("[numbers] has no `{name}` yet; {advice}"))
            }
        }
    }

    fn evaluate(&self, formula: &str) -> Result<f64, String> {
        evaluate(formula, &|name| match self.get(name)? {
            Value::Number(number) => Ok(number),
            Value::Words(words) => (words.trim().parse().or_else(|_| words.parse().map(Length::inches)))
                .map_err(|_| format!("`{name}` is `{words}`, which is not a number")),
        })
    }

    fn fill(&self, node: &mut Node, keys: &mut Vec<String>, mistakes: &mut Vec<Mistake>) {
        for child in &mut node.children {
            keys.push(child.key.clone());
            self.fill(child, keys, mistakes);
            keys.pop();
        }
        if node.shape != Shape::Text || !node.text.contains('{') {
            return;
        }
        let cause = match self.filled(&node.text) {
            Ok(text) if text == node.text || may_vary(keys) => return node.text = text,
            Ok(_) => format!(
                "`{}` is the same in every attempt; formulas go in drawings, pages, phases and math cards",
                node.key
            ),
            Err(cause) => cause,
        };
        if !cause.is_empty() {
            mistakes.push((node.line, cause));
        }
        *node = Node::blank(&node.key, node.line);
    }

    pub fn filled(&self, template: &str) -> Result<String, String> {
        let (mut text, mut rest) = (String::new(), template);
        while let Some((before, after)) = rest.split_once('{') {
            let (formula, after) = after.split_once('}').ok_or("a `{` has no `}` after it; close it")?;
            text += before;
            // A drawing fills these in for itself.
            if formula.is_empty() || formula == "slope" {
                text += &format!("{{{formula}}}");
            } else {
                let is_in_words = formula.len() + 2 < template.len();
                let explain = |cause: String| match cause.as_str() {
                    "" => cause,
                    _ => format!("in `{{{formula}}}`, {cause}"),
                };
                text += &self.written(&formula.to_lowercase(), is_in_words).map_err(explain)?;
            }
            rest = after;
        }
        Ok(text + rest)
    }

    fn written(&self, formula: &str, is_in_words: bool) -> Result<String, String> {
        if let Ok(Value::Words(words)) = self.get(formula.trim()) {
            return Ok(words.to_owned());
        }
        let (formula, style) = formula.split_once(':').unwrap_or((formula, ""));
        let number = self.evaluate(formula)?;
        if number.abs() >= LARGEST {
            return Err(format!("the result is past the limit of {LARGEST}"));
        }
        match style.trim() {
            "" => decimal(number, is_in_words),
            "frac" => Ok(length(number)?.to_string().replace('"', "")),
            "feet" => Ok(length(number)?.in_feet()),
            other => Err(format!("there is no style `{other}`; use :frac or :feet")),
        }
    }
}

fn is_multiple(number: f64, parts: f64) -> bool {
    (number - (number * parts).round() / parts).abs() < SLACK
}

fn length(inches: f64) -> Result<Length, String> {
    if is_multiple(inches, 16.0) {
        Ok(Length::nearest(inches))
    } else {
        Err(format!("{inches:.4} is between sixteenths; use round(…, 1/16)"))
    }
}

/// Among words, thousands are set off with commas. Alone, the number may have to be read as one.
fn decimal(number: f64, is_in_words: bool) -> Result<String, String> {
    if !is_multiple(number, 10_000.0) {
        return Err(format!("{number:.6} has more than four decimal places; use round(…, 0.1)"));
    }
    let mut text = format!("{:.4}", number.abs());
    if is_in_words {
        let point = text.len() - ".0000".len();
        for place in (1..point).rev().skip(2).step_by(3) {
            text.insert(place, ',');
        }
    }
    let sign = if number < -SLACK { "-" } else { "" };
    Ok(format!("{sign}{}", text.trim_end_matches('0').trim_end_matches('.')))
}
