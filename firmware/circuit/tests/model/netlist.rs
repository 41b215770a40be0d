//! What a circuit refuses to hold.

use tradebench_circuit::*;

use crate::job::*;
use crate::jobs::outlet;

#[test]
fn limits_are_errors_and_leave_the_circuit_alone() {
    for (device, fit, error) in
        [(Device::Switch, 16, CircuitError::TooManyDevices), (splices(8), 12, CircuitError::TooManyTerminals)]
    {
        let mut circuit = Circuit::new();
        for index in 0..fit {
            assert_eq!(circuit.add_device(device.clone()), Ok(DeviceId(index)));
        }
        let full = circuit.clone();
        assert_eq!(circuit.add_device(device), Err(error));
        assert_eq!(circuit, full);
    }
    let job = outlet();
    assert!(job.blueprint.with_wires(&[job.wires[0]; 64]).is_ok());
    assert_eq!(job.blueprint.with_wires(&[job.wires[0]; 65]), Err(CircuitError::TooManyWires));
    assert_eq!(Device::panel(&[single(15); 9]), Err(CircuitError::TooManyBreakers));
    assert_eq!(Circuit::new().add_device(splices(9)), Err(CircuitError::TooManySplices));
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
            circuit.add_device(Device::Light { load_ohms: Some(bad) }).err(),
        ];
        assert_eq!(refusals, [Some(CircuitError::BadResistance); 3]);
    }
    assert_eq!(circuit.add_device(panel(&[single(0)])), Err(CircuitError::BadRating));
    assert_eq!(Awg::try_from(13), Err(CircuitError::NoSuchGauge(13)));
}

#[test]
fn unknown_terminals_are_errors() {
    let job = outlet();
    for to in [job.at("R.C"), job.at("P.K1"), DeviceId(200).pin(Pin::Hot)] {
        let (wire, error) = (Wire { to, ..job.wires[0] }, CircuitError::NoSuchTerminal(to));
        assert_eq!(job.circuit().add_wire(wire), Err(error));
        assert_eq!(read(&job.circuit(), &job.positions, Function::Vac, wire.from, to), Err(error));
        assert_eq!(consequence(&job.blueprint, &[wire]), Err(error));
        let findings = judge(&job.blueprint, &[wire]).findings;
        assert_eq!(findings, [Finding::Wrong(Reason::NoSuchTerminal(to))]);
    }
}

#[test]
fn wire_is_sized_by_the_table() {
    for (amps, hot, ground) in [(15, 14, 14), (20, 12, 12), (30, 10, 10), (40, 8, 10), (60, 6, 10)] {
        assert_eq!(Awg::thinnest_for(amps, Role::Hot).map(Awg::number), Some(hot));
        assert_eq!(Awg::thinnest_for(amps, Role::Ground).map(Awg::number), Some(ground));
    }
}
