//! Which student each row of a roster means.
//!
//! In order: whoever has the row's school id; whoever has another of its ids and the same name;
//! a namesake who has no id yet; or else a new student. A new student's id is derived from the row,
//! so that kiosks which import the same list agree.

use std::collections::{BTreeSet, HashMap, HashSet};

use uuid::Uuid;

use super::likeness::{Likeness, likeness, name_key};
use super::{Clash, Entrant};
use crate::roster::cell;
use crate::roster::header::{self, Meaning};
use crate::roster::system::{self, Columns};
use crate::student::{code_key, full_name, id_key};
use crate::{Profile, Roll, StudentId};

/// Student ids are derived within this, so it is frozen.
const NAMESPACE: Uuid = Uuid::from_u128(0x6f1c_52a7_93d4_4b0e_8a35_c7e2_19b0_d648);
/// A shorter id may be only a line's number, which every list has.
const MIN_SCHOOL_ID_CHARS: usize = 4;

pub struct Identified {
    pub id: StudentId,
    pub entrant: Entrant,
    /// The row would have meant a student who has been erased.
    pub was_erased: bool,
}

impl StudentId {
    /// The id that every kiosk first gives to the student whom the school knows by `school_id`.
    pub fn from_school_id(school_id: &str) -> Self {
        Self::derived(&format!("id:{}", code_key(school_id)))
    }

    /// The id to use when this one is erased, or was someone else's in an earlier term. Frozen.
    pub(crate) fn next(self) -> Self {
        Self::derived(&format!("after:{}", self.0))
    }

    fn derived(name: &str) -> Self {
        Self(Uuid::new_v5(&NAMESPACE, name.as_bytes()))
    }
}

pub fn identify(roll: &Roll, entrants: Vec<Entrant>) -> Result<Vec<Identified>, Clash> {
    let mut profiles: Vec<_> = roll.everyone().collect();
    profiles.sort_by_key(|it| (std::cmp::Reverse(it.term), it.id));
    let mut search = Search::new(roll, &profiles, &entrants);
    search.by_school_id()?;
    search.by_other_ids();
    search.among_those_with_no_id();
    let mut repeats = HashMap::new();
    let mut ids = Vec::new();
    for (row, entrant) in entrants.iter().enumerate() {
        let (id, passed_erased) = match search.found[row] {
            Some(id) => (id, false),
            None if entrant.person.school_id.is_empty() => search.by_name(entrant, &mut repeats),
            None => search.new_id(entrant),
        };
        search.give(row, id);
        ids.push((id, passed_erased));
    }
    let rows = ids.into_iter().zip(entrants);
    Ok(rows.map(|((id, was_erased), entrant)| Identified { id, entrant, was_erased }).collect())
}

/// The school id and the value of every other id column, such as an email address, by [`id_key`].
pub fn ids(school_id: &str, columns: &Columns) -> BTreeSet<String> {
    let is_id = |title: &str| matches!(header::meaning(title), Some((Meaning::Id, _)));
    let others = system::identity(columns).filter(|(title, _)| is_id(title)).map(|(_, id)| cell::code(id));
    others.chain([school_id.to_owned()]).filter(|id| !id.is_empty()).map(|id| id_key(&id)).collect()
}

fn name_of(profile: &Profile) -> String {
    full_name(&profile.given, &profile.family)
}

struct Search<'a> {
    roll: &'a Roll,
    entrants: &'a [Entrant],
    /// The students of every term by each of their ids, the latest term first.
    by_id: HashMap<String, Vec<&'a Profile>>,
    /// This term's students by [`name_key`].
    by_name: HashMap<String, Vec<&'a Profile>>,
    /// For each entrant.
    found: Vec<Option<StudentId>>,
    taken: HashSet<StudentId>,
}

impl<'a> Search<'a> {
    fn new(roll: &'a Roll, profiles: &'a [Profile], entrants: &'a [Entrant]) -> Self {
        let mut by_id: HashMap<_, Vec<_>> = HashMap::new();
        let mut by_name: HashMap<_, Vec<_>> = HashMap::new();
        for profile in profiles {
            for id in ids(&profile.school_id, &profile.columns) {
                by_id.entry(id).or_default().push(profile);
            }
            if profile.term == roll.term() && profile.has_name() {
                by_name.entry(name_key(&profile.name())).or_default().push(profile);
            }
        }
        Self { roll, entrants, by_id, by_name, found: vec![None; entrants.len()], taken: HashSet::new() }
    }

    fn give(&mut self, row: usize, id: StudentId) {
        self.found[row] = Some(id);
        self.taken.insert(id);
    }

    /// The entrants with a school id who have not been found yet.
    fn pending(&self) -> Vec<(usize, &'a Entrant)> {
        let rows = self.entrants.iter().enumerate();
        rows.filter(|(row, it)| self.found[*row].is_none() && !it.person.school_id.is_empty()).collect()
    }

    fn by_school_id(&mut self) -> Result<(), Clash> {
        let mut pairs = Vec::new();
        for (row, entrant) in self.pending() {
            let key = id_key(&entrant.person.school_id);
            let holders =
                self.by_id.get(&key).into_iter().flatten().filter(|it| id_key(&it.school_id) == key);
            let ranked = holders.map(|&holder| (holder, likeness(&name_of(holder), &entrant.name())));
            let best = ranked.min_by_key(|(holder, likeness)| (holder.term != self.roll.term(), *likeness));
            pairs.extend(best.map(|(holder, likeness)| (row, entrant, holder, likeness)));
        }
        // If most of the known ids come with their known names, the file is a later copy of the list.
        let agreeing = pairs.iter().filter(|(.., likeness)| *likeness <= Likeness::Respelled).count();
        let is_same_list = agreeing * 2 >= pairs.len();
        for (row, entrant, holder, likeness) in pairs {
            let id = &entrant.person.school_id;
            let is_real_id = id.chars().count() >= MIN_SCHOOL_ID_CHARS;
            let is_holder = match likeness {
                Likeness::Same => true,
                Likeness::Respelled => is_real_id || entrant.may_share_section(holder) || agreeing > 1,
                Likeness::SameGiven => is_same_list || (is_real_id && entrant.may_share_section(holder)),
                Likeness::SameFamily => is_same_list,
                Likeness::Unlike => false,
            };
            if is_holder || has_second_proof(entrant, holder) {
                self.give(row, holder.id);
            } else if holder.term == self.roll.term() {
                return Err(Clash::IdTaken {
                    id: id.clone(),
                    holder: holder.name(),
                    entrant: entrant.name(),
                });
            }
        }
        Ok(())
    }

    /// One system knows a student by a number and another by an email address. Canvas's own number
    /// may happen to be someone else's school id, so the names must agree too.
    fn by_other_ids(&mut self) {
        for (row, entrant) in self.pending() {
            let name = entrant.name();
            for id in ids(&entrant.person.school_id, &entrant.person.columns) {
                let is_them = |known: &&&Profile| {
                    let has_names = known.has_name() && !name.is_empty();
                    !self.taken.contains(&known.id)
                        && (has_names || !cell::is_digits(&id))
                        && likeness(&name_of(known), &name) <= Likeness::Respelled
                };
                if let Some(known) = self.by_id.get(&id).into_iter().flatten().find(is_them) {
                    self.give(row, known.id);
                    break;
                }
            }
        }
    }

    /// A student who came by name alone takes the id of the one row that has that name.
    fn among_those_with_no_id(&mut self) {
        let mut claims = Vec::new();
        let pending = self.pending();
        for &(row, entrant) in &pending {
            let namesakes = self.by_name.get(&name_key(&entrant.name())).into_iter().flatten();
            claims.extend(namesakes.filter(|it| it.school_id.is_empty()).map(|&known| (row, entrant, known)));
        }
        // Two classes may share a name, but not most of their names: that is one class, called two things.
        let claimants: HashSet<_> = claims.iter().map(|(row, ..)| *row).collect();
        let is_same_class = claimants.len() > 1 && claimants.len() * 2 > pending.len();
        let (near, far): (Vec<_>, Vec<_>) =
            claims.into_iter().partition(|(_, entrant, known)| entrant.may_share_section(known));
        self.grant_undisputed(near);
        if is_same_class {
            self.grant_undisputed(far);
        }
    }

    /// Among namesakes, a guess could give one's attempts to the other.
    fn grant_undisputed(&mut self, mut claims: Vec<(usize, &Entrant, &Profile)>) {
        claims.retain(|(row, _, known)| self.found[*row].is_none() && !self.taken.contains(&known.id));
        let mut by_row: HashMap<usize, usize> = HashMap::new();
        let mut on_student: HashMap<StudentId, usize> = HashMap::new();
        for (row, _, known) in &claims {
            *by_row.entry(*row).or_default() += 1;
            *on_student.entry(known.id).or_default() += 1;
        }
        for (row, _, known) in claims {
            if by_row[&row] == 1 && on_student[&known.id] == 1 {
                self.give(row, known.id);
            }
        }
    }

    /// The first id in the school id's chain that is not erased or someone else's, and whether one
    /// before it was erased.
    fn new_id(&self, entrant: &Entrant) -> (StudentId, bool) {
        let mut id = StudentId::from_school_id(&entrant.person.school_id);
        let mut passed_erased = false;
        loop {
            let is_another =
                |known: Profile| likeness(&name_of(&known), &entrant.name()) > Likeness::Respelled;
            if self.roll.is_erased(id) {
                passed_erased = true;
            } else if !self.taken.contains(&id) && !self.roll.profile(id).is_some_and(is_another) {
                return (id, passed_erased);
            }
            id = id.next();
        }
    }

    /// A row with no id means a namesake in its section, or else gets an id from name and section.
    fn by_name(&self, entrant: &Entrant, repeats: &mut HashMap<String, u32>) -> (StudentId, bool) {
        let section = entrant.sections.first().map_or(String::new(), |it| it.to_lowercase());
        let stem = format!("name:{}\n{section}", entrant.name().to_lowercase());
        let repeat = repeats.entry(stem.clone()).or_default();
        let (derived, passed_erased) = loop {
            *repeat += 1;
            let first = StudentId::derived(&format!("{stem}\n{repeat}"));
            let mut id = first;
            while self.roll.is_erased(id) {
                id = id.next();
            }
            if !self.taken.contains(&id) {
                break (id, id != first);
            }
        };
        if self.roll.is_enrolled(derived) {
            return (derived, false);
        }
        let mut namesakes = self.by_name.get(&name_key(&entrant.name())).into_iter().flatten();
        match namesakes.find(|it| !self.taken.contains(&it.id) && entrant.may_share_section(it)) {
            Some(namesake) => (namesake.id, false),
            None => (derived, passed_erased),
        }
    }
}

/// Whether the two share an email address besides the school id.
fn has_second_proof(entrant: &Entrant, holder: &Profile) -> bool {
    let mut known = ids(&holder.school_id, &holder.columns);
    known.remove(&id_key(&holder.school_id));
    let given = ids(&entrant.person.school_id, &entrant.person.columns);
    given.intersection(&known).any(|id| id.contains('@'))
}
