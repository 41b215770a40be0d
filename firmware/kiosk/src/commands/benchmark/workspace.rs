//! The densest circuit, fully wired: dragged over, pinched, panned, shorted and switched on.

use std::f64::consts::TAU;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use board::faceplate::Event;
use board::touch::Contact::{Down, Move, Up};
use content::{Wire, WireColor};
use game::trainer::{Breaker, Trainer};
use ui::workspace::{POWER_ON_LENGTH, TRIP_LENGTH};

use super::Setup;
use super::rig::{DENSEST, Frame, Rig};
use super::table::{FRAME, Limit, Row, ms};
use super::timing::Samples;
use crate::app::Input;
use crate::model::library;
use crate::player::{Pace, Player, target};

/// Each starts the job afresh.
const ROUNDS: usize = 5;
/// Between two reports from a touchscreen.
const REPORT: Duration = ms(16);
const STEPS: u32 = 30;

#[derive(Default)]
struct Times {
    drag: Samples,
    pan: Samples,
    pinch: Samples,
    trip: Samples,
    power_on: Samples,
    edge: Samples,
}

fn note(samples: &mut Samples, frame: Option<Frame>, what: impl std::fmt::Display) {
    if let Some(frame) = frame {
        samples.add(frame.time, &what);
    }
}

fn bench(rig: &Rig) -> Result<&Trainer> {
    rig.kiosk.run().and_then(|run| run.play().trainer()).context("the circuit is not in play")
}

pub fn measure(setup: Setup) -> Result<Vec<Row>> {
    let data = tempfile::tempdir()?;
    let (mut rig, mut times) = (Rig::new(setup, data.path(), true)?, Times::default());
    let level = library::find(&rig.kiosk.parts.pack, &DENSEST.into())?.clone();
    let wires = level.challenge().context("the level has no circuit")?.wires.clone();
    for _ in 0..ROUNDS {
        rig.kiosk.start(level.clone(), Some(level.phases.len() - 1))?;
        let mut player = Player::new(level.clone(), Pace::Brisk, None);
        while bench(&rig)?.wires().len() < wires.len() && rig.play(&mut player, |_, _| {})? {}
        drag(&mut rig, &wires, &mut times)?;
        pinch_and_pan(&mut rig, &mut times);
        trip(&mut rig, &wires, &mut times)?;
        note(&mut times.edge, throw_handle(&mut rig, true), "power-on");
        ensure!(matches!(bench(&rig)?.breaker(), Breaker::Working { .. }), "the circuit did not work");
        rig.wait(POWER_ON_LENGTH, |_, frame| times.power_on.add(frame.time, "power-on"));
        note(&mut times.edge, throw_handle(&mut rig, false), "off after power-on");
    }
    let (frame, mut copies) = (rig.kiosk.display.frame(), Samples::default());
    let mut copy = frame.to_vec();
    for _ in 0..200 {
        copies.add(setup.clock.time(|| std::hint::black_box(&mut copy).copy_from_slice(frame)).1, "copy");
    }
    Ok(vec![
        Row::timed("Dragging a wire", &times.drag, &[Limit::Median(ms(2)), Limit::P99(ms(3))]),
        Row::timed("  beside a plain copy of one frame", &copies, &[]),
        Row::timed("Pan", &times.pan, FRAME),
        Row::timed("Pinch", &times.pinch, FRAME),
        Row::timed("Trip", &times.trip, FRAME),
        Row::timed("Power-on", &times.power_on, FRAME),
        Row::timed("Breaker edge to the frame that answers", &times.edge, &[Limit::Worst(ms(3))]),
    ])
}

/// From the start of each wire to the end of one far down the list, where it is dropped unjoined.
fn drag(rig: &mut Rig, wires: &[Wire], times: &mut Times) -> Result<()> {
    for (first, last) in wires.iter().zip(wires.iter().rev()) {
        let [from, to] = [&first.from, &last.to].map(|end| target::locate(&rig.kiosk, &end.to_string()));
        let from = from?;
        rig.touch(REPORT, 0, Down, from);
        for at in target::glide(from, to?, STEPS) {
            note(
                &mut times.drag,
                rig.touch(REPORT, 0, Move, at),
                format_args!("{} to {}", first.from, last.to),
            );
        }
        rig.step(REPORT, Input::FingerLost(0));
    }
    Ok(())
}

/// All the way in, round in a circle, and out again.
fn pinch_and_pan(rig: &mut Rig, times: &mut Times) {
    let size = rig.kiosk.display.size();
    let (middle, unit) =
        ((f64::from(size.width) / 2.0, f64::from(size.height) / 2.0), f64::from(size.height) / 6.0);
    let out = |reach: f64| (middle.0 + unit * reach, middle.1);
    let mut pinch = |rig: &mut Rig, from: f64, to: f64| {
        rig.touch(REPORT, 0, Down, middle);
        rig.touch(REPORT, 1, Down, out(from));
        for (step, at) in target::glide(out(from), out(to), STEPS).enumerate() {
            note(
                &mut times.pinch,
                rig.touch(REPORT, 1, Move, at),
                format_args!("{from} to {to}, step {step}"),
            );
        }
        rig.touch(Duration::ZERO, 1, Up, out(to));
        rig.step(Duration::ZERO, Input::FingerLost(0));
        rig.wait(ms(300), |_, frame| times.pinch.add(frame.time, "coming to rest"));
    };
    pinch(rig, 1.0, 2.0);
    let start = (unit / 4.0, middle.1);
    rig.touch(REPORT, 0, Down, start);
    for step in 1..=2 * STEPS {
        let (sin, cos) = (TAU * f64::from(step) / f64::from(2 * STEPS)).sin_cos();
        let at = (start.0 + 2.0 * unit * (1.0 - cos), start.1 + unit * sin);
        note(&mut times.pan, rig.touch(REPORT, 0, Move, at), format_args!("step {step}"));
    }
    rig.step(REPORT, Input::FingerLost(0));
    pinch(rig, 2.0, 0.9);
}

fn throw_handle(rig: &mut Rig, on: bool) -> Option<Frame> {
    rig.step(REPORT, Input::Board(Event::Handle { on }))
}

/// Shorts the first hot to the last ground, and then takes that wire out again.
fn trip(rig: &mut Rig, wires: &[Wire], times: &mut Times) -> Result<()> {
    let ground = wires.iter().rfind(|wire| wire.color == WireColor::Green).context("there is no ground")?;
    for end in [&wires[0].from, &ground.to] {
        rig.tap(&end.to_string())?;
    }
    note(&mut times.edge, throw_handle(rig, true), "trip");
    ensure!(matches!(bench(rig)?.breaker(), Breaker::Tripped { .. }), "the short did not trip the breaker");
    rig.wait(TRIP_LENGTH, |_, frame| times.trip.add(frame.time, "trip"));
    note(&mut times.edge, throw_handle(rig, false), "off after a trip");
    rig.tap("undo").map(drop)
}
