//! What a presenter may read, and the little that it hands back: its page, its keys and its next redraw.

use std::sync::Arc;
use std::time::Duration;

use content::{Game, Pack};
use records::course::Course;
use records::{Aid, Preferences, Profile, Progress, Roll, Saves, Student, StudentSettings};
use slint::{ComponentHandle, ModelRc};
use ui::screens::{App, Key, Theme};

use crate::hardware::Hardware;
use crate::installation::Installation;
use crate::model::campaign::Campaign;
use crate::model::control::Control;
use crate::model::course::with_assigned;
use crate::model::folds::Folds;
use crate::model::geometry::Geometry;
use crate::model::intent::Intent;
use crate::model::languages::Languages;
use crate::model::magnifier::{Lens, Magnifier};
use crate::model::parts::Edition;
use crate::packs::Updater;

const FRAME: Duration = Duration::from_millis(16);

pub struct Context<'a> {
    pub app: &'a App,
    pub pack: &'a Pack,
    pub edition: &'a Edition,
    pub installation: &'a Installation,
    pub saves: &'a Saves,
    pub roll: Arc<Roll>,
    pub updater: Option<&'a Updater>,
    pub sync: Option<&'a records::xapi::Sync>,
    pub hardware: &'a Hardware,
    pub languages: &'a Languages,
    pub student: Student,
    /// Those in force.
    pub preferences: Preferences,
    pub student_settings: StudentSettings,
    /// The one chosen on the home screen.
    pub game: Game,
    pub demonstrating: bool,
    /// What is wrong with the records or the board's settings, if anything.
    pub notice: &'a str,
    pub geometry: Geometry,
    pub magnifier: &'a Magnifier,
    /// Set by a presenter whose canvas can be magnified.
    pub lens: Option<Lens>,
    pub now: Duration,
    pub page: usize,
    pub redraw_at: Option<Duration>,
    /// What each key on the screen does.
    pub offers: Vec<Intent>,
    pub folds: Folds,
}

impl<'a> Context<'a> {
    pub fn campaign<'b>(&self, game: Game, progress: &'b Progress) -> Campaign<'b>
    where
        'a: 'b,
    {
        let settings =
            with_assigned(self.student_settings.clone(), &self.roll, self.student, self.saves.now());
        Campaign::new(self.pack, game, progress, settings)
    }

    /// This term's, as of now.
    pub fn course(&self) -> Course<'_> {
        self.roll.course(self.roll.term(), self.saves.now())
    }

    pub fn theme(&self) -> Theme<'a> {
        self.app.global()
    }

    /// Whether words take more room than the screens were drawn for.
    pub fn is_wordy(&self) -> bool {
        self.theme().get_large_text() || words::language_tag() != words::ENGLISH
    }

    /// How long a passing message stays, given that it may then have pages to turn.
    pub fn reading_time(&self, usual: Duration) -> Duration {
        if self.theme().get_large_text() { usual * 2 } else { usual }
    }

    pub fn profile(&self) -> Option<Profile> {
        let Student::Id(id) = self.student else { return None };
        self.roll.profile(id)
    }

    /// Draws again when a countdown with this much left shows its next whole second.
    pub fn tick_toward(&mut self, left: Duration) {
        let into_second = Duration::from_nanos(left.subsec_nanos().into());
        self.redraw_by(self.now + if into_second.is_zero() { Duration::from_secs(1) } else { into_second });
    }

    pub fn redraw_by(&mut self, time: Duration) {
        self.redraw_at = Some(self.redraw_at.map_or(time, |earlier| earlier.min(time)));
    }

    pub fn animate(&mut self) {
        self.redraw_by(self.now + FRAME);
    }

    pub fn is_calm(&self) -> bool {
        self.saves.settings().reduced_motion || self.preferences.has(Aid::ReducedMotion)
    }

    /// Whether something that began at `since` and lasts `length` is still showing.
    pub fn within(&mut self, since: Duration, length: Duration) -> bool {
        let showing = self.now < since + length;
        if showing {
            self.redraw_by(since + length);
        }
        showing
    }

    pub fn key(&mut self, Control { key, intent }: Control) -> Key {
        self.offers.push(intent);
        Key { offer: self.offers.len() as i32 - 1, ..key }
    }

    pub fn keys(
        &mut self,
        current: ModelRc<Key>,
        controls: impl IntoIterator<Item = Control>,
    ) -> ModelRc<Key> {
        ui::updated(current, controls.into_iter().map(|control| self.key(control)))
    }
}
