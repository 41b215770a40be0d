//! Wiring Lab's largest job: dragging in its fullest box, and inspecting it. Then dealing trouble calls.

use std::time::Duration;

use anyhow::{Context, Result, ensure};
use board::touch::Contact::{Down, Move};
use content::Game;
use game::lab::LabAction;
use game::{Event, Run};

use super::Setup;
use super::table::{Limit, Row, SMOOTH, ms};
use super::timed::{REPORT, TimedKiosk};
use super::timing::Samples;
use crate::app::Input;
use crate::model::library;
use crate::player::{Pace, Player, target};

const LARGEST: &str = "lab-16";
const INSPECTIONS: usize = 50;
const CALLS_A_LEVEL: u64 = 10;
const STEPS: u32 = 30;

pub fn measure(setup: Setup) -> Result<Vec<Row>> {
    let data = tempfile::tempdir()?;
    let mut timed = TimedKiosk::new(setup, data.path(), true)?;
    let level = library::find(&timed.kiosk.parts.pack, &LARGEST.into())?;
    timed.kiosk.start(level.clone(), Some(0))?;
    let mut player = Player::new(level, Pace::Brisk, None);
    let is_made_up = |run: &Run| run.next_move() == Some(Event::Play(LabAction::CallInspector.into()));
    while !timed.kiosk.run().is_some_and(is_made_up) && timed.play(&mut player, |_, _| {})? {}
    let wall =
        timed.kiosk.run().and_then(|run| run.play().lab()).context("the wall is not in play")?.wall().clone();

    let mut inspections = Samples::default();
    for _ in 0..INSPECTIONS {
        let (tags, time) = setup.clock.time(|| game::wall::inspect(&wall));
        ensure!(tags?.is_empty(), "the wall did not pass");
        inspections.add(time, LARGEST);
    }

    let fullest =
        wall.boxes.keys().max_by_key(|place| wall.ends_in(place).len()).context("there is no box")?;
    timed.tap("wall")?;
    timed.tap(&format!("box.{fullest}"))?;
    let mut drags = Samples::default();
    for (end, screw) in wall.ends_in(fullest).iter().zip(wall.screws_in(fullest).iter().cycle()) {
        let from = target::locate(&timed.kiosk, &format!("end.{}", end.name()))?;
        let to = target::locate(&timed.kiosk, &screw.to_string())?;
        timed.touch(REPORT, 0, Down, from);
        for at in target::glide(from, to, STEPS) {
            if let Some(frame) = timed.touch(REPORT, 0, Move, at) {
                drags.add(frame.time, format_args!("{} to {screw}", end.name()));
            }
        }
        timed.step(REPORT, Input::FingerLost(0));
    }

    let mut deals = Samples::default();
    for level in
        timed.kiosk.parts.pack.campaign(Game::WiringLab).into_iter().filter(|it| it.is_trouble_call())
    {
        for seed in 0..CALLS_A_LEVEL {
            let (run, time) = setup
                .clock
                .time(|| Run::new(level.clone(), game::Setup { seed, ..Default::default() }, Duration::ZERO));
            deals.add(time, &run?.level().id);
        }
    }
    Ok(vec![
        Row::timed("Dragging in the fullest box", &drags, &[Limit::Median(ms(2)), SMOOTH]),
        Row::timed(format!("Inspecting {LARGEST}"), &inspections, &[Limit::Worst(ms(20))]),
        Row::timed("Dealing a trouble call", &deals, &[Limit::Worst(ms(30))]),
    ])
}
