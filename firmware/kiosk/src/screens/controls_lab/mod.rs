//! Controls Lab's screens: the work order, the ladder and equipment, the tags, and naming a fault.

mod sheets;
mod work;

use game::Stage;
use game::controls::{Controls, ControlsPane, Mark};
use ui::screens::{Fact, Screen};
use words::finding;

pub(super) use self::work::show as show_work;
use super::{Presenter, fact, guide};
use crate::model::job::Job;

/// Whether the job is on one of these screens, and not on one that every job has.
pub fn is_showing(job: &Job) -> bool {
    job.run.play().controls().is_some() && matches!(job.run.stage(), Stage::LevelIntro | Stage::PhaseActive)
}

pub fn presenter(job: &mut Job) -> Presenter<'_> {
    let pane = if job.run.stage() == Stage::PhaseActive {
        job.run.play().controls().map(Controls::pane)
    } else {
        None
    };
    match pane {
        _ if job.run.in_walkthrough() => Presenter::new(Screen::Guide, "walkthrough", |it| {
            guide::show_how_to_play(it, content::Game::ControlsLab)
        }),
        None | Some(ControlsPane::Order) => {
            Presenter::new(Screen::Sheet, "work-order", |it| sheets::order(it, job))
        }
        Some(ControlsPane::Tags) => Presenter::new(Screen::Sheet, "tags", |it| sheets::tags(it, job)),
        Some(ControlsPane::HandIn) => Presenter::sheet("hand-in", |_| sheets::before_inspection(job)),
        Some(ControlsPane::Kinds) => {
            Presenter::new(Screen::Sheet, "fault-kinds", |it| sheets::kinds(it, job))
        }
        Some(ControlsPane::Places(kind)) => {
            Presenter::new(Screen::Sheet, "fault-places", move |it| sheets::places(it, job, kind))
        }
        Some(ControlsPane::Work) => Presenter::new(Screen::Lab, "controls", |it| work::show(it, job)),
    }
}

/// For the report.
pub fn marks(controls: &Controls) -> Vec<Fact> {
    let line = |Mark { title, earned, full }| fact(title, finding!("count-of", count = earned, of = full));
    controls.marks().into_iter().map(line).collect()
}
