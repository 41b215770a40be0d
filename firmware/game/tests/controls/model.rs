//! The kinds of device, from their files to the meter.

use circuit::{Function, Positions, Protection, TripCause};
use content::CircuitFile;
use tradebench_game::Netlist;

/// A 200 V, 10 A motor on 208Y/120, through a fuse and 50 ft of 12 AWG.
const MOTOR: &str = include_str!("../../../../tests/fixtures/motor.toml");

struct Rig {
    netlist: Netlist,
    positions: Positions,
}

impl Rig {
    fn new(text: &str) -> Self {
        let file: CircuitFile = toml::from_str(text).unwrap();
        Self { netlist: Netlist::new(&file.devices, &file.wires).unwrap(), positions: Positions::default() }
    }

    fn set(&mut self, device: &str, state: u8) {
        self.positions.set_state(self.netlist.device(&device.into()).unwrap().0, state);
    }

    fn state(&self, device: &str) -> u8 {
        self.positions.state(self.netlist.device(&device.into()).unwrap().0)
    }

    fn settle(&mut self, protection: Protection) -> Vec<(String, TripCause)> {
        let rest = circuit::settle_with(&self.netlist.circuit, &mut self.positions, protection).unwrap();
        rest.trips.iter().map(|trip| (self.netlist.protector_name(trip.protector), trip.cause)).collect()
    }

    fn read(&self, function: Function, a: &str, b: &str) -> String {
        let [a, b] = [a, b].map(|name| self.netlist.terminal(&name.parse().unwrap()).unwrap());
        circuit::read(&self.netlist.circuit, &self.positions, function, a, b).unwrap().to_string()
    }

    fn amps(&self) -> String {
        self.read(Function::Clamp, "ol.t1", "motor.t1")
    }
}

#[test]
fn a_motor_runs_draws_half_as_much_again_on_two_phases_and_will_not_start_on_them() {
    // Z is 11.547 Ω, and each line 0.1165 Ω. On two lines, 207.85 V meets Z + Z/6 turning, and Z/3 stalled.
    let mut rig = Rig::new(MOTOR);
    assert_eq!((rig.settle(Protection::All), rig.state("motor")), (vec![], 1));
    assert_eq!([rig.amps(), rig.read(Function::Vac, "motor.t1", "motor.t2")], ["10.29 A", "205.8 V"]);
    rig.set("fuse", 1);
    rig.settle(Protection::Held);
    assert_eq!((rig.amps(), rig.state("motor")), ("15.17 A".into(), 1));
    // The open lead is 8.756 A × √(Z² − Z²/6 + Z²/36) × √3 from each of the others.
    assert_eq!(rig.read(Function::Vac, "motor.t3", "motor.t1"), "162.5 V");

    let mut stalled = Rig::new(MOTOR);
    stalled.set("fuse", 1);
    stalled.settle(Protection::Instant);
    assert_eq!((stalled.amps(), stalled.state("motor")), ("50.92 A".into(), 0));
    // Nothing is wired to the overload's contact, so the breaker has to open as well, and later.
    let trips = stalled.settle(Protection::All);
    assert_eq!(trips, [("ol".into(), TripCause::Overload), ("panel.b1".into(), TripCause::Overload)]);
}

#[test]
fn swapping_two_leads_reverses_it_and_an_ohmmeter_reads_its_copper() {
    let mut rig = Rig::new(
        &MOTOR.replace("motor.t1", "motor.x").replace("motor.t2", "motor.t1").replace("motor.x", "motor.t2"),
    );
    rig.settle(Protection::All);
    assert_eq!((rig.state("motor"), rig.read(Function::Clamp, "ol.t1", "motor.t2")), (2, "10.29 A".into()));
    rig.positions.set_main_breakers(&rig.netlist.circuit, false);
    rig.settle(Protection::All);
    assert_eq!((rig.state("motor"), rig.read(Function::Ohms, "motor.t1", "motor.t3")), (0, "1.20 Ω".into()));
    assert_eq!(rig.read(Function::Ohms, "motor.t1", "motor.ground"), "OL");
}

#[test]
fn an_overload_trips_above_125_percent_and_a_fuse_as_a_breaker_does() {
    let trips = |old: &str, new: &str| Rig::new(&MOTOR.replace(old, new)).settle(Protection::All);
    let overload = "kind = \"overload\", amps = 10";
    assert_eq!(trips(overload, "kind = \"overload\", amps = 8.3"), []);
    assert_eq!(trips(overload, "kind = \"overload\", amps = 8.2"), [("ol".into(), TripCause::Overload)]);
    // It passes 10.29 A running, and 58.8 A as the motor starts.
    assert_eq!(trips("amps = 30", "amps = 7.7"), []);
    assert_eq!(trips("amps = 30", "amps = 7.6")[0], ("fuse".into(), TripCause::Overload));
    assert_eq!(trips("amps = 30", "amps = 5.8")[0], ("fuse".into(), TripCause::ShortCircuit));
}

#[test]
fn a_480_volt_panel_has_three_buses_and_any_other_has_two() {
    let rig = Rig::new(&MOTOR.replace("208y120", "480Y277"));
    let volts = [("panel.bus-c", "panel.ground"), ("panel.b1-a", "panel.bus-c")]
        .map(|(a, b)| rig.read(Function::Vac, a, b));
    assert!(volts[0].starts_with("27") && volts[1].starts_with("47"), "{volts:?}");
    let house = Rig::new("devices.panel = { kind = 'panel' }");
    assert!(house.netlist.terminal(&"panel.bus-c".parse().unwrap()).is_err());
}
