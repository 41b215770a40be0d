//! Lets new content in, but never under a job in play.

use content::Manifest;

use super::Kiosk;
use crate::model::intent::UpdateIntent;
use crate::packs::{Standing, Status, Updater};

/// Which kiosk this is, and what it plays.
#[derive(Default)]
pub struct Edition {
    pub kiosk: String,
    pub installed: Option<Manifest>,
    pub previous: Option<Manifest>,
    /// Why it is not what was installed, if it is not.
    pub notices: Vec<String>,
}

impl Kiosk {
    /// What there is to say about an update, if now is the time.
    pub(super) fn update_status(&self) -> Option<Status> {
        let status = self.parts.updater.as_ref().filter(|_| self.job.is_none()).map(Updater::status);
        status.filter(|status| *status != Status::Idle)
    }

    pub(super) fn take_new_content(&mut self) {
        let parts = &mut self.parts;
        let Some(loaded) =
            parts.updater.as_ref().filter(|_| self.job.is_none()).and_then(Updater::take_loaded)
        else {
            return;
        };
        self.display.set_art(loaded.pack.art.clone());
        (parts.pack, parts.edition.installed, parts.edition.previous) =
            (loaded.pack, loaded.installed, loaded.previous);
        parts.edition.notices = loaded.notices;
    }

    pub(super) fn act_on_update(&mut self, intent: UpdateIntent) {
        let Some(updater) = &self.parts.updater else { return };
        match intent {
            // The stick may have been swapped since the offer was drawn.
            UpdateIntent::Install if updater.offer().is_some_and(|it| it.standing == Standing::Newer) => {
                updater.install()
            }
            UpdateIntent::Install => {}
            UpdateIntent::Dismiss => updater.dismiss(),
        }
    }
}
