//! What breakers, fuses, overloads and GFCIs do about a circuit as it stands. `settling` applies it.

use crate::settling::Hookup;
use crate::solver::{LOZ_OHMS, Network, Solved};
use crate::{Circuit, CircuitError, DeviceId, GroundFault, Pin, Positions, Response, Role, Trips};

/// Multiples of a breaker's rating.
const INSTANT_TRIP: f64 = 10.0;
const DELAYED_TRIP: f64 = 1.35;
/// Of an overload relay's.
const OVERLOAD_TRIP: f64 = 1.25;
const GFCI_TRIP_AMPS: f64 = 0.005;
const GFCI_LOOP_OHMS: f64 = 2.0;
/// What a GFCI's electronics need, read with a low-impedance tester.
const GFCI_SUPPLY_VOLTS: f64 = 60.0;

/// Something that can trip.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Protector {
    Breaker {
        panel: DeviceId,
        slot: u8,
    },
    /// A device with a [`GroundFault`] of its own, such as a GFCI receptacle.
    GroundFault(DeviceId),
    /// A device with an [`crate::Overcurrent`]: a fuse or an overload relay.
    Thermal(DeviceId),
}

impl Protector {
    /// The panel, or the device that it is.
    pub const fn device(self) -> DeviceId {
        match self {
            Self::Breaker { panel: device, .. } | Self::GroundFault(device) | Self::Thermal(device) => device,
        }
    }

    pub fn is_closed(self, positions: &Positions) -> bool {
        match self {
            Self::Breaker { panel, slot } => positions.is_breaker_on(panel, slot),
            Self::GroundFault(device) | Self::Thermal(device) => positions.is_on(device),
        }
    }

    pub fn open(self, positions: &mut Positions) {
        match self {
            Self::Breaker { panel, slot } => positions.set_breaker(panel, slot, false),
            Self::GroundFault(device) | Self::Thermal(device) => positions.set_on(device, false),
        }
    }

    /// A GFCI's supply hot, supply neutral and protected neutral. None if this is no GFCI.
    fn gfci_nodes(self, circuit: &Circuit) -> Option<[usize; 3]> {
        let device = circuit.device(self.device())?;
        let pins = match self {
            Self::Thermal(_) => return None,
            Self::GroundFault(_) => {
                let GroundFault { line: [hot, neutral], load: [_, protected] } = device.ground_fault?;
                [hot, neutral, protected]
            }
            Self::Breaker { slot, .. } => {
                let protected = device.breaker_pins(slot).find(|pin| pin.is(Role::Neutral))?;
                [device.behind(device.breaker_pins(slot).next()?)?, device.behind(protected)?, protected]
            }
        };
        let [hot, neutral, protected] = pins.map(|pin| circuit.node(self.device().pin(pin)).ok());
        Some([hot?, neutral?, protected?])
    }
}

/// Why something tripped.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum TripCause {
    /// Ten times the rating or more: at once.
    ShortCircuit,
    /// 135% of the rating or more, or over 125% of an overload relay's: after a delay.
    Overload,
    /// 5 mA or more did not come back through the GFCI.
    Imbalance,
    /// The GFCI's protected neutral touches ground.
    NeutralGroundLoop,
    /// The GFCI gets its power on LOAD, and will not stay reset.
    FedThroughLoad,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Trip {
    pub protector: Protector,
    pub cause: TripCause,
    /// The overcurrent or the imbalance. Zero for the causes that need no current.
    pub amps: f64,
}

/// Whether a GFCI receptacle has power on LINE, without which TEST and RESET do nothing.
pub fn gfci_has_power(
    circuit: &Circuit,
    positions: &Positions,
    gfci: DeviceId,
) -> Result<bool, CircuitError> {
    let Some(sensor) = sensor(circuit, gfci) else { return Ok(false) };
    let mut opened = *positions;
    opened.set_on(gfci, false);
    is_powered(&Network::new(circuit, &opened), gfci, sensor.line)
}

fn sensor(circuit: &Circuit, device: DeviceId) -> Option<GroundFault> {
    circuit.device(device)?.ground_fault
}

fn is_powered(network: &Network, gfci: DeviceId, pins: [Pin; 2]) -> Result<bool, CircuitError> {
    let ends = network.circuit.node_pair(pins.map(|pin| gfci.pin(pin)))?;
    Ok(network.volts_across(ends, LOZ_OHMS)? >= GFCI_SUPPLY_VOLTS)
}

/// Every breaker and GFCI receptacle.
pub(crate) fn protectors(circuit: &Circuit) -> impl Iterator<Item = Protector> {
    let breakers = circuit.breakers().map(|(panel, slot, _)| Protector::Breaker { panel, slot });
    let gfcis = circuit.devices().filter(|(_, device)| device.ground_fault.is_some());
    breakers.chain(gfcis.map(|(id, _)| Protector::GroundFault(id)))
}

/// Every GFCI breaker and GFCI receptacle.
pub(crate) fn gfcis(circuit: &Circuit) -> impl Iterator<Item = Protector> {
    protectors(circuit).filter(|protector| protector.gfci_nodes(circuit).is_some())
}

/// What opens before any coil has had time to move.
pub(crate) fn immediate_trips(
    hookup: Hookup,
    solved: &Solved,
    positions: &Positions,
) -> Result<Trips, CircuitError> {
    let refusals = refusals(hookup, positions)?;
    if refusals.is_empty() { instant_trips(solved, positions) } else { Ok(refusals) }
}

/// GFCIs that never close, since they are fed through LOAD.
fn refusals(hookup: Hookup, positions: &Positions) -> Result<Trips, CircuitError> {
    let mut refusals = Trips::new();
    for protector in protectors(hookup.circuit) {
        if let Protector::GroundFault(gfci) = protector
            && positions.is_on(gfci)
            && is_fed_through_load(hookup, gfci, positions)?
        {
            refusals.push(Trip { protector, cause: TripCause::FedThroughLoad, amps: 0.0 });
        }
    }
    // One that is fed only by way of another never gets power, so the nearest go first.
    let mut all_open = *positions;
    for trip in refusals.iter() {
        trip.protector.open(&mut all_open);
    }
    let mut nearest = Trips::new();
    for &trip in &refusals {
        if is_fed_through_load(hookup, trip.protector.device(), &all_open)? {
            nearest.push(trip);
        }
    }
    Ok(if nearest.is_empty() { refusals } else { nearest })
}

fn is_fed_through_load(hookup: Hookup, gfci: DeviceId, positions: &Positions) -> Result<bool, CircuitError> {
    let Some(GroundFault { line, load }) = sensor(hookup.circuit, gfci) else { return Ok(false) };
    let mut opened = *positions;
    opened.set_on(gfci, false);
    let network = hookup.network(&opened);
    if is_powered(&network, gfci, line)? {
        return Ok(false);
    }
    let volts = network.volts()?;
    let mut load_side = hookup.circuit.nodes_at(gfci, load);
    Ok(load_side.any(|node| volts.to_ground(node) >= GFCI_SUPPLY_VOLTS)
        || is_powered(&network, gfci, [line[0], load[1]])?
        || is_powered(&network, gfci, [line[1], load[0]])?)
}

/// Magnetic trips and GFCIs all unlatch within the first cycle or so, before any of them has
/// cleared the fault. So every one that sees enough opens, even in series.
fn instant_trips(solved: &Solved, positions: &Positions) -> Result<Trips, CircuitError> {
    let mut trips: Trips = overcurrents(solved, positions)
        .filter(|&(_, _, multiple)| multiple >= INSTANT_TRIP)
        .map(|(protector, amps, _)| Trip { protector, cause: TripCause::ShortCircuit, amps })
        .collect();
    for protector in gfcis(solved.network.circuit).filter(|gfci| gfci.is_closed(positions)) {
        if trips.iter().any(|trip| trip.protector == protector) {
            continue;
        }
        let amps = solved.imbalance_amps(protector);
        if amps >= GFCI_TRIP_AMPS {
            trips.push(Trip { protector, cause: TripCause::Imbalance, amps });
        } else if senses_loop(&solved.network, protector)? {
            trips.push(Trip { protector, cause: TripCause::NeutralGroundLoop, amps: 0.0 });
        }
    }
    Ok(trips)
}

/// An overload relay goes before any breaker or fuse. Of like ones, the most overloaded heats fastest,
/// and its opening may relieve the others.
pub(crate) fn first_overload(solved: &Solved, positions: &Positions) -> Option<Trip> {
    let by_multiple = |a: &Current, b: &Current| a.2.total_cmp(&b.2);
    let relay = heaters(solved, positions, Response::Overload).max_by(by_multiple);
    let (protector, amps, _) = match relay.filter(|&(_, _, multiple)| multiple > OVERLOAD_TRIP) {
        Some(relay) => relay,
        None => overcurrents(solved, positions).max_by(by_multiple).filter(|it| it.2 >= DELAYED_TRIP)?,
    };
    Some(Trip { protector, cause: TripCause::Overload, amps })
}

/// A protector with its current, and that as a multiple of its rating.
type Current = (Protector, f64, f64);

/// Of each breaker and fuse.
fn overcurrents(solved: &Solved, positions: &Positions) -> impl Iterator<Item = Current> {
    let breakers = solved.network.circuit.breakers().map(|(panel, slot, breaker)| {
        let protector = Protector::Breaker { panel, slot };
        let amps = solved.pole_amps(protector);
        (protector, amps, amps / f64::from(breaker.amps))
    });
    breakers.chain(heaters(solved, positions, Response::Fuse))
}

/// Of each fuse, or each overload relay, that has not opened yet.
fn heaters(solved: &Solved, positions: &Positions, response: Response) -> impl Iterator<Item = Current> {
    solved.network.circuit.devices().filter_map(move |(id, device)| {
        let rating =
            device.overcurrent.as_ref().filter(|it| it.response == response && positions.is_on(id))?;
        let amps = solved.pole_amps(Protector::Thermal(id));
        Some((Protector::Thermal(id), amps, amps / rating.amps))
    })
}

/// Whether a GFCI has power, and a low-resistance path around its own neutral.
fn senses_loop(network: &Network, gfci: Protector) -> Result<bool, CircuitError> {
    let Some([hot, neutral, protected]) = gfci.gfci_nodes(network.circuit) else {
        return Ok(false);
    };
    let around = network.without(|branch| branch.belongs_to(gfci));
    Ok(around.ohms_across([protected, neutral])? <= GFCI_LOOP_OHMS
        && network.volts_across([hot, neutral], LOZ_OHMS)? >= GFCI_SUPPLY_VOLTS)
}
