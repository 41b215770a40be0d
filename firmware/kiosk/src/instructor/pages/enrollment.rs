//! Changes to the roster by hand: a move to another section, and withdrawing a student or bringing one back.

use records::{Edit, Missing, Profile, Student, StudentId};
use ui::screens::{Glyph, Tone};

use super::{name_of, sheet};
use crate::model::desk_question::DeskQuestion;
use crate::model::entry::Question;
use crate::model::intent::{InstructorIntent, Intent};
use crate::model::lobby::{Lobby, Page};
use crate::screens::names::{self, legible, shortened};
use crate::screens::sheet::{Row, Sheet};
use crate::screens::{Context, Control, counted};

pub fn sections(context: &Context<'_>, student: StudentId) -> Sheet {
    let own = context.roll.profile(student).map(|profile| profile.sections).unwrap_or_default();
    let row = |(section, number): (String, usize)| {
        let row = Row::new(shortened(&legible(&section), 48), "");
        let key = |id: &str, label, edit| {
            Control::new(format!("{id}.{number}"), label, InstructorIntent::Edit(edit))
        };
        let member = |member| Edit::Section { student, section: section.clone(), member };
        if own.iter().any(|it| it.to_lowercase() == section.to_lowercase()) {
            Row {
                keys: vec![key("leave", "Take Out", member(false))],
                ..row.marked(Glyph::Check, Tone::Good)
            }
        } else {
            let keys = vec![
                key("join", "Add Too", member(true)),
                key("move", "Move Here", Edit::Transfer(student, section.clone())),
            ];
            Row { keys, ..row.marked(Glyph::Dash, Tone::Plain) }
        }
    };
    let new = Intent::Ask(Question::Desk(DeskQuestion::NewSection(student)));
    Sheet {
        rows: context.roll.sections().into_iter().zip(1..).map(row).collect(),
        keys: vec![Control::new("new-section", "New Section", new).glyph(Glyph::Plus)],
        ..sheet(
            format!("Sections: {}", name_of(context, Student::Id(student))),
            "A student who moves keeps their work and marks",
        )
    }
}

pub fn withdrawn(context: &Context<'_>) -> Sheet {
    let row = |(student, number): (Profile, usize)| {
        let back = InstructorIntent::Edit(Edit::Withdraw(student.id, false));
        let attempts = counted(context.roll.history(student.student()).count(), "attempt");
        let keys = vec![
            Control::new(format!("remove.{number}"), "Remove", Lobby::Instructor(Page::Remove(student.id))),
            Control::new(format!("reinstate.{number}"), "Reinstate", back),
        ];
        Row {
            keys,
            ..Row::new(
                shortened(&names::name(&student), 48),
                format!("{} · {attempts} kept", student.school_id),
            )
        }
    };
    let rows: Vec<_> = context.roll.withdrawn().into_iter().zip(1..).map(row).collect();
    let lead = if rows.is_empty() { "Nobody is withdrawn." } else { "" }.into();
    Sheet {
        rows,
        lead,
        ..sheet("Withdrawn", "Off the sign-in list and the gradebook, with every record kept")
    }
}

/// After an import: a row for each student whom the list leaves out, and a key for them all.
pub fn offers(context: &Context<'_>, missing: &[Missing]) -> (Vec<Row>, Option<Control>) {
    let is_settled = |it: &Missing| match it.edits.first() {
        Some(Edit::Section { section, .. }) => {
            !context.roll.profile(it.id).is_some_and(|own| own.is_in(section))
        }
        _ => context.roll.is_withdrawn(it.id),
    };
    let row = |(it, number): (&Missing, usize)| {
        let (label, done) = match it.edits.first() {
            Some(Edit::Section { .. }) => ("Take Out", "Out of this list's section, and still in another"),
            _ => ("Withdraw", "Withdrawn. Students can bring them back."),
        };
        let name = shortened(&legible(&it.name), 48);
        if is_settled(it) {
            return Row::new(name, done).marked(Glyph::Check, Tone::Good);
        }
        let key = Control::new(
            format!("withdraw.{number}"),
            label,
            InstructorIntent::Edits(it.edits.clone(), None),
        );
        Row { keys: vec![key], ..Row::new(name, "Not on this list").marked(Glyph::Alert, Tone::Caution) }
    };
    let waiting: Vec<_> = missing.iter().filter(|it| !is_settled(it)).collect();
    let edits = waiting.iter().flat_map(|it| it.edits.clone()).collect();
    let all = Control::new(
        "withdraw-all",
        format!("Withdraw All {}", waiting.len()),
        InstructorIntent::Edits(edits, None),
    );
    (missing.iter().zip(1..).map(row).collect(), (waiting.len() > 1).then_some(all))
}
