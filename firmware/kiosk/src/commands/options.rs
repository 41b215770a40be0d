//! The options that every command takes.

use std::path::PathBuf;
use std::str::FromStr;

use clap::Args;
use jiff::civil::DateTime;
use records::{Aid, ClockReading, Evidence, Preference, Preferences};
use ui::PixelSize;

#[derive(Args)]
pub struct Options {
    /// The folder for saves and settings [default: tradebench in the user's data folder]
    #[arg(long, global = true, value_name = "DIR")]
    pub data: Option<PathBuf>,
    /// The screen's size in pixels [default: 1280x720 in a window, otherwise 800x480]
    #[arg(long, global = true, value_name = "WxH")]
    pub size: Option<PixelSize>,
    /// Fixes how choices, cards and trays are shuffled [default: random in a window, otherwise 0]
    #[arg(long, global = true, value_name = "N")]
    pub seed: Option<u64>,
    /// Plays the level sources in this folder, over the built-in levels
    #[arg(long, global = true, value_name = "DIR")]
    pub content: Option<PathBuf>,
    /// Describes the faceplate and the display [default: board.toml in the data folder]
    #[arg(long, global = true, value_name = "FILE")]
    pub board: Option<PathBuf>,
    /// The folder whose subfolders are USB sticks [default: /media/tradebench, but none in drive]
    #[arg(long, global = true, value_name = "DIR")]
    pub sticks: Option<PathBuf>,
    /// Where to ask for the clock, Wi-Fi and the power [default: /run/tradebench-system, but none in drive]
    #[arg(long, global = true, value_name = "SOCKET")]
    pub system_socket: Option<PathBuf>,
    /// Holds the records' clock at this local time, such as 2027-01-15T09:00; a final ? makes it untrusted
    #[arg(long, global = true, value_name = "TIME")]
    pub now: Option<HeldClock>,
    /// The language of whoever has not chosen one, such as es [default: en]
    #[arg(long, global = true, value_name = "TAG")]
    pub language: Option<String>,
    /// Gives large text to whoever has not chosen
    #[arg(long, global = true)]
    pub large_text: bool,
}

impl Options {
    pub fn defaults(&self) -> Preferences {
        let large_text = self.large_text.then_some(Preference::Aid(Aid::LargeText, true));
        self.language.clone().map(Preference::Language).into_iter().chain(large_text).collect()
    }
}

/// For trying out a course without waiting for its weeks to pass.
#[derive(Clone, Copy)]
pub struct HeldClock {
    local: DateTime,
    evidence: Evidence,
}

impl HeldClock {
    pub fn reading(self, zone: &jiff::tz::TimeZone) -> ClockReading {
        let unix_ms = zone.to_timestamp(self.local).unwrap_or_default().as_millisecond();
        ClockReading { unix_ms: unix_ms.try_into().unwrap_or(0), evidence: self.evidence }
    }
}

impl FromStr for HeldClock {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let (text, evidence) =
            text.strip_suffix('?').map_or((text, Evidence::Synchronized), |it| (it, Evidence::None));
        Ok(Self { local: text.parse().or(Err("write it like 2027-01-15T09:00"))?, evidence })
    }
}
