//! Solves a wiring in each setting of its switches, to see that it is safe and runs its loads.

use circuit::{Circuit, CircuitError, Color, DeviceId, Load, Positions, Role, Settings, Terminal};
use content::Problem;

use crate::Netlist;

const MOST_GROUND_AMPS: f64 = 0.001;
const MOST_NEUTRAL_VOLTS: f64 = 6.0;
const MOST_VOLTAGE_ERROR: f64 = 0.06;

pub(super) fn device_path(netlist: &Netlist, device: DeviceId) -> String {
    let terminal = netlist.circuit.terminals().iter().find(|terminal| terminal.device == device);
    terminal.map_or("devices".to_owned(), |&it| format!("devices/{}", netlist.name(it).device))
}

/// With `wires` between the netlist's devices: nothing trips, grounds carry no current, only hots
/// are live, and each load gets its voltage in some position. Paths start below the circuit's table.
pub fn hazards(netlist: &Netlist, wires: &[circuit::Wire]) -> Result<Vec<Problem>, CircuitError> {
    let circuit = &netlist.circuit.with_wires(wires)?;
    let mut problems: Vec<Problem> = Vec::new();
    let mut best_volts: Vec<(Load, f64)> = Vec::new();
    let error = |load: Load, volts: f64| (volts / load.part.rated_volts() - 1.0).abs();
    for positions in Settings::of(circuit).over(Positions::default()) {
        for found in hazards_in(netlist, circuit, positions)? {
            if problems.iter().all(|known| known.path != found.path) {
                problems.push(found);
            }
        }
        for (load, volts) in circuit::load_volts(circuit, &positions)? {
            match best_volts.iter_mut().find(|(known, _)| *known == load) {
                Some((_, best)) if error(load, volts) < error(load, *best) => *best = volts,
                Some(_) => {}
                None => best_volts.push((load, volts)),
            }
        }
    }
    // A short or an open neutral starves the loads too, which is no news.
    if problems.is_empty() {
        for (load, volts) in
            best_volts.into_iter().filter(|&(load, it)| error(load, it) >= MOST_VOLTAGE_ERROR)
        {
            let (title, rated) = (netlist.title(load.device), load.part.rated_volts());
            let advice = "check its hot and neutral, or make the run shorter or thicker";
            let cause = format!("{title} gets {volts:.0} V at best, and needs {rated:.0} V; {advice}");
            problems.push(Problem::new(device_path(netlist, load.device), cause));
        }
    }
    Ok(problems)
}

fn hazards_in(
    netlist: &Netlist,
    circuit: &Circuit,
    mut positions: Positions,
) -> Result<Vec<Problem>, CircuitError> {
    let mut problems = Vec::new();
    for trip in circuit::settle(circuit, &mut positions)? {
        let name = netlist.protector_name(trip.protector);
        let advice = "look for a short, a neutral on the wrong terminal, or too large a load";
        let cause = format!("the blueprint trips `{name}`, at {:.2} A; {advice}", trip.amps);
        problems.push(Problem::new(device_path(netlist, trip.protector.device()), cause));
    }
    let solution = circuit::solve(circuit, &positions)?;
    for (index, (wire, amps)) in circuit.wires().iter().zip(solution.wire_amps()).enumerate() {
        if wire.color == Color::Green && amps >= MOST_GROUND_AMPS {
            let cause =
                format!("this ground wire carries {amps:.2} A; bring the load's current home on a neutral");
            problems.push(Problem::new(format!("wires/{index}"), cause));
        }
    }
    let is_grounded = |it: &&Terminal| matches!(it.pin.role(), Some(Role::Neutral | Role::Ground));
    for &terminal in circuit.terminals().iter().filter(is_grounded) {
        let volts = solution.volts_to_ground(terminal)?;
        if volts >= MOST_NEUTRAL_VOLTS {
            let advice = "give it a sound wire back to the panel, and keep hots off it";
            let cause = format!("{} is live, at {volts:.0} V to ground; {advice}", netlist.name(terminal));
            problems.push(Problem::new(device_path(netlist, terminal.device), cause));
        }
    }
    Ok(problems)
}
