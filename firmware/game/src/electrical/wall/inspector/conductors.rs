//! Whether each conductor's color and size suit what it carries.

use circuit::{Role, Terminal};
use content::wall::{End, Insulation};
use words::finding;

use super::{Inspection, Rule};
use crate::electrical::wall::titles;

/// Far below a test load's current, and far above the solver's noise.
const STRAY_AMPS: f64 = 0.000_5;

impl Inspection<'_> {
    pub(super) fn check_conductors(&mut self) {
        for (index, conductor) in self.built.conductors.iter().enumerate() {
            let feeds = self.sound_trials().map(|trial| trial.nets.feed(trial.nets.of_wire(index)));
            let hots: Vec<_> = feeds.flat_map(|feed| feed.hots.iter().copied()).collect();
            match conductor.color {
                Some(Insulation::White) if hots.is_empty() => self.check_color(index, Role::Neutral),
                Some(Insulation::White) => self.check_live_white(index),
                Some(Insulation::Black | Insulation::Red) => self.check_color(index, Role::Hot),
                Some(Insulation::Bare | Insulation::Green) => self.check_bare(index, &hots),
                None => {}
            }
            self.check_size(index, &hots);
        }
        for (index, (name, cable)) in self.wall.cables.iter().enumerate() {
            if self.sound_trials().any(|trial| trial.cable_amps[index] > STRAY_AMPS)
                && let Some(place) = self.farthest(&[&cable.from, &cable.to])
            {
                let cable = titles::cable(self.wall, &place, name);
                self.tag(Rule::UnbalancedCable, &place, finding!("wall-unbalanced", cable));
            }
        }
    }

    fn check_bare(&mut self, index: usize, hots: &[Terminal]) {
        if !hots.is_empty() || self.sound_trials().any(|trial| trial.wire_amps[index] > STRAY_AMPS) {
            let side = self.far_side(index);
            self.tag_conductor(Rule::BareAsConductor, index, side, |wire| {
                finding!("wall-bare-carries", wire)
            });
        }
    }

    fn check_live_white(&mut self, index: usize) {
        let taped = self.built.conductors[index].taped;
        for side in (0..2).filter(|&side| !taped[side]) {
            self.tag_conductor(Rule::WhiteAsHot, index, side, |wire| finding!("wall-white-live", wire));
        }
        // With the switches open, what is joined to a load and to no breaker is past the last switch.
        let net = self.nets.of_wire(index);
        let reaches_a_load =
            self.loads().any(|load| load.terminals().iter().any(|&end| self.nets.of(end) == net));
        if taped.contains(&true) && reaches_a_load && !self.nets.feed(net).is_hot() {
            let side = self.far_side(index);
            self.tag_conductor(Rule::WhiteAsReturn, index, side, |wire| finding!("wall-white-return", wire));
        }
    }

    /// `marked` is what its color says that it is.
    fn check_color(&mut self, index: usize, marked: Role) {
        let (net, side) = (self.nets.of_wire(index), self.far_side(index));
        let feed = self.nets.feed(net);
        if feed.is_hot() {
            return;
        }
        if feed.is_ground && !feed.is_neutral {
            self.tag_conductor(Rule::WrongColor, index, side, |wire| finding!("wall-colored-ground", wire));
        } else if marked == Role::Hot && feed.is_neutral {
            self.tag_conductor(Rule::WrongColor, index, side, |wire| finding!("wall-colored-neutral", wire));
        }
    }

    /// A cable is tagged once, whichever of its conductors is too thin.
    fn check_size(&mut self, index: usize, hots: &[Terminal]) {
        let (circuit, conductor) = (&self.built.netlist.circuit, &self.built.conductors[index]);
        let End::Cable(name, _) = &conductor.end else { return };
        let feeding =
            circuit.breakers().filter(|&(_, slot, _)| hots.iter().any(|hot| hot.pin.slot() == Some(slot)));
        let Some(amps) = feeding.map(|(.., breaker)| breaker.amps).max() else { return };
        let most = circuit.wires()[index].awg.largest_breaker();
        if amps > most {
            let place = &conductor.places[self.far_side(index)];
            let cable = titles::cable(self.wall, place, name);
            self.tag(Rule::WireTooSmall, place, finding!("wall-too-small", cable, most, amps));
        }
    }
}
