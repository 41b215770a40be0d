//! Taking one record into the roll.

use std::mem::discriminant;
use std::sync::Arc;

use super::Roll;
use super::dossier::TryResult;
use crate::attempt::{Occasion, Outline};
use crate::fact::{Context, Fact, LocalFact};
use crate::ids::{Order, Place};
use crate::record::{Content, Record, Stamp};
use crate::{AttemptSummary, JobKind, KioskId, Student, Term};

impl Roll {
    /// A waiting record comes a second time, `again`, once it is in the journal.
    pub(crate) fn add(&mut self, record: Record<'_>, place: Place, again: bool) {
        self.revision += 1;
        let order = record.order();
        if record.is_shared() && matches!(place, Place::Journal { .. }) {
            let shared = match record.stamp.student {
                Some(student) => &mut Arc::make_mut(self.students.entry(student).or_default()).shared,
                None => Arc::make_mut(&mut self.shared),
            };
            shared.push((record.stamp.uuid, place.clone()));
        }
        let Record { stamp, content, .. } = record;
        self.calendar.hear(&stamp);
        self.kiosks.hear(&stamp);
        // An attempt begins no term: one fetched from a record store would empty the roster unseen.
        if let Content::Fact(
            Fact::Person(term, _)
            | Fact::Section { term, .. }
            | Fact::Exam { term, .. }
            | Fact::Assignment(term, ..),
        ) = &content
        {
            self.term = self.term.max(*term);
        }
        match (stamp.student, content) {
            (None, content) => self.add_unowned(&stamp, order, content),
            (Some(student), Content::Attempt(context, outline, _)) => {
                self.add_attempt(student, &stamp, context, &outline, place, again);
            }
            (Some(student), content) => {
                Arc::make_mut(self.students.entry(student).or_default()).add(&stamp, order, content);
            }
        }
    }

    fn add_attempt(
        &mut self,
        student: Student,
        stamp: &Stamp,
        context: Context,
        outline: &Outline<'_>,
        place: Place,
        again: bool,
    ) {
        let marking = context.marking.map_or_else(|| outline.implied_marking(), |marking| *marking);
        let &Outline { finished_in_time, score, stars, accuracy, trips, .. } = outline;
        let summary = AttemptSummary {
            uuid: stamp.uuid,
            time: stamp.time,
            student,
            term: self.calendar.term_of(context.term, stamp.into()),
            level: outline.level.into(),
            job: marking.job,
            finished_in_time,
            score,
            percent: marking.percent(),
            unhurried_percent: marking.unhurried_percent(),
            stars,
            accuracy,
            trips,
            exam: context.exam.is_some() || context.seat.is_some(),
            voided: false,
            ending: marking.ending,
            lab_ms: if marking.elapsed_ms > 0 { marking.elapsed_ms } else { outline.played_ms() },
            occasion: match marking.assignment {
                _ if context.seat.is_some() => Occasion::Seat,
                Some(assignment) => Occasion::Assigned(assignment),
                None if marking.is_by_code => Occasion::ByCode,
                None => Occasion::Free,
            },
            stamped_term: context.term,
            kiosk: stamp.kiosk,
            sequence: stamp.sequence,
            mistakes: outline
                .mistakes
                .iter()
                .map(|&(_, code, text)| self.wordings.note(code, text))
                .collect(),
            place,
        };
        // Of several titles, the one that sorts first, as any kiosk would choose.
        let is_new_title = self.title_played(outline.level).is_none_or(|kept| marking.title.as_str() < kept);
        if is_new_title && !marking.title.is_empty() && marking.job != JobKind::FieldCall && !summary.exam {
            Arc::make_mut(&mut self.titles).insert(Arc::clone(&summary.level), marking.title);
        }
        let dossier = Arc::make_mut(self.students.entry(student).or_default());
        if let Some(begun) = context.exam {
            let result = TryResult { percent: summary.percent, score, attempt: stamp.uuid };
            dossier.add_try(stamp, context.term, begun, summary.counts().then_some(result));
        }
        if let Some(seat) = context.seat {
            let result = (stamp.uuid, summary.percent, summary.unhurried_percent);
            dossier.add_seat(stamp, *seat, summary.counts().then_some(result));
        }
        dossier.add_attempt(summary, again);
    }

    fn add_unowned(&mut self, stamp: &Stamp, order: Order, content: Content<'_>) {
        // A kiosk whose clock is ahead must not, just by checking in, decide whose edit is the later.
        if !matches!(content, Content::Fact(Fact::CheckedIn(_))) {
            self.highest_rank = self.highest_rank.max(order.rank);
        }
        match content {
            Content::Setting(setting) => {
                self.settings.entry(discriminant(&setting)).or_default().offer(order, setting);
            }
            Content::Erasure(id) => {
                self.erased.insert(id);
                self.students.remove(&Student::Id(id));
            }
            Content::Fact(Fact::TermEnded(term, name)) => self.end_term(term, name, stamp, order, None),
            Content::Fact(Fact::TermClosed { term, name, seen }) => {
                self.end_term(term, name, stamp, order, Some(seen));
            }
            Content::Fact(Fact::Exam { term, section, exam }) => {
                self.exams.entry((term, section)).or_default().offer(order, exam);
            }
            Content::Fact(Fact::Assignment(term, id, assignment)) => {
                let syllabus = Arc::make_mut(self.syllabi.entry(term).or_default());
                syllabus.assignments.entry(id).or_default().offer(order, assignment);
            }
            Content::Fact(Fact::LatePolicy(term, policy)) => {
                Arc::make_mut(self.syllabi.entry(term).or_default()).late.offer(order, policy);
            }
            Content::Fact(Fact::CheckedIn(name)) => {
                self.kiosks.name(stamp, name);
                if stamp.kiosk == self.identity.on_record() {
                    self.last_check_in = Some(stamp.time);
                }
            }
            Content::Fact(Fact::KioskRetired(kiosk, sequence)) => self.kiosks.retire(kiosk, sequence),
            Content::Local(LocalFact::Shared(feed, records, read_to_ms)) => {
                let feed = Arc::make_mut(self.feeds.entry(feed).or_default());
                feed.held.extend(records);
                feed.read_to_ms = read_to_ms.or(feed.read_to_ms);
            }
            Content::Fact(Fact::Sandbox(fact)) => self.instructors_drawer.add(stamp, order, fact),
            Content::Fact(Fact::RecordsLost) => {
                self.troubles.losses.insert(stamp.uuid, stamp.kiosk);
            }
            Content::Fact(Fact::Dismissed(records)) => {
                Arc::make_mut(&mut self.troubles.dismissed).extend(records)
            }
            Content::Local(LocalFact::InstructorPin(hash)) => self.instructor.hash.offer(order, hash),
            Content::Local(LocalFact::WrongPins(wrong)) => self.instructor.wrong.offer(order, wrong),
            Content::Local(LocalFact::BackupMade(time)) => self.last_backup.offer(order, time),
            Content::Local(LocalFact::Hardware(machine)) => {
                self.identity.claimed.offer(order, (stamp.kiosk, machine));
                self.identity.known.insert(stamp.kiosk);
            }
            Content::Local(LocalFact::Knows(kiosk)) => {
                self.identity.known.insert(kiosk);
            }
            // Each of the rest needs a student.
            Content::Unknown
            | Content::Attempt(..)
            | Content::Seen(_)
            | Content::Fact(_)
            | Content::Local(LocalFact::Acknowledged(..)) => self.add_unreadable(stamp.uuid),
        }
    }

    fn end_term(
        &mut self,
        term: Term,
        name: String,
        stamp: &Stamp,
        order: Order,
        seen: Option<Vec<(KioskId, u64)>>,
    ) {
        self.term = self.term.max(Term(term.0.saturating_add(1)));
        self.calendar.end(term, name, order, stamp.into(), seen);
        for dossier in self.students.values_mut() {
            if dossier.is_misfiled(&self.calendar) {
                Arc::make_mut(dossier).refile(&self.calendar);
            }
        }
    }
}
