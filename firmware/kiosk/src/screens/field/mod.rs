//! Field Calls: which of its own screens a job is on. The pause and the report are everyone's.

mod complaint;
mod sheets;
mod workspace;

use game::Stage;
use game::field::{FieldJob, Marks, Panel};
use ui::screens::{Fact, Screen};

use super::tips::Page;
use super::{Context, Shown, fact, guide};
use crate::model::job::Job;
use crate::model::overlay::Overlay;

const WALKTHROUGH: [Page; 6] = [
    Page(
        "Real rules, and no clock",
        "The board shows the circuit as it should be. The faults are hidden in its boxes, and only your meter finds them.",
        "field-call",
    ),
    Page(
        "Measure with a plan",
        "Tap two terminals to read. Load plugs in a heater, to expose a loose joint. If the breaker trips, lock it out, prove the circuit dead and use ohms.",
        "log",
    ),
    Page(
        "Switch off and lock out",
        "Put on your lock and tag before you use ohms or touch a wire. Touching one without them ends the job, as does ohms on a live circuit. Until it is proved dead, wear rated gloves and safety glasses.",
        "lockout",
    ),
    Page(
        "Prove it dead: live, dead, live",
        "On V~, read the bus to ground, then every pair in one box (hot, neutral and ground), then the bus again. Unlocking undoes it. On a real job, do this in every box that you open.",
        "probe",
    ),
    Page(
        "Name it, then repair it",
        "Lift takes a wire off to split the circuit. When you know the fault, name it and its place. Repair then pulls wires and runs new ones.",
        "fix",
    ),
    Page(
        "Finish, and learn from the coach",
        "You score for safety, diagnosis, and few readings and parts. In practice, Hint gives the best next reading for 25 points. Safety hints are free.",
        "coach",
    ),
];

pub fn screen(job: &Job) -> Option<Shown> {
    let (screen, name) = match (job.run.stage(), job.run.play().field()?.panel()) {
        (Stage::LevelIntro, _) if job.overlay == Overlay::HowToPlay => (Screen::Guide, "walkthrough"),
        (Stage::PhaseActive, _) if job.run.in_walkthrough() => (Screen::Guide, "walkthrough"),
        (Stage::LevelIntro, _) | (Stage::PhaseActive, Panel::Complaint) => (Screen::Field, "complaint"),
        (Stage::PhaseActive, Panel::Workspace) => (Screen::Circuit, "field-call"),
        (Stage::PhaseActive, Panel::Log) => (Screen::Sheet, "meter-log"),
        (Stage::PhaseActive, Panel::Kinds) => (Screen::Sheet, "fault-kinds"),
        (Stage::PhaseActive, Panel::Places(_)) => (Screen::Sheet, "fault-places"),
        (Stage::PhaseActive, Panel::GiveUp) => (Screen::Sheet, "finish-early"),
        (Stage::PhaseComplete, _) => (Screen::Sheet, "debrief"),
        _ => return None,
    };
    Some(Shown { screen, name })
}

pub fn show(context: &mut Context<'_>, job: &mut Job, screen: Screen) {
    let Some(field) = job.run.play().field() else { return };
    match (screen, field.panel()) {
        (Screen::Guide, _) => {
            guide::show(context, "How a Field Call works", "Speed earns nothing here", &WALKTHROUGH)
        }
        (Screen::Field, _) => complaint::show(context, &job.run, field),
        (Screen::Circuit, _) => workspace::show(context, job),
        _ if field.ending().is_some() => sheets::debrief(field).show(context),
        (_, Panel::Kinds) => sheets::kinds(field).show(context),
        (_, Panel::Places(kind)) => sheets::places(field, kind).show(context),
        (_, Panel::GiveUp) => sheets::finish_early(field).show(context),
        _ => sheets::log(field).show(context),
    }
}

/// The parts of the score, for the report.
pub fn marks(field: &FieldJob) -> Vec<Fact> {
    let parts = |it: Marks| [it.safety, it.diagnosis, it.readings, it.parts];
    let marks = parts(field.marks()).into_iter().zip(parts(Marks::FULL));
    let names = ["Safety", "Diagnosis", "Readings", "Parts"];
    names
        .into_iter()
        .zip(marks)
        .map(|(name, (earned, full))| fact(name, format!("{earned} of {full}")))
        .collect()
}
