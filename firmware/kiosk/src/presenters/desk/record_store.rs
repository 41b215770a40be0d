//! How the exchange with the school's record store is going.

use records::xapi::SyncError;

use crate::presenters::Context;
use crate::words::counted;

pub fn sync_summary(context: &Context<'_>) -> String {
    let Some(status) = context.sync.map(|sync| sync.status()) else { return context.edition.kiosk.clone() };
    let trouble = match status.error {
        Some(SyncError::Unreachable(_)) => " unreachable",
        Some(SyncError::Unauthorized(_)) => " refuses the key",
        Some(_) => " is failing",
        None if status.refused > 0 => {
            return format!("Record store refused {}", counted(status.refused, "attempt"));
        }
        None if status.waiting == 0 => return "Record store up to date".into(),
        None => "",
    };
    format!("Record store{trouble}: {} to send", counted(status.waiting, "attempt"))
}
