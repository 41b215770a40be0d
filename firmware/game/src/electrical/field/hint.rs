//! The coach's advice, in words.

use circuit::{Reading, Terminal, Unit};
use content::{MeterFunction, TerminalName};

use super::FieldJob;
use super::catalog::{Name, Place};
use super::coach::{Advice, Goal};
use super::complaint::{listed, lowered};
use super::trial::{OVER_RANGE, Rig, Trial, margin};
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
            Goal::SwitchOff => ("Switch the breaker OFF.".into(), self.why_dead().into(), None),
            Goal::LockOut => (
                "Put your lock and tag on the breaker.".into(),
                "Then nobody can switch it on while you work.".into(),
                None,
            ),
            Goal::ProveMeter { again, ends } => {
                let why = match again {
                    false => "The bus stays live, so it shows that your meter works. Gloves and glasses on.",
                    true => "A meter that failed just now would have shown 0 V too.",
                };
                (format!("Read V~ from {}.", self.site().span(ends)), why.into(), Some(ends))
            }
            Goal::ProveDead(ends) => {
                let why = "Every pair in the box that you work in must read 0 V, ground included.";
                (format!("Read V~ from {}.", self.site().span(ends)), why.into(), Some(ends))
            }
            Goal::Land(slot) => (
                format!("Land the lifted wire, {}.", self.wire_title(slot)),
                "Tap it with Lift.".into(),
                self.wiring().ends(slot),
            ),
        };
        let diagnoses =
            step.goal == Goal::Advice && matches!(self.advice(), Advice::Read { .. } | Advice::Name { .. });
        if diagnoses && !std::mem::replace(&mut self.advice_charged, true) {
            self.record.hints += 1;
        }
        let points_at = ends.into_iter().flatten().map(|end| self.site().netlist.name(end).clone()).collect();
        self.hint = Some(Hint { action: step.action, points_at });
        self.tell(Voice::Hint, text.into(), Some(why.into()), turn.now);
    }

    fn why_dead(&self) -> &'static str {
        match self.advice() {
            Advice::Read { .. } => "The next reading needs the circuit dead.",
            _ => "No wire is touched until the circuit is locked out and proved dead.",
        }
    }

    fn wire_title(&self, slot: ConductorId) -> String {
        self.wiring().ends(slot).map(|ends| self.site().span(ends)).unwrap_or_default()
    }

    fn word_advice(&self) -> (String, String, Option<[Terminal; 2]>) {
        let site = self.site();
        match *self.advice() {
            Advice::Read { branch, ref trial, confirms } => {
                let with = self.conditions(&trial.rig, Some(branch), Some(&self.rig()));
                let verb = match trial.aim.function {
                    MeterFunction::Clamp => "Clamp the wire".into(),
                    function => format!("Read {}", function.symbol()),
                };
                let why = match (confirms, &trial.values[..]) {
                    (true, &[faulty, sound]) => {
                        let [faulty, sound] = [faulty, sound].map(|value| shown(trial.aim.function, value));
                        format!(
                            "One suspect is left, and {faulty} would confirm it. Without it, you would read {sound}."
                        )
                    }
                    _ => self.why(branch, trial),
                };
                (format!("{verb} from {}{with}.", site.span(trial.aim.ends)), why, Some(trial.aim.ends))
            }
            Advice::Name { name, certain } => {
                let why = match certain {
                    true => "Nothing else fits the complaint and your readings.",
                    false => "Others fit too, but no reading tells them apart, so any of them counts.",
                };
                (format!("Name the fault: {}.", site.describe(name)), why.into(), None)
            }
            Advice::Pull(slot) => (
                format!("Pull the wire from {}.", self.wire_title(slot)),
                "Tap it with Repair.".into(),
                self.wiring().ends(slot),
            ),
            Advice::Run(ends) => (
                format!("Run a wire from {}.", site.span(ends)),
                "With Repair, drag from screw to screw.".into(),
                Some(ends),
            ),
            Advice::Finish => {
                let why = "Take off your lock, switch on and see it work. The inspector tries every switch position.";
                ("Restore the power, then Finish.".into(), why.into(), None)
            }
        }
    }

    /// How a rig differs from `now` or, with none, from the job at rest, as a clause to end a sentence.
    pub(super) fn conditions(&self, rig: &Rig, branch: Option<usize>, now: Option<&Rig>) -> String {
        let site = self.site();
        let mut parts = Vec::new();
        if rig.live && now.is_some_and(|now| !now.live) {
            parts.push("the breaker ON".to_owned());
        }
        for &switch in branch.iter().flat_map(|&branch| &site.branches[branch].switches) {
            let state = rig.positions.state(switch);
            if state != now.map_or(0, |now| now.positions.state(switch)) {
                let position = site.netlist.state_title(switch, state).unwrap_or_default();
                parts.push(format!("{} {position}", site.netlist.title(switch)));
            }
        }
        match (rig.work.load, now.and_then(|now| now.work.load)) {
            (Some(load), _) => parts.push(format!("the test load in {}", site.netlist.title(load.device))),
            (None, Some(_)) => parts.push("the test load out".into()),
            (None, None) => {}
        }
        parts.extend(rig.work.lifted.iter().map(|&slot| format!("{} lifted", self.wire_title(slot))));
        if parts.is_empty() { String::new() } else { format!(", with {}", listed(&parts, "and")) }
    }

    /// What the lowest and the highest of the possible readings would each mean.
    fn why(&self, branch: usize, trial: &Trial) -> String {
        let (site, function, theories) = (self.site(), trial.aim.function, &self.suspects.theories[branch]);
        let suspects = |value: f64, near: bool| {
            let is_near = |other: f64| (other - value).abs() <= margin(function, other.max(value)) / 2.0;
            let chosen = theories.iter().zip(&trial.values).filter(|&(_, &other)| is_near(other) == near);
            site.names(chosen.flat_map(|(theory, _)| theory).copied().filter(|id| !self.found.contains(id)))
        };
        let meaning = |pick: fn(f64, f64) -> f64| {
            let value = trial.values.iter().copied().reduce(pick).unwrap_or(0.0);
            let (near, far) = (suspects(value, true), suspects(value, false));
            // A suspect may fit either result, and then only what is ruled out is certain.
            let only_far: Vec<_> = far.iter().copied().filter(|name| !near.contains(name)).collect();
            let (verb, names) = match (only_far.len() == far.len(), only_far.is_empty()) {
                (true, _) => ("narrows it to", near),
                (false, false) => ("rules out", only_far),
                (false, true) => ("still fits", near),
            };
            (shown(function, value), format!("{verb} {}", self.summary(&names)))
        };
        let ((low, if_low), (high, if_high)) = (meaning(f64::min), meaning(f64::max));
        match if_low == if_high {
            true => format!("It may read {low} or {high}, depending on where the fault is."),
            false => format!("{low} {if_low}. {high} {if_high}."),
        }
    }

    /// One fault in full, or several by their kinds. `names` are in order.
    pub(super) fn summary(&self, names: &[Name]) -> String {
        const MOST_KINDS: usize = 3;
        let site = self.site();
        let kinds: Vec<_> = names.chunk_by(|a, b| a.kind == b.kind).collect();
        let title = |same: &&[Name]| match **same {
            [name] if names.len() == 1 || matches!(name.place, Place::Device(_)) => {
                lowered(&site.describe(name))
            }
            [name] => format!("{} on one wire", lowered(name.kind.title())),
            _ => format!("{} ({} suspects)", lowered(same[0].kind.title()), same.len()),
        };
        let mut titles: Vec<_> = kinds.iter().take(MOST_KINDS).map(title).collect();
        let more: usize = kinds.iter().skip(MOST_KINDS).map(|names| names.len()).sum();
        titles.extend((more > 0).then(|| format!("{more} more")));
        listed(&titles, "or")
    }
}

fn shown(function: MeterFunction, value: f64) -> Reading {
    match function {
        MeterFunction::Ohms if value >= OVER_RANGE => Reading::OverRange,
        MeterFunction::Ohms => Reading::Value(value, Unit::Ohms),
        MeterFunction::Clamp => Reading::Value(value, Unit::Amps),
        _ => Reading::Value(value, Unit::Volts),
    }
}
