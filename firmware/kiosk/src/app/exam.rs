//! An exam's job is not seen until its try is on flash, so that pulling the plug does not give the try back.

use anyhow::{Result, ensure};
use content::Level;
use records::{ExamTry, SaveStatus, Saves, StudentId, Ticket};

use super::jobs::Order;
use crate::model::entry::Sitting;
use crate::model::field_calls;
use crate::model::job::Purpose;
use crate::model::parts::Parts;

pub struct SealedJob {
    level: Level,
    counted: ExamTry,
    ticket: Ticket,
}

impl SealedJob {
    /// Spends one of the student's tries.
    pub fn new(parts: &Parts, student: StudentId, Sitting { section, code, title }: Sitting) -> Result<Self> {
        let level = field_calls::level(parts, code)?;
        ensure!(parts.saves.failure().is_none(), "no exam can begin while nothing is being saved");
        let (counted, ticket) = parts.saves.begin_exam(student, &section, code)?;
        Ok(Self { level: Level { title, ..level }, counted, ticket })
    }

    pub fn is_saving(&self, saves: &Saves) -> bool {
        saves.status(self.ticket) == SaveStatus::Saving
    }

    pub fn unseal(self, saves: &Saves) -> Result<Order> {
        let is_saved = saves.status(self.ticket) == SaveStatus::Saved;
        ensure!(is_saved, "the try could not be saved; ask your instructor to void it");
        Ok(Order {
            level: self.level,
            start_in: None,
            purpose: Purpose::Campaign,
            sitting: Some(self.counted),
        })
    }
}
