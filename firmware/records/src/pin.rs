//! PINs: how they are hashed, and how long a guesser waits.

use std::fmt;
use std::str::FromStr;
use std::time::Duration;

use argon2::{Algorithm, Argon2, Params, Version};
use serde::{Deserialize, Serialize};
use uuid::Uuid;

use crate::{Refusal, Student, StudentId};

const MEMORY_KIB: u32 = 8 << 10;
const PASSES: u32 = 6;
/// A hash from another kiosk that asks for more work than this matches nothing.
const MAX_MEMORY_KIB: u32 = 64 << 10;
const MAX_PASSES: u32 = 16;

/// The wrong try that brings the first wait. Each one after it doubles the wait.
const FIRST_PENALIZED_TRY: u32 = 3;
const FIRST_WAIT: Duration = Duration::from_secs(5);
const LONGEST_WAIT: Duration = Duration::from_secs(15 * 60);

/// 4 to 12 digits.
#[derive(Clone, PartialEq, Eq)]
pub struct Pin(String);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum PinHolder {
    Instructor,
    Student(StudentId),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PinCheck {
    Right,
    /// There is no PIN: a student needs none, and the instructor's screens stay shut.
    NotSet,
    /// With the wait before the next try, which may be zero.
    Wrong {
        wait: Duration,
    },
    /// Too soon after a wrong try. The PIN was not looked at.
    Wait(Duration),
}

/// Argon2id, version 1.3, one lane. Stored, so frozen.
#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct PinHash {
    memory_kib: u32,
    passes: u32,
    pub salt: [u8; 16],
    hash: [u8; 32],
}

impl FromStr for Pin {
    type Err = Refusal;

    fn from_str(text: &str) -> Result<Self, Refusal> {
        let digits = text.trim();
        let valid = (4..=12).contains(&digits.len()) && digits.bytes().all(|it| it.is_ascii_digit());
        valid.then(|| Self(digits.to_owned())).ok_or(Refusal::BadPin)
    }
}

impl Pin {
    /// Six digits, for the instructor to hand to a student.
    pub fn random() -> Self {
        // The low 62 bits of a version 4 UUID come straight from the system's generator.
        let (_, random) = Uuid::new_v4().as_u64_pair();
        Self(format!("{:06}", random % 1_000_000))
    }

    pub fn digits(&self) -> &str {
        &self.0
    }
}

impl fmt::Debug for Pin {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str("Pin(hidden)")
    }
}

impl PinHolder {
    pub(crate) fn student(self) -> Option<Student> {
        match self {
            Self::Instructor => None,
            Self::Student(id) => Some(Student::Id(id)),
        }
    }
}

impl PinHash {
    pub fn new(pin: &Pin) -> Result<Self, Refusal> {
        let salt = Uuid::new_v4().into_bytes();
        let unfinished = Self { memory_kib: MEMORY_KIB, passes: PASSES, salt, hash: [0; 32] };
        Ok(Self { hash: unfinished.hash_of(&pin.0).ok_or(Refusal::BadPin)?, ..unfinished })
    }

    pub fn matches(&self, typed: &str) -> bool {
        let difference = |hash: [u8; 32]| hash.iter().zip(self.hash).fold(0, |sum, (a, b)| sum | (a ^ b));
        self.hash_of(typed.trim()).map(difference) == Some(0)
    }

    fn hash_of(&self, digits: &str) -> Option<[u8; 32]> {
        if self.memory_kib > MAX_MEMORY_KIB || self.passes > MAX_PASSES {
            return None;
        }
        let params = Params::new(self.memory_kib, self.passes, 1, None).ok()?;
        let mut hash = [0; 32];
        let argon2 = Argon2::new(Algorithm::Argon2id, Version::V0x13, params);
        argon2.hash_password_into(digits.as_bytes(), &self.salt, &mut hash).ok()?;
        Some(hash)
    }
}

/// The wait that follows this many wrong tries in a row.
pub(crate) fn wait_after(wrong_tries: u32) -> Duration {
    let doubled = |times: u32| FIRST_WAIT.saturating_mul(2_u32.saturating_pow(times)).min(LONGEST_WAIT);
    wrong_tries.checked_sub(FIRST_PENALIZED_TRY).map_or(Duration::ZERO, doubled)
}
