//! What a kiosk is put together from. These outlast whoever is signed in.

use std::path::PathBuf;

use board::speaker::Speaker;
use content::{Manifest, Pack};
use records::{PinHolder, Saves, Student, StudentSettings};
use ui::PixelSize;

use crate::hardware::Hardware;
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
    pub edition: Edition,
    pub updater: Option<Updater>,
    pub data: PathBuf,
    pub saves: Saves,
    pub sync: Option<records::xapi::Sync>,
    pub speaker: Speaker,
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

    /// Puts in force any content that the updater has loaded, and says whether there was some.
    pub fn take_new_content(&mut self) -> bool {
        let Some(loaded) = self.updater.as_ref().and_then(Updater::take_loaded) else { return false };
        self.pack = loaded.pack;
        self.edition.installed = loaded.installed;
        self.edition.previous = loaded.previous;
        self.edition.notices = loaded.notices;
        true
    }
}
