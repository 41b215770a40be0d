//! Finds and decodes source files, however they were saved.

use std::fs::{self, File};
use std::io::Read;
use std::path::{Path, PathBuf};

use super::{Diagnostic, MAX_FILE_BYTES, MAX_FILES};

pub fn stem(path: &Path) -> String {
    path.file_stem().unwrap_or_default().to_string_lossy().into_owned()
}

pub fn has_extension(path: &Path, extension: &str) -> bool {
    path.extension().is_some_and(|found| found.eq_ignore_ascii_case(extension))
}

pub fn is_named(path: &Path, name: &str) -> bool {
    path.file_name().is_some_and(|found| found.eq_ignore_ascii_case(name))
}

/// Sorted, and without hidden files such as the `._` twins that macOS leaves on a stick.
pub fn entries(folder: &Path) -> Result<Vec<PathBuf>, Diagnostic> {
    let fail = |cause: std::io::Error| Diagnostic::new(folder, None, cause);
    let listing = fs::read_dir(folder).map_err(fail)?.take(MAX_FILES + 1);
    let mut paths = listing.map(|entry| Ok(entry?.path())).collect::<Result<Vec<_>, _>>().map_err(fail)?;
    if paths.len() > MAX_FILES {
        return Err(Diagnostic::new(folder, None, format!("a folder may hold at most {MAX_FILES} files")));
    }
    paths.retain(|path| !stem(path).starts_with('.'));
    paths.sort();
    Ok(paths)
}

/// With plain line ends and spaces, in whichever encoding it was saved.
pub fn read(file: &Path) -> Result<String, Diagnostic> {
    let mut bytes = Vec::new();
    File::open(file)
        .and_then(|opened| opened.take(MAX_FILE_BYTES + 1).read_to_end(&mut bytes))
        .map_err(|cause| Diagnostic::new(file, None, cause))?;
    if bytes.len() as u64 > MAX_FILE_BYTES {
        let cause = format!("the file is over the limit of {} KiB; make it smaller", MAX_FILE_BYTES / 1024);
        return Err(Diagnostic::new(file, None, cause));
    }
    Ok(text::document::tidy(&text::decode(&bytes)))
}
