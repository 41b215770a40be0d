//! The student's readings replayed, beside those that the coach would have taken.

use std::time::Duration;

use super::FieldJob;
use super::readings::Taken;
use crate::rules::{Rules, Turn};

/// Far more than the coach needs for three faults.
const MOST_MOVES: usize = 2000;

#[derive(Clone, Debug, PartialEq)]
pub struct Replayed {
    /// The function, the probes, and anything switched, plugged in or lifted for it.
    pub reading: String,
    pub value: String,
    /// What it ruled out, and how many suspects it left.
    pub effect: String,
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
        let site = self.site();
        let replayed = |Taken { rig, aim, entry, ruled_out, suspects_left, showed_fault }: &Taken| {
            let with = self.conditions(rig, aim.ends.iter().find_map(|&end| site.branch_at(end)), None);
            let effect = match ruled_out.is_empty() {
                true if *showed_fault => "Ruled out nothing new, but showed the trouble.".into(),
                true => "Ruled out nothing new.".into(),
                false => format!("Ruled out {}. Suspects left: {suspects_left}.", self.summary(ruled_out)),
            };
            Replayed {
                reading: format!("{} {}{with}", aim.function.symbol(), site.span(aim.ends)),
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
