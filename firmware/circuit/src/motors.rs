//! When a three-phase motor starts and stops, from the phase sequences in the volts on its leads.

use crate::solver::{Solved, magnitude, polar};
use crate::{DeviceId, Motor, Positions};

/// The fraction of its rated volts that it needs in one sequence.
const TURNS_AT: f64 = 0.5;

/// The first motor that starts or stops, and its new state.
///
/// One phase alone is both sequences in equal parts, so it starts nothing. A motor that already turns
/// lets little of the opposite sequence stand, and so keeps turning. One that is reversed stops first.
pub(crate) fn next_motor(solved: &Solved, positions: &Positions) -> Option<(DeviceId, u8)> {
    let circuit = solved.network.circuit;
    for (id, device) in circuit.devices() {
        let Some(motor) = device.motor else { continue };
        let [ab, bc, ca] = motor.lead_pairs().map(|pair| solved.volts.drop(circuit.ends(id, pair)));
        let sequence =
            |lag: f64| magnitude(ab + bc * polar(1.0, lag) + ca * polar(1.0, -lag)) / 3.0 / motor.volts;
        let (forward, reverse) = (sequence(120.0), sequence(-120.0));
        let state = positions.state(id);
        let next = match state {
            Motor::FORWARD if forward >= TURNS_AT => state,
            Motor::REVERSE if reverse >= TURNS_AT => state,
            Motor::STOPPED if forward - reverse >= TURNS_AT => Motor::FORWARD,
            Motor::STOPPED if reverse - forward >= TURNS_AT => Motor::REVERSE,
            _ => Motor::STOPPED,
        };
        if next != state {
            return Some((id, next));
        }
    }
    None
}
