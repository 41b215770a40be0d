//! Lockout, and proving a circuit dead: a live source, every pair of conductors, the source again.

use circuit::Terminal;
use words::{Finding, finding};

use super::premises::{Premises, pairs};
use crate::electrical::live::LiveCircuit;

/// A reading that shows that the meter works, and one that shows no voltage.
pub(crate) const LIVE_VOLTS: f64 = 100.0;
pub(crate) const DEAD_VOLTS: f64 = 1.0;

/// What ends a job at once.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Violation {
    WorkedLive,
    NoLockout,
    NotProvedDead,
    OhmsOnLive,
}

impl Violation {
    /// What touching a wire would be, in either lab. None if it is safe.
    pub(crate) fn of_touching_wires(live: &LiveCircuit, is_proved_dead: bool) -> Option<Self> {
        if live.is_energized() {
            Some(Self::WorkedLive)
        } else if !live.is_locked() {
            Some(Self::NoLockout)
        } else if !is_proved_dead {
            Some(Self::NotProvedDead)
        } else {
            None
        }
    }

    pub fn code(self) -> &'static str {
        match self {
            Self::WorkedLive => "worked-live",
            Self::NoLockout => "no-lockout",
            Self::NotProvedDead => "not-proved-dead",
            Self::OhmsOnLive => "ohms-on-live",
        }
    }

    pub fn reason(self) -> Finding {
        match self {
            Self::WorkedLive => finding!("onsite-worked-live"),
            Self::NoLockout => finding!("onsite-no-lockout"),
            Self::NotProvedDead => finding!("onsite-not-proved-dead"),
            Self::OhmsOnLive => finding!("onsite-ohms-on-live"),
        }
    }
}

/// How far the procedure has got, on the branch that was probed last.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Checklist {
    pub off: bool,
    pub locked: bool,
    pub live: bool,
    /// The pairs read dead in one box, and how many it has.
    pub dead: (usize, usize),
    pub live_again: bool,
}

/// Whether one of a job's circuits is proved dead.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CircuitProof {
    /// As the panel marks it, such as "B2".
    pub breaker: String,
    pub is_proved: bool,
    /// It is the one that the [`Checklist`] follows.
    pub is_current: bool,
}

/// The readings taken under one lockout. Taking the lock off forgets them.
#[derive(Default)]
pub(super) struct Proof {
    pub meter_proved: bool,
    dead: Vec<[Terminal; 2]>,
    pub proved: Vec<usize>,
}

impl Proof {
    /// Takes in a voltage reading, and says whether it finished a proof.
    pub fn observe(&mut self, premises: &Premises, ends: [Terminal; 2], volts: f64) -> bool {
        let before = self.proved.len();
        if volts >= LIVE_VOLTS {
            self.meter_proved = true;
            let done = |&branch: &usize| {
                !self.proved.contains(&branch) && self.to_test(premises, branch, None).0.is_empty()
            };
            self.proved.extend((0..premises.branches.len()).filter(done).collect::<Vec<_>>());
        } else if volts < DEAD_VOLTS && self.meter_proved && !self.has_read(ends) {
            self.dead.push(ends);
        }
        self.proved.len() > before
    }

    fn has_read(&self, [a, b]: [Terminal; 2]) -> bool {
        self.dead.contains(&[a, b]) || self.dead.contains(&[b, a])
    }

    /// The pairs still to read in the box of `branch` that is nearest done, and how many it has in
    /// all. Of equals, the box that holds `near` is preferred.
    pub fn to_test(
        &self,
        premises: &Premises,
        branch: usize,
        near: Option<Terminal>,
    ) -> (Vec<[Terminal; 2]>, usize) {
        let boxes = premises.boxes(branch).into_iter().filter(|terminals| terminals.len() > 1);
        let progress = boxes.map(|terminals| {
            let left: Vec<_> = pairs(&terminals).filter(|&pair| !self.has_read(pair)).collect();
            let elsewhere = near.is_none_or(|near| near.device != terminals[0].device);
            let all = pairs(&terminals).count();
            ((left.len() == all, left.len(), elsewhere), (left, all))
        });
        progress.min_by_key(|(rank, _)| *rank).map(|(_, progress)| progress).unwrap_or_default()
    }
}
