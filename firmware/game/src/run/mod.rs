//! One play of a level, from its dispatch board to its report.

mod stages;

use std::time::Duration;

use content::{Level, Quality};

use crate::controls::ControlsAction;
use crate::live::CircuitAction;
use crate::machine::Step;
use crate::rules::Turn;
use crate::{
    Action, Allowance, Cap, Conversation, Cue, Effect, Event, NetlistError, PhaseResult, Play, Report, Route,
    Stage,
};

/// Three numbers, then GO.
const COUNT: Duration = Duration::from_millis(750);
const COUNTS: u32 = 4;
/// A student who has done nothing for this long was not there.
const ABSENCE: Duration = Duration::from_secs(600);

#[derive(Clone, Copy, Debug, Default)]
pub struct Setup {
    pub seed: u64,
    pub handle_on: bool,
    /// The student has not seen the walkthrough for this level's circuit.
    pub offer_walkthrough: bool,
    /// Skips straight to playing this phase.
    pub start_in: Option<usize>,
    pub allowance: Allowance,
    /// There are no hints and no checklist, and a wall has one inspection.
    pub exam: bool,
    /// The student has already worked on this Field Call.
    pub seen_before: bool,
}

pub struct Run {
    /// As it was dealt for this attempt.
    level: Level,
    /// What a fresh start is dealt from.
    undealt: Level,
    setup: Setup,
    stage: Stage,
    conversation: Conversation,
    /// One for each of the level's phases.
    plays: Vec<Play>,
    phase: usize,
    results: Vec<PhaseResult>,
    in_walkthrough: bool,
    is_listening: bool,
    /// The step that leaves a pause.
    resume: Step,
    stage_began: Duration,
    /// The time spent up to the student's last event, and since.
    worked: Duration,
    since_event: Duration,
    now: Duration,
}

impl Run {
    pub fn new(undealt: Level, setup: Setup, now: Duration) -> Result<Self, NetlistError> {
        let level = crate::deal(&undealt, setup.seed);
        let mut random = fastrand::Rng::with_seed(setup.seed);
        let conversation = Conversation::new(&mut random);
        let plays: Vec<_> = level
            .phases
            .iter()
            .map(|phase| Play::new(&level, &phase.activity, setup.allowance, setup.exam, &mut random))
            .collect::<Result<_, _>>()?;
        let phase = setup.start_in.unwrap_or(0).min(plays.len().saturating_sub(1));
        let (stage, results) = (Stage::LevelIntro, Vec::new());
        let mut run = Self {
            level,
            undealt,
            setup,
            stage,
            conversation,
            plays,
            phase,
            results,
            in_walkthrough: false,
            is_listening: false,
            resume: Step::Resume,
            stage_began: now,
            worked: Duration::ZERO,
            since_event: Duration::ZERO,
            now,
        };
        run.plays[phase].time_left = run.full_clock();
        if setup.start_in.is_some() || run.route() == Route::Drill {
            run.stage = Stage::Countdown;
            run.begin_phase(Step::BeginPhase);
        }
        Ok(run)
    }

    pub fn route(&self) -> Route {
        Route::of(&self.level)
    }

    /// Each phase's time limit, or its par.
    pub fn limits(&self) -> impl Iterator<Item = Duration> {
        self.plays.iter().map(|play| play.limit)
    }

    /// What the clock on the screen started from.
    pub fn full_clock(&self) -> Duration {
        match self.route() {
            Route::Race => self.limits().sum(),
            _ => self.play().limit,
        }
    }

    pub fn level(&self) -> &Level {
        &self.level
    }

    pub fn seed(&self) -> u64 {
        self.setup.seed
    }

    pub fn stage(&self) -> Stage {
        self.stage
    }

    pub fn time_in_stage(&self) -> Duration {
        self.now - self.stage_began
    }

    /// On the whole job, with a clock or without, less pauses and absences.
    pub fn time_spent(&self) -> Duration {
        if self.since_event < ABSENCE { self.worked + self.since_event } else { self.worked }
    }

    pub fn phase(&self) -> usize {
        self.phase
    }

    pub fn play(&self) -> &Play {
        &self.plays[self.phase]
    }

    pub fn conversation(&self) -> &Conversation {
        &self.conversation
    }

    pub fn results(&self) -> &[PhaseResult] {
        &self.results
    }

    pub fn report(&self) -> Report {
        Report::new(&self.level, &self.results)
    }

    /// Those that apply so far, the strictest first.
    pub fn caps(&self) -> Vec<Cap> {
        let mut caps = self.report().caps;
        if self.is_in_phase() {
            caps.extend(self.play().rules().caps());
            if self.setup.seen_before {
                caps.push(Cap::SeenBefore);
            }
        }
        caps.sort();
        caps.dedup();
        caps
    }

    fn is_in_phase(&self) -> bool {
        self.stage == Stage::PhaseActive || (self.stage == Stage::Paused && !self.is_walk_paused())
    }

    fn has_scored_move(&self) -> bool {
        !self.results.is_empty() || self.play().has_scored_move()
    }

    /// Whether leaving now would abandon the job: it has had a scored move, and is not finished.
    pub fn would_be_abandoned(&self) -> bool {
        self.has_scored_move() && self.results.last().is_none_or(|last| last.phase + 1 < self.plays.len())
    }

    /// With the phase in play, as if it ended now.
    pub fn results_so_far(&self) -> Vec<PhaseResult> {
        let mut results = self.results.clone();
        if self.is_in_phase() {
            results.push(self.phase_result());
        }
        results
    }

    pub fn in_walkthrough(&self) -> bool {
        self.in_walkthrough
    }

    /// The number showing, 0 for GO, and the share of its moment that is left.
    pub fn countdown(&self) -> (u32, f64) {
        let counts = self.time_in_stage().as_secs_f64() / COUNT.as_secs_f64();
        ((COUNTS - 1).saturating_sub(counts as u32), 1.0 - counts.fract())
    }

    pub fn is_walk_paused(&self) -> bool {
        self.stage == Stage::Paused && self.resume == Step::ResumeWalk
    }

    pub fn is_ringing(&self) -> bool {
        self.stage == Stage::LevelIntro && matches!(self.route(), Route::Call | Route::Field)
    }

    fn is_attended(&self) -> bool {
        self.stage == Stage::PhaseActive && !self.in_walkthrough
    }

    pub fn clock_is_running(&self) -> bool {
        self.is_attended() && !self.play().rules().stops_clock()
    }

    /// How much longer the clock stands for read-aloud. The game goes on as if it were running.
    pub fn clock_held_for(&self) -> Duration {
        if self.is_listening { self.play().listening_left() } else { Duration::ZERO }
    }

    /// When something next happens with no event.
    pub fn next_deadline(&self) -> Option<Duration> {
        if self.stage == Stage::Countdown {
            let counted = (self.time_in_stage().as_nanos() / COUNT.as_nanos()) as u32;
            return Some(self.stage_began + COUNT * (counted + 1));
        }
        let play = self.play();
        let time_up = (self.clock_is_running() && play.is_timed())
            .then(|| self.now + self.clock_held_for() + play.time_left);
        let tick = if self.is_attended() { play.rules().next_deadline() } else { None };
        time_up.into_iter().chain(tick).min()
    }

    pub fn update(&mut self, now: Duration, event: Event) -> Vec<Effect> {
        let mut turn = Turn::default();
        while let Some(deadline) = self.next_deadline().filter(|&deadline| deadline <= now) {
            self.pass_time(deadline, &mut turn);
            self.meet_deadline(&mut turn);
        }
        self.pass_time(now, &mut turn);
        if event != Event::Tick {
            self.worked = self.time_spent();
            self.since_event = Duration::ZERO;
        }
        self.apply(event, &mut turn);
        self.settle(&mut turn);
        turn.effects
    }

    fn pass_time(&mut self, until: Duration, turn: &mut Turn) {
        let passed = until.saturating_sub(self.now);
        if self.clock_is_running() && self.play().is_timed() {
            let play = &mut self.plays[self.phase];
            if self.is_listening { play.spend_listening(passed) } else { play.spend(passed) }
        }
        if !matches!(self.stage, Stage::Paused | Stage::Results | Stage::Menu) {
            self.since_event += passed;
        }
        self.now += passed;
        turn.now = self.now;
    }

    fn meet_deadline(&mut self, turn: &mut Turn) {
        if self.stage != Stage::Countdown {
            self.plays[self.phase].rules_mut().tick(turn);
            self.settle(turn);
        } else if self.time_in_stage() >= COUNT * COUNTS {
            match self.route() {
                Route::Race => drop(self.take(Step::FirstStation)),
                _ => self.begin_phase(Step::BeginPhase),
            }
        } else {
            turn.play(if self.time_in_stage() >= COUNT * (COUNTS - 1) {
                Cue::CountdownGo
            } else {
                Cue::CountdownTick
            });
        }
    }

    /// Takes a step if the phase machine allows it.
    fn take(&mut self, step: Step) -> bool {
        let next = self.stage.after(step);
        if let Some(stage) = next {
            self.stage = stage;
            self.stage_began = self.now;
        }
        next.is_some()
    }

    fn apply(&mut self, event: Event, turn: &mut Turn) {
        match event {
            Event::AcceptJob => self.accept(turn),
            Event::Arrive => drop(self.take(Step::Arrive)),
            Event::Pause => {
                let resume = if self.stage == Stage::Walking { Step::ResumeWalk } else { Step::Resume };
                if self.take(Step::Pause) {
                    self.resume = resume;
                }
            }
            Event::Resume => drop(self.take(self.resume)),
            Event::Quit => drop(self.take(Step::ResetMenu)),
            Event::Restart => self.start_over(Step::Restart, turn),
            Event::Replay => self.start_over(Step::StartRun, turn),
            Event::Proceed => self.proceed(turn),
            Event::Ask(place) if self.stage == Stage::Dispatch => {
                if self.conversation.ask(place) == Some(Quality::Best) {
                    turn.play(Cue::Right);
                }
            }
            Event::Listen { on } => self.is_listening = on,
            Event::OpenWalkthrough => {
                self.in_walkthrough |= self.is_attended() && self.plays[self.phase].handled().is_some()
            }
            Event::CloseWalkthrough if self.in_walkthrough => {
                self.in_walkthrough = false;
                self.setup.offer_walkthrough = false;
                if let Some(trainer) = self.play().trainer() {
                    turn.effects.push(Effect::WalkthroughSeen(trainer.mode()));
                }
            }
            Event::Handle { on } | Event::HandleFound { on } if on != self.setup.handle_on => {
                self.setup.handle_on = on;
                let attended = self.clock_is_running() && event == Event::Handle { on };
                let begun = matches!(self.stage, Stage::PhaseActive | Stage::Paused);
                match self.plays[self.phase].handled() {
                    Some(mode) if attended => mode.move_handle(on, turn),
                    Some(mode) if begun => mode.find_handle(on),
                    _ => {}
                }
            }
            // With the handle already off, this can only mean a breaker that was closed on the screen.
            Event::Handle { on: false } if self.is_attended() => {
                if let Some(mode) = self.plays[self.phase].handled() {
                    mode.find_handle(false);
                }
            }
            // A lead that leaves its post during a pause must not be found there afterwards, nor a button held.
            Event::Play(
                action @ (Action::Circuit(CircuitAction::PlaceLead(_, None))
                | Action::Controls(ControlsAction::Release(_))),
            ) => {
                self.plays[self.phase].rules_mut().act(&action, turn);
            }
            Event::Play(action) if self.is_attended() => {
                self.plays[self.phase].rules_mut().act(&action, turn)
            }
            Event::Tick
            | Event::Ask(_)
            | Event::CloseWalkthrough
            | Event::Handle { .. }
            | Event::HandleFound { .. }
            | Event::Play(_) => {}
        }
    }

    /// What a student who knows the answer would do now. None while there is only waiting to do.
    pub fn next_move(&self) -> Option<Event> {
        match self.stage {
            Stage::LevelIntro => Some(Event::AcceptJob),
            Stage::Dispatch if self.conversation.asked().is_none() => self
                .conversation
                .choices()
                .iter()
                .position(|&quality| quality == Quality::Best)
                .map(Event::Ask),
            Stage::Dispatch | Stage::PhaseIntro | Stage::PhaseComplete => Some(Event::Proceed),
            Stage::PhaseActive if self.in_walkthrough => Some(Event::CloseWalkthrough),
            Stage::PhaseActive => self.play().rules().next_move().map(Event::Play),
            Stage::Walking => Some(Event::Arrive),
            Stage::Paused => Some(Event::Resume),
            Stage::Menu | Stage::Countdown | Stage::Results => None,
        }
    }
}
