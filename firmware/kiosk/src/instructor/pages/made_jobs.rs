//! Making a job of a Sandbox circuit, and the jobs that have been made.

use content::sandbox::{job_checksum, job_id};
use content::{Activity, Level, Mode};
use game::sandbox::jobs::{Plantable, Reasons};
use records::course::{Assignment, Task};
use records::{CircuitId, Edit, MadeJob, Owner};
use ui::screens::{Glyph, Tone};

use super::{course, sheet};
use crate::instructor::state::Instructor;
use crate::model::course_page::CoursePage;
use crate::model::entry::Question;
use crate::model::intent::{InstructorIntent, Intent, JobChoice};
use crate::model::lobby::{Lobby, Page};
use crate::model::sandbox::{SandboxIntent, SandboxPage};
use crate::screens::names::{cut, legible};
use crate::screens::sheet::{Row, Sheet};
use crate::screens::{Context, Control, capitalized, counted, remark};

pub fn make(context: &Context<'_>, instructor: &Instructor, id: CircuitId) -> Sheet {
    let name = context.roll.circuits(Owner::Instructor).into_iter().find(|it| it.id == id).map(|it| it.name);
    let mut sheet =
        Sheet { row_height: 64.0, ..Sheet::new("Make a job", legible(name.as_deref().unwrap_or_default())) };
    sheet.back =
        Some(if name.is_some() { SandboxIntent::Open(id).into() } else { SandboxPage::Circuits.into() });
    sheet
        .header_keys
        .extend(name.map(|_| Control::new("rename", "Rename", Intent::Ask(Question::CircuitName(id)))));
    let Some(offer) = instructor.job_maker.as_ref().and_then(|maker| maker.offer.as_ref()) else {
        return Sheet {
            lead: "Playing the jobs through, to be sure that they can be done…".into(), ..sheet
        };
    };
    let choice = |id, title, note: String, glyph, intent: Intent| {
        Row::new(title, note).marked(glyph, Tone::Plain).opens(id, intent)
    };
    let make = |choice| InstructorIntent::MakeJob(choice).into();
    match &offer.build {
        Ok(level) => {
            sheet.rows.push(choice("build", "Build it", about(level), Glyph::Bolt, make(JobChoice::Build)))
        }
        Err(reasons) if offer.trouble.as_ref().err() == Some(reasons) => {
            return Sheet { rows: why_not("No job can be made", reasons), ..sheet };
        }
        Err(reasons) => sheet.rows.extend(why_not("It cannot be a job to build", reasons)),
    }
    match &offer.trouble {
        Ok(trouble) => {
            let count = counted(trouble.faults.len().min(trouble.most_picks()), "fault");
            let (any, chosen) =
                (format!("Each try is dealt one of {count}"), "Each try is dealt one of those that you pick");
            let pick = Lobby::Instructor(Page::JobFaults(id)).into();
            sheet.rows.push(choice(
                "any-fault",
                "Troubleshoot it: any fault",
                any,
                Glyph::Search,
                make(JobChoice::AnyFault),
            ));
            sheet.rows.push(choice(
                "pick-faults",
                "Troubleshoot it: pick the faults",
                chosen.into(),
                Glyph::Search,
                pick,
            ));
        }
        Err(reasons) => sheet.rows.extend(why_not("It cannot be a job to troubleshoot", reasons)),
    }
    sheet.remark = Some(remark(
        Tone::Plain,
        "A job never changes once it is made. Change the circuit, and you make a new one.",
    ));
    sheet
}

fn why_not(title: &str, reasons: &Reasons) -> Vec<Row> {
    let row =
        |reason: &String| Row::new(title, cut(&capitalized(reason), 180)).marked(Glyph::Cross, Tone::Bad);
    reasons.iter().map(row).collect()
}

pub fn faults(instructor: &Instructor) -> Sheet {
    let maker = instructor.job_maker.as_ref();
    let Some((maker, trouble)) = maker.and_then(|it| Some((it, it.offer.as_ref()?.trouble.as_ref().ok()?)))
    else {
        return sheet("Pick the faults", "");
    };
    let row = |(place, fault): (usize, &Plantable)| {
        let is_picked = maker.picked.contains(&place);
        let pick = Control::new(
            format!("fault.{}", fault.key.replace(' ', ":")),
            "",
            InstructorIntent::PickFault(place),
        );
        let (glyph, tone) = if is_picked { (Glyph::Check, Tone::Good) } else { (Glyph::Plus, Tone::Plain) };
        let tap =
            Some(pick.selected(is_picked).enabled(is_picked || maker.picked.len() < trouble.most_picks()));
        Row { tap, ..Row::new("", &fault.title).marked(glyph, tone) }
    };
    let make = Control::new("make", "Make the Job", InstructorIntent::MakeJob(JobChoice::PickedFaults));
    Sheet {
        rows: trouble.faults.iter().enumerate().map(row).collect(),
        columns: 2,
        keys: vec![make.primary(true).enabled(!maker.picked.is_empty())],
        ..sheet("Pick the faults", format!("Picked: {}", counted(maker.picked.len(), "fault")))
    }
}

/// What kind of job it is.
pub fn about(level: &Level) -> String {
    let faults = match level.phases.first().map(|phase| &phase.activity) {
        Some(Activity::Lab(job)) => job.planted.len(),
        Some(Activity::Controls(job)) => job.planted.len(),
        Some(Activity::Circuit(challenge)) if challenge.mode != Mode::Build => challenge.faults.len(),
        Some(_) | None => 0,
    };
    match faults {
        0 => format!("{}: wire it", level.game.title()),
        1 => format!("{}: find its fault", level.game.title()),
        _ => format!("{}: find one of {faults} faults", level.game.title()),
    }
}

fn note(context: &Context<'_>, job: &MadeJob) -> String {
    let level = context.pack.level(&job.level.as_str().into());
    level.map_or("This kiosk cannot play it. It needs a newer program, or a content pack.".into(), about)
}

pub fn list(context: &Context<'_>) -> Sheet {
    let row = |(job, number): (&MadeJob, usize)| {
        let page = Page::MadeJob(job_checksum(&job.level)?);
        Some(
            Row::new(legible(&job.title), note(context, job))
                .opens(format!("job.{number}"), Lobby::Instructor(page)),
        )
    };
    let rows = Vec::from_iter(context.roll.offered_jobs().into_iter().zip(1..).filter_map(row));
    let lead = if rows.is_empty() { "Build a circuit that works, and tap Make a Job." } else { "" }.into();
    Sheet {
        back: Some(SandboxPage::Circuits.into()),
        rows,
        lead,
        ..Sheet::new("Jobs made in the Sandbox", "")
    }
}

pub fn one(context: &Context<'_>, instructor: &Instructor, checksum: u32) -> Sheet {
    let Some(job) = context.roll.offered_jobs().into_iter().find(|job| job.level == job_id(checksum)) else {
        return list(context);
    };
    let draft = |new: Assignment| {
        let draft = Assignment { name: job.title.clone(), jobs: vec![Task::Level(job.level.clone())], ..new };
        InstructorIntent::Draft(draft.into(), CoursePage::Draft)
    };
    let retire = InstructorIntent::Edits(vec![Edit::RetireJob(job.level.clone())], Some(Page::MadeJobs));
    let is_playable = context.pack.level(&job.level.as_str().into()).is_some();
    Sheet {
        art: "help/game-sandbox".into(),
        lead: "It goes to the other kiosks with the course, by stick or by record store.".into(),
        rows: vec![
            Row::new("Its id", "For a course spreadsheet").valued(&job.level),
            Row {
                keys: vec![Control::new("retire", "Retire", retire)],
                ..Row::new("No longer wanted?", "Its assignments and marks stay")
            },
        ],
        keys: vec![
            Control::new("try", "Try It", SandboxIntent::Try(checksum)).enabled(is_playable),
            Control::new("examine", "Put in an Exam", draft(course::new_exam(context, instructor))),
            Control::new("assign", "Assign", draft(course::new_assignment(context, instructor)))
                .primary(true),
        ],
        ..sheet(legible(&job.title), note(context, job))
    }
}
