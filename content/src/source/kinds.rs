//! Reads the file of a kind of device, from a folder or out of a pack.

use std::path::Path;

use super::{Diagnostic, MAX_FILE_BYTES, SourceFile};
use crate::Kind;
use crate::kind::{Description, Key};

/// The kinds that one pack may add.
pub const MAX_KINDS: usize = 64;

/// The kind, if nothing is wrong with its file. Whatever is wrong is added to `problems`.
pub(crate) fn read_kind(
    file: &Path,
    name: Key,
    text: String,
    problems: &mut Vec<Diagnostic>,
) -> Option<Kind> {
    let before = problems.len();
    if text.len() as u64 > MAX_FILE_BYTES {
        problems.push(Diagnostic::new(file, None, "the file is too large; make it smaller"));
        return None;
    }
    if Kind::built_in().iter().any(|kind| kind.name() == name.as_str() && kind.text() != Some(&text)) {
        let cause = format!("`{name}` is a built-in kind, which a pack may not replace; rename the file");
        problems.push(Diagnostic::new(file, Some(1), cause));
    }
    let read = SourceFile::parse(file, &text, problems, |checker, kind: &mut Description| {
        checker.kind(&name, kind);
    })?;
    (problems.len() == before).then(|| Kind::new(name, text, read.value))
}
