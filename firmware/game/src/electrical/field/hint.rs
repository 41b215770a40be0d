//! The coach's advice, as findings.

use circuit::{Reading, Terminal, Unit};
use content::{MeterFunction, TerminalName};
use words::{Finding, all_of, finding, in_turn, one_of};

use super::FieldJob;
use super::catalog::{Name, Place};
use super::coach::{Advice, Goal};
use super::titles::kind_inside;
use super::trial::{Arrangement, OVER_RANGE, Trial, margin};
use crate::electrical::wiring::ConductorId;
use crate::rules::Turn;
use crate::{Action, Voice};

/// It stays until the next reading or change to the wiring.
#[derive(Clone, Debug, PartialEq)]
pub struct Hint {
    /// The first move that it asks for.
    pub action: Action,
    /// The terminals to ring on the workspace.
    pub points_at: Vec<TerminalName>,
}

impl FieldJob {
    pub fn hint(&self) -> Option<&Hint> {
        self.hint.as_ref()
    }

    /// Help with the diagnosis is charged once for each piece of advice. Help with safe work is free.
    pub(super) fn give_hint(&mut self, turn: &mut Turn) {
        let Some(step) = self.next_step() else { return };
        let (text, why, ends) = match step.goal {
            Goal::Advice => self.word_advice(),
            Goal::SwitchOff => (finding!("hint-switch-off"), self.why_dead(), None),
            Goal::LockOut => (finding!("hint-lock-out"), finding!("hint-lock-out-why"), None),
            Goal::ProveMeter { again, ends } => {
                let why = match again {
                    false => finding!("hint-prove-meter-why"),
                    true => finding!("hint-prove-meter-again-why"),
                };
                (finding!("hint-prove", ends = self.premises().span(ends)), why, Some(ends))
            }
            Goal::ProveDead(ends) => {
                let why = finding!("hint-prove-dead-why");
                (finding!("hint-prove", ends = self.premises().span(ends)), why, Some(ends))
            }
            Goal::Land(slot) => (
                finding!("hint-land", ends = self.wire_title(slot)),
                finding!("hint-land-how"),
                self.wiring().ends(slot),
            ),
        };
        let diagnoses =
            step.goal == Goal::Advice && matches!(self.advice(), Advice::Read { .. } | Advice::Name { .. });
        if diagnoses && !std::mem::replace(&mut self.advice_charged, true) {
            self.record.hints += 1;
        }
        let points_at =
            ends.into_iter().flatten().map(|end| self.premises().netlist.name(end).clone()).collect();
        self.hint = Some(Hint { action: step.action, points_at });
        self.tell(Voice::Hint, text, Some(why), turn.now);
    }

    fn why_dead(&self) -> Finding {
        match self.advice() {
            Advice::Read { .. } => finding!("hint-dead-to-read"),
            _ => finding!("hint-dead-to-touch"),
        }
    }

    fn wire_title(&self, slot: ConductorId) -> Finding {
        self.wiring()
            .ends(slot)
            .map(|ends| self.premises().span(ends))
            .unwrap_or_else(|| Finding::written(""))
    }

    fn word_advice(&self) -> (Finding, Finding, Option<[Terminal; 2]>) {
        let premises = self.premises();
        match *self.advice() {
            Advice::Read { branch, ref trial, confirms } => {
                let ends = premises.span(trial.aim.ends);
                let reading = match trial.aim.function {
                    MeterFunction::Clamp => finding!("hint-clamp", ends),
                    function => finding!("hint-read", function = function.symbol(), ends),
                };
                let reading = self.with_conditions(
                    reading,
                    &trial.arrangement,
                    Some(branch),
                    Some(&self.arrangement()),
                );
                let why = match (confirms, &trial.values[..]) {
                    (true, &[faulty, sound]) => {
                        let [faulty, sound] = [faulty, sound].map(|value| shown(trial.aim.function, value));
                        finding!("hint-confirms", faulty, sound)
                    }
                    _ => self.why(branch, trial),
                };
                (finding!("hint-take", reading), why, Some(trial.aim.ends))
            }
            Advice::Name { name, certain } => {
                let why = match certain {
                    true => finding!("hint-name-certain"),
                    false => finding!("hint-name-any"),
                };
                (finding!("hint-name", fault = premises.describe(name)), why, None)
            }
            Advice::Pull(slot) => (
                finding!("hint-pull", ends = self.wire_title(slot)),
                finding!("hint-pull-how"),
                self.wiring().ends(slot),
            ),
            Advice::Run(ends) => {
                (finding!("hint-run", ends = premises.span(ends)), finding!("hint-run-how"), Some(ends))
            }
            Advice::Finish => {
                let why = finding!("hint-finish-why");
                (finding!("hint-finish"), why, None)
            }
        }
    }

    /// A reading, with how its rig differs from `now` or, with none, from the job at rest.
    pub(super) fn with_conditions(
        &self,
        reading: Finding,
        arrangement: &Arrangement,
        branch: Option<usize>,
        now: Option<&Arrangement>,
    ) -> Finding {
        let premises = self.premises();
        let mut parts = Vec::new();
        if arrangement.live && now.is_some_and(|now| !now.live) {
            parts.push(finding!("hint-breaker-on"));
        }
        for &switch in branch.iter().flat_map(|&branch| &premises.branches[branch].switches) {
            let state = arrangement.positions.state(switch);
            if state != now.map_or(0, |now| now.positions.state(switch)) {
                let position = premises.netlist.state_title(switch, state).unwrap_or_default();
                parts.push(finding!("hint-switch", switch = premises.netlist.title(switch), position));
            }
        }
        match (arrangement.work.load, now.and_then(|now| now.work.load)) {
            (Some(load), _) => {
                parts.push(finding!("hint-load-in", device = premises.netlist.title(load.device)))
            }
            (None, Some(_)) => parts.push(finding!("hint-load-out")),
            (None, None) => {}
        }
        parts.extend(
            arrangement.work.lifted.iter().map(|&slot| finding!("hint-lifted", ends = self.wire_title(slot))),
        );
        if parts.is_empty() { reading } else { finding!("hint-with", reading, conditions = all_of(parts)) }
    }

    /// What the lowest and the highest of the possible readings would each mean.
    fn why(&self, branch: usize, trial: &Trial) -> Finding {
        let (premises, function, theories) =
            (self.premises(), trial.aim.function, &self.suspects.theories[branch]);
        let suspects = |value: f64, near: bool| {
            let is_near = |other: f64| (other - value).abs() <= margin(function, other.max(value)) / 2.0;
            let chosen = theories.iter().zip(&trial.values).filter(|&(_, &other)| is_near(other) == near);
            premises
                .names(chosen.flat_map(|(theory, _)| theory).copied().filter(|id| !self.found.contains(id)))
        };
        let meaning = |pick: fn(f64, f64) -> f64| {
            let value = trial.values.iter().copied().reduce(pick).unwrap_or(0.0);
            let (near, far) = (suspects(value, true), suspects(value, false));
            // A suspect may fit either result, and then only what is ruled out is certain.
            let only_far: Vec<_> = far.iter().copied().filter(|name| !near.contains(name)).collect();
            let (effect, names) = match (only_far.len() == far.len(), only_far.is_empty()) {
                (true, _) => ("narrows", near),
                (false, false) => ("rules-out", only_far),
                (false, true) => ("fits", near),
            };
            (shown(function, value), (effect, self.summary(&names)))
        };
        let ((low, if_low), (high, if_high)) = (meaning(f64::min), meaning(f64::max));
        if if_low == if_high {
            return finding!("hint-either", low, high);
        }
        let results = [(low, if_low), (high, if_high)];
        in_turn(results.map(|(value, (effect, suspects))| finding!("hint-result", value, effect, suspects)))
    }

    /// One fault in full, or several by their kinds. `names` are in order.
    pub(super) fn summary(&self, names: &[Name]) -> Finding {
        const MOST_KINDS: usize = 3;
        let premises = self.premises();
        let kinds: Vec<_> = names.chunk_by(|a, b| a.kind == b.kind).collect();
        let title = |same: &&[Name]| match **same {
            [name] if names.len() == 1 || matches!(name.place, Place::Device(_)) => {
                premises.placed(kind_inside(name.kind), name.place)
            }
            [name] => finding!("hint-one-wire", kind = kind_inside(name.kind)),
            _ => finding!("hint-suspects", kind = kind_inside(same[0].kind), count = same.len()),
        };
        let mut titles: Vec<_> = kinds.iter().take(MOST_KINDS).map(title).collect();
        let more: usize = kinds.iter().skip(MOST_KINDS).map(|names| names.len()).sum();
        titles.extend((more > 0).then(|| finding!("hint-more", more)));
        one_of(titles)
    }
}

fn shown(function: MeterFunction, value: f64) -> String {
    let reading = match function {
        MeterFunction::Ohms if value >= OVER_RANGE => Reading::OverRange,
        MeterFunction::Ohms => Reading::Value(value, Unit::Ohms),
        MeterFunction::Clamp => Reading::Value(value, Unit::Amps),
        _ => Reading::Value(value, Unit::Volts),
    };
    reading.to_string()
}
