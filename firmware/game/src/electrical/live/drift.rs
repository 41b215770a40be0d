//! A loose joint under load. Its resistance drifts, as a share of its worst, one step at a time.

use std::borrow::Cow;
use std::time::Duration;

use circuit::Circuit;

pub(super) const WORST: f64 = 1.0;
pub(super) const LEAST: f64 = 0.15;
const SHARES: [f64; 11] = [WORST, 0.55, 0.9, LEAST, WORST, 0.7, 0.3, 0.95, 0.8, 0.2, 0.6];
const STEP: Duration = Duration::from_millis(250);

fn steps_until(now: Duration) -> u128 {
    now.as_millis() / STEP.as_millis()
}

pub(super) fn share_at(now: Duration) -> f64 {
    SHARES[steps_until(now) as usize % SHARES.len()]
}

pub(super) fn next_step(now: Duration) -> Duration {
    STEP * (steps_until(now) + 1) as u32
}

pub(super) fn has_loose_joint(circuit: &Circuit) -> bool {
    circuit.wires().iter().any(|wire| wire.joint_ohms > 0.0)
}

pub(super) fn with_joints_at(circuit: &Circuit, share: f64) -> Cow<'_, Circuit> {
    if share < WORST && has_loose_joint(circuit) {
        Cow::Owned(circuit.clone().with_joints_at(share))
    } else {
        Cow::Borrowed(circuit)
    }
}
