//! Pipe & Duct, tested without a screen. Expected values come from the plumbing code and by hand.

#[path = "../built_in/mod.rs"]
mod built_in;
mod drains;
mod ducts;
mod play;
mod pool;
mod source;

use std::time::Duration;

use content::pipe_duct::{Cell, Layout, PipeJob, Square};
use content::{Activity, Level};
use tradebench_game::pipe_duct::{PipeDuct, PipeDuctAction, Rule, judge};
use tradebench_game::{Action, Event, MiniGame, Run, Setup, Stage};

use crate::built_in::PACK;

fn flow_of(level: &Level) -> Option<&PipeJob> {
    match &level.phases.first()?.activity {
        Activity::PipeDuct(pipe_duct) => Some(pipe_duct),
        _ => None,
    }
}

fn item(id: &str) -> &'static PipeJob {
    flow_of(PACK.level(&id.into()).unwrap()).unwrap()
}

fn cell(name: &str) -> Cell {
    let [column, row] = name.as_bytes() else { panic!("{name}") };
    Cell { column: (column - b'A') as i8, row: (row - b'1') as i8 }
}

/// `layout` with changes such as `C2 pipe 2 left; D2`. A bare name empties its square.
fn changed(mut layout: Layout, changes: &str) -> Layout {
    for change in changes.split(';').map(str::trim) {
        match change.split_once(' ') {
            Some((at, text)) => layout.squares.insert(cell(at), Square::try_from(text.to_owned()).unwrap()),
            None => layout.squares.remove(&cell(change)),
        };
    }
    layout
}

/// The rules that an item's answer breaks after `changes`, and where.
fn broken(id: &str, changes: &str) -> Vec<(Rule, String)> {
    let faults = judge(&changed(item(id).answer(), changes)).faults;
    faults.into_iter().map(|fault| (fault.rule, fault.cell.to_string())).collect()
}

fn only(rule: Rule, at: &str) -> [(Rule, String); 1] {
    [(rule, at.to_owned())]
}

struct Student {
    run: Run,
    now: Duration,
}

impl Student {
    fn new(id: &str, seed: u64) -> Self {
        Self::with(id, Setup { seed, ..Setup::default() })
    }

    fn with(id: &str, setup: Setup) -> Self {
        let (level, now) = (PACK.level(&id.into()).unwrap().clone(), Duration::ZERO);
        Self { run: Run::new(level, Setup { start_in: Some(0), ..setup }, now).unwrap(), now }
    }

    fn game(&self) -> &PipeDuct {
        match &self.run.play().game {
            MiniGame::PipeDuct(game) => game,
            _ => panic!("another game"),
        }
    }

    fn act(&mut self, action: PipeDuctAction) {
        self.run.update(self.now, Event::Play(Action::PipeDuct(action)));
    }

    fn wait(&mut self, seconds: f64) {
        self.now += Duration::from_secs_f64(seconds);
        self.run.update(self.now, Event::Tick);
    }

    fn slot(&self, part: &str) -> usize {
        self.game().tray.iter().position(|it| *it == part.to_owned().try_into().unwrap()).unwrap()
    }

    fn place(&mut self, part: &str, at: &str) {
        self.act(PipeDuctAction::Place { slot: self.slot(part), cell: cell(at) });
    }

    fn tap(&mut self, at: &str) {
        self.act(PipeDuctAction::Tap(cell(at)));
    }

    fn piece(&self, at: &str) -> String {
        self.game().layout.at(cell(at)).map(Square::description).unwrap_or_default()
    }

    /// Makes the right moves to the end, at `pace` seconds each.
    fn finish(&mut self, pace: f64) {
        for _ in 0..200 {
            self.wait(if self.run.clock_is_running() { pace } else { 1.0 });
            match self.run.next_move() {
                _ if self.run.stage() != Stage::PhaseActive => return,
                Some(event) => drop(self.run.update(self.now, event)),
                None => {}
            }
        }
        panic!("{} is stuck", self.run.level().id);
    }
}
