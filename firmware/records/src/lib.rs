//! Who did what: the journal of students, attempts and settings, and all that is derived from it.
//!
//! The kiosk uses [`Saves`], which answers from memory and writes on a worker. Commands that may
//! block use the [`Store`] beneath it. Both are read through a [`Roll`].
//! `docs/stored-formats.md` describes the files and the guarantees.

mod attempt;
mod backup;
mod clock;
pub mod course;
mod edit;
mod enroll;
mod envelope;
mod exam;
pub mod export;
mod fact;
mod ids;
mod journal;
mod ledger;
mod lock;
mod marking;
mod notice;
mod pin;
mod preferences;
mod progress;
mod record;
mod roll;
pub mod roster;
mod sandbox;
mod saves;
mod settings;
pub mod shelf;
mod state;
mod store;
mod student;
pub mod xapi;

pub use attempt::{
    Attempt, AttemptBody, AttemptSummary, Grade, MeterReading, Mistake, PhaseResult, Standing, Wire,
    WireCondition,
};
pub use backup::{
    Backup, BackupError, BackupFile, MAX_BACKUP_BYTES, Passphrase, is_sealed, looks_like_backup,
};
pub use clock::{ClockReading, Evidence, Timestamp};
pub use edit::Edit;
pub use enroll::{Clash, Enrollment, Missing, RosterRow};
pub use envelope::MAX_RECORD_BYTES;
pub use exam::{Exam, ExamJob, ExamStanding, ExamTry, JobCode, TryOnRecord};
pub use fact::{Term, Timing};
pub use ids::{KioskId, Student, StudentId};
pub use journal::MAX_JOURNAL_BYTES;
pub use marking::{Cap, Ending, Finding, JobKind, Marking, Marks};
pub use notice::{Notice, Refusal, SaveError};
pub use pin::{Pin, PinCheck, PinHolder};
pub use preferences::{Aid, Preference, Preferences};
pub use progress::{LevelProgress, Progress};
pub use record::{Change, Draft, Walkthrough};
pub use roll::{Alert, GridCell, GridRow, Heard, LevelInfo, MistakeCount, Roll, SkillMastery};
pub use sandbox::{CircuitId, MAX_CIRCUITS, MAX_MADE_JOBS, MadeJob, Owner, SavedCircuit};
pub use saves::{Pending, SaveStatus, Saves, SavesHandle, Ticket};
pub use settings::{Setting, Settings};
pub use store::{Absorbed, Accept, Changes, Detail, SetUp, Store, TermEnd};
pub use student::{MAX_NAME_CHARS, Profile, StudentSettings};
