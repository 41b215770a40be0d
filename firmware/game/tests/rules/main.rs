//! The rules, tested without a screen. Expected numbers are worked by hand from the design.

mod blueprints;
#[path = "../built_in/mod.rs"]
mod built_in;
mod campaign;
mod caps;
mod kinds;
mod languages;
mod machine;
mod power;
mod prep;
mod race;
mod scoring;
#[path = "../spanish/mod.rs"]
mod spanish;
mod tells;
mod trainer;
mod unlock;

use std::time::Duration;

use content::Level;
use tradebench_game::live::CircuitAction;
use tradebench_game::trainer::Trainer;
use tradebench_game::{Effect, Event, Run, Setup, Workbench};

use crate::built_in::PACK;

fn level(id: &str) -> &'static Level {
    PACK.level(&id.into()).unwrap()
}

struct Student {
    run: Run,
    now: Duration,
}

impl Student {
    fn new(level: &Level, setup: Setup) -> Self {
        Self { run: Run::new(level.clone(), setup, Duration::ZERO).unwrap(), now: Duration::ZERO }
    }

    fn in_prep(id: &str) -> Self {
        Self::new(level(id), Setup { start_in: Some(0), ..Setup::default() })
    }

    fn at_circuit(id: &str) -> Self {
        Self::new(level(id), Setup { start_in: Some(level(id).phases.len() - 1), ..Setup::default() })
    }

    fn send(&mut self, event: impl Into<Event>) -> Vec<Effect> {
        self.run.update(self.now, event.into())
    }

    fn wait(&mut self, seconds: f64) -> Vec<Effect> {
        self.now += Duration::from_secs_f64(seconds);
        self.send(Event::Tick)
    }

    fn seconds_left(&self) -> f64 {
        self.run.play().time_left.as_secs_f64()
    }

    fn trainer(&self) -> &Trainer {
        self.run.play().trainer().unwrap()
    }

    fn connect(&mut self, from: &str, to: &str) {
        self.send(CircuitAction::Connect(from.parse().unwrap(), to.parse().unwrap()));
    }

    fn pull(&mut self, a: &str, b: &str) {
        let ends = [a.parse().unwrap(), b.parse().unwrap()];
        let index = self.trainer().live().wires().iter().position(|wire| wire.joins(&ends)).unwrap();
        self.send(CircuitAction::TapWire(index));
    }

    /// Makes the right moves, with no time between them, until `done`.
    fn play_until(&mut self, done: impl Fn(&Run) -> bool) {
        for _ in 0..500 {
            if done(&self.run) {
                return;
            }
            match self.run.next_move() {
                Some(event) => self.send(event),
                None => self.wait(0.5),
            };
        }
        panic!("{} is stuck", self.run.level().id);
    }
}
