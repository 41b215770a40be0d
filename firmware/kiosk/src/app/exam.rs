//! An exam's job is not seen until its try is on flash, so that pulling the plug does not give the try back.

use std::collections::HashSet;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use content::Level;
use game::{Route, Run, Setup};
use records::course::{AssignmentId, Task};
use records::{ExamTry, SaveStatus, Saves, StudentId, Ticket};
use words::{Argument, as_phrase, finding};

use super::jobs::Order;
use crate::model::entry::Sitting;
use crate::model::job::Origin;
use crate::model::parts::Parts;
use crate::model::{course, field_calls, library};
use crate::screens::names;

/// Of an exam's name, in the bar above a job.
const NAME_CHARACTERS: usize = 20;
/// Each is solved as it is dealt, while the student waits.
const MOST_WALLS_TRIED: usize = 12;

struct Deal {
    seed: u32,
    /// Of the work that the seed gives.
    checksum: u32,
}

pub struct SealedJob {
    order: Order,
    ticket: Ticket,
}

impl SealedJob {
    /// Spends one of the student's tries.
    pub fn new(parts: &Parts, student: StudentId, sitting: Sitting) -> Result<Self> {
        ensure!(parts.saves.failure().is_none(), finding!("refusal-not-saving"));
        match sitting {
            Sitting::QuickTest { section, code, title } => {
                let level = Level { title, ..field_calls::level(parts, code)? };
                Ok(Self::counted(Order::new(level, None), parts.saves.begin_exam(student, &section, code)?))
            }
            Sitting::Seat { exam, job } => Self::deal(parts, student, exam, job),
        }
    }

    fn deal(parts: &Parts, student: StudentId, id: AssignmentId, job: usize) -> Result<Self> {
        let roll = parts.saves.roll();
        let exam = roll.assignment(id).context(finding!("refusal-exam-gone"))?;
        // Students at kiosks that started alike must still be dealt different work.
        let seed = fastrand::Rng::with_seed(parts.seed ^ student.0.as_u64_pair().1).u32(..);
        let (level, deal) = match exam.jobs.get(job).context(finding!("refusal-not-in-exam"))? {
            Task::Level(level) => {
                let level = library::find(&parts.pack, &level.as_str().into())?;
                let deal = if Route::of(&level) == Route::Lab {
                    deal_wall(&level, seed, &roll.dealt_in(id))?
                } else {
                    Deal { seed, checksum: seed }
                };
                (level, deal)
            }
            &Task::FieldCall(tier) => {
                let (level, checksum) =
                    field_calls::deal_for_exam(parts, student, course::tier(tier), seed, &roll.dealt_in(id))?;
                (level, Deal { seed, checksum })
            }
        };
        let name = names::cut(&names::legible(&exam.name), NAME_CHARACTERS);
        let title = as_phrase(finding!("due-exam-title", name = Argument::Verbatim(name), number = job + 1));
        let order = Order {
            origin: Origin::Exam(id),
            seed: Some(deal.seed.into()),
            ..Order::new(Level { title, ..level }, None)
        };
        Ok(Self::counted(order, parts.saves.take_seat(student, id, job, deal.checksum)?))
    }

    fn counted(order: Order, (counted, ticket): (ExamTry, Ticket)) -> Self {
        Self { order: Order { sitting: Some(counted), ..order }, ticket }
    }

    pub fn is_saving(&self, saves: &Saves) -> bool {
        saves.status(self.ticket) == SaveStatus::Saving
    }

    pub fn unseal(self, saves: &Saves) -> Result<Order> {
        let is_saved = saves.status(self.ticket) == SaveStatus::Saved;
        ensure!(is_saved, finding!("refusal-try-unsaved"));
        Ok(self.order)
    }
}

/// If it can be found, a lab job's work and fault that are none of those already `dealt`.
fn deal_wall(level: &Level, seed: u32, dealt: &HashSet<u32>) -> Result<Deal> {
    let mut random = fastrand::Rng::with_seed(seed.into());
    for _ in 0..MOST_WALLS_TRIED {
        let seed = random.u32(..);
        let run = Run::new(level.clone(), Setup { seed: seed.into(), ..Setup::default() }, Duration::ZERO)?;
        let fingerprint = match (run.play().lab(), run.play().controls()) {
            (Some(lab), _) => lab.fingerprint(),
            (None, Some(call)) if call.is_trouble_call() => format!("{} {}", level.id, call.fingerprint()),
            (None, _) => seed.to_string(),
        };
        let checksum = crc32fast::hash(fingerprint.as_bytes());
        if !dealt.contains(&checksum) {
            return Ok(Deal { seed, checksum });
        }
    }
    Ok(Deal { seed, checksum: seed })
}
