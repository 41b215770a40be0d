//! Attempts that the store's administrator has voided stop counting, and are not sent again.
//!
//! A store should list the voiding statement in place of the voided one. Some list neither, so a
//! statement that has vanished is asked after.

use std::collections::HashSet;

use uuid::Uuid;

use super::Exchange;
use crate::xapi::SyncError;
use crate::{AttemptSummary, Edit, StudentId};

/// If more than this have vanished, the store has lost its data, and asking would only be slow.
const MAX_VANISHED: usize = 25;

impl Exchange<'_> {
    /// Voids those of the student's attempts that are among `ids`.
    pub(super) fn void(&mut self, student: StudentId, ids: &HashSet<Uuid>) -> Result<(), SyncError> {
        let mut attempts = Vec::new();
        for attempt in self.saved_attempts(student) {
            if ids.contains(&attempt.uuid) && !attempt.voided {
                attempts.push(attempt.uuid);
            }
        }
        if !attempts.is_empty() {
            let count = attempts.len();
            self.saves.run(move |store| store.edit(Edit::VoidAttempts { student, attempts })).wait()?;
            self.voided += count;
            self.waiting.retain(|uuid, owner| *owner != student || !ids.contains(uuid));
        }
        Ok(())
    }

    /// Of attempts that the store does not list, those that are to be sent.
    pub(super) fn without_voided(
        &mut self,
        student: StudentId,
        unlisted: Vec<AttemptSummary>,
    ) -> Result<Vec<AttemptSummary>, SyncError> {
        let mut to_send = Vec::new();
        let mut vanished = 0;
        for attempt in unlisted {
            if attempt.voided {
                self.waiting.remove(&attempt.uuid);
                continue;
            }
            let was_stored =
                !self.waiting.contains_key(&attempt.uuid) && !self.refused.contains(&attempt.uuid);
            if was_stored && vanished < MAX_VANISHED {
                if self.check_voided(student, &attempt)? {
                    continue;
                }
                vanished += 1;
            }
            to_send.push(attempt);
        }
        Ok(to_send)
    }

    /// Asks whether the store has voided this very attempt, and if so voids it here.
    pub(super) fn check_voided(
        &mut self,
        student: StudentId,
        attempt: &AttemptSummary,
    ) -> Result<bool, SyncError> {
        let shown = self.ask(|client| client.voided_statement(attempt.uuid))?;
        let record = shown.and_then(|statement| statement.record);
        let is_voided = record.is_some() && record == self.saves.roll().attempt_record(attempt);
        if is_voided {
            self.void(student, &HashSet::from([attempt.uuid]))?;
        }
        Ok(is_voided)
    }
}
