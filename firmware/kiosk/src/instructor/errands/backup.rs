//! Making a backup: a whole kiosk in one encrypted file, with its packs, keys and board.toml.

use std::fs::{self, File};
use std::io::Read;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use board::flash::Directory;
use board::stick::{Stick, sync_folder};
use records::shelf::Shelf;
use records::{BackupFile, Edit, Passphrase};

use super::draft::{Draft, parent_of, reserve};
use super::identity::{file_label, kiosk_name};
use super::{BACKUP_EXTENSIONS, BOARD, Line, Passphrases, Runner, read_whole};
use crate::words::file_name;

const MAX_BOARD_BYTES: usize = 1 << 20;

/// Under a name of its own.
pub fn back_up_to_stick(runner: &Runner, stick: &Stick) -> Result<Vec<Line>> {
    ensure!(stick.is_present(), "the stick has been pulled");
    let (stem, ending) = (file_label(&runner.data), format!(".{}", BACKUP_EXTENSIONS[0]));
    let name = format!("{stem}{ending}");
    let (draft, mut lines) = prepare(runner, stick.folder(), &name)?;
    let file = reserve_file(stick.folder(), &stem, &ending)?;
    draft.move_file(&name, &file).with_context(|| file.display().to_string())?;
    lines.insert(0, Line::done(format!("Backed up to {}.", file_name(&file))));
    lines.extend(note_the_date(runner));
    Ok(lines)
}

/// An earlier backup of that name is kept under another. Any other file is left alone.
pub fn back_up(runner: &Runner, file: &Path) -> Result<Vec<Line>> {
    let named = || file.display().to_string();
    let path = std::path::absolute(file).with_context(named)?;
    check_place(&path, &runner.data).with_context(named)?;
    let name = file_name(&path);
    let (draft, mut lines) = prepare(runner, parent_of(&path), &name)?;
    lines.insert(0, Line::done(format!("Backed up {} to {}.", runner.data.display(), file.display())));
    if File::create_new(&path).is_err() && path.is_file() {
        let kept = keep_earlier(&path).with_context(named)?;
        lines.extend(
            kept.map(|kept| {
                Line::done(format!("The backup that had this name is now {}.", file_name(&kept)))
            }),
        );
    }
    draft.move_file(&name, &path).with_context(named)?;
    lines.extend(note_the_date(runner));
    Ok(lines)
}

fn check_place(path: &Path, data: &Path) -> Result<()> {
    ensure!(!path.is_dir(), "this is a folder; name a file in it");
    let folder = fs::canonicalize(parent_of(path))?;
    ensure!(fs::canonicalize(data).ok() != Some(folder), "a backup must go outside the data folder");
    if let Ok(found) = fs::symlink_metadata(path) {
        let mut start = Vec::new();
        if found.is_file() {
            File::open(path)?.take(64).read_to_end(&mut start)?;
        }
        // An empty file, such as `mktemp` makes, holds nothing to lose.
        let is_ours = found.is_file() && (start.is_empty() || records::looks_like_backup(&start));
        ensure!(is_ours, "this file is not a backup, so it is left alone; choose another name");
    }
    Ok(())
}

fn keep_earlier(path: &Path) -> Result<Option<PathBuf>> {
    if fs::metadata(path)?.len() == 0 {
        return Ok(None);
    }
    let stem = path.file_stem().unwrap_or_default().to_string_lossy();
    let ending = path.extension().map(|it| format!(".{}", it.to_string_lossy())).unwrap_or_default();
    let kept = reserve_file(parent_of(path), &format!("{stem}-earlier"), &ending)?;
    fs::rename(path, &kept)?;
    sync_folder(parent_of(path))?;
    Ok(Some(kept))
}

pub fn reserve_file(folder: &Path, stem: &str, ending: &str) -> Result<PathBuf> {
    reserve(folder, stem, ending, |path| File::create_new(path).map(drop))
        .with_context(|| folder.display().to_string())
}

/// The backup, written in `folder` and read back, but not yet under its name.
fn prepare(runner: &Runner, folder: &Path, name: &str) -> Result<(Draft, Vec<Line>)> {
    let mut draft = Draft::new(folder, folder)?;
    let mut files = Shelf::new(Directory::new(&runner.data)).files()?;
    if runner.data.join(BOARD).exists() {
        files.push((BOARD.into(), read_whole(&runner.data.join(BOARD), MAX_BOARD_BYTES)?));
    }
    let kiosk = kiosk_name(&runner.data);
    let plain = runner.with_store(move |store| {
        // Whoever merges this learns whose it is. A card that has turned read-only must still be rescued.
        let _ = store.edit(Edit::CheckIn(kiosk));
        store.backup(&Vec::from_iter(files.iter().map(|(name, bytes)| BackupFile { name, bytes })))
    })?;
    let (passphrase, lines) = passphrase(&runner.data)?;
    let sealed = passphrase.seal(&plain)?;
    draft.write(name, |file| file.write_all(&sealed))?;
    Ok((draft, lines))
}

/// With none chosen, one is made up and told: a backup must not wait for it, or go unencrypted.
fn passphrase(data: &Path) -> Result<(Passphrase, Vec<Line>)> {
    let (kiosk, account) = (Passphrases::of_kiosk(data), Passphrases::of_account());
    if let Some(chosen) = kiosk.current()? {
        return Ok((chosen, Vec::new()));
    }
    let earlier = account.as_ref().and_then(|account| account.current().ok()?);
    let made_up = earlier.unwrap_or_else(Passphrase::random);
    // A read-only card must still be rescued, and then the line below is all that opens the backup.
    for passphrases in account.iter().chain([&kiosk]) {
        let _ = passphrases.choose(&made_up);
    }
    let told = format!(
        "Write down the backup's passphrase, since no other kiosk opens it without: {}",
        made_up.as_str()
    );
    Ok((made_up, vec![Line::warning(told)]))
}

/// A kiosk whose card has gone read-only is the one that most needs its backup.
fn note_the_date(runner: &Runner) -> Option<Line> {
    let cause = runner.with_store(|store| store.edit(Edit::BackupMade)).err()?;
    Some(Line::warning(format!("The backup is made, but its date was not recorded: {cause}.")))
}
