//! The densest circuit, fully wired: dragged over, pinched, panned, shorted and switched on.

use std::f64::consts::TAU;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use board::faceplate::Event;
use board::touch::Contact::{Down, Move, Up};
use content::{Wire, WireColor};
use game::Workbench;
use game::live::Breaker;
use game::trainer::Trainer;
use ui::workspace::{POWER_ON_LENGTH, TRIP_LENGTH};

use super::Setup;
use super::table::{Limit, MOTION, Row, SMOOTH, ms};
use super::timed::{DENSEST, Frame, REPORT, TimedKiosk};
use super::timing::Samples;
use crate::app::Input;
use crate::model::library;
use crate::player::{Pace, Player, target};

/// Each starts the job afresh.
const ROUNDS: usize = 5;
const STEPS: u32 = 30;

#[derive(Default)]
struct Times {
    drag: Samples,
    pan: Samples,
    pinch: Samples,
    trip: Samples,
    power_on: Samples,
    edge: Samples,
    stray_wire: Samples,
}

fn note(samples: &mut Samples, frame: Option<Frame>, what: impl std::fmt::Display) {
    if let Some(frame) = frame {
        samples.add(frame.time, &what);
    }
}

fn trainer(timed: &TimedKiosk) -> Result<&Trainer> {
    timed.kiosk.run().and_then(|run| run.play().trainer()).context("the circuit is not in play")
}

pub fn measure(setup: Setup) -> Result<Vec<Row>> {
    let data = tempfile::tempdir()?;
    let (mut timed, mut times) = (TimedKiosk::new(setup, data.path(), true)?, Times::default());
    let level = library::find(&timed.kiosk.parts.pack, &DENSEST.into())?.clone();
    let wires = level.challenge().context("the level has no circuit")?.wires.clone();
    for _ in 0..ROUNDS {
        timed.kiosk.start(level.clone(), Some(level.phases.len() - 1))?;
        let mut player = Player::new(level.clone(), Pace::Brisk, None);
        while trainer(&timed)?.live().wires().len() < wires.len() && timed.play(&mut player, |_, _| {})? {}
        drag(&mut timed, &wires, &mut times)?;
        pinch_and_pan(&mut timed, &mut times);
        trip(&mut timed, &wires, &mut times)?;
        note(&mut times.edge, throw_handle(&mut timed, true), "power-on");
        ensure!(trainer(&timed)?.working_since().is_some(), "the circuit did not work");
        watch(&mut timed, POWER_ON_LENGTH, &mut times.power_on);
        note(&mut times.edge, throw_handle(&mut timed, false), "off after power-on");
    }
    let (frame, mut copies) = (timed.kiosk.display.frame(), Samples::default());
    let mut copy = frame.to_vec();
    for _ in 0..200 {
        copies.add(setup.clock.time(|| std::hint::black_box(&mut copy).copy_from_slice(frame)).1, "copy");
    }
    Ok(vec![
        Row::timed("Dragging a wire", &times.drag, &[Limit::Median(ms(2)), Limit::P99(ms(3)), SMOOTH]),
        Row::timed("  beside a plain copy of one frame", &copies, &[]),
        Row::timed("Pan", &times.pan, MOTION),
        Row::timed("Pinch", &times.pinch, MOTION),
        Row::timed("A wire that is not on the blueprint", &times.stray_wire, &[Limit::Worst(ms(20))]),
        Row::timed("Trip", &times.trip, MOTION),
        Row::timed("Power-on", &times.power_on, MOTION),
        Row::timed("Breaker edge to the frame that answers", &times.edge, &[Limit::Worst(ms(3))]),
    ])
}

/// From the start of each wire to the end of one far down the list, where it is dropped unjoined.
fn drag(timed: &mut TimedKiosk, wires: &[Wire], times: &mut Times) -> Result<()> {
    for (first, last) in wires.iter().zip(wires.iter().rev()) {
        let [from, to] = [&first.from, &last.to].map(|end| target::locate(&timed.kiosk, &end.to_string()));
        let from = from?;
        timed.touch(REPORT, 0, Down, from);
        for at in target::glide(from, to?, STEPS) {
            note(
                &mut times.drag,
                timed.touch(REPORT, 0, Move, at),
                format_args!("{} to {}", first.from, last.to),
            );
        }
        timed.step(REPORT, Input::FingerLost(0));
    }
    Ok(())
}

/// All the way in, round in a circle, and out again.
fn pinch_and_pan(timed: &mut TimedKiosk, times: &mut Times) {
    let size = timed.kiosk.display.size();
    let (middle, unit) =
        ((f64::from(size.width) / 2.0, f64::from(size.height) / 2.0), f64::from(size.height) / 6.0);
    let out = |reach: f64| (middle.0 + unit * reach, middle.1);
    let mut pinch = |timed: &mut TimedKiosk, from: f64, to: f64| {
        timed.touch(REPORT, 0, Down, middle);
        timed.touch(REPORT, 1, Down, out(from));
        for (step, at) in target::glide(out(from), out(to), STEPS).enumerate() {
            note(
                &mut times.pinch,
                timed.touch(REPORT, 1, Move, at),
                format_args!("{from} to {to}, step {step}"),
            );
        }
        timed.touch(Duration::ZERO, 1, Up, out(to));
        timed.step(Duration::ZERO, Input::FingerLost(0));
        timed.wait(ms(300), |_, frame| times.pinch.add(frame.time, "coming to rest"));
    };
    pinch(timed, 1.0, 2.0);
    let start = (unit / 4.0, middle.1);
    timed.touch(REPORT, 0, Down, start);
    for step in 1..=2 * STEPS {
        let (sin, cos) = (TAU * f64::from(step) / f64::from(2 * STEPS)).sin_cos();
        let at = (start.0 + 2.0 * unit * (1.0 - cos), start.1 + unit * sin);
        note(&mut times.pan, timed.touch(REPORT, 0, Move, at), format_args!("step {step}"));
    }
    timed.step(REPORT, Input::FingerLost(0));
    pinch(timed, 2.0, 0.9);
}

fn watch(timed: &mut TimedKiosk, length: Duration, samples: &mut Samples) {
    let began = timed.kiosk.now();
    timed.wait(length, |kiosk, frame| samples.add(frame.time, format_args!("at {:?}", kiosk.now() - began)));
}

fn throw_handle(timed: &mut TimedKiosk, on: bool) -> Option<Frame> {
    timed.step(REPORT, Input::Board(Event::Handle { on }))
}

/// Shorts the first hot to the last ground, and then takes that wire out again.
fn trip(timed: &mut TimedKiosk, wires: &[Wire], times: &mut Times) -> Result<()> {
    let ground = wires.iter().rfind(|wire| wire.color == WireColor::Green).context("there is no ground")?;
    timed.tap(&wires[0].from.to_string())?;
    note(&mut times.stray_wire, timed.tap(&ground.to.to_string())?, "joined");
    note(&mut times.stray_wire, timed.settle(), "routed");
    note(&mut times.edge, throw_handle(timed, true), "trip");
    ensure!(
        matches!(trainer(timed)?.live().breaker(), Breaker::Tripped { .. }),
        "the short did not trip the breaker"
    );
    watch(timed, TRIP_LENGTH, &mut times.trip);
    note(&mut times.edge, throw_handle(timed, false), "off after a trip");
    note(&mut times.stray_wire, timed.tap("undo")?, "undone");
    note(&mut times.stray_wire, timed.settle(), "routed again");
    Ok(())
}
