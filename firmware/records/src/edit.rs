//! What an instructor can change, and the records that each change takes.

use std::collections::HashSet;

use uuid::Uuid;

use crate::course::{Arrangement, Assignment, AssignmentId, LatePolicy};
use crate::fact::{Fact, Latest, LocalFact, Remote};
use crate::pin::PinHash;
use crate::record::Body;
use crate::sandbox::{CircuitId, MadeJob, Owner, SandboxFact};
use crate::student::{code_key, tidy, tidy_name};
use crate::{
    Change, Exam, KioskId, Pin, PinHolder, Preference, Refusal, Roll, SaveError, Student, StudentId,
    Timestamp, Timing,
};

/// Setting something to the value that it has writes nothing.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Edit {
    /// Sets or removes a PIN, and forgets the wrong tries at the old one. A PIN that was issued
    /// can be removed, but not replaced.
    Pin(PinHolder, Option<Pin>),
    /// Gives a student a PIN that proves who they are, in place of any other.
    IssuePin(StudentId, Pin),
    Timing(Student, Timing),
    Prefer(StudentId, Preference),
    Unlock {
        student: Student,
        level: String,
        unlocked: bool,
    },
    UnlockAll(Student, bool),
    /// Keeps these levels open for the rest of the term.
    Reached(Student, Vec<String>),
    /// An empty code removes the badge.
    Badge(StudentId, String),
    Section {
        student: StudentId,
        section: String,
        member: bool,
    },
    /// Takes the student out of every other section.
    Transfer(StudentId, String),
    /// Off the sign-in list and the gradebook, with every record kept. `false` brings them back.
    Withdraw(StudentId, bool),
    /// A quick test.
    Exam {
        section: String,
        exam: Option<Exam>,
    },
    /// Changes those that have an id, and adds the rest.
    Assign(Vec<Assignment>),
    DeleteAssignment(AssignmentId),
    LatePolicy(LatePolicy),
    Arrange(StudentId, AssignmentId, Arrangement),
    /// Time in Practice Mode, for the student's lab hours.
    Practiced(StudentId, std::time::Duration),
    /// Adds a circuit, or renames or changes the one that has this id.
    SaveCircuit {
        owner: Owner,
        id: CircuitId,
        name: String,
        text: String,
    },
    DeleteCircuit(Owner, CircuitId),
    MakeJob(MadeJob),
    /// Takes a made job off the instructor's lists. Assignments that have it keep it.
    RetireJob(String),
    /// Tells the kiosks that this one's records reach that it is there, and its name.
    CheckIn(String),
    /// Takes a kiosk off the list until it is heard from again.
    RetireKiosk(KioskId),
    /// A try that is voided is not marked, and does not count toward the limit.
    VoidTry {
        student: StudentId,
        id: Uuid,
        voided: bool,
    },
    /// The record store has voided these attempts.
    VoidAttempts {
        student: StudentId,
        attempts: Vec<Uuid>,
    },
    /// The instructor has seen the [`crate::Alert`]s with these records.
    Dismiss(Vec<Uuid>),
    /// Names the term that ends, and starts the next with no roster, progress or exams.
    EndTerm {
        name: String,
    },
    Erase(StudentId),
    /// For once a backup has been written, and read back.
    BackupMade,
    /// The record store called `remote` has these attempts.
    Acknowledge {
        remote: String,
        attempts: Vec<Uuid>,
    },
}

/// A change's answer to its caller, and the records to write.
pub(crate) type Plan<T> = Result<(T, Vec<Body>), SaveError>;

/// Keeps a list of them well under the size of one record.
pub(crate) const UUIDS_PER_RECORD: usize = 10_000;

/// An edit with its slow part done, so that planning it holds no lock for long.
pub(crate) struct Prepared {
    edit: Edit,
    hash: Option<PinHash>,
}

impl Edit {
    pub(crate) fn prepare(self) -> Result<Prepared, Refusal> {
        let hash = match &self {
            Self::Pin(_, Some(pin)) | Self::IssuePin(_, pin) => Some(PinHash::new(pin)?),
            _ => None,
        };
        Ok(Prepared { edit: self, hash })
    }
}

impl Roll {
    pub(crate) fn plan_edit(&self, Prepared { edit, hash }: Prepared, now: Timestamp) -> Plan<()> {
        let term = self.term();
        let body = match edit {
            Edit::Pin(holder, _) if hash.is_none() && !self.has_pin(holder) => None,
            Edit::Pin(PinHolder::Instructor, _) => Some(Body::local(None, &LocalFact::InstructorPin(hash))?),
            Edit::Pin(PinHolder::Student(id), None) if self.has_issued_pin(id) => {
                let cleared = [Fact::Pin(None), Fact::IssuedPin(None)];
                return all(cleared.iter().map(|fact| Body::fact(Some(Student::Id(id)), fact)));
            }
            Edit::Pin(PinHolder::Student(id), _) if self.has_issued_pin(id) => {
                return Err(Refusal::PinIsIssued.into());
            }
            Edit::IssuePin(id, _) => self.set(Student::Id(id), true, Fact::IssuedPin(hash))?,
            Edit::Pin(PinHolder::Student(id), _) => self.set(Student::Id(id), true, Fact::Pin(hash))?,
            Edit::Timing(student, timing) => {
                self.set(student, self.student_settings(student).timing != timing, Fact::Timing(timing))?
            }
            Edit::Prefer(id, preference) => {
                let differs = !self.preferences(Student::Id(id)).choices().any(|it| it == preference);
                self.set(Student::Id(id), differs, Fact::Prefers(preference))?
            }
            Edit::Unlock { student, level, unlocked } => {
                let differs = self.student_settings(student).unlocked.contains(&level) != unlocked;
                self.set(student, differs, Fact::Unlock { level, unlocked })?
            }
            Edit::UnlockAll(student, all) => {
                self.set(student, self.student_settings(student).all_unlocked != all, Fact::UnlockAll(all))?
            }
            Edit::Reached(student, mut levels) => {
                let progress = self.progress(student);
                levels.retain(|level| !progress.has_reached(level));
                self.set(student, !levels.is_empty(), Fact::Reached(term, levels))?
            }
            Edit::Badge(student, badge) => {
                let badge = tidy(&badge)?;
                let holders = self.badge_holders(&code_key(&badge));
                if let Some(other) = holders.iter().find(|other| other.id != student) {
                    return Err(Refusal::BadgeTaken(other.name()).into());
                }
                let old = self.person(student, term).ok_or(Refusal::NotEnrolled)?;
                self.set(Student::Id(student), badge != old.badge, Fact::Badge(term, badge))?
            }
            Edit::Section { student, section, member } => {
                let section = tidy_name(&section)?;
                let profile = self.profile_in(student, term).ok_or(Refusal::NotEnrolled)?;
                let differs = profile.sections.contains(&section) != member;
                self.set(profile.student(), differs, Fact::Section { term, section, member })?
            }
            Edit::Transfer(student, section) => return self.plan_transfer(student, &section),
            Edit::Withdraw(student, withdrawn) => {
                self.person(student, term).ok_or(Refusal::NotEnrolled)?;
                let differs = self.is_enrolled(student) == withdrawn;
                self.set(Student::Id(student), differs, Fact::Withdrawn(term, withdrawn))?
            }
            Edit::Assign(assignments) => return self.plan_assignments(assignments),
            Edit::DeleteAssignment(id) => self.plan_deletion(id)?,
            Edit::LatePolicy(policy) if policy == self.late_policy(term) => None,
            Edit::LatePolicy(policy) => Some(Body::fact(None, &Fact::LatePolicy(term, policy))?),
            Edit::Arrange(student, id, arrangement) => {
                Some(self.plan_arrangement(student, id, arrangement)?)
            }
            Edit::Practiced(student, time) => {
                let ms = u32::try_from(time.as_millis()).unwrap_or(u32::MAX);
                self.set(Student::Id(student), ms > 0, Fact::Practiced(term, ms))?
            }
            Edit::SaveCircuit { owner, id, name, text } => self.plan_circuit(owner, id, &name, text)?,
            Edit::DeleteCircuit(owner, id) => self.sandbox_record(owner, SandboxFact::Circuit(id, None))?,
            Edit::MakeJob(job) => self.plan_job(job)?,
            Edit::RetireJob(level) => {
                self.sandbox_record(Owner::Instructor, SandboxFact::JobRetired(level))?
            }
            Edit::CheckIn(name) => Some(Body::fact(None, &Fact::CheckedIn(name))?),
            Edit::RetireKiosk(kiosk) => {
                let retired =
                    self.kiosks.latest(kiosk).map(|(sequence, _)| Fact::KioskRetired(kiosk, sequence));
                retired.map(|fact| Body::fact(None, &fact)).transpose()?
            }
            Edit::Exam { section, exam } => {
                let (_, section) = self.exam_key(term, &tidy_name(&section)?);
                let exam = exam.map(tidy_exam).transpose()?;
                let differs = self.exam(&section) != exam.as_ref();
                differs.then(|| Body::fact(None, &Fact::Exam { term, section, exam })).transpose()?
            }
            Edit::VoidTry { student, id, voided } => {
                let dossier = self.students.get(&Student::Id(student));
                let dossier = dossier.filter(|it| it.tries.contains_key(&id) || it.seats.contains_key(&id));
                let dossier = dossier.ok_or(Refusal::NoSuchTry)?;
                let differs = dossier.voided_tries.get(&id).is_some_and(Latest::is_on) != voided;
                self.set(Student::Id(student), differs, Fact::TryVoided { sitting: id, voided })?
            }
            Edit::VoidAttempts { student, attempts } => {
                let (student, voided) = (Student::Id(student), HashSet::<Uuid>::from_iter(attempts));
                let held = self.students.get(&student).into_iter().flat_map(|dossier| dossier.attempts());
                let new: Vec<_> =
                    held.filter(|it| !it.voided && voided.contains(&it.uuid)).map(|it| it.uuid).collect();
                let facts = new.chunks(UUIDS_PER_RECORD).map(|chunk| Fact::AttemptsVoided(chunk.to_vec()));
                return all(facts.map(|fact| Body::fact(Some(student), &fact)));
            }
            Edit::Dismiss(mut records) => {
                records.retain(|record| !self.is_dismissed(record));
                let facts = records.chunks(UUIDS_PER_RECORD).map(|chunk| Fact::Dismissed(chunk.to_vec()));
                return all(facts.map(|fact| Body::fact(None, &fact)));
            }
            // A kiosk that has just heard of a term's end from another must not end the next one too.
            Edit::EndTerm { .. } if !self.has_term_begun() => return Err(Refusal::EmptyTerm.into()),
            Edit::EndTerm { name } => {
                let closed = Fact::TermClosed { term, name: tidy(&name)?, seen: self.calendar.heard() };
                Some(Body::fact(None, &closed)?)
            }
            Edit::Erase(student) if self.is_erased(student) => None,
            Edit::Erase(student) => Some(Change::Erase(student).body(term)?),
            Edit::BackupMade => Some(Body::local(None, &LocalFact::BackupMade(now))?),
            Edit::Acknowledge { remote, attempts } => {
                return self.plan_acknowledgment(Remote::named(&remote), &attempts.into_iter().collect());
            }
        };
        Ok(((), Vec::from_iter(body)))
    }

    /// Each student's acknowledgments are records of theirs, so that they are erased with them.
    pub(crate) fn plan_acknowledgment(&self, remote: Remote, attempts: &HashSet<Uuid>) -> Plan<()> {
        let mut bodies = Vec::new();
        for (&student, dossier) in &self.students {
            let theirs = dossier.attempts().map(|it| it.uuid).filter(|uuid| attempts.contains(uuid));
            let new: Vec<_> =
                theirs.filter(|&uuid| !dossier.acknowledged.contains(&(remote, uuid))).collect();
            for chunk in new.chunks(UUIDS_PER_RECORD) {
                bodies.push(Body::local(Some(student), &LocalFact::Acknowledged(remote, chunk.to_vec()))?);
            }
        }
        Ok(((), bodies))
    }

    fn set(&self, student: Student, differs: bool, fact: Fact) -> Result<Option<Body>, SaveError> {
        if self.refuses(Some(student)) {
            return Err(Refusal::Erased.into());
        }
        differs.then(|| Body::fact(Some(student), &fact)).transpose()
    }
}

fn all(bodies: impl Iterator<Item = Result<Body, SaveError>>) -> Plan<()> {
    Ok(((), bodies.collect::<Result<_, _>>()?))
}

fn tidy_exam(mut exam: Exam) -> Result<Exam, Refusal> {
    let mut listed = HashSet::new();
    exam.jobs.retain(|&job| listed.insert(job));
    if exam.jobs.is_empty() || exam.tries == 0 { Err(Refusal::EmptyExam) } else { Ok(exam) }
}
