//! A record of which loads run in which switch positions and what protects them, and what it means
//! when a wiring's record differs from its blueprint's.

use super::Consequence;
use super::feeds::Feeds;
use super::sockets::{Socket, Switches};
use crate::solver::Network;
use crate::trips::gfcis;
use crate::{Circuit, CircuitError, MAX_LOADS, Positions};

/// With n switches, the other 16 − n devices have two sockets each at most, and 2 (16 − n) 2ⁿ is
/// never more than this.
const MOST_ENTRIES: usize = 1 << 16;
/// Ordinary receptacles and fixtures are at home on any breaker up to this.
const GENERAL_PURPOSE_AMPS: u16 = 20;

pub(super) struct Behavior<'a> {
    switches: &'a Switches,
    /// A bit for each socket in each setting.
    running: [u64; MOST_ENTRIES / 64],
    /// By socket: the largest breaker that ever feeds it.
    breaker_amps: [u16; MAX_LOADS],
    /// By socket: whether it ever has a feed that no GFCI can cut.
    bypasses_gfci: [bool; MAX_LOADS],
}

impl<'a> Behavior<'a> {
    pub fn new(switches: &'a Switches) -> Self {
        Self { switches, running: [0; _], breaker_amps: [0; _], bypasses_gfci: [false; _] }
    }

    /// How a circuit behaves when nothing trips.
    pub fn of(circuit: &Circuit, sockets: &[Socket], switches: &'a Switches) -> Result<Self, CircuitError> {
        let mut behavior = Self::new(switches);
        for setting in switches.settings() {
            let positions = switches.positions(setting);
            behavior.note_feeds(circuit, &positions, sockets)?;
            for (index, socket) in sockets.iter().enumerate() {
                let volts = socket.bench(circuit).network(&positions)?.volts()?;
                if socket.runs_at(volts.across(socket.ends)) {
                    behavior.note_running(index, setting);
                }
            }
        }
        Ok(behavior)
    }

    pub fn note_running(&mut self, socket: usize, setting: usize) {
        let entry = socket << self.switches.0.len() | setting;
        self.running[entry / 64] |= 1 << (entry % 64);
    }

    pub fn note_feeds(
        &mut self,
        circuit: &Circuit,
        positions: &Positions,
        sockets: &[Socket],
    ) -> Result<(), CircuitError> {
        let mut tripped = *positions;
        gfcis(circuit).for_each(|gfci| gfci.open(&mut tripped));
        let feeds = Feeds::trace(&Network::new(circuit, positions)?);
        let past_gfcis = Feeds::trace(&Network::new(circuit, &tripped)?);
        for (index, socket) in sockets.iter().enumerate() {
            for end in socket.ends {
                let amps = feeds.at(end).map_or(0, |feed| feed.amps);
                self.breaker_amps[index] = self.breaker_amps[index].max(amps);
                self.bypasses_gfci[index] |= past_gfcis.at(end).is_some();
            }
        }
        Ok(())
    }

    pub fn runs(&self, socket: usize, setting: usize) -> bool {
        let entry = socket << self.switches.0.len() | setting;
        self.running[entry / 64] >> (entry % 64) & 1 == 1
    }

    pub fn ever_runs(&self, socket: usize) -> bool {
        self.switches.settings().any(|setting| self.runs(socket, setting))
    }

    /// Notes in `worst` each way in which one socket behaves otherwise than `drawn`.
    pub fn compare(&self, drawn: &Self, index: usize, socket: &Socket, worst: &mut Consequence) {
        let (load, device) = (socket.load, socket.load.device);
        if !self.ever_runs(index) {
            if drawn.ever_runs(index) {
                worst.worsen(Consequence::LoadDead { load });
            }
            return;
        }
        if !drawn.ever_runs(index) {
            return;
        }
        let breaker_amps = self.breaker_amps[index];
        if breaker_amps > drawn.breaker_amps[index].max(GENERAL_PURPOSE_AMPS) {
            worst.worsen(Consequence::OversizedBreaker { device, breaker_amps });
        }
        if self.bypasses_gfci[index] && !drawn.bypasses_gfci[index] {
            worst.worsen(Consequence::NoGfciProtection { device });
        }
        for (place, &switch) in self.switches.0.iter().enumerate() {
            match (self.influence(index, place), drawn.influence(index, place)) {
                (actual, meant) if actual == meant => {}
                (0, _) => worst.worsen(Consequence::SwitchDoesNothing { switch, load }),
                (actual, meant) if actual < meant => {
                    worst.worsen(Consequence::SwitchWorksSometimes { switch, load });
                }
                _ => worst.worsen(Consequence::WrongSwitch { switch, load }),
            }
        }
    }

    /// In how many settings flipping one switch changes a load. Counting, in place of comparing
    /// setting by setting, lets crossed travelers pass.
    fn influence(&self, socket: usize, place: usize) -> usize {
        let changes =
            |&setting: &usize| self.runs(socket, setting) != self.runs(socket, setting ^ 1 << place);
        self.switches.settings().filter(changes).count()
    }
}
