//! What names a kiosk, a student and a record, and where a record is. The stored types here are frozen.

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use uuid::Uuid;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct KioskId(pub Uuid);

/// Holds no name, so that it can outlive the student's erasure.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct StudentId(pub Uuid);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Student {
    Guest,
    Id(StudentId),
}

/// Where a record comes among all others, the same on every kiosk that holds it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Order {
    /// A fact's time in milliseconds, raised if need be above the rank of every fact that its kiosk
    /// held about the same student. So the later edit wins, and so does a correction from a slow
    /// clock. Other records have 0.
    pub rank: u64,
    pub sequence: u64,
    pub uuid: Uuid,
}

/// Where a record's envelope is.
#[derive(Clone, Debug)]
pub enum Place {
    Journal {
        offset: u32,
        len: u32,
    },
    /// Not written yet.
    Waiting(Arc<[u8]>),
}
