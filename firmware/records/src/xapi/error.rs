//! Why an exchange with the record store fails.

use std::time::Duration;

use rustls::CertificateError;

use super::client::MAX_ANSWER_BYTES;
use crate::SaveError;

/// Fit for the screen. None quotes the store's answer, which might repeat the credentials.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum SyncError {
    #[error("the record store cannot be reached: {0}")]
    Unreachable(String),
    #[error(transparent)]
    Certificate(CertificateFault),
    #[error("no secure connection to the record store: {0}")]
    Insecure(String),
    #[error("the record store refuses the key and secret (HTTP 401)")]
    Unauthorized,
    #[error("the record store does not let this key read statements (HTTP 403)")]
    MayNotRead,
    #[error("the record store does not let this key write statements")]
    MayNotWrite,
    #[error("the record store is busy, and asks to be left alone for {} s", .0.as_secs())]
    Busy(Duration),
    #[error("the record store answers with a redirect (HTTP {0}); set the endpoint to where it leads")]
    Redirected(u16),
    #[error("the record store has no statements at this address (HTTP 404); check the endpoint")]
    NotFound,
    #[error("the record store answers HTTP {0}")]
    Status(u16),
    #[error("the answer is not a record store's; check the endpoint")]
    NotXapi,
    #[error("the record store took an attempt but does not show it yet; the next sync will check again")]
    NotShown,
    #[error("the record store refuses the lab's rosters and assignments")]
    BundleRefused,
    #[error("an answer of the record store is larger than {} MiB", MAX_ANSWER_BYTES >> 20)]
    AnswerTooLarge,
    #[error("the record store's link to more results leads to another server")]
    ForeignLink,
    #[error("the record store's pages of results do not end")]
    EndlessPages,
    #[error(transparent)]
    Save(#[from] SaveError),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum CertificateFault {
    #[error("the record store's certificate is not valid yet, so this kiosk's clock is probably behind")]
    NotYetValid,
    #[error("the record store's certificate has expired, or this kiosk's clock is ahead")]
    Expired,
    #[error("the record store's certificate is for another name than the endpoint's")]
    WrongName,
    #[error("the record store's certificate is not trusted; give it to `records connect` with --ca")]
    Untrusted,
}

impl From<&CertificateError> for CertificateFault {
    fn from(error: &CertificateError) -> Self {
        use CertificateError as Error;
        match error {
            Error::NotValidYet | Error::NotValidYetContext { .. } => Self::NotYetValid,
            Error::Expired | Error::ExpiredContext { .. } => Self::Expired,
            Error::NotValidForName | Error::NotValidForNameContext { .. } => Self::WrongName,
            _ => Self::Untrusted,
        }
    }
}

impl From<&rustls::Error> for SyncError {
    fn from(error: &rustls::Error) -> Self {
        match error {
            rustls::Error::InvalidCertificate(error) => Self::Certificate(error.into()),
            rustls::Error::InvalidMessage(_) => Self::Insecure("it does not speak HTTPS on that port".into()),
            other => Self::Insecure(other.to_string()),
        }
    }
}

impl From<ureq::Error> for SyncError {
    fn from(error: ureq::Error) -> Self {
        use ureq::Error;
        match error {
            Error::BodyExceedsLimit(_) | Error::LargeResponseHeader(..) => Self::AnswerTooLarge,
            Error::Rustls(error) => Self::from(&error),
            Error::Tls(cause) => Self::Insecure(cause.into()),
            Error::Io(error) => match error.get_ref().and_then(|it| it.downcast_ref::<rustls::Error>()) {
                Some(error) => Self::from(error),
                None => Self::Unreachable(network_fault(&error)),
            },
            Error::Timeout(_) => Self::Unreachable("it does not answer in time".into()),
            Error::HostNotFound => Self::Unreachable("its name is not known".into()),
            Error::ConnectProxyFailed(_) => Self::Unreachable("the proxy refuses the connection".into()),
            Error::Protocol(_) => Self::NotXapi,
            _ => Self::Unreachable("the connection failed".into()),
        }
    }
}

fn network_fault(error: &std::io::Error) -> String {
    match error.kind() {
        std::io::ErrorKind::UnexpectedEof => "it hung up".into(),
        // A failed look-up of a name has no kind of its own, only the system's words.
        _ if error.raw_os_error().is_none() => error.to_string(),
        kind => kind.to_string(),
    }
}
