//! Reads what people write: a folder of levels, kinds of device and art, or one circuit or wall.
//! Every problem names the file, the line where there is one, the cause, and what to do.

mod file;
mod folder;
mod formula;
mod kinds;
mod numbers;
mod prose;
mod sandbox;
mod text;
mod translations;

use std::collections::BTreeMap;
use std::fmt;
use std::path::{Path, PathBuf};

use serde::de::DeserializeOwned;
use toml::Value;

pub use file::SourceFile;
pub use folder::Folder;
pub use kinds::MAX_KINDS;
pub(crate) use kinds::read_kind;
pub use prose::Prose;
pub use sandbox::{job_problems, parse_design, parse_job, read_design};
pub use translations::{LanguageFolder, Phrase, PhraseFile, message_file_name};

use crate::check::Checker;
use crate::wall::Wall;
use crate::wiring::bind_kinds;
use crate::{ArtLibrary, CircuitFile, Kind, Level, Manifest, Pack};

pub const MAX_FILE_BYTES: u64 = 256 * 1024;
pub const MAX_FILES: usize = 2000;

#[derive(Debug, PartialEq)]
pub struct Diagnostic {
    pub file: PathBuf,
    pub line: Option<usize>,
    pub cause: String,
}

impl Diagnostic {
    pub fn new(file: &Path, line: Option<usize>, cause: impl ToString) -> Self {
        // A cause may quote the author's text, which must not break the line or steer a terminal.
        let cause = cause.to_string().replace(char::is_control, " ");
        Self { file: file.to_owned(), line, cause }
    }
}

impl fmt::Display for Diagnostic {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let line = self.line.map(|line| format!(":{line}")).unwrap_or_default();
        write!(out, "{}{line}: {}", self.file.display(), self.cause)
    }
}

/// Everything found wrong, one line each.
#[derive(Debug, thiserror::Error)]
#[error("{}", Vec::from_iter(.0.iter().map(Diagnostic::to_string)).join("\n"))]
pub struct SourceError(pub Vec<Diagnostic>);

impl SourceError {
    fn sorted(mut problems: Vec<Diagnostic>) -> Self {
        problems.sort_by(|a, b| (&a.file, a.line).cmp(&(&b.file, b.line)));
        problems.dedup();
        Self(problems)
    }
}

/// A folder that has been read without a problem.
#[derive(Debug)]
pub struct Sources {
    pub manifest: Option<Manifest>,
    /// Its own levels, kinds and art, and nothing that it borrows.
    pub pack: Pack,
}

impl Sources {
    /// What a kiosk would play, with these sources over `base`.
    pub fn laid_over(self, mut base: Pack) -> Pack {
        base.overlay(self.pack, &self.manifest.map(|manifest| manifest.hide).unwrap_or_default());
        base
    }
}

/// Its devices may be of the built-in kinds, or of `kinds`.
pub fn read_circuit(file: &Path, kinds: &[Kind]) -> Result<CircuitFile, SourceError> {
    read_alone(file, |checker, circuit: &mut CircuitFile| {
        bind_kinds(&mut circuit.devices, kinds);
        checker.kinds = kinds.to_vec();
        checker.circuit("", &circuit.devices, &circuit.wires)
    })
}

/// Its devices may be of the built-in kinds, or of `kinds`.
pub fn read_wall(file: &Path, kinds: &[Kind]) -> Result<Wall, SourceError> {
    read_alone(file, |checker, wall| check_wall(checker, wall, kinds))
}

/// The wall that [`Wall::to_toml`] wrote, or None if it has any problem.
pub fn parse_wall(text: &str, kinds: &[Kind]) -> Option<Wall> {
    let mut problems = Vec::new();
    let check = |checker: &mut Checker, wall: &mut Wall| check_wall(checker, wall, kinds);
    let file = SourceFile::parse(Path::new(""), text, &mut problems, check)?;
    problems.is_empty().then_some(file.value)
}

fn check_wall(checker: &mut Checker, wall: &mut Wall, kinds: &[Kind]) {
    bind_kinds(&mut wall.devices, kinds);
    checker.kinds = kinds.to_vec();
    checker.wall("", wall);
}

/// Whether the file has any of a wall's own tables. One that cannot be read has none.
pub fn is_wall(file: &Path) -> bool {
    text::read(file).is_ok_and(|text| has_wall_tables(&text))
}

fn has_wall_tables(text: &str) -> bool {
    let parsed = ::text::document::parse(text, &mut Vec::new());
    parsed.is_some_and(|(root, _)| ["boxes", "cables", "makeup"].iter().any(|key| root.child(key).is_some()))
}

fn read_alone<T: DeserializeOwned>(
    file: &Path,
    check: impl FnOnce(&mut Checker, &mut T),
) -> Result<T, SourceError> {
    let mut problems = Vec::new();
    match SourceFile::read(file, &mut problems, check) {
        Some(file) if problems.is_empty() => Ok(file.value),
        Some(_) | None => Err(SourceError::sorted(problems)),
    }
}

/// The levels may also use any picture in `fallback_art`.
pub fn read_sources(folder: &Path, fallback_art: &ArtLibrary) -> Result<Sources, SourceError> {
    Folder::read(folder, fallback_art).finish()
}

/// A folder's levels, with its art over `fallback_art`.
pub fn read_folder(folder: &Path, fallback_art: &ArtLibrary) -> Result<Pack, SourceError> {
    Ok(read_sources(folder, fallback_art)?.laid_over(Pack { art: fallback_art.clone(), ..Pack::default() }))
}

/// Every string in a level, by its path of keys.
pub fn strings(level: &Level) -> BTreeMap<String, String> {
    fn within(path: &str, value: Value) -> Vec<(String, String)> {
        let below = |step: String| if path.is_empty() { step } else { format!("{path}/{step}") };
        match value {
            Value::String(text) => vec![(path.to_owned(), text)],
            // This flag adds words to the blueprint's note, which then has less room.
            Value::Boolean(true) if path.ends_with("/existing") => vec![(path.to_owned(), String::new())],
            Value::Array(values) => values
                .into_iter()
                .zip(0..)
                .flat_map(|(it, index)| within(&below(format!("{index}")), it))
                .collect(),
            Value::Table(entries) => {
                entries.into_iter().flat_map(|(key, it)| within(&below(key), it)).collect()
            }
            _ => Vec::new(),
        }
    }
    Value::try_from(level).map(|tree| within("", tree).into_iter().collect()).unwrap_or_default()
}
