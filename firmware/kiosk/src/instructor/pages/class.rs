//! A section as a whole: its skills, its mistakes and its list of names.

use records::Student;
use ui::screens::{Glyph, Tone};

use super::{class_of, hours, name_of, section_title, sheet};
use crate::instructor::state::Instructor;
use crate::model::desk_question::DeskQuestion;
use crate::model::entry::Question;
use crate::model::intent::Intent;
use crate::model::lobby::{Lobby, Page};
use crate::screens::names::{self, shortened, student_id};
use crate::screens::sheet::{Row, Sheet};
use crate::screens::{Context, Control, counted, skills};

pub fn skills(context: &Context<'_>, instructor: &Instructor, student: Option<Student>) -> Sheet {
    let (whose, students) = match student {
        Some(student @ Student::Id(id)) => {
            (name_of(context, student), Vec::from_iter(context.roll.profile(id)))
        }
        _ => (section_title(instructor).into(), class_of(context, instructor)),
    };
    let mut sheet = sheet(
        format!("Skills: {whose}"),
        "Share of each skill's levels finished in time with two stars or more",
    );
    skills::fill(context, &mut sheet, &students);
    sheet
}

pub fn mistakes(context: &Context<'_>, instructor: &Instructor) -> Sheet {
    let row = |mistake: records::MistakeCount| {
        let tally = format!("{}× · {}", mistake.count, counted(mistake.students, "student"));
        Row::new("", shortened(&mistake.text, 200)).marked(Glyph::Cross, Tone::Bad).valued(tally)
    };
    let rows: Vec<_> =
        context.roll.common_mistakes(&class_of(context, instructor)).into_iter().map(row).collect();
    let lead = if rows.is_empty() { "Nobody here has made a mistake yet this term." } else { "" }.into();
    Sheet { rows, lead, row_height: 64.0, ..sheet("Commonest mistakes", section_title(instructor)) }
}

pub fn students(context: &Context<'_>, instructor: &Instructor) -> Sheet {
    let (class, room) = (class_of(context, instructor), names::room(context.geometry.screen.width, 3));
    let row = |id: String, name: String, student, time: String| {
        Row::new(name, counted(context.roll.history(student).count(), "attempt") + &time)
            .opens(id, Lobby::Instructor(Page::Student(student)))
    };
    let named = class
        .iter()
        .zip(names::listed(&class, room))
        .map(|(it, name)| row(student_id(it), name, it.student(), format!(" · {}", hours(context, it))));
    let rows =
        named.chain([row("student.guest".into(), "Guest".into(), Student::Guest, String::new())]).collect();
    let header_keys = vec![
        Control::new("withdrawn", "Withdrawn", Lobby::Instructor(Page::Withdrawn)),
        Control::new("add-student", "Add a Student", Intent::Ask(Question::Desk(DeskQuestion::GivenName)))
            .glyph(Glyph::Plus),
    ];
    Sheet { rows, header_keys, columns: 3, ..sheet("Students", section_title(instructor)) }
}
