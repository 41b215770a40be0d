//! The next correct move on the bench: measure, then repair, then test.

use content::{ListedReading, MeterFunction};

use super::wiring::is_bad;
use super::{Breaker, DiagnoseStep, Spool, Trainer, TrainerAction};
use crate::electrical::netlist::named_color;

impl Trainer {
    /// None while the meter settles.
    pub(super) fn next_step(&self) -> Option<TrainerAction> {
        if let Some((_, posed)) = self.math.open_card() {
            let answer = posed.choices.iter().position(|choice| *choice == posed.card.answer);
            return Some(
                answer
                    .filter(|_| posed.right.is_none())
                    .map_or(TrainerAction::CloseMath, TrainerAction::AnswerMath),
            );
        }
        match self.breaker {
            Breaker::Working { .. } => Some(TrainerAction::CompleteJob),
            Breaker::FoundOn | Breaker::Incomplete | Breaker::Tripped { .. } => Some(TrainerAction::Flip),
            Breaker::Off | Breaker::Probing if self.probing => self.next_measurement(),
            Breaker::Off | Breaker::Probing => Some(self.next_repair()),
        }
    }

    fn next_measurement(&self) -> Option<TrainerAction> {
        let is_taken = |listed: &&ListedReading| {
            self.meter
                .log
                .iter()
                .any(|it| (it.function, &it.red, &it.black) == (listed.function, &listed.red, &listed.black))
        };
        let Some(listed) = self.challenge.readings.iter().find(|listed| !is_taken(listed)) else {
            return Some(match self.breaker {
                _ if self.math_cards_waiting() > 0 => TrainerAction::OpenMath,
                Breaker::Off => TrainerAction::GoTo(DiagnoseStep::Fix),
                _ => TrainerAction::Flip,
            });
        };
        let [red, black] = self.meter.probes.map(|probe| probe.map(|terminal| self.netlist.name(terminal)));
        if (red, black, self.meter.function) == (Some(&listed.red), Some(&listed.black), listed.function) {
            return None;
        }
        // The dial and the breaker move only while one probe is off, so nothing is read by accident.
        Some(if red != Some(&listed.red) || black.is_some() {
            TrainerAction::Probe(listed.red.clone())
        } else if self.breaker.is_on() == (listed.function == MeterFunction::Ohms) {
            TrainerAction::Flip
        } else if self.meter.function != listed.function {
            TrainerAction::Dial(listed.function)
        } else {
            TrainerAction::Probe(listed.black.clone())
        })
    }

    fn next_repair(&self) -> TrainerAction {
        let verdict = self.wiring.verdict(&self.netlist.circuit);
        if let Some(index) = verdict.findings.iter().position(is_bad) {
            return TrainerAction::TapWire(index);
        }
        let spool_for = |wire: &circuit::Wire| Spool { color: named_color(wire.color), thin: None };
        let in_hand = verdict
            .missing
            .iter()
            .find(|wire| self.tray.spool().is_none_or(|spool| spool == spool_for(wire)));
        match (in_hand, verdict.missing.first()) {
            (Some(wire), _) => TrainerAction::Connect(
                self.netlist.name(wire.from).clone(),
                self.netlist.name(wire.to).clone(),
            ),
            (None, Some(wire)) => TrainerAction::ChooseSpool(
                self.tray.spools.iter().position(|&it| it == spool_for(wire)).unwrap_or(0),
            ),
            (None, None) => TrainerAction::Flip,
        }
    }
}
