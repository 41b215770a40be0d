//! Controls Lab's model, its inspector and its rules, with no screen. Expected numbers are worked by hand.

#[path = "../built_in/mod.rs"]
mod built_in;
mod judging;
mod model;
mod play;
mod trouble;

use std::time::Duration;

use content::{Game, Level, TerminalName};
use tradebench_game::controls::{Controls, Doing};
use tradebench_game::live::CircuitAction;
use tradebench_game::{Action, Effect, Event, Run, Setup, Stage, Workbench};

use crate::built_in::PACK;

fn level(id: &str) -> &'static Level {
    PACK.level(&id.into()).unwrap()
}

fn jobs() -> Vec<&'static Level> {
    let mut jobs = PACK.campaign(Game::ControlsLab);
    jobs.retain(|level| !level.is_trouble_call());
    assert_eq!(jobs.len(), 12);
    jobs
}

/// Each `a.b c.d` between semicolons is a wire.
fn wires(text: &str) -> Vec<[TerminalName; 2]> {
    let pairs = text.split(';').filter_map(|wire| wire.trim().split_once(' '));
    pairs.map(|(a, b)| [a, b].map(|end| end.parse().unwrap())).collect()
}

struct Student {
    run: Run,
    now: Duration,
}

impl Student {
    fn with(level: &Level, setup: Setup) -> Self {
        let run = Run::new(level.clone(), Setup { start_in: Some(0), ..setup }, Duration::ZERO).unwrap();
        Self { run, now: Duration::ZERO }
    }

    fn at(id: &str) -> Self {
        Self::with(level(id), Setup::default())
    }

    fn controls(&self) -> &Controls {
        self.run.play().controls().unwrap()
    }

    fn act(&mut self, action: impl Into<Action>) -> Vec<Effect> {
        self.run.update(self.now, Event::Play(action.into()))
    }

    fn wait(&mut self, milliseconds: u64) -> Vec<Effect> {
        self.now += Duration::from_millis(milliseconds);
        self.run.update(self.now, Event::Tick)
    }

    fn connect(&mut self, text: &str) {
        for [from, to] in wires(text) {
            self.act(CircuitAction::Connect(from, to));
        }
    }

    /// What the job's first motor or load is doing.
    fn doing(&self) -> Doing {
        self.controls().standing().outputs[0].1
    }

    fn notice(&self) -> String {
        self.controls().notice().map(|notice| notice.text.to_string()).unwrap_or_default()
    }

    /// Makes the right moves, half a second apart, until the next one `is_meant` or the job is over.
    fn play_until(&mut self, is_meant: impl Fn(&Action) -> bool) {
        for _ in 0..600 {
            match self.run.next_move() {
                _ if self.run.stage() != Stage::PhaseActive => return,
                Some(Event::Play(action)) if is_meant(&action) => return,
                Some(event) => drop(self.run.update(self.now, event)),
                None => {}
            }
            self.wait(500);
        }
        panic!("{}, seed {}, is stuck at {:?}", self.run.level().id, self.run.seed(), self.run.next_move());
    }

    fn finish(&mut self) -> tradebench_game::Report {
        self.play_until(|_| false);
        self.run.report()
    }
}
