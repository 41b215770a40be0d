//! What a wall does under power, for showing it.

use circuit::{CircuitError, Positions};
use content::wall::{BoxName, EndName, Wall};
use content::{DeviceName, TerminalName};

use super::nets::{Closed, Nets};
use super::{WallCircuit, with_test_loads};

const FLOWING_AMPS: f64 = 0.001;

/// Both ends of every wire that carries current, with something plugged into each receptacle.
pub(crate) fn carrying_current(
    built: &WallCircuit,
    positions: &Positions,
) -> Result<Vec<(BoxName, EndName)>, CircuitError> {
    let loaded = with_test_loads(&built.netlist.circuit)?;
    let solution = circuit::solve(&loaded, positions)?;
    let mut ends = Vec::new();
    for (conductor, _) in
        built.conductors.iter().zip(solution.wire_amps()).filter(|&(_, amps)| amps > FLOWING_AMPS)
    {
        ends.extend(conductor.places.iter().map(|place| (place.clone(), conductor.end.name())));
    }
    Ok(ends)
}

/// The powered alarms that TEST on `tested` sets off, itself included.
pub(crate) fn alarms_sounded_by(
    wall: &Wall,
    built: &WallCircuit,
    positions: &Positions,
    tested: &DeviceName,
) -> Vec<DeviceName> {
    let nets = Nets::new(built, Closed::As(*positions));
    let signal_of = |name: &DeviceName| {
        let (id, device) = built.netlist.device(name)?;
        let [hot, neutral] = built.netlist.circuit.loads().find(|(load, _)| load.device == id)?.0.terminals();
        let lead =
            built.terminal(&TerminalName::new(name, device.kind.interconnect.as_ref()?.as_str())).ok()?;
        (nets.feed_at(hot).is_hot() && nets.feed_at(neutral).returns()).then(|| nets.of(lead))
    };
    let Some(signal) = signal_of(tested) else { return Vec::new() };
    wall.devices.keys().filter(|name| signal_of(name) == Some(signal)).cloned().collect()
}
