//! Shares attempts between kiosks through the school's xAPI 1.0.3 record store.
//!
//! Nothing here runs without a [`Config`]. The journal is the queue: an attempt is sent, under its
//! own UUID, until the store has shown the same record back. No status code is taken for proof.
//! With the lab's passphrase, its rosters and its course go the same way, sealed.
//! [`Sync`] does this beside the kiosk, and [`sync_once`] for a command or an export.

mod answer;
mod client;
mod config;
mod endpoint;
mod error;
mod exchange;
mod hold;
mod lab;
mod once;
mod report;
mod statement;
mod tls;
mod trust;
mod worker;

pub use answer::Answer;
pub use config::{CONFIG_FILE, Config, ConfigError, Lab, Setup};
pub use error::{CertificateFault, SyncError};
pub use once::{prove, sync_all_terms, sync_once};
pub use report::{LabReport, Progress, Report};
pub use worker::{Status, Sync};
