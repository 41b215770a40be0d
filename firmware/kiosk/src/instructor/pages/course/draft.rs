//! The form for an assignment or an exam. Nothing is stored until it is saved.

use jiff::civil::Time;
use records::Edit;
use records::course::{Assignment, END_OF_DAY, ExamRules, Moment};
use ui::screens::{Glyph, Tone};

use super::{for_whom, list_of, redraft, under};
use crate::model::course_page::{CoursePage, DayFor, End};
use crate::model::desk_question::DeskQuestion;
use crate::model::entry::Question;
use crate::model::intent::{InstructorIntent, Intent};
use crate::model::lobby::Page;
use crate::screens::assignments::job_title;
use crate::screens::names::{cut, legible, shortened};
use crate::screens::sheet::{Row, Sheet};
use crate::screens::{Context, Control, counted};

const TRIES: [u8; 4] = [1, 2, 3, 5];

pub fn time_of_day(time: Time) -> String {
    if time == Time::midnight() {
        "Start of day".into()
    } else if time == END_OF_DAY {
        "End of day".into()
    } else {
        time.strftime("%H:%M").to_string()
    }
}

pub fn form(context: &Context<'_>, draft: &Assignment) -> Sheet {
    let field = |id: &str, title: &str, value: String, intent: Intent| {
        Row::new(title, "").valued(value).opens(id, intent)
    };
    let changed = |draft| Intent::from(redraft(draft, CoursePage::Draft));
    let day = |moment: Moment| moment.local().strftime("%a, %b %-d, %Y").to_string();
    let hour = |moment: Moment| time_of_day(moment.local().time());
    let calendar = |end| Intent::from(CoursePage::Calendar(DayFor::Draft(end), 0));
    let (kind, ending) = if draft.exam.is_some() { ("exam", "Closes") } else { ("assignment", "Due") };
    let titles: Vec<_> = draft.jobs.iter().map(|task| job_title(context, task).to_string()).collect();
    let name = if draft.name.is_empty() { "Tap to name it".into() } else { legible(&draft.name) };
    let mut opens_at = field(
        "opens-at",
        "At",
        draft.opens.map(hour).unwrap_or_default(),
        CoursePage::DraftTime(End::Opens).into(),
    );
    opens_at.tap = opens_at.tap.map(|tap| tap.enabled(draft.opens.is_some()));
    let mut rows = vec![
        Row {
            span: 2,
            ..field("name", "Name", name, Intent::Ask(Question::Desk(DeskQuestion::AssignmentName)))
        },
        Row {
            span: 2,
            note: cut(&titles.join(" · "), 90),
            ..field("jobs", "Jobs", counted(titles.len(), "job"), CoursePage::DraftJobs(None).into())
        },
        field("opens", "Opens", draft.opens.map_or("Now".into(), day), calendar(End::Opens)),
        opens_at,
        field("due", ending, day(draft.due), calendar(End::Due)),
        field("due-at", "At", hour(draft.due), CoursePage::DraftTime(End::Due).into()),
        field("for", "For", for_whom(draft), CoursePage::DraftSection.into()),
        field(
            "speed",
            "Speed",
            if draft.counts_speed { "Counts in the mark" } else { "Does not count" }.into(),
            changed(Assignment { counts_speed: !draft.counts_speed, ..draft.clone() }),
        ),
    ];
    if let Some(exam) = draft.exam {
        let tries = TRIES.into_iter().find(|&tries| tries > exam.tries).unwrap_or(TRIES[0]);
        let more = changed(Assignment { exam: Some(ExamRules { tries, ..exam }), ..draft.clone() });
        rows.push(field("tries", "Tries at each job", exam.tries.to_string(), more));
    }
    let is_new = context.roll.assignment(draft.id).is_none();
    let after = if is_new { list_of(draft) } else { CoursePage::Assignment(draft.id) };
    let save = InstructorIntent::Edits(vec![Edit::Assign(vec![draft.clone()])], Some(Page::Course(after)));
    let title = format!("{} {kind}", if is_new { "New" } else { "Edit the" });
    Sheet {
        columns: 2,
        rows,
        keys: vec![Control::new("cancel", "Cancel", after), Control::new("save", "Save", save).primary(true)],
        ..under(after, title, "Nothing changes until you save")
    }
}

pub fn sections(context: &Context<'_>, draft: &Assignment) -> Sheet {
    let row = |(place, section): (usize, Option<String>)| {
        let title = shortened(&legible(section.as_deref().unwrap_or("Everyone")), 34);
        let size = counted(context.roll.class(section.as_deref()).len(), "student");
        let is_chosen = section == draft.section;
        let choose = redraft(Assignment { section, ..draft.clone() }, CoursePage::Draft);
        let tap = Some(Control::new(format!("section.{place}"), "", choose).selected(is_chosen));
        Row { tap, ..Row::new(title, size).marked(Glyph::Person, Tone::Plain) }
    };
    let all = [None].into_iter().chain(context.roll.sections().into_iter().map(Some));
    let subtitle = "Sections that have an assignment of one name share its column";
    Sheet {
        columns: 2,
        rows: all.enumerate().map(row).collect(),
        ..under(CoursePage::Draft, "Who is it for?", subtitle)
    }
}
