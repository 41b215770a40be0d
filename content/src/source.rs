//! Reads what people write: a folder of levels and art, or one circuit file.
//! Every failure names the file, the line where there is one, and the cause.

use std::fmt;
use std::fs::{self, File};
use std::io::Read;
use std::path::{Path, PathBuf};

use serde::de::DeserializeOwned;
use toml::Spanned;
use toml::de::{DeString, DeTable, DeValue, Deserializer};

use crate::check::Checker;
use crate::{ArtLibrary, CircuitFile, Level, Pack};

pub const MAX_FILE_BYTES: u64 = 256 * 1024;
pub const MAX_FILES: usize = 2000;

#[derive(Debug)]
pub struct Diagnostic {
    pub file: PathBuf,
    pub line: Option<usize>,
    pub cause: String,
}

/// Everything found wrong, one line each.
#[derive(Debug, thiserror::Error)]
pub struct SourceError(pub Vec<Diagnostic>);

impl SourceError {
    fn new(file: &Path, line: Option<usize>, cause: impl ToString) -> Self {
        Self(vec![Diagnostic { file: file.to_owned(), line, cause: cause.to_string() }])
    }
}

impl fmt::Display for SourceError {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (index, Diagnostic { file, line, cause }) in self.0.iter().enumerate() {
            let line = line.map(|line| format!(":{line}")).unwrap_or_default();
            write!(out, "{}{}{line}: {cause}", if index > 0 { "\n" } else { "" }, file.display())?;
        }
        Ok(())
    }
}

pub fn read_circuit(file: &Path) -> Result<CircuitFile, SourceError> {
    read_checked(file, |checker, circuit: &CircuitFile| checker.circuit("", &circuit.devices, &circuit.wires))
}

/// Reads `levels/*.toml` and `art/*/*.svg`. The levels may also use any picture in `fallback_art`.
pub fn read_folder(folder: &Path, fallback_art: &ArtLibrary) -> Result<Pack, SourceError> {
    let mut art = fallback_art.clone();
    let mut problems = Vec::new();
    let art_folder = folder.join("art");
    let groups = if art_folder.is_dir() { entries(&art_folder)? } else { Vec::new() };
    for group in groups.iter().filter(|group| group.is_dir()) {
        for file in files(group, "svg")? {
            match read_text(&file) {
                Ok(svg) => drop(art.files.insert(format!("{}/{}", stem(group), stem(&file)).into(), svg)),
                Err(error) => problems.extend(error.0),
            }
        }
    }
    let mut levels: Vec<Level> = Vec::new();
    for file in files(&folder.join("levels"), "toml")? {
        match read_checked(&file, |checker, level| checker.level(level, &art)) {
            Ok(level) if levels.iter().any(|other| other.id == level.id) => {
                problems.extend(
                    SourceError::new(&file, None, format!("another level has the id `{}`", level.id)).0,
                );
            }
            Ok(level) => levels.push(level),
            Err(error) => problems.extend(error.0),
        }
    }
    levels.sort_by(|a, b| a.id.cmp(&b.id));
    if problems.is_empty() { Ok(Pack { levels, art }) } else { Err(SourceError(problems)) }
}

fn stem(path: &Path) -> String {
    path.file_stem().unwrap_or_default().to_string_lossy().into_owned()
}

/// Sorted, and without hidden files such as the `._` twins that macOS leaves on a stick.
fn entries(folder: &Path) -> Result<Vec<PathBuf>, SourceError> {
    let fail = |cause: std::io::Error| SourceError::new(folder, None, cause);
    let listing = fs::read_dir(folder).map_err(fail)?.take(MAX_FILES + 1);
    let mut paths = listing.map(|entry| Ok(entry?.path())).collect::<Result<Vec<_>, _>>().map_err(fail)?;
    if paths.len() > MAX_FILES {
        return Err(SourceError::new(folder, None, format!("a folder may hold at most {MAX_FILES} files")));
    }
    paths.retain(|path| !stem(path).starts_with('.'));
    paths.sort();
    Ok(paths)
}

fn files(folder: &Path, extension: &str) -> Result<Vec<PathBuf>, SourceError> {
    let mut paths = entries(folder)?;
    paths.retain(|path| path.extension().is_some_and(|found| found.eq_ignore_ascii_case(extension)));
    Ok(paths)
}

/// UTF-8, or what Windows editors write: UTF-16 with a byte-order mark, or Windows-1252.
fn read_text(file: &Path) -> Result<String, SourceError> {
    let mut bytes = Vec::new();
    File::open(file)
        .and_then(|opened| opened.take(MAX_FILE_BYTES + 1).read_to_end(&mut bytes))
        .map_err(|cause| SourceError::new(file, None, cause))?;
    if bytes.len() as u64 > MAX_FILE_BYTES {
        return Err(SourceError::new(
            file,
            None,
            format!("the file is over the limit of {} KiB", MAX_FILE_BYTES / 1024),
        ));
    }
    let unmarked =
        if str::from_utf8(&bytes).is_ok() { encoding_rs::UTF_8 } else { encoding_rs::WINDOWS_1252 };
    // Text pasted from a web page brings no-break spaces, which TOML does not take for spaces.
    Ok(unmarked.decode(&bytes).0.replace("\r\n", "\n").replace('\r', "\n").replace('\u{a0}', " "))
}

fn read_checked<T: DeserializeOwned>(
    file: &Path,
    check: impl FnOnce(&mut Checker, &T),
) -> Result<T, SourceError> {
    let text = read_text(file)?;
    let line_at = |offset: usize| text.bytes().take(offset).filter(|&byte| byte == b'\n').count() + 1;
    let refuse = |error: toml::de::Error| {
        SourceError::new(file, error.span().map(|span| line_at(span.start)), error.message())
    };
    let mut document = DeTable::parse(&text).map_err(refuse)?;
    fold_keys(document.get_mut()).map_err(|key| {
        SourceError::new(file, Some(line_at(key.span().start)), format!("`{}` is given twice", key.get_ref()))
    })?;
    let value = T::deserialize(Deserializer::from(document.clone())).map_err(refuse)?;
    let mut checker = Checker::default();
    check(&mut checker, &value);
    if checker.problems.is_empty() {
        return Ok(value);
    }
    let document = DeValue::Table(document.into_inner());
    let diagnostics = checker.problems.into_iter().map(|problem| Diagnostic {
        file: file.to_owned(),
        line: offset_of(&document, &problem.path).map(line_at),
        cause: problem.cause,
    });
    Err(SourceError(diagnostics.collect()))
}

/// Puts every key in lower case. Fails with a key that then appears twice in its table.
fn fold_keys<'a>(table: &mut DeTable<'a>) -> Result<(), Spanned<DeString<'a>>> {
    fn fold_within<'a>(value: &mut DeValue<'a>) -> Result<(), Spanned<DeString<'a>>> {
        match value {
            DeValue::Table(table) => fold_keys(table),
            DeValue::Array(array) => array.iter_mut().try_for_each(|value| fold_within(value.get_mut())),
            _ => Ok(()),
        }
    }
    for (key, mut value) in std::mem::take(table) {
        let key = Spanned::new(key.span(), DeString::from(key.get_ref().trim().to_lowercase()));
        fold_within(value.get_mut())?;
        if table.insert(key.clone(), value).is_some() {
            return Err(key);
        }
    }
    Ok(())
}

/// Where the value at `path` starts, or its nearest parent that is written down.
fn offset_of(document: &DeValue<'_>, path: &str) -> Option<usize> {
    let (mut value, mut offset) = (document, None);
    for step in path.split('/').filter(|step| !step.is_empty()) {
        let child = match value {
            DeValue::Table(table) => {
                table.iter().find(|(key, _)| key.get_ref() == step).map(|(_, child)| child)
            }
            DeValue::Array(array) => step.parse().ok().and_then(|index: usize| array.get(index)),
            _ => None,
        };
        let Some(child) = child else { break };
        (value, offset) = (child.get_ref(), Some(child.span().start));
    }
    offset
}
