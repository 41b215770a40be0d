//! On-delay timers. Settling pulls one in and drops it out; only time takes it from timing to done.

use alloc::vec::Vec;
use core::time::Duration;

use crate::{Circuit, DeviceId, Positions};

/// When each timer that is running will be done.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Timers(Vec<(DeviceId, Duration)>);

impl Timers {
    /// The states of a timer whose coil is in.
    pub const TIMING: u8 = 1;
    pub const DONE: u8 = 2;

    /// Starts those that have just pulled in. Call it after each settling.
    pub fn follow(&mut self, circuit: &Circuit, positions: &Positions, now: Duration) {
        self.forget_dropped(positions);
        for (id, device) in circuit.devices() {
            if let Some(delay) = device.on_delay
                && positions.state(id) == Self::TIMING
                && self.0.iter().all(|&(running, _)| running != id)
            {
                self.0.push((id, now.saturating_add(delay)));
            }
        }
    }

    pub(crate) fn forget_dropped(&mut self, positions: &Positions) {
        self.0.retain(|&(id, _)| positions.state(id) == Self::TIMING);
    }

    pub fn next_due(&self) -> Option<Duration> {
        self.0.iter().map(|&(_, due)| due).min()
    }

    /// Moves those that are due by `now`. The circuit must then settle.
    pub fn expire(&mut self, positions: &mut Positions, now: Duration) {
        for &(id, due) in &self.0 {
            if due <= now {
                positions.set_state(id, Self::DONE);
            }
        }
        self.forget_dropped(positions);
    }
}
