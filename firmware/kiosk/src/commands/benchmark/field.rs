//! Field Calls of every tier: making one, and asking for a hint before each move of it.

use std::collections::BTreeMap;
use std::time::Duration;

use anyhow::Result;
use content::Tier;
use game::field::{self, FieldAction};
use game::{Action, Event, Run, Setup, Stage};

use super::table::{Limit, Row, ms};
use super::timing::{Clock, Samples};

const CALLS_A_TIER: u64 = 25;
const MOST_MOVES: u64 = 500;
const LIMIT: &[Limit] = &[Limit::Worst(ms(30))];

pub fn measure(clock: Clock) -> Result<Vec<Row>> {
    let (mut calls, mut hints) = (Samples::default(), Samples::default());
    for (&tier, seed) in Tier::ALL.iter().flat_map(|tier| (0..CALLS_A_TIER).map(move |seed| (tier, seed))) {
        let (run, time) = clock.time(|| -> Result<Run> {
            let level = field::job(field::pick_code(tier, &BTreeMap::new(), seed)?)?;
            Ok(Run::new(level, Setup { start_in: Some(0), ..Setup::default() }, Duration::ZERO)?)
        });
        let mut run = run?;
        calls.add(time, &run.level().id);
        for now in (0..MOST_MOVES).map(Duration::from_secs) {
            if run.stage() != Stage::PhaseActive {
                break;
            }
            let (_, time) = clock.time(|| run.update(now, Event::Play(Action::Field(FieldAction::Hint))));
            hints.add(time, &run.level().id);
            run.update(now, run.next_move().unwrap_or(Event::Tick));
        }
    }
    Ok(vec![
        Row::timed("Generating a Field Call", &calls, LIMIT),
        Row::timed("A coach's hint", &hints, LIMIT),
    ])
}
