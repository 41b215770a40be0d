//! Check Your Work: pick the tool, set it on the work, read it, and pass or fail what it shows.

mod explain;
mod readings;

use content::Tier;
use content::check_work::{Assessment, Check, CheckList};
use content::drawing::{Drawing, Drawings};
use words::{Finding, finding};

pub use crate::action::CheckAction;
use crate::rules::{Rules, Turn};
use crate::score::Tally;
use crate::{Action, Cue, Note};

/// The tool, the reading and the verdict.
const PICKS_PER_CHECK: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    Tool,
    Set,
    Read,
    Judge,
}

pub struct Inspection {
    pub check: Check,
    pub assessment: Assessment,
    pub plan: Drawing,
    pub built: Drawing,
    pub readings: Vec<Finding>,
    pub right_reading: usize,
}

/// Stays up, with the clock stopped, until it is dismissed. Every verdict has one.
pub struct Explanation {
    pub right: bool,
    pub finding: Finding,
}

pub struct CheckWork {
    pub inspections: Vec<Inspection>,
    pub tier: Tier,
    pub step: Step,
    pub explanation: Option<Explanation>,
    place: usize,
    correct: usize,
    notes: Vec<Note>,
}

pub(crate) fn seconds_allowed(list: &CheckList, tier: Tier) -> u64 {
    list.checks.len() as u64 * [60, 52, 45, 38][tier as usize]
}

impl CheckWork {
    pub(crate) fn new(list: &CheckList, drawings: &Drawings, tier: Tier, random: &mut fastrand::Rng) -> Self {
        let inspection = |check: &Check| {
            let [plan, built] =
                list.compared(check).map(|name| drawings.get(name).cloned().unwrap_or_default());
            let assessment = check.assessment(&plan, &built).ok()?;
            let (readings, right_reading) = readings::offer(&assessment, tier, random);
            Some(Inspection { check: check.clone(), assessment, plan, built, readings, right_reading })
        };
        let inspections = list.checks.iter().filter_map(inspection).collect();
        Self {
            inspections,
            tier,
            step: Step::Tool,
            explanation: None,
            place: 0,
            correct: 0,
            notes: Vec::new(),
        }
    }

    /// The number of the check in hand, from zero.
    pub fn place(&self) -> usize {
        self.place.min(self.inspections.len().saturating_sub(1))
    }

    pub fn inspection(&self) -> &Inspection {
        &self.inspections[self.place()]
    }

    fn is_over(&self) -> bool {
        self.place == self.inspections.len()
    }

    fn advance(&mut self, turn: &mut Turn) {
        self.place += usize::from(self.step == Step::Judge);
        turn.finished = self.is_over();
        self.step = match self.step {
            Step::Tool => Step::Set,
            Step::Set => Step::Read,
            Step::Read => Step::Judge,
            Step::Judge if turn.finished => Step::Judge,
            Step::Judge => Step::Tool,
        };
    }

    fn pick(&mut self, action: &CheckAction, turn: &mut Turn) {
        let it = self.inspection();
        let (right, kind, finding) = match (self.step, action) {
            (Step::Tool, &CheckAction::Take(tool)) => {
                (tool == it.check.tool(), "wrong-tool", it.tool_lesson(tool))
            }
            (Step::Set, CheckAction::Set) => {
                turn.play(Cue::WireClick);
                return self.advance(turn);
            }
            (Step::Read, &CheckAction::Read(place)) if place < it.readings.len() => {
                (place == it.right_reading, "misread", it.reading_lesson())
            }
            (Step::Judge, &CheckAction::Judge { passes }) => {
                (passes == it.assessment.passes(), "wrong-verdict", it.verdict())
            }
            _ => return,
        };
        let prompt = &it.check.prompt;
        let (code, note) = (format!("{kind}:{prompt}"), finding!("check-note", prompt, lesson = &finding));
        turn.judged(right);
        self.correct += usize::from(right);
        if right && self.step != Step::Judge {
            return self.advance(turn);
        }
        self.notes.push(if right { Note::right(note) } else { Note::mistake(code, note) });
        self.explanation = Some(Explanation { right, finding });
    }
}

impl Rules for CheckWork {
    fn act(&mut self, action: &Action, turn: &mut Turn) {
        match action {
            Action::Dismiss if self.explanation.take().is_some() => self.advance(turn),
            Action::Check(action) if self.explanation.is_none() && !self.is_over() => self.pick(action, turn),
            _ => {}
        }
    }

    fn stops_clock(&self) -> bool {
        self.explanation.is_some()
    }

    fn tally(&self) -> Tally {
        Tally::one_try_each(self.correct, PICKS_PER_CHECK * self.inspections.len())
    }

    fn notes(&self) -> Vec<Note> {
        let judged = self.place + usize::from(self.step == Step::Judge && self.explanation.is_some());
        let left = self.inspections.iter().skip(judged).map(|it| {
            let prompt = &it.check.prompt;
            Note::mistake(
                format!("left-out:{prompt}"),
                finding!("check-not-checked", prompt, verdict = it.verdict()),
            )
        });
        let mut notes: Vec<Note> = self.notes.iter().cloned().chain(left).collect();
        notes.sort_by_key(Note::is_right);
        notes
    }

    fn next_move(&self) -> Option<Action> {
        let it = self.inspections.get(self.place)?;
        Some(Action::Check(match self.step {
            _ if self.explanation.is_some() => return Some(Action::Dismiss),
            Step::Tool => CheckAction::Take(it.check.tool()),
            Step::Set => CheckAction::Set,
            Step::Read => CheckAction::Read(it.right_reading),
            Step::Judge => CheckAction::Judge { passes: it.assessment.passes() },
        }))
    }
}
