//! What can go wrong with the saves, in words fit for the screen.

use board::flash::FlashError;

use crate::course::{MAX_ASSIGNMENTS, MAX_JOBS, MAX_TITLE_CHARS};
use crate::shelf::ShelfError;
use crate::{BackupError, Clash, MAX_NAME_CHARS};

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum SaveError {
    #[error(transparent)]
    Flash(#[from] FlashError),
    #[error("{file} was written by a newer Tradebench (save format {format}), so it is left alone")]
    NewerFormat { file: String, format: u16 },
    #[error("{file} has reached its size limit")]
    JournalFull { file: String },
    #[error("the record is too large to save")]
    RecordTooLarge,
    #[error("the file is not a Tradebench journal")]
    NotAJournal,
    #[error(transparent)]
    Refused(#[from] Refusal),
    #[error(transparent)]
    Backup(#[from] BackupError),
    #[error(transparent)]
    Shelf(Box<ShelfError>),
    #[error("the saves have been closed")]
    Closed,
}

/// Why a change makes no sense. Nothing is written.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    #[error("a PIN is 4 to 12 digits")]
    BadPin,
    #[error("a job code is five digits, and starts with 1, 2, 3 or 4")]
    BadJobCode,
    #[error("a name is needed")]
    NoName,
    #[error("a name, id or badge may have at most {MAX_NAME_CHARS} characters")]
    TooLong,
    #[error(transparent)]
    Clash(#[from] Clash),
    #[error("that badge belongs to {0}")]
    BadgeTaken(String),
    #[error("that student is not on this term's roster")]
    NotEnrolled,
    #[error("that student has been erased")]
    Erased,
    #[error("an exam needs at least one job and one try")]
    EmptyExam,
    #[error("that job is not in this student's exam")]
    NotInExam,
    #[error("no tries are left for that job")]
    NoTriesLeft,
    #[error("this term has no students or attempts yet")]
    EmptyTerm,
    #[error("the drawer is full, at {} circuits; delete one first", crate::MAX_CIRCUITS)]
    TooManyCircuits,
    #[error("there are already {} made jobs; retire one first", crate::MAX_MADE_JOBS)]
    TooManyMadeJobs,
    #[error("that try is not on record")]
    NoSuchTry,
    #[error("this PIN was issued by the instructor, so only they can change it")]
    PinIsIssued,
    #[error("{0} is already on this term's roster, or withdrawn from it")]
    AlreadyEnrolled(String),
    #[error("an assignment's name may have at most {MAX_TITLE_CHARS} characters")]
    LongTitle,
    #[error("those students already have an assignment called \"{0}\"")]
    NameTaken(String),
    #[error("an assignment has 1 to {MAX_JOBS} jobs")]
    JobCount,
    #[error("a term has at most {MAX_ASSIGNMENTS} assignments")]
    TooManyAssignments,
    #[error("an assignment cannot open after it is due")]
    OpensAfterDue,
    #[error("that assignment is no longer there")]
    NoSuchAssignment,
    #[error("\"{0}\" has been sat, so it must stay, with the jobs that it has")]
    ExamHasBeenSat(String),
    #[error("the exam is not open")]
    ExamNotOpen,
    #[error("an extension cannot end before the due date")]
    EarlyExtension,
    #[error("a mark is 0 to 100")]
    BadMark,
    #[error("a mark that is set by hand needs a note")]
    NoNote,
}

/// Something found in the data folder that a technician should hear about. None stops the kiosk.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Notice {
    #[error("Saved progress could not be read: {0}")]
    CannotRead(SaveError),
    #[error("Progress cannot be saved: {0}")]
    CannotWrite(SaveError),
    #[error("{file} was damaged and has been rebuilt; the damaged part is kept in {kept_in}")]
    Repaired { file: String, kept_in: String },
    #[error("{file} was damaged, and records are lost; the damaged part is kept in {kept_in}")]
    Damaged { file: String, kept_in: String },
}
