//! What must hold of every level's circuit, present and future.

use circuit::{Color, Outcome, Role, Terminal, Wire, judge};
use content::{Challenge, Level, Mode};
use tradebench_game::live::{Breaker, CircuitAction};
use tradebench_game::trainer::{DiagnoseStep, TrainerAction};
use tradebench_game::{Netlist, Workbench, audit};

use crate::{PACK, Student};

fn circuits() -> impl Iterator<Item = (&'static Level, &'static Challenge, Netlist)> {
    PACK.levels.iter().filter_map(|level| {
        let challenge = level.challenge()?;
        Some((level, challenge, Netlist::new(&challenge.devices, &challenge.wires).unwrap()))
    })
}

fn assert_safe(netlist: &Netlist, wires: &[Wire], level: &Level) {
    assert_eq!(audit::hazards(netlist, wires), Ok(Vec::new()), "{}: {wires:?}", level.id);
}

#[test]
fn every_level_passes_the_audit() {
    for level in &PACK.levels {
        assert_eq!(audit::level(level, &|_| true), [], "{}", level.id);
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
        student.send(TrainerAction::GoTo(DiagnoseStep::Fix));
        student.send(CircuitAction::Flip);
        assert!(
            matches!(student.trainer().live().breaker(), Breaker::HeldOff | Breaker::Tripped { .. }),
            "{}",
            level.id
        );
        student.wait(1000.0);
        assert_eq!(student.run.results()[0].score, 0, "{}", level.id);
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
    for (level, _, netlist) in circuits() {
        let blueprint = &netlist.circuit;
        for (id, device) in blueprint.devices() {
            let [swap] = &device.swaps[..] else { continue };
            let [[a, b]] = swap.pairs[..] else { continue };
            let wires = exchanged(blueprint.wires(), id.pin(a), id.pin(b));
            assert_eq!(
                judge(blueprint, &wires).outcome,
                Outcome::Works,
                "{} with {device:?} swapped",
                level.id
            );
            assert_safe(&netlist, &wires, level);
            tried += 1;
        }
    }
    assert!(tried > 15);
}

#[test]
fn whatever_the_judge_accepts_is_safe_in_the_solver() {
    let (mut random, mut accepted) = (fastrand::Rng::with_seed(7), 0);
    for (level, _, netlist) in circuits() {
        let blueprint = &netlist.circuit;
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
            if changed != wires && judge(blueprint, &changed).outcome == Outcome::Works {
                assert_safe(&netlist, &changed, level);
                (wires, accepted) = (changed, accepted + 1);
            }
        }
    }
    assert!(accepted > 300, "{accepted}");
}

#[test]
fn tying_any_neutral_to_ground_away_from_the_service_never_passes() {
    for (level, _, netlist) in circuits() {
        let blueprint = &netlist.circuit;
        for (id, device) in blueprint.devices().filter(|(_, device)| device.supply.is_none()) {
            let first = |role| device.pins().iter().find(|pin| pin.is(role)).map(|&pin| id.pin(pin));
            let (Some(neutral), Some(ground)) = (first(Role::Neutral), first(Role::Ground)) else { continue };
            let Some(feed) = blueprint.wires().iter().find(|wire| wire.to == ground) else {
                continue;
            };
            let jumper = Wire { from: neutral, ..*feed };
            let bonded = [blueprint.wires(), &[jumper]].concat();
            let bootleg: Vec<_> = bonded.iter().copied().filter(|wire| wire != feed).collect();
            for wires in [bonded, bootleg] {
                assert_eq!(judge(blueprint, &wires).outcome, Outcome::Trips, "{} at {id:?}", level.id);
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
