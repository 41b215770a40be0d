//! Who is behind, who is stuck and what to reteach: a line for each on the first page, and a page behind each line.

use std::collections::HashMap;

use content::Game;
use records::course::{Behind, Lesson, Stuck};
use records::{AttemptSummary, Profile, Student};
use ui::screens::{Glyph, Tone};

use super::{attempt_lookup, class_of, date, link, section_title, sheet};
use crate::instructor::state::Instructor;
use crate::model::course_page::CoursePage;
use crate::model::lobby::{AttemptTab, Lobby, Page};
use crate::screens::assignments::job_title;
use crate::screens::names::{self, cut, legible, student_id};
use crate::screens::sheet::{Row, Sheet};
use crate::screens::{Context, counted, remark};

/// What fits on one line of a note that is as wide as the screen, and in a row of text.
const NOTE_CHARACTERS: usize = 100;
const TEXT_CHARACTERS: usize = 200;
const NAME_CHARACTERS: usize = 28;
const MOST_NAMED: usize = 8;

fn students_are(count: usize) -> String {
    format!("{} {}", counted(count, "student"), if count == 1 { "is" } else { "are" })
}

fn listed(items: impl Iterator<Item = String>) -> String {
    cut(&items.take(MOST_NAMED).collect::<Vec<_>>().join(" · "), NOTE_CHARACTERS)
}

pub fn answers(context: &Context<'_>, instructor: &Instructor) -> [Row; 3] {
    let overview = &instructor.overview;
    let answer =
        |id, title: &str, note: String, glyph, tone, page| Row { tone, ..link(id, title, note, glyph, page) };
    let behind = if context.course().is_empty() {
        let advice = "Adopt the first-year course, import a spreadsheet, or make an assignment.".into();
        answer(
            "behind",
            "Nothing is assigned yet",
            advice,
            Glyph::Book,
            Tone::Plain,
            Page::Course(CoursePage::Assignments),
        )
    } else if overview.behind.is_empty() {
        answer("behind", "Nobody is behind", String::new(), Glyph::Check, Tone::Good, Page::Behind)
    } else {
        let doubt = if overview.is_date_trusted { "" } else { ", if this kiosk's date is right" };
        let title = format!("{} behind{doubt}", students_are(overview.behind.len()));
        let each = |it: &Behind| format!("{} ({})", names::name(&it.student), it.assignments.len());
        answer(
            "behind",
            &title,
            listed(overview.behind.iter().map(each)),
            Glyph::Clock,
            Tone::Bad,
            Page::Behind,
        )
    };
    let stuck = if overview.stuck.is_empty() {
        answer("stuck", "Nobody is stuck", String::new(), Glyph::Check, Tone::Good, Page::Stuck)
    } else {
        let title = format!("{} stuck", students_are(overview.stuck.len()));
        let each = |it: &Stuck| format!("{} on {}", names::name(&it.student), job_title(context, &it.task));
        answer(
            "stuck",
            &title,
            listed(overview.stuck.iter().map(each)),
            Glyph::Replay,
            Tone::Caution,
            Page::Stuck,
        )
    };
    let reteach = match overview.lessons.first() {
        None => answer(
            "reteach",
            "Nothing to reteach yet",
            String::new(),
            Glyph::Check,
            Tone::Good,
            Page::Reteach,
        ),
        Some(lesson) => {
            let title = format!("Reteach this: {} got it wrong", counted(lesson.examples.len(), "student"));
            answer(
                "reteach",
                &title,
                cut(&lesson.text, NOTE_CHARACTERS),
                Glyph::Bulb,
                Tone::Caution,
                Page::Reteach,
            )
        }
    };
    [behind, stuck, reteach]
}

/// The page of one attempt.
pub fn attempt_page(context: &Context<'_>, attempt: &AttemptSummary, tab: AttemptTab) -> Lobby {
    let older =
        context.roll.history(attempt.student).skip_while(|it| it.uuid != attempt.uuid).skip(1).count();
    Lobby::Instructor(Page::Attempt(attempt.student, older, tab))
}

fn if_empty(rows: &[Row], lead: &str) -> String {
    if rows.is_empty() { lead.into() } else { String::new() }
}

/// The names of the chosen section, with namesakes told apart.
fn class_names(context: &Context<'_>, instructor: &Instructor) -> HashMap<Student, String> {
    let class = class_of(context, instructor);
    class.iter().map(Profile::student).zip(names::listed(&class, NAME_CHARACTERS)).collect()
}

pub fn behind(context: &Context<'_>, instructor: &Instructor) -> Sheet {
    let mut names = class_names(context, instructor);
    let row = |Behind { student, assignments }: &Behind| {
        Row::new(
            names.remove(&student.student()).unwrap_or_default(),
            cut(&legible(&assignments.join(" · ")), 85),
        )
        .marked(Glyph::Clock, Tone::Bad)
        .valued(format!("{} overdue", assignments.len()))
        .opens(student_id(student), CoursePage::Student(student.id))
    };
    let rows: Vec<_> = instructor.overview.behind.iter().map(row).collect();
    let unsure = "This kiosk cannot vouch for its date, so no work that is done on it is marked late.";
    Sheet {
        lead: if_empty(&rows, "Nobody has an assignment overdue."),
        rows,
        remark: (!instructor.overview.is_date_trusted).then(|| remark(Tone::Plain, unsure)),
        ..sheet("Who is behind", section_title(instructor))
    }
}

pub fn stuck(context: &Context<'_>, instructor: &Instructor) -> Sheet {
    let mut names = class_names(context, instructor);
    let row = |Stuck { student, task, tries, latest, mistake }: &Stuck| {
        let name = names.remove(&student.student()).unwrap_or_default();
        let title = format!("{name}: {}", job_title(context, task));
        Row::new(title, cut(mistake.as_deref().unwrap_or_default(), 170))
            .marked(Glyph::Replay, Tone::Caution)
            .valued(format!("{tries} tries"))
            .opens(student_id(student), attempt_page(context, latest, AttemptTab::Mistakes))
    };
    let rows: Vec<_> = instructor.overview.stuck.iter().map(row).collect();
    let lead =
        if_empty(&rows, "In the last two weeks, nobody has been left with three tries at a job and no pass.");
    Sheet { lead, rows, row_height: 64.0, ..sheet("Who is stuck", "With the mistake that each makes most") }
}

pub fn reteach(context: &Context<'_>, instructor: &Instructor) -> Sheet {
    let (overview, class) = (&instructor.overview, class_of(context, instructor).len());
    let row = |(place, lesson): (usize, &Lesson)| {
        Row::new("", cut(&lesson.text, TEXT_CHARACTERS))
            .marked(Glyph::Bulb, Tone::Caution)
            .valued(format!("{} of {class}", lesson.examples.len()))
            .opens(format!("lesson.{}", place + 1), Lobby::Instructor(Page::Lesson(place)))
    };
    let rows: Vec<_> = overview.lessons.iter().enumerate().map(row).collect();
    let week = overview
        .last_worked
        .map(|last| format!("The seven days to {}. Tap one for examples.", date(context, last)));
    let lead = if_empty(&rows, "No mistakes have been made lately.");
    Sheet { lead, rows, row_height: 76.0, ..sheet("What to reteach", week.unwrap_or_default()) }
}

pub fn lesson(context: &Context<'_>, instructor: &Instructor, place: usize) -> Sheet {
    let Some(lesson) = instructor.overview.lessons.get(place) else { return reteach(context, instructor) };
    let mut names = class_names(context, instructor);
    let row = |(example, number): (&AttemptSummary, usize)| {
        let level = context.pack.level(&example.level.as_ref().into());
        let has_no_wiring =
            level.is_some_and(|it| it.game == Game::TradesBuildOff && it.challenge().is_none());
        let tab = if has_no_wiring { AttemptTab::Mistakes } else { AttemptTab::Wiring };
        let state = if example.finished_in_time { "Finished" } else { "Not put right" };
        Row::new(
            names.remove(&example.student).unwrap_or_default(),
            format!("{} · {}", attempt_lookup::title(context, example), date(context, example.time)),
        )
        .valued(state)
        .opens(format!("example.{number}"), attempt_page(context, example, tab))
    };
    Sheet {
        lead: cut(&lesson.text, TEXT_CHARACTERS),
        rows: lesson.examples.iter().zip(1..).map(row).collect(),
        ..sheet(
            "Your students' own work",
            format!("Made {}. Tap a student for their wiring.", counted(lesson.count, "time")),
        )
    }
}
