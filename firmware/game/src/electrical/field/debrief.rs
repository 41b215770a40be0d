//! The student's readings replayed, beside those that the coach would have taken.

use std::rc::Rc;
use std::time::Duration;

use words::{Finding, all_of, finding, in_turn, one_of};

use super::FieldJob;
use super::catalog::Name;
use super::readings::Taken;
use super::titles::kind_inside;
use crate::electrical::live::LiveCircuit;
use crate::rules::{Rules, Turn};

/// Far more than the coach needs for three faults.
const MOST_MOVES: usize = 2000;
/// There is room to name this many suspects for one reading.
const MOST_NAMED: usize = 3;

#[derive(Clone)]
pub struct Replayed {
    /// The function and the probes.
    pub reading: Finding,
    pub value: String,
    /// What it ruled out, and the suspects that it left.
    pub effect: Finding,
    pub was_useful: bool,
    moment: Rc<LiveCircuit>,
}

#[derive(Clone, Default)]
pub struct Debrief {
    pub yours: Vec<Replayed>,
    pub coachs: Vec<Replayed>,
}

impl FieldJob {
    /// The job as it stood for a reading or, with none, as it was found. Every fault is shown.
    pub fn restaged(&self, reading: Option<&Replayed>) -> Self {
        let mut job = Self::arrive(self.brief.clone());
        if let Some(reading) = reading {
            job.live = LiveCircuit::clone(&reading.moment);
        }
        for &fault in &self.brief.planted {
            job.found.push(fault);
            job.live.reveal(fault);
        }
        job
    }

    /// The readings that count, oldest first.
    fn replay(&self) -> Vec<Replayed> {
        let replayed = |taken: &Taken| Replayed {
            reading: finding!(
                "outcome-reading",
                function = taken.aim.function.symbol(),
                ends = self.premises().span(taken.aim.ends)
            ),
            value: taken.entry.display(),
            effect: self.effect(taken),
            was_useful: taken.showed_fault || !taken.ruled_out.is_empty(),
            moment: taken.moment.clone(),
        };
        self.taken.iter().map(replayed).collect()
    }

    fn effect(&self, Taken { ruled_out, left, certain, showed_fault, .. }: &Taken) -> Finding {
        let mention = |&name: &Name| self.premises().mention(name);
        let mut sentences = vec![match ruled_out.len() {
            0 if *showed_fault => finding!("outcome-showed-trouble"),
            0 => finding!("outcome-nothing-new"),
            count if count + left.len() > MOST_NAMED => finding!("outcome-ruled-out-several", count),
            _ => finding!("outcome-ruled-out", suspects = all_of(ruled_out.iter().map(mention))),
        }];
        let others: Vec<_> = left.iter().copied().filter(|name| Some(name) != certain.as_ref()).collect();
        let suspects =
            if left.len() <= MOST_NAMED { one_of(others.iter().map(mention)) } else { self.by_kind(&others) };
        match (certain, others.is_empty()) {
            (None, true) => {}
            (None, false) => sentences.push(finding!("outcome-left", suspects)),
            (Some(fault), true) => sentences.push(finding!("outcome-only", fault = mention(fault))),
            (Some(fault), false) => {
                sentences.push(finding!("outcome-one-of-two", fault = mention(fault), suspects))
            }
        }
        in_turn(sentences)
    }

    /// `names` are in order.
    fn by_kind(&self, names: &[Name]) -> Finding {
        let kinds: Vec<_> = names.chunk_by(|a, b| a.kind == b.kind).collect();
        let title = |same: &&[Name]| match **same {
            [name] if kinds.len() < MOST_NAMED => self.premises().mention(name),
            _ => finding!("outcome-in-places", kind = kind_inside(same[0].kind), count = same.len()),
        };
        let mut titles: Vec<_> = kinds.iter().take(MOST_NAMED).map(title).collect();
        let more: usize = kinds.iter().skip(MOST_NAMED).map(|names| names.len()).sum();
        if more > 0 {
            titles.push(finding!("outcome-more", more));
        }
        one_of(titles)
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
