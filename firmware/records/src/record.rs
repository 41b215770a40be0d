//! The kinds of record, and their bytes. The stored types here are frozen.
//!
//! Every kind and version, present or future, opens with a [`Stamp`]. That lets a kiosk merge and
//! erase records that it cannot otherwise read.

use serde::{Deserialize, Serialize};
use uuid::Uuid;

use crate::attempt::Outline;
use crate::envelope::{self, Envelope};
use crate::fact::{Context, ContextV2, Fact, LocalFact, Try};
use crate::ids::{KioskId, Order, Student, StudentId};
use crate::{AttemptBody, ClockReading, MAX_RECORD_BYTES, SaveError, Setting, Term, Timestamp};

/// Kind 0 is the journal's own label, and has no stamp.
pub(crate) const LABEL: u16 = 0;
pub(crate) const ATTEMPT: u16 = 1;
const SEEN: u16 = 2;
const SETTING: u16 = 3;
pub(crate) const ERASURE: u16 = 4;
const FACT: u16 = 5;
const LOCAL_FACT: u16 = 6;
const VERSION: u16 = 1;
/// An attempt that says which term and exam it belongs to.
const WITH_CONTEXT: u16 = 2;
/// An attempt that also says what it was worth.
const WITH_MARKING: u16 = 3;
/// A fact with its rank.
const RANKED: u16 = 2;

/// More than the largest stamp and rank, which are added to a body only when it is written.
const STAMP_ALLOWANCE: usize = 128;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Walkthrough {
    Build,
    Diagnose,
    MatchFix,
}

/// Something to put on record.
#[derive(Clone, Debug, PartialEq)]
pub enum Change {
    Attempt(Student, AttemptBody),
    Seen(Student, Walkthrough),
    Setting(Setting),
    /// Removes the student's records, and any that turn up later.
    Erase(StudentId),
}

/// A change waiting to be written. Writing it again is harmless, since its UUID stays the same.
#[derive(Clone, Debug, PartialEq)]
pub struct Draft {
    pub uuid: Uuid,
    pub clock: ClockReading,
    pub change: Change,
}

/// A record but for its stamp.
#[derive(Clone)]
pub(crate) struct Body {
    kind: u16,
    version: u16,
    pub owner: Option<Student>,
    bytes: Vec<u8>,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct Stamp {
    pub uuid: Uuid,
    pub kiosk: KioskId,
    pub sequence: u64,
    pub time: Timestamp,
    /// Whose record this is; `None` for the kiosk's own.
    pub student: Option<Student>,
}

pub(crate) struct Record<'a> {
    pub stamp: Stamp,
    rank: u64,
    pub content: Content<'a>,
}

pub(crate) enum Content<'a> {
    /// With the encoded [`AttemptBody`], which is decoded only when someone asks for it.
    Attempt(Context, Outline<'a>, &'a [u8]),
    Seen(Walkthrough),
    Setting(Setting),
    Erasure(StudentId),
    Fact(Fact),
    Local(LocalFact),
    /// From a later version, or spoiled: kept, and the instructor is told.
    Unknown,
}

impl Draft {
    pub fn new(change: Change, clock: ClockReading) -> Self {
        Self { uuid: Uuid::new_v4(), clock, change }
    }
}

impl Change {
    pub(crate) fn body(&self, term: Term) -> Result<Body, SaveError> {
        match self {
            Self::Attempt(student, body) => {
                Body::attempt(*student, Context { term, ..Context::default() }, body)
            }
            Self::Seen(student, walkthrough) => Body::new(SEEN, VERSION, Some(*student), walkthrough),
            Self::Setting(setting) => Body::new(SETTING, VERSION, None, setting),
            // A marker belongs to nobody, or it would erase itself.
            Self::Erase(student) => Body::new(ERASURE, VERSION, None, student),
        }
    }
}

impl Body {
    /// A record that can never be written is refused here, before it can hold up a queue.
    fn new(
        kind: u16,
        version: u16,
        owner: Option<Student>,
        body: &impl Serialize,
    ) -> Result<Self, SaveError> {
        let bytes = postcard::to_stdvec(body).ok();
        let bytes = bytes.filter(|bytes| bytes.len() + STAMP_ALLOWANCE <= MAX_RECORD_BYTES);
        Ok(Self { kind, version, owner, bytes: bytes.ok_or(SaveError::RecordTooLarge)? })
    }

    pub fn attempt(student: Student, context: Context, body: &AttemptBody) -> Result<Self, SaveError> {
        let context = Context { marking: body.marking.clone(), ..context };
        Self::new(ATTEMPT, WITH_MARKING, Some(student), &(context, body))
    }

    pub fn fact(owner: Option<Student>, fact: &Fact) -> Result<Self, SaveError> {
        Self::new(FACT, RANKED, owner, fact)
    }

    pub fn local(owner: Option<Student>, fact: &LocalFact) -> Result<Self, SaveError> {
        Self::new(LOCAL_FACT, VERSION, owner, fact)
    }

    pub fn is_setting(&self) -> bool {
        self.kind == SETTING
    }

    /// Whether both set the same one of the kiosk's settings, whose variant is the first byte.
    pub fn supersedes(&self, old: &Self) -> bool {
        self.is_setting() && old.is_setting() && self.bytes.first() == old.bytes.first()
    }

    /// Only a fact keeps its `rank`.
    pub fn envelope(&self, stamp: &Stamp, rank: u64) -> Result<Vec<u8>, SaveError> {
        let head =
            if self.kind == FACT { postcard::to_stdvec(&(stamp, rank)) } else { postcard::to_stdvec(stamp) };
        let mut payload = head.or(Err(SaveError::RecordTooLarge))?;
        payload.extend_from_slice(&self.bytes);
        envelope::encode(self.kind, self.version, &payload)
    }
}

impl Stamp {
    /// An envelope's stamp and the bytes after it, if it has one.
    pub fn split(envelope: Envelope<'_>) -> Option<(Self, &[u8])> {
        if envelope.kind == LABEL { None } else { postcard::take_from_bytes(envelope.payload).ok() }
    }

    pub fn of(envelope: Envelope<'_>) -> Option<Self> {
        Self::split(envelope).map(|(stamp, _)| stamp)
    }
}

impl<'a> Record<'a> {
    /// `None` for an envelope with no stamp.
    pub fn decode(envelope: Envelope<'a>) -> Option<Self> {
        let (stamp, body) = Stamp::split(envelope)?;
        let attempt =
            |(context, body)| postcard::from_bytes(body).map(|it| Content::Attempt(context, it, body));
        let mut rank = 0;
        let content = match (envelope.kind, envelope.version) {
            (ATTEMPT, VERSION) => attempt((Context::default(), body)),
            (ATTEMPT, WITH_CONTEXT) => postcard::take_from_bytes(body).and_then(|(old, body)| {
                let ContextV2 { term, exam } = old;
                let exam = exam.map(|sitting| Try::of_old(sitting, stamp.time));
                attempt((Context { term, exam, ..Context::default() }, body))
            }),
            (ATTEMPT, WITH_MARKING) => postcard::take_from_bytes(body).and_then(attempt),
            (SEEN, VERSION) => postcard::from_bytes(body).map(Content::Seen),
            (SETTING, VERSION) => postcard::from_bytes(body).map(Content::Setting),
            (ERASURE, VERSION) => postcard::from_bytes(body).map(Content::Erasure),
            (FACT, VERSION) => postcard::from_bytes(body).map(Content::Fact),
            (FACT, RANKED) => postcard::from_bytes(body).map(|(stored_rank, fact)| {
                rank = stored_rank;
                Content::Fact(fact)
            }),
            (LOCAL_FACT, VERSION) => postcard::from_bytes(body).map(Content::Local),
            _ => Ok(Content::Unknown),
        };
        Some(Self { stamp, rank, content: content.unwrap_or(Content::Unknown) })
    }

    pub fn order(&self) -> Order {
        Order { rank: self.rank, sequence: self.stamp.sequence, uuid: self.stamp.uuid }
    }
}

impl Content<'_> {
    /// The term that its kiosk was in, or that it ends.
    pub fn term(&self) -> Option<Term> {
        match self {
            Self::Attempt(context, ..) => Some(context.term),
            Self::Fact(
                Fact::Person(term, _)
                | Fact::Section { term, .. }
                | Fact::Exam { term, .. }
                | Fact::ExamBegun(term, _)
                | Fact::TryBegun(term, _)
                | Fact::Reached(term, _)
                | Fact::Badge(term, _)
                | Fact::Assignment(term, ..)
                | Fact::LatePolicy(term, _)
                | Fact::Arranged(term, ..)
                | Fact::SeatTaken(term, _)
                | Fact::Withdrawn(term, _)
                | Fact::Practiced(term, _)
                | Fact::TermEnded(term, _)
                | Fact::TermClosed { term, .. },
            ) => Some(*term),
            _ => None,
        }
    }

    /// The term that it ends, and the name that it gives it.
    pub fn term_end(&self) -> Option<(Term, &str)> {
        match self {
            Self::Fact(Fact::TermEnded(term, name) | Fact::TermClosed { term, name, .. }) => {
                Some((*term, name))
            }
            _ => None,
        }
    }
}

pub(crate) fn records(sound_envelopes: &[u8]) -> impl Iterator<Item = Record<'_>> {
    envelope::walk(sound_envelopes).filter_map(Record::decode)
}

/// Whether a merge brings this envelope along. A kiosk's label, settings and local facts are its own.
pub(crate) fn travels(envelope: Envelope<'_>) -> bool {
    !matches!(envelope.kind, LABEL | SETTING | LOCAL_FACT)
}
