//! One presenter for each screen. `connect` turns its callbacks into intents; `show` fills its
//! global from the state of the rules, and changes nothing but the page and the next redraw.

mod blueprint;
mod board_check;
mod call;
mod circuit;
mod controls;
mod dispatch;
mod entry;
mod field;
mod field_calls;
mod guide;
mod hud;
mod intro;
mod job;
pub mod keys;
mod levels;
mod math;
mod menu;
pub mod names;
mod order;
mod pause;
mod phases;
mod picks;
mod playfield;
pub mod playfields;
mod quiz;
mod results;
mod scan;
mod scene;
mod settings;
pub mod sheet;
mod sign_in;
mod tips;
pub mod update;
mod viewer;
mod walk;

use std::sync::Arc;
use std::time::Duration;

use content::{Game, Pack};
use game::{Note, NoteKind, Route, Run};
use records::{Lab, Profile, Progress, Saves, Student, StudentSettings};
use slint::ComponentHandle;
use ui::screens::{App, Customer, Fact, Remark, Screen, Status, Theme, Tone};
use ui::{Display, Rect, Size};

pub use self::controls::{meter_face, spool_id};
pub use self::entry::show as show_entry;
pub use self::job::{job_screen, show_job};
pub use self::keys::Control;
pub use self::order::step_id;
pub use self::picks::item_id;
pub use self::sign_in::show_warning;
pub use self::update::show as show_update;
use crate::app::{Desk, Edition};
use crate::hardware::Hardware;
use crate::instructor::pages;
use crate::model::campaign::Campaign;
use crate::model::intent::{Intent, Lobby, Outbox};
use crate::packs::Updater;
pub use crate::words::{capitalized, counted};

pub const UPDATE: Shown = Shown { screen: Screen::Sheet, name: "update" };
pub const WARNING: Shown = Shown { screen: Screen::Sheet, name: "still-there" };
const RECORDS_IN_DOUBT: &str = "Tell your instructor: there is a notice about the records.";
const UNSAVED: &str = "Changes are not being saved. Do not switch off.";
const FAILURE_SHOWN: Duration = Duration::from_secs(8);
const FRAME: Duration = Duration::from_millis(16);
/// From this logical width the blueprint stays beside the workspace.
const SIDEBAR_FROM: f64 = 1200.0;

/// A screen, and the name that scripts know it by.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Shown {
    pub screen: Screen,
    pub name: &'static str,
}

/// In logical pixels.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Geometry {
    pub screen: Size,
    /// The circuit's.
    pub canvas: Rect,
    pub playfield: Rect,
    pub site: Rect,
    pub scale: f64,
}

impl Geometry {
    pub fn of(display: &Display) -> Self {
        let (screen, theme) = (display.logical_size(), display.app().global::<Theme>());
        let left = if screen.width >= SIDEBAR_FROM { theme.get_sidebar_width().into() } else { 0.0 };
        let canvas = Rect::new(
            left,
            theme.get_header_height().into(),
            screen.width,
            screen.height - f64::from(theme.get_bar_height()),
        );
        let site = Rect { x0: 0.0, y1: screen.height, ..canvas };
        let playfield =
            Rect { y1: site.y1 - f64::from(theme.get_remark_bar_height() + theme.get_gap()), ..site };
        Self { screen, canvas, playfield, site, scale: display.scale() }
    }

    pub fn has_sidebar(&self) -> bool {
        self.canvas.x0 > 0.0
    }
}

pub struct Context<'a> {
    pub app: &'a App,
    pub pack: &'a Pack,
    pub edition: &'a Edition,
    pub saves: &'a Saves,
    pub lab: Arc<Lab>,
    pub updater: Option<&'a Updater>,
    pub sync: Option<&'a records::xapi::Sync>,
    pub hardware: &'a Hardware,
    pub student: Student,
    pub student_settings: StudentSettings,
    /// The one chosen on the home screen.
    pub game: Game,
    pub demonstrating: bool,
    pub geometry: Geometry,
    pub now: Duration,
    pub page: usize,
    pub redraw_at: Option<Duration>,
    /// What each key on the screen does.
    pub offers: Vec<Intent>,
}

impl<'a> Context<'a> {
    pub fn campaign<'b>(&self, game: Game, progress: &'b Progress) -> Campaign<'b>
    where
        'a: 'b,
    {
        Campaign::new(self.pack, game, progress, self.student_settings.clone())
    }

    pub fn profile(&self) -> Option<Profile> {
        let Student::Id(id) = self.student else { return None };
        self.lab.profile(id)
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
        self.saves.settings().reduced_motion
    }

    /// Whether something that began at `since` and lasts `length` is still showing.
    pub fn within(&mut self, since: Duration, length: Duration) -> bool {
        let showing = self.now < since + length;
        if showing {
            self.redraw_by(since + length);
        }
        showing
    }
}

pub fn connect(app: &App, outbox: &Outbox) {
    let presenters = [
        blueprint::connect,
        board_check::connect,
        call::connect,
        circuit::connect,
        controls::connect,
        dispatch::connect,
        guide::connect,
        hud::connect,
        intro::connect,
        keys::connect,
        levels::connect,
        math::connect,
        order::connect,
        pause::connect,
        picks::connect,
        playfield::connect,
        quiz::connect,
        results::connect,
        scan::connect,
        scene::connect,
        settings::connect,
    ];
    presenters.into_iter().for_each(|connect: fn(&App, &Outbox)| connect(app, outbox));
}

pub fn lobby_screen(lobby: Lobby) -> Shown {
    let (screen, name) = match lobby {
        Lobby::Desk(page) => return pages::shown(page),
        Lobby::SignIn => (Screen::Sheet, "sign-in"),
        Lobby::FieldCalls => (Screen::Sheet, "field-calls"),
        Lobby::BeforeExam(_) => (Screen::Sheet, "before-exam"),
        Lobby::Account => (Screen::Sheet, "account"),
        Lobby::NoPin => (Screen::Sheet, "no-pin"),
        Lobby::Menu => (Screen::Menu, "menu"),
        Lobby::HowToPlay => (Screen::Guide, "how-to-play"),
        Lobby::Levels { .. } => (Screen::Levels, "levels"),
        Lobby::Practice { .. } => (Screen::Levels, "practice"),
        Lobby::Settings => (Screen::Settings, "settings"),
        Lobby::About => (Screen::Sheet, "about"),
        Lobby::BoardCheck => (Screen::BoardCheck, "board-check"),
    };
    Shown { screen, name }
}

pub fn entry_screen(entry: &crate::model::entry::Entry) -> Shown {
    Shown { screen: Screen::Entry, name: if entry.question.is_secret() { "pin" } else { "keyboard" } }
}

/// Says for a moment that something was refused, or that a part of the faceplate has failed. The
/// menu goes on saying the latter. A failed save is said outside jobs for as long as it lasts.
pub fn show_status(context: &mut Context<'_>, flash: Option<&(String, Duration)>, in_job: bool) {
    let flash =
        flash.filter(|&&(_, since)| context.within(since, FAILURE_SHOWN)).map(|(text, _)| text.clone());
    let failure = context.hardware.failure.filter(|&(_, since)| context.within(since, FAILURE_SHOWN));
    let notice = failure.map(|(part, _)| format!("{} offline. Touch works.", capitalized(part)));
    let unsaved = context.saves.failure().filter(|_| !in_job).map(|_| UNSAVED.to_owned());
    context.app.global::<Status>().set_notice(flash.or(unsaved).or(notice).unwrap_or_default().into());
}

pub fn show_lobby(context: &mut Context<'_>, lobby: Lobby, desk: Option<&Desk>, notice: &str) {
    let status = context.app.global::<Status>();
    if lobby == Lobby::SignIn && status.get_notice().is_empty() && !context.lab.alerts().is_empty() {
        status.set_notice(RECORDS_IN_DOUBT.into());
    }
    match lobby {
        Lobby::Desk(page) => desk.into_iter().for_each(|desk| pages::show(context, desk, page)),
        Lobby::SignIn => sign_in::show(context),
        Lobby::FieldCalls => field_calls::show(context),
        Lobby::BeforeExam(place) => field_calls::show_before_exam(context, place),
        Lobby::Account => sign_in::show_account(context),
        Lobby::NoPin => sign_in::show_no_pin(context),
        Lobby::Menu => menu::show(context, notice),
        Lobby::HowToPlay => guide::show_how_to_play(context, context.game),
        Lobby::Levels { tab } => levels::show(context, tab),
        Lobby::Practice { tab } => levels::show_practice(context, tab),
        Lobby::Settings => settings::show(context),
        Lobby::About => update::show_about(context),
        Lobby::BoardCheck => board_check::show(context),
    }
}

fn phase_title(run: &Run, phase: usize) -> &'static str {
    let activity = &run.level().phases[phase].activity;
    let station = game::race::Station::of(activity).filter(|_| run.route() == Route::Race);
    station.map_or(activity.title(), game::race::Station::title)
}

fn fact(name: &str, value: impl ToString) -> Fact {
    Fact { name: name.into(), value: value.to_string().into() }
}

pub fn note_remark(note: &Note) -> Remark {
    let tone = match note.kind {
        NoteKind::Right => Tone::Good,
        NoteKind::Remark => Tone::Caution,
        NoteKind::Mistake { .. } => Tone::Bad,
    };
    remark(tone, &note.text)
}

pub fn remark(tone: Tone, text: impl AsRef<str>) -> Remark {
    Remark { text: text.as_ref().into(), tone }
}

fn customer(call: &content::Call) -> Customer {
    Customer {
        name: call.customer.as_str().into(),
        setting: call.setting.as_str().into(),
        portrait: call.portrait.as_str().into(),
        backdrop: call.backdrop.as_str().into(),
    }
}

/// Minutes and seconds, rounded up so that 0:00 means out of time.
pub fn clock(time: Duration) -> String {
    let seconds = time.as_millis().div_ceil(1000);
    format!("{}:{:02}", seconds / 60, seconds % 60)
}
