//! A folder's translations: what `content check` says of them, and `content translate`, which adds the blanks.

use std::collections::BTreeSet;
use std::fs::{self, OpenOptions};
use std::io::{Write, stdout};
use std::path::Path;

use anyhow::{Context, Result, anyhow, ensure};
use content::source::{Diagnostic, Folder, LanguageFolder, Phrase, PhraseFile, Prose, message_file_name};
use content::{Pack, Translation};
use ui::fitting::missing_glyphs;
use words::Entry;

use crate::packs;
use crate::words::counted;

/// What a folder and the built-in content have, between them, of one language.
struct Coverage<'a> {
    own: Option<&'a LanguageFolder>,
    built_in: Option<&'a Translation>,
}

impl<'a> Coverage<'a> {
    fn of(tag: &str, folder: &'a Folder, built_in: &'a Pack) -> Self {
        Self {
            own: folder.languages.iter().find(|it| it.tag == tag),
            built_in: built_in.translations.get(tag),
        }
    }

    /// Each text once, with the first file and line that has it.
    fn missing_texts<'b>(&self, prose: &'b [Prose]) -> Vec<(&'b Path, usize, &'b str)> {
        let mut seen = BTreeSet::from_iter(self.own.into_iter().flat_map(|it| it.written().into_keys()));
        let mut missing = Vec::new();
        for prose in prose {
            for (line, text) in prose.needing_translation() {
                if !self.is_built_in(text) && seen.insert(text.clone()) {
                    missing.push((prose.file.as_path(), *line, text.as_str()));
                }
            }
        }
        missing
    }

    fn is_built_in(&self, english: &str) -> bool {
        self.built_in.is_some_and(|it| it.phrases.contains_key(english))
    }

    fn own_messages(&self, name: &str) -> impl Iterator<Item = &str> {
        let files = self.own.into_iter().flat_map(|it| &it.message_files);
        files.filter(move |(file, _)| message_file_name(file) == name).map(|(_, source)| source.as_str())
    }

    /// The English messages of one file that have no translation.
    fn missing_messages(&self, name: &str, english: &'static str) -> Vec<Entry<'static>> {
        let built_in = self.built_in.into_iter().flat_map(|it| &it.messages).filter(|it| it.0 == name);
        let sources = self.own_messages(name).chain(built_in.map(|(_, source)| source.as_str()));
        let codes = BTreeSet::from_iter(sources.flat_map(words::entries).map(|entry| entry.code));
        words::entries(english).into_iter().filter(|entry| !codes.contains(entry.code)).collect()
    }
}

/// What is missing or stale shows in English, and so is only a warning.
pub fn check(path: &Path, folder: &mut Folder, built_in: &Pack) {
    let (mut problems, mut warnings) = (Vec::new(), Vec::new());
    for language in &folder.languages {
        let (tag, coverage) = (&language.tag, Coverage::of(&language.tag, folder, built_in));
        for (file, line, text) in coverage.missing_texts(&folder.prose) {
            warnings.push(Diagnostic::new(file, Some(line), format!("missing in `{tag}`: {text}")));
        }
        warnings.extend(language.stale(&folder.prose, |english| coverage.is_built_in(english)));
        for (phrase, locate) in language.phrases() {
            problems.extend(missing_glyphs(&phrase.translation).and_then(locate));
        }
        for (name, english) in words::english_files() {
            let codes = Vec::from_iter(coverage.missing_messages(name, english).iter().map(|it| it.code));
            if !codes.is_empty() {
                let file = path.join("translations").join(tag).join(name).with_extension("ftl");
                warnings.push(Diagnostic::new(
                    &file,
                    None,
                    format!("missing in `{tag}`: {}", codes.join(", ")),
                ));
            }
        }
        for (file, source) in &language.message_files {
            let review = words::review(&message_file_name(file), source);
            let unprintable =
                words::entries(source).into_iter().filter_map(|it| Some((it.line, missing_glyphs(it.text)?)));
            for (line, cause) in review.faults.into_iter().chain(unprintable) {
                problems.push(Diagnostic::new(file, Some(line), cause));
            }
            for (line, cause) in review.stale {
                warnings.push(Diagnostic::new(file, Some(line), format!("stale in `{tag}`: {cause}")));
            }
        }
    }
    folder.problems.extend(problems);
    folder.warnings.extend(warnings);
}

/// A line for each of the kiosk's languages that the folder has not begun on.
pub fn not_begun(path: &Path, folder: &Folder, built_in: &Pack) -> Vec<String> {
    let mut lines = Vec::new();
    for tag in built_in.translations.keys() {
        let coverage = Coverage::of(tag, folder, built_in);
        let missing = coverage.missing_texts(&folder.prose).len();
        if coverage.own.is_none() && missing > 0 {
            let (texts, path) = (counted(missing, "text"), path.display());
            lines.push(format!(
                "missing in `{tag}`: {texts}; `tradebench content translate {path} {tag}` lists them"
            ));
        }
    }
    lines
}

/// Only ever adds to the end of a file.
pub fn add_blanks(path: &Path, tag: &str) -> Result<()> {
    let tag = tag.to_lowercase().replace('_', "-");
    ensure!(
        content::is_language_tag(&tag),
        "`{tag}` is not a language other than English; write a tag such as es"
    );
    let built_in = packs::built_in()?;
    let folder = Folder::read(path, &built_in.art);
    if let Some(problem) = folder.problems.first() {
        return Err(anyhow!("{problem}\n`tradebench content check` lists all that must be mended first"));
    }
    let coverage = Coverage::of(&tag, &folder, &built_in);
    let target = coverage.own.map_or(path.join("translations").join(&tag), |it| it.path.clone());
    let mut missing = coverage.missing_texts(&folder.prose);
    let mut count = missing.len();
    let listed = coverage.own.into_iter().flat_map(|it| &it.phrase_files).flat_map(|file| &file.value.texts);
    let listed = BTreeSet::from_iter(listed.map(|phrase| phrase.english.as_str()));
    missing.retain(|(.., text)| !listed.contains(text));
    for of_one_file in missing.chunk_by(|a, b| a.0 == b.0) {
        let blank = |&(.., text): &(_, _, &str)| Phrase { english: text.into(), translation: String::new() };
        let blanks = PhraseFile { texts: of_one_file.iter().map(blank).collect() }.to_toml()?;
        append(&target.join(of_one_file[0].0.file_name().unwrap_or_default()), &blanks)?;
    }
    for (name, english) in words::english_files() {
        let missing = coverage.missing_messages(name, english);
        count += missing.len();
        let is_new = |comment: &String| !coverage.own_messages(name).any(|it| it.contains(comment.as_str()));
        let blanks = Vec::from_iter(missing.iter().map(Entry::as_comment).filter(is_new));
        if !blanks.is_empty() {
            append(&target.join(name).with_extension("ftl"), &blanks.join("\n"))?;
        }
    }
    Ok(writeln!(stdout(), "{} left to translate in {}", counted(count, "text"), target.display())?)
}

fn append(file: &Path, text: &str) -> Result<()> {
    let failed = || format!("cannot write {}", file.display());
    let before = fs::read(file).unwrap_or_default();
    ensure!(
        str::from_utf8(&before).is_ok(),
        "{} is not saved as UTF-8, so nothing can be added to it; save it again as UTF-8",
        file.display()
    );
    fs::create_dir_all(file.parent().unwrap_or(file)).with_context(failed)?;
    let mut opened = OpenOptions::new().create(true).append(true).open(file).with_context(failed)?;
    write!(opened, "{}{text}", if before.is_empty() { "" } else { "\n\n" }).with_context(failed)
}
