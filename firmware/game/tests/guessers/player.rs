//! Plays a job to its report, quickly, since speed earns points. A player sees only what the screen shows,
//! and never repeats a pick that it has just been told is wrong.

use std::time::Duration;

use content::Level;
use tradebench_game::{Action, Event, Judging, MiniGame, Report, Route, Run, Setup, Stage};

use crate::habit::Habit;
use crate::{circuits, controls, field_calls, shop, walls};

const THINKING: Duration = Duration::from_millis(500);
const MOST_RESTARTS: u32 = 20;
/// In one phase. After that the player lets the clock run out.
const MOST_MOVES: u32 = 150;

pub struct Player {
    pub run: Run,
    pub habit: Habit,
    pub random: fastrand::Rng,
    now: Duration,
    moves: u32,
    restarts: u32,
}

pub fn play(level: Level, habit: Habit, seed: u64) -> Report {
    let run = Run::new(level, Setup { seed, ..Setup::default() }, Duration::ZERO).unwrap();
    let random = fastrand::Rng::with_seed(seed * 7 + habit as u64 + 1000);
    let mut player = Player { run, habit, random, now: Duration::ZERO, moves: 0, restarts: 0 };
    loop {
        match player.run.stage() {
            Stage::Results => return player.run.report(),
            Stage::PhaseActive => player.play_phase(),
            Stage::PhaseComplete if player.wants_to_restart() => player.restart(),
            // The call is not scored, and the rest is only the way on.
            _ => player.go_on(),
        }
    }
}

impl Player {
    pub fn send(&mut self, event: Event) {
        self.now += THINKING;
        self.run.update(self.now, event);
    }

    pub fn act(&mut self, action: impl Into<Action>) {
        self.moves += 1;
        self.send(Event::Play(action.into()));
    }

    /// Makes the right move, for a step that takes no knowledge.
    pub fn go_on(&mut self) {
        self.send(self.run.next_move().unwrap_or(Event::Tick));
    }

    pub fn is_playing(&self) -> bool {
        self.run.stage() == Stage::PhaseActive && self.moves < MOST_MOVES
    }

    pub fn game(&self) -> &MiniGame {
        &self.run.play().game
    }

    pub fn choose<T: Clone>(&mut self, offers: &[(String, T)]) -> T {
        let labels: Vec<_> = offers.iter().map(|(label, _)| label.as_str()).collect();
        offers[self.habit.choose(&labels, &mut self.random)].1.clone()
    }

    pub fn pick(&mut self, offers: Vec<(String, Action)>) -> Action {
        let action = self.choose(&offers);
        self.act(action.clone());
        action
    }

    pub fn restart(&mut self) {
        self.restarts += 1;
        self.send(Event::Restart);
    }

    /// It fishes for a lucky first phase.
    fn wants_to_restart(&self) -> bool {
        self.habit == Habit::GuessAndRestart
            && self.run.route() != Route::Field
            && self.run.level().controls().is_none()
            && self.run.phase() == 0
            && self.restarts < MOST_RESTARTS
            && self.run.play().tally().penalties > 0
    }

    fn play_phase(&mut self) {
        self.moves = 0;
        match self.game() {
            MiniGame::Field(_) => return field_calls::play(self),
            MiniGame::Lab(_) => return walls::play(self),
            MiniGame::Controls(_) => return controls::play(self),
            _ if self.habit == Habit::DoNothing => {}
            MiniGame::Sandbox(_) => unreachable!("no job is set in the Sandbox"),
            MiniGame::Picks(_) => self.play_picks(),
            MiniGame::Cards(_) | MiniGame::Quiz(_) => self.play_questions(),
            MiniGame::Order(_) => self.play_order(),
            MiniGame::Measure(_) => shop::measure(self),
            MiniGame::CheckWork(_) => shop::check_work(self),
            MiniGame::FrameUp(_) => shop::frame_up(self),
            MiniGame::PipeDuct(_) => shop::pipe_duct(self),
            MiniGame::Circuit(_) => circuits::play(self),
        }
        while self.run.stage() == Stage::PhaseActive {
            if self.run.clock_is_running() {
                self.now += self.run.play().time_left;
                self.send(Event::Tick);
            } else {
                self.go_on();
            }
        }
    }

    /// Where the lot is judged at once, it takes half.
    fn play_picks(&mut self) {
        while let (true, MiniGame::Picks(picks)) = (self.is_playing(), self.game()) {
            let left = picks.items.iter().enumerate().filter(|(_, (_, picked))| !picked);
            let offers: Vec<_> =
                left.map(|(place, (item, _))| (item.name.clone(), Action::Pick(place))).collect();
            if picks.judging == Judging::OnSubmit && offers.len() <= picks.items.len() / 2 {
                self.act(Action::Submit);
            } else {
                self.pick(offers);
            }
        }
    }

    fn play_questions(&mut self) {
        while self.is_playing() {
            match self.game() {
                _ if !self.run.clock_is_running() => self.go_on(),
                MiniGame::Quiz(quiz) => {
                    let choices = quiz.questions[quiz.place()].choices.iter().enumerate();
                    self.pick(choices.map(|(place, it)| (it.to_string(), Action::Pick(place))).collect());
                }
                _ => {
                    let verdicts = [("Safe", false), ("Hazard", true)];
                    self.pick(
                        verdicts.map(|(label, hazard)| (label.into(), Action::Judge { hazard })).into(),
                    );
                }
            }
        }
    }

    fn play_order(&mut self) {
        let mut tried = Vec::new();
        while let (true, MiniGame::Order(order)) = (self.is_playing(), self.game()) {
            let slot = order.first_empty_slot().unwrap();
            let left = order.cards.iter().enumerate().filter(|(_, card)| !card.placed);
            let offers = left.map(|(card, it)| (it.step.text.clone(), Action::Place { card, slot }));
            let action = self.pick(offers.filter(|(_, action)| !tried.contains(action)).collect());
            tried.push(action);
        }
    }
}
