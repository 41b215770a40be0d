//! The next correct move on the trainer: measure, then repair, then test.

use content::{ListedReading, MeterFunction};

use super::{DiagnoseStep, Spool, Trainer, TrainerAction};
use crate::Action;
use crate::electrical::live::{Breaker, CircuitAction};
use crate::electrical::netlist::named_color;
use crate::electrical::wiring::is_bad;

impl Trainer {
    /// None while the meter settles.
    pub(super) fn next_step(&self) -> Option<Action> {
        if let Some((_, posed)) = self.math.open_card() {
            let answer = posed.choices.iter().position(|choice| *choice == posed.card.answer);
            return Some(match answer {
                Some(place) if posed.right.is_none() => TrainerAction::AnswerMath(place).into(),
                _ => TrainerAction::CloseMath.into(),
            });
        }
        match self.live.breaker() {
            Breaker::FoundOn | Breaker::HeldOff | Breaker::Tripped { .. } => Some(CircuitAction::Flip.into()),
            Breaker::Off | Breaker::On { .. } if self.probing => self.next_measurement(),
            Breaker::Off => Some(self.next_repair()),
            Breaker::On { .. } => Some(TrainerAction::CompleteJob.into()),
        }
    }

    fn next_measurement(&self) -> Option<Action> {
        let (meter, breaker) = (self.live.meter(), self.live.breaker());
        let is_taken = |listed: &&ListedReading| {
            let wanted = (listed.function, &listed.red, &listed.black);
            meter.log.iter().any(|it| (it.function, &it.red, &it.black) == wanted)
        };
        let Some(listed) = self.challenge.readings.iter().find(|listed| !is_taken(listed)) else {
            return Some(if self.math_cards_waiting() > 0 {
                TrainerAction::OpenMath.into()
            } else if breaker == Breaker::Off {
                TrainerAction::GoTo(DiagnoseStep::Fix).into()
            } else {
                CircuitAction::Flip.into()
            });
        };
        let [red, black] = meter.probes.map(|probe| probe.map(|terminal| self.live.netlist().name(terminal)));
        if (red, black, meter.function) == (Some(&listed.red), Some(&listed.black), listed.function) {
            return None;
        }
        // The dial and the breaker move only while one probe is off, so nothing is read by accident.
        Some(Action::Circuit(if red != Some(&listed.red) || black.is_some() {
            CircuitAction::Probe(listed.red.clone())
        } else if breaker.is_on() == (listed.function == MeterFunction::Ohms) {
            CircuitAction::Flip
        } else if meter.function != listed.function {
            CircuitAction::Dial(listed.function)
        } else {
            CircuitAction::Probe(listed.black.clone())
        }))
    }

    fn next_repair(&self) -> Action {
        let verdict = self.verdict();
        if let Some(index) = verdict.findings.iter().position(is_bad) {
            return CircuitAction::TapWire(index).into();
        }
        let spool_for = |wire: &circuit::Wire| Spool { color: named_color(wire.color), thin: None };
        let in_hand = verdict
            .missing
            .iter()
            .find(|wire| self.tray.spool().is_none_or(|spool| spool == spool_for(wire)));
        match (in_hand, verdict.missing.first()) {
            (Some(wire), _) => {
                let [from, to] = [wire.from, wire.to].map(|end| self.live.netlist().name(end).clone());
                CircuitAction::Connect(from, to).into()
            }
            (None, Some(wire)) => {
                let place = self.tray.spools.iter().position(|&it| it == spool_for(wire));
                TrainerAction::ChooseSpool(place.unwrap_or(0)).into()
            }
            (None, None) => CircuitAction::Flip.into(),
        }
    }
}
