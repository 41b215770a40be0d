//! Whose preferences are in force, and putting them on the display.

use anyhow::Result;
use records::{Aid, Edit, Preference, Preferences, Student};
use ui::Look;

use super::Kiosk;
use crate::model::lobby::Lobby;

impl Kiosk {
    /// This visit's, over the student's own, over the kiosk's. The instructor's pages and the technician's
    /// Board Check are always plain English.
    pub fn preferences(&self) -> Preferences {
        if self.session.instructor().is_some() || self.navigation.lobby() == Lobby::BoardCheck {
            return Preferences::default();
        }
        let own = self.parts.saves.roll().preferences(self.session.student());
        self.parts.defaults.choices().chain(own.choices()).chain(self.session.visit.choices()).collect()
    }

    /// A guest's choice lasts for the visit.
    pub(super) fn prefer(&mut self, preference: Preference) -> Result<()> {
        self.navigation.shows_english = false;
        self.session.visit.set(preference.clone());
        if let Student::Id(id) = self.session.student() {
            self.parts.saves.edit(Edit::Prefer(id, preference))?;
        }
        Ok(())
    }

    /// A signed-in student's choices are their own, and do not pass to whoever shows a badge next.
    pub(super) fn take_unclaimed_choices(&mut self) -> Preferences {
        let visit = std::mem::take(&mut self.session.visit);
        if self.session.student() == Student::Guest { visit } else { Preferences::default() }
    }

    /// What was chosen before signing in holds for the visit. It may have been left by somebody else, so it
    /// is saved only where the student has never chosen.
    pub(super) fn carry_over(&mut self, visit: Preferences) -> Result<()> {
        let own = self.parts.saves.roll().preferences(self.session.student());
        self.session.visit = visit.clone();
        visit.choices().filter(|it| !own.has_settled(it)).try_for_each(|it| self.prefer(it))
    }

    pub(super) fn apply(&mut self, preferences: &Preferences) {
        let language = preferences.language().filter(|_| !self.navigation.shows_english);
        words::use_language(language.and_then(|tag| self.parts.languages.find(tag)));
        self.display.set_look(Look {
            large_text: preferences.has(Aid::LargeText),
            high_contrast: preferences.has(Aid::HighContrast),
        });
    }

    /// Looks at the screen as it would be in English, so that a script's labels work in any language.
    pub fn as_in_english<T>(&mut self, look: impl FnOnce(&Self) -> T) -> T {
        let before = std::mem::replace(&mut self.navigation.shows_english, true);
        self.present();
        let seen = look(self);
        self.navigation.shows_english = before;
        self.present();
        seen
    }
}
