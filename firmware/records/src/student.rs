//! A student as the screens and exports see one, and how names and ids are compared.

use std::collections::BTreeSet;

use crate::{Refusal, Student, StudentId, Term, Timing};

/// The longest name, id, badge code or section.
pub const MAX_NAME_CHARS: usize = 200;

/// A student on one term's roster. Text that is not known is empty.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Profile {
    pub id: StudentId,
    pub term: Term,
    pub given: String,
    pub family: String,
    pub school_id: String,
    pub badge: String,
    pub sections: Vec<String>,
    /// What a gradebook needs of the roster's own columns, as they came: title and value.
    pub columns: Vec<(String, String)>,
}

/// What the instructor has set for one student. It lasts from term to term.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct StudentSettings {
    pub has_pin: bool,
    pub timing: Timing,
    pub all_unlocked: bool,
    pub unlocked: BTreeSet<String>,
}

impl Profile {
    /// The school id stands in for the name of a student who came on a list of ids alone.
    pub fn name(&self) -> String {
        if self.has_name() { full_name(&self.given, &self.family) } else { self.school_id.clone() }
    }

    pub fn has_name(&self) -> bool {
        !self.given.is_empty() || !self.family.is_empty()
    }

    pub fn is_in(&self, section: &str) -> bool {
        self.sections.iter().any(|it| same_section(it, section))
    }

    pub fn student(&self) -> Student {
        Student::Id(self.id)
    }
}

impl StudentSettings {
    pub fn unlocks(&self, level: &str) -> bool {
        self.all_unlocked || self.unlocked.contains(level)
    }
}

pub(crate) fn full_name(given: &str, family: &str) -> String {
    format!("{given} {family}").trim().to_owned()
}

/// One line, with single spaces between its words.
pub(crate) fn tidy(text: &str) -> Result<String, Refusal> {
    let words = text.split(|it: char| it.is_whitespace() || it.is_control()).filter(|it| !it.is_empty());
    let line = words.collect::<Vec<_>>().join(" ");
    if line.chars().count() > MAX_NAME_CHARS { Err(Refusal::TooLong) } else { Ok(line) }
}

pub(crate) fn tidy_name(text: &str) -> Result<String, Refusal> {
    Some(tidy(text)?).filter(|name| !name.is_empty()).ok_or(Refusal::NoName)
}

/// A given and a family name, of which one may be empty.
pub(crate) fn tidy_names(given: &str, family: &str) -> Result<(String, String), Refusal> {
    Some((tidy(given)?, tidy(family)?)).filter(|it| *it != Default::default()).ok_or(Refusal::NoName)
}

/// A name without case, accents or punctuation, as it is searched and sorted.
pub(crate) fn fold(name: &str) -> String {
    let mut folded = deunicode::deunicode(name).to_ascii_lowercase();
    folded.retain(|it| it.is_ascii_alphanumeric() || it == ' ');
    folded
}

/// An id or badge code as it is compared. Spreadsheets drop a number's leading zeros, and badge
/// readers add them. Student ids are derived from this, so it is frozen.
pub(crate) fn code_key(code: &str) -> String {
    let code = code.trim();
    match code.trim_start_matches('0') {
        digits if !digits.is_empty() && digits.bytes().all(|it| it.is_ascii_digit()) => digits.to_owned(),
        _ => code.to_lowercase(),
    }
}

/// As [`code_key`], and without the `#` that Brightspace puts first, which stored ids may have.
pub(crate) fn id_key(code: &str) -> String {
    code_key(code.trim().trim_start_matches('#'))
}

/// A section as it is compared: in any letter case and spacing.
pub(crate) fn section_key(section: &str) -> String {
    section.split_whitespace().collect::<Vec<_>>().join(" ").to_lowercase()
}

pub(crate) fn same_section(one: &str, other: &str) -> bool {
    one == other || section_key(one) == section_key(other)
}
