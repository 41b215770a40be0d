//! One presenter for each screen. `connect` turns its callbacks into intents; `show` fills its
//! global from the state of the rules, and changes nothing but the page and the next redraw.

mod blueprint;
mod board_check;
mod call;
mod circuit;
mod controls;
mod dispatch;
mod guide;
mod hud;
mod levels;
mod math;
mod menu;
mod pause;
mod picks;
mod results;
mod scan;
mod scene;
mod settings;
mod tips;

use std::time::Duration;

use content::Pack;
use game::MiniGame;
use records::{Saves, Student};
use slint::ComponentHandle;
use ui::screens::{App, Customer, Remark, Screen, Status, Theme, Tone};
use ui::{Display, Rect, Size};

pub use self::controls::{meter_face, spool_id};
pub use self::levels::Campaign;
pub use self::picks::item_id;
use crate::hardware::Hardware;
use crate::intent::{Lobby, Outbox};
use crate::job::Job;

const FAILURE_SHOWN: Duration = Duration::from_secs(8);
const FRAME: Duration = Duration::from_millis(16);
/// From this logical width the blueprint stays beside the workspace.
const SIDEBAR_FROM: f64 = 1200.0;

/// In logical pixels.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Geometry {
    pub screen: Size,
    pub canvas: Rect,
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
        Self { screen, canvas, scale: display.scale() }
    }

    fn has_sidebar(&self) -> bool {
        self.canvas.x0 > 0.0
    }
}

pub struct Context<'a> {
    pub app: &'a App,
    pub pack: &'a Pack,
    pub saves: &'a Saves,
    pub hardware: &'a Hardware,
    pub student: Student,
    pub demonstrating: bool,
    pub geometry: Geometry,
    pub now: Duration,
    pub page: usize,
    pub redraw_at: Option<Duration>,
}

impl Context<'_> {
    fn redraw_by(&mut self, time: Duration) {
        self.redraw_at = Some(self.redraw_at.map_or(time, |earlier| earlier.min(time)));
    }

    fn animate(&mut self) {
        self.redraw_by(self.now + FRAME);
    }

    fn is_calm(&self) -> bool {
        self.saves.settings().reduced_motion
    }

    /// Whether something that began at `since` and lasts `length` is still showing.
    fn within(&mut self, since: Duration, length: Duration) -> bool {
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
        levels::connect,
        math::connect,
        menu::connect,
        pause::connect,
        picks::connect,
        results::connect,
        scan::connect,
        scene::connect,
        settings::connect,
    ];
    presenters.into_iter().for_each(|connect: fn(&App, &Outbox)| connect(app, outbox));
}

pub fn lobby_screen(lobby: Lobby) -> Screen {
    match lobby {
        Lobby::Menu => Screen::Menu,
        Lobby::HowToPlay => Screen::HowToPlay,
        Lobby::Levels { .. } => Screen::Levels,
        Lobby::Practice => Screen::Practice,
        Lobby::Settings => Screen::Settings,
        Lobby::BoardCheck => Screen::BoardCheck,
    }
}

/// Says for a moment that a part of the faceplate has failed. The menu goes on saying so.
pub fn show_status(context: &mut Context<'_>) {
    let failure = context.hardware.failure.filter(|&(_, since)| context.within(since, FAILURE_SHOWN));
    let notice = failure.map(|(part, _)| format!("{} offline. Touch works.", capitalized(part)));
    context.app.global::<Status>().set_notice(notice.unwrap_or_default().into());
}

pub fn show_lobby(context: &mut Context<'_>, lobby: Lobby, notice: &str) {
    match lobby {
        Lobby::Menu => menu::show(context, notice),
        Lobby::HowToPlay => guide::show_how_to_play(context),
        Lobby::Levels { tab } => levels::show(context, tab),
        Lobby::Practice => levels::show_practice(context),
        Lobby::Settings => settings::show(context),
        Lobby::BoardCheck => board_check::show(context),
    }
}

pub fn show_job(context: &mut Context<'_>, job: &mut Job) {
    match (job.screen(), &job.run.play().game) {
        (Screen::Dispatch, _) => dispatch::show(context, &job.run),
        (Screen::Call, _) => call::show(context, &job.run),
        (Screen::Scene | Screen::Countdown, _) => scene::show(context, &job.run),
        (Screen::Paused, _) => pause::show(context, &job.run),
        (Screen::PhaseComplete, _) => results::show_phase(context, job),
        (Screen::Report, _) => results::show_report(context, job),
        (Screen::Walkthrough, MiniGame::Circuit(bench)) => guide::show_walkthrough(context, bench.mode()),
        (Screen::Math, MiniGame::Circuit(bench)) => math::show(context, &bench.math),
        (_, MiniGame::Picks(picks)) => picks::show(context, job, picks),
        (_, MiniGame::Cards(cards)) => scan::show(context, job, cards),
        (_, MiniGame::Circuit(_)) => {
            job.fit_workspace(context.geometry);
            circuit::show(context, job);
            blueprint::show(context, job);
        }
    }
}

/// The name that scripts know a screen by.
pub fn screen_name(screen: Screen) -> &'static str {
    match screen {
        Screen::Menu => "menu",
        Screen::HowToPlay => "how-to-play",
        Screen::Levels => "levels",
        Screen::Practice => "practice",
        Screen::Settings => "settings",
        Screen::BoardCheck => "board-check",
        Screen::Dispatch => "dispatch",
        Screen::Call => "call",
        Screen::Scene => "scene",
        Screen::Countdown => "countdown",
        Screen::GearUp => "gear-up",
        Screen::ToolMatch => "tool-match",
        Screen::SafetyScan => "safety-scan",
        Screen::Circuit => "circuit",
        Screen::Blueprint => "blueprint",
        Screen::Walkthrough => "walkthrough",
        Screen::Math => "math",
        Screen::Paused => "paused",
        Screen::PhaseComplete => "phase-complete",
        Screen::Report => "report",
    }
}

fn remark(tone: Tone, text: impl AsRef<str>) -> Remark {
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
fn clock(time: Duration) -> String {
    let seconds = time.as_millis().div_ceil(1000);
    format!("{}:{:02}", seconds / 60, seconds % 60)
}

fn capitalized(name: impl ToString) -> String {
    let mut name = name.to_string();
    name.get_mut(..1).into_iter().for_each(str::make_ascii_uppercase);
    name
}

fn counted(count: impl TryInto<u32>, noun: &str) -> String {
    match count.try_into().unwrap_or(u32::MAX) {
        0 => format!("no {noun}s"),
        1 => format!("1 {noun}"),
        many => format!("{many} {noun}s"),
    }
}
