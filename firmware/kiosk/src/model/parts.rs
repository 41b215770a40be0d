//! What a kiosk is put together from. These outlast whoever is signed in.

use std::path::PathBuf;

use board::config::Rotation;
use board::speaker::Speaker;
use board::speech::Speech;
use content::{Manifest, Pack};
use records::{PinHolder, Preferences, Saves, Student, StudentSettings};
use ui::PixelSize;

use crate::hardware::Hardware;
use crate::installation::{Installation, Saved};
use crate::model::languages::Languages;
use crate::packs::Updater;

/// Which kiosk this is, and what it plays.
#[derive(Default)]
pub struct Edition {
    pub kiosk: String,
    pub installed: Option<Manifest>,
    pub previous: Option<Manifest>,
    /// Why it is not what was installed, if it is not.
    pub notices: Vec<String>,
}

pub struct Parts {
    pub pack: Pack,
    pub languages: Languages,
    /// For whoever has not chosen.
    pub defaults: Preferences,
    pub edition: Edition,
    pub updater: Option<Updater>,
    pub data: PathBuf,
    pub installation: Installation,
    pub saves: Saves,
    pub sync: Option<records::xapi::Sync>,
    pub speaker: Speaker,
    /// With none, speech is imagined, on the kiosk's own time.
    pub speech: Option<Speech>,
    pub hardware: Hardware,
    /// What is wrong with the records or the board's settings, if anything.
    pub notice: String,
    pub size: PixelSize,
    pub seed: u64,
    /// Every level is open, and nothing is kept.
    pub demonstrating: bool,
}

impl Parts {
    pub fn has_instructor_pin(&self) -> bool {
        self.saves.roll().has_pin(PinHolder::Instructor)
    }

    pub fn has_class(&self) -> bool {
        !self.demonstrating && !self.saves.roll().class(None).is_empty()
    }

    pub fn student_settings(&self, student: Student) -> StudentSettings {
        let settings = self.saves.roll().student_settings(student);
        StudentSettings { all_unlocked: settings.all_unlocked || self.demonstrating, ..settings }
    }

    /// Has any record store take this kiosk's news, and bring the lab's.
    pub fn nudge_sync(&self) {
        if let Some(sync) = &self.sync {
            sync.nudge();
        }
    }

    /// `None` leaves it to the panel's shape.
    pub fn chosen_rotation(&self) -> Option<Rotation> {
        self.installation.settings.rotation.or(self.hardware.config.display.rotation)
    }

    /// Puts in force the settings that errands have saved.
    pub fn take_new_settings(&mut self) {
        while let Ok(saved) = self.installation.news.try_recv() {
            match saved {
                Saved::Settings(settings) => {
                    self.installation.zone = settings.zone();
                    self.installation.settings = *settings;
                }
                Saved::Wifi(wifi) => self.installation.wifi = wifi,
                Saved::RecordStore(config) => {
                    let (saves, waker) = (self.saves.handle(), self.saves.handle());
                    self.sync =
                        config.map(|config| records::xapi::Sync::start(*config, saves, move || waker.wake()));
                }
            }
        }
    }

    /// Puts in force any content that the updater has loaded, and says whether there was some.
    pub fn take_new_content(&mut self) -> bool {
        let Some(loaded) = self.updater.as_ref().and_then(Updater::take_loaded) else { return false };
        self.languages = Languages::of(&loaded.pack);
        self.pack = loaded.pack;
        self.edition.installed = loaded.installed;
        self.edition.previous = loaded.previous;
        self.edition.notices = loaded.notices;
        true
    }
}
