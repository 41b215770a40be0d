//! Wiring Lab: the inspector, the rules of play, and trouble calls. Verdicts and scores are worked by hand.

#[path = "../built_in/mod.rs"]
mod built_in;
mod changes;
mod continuity;
mod inspector;
mod play;
mod trouble;

use std::path::{Path, PathBuf};
use std::time::Duration;

use content::wall::Wall;
use tradebench_game::lab::{Lab, LabAction, Spot};
use tradebench_game::wall::inspect;
use tradebench_game::{Action, Event, Run, Setup, Stage};

use crate::built_in::PACK;

fn from_root(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..").join(path)
}

/// Each once, in the order of the rules.
fn codes(wall: &Wall) -> Vec<&'static str> {
    let mut codes: Vec<_> = inspect(wall).unwrap().iter().map(|tag| tag.rule.code()).collect();
    codes.dedup();
    codes
}

struct Student {
    run: Run,
    now: Duration,
}

impl Student {
    fn at(id: &str, setup: Setup) -> Self {
        let level = PACK.level(&id.into()).unwrap().clone();
        Self {
            run: Run::new(level, Setup { start_in: Some(0), ..setup }, Duration::ZERO).unwrap(),
            now: Duration::ZERO,
        }
    }

    /// Locked out and proved dead, with any cables run.
    fn ready_to_wire(id: &str, setup: Setup) -> Self {
        let mut student = Self::at(id, setup);
        student.play_until(|next| matches!(next, Action::Lab(LabAction::Join(..))));
        student
    }

    fn lab(&self) -> &Lab {
        self.run.play().lab().unwrap()
    }

    fn send(&mut self, event: Event) {
        self.now += Duration::from_secs(1);
        self.run.update(self.now, event);
    }

    fn act(&mut self, action: impl Into<Action>) {
        self.send(Event::Play(action.into()));
    }

    fn land(&mut self, end: &str, screw: &str) {
        self.act(LabAction::Join(Spot::End(end.into()), Spot::Screw(screw.parse().unwrap())));
    }

    /// Makes the right moves, and stops before one that `is_next` or at the end of the job.
    fn play_until(&mut self, is_next: impl Fn(&Action) -> bool) {
        for _ in 0..600 {
            match self.run.next_move() {
                _ if self.run.stage() != Stage::PhaseActive => return,
                Some(Event::Play(action)) if is_next(&action) => return,
                event => self.send(event.unwrap_or(Event::Tick)),
            }
        }
        panic!("{} is stuck", self.run.level().id);
    }

    /// The score, the stars and the mark.
    fn finish(&mut self) -> (u32, u8, u8) {
        self.play_until(|_| false);
        let report = self.run.report();
        (report.score, report.stars, report.percent)
    }

    fn notice(&self) -> String {
        tradebench_game::Workbench::notice(self.lab()).map(|it| it.text.to_string()).unwrap_or_default()
    }
}
