//! Picking a day from a month, and a time from a day.

use jiff::ToSpan;
use jiff::civil::{Date, DateTime, Time, time};
use records::Edit;
use records::course::{Arrangement, Assignment, END_OF_DAY, Moment};
use ui::screens::Glyph;

use super::draft::time_of_day;
use super::{redraft, today, under};
use crate::instructor::state::Instructor;
use crate::model::course_page::{CoursePage, DayFor, End};
use crate::model::errand::Errand;
use crate::model::intent::{InstructorIntent, Intent};
use crate::model::lobby::Page;
use crate::screens::sheet::{Row, Sheet};
use crate::screens::{Context, Control};

const WEEKS_SHOWN: usize = 6;
const HOURS_OFFERED: std::ops::Range<i8> = 6..23;

fn moment_of(draft: &Assignment, end: End) -> Option<Moment> {
    match end {
        End::Opens => draft.opens,
        End::Due => Some(draft.due),
    }
}

fn set(context: &Context<'_>, draft: &Assignment, end: End, local: DateTime) -> Intent {
    let (mut draft, moment) = (draft.clone(), Moment::at(local, &context.installation.zone));
    match end {
        End::Opens => draft.opens = Some(moment),
        End::Due => draft.due = moment,
    }
    redraft(draft, CoursePage::Draft).into()
}

pub fn days(
    context: &Context<'_>,
    instructor: &Instructor,
    draft: Option<&Assignment>,
    purpose: DayFor,
    months: i16,
) -> Sheet {
    let (title, back, chosen) = match purpose {
        DayFor::Draft(end) => {
            let title = if end == End::Opens { "The day that it opens" } else { "The last day" };
            (title, CoursePage::Draft, draft.and_then(|draft| moment_of(draft, end)))
        }
        DayFor::Start(course) => ("The first day of week 1", CoursePage::Adopt(course), None),
        DayFor::Extension(id, student) => {
            let work = context.course().work_of(student).into_iter().find(|it| it.assignment.id == id);
            ("Extend to the end of", CoursePage::Work(id, student), work.map(|work| work.due()))
        }
    };
    let (chosen, today) = (chosen.map(Moment::local), today(context));
    let pick = |day: Date| match (purpose, draft) {
        (DayFor::Draft(end), Some(draft)) => {
            set(context, draft, end, day.to_datetime(chosen.map_or(Time::midnight(), DateTime::time)))
        }
        (DayFor::Draft(_), None) => back.into(),
        (DayFor::Start(course), _) => InstructorIntent::Errand(Errand::AdoptCourse {
            course,
            start: day,
            section: instructor.section.clone(),
        })
        .into(),
        (DayFor::Extension(id, student), _) => {
            let until = Arrangement::Extension(Some(Moment::end_of(day, &context.installation.zone)));
            InstructorIntent::Edits(vec![Edit::Arrange(student, id, until)], Some(Page::Course(back))).into()
        }
    };
    let month =
        chosen.map_or(today, DateTime::date).first_of_month().saturating_add(i64::from(months).months());
    let row = |day: Date| {
        let title = if day.month() == month.month() { day.strftime("%b %-d") } else { day.strftime("%-d") };
        let note = if day == today { "Today".into() } else { day.strftime("%a").to_string() };
        let tap = Control::new(format!("day.{day}"), "", pick(day))
            .selected(chosen.is_some_and(|it| it.date() == day));
        Row { tap: Some(tap), ..Row::new(title, note) }
    };
    let sunday = month.saturating_sub(i64::from(month.weekday().to_sunday_zero_offset()).days());
    let turn = |id, label, by: i16, glyph| {
        Control::new(id, label, CoursePage::Calendar(purpose, months.saturating_add(by))).icon(glyph)
    };
    let mut sheet = under(back, format!("{title}: {}", month.strftime("%B %Y")), "");
    sheet.columns = 7;
    sheet.rows = sunday.series(1.day()).take(7 * WEEKS_SHOWN).map(row).collect();
    sheet.header_keys = vec![
        turn("earlier-month", "Earlier month", -1, Glyph::Back),
        turn("later-month", "Later month", 1, Glyph::Next),
    ];
    if let (DayFor::Draft(End::Opens), Some(draft)) = (purpose, draft) {
        let at_once = redraft(Assignment { opens: None, ..draft.clone() }, CoursePage::Draft);
        sheet.keys = vec![Control::new("now", "Open It Now", at_once)];
    }
    sheet
}

pub fn times(context: &Context<'_>, draft: &Assignment, end: End) -> Sheet {
    let chosen = moment_of(draft, end).unwrap_or(draft.due).local();
    let row = |time: Time| {
        let pick = set(context, draft, end, chosen.date().to_datetime(time));
        let tap =
            Control::new(format!("time.{}", time.strftime("%H%M")), "", pick).selected(time == chosen.time());
        Row { tap: Some(tap), ..Row::new(time_of_day(time), "") }
    };
    let half_hours = HOURS_OFFERED.flat_map(|hour| [0, 30].map(|minute| time(hour, minute, 0, 0)));
    let all_day = if end == End::Opens { Time::midnight() } else { END_OF_DAY };
    Sheet {
        columns: 6,
        rows: half_hours.chain([all_day]).map(row).collect(),
        ..under(CoursePage::Draft, "At what time?", chosen.strftime("%A, %B %-d"))
    }
}
