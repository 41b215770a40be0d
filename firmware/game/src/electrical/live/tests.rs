//! `LiveCircuit` with no mode over it. Expected numbers are worked by hand from
//! docs/electrical-model.md.

use std::rc::Rc;
use std::time::Duration;

use circuit::{Circuit, CircuitError, Coil, MAX_WIRES, Reading, TripCause, Wire};
use content::{Challenge, MeterFunction};

use super::*;
use crate::electrical::wiring::{ConductorId, Difference};
use crate::rules::Turn;

const REAL: Policy = Policy { trips_on: TripsOn::AnyBreaker, touch_probes: TouchProbes::ComeOff };
const LENIENT: Policy = Policy { trips_on: TripsOn::Overcurrent, touch_probes: TouchProbes::Stay };

/// A switched 144 Ω lamp on a GFCI breaker, through 100 ft of 14 AWG in all.
const LAMP: &str = r#"
    mode = "build"
    devices.panel = { kind = "panel", breakers = [{ id = "b1", amps = 15, gfci = true }] }
    devices.switch = { kind = "switch" }
    devices.lamp = { kind = "light", load_ohms = 144 }
    wires = [
        { from = "panel.b1", to = "switch.common", color = "black", awg = 14, feet = 40 },
        { from = "switch.switched", to = "lamp.hot", color = "black", awg = 14, feet = 10 },
        { from = "panel.b1-neutral", to = "lamp.neutral", color = "white", awg = 14, feet = 50 },
        { from = "panel.ground", to = "lamp.ground", color = "green", awg = 14, feet = 50 },
    ]
"#;

struct Lamp {
    live: LiveCircuit,
    turn: Turn,
}

impl Lamp {
    fn new(policy: Policy, fault: impl Fn(&Netlist) -> Difference) -> Self {
        let challenge: Challenge = toml::from_str(LAMP).unwrap();
        let netlist = Rc::new(Netlist::new(&challenge.devices, &challenge.wires).unwrap());
        let wiring = Wiring::with_faults(netlist.clone(), vec![(7, fault(&netlist))]).unwrap();
        Self { live: LiveCircuit::new(wiring, policy), turn: Turn::default() }
    }

    fn sound(policy: Policy) -> Self {
        Self::new(policy, |_| Difference::default())
    }

    /// With two of the lamp's terminals touching.
    fn touching(policy: Policy, ends: [&str; 2]) -> Self {
        Self::new(policy, |netlist| Difference {
            added: vec![jumper(netlist, ends)],
            ..Difference::default()
        })
    }

    /// With the switch made a relay that opens, and its coil from this screw of it to ground.
    fn relay(screw: &str) -> Self {
        let challenge: Challenge = toml::from_str(LAMP).unwrap();
        let mut netlist = Netlist::new(&challenge.devices, &challenge.wires).unwrap();
        let feed = jumper(&netlist, ["lamp.ground", "switch.ground"]);
        let coil = jumper(&netlist, [screw, "switch.ground"]);
        let mut circuit = Circuit::new();
        for (id, device) in netlist.circuit.devices() {
            let mut device = device.clone();
            if id == coil.from.device {
                device.worked = None;
                // It draws too little to trip the GFCI breaker.
                device.coil = Some(Coil { across: [coil.from.pin, coil.to.pin], volts: 120.0, ohms: 1e5 });
            }
            circuit.add_device(device).unwrap();
        }
        netlist.circuit = circuit.with_wires(&[netlist.circuit.wires(), &[feed]].concat()).unwrap();
        let wiring = Wiring::with_faults(Rc::new(netlist), Vec::new()).unwrap();
        Self { live: LiveCircuit::new(wiring, LENIENT), turn: Turn::default() }
    }

    fn switch_on(&mut self) -> Option<TripCause> {
        assert_eq!(self.live.flip(&mut self.turn), Throw::Closing);
        self.live.close(&mut self.turn).map(|trip| trip.cause)
    }

    fn toggle(&mut self) -> Operated {
        let (switch, _) = self.live.netlist().device(&"switch".into()).unwrap();
        self.live.operate(switch, Control::Toggle, &mut self.turn)
    }

    fn act(&mut self, action: CircuitAction) {
        assert!(self.live.move_probes(&action, self.turn.now));
    }

    fn probe(&mut self, ends: [&str; 2]) {
        for end in ends {
            self.act(CircuitAction::Probe(end.parse().unwrap()));
        }
    }

    fn wait(&mut self, millis: u64) -> Option<Settled> {
        self.turn.now += Duration::from_millis(millis);
        self.live.reset_trip_if_due(self.turn.now);
        self.live.read_if_settled(&mut self.turn)
    }

    fn glow(&self) -> Result<f64, CircuitError> {
        Ok(self.live.devices(self.turn.now)?[2].supplies[0])
    }

    fn log(&self) -> Vec<String> {
        self.live.meter().log.iter().map(LoggedReading::display).collect()
    }

    fn shown(&self) -> Vec<ConductorId> {
        self.live.wiring().shown().iter().map(|it| it.id).collect()
    }
}

fn jumper(netlist: &Netlist, ends: [&str; 2]) -> Wire {
    let [from, to] = ends.map(|end| netlist.terminal(&end.parse().unwrap()).unwrap());
    Wire { from, to, feet: 0.0, ..netlist.circuit.wires()[0] }
}

#[test]
fn the_lamp_lights_only_with_the_breaker_and_the_switch_on() {
    let mut lamp = Lamp::sound(REAL);
    assert_eq!(lamp.glow(), Ok(0.0));
    assert_eq!(lamp.switch_on(), None);
    // 144 Ω of 144 + 0.307 for the wire + 0.04 for the service.
    assert!((lamp.glow().unwrap() - 0.9976).abs() < 0.0005);
    assert_eq!(lamp.toggle(), Operated::Moved);
    assert!(lamp.glow().unwrap() < 0.001);
}

#[test]
fn a_breaker_that_is_found_on_or_held_off_passes_no_power() {
    let mut lamp = Lamp::sound(REAL);
    lamp.live.find_handle(true);
    assert_eq!((lamp.live.breaker(), lamp.glow()), (Breaker::FoundOn, Ok(0.0)));
    assert_eq!(lamp.live.flip(&mut lamp.turn), Throw::Ignored);
    assert_eq!(lamp.live.move_handle(false, &mut lamp.turn), Throw::Opened);
    assert_eq!(lamp.live.move_handle(true, &mut lamp.turn), Throw::Closing);
    lamp.live.hold_load_off();
    assert_eq!((lamp.live.breaker().is_on(), lamp.glow()), (true, Ok(0.0)));
}

#[test]
fn a_short_past_the_switch_trips_when_the_switch_closes() {
    let mut lamp = Lamp::touching(LENIENT, ["lamp.hot", "lamp.neutral"]);
    lamp.toggle();
    assert_eq!(lamp.switch_on(), None);
    let Operated::Tripped(trip) = lamp.toggle() else { panic!("it held") };
    // 120 V over 0.347 Ω.
    assert!(trip.cause == TripCause::ShortCircuit && (trip.amps - 346.0).abs() < 10.0, "{trip:?}");
    lamp.wait(1499);
    assert!(matches!(lamp.live.breaker(), Breaker::Tripped { .. }));
    lamp.wait(1);
    assert_eq!(lamp.live.breaker(), Breaker::Off);
}

#[test]
fn a_trip_lasts_until_a_physical_handle_goes_off() {
    let mut lamp = Lamp::touching(REAL, ["lamp.hot", "lamp.ground"]);
    assert_eq!(lamp.live.move_handle(true, &mut lamp.turn), Throw::Closing);
    assert!(lamp.live.close(&mut lamp.turn).is_some());
    assert_eq!(lamp.live.next_deadline(), None);
    lamp.wait(60_000);
    assert!(matches!(lamp.live.breaker(), Breaker::Tripped { .. }));
    assert_eq!(lamp.live.move_handle(false, &mut lamp.turn), Throw::Opened);
    assert_eq!(lamp.live.breaker(), Breaker::Off);
}

#[test]
fn the_policy_says_whether_a_gfci_breaker_takes_the_handle_with_it() {
    let leaky = |policy| Lamp::touching(policy, ["lamp.neutral", "lamp.ground"]);
    assert_eq!(leaky(REAL).switch_on(), Some(TripCause::Imbalance));
    let mut lamp = leaky(LENIENT);
    assert_eq!((lamp.switch_on(), lamp.live.is_energized()), (None, true));
    assert_eq!(lamp.live.devices(Duration::ZERO).unwrap()[0].tripped_breakers, [true]);
}

#[test]
fn the_lock_fits_only_when_off_and_then_keeps_the_power_off() {
    let mut lamp = Lamp::sound(REAL);
    lamp.switch_on();
    assert!(!lamp.live.turn_lock(&mut lamp.turn));
    assert_eq!(lamp.live.flip(&mut lamp.turn), Throw::Opened);
    assert!(lamp.live.turn_lock(&mut lamp.turn));
    assert_eq!(lamp.live.flip(&mut lamp.turn), Throw::Locked);
    assert_eq!(lamp.live.move_handle(true, &mut lamp.turn), Throw::Locked);
    assert_eq!((lamp.live.breaker(), lamp.glow()), (Breaker::FoundOn, Ok(0.0)));
}

#[test]
fn a_reading_is_logged_once_when_the_probes_have_rested() {
    let mut lamp = Lamp::sound(LENIENT);
    lamp.switch_on();
    lamp.probe(["lamp.hot", "lamp.neutral"]);
    assert_eq!(lamp.wait(399), None);
    assert!(matches!(lamp.wait(1), Some(Settled::Logged(..))));
    assert_eq!(lamp.wait(1000), None);
    assert_eq!(lamp.log(), ["119.7 V"]);
    lamp.live.turn_dial(MeterFunction::Ohms, lamp.turn.now);
    assert!(matches!(lamp.wait(400), Some(Settled::OhmsOnLive(_))));
    lamp.live.turn_dial(MeterFunction::Clamp, lamp.turn.now);
    assert_eq!(lamp.wait(400), Some(Settled::NothingInClamp));
    lamp.act(CircuitAction::TapWire(1));
    lamp.wait(400);
    assert_eq!(lamp.log(), ["119.7 V", "0.83 A"]);
}

#[test]
fn only_probes_placed_by_touch_come_off() {
    let mut lamp = Lamp::sound(REAL);
    lamp.probe(["lamp.hot", "lamp.neutral"]);
    lamp.switch_on();
    assert_eq!(lamp.live.reading(lamp.turn.now), Ok(None));
    for (lead, end) in [(Lead::Red, "lamp.hot"), (Lead::Black, "lamp.neutral")] {
        lamp.act(CircuitAction::PlaceLead(lead, Some(end.parse().unwrap())));
    }
    lamp.live.turn_dial(MeterFunction::Ohms, lamp.turn.now);
    assert_eq!(lamp.live.reading(lamp.turn.now), Ok(Some(Reading::Live)));
}

#[test]
fn a_loose_joint_is_logged_as_a_range() {
    let mut lamp = Lamp::new(REAL, |netlist| Difference {
        changed: vec![(1, Wire { joint_ohms: 16.0, ..netlist.circuit.wires()[1] })],
        ..Difference::default()
    });
    assert_eq!(lamp.live.next_drift(Duration::ZERO), None);
    lamp.switch_on();
    assert_eq!(lamp.live.next_drift(Duration::ZERO), Some(Duration::from_millis(250)));
    lamp.probe(["lamp.hot", "lamp.neutral"]);
    lamp.wait(400);
    // 120 × 144 / (144.35 + 16), and the same with 15% of the joint.
    assert_eq!(lamp.log(), ["107.8–117.8 V"]);
}

#[test]
fn conductors_keep_their_ids_and_a_fault_is_shown_only_once_revealed() {
    use ConductorId::{Added, Drawn, Planted};
    let mut lamp = Lamp::new(REAL, |netlist| {
        let drawn = netlist.circuit.wires()[1];
        let added = vec![Wire { broken: true, ..drawn }];
        Difference { removed: vec![[drawn.to, drawn.from]], added, ..Difference::default() }
    });
    assert_eq!(lamp.shown(), [Drawn(0), Drawn(1), Drawn(2), Drawn(3)]);
    lamp.switch_on();
    assert!(lamp.glow().unwrap() < 0.001);
    lamp.live.reveal(7);
    assert_eq!(lamp.shown(), [Drawn(0), Planted(7, 0), Drawn(2), Drawn(3)]);
    let sound = lamp.live.netlist().circuit.wires()[1];
    for change in [Change::Pull(Planted(7, 0)), Change::Run(sound), Change::Lift(Drawn(2))] {
        lamp.live.rewire(change).unwrap();
    }
    assert_eq!(lamp.shown(), [Drawn(0), Drawn(2), Drawn(3), Added(0)]);
    assert!(lamp.glow().unwrap() < 0.001);
    lamp.live.rewire(Change::Land(Drawn(2))).unwrap();
    assert!(lamp.glow().unwrap() > 0.99);
    for _ in 0..3 {
        lamp.live.rewire(Change::Undo).unwrap();
    }
    assert_eq!(lamp.shown(), [Drawn(0), Planted(7, 0), Drawn(2), Drawn(3)]);
}

#[test]
fn a_wire_past_the_limit_is_refused_and_the_circuit_stays_whole() {
    let mut lamp = Lamp::sound(REAL);
    let spare = Change::Run(lamp.live.netlist().circuit.wires()[3]);
    for _ in 4..MAX_WIRES {
        lamp.live.rewire(spare).unwrap();
    }
    assert_eq!(lamp.live.rewire(spare), Err(CircuitError::TooManyWires));
    assert_eq!(lamp.shown().len(), MAX_WIRES);
    lamp.switch_on();
    assert!(lamp.glow().unwrap() > 0.99);
}

#[test]
fn a_coil_pulls_in_with_the_power_and_drops_out_without_it() {
    let mut lamp = Lamp::relay("switch.common");
    lamp.switch_on();
    assert_eq!(lamp.live.devices(Duration::ZERO).unwrap()[1].state, 1);
    assert_eq!(lamp.live.flip(&mut lamp.turn), Throw::Opened);
    assert_eq!(lamp.live.devices(Duration::ZERO).unwrap()[1].state, 0);
}

#[test]
fn a_circuit_that_cannot_settle_gives_no_lamp_and_no_reading_until_it_is_off() {
    let mut lamp = Lamp::relay("switch.switched");
    lamp.switch_on();
    lamp.probe(["lamp.hot", "lamp.neutral"]);
    assert!(matches!(lamp.glow(), Err(CircuitError::Chatter(_))));
    assert!(matches!(lamp.live.reading(lamp.turn.now), Err(CircuitError::Chatter(_))));
    assert_eq!(lamp.wait(400), None);
    assert_eq!(lamp.live.flip(&mut lamp.turn), Throw::Opened);
    lamp.wait(400);
    assert_eq!((lamp.glow(), lamp.log()), (Ok(0.0), vec!["0.0 V".into()]));
}
