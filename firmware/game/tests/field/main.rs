//! Field Calls, played through `Run`. Expected numbers are worked by hand from docs/scoring.md.

mod caps;
mod guidance;
mod jobs;
mod play;
mod released;
mod sweep;

use std::time::Duration;

use content::{Level, Tier};
use tradebench_game::field::{self, Code, FaultKind, FieldAction, FieldJob, Pane};
use tradebench_game::live::CircuitAction;
use tradebench_game::{Effect, Event, NoteKind, Run, Setup, Stage, Workbench};

/// A job on this circuit with one fault, whose place contains `place`.
fn job_on(circuit: &str, kind: FaultKind, place: &str) -> Level {
    let is_wanted = |level: &Level| match &field::call(level).unwrap().faults[..] {
        [fault] => fault.kind == kind && fault.place.contains(place),
        _ => false,
    };
    jobs_on(circuit).find(is_wanted).unwrap()
}

/// From tier 2 up, since tier 1 has fewer kinds of fault to suspect.
fn jobs_on(circuit: &str) -> impl Iterator<Item = Level> {
    let codes = Tier::ALL[1..].iter().flat_map(|&tier| (0..10_000).map(move |it| Code::new(tier, it)));
    codes.filter(move |&code| field::circuit_name(code) == Ok(circuit)).map(|code| field::job(code).unwrap())
}

struct Student {
    run: Run,
    now: Duration,
}

impl Student {
    fn new(level: Level, setup: Setup) -> Self {
        let mut student = Self { run: Run::new(level, setup, Duration::ZERO).unwrap(), now: Duration::ZERO };
        student.send(Event::AcceptJob);
        student
    }

    /// Then waits long enough for the meter to settle.
    fn send(&mut self, event: impl Into<Event>) -> Vec<Effect> {
        let mut effects = self.run.update(self.now, event.into());
        self.now += Duration::from_millis(500);
        effects.extend(self.run.update(self.now, Event::Tick));
        effects
    }

    fn job(&self) -> &FieldJob {
        self.run.play().field().unwrap()
    }

    fn on(circuit: &str, kind: FaultKind, place: &str) -> Self {
        Self::new(job_on(circuit, kind, place), Setup::default())
    }

    fn read(&mut self, red: &str, black: &str) -> String {
        for terminal in [red, black] {
            self.send(CircuitAction::Probe(terminal.parse().unwrap()));
        }
        self.job().live().meter().log.last().map(|entry| entry.display()).unwrap_or_default()
    }

    fn tap_wire(&mut self, from: &str, to: &str) {
        let ends = [from, to].map(|end| end.parse().unwrap());
        self.send(CircuitAction::TapWire(
            self.job().live().wires().iter().position(|it| it.joins(&ends)).unwrap(),
        ));
    }

    fn name(&mut self, kind: FaultKind, place: &str) {
        self.send(FieldAction::Open(Pane::Places(kind)));
        self.send(FieldAction::Name(
            self.job().places(kind).iter().position(|it| it.title().to_string().contains(place)).unwrap(),
        ));
    }

    /// At the first breaker, with the lock already on.
    fn prove_dead(&mut self) {
        for [red, black] in [
            ["bus-a", "ground"],
            ["b1", "neutral"],
            ["b1", "ground"],
            ["neutral", "ground"],
            ["bus-a", "ground"],
        ] {
            self.read(&format!("panel.{red}"), &format!("panel.{black}"));
        }
    }

    /// Makes the coach's moves without asking for them, until `done` or the job ends.
    fn play_until(&mut self, done: impl Fn(&FieldJob) -> bool) {
        for _ in 0..600 {
            if self.job().ending().is_some() || done(self.job()) {
                return;
            }
            self.send(self.run.next_move().unwrap());
        }
        panic!("stuck");
    }

    fn mistakes(&self) -> Vec<&str> {
        let codes = self.run.results()[0].notes.iter().filter_map(|note| match &note.kind {
            NoteKind::Mistake { code } => Some(code.as_str()),
            NoteKind::Right | NoteKind::Remark => None,
        });
        codes.collect()
    }

    /// Does what each hint says, and knows nothing else.
    fn follow_hints(&mut self) {
        for _ in 0..600 {
            if self.run.stage() != Stage::PhaseActive {
                return;
            }
            self.send(FieldAction::Hint);
            self.send(Event::Play(self.job().hint().unwrap().action.clone()));
        }
        panic!("{:?} is stuck on {:?}", field::call(self.run.level()).unwrap().faults, self.job().hint());
    }
}
