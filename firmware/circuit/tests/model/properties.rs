//! What holds for any wiring at all.

use fastrand::Rng;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use tradebench_circuit::*;

use crate::random;

const FUNCTIONS: [Function; 5] =
    [Function::Vac, Function::Loz, Function::Ohms, Function::Clamp, Function::Imbalance];

/// From a dead short to the largest number there is.
fn extreme() -> impl Strategy<Value = f64> {
    prop::sample::select(vec![0.0, 5e-324, 1e-9, 1e-6, 1e-3, 1.0, 50.0, 1e9, 1e300, f64::MAX])
}

/// A random circuit, and the same devices with some of its wires and a tangle of others.
fn wirings(
    of: fn(u8, &mut Rng) -> Circuit,
    most_devices: u8,
) -> impl Strategy<Value = (Circuit, Circuit, u64)> {
    let tangle = prop::collection::vec((extreme(), extreme()), 0..=4 * usize::from(most_devices));
    (any::<u64>(), tangle, 0..4_u32).prop_map(move |(seed, tangle, thinning)| {
        let mut rng = Rng::with_seed(seed);
        let blueprint = of(most_devices, &mut rng);
        let mut wires = blueprint.wires().to_vec();
        wires.retain(|_| rng.u8(..8) > 0);
        for &(feet, joint_ohms) in &tangle[..tangle.len() >> (2 * thinning)] {
            let [from, to] = [(); 2].map(|()| random::terminal(&blueprint, &mut rng));
            wires.insert(0, Wire { feet, joint_ohms, ..random::wire(from, to, &mut rng) });
        }
        wires.truncate(MAX_WIRES);
        (blueprint.clone(), blueprint.with_wires(&wires).unwrap(), rng.u64(..))
    })
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 1500,
        rng_seed: RngSeed::Fixed(120),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn any_wiring_solves_and_settles((_, circuit, seed) in wirings(random::circuit, 16)) {
        let mut positions = random::positions(&circuit, &mut Rng::with_seed(seed));
        let solution = solve(&circuit, &positions)?;
        prop_assert!(solution.wire_amps().all(f64::is_finite));
        for &terminal in circuit.terminals() {
            prop_assert!((0.0..=240.001).contains(&solution.volts_to_ground(terminal)?));
        }
        prop_assert!(load_volts(&circuit, &positions)?.iter().all(|(_, volts)| *volts <= 240.001));
        for trip in settle(&circuit, &mut positions)? {
            prop_assert!(trip.amps.is_finite() && !trip.protector.is_closed(&positions));
        }
        prop_assert!(settle(&circuit, &mut positions)?.is_empty());
    }

    #[test]
    fn any_wiring_of_every_primitive_up_to_the_limits_reads_and_rests_or_chatters(
        (_, circuit, seed) in wirings(random::with_every_primitive, 64)
    ) {
        let mut rng = Rng::with_seed(seed);
        let mut positions = random::positions(&circuit, &mut rng);
        let [a, b] = [(); 2].map(|()| random::terminal(&circuit, &mut rng));
        for function in FUNCTIONS {
            prop_assert!(read(&circuit, &positions, function, a, b)?.value().is_none_or(f64::is_finite));
        }
        match settle(&circuit, &mut positions) {
            Err(CircuitError::Chatter(chatter)) => prop_assert!(chatter.devices().next().is_some()),
            settled => {
                settled?;
                let at_rest = positions;
                prop_assert!(settle(&circuit, &mut positions)?.is_empty() && positions == at_rest);
            }
        }
    }

    #[test]
    fn readings_are_numbers_whichever_way_round_the_probes_are((_, circuit, seed) in wirings(random::circuit, 16)) {
        let mut rng = Rng::with_seed(seed);
        let positions = random::positions(&circuit, &mut rng);
        let anywhere = [(); 2].map(|()| random::terminal(&circuit, &mut rng));
        let on_a_wire = rng.choice(circuit.wires()).map(|wire| [wire.from, wire.to]);
        for [a, b] in on_a_wire.into_iter().chain([anywhere]) {
            for function in FUNCTIONS {
                let reading = read(&circuit, &positions, function, a, b)?;
                prop_assert!(reading.value().is_none_or(|value| value.is_finite() && value >= 0.0));
                prop_assert_eq!(reading, read(&circuit, &positions, function, b, a)?);
            }
            if read(&circuit, &positions, Function::Vac, a, b)?.value() > Some(0.1) {
                prop_assert_eq!(read(&circuit, &positions, Function::Ohms, a, b)?, Reading::Live);
            }
        }
    }

    #[test]
    fn any_wiring_gets_a_verdict_and_a_consequence((blueprint, circuit, _) in wirings(random::circuit, 16)) {
        let verdict = judge(&blueprint, circuit.wires());
        prop_assert_eq!(verdict.findings.len(), circuit.wires().len());
        prop_assert_eq!(verdict.joins_made + verdict.missing.len(), verdict.joins_needed);
        let found = format!("{:?}", consequence(&blueprint, circuit.wires())?);
        prop_assert!(!found.contains("NaN") && !found.contains("inf"), "{}", found);
    }
}
