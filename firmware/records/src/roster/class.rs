//! Gathers the students of a file, and refuses two that could be taken for each other.

use std::collections::{HashMap, HashSet};

use super::error::{Cause, Fault};
use super::{MAX_CELL_CHARS, MAX_STUDENTS, Place, Roster, SkipReason, Skipped};
use crate::RosterRow;
use crate::student::{full_name, same_section, section_key};

#[derive(Default)]
pub struct Class {
    students: Vec<(Place, RosterRow)>,
    skipped: Vec<Skipped>,
    /// Indexes into `students`, by text in lower case.
    ids: HashMap<String, usize>,
    names: HashMap<String, usize>,
    badges: HashMap<String, usize>,
    /// A student is on two sheets, so the sheets are not classes.
    sheets_overlap: bool,
    /// As the details above the titles give it.
    pub course: Option<String>,
}

impl Class {
    pub fn skip(&mut self, place: &Place, reason: SkipReason) {
        self.skipped.push(Skipped { place: place.clone(), reason });
    }

    pub fn add(&mut self, place: &Place, student: RosterRow) -> Result<(), Fault> {
        let is_long = |text: &str| text.chars().count() > MAX_CELL_CHARS;
        if student.columns.iter().any(|(_, value)| is_long(value)) || is_long(&student.badge) {
            return Err(Cause::CellTooLong.at(place));
        }
        let [id, name, badge] =
            [&student.school_id, &whole_name(&student), &student.badge].map(|it| it.to_lowercase());
        if let Some(&at) = self.ids.get(&id) {
            return self.add_again(at, place, student);
        }
        if let Some((first, other)) = self.names.get(&name).map(|&at| &self.students[at])
            && (id.is_empty() || other.school_id.is_empty())
        {
            return Err(Cause::SharedName { name: whole_name(other), place: first.clone() }.at(place));
        }
        if let Some((first, other)) = self.badges.get(&badge).map(|&at| &self.students[at]) {
            return Err(Cause::SharedBadge { other: whole_name(other), place: first.clone() }.at(place));
        }
        let at = self.students.len();
        if at == MAX_STUDENTS {
            return Err(Cause::TooManyStudents.at(place));
        }
        for (index, key) in [(&mut self.ids, id), (&mut self.names, name), (&mut self.badges, badge)] {
            if !key.is_empty() {
                index.insert(key, at);
            }
        }
        self.students.push((place.clone(), student));
        Ok(())
    }

    /// A student in two sections is often listed once for each.
    fn add_again(&mut self, at: usize, place: &Place, again: RosterRow) -> Result<(), Fault> {
        let (first, student) = &mut self.students[at];
        let other = whole_name(student);
        if other.to_lowercase() != whole_name(&again).to_lowercase() {
            return Err(Cause::SharedId { id: again.school_id, other, place: first.clone().into() }.at(place));
        }
        self.sheets_overlap |= first.sheet != place.sheet;
        let is_known = |section: &String| student.sections.iter().any(|it| same_section(it, section));
        if again.sections.iter().all(is_known) {
            self.skip(place, SkipReason::Repeated);
        } else {
            student.sections.extend(again.sections);
        }
        Ok(())
    }

    pub fn finish(mut self) -> Result<Roster, Fault> {
        let sheets: HashSet<_> = self.students.iter().map(|(place, _)| &place.sheet).collect();
        if sheets.is_empty() {
            return Err(Cause::NoStudents.into());
        }
        // A list may have no names at all, but a name missing among others is a slip.
        let mut nameless = self.students.iter().filter(|(_, student)| whole_name(student).is_empty());
        if nameless.clone().count() < self.students.len()
            && let Some((place, student)) = nameless.next()
        {
            return Err(Cause::NoName(student.school_id.clone()).at(place));
        }
        let sheets_are_classes = sheets.len() > 1 && !self.sheets_overlap;
        let named = self.students.iter().flat_map(|(_, student)| &student.sections);
        let known: HashSet<_> = named.map(|section| section_key(section)).collect();
        for (place, student) in &mut self.students {
            student.sections = student.sections.iter().flat_map(|cell| sections(cell, &known)).collect();
            if student.sections.is_empty() && sheets_are_classes {
                student.sections.extend(place.sheet.clone());
            }
        }
        let students: Vec<_> = self.students.into_iter().map(|(_, student)| student).collect();
        let course = if students.iter().all(|it| it.sections.is_empty()) { self.course } else { None };
        Ok(Roster { students, course, skipped: self.skipped })
    }
}

fn whole_name(student: &RosterRow) -> String {
    full_name(&student.given, &student.family)
}

/// Canvas writes "A and B" for a student in both, but "Heating and Cooling" is one section. It is
/// a list if every part is also someone's whole section.
fn sections(cell: &str, known: &HashSet<String>) -> Vec<String> {
    let list = cell.replace(", and ", ",").replace(" and ", ",");
    let parts: Vec<_> = list.split([',', ';']).map(|part| part.trim().to_owned()).collect();
    if parts.iter().all(|part| known.contains(&section_key(part))) { parts } else { vec![cell.to_owned()] }
}
