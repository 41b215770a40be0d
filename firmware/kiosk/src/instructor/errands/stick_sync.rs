//! Bringing a kiosk into step with the rest of the lab, by a stick that goes round the room.
//!
//! The kiosk merges what is in the stick's folder, writes all that it then holds, and only after
//! that deletes what it merged. So the stick carries one file, and a pulled stick loses nothing.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use board::stick::{Stick, sync_folder};
use records::{Accept, Edit};

use super::backup::reserve_file;
use super::draft::{Draft, make_folder};
use super::identity::{file_label, kiosk_name};
use super::merging::{self, Tense};
use super::{Line, Passphrases, Runner};
use crate::installation::KioskSettings;
use crate::model::errand::Opened;
use crate::words::{counted, file_name};

const FOLDER: &str = "tradebench-lab";
const ENDING: &str = ".tblab";

pub fn sync_stick(runner: &Runner, stick: &Stick) -> Result<Vec<Line>> {
    ensure!(stick.is_present(), "the stick has been pulled");
    let passphrase = Passphrases::of_kiosk(&runner.data).current()?;
    let passphrase = passphrase
        .context("this kiosk has no passphrase yet; give every kiosk the same one, under Backups")?;
    let folder = stick.folder().join(FOLDER);
    let named = || folder.display().to_string();
    make_folder(&folder).with_context(named)?;
    // A link on an NTFS stick could lead to the kiosk's own files.
    ensure!(fs::symlink_metadata(&folder)?.is_dir(), "{}: this is not a plain folder", named());

    let (mut merged, mut details, mut records) = (Vec::new(), Vec::new(), 0);
    let mut warnings = Vec::new();
    for file in lab_files(&folder).with_context(named)? {
        // The lab's own passphrase is what shows that a file is the lab's, and may erase or end a term.
        let problem = match Opened::read(&runner.data, &file, Some(passphrase.clone())) {
            Ok(Some(opened)) if opened.passphrase.is_some() => {
                let changes = opened.merge(runner, Accept::ALL)?;
                records += changes.records;
                details.extend(merging::describe(&changes, Tense::Did));
                merged.extend(changes.clashes.is_empty().then_some(file));
                continue;
            }
            Ok(_) => "it does not have this kiosk's passphrase; give every kiosk the same one".to_owned(),
            Err(cause) => cause.root_cause().to_string(),
        };
        warnings.push(Line::warning(format!("Passed over {}: {problem}.", file_name(&file))));
    }

    let name = kiosk_name(&runner.data);
    let plain = runner.with_store(move |store| {
        // A card that has turned read-only still has records to give.
        let _ = store.edit(Edit::CheckIn(name));
        store.backup(&[])
    })?;
    let (sealed, mut draft) = (passphrase.seal(&plain)?, Draft::new(&folder, &folder)?);
    draft.write(ENDING, |file| file.write_all(&sealed))?;
    let own = reserve_file(&folder, &file_label(&runner.data), ENDING)?;
    draft.move_file(ENDING, &own).with_context(|| own.display().to_string())?;
    for file in merged {
        fs::remove_file(&file).with_context(|| file.display().to_string())?;
    }
    sync_folder(&folder).with_context(named)?;

    let summary =
        format!("Took {} from the stick, and put this kiosk's on it.", counted(records, "new record"));
    Ok([vec![Line::Done(summary)], warnings, last_heard(runner), details].concat())
}

/// An empty one is a name that was claimed as the power went.
fn lab_files(folder: &Path) -> std::io::Result<Vec<PathBuf>> {
    let mut files = Vec::new();
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        let (name, found) = (entry.file_name().to_string_lossy().to_lowercase(), entry.metadata()?);
        if name.ends_with(ENDING) && !name.starts_with('.') && found.is_file() && found.len() > 0 {
            files.push(entry.path());
        }
    }
    files.sort();
    Ok(files)
}

/// A line for each other kiosk.
pub fn last_heard(runner: &Runner) -> Vec<Line> {
    let zone = KioskSettings::load_or_default(&runner.data).zone();
    let line = |heard: records::Heard| {
        Line::done(format!("{} was last heard from {}.", heard.name, crate::words::date(heard.time, &zone)))
    };
    runner.saves.roll().other_kiosks().into_iter().map(line).collect()
}
