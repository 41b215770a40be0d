//! What must hold of every level's circuit, present and future.

use circuit::{Circuit, Color, Device, Outcome, Pin, Positions, Role, Terminal, Wire, judge};
use content::{Challenge, Level, MeterFunction, Mode};
use tradebench_game::bench::{BenchAction, Breaker, DiagnoseStep};
use tradebench_game::{Netlist, meter_function};

use crate::{PACK, Student};

fn circuits() -> impl Iterator<Item = (&'static Level, &'static Challenge, Netlist)> {
    PACK.levels.iter().filter_map(|level| {
        let challenge = level.challenge()?;
        Some((level, challenge, Netlist::new(&challenge.devices, &challenge.wires).unwrap()))
    })
}

fn switch_positions(circuit: &Circuit) -> Vec<Positions> {
    let switches = circuit
        .devices()
        .filter(|(_, it)| matches!(it, Device::Switch | Device::ThreeWay | Device::Disconnect));
    switches.fold(vec![Positions::default()], |mut all, (id, _)| {
        for mut positions in all.clone() {
            positions.flip(id);
            all.push(positions);
        }
        all
    })
}

/// In every switch position nothing trips, grounds carry under 1 mA, and only hots are live.
fn assert_safe(circuit: &Circuit, what: &str) {
    for mut positions in switch_positions(circuit) {
        assert_eq!(circuit::settle(circuit, &mut positions).unwrap(), [], "{what}");
        let solution = circuit::solve(circuit, &positions).unwrap();
        for (wire, amps) in circuit.wires().iter().zip(solution.wire_amps()) {
            assert!(wire.color != Color::Green || amps < 0.001, "{what}: {amps} A on {wire:?}");
        }
        for &terminal in circuit
            .terminals()
            .iter()
            .filter(|it| matches!(it.pin.role(), Some(Role::Neutral | Role::Ground)))
        {
            assert!(solution.volts_to_ground(terminal).unwrap() < 6.0, "{what}: {terminal:?} is live");
        }
    }
    for (load, volts) in circuit::load_volts(circuit, &Positions::default()).unwrap() {
        let powered = |positions: &Positions| {
            let across = circuit::load_volts(circuit, positions).unwrap();
            across
                .iter()
                .any(|&(other, volts)| other == load && (volts / load.part.rated_volts() - 1.0).abs() < 0.06)
        };
        assert!(switch_positions(circuit).iter().any(powered), "{what}: {load:?} gets {volts} V");
    }
}

#[test]
fn the_blueprint_passes_and_powers_its_loads_safely() {
    for (level, _, netlist) in circuits() {
        let blueprint = &netlist.circuit;
        assert_eq!(judge(blueprint, blueprint.wires()).outcome, Outcome::Works, "{}", level.id);
        assert_safe(blueprint, level.id.as_str());
        let grounds = blueprint.terminals().iter().filter(|terminal| terminal.pin == Pin::Ground);
        assert!(grounds.into_iter().all(|&it| circuit::role(blueprint, it) == Role::Ground), "{}", level.id);
    }
}

#[test]
fn leaving_out_any_one_wire_does_not_pass() {
    for (level, _, netlist) in circuits() {
        for index in 0..netlist.circuit.wires().len() {
            let mut wires = netlist.circuit.wires().to_vec();
            wires.remove(index);
            assert_eq!(
                judge(&netlist.circuit, &wires).outcome,
                Outcome::Incomplete,
                "{} wire {index}",
                level.id
            );
        }
    }
}

#[test]
fn a_prewired_level_starts_out_failing_and_scores_nothing_if_left_alone() {
    for (level, ..) in circuits().filter(|(_, challenge, _)| challenge.mode != Mode::Build) {
        let mut student = Student::at_circuit(level.id.as_str());
        student.send(BenchAction::GoTo(DiagnoseStep::Fix));
        student.send(BenchAction::Flip);
        assert!(
            matches!(student.bench().breaker(), Breaker::Incomplete | Breaker::Tripped { .. }),
            "{}",
            level.id
        );
        student.wait(1000.0);
        assert_eq!(student.run.results()[0].score, 0, "{}", level.id);
    }
}

/// The level's circuit with only some of its faults.
fn with_faults(challenge: &Challenge, keep: impl Fn(usize) -> bool) -> Netlist {
    let mut wires = challenge.wires.clone();
    for (_, fault) in challenge.faults.iter().enumerate().filter(|&(index, _)| keep(index)) {
        wires.retain(|wire| !fault.remove.iter().any(|ends| wire.joins(ends)));
        wires.extend(fault.add.iter().cloned());
    }
    Netlist::new(&challenge.devices, &wires).unwrap()
}

fn listed_readings(challenge: &Challenge, netlist: &Netlist) -> Vec<Option<f64>> {
    let take = |listed: &content::ListedReading| {
        let mut positions = Positions::default();
        positions.set_main_breakers(&netlist.circuit, listed.function != MeterFunction::Ohms);
        circuit::settle(&netlist.circuit, &mut positions).unwrap();
        let [red, black] = [&listed.red, &listed.black].map(|name| netlist.terminal(name).unwrap());
        circuit::read(&netlist.circuit, &positions, meter_function(listed.function), red, black)
            .unwrap()
            .value()
    };
    challenge.readings.iter().map(take).collect()
}

fn within(a: Option<f64>, b: Option<f64>, tolerance: f64) -> bool {
    a.zip(b).map_or(a == b, |(a, b)| (a - b).abs() <= tolerance)
}

#[test]
fn the_solver_agrees_with_every_listed_reading() {
    for (level, challenge, _) in circuits() {
        for (listed, solved) in
            challenge.readings.iter().zip(listed_readings(challenge, &with_faults(challenge, |_| true)))
        {
            let tolerance =
                if matches!(listed.function, MeterFunction::Vac | MeterFunction::Loz) { 0.1 } else { 0.01 };
            assert!(within(listed.value, solved, tolerance), "{}: {listed:?} solves to {solved:?}", level.id);
        }
    }
}

#[test]
fn each_fault_fails_by_itself_and_each_hidden_one_shows_on_the_meter() {
    for (level, challenge, netlist) in circuits() {
        let all = listed_readings(challenge, &with_faults(challenge, |_| true));
        for fault in 0..challenge.faults.len() {
            let alone = with_faults(challenge, |index| index == fault);
            assert_ne!(
                judge(&netlist.circuit, alone.circuit.wires()).outcome,
                Outcome::Works,
                "{} fault {fault}",
                level.id
            );
            let without = listed_readings(challenge, &with_faults(challenge, |index| index != fault));
            let shows = all.iter().zip(without).any(|(&with, without)| !within(with, without, 0.5));
            assert!(shows || challenge.mode != Mode::Diagnose, "{} fault {fault}", level.id);
        }
    }
}

fn exchanged(wires: &[Wire], a: Terminal, b: Terminal) -> Vec<Wire> {
    let swap = |end| {
        if end == a {
            b
        } else if end == b {
            a
        } else {
            end
        }
    };
    wires.iter().map(|wire| Wire { from: swap(wire.from), to: swap(wire.to), ..*wire }).collect()
}

#[test]
fn what_an_electrician_would_accept_passes() {
    let mut tried = 0;
    for (level, _, Netlist { circuit: blueprint, .. }) in circuits() {
        for (id, device) in blueprint.devices() {
            let [a, b] = match device {
                Device::Switch => [Pin::Common, Pin::Switched],
                Device::ThreeWay => [Pin::Traveler1, Pin::Traveler2],
                Device::Outlet240 { .. } => [Pin::HotA, Pin::HotB],
                _ => continue,
            };
            let wires = exchanged(blueprint.wires(), id.pin(a), id.pin(b));
            assert_eq!(
                judge(&blueprint, &wires).outcome,
                Outcome::Works,
                "{} with {device:?} swapped",
                level.id
            );
            assert_safe(&blueprint.with_wires(&wires).unwrap(), level.id.as_str());
            tried += 1;
        }
    }
    assert!(tried > 15);
}

#[test]
fn whatever_the_judge_accepts_is_safe_in_the_solver() {
    let (mut random, mut accepted) = (fastrand::Rng::with_seed(7), 0);
    for (level, _, Netlist { circuit: blueprint, .. }) in circuits() {
        // Each accepted change is the start of the next, so the walk strays far from the drawing.
        let mut wires = blueprint.wires().to_vec();
        for _ in 0..1500 {
            let (mut changed, index) = (wires.clone(), random.usize(..wires.len()));
            let terminal = *random.choice(blueprint.terminals()).unwrap();
            match random.u8(..4) {
                0 => changed[index].from = terminal,
                1 => changed[index].to = terminal,
                2 => changed = exchanged(&wires, wires[index].to, terminal),
                _ => changed[index].color = random.choice(Color::ALL).unwrap(),
            }
            if changed != wires && judge(&blueprint, &changed).outcome == Outcome::Works {
                assert_safe(&blueprint.with_wires(&changed).unwrap(), &format!("{}: {changed:?}", level.id));
                (wires, accepted) = (changed, accepted + 1);
            }
        }
    }
    assert!(accepted > 300, "{accepted}");
}

#[test]
fn tying_any_neutral_to_ground_away_from_the_service_never_passes() {
    for (level, _, Netlist { circuit: blueprint, .. }) in circuits() {
        for (id, _) in blueprint.devices().filter(|(_, device)| !matches!(device, Device::Panel { .. })) {
            let (neutral, ground) = (id.pin(Pin::Neutral), id.pin(Pin::Ground));
            let Some(feed) = blueprint
                .wires()
                .iter()
                .find(|wire| wire.to == ground)
                .filter(|_| blueprint.has_terminal(neutral))
            else {
                continue;
            };
            let jumper = Wire { from: neutral, ..*feed };
            let bonded = [blueprint.wires(), &[jumper]].concat();
            let bootleg: Vec<_> = bonded.iter().copied().filter(|wire| wire != feed).collect();
            for wires in [bonded, bootleg] {
                assert_eq!(judge(&blueprint, &wires).outcome, Outcome::Trips, "{} at {id:?}", level.id);
            }
        }
    }
}

#[test]
fn a_borrowed_neutral_never_passes() {
    let (_, _, netlist) = circuits().find(|(level, ..)| level.id.as_str() == "cb-20").unwrap();
    let [heater, light] =
        ["heater.neutral", "light.neutral"].map(|name| netlist.terminal(&name.parse().unwrap()).unwrap());
    let borrow = |wire: &Wire| if wire.to == heater { Wire { from: light, ..*wire } } else { *wire };
    let wires: Vec<_> = netlist.circuit.wires().iter().map(borrow).collect();
    assert_eq!(judge(&netlist.circuit, &wires).outcome, Outcome::Trips);
}
