//! What the technician has set for this one kiosk. It is kept in the data folder, and is in no backup.

pub mod files;
mod settings;
pub mod zones;

use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Receiver, Sender};

use board::system::{self, Answer, Refusal, Request, Wifi};
use jiff::tz::TimeZone;
use records::xapi;

pub use self::settings::KioskSettings;

/// A change that an errand has saved, for the running kiosk to take up.
pub enum Saved {
    Settings(Box<KioskSettings>),
    Wifi(Option<Wifi>),
    RecordStore(Option<Box<xapi::Config>>),
}

pub struct Installation {
    pub settings: KioskSettings,
    pub zone: TimeZone,
    pub wifi: Option<Wifi>,
    /// What went wrong with the last setup file: a summary, and then each mistake.
    pub setup_problems: Vec<String>,
    pub link: Link,
    pub news: Receiver<Saved>,
}

/// An errand's way to the system, and back to the running kiosk.
#[derive(Clone, Default)]
pub struct Link {
    /// The helper's socket. Without one, the machine is left alone.
    helper: Option<PathBuf>,
    news: Option<Sender<Saved>>,
}

impl Installation {
    pub fn load(data: &Path, helper: Option<PathBuf>) -> Self {
        let (sender, news) = mpsc::channel();
        let settings = KioskSettings::load_or_default(data);
        Self {
            zone: settings.zone(),
            settings,
            wifi: files::read_wifi(data),
            setup_problems: files::read_setup_problems(data),
            link: Link { helper, news: Some(sender) },
            news,
        }
    }

    /// The system keeps no network of its own, so it is told at each start.
    pub fn rejoin_wifi(&self) {
        let (Some(wifi), link) = (self.wifi.clone(), self.link.clone()) else { return };
        std::thread::spawn(move || {
            if let Err(cause) = link.ask(&Request::KeepWifi(wifi)) {
                eprintln!("tradebench: Wi-Fi: {cause}");
            }
        });
    }

    pub fn now(&self) -> jiff::ZonedDateTime {
        jiff::Timestamp::now().to_zoned_datetime(self.zone.clone())
    }
}

impl Link {
    /// Blocks until the helper has answered.
    pub fn ask(&self, request: &Request) -> Result<Answer, Refusal> {
        match &self.helper {
            Some(socket) => system::ask(socket, request),
            None => Err(Refusal(system::UNAVAILABLE.into())),
        }
    }

    pub fn tell(&self, saved: Saved) {
        if let Some(news) = &self.news {
            // A kiosk that has closed reads the files at its next start.
            let _ = news.send(saved);
        }
    }
}
