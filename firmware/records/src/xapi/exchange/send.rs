//! Sending a student's attempts, and reading them back to see that the store kept them.

use std::slice;

use super::Exchange;
use crate::xapi::SyncError;
use crate::xapi::client::Reply;
use crate::xapi::statement::{self, Actor};
use crate::{AttemptSummary, StudentId};

const BATCH_STATEMENTS: usize = 25;
/// One statement may crash a store, or vanish in it. After this many in a row, the rest wait.
const MAX_FAILURES: usize = 3;

impl Exchange<'_> {
    /// Sends them in batches, and then one by one those that the store does not show.
    pub(super) fn send(
        &mut self,
        student: StudentId,
        mut attempts: Vec<AttemptSummary>,
    ) -> Result<(), SyncError> {
        attempts.retain(|attempt| !self.refused.contains(&attempt.uuid));
        self.waiting.extend(attempts.iter().map(|attempt| (attempt.uuid, student)));
        attempts.sort_by_key(|attempt| self.failures.get(&attempt.uuid).copied());
        let offered = self.progress.offered;
        if attempts.len() > 1 {
            self.send_batches(student, &attempts)?;
            let listed = self.fetch(student);
            let count = attempts.len();
            attempts.retain(|attempt| self.waiting.contains_key(&attempt.uuid));
            self.sent += count - attempts.len();
            // A list that fails for this student alone leaves the look-up by id.
            if let Err(error @ (SyncError::Busy(_) | SyncError::Unreachable(_) | SyncError::Save(_))) = listed
            {
                return Err(error);
            }
            self.progress.offered = offered + count - attempts.len();
        }
        self.send_singly(student, &attempts)
    }

    fn send_batches(&mut self, student: StudentId, attempts: &[AttemptSummary]) -> Result<(), SyncError> {
        for batch in attempts.chunks(BATCH_STATEMENTS) {
            match self.post(student, batch) {
                // One statement may be to blame, which sending them singly will show.
                Ok(_) | Err(SyncError::Status(500)) => {}
                Err(error) => return Err(error),
            }
        }
        Ok(())
    }

    fn send_singly(&mut self, student: StudentId, attempts: &[AttemptSummary]) -> Result<(), SyncError> {
        let mut outcome = Ok(());
        let mut failures_in_a_row = 0;
        for attempt in attempts {
            match self.send_one(student, attempt) {
                Ok(()) => failures_in_a_row = 0,
                Err(error @ (SyncError::Status(500) | SyncError::NotShown)) => {
                    *self.failures.entry(attempt.uuid).or_default() += 1;
                    failures_in_a_row += 1;
                    outcome = Err(error);
                }
                Err(error) => return Err(error),
            }
            if failures_in_a_row == MAX_FAILURES {
                break;
            }
        }
        outcome
    }

    fn send_one(&mut self, student: StudentId, attempt: &AttemptSummary) -> Result<(), SyncError> {
        let Some(reply) = self.post(student, slice::from_ref(attempt))? else { return Ok(()) };
        let shown = self.ask(|client| client.statement(attempt.uuid))?;
        let record = self.saves.roll().attempt_record(attempt);
        match (shown, reply) {
            // The wording may differ, with the version that sent it or the student's school id.
            (Some(shown), _) if record.is_some() && shown.record == record => {
                self.acknowledge(vec![attempt.uuid])?;
                self.sent += 1;
            }
            (None, _) if self.check_voided(student, attempt)? => {}
            (Some(_), _) | (None, Reply::Conflict | Reply::Refused) => self.refuse(attempt.uuid),
            (None, Reply::Accepted) => return Err(SyncError::NotShown),
        }
        Ok(())
    }

    /// `None` if there was nothing to send: the student is erased, or the records cannot be read.
    fn post(&mut self, student: StudentId, attempts: &[AttemptSummary]) -> Result<Option<Reply>, SyncError> {
        let statements = self.statements(student, attempts);
        if statements.is_empty() {
            return Ok(None);
        }
        let reply = self.ask(|client| client.post(&statements))?;
        self.progress.offered += statements.len();
        (self.tell)(self.progress);
        Ok(Some(reply))
    }

    fn statements(&self, student: StudentId, attempts: &[AttemptSummary]) -> Vec<String> {
        let roll = self.saves.roll();
        if roll.is_erased(student) {
            return Vec::new();
        }
        let school_id = roll.profile(student).map(|profile| profile.school_id).unwrap_or_default();
        let actor = Actor { student, school_id: &school_id, home_page: self.client.config.home_page() };
        let mut statements = Vec::new();
        for summary in attempts {
            if let (Some(attempt), Some(record)) = (roll.attempt(summary), roll.attempt_record(summary)) {
                statements.push(statement::encode(&attempt, &record, &actor));
            }
        }
        statements
    }
}
