//! A record of which loads run in which settings of the switches and what protects them, and what
//! it means when a wiring's record differs from its blueprint's.

use alloc::vec;
use alloc::vec::Vec;

use super::Consequence;
use super::feeds::Feeds;
use super::sockets::Socket;
use crate::solver::Network;
use crate::{Circuit, CircuitError, DeviceId, Positions, Settings, Swap};

/// Ordinary receptacles and fixtures are at home on any breaker up to this.
const GENERAL_PURPOSE_AMPS: u16 = 20;

/// What is known of one socket.
#[derive(Clone)]
struct Record {
    /// By setting.
    runs: Vec<bool>,
    /// The largest breaker that ever feeds it.
    breaker_amps: u16,
    /// Whether it ever has a feed that no GFCI can cut.
    bypasses_gfci: bool,
}

impl Record {
    fn ever_runs(&self) -> bool {
        self.runs.contains(&true)
    }

    /// How many of a switch's moves start or stop the load. Counting, in place of comparing
    /// setting by setting, lets crossed travelers pass.
    fn influence(&self, moves: &[[usize; 2]]) -> usize {
        moves.iter().filter(|&&[from, to]| self.runs[from] != self.runs[to]).count()
    }
}

pub(super) struct Behavior<'a> {
    sockets: &'a [Socket],
    settings: &'a Settings,
    /// By socket.
    records: Vec<Record>,
}

impl<'a> Behavior<'a> {
    pub fn new(sockets: &'a [Socket], settings: &'a Settings) -> Self {
        let runs = vec![false; settings.over(Positions::default()).len()];
        let records = vec![Record { runs, breaker_amps: 0, bypasses_gfci: false }; sockets.len()];
        Self { sockets, settings, records }
    }

    /// How a circuit behaves when nothing trips.
    pub fn of(
        circuit: &Circuit,
        sockets: &'a [Socket],
        settings: &'a Settings,
    ) -> Result<Self, CircuitError> {
        let mut behavior = Self::new(sockets, settings);
        for (setting, positions) in settings.over(Positions::default()).enumerate() {
            behavior.note_feeds(circuit, &positions)?;
            for (index, socket) in sockets.iter().enumerate() {
                let volts = socket.hookup(circuit).settle_coils(positions)?.volts()?;
                if socket.runs_at(volts.across(socket.ends)) {
                    behavior.note_running(index, setting);
                }
            }
        }
        Ok(behavior)
    }

    pub fn note_running(&mut self, socket: usize, setting: usize) {
        self.records[socket].runs[setting] = true;
    }

    pub fn note_feeds(&mut self, circuit: &Circuit, positions: &Positions) -> Result<(), CircuitError> {
        let feeds = Feeds::trace(&Network::new(circuit, positions));
        let past_gfcis = Feeds::past_gfcis(circuit, *positions);
        for (socket, record) in self.sockets.iter().zip(&mut self.records) {
            for end in socket.ends {
                record.breaker_amps = record.breaker_amps.max(feeds.at(end).map_or(0, |feed| feed.amps));
                record.bypasses_gfci |= past_gfcis.at(end).is_some();
            }
        }
        Ok(())
    }

    pub fn ever_runs(&self, socket: usize) -> bool {
        self.records[socket].ever_runs()
    }

    /// The worst way in which the sockets behave otherwise than `drawn`. Two that a swap exchanges,
    /// such as the halves of a split receptacle, may take each other's part.
    pub fn compare(&self, drawn: &Self, circuit: &Circuit) -> Consequence {
        let moves = self.settings.moves();
        let mut worst = Consequence::RunsNormally;
        for (id, device) in circuit.devices() {
            let mut mildest = self.compare_device(drawn, id, None, &moves);
            if device.loads.len() > 1 {
                for swap in &device.swaps {
                    let swapped = self.compare_device(drawn, id, Some(swap), &moves);
                    if mildest.is_worse_than(&swapped) {
                        mildest = swapped;
                    }
                }
            }
            worst.worsen(mildest);
        }
        worst
    }

    fn compare_device(
        &self,
        drawn: &Self,
        device: DeviceId,
        swap: Option<&Swap>,
        moves: &[Vec<[usize; 2]>],
    ) -> Consequence {
        let mut worst = Consequence::RunsNormally;
        for (index, socket) in self.sockets.iter().enumerate().filter(|(_, it)| it.load.device == device) {
            let counterpart = swap.and_then(|swap| {
                let pins = socket.pins.map(|pin| swap.apply(pin));
                self.sockets.iter().position(|other| other.load.device == device && other.pins == pins)
            });
            let meant = &drawn.records[counterpart.unwrap_or(index)];
            worst.worsen(self.compare_socket(socket, &self.records[index], meant, moves));
        }
        worst
    }

    fn compare_socket(
        &self,
        socket: &Socket,
        record: &Record,
        drawn: &Record,
        moves: &[Vec<[usize; 2]>],
    ) -> Consequence {
        let (load, device) = (socket.load, socket.load.device);
        let mut worst = Consequence::RunsNormally;
        if !drawn.ever_runs() {
            return worst;
        }
        if !record.ever_runs() {
            return Consequence::LoadDead { load };
        }
        let breaker_amps = record.breaker_amps;
        if breaker_amps > drawn.breaker_amps.max(GENERAL_PURPOSE_AMPS) {
            worst.worsen(Consequence::OversizedBreaker { device, breaker_amps });
        }
        if record.bypasses_gfci && !drawn.bypasses_gfci {
            worst.worsen(Consequence::NoGfciProtection { device });
        }
        for (switch, moves) in self.settings.switches().zip(moves) {
            let (actual, meant) = (record.influence(moves), drawn.influence(moves));
            // In a search that was cut short, crossed travelers change the count of a switch that
            // acts only in some settings, so only "never" and "always" can be trusted.
            let is_telling = self.settings.is_whole() || actual == 0 || meant == 0 || meant == moves.len();
            if actual == meant || !is_telling {
                continue;
            }
            worst.worsen(if actual == 0 {
                Consequence::SwitchDoesNothing { switch, load }
            } else if actual < meant {
                Consequence::SwitchWorksSometimes { switch, load }
            } else {
                Consequence::WrongSwitch { switch, load }
            });
        }
        worst
    }
}
