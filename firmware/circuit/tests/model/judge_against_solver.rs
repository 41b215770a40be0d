//! The judge never solves, so the solver can check it: whatever it accepts must be safe.

use fastrand::Rng;
use tradebench_circuit::*;

use crate::job::exchange;
use crate::jobs::{self, MAIN_PANEL};

/// The pins whose wires an electrician may exchange.
fn swappable(blueprint: &Circuit) -> Vec<[Terminal; 2]> {
    let mut pairs = Vec::new();
    for (id, device) in blueprint.devices() {
        let poles: Vec<_> = device.breaker_pins(0).filter(|pin| pin.leg().is_some()).collect();
        let swapped = device.swaps.iter().flat_map(|swap| swap.pairs.iter().copied());
        pairs.extend(swapped.chain(poles.try_into()).map(|pair| pair.map(|pin| id.pin(pin))));
    }
    pairs
}

/// The blueprint as another electrician might have wired it.
fn equivalent(blueprint: &Circuit, rng: &mut Rng) -> Vec<Wire> {
    let mut wires = blueprint.wires().to_vec();
    // A wire that continues another starts from the other's origin instead: a pigtail.
    for _ in 0..3 {
        let (first, second) = (wires[rng.usize(..wires.len())], rng.usize(..wires.len()));
        let from_a_bar = first.to.pin.side() == Side::Bar
            && first.to.pin.is(Role::Neutral)
            && first.to.device != MAIN_PANEL;
        if first.to == wires[second].from && !from_a_bar {
            wires[second].from = first.from;
        }
    }
    for [a, b] in swappable(blueprint) {
        if rng.bool() {
            exchange(&mut wires, a, b);
        }
    }
    for wire in &mut wires {
        if rng.bool() {
            (wire.from, wire.to) = (wire.to, wire.from);
        }
        if rng.u8(..4) == 0 {
            wire.awg = Awg::No4;
        }
    }
    rng.shuffle(&mut wires);
    wires
}

/// One slip. Half of those that pick a terminal pick one of the same role, to come close to right.
fn mutate(blueprint: &Circuit, wires: &mut Vec<Wire>, rng: &mut Rng) {
    let index = rng.usize(..wires.len());
    let (wire, anywhere) = (wires[index], rng.bool());
    let fits = |&&other: &&Terminal| anywhere || role(blueprint, other) == role(blueprint, wire.to);
    let choices: Vec<_> = blueprint.terminals().iter().filter(fits).collect();
    let [a, b] = [(); 2].map(|()| *choices[rng.usize(..choices.len())]);
    match rng.u8(..8) {
        0..=2 => wires[index].to = a,
        3 => wires.push(Wire { from: a, to: b, ..wire }),
        4 | 5 => exchange(wires, a, b),
        6 => wires[index].awg = rng.choice(Awg::ALL).unwrap(),
        _ => wires[index].color = rng.choice(Color::ALL).unwrap(),
    }
}

#[track_caller]
fn assert_safe(blueprint: &Circuit, wires: &[Wire]) {
    let mut circuit = blueprint.with_wires(wires).unwrap();
    for (index, (load, _)) in blueprint.loads().enumerate() {
        circuit.set_load(load, Some(30.0 + 7.0 * index as f64)).unwrap();
    }
    let mut ran = vec![false; circuit.loads().count()];
    for mut positions in Settings::of(&circuit).over(Positions::default()) {
        assert_eq!(settle(&circuit, &mut positions).unwrap(), [], "{wires:?}");
        let solution = solve(&circuit, &positions).unwrap();
        for (wire, amps) in wires.iter().zip(solution.wire_amps()) {
            let on_ground_net = role(blueprint, wire.from) == Role::Ground;
            let on_a_screw = |end: Terminal| end.pin.is(Role::Ground) && end.device != MAIN_PANEL;
            let is_ground =
                (on_ground_net && wire.color == Color::Green) || on_a_screw(wire.from) || on_a_screw(wire.to);
            assert!(!is_ground || amps < 0.001, "{amps} A on a ground: {wires:?}");
        }
        for &terminal in circuit.terminals() {
            if matches!(terminal.pin.role(), Some(Role::Neutral | Role::Ground)) {
                assert!(solution.volts_to_ground(terminal).unwrap() < 5.0, "{wires:?}");
            }
        }
        for (ran, (load, volts)) in ran.iter_mut().zip(load_volts(&circuit, &positions).unwrap()) {
            let is_on = (volts / load.part.rated_volts() - 1.0).abs() < 0.05;
            assert!(is_on || volts < 0.1, "{volts} V on {load:?}: {wires:?}");
            *ran |= is_on;
        }
    }
    assert!(ran.iter().all(|&ran| ran), "{wires:?}");
    assert_eq!(consequence(blueprint, wires), Ok(Consequence::RunsNormally), "{wires:?}");
}

#[test]
fn equivalents_pass_and_are_safe() {
    let mut rng = Rng::with_seed(1);
    for job in jobs::all() {
        for _ in 0..200 {
            let wires = equivalent(&job.blueprint, &mut rng);
            assert_eq!(judge(&job.blueprint, &wires).outcome, Outcome::Works, "{wires:?}");
            assert_safe(&job.blueprint, &wires);
        }
    }
}

#[test]
fn whatever_else_is_accepted_is_safe() {
    let mut rng = Rng::with_seed(2);
    for job in jobs::all() {
        let mut accepted = 0;
        let mut wires = job.wires.clone();
        // Accepted slips are kept for a while, so that the wiring wanders far from the drawing.
        for round in 0..3000 {
            if round % 100 == 0 {
                wires = equivalent(&job.blueprint, &mut rng);
            }
            let mut changed = wires.clone();
            for _ in 0..rng.u8(1..=2) {
                mutate(&job.blueprint, &mut changed, &mut rng);
            }
            if judge(&job.blueprint, &changed).outcome == Outcome::Works {
                assert_safe(&job.blueprint, &changed);
                (wires, accepted) = (changed, accepted + 1);
            }
        }
        assert!((200..2500).contains(&accepted), "{accepted} accepted");
    }
}

#[test]
fn following_the_verdict_finishes_any_wiring() {
    let mut rng = Rng::with_seed(3);
    for job in jobs::all() {
        for _ in 0..300 {
            let mut wires = equivalent(&job.blueprint, &mut rng);
            for _ in 0..rng.u8(..8) {
                mutate(&job.blueprint, &mut wires, &mut rng);
            }
            wires.truncate(rng.usize(..=wires.len()));
            for _ in 0..3 * job.wires.len() + 10 {
                let verdict = judge(&job.blueprint, &wires);
                assert_eq!(verdict.joins_made + verdict.missing.len(), verdict.joins_needed);
                match (verdict.wrong_wires().next(), verdict.missing.first()) {
                    (Some((index, _)), _) => drop(wires.remove(index)),
                    (None, Some(&wire)) => wires.push(wire),
                    (None, None) => break,
                }
            }
            assert_eq!(judge(&job.blueprint, &wires).outcome, Outcome::Works, "{wires:?}");
        }
    }
}

#[test]
fn whatever_is_said_to_run_normally_is_safe() {
    let mut rng = Rng::with_seed(4);
    for job in jobs::all() {
        for _ in 0..1500 {
            let mut wires = equivalent(&job.blueprint, &mut rng);
            for _ in 0..rng.u8(1..=3) {
                mutate(&job.blueprint, &mut wires, &mut rng);
            }
            if consequence(&job.blueprint, &wires) == Ok(Consequence::RunsNormally) {
                assert_safe(&job.blueprint, &wires);
            }
        }
    }
}
