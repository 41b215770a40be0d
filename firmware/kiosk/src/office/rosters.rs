//! Class lists: which files may be one, reading one, and saying what importing it did.

use std::path::Path;

use anyhow::Result;
use records::roster::{self, Roster};
use records::{Enrollment, Store};

use super::read_whole;

pub const ROSTER_EXTENSIONS: &[&str] = &["csv", "tsv", "txt", "xlsx", "xls"];

/// Whether the picker should offer a file that has one of [`ROSTER_EXTENSIONS`].
pub fn may_be_roster(file: &Path) -> bool {
    file.file_name().is_some_and(|name| !name.to_string_lossy().starts_with("~$"))
}

pub fn read_roster(file: &Path) -> Result<Roster> {
    Ok(roster::read(&file.display().to_string(), &read_whole(file, roster::MAX_FILE_BYTES)?)?)
}

/// Says what was done, a line at a time. `file` is only for messages.
pub fn enroll(store: &mut Store, file: &Path, roster: &Roster, section: Option<&str>) -> Result<Vec<String>> {
    let enrolled = store.enroll(&roster.students, section);
    let Enrollment { added, updated, unchanged, erased } =
        anyhow::Context::with_context(enrolled, || file.display().to_string())?;
    let mut lines = vec![format!("Added {added}, updated {updated}, unchanged {unchanged}.")];
    lines.extend(
        erased.iter().map(|name| format!("Left out {name}, who was removed from this lab for good.")),
    );
    lines.extend(
        roster.skipped.iter().map(|skipped| format!("Left out {}: {}.", skipped.place, skipped.reason)),
    );
    Ok(lines)
}
