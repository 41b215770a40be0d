//! Job codes, and the dice that a code stands for.

use std::fmt;
use std::str::FromStr;

use circuit::CircuitError;
use content::{LevelId, Tier};

const PREFIX: &str = "field-";
const PER_TIER: u32 = 10_000;

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum JobError {
    #[error("`{0}` is not a job code; write five digits, of which the first is the tier, 1 to 4")]
    NotACode(String),
    /// A fault in the program, which no content can cause.
    #[error("the program's own list of Field Call circuits is faulty: {0}")]
    BadStock(String),
    #[error("the job's circuit cannot be solved: {0}")]
    Unsolved(#[from] CircuitError),
}

/// One way to turn codes into jobs: a stock of circuits, the faults that they can have, and the
/// order in which the dice choose among them. A released generator never changes. New circuits or
/// kinds of fault take a new one, with codes that no other has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Generator {
    /// Codes 10000 to 49999.
    First,
}

/// Five digits, the first of which is the tier.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Code(u32);

impl Code {
    /// `serial` wraps at 10,000.
    pub fn new(tier: Tier, serial: u32) -> Self {
        Self((tier as u32 + 1) * PER_TIER + serial % PER_TIER)
    }

    /// None if the id is not a Field Call's at all.
    pub fn of_level(id: &LevelId) -> Option<Result<Self, JobError>> {
        id.as_str().strip_prefix(PREFIX).map(str::parse)
    }

    pub fn tier(self) -> Tier {
        Tier::ALL[(self.0 / PER_TIER - 1) as usize]
    }

    pub(super) fn generator(self) -> Generator {
        Generator::First
    }

    pub fn number(self) -> u32 {
        self.0
    }

    pub fn level_id(self) -> LevelId {
        format!("{PREFIX}{self}").into()
    }
}

impl FromStr for Code {
    type Err = JobError;

    fn from_str(text: &str) -> Result<Self, JobError> {
        match text.trim().parse() {
            Ok(number) if text.trim().len() == 5 && (PER_TIER..5 * PER_TIER).contains(&number) => {
                Ok(Self(number))
            }
            Ok(_) | Err(_) => Err(JobError::NotACode(text.chars().take(20).collect())),
        }
    }
}

impl fmt::Display for Code {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(out)
    }
}

/// SplitMix64, written out so that no library's upgrade can change what a code means.
pub(super) struct Dice(pub u64);

impl Dice {
    pub fn below(&mut self, count: usize) -> usize {
        self.0 = self.0.wrapping_add(0x9E37_79B9_7F4A_7C15);
        let mixed = (self.0 ^ self.0 >> 30).wrapping_mul(0xBF58_476D_1CE4_E5B9);
        let mixed = (mixed ^ mixed >> 27).wrapping_mul(0x94D0_49BB_1331_11EB);
        ((mixed ^ mixed >> 31) % count.max(1) as u64) as usize
    }

    pub fn pick<T: Copy>(&mut self, items: &[T]) -> Option<T> {
        items.get(self.below(items.len())).copied()
    }
}
