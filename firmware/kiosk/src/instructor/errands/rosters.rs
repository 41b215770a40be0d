//! Class lists: which files may be one, reading one, and saying what importing it did.

use std::path::Path;

use anyhow::{Context, Result};
use records::roster::{self, Roster, SkipReason};
use records::{Enrollment, Missing, Roll, Store};

use super::read_whole;
use crate::words::counted;

pub const ROSTER_EXTENSIONS: &[&str] = &["csv", "tsv", "txt", "xlsx", "xls", "zip"];
/// How many rows or names one line of a summary lists.
const MOST_LISTED: usize = 6;

/// Whether the picker should offer a file that has one of [`ROSTER_EXTENSIONS`]. The picker looks one
/// folder down, so only the file's own folder is judged: those above it are where the stick is mounted.
pub fn may_be_roster(file: &Path) -> bool {
    let name_of = |path: &Path| path.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
    let (name, folder) = (name_of(file), file.parent().map(name_of).unwrap_or_default());
    // Office's lock files begin with "~$", and LibreOffice's with ".~lock.".
    let is_hidden = name.starts_with(['.', '~']);
    let is_hidden_folder = folder.starts_with(['.', '$'])
        || ["__macosx", "system volume information", "lost+found"].contains(&folder.as_str());
    !is_hidden && !is_hidden_folder && !folder.starts_with("results-") && !is_our_export(&name)
}

/// Blackboard calls its download `gradebook_COURSE.csv`, so only our own endings count.
fn is_our_export(name: &str) -> bool {
    let Some((stem, "csv" | "txt")) = name.rsplit_once('.') else { return false };
    // Without the "-2" of a second file, or the " (2)" of a copy.
    let stem = stem.trim_end_matches(|it: char| it.is_ascii_digit() || "- ()".contains(it));
    let stem = stem.strip_suffix("-overview").unwrap_or(stem);
    ["gradebook", "attempts", "notices", "hours"].contains(&stem)
        || (stem.starts_with("section-") && stem.ends_with("-gradebook"))
}

pub fn read_roster(file: &Path, roll: &Roll) -> Result<Roster> {
    let assignments: Vec<_> = roll.assignments(roll.term()).into_iter().map(|it| it.name.clone()).collect();
    let bytes = read_whole(file, roster::MAX_FILE_BYTES)?;
    Ok(roster::read_for_course(&file.display().to_string(), &bytes, &assignments)?)
}

/// Says what was done, a line at a time, and whom the list leaves out. `file` is only for messages.
pub fn enroll(
    store: &mut Store,
    file: &Path,
    roster: &Roster,
    section: Option<&str>,
) -> Result<(Vec<String>, Vec<Missing>)> {
    let enrolled = store.enroll(&roster.students, section.or(roster.course.as_deref()));
    let enrolled = enrolled.with_context(|| file.display().to_string())?;
    Ok((summary(&enrolled, roster), enrolled.missing))
}

fn summary(enrollment: &Enrollment, roster: &Roster) -> Vec<String> {
    let Enrollment { added, updated, unchanged, returned, renamed, namesakes, reinstated, .. } = enrollment;
    let mut lines = vec![format!("Added {added}, updated {updated}, unchanged {unchanged}.")];
    let mut reasons: Vec<SkipReason> = roster.skipped.iter().map(|skipped| skipped.reason).collect();
    reasons.sort();
    reasons.dedup();
    for reason in reasons {
        let skipped = roster.skipped.iter().filter(|skipped| skipped.reason == reason);
        let places: Vec<_> = skipped.map(|skipped| skipped.place.to_string()).collect();
        lines.push(format!("Left out {} ({reason}): {}.", counted(places.len(), "row"), listed(&places)));
    }
    if roster.students.iter().all(|it| it.given.is_empty() && it.family.is_empty()) {
        lines.push("The list has no column of names, so new students are shown by their ids.".into());
    }
    if !returned.is_empty() {
        lines.push(format!("Erased before, and enrolled again with a clean record: {}.", listed(returned)));
    }
    if !reinstated.is_empty() {
        lines.push(format!("Withdrawn before, and back with their records: {}.", listed(reinstated)));
    }
    lines.extend(renamed.iter().map(|(old, new)| format!("{old} is now {new}.")));
    if !namesakes.is_empty() {
        lines.push(format!("Added beside a namesake who has no id: {}.", listed(namesakes)));
    }
    lines
}

pub fn listed(items: &[String]) -> String {
    match items.split_at_checked(MOST_LISTED) {
        Some((first, rest)) if !rest.is_empty() => format!("{} and {} more", first.join("; "), rest.len()),
        _ => items.join("; "),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_picker_hides_lock_files_hidden_files_and_our_own_exports() {
        let is_offered = |path: &str| may_be_roster(&Path::new("/tmp/.mounts/sda1").join(path));
        for path in [
            "~$class.xlsx",
            ".~lock.class.csv",
            "Fall/._class.csv",
            ".Trashes/class.csv",
            "$RECYCLE.BIN/class.csv",
            "__MACOSX/class.csv",
            "results-bench-3/class.csv",
            "GRADEBOOK.CSV",
            "gradebook-2.csv",
            "gradebook (1).csv",
            "gradebook-overview.csv",
            "section-1-days-gradebook-3.csv",
            "attempts.csv",
            "notices.txt",
        ] {
            assert!(!is_offered(path), "{path}");
        }
        for path in
            ["class.csv", "Fall/section-1.csv", "gradebook_ELEC101_2027.csv", "Gradebook.xlsx", "sis.zip"]
        {
            assert!(is_offered(path), "{path}");
        }
    }
}
