//! Turns a design that works into ordinary levels: one to build it, and one to find a fault in it.
//!
//! A wall makes a Wiring Lab job, motor control makes a Controls Lab job, and other loose parts make a circuit to
//! wire from its blueprint or to diagnose. Each is held to the checks that an author's level is, and played through.

mod blueprint;
mod controls;
mod ladder;
mod wall;
mod wording;

use std::time::Duration;

use content::sandbox::{Design, job_id};
use content::{Activity, Level};
use words::Finding;

pub use self::wording::put_in_words;
use super::inspection::is_motor_control;
use crate::{Allowance, Event, Run, Setup, Stage, audit};

/// Several times what the fullest wall needs.
const MOST_MOVES: usize = 2000;
/// As the checks of a circuit allow.
const MOST_BLUEPRINT_FAULTS: usize = 16;

/// Why a job cannot be made, for the instructor. There is at least one.
pub type Reasons = Vec<String>;

#[derive(Clone, Debug, PartialEq)]
pub struct Offer {
    pub build: Result<Level, Reasons>,
    pub trouble: Result<TroubleOffer, Reasons>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct TroubleOffer {
    /// With every one of the faults, in their order.
    level: Level,
    /// Each can be found with the meter.
    pub faults: Vec<Plantable>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Plantable {
    /// Its kind and its place, as a level's `planted` has them.
    pub key: String,
    pub title: Finding,
    /// The design has this very fault in it.
    pub is_in_design: bool,
}

/// It takes seconds for a large circuit.
pub fn offer(design: &Design) -> Offer {
    let offer = match &super::placing::placed(design.clone()) {
        Design::Wall(wall) => wall::offer(wall),
        Design::Loose(circuit) if is_motor_control(&circuit.devices) => controls::offer(circuit),
        Design::Loose(circuit) => blueprint::offer(circuit),
    };
    offer.unwrap_or_else(|reasons| Offer { build: Err(reasons.clone()), trouble: Err(reasons) })
}

impl TroubleOffer {
    /// Proves the job with the first of its faults.
    fn new(level: Level, faults: Vec<Plantable>) -> Result<Self, Reasons> {
        if faults.is_empty() {
            return Err(vec!["no fault in this circuit would both show and be found with a meter".into()]);
        }
        let offer = Self { level, faults };
        proved(offer.with(&[0]))?;
        Ok(offer)
    }

    /// Each attempt is dealt one of the faults in these places.
    pub fn with(&self, picked: &[usize]) -> Level {
        let mut level = self.level.clone();
        let keys = Vec::from_iter(picked.iter().map(|&index| self.faults[index].key.clone()));
        match &mut level.phases[0].activity {
            Activity::Lab(job) => {
                job.faults
                    .retain(|kind| keys.iter().any(|key| key.split(' ').next() == Some(kind.keyword())));
                job.planted = keys;
            }
            Activity::Controls(job) => job.planted = keys,
            Activity::Circuit(challenge) => {
                let picked = &picked[..picked.len().min(MOST_BLUEPRINT_FAULTS)];
                challenge.faults = picked.iter().map(|&index| challenge.faults[index].clone()).collect();
                challenge.readings = picked.iter().map(|&index| challenge.readings[index].clone()).collect();
            }
            _ => {}
        }
        put_in_words(&mut level);
        level
    }

    /// How many faults one job can deal from.
    pub fn most_picks(&self) -> usize {
        if self.level.challenge().is_some() { MOST_BLUEPRINT_FAULTS } else { self.faults.len() }
    }
}

/// Its id and title are for whoever keeps it to give.
fn job(game: content::Game, art: &str, skills: &[&str], activity: Activity) -> Level {
    let mut level = Level {
        title: "Job".into(),
        skills: skills.iter().map(|&skill| skill.to_owned()).collect(),
        ..super::wordless_level(&job_id(0), game, art, activity)
    };
    put_in_words(&mut level);
    level
}

fn proved(level: Level) -> Result<Level, Reasons> {
    let mut problems = content::source::job_problems(&level);
    if problems.is_empty() {
        problems = audit::level(&level, &|_| true);
    }
    if !problems.is_empty() {
        let mut reasons = Vec::from_iter(problems.into_iter().map(|problem| problem.cause));
        reasons.dedup();
        return Err(reasons);
    }
    if !can_be_finished(&level) {
        return Err(vec!["the kiosk played the job as a student would, and could not finish it".into()]);
    }
    Ok(level)
}

fn can_be_finished(level: &Level) -> bool {
    let (setup, mut now) = (Setup { allowance: Allowance::Untimed, ..Setup::default() }, Duration::ZERO);
    let Ok(mut run) = Run::new(level.clone(), setup, now) else { return false };
    for _ in 0..MOST_MOVES {
        if run.stage() == Stage::Results {
            return run.results().iter().all(|result| result.score > 0 && !result.failed);
        }
        now += Duration::from_millis(250);
        run.update(now, run.next_move().unwrap_or(Event::Tick));
    }
    false
}

fn because(reason: impl ToString) -> Reasons {
    vec![reason.to_string()]
}

/// As it was before any wire was broken or loosened.
fn mended(circuit: &content::CircuitFile) -> content::CircuitFile {
    let mut circuit = circuit.clone();
    for wire in &mut circuit.wires {
        wire.broken = false;
        wire.joint_ohms = 0.0;
    }
    circuit
}
