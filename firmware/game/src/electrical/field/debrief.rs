//! The student's readings replayed, beside those that the coach would have taken.

use std::time::Duration;

use words::{Finding, finding};

use super::FieldJob;
use super::readings::Taken;
use crate::rules::{Rules, Turn};

/// Far more than the coach needs for three faults.
const MOST_MOVES: usize = 2000;

#[derive(Clone, Debug, PartialEq)]
pub struct Replayed {
    /// The function, the probes, and anything switched, plugged in or lifted for it.
    pub reading: Finding,
    pub value: String,
    /// What it ruled out, and how many suspects it left.
    pub effect: Finding,
    pub was_useful: bool,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Debrief {
    pub yours: Vec<Replayed>,
    pub coachs: Vec<Replayed>,
}

impl FieldJob {
    /// The readings that count, oldest first.
    fn replay(&self) -> Vec<Replayed> {
        let premises = self.premises();
        let replayed = |Taken { arrangement, aim, entry, ruled_out, suspects_left, showed_fault }: &Taken| {
            let reading =
                finding!("outcome-reading", function = aim.function.symbol(), ends = premises.span(aim.ends));
            let branch = aim.ends.iter().find_map(|&end| premises.branch_at(end));
            let effect = match ruled_out.is_empty() {
                true if *showed_fault => finding!("outcome-showed-trouble"),
                true => finding!("outcome-nothing-new"),
                false => finding!("outcome-ruled-out", suspects = self.summary(ruled_out), suspects_left),
            };
            Replayed {
                reading: self.with_conditions(reading, arrangement, branch, None),
                value: entry.display(),
                effect,
                was_useful: *showed_fault || !ruled_out.is_empty(),
            }
        };
        self.taken.iter().map(replayed).collect()
    }

    /// Has the coach do the same job from the start, until it has named every fault.
    pub(super) fn review(&self) -> Debrief {
        let (mut coach, mut turn) = (Self::arrive(self.brief.clone()), Turn::default());
        for _ in 0..MOST_MOVES {
            if coach.all_found() || coach.outcome.is_some() {
                break;
            }
            turn.now += Duration::from_secs(1);
            coach.tick(&mut turn);
            let Some(action) = coach.next_move() else { break };
            coach.act(&action, &mut turn);
        }
        Debrief { yours: self.replay(), coachs: coach.replay() }
    }
}
