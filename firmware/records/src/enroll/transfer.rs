//! Moving a student to another section by hand.

use crate::edit::Plan;
use crate::fact::Fact;
use crate::record::Body;
use crate::roster::header::{Meaning, meaning};
use crate::student::{same_section, tidy_name};
use crate::{Refusal, Roll, StudentId};

impl Roll {
    pub(crate) fn plan_transfer(&self, student: StudentId, section: &str) -> Plan<()> {
        let (term, section) = (self.term(), tidy_name(section)?);
        let profile = self.profile_in(student, term).ok_or(Refusal::NotEnrolled)?;
        let person = self.person(student, term).ok_or(Refusal::NotEnrolled)?;
        let left: Vec<_> = profile.sections.iter().filter(|it| !same_section(it, &section)).collect();
        let mut facts = Vec::new();
        for &old in &left {
            facts.push(Fact::Section { term, section: old.clone(), member: false });
        }
        if !profile.is_in(&section) {
            facts.push(Fact::Section { term, section: section.clone(), member: true });
        }
        // The gradebook repeats the roster's columns, and must not show the old section.
        let mut moved = person.clone();
        for (title, value) in &mut moved.columns {
            let is_section = matches!(meaning(title), Some((Meaning::Section, _)));
            if is_section && left.iter().any(|old| same_section(old, value)) {
                value.clone_from(&section);
            }
        }
        if moved != *person {
            facts.push(Fact::Person(term, moved));
        }
        let bodies = facts.iter().map(|fact| Body::fact(Some(profile.student()), fact));
        Ok(((), bodies.collect::<Result<_, _>>()?))
    }
}
