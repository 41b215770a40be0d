//! The kinds of record, and their bytes. The stored types here are frozen.
//!
//! Every kind and version, present or future, opens with a [`Stamp`]. That lets a kiosk merge and
//! erase records that it cannot otherwise read.

use serde::{Deserialize, Serialize};
use uuid::Uuid;

use crate::attempt::Summary;
use crate::frame::{self, Frame};
use crate::{AttemptBody, SaveError, Setting, Timestamp};

/// Kind 0 is the journal's own label, and has no stamp.
pub(crate) const LABEL: u16 = 0;
const ATTEMPT: u16 = 1;
const SEEN: u16 = 2;
const SETTING: u16 = 3;
const ERASURE: u16 = 4;
const VERSION: u16 = 1;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct KioskId(pub Uuid);

/// Says nothing about the person, so that it can outlive their erasure.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct StudentId(pub Uuid);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Student {
    Guest,
    Id(StudentId),
}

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

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct Stamp {
    pub uuid: Uuid,
    pub kiosk: KioskId,
    pub sequence: u64,
    pub time: Timestamp,
    /// Whose record this is; `None` for the kiosk's own.
    pub student: Option<Student>,
}

/// Where a record comes among all others, the same on every kiosk that holds it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Order(u64, Uuid);

pub(crate) struct Record<'a> {
    pub stamp: Stamp,
    pub content: Content<'a>,
}

pub(crate) enum Content<'a> {
    /// With the encoded [`AttemptBody`], which is decoded only when someone asks for it.
    Attempt(Summary<'a>, &'a [u8]),
    Seen(Walkthrough),
    Setting(Setting),
    Erasure(StudentId),
    /// From a later version: kept, and otherwise ignored.
    Unknown,
}

impl Stamp {
    pub fn order(&self) -> Order {
        Order(self.sequence, self.uuid)
    }
}

impl Change {
    /// An erasure marker belongs to nobody, or it would erase itself.
    pub(crate) fn owner(&self) -> Option<Student> {
        match self {
            Self::Attempt(student, _) | Self::Seen(student, _) => Some(*student),
            Self::Setting(_) | Self::Erase(_) => None,
        }
    }

    pub(crate) fn encode(&self, stamp: &Stamp) -> Result<Vec<u8>, SaveError> {
        let (kind, payload) = match self {
            Self::Attempt(_, body) => (ATTEMPT, postcard::to_stdvec(&(stamp, body))),
            Self::Seen(_, walkthrough) => (SEEN, postcard::to_stdvec(&(stamp, walkthrough))),
            Self::Setting(setting) => (SETTING, postcard::to_stdvec(&(stamp, setting))),
            Self::Erase(student) => (ERASURE, postcard::to_stdvec(&(stamp, student))),
        };
        frame::encode(kind, VERSION, &payload.or(Err(SaveError::RecordTooLarge))?)
    }
}

impl<'a> Record<'a> {
    /// `None` for a frame with no stamp.
    pub fn decode(frame: Frame<'a>) -> Option<Self> {
        if frame.kind == LABEL {
            return None;
        }
        let (stamp, body) = postcard::take_from_bytes(frame.payload).ok()?;
        let content = match (frame.kind, frame.version) {
            (ATTEMPT, VERSION) => postcard::from_bytes(body).map(|it| Content::Attempt(it, body)),
            (SEEN, VERSION) => postcard::from_bytes(body).map(Content::Seen),
            (SETTING, VERSION) => postcard::from_bytes(body).map(Content::Setting),
            (ERASURE, VERSION) => postcard::from_bytes(body).map(Content::Erasure),
            _ => Ok(Content::Unknown),
        };
        Some(Self { stamp, content: content.unwrap_or(Content::Unknown) })
    }
}

/// Whether a merge brings this frame along. A kiosk's label and settings are its own.
pub(crate) fn travels(frame: Frame<'_>) -> bool {
    !matches!(frame.kind, LABEL | SETTING)
}
