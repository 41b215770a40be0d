//! What is stored about students, terms and exams. Frozen: add variants only at the end.
//!
//! Each fact sets one thing, so that edits to different things on different kiosks all survive a
//! merge. Whose fact it is stands in the record's stamp.

use serde::{Deserialize, Serialize};
use uuid::Uuid;

use crate::course::{Arrangement, Assignment, AssignmentId, LatePolicy, Seat};
use crate::ids::Order;
use crate::pin::PinHash;
use crate::sandbox::SandboxFact;
use crate::{Exam, JobCode, KioskId, Marking, Preference, Timestamp};

/// Terms are counted, not dated, so kiosks that each end the same term agree when they merge.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Term(pub u32);

/// How long a student gets.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Timing {
    #[default]
    Standard,
    /// 50 is time and a half.
    ExtraPercent(u16),
    Untimed,
}

/// A fact that travels to other kiosks.
#[derive(Serialize, Deserialize)]
pub(crate) enum Fact {
    Person(Term, Person),
    Section {
        term: Term,
        section: String,
        member: bool,
    },
    Pin(Option<PinHash>),
    Timing(Timing),
    Unlock {
        level: String,
        unlocked: bool,
    },
    UnlockAll(bool),
    /// No longer written: it does not say which records the term ended with.
    TermEnded(Term, String),
    Exam {
        term: Term,
        section: String,
        exam: Option<Exam>,
    },
    /// No longer written: it does not say how many tries were allowed.
    ExamBegun(Term, Sitting),
    /// The PIN that the instructor gave to a student.
    IssuedPin(Option<PinHash>),
    /// With the highest sequence number that the kiosk had from each kiosk at that moment.
    TermClosed {
        term: Term,
        name: String,
        seen: Vec<(KioskId, u64)>,
    },
    TryBegun(Term, Try),
    TryVoided {
        sitting: Uuid,
        voided: bool,
    },
    /// These attempts were voided at the record store.
    AttemptsVoided(Vec<Uuid>),
    /// The stamp's kiosk found that records were gone from both copies of its journal.
    RecordsLost,
    /// The instructor has seen the notices that these records raise.
    Dismissed(Vec<Uuid>),
    /// These levels were open to the student, and stay so whatever an update puts before them.
    Reached(Term, Vec<String>),
    /// Set by hand. An empty one removes the badge.
    Badge(Term, String),
    /// `None` deletes it.
    Assignment(Term, AssignmentId, Option<Assignment>),
    LatePolicy(Term, LatePolicy),
    Arranged(Term, AssignmentId, Arrangement),
    SeatTaken(Term, Seat),
    Withdrawn(Term, bool),
    /// Milliseconds in Practice Mode, which saves no attempt.
    Practiced(Term, u32),
    /// The stamp's kiosk is there, and has this name.
    CheckedIn(String),
    /// This kiosk is no longer listed, until a record of its with a higher sequence number comes.
    KioskRetired(KioskId, u64),
    Prefers(Preference),
    Sandbox(SandboxFact),
}

/// A fact about this kiosk alone.
#[derive(Serialize, Deserialize)]
pub(crate) enum LocalFact {
    InstructorPin(Option<PinHash>),
    WrongPins(WrongPins),
    /// A digest of the fingerprint of the machine that the stamp's kiosk id belongs to.
    Hardware(Uuid),
    BackupMade(Timestamp),
    Acknowledged(Remote, Vec<Uuid>),
    /// This kiosk was restored from that one, or from one that was.
    Knows(KioskId),
    /// The lab's bundles in a record store hold these records, and have been read up to this time of the store's.
    Shared(Remote, Vec<Uuid>, Option<u64>),
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Person {
    pub given: String,
    pub family: String,
    pub school_id: String,
    pub badge: String,
    pub columns: Vec<(String, String)>,
}

/// One try at one job of a quick test.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Sitting {
    pub id: Uuid,
    pub section: String,
    pub job: JobCode,
}

/// A sitting, with what decides whether it is marked.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Try {
    pub sitting: Sitting,
    /// When it began, but never before a try that its kiosk already knew of.
    pub begun_ms: u64,
    /// The exam's limit at that moment. `None` in a record from before limits were stored.
    pub allowed: Option<u8>,
}

/// What version 2 of an attempt has before its body.
#[derive(Deserialize)]
pub(crate) struct ContextV2 {
    pub term: Term,
    pub exam: Option<Sitting>,
}

/// What version 3 of an attempt has before its body.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Context {
    /// The term that its kiosk was in.
    pub term: Term,
    pub exam: Option<Try>,
    pub marking: Option<Box<Marking>>,
    pub seat: Option<Box<Seat>>,
}

/// Wrong tries in a row at the PIN that has this salt. A new PIN therefore starts from none.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub(crate) struct WrongPins {
    pub salt: [u8; 16],
    pub count: u32,
}

/// A record store, known by the checksum of its name.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(crate) struct Remote(u32);

/// The value of whichever record comes last, in whatever order they arrive.
#[derive(Clone)]
pub(crate) struct Latest<T>(Option<(Order, T)>);

impl Try {
    /// From a record that has only the sitting.
    pub fn of_old(sitting: Sitting, time: Timestamp) -> Self {
        Self { sitting, begun_ms: time.unix_ms, allowed: None }
    }
}

impl Term {
    pub const FIRST: Self = Self(1);
}

impl Default for Term {
    fn default() -> Self {
        Self::FIRST
    }
}

impl Remote {
    pub fn named(name: &str) -> Self {
        Self(crc32fast::hash(name.as_bytes()))
    }
}

impl<T> Default for Latest<T> {
    fn default() -> Self {
        Self(None)
    }
}

impl<T> Latest<T> {
    pub fn order(&self) -> Option<Order> {
        self.0.as_ref().map(|(order, _)| *order)
    }

    pub fn offer(&mut self, order: Order, value: T) {
        if self.0.as_ref().is_none_or(|(latest, _)| order >= *latest) {
            self.0 = Some((order, value));
        }
    }

    pub fn get_mut(&mut self) -> Option<&mut T> {
        self.0.as_mut().map(|(_, value)| value)
    }

    pub fn get(&self) -> Option<&T> {
        self.0.as_ref().map(|(_, value)| value)
    }
}

impl<T: Clone> Latest<T> {
    pub fn take_in(&mut self, other: &Self) {
        if let Some((order, value)) = &other.0 {
            self.offer(*order, value.clone());
        }
    }
}

impl Latest<bool> {
    pub fn is_on(&self) -> bool {
        self.get() == Some(&true)
    }
}
