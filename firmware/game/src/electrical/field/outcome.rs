//! The end of a job: its marks, and the notes for the report.

use std::cell::OnceCell;

use words::{Finding, finding};

use super::inspection::{Ending, inspect};
use super::{Debrief, FieldJob, Violation};
use crate::electrical::live::Breaker;
use crate::electrical::wiring::ConductorId;
use crate::rules::{Rules, Turn};
use crate::{Cap, Cue, Note, PhaseResult};

/// For each time that the breaker is closed on a short, and once for ohms before proving dead.
const LAPSE: u32 = 100;
const WRONG_NAME: u32 = 100;
const GUESS: u32 = 200;
const HINT: u32 = 25;
/// Beyond the coach's own, for each fault.
const SPARE_READINGS: usize = 4;
const EXTRA_READING: u32 = 10;
const WASTED_WIRE: u32 = 50;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Marks {
    pub safety: u32,
    pub diagnosis: u32,
    pub readings: u32,
    pub parts: u32,
}

impl Marks {
    pub const FULL: Self = Self { safety: 300, diagnosis: 400, readings: 200, parts: 100 };

    pub fn total(self) -> u32 {
        self.safety + self.diagnosis + self.readings + self.parts
    }
}

pub(super) struct Outcome {
    ending: Ending,
    reason: Finding,
    debrief: OnceCell<Debrief>,
}

impl FieldJob {
    /// What the inspector would make of the wiring as it is, and why.
    pub fn inspection(&self) -> (Ending, Finding) {
        inspect(self.premises(), &self.wiring().without_test_load())
            .unwrap_or_else(|_| (Ending::NotWorking, finding!("outcome-reason-unknown")))
    }

    pub(super) fn finish(&mut self, turn: &mut Turn) {
        let (ending, reason) = self.inspection();
        self.end(ending, reason, turn);
    }

    pub(super) fn fail(&mut self, violation: Violation, turn: &mut Turn) {
        self.end(Ending::Unsafe(violation), violation.reason(), turn);
    }

    fn end(&mut self, ending: Ending, reason: Finding, turn: &mut Turn) {
        self.outcome = Some(Outcome { ending, reason, debrief: OnceCell::new() });
        // Nothing may be left lying over the debrief.
        self.notice = None;
        if self.live.breaker() == Breaker::FoundOn {
            self.live.find_handle(false);
        }
        turn.finished = true;
        turn.play(if ending == Ending::Passed { Cue::PowerOn } else { Cue::Wrong });
    }

    pub fn ending(&self) -> Option<Ending> {
        self.outcome.as_ref().map(|outcome| outcome.ending)
    }

    /// Why it ended so.
    pub fn reason(&self) -> Option<&Finding> {
        self.outcome.as_ref().map(|outcome| &outcome.reason)
    }

    /// None until the job has ended.
    pub fn debrief(&self) -> Option<&Debrief> {
        self.outcome.as_ref().map(|outcome| outcome.debrief.get_or_init(|| self.review()))
    }

    /// How many readings cost nothing.
    fn allowance(&self) -> usize {
        self.debrief().map_or(0, |debrief| debrief.coachs.len()) + SPARE_READINGS * self.brief.planted.len()
    }

    fn extra_readings(&self) -> usize {
        let within_any_allowance = self.taken.len() <= SPARE_READINGS * self.brief.planted.len();
        if within_any_allowance { 0 } else { self.taken.len().saturating_sub(self.allowance()) }
    }

    fn faulty_conductors(&self) -> Vec<ConductorId> {
        self.brief.planted.iter().flat_map(|&id| self.premises().conductors_of(id)).collect()
    }

    fn sound_wires_pulled(&self) -> usize {
        let faulty = self.faulty_conductors();
        self.work().pulled.iter().filter(|slot| !faulty.contains(slot)).count()
    }

    /// Sound wires pulled or, if that is more, wires run beyond those that the faults spoiled.
    fn wasted_wires(&self) -> usize {
        let spoiled =
            self.faulty_conductors().iter().filter(|it| matches!(it, ConductorId::Drawn(_))).count();
        self.sound_wires_pulled().max(self.work().added.len().saturating_sub(spoiled))
    }

    fn safety(&self) -> u32 {
        if matches!(self.ending(), Some(Ending::Unsafe(_))) {
            return 0;
        }
        let lapses = self.record.closed_on_short + u32::from(self.record.ohms_unproved);
        Marks::FULL.safety.saturating_sub(LAPSE * lapses)
    }

    pub(super) fn caps_so_far(&self) -> Vec<Cap> {
        let (record, faults, safety) = (&self.record, self.brief.planted.len(), self.safety());
        let caps = [
            (safety == 0, Cap::Unsafe),
            (self.sound_wires_pulled() > faults, Cap::PulledSoundWires),
            (record.unmeasured, Cap::RepairedUnmeasured),
            (record.misnamed.len() > faults, Cap::TooManyWrong),
            (record.coached, Cap::Coached),
            (safety > 0 && safety < Marks::FULL.safety, Cap::SafetyDeduction),
        ];
        caps.into_iter().filter(|cap| cap.0).map(|cap| cap.1).collect()
    }

    /// Unsafe work earns nothing, nor does a job with no fault found. Only a pass earns economy.
    pub fn marks(&self) -> Marks {
        let (record, full, tally) = (&self.record, Marks::FULL, self.tally());
        if self.found.is_empty() || matches!(self.ending(), Some(Ending::Unsafe(_))) {
            return Marks::default();
        }
        let doubts = WRONG_NAME * record.misnamed.len() as u32 + GUESS * record.guesses + HINT * record.hints;
        let marks = Marks {
            safety: self.safety(),
            diagnosis: (full.diagnosis * tally.correct / tally.required).saturating_sub(doubts),
            ..Marks::default()
        };
        if self.ending() != Some(Ending::Passed) {
            return marks;
        }
        Marks {
            readings: full.readings.saturating_sub(EXTRA_READING * self.extra_readings() as u32),
            parts: full.parts.saturating_sub(WASTED_WIRE * self.wasted_wires() as u32),
            ..marks
        }
    }

    pub(super) fn findings(&self) -> Vec<Note> {
        let (premises, record) = (self.premises(), &self.record);
        let mut notes = Vec::from_iter(self.outcome.as_ref().map(|Outcome { ending, reason, .. }| {
            let text = finding!("outcome-note", ending = ending.title(), reason);
            if *ending == Ending::Passed { Note::right(text) } else { Note::mistake(ending.code(), text) }
        }));
        for &id in &self.brief.planted {
            let name = premises.faults[id].name;
            let (fault, wrong) = (premises.describe(name), record.misnamed.iter().find(|it| it.1 == id));
            notes.push(match (self.found.contains(&id), wrong) {
                (true, None) => Note::right(finding!("outcome-found", fault)),
                (false, None) => Note::mistake(name.kind.missed_code(), finding!("outcome-not-found", fault)),
                (found, Some((guess, _))) => {
                    Note::mistake(name.kind.missed_code(), finding!("outcome-misnamed", found, fault, guess))
                }
            });
        }
        let lapses = [
            (record.closed_on_short > 0, "closed-on-short", finding!("outcome-closed-on-short")),
            (record.guesses > 0, "guessed", finding!("outcome-guessed")),
            (record.unmeasured && record.guesses == 0, "unmeasured", finding!("outcome-unmeasured")),
            (record.ohms_unproved, "ohms-unproved", finding!("outcome-ohms-unproved")),
            (self.wasted_wires() > 0, "wasted-wire", finding!("outcome-wasted-wire")),
        ];
        for (happened, code, finding) in lapses {
            if happened {
                notes.push(Note::mistake(code, finding));
            }
        }
        if record.named_early {
            notes.push(Note::remark(finding!("outcome-named-early")));
        }
        if self.extra_readings() > 0 {
            let (taken, allowed) = (self.taken.len(), self.allowance());
            notes.push(Note::remark(finding!("outcome-extra-readings", taken, allowed)));
        }
        if record.hints > 0 {
            notes.push(Note::remark(finding!("outcome-hints", points = HINT * record.hints)));
        }
        notes
    }

    pub(crate) fn result(&self) -> PhaseResult {
        let wires = self.wiring().actual().circuit.wires().iter();
        PhaseResult {
            score: self.marks().total(),
            tally: self.tally(),
            failed: self.ending() != Some(Ending::Passed),
            trips: self.record.closed_on_short,
            notes: self.findings(),
            wiring: wires.map(|wire| self.premises().netlist.named_wire(wire)).collect(),
            meter_log: self.live.meter().log.clone(),
            ..PhaseResult::default()
        }
    }
}
