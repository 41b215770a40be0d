//! Records on their way between kiosks: merging, fetching, backing up and restoring.

use std::collections::BTreeSet;

use board::flash::Flash;

use super::Store;
use super::changes::Changes;
use super::incoming::{Accept, Selection};
use crate::backup::{self, REPLACED_SUFFIX};
use crate::fact::{LocalFact, Remote};
use crate::frame::{self, Frame};
use crate::journal::NewFile;
use crate::record::{self, Body, Content, Record, Stamp};
use crate::shelf::{self, Shelf};
use crate::state::lock;
use crate::{Backup, BackupFile, Change, Lab, MAX_BACKUP_BYTES, PinHolder, SaveError, Student, journal};

/// What became of the records that came from elsewhere. The rest were here already.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Absorbed {
    pub added: usize,
    /// Refused, because their student has been erased.
    pub erased: usize,
}

impl Store {
    /// What [`Self::merge`] would do. It writes nothing.
    pub fn preview_merge(&mut self, backup: &Backup<'_>, accept: Accept) -> Result<Changes, SaveError> {
        self.refresh()?;
        self.select(backup, accept, record::travels).map(|(_, changes)| changes)
    }

    /// Adds what is new in another kiosk's backup, whole or not at all. Its settings, instructor's
    /// PIN and files are left in it.
    pub fn merge(&mut self, backup: &Backup<'_>, accept: Accept) -> Result<Changes, SaveError> {
        self.change(|store| {
            let (frames, changes) = store.select(backup, accept, record::travels)?;
            store.put_whole(&frames, &[])?;
            Ok(changes)
        })
    }

    /// Takes in attempts that came from the record store called `remote`, which therefore need not
    /// be sent them. Doing so again changes nothing.
    pub fn absorb(&mut self, remote: &str, records: &[u8]) -> Result<Absorbed, SaveError> {
        if !frame::is_sound(records) {
            return Err(SaveError::NotAJournal);
        }
        let uuids = frame::walk(records).filter_map(Stamp::of).map(|stamp| stamp.uuid).collect();
        self.change(|store| {
            // An attempt of a later term begins no term, so it need not wait.
            let accept = Accept { erasures: false, term_end: true };
            let selection = Selection::of(&lock(&store.state).ledger, records, accept, is_attempt);
            if !selection.frames.is_empty() {
                store.put(&selection.frames)?;
            }
            store.put_plan(|lab| lab.plan_acknowledgment(Remote::named(remote), &uuids))?;
            Ok(Absorbed { added: selection.records, erased: selection.refused })
        })
    }

    /// A backup, not yet sealed. It needs no write, so it can rescue a card that has turned
    /// read-only, along with the changes that could not be saved there.
    pub fn backup(&mut self, files: &[BackupFile<'_>]) -> Result<Vec<u8>, SaveError> {
        let _ = self.refresh();
        let mut journal = self.journal.contents(self.lab().identity.label)?;
        let state = lock(&self.state);
        let (lab, waiting) = (state.ledger.lab.clone(), state.ledger.encode(&state.waiting)?);
        drop(state);
        journal.extend(waiting);
        let kept = |frame: &Frame<'_>| Stamp::of(*frame).is_none_or(|stamp| !lab.refuses(stamp.student));
        if !frame::walk(&journal).all(|frame| kept(&frame)) {
            journal = frame::walk(&journal).filter(kept).map(|it| it.bytes).collect::<Vec<_>>().concat();
        }
        Ok(backup::encode(self.now(), lab.kiosk(), &journal, files)?)
    }

    /// Merges a backup, and takes its settings, instructor's PIN and files too, whole or not at
    /// all. The kiosk keeps its own id.
    pub fn restore(&mut self, backup: &Backup<'_>, accept: Accept) -> Result<Changes, SaveError> {
        let local = frame::walk(backup.journal).filter(|&frame| !record::travels(frame));
        let mut theirs = self.empty_ledger();
        theirs.absorb(0, &local.map(|frame| frame.bytes).collect::<Vec<_>>().concat());
        self.change(|store| {
            let ours = store.lab();
            // A kiosk with nobody on it has nothing to lose, and is to become the one that was backed up.
            let is_blank = ours.students.keys().all(|student| *student == Student::Guest);
            let accept = if is_blank { Accept::ALL } else { accept };
            let wanted = |frame: Frame<'_>| record::travels(frame) || is_acknowledgment(frame);
            let (mut frames, changes) = store.select(backup, accept, wanted)?;
            let mut bodies = takeover(&ours, &theirs.lab, backup)?;
            if is_blank {
                let known =
                    theirs.lab.identity.known.iter().chain([&backup.kiosk, &theirs.lab.identity.label]);
                for &kiosk in known.filter(|&&kiosk| !ours.knows(kiosk)).collect::<BTreeSet<_>>() {
                    bodies.push(Body::local(None, &LocalFact::Knows(kiosk))?);
                }
            }
            frames.extend(store.encode(bodies)?);
            let files = store.restored_files(&backup.files)?;
            store.put_whole(&frames, &files)?;
            Ok(changes)
        })
    }

    fn select(
        &self,
        backup: &Backup<'_>,
        accept: Accept,
        wanted: impl Fn(Frame<'_>) -> bool,
    ) -> Result<(Vec<u8>, Changes), SaveError> {
        journal::read_label("the backup", backup.journal)?;
        // A copy, so that the screen is not kept waiting for the lock.
        let ledger = lock(&self.state).ledger.clone();
        let accept = if ledger.lab.knows(backup.kiosk) { Accept::ALL } else { accept };
        let selection = Selection::of(&ledger, backup.journal, accept, wanted);
        let changes = Changes::of(&selection, &ledger.lab, accept);
        Ok((selection.frames, changes))
    }

    /// A different file of the same name is kept beside the new one.
    fn restored_files(&mut self, files: &[BackupFile<'_>]) -> Result<Vec<NewFile>, SaveError> {
        let flash = &mut self.journal.flash;
        let mut new = shelf::plan_restore(flash, files).map_err(|error| SaveError::Shelf(error.into()))?;
        for file in files.iter().filter(|file| !Shelf::owns(file.name)) {
            match flash.read(file.name, 0, MAX_BACKUP_BYTES)? {
                Some(old) if old == file.bytes => continue,
                Some(old) => new.push((format!("{}{REPLACED_SUFFIX}", file.name), old)),
                None => {}
            }
            new.push((file.name.to_owned(), file.bytes.to_vec()));
        }
        Ok(new)
    }
}

/// New records, so that they win over any that the kiosk has.
fn takeover(ours: &Lab, theirs: &Lab, backup: &Backup<'_>) -> Result<Vec<Body>, SaveError> {
    let settings = theirs.settings().changes_from(ours.settings());
    let [old_pin, pin] = [ours, theirs].map(|lab| lab.pin(PinHolder::Instructor).map(|(hash, _)| hash));
    let facts = [
        (pin.is_some() && pin != old_pin).then_some(LocalFact::InstructorPin(pin)),
        ours.last_backup().is_none().then_some(LocalFact::BackupMade(backup.made)),
    ];
    let bodies = settings.map(|setting| Change::Setting(setting).body(ours.term()));
    bodies.chain(facts.iter().flatten().map(|fact| Body::local(None, fact))).collect()
}

fn is_acknowledgment(frame: Frame<'_>) -> bool {
    Record::decode(frame).is_some_and(|it| matches!(it.content, Content::Local(LocalFact::Acknowledged(..))))
}

fn is_attempt(frame: Frame<'_>) -> bool {
    frame.kind == record::ATTEMPT
}
