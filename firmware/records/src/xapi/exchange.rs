//! Sending what is waiting and fetching what is missing, with calls that block.

use std::collections::{HashMap, HashSet};

use uuid::Uuid;

use super::client::{Client, Delivery};
use super::statement::{self, Actor};
use super::{Config, Progress, Report, SyncError};
use crate::{AttemptSummary, Edit, Lab, SavesHandle, Student, StudentId, Term};

const BATCH_STATEMENTS: usize = 25;
const MAX_PAGES: usize = 1_000;
/// One statement may crash a store. This many in a row mean that the store itself is down.
const MAX_CRASHES: usize = 3;
const CRASH: SyncError = SyncError::Status(500);

/// Sends everything that is waiting, then fetches the attempts of the students of `term`, which by
/// default is the one now running.
pub fn sync_once(
    config: Config,
    saves: SavesHandle,
    term: Option<Term>,
    mut progress: impl FnMut(Progress),
) -> Report {
    let mut exchange = Exchange::new(config, saves.clone());
    let mut error = exchange.send(|| false).err();
    let lab = saves.lab();
    let class = lab.class_in(term.unwrap_or(lab.term()), None);
    let mut unfetched = Vec::new();
    for (done, student) in class.iter().enumerate() {
        progress(Progress::Fetching { done, total: class.len() });
        if matches!(error, Some(SyncError::Unreachable(_))) {
            unfetched.push(student.id);
        } else if let Err(cause) = exchange.fetch(student.id) {
            unfetched.push(student.id);
            error.get_or_insert(cause);
        }
    }
    Report {
        sent: exchange.sent,
        refused: exchange.refused.len(),
        fetched: exchange.fetched,
        unfetched,
        error,
    }
}

pub(super) struct Exchange {
    client: Client,
    saves: SavesHandle,
    remote: String,
    sent: usize,
    pub fetched: usize,
    /// Not offered again until the next start.
    pub refused: HashSet<Uuid>,
    /// How often each attempt has crashed the store. The worst go last.
    crashes: HashMap<Uuid, u32>,
    crashes_in_a_row: usize,
}

struct Outgoing {
    uuid: Uuid,
    student: StudentId,
    statement: String,
}

impl Exchange {
    pub fn new(config: Config, saves: SavesHandle) -> Self {
        Self {
            remote: config.endpoint(),
            client: Client::new(config),
            saves,
            sent: 0,
            fetched: 0,
            refused: HashSet::new(),
            crashes: HashMap::new(),
            crashes_in_a_row: 0,
        }
    }

    pub fn waiting<'a>(&self, lab: &'a Lab) -> Vec<&'a AttemptSummary> {
        let mut waiting = lab.unacknowledged(&self.remote);
        waiting.retain(|attempt| attempt.student != Student::Guest && !self.refused.contains(&attempt.uuid));
        waiting
    }

    /// Stops early, with no error, if `interrupted` says so between two requests.
    pub fn send(&mut self, interrupted: impl Fn() -> bool) -> Result<(), SyncError> {
        // An attempt that has only just ended is not sent until it is safe on this kiosk.
        self.saves.flush();
        let lab = self.saves.lab();
        let mut waiting = self.waiting(&lab);
        waiting.sort_by_key(|attempt| self.crashes.get(&attempt.uuid).copied());
        self.crashes_in_a_row = 0;
        let mut outcome = Ok(());
        for batch in waiting.chunks(BATCH_STATEMENTS).take_while(|_| !interrupted()) {
            let batch: Vec<_> = batch.iter().filter_map(|attempt| self.outgoing(&lab, attempt)).collect();
            let mut stored = Vec::new();
            let delivered = self.deliver(&batch, &mut stored);
            self.acknowledge(stored)?;
            match delivered {
                Err(CRASH) if self.crashes_in_a_row < MAX_CRASHES => outcome = Err(CRASH),
                other => other?,
            }
        }
        outcome
    }

    fn outgoing(&self, lab: &Lab, summary: &AttemptSummary) -> Option<Outgoing> {
        let Student::Id(student) = summary.student else { return None };
        let school_id = lab.profile(student).map(|profile| profile.school_id).unwrap_or_default();
        let actor = Actor { student, school_id: &school_id, home_page: self.client.config.home_page() };
        let statement = statement::encode(&lab.attempt(summary)?, &lab.attempt_record(summary)?, &actor);
        Some(Outgoing { uuid: summary.uuid, student, statement })
    }

    /// If the store will not take them together, it is offered them one by one.
    fn deliver(&mut self, batch: &[Outgoing], stored: &mut Vec<Uuid>) -> Result<(), SyncError> {
        let lab = self.saves.lab();
        let (uuids, statements): (Vec<_>, Vec<_>) = (batch.iter().filter(|it| !lab.is_erased(it.student)))
            .map(|it| (it.uuid, it.statement.as_str()))
            .unzip();
        if statements.is_empty() {
            return Ok(());
        }
        match (self.client.post(&statements), batch) {
            // The id is a random UUID, so a conflict is this same attempt, worded another way.
            (Ok(Delivery::Stored), _) | (Ok(Delivery::Conflict), [_]) => stored.extend(uuids),
            (Ok(Delivery::Refused), [only]) => drop(self.refused.insert(only.uuid)),
            (Err(CRASH), [only]) => {
                *self.crashes.entry(only.uuid).or_default() += 1;
                self.crashes_in_a_row += 1;
                return Err(CRASH);
            }
            (Ok(_) | Err(CRASH), _) => return self.deliver_singly(batch, stored),
            (Err(error), _) => return Err(error),
        }
        self.crashes_in_a_row = 0;
        Ok(())
    }

    fn deliver_singly(&mut self, batch: &[Outgoing], stored: &mut Vec<Uuid>) -> Result<(), SyncError> {
        let mut outcome = Ok(());
        for one in batch.chunks(1) {
            match self.deliver(one, stored) {
                Err(CRASH) if self.crashes_in_a_row < MAX_CRASHES => outcome = Err(CRASH),
                other => other?,
            }
        }
        outcome
    }

    fn acknowledge(&mut self, attempts: Vec<Uuid>) -> Result<(), SyncError> {
        if !attempts.is_empty() {
            self.sent += attempts.len();
            let edit = Edit::Acknowledge { remote: self.remote.clone(), attempts };
            self.saves.run(move |store| store.edit(edit)).wait()?;
        }
        Ok(())
    }

    /// Each page is saved as it comes.
    pub fn fetch(&mut self, student: StudentId) -> Result<(), SyncError> {
        let mut url = self.client.first_page(student);
        let mut visited = HashSet::new();
        while visited.len() < MAX_PAGES && visited.insert(url.clone()) {
            if self.saves.lab().is_erased(student) {
                return Ok(());
            }
            let page = self.client.get(&url)?;
            let records = page.statements.iter().filter_map(|it| statement::decode(it, student));
            let (remote, records) = (self.remote.clone(), records.flatten().collect::<Vec<u8>>());
            if !records.is_empty() {
                self.fetched += self.saves.run(move |store| store.absorb(&remote, &records)).wait()?.added;
            }
            let Some(link) = page.more.filter(|link| !link.is_empty()) else { return Ok(()) };
            url = self.client.config.endpoint.follow(&link).ok_or(SyncError::ForeignLink)?;
        }
        Err(SyncError::EndlessPages)
    }
}
