//! Controls Lab's practical: judging it, working its buttons once it has passed, and its trouble calls.

use std::time::Duration;

use anyhow::Result;
use board::touch::Contact;
use content::Level;
use game::controls::ControlsAction;
use game::{Event, Run, Stage};

use super::Setup;
use super::table::{Limit, MOTION, Row, ms};
use super::timed::TimedKiosk;
use super::timing::{Clock, Samples};
use crate::model::library;
use crate::player::{Pace, Player, target};

const PRACTICAL: &str = "mc-12";
const ITS_TROUBLE_CALL: &str = "mc-t12";
const JUDGINGS: u64 = 10;
const CALLS: u64 = 25;
const ROUNDS_OF_PRESSES: usize = 40;
const MOST_MOVES: u64 = 500;

pub fn measure(setup: Setup) -> Result<Vec<Row>> {
    let data = tempfile::tempdir()?;
    let mut timed = TimedKiosk::new(setup, data.path(), true)?;
    let level = library::find(&timed.kiosk.parts.pack, &PRACTICAL.into())?;
    let (mut judgings, mut calls, mut hints) = (Samples::default(), Samples::default(), Samples::default());
    for seed in 0..JUDGINGS {
        let mut run = start(&level, seed)?;
        play(&mut run, setup.clock, &ControlsAction::CallInspector, |time| judgings.add(time, seed));
    }
    let call = library::find(&timed.kiosk.parts.pack, &ITS_TROUBLE_CALL.into())?;
    for seed in 0..CALLS {
        let (run, time) = setup.clock.time(|| start(&call, seed));
        calls.add(time, seed);
        let mut run = run?;
        let (_, time) =
            setup.clock.time(|| run.update(Duration::ZERO, Event::Play(ControlsAction::Hint.into())));
        hints.add(time, seed);
    }
    Ok(vec![
        Row::timed("A push button, from touch to frame", &presses(&mut timed, level)?, MOTION),
        Row::timed(format!("Judging {PRACTICAL}"), &judgings, &[Limit::Worst(ms(100))]),
        Row::timed("Dealing its trouble call", &calls, &[Limit::Worst(ms(100))]),
        Row::timed("The first hint on that call", &hints, &[Limit::Worst(ms(30))]),
    ])
}

fn start(level: &Level, seed: u64) -> Result<Run> {
    Ok(Run::new(
        level.clone(),
        game::Setup { seed, start_in: Some(0), ..game::Setup::default() },
        Duration::ZERO,
    )?)
}

/// Makes the right moves to the end, and times those that are `action`.
fn play(run: &mut Run, clock: Clock, action: &ControlsAction, mut note: impl FnMut(Duration)) {
    for now in (0..MOST_MOVES).map(Duration::from_secs) {
        if run.stage() != Stage::PhaseActive {
            break;
        }
        let event = run.next_move().unwrap_or(Event::Tick);
        let is_timed = event == Event::Play(action.clone().into());
        let (_, time) = clock.time(|| run.update(now, event));
        if is_timed {
            note(time);
        }
    }
}

/// With the ladder and the equipment both up, so that rungs light and the motor turns.
fn presses(timed: &mut TimedKiosk, level: Level) -> Result<Samples> {
    let mut player = Player::new(level, Pace::Brisk, None);
    let finish = Some(Event::Play(ControlsAction::Finish.into()));
    while timed.kiosk.run().and_then(Run::next_move) != finish && timed.play(&mut player, |_, _| {})? {}
    let mut samples = Samples::default();
    for button in ["stop", "open", "stop", "close"].repeat(ROUNDS_OF_PRESSES) {
        let at = target::locate(&timed.kiosk, &format!("{button}.press"))?;
        for contact in [Contact::Down, Contact::Up] {
            if let Some(frame) = timed.touch(ms(150), 1, contact, at) {
                samples.add(frame.time, format!("{button} {contact:?}"));
            }
        }
    }
    Ok(samples)
}
