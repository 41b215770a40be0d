//! The state of every device and breaker. Kept apart from the circuit, since it changes while the
//! wiring does not. Setting something that the circuit lacks has no effect on it.

use super::{Circuit, DeviceId, MAX_BREAKERS, MAX_DEVICES};

const _: () = assert!(MAX_BREAKERS <= u8::BITS as usize);

/// A state that no device has, and in which it therefore closes nothing.
const NO_CONTACTS: u8 = u8::MAX;

/// By default every device is in state 0, and every breaker is on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Positions {
    states: [u8; MAX_DEVICES],
    /// By device: a bit for each slot.
    breakers_off: [u8; MAX_DEVICES],
}

impl Default for Positions {
    fn default() -> Self {
        Self { states: [0; _], breakers_off: [0; _] }
    }
}

impl Positions {
    /// An index into the device's [`crate::Device::states`].
    pub fn state(&self, device: DeviceId) -> u8 {
        self.states.get(device.index()).copied().unwrap_or(0)
    }

    pub fn set_state(&mut self, device: DeviceId, state: u8) {
        if let Some(held) = self.states.get_mut(device.index()) {
            *held = state;
        }
    }

    /// Whether a device is in state 0, where a switch is on and a GFCI is reset.
    pub fn is_on(&self, device: DeviceId) -> bool {
        self.state(device) == 0
    }

    /// Puts a device in state 0, or else in state 1.
    pub fn set_on(&mut self, device: DeviceId, on: bool) {
        self.set_state(device, u8::from(!on));
    }

    /// Moves a device to its next state, and from its last to its first.
    pub fn flip(&mut self, circuit: &Circuit, device: DeviceId) {
        let states = circuit.device(device).map_or(0, |device| device.states.len());
        let next = usize::from(self.state(device)) + 1;
        self.set_state(device, if next < states { next as u8 } else { 0 });
    }

    /// Where a switch has broken its contacts on the way to `state`, and has yet to make the new ones.
    /// None if it has no such gap: it only makes, only breaks, or keeps a contact throughout.
    pub fn midway(&self, circuit: &Circuit, device: DeviceId, state: u8) -> Option<Self> {
        let switch = circuit.device(device).filter(|it| it.is_switch())?;
        let (old, new) = (switch.closed_in(self.state(device)), switch.closed_in(state));
        if old.is_empty() || new.is_empty() || old.iter().any(|contact| new.contains(contact)) {
            return None;
        }
        let mut midway = *self;
        midway.set_state(device, NO_CONTACTS);
        Some(midway)
    }

    pub fn is_breaker_on(&self, panel: DeviceId, slot: u8) -> bool {
        self.breakers_off.get(panel.index()).is_none_or(|off| off & mask(slot) == 0)
    }

    pub fn set_breaker(&mut self, panel: DeviceId, slot: u8, on: bool) {
        if let Some(off) = self.breakers_off.get_mut(panel.index()) {
            *off = if on { *off & !mask(slot) } else { *off | mask(slot) };
        }
    }

    /// Moves every breaker of every main panel, as the trainer's one handle does.
    pub fn set_main_breakers(&mut self, circuit: &Circuit, on: bool) {
        for (panel, device) in circuit.devices().filter(|(_, device)| device.supply.is_some()) {
            for slot in 0..device.breakers().len() {
                self.set_breaker(panel, slot as u8, on);
            }
        }
    }
}

fn mask(slot: u8) -> u8 {
    1_u8.checked_shl(slot.into()).unwrap_or(0)
}
