//! What the next screen will probably show, for the host to draw while the student reads this one.

use content::Level;
use game::{Route, Run, Stage};
use ui::screens::Screen;
use ui::{Item, Request};

use super::Kiosk;
use super::present::context;
use crate::model::geometry::Geometry;
use crate::model::job;
use crate::screens::{self, Context};

impl Kiosk {
    /// Draws the canvas of the work that is about to begin, without showing it, so that its first frame is quick.
    pub fn draw_work_ahead(&mut self) {
        let visitor = (self.session.student(), self.preferences());
        let mut context =
            context(&self.display, &self.parts, &self.navigation, &self.magnifier, visitor, self.now);
        if let Some(job) = self.session.job_mut() {
            screens::job::draw_work_ahead(&mut context, job);
        }
    }

    /// The pictures that the list of levels would open with.
    pub fn list_pictures(&self) -> Vec<Request> {
        screens::levels::first_pictures(&self.context())
    }

    /// The pictures that the likeliest next job would open with.
    pub fn opening_pictures(&self) -> Vec<Request> {
        let level = if self.screen() == Screen::Report { self.next_job() } else { self.likeliest_listed() };
        level.map(|level| screens::opening::pictures(&self.context(), level)).unwrap_or_default()
    }

    /// The pictures of the coming phase's walk across the site, if it has one. Otherwise, or once the walk has
    /// begun, the backdrop of its scene.
    pub fn phase_pictures(&self) -> Vec<Request> {
        let Some(run) = self.run() else { return Vec::new() };
        let (next, geometry) = (coming_phase(run), Geometry::of(&self.display));
        let Some(phase) = run.level().phases.get(next) else { return Vec::new() };
        if run.route() == Route::Walk && run.stage() != Stage::Walking {
            return job::site(run.level(), next, geometry, screens::titles::activity)
                .pictures(geometry.scale);
        }
        vec![Request::covering(phase.scene.art.clone(), geometry.screen, 0.0, geometry.scale)]
    }

    /// The job under the finger, or else the suggested one.
    fn likeliest_listed(&self) -> Option<&Level> {
        let is_likely = |item: &&Item| match self.last_press.held_at() {
            Some(at) => item.enabled && item.area.contains(at),
            None => item.selected,
        };
        self.items().iter().filter(is_likely).find_map(|item| self.parts.pack.level(&item.id.as_str().into()))
    }

    fn context(&self) -> Context<'_> {
        let visitor = (self.session.student(), self.preferences());
        context(&self.display, &self.parts, &self.navigation, &self.magnifier, visitor, self.now)
    }
}

fn coming_phase(run: &Run) -> usize {
    run.phase() + usize::from(run.stage() == Stage::PhaseComplete)
}
