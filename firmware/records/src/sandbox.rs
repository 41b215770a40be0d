//! The Sandbox's circuits, and the jobs that an instructor makes of them. Both are text that is not read here.
//!
//! A circuit is saved at every edit, so most of its records hold only the bytes that changed. Each kiosk's
//! records make a copy of their own, and the copy that was changed last is the circuit.

use std::collections::BTreeMap;
use std::sync::Arc;

use serde::{Deserialize, Serialize};
use uuid::Uuid;

use crate::fact::{Fact, Latest};
use crate::ids::Order;
use crate::record::{Body, Stamp};
use crate::student::tidy_name;
use crate::{KioskId, Refusal, Roll, SaveError, Student, Timestamp};

/// For each student, and for the instructor.
pub const MAX_CIRCUITS: usize = 24;
/// Not counting those that are retired.
pub const MAX_MADE_JOBS: usize = 100;
/// After this many changes the whole text is written again.
const MOST_CHANGES: usize = 50;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct CircuitId(pub Uuid);

/// Whose circuits they are.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Owner {
    Student(Student),
    Instructor,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SavedCircuit {
    pub id: CircuitId,
    pub name: String,
    pub changed: Timestamp,
}

/// It never changes. A circuit that is changed makes another job, with another id. Stored, so frozen.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct MadeJob {
    pub level: String,
    pub circuit: CircuitId,
    pub title: String,
    /// The level's file.
    pub source: String,
}

/// Stored, so frozen: add variants only at the end.
#[derive(Serialize, Deserialize)]
pub(crate) enum SandboxFact {
    /// `None` deletes it.
    Circuit(CircuitId, Option<Whole>),
    Changed(CircuitId, Splice),
    Job(MadeJob),
    /// It is no longer offered for new assignments.
    JobRetired(String),
}

#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Whole {
    name: String,
    text: String,
}

#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Splice {
    /// The checksum of the text that it changes.
    before: u32,
    at: u32,
    removed: u32,
    inserted: Vec<u8>,
}

/// The order of a kiosk's own records, which is the same before and after they are written.
type Turn = (u64, Uuid);

/// One kiosk's copy of a circuit.
#[derive(Clone)]
struct KioskCopy {
    whole: Option<(Turn, Option<Whole>)>,
    /// Those after `whole`.
    changes: BTreeMap<Turn, Splice>,
    last: (Turn, Timestamp),
}

#[derive(Clone, Default)]
pub(crate) struct Drawer {
    circuits: BTreeMap<CircuitId, BTreeMap<KioskId, Arc<KioskCopy>>>,
    jobs: BTreeMap<String, Latest<Arc<MadeJob>>>,
    retired: Vec<String>,
}

impl CircuitId {
    pub fn random() -> Self {
        Self(Uuid::new_v4())
    }
}

impl Owner {
    fn student(self) -> Option<Student> {
        match self {
            Self::Student(student) => Some(student),
            Self::Instructor => None,
        }
    }
}

impl Splice {
    fn between(old: &[u8], new: &[u8]) -> Self {
        let at = old.iter().zip(new).take_while(|(a, b)| a == b).count();
        let tail = old[at..].iter().rev().zip(new[at..].iter().rev()).take_while(|(a, b)| a == b).count();
        Self {
            before: crc32fast::hash(old),
            at: at as u32,
            removed: (old.len() - at - tail) as u32,
            inserted: new[at..new.len() - tail].to_vec(),
        }
    }

    /// Says whether it fits `text`, which it otherwise leaves alone.
    fn apply(&self, text: &mut Vec<u8>) -> bool {
        let range = self.at as usize..(self.at as usize).saturating_add(self.removed as usize);
        let fits = range.end <= text.len() && crc32fast::hash(text) == self.before;
        if fits {
            text.splice(range, self.inserted.iter().copied());
        }
        fits
    }
}

impl KioskCopy {
    fn whole(&self) -> Option<&Whole> {
        self.whole.as_ref()?.1.as_ref()
    }

    /// A change that has lost the one before it is left out.
    fn text(&self) -> Option<String> {
        let mut text = self.whole()?.text.clone().into_bytes();
        for change in self.changes.values() {
            change.apply(&mut text);
        }
        String::from_utf8(text).ok()
    }
}

impl Drawer {
    /// Taking a record in twice changes nothing.
    pub fn add(&mut self, stamp: &Stamp, order: Order, fact: SandboxFact) {
        let turn = (order.rank, order.uuid);
        match fact {
            SandboxFact::Circuit(id, whole) => {
                let copy = self.copy_mut(id, stamp, turn);
                if copy.whole.as_ref().is_none_or(|(earlier, _)| *earlier < turn) {
                    copy.whole = Some((turn, whole));
                    copy.changes.retain(|&later, _| later > turn);
                }
            }
            SandboxFact::Changed(id, change) => {
                let copy = self.copy_mut(id, stamp, turn);
                if copy.whole.as_ref().is_none_or(|(earlier, _)| *earlier < turn) {
                    copy.changes.insert(turn, change);
                }
            }
            SandboxFact::Job(job) => self.jobs.entry(job.level.clone()).or_default().offer(order, job.into()),
            SandboxFact::JobRetired(level) if self.retired.contains(&level) => {}
            SandboxFact::JobRetired(level) => self.retired.push(level),
        }
    }

    fn copy_mut(&mut self, id: CircuitId, stamp: &Stamp, turn: Turn) -> &mut KioskCopy {
        let new = || KioskCopy { whole: None, changes: BTreeMap::new(), last: (turn, stamp.time) }.into();
        let copy = Arc::make_mut(self.circuits.entry(id).or_default().entry(stamp.kiosk).or_insert_with(new));
        if turn >= copy.last.0 {
            copy.last = (turn, stamp.time);
        }
        copy
    }

    fn latest(&self, id: CircuitId) -> Option<(KioskId, &KioskCopy)> {
        let copies = self.circuits.get(&id)?.iter().filter(|(_, copy)| copy.whole.is_some());
        copies.max_by_key(|(_, copy)| copy.last.0).map(|(&kiosk, copy)| (kiosk, copy.as_ref()))
    }
}

impl Roll {
    fn drawer(&self, owner: Owner) -> Option<&Drawer> {
        match owner {
            Owner::Student(student) => Some(&self.students.get(&student)?.drawer),
            Owner::Instructor => Some(&self.instructors_drawer),
        }
    }

    /// Of every term. The one that was changed last comes first.
    pub fn circuits(&self, owner: Owner) -> Vec<SavedCircuit> {
        let Some(drawer) = self.drawer(owner) else { return Vec::new() };
        let mut copies =
            Vec::from_iter(drawer.circuits.keys().filter_map(|&id| Some((id, drawer.latest(id)?.1))));
        copies.sort_by_key(|(_, copy)| std::cmp::Reverse(copy.last.0));
        let saved = |(id, copy): (CircuitId, &KioskCopy)| {
            Some(SavedCircuit { id, name: copy.whole()?.name.clone(), changed: copy.last.1 })
        };
        copies.into_iter().filter_map(saved).collect()
    }

    pub fn circuit_text(&self, owner: Owner, id: CircuitId) -> Option<String> {
        self.drawer(owner)?.latest(id)?.1.text()
    }

    /// Retired ones too, since assignments and attempts may name them.
    pub fn made_jobs(&self) -> impl Iterator<Item = &MadeJob> {
        self.instructors_drawer.jobs.values().filter_map(|job| Some(job.get()?.as_ref()))
    }

    /// Those that can be put in an assignment, by title.
    pub fn offered_jobs(&self) -> Vec<&MadeJob> {
        let retired = &self.instructors_drawer.retired;
        let mut jobs = Vec::from_iter(self.made_jobs().filter(|job| !retired.contains(&job.level)));
        jobs.sort_by_key(|job| &job.title);
        jobs
    }

    pub(crate) fn plan_circuit(
        &self,
        owner: Owner,
        id: CircuitId,
        name: &str,
        text: String,
    ) -> Result<Option<Body>, SaveError> {
        let name = tidy_name(name)?;
        let latest = self.drawer(owner).and_then(|drawer| drawer.latest(id));
        let saved = latest.and_then(|(kiosk, copy)| Some((kiosk, copy, copy.whole()?, copy.text()?)));
        let fact = match saved {
            None if self.circuits(owner).len() >= MAX_CIRCUITS => return Err(Refusal::TooManyCircuits.into()),
            Some((_, _, whole, old)) if whole.name == name && old == text => return Ok(None),
            Some((kiosk, copy, whole, old))
                if kiosk == self.kiosk() && whole.name == name && copy.changes.len() < MOST_CHANGES =>
            {
                SandboxFact::Changed(id, Splice::between(old.as_bytes(), text.as_bytes()))
            }
            Some(_) | None => SandboxFact::Circuit(id, Some(Whole { name, text })),
        };
        self.sandbox_record(owner, fact)
    }

    pub(crate) fn plan_job(&self, job: MadeJob) -> Result<Option<Body>, SaveError> {
        if self.instructors_drawer.jobs.contains_key(&job.level) {
            return Ok(None);
        }
        if self.offered_jobs().len() >= MAX_MADE_JOBS {
            return Err(Refusal::TooManyMadeJobs.into());
        }
        self.sandbox_record(Owner::Instructor, SandboxFact::Job(job))
    }

    pub(crate) fn sandbox_record(&self, owner: Owner, fact: SandboxFact) -> Result<Option<Body>, SaveError> {
        if self.refuses(owner.student()) {
            return Err(Refusal::Erased.into());
        }
        Body::fact(owner.student(), &Fact::Sandbox(fact)).map(Some)
    }
}
