//! How students stand with assignments, and what the instructor can arrange for one of them.

use records::course::{Arrangement, Assignment, AssignmentId, ExamRules, ExamStage, Mark, Work, WorkState};
use records::{Edit, Student, StudentId};
use ui::screens::{Glyph, Tone};

use super::{for_whom, list_of, redraft, schedule, under};
use crate::instructor::pages::common::mark_text;
use crate::instructor::pages::{class_of, name_of};
use crate::instructor::state::Instructor;
use crate::model::course_page::{CoursePage, DayFor};
use crate::model::desk_question::DeskQuestion;
use crate::model::entry::Question;
use crate::model::intent::{InstructorIntent, Intent};
use crate::model::lobby::{Lobby, Page};
use crate::screens::assignments::{job_title, when};
use crate::screens::names::{self, cut, legible, student_id};
use crate::screens::sheet::{Row, Sheet};
use crate::screens::{Context, Control, counted, remark};

/// With a note of its state, and its mark.
fn work_row(title: String, work: &Work<'_>) -> Row {
    let progress = format!("{} of {} done", work.jobs_done(), work.jobs.len());
    let (mut note, glyph, tone) = match work.state {
        WorkState::Excused => ("Excused".into(), Glyph::Dash, Tone::Plain),
        WorkState::Done if work.overridden.is_some() => ("Marked by hand".into(), Glyph::Check, Tone::Good),
        WorkState::Done if work.was_late() => ("Done late".into(), Glyph::Check, Tone::Caution),
        WorkState::Done if work.is_below_pass() => (progress, Glyph::Check, Tone::Plain),
        WorkState::Done => (progress, Glyph::Check, Tone::Good),
        WorkState::Overdue if work.is_closed => ("Missed".into(), Glyph::Alert, Tone::Bad),
        WorkState::Overdue => (format!("Overdue · {progress}"), Glyph::Alert, Tone::Bad),
        WorkState::Open => (progress, Glyph::Clock, Tone::Plain),
        WorkState::Upcoming => ("Not open yet".into(), Glyph::Lock, Tone::Plain),
    };
    if work.extension.is_some() {
        note += " · Extended";
    }
    let percent = if matches!(work.mark, Mark::Percent(_)) { "%" } else { "" };
    Row::new(title, note).marked(glyph, tone).valued(mark_text(work.mark) + percent)
}

pub fn gone() -> Sheet {
    under(CoursePage::Assignments, "Assignment", "It is no longer there")
}

pub fn of_class(context: &Context<'_>, instructor: &Instructor, id: AssignmentId) -> Sheet {
    let Some(assignment) = context.roll.assignment(id) else { return gone() };
    let (course, class) = (context.course(), class_of(context, instructor));
    let mut rows = Vec::new();
    for (student, name) in class.iter().zip(names::listed(&class, 26)) {
        let work = course.work_of(student.id).into_iter().find(|it| it.assignment.id == id);
        rows.extend(
            work.map(|work| {
                work_row(name, &work).opens(student_id(student), CoursePage::Work(id, student.id))
            }),
        );
    }
    let mut keys = vec![
        Control::new("delete", "Delete", CoursePage::Delete(id)).icon(Glyph::Trash),
        Control::new("edit", "Edit", redraft(assignment.clone(), CoursePage::Draft)),
    ];
    match assignment.exam {
        Some(exam) => keys.extend(exam_keys(context, assignment, exam)),
        None => keys.push(Control::new("move-dates", "Move Dates", CoursePage::MoveDates(id))),
    }
    let lead = match (assignment.is_draft(), rows.is_empty()) {
        (true, _) => {
            "No student sees a draft. Publish it to have it open and close at its times, or open it now."
        }
        (false, true) => "No student of the chosen section has this.",
        (false, false) => "",
    };
    if assignment.is_draft() {
        let job = |(task, number): (_, usize)| Row::new(job_title(context, task), format!("Job {number}"));
        rows = assignment.jobs.iter().zip(1..).map(job).collect();
    }
    let subtitle = format!("{} · {}", for_whom(assignment), schedule(context, assignment).0);
    Sheet {
        columns: 2,
        lead: lead.into(),
        rows,
        keys,
        ..under(list_of(assignment), legible(&assignment.name), subtitle)
    }
}

fn exam_keys(context: &Context<'_>, exam: &Assignment, rules: ExamRules) -> Vec<Control> {
    let now_ms = context.course().now_ms();
    let key = |id, label, stage, opens| {
        let changed = Assignment { opens, exam: Some(ExamRules { stage, ..rules }), ..exam.clone() };
        Control::new(id, label, InstructorIntent::Edit(Edit::Assign(vec![changed])))
    };
    let has_opened = exam.opens.is_none_or(|opens| opens.has_come_by(now_ms));
    // One whose time has run out needs a later close first.
    let has_time = !exam.due.has_passed_by(now_ms);
    let open = key("open-now", "Open Now", ExamStage::Published, None).enabled(has_time);
    match rules.stage {
        ExamStage::Draft => vec![
            open,
            key("publish", "Publish", ExamStage::Published, exam.opens).enabled(has_time).primary(true),
        ],
        ExamStage::Published if !has_opened => {
            vec![key("withhold", "Back to Draft", ExamStage::Draft, exam.opens), open]
        }
        ExamStage::Published => vec![key("close-now", "Close Now", ExamStage::Closed, exam.opens)],
        ExamStage::Closed => vec![open],
    }
}

pub fn delete(context: &Context<'_>, id: AssignmentId) -> Sheet {
    let Some(assignment) = context.roll.assignment(id) else { return gone() };
    let delete =
        InstructorIntent::Edits(vec![Edit::DeleteAssignment(id)], Some(Page::Course(list_of(assignment))));
    Sheet {
        lead: format!(
            "Delete “{}”? Its column leaves the gradebook. The students' attempts are kept.",
            legible(&assignment.name)
        ),
        keys: vec![
            Control::new("delete", "Delete", delete).glyph(Glyph::Trash),
            Control::new("keep", "Keep", CoursePage::Assignment(id)).primary(true),
        ],
        ..under(CoursePage::Assignment(id), "Delete", for_whom(assignment))
    }
}

pub fn of_student(context: &Context<'_>, student: StudentId) -> Sheet {
    let row = |(work, number): (&Work<'_>, usize)| {
        let mut row = work_row(legible(&work.assignment.name), work);
        row.note = format!("{} · {}", when(work.due()), row.note);
        row.opens(format!("assignment.{number}"), CoursePage::Work(work.assignment.id, student))
    };
    let rows: Vec<_> = context.course().work_of(student).iter().zip(1..).map(row).collect();
    Sheet {
        back: Some(Lobby::Instructor(Page::Student(Student::Id(student))).into()),
        lead: if rows.is_empty() { "Nothing is assigned to this student." } else { "" }.into(),
        rows,
        ..Sheet::new(
            format!("Assignments: {}", name_of(context, Student::Id(student))),
            "Tap one to extend, excuse or mark it",
        )
    }
}

pub fn arrangements(context: &Context<'_>, id: AssignmentId, student: StudentId) -> Sheet {
    let Some(work) = context.course().work_of(student).into_iter().find(|it| it.assignment.id == id) else {
        return gone();
    };
    let arrange = |key, label, arrangement| {
        Control::new(key, label, InstructorIntent::Edit(Edit::Arrange(student, id, arrangement)))
    };
    let setting = |title: &str, note: String, undo: Option<Control>, set: Option<Control>| {
        let tone = if undo.is_some() { Tone::Caution } else { Tone::Plain };
        Row { tone, keys: undo.into_iter().chain(set).collect(), ..Row::new(title, note) }
    };
    let is_excused = work.state == WorkState::Excused;
    let by_hand =
        work.overridden.as_ref().map(|it| cut(&format!("{}%: {}", it.percent, legible(&it.note)), 130));
    let mut rows = vec![
        setting(
            "Extension",
            work.extension.map_or(format!("None: the date is {}", when(work.due())), |until| {
                format!("Until {}", when(until))
            }),
            work.extension.map(|_| arrange("no-extension", "Undo", Arrangement::Extension(None))),
            Some(Control::new("extend", "Extend", CoursePage::Calendar(DayFor::Extension(id, student), 0))),
        ),
        setting(
            "Excusal",
            if is_excused { "Excused: there is no mark" } else { "None" }.into(),
            is_excused.then(|| arrange("no-excusal", "Undo", Arrangement::Excused(false))),
            (!is_excused).then(|| arrange("excuse", "Excuse", Arrangement::Excused(true))),
        ),
        setting(
            "Mark by hand",
            by_hand.clone().unwrap_or("None".into()),
            by_hand.map(|_| arrange("no-override", "Undo", Arrangement::Override(None))),
            Some(Control::new(
                "override",
                "Set",
                Intent::Ask(Question::Desk(DeskQuestion::Mark(id, student))),
            )),
        ),
    ];
    for (task, job) in work.assignment.jobs.iter().zip(&work.jobs) {
        let (glyph, tone) = if job.is_done { (Glyph::Check, Tone::Good) } else { (Glyph::Dash, Tone::Plain) };
        let note = counted(job.tries, "attempt") + if job.is_late { " · Late" } else { "" };
        let best = job.percent().map(|percent| format!("{percent}%")).unwrap_or_default();
        rows.push(Row::new(job_title(context, task), note).marked(glyph, tone).valued(best));
    }
    let title = format!(
        "{}: {}",
        names::shortened(&name_of(context, Student::Id(student)), 28),
        cut(&legible(&work.assignment.name), 44)
    );
    let Row { note, .. } = work_row(String::new(), &work);
    let unsure = (!context.course().is_date_trusted() && work.state == WorkState::Overdue)
        .then(|| remark(Tone::Plain, "This kiosk cannot vouch for its date, so it may not be overdue."));
    Sheet {
        row_height: 56.0,
        rows,
        remark: unsure,
        ..under(CoursePage::Assignment(id), title, format!("{note} · The jobs earn {}%", work.earned))
    }
}
