//! The coach's advice, as findings.

use circuit::{CircuitError, Reading, Terminal, Unit};
use content::{MeterFunction, TerminalName};
use words::{Finding, all_of, finding, in_turn, one_of};

use super::catalog::Name;
use super::coach::{Advice, Goal};
use super::suspects::Theory;
use super::trial::{OVER_RANGE, Trial, margin};
use super::{FieldJob, Pane};
use crate::electrical::wiring::ConductorId;
use crate::rules::Turn;
use crate::{Action, Notice, Voice};

/// A notice has room to name this many suspects.
const MOST_NAMED: usize = 4;

/// It stays until the next reading or change to the wiring.
#[derive(Clone, Debug, PartialEq)]
pub struct Hint {
    pub text: Finding,
    /// The first move that it asks for.
    pub action: Action,
    /// The terminals to ring on the workspace.
    pub points_at: Vec<TerminalName>,
    /// If it asks for a reading, what each suspect would give, lowest first.
    pub suspects: Vec<Suspect>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Suspect {
    pub fault: Finding,
    /// More than one value if that depends on a second fault.
    pub would_read: Finding,
}

impl FieldJob {
    pub fn hint(&self) -> Option<&Hint> {
        self.hint.as_ref()
    }

    pub fn suspects_in_hint(&self) -> &[Suspect] {
        self.hint.as_ref().map_or(&[], |hint| &hint.suspects)
    }

    /// Help with the diagnosis is charged once for each piece of advice. Help with safe work is free.
    pub(super) fn give_hint(&mut self, turn: &mut Turn) {
        if let Err(cause) = self.try_to_hint(turn) {
            self.notice = Some(Notice::unsolved(cause, turn.now));
        }
    }

    fn try_to_hint(&mut self, turn: &mut Turn) -> Result<(), CircuitError> {
        let advice = self.advice()?.clone();
        let Some(step) = self.next_step() else { return Ok(()) };
        let (text, why, ends) = match step.goal {
            Goal::Advice => self.word_advice(&advice)?,
            Goal::SwitchOff => (finding!("hint-switch-off"), why_dead(&advice), None),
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
        let suspects = match (&advice, step.goal) {
            (Advice::Read { branch, trial }, Goal::Advice) => self.forecasts(*branch, trial),
            _ => Vec::new(),
        };
        if step.goal == Goal::Advice {
            self.charge_for(&advice);
        }
        let points_at =
            ends.into_iter().flatten().map(|end| self.premises().netlist.name(end).clone()).collect();
        self.hint = Some(Hint { text: text.clone(), action: step.action, points_at, suspects });
        self.tell(Voice::Hint, text, Some(why), turn.now);
        Ok(())
    }

    pub(super) fn open_suspects(&mut self) {
        if let Ok(Advice::Read { trial, .. }) = self.advice() {
            self.hinted.push(trial.aim);
        }
        self.pane = Pane::Suspects;
    }

    fn charge_for(&mut self, advice: &Advice) {
        match *advice {
            Advice::Read { branch, ref trial } if self.can_name_suspects(branch) => {
                self.hinted.push(trial.aim)
            }
            Advice::Read { .. } => {}
            Advice::Confirm { branch, .. } | Advice::Name { branch, .. } => self.given_away.push(branch),
            Advice::Pull(_) | Advice::Run(_) | Advice::Finish => return,
        }
        if !std::mem::replace(&mut self.advice_charged, true) {
            self.record.hints += 1;
        }
    }

    fn wire_title(&self, slot: ConductorId) -> Finding {
        self.wiring()
            .ends(slot)
            .map(|ends| self.premises().span(ends))
            .unwrap_or_else(|| Finding::written(""))
    }

    /// What to do, why, and where.
    fn word_advice(
        &self,
        advice: &Advice,
    ) -> Result<(Finding, Finding, Option<[Terminal; 2]>), CircuitError> {
        let premises = self.premises();
        Ok(match *advice {
            Advice::Read { branch, ref trial } => {
                (self.ask_for(branch, trial), self.meanings(branch, trial), Some(trial.aim.ends))
            }
            Advice::Confirm { name, branch, ref trial } => {
                (self.ask_for(branch, trial), self.confirms(branch, name, trial)?, Some(trial.aim.ends))
            }
            Advice::Name { name, certain, .. } => {
                let why = if certain { finding!("hint-name-certain") } else { finding!("hint-name-any") };
                (finding!("hint-name", fault = premises.describe(name)), why, None)
            }
            Advice::Pull(slot) => {
                let text = finding!("hint-repair", ends = self.wire_title(slot));
                (text, self.how_to_repair(Some(slot)), self.wiring().ends(slot))
            }
            Advice::Run(ends) => {
                (finding!("hint-run", ends = premises.span(ends)), finding!("hint-run-how"), Some(ends))
            }
            Advice::Finish => (finding!("hint-finish"), finding!("hint-finish-why"), None),
        })
    }

    /// A reading, with what must be changed for it.
    fn ask_for(&self, branch: usize, Trial { arrangement, aim, .. }: &Trial) -> Finding {
        let (premises, now) = (self.premises(), self.arrangement());
        let ends = premises.span(aim.ends);
        let mut reading = match aim.function {
            MeterFunction::Clamp => finding!("hint-clamp", ends),
            function => finding!("hint-read", function = function.symbol(), ends),
        };
        let mut parts = Vec::new();
        if arrangement.live && !now.live {
            parts.push(finding!("hint-breaker-on"));
        }
        for &switch in &premises.branches[branch].switches {
            let state = arrangement.positions.state(switch);
            if state != now.positions.state(switch) {
                let position = premises.netlist.state_title(switch, state).unwrap_or_default();
                parts.push(finding!("hint-switch", switch = premises.netlist.title(switch), position));
            }
        }
        match (arrangement.work.load, now.work.load) {
            (Some(load), _) => {
                parts.push(finding!("hint-load-in", device = premises.netlist.title(load.device)))
            }
            (None, Some(_)) => parts.push(finding!("hint-load-out")),
            (None, None) => {}
        }
        parts.extend(
            arrangement.work.lifted.iter().map(|&slot| finding!("hint-lifted", ends = self.wire_title(slot))),
        );
        if !parts.is_empty() {
            reading = finding!("hint-with", reading, conditions = all_of(parts));
        }
        finding!("hint-take", reading)
    }

    /// What a trial would show with `name` and without it, whatever else is wrong on the branch.
    fn confirms(&self, branch: usize, name: Name, trial: &Trial) -> Result<Finding, CircuitError> {
        let (search, mut faulty, mut sound) = (self.search(branch), Vec::new(), Vec::new());
        for theory in self.suspects.theories[branch].iter().filter(|theory| self.holds(theory, name)) {
            faulty.extend(search.value(theory, trial)?);
            sound.extend(search.value(&self.without(theory, name), trial)?);
        }
        let [faulty, sound] = [faulty, sound].map(|values| any_of(trial.aim.function, values));
        Ok(finding!("hint-confirms", fault = self.premises().mention(name), faulty, sound))
    }

    /// The trial's values in those of the branch's theories that hold `name`.
    fn values_with(&self, branch: usize, trial: &Trial, name: Name) -> Vec<f64> {
        let theories = self.suspects.theories[branch].iter().zip(&trial.values);
        theories.filter(|(theory, _)| self.holds(theory, name)).map(|(_, &value)| value).collect()
    }

    fn forecasts(&self, branch: usize, trial: &Trial) -> Vec<Suspect> {
        let premises = self.premises();
        let names = self.suspects.names(premises, branch, &self.found);
        let mut forecasts: Vec<_> = names
            .into_iter()
            .map(|name| (name, distinct(trial.aim.function, self.values_with(branch, trial, name))))
            .collect();
        forecasts.sort_by(|(_, a), (_, b)| a[0].total_cmp(&b[0]));
        let suspect = |(name, values)| Suspect {
            fault: premises.describe(name),
            would_read: any_of(trial.aim.function, values),
        };
        forecasts.into_iter().map(suspect).collect()
    }

    /// Whether a notice has room for them. A pair of faults has no one result of its own.
    fn can_name_suspects(&self, branch: usize) -> bool {
        let theories = &self.suspects.theories[branch];
        let is_one_fault = |theory: &Theory| theory.iter().filter(|id| !self.found.contains(id)).count() == 1;
        let names = self.suspects.names(self.premises(), branch, &self.found);
        names.len() <= MOST_NAMED && names.len() == theories.len() && theories.iter().all(is_one_fault)
    }

    /// What each result would mean or, with too many suspects to name, where to see that.
    fn meanings(&self, branch: usize, trial: &Trial) -> Finding {
        let (premises, function) = (self.premises(), trial.aim.function);
        let names = self.suspects.names(premises, branch, &self.found);
        let results = distinct(function, trial.values.clone());
        if !self.can_name_suspects(branch) {
            let [low, high] = [results[0], results[results.len() - 1]].map(|value| shown(function, value));
            return finding!("hint-see-suspects", low, high, count = names.len());
        }
        // Each result stands for the values from it up to the next.
        let result_of = |name| results.iter().rposition(|&it| it <= self.values_with(branch, trial, name)[0]);
        let meaning = |(index, &value): (usize, &f64)| {
            let suspects = names.iter().filter(|&&name| result_of(name) == Some(index));
            let suspects = one_of(suspects.map(|&name| premises.mention(name)));
            finding!("hint-result", value = shown(function, value), suspects)
        };
        in_turn(results.iter().enumerate().map(meaning))
    }
}

fn why_dead(advice: &Advice) -> Finding {
    match advice {
        Advice::Read { .. } | Advice::Confirm { .. } => finding!("hint-dead-to-read"),
        Advice::Name { .. } | Advice::Pull(_) | Advice::Run(_) | Advice::Finish => {
            finding!("hint-dead-to-touch")
        }
    }
}

/// Lowest first, leaving out each that is too near the one before to rule it out.
fn distinct(function: MeterFunction, mut values: Vec<f64>) -> Vec<f64> {
    values.sort_by(f64::total_cmp);
    values.dedup_by(|higher, lower| *higher - *lower <= margin(function, *higher) / 2.0);
    values
}

fn any_of(function: MeterFunction, values: Vec<f64>) -> Finding {
    one_of(distinct(function, values).into_iter().map(|value| Finding::written(shown(function, value))))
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
