//! One presenter for each of the students' screens. It fills the screen's global from the state that it is
//! given, and decides nothing: whatever is touched comes back to the application as an `Intent`.

pub mod assignments;
pub mod banner;
mod blueprint;
mod board_check;
mod call;
mod checklist;
mod circuit;
mod context;
mod controls;
mod controls_lab;
mod dispatch;
pub mod entry;
mod field;
mod field_calls;
pub mod folding;
mod guide;
mod hud;
mod intro;
pub mod job;
pub mod keys;
mod lab;
pub mod levels;
pub mod magnifier;
mod math;
mod menu;
pub mod names;
pub mod opening;
mod order;
mod paperwork;
mod pause;
mod phases;
mod phrases;
mod picks;
mod playfield;
pub mod playfields;
pub mod preferences;
mod presenter;
mod program_update;
mod quiz;
mod results;
pub mod sandbox;
mod scan;
mod scene;
mod settings;
mod setup_problems;
pub mod sheet;
pub mod sign_in;
pub mod skills;
pub mod status;
mod tips;
pub mod titles;
mod unusable_stick;
pub mod update;
mod viewer;
mod walk;

use ui::screens::{App, Screen};

pub use self::context::Context;
pub use self::controls::{meter_face, spool_id};
pub use self::order::step_id;
pub use self::phrases::{clock, note_remark, remark};
use self::phrases::{customer, fact, phase_title, shown};
pub use self::picks::item_id;
pub use self::presenter::{Presenter, Shown};
pub use crate::model::control::Control;
use crate::model::intent::Outbox;
use crate::model::lobby::Lobby;
pub use crate::words::{capitalized, counted};

/// None for the instructor's pages and the Sandbox's, which have modules of their own.
pub fn lobby(lobby: Lobby) -> Option<Presenter<'static>> {
    Some(match lobby {
        Lobby::SignIn => Presenter::sheet("sign-in", sign_in::roster),
        Lobby::Account => Presenter::new(Screen::Sheet, "account", sign_in::show_account),
        Lobby::NoPin => Presenter::sheet("no-pin", |_| sign_in::no_pin()),
        Lobby::SetupProblems => Presenter::sheet("setup-problems", |it| setup_problems::show(it)),
        Lobby::Menu => Presenter::new(Screen::Menu, "menu", menu::show),
        Lobby::HowToPlay => {
            Presenter::new(Screen::Guide, "how-to-play", |it| guide::show_how_to_play(it, it.game))
        }
        Lobby::Levels { tab } => Presenter::new(Screen::Levels, "levels", move |it| levels::show(it, tab)),
        Lobby::Practice { tab } => {
            Presenter::new(Screen::Levels, "practice", move |it| levels::show_practice(it, tab))
        }
        Lobby::FieldCalls => Presenter::sheet("field-calls", |it| field_calls::list(it)),
        Lobby::BeforeExam(place) => {
            Presenter::sheet("before-exam", move |it| field_calls::before_exam(it, place))
        }
        Lobby::Assignments => Presenter::sheet("assignments", |it| assignments::list(it)),
        Lobby::Assignment(id) => Presenter::sheet("assignment", move |it| assignments::one(it, id)),
        Lobby::BeforeSeat(exam, job) => {
            Presenter::sheet("before-exam", move |it| assignments::exam::before(it, exam, job))
        }
        Lobby::Debrief(exam, job) => {
            Presenter::sheet("exam-debrief", move |it| assignments::exam::debrief(it, exam, job))
        }
        Lobby::Settings => Presenter::new(Screen::Settings, "settings", settings::show),
        Lobby::BoardCheck => Presenter::new(Screen::BoardCheck, "board-check", |it| board_check::show(it)),
        Lobby::About => Presenter::sheet("about", |it| update::about(it)),
        Lobby::Instructor(_) | Lobby::Sandbox(_) => return None,
    })
}

/// Turns Slint's callbacks into intents. A screen whose buttons are all [`Control`]s has none.
pub fn connect(app: &App, outbox: &Outbox) {
    let presenters = [
        banner::connect,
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
        magnifier::connect,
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
    for connect in presenters {
        connect(app, outbox);
    }
}
