//! What is new in a setup file: all of it is read and checked first, and then applied in one transaction.

use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, bail, ensure};
use board::config::{self, BoardConfig, Rotation};
use board::setup_file::{Problem, SetupFile, Value};
use records::shelf::{Fingerprint, TrustedKey};
use records::{Accept, Backup, Passphrase, Pin, PinHolder, SetUp, Store};

use crate::installation::{KioskSettings, files, zones};
use crate::instructor::errands::merging::{self, Tense};
use crate::instructor::errands::{BOARD, Passphrases, keys};
use crate::model::errand::Opened;
use crate::words::{capitalized, file_name};

const MAX_NAME_CHARS: usize = 30;

pub struct Order {
    before: KioskSettings,
    settings: KioskSettings,
    pin: Option<Pin>,
    passphrase: Option<Passphrase>,
    keys: Vec<TrustedKey>,
    backup: Option<Opened>,
    board: Option<Vec<u8>>,
    /// Such as "set the time zone to UTC".
    deeds: Vec<String>,
}

impl Order {
    /// The error has every mistake in the file.
    pub fn read(file: &SetupFile, data: &Path, settings: KioskSettings) -> Result<Self, Vec<Problem>> {
        let mut order = Self {
            before: settings.clone(),
            settings,
            pin: None,
            passphrase: None,
            keys: Vec::new(),
            backup: None,
            board: None,
            deeds: Vec::new(),
        };
        let mut problems = file.problems.clone();
        for value in &file.values {
            if let Err(cause) = order.take(file, value, data) {
                let causes = format!("{cause:#}");
                problems
                    .extend(causes.lines().map(|it| Problem { line: Some(value.line), cause: it.into() }));
            }
        }
        order.settings.applied.still_secret = file.has_secrets().then(|| Fingerprint::of(&file.bytes));
        problems.sort_by_key(|problem| problem.line);
        if problems.is_empty() { Ok(order) } else { Err(problems) }
    }

    fn take(&mut self, file: &SetupFile, value: &Value, data: &Path) -> Result<()> {
        let text = value.text.as_str();
        match value.key {
            "name" => self.take_name(text)?,
            "time_zone" => self.take_time_zone(text)?,
            "rotation" => self.take_rotation(text)?,
            "pin" => {
                self.pin = Some(text.parse()?);
                self.deeds.push("set the instructor's PIN".into());
            }
            "passphrase" => {
                self.passphrase = Some(as_typed_on_screen(text).parse()?);
                self.deeds.push("set the backups' passphrase".into());
            }
            key => {
                let Some(path) = self.new_file(file, value)? else { return Ok(()) };
                // The screen has no room for folders, and the technician never saw this one's name.
                let folder = path.with_file_name("").display().to_string();
                let without_folder =
                    |cause: anyhow::Error| anyhow!(format!("{cause:#}").replace(&folder, ""));
                match key {
                    "trust" => self.take_key(&path),
                    "restore" => self.take_backup(&path, file, data),
                    _ => self.take_board(&path),
                }
                .map_err(without_folder)?;
            }
        }
        Ok(())
    }

    fn take_name(&mut self, name: &str) -> Result<()> {
        ensure!(
            name.chars().count() <= MAX_NAME_CHARS,
            "a name may have at most {MAX_NAME_CHARS} characters"
        );
        let name = name.replace(char::is_control, " ");
        if is_new(&mut self.settings.applied.name, &name) {
            self.deeds.push(format!("named the kiosk {name}"));
            self.settings.name = Some(name);
        }
        Ok(())
    }

    fn take_time_zone(&mut self, text: &str) -> Result<()> {
        let zone = zones::find(text).map_err(|advice| anyhow!("\"{text}\" is not a time zone; {advice}"))?;
        if is_new(&mut self.settings.applied.time_zone, &zone) {
            self.deeds.push(format!("set the time zone to {zone}"));
            self.settings.time_zone = Some(zone);
        }
        Ok(())
    }

    fn take_rotation(&mut self, text: &str) -> Result<()> {
        let degrees = text.trim_end_matches('°').parse::<u32>().ok();
        let rotation = degrees.and_then(|degrees| Rotation::try_from(degrees).ok());
        let rotation =
            rotation.with_context(|| format!("`rotation` must be {}, not {text}", Rotation::CHOICES))?;
        if is_new(&mut self.settings.applied.rotation, &rotation) {
            self.deeds.push(format!("set the rotation to {} degrees", u32::from(rotation)));
            self.settings.rotation = Some(rotation);
        }
        Ok(())
    }

    fn take_key(&mut self, path: &Path) -> Result<()> {
        let key = keys::read(path)?;
        self.deeds.push(format!("trusted the key {}", keys::label(&key)));
        self.keys.push(key);
        Ok(())
    }

    fn take_board(&mut self, path: &Path) -> Result<()> {
        BoardConfig::read(path)?;
        self.board = Some(std::fs::read(path)?);
        self.deeds.push(format!("took the faceplate's wiring from {}", file_name(path)));
        Ok(())
    }

    fn take_backup(&mut self, path: &Path, file: &SetupFile, data: &Path) -> Result<()> {
        let (name, given) = (file_name(path), file.value("passphrase"));
        let spellings = given.into_iter().flat_map(|it| [as_typed_on_screen(&it.text), it.text.clone()]);
        let mut tries: Vec<Option<Passphrase>> =
            spellings.filter_map(|it| it.parse().ok()).map(Some).collect();
        tries.dedup();
        // With none, those that the kiosk knows are tried.
        tries.push(None);
        for passphrase in tries {
            if let Some(opened) = Opened::read(data, path, passphrase)? {
                self.backup = Some(opened);
                self.deeds.push(format!("restored {name}, with its instructor's PIN and settings"));
                return Ok(());
            }
        }
        match given {
            Some(given) => bail!("the passphrase on line {} does not open {name}", given.line),
            None => bail!("{name} is encrypted; give its passphrase on the `passphrase` line"),
        }
    }

    /// `None` for a file that has been taken before, even if it has been deleted since.
    fn new_file(&mut self, file: &SetupFile, value: &Value) -> Result<Option<PathBuf>> {
        let (taken, name) = (&mut self.settings.applied.files, &value.text);
        let entry = format!("{} {}", value.key, name.to_lowercase());
        let Some(path) = file.beside(value) else {
            ensure!(taken.contains_key(&entry), "there is no file {name} next to {}", file_name(&file.path));
            return Ok(None);
        };
        let print = fingerprint(&path).with_context(|| name.clone())?;
        Ok((taken.insert(entry, print) != Some(print)).then_some(path))
    }

    /// Returns a sentence for each thing done.
    pub fn carry_out(mut self, store: &mut Store, data: &Path) -> Result<Vec<String>> {
        if self.deeds.is_empty() && self.settings == self.before {
            return Ok(Vec::new());
        }
        self.tell_the_instructor(store);
        let mut new_files = self.settings.files()?;
        new_files.extend(self.board.map(|bytes| (BOARD.to_owned(), bytes)));
        let passphrases = Passphrases::of_kiosk(data);
        let opener = self.backup.as_ref().and_then(|backup| backup.passphrase.as_ref());
        new_files.extend(passphrases.file_with(self.passphrase.as_ref(), opener)?);
        let backup = self.backup.as_ref().map(|opened| Backup::read(&opened.plain)).transpose()?;
        let backup = backup.map(merging::restorable);
        let backup = backup.as_ref().map(|backup| (backup, Accept::default()));
        let changes = store.set_up(SetUp { backup, pin: self.pin, keys: self.keys, files: new_files })?;
        files::keep_private(passphrases.path());

        let mut lines: Vec<_> = self.deeds.iter().map(|deed| format!("{}.", capitalized(deed))).collect();
        lines.extend(merging::describe(&changes, Tense::Did).iter().map(|line| line.text().to_owned()));
        lines.extend(merging::held_erasures(&changes).into_iter().chain(merging::held_term_end(&changes)));
        Ok(lines)
    }

    /// A kiosk with no PIN yet has no instructor to tell.
    fn tell_the_instructor(&mut self, store: &Store) {
        let mut deeds = Vec::new();
        deeds.extend(self.pin.as_ref().map(|_| "reset the instructor's PIN"));
        deeds.extend(self.backup.as_ref().map(|_| "restored a backup, with its instructor's PIN"));
        deeds.extend(self.passphrase.as_ref().map(|_| "set the backups' passphrase"));
        deeds.extend(self.keys.first().map(|_| "trusted a key"));
        if !deeds.is_empty() && store.roll().has_pin(PinHolder::Instructor) {
            let now = jiff::Timestamp::now().to_zoned_datetime(self.settings.zone());
            let when = now.strftime("%b %-d, %Y, %H:%M");
            self.settings.notify(format!("{when}: a setup file {}.", deeds.join(", and ")));
        }
    }
}

/// Whether `value` differs from what a setup file last said. It is remembered.
fn is_new<T: Clone + PartialEq>(last: &mut Option<T>, value: &T) -> bool {
    last.replace(value.clone()).as_ref() != Some(value)
}

/// TextEdit curls an apostrophe, which the kiosk's keyboard cannot.
fn as_typed_on_screen(passphrase: &str) -> String {
    passphrase.replace(['‘', '’'], "'")
}

/// Of its start, which is all of a key or a `board.toml`, and holds a backup's salt or checksum.
fn fingerprint(path: &Path) -> std::io::Result<Fingerprint> {
    let mut start = Vec::new();
    File::open(path)?.take(config::MAX_FILE_BYTES).read_to_end(&mut start)?;
    Ok(Fingerprint::of(&start))
}
