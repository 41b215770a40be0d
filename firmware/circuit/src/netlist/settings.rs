//! The ways that a circuit's switches can be set, found by moving one switch at a time.

use alloc::collections::{BTreeSet, VecDeque};
use alloc::vec;
use alloc::vec::Vec;

use super::{Circuit, DeviceId, Positions};

/// The search stops at this many, which is every setting of eight two-way switches.
pub const MAX_SETTINGS: usize = 256;

/// A *setting* is a state for each switch. Past [`MAX_SETTINGS`], those that are kept are the ones
/// that the fewest moves reach.
#[derive(Clone, Debug)]
pub struct Settings {
    /// Each with its number of states.
    switches: Vec<(DeviceId, u8)>,
    /// Sorted. Each lists the last switch first, so that the first switch changes most often.
    reached: Vec<Vec<u8>>,
    is_whole: bool,
}

impl Settings {
    /// Of every switch in `circuit`.
    pub fn of(circuit: &Circuit) -> Self {
        Self::among(circuit, circuit.devices().map(|(id, _)| id))
    }

    /// Of those of `devices` that are switches.
    pub fn among(circuit: &Circuit, devices: impl IntoIterator<Item = DeviceId>) -> Self {
        let mut switches = Vec::new();
        for id in devices {
            if let Some(device) = circuit.device(id).filter(|device| device.is_switch()) {
                switches.push((id, device.states.len() as u8));
            }
        }
        let start = vec![0; switches.len()];
        let mut reached = BTreeSet::from([start.clone()]);
        let mut waiting = VecDeque::from([start]);
        let mut is_whole = true;
        while is_whole && let Some(setting) = waiting.pop_front() {
            for (_, next) in moves_from(&switches, &setting) {
                if reached.contains(&next) {
                    continue;
                }
                if reached.len() == MAX_SETTINGS {
                    is_whole = false;
                    break;
                }
                reached.insert(next.clone());
                waiting.push_back(next);
            }
        }
        Self { switches, reached: reached.into_iter().collect(), is_whole }
    }

    pub fn switches(&self) -> impl Iterator<Item = DeviceId> {
        self.switches.iter().map(|&(id, _)| id)
    }

    /// `from` with the switches in each setting, beginning with all of them in state 0.
    pub fn over(&self, from: Positions) -> impl ExactSizeIterator<Item = Positions> {
        self.reached.iter().map(move |setting| {
            let mut positions = from;
            for (switch, &state) in self.switches().zip(setting.iter().rev()) {
                positions.set_state(switch, state);
            }
            positions
        })
    }

    /// False if the search was cut short.
    pub fn is_whole(&self) -> bool {
        self.is_whole
    }

    /// By switch: each two settings, by their place in [`Self::over`], that differ in it alone.
    pub(crate) fn moves(&self) -> Vec<Vec<[usize; 2]>> {
        let mut moves = vec![Vec::new(); self.switches.len()];
        for (from, setting) in self.reached.iter().enumerate() {
            for (switch, next) in moves_from(&self.switches, setting) {
                if let Ok(to) = self.reached.binary_search(&next) {
                    moves[switch].push([from, to]);
                }
            }
        }
        moves
    }
}

/// What `setting` becomes when one switch goes to a later state, with that switch's place.
fn moves_from(switches: &[(DeviceId, u8)], setting: &[u8]) -> impl Iterator<Item = (usize, Vec<u8>)> {
    switches.iter().enumerate().flat_map(move |(switch, &(_, states))| {
        let place = setting.len() - 1 - switch;
        (setting[place] + 1..states).map(move |state| {
            let mut next = setting.to_vec();
            next[place] = state;
            (switch, next)
        })
    })
}
