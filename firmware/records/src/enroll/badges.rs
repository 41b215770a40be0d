//! Keeps each code that a reader types to one student.

use std::collections::{HashMap, HashSet};

use super::Clash;
use super::identify::Identified;
use crate::Roll;
use crate::student::id_key;

/// Who signs in by each code, by [`id_key`]. The names are for messages.
#[derive(Default)]
struct Holders {
    badges: HashMap<String, String>,
    ids: HashMap<String, String>,
}

/// Gives those for whom the file has no badge the one that they had, and refuses a badge that would
/// sign in someone else. The file is judged by its outcome, so it may swap two badges.
pub fn settle(roll: &Roll, students: &mut [Identified]) -> Result<(), Clash> {
    let mut holders = Holders::default();
    let listed: HashSet<_> = students.iter().map(|student| student.id).collect();
    let rebadged: HashSet<_> =
        students.iter().filter(|it| !it.entrant.person.badge.is_empty()).map(|it| it.id).collect();
    for known in roll.class(None) {
        if !known.badge.is_empty() && !rebadged.contains(&known.id) {
            holders.badges.insert(id_key(&known.badge), known.name());
        }
        if !listed.contains(&known.id) {
            holders.ids.insert(id_key(&known.school_id), known.name());
        }
    }
    for Identified { id, entrant, .. } in students.iter() {
        let key = id_key(&entrant.person.school_id);
        if !roll.is_enrolled(*id)
            && let Some(holder) = holders.badges.get(&key)
        {
            return Err(Clash::IdIsBadge { holder: holder.clone(), entrant: entrant.label() });
        }
        holders.ids.insert(key, entrant.label());
    }
    for student in students.iter().filter(|it| rebadged.contains(&it.id)) {
        if let Err(holder) = holders.claim(&student.entrant.person.badge, student) {
            return Err(Clash::BadgeTaken { holder, entrant: student.entrant.label() });
        }
    }
    for student in students.iter_mut().filter(|it| !rebadged.contains(&it.id)) {
        let Some(known) = roll.profile(student.id).filter(|known| !known.badge.is_empty()) else { continue };
        // A badge from an earlier term may have been handed on since.
        if known.term == roll.term() || holders.claim(&known.badge, student).is_ok() {
            student.entrant.person.badge = known.badge;
        }
    }
    Ok(())
}

impl Holders {
    /// Fails with the name of whoever else the badge signs in.
    fn claim(&mut self, badge: &str, student: &Identified) -> Result<(), String> {
        let key = id_key(badge);
        let is_own_id = key == id_key(&student.entrant.person.school_id);
        if let Some(holder) = self.badges.get(&key).or(if is_own_id { None } else { self.ids.get(&key) }) {
            return Err(holder.clone());
        }
        self.badges.insert(key, student.entrant.label());
        Ok(())
    }
}
