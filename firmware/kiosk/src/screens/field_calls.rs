//! The list of Field Calls: any quick test first, then a call of each tier.

use content::Tier;
use game::field::Code;
use records::{ExamStanding, PinHolder};
use ui::screens::{Glyph, Tone};
use words::{Finding, finding};

use super::sheet::{Row, Sheet};
use super::{Context, Control, names, titles};
use crate::model::entry::{Question, Sitting};
use crate::model::intent::Intent;
use crate::model::lobby::Lobby;

/// By tier.
static KINDS: [Finding; 4] =
    [finding!("calls-easy"), finding!("calls-medium"), finding!("calls-hard"), finding!("calls-expert")];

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
    words::as_phrase(finding!("calls-exam-title", number))
}

fn exam_rows(context: &Context<'_>) -> Vec<Row> {
    let row = |(place, (_, ExamStanding { number, tries_left, best_score, .. }))| {
        let open = Control::new(format!("exam.{}", place + 1), "", Lobby::BeforeExam(place));
        let best = best_score.map(|score| finding!("levels-best", score).to_string()).unwrap_or_default();
        let row = Row::new(words::translated(exam_title(number)), finding!("calls-exam-note", tries_left));
        Row { tap: Some(open.enabled(tries_left > 0)), ..row.marked(Glyph::Book, Tone::Caution).valued(best) }
    };
    exam_jobs(context).into_iter().enumerate().map(row).collect()
}

pub fn before_exam(context: &Context<'_>, place: usize) -> Sheet {
    let Some((section, standing)) = exam_jobs(context).into_iter().nth(place) else { return list(context) };
    let Some(student) = context.profile() else { return list(context) };
    let title = exam_title(standing.number);
    let sheet = Sheet::new(words::translated(&title), format!("{} · {section}", names::name(&student)));
    let rules = [
        finding!("calls-exam-no-hints"),
        finding!("calls-exam-no-clock"),
        finding!("calls-exam-best-counts"),
    ];
    before_try(
        context,
        sheet,
        rules,
        standing.tries_left,
        &Sitting::QuickTest { section, code: standing.job, title },
    )
}

/// The page before a try at any exam's job. A stray tap must not spend one.
pub fn before_try(
    context: &Context<'_>,
    mut sheet: Sheet,
    rules: [Finding; 3],
    tries_left: u32,
    sitting: &Sitting,
) -> Sheet {
    sheet.back = Some(Intent::Back);
    sheet.art = "help/field-call".into();
    sheet.lead = finding!("calls-exam-lead", tries_left).to_string();
    // Anyone could have set a student's own PIN, or typed their id.
    let issued =
        context.profile().filter(|it| context.roll.has_issued_pin(it.id)).map(|it| PinHolder::Student(it.id));
    let instructor = context.roll.has_pin(PinHolder::Instructor).then_some(PinHolder::Instructor);
    let proof = match (issued, instructor) {
        (Some(_), _) => finding!("calls-exam-own-pin"),
        (None, Some(_)) => finding!("calls-exam-vouched"),
        (None, None) => finding!("calls-exam-no-pin"),
    };
    sheet.rows = rules
        .into_iter()
        .chain([proof])
        .map(|text| Row::new("", text).marked(Glyph::Dash, Tone::Plain))
        .collect();
    let begin = |id, label, holder: Option<PinHolder>| {
        let ask = Question::ExamPin(holder.unwrap_or(PinHolder::Instructor), sitting.clone());
        Control::new(id, label, Intent::Ask(ask)).enabled(tries_left > 0 && holder.is_some())
    };
    sheet.keys = vec![Control::new("not-yet", finding!("calls-not-yet"), Intent::Back)];
    if issued.is_some() && instructor.is_some() {
        sheet.keys.push(begin("vouch", finding!("account-instructors-pin"), instructor));
    }
    sheet.keys.push(begin("begin", finding!("calls-begin"), issued.or(instructor)).primary(true));
    sheet
}

pub fn list(context: &Context<'_>) -> Sheet {
    let progress = context.saves.progress(context.student);
    let tier_row = |&tier: &Tier| {
        let is_of_tier =
            |id: &str| matches!(Code::of_level(&id.into()), Some(Ok(code)) if code.tier() == tier);
        let passed =
            progress.levels().filter(|(id, record)| record.ever_finished_in_time && is_of_tier(id)).count();
        let row = Row::new(titles::tier(tier), &KINDS[tier as usize]).marked(Glyph::Phone, Tone::Good);
        row.valued(if passed > 0 { finding!("calls-passed", passed).to_string() } else { String::new() })
            .opens(format!("call.{tier}"), Intent::TakeCall(tier))
    };
    let mut sheet = Sheet::new(finding!("calls-title"), finding!("calls-subtitle"));
    sheet.back = Some(Intent::Back);
    sheet.art = "help/field-call".into();
    sheet.row_height = 64.0;
    sheet.rows = exam_rows(context).into_iter().chain(Tier::ALL.iter().map(tier_row)).collect();
    sheet.keys = vec![
        Control::new("code", finding!("calls-enter-code"), Intent::Ask(Question::JobCode))
            .glyph(Glyph::Search),
    ];
    sheet
}
