//! Which screen a job is on, and the presenter that fills it.

use game::{MiniGame, Route, Stage};
use ui::screens::Screen;

use super::{
    Context, Shown, blueprint, call, circuit, dispatch, field, guide, intro, math, order, pause, picks,
    playfield, quiz, results, scan, scene, viewer, walk,
};
use crate::model::job::{BlueprintPanel, Job, Overlay};

pub fn job_screen(job: &Job) -> Shown {
    if let Some(shown) = field::screen(job) {
        return shown;
    }
    let (screen, name) = match job.run.stage() {
        Stage::Menu => (Screen::Menu, "menu"),
        Stage::LevelIntro if job.overlay == Overlay::HowToPlay => (Screen::Guide, "how-to-play"),
        Stage::LevelIntro if job.run.route() == Route::Call => (Screen::Dispatch, "dispatch"),
        Stage::LevelIntro => (Screen::Intro, "level-intro"),
        Stage::Dispatch => (Screen::Call, "call"),
        Stage::Walking => (Screen::Walk, "site-walk"),
        Stage::PhaseIntro => (Screen::Scene, "scene"),
        Stage::Countdown => (Screen::Countdown, "countdown"),
        Stage::Paused => (Screen::Paused, "paused"),
        Stage::PhaseComplete => (Screen::PhaseComplete, "phase-complete"),
        Stage::Results => (Screen::Report, "report"),
        Stage::PhaseActive => in_play(job),
    };
    Shown { screen, name }
}

fn in_play(job: &Job) -> (Screen, &'static str) {
    let screen = match (&job.run.play().game, job.overlay) {
        (_, Overlay::Packet) => return (Screen::Viewer, "packet"),
        (_, Overlay::Preview) => return (Screen::Viewer, "preview"),
        (_, Overlay::Blueprint) => return (Screen::Viewer, "blueprint"),
        (MiniGame::Circuit(_), _) if job.run.in_walkthrough() => return (Screen::Guide, "walkthrough"),
        (MiniGame::Circuit(bench), _) if bench.math.open_card().is_some() => return (Screen::Math, "math"),
        (MiniGame::Circuit(_), _) if job.blueprint != BlueprintPanel::Closed => {
            return (Screen::Blueprint, "blueprint");
        }
        (MiniGame::Circuit(_) | MiniGame::Field(_), _) => Screen::Circuit,
        (MiniGame::Picks(_), _) => Screen::Picks,
        (MiniGame::Cards(_), _) => Screen::Scan,
        (MiniGame::Quiz(_), _) => Screen::Quiz,
        (MiniGame::Order(_), _) => Screen::Order,
        (MiniGame::Measure(_) | MiniGame::CheckWork(_) | MiniGame::FrameUp(_) | MiniGame::PipeDuct(_), _) => {
            Screen::Playfield
        }
    };
    (screen, job.run.level().phases[job.run.phase()].activity.keyword())
}

pub fn show_job(context: &mut Context<'_>, job: &mut Job) {
    job.set_stage(context.geometry);
    // Early, so that its wires are routed while the student reads.
    job.fit_workspace(context.geometry);
    if let Some(shown) = field::screen(job) {
        return field::show(context, job, shown.screen);
    }
    match (job_screen(job).screen, &job.run.play().game) {
        (Screen::Dispatch, _) => dispatch::show(context, &job.run),
        (Screen::Call, _) => call::show(context, &job.run),
        (Screen::Intro, _) => intro::show(context, &job.run),
        (Screen::Walk, _) => walk::show(context, job),
        (Screen::Scene | Screen::Countdown, _) => scene::show(context, &job.run),
        (Screen::Paused, _) => pause::show(context, job),
        (Screen::PhaseComplete, _) => results::show_phase(context, job),
        (Screen::Report, _) => results::show_report(context, job),
        (Screen::Guide, MiniGame::Circuit(bench)) if job.run.in_walkthrough() => {
            guide::show_walkthrough(context, bench.mode())
        }
        (Screen::Guide, _) => guide::show_how_to_play(context, job.run.level().game),
        (Screen::Math, MiniGame::Circuit(bench)) => math::show(context, &bench.math),
        (Screen::Viewer, _) if job.overlay == Overlay::Packet => viewer::show_packet(context, job),
        (Screen::Viewer, MiniGame::Picks(picks)) => viewer::show_preview(context, job, picks),
        (Screen::Viewer, _) => viewer::show_blueprint(context, job),
        (_, MiniGame::Picks(picks)) => picks::show(context, job, picks),
        (_, MiniGame::Cards(cards)) => scan::show(context, job, cards),
        (_, MiniGame::Quiz(quiz)) => quiz::show(context, job, quiz),
        (_, MiniGame::Order(order)) => order::show(context, job, order),
        (_, MiniGame::Circuit(_)) => {
            circuit::show(context, job);
            blueprint::show(context, job);
        }
        _ => playfield::show(context, job),
    }
}
