//! Shares attempts between kiosks through the school's xAPI 1.0.3 record store.
//!
//! Nothing here runs without a [`Config`]. The journal is the queue: an attempt is sent until the
//! store has acknowledged it, under its own UUID, so sending it again is harmless. [`Sync`] does
//! this beside the kiosk, and [`sync_once`] for a command.

mod client;
mod config;
mod endpoint;
mod exchange;
mod report;
mod statement;
mod worker;

pub use config::{CONFIG_FILE, Config, ConfigError, Setup};
pub use exchange::sync_once;
pub use report::{Progress, Report};
pub use worker::{Status, Sync};

use crate::SaveError;

/// Fit for the screen. None quotes the store's answer, which might repeat the credentials.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum SyncError {
    #[error("the record store cannot be reached: {0}")]
    Unreachable(String),
    #[error("no secure connection to the record store: {0}; check the CA file and the kiosk's date")]
    Insecure(String),
    #[error("the record store refuses the key and secret (HTTP {0})")]
    Unauthorized(u16),
    #[error("the record store answers with a redirect (HTTP {0}); set the endpoint to where it leads")]
    Redirected(u16),
    #[error("the record store answers HTTP {0}")]
    Status(u16),
    #[error("the answer is not a record store's; check the endpoint")]
    NotXapi,
    #[error("an answer of the record store is larger than {} MiB", client::MAX_ANSWER_BYTES >> 20)]
    AnswerTooLarge,
    #[error("the record store's link to more results leads to another server")]
    ForeignLink,
    #[error("the record store's pages of results do not end")]
    EndlessPages,
    #[error(transparent)]
    Save(#[from] SaveError),
}
