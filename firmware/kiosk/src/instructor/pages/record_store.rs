//! How the exchange with the school's record store is going, and what to do when it fails.

use records::xapi::{CertificateFault, Progress, Status, SyncError};

use crate::screens::Context;
use crate::words::{capitalized, counted};

/// One short line, for the instructor's header.
pub fn sync_summary(context: &Context<'_>) -> String {
    match context.sync {
        Some(sync) => summary(&sync.status()),
        None => context.edition.kiosk.clone(),
    }
}

/// Whole sentences. There are none without a record store.
pub fn sync_details(context: &Context<'_>) -> Vec<String> {
    let Some(sync) = context.sync else { return Vec::new() };
    details(&sync.status(), &context.installation.now().strftime("%b %-d, %Y").to_string())
}

fn summary(status: &Status) -> String {
    if let Some(Progress { student, students, .. }) = status.progress {
        format!("Syncing student {student} of {students}")
    } else if let Some(error) = &status.error {
        format!("Record store: {}", trouble(error).0)
    } else if status.refused > 0 {
        format!("Record store refused {}", counted(status.refused, "attempt"))
    } else if status.waiting > 0 {
        format!("Record store: {} to send", counted(status.waiting, "attempt"))
    } else {
        "Record store up to date".into()
    }
}

fn details(status: &Status, today: &str) -> Vec<String> {
    let mut sentences = Vec::new();
    if let Some(progress) = status.progress {
        sentences.push(format!("{progress}."));
    }
    if let Some(error) = &status.error {
        sentences.push(cause(error, today));
        sentences.push(trouble(error).1.into());
    }
    if status.waiting > 0 {
        sentences
            .push(format!("This kiosk has {} saved and still to send.", counted(status.waiting, "attempt")));
    }
    if status.refused > 0 {
        let refused = counted(status.refused, "attempt");
        sentences.push(format!(
            "The record store refused {refused}, which this kiosk keeps. Tell its administrator."
        ));
    }
    if sentences.is_empty() {
        sentences.push("The record store is up to date.".into());
        if !status.has_lab {
            sentences.push("Only attempts go there. For rosters and assignments too, give every kiosk the same passphrase, under Backups.".into());
        }
    }
    sentences
}

/// The error's own words, unless they are for someone at a command line.
fn cause(error: &SyncError, today: &str) -> String {
    match error {
        SyncError::Certificate(CertificateFault::NotYetValid | CertificateFault::Expired) => {
            format!("{}: it says that today is {today}.", capitalized(error))
        }
        SyncError::Certificate(CertificateFault::Untrusted) => {
            "This kiosk does not trust the record store's certificate.".into()
        }
        _ => format!("{}.", capitalized(error)),
    }
}

/// A few words for the header, and what the instructor can do about it.
fn trouble(error: &SyncError) -> (&'static str, &'static str) {
    const RECONNECT: &str = "Ask the technician to connect this kiosk to the record store again.";
    const WAIT: &str = "The kiosk will try again by itself.";
    match error {
        SyncError::Unreachable(_) => {
            ("no connection", "Check this kiosk's network cable or Wi-Fi. It will try again by itself.")
        }
        SyncError::Certificate(CertificateFault::NotYetValid) => {
            ("check this kiosk's clock", "If that date is wrong, ask the technician to set the clock.")
        }
        SyncError::Certificate(CertificateFault::Expired) => (
            "certificate expired, or wrong clock",
            "If that date is wrong, have the clock set. If it is right, have the certificate renewed.",
        ),
        SyncError::Certificate(CertificateFault::Untrusted) => ("certificate not trusted", RECONNECT),
        SyncError::Certificate(CertificateFault::WrongName) => ("wrong certificate", RECONNECT),
        SyncError::Insecure(_) => ("no secure connection", RECONNECT),
        SyncError::Unauthorized => ("wrong key or secret", RECONNECT),
        SyncError::MayNotRead | SyncError::MayNotWrite => (
            "the key lacks permission",
            "Ask the store's administrator to let the key read and write statements.",
        ),
        SyncError::Busy(_) | SyncError::Status(429 | 503) => ("busy, will try again", WAIT),
        SyncError::NotShown => {
            ("attempts not yet confirmed", "If this lasts, tell the store's administrator.")
        }
        SyncError::Redirected(_) | SyncError::NotFound | SyncError::NotXapi => ("wrong address", RECONNECT),
        SyncError::Status(_)
        | SyncError::BundleRefused
        | SyncError::AnswerTooLarge
        | SyncError::ForeignLink
        | SyncError::EndlessPages => {
            ("it has a fault", "The kiosk will try again. If this lasts, tell the store's administrator.")
        }
        SyncError::Save(_) => ("this kiosk cannot save", "Make a backup, and tell the technician."),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_certificate_that_is_not_valid_yet_shows_the_kiosks_date() {
        let error = Some(SyncError::Certificate(CertificateFault::NotYetValid));
        let status = Status { error, waiting: 2, ..Status::default() };
        let expected = [
            "The record store's certificate is not valid yet, so this kiosk's clock is probably behind: \
             it says that today is Jan 1, 1970.",
            "If that date is wrong, ask the technician to set the clock.",
            "This kiosk has 2 attempts saved and still to send.",
        ];
        assert_eq!(details(&status, "Jan 1, 1970"), expected);
    }

    #[test]
    fn a_sync_that_is_running_shows_how_far_it_has_come() {
        let progress = Some(Progress { student: 3, students: 24, offered: 50, ..Progress::default() });
        let status = Status { progress, ..Status::default() };
        assert_eq!(summary(&status), "Syncing student 3 of 24");
        assert_eq!(details(&status, ""), ["Syncing student 3 of 24: 50 sent, 0 fetched."]);
    }
}
