//! The course: its lists of assignments and exams, and the pages behind them.

mod calendar;
mod draft;
mod jobs;
mod moving;
mod sources;
mod standing;

use jiff::ToSpan;
use jiff::civil::{Date, time};
use records::Edit;
use records::course::{Assignment, ExamRules, ExamStage, LatePolicy, Moment, WorkState};
use ui::screens::{Glyph, Screen, Tone};

use super::{class_of, grid, section_title, sheet};
use crate::instructor::state::Instructor;
use crate::model::course_page::CoursePage;
use crate::model::intent::InstructorIntent;
use crate::model::lobby::{Lobby, Page};
use crate::screens::assignments::when;
use crate::screens::names::{legible, shortened};
use crate::screens::sheet::{Row, Sheet};
use crate::screens::{Context, Control, Presenter, counted, remark};

const LATE_POLICIES: [(u8, u8); 6] = [(0, 0), (5, 50), (10, 50), (10, 100), (50, 50), (100, 100)];

pub fn presenter(instructor: &Instructor, page: CoursePage) -> Presenter<'_> {
    match (page, &instructor.draft) {
        (CoursePage::Exams, _) => Presenter::sheet("exams", |it| exams(it, instructor)),
        (CoursePage::Marks, _) => {
            Presenter::new(Screen::Grid, "marks", |it| grid::show_marks(it, instructor))
        }
        (CoursePage::Assignment(id), _) => {
            Presenter::sheet("assignment-class", move |it| standing::of_class(it, instructor, id))
        }
        (CoursePage::MoveDates(id), _) => Presenter::sheet("move-dates", move |it| moving::show(it, id)),
        (CoursePage::Delete(id), _) => {
            Presenter::sheet("delete-assignment", move |it| standing::delete(it, id))
        }
        (CoursePage::Student(id), _) => {
            Presenter::sheet("student-work", move |it| standing::of_student(it, id))
        }
        (CoursePage::Work(id, student), _) => {
            Presenter::sheet("arrangements", move |it| standing::arrangements(it, id, student))
        }
        (CoursePage::Calendar(purpose, months), draft) => Presenter::sheet("calendar", move |it| {
            calendar::days(it, instructor, draft.as_ref(), purpose, months)
        }),
        (CoursePage::LatePolicy, _) => Presenter::sheet("late-policy", |it| late_policy(it)),
        (CoursePage::Files, _) => Presenter::sheet("course-files", |it| sources::files(it, instructor)),
        (CoursePage::Shipped, _) => Presenter::sheet("courses", |_| sources::shipped()),
        (CoursePage::Adopt(place), _) => {
            Presenter::sheet("adopt", move |_| sources::adopt(instructor, place))
        }
        (CoursePage::Draft, Some(draft)) => Presenter::sheet("edit-assignment", |it| draft::form(it, draft)),
        (CoursePage::DraftSection, Some(draft)) => {
            Presenter::sheet("for-whom", |it| draft::sections(it, draft))
        }
        (CoursePage::DraftJobs(None), Some(draft)) => Presenter::sheet("jobs", |it| jobs::games(it, draft)),
        (CoursePage::DraftJobs(Some(game)), Some(draft)) => {
            Presenter::sheet("game-jobs", move |it| jobs::levels(it, draft, game))
        }
        (CoursePage::DraftMadeJobs, Some(draft)) => Presenter::sheet("game-jobs", |it| jobs::made(it, draft)),
        (CoursePage::DraftTime(end), Some(draft)) => {
            Presenter::sheet("time-of-day", move |it| calendar::times(it, draft, end))
        }
        (CoursePage::Assignments, _)
        | (
            CoursePage::Draft
            | CoursePage::DraftSection
            | CoursePage::DraftJobs(_)
            | CoursePage::DraftMadeJobs
            | CoursePage::DraftTime(_),
            None,
        ) => Presenter::sheet("course", |it| assignments(it, instructor)),
    }
}

/// With a Back that leads to another of these pages.
fn under(parent: CoursePage, title: impl ToString, subtitle: impl ToString) -> Sheet {
    Sheet { back: Some(parent.into()), ..Sheet::new(title, subtitle) }
}

fn list_of(assignment: &Assignment) -> CoursePage {
    if assignment.exam.is_some() { CoursePage::Exams } else { CoursePage::Assignments }
}

/// Takes up `draft` in place of the one in hand, and turns to `page`.
fn redraft(draft: Assignment, page: CoursePage) -> InstructorIntent {
    InstructorIntent::Draft(draft.into(), page)
}

fn today(context: &Context<'_>) -> Date {
    let now = jiff::Timestamp::from_millisecond(context.saves.now().unix_ms as i64).unwrap_or_default();
    context.installation.zone.to_datetime(now).date()
}

fn for_whom(assignment: &Assignment) -> String {
    shortened(&legible(assignment.section.as_deref().unwrap_or("Everyone")), 24)
}

/// Where an assignment or an exam is in its time, in a few words.
fn schedule(context: &Context<'_>, assignment: &Assignment) -> (String, Glyph, Tone) {
    let (now_ms, due) = (context.course().now_ms(), when(assignment.due));
    let opening = assignment.opens.filter(|opens| !opens.has_come_by(now_ms)).map(when);
    match (assignment.exam.map(|exam| exam.stage), opening, assignment.due.has_passed_by(now_ms)) {
        (Some(ExamStage::Draft), ..) => (format!("Draft, for {due}"), Glyph::Dash, Tone::Plain),
        (Some(ExamStage::Closed), ..) | (Some(ExamStage::Published), _, true) => {
            ("Closed".into(), Glyph::Check, Tone::Plain)
        }
        (Some(ExamStage::Published), Some(opens), false) => {
            (format!("Opens {opens}"), Glyph::Lock, Tone::Plain)
        }
        (Some(ExamStage::Published), None, false) => {
            (format!("Open until {due}"), Glyph::Clock, Tone::Caution)
        }
        (None, Some(opens), _) => (format!("Opens {opens} · Due {due}"), Glyph::Lock, Tone::Plain),
        (None, None, false) => (format!("Due {due}"), Glyph::Clock, Tone::Caution),
        (None, None, true) => (format!("Was due {due}"), Glyph::Check, Tone::Plain),
    }
}

/// Those of the chosen section, and those for everyone.
fn rows(context: &Context<'_>, instructor: &Instructor, are_exams: bool) -> Vec<Row> {
    let (course, class) = (context.course(), class_of(context, instructor));
    let work: Vec<_> = class.iter().flat_map(|student| course.work_of(student.id)).collect();
    let is_listed = |it: &&Assignment| {
        let sections = it.section.as_ref().zip(instructor.section.as_ref());
        it.exam.is_some() == are_exams
            && sections.is_none_or(|(own, chosen)| own.to_lowercase() == chosen.to_lowercase())
    };
    let row = |(assignment, number): (&Assignment, usize)| {
        let (state, glyph, tone) = schedule(context, assignment);
        let theirs =
            work.iter().filter(|it| it.assignment.id == assignment.id && it.state != WorkState::Excused);
        let (count, done) = (theirs.clone().count(), theirs.filter(|it| it.state == WorkState::Done).count());
        let note = format!("{} · {state} · {}", for_whom(assignment), counted(assignment.jobs.len(), "job"));
        Row::new(legible(&assignment.name), note)
            .marked(glyph, tone)
            .valued(if count > 0 { format!("{done} of {count}") } else { String::new() })
            .opens(format!("assignment.{number}"), CoursePage::Assignment(assignment.id))
    };
    context.roll.assignments(context.roll.term()).into_iter().filter(is_listed).zip(1..).map(row).collect()
}

pub(super) fn new_assignment(context: &Context<'_>, instructor: &Instructor) -> Assignment {
    let due = Moment::end_of(today(context).saturating_add(7.days()), &context.installation.zone);
    Assignment::new(instructor.section.clone(), due)
}

fn assignments(context: &Context<'_>, instructor: &Instructor) -> Sheet {
    let new = redraft(new_assignment(context, instructor), CoursePage::Draft);
    let mut sheet =
        Sheet { rows: rows(context, instructor, false), ..sheet("Course", section_title(instructor)) };
    sheet.header_keys = vec![
        Control::new("late-policy", "Late Work", CoursePage::LatePolicy),
        Control::new("marks", "Marks", CoursePage::Marks).glyph(Glyph::Chart),
    ];
    sheet.keys = vec![
        Control::new("import", "Import", CoursePage::Files).glyph(Glyph::Stick),
        Control::new("new", "New", new).glyph(Glyph::Plus),
        Control::new("adopt", "Adopt a Course", CoursePage::Shipped).primary(sheet.rows.is_empty()),
    ];
    if sheet.rows.is_empty() {
        sheet.art = "help/plan".into();
        sheet.lead = "Nothing is assigned yet. Adopt a ready-made course, import a spreadsheet, or make an assignment.".into();
    }
    sheet
}

pub(super) fn new_exam(context: &Context<'_>, instructor: &Instructor) -> Assignment {
    let at = |hour| {
        Moment::at(
            today(context).saturating_add(1.day()).to_datetime(time(hour, 0, 0, 0)),
            &context.installation.zone,
        )
    };
    Assignment {
        opens: Some(at(8)),
        exam: Some(ExamRules { tries: 1, stage: ExamStage::Draft }),
        ..Assignment::new(instructor.section.clone(), at(17))
    }
}

fn exams(context: &Context<'_>, instructor: &Instructor) -> Sheet {
    let new = new_exam(context, instructor);
    let mut sheet =
        Sheet { rows: rows(context, instructor, true), ..sheet("Exams", section_title(instructor)) };
    sheet.keys = vec![
        Control::new("pins", "PINs", Lobby::Instructor(Page::Pins)),
        Control::new("new", "New Exam", redraft(new, CoursePage::Draft)).glyph(Glyph::Plus).primary(true),
    ];
    if sheet.rows.is_empty() {
        sheet.art = "help/field-call".into();
        sheet.lead = "An exam is a draft until you publish it. Each student is dealt their own jobs, and debriefs wait until it closes.".into();
    }
    sheet
}

fn late_policy(context: &Context<'_>) -> Sheet {
    let in_force = context.roll.late_policy(context.roll.term());
    let row = |(percent_a_day, most_percent): (u8, u8)| {
        let policy = LatePolicy { percent_a_day, most_percent };
        let choose = Control::new(
            format!("late.{percent_a_day}-{most_percent}"),
            "",
            InstructorIntent::Edit(Edit::LatePolicy(policy)),
        );
        Row { tap: Some(choose.selected(policy == in_force)), ..Row::new(policy, "") }
    };
    let note = "Only the jobs that were late lose marks. A job is never late if its kiosk could not vouch for the date.";
    Sheet {
        rows: LATE_POLICIES.map(row).into(),
        remark: Some(remark(Tone::Plain, note)),
        ..under(CoursePage::Assignments, "Late work", format!("For every assignment of the term: {in_force}"))
    }
}
