//! Decides which screen is up, and has its presenter fill it.

use std::time::Duration;

use ui::Point;
use ui::screens::PointerPhase;

use super::Kiosk;
use crate::packs::Status;
use crate::screens::{self, Context, Geometry};

/// What lies over the lobby or the job.
enum Cover {
    Warning(Duration),
    Update(Box<Status>),
}

impl Kiosk {
    pub(super) fn present(&mut self) {
        for notice in self.parts.saves.take_notices() {
            eprintln!("tradebench: {notice}");
            self.parts.notice = notice.to_string();
        }
        self.take_new_content();
        self.hear_pin_verdict();
        self.keep_the_door();
        self.tend_desk();
        let update =
            || self.update_status().filter(|_| self.entry.is_none()).map(|it| Cover::Update(it.into()));
        let cover = self.warning_left().map(Cover::Warning).or_else(update);
        let shown = match (&cover, &self.job, &self.entry) {
            (Some(Cover::Warning(_)), ..) => screens::WARNING,
            (Some(Cover::Update(_)), ..) => screens::UPDATE,
            (_, Some(job), _) => screens::job_screen(job),
            (_, _, Some(entry)) => screens::entry_screen(entry),
            _ => screens::lobby_screen(self.lobby),
        };
        if shown != self.shown {
            self.page = 0;
            // The canvas is unmounted with the screen, and would never hear its press end.
            self.touch_canvas(PointerPhase::Cancel, Point::ZERO);
            self.shown = shown;
            if self.job.is_none() {
                // A command may have changed the roster or the PIN.
                self.parts.saves.refresh();
            }
        }
        self.display.app().set_screen(shown.screen);
        self.display.app().set_attracting(self.is_attracting());
        let mut context = Context {
            app: self.display.app(),
            pack: &self.parts.pack,
            edition: &self.parts.edition,
            saves: &self.parts.saves,
            lab: self.parts.saves.lab(),
            updater: self.parts.updater.as_ref(),
            sync: self.parts.sync.as_ref(),
            hardware: &self.parts.hardware,
            student: self.student,
            student_settings: self.student_settings(),
            game: self.game,
            demonstrating: self.parts.demonstrating,
            geometry: Geometry::of(&self.display),
            now: self.now,
            page: self.page,
            redraw_at: None,
            offers: Vec::new(),
        };
        screens::show_status(&mut context, self.flash.as_ref(), self.job.is_some());
        match (cover, &mut self.job, &self.entry) {
            (Some(Cover::Warning(left)), ..) => screens::show_warning(&mut context, left),
            (Some(Cover::Update(status)), ..) => screens::show_update(&mut context, *status),
            (_, Some(job), _) => screens::show_job(&mut context, job),
            (_, _, Some(entry)) => screens::show_entry(&mut context, entry),
            _ => screens::show_lobby(&mut context, self.lobby, self.desk.as_ref(), &self.parts.notice),
        }
        (self.page, self.redraw_at, self.offers) = (context.page, context.redraw_at, context.offers);
    }
}
