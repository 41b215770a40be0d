//! Records on their way between kiosks: merging, fetching, backing up and restoring.

use std::collections::BTreeSet;

use board::flash::Flash;

use super::Store;
use super::changes::Changes;
use super::incoming::{Accept, Selection};
use crate::backup::{self, REPLACED_SUFFIX};
use crate::edit::UUIDS_PER_RECORD;
use crate::envelope::{self, Envelope};
use crate::fact::{LocalFact, Remote};
use crate::journal::NewFile;
use crate::lock::lock;
use crate::pin::PinHash;
use crate::record::{self, Body, Content, Record, Stamp};
use crate::shelf::{self, Shelf, TrustedKey};
use crate::{
    Backup, BackupFile, Change, MAX_BACKUP_BYTES, Pin, PinHolder, Roll, SaveError, Student, journal,
};

/// What became of the records that came from elsewhere. The rest were here already.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Absorbed {
    pub added: usize,
    /// Refused, because their student has been erased.
    pub erased: usize,
}

/// What a technician gives a kiosk in one go. The PIN and the files win over the backup's.
#[derive(Default)]
pub struct SetUp<'a> {
    pub backup: Option<(&'a Backup<'a>, Accept)>,
    /// The instructor's.
    pub pin: Option<Pin>,
    pub keys: Vec<TrustedKey>,
    /// Files of the data folder, by name.
    pub files: Vec<(String, Vec<u8>)>,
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
            let (envelopes, changes) = store.select(backup, accept, record::travels)?;
            store.put_whole(&envelopes, &[])?;
            Ok(changes)
        })
    }

    /// Takes in attempts that came from the record store called `remote`, which therefore need not
    /// be sent them. Doing so again changes nothing.
    pub fn absorb(&mut self, remote: &str, records: &[u8]) -> Result<Absorbed, SaveError> {
        if !envelope::is_sound(records) {
            return Err(SaveError::NotAJournal);
        }
        let uuids = envelope::walk(records).filter_map(Stamp::of).map(|stamp| stamp.uuid).collect();
        self.change(|store| {
            // An attempt of a later term begins no term, so it need not wait.
            let accept = Accept { erasures: false, term_end: true };
            let selection = Selection::of(&lock(&store.state).ledger, records, accept, is_attempt);
            if !selection.envelopes.is_empty() {
                store.put(&selection.envelopes)?;
            }
            store.put_plan(|roll| roll.plan_acknowledgment(Remote::named(remote), &uuids))?;
            Ok(Absorbed { added: selection.records, erased: selection.refused })
        })
    }

    /// Takes in records that the lab has signed, and notes that the store holds them. Returns how many were new.
    pub(crate) fn absorb_shared(
        &mut self,
        feed: Remote,
        records: &[u8],
        read_to_ms: Option<u64>,
    ) -> Result<usize, SaveError> {
        // A command may have changed the course, which is then waiting to be sent.
        self.refresh()?;
        let roll = self.roll();
        let uuids = envelope::walk(records).filter_map(Stamp::of).map(|stamp| stamp.uuid);
        let new: Vec<_> = uuids.filter(|uuid| !roll.feed_holds(feed, uuid)).collect();
        let is_read_further = read_to_ms > roll.feed_read_to(feed);
        drop(roll);
        if new.is_empty() && !is_read_further {
            return Ok(0);
        }
        self.change(|store| {
            let is_shared =
                |envelope: Envelope<'_>| Record::decode(envelope).is_some_and(|it| it.may_be_shared());
            let Selection { mut envelopes, records, .. } =
                Selection::of(&lock(&store.state).ledger, records, Accept::ALL, is_shared);
            let mut notes: Vec<_> = new.chunks(UUIDS_PER_RECORD).map(|it| (it.to_vec(), None)).collect();
            if is_read_further {
                notes.push((Vec::new(), read_to_ms));
            }
            let bodies =
                notes.into_iter().map(|(held, time)| Body::local(None, &LocalFact::Shared(feed, held, time)));
            envelopes.extend(store.encode(bodies.collect::<Result<_, _>>()?)?);
            store.put_whole(&envelopes, &[])?;
            Ok(records)
        })
    }

    /// A backup, not yet sealed. It needs no write, so it can rescue a card that has turned
    /// read-only, along with the changes that could not be saved there.
    pub fn backup(&mut self, files: &[BackupFile<'_>]) -> Result<Vec<u8>, SaveError> {
        let _ = self.refresh();
        let mut journal = self.journal.contents(self.roll().identity.label)?;
        let state = lock(&self.state);
        let (roll, waiting) = (state.ledger.roll.clone(), state.ledger.encode(&state.waiting)?);
        drop(state);
        journal.extend(waiting);
        let kept =
            |envelope: &Envelope<'_>| Stamp::of(*envelope).is_none_or(|stamp| !roll.refuses(stamp.student));
        if !envelope::walk(&journal).all(|envelope| kept(&envelope)) {
            journal = envelope::walk(&journal).filter(kept).map(|it| it.bytes).collect::<Vec<_>>().concat();
        }
        Ok(backup::encode(self.now(), roll.kiosk(), &journal, files)?)
    }

    /// Merges a backup, and takes its settings, instructor's PIN and files too, whole or not at
    /// all. The kiosk keeps its own id.
    pub fn restore(&mut self, backup: &Backup<'_>, accept: Accept) -> Result<Changes, SaveError> {
        self.set_up(SetUp { backup: Some((backup, accept)), ..SetUp::default() })
    }

    /// Does all of it or none. Returns what the backup changed.
    pub fn set_up(&mut self, SetUp { backup, pin, keys, files }: SetUp<'_>) -> Result<Changes, SaveError> {
        let pin = pin.as_ref().map(PinHash::new).transpose()?;
        self.change(|store| {
            let (mut envelopes, mut bodies, changes) = match backup {
                Some((backup, accept)) => store.plan_restore(backup, accept)?,
                None => Default::default(),
            };
            if pin.is_some() {
                bodies.push(Body::local(None, &LocalFact::InstructorPin(pin))?);
            }
            envelopes.extend(store.encode(bodies)?);
            let restored = backup.map_or(&[][..], |(backup, _)| &backup.files);
            let mut new = store.restored_files(restored, keys)?;
            new.retain(|(name, _)| files.iter().all(|(given, _)| given != name));
            new.extend(files);
            store.put_whole(&envelopes, &new)?;
            Ok(changes)
        })
    }

    /// The envelopes to take from the backup, and the records to write after them.
    fn plan_restore(
        &self,
        backup: &Backup<'_>,
        accept: Accept,
    ) -> Result<(Vec<u8>, Vec<Body>, Changes), SaveError> {
        let local = envelope::walk(backup.journal).filter(|&envelope| !record::travels(envelope));
        let mut theirs = self.empty_ledger();
        theirs.absorb(0, &local.map(|envelope| envelope.bytes).collect::<Vec<_>>().concat());
        let ours = self.roll();
        // A kiosk with nobody on it has nothing to lose, and is to become the one that was backed up.
        let is_blank = ours.students.keys().all(|student| *student == Student::Guest);
        let accept = if is_blank { Accept::ALL } else { accept };
        let wanted = |envelope: Envelope<'_>| record::travels(envelope) || is_acknowledgment(envelope);
        let (envelopes, changes) = self.select(backup, accept, wanted)?;
        let mut bodies = takeover(&ours, &theirs.roll, backup)?;
        if is_blank {
            let known = theirs.roll.identity.known.iter().chain([&backup.kiosk, &theirs.roll.identity.label]);
            for &kiosk in known.filter(|&&kiosk| !ours.knows(kiosk)).collect::<BTreeSet<_>>() {
                bodies.push(Body::local(None, &LocalFact::Knows(kiosk))?);
            }
        }
        Ok((envelopes, bodies, changes))
    }

    fn select(
        &self,
        backup: &Backup<'_>,
        accept: Accept,
        wanted: impl Fn(Envelope<'_>) -> bool,
    ) -> Result<(Vec<u8>, Changes), SaveError> {
        journal::read_label("the backup", backup.journal)?;
        // A copy, so that the screen is not kept waiting for the lock.
        let ledger = lock(&self.state).ledger.clone();
        let accept = if ledger.roll.knows(backup.kiosk) { Accept::ALL } else { accept };
        let selection = Selection::of(&ledger, backup.journal, accept, wanted);
        let changes = Changes::of(&selection, &ledger.roll, accept);
        Ok((selection.envelopes, changes))
    }

    /// A different file of the same name is kept beside the new one.
    fn restored_files(
        &mut self,
        files: &[BackupFile<'_>],
        keys: Vec<TrustedKey>,
    ) -> Result<Vec<NewFile>, SaveError> {
        let flash = &mut self.journal.flash;
        let mut new =
            shelf::plan_restore(flash, files, keys).map_err(|error| SaveError::Shelf(error.into()))?;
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
fn takeover(ours: &Roll, theirs: &Roll, backup: &Backup<'_>) -> Result<Vec<Body>, SaveError> {
    let settings = theirs.settings().changes_from(ours.settings());
    let [old_pin, pin] = [ours, theirs].map(|roll| roll.pin(PinHolder::Instructor).map(|(hash, _)| hash));
    let facts = [
        (pin.is_some() && pin != old_pin).then_some(LocalFact::InstructorPin(pin)),
        ours.last_backup().is_none().then_some(LocalFact::BackupMade(backup.made)),
    ];
    let bodies = settings.map(|setting| Change::Setting(setting).body(ours.term()));
    bodies.chain(facts.iter().flatten().map(|fact| Body::local(None, fact))).collect()
}

fn is_acknowledgment(envelope: Envelope<'_>) -> bool {
    Record::decode(envelope)
        .is_some_and(|it| matches!(it.content, Content::Local(LocalFact::Acknowledged(..))))
}

fn is_attempt(envelope: Envelope<'_>) -> bool {
    envelope.kind == record::ATTEMPT
}
