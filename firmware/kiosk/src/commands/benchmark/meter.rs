//! Meter readings in the densest level, ngspice solving the same one, and readings at the limits.

use std::process::Command;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use circuit::{Circuit, Function, Positions, Terminal};
use game::Netlist;

use super::largest::largest_circuit;
use super::table::{Limit, Row};
use super::timed::DENSEST;
use super::timing::{Clock, Samples};
use crate::packs;

/// Enough that they outweigh the spread in its time to start.
const SPICE_SOLVES: u32 = 2000;

pub fn measure(clock: Clock) -> Result<Vec<Row>> {
    let pack = packs::built_in()?;
    let job =
        pack.level(&DENSEST.into()).and_then(|level| level.challenge()).context("there is no circuit")?;
    let Netlist { circuit, .. } = Netlist::new(&job.devices, &job.wires)?;
    let wires = circuit.wires();
    let densest = readings(clock, &circuit, wires.len())?;
    let largest = readings(clock, &largest_circuit()?, 1)?;
    let spice = ngspice(&circuit, [wires[0].to, wires[1].to])?;
    Ok(vec![
        Row::timed("A meter reading", &densest, &[Limit::P99(Duration::from_micros(50))]),
        match spice {
            Some(solves) => Row::timed("  beside ngspice, already started", &solves, &[]),
            None => Row::figure("  beside ngspice", "not installed".into(), "", None),
        },
        Row::timed("A reading in the largest circuit", &largest, &[Limit::P99(Duration::from_millis(1))]),
    ])
}

/// Each function from the start of every wire, to the ends of the last `reach` wires.
fn readings(clock: Clock, circuit: &Circuit, reach: usize) -> Result<Samples> {
    let (live, mut dead, mut readings) = (Positions::default(), Positions::default(), Samples::default());
    dead.set_main_breakers(circuit, false);
    for first in circuit.wires() {
        for second in circuit.wires().iter().rev().take(reach) {
            for (function, positions, b) in [
                (Function::Vac, &live, second.to),
                (Function::Loz, &live, second.to),
                (Function::Ohms, &dead, second.to),
                (Function::Clamp, &live, first.to),
            ] {
                let (reading, time) =
                    clock.time(|| circuit::read(circuit, positions, function, first.from, b));
                readings.add(time, format_args!("{function:?}: {}", reading?));
            }
        }
    }
    Ok(readings)
}

/// Each sample is one run's mean, less the time to start and read the deck. It is time on the wall.
fn ngspice(circuit: &Circuit, [a, b]: [Terminal; 2]) -> Result<Option<Samples>> {
    let ours = circuit::read(circuit, &Positions::default(), Function::Vac, a, b)?.value();
    let deck = circuit::SpiceDeck::new(circuit, &Positions::default(), a, b)?;
    let (folder, mut samples) = (tempfile::tempdir()?, Samples::default());
    for _ in 0..5 {
        let mut times = [Duration::ZERO; 2];
        for (time, extra) in times.iter_mut().zip([0, SPICE_SOLVES]) {
            let script = "run\ndestroy all\n".repeat(extra as usize) + "run\nprint abs(v(shown))\nquit";
            std::fs::write(folder.path().join("deck"), format!("{deck}.control\n{script}\n.endc\n.end\n"))?;
            let began = Instant::now();
            let run = Command::new("ngspice").args(["-n", "-b", "deck"]).current_dir(folder.path()).output();
            let Ok(run) = run else { return Ok(None) };
            *time = began.elapsed();
            let printed = String::from_utf8_lossy(&run.stdout);
            let theirs =
                printed.lines().find_map(|line| line.strip_prefix("abs(v(shown)) = ")?.trim().parse().ok());
            let agree =
                ours.zip(theirs).is_some_and(|(ours, theirs): (f64, f64)| (ours - theirs).abs() < 0.1);
            ensure!(agree, "ngspice read {theirs:?} V where the meter read {ours:?} V");
        }
        samples.add(times[1].saturating_sub(times[0]) / SPICE_SOLVES, "AC analysis");
    }
    Ok(Some(samples))
}
