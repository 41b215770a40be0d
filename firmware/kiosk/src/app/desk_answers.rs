//! Reads the answer to one of the instructor's questions about the course.

use records::course::{Arrangement, Assignment, Override};
use records::{Edit, Refusal, RosterRow, Student};

use super::answers::Next;
use crate::instructor::state::Instructor;
use crate::model::course_page::CoursePage;
use crate::model::desk_question::DeskQuestion;
use crate::model::entry::Question;
use crate::model::intent::InstructorIntent;
use crate::model::lobby::Page;
use crate::model::parts::Parts;
use crate::words::sentence;

/// An error says why the answer was not taken.
pub fn submit(
    question: DeskQuestion,
    text: String,
    instructor: &Instructor,
    parts: &Parts,
) -> Result<Next, String> {
    let ask = |question| Next::Ask(Question::Desk(question));
    let edit = |edit| parts.saves.edit(edit).map(|_| Next::Nothing).map_err(sentence);
    match question {
        DeskQuestion::AssignmentName | DeskQuestion::GivenName if text.is_empty() => {
            Err(sentence(Refusal::NoName))
        }
        DeskQuestion::AssignmentName => {
            let Some(draft) = instructor.draft.clone() else { return Ok(Next::Nothing) };
            Ok(Next::Instruct(InstructorIntent::Draft(
                Assignment { name: text, ..draft }.into(),
                CoursePage::Draft,
            )))
        }
        DeskQuestion::Mark(assignment, student) => match text.parse() {
            Ok(percent @ 0..=100) => Ok(ask(DeskQuestion::Note { assignment, student, percent })),
            _ => Err(sentence(Refusal::BadMark)),
        },
        DeskQuestion::Note { assignment, student, percent } => edit(Edit::Arrange(
            student,
            assignment,
            Arrangement::Override(Some(Override { percent, note: text })),
        )),
        DeskQuestion::GivenName => Ok(ask(DeskQuestion::FamilyName { given: text })),
        DeskQuestion::FamilyName { given } => Ok(ask(DeskQuestion::SchoolId { given, family: text })),
        DeskQuestion::SchoolId { given, family } => {
            let all = parts.saves.roll().sections();
            let sections = match &instructor.section {
                Some(section) => vec![section.clone()],
                None if all.len() > 1 => Vec::new(),
                None => all.clone(),
            };
            let needs_section = sections.is_empty() && !all.is_empty();
            let row = RosterRow { given, family, school_id: text, sections, ..RosterRow::default() };
            let id = parts.saves.add_late(&row).map_err(sentence)?;
            let page = if needs_section { Page::StudentSections(id) } else { Page::Student(Student::Id(id)) };
            Ok(Next::Instruct(InstructorIntent::Edits(Vec::new(), Some(page))))
        }
        DeskQuestion::NewSection(student) => edit(Edit::Transfer(student, text)),
    }
}
