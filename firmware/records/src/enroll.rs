//! Putting students on the roster: which student a row means, and what it changes.

use std::collections::{BTreeSet, HashMap, HashSet};

use uuid::Uuid;

use crate::edit::Plan;
use crate::fact::{Fact, Person};
use crate::record::Body;
use crate::student::{code_key, fold, full_name, tidy, tidy_names};
use crate::{Lab, Profile, Refusal, SaveError, Student, StudentId};

/// Student ids are derived within this, so it is frozen.
const NAMESPACE: Uuid = Uuid::from_u128(0x6f1c_52a7_93d4_4b0e_8a35_c7e2_19b0_d648);

/// One student of a roster file. Text that the file does not have is empty.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct RosterRow {
    pub given: String,
    pub family: String,
    pub school_id: String,
    pub badge: String,
    pub sections: Vec<String>,
    /// The file's own identity columns, in its order: header and value.
    pub columns: Vec<(String, String)>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Enrollment {
    pub added: usize,
    pub updated: usize,
    pub unchanged: usize,
    /// The names, from the file, of those who were left out because they have been erased.
    pub erased: Vec<String>,
}

/// Why a roster cannot be taken as it stands.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Clash {
    #[error("{first} and {second} have the same id, {id}")]
    SameId { id: String, first: String, second: String },
}

/// A student as the file has them.
struct Entrant {
    person: Person,
    sections: BTreeSet<String>,
}

impl StudentId {
    /// The id that every kiosk gives to the student whom the school knows by `school_id`.
    pub fn from_school_id(school_id: &str) -> Self {
        Self::derived(&format!("id:{}", code_key(school_id)))
    }

    fn derived(name: &str) -> Self {
        Self(Uuid::new_v5(&NAMESPACE, name.as_bytes()))
    }
}

impl Entrant {
    fn new(row: &RosterRow, section: Option<&str>) -> Result<Self, Refusal> {
        let (given, family) = tidy_names(&row.given, &row.family)?;
        let (school_id, badge) = (tidy(&row.school_id)?, tidy(&row.badge)?);
        let named = row.sections.iter().map(String::as_str).chain(section);
        let mut sections = named.map(tidy).collect::<Result<BTreeSet<_>, _>>()?;
        sections.remove("");
        Ok(Self {
            person: Person { given, family, school_id, badge, columns: row.columns.clone() },
            sections,
        })
    }

    fn name(&self) -> String {
        full_name(&self.person.given, &self.person.family)
    }

    fn may_be(&self, namesake: &Profile) -> bool {
        self.sections.is_empty()
            || namesake.sections.is_empty()
            || namesake.sections.iter().any(|section| self.sections.contains(section))
    }
}

impl Lab {
    pub(crate) fn plan_enrollment(&self, rows: &[RosterRow], section: Option<&str>) -> Plan<Enrollment> {
        let entrants = self.identify(entrants(rows, section)?);
        let covered = entrants.iter().flat_map(|(_, entrant)| entrant.sections.clone()).collect();
        let (mut report, mut bodies) = (Enrollment::default(), Vec::new());
        for (id, entrant) in entrants {
            if self.is_erased(id) {
                report.erased.push(entrant.name());
                continue;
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
        let id = StudentId(Uuid::new_v4());
        Ok((id, self.admit(id, Entrant::new(&row, section)?, &HashSet::new())?))
    }

    /// A row with no id means a namesake in its section, or else gets an id from name and section.
    fn identify(&self, entrants: Vec<Entrant>) -> Vec<(StudentId, Entrant)> {
        let by_school_id = |it: &Entrant| {
            Some(&it.person.school_id).filter(|id| !id.is_empty()).map(|id| StudentId::from_school_id(id))
        };
        let mut taken: HashSet<_> = entrants.iter().filter_map(by_school_id).collect();
        let mut namesakes: HashMap<String, Vec<Profile>> = HashMap::new();
        for profile in self.class(None) {
            namesakes.entry(profile.name().to_lowercase()).or_default().push(profile);
        }
        let mut repeats: HashMap<String, u32> = HashMap::new();
        let mut by_name = |entrant: &Entrant| {
            let name = entrant.name().to_lowercase();
            let section = entrant.sections.first().map_or(String::new(), |it| it.to_lowercase());
            let stem = format!("name:{name}\n{section}");
            let repeat = repeats.entry(stem.clone()).or_default();
            let derived = loop {
                *repeat += 1;
                let id = StudentId::derived(&format!("{stem}\n{repeat}"));
                if !taken.contains(&id) {
                    break id;
                }
            };
            let is_new = !self.is_erased(derived) && !self.is_enrolled(derived);
            let mut namesakes = namesakes.get(&name).into_iter().flatten().filter(|_| is_new);
            let id = namesakes
                .find(|it| !taken.contains(&it.id) && entrant.may_be(it))
                .map_or(derived, |it| it.id);
            taken.insert(id);
            id
        };
        entrants.into_iter().map(|it| (by_school_id(&it).unwrap_or_else(|| by_name(&it)), it)).collect()
    }

    /// The records that bring a student up to date. The file decides who is in the `covered`
    /// sections, and says nothing of any other.
    fn admit(
        &self,
        id: StudentId,
        entrant: Entrant,
        covered: &HashSet<String>,
    ) -> Result<Vec<Body>, SaveError> {
        let (Entrant { mut person, sections }, term) = (entrant, self.term());
        let mut old_sections = BTreeSet::new();
        if let Some(known) = self.profile(id) {
            if person.badge.is_empty() {
                person.badge = known.badge;
            }
            if person.school_id.is_empty() && !known.school_id.is_empty() {
                (person.school_id, person.columns) = (known.school_id, known.columns);
            }
            old_sections.extend(known.sections.into_iter().filter(|_| known.term == term));
        }
        let renewed = (self.person(id, term) != Some(&person)).then_some(Fact::Person(term, person));
        let joined = sections.difference(&old_sections).map(|section| (section, true));
        let left =
            old_sections.difference(&sections).filter(|&it| covered.contains(it)).map(|it| (it, false));
        let moves =
            joined.chain(left).map(|(it, member)| Fact::Section { term, section: it.clone(), member });
        renewed.into_iter().chain(moves).map(|fact| Body::fact(Some(Student::Id(id)), &fact)).collect()
    }
}

/// Rows that repeat an id are one student in several sections.
fn entrants(rows: &[RosterRow], section: Option<&str>) -> Result<Vec<Entrant>, Refusal> {
    let mut entrants: Vec<Entrant> = Vec::new();
    let mut places = HashMap::new();
    for row in rows {
        let entrant = Entrant::new(row, section)?;
        let key = Some(code_key(&entrant.person.school_id)).filter(|key| !key.is_empty());
        let place = key.map(|key| *places.entry(key).or_insert(entrants.len()));
        match place.and_then(|place| entrants.get_mut(place)) {
            None => entrants.push(entrant),
            Some(first) if fold(&first.name()) == fold(&entrant.name()) => {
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
