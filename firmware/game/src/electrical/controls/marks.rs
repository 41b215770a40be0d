//! The score, and the notes for the report. Wiring is marked as in Wiring Lab, and a trouble call as a Field Call.

use words::{Finding, finding};

use super::Controls;
use super::build::Build;
use super::job::Work;
use super::trouble::Trouble;
use crate::rules::Rules;
use crate::{Cap, Note, PhaseResult};

const SAFETY: u32 = 300;
/// For each short that is powered, and once for ohms before proving dead.
const LAPSE: u32 = 100;
const HINT: u32 = 25;

const INSPECTION: u32 = 600;
const FAILED_INSPECTION: u32 = 100;
const LEAST_FOR_A_PASS: u32 = 200;
const MATERIAL: u32 = 100;
const NEEDLESS_WIRE: u32 = 25;

const DIAGNOSIS: u32 = 400;
const WRONG_NAME: u32 = 100;
const GUESS: u32 = 200;
const READINGS: u32 = 200;
/// Beyond the coach's own.
const SPARE_READINGS: usize = 4;
const EXTRA_READING: u32 = 10;
const PARTS: u32 = 100;
const WASTED_PART: u32 = 50;

/// One line of the score.
#[derive(Clone, Debug, PartialEq)]
pub struct Mark {
    pub title: Finding,
    pub earned: u32,
    pub full: u32,
}

fn mark(title: Finding, full: u32, lost: u32) -> Mark {
    Mark { title, earned: full.saturating_sub(lost), full }
}

impl Trouble {
    fn allowed_readings(&self) -> usize {
        self.proved.readings + SPARE_READINGS
    }

    fn is_unproved(&self) -> bool {
        self.is_found && !self.known.is_certain()
    }

    fn is_guess(&self) -> bool {
        self.is_unproved() && self.known.suspects.len() > 1
    }
}

impl Controls {
    /// Unsafe work earns nothing, nor does wiring that has not passed, nor a call with no fault found.
    pub fn marks(&self) -> Vec<Mark> {
        let safety = mark(finding!("report-safety"), SAFETY, self.safety_lost());
        let (mut marks, earning) = match &self.work {
            Work::Build(build) => {
                let help = FAILED_INSPECTION * build.failed_inspections + HINT * build.hints;
                let inspection = mark(
                    finding!("controls-mark-inspection"),
                    INSPECTION,
                    help.min(INSPECTION - LEAST_FOR_A_PASS),
                );
                let material = mark(
                    finding!("controls-mark-material"),
                    MATERIAL,
                    NEEDLESS_WIRE * build.needless.len() as u32,
                );
                (vec![inspection, safety, material], if build.passed { 3 } else { 0 })
            }
            Work::Trouble(trouble) => {
                let doubts = WRONG_NAME * trouble.misnamed.len() as u32
                    + GUESS * u32::from(trouble.is_guess())
                    + HINT * trouble.hints;
                let extra = trouble.readings.len().saturating_sub(trouble.allowed_readings()) as u32;
                let marks = vec![
                    safety,
                    mark(finding!("report-diagnosis"), DIAGNOSIS, doubts),
                    mark(finding!("report-readings"), READINGS, EXTRA_READING * extra),
                    mark(finding!("report-parts"), PARTS, WASTED_PART * trouble.wasted_parts.len() as u32),
                ];
                // Only a repair earns the marks for economy.
                (marks, 2 * (usize::from(trouble.is_found) + usize::from(trouble.is_repaired)))
            }
        };
        for mark in marks.iter_mut().skip(if self.lockout.violation.is_some() { 0 } else { earning }) {
            mark.earned = 0;
        }
        marks
    }

    fn safety_lost(&self) -> u32 {
        LAPSE * (self.closed_on_short + u32::from(self.lockout.ohms_unproved))
    }

    pub(super) fn caps_so_far(&self) -> Vec<Cap> {
        let is_unsafe = self.lockout.violation.is_some() || self.safety_lost() >= SAFETY;
        let mut caps =
            vec![(is_unsafe, Cap::Unsafe), (!is_unsafe && self.safety_lost() > 0, Cap::SafetyDeduction)];
        if let Some(trouble) = self.trouble() {
            caps.extend([
                (trouble.is_unproved(), Cap::RepairedUnmeasured),
                (trouble.misnamed.len() > 1, Cap::TooManyWrong),
                (trouble.is_coached, Cap::Coached),
            ]);
        }
        caps.into_iter().filter(|cap| cap.0).map(|cap| cap.1).collect()
    }

    pub(super) fn findings(&self) -> Vec<Note> {
        let mut notes =
            Vec::from_iter(self.lockout.violation.map(|it| Note::mistake(it.code(), it.reason())));
        let hints = match &self.work {
            Work::Build(build) => {
                self.note_wiring(build, &mut notes);
                build.hints
            }
            Work::Trouble(trouble) => {
                self.note_diagnosis(trouble, &mut notes);
                trouble.hints
            }
        };
        if self.closed_on_short > 0 {
            notes.push(Note::mistake("closed-on-short", finding!("outcome-closed-on-short")));
        }
        if self.lockout.ohms_unproved {
            notes.push(Note::mistake("ohms-unproved", finding!("outcome-ohms-unproved")));
        }
        if hints > 0 {
            notes.push(Note::remark(finding!("controls-note-hints", points = HINT * hints)));
        }
        notes
    }

    fn note_wiring(&self, build: &Build, notes: &mut Vec<Note>) {
        if build.passed {
            notes.push(Note::right(finding!("controls-note-passed", failed = build.failed_inspections)));
        }
        notes.extend(build.all_tags.iter().map(|tag| Note::mistake(tag.code, tag.account())));
        for ends in &build.needless {
            let [from, to] = ends.map(|end| self.scheme.netlist.label(end));
            notes.push(Note::mistake("wasted-wire", finding!("controls-note-needless", from, to)));
        }
    }

    fn note_diagnosis(&self, trouble: &Trouble, notes: &mut Vec<Note>) {
        let (fault, missed) = (trouble.fault().title(), format!("missed:{}", trouble.fault().kind.keyword()));
        notes.push(match (trouble.is_found, trouble.misnamed.first()) {
            (true, None) => Note::right(finding!("outcome-found", fault)),
            (false, None) => Note::mistake(missed, finding!("outcome-not-found", fault)),
            (found, Some(&guess)) => Note::mistake(
                missed,
                finding!("outcome-misnamed", found, fault, guess = trouble.faults[guess].title()),
            ),
        });
        if trouble.is_found && !trouble.is_repaired {
            notes.push(Note::mistake("not-repaired", finding!("controls-note-not-repaired")));
        }
        if trouble.is_guess() {
            notes.push(Note::mistake("guessed", finding!("controls-note-guessed")));
        } else if trouble.is_unproved() {
            notes.push(Note::mistake("unmeasured", finding!("outcome-unmeasured")));
        }
        if !trouble.wasted_parts.is_empty() {
            notes.push(Note::mistake(
                "wasted-part",
                finding!("controls-note-wasted-part", count = trouble.wasted_parts.len()),
            ));
        }
        if trouble.readings.len() > trouble.allowed_readings() {
            let (taken, allowed) = (trouble.readings.len(), trouble.allowed_readings());
            notes.push(Note::remark(finding!("outcome-extra-readings", taken, allowed)));
        }
    }

    pub(crate) fn result(&self) -> PhaseResult {
        PhaseResult {
            score: self.marks().iter().map(|mark| mark.earned).sum(),
            tally: self.tally(),
            failed: !self.is_done() || self.lockout.violation.is_some(),
            trips: self.closed_on_short,
            notes: self.findings(),
            wiring: self.wires.iter().map(|it| it.wire.clone()).collect(),
            meter_log: self.live.meter().log.clone(),
            ..PhaseResult::default()
        }
    }
}
