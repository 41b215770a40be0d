//! The list of Field Calls: any exam first, then a call of each tier.

use content::Tier;
use game::field::Code;
use records::{ExamStanding, PinHolder};
use ui::screens::{Glyph, Tone};

use super::sheet::{Row, Sheet};
use super::{Context, Control, names};
use crate::model::entry::{Question, Sitting};
use crate::model::intent::Intent;
use crate::model::lobby::Lobby;

const KINDS: [&str; 4] = [
    "One fault: an open, a short or reversed polarity",
    "One fault, which may be a loose joint or at a GFCI",
    "Up to two: 3-ways, lost legs, shared neutrals",
    "Up to three, and one may hide behind another",
];

/// Every job of the exams of the student's sections, each with its section.
fn exam_jobs(context: &Context<'_>) -> Vec<(String, ExamStanding)> {
    let Some(profile) = context.profile() else { return Vec::new() };
    let jobs_of = |section: &String| {
        let jobs = context.roll.exam_standing(profile.id, section);
        jobs.into_iter().map(|job| (section.clone(), job)).collect::<Vec<_>>()
    };
    profile.sections.iter().flat_map(jobs_of).collect()
}

/// The code stays hidden, so that the job cannot be rehearsed on a kiosk that lacks the exam.
fn exam_title(number: usize) -> String {
    format!("Exam Job {number}")
}

fn exam_rows(context: &Context<'_>) -> Vec<Row> {
    let row = |(place, (_, ExamStanding { number, tries_left, best_score, .. }))| {
        let open = Control::new(format!("exam.{}", place + 1), "", Lobby::BeforeExam(place));
        let best = best_score.map(|score| format!("Best {score}")).unwrap_or_default();
        let row = Row::new(exam_title(number), format!("No hints · Tries left: {tries_left}"));
        Row { tap: Some(open.enabled(tries_left > 0)), ..row.marked(Glyph::Book, Tone::Caution).valued(best) }
    };
    exam_jobs(context).into_iter().enumerate().map(row).collect()
}

/// A stray tap must not spend a try.
pub fn before_exam(context: &Context<'_>, place: usize) -> Sheet {
    let Some((section, standing)) = exam_jobs(context).into_iter().nth(place) else { return list(context) };
    let Some(student) = context.profile() else { return list(context) };
    let title = exam_title(standing.number);
    let mut sheet = Sheet::new(&title, format!("{} · {section}", names::name(&student)));
    sheet.back = Some(Intent::Back);
    sheet.art = "help/field-call".into();
    sheet.lead = format!("Tries left: {}. Beginning uses one, even if you walk away.", standing.tries_left);
    // Anyone could have set a student's own PIN, or typed their id.
    let issued = context.roll.has_issued_pin(student.id).then_some(PinHolder::Student(student.id));
    let instructor = context.roll.has_pin(PinHolder::Instructor).then_some(PinHolder::Instructor);
    let proof = match (issued, instructor) {
        (Some(_), _) => "You need the PIN that your instructor gave you.",
        (None, Some(_)) => "Your instructor types their PIN to let you begin.",
        (None, None) => "You need a PIN from your instructor, and have none.",
    };
    sheet.rows =
        ["There are no hints and no checklist.", "There is no clock.", "Your best try counts.", proof]
            .map(|text| Row::new("", text).marked(Glyph::Dash, Tone::Plain))
            .into();
    let sitting = Sitting { section, code: standing.job, title };
    let begin = |id, label, holder: Option<PinHolder>| {
        let ask = Question::ExamPin(holder.unwrap_or(PinHolder::Instructor), sitting.clone());
        Control::new(id, label, Intent::Ask(ask)).enabled(standing.tries_left > 0 && holder.is_some())
    };
    sheet.keys = vec![Control::new("not-yet", "Not Yet", Intent::Back)];
    if issued.is_some() && instructor.is_some() {
        sheet.keys.push(begin("vouch", "Instructor's PIN", instructor));
    }
    sheet.keys.push(begin("begin", "Begin", issued.or(instructor)).primary(true));
    sheet
}

pub fn list(context: &Context<'_>) -> Sheet {
    let progress = context.saves.progress(context.student);
    let tier_row = |&tier: &Tier| {
        let is_of_tier =
            |id: &str| matches!(Code::of_level(&id.into()), Some(Ok(code)) if code.tier() == tier);
        let passed =
            progress.levels().filter(|(id, record)| record.ever_finished_in_time && is_of_tier(id)).count();
        let row = Row::new(tier.title(), KINDS[tier as usize]).marked(Glyph::Phone, Tone::Good);
        row.valued(if passed > 0 { format!("{passed} passed") } else { String::new() })
            .opens(format!("call.{tier}"), Intent::TakeCall(tier))
    };
    let mut sheet = Sheet::new("Field Calls", "Endless faults, real rules and no clock");
    sheet.back = Some(Intent::Back);
    sheet.art = "help/field-call".into();
    sheet.row_height = 64.0;
    sheet.rows = exam_rows(context).into_iter().chain(Tier::ALL.iter().map(tier_row)).collect();
    sheet.keys =
        vec![Control::new("code", "Enter a Job Code", Intent::Ask(Question::JobCode)).glyph(Glyph::Search)];
    sheet
}
