//! One energizing of a wiring, in one switch position, and what its volts and amps show.

use super::Consequence;
use super::inspection::{Inspection, far_device};
use super::sockets::Socket;
use crate::judge::Drawing;
use crate::settling::Hookup;
use crate::solver::{Part, Solved};
use crate::{CircuitError, Color, Positions, Protector, Purpose, Role, TripCause, Trips};

/// Metal above this can hurt.
const SHOCK_VOLTS: f64 = 30.0;
/// Current that is no leak or rounding error.
const REAL_AMPS: f64 = 0.001;
/// A fault that draws this much is a dead short even if no breaker sees it.
const SHORT_AMPS: f64 = 100.0;
/// Fractions of a load's rated voltage: within this of it is normal, and within this of 0 is dead.
const VOLTAGE_MARGIN: f64 = 0.1;

pub(super) struct Trial<'a> {
    hookup: Hookup<'a>,
    start: Positions,
    pub trips: Trips,
    /// As the trips leave it.
    pub solved: Solved<'a>,
}

impl<'a> Trial<'a> {
    pub fn run(hookup: Hookup<'a>, start: Positions) -> Result<Self, CircuitError> {
        let mut positions = start;
        let (trips, solved) = hookup.settle(&mut positions)?;
        Ok(Self { hookup, start, trips, solved })
    }

    fn under_load(&self) -> bool {
        self.hookup.test_load.is_some()
    }

    /// Looks for current that flows with every load taken out, and says whether it is a dead short.
    /// On a long run a short may be only a slow trip, and ahead of the breakers it is none at all.
    pub fn report_fault_current(&self, worst: &mut Consequence) -> Result<bool, CircuitError> {
        let mut positions = self.start;
        for trip in &self.trips {
            if let (Protector::Breaker { panel, slot }, TripCause::Overload) = (trip.protector, trip.cause) {
                let unloaded = self.hookup.network(&positions).unloaded().solve()?;
                if unloaded.pole_amps(trip.protector) > trip.amps / 2.0 {
                    let (breaker, amps) = (Some(slot), trip.amps);
                    worst.worsen(Consequence::DeadShort { panel, breaker, amps, at_once: false });
                    return Ok(true);
                }
            }
            trip.protector.open(&mut positions);
        }
        let unloaded = self.solved.network.unloaded().solve()?;
        let legs = unloaded.currents().filter(|(branch, _)| branch.is_source());
        let legs = legs.map(|(branch, amps)| (branch.ends()[1], amps.abs()));
        let busiest = legs.max_by(|a, b| a.1.total_cmp(&b.1));
        let Some((bus, amps)) = busiest.filter(|&(_, amps)| amps >= REAL_AMPS) else {
            return Ok(false);
        };
        let panel = self.hookup.circuit.owner(bus);
        worst.worsen(if amps >= SHORT_AMPS {
            Consequence::DeadShort { panel, breaker: None, amps, at_once: false }
        } else {
            Consequence::StrayCurrent { panel, amps }
        });
        Ok(amps >= SHORT_AMPS)
    }

    pub fn report_trips(&self, worst: &mut Consequence) {
        let under_load = self.under_load();
        for trip in &self.trips {
            let amps = trip.amps;
            worst.worsen(match (trip.protector, trip.cause) {
                (Protector::Breaker { panel, slot }, TripCause::ShortCircuit) => {
                    Consequence::DeadShort { panel, breaker: Some(slot), amps, at_once: true }
                }
                (Protector::Breaker { panel, slot }, TripCause::Overload) => {
                    Consequence::Overload { panel, breaker: slot, amps, under_load }
                }
                (gfci, cause) => Consequence::GfciTrips { gfci, cause, under_load },
            });
        }
    }

    /// Looks for live metal, for load current on a ground, and for bad joints that carry it.
    pub fn report_conductors(&self, drawing: &Drawing, worst: &mut Consequence) {
        let (circuit, under_load) = (self.hookup.circuit, self.under_load());
        let is_screw = |&node: &usize| circuit.pin_at(node).is(Role::Ground) && !circuit.is_main_bar(node);
        for screw in circuit.nodes().filter(is_screw) {
            let (device, volts) = (circuit.owner(screw), self.solved.volts.to_ground(screw));
            if volts >= SHOCK_VOLTS {
                worst.worsen(Consequence::MetalLive { device, volts, under_load });
            }
        }
        for (branch, amps) in self.solved.currents().filter(|(_, amps)| amps.abs() >= REAL_AMPS) {
            let Part::Wire(index) = branch.part else { continue };
            let (ends, wire) = (branch.ends(), &circuit.wires()[usize::from(index)]);
            let screw = ends.into_iter().find(is_screw);
            let device = screw.map_or(far_device(circuit, ends), |screw| circuit.owner(screw));
            let on_ground_net = ends.iter().any(|&end| drawing.role(end) == Role::Ground);
            if screw.is_some() || (wire.color == Color::Green && on_ground_net) {
                worst.worsen(Consequence::CurrentOnGround { device, amps: amps.abs(), under_load });
            }
            if wire.joint_ohms > 0.0 {
                worst.worsen(Consequence::LooseJoint { device, wire: index.into() });
            }
        }
    }

    /// Looks at what the load in `socket` gets.
    pub fn report_socket(&self, socket: &Socket, inspection: &Inspection, worst: &mut Consequence) {
        let (load, device) = (socket.load, socket.load.device);
        // Half of a 240 V receptacle that has no hot of its own is fed through the whole one's load,
        // and that load tells the story.
        let is_half = socket.rated_volts < load.part.rated_volts();
        if is_half && socket.ends.iter().all(|&end| inspection.feeds.at(end).is_none()) {
            return;
        }
        let volts = self.solved.volts_across(socket.ends);
        let fraction = volts / socket.rated_volts;
        if fraction > VOLTAGE_MARGIN && (fraction - 1.0).abs() > VOLTAGE_MARGIN {
            worst.worsen(Consequence::WrongVoltage {
                load,
                rated_volts: socket.rated_volts,
                volts,
                under_load: self.under_load(),
            });
        }
        if !socket.uses_neutral() {
            return;
        }
        let [hot, neutral] = socket.ends;
        match (inspection.feeds.at(neutral).is_some(), socket.runs_at(volts)) {
            (true, true) if load.part.purpose == Purpose::Lamp => {
                worst.worsen(Consequence::LampShellLive { device });
            }
            (true, true) => worst.worsen(Consequence::ReversedPolarity { device }),
            (false, true) if !inspection.reaches_home(neutral) && !inspection.reaches_home(hot) => {
                worst.worsen(Consequence::LoadsInSeries { device });
            }
            _ => {}
        }
    }

    /// Whether the neutral of `socket` is live through its load, for want of a way home.
    pub fn has_lost_return(&self, socket: &Socket, inspection: &Inspection) -> bool {
        let [hot, neutral] = socket.ends;
        socket.uses_neutral()
            && inspection.feeds.at(hot).is_some()
            && inspection.feeds.at(neutral).is_none()
            && !inspection.reaches_home(neutral)
            && self.solved.volts.to_ground(neutral) >= SHOCK_VOLTS
    }
}
