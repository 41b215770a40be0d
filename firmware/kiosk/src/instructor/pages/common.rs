//! What several of the instructor's pages share.

use records::course::Mark;
use records::{Profile, Student, Timestamp};
use ui::screens::{Glyph, Tone};

use crate::instructor::state::Instructor;
use crate::model::intent::{InstructorIntent, Intent};
use crate::model::lobby::{Lobby, Page};
use crate::screens::names::{self, shortened};
use crate::screens::sheet::{Row, Sheet};
use crate::screens::{Context, Control, counted};

pub fn sheet(title: impl ToString, subtitle: impl ToString) -> Sheet {
    Sheet { back: Some(Intent::Back), ..Sheet::new(title, subtitle) }
}

pub fn link(id: &str, title: &str, note: impl ToString, glyph: Glyph, page: Page) -> Row {
    Row::new(title, note).marked(glyph, Tone::Plain).opens(id, Lobby::Instructor(page))
}

pub fn section_title(instructor: &Instructor) -> &str {
    instructor.section.as_deref().unwrap_or("All students")
}

pub fn class_of(context: &Context<'_>, instructor: &Instructor) -> Vec<Profile> {
    context.roll.class(instructor.section.as_deref())
}

pub fn name_of(context: &Context<'_>, student: Student) -> String {
    let Student::Id(id) = student else { return "Guest".into() };
    context.roll.profile(id).as_ref().map(names::name).unwrap_or_default()
}

pub fn date(context: &Context<'_>, time: Timestamp) -> String {
    crate::words::date(time, &context.installation.zone)
}

pub fn mark_text(mark: Mark) -> String {
    match mark {
        Mark::Blank => String::new(),
        Mark::Excused => "EX".into(),
        Mark::Percent(percent) => percent.to_string(),
    }
}

/// In the lab this term.
pub fn hours(context: &Context<'_>, student: &Profile) -> String {
    let minutes = (context.roll.lab_time(student).as_secs() + 30) / 60;
    format!("{} h {} min", minutes / 60, minutes % 60)
}

/// The whole roster comes first.
pub fn section_rows(context: &Context<'_>, instructor: &Instructor) -> Vec<Row> {
    let room = names::room(context.geometry.screen.width, 2);
    let row = |(place, section): (usize, Option<String>)| {
        let size = counted(context.roll.class(section.as_deref()).len(), "student");
        let row =
            Row::new(shortened(&names::legible(section.as_deref().unwrap_or("All students")), room), size);
        let tap =
            Control::new(format!("section.{place}"), "", InstructorIntent::ChooseSection(section.clone()));
        Row { tap: Some(tap.selected(section == instructor.section)), ..row }
    };
    let all = [None].into_iter().chain(context.roll.sections().into_iter().map(Some));
    all.enumerate().map(row).collect()
}
