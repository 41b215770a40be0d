//! All that is known of one student.

use std::collections::{BTreeMap, BTreeSet, HashMap, HashSet};
use std::sync::Arc;

use uuid::Uuid;

use super::PinLock;
use super::calendar::{Calendar, Origin};
use crate::attempt::MistakeId;
use crate::course::{Arrangements, AssignmentId, Seat, SeatFile};
use crate::fact::{Fact, Latest, LocalFact, Person, Remote, Try};
use crate::ids::{Order, Place};
use crate::pin::PinHash;
use crate::progress::Seen;
use crate::record::{Content, Stamp};
use crate::sandbox::Drawer;
use crate::student::{full_name, same_section};
use crate::{Aid, AttemptSummary, Preference, Progress, Term, Timing};

#[derive(Clone, Default)]
pub struct Dossier {
    pub terms: BTreeMap<Term, TermFile>,
    pub seen: Seen,
    pub reached: BTreeMap<Term, Arc<BTreeSet<String>>>,
    pub(super) own_pin: PinLock,
    pub(super) issued_pin: PinLock,
    pub timing: Latest<Timing>,
    pub language: Latest<String>,
    pub aids: BTreeMap<Aid, Latest<bool>>,
    pub all_unlocked: Latest<bool>,
    pub unlocked: BTreeMap<String, Latest<bool>>,
    pub acknowledged: HashSet<(Remote, Uuid)>,
    /// Of every term, by sitting.
    pub tries: BTreeMap<Uuid, TryFile>,
    /// Of every term, by their own ids.
    pub seats: BTreeMap<Uuid, SeatFile>,
    pub voided_tries: BTreeMap<Uuid, Latest<bool>>,
    pub voided_attempts: BTreeSet<Uuid>,
    pub(crate) drawer: Drawer,
    /// Records that this version cannot read.
    pub unreadable: BTreeSet<Uuid>,
    pub highest_rank: u64,
    /// The saved records that go to the lab's other kiosks.
    pub shared: Vec<(Uuid, Place)>,
}

/// The part of a dossier that ends with its term.
#[derive(Clone, Default)]
pub struct TermFile {
    pub person: Latest<Person>,
    /// Every name that the student has had.
    pub names: BTreeSet<String>,
    badge: Latest<String>,
    sections: BTreeMap<String, Latest<bool>>,
    /// In no order.
    pub attempts: Vec<AttemptSummary>,
    pub progress: Progress,
    pub withdrawn: Latest<bool>,
    pub arrangements: BTreeMap<AssignmentId, Arrangements>,
    /// By record.
    pub practice_ms: BTreeMap<Uuid, u32>,
}

/// One exam try, from the record of its beginning, that of its attempt, or both.
#[derive(Clone)]
pub struct TryFile {
    pub begun: Try,
    pub stamped_term: Term,
    /// Of the first of its records.
    pub origin: Origin,
    pub result: Option<TryResult>,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct TryResult {
    pub percent: u8,
    pub score: u32,
    pub attempt: Uuid,
}

impl Dossier {
    pub fn attempts(&self) -> impl Iterator<Item = &AttemptSummary> {
        self.terms.values().flat_map(|file| &file.attempts)
    }

    /// One that was issued takes the place of the student's own.
    pub fn pin(&self) -> Option<(PinHash, u32)> {
        self.issued_pin.get().or_else(|| self.own_pin.get())
    }

    /// Takes in anything but an attempt. Doing so twice changes nothing.
    pub fn add(&mut self, stamp: &Stamp, order: Order, content: Content<'_>) {
        self.highest_rank = self.highest_rank.max(order.rank);
        match content {
            Content::Seen(walkthrough) => self.seen.insert(walkthrough),
            Content::Fact(fact) => self.add_fact(stamp, order, fact),
            Content::Local(LocalFact::WrongPins(wrong)) => {
                // The salt tells which of the two it is about.
                self.own_pin.wrong.offer(order, wrong);
                self.issued_pin.wrong.offer(order, wrong);
            }
            Content::Local(LocalFact::Acknowledged(remote, attempts)) => {
                self.acknowledged.extend(attempts.into_iter().map(|uuid| (remote, uuid)));
            }
            Content::Unknown => {
                self.unreadable.insert(stamp.uuid);
            }
            Content::Attempt(..) | Content::Setting(_) | Content::Erasure(_) | Content::Local(_) => {}
        }
    }

    fn add_fact(&mut self, stamp: &Stamp, order: Order, fact: Fact) {
        match fact {
            Fact::Person(term, person) => self.file(term).add_person(order, person),
            Fact::Badge(term, badge) => self.file(term).add_badge(order, badge),
            Fact::Section { term, section, member } => {
                self.file(term).sections.entry(section).or_default().offer(order, member);
            }
            Fact::Pin(hash) => self.own_pin.hash.offer(order, hash),
            Fact::IssuedPin(hash) => self.issued_pin.hash.offer(order, hash),
            Fact::Timing(timing) => self.timing.offer(order, timing),
            Fact::Prefers(Preference::Language(tag)) => self.language.offer(order, tag),
            Fact::Prefers(Preference::Aid(aid, on)) => self.aids.entry(aid).or_default().offer(order, on),
            Fact::Unlock { level, unlocked } => {
                self.unlocked.entry(level).or_default().offer(order, unlocked)
            }
            Fact::UnlockAll(all) => self.all_unlocked.offer(order, all),
            Fact::ExamBegun(term, sitting) => {
                self.add_try(stamp, term, Try::of_old(sitting, stamp.time), None)
            }
            Fact::TryBegun(term, begun) => self.add_try(stamp, term, begun, None),
            Fact::TryVoided { sitting, voided } => {
                self.voided_tries.entry(sitting).or_default().offer(order, voided);
            }
            Fact::Reached(term, levels) => {
                Arc::make_mut(self.reached.entry(term).or_default()).extend(levels)
            }
            Fact::AttemptsVoided(attempts) => {
                self.voided_attempts.extend(attempts);
                for file in self.terms.values_mut() {
                    for attempt in &mut file.attempts {
                        attempt.voided = self.voided_attempts.contains(&attempt.uuid);
                    }
                    file.recount();
                }
            }
            Fact::Arranged(term, assignment, arrangement) => {
                self.file(term).arrangements.entry(assignment).or_default().offer(order, arrangement);
            }
            Fact::SeatTaken(_, seat) => self.add_seat(stamp, seat, None),
            Fact::Withdrawn(term, withdrawn) => self.file(term).withdrawn.offer(order, withdrawn),
            Fact::Practiced(term, ms) => {
                self.file(term).practice_ms.insert(stamp.uuid, ms);
            }
            Fact::Sandbox(fact) => self.drawer.add(stamp, order, fact),
            Fact::Assignment(..)
            | Fact::LatePolicy(..)
            | Fact::CheckedIn(_)
            | Fact::KioskRetired(..)
            | Fact::TermEnded(..)
            | Fact::TermClosed { .. }
            | Fact::Exam { .. }
            | Fact::RecordsLost
            | Fact::Dismissed(_) => {}
        }
    }

    pub fn add_try(&mut self, stamp: &Stamp, term: Term, begun: Try, result: Option<TryResult>) {
        let new = TryFile { begun, stamped_term: term, origin: stamp.into(), result };
        let known = self.tries.entry(new.begun.sitting.id).or_insert_with(|| new.clone());
        let result = known.result.max(result);
        if new.origin.sequence < known.origin.sequence {
            *known = new;
        }
        known.result = result;
    }

    pub fn add_seat(&mut self, stamp: &Stamp, seat: Seat, result: Option<(Uuid, u8, u8)>) {
        let known = self.seats.entry(seat.id).or_insert(SeatFile { seat, is_time_trusted: true, result });
        known.is_time_trusted &= stamp.time.trusted;
        known.result = known.result.max(result);
    }

    /// A waiting attempt comes a second time, `again`, once it is in the journal.
    pub fn add_attempt(&mut self, mut attempt: AttemptSummary, again: bool) {
        attempt.voided = self.voided_attempts.contains(&attempt.uuid);
        let file = self.file(attempt.term);
        attempt.level = file.progress.level_id(attempt.level);
        if again && let Some(shown) = file.attempts.iter_mut().rfind(|it| it.uuid == attempt.uuid) {
            let is_restamped = (shown.sequence, shown.time) != (attempt.sequence, attempt.time);
            *shown = attempt;
            if is_restamped {
                file.recount();
            }
        } else {
            file.progress.add(&attempt);
            file.attempts.push(attempt);
        }
    }

    pub fn is_misfiled(&self, calendar: &Calendar) -> bool {
        self.attempts().any(|attempt| attempt.term != term_of(attempt, calendar))
    }

    /// Moves each attempt to the term in which it was played.
    pub fn refile(&mut self, calendar: &Calendar) {
        let all: Vec<_> =
            self.terms.values_mut().flat_map(|file| std::mem::take(&mut file.attempts)).collect();
        for mut attempt in all {
            attempt.term = term_of(&attempt, calendar);
            self.file(attempt.term).attempts.push(attempt);
        }
        self.terms.retain(|_, file| !file.is_empty());
        for file in self.terms.values_mut() {
            file.recount();
        }
    }

    fn file(&mut self, term: Term) -> &mut TermFile {
        self.terms.entry(term).or_default()
    }
}

fn term_of(attempt: &AttemptSummary, calendar: &Calendar) -> Term {
    let origin = Origin { kiosk: attempt.kiosk, sequence: attempt.sequence, time: attempt.time };
    calendar.term_of(attempt.stamped_term, origin)
}

impl TermFile {
    pub fn sections(&self) -> impl Iterator<Item = &String> {
        self.sections.iter().filter(|(_, member)| member.is_on()).map(|(section, _)| section)
    }

    /// Each with the time at which the student left it.
    pub fn former_sections(&self) -> impl Iterator<Item = (&String, u64)> {
        let left = self.sections.iter().filter(|(_, member)| !member.is_on());
        left.filter_map(|(section, member)| Some((section, member.order()?.rank)))
    }

    pub fn is_in(&self, section: &str) -> bool {
        self.sections().any(|own| same_section(own, section))
    }

    /// How often each was made.
    pub fn mistakes(&self) -> HashMap<MistakeId, u32> {
        let mut counts = HashMap::new();
        for attempt in self.attempts.iter().filter(|attempt| attempt.counts()) {
            for &mistake in &attempt.mistakes {
                *counts.entry(mistake).or_default() += 1;
            }
        }
        counts
    }

    /// A list with no badges takes none away. Before facts had ranks, that was how one was removed.
    fn add_person(&mut self, order: Order, person: Person) {
        self.names.insert(full_name(&person.given, &person.family));
        if !person.badge.is_empty() || order.rank == 0 {
            self.badge.offer(order, person.badge.clone());
        }
        self.person.offer(order, person);
        self.show_badge();
    }

    fn add_badge(&mut self, order: Order, badge: String) {
        self.badge.offer(order, badge);
        self.show_badge();
    }

    fn show_badge(&mut self) {
        if let (Some(person), Some(badge)) = (self.person.get_mut(), self.badge.get()) {
            person.badge.clone_from(badge);
        }
    }

    fn is_empty(&self) -> bool {
        self.attempts.is_empty()
            && self.sections.is_empty()
            && self.names.is_empty()
            && self.badge.get().is_none()
            && self.withdrawn.get().is_none()
            && self.arrangements.is_empty()
            && self.practice_ms.is_empty()
    }

    fn recount(&mut self) {
        self.progress = Progress::default();
        for attempt in &self.attempts {
            self.progress.add(attempt);
        }
    }
}
