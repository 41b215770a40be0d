//! Field Calls: which of its own screens a job is on. The pause and the report are everyone's.

mod complaint;
mod debrief;
mod sheets;
mod workspace;

use game::Stage;
use game::field::{FieldJob, Marks, Pane};
use ui::screens::{Fact, Screen};
use words::finding;

use super::tips::Page;
use super::{Context, Shown, fact, guide};
use crate::model::job::Job;
use crate::model::overlay::Overlay;

static WALKTHROUGH: [Page; 6] = [
    Page(finding!("tip-field-rules-heading"), finding!("tip-field-rules"), "field-call"),
    Page(finding!("tip-field-measure-heading"), finding!("tip-field-measure"), "log"),
    Page(finding!("tip-field-lockout-heading"), finding!("tip-field-lockout"), "lockout"),
    Page(finding!("tip-field-prove-dead-heading"), finding!("tip-field-prove-dead"), "prove-dead"),
    Page(finding!("tip-field-repair-heading"), finding!("tip-field-repair"), "field-repair"),
    Page(finding!("tip-field-finish-heading"), finding!("tip-field-finish"), "coach"),
];

pub fn screen(job: &Job) -> Option<Shown> {
    let (screen, name) = match (job.run.stage(), job.run.play().field()?.pane()) {
        (Stage::LevelIntro, _) if job.overlay == Overlay::HowToPlay => (Screen::Guide, "walkthrough"),
        (Stage::PhaseActive, _) if job.run.in_walkthrough() => (Screen::Guide, "walkthrough"),
        (Stage::LevelIntro, _) | (Stage::PhaseActive, Pane::Complaint) => (Screen::Field, "complaint"),
        (Stage::PhaseActive, Pane::Workspace) => (Screen::Circuit, "field-call"),
        (Stage::PhaseActive, Pane::Log) => (Screen::Sheet, "meter-log"),
        (Stage::PhaseActive, Pane::Kinds) => (Screen::Sheet, "fault-kinds"),
        (Stage::PhaseActive, Pane::Places(_)) => (Screen::Sheet, "fault-places"),
        (Stage::PhaseActive, Pane::GiveUp) => (Screen::Sheet, "finish-early"),
        (Stage::PhaseActive, Pane::Suspects) => (Screen::Sheet, "suspects"),
        (Stage::PhaseComplete, _) => (Screen::Circuit, "debrief"),
        _ => return None,
    };
    Some(Shown { screen, name })
}

pub fn show(context: &mut Context<'_>, job: &mut Job, screen: Screen) {
    let Some(field) = job.run.play().field() else { return };
    match (screen, field.pane()) {
        (Screen::Guide, _) => {
            guide::show(context, finding!("tip-field-title"), finding!("tip-field-subtitle"), &WALKTHROUGH)
        }
        (Screen::Field, _) => complaint::show(context, &job.run, field),
        (Screen::Circuit, _) if field.ending().is_some() => debrief::show(context, job),
        (Screen::Circuit, _) => workspace::show(context, job),
        (_, Pane::Suspects) => sheets::suspects(field).show(context),
        (_, Pane::Kinds) => sheets::kinds(field).show(context),
        (_, Pane::Places(kind)) => sheets::places(field, kind).show(context),
        (_, Pane::GiveUp) => sheets::finish_early(field).show(context),
        _ => sheets::log(field).show(context),
    }
}

/// The parts of the score, for the report.
pub fn marks(field: &FieldJob) -> Vec<Fact> {
    let parts = |it: Marks| [it.safety, it.diagnosis, it.readings, it.parts];
    let marks = parts(field.marks()).into_iter().zip(parts(Marks::FULL));
    let names = [
        finding!("report-safety"),
        finding!("report-diagnosis"),
        finding!("report-readings"),
        finding!("report-parts"),
    ];
    names
        .into_iter()
        .zip(marks)
        .map(|(name, (earned, full))| fact(name, finding!("count-of", count = earned, of = full)))
        .collect()
}
