//! Takes in the workers' news, decides which screen is up, and has its presenter fill it.

use std::time::Duration;

use records::{Aid, Preferences, Student};
use ui::screens::PointerPhase;
use ui::{Display, Point};

use super::navigation::Navigation;
use super::session::Session;
use super::{Kiosk, answers};
use crate::instructor::pages;
use crate::model::entry::Question;
use crate::model::folds::Folds;
use crate::model::geometry::Geometry;
use crate::model::library;
use crate::model::lobby::Lobby;
use crate::model::magnifier::Magnifier;
use crate::model::parts::Parts;
use crate::packs::Status;
use crate::screens::{self, Context, Presenter, playfields};

/// What lies over the lobby or the job.
#[derive(Clone)]
enum Cover {
    Warning { left: Duration, whole: Duration },
    Update(Box<Status>),
}

impl Kiosk {
    pub(super) fn present(&mut self) {
        self.take_news();
        self.require_sign_in();
        self.follow_stick();
        if let Some(instructor) = self.session.instructor_mut() {
            instructor.refresh_page(self.navigation.lobby(), &self.parts, self.now);
        }
        let cover = self.cover();
        self.mount(cover.clone());
        let preferences = self.preferences();
        self.apply(&preferences);
        self.magnifier.is_on &= preferences.has(Aid::LargeText);
        self.presence.waits_longer = preferences.has(Aid::LongerWait);
        self.display.app().set_attracting(self.presence.is_attracting());
        let geometry = Geometry::of(&self.display);
        if let (None, Some(job)) = (&cover, self.session.job_mut()) {
            // A fresh start may bring other numbers.
            self.display.set_drawings(&job.run.level().drawings);
            job.set_stage(geometry, playfields::open, screens::titles::activity);
            // Early, so that its wires are routed while the student reads.
            job.fit_workspace(geometry, &self.parts.pack.art);
        }
        let visitor = (self.session.student(), preferences);
        let mut context =
            context(&self.display, &self.parts, &self.navigation, &self.magnifier, visitor, self.now);
        screens::status::show(&mut context, self.navigation.refusal(), self.session.job().is_some());
        screens::preferences::show_access_keys(
            &mut context,
            self.navigation.shows_english,
            self.narrator.is_reading_screen(),
        );
        screens::banner::show(&mut context, self.session.job(), self.navigation.shown().screen);
        if let Some(presenter) = presenter(cover, &mut self.session, &self.navigation) {
            presenter.show(&mut context);
        }
        screens::folding::show_drawer(&mut context);
        screens::magnifier::show(&mut context);
        let lens = context.lens;
        self.navigation.presented(context);
        self.magnifier.lens = lens;
    }

    fn take_news(&mut self) {
        for notice in self.parts.saves.take_notices() {
            eprintln!("tradebench: {notice}");
            self.parts.notice = notice.to_string();
        }
        self.parts.take_new_settings();
        // New content never comes in under a job in play.
        if self.job().is_none() && self.parts.take_new_content() {
            self.display.set_art(self.parts.pack.art.clone());
            self.made_jobs = 0;
        }
        let roll = self.parts.saves.roll();
        if std::mem::replace(&mut self.made_jobs, roll.made_jobs().count()) != self.made_jobs {
            library::add_made_jobs(&mut self.parts.pack, &roll);
        }
        if let Some(entry) = self.navigation.entry_mut()
            && let Some(next) = answers::hear_pin_verdict(entry, self.session.student(), &self.parts)
        {
            self.navigation.close_entry();
            let followed = self.follow(next);
            self.report(followed);
        }
    }

    /// The one check that the instructor's screens are shown only to the instructor. It also signs out a
    /// student who has left the roster.
    fn require_sign_in(&mut self) {
        let lobby = self.navigation.lobby();
        let needs_instructor = lobby.needs_instructor(self.parts.has_instructor_pin());
        if !needs_instructor && !matches!(lobby, Lobby::About | Lobby::Sandbox(_)) {
            self.session.dismiss_instructor();
        }
        let is_gone =
            matches!(self.session.student(), Student::Id(id) if !self.parts.saves.roll().is_enrolled(id));
        let is_shut_out = needs_instructor && self.session.instructor().is_none();
        if self.job().is_none() && (is_gone || is_shut_out) {
            self.sign_out();
        }
    }

    /// What there is to say about an update. Nothing is said during a job.
    pub(super) fn update_status(&self) -> Option<Status> {
        if self.job().is_some() {
            return None;
        }
        let status = self.parts.updater.as_ref()?.status();
        (status != Status::Idle).then_some(status)
    }

    fn cover(&self) -> Option<Cover> {
        match self.presence.warning_left(self.now) {
            Some(left) => Some(Cover::Warning { left, whole: self.presence.warning_length() }),
            None if self.navigation.entry().is_some() => None,
            None => self.update_status().map(|status| Cover::Update(status.into())),
        }
    }

    /// Leaves the last screen, if another is now due.
    fn mount(&mut self, cover: Option<Cover>) {
        let last = self.navigation.shown();
        let due = presenter(cover, &mut self.session, &self.navigation).map(|presenter| presenter.shown);
        let Some(shown) = due.filter(|&shown| shown != last) else { return };
        self.navigation.change_screen(shown);
        self.last_press.note_new_screen();
        match self.session.job_mut() {
            // The canvas is unmounted with the screen, and would never hear its press end.
            Some(job) => {
                job.touch_canvas(last.screen, PointerPhase::Cancel, Point::ZERO);
            }
            // A command may have changed the roster or the PIN.
            None => self.parts.saves.refresh(),
        }
    }
}

pub(super) fn context<'a>(
    display: &'a Display,
    parts: &'a Parts,
    navigation: &Navigation,
    magnifier: &'a Magnifier,
    (student, preferences): (Student, Preferences),
    now: Duration,
) -> Context<'a> {
    Context {
        app: display.app(),
        pack: &parts.pack,
        edition: &parts.edition,
        installation: &parts.installation,
        saves: &parts.saves,
        roll: parts.saves.roll(),
        updater: parts.updater.as_ref(),
        sync: parts.sync.as_ref(),
        hardware: &parts.hardware,
        languages: &parts.languages,
        student,
        preferences,
        student_settings: parts.student_settings(student),
        game: navigation.game(),
        demonstrating: parts.demonstrating,
        notice: &parts.notice,
        geometry: Geometry::of(display),
        magnifier,
        lens: None,
        now,
        page: navigation.page(),
        redraw_at: None,
        offers: Vec::new(),
        folds: Folds { open: navigation.folds.open, hidden: Vec::new() },
    }
}

/// None only for an instructor's page with no instructor, which `require_sign_in` rules out.
fn presenter<'a>(
    cover: Option<Cover>,
    session: &'a mut Session,
    navigation: &'a Navigation,
) -> Option<Presenter<'a>> {
    match (cover, navigation.entry(), navigation.lobby()) {
        (Some(Cover::Warning { left, whole }), ..) => Some(screens::sign_in::warning(left, whole)),
        (Some(Cover::Update(status)), ..) => Some(screens::update::presenter(*status)),
        _ if navigation.pane.is_some() => navigation.pane.map(screens::preferences::presenter),
        (None, Some(entry), _) if entry.question == Question::PartName => {
            Some(screens::entry::presenter(entry))
        }
        _ if session.job().is_some() => session.job_mut().map(screens::job::presenter),
        (None, Some(entry), _) => Some(screens::entry::presenter(entry)),
        (None, None, Lobby::Instructor(page)) => Some(pages::presenter(session.instructor()?, page)),
        (None, None, Lobby::Sandbox(page)) => {
            Some(screens::sandbox::page_presenter(page, session.owner(), &session.stick.view))
        }
        (None, None, lobby) => screens::lobby(lobby),
    }
}
