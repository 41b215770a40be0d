//! The few things that the kiosk has no right to do by itself: the clock, Wi-Fi and the power.
//!
//! The kiosk sends one [`Request`] over a socket, as a line of JSON, and the package's helper carries it
//! out as root and sends one [`Answer`]. The helper trusts nothing that it is sent.

mod helper;
#[cfg(target_os = "linux")]
mod linux;
#[cfg(test)]
mod tests;
mod wifi;

use std::path::Path;

use serde::{Deserialize, Serialize};

pub use helper::{Machine, serve};
#[cfg(target_os = "linux")]
pub use linux::ThisMachine;
pub use wifi::{Country, Network, Security, Wifi};

pub const SOCKET: &str = "/run/tradebench-system";
pub const UNAVAILABLE: &str = "only an installed kiosk can do this; here, use the system's own settings";

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case", deny_unknown_fields)]
pub enum Request {
    SetClock {
        unix_s: i64,
    },
    FindNetworks(Country),
    /// Answered once the network has let the kiosk in.
    JoinWifi(Wifi),
    /// Joins whenever the network is in range. The system forgets it at each start.
    KeepWifi(Wifi),
    LeaveWifi,
    Restart,
    PowerOff,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Answer {
    Done,
    /// With a sentence about what was left undone.
    DoneInPart(String),
    /// The strongest first.
    Networks(Vec<Network>),
}

/// Why a request was refused or failed, in words for the screen.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
#[error("{0}")]
pub struct Refusal(pub String);

impl Refusal {
    fn new(cause: impl ToString) -> Self {
        Self(cause.to_string())
    }
}

/// Blocks until the helper has answered.
#[cfg(unix)]
pub fn ask(socket: &Path, request: &Request) -> Result<Answer, Refusal> {
    use std::io::{BufRead, BufReader, Write};

    /// It outlasts the helper's own limit.
    const PATIENCE: std::time::Duration = std::time::Duration::from_secs(100);

    let mut helper =
        std::os::unix::net::UnixStream::connect(socket).map_err(|_| Refusal::new(UNAVAILABLE))?;
    let mut exchange = || -> std::io::Result<Result<Answer, Refusal>> {
        helper.set_read_timeout(Some(PATIENCE))?;
        writeln!(helper, "{}", serde_json::to_string(request)?)?;
        let mut answer = String::new();
        BufReader::new(&helper).read_line(&mut answer)?;
        Ok(serde_json::from_str(&answer)?)
    };
    exchange().unwrap_or_else(|_| Err(Refusal::new("the system did not answer")))
}

#[cfg(not(unix))]
pub fn ask(_: &Path, _: &Request) -> Result<Answer, Refusal> {
    Err(Refusal::new(UNAVAILABLE))
}
