//! Putting students on the roster: what each row changes.
//!
//! `identify` decides which student a row means, and `badges` that no code signs in two. A roster
//! that would put one person in another's place is refused whole.

mod badges;
mod identify;
mod leavers;
mod likeness;
mod transfer;

use std::collections::{BTreeSet, HashMap, HashSet};

use uuid::Uuid;

use self::identify::Identified;
use self::likeness::{Likeness, likeness, name_key};
use crate::edit::Plan;
use crate::fact::{Fact, Person};
use crate::record::Body;
use crate::roster::system::{self, System};
use crate::student::{full_name, id_key, section_key, tidy, tidy_names};
use crate::{Profile, Refusal, Roll, SaveError, Student, StudentId};
pub use leavers::Missing;
pub(crate) use likeness::could_be_one_person;

/// One student of a roster file. Text that the file does not have is empty.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct RosterRow {
    pub given: String,
    pub family: String,
    pub school_id: String,
    pub badge: String,
    pub sections: Vec<String>,
    /// What a gradebook needs of the file's own columns, in its order: title and value.
    pub columns: Vec<(String, String)>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Enrollment {
    pub added: usize,
    pub updated: usize,
    pub unchanged: usize,
    /// The names of those among the added who had been erased, and start with a clean record.
    pub returned: Vec<String>,
    /// The old name and the new of those whose name changed in more than its case or accents.
    pub renamed: Vec<(String, String)>,
    /// The names of those among the added who may be, but were not taken for, a student with no id.
    pub namesakes: Vec<String>,
    /// The names of those among the added who had been withdrawn, and have their records back.
    pub reinstated: Vec<String>,
    /// Nothing has been done to these.
    pub missing: Vec<Missing>,
}

/// Why a roster cannot be taken as it stands.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Clash {
    #[error("{first} and {second} have the same id, {id}")]
    SameId { id: String, first: String, second: String },
    #[error(
        "the id {id} is {holder}'s in this lab, and the file gives it to {entrant}; \
         give each student an id that no other has, or leave the ids out"
    )]
    IdTaken { id: String, holder: String, entrant: String },
    #[error("the badge that the file gives to {entrant} signs in {holder}; change or remove one of the two")]
    BadgeTaken { holder: String, entrant: String },
    #[error("{entrant}'s id is also {holder}'s badge; change or remove the badge")]
    IdIsBadge { holder: String, entrant: String },
}

/// A student as the file has them.
struct Entrant {
    person: Person,
    sections: BTreeSet<String>,
}

/// The one way in which each section is spelled, by [`section_key`].
struct Spellings(HashMap<String, String>);

impl Spellings {
    fn of(roll: &Roll) -> Self {
        Self(roll.sections().into_iter().map(|section| (section_key(&section), section)).collect())
    }

    fn settle(&mut self, section: String) -> String {
        self.0.entry(section_key(&section)).or_insert(section).clone()
    }
}

impl Entrant {
    fn new(row: &RosterRow, section: Option<&str>, spellings: &mut Spellings) -> Result<Self, Refusal> {
        let (school_id, badge) = (tidy(&row.school_id)?, tidy(&row.badge)?);
        let (given, family) = match tidy_names(&row.given, &row.family) {
            Err(Refusal::NoName) if !school_id.is_empty() => Default::default(),
            names => names?,
        };
        let mut sections = BTreeSet::new();
        for section in row.sections.iter().map(String::as_str).chain(section) {
            sections.insert(spellings.settle(tidy(section)?));
        }
        sections.remove("");
        Ok(Self {
            person: Person { given, family, school_id, badge, columns: row.columns.clone() },
            sections,
        })
    }

    /// Empty in a list of ids alone.
    fn name(&self) -> String {
        full_name(&self.person.given, &self.person.family)
    }

    /// For messages.
    fn label(&self) -> String {
        let name = self.name();
        if name.is_empty() { self.person.school_id.clone() } else { name }
    }

    fn may_share_section(&self, other: &Profile) -> bool {
        self.sections.is_empty()
            || other.sections.is_empty()
            || self.sections.iter().any(|it| other.is_in(it))
    }
}

impl Roll {
    pub(crate) fn plan_enrollment(&self, rows: &[RosterRow], section: Option<&str>) -> Plan<Enrollment> {
        let entrants = entrants(rows, section, &mut Spellings::of(self))?;
        let covered = entrants.iter().flat_map(|it| &it.sections).map(|it| section_key(it)).collect();
        let mut students = identify::identify(self, entrants).map_err(Refusal::from)?;
        badges::settle(self, &mut students).map_err(Refusal::from)?;
        let (mut report, mut bodies) = (Enrollment::default(), Vec::new());
        let unclaimed = self.names_with_no_id(&students);
        report.missing = self.missing_from(&students);
        for Identified { id, mut entrant, was_erased } in students {
            if let Some(known) = self.profile(id) {
                let old_name = full_name(&known.given, &known.family);
                self.keep_what_the_file_lacks(known, &mut entrant.person);
                if !old_name.is_empty() && name_key(&old_name) != name_key(&entrant.name()) {
                    report.renamed.push((old_name, entrant.name()));
                }
                report.reinstated.extend(self.is_withdrawn(id).then(|| entrant.label()));
            } else if was_erased {
                report.returned.push(entrant.label());
            } else if unclaimed.contains(&name_key(&entrant.name())) {
                report.namesakes.push(entrant.name());
            }
            let changes = self.admit(id, entrant, &covered)?;
            match (self.is_enrolled(id), changes.is_empty()) {
                (false, _) => report.added += 1,
                (true, false) => report.updated += 1,
                (true, true) => report.unchanged += 1,
            }
            bodies.extend(changes);
        }
        Ok((report, bodies))
    }

    pub(crate) fn plan_newcomer(&self, given: &str, family: &str, section: Option<&str>) -> Plan<StudentId> {
        let row = RosterRow { given: given.into(), family: family.into(), ..RosterRow::default() };
        let entrant = Entrant::new(&row, section, &mut Spellings::of(self))?;
        let id = StudentId(Uuid::new_v4());
        Ok((id, self.admit(id, entrant, &HashSet::new())?))
    }

    /// The student gets the id that a roster would give them, so the next one finds them.
    pub(crate) fn plan_late_add(&self, row: &RosterRow) -> Plan<StudentId> {
        let entrant = Entrant::new(row, None, &mut Spellings::of(self))?;
        let mut students = identify::identify(self, vec![entrant]).map_err(Refusal::from)?;
        badges::settle(self, &mut students).map_err(Refusal::from)?;
        let Identified { id, mut entrant, .. } = students.remove(0);
        if self.person(id, self.term()).is_some() {
            return Err(Refusal::AlreadyEnrolled(self.name_of(Student::Id(id))).into());
        }
        if let Some(known) = self.profile(id) {
            self.keep_what_the_file_lacks(known, &mut entrant.person);
        }
        Ok((id, self.admit(id, entrant, &HashSet::new())?))
    }

    /// Of this term's students who are not among the `listed`, by [`name_key`].
    fn names_with_no_id(&self, listed: &[Identified]) -> HashSet<String> {
        let listed: HashSet<_> = listed.iter().map(|student| student.id).collect();
        let others =
            self.class(None).into_iter().filter(|it| it.school_id.is_empty() && !listed.contains(&it.id));
        others.map(|it| name_key(&it.name())).collect()
    }

    /// A plainer list, of badges say, takes away no name, no id and no way back to a gradebook.
    fn keep_what_the_file_lacks(&self, known: Profile, person: &mut Person) {
        let is_this_term = known.term == self.term();
        let lacks_name = person.given.is_empty() && person.family.is_empty() && known.has_name();
        let lacks_id = person.school_id.is_empty() && !known.school_id.is_empty();
        // The file's id replaces the known one only if it has that one too, in a lesser column.
        let has_known_id =
            identify::ids(&person.school_id, &person.columns).contains(&id_key(&known.school_id));
        let had_system = is_this_term && System::of(&known.columns).is_some();
        let is_plainer = System::of(&person.columns).is_none() && (lacks_name || had_system);
        if lacks_name {
            person.given = known.given;
            person.family = known.family;
        }
        if !known.school_id.is_empty() && !has_known_id {
            person.school_id = known.school_id;
        }
        if lacks_id || is_plainer {
            // An earlier term's grade columns belong to another course.
            person.columns = if is_this_term {
                known.columns
            } else {
                system::identity(&known.columns).cloned().collect()
            };
        }
    }

    /// The records that bring a student up to date. The file decides who is in the `covered`
    /// sections, and says nothing of any other.
    fn admit(
        &self,
        id: StudentId,
        entrant: Entrant,
        covered: &HashSet<String>,
    ) -> Result<Vec<Body>, SaveError> {
        let (Entrant { person, sections }, term) = (entrant, self.term());
        let old_sections =
            BTreeSet::from_iter(self.profile_in(id, term).into_iter().flat_map(|it| it.sections));
        let mut facts = Vec::new();
        if self.person(id, term) != Some(&person) {
            facts.push(Fact::Person(term, person));
        }
        for section in sections.difference(&old_sections) {
            facts.push(Fact::Section { term, section: section.clone(), member: true });
        }
        if self.is_withdrawn(id) {
            facts.push(Fact::Withdrawn(term, false));
        }
        // Someone who was withdrawn from one section and is listed in another has moved.
        let has_moved = self.is_withdrawn(id) && !sections.is_empty();
        for section in
            old_sections.difference(&sections).filter(|it| has_moved || covered.contains(&section_key(it)))
        {
            facts.push(Fact::Section { term, section: section.clone(), member: false });
        }
        facts.iter().map(|fact| Body::fact(Some(Student::Id(id)), fact)).collect()
    }
}

/// Rows that repeat an id are one student in several sections.
fn entrants(
    rows: &[RosterRow],
    section: Option<&str>,
    spellings: &mut Spellings,
) -> Result<Vec<Entrant>, Refusal> {
    let mut entrants: Vec<Entrant> = Vec::new();
    let mut places = HashMap::new();
    for row in rows {
        let entrant = Entrant::new(row, section, spellings)?;
        let key = Some(id_key(&entrant.person.school_id)).filter(|key| !key.is_empty());
        let place = key.map(|key| *places.entry(key).or_insert(entrants.len()));
        match place.and_then(|place| entrants.get_mut(place)) {
            None => entrants.push(entrant),
            Some(first) if likeness(&first.name(), &entrant.name()) == Likeness::Same => {
                first.sections.extend(entrant.sections)
            }
            Some(first) => {
                let (first, second) = (first.name(), entrant.name());
                return Err(Clash::SameId { id: entrant.person.school_id, first, second }.into());
            }
        }
    }
    Ok(entrants)
}
