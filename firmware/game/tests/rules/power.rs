//! Sources, windings, coils and a lost service neutral, from their files to the meter.

use std::path::Path;

use circuit::{CircuitError, Function, Positions};
use content::{ArtLibrary, CircuitFile};
use tradebench_game::Netlist;

fn netlist(name: &str) -> Netlist {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/rules");
    let sources = content::source::read_sources(&folder.join("power"), &ArtLibrary::default());
    let kinds = sources.unwrap_or_else(|error| panic!("{error}")).pack.kinds;
    let file = content::source::read_circuit(&folder.join("circuits").join(name), &kinds).unwrap();
    Netlist::new(&file.devices, &file.wires).unwrap()
}

fn volts(netlist: &Netlist, probes: [&str; 2]) -> Result<String, CircuitError> {
    let [a, b] = probes.map(|name| netlist.terminal(&name.parse().unwrap()).unwrap());
    let mut positions = Positions::default();
    circuit::settle(&netlist.circuit, &mut positions)?;
    Ok(circuit::read(&netlist.circuit, &positions, Function::Vac, a, b)?.to_string())
}

#[test]
fn a_transformer_pulls_a_relay_in_and_it_switches_another_supply() {
    let netlist = netlist("relay.toml");
    // 16 V over 16 Ω, 1 Ω and 80 Ω / 7.5² is 87% of the coil's volts. 277 V × √3 is 479.8 V.
    assert_eq!(volts(&netlist, ["box.x1", "box.x2"]).unwrap(), "13.9 V");
    assert_eq!(volts(&netlist, ["box.no", "wye.l2"]).unwrap(), "479.8 V");
}

#[test]
fn a_coil_fed_through_its_own_closed_contact_chatters() {
    assert!(matches!(volts(&netlist("buzzer.toml"), ["box.x1", "box.x2"]), Err(CircuitError::Chatter(_))));
}

#[test]
fn the_manuals_lost_neutral_reads_as_ngspice_does() {
    let manual = include_str!("../../../../docs/electrical-model.md");
    let example = manual.split("```").find_map(|block| block.strip_prefix("toml")).unwrap();
    let file: CircuitFile = toml::from_str(example).unwrap();
    let netlist = Netlist::new(&file.devices, &file.wires).unwrap();
    assert_eq!(volts(&netlist, ["lamp.hot", "lamp.neutral"]).unwrap(), "190.3 V");
    assert_eq!(volts(&netlist, ["heater.hot", "heater.neutral"]).unwrap(), "49.6 V");
}
