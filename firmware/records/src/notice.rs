//! What can go wrong with the saves, in words fit for the screen.

use board::flash::FlashError;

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
}
