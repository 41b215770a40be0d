//! Which screen a job is on, and the presenter that fills it.

use game::sandbox::Sandbox;
use game::{MiniGame, Route, Stage};
use ui::screens::Screen;

use super::{
    Context, Presenter, assignments, blueprint, call, circuit, controls_lab, dispatch, field, guide, intro,
    lab, math, menu, order, pause, picks, playfield, quiz, results, sandbox, scan, scene, viewer, walk,
};
use crate::model::job::{BlueprintPane, Job};
use crate::model::overlay::Overlay;

/// A screen, its name for scripts, and what fills it. Only a job's canvases are changed by being shown.
type Choice = (Screen, &'static str, fn(&mut Context<'_>, &mut Job));

pub fn presenter(job: &mut Job) -> Presenter<'_> {
    if job.withholds_debrief() && job.is_over() {
        return Presenter::sheet("handed-in", |it| assignments::exam::handed_in(it, job));
    }
    if job.overlay == Overlay::Leaving {
        return Presenter::sheet("leave-exam", |_| assignments::exam::leaving(job));
    }
    if let Some(pane) = job.run.play().sandbox().map(Sandbox::pane) {
        return sandbox::presenter(job, pane);
    }
    if let Some(shown) = field::screen(job) {
        return Presenter::new(shown.screen, shown.name, move |it| field::show(it, job, shown.screen));
    }
    if controls_lab::is_showing(job) {
        return controls_lab::presenter(job);
    }
    if lab::is_showing(job) {
        return lab::presenter(job);
    }
    let (screen, name, show) = by_stage(job);
    Presenter::new(screen, name, move |it| show(it, job))
}

/// Fills the globals of a screen that is not mounted. The canvas keeps what it has drawn.
pub fn draw_work_ahead(context: &mut Context<'_>, job: &mut Job) {
    match job.run.play().game {
        MiniGame::Circuit(_) => show_circuit(context, job),
        MiniGame::Lab(_) => lab::show_work(context, job),
        MiniGame::Controls(_) => controls_lab::show_work(context, job),
        _ => {}
    }
}

fn by_stage(job: &Job) -> Choice {
    match job.run.stage() {
        Stage::Menu => (Screen::Menu, "menu", |it, _| menu::show(it)),
        Stage::LevelIntro if job.overlay == Overlay::HowToPlay => {
            (Screen::Guide, "how-to-play", |it, job| guide::show_how_to_play(it, job.run.level().game))
        }
        Stage::LevelIntro if job.run.route() == Route::Call => {
            (Screen::Dispatch, "dispatch", |it, job| dispatch::show(it, &job.run))
        }
        Stage::LevelIntro => (Screen::Intro, "level-intro", |it, job| intro::show(it, &job.run)),
        Stage::Dispatch => (Screen::Call, "call", |it, job| call::show(it, &job.run)),
        Stage::Walking => (Screen::Walk, "site-walk", walk::show),
        Stage::PhaseIntro => (Screen::Scene, "scene", |it, job| scene::show(it, &job.run)),
        Stage::Countdown => (Screen::Countdown, "countdown", |it, job| scene::show(it, &job.run)),
        Stage::Paused => (Screen::Paused, "paused", |it, job| pause::show(it, job)),
        Stage::PhaseComplete => {
            (Screen::PhaseComplete, "phase-complete", |it, job| results::show_phase(it, job))
        }
        Stage::Results => (Screen::Report, "report", |it, job| results::show_report(it, job)),
        Stage::PhaseActive => match job.overlay {
            Overlay::Packet => (Screen::Viewer, "packet", |it, job| viewer::show_packet(it, job)),
            Overlay::Preview => (Screen::Viewer, "preview", |it, job| viewer::show_preview(it, job)),
            Overlay::Blueprint => (Screen::Viewer, "blueprint", viewer::show_blueprint),
            Overlay::None | Overlay::HowToPlay | Overlay::Leaving => by_mini_game(job),
        },
    }
}

fn by_mini_game(job: &Job) -> Choice {
    let name = job.run.level().phases[job.run.phase()].activity.keyword();
    match &job.run.play().game {
        MiniGame::Circuit(_) if job.run.in_walkthrough() => {
            (Screen::Guide, "walkthrough", |it, job| guide::show_walkthrough(it, job))
        }
        MiniGame::Circuit(trainer) if trainer.math.open_card().is_some() => {
            (Screen::Math, "math", |it, job| math::show(it, job))
        }
        MiniGame::Circuit(_) if job.blueprint != BlueprintPane::Closed => {
            (Screen::Blueprint, "blueprint", show_circuit)
        }
        MiniGame::Circuit(_)
        | MiniGame::Field(_)
        | MiniGame::Lab(_)
        | MiniGame::Controls(_)
        | MiniGame::Sandbox(_) => (Screen::Circuit, name, show_circuit),
        MiniGame::Picks(_) => (Screen::Picks, name, |it, job| picks::show(it, job)),
        MiniGame::Cards(_) => (Screen::Scan, name, |it, job| scan::show(it, job)),
        MiniGame::Quiz(_) => (Screen::Quiz, name, |it, job| quiz::show(it, job)),
        MiniGame::Order(_) => (Screen::Order, name, |it, job| order::show(it, job)),
        MiniGame::Measure(_) | MiniGame::CheckWork(_) | MiniGame::FrameUp(_) | MiniGame::PipeDuct(_) => {
            (Screen::Playfield, name, playfield::show)
        }
    }
}

fn show_circuit(context: &mut Context<'_>, job: &mut Job) {
    circuit::show(context, job);
    blueprint::show(context, job);
}
