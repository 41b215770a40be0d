//! What a circuit refuses to hold.

use tradebench_circuit::*;

use crate::job::*;
use crate::jobs::outlet;

#[test]
fn limits_are_errors_and_leave_the_circuit_alone() {
    for (device, fit, error) in
        [(Kind::Switch, 48, CircuitError::TooManyDevices), (splices(8), 32, CircuitError::TooManyTerminals)]
    {
        let mut circuit = Circuit::new();
        for index in 0..fit {
            assert_eq!(device.build().add_to(&mut circuit), Ok(DeviceId(index)));
        }
        let full = circuit.clone();
        assert_eq!(device.build().add_to(&mut circuit), Err(error));
        assert_eq!(circuit, full);
    }
    let job = outlet();
    assert!(job.blueprint.with_wires(&[job.wires[0]; 256]).is_ok());
    assert_eq!(job.blueprint.with_wires(&[job.wires[0]; 257]), Err(CircuitError::TooManyWires));
    assert_eq!(
        Circuit::new().add_device(panel(&[single(15); 9]).build().device),
        Err(CircuitError::TooManyBreakers)
    );
    assert_eq!(Circuit::new().add_device(splices(9).build().device), Err(CircuitError::TooManySplices));
}

#[test]
fn impossible_values_are_errors() {
    let job = outlet();
    let (mut circuit, wire) = (job.circuit(), job.wires[0]);
    for bad in [-1.0, f64::NAN, f64::INFINITY] {
        assert_eq!(circuit.add_wire(Wire { feet: bad, ..wire }), Err(CircuitError::BadLength));
        let refusals = [
            circuit.add_wire(Wire { joint_ohms: bad, ..wire }).err(),
            circuit.set_load(job.load("R"), Some(bad)).err(),
        ];
        assert_eq!(refusals, [Some(CircuitError::BadResistance); 2]);
    }
    assert_eq!(circuit.add_device(panel(&[single(0)]).build().device), Err(CircuitError::BadRating));
    assert_eq!(Awg::try_from(13), Err(CircuitError::NoSuchGauge(13)));
}

#[test]
fn unknown_terminals_are_errors() {
    let job = outlet();
    let (bus, screw) = (job.at("P.A").pin, job.at("P.K0").pin);
    for to in [job.id("R").pin(bus), job.id("R").pin(screw), DeviceId(200).pin(bus)] {
        let (wire, error) = (Wire { to, ..job.wires[0] }, CircuitError::NoSuchTerminal(to));
        assert_eq!(job.circuit().add_wire(wire), Err(error));
        assert_eq!(read(&job.circuit(), &job.positions, Function::Vac, wire.from, to), Err(error));
        assert_eq!(consequence(&job.blueprint, &[wire]), Err(error));
        let findings = judge(&job.blueprint, &[wire]).findings;
        assert_eq!(findings, [Finding::Wrong(Reason::NoSuchTerminal(to))]);
    }
}

#[test]
fn a_device_must_have_the_pins_that_it_names() {
    let mut borrowing = Kind::Switch.build().device;
    borrowing.links.push(OUTLET.build().device.loads[0].across);
    let mut busless = Kind::Switch.build().device;
    busless.add_breaker(single(15));
    let mut barless = Kind::Switch.build().device;
    barless.supply = Some(Supply::SplitPhase);
    for device in [borrowing, busless, barless] {
        assert_eq!(Circuit::new().add_device(device), Err(CircuitError::MissingPin));
    }
}

#[test]
fn the_search_of_settings_is_capped_and_keeps_the_nearest() {
    let settings = |switches| {
        let mut circuit = Circuit::new();
        for _ in 0..switches {
            Kind::Switch.build().add_to(&mut circuit).unwrap();
        }
        Settings::of(&circuit)
    };
    let offs = |settings: &Settings, positions: Positions| {
        settings.switches().filter(|&switch| !positions.is_on(switch)).count()
    };
    let (eight, sixteen) = (settings(8), settings(16));
    assert!(eight.is_whole() && !sixteen.is_whole());
    assert_eq!(eight.over(Positions::default()).len(), 256);
    // None off, each of 16, each of their 120 pairs, and triples for the rest of the 256.
    let count = |off| sixteen.over(Positions::default()).filter(|&it| offs(&sixteen, it) == off).count();
    assert_eq!([0, 1, 2, 3].map(count), [1, 16, 120, 119]);
}

#[test]
fn wire_is_sized_by_the_table() {
    for (amps, hot, ground) in [(15, 14, 14), (20, 12, 12), (30, 10, 10), (40, 8, 10), (60, 6, 10)] {
        assert_eq!(Awg::thinnest_for(amps, Role::Hot).map(Awg::number), Some(hot));
        assert_eq!(Awg::thinnest_for(amps, Role::Ground).map(Awg::number), Some(ground));
    }
}
