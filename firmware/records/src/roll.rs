//! Everything that the records say, indexed for the screens. It comes out the same in any order
//! of the records.

mod alerts;
mod calendar;
mod class;
mod dossier;
mod history;
mod intake;
mod kiosks;
mod people;
mod sharing;
mod wordings;

use std::collections::{BTreeMap, BTreeSet, HashMap, HashSet};
use std::mem::Discriminant;
use std::sync::Arc;

use uuid::Uuid;

use crate::course::Syllabus;
use crate::exam::ExamFile;
use crate::fact::{Latest, Remote, WrongPins};
use crate::ids::Place;
use crate::journal::SharedFlash;
use crate::pin::PinHash;
use crate::sandbox::Drawer;
use crate::{KioskId, PinHolder, Progress, Setting, Settings, Student, StudentId, Term, Timestamp};
pub use alerts::Alert;
use alerts::Troubles;
use calendar::Calendar;
pub use class::{GridCell, GridRow, LevelInfo, MistakeCount, SkillMastery};
use dossier::Dossier;
pub(crate) use dossier::{TermFile, TryFile};
pub use kiosks::Heard;
use kiosks::Kiosks;
use sharing::Feed;
use wordings::Wordings;

/// The records at one moment, saved or waiting to be. Holding one holds no lock, and it does not
/// change: take a new one for each frame or job.
#[derive(Clone)]
pub struct Roll {
    pub(crate) revision: u64,
    pub(crate) students: HashMap<Student, Arc<Dossier>>,
    pub(crate) exams: BTreeMap<(Term, String), ExamFile>,
    pub(crate) syllabi: BTreeMap<Term, Arc<Syllabus>>,
    pub(crate) instructors_drawer: Drawer,
    pub(crate) identity: Identity,
    pub(crate) kiosks: Kiosks,
    /// This kiosk's.
    pub(crate) last_check_in: Option<Timestamp>,
    /// The saved records of no student's that go to the lab's other kiosks.
    shared: Arc<Vec<(Uuid, Place)>>,
    feeds: HashMap<Remote, Arc<Feed>>,
    flash: SharedFlash,
    erased: HashSet<StudentId>,
    term: Term,
    pub(crate) calendar: Calendar,
    /// Of the facts that are no student's.
    highest_rank: u64,
    troubles: Troubles,
    /// The title that each level was played under, for when it is no longer installed.
    titles: Arc<BTreeMap<Arc<str>, String>>,
    pub(crate) wordings: Wordings,
    settings: HashMap<Discriminant<Setting>, Latest<Setting>>,
    instructor: PinLock,
    last_backup: Latest<Timestamp>,
}

/// Which kiosk this is.
#[derive(Clone)]
pub(crate) struct Identity {
    pub label: KioskId,
    /// The kiosk id on record for a machine, which replaces the label's.
    claimed: Latest<(KioskId, Uuid)>,
    pub machine: Option<Uuid>,
    /// The ids that this kiosk has had, and those of the kiosks that it was restored from.
    pub known: BTreeSet<KioskId>,
}

#[derive(Clone, Default)]
struct PinLock {
    hash: Latest<Option<PinHash>>,
    wrong: Latest<WrongPins>,
}

impl PinLock {
    /// The hash, and how many wrong tries in a row it has had on this kiosk.
    fn get(&self) -> Option<(PinHash, u32)> {
        let hash = (*self.hash.get()?)?;
        Some((hash, self.wrong.get().filter(|wrong| wrong.salt == hash.salt).map_or(0, |wrong| wrong.count)))
    }
}

impl Identity {
    pub fn on_record(&self) -> KioskId {
        self.claimed.get().map_or(self.label, |&(kiosk, _)| kiosk)
    }

    /// This machine, if the records were last written on another, or do not say.
    pub fn new_machine(&self) -> Option<Uuid> {
        self.machine.filter(|machine| self.claimed.get().is_none_or(|(_, claimed)| claimed != machine))
    }
}

impl Roll {
    pub(crate) fn new(flash: SharedFlash, label: KioskId) -> Self {
        Self {
            revision: 0,
            students: HashMap::new(),
            exams: BTreeMap::new(),
            syllabi: BTreeMap::new(),
            instructors_drawer: Drawer::default(),
            kiosks: Kiosks::default(),
            last_check_in: None,
            shared: Arc::default(),
            feeds: HashMap::new(),
            identity: Identity { label, claimed: Latest::default(), machine: None, known: BTreeSet::new() },
            flash,
            erased: HashSet::new(),
            term: Term::FIRST,
            calendar: Calendar::default(),
            highest_rank: 0,
            troubles: Troubles::default(),
            titles: Arc::default(),
            wordings: Wordings::default(),
            settings: HashMap::new(),
            instructor: PinLock::default(),
            last_backup: Latest::default(),
        }
    }

    /// Grows whenever anything here may have changed, so that a screen can keep what it has built.
    pub fn revision(&self) -> u64 {
        self.revision
    }

    pub fn kiosk(&self) -> KioskId {
        // Derived, so that it is the same at every start and in every process until it is written.
        let old = self.identity.on_record();
        self.identity.new_machine().map_or(old, |machine| KioskId(Uuid::new_v5(&old.0, machine.as_bytes())))
    }

    pub fn settings(&self) -> Settings {
        let mut settings = Settings::default();
        self.settings.values().filter_map(Latest::get).for_each(|&setting| settings.apply(setting));
        settings
    }

    pub fn last_backup(&self) -> Option<Timestamp> {
        self.last_backup.get().copied()
    }

    /// The term now running.
    pub fn term(&self) -> Term {
        self.term
    }

    /// The term now running, and every other that has records, oldest first.
    pub fn terms(&self) -> Vec<Term> {
        let used = self.students.values().flat_map(|dossier| dossier.terms.keys());
        let known = used.chain(self.calendar.ended_terms()).copied();
        known.chain([self.term()]).collect::<BTreeSet<_>>().into_iter().collect()
    }

    /// The name that a term was given when it ended, or else its number.
    pub fn term_name(&self, term: Term) -> String {
        self.calendar.name(term)
    }

    /// The terms that are called `name`, in any letter case, or that have it as their number.
    pub fn terms_called(&self, name: &str) -> Vec<Term> {
        let name = name.trim().to_lowercase();
        let mut terms = self.terms();
        if terms.iter().any(|&term| self.term_name(term).to_lowercase() == name) {
            terms.retain(|&term| self.term_name(term).to_lowercase() == name);
        } else {
            terms.retain(|term| name.trim_start_matches("term").trim() == term.0.to_string());
        }
        terms
    }

    /// The title that a level was played under, if any attempt says.
    pub fn title_played(&self, level: &str) -> Option<&str> {
        self.titles.get(level).map(String::as_str)
    }

    /// This term's levels, and the walkthroughs seen in any.
    pub fn progress(&self, student: Student) -> Progress {
        let mut progress =
            self.term_file(student, self.term()).map(|it| it.progress.clone()).unwrap_or_default();
        if let Some(dossier) = self.students.get(&student) {
            progress.seen = dossier.seen;
            progress.reached = dossier.reached.get(&self.term).cloned().unwrap_or_default();
        }
        progress
    }

    pub fn has_pin(&self, holder: PinHolder) -> bool {
        self.pin(holder).is_some()
    }

    /// Whether the student's PIN came from the instructor, and so proves who they are.
    pub fn has_issued_pin(&self, student: StudentId) -> bool {
        self.students.get(&Student::Id(student)).is_some_and(|dossier| dossier.issued_pin.get().is_some())
    }

    /// A PIN's hash, and its wrong tries.
    pub(crate) fn pin(&self, holder: PinHolder) -> Option<(PinHash, u32)> {
        let Some(student) = holder.student() else { return self.instructor.get() };
        self.students.get(&student)?.pin()
    }

    /// Whether a kiosk's erasures and term ends may be taken without asking.
    pub(crate) fn knows(&self, kiosk: KioskId) -> bool {
        [self.kiosk(), self.identity.label].contains(&kiosk) || self.identity.known.contains(&kiosk)
    }

    pub(crate) fn highest_rank(&self, owner: Option<Student>) -> u64 {
        match owner {
            None => self.highest_rank,
            Some(student) => self.students.get(&student).map_or(0, |dossier| dossier.highest_rank),
        }
    }

    pub(crate) fn term_file(&self, student: Student, term: Term) -> Option<&TermFile> {
        self.students.get(&student)?.terms.get(&term)
    }

    pub(crate) fn has_term_begun(&self) -> bool {
        self.students.values().any(|dossier| dossier.terms.contains_key(&self.term()))
    }

    /// Whether the records of this owner are unwanted.
    pub(crate) fn refuses(&self, owner: Option<Student>) -> bool {
        matches!(owner, Some(Student::Id(id)) if self.is_erased(id))
    }
}
