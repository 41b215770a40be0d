//! The truth about a wiring: what a real circuit, with real breakers, would have done with it.
//!
//! The wiring is solved in each setting of its switches that a capped search reaches, first as it
//! stands and then with a test lamp in each empty receptacle in turn. The judge is not consulted.

mod behavior;
mod feeds;
mod finding;
mod inspection;
mod shared_neutral;
mod sockets;
mod trial;

pub use feeds::has_gfci_protection;
pub use finding::Consequence;

use alloc::vec;
use alloc::vec::Vec;

use crate::judge::Drawing;
use crate::settling::Hookup;
use crate::{Circuit, CircuitError, DeviceId, MAX_DEVICES, Positions, Settings, Wire};
use behavior::Behavior;
use inspection::Inspection;
use sockets::Socket;
use trial::Trial;

/// The worst that would come of running `wires` between the devices of `blueprint` and turning
/// every breaker on. The wiring need not be complete.
pub fn consequence(blueprint: &Circuit, wires: &[Wire]) -> Result<Consequence, CircuitError> {
    let blueprint = sockets::with_fixtures(blueprint)?;
    let circuit = blueprint.with_wires(wires)?;
    let sockets = sockets::sockets(&blueprint);
    let settings = Settings::of(&blueprint);
    let mut survey = Survey {
        circuit: &circuit,
        drawing: &Drawing::read(&blueprint),
        sockets: &sockets,
        behavior: Behavior::new(&sockets, &settings),
        has_return: vec![false; sockets.len()],
        lost_return: vec![false; sockets.len()],
        ungrounded: [false; _],
        worst: Consequence::RunsNormally,
        tripped: false,
    };
    for (setting, positions) in settings.over(Positions::default()).enumerate() {
        survey.try_setting(setting, positions)?;
        if matches!(survey.worst, Consequence::DeadShort { .. }) {
            break;
        }
    }
    // A trip outranks whatever the record of running loads could show, and leaves gaps in it.
    if !survey.tripped {
        survey.conclude(&Behavior::of(&blueprint, &sockets, &settings)?);
    }
    Ok(survey.worst)
}

struct Survey<'a> {
    circuit: &'a Circuit,
    drawing: &'a Drawing<'a>,
    sockets: &'a [Socket],
    behavior: Behavior<'a>,
    /// By socket: whether, in some setting, it runs with its neutral connected.
    has_return: Vec<bool>,
    /// By socket: whether, in some setting, its neutral is live through its load.
    lost_return: Vec<bool>,
    /// By device: whether, in some setting, it has power and no ground.
    ungrounded: [bool; MAX_DEVICES],
    worst: Consequence,
    tripped: bool,
}

impl Survey<'_> {
    fn try_setting(&mut self, setting: usize, positions: Positions) -> Result<(), CircuitError> {
        let hookup = Hookup { circuit: self.circuit, test_load: None };
        let as_it_stands = Trial::run(hookup, positions)?;
        let is_short = as_it_stands.report_fault_current(&mut self.worst)?;
        if self.examine(&as_it_stands) || is_short {
            self.tripped = true;
            return Ok(());
        }
        let inspection = Inspection::new(&as_it_stands.solved.network, self.drawing);
        inspection.report(&mut self.worst);
        shared_neutral::report(&as_it_stands.solved, &inspection.feeds, &mut self.worst);
        for (device, _) in self.circuit.devices() {
            self.ungrounded[device.index()] |= inspection.is_ungrounded(device);
        }
        self.behavior.note_feeds(self.circuit, &positions)?;
        for (index, socket) in self.sockets.iter().enumerate() {
            let plugged_in;
            let trial = if socket.is_empty {
                plugged_in = Trial::run(socket.hookup(self.circuit), positions)?;
                self.tripped |= self.examine(&plugged_in);
                &plugged_in
            } else {
                &as_it_stands
            };
            if socket.runs_at(trial.solved.volts_across(socket.ends)) {
                self.behavior.note_running(index, setting);
                self.has_return[index] |= inspection.reaches_home(socket.ends[1]);
            }
            trial.report_socket(socket, &inspection, &mut self.worst);
            self.lost_return[index] |= trial.has_lost_return(socket, &inspection);
        }
        Ok(())
    }

    /// Notes what a trial shows of the circuit as a whole, and says whether anything tripped.
    fn examine(&mut self, trial: &Trial) -> bool {
        trial.report_trips(&mut self.worst);
        trial.report_conductors(self.drawing, &mut self.worst);
        !trial.trips.is_empty()
    }

    /// Draws the conclusions that need every setting to have been tried.
    fn conclude(&mut self, drawn: &Behavior) {
        self.worst.worsen(self.behavior.compare(drawn, self.circuit));
        for (index, socket) in self.sockets.iter().enumerate() {
            if self.lost_return[index] {
                let device = socket.load.device;
                self.worst.worsen(if self.has_return[index] {
                    Consequence::SwitchedNeutral { device }
                } else {
                    Consequence::OpenNeutral { device, under_load: socket.is_empty }
                });
            }
        }
        for (device, _) in self.circuit.devices() {
            if self.ungrounded[device.index()] && self.works(device, drawn) {
                self.worst.worsen(Consequence::OpenGround { device });
            }
        }
    }

    /// Whether a device's own loads run, or for one that has none, whether all loads do.
    fn works(&self, device: DeviceId, drawn: &Behavior) -> bool {
        let is_own = |socket: &Socket| socket.load.device == device;
        let has_own = self.sockets.iter().any(is_own);
        let sockets = self.sockets.iter().enumerate();
        let mut relevant = sockets.filter(|(_, socket)| is_own(socket) || !has_own);
        relevant.all(|(index, _)| self.behavior.ever_runs(index) || !drawn.ever_runs(index))
    }
}
