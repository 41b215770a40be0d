//! Reading a student's statements: taking in the new attempts, and recognising the kiosk's own.

use std::collections::{HashMap, HashSet};

use uuid::Uuid;

use super::Exchange;
use crate::StudentId;
use crate::xapi::answer::Statement;
use crate::xapi::{SyncError, statement};

/// Limits for one student, each far beyond years of play. They end a store's endless answer.
const MAX_PAGES: usize = 1_000;
const MAX_STATEMENTS: usize = 20_000;
const MAX_BYTES: usize = 64 << 20;

impl Exchange<'_> {
    /// Returns the student's attempts that the store holds. Each page is saved as it comes.
    pub(super) fn fetch(&mut self, student: StudentId) -> Result<HashSet<Uuid>, SyncError> {
        let mut held = HashSet::new();
        // A statement and the one that voids it may be on different pages, in either order.
        let mut voided = HashSet::new();
        let mut url = self.client.first_page(student);
        let mut visited = HashSet::new();
        let (mut statements, mut bytes) = (0, 0);
        while !self.saves.roll().is_erased(student) {
            if visited.len() == MAX_PAGES || !visited.insert(url.clone()) {
                return Err(SyncError::EndlessPages);
            }
            let page = self.ask(|client| client.page(&url))?;
            statements += page.statements.len();
            bytes += page.bytes;
            if statements > MAX_STATEMENTS || bytes > MAX_BYTES {
                return Err(SyncError::EndlessPages);
            }
            voided.extend(page.statements.iter().filter_map(Statement::voids));
            held.extend(self.take_in(student, page.statements)?);
            self.void(student, &voided)?;
            if page.more.is_empty() {
                break;
            }
            url = self.client.config.endpoint.follow(&page.more).ok_or(SyncError::ForeignLink)?;
        }
        Ok(held)
    }

    /// Returns the attempts that the kiosk and the store now both hold.
    fn take_in(&mut self, student: StudentId, statements: Vec<Statement>) -> Result<Vec<Uuid>, SyncError> {
        let ours: HashMap<_, _> = self.saved_attempts(student).into_iter().map(|it| (it.uuid, it)).collect();
        let roll = self.saves.roll();
        let (mut held, mut new) = (Vec::new(), Vec::new());
        for Statement { id, record, .. } in statements {
            let (Some(id), Some(record)) = (id, record) else { continue };
            match ours.get(&id).and_then(|attempt| roll.attempt_record(attempt)) {
                Some(our_record) if our_record == record => held.push(id),
                None if statement::is_attempt(&record, id, student) => {
                    held.push(id);
                    new.extend(record);
                }
                Some(_) | None => {}
            }
        }
        // Writing would otherwise copy it.
        drop(roll);
        if !new.is_empty() {
            let remote = self.remote.clone();
            let added = self.saves.run(move |store| store.absorb(&remote, &new)).wait()?.added;
            self.fetched += added;
            self.progress.fetched += added;
            (self.tell)(self.progress);
        }
        self.acknowledge(held.clone())?;
        Ok(held)
    }
}
