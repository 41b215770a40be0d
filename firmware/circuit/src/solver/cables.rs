//! The capacitance between the conductors of a cable, which gives a floating one its ghost voltage.

use alloc::vec::Vec;

use super::element::Element;
use super::network::{Network, Part};

/// Between each two conductors of a cable.
const FARADS_PER_FOOT: f64 = 20e-12;
/// A longer cable has no more, which keeps its admittance within that of a contact.
const MOST_FEET: f64 = 1e12;

impl Network<'_> {
    /// Puts half of each pair's capacitance at each end of their cable. So a broken wire is taken to
    /// be broken in the middle.
    pub fn add_capacitance(&mut self) {
        let circuit = self.circuit;
        if circuit.wires().iter().all(|wire| wire.cable.is_none()) {
            return;
        }
        let mut cabled: Vec<_> = circuit.wire_ends().filter(|(wire, _)| wire.cable.is_some()).collect();
        cabled.sort_by_key(|(wire, _)| wire.cable);
        for cable in cabled.chunk_by(|(a, _), (b, _)| a.cable == b.cable) {
            for (index, &(first, [from, to])) in cable.iter().enumerate() {
                for &(second, [mut beside_from, mut beside_to]) in &cable[..index] {
                    let runs_back =
                        first.from.device == second.to.device || first.to.device == second.from.device;
                    if runs_back && first.from.device != second.from.device {
                        (beside_from, beside_to) = (beside_to, beside_from);
                    }
                    let half = Element::Capacitor {
                        farads: FARADS_PER_FOOT * first.feet.min(second.feet).min(MOST_FEET) / 2.0,
                    };
                    self.add([from, beside_from], Part::Load, half);
                    self.add([to, beside_to], Part::Load, half);
                }
            }
        }
    }
}
