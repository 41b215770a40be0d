//! Who a new roster no longer lists, and withdrawing them.

use std::collections::HashSet;

use super::identify::Identified;
use crate::student::section_key;
use crate::{Edit, Roll, StudentId};

/// A student whom a roster leaves out, though it lists their classmates.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Missing {
    pub id: StudentId,
    /// With the school's id.
    pub name: String,
    /// What taking them off the list does. One who is also in a section that the file does not
    /// cover only leaves those that it does.
    pub edits: Vec<Edit>,
}

impl Roll {
    /// A file speaks only for a section of which it lists someone who is there already. So a list
    /// of newcomers, or of another class, offers nobody.
    pub(super) fn missing_from(&self, listed: &[Identified]) -> Vec<Missing> {
        let keys = |sections: &[String]| -> Vec<String> {
            if sections.is_empty() {
                vec![String::new()]
            } else {
                sections.iter().map(|it| section_key(it)).collect()
            }
        };
        let mut covered = HashSet::new();
        for Identified { id, entrant, .. } in listed.iter().filter(|it| self.is_enrolled(it.id)) {
            let Some(known) = self.profile_in(*id, self.term()) else { continue };
            let named: Vec<_> = entrant.sections.iter().map(|it| section_key(it)).collect();
            covered.extend(
                keys(&known.sections).into_iter().filter(|it| named.is_empty() || named.contains(it)),
            );
        }
        let ids: HashSet<_> = listed.iter().map(|it| it.id).collect();
        let mut missing = Vec::new();
        for student in self.class(None).into_iter().filter(|it| !ids.contains(&it.id)) {
            let edits = if keys(&student.sections).iter().all(|it| covered.contains(it)) {
                vec![Edit::Withdraw(student.id, true)]
            } else {
                let left = student.sections.iter().filter(|it| covered.contains(&section_key(it)));
                left.map(|it| Edit::Section { student: student.id, section: it.clone(), member: false })
                    .collect()
            };
            if !edits.is_empty() {
                missing.push(Missing { id: student.id, name: self.name_of(student.student()), edits });
            }
        }
        missing
    }
}
