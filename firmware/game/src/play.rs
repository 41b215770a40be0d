//! One scored phase in play: a mini-game and its clock.

use std::time::Duration;

use content::{Activity, Game, Level, Tier};

use crate::check_work::CheckWork;
use crate::controls::Controls;
use crate::field::FieldJob;
use crate::frame_up::FrameUp;
use crate::lab::Lab;
use crate::measure::Measure;
use crate::pipe_duct::PipeDuct;
use crate::rules::{Handled, Rules, Turn};
use crate::sandbox::Sandbox;
use crate::score::{Tally, circuit_points, phase_score, shared_points, unhurried_score};
use crate::tier::rules;
use crate::time_limit::time_limit;
use crate::trainer::Trainer;
use crate::{Cap, Cards, Judging, NetlistError, Order, PhaseResult, Picks, Quiz, Workbench};

/// A short clock may have much to read.
const LEAST_LISTENING: Duration = Duration::from_secs(120);

pub enum MiniGame {
    Picks(Picks),
    Cards(Cards),
    Quiz(Quiz),
    Order(Order),
    Measure(Box<Measure>),
    CheckWork(Box<CheckWork>),
    FrameUp(Box<FrameUp>),
    PipeDuct(Box<PipeDuct>),
    Circuit(Box<Trainer>),
    Field(Box<FieldJob>),
    Lab(Box<Lab>),
    Controls(Box<Controls>),
    Sandbox(Box<Sandbox>),
}

/// Borrows a mini-game, in either way, as its [`Rules`].
macro_rules! rules_of {
    ($game:expr, $borrow:ident) => {
        match $game {
            MiniGame::Picks(game) => game,
            MiniGame::Cards(game) => game,
            MiniGame::Quiz(game) => game,
            MiniGame::Order(game) => game,
            MiniGame::Measure(game) => game.$borrow(),
            MiniGame::CheckWork(game) => game.$borrow(),
            MiniGame::FrameUp(game) => game.$borrow(),
            MiniGame::PipeDuct(game) => game.$borrow(),
            MiniGame::Circuit(game) => game.$borrow(),
            MiniGame::Field(game) => game.$borrow(),
            MiniGame::Lab(game) => game.$borrow(),
            MiniGame::Controls(game) => game.$borrow(),
            MiniGame::Sandbox(game) => game.$borrow(),
        }
    };
}

/// The time that one student is given.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Allowance {
    #[default]
    Standard,
    Extra {
        percent: u16,
    },
    /// The clock stands still. Only time penalties come off the bonus.
    Untimed,
}

pub struct Play {
    pub game: MiniGame,
    /// What its time bonus is measured against.
    pub limit: Duration,
    /// Until play ends. In a race this is the shared clock.
    pub time_left: Duration,
    /// The latest time penalty, and when it was charged.
    pub penalty: Option<(Duration, Duration)>,
    /// With penalties.
    spent: Duration,
    /// How long the clock has stood for read-aloud.
    listened: Duration,
    /// How many time penalties have been charged.
    charges: u32,
    timed: bool,
    tier: Tier,
    /// Of a race, where a trip is a penalty as any other wrong move is.
    is_station: bool,
    /// The tally before any move.
    untouched: Tally,
}

impl Play {
    pub(crate) fn new(
        level: &Level,
        activity: &Activity,
        allowance: Allowance,
        exam: bool,
        random: &mut fastrand::Rng,
    ) -> Result<Self, NetlistError> {
        let Level { tier, ref drawings, .. } = *level;
        let game = match activity {
            Activity::GearUp(grid) => MiniGame::Picks(Picks::new(grid, Judging::EachTap, random)),
            Activity::ToolMatch(grid) | Activity::ToolCheck(grid) => {
                MiniGame::Picks(Picks::new(grid, Judging::OnSubmit, random))
            }
            Activity::SafetyScan(deck) | Activity::SpotTheProblem(deck) => {
                MiniGame::Cards(Cards::new(deck, random))
            }
            Activity::SafetyBriefing(quiz) | Activity::KnowYourTools(quiz) | Activity::ReadThePlan(quiz) => {
                MiniGame::Quiz(Quiz::new(quiz, random))
            }
            Activity::BuildOrder(sequence) => MiniGame::Order(Order::new(sequence, random)),
            Activity::MeasureCut(cuts) => {
                MiniGame::Measure(Measure::new(cuts, drawings, tier, random).into())
            }
            Activity::CheckWork(checks) => {
                MiniGame::CheckWork(CheckWork::new(checks, drawings, tier, random).into())
            }
            Activity::FrameUp(frame) => MiniGame::FrameUp(FrameUp::new(frame, tier, random).into()),
            Activity::PipeDuct(pipe_duct) => {
                MiniGame::PipeDuct(PipeDuct::new(pipe_duct, tier, random).into())
            }
            Activity::Circuit(challenge) => {
                MiniGame::Circuit(Trainer::new(challenge, tier, exam, random)?.into())
            }
            Activity::Lab(job) => MiniGame::Lab(Lab::new(job, exam, random)?.into()),
            Activity::Controls(job) => MiniGame::Controls(Controls::new(job, exam, random)?.into()),
            Activity::Sandbox(design) => MiniGame::Sandbox(Sandbox::new(design)?.into()),
            Activity::FieldCall(call) => MiniGame::Field(FieldJob::new(call, tier, exam)?.into()),
        };
        let extra = if let Allowance::Extra { percent } = allowance { u32::from(percent) } else { 0 };
        let limit = time_limit(level, activity) * (100 + extra) / 100;
        let timed = allowance != Allowance::Untimed
            && !matches!(
                game,
                MiniGame::Field(_) | MiniGame::Lab(_) | MiniGame::Controls(_) | MiniGame::Sandbox(_)
            );
        let mut play = Self {
            game,
            limit,
            time_left: limit,
            penalty: None,
            spent: Duration::ZERO,
            listened: Duration::ZERO,
            charges: 0,
            timed,
            tier,
            is_station: level.game == Game::FixItFirst,
            untouched: Tally::default(),
        };
        play.untouched = play.tally();
        Ok(play)
    }

    pub(crate) fn rules(&self) -> &dyn Rules {
        rules_of!(&self.game, as_ref)
    }

    pub(crate) fn rules_mut(&mut self) -> &mut dyn Rules {
        rules_of!(&mut self.game, as_mut)
    }

    pub fn trainer(&self) -> Option<&Trainer> {
        match &self.game {
            MiniGame::Circuit(trainer) => Some(trainer),
            _ => None,
        }
    }

    pub fn field(&self) -> Option<&FieldJob> {
        match &self.game {
            MiniGame::Field(job) => Some(job),
            _ => None,
        }
    }

    pub fn lab(&self) -> Option<&Lab> {
        match &self.game {
            MiniGame::Lab(lab) => Some(lab),
            _ => None,
        }
    }

    pub fn controls(&self) -> Option<&Controls> {
        match &self.game {
            MiniGame::Controls(controls) => Some(controls),
            _ => None,
        }
    }

    pub fn sandbox(&self) -> Option<&Sandbox> {
        match &self.game {
            MiniGame::Sandbox(sandbox) => Some(sandbox),
            _ => None,
        }
    }

    /// A lab job's wall, or the Sandbox's.
    pub fn wall(&self) -> Option<&Lab> {
        self.lab().or_else(|| self.sandbox()?.lab())
    }

    pub fn workbench(&self) -> Option<&dyn Workbench> {
        match &self.game {
            MiniGame::Circuit(trainer) => Some(trainer.as_ref()),
            MiniGame::Field(job) => Some(job.as_ref()),
            MiniGame::Lab(lab) => Some(lab.as_ref()),
            MiniGame::Controls(controls) => Some(controls.as_ref()),
            MiniGame::Sandbox(sandbox) => Some(sandbox.as_ref()),
            _ => None,
        }
    }

    pub(crate) fn handled(&mut self) -> Option<&mut dyn Handled> {
        match &mut self.game {
            MiniGame::Circuit(trainer) => Some(trainer.as_mut()),
            MiniGame::Field(job) => Some(job.as_mut()),
            MiniGame::Lab(lab) => Some(lab.as_mut()),
            MiniGame::Controls(controls) => Some(controls.as_mut()),
            MiniGame::Sandbox(sandbox) => Some(sandbox.as_mut()),
            _ => None,
        }
    }

    pub fn is_timed(&self) -> bool {
        self.timed
    }

    pub fn tally(&self) -> Tally {
        let tally = self.rules().tally();
        match self.trainer() {
            Some(trainer) if self.is_station => {
                Tally { penalties: trainer.trips() + tally.required - tally.correct, ..tally }
            }
            _ => tally,
        }
    }

    pub(crate) fn has_scored_move(&self) -> bool {
        let rules = self.rules();
        self.penalty.is_some()
            || self.tally() != self.untouched
            || rules.has_begun()
            || !rules.caps().is_empty()
    }

    /// What is left of `limit`.
    pub fn par_left(&self) -> Duration {
        self.limit.saturating_sub(self.spent)
    }

    /// How much longer read-aloud may hold the clock. In all, it is as long again as the limit.
    pub fn listening_left(&self) -> Duration {
        self.limit.max(LEAST_LISTENING).saturating_sub(self.listened)
    }

    pub(crate) fn spend_listening(&mut self, time: Duration) {
        let held = time.min(self.listening_left());
        self.listened += held;
        self.spend(time - held);
    }

    pub(crate) fn spend(&mut self, time: Duration) {
        let time = if self.timed { time.min(self.time_left) } else { time };
        self.spent += time;
        self.time_left -= if self.timed { time } else { Duration::ZERO };
    }

    pub(crate) fn charge(&mut self, turn: &mut Turn) {
        self.charges += turn.penalties;
        let cost = rules(self.tier).penalty * std::mem::take(&mut turn.penalties);
        if !cost.is_zero() {
            self.spend(cost);
            self.penalty = Some((cost, turn.now));
        }
    }

    pub(crate) fn result(&self, phase: usize) -> PhaseResult {
        let mut caps = self.rules().caps();
        let marked = self.field().map(FieldJob::result).or_else(|| self.lab().map(Lab::result));
        if let Some(result) = marked.or_else(|| self.controls().map(Controls::result)) {
            return PhaseResult { phase, time_left: self.limit, limit: self.limit, caps, ..result };
        }
        let (tally, time_left, limit, trainer) = (self.tally(), self.par_left(), self.limit, self.trainer());
        let points =
            if trainer.is_some() && !self.is_station { circuit_points(tally) } else { shared_points(tally) };
        let score = phase_score(points, time_left, limit);
        // Anywhere else, a wrong move has already cost points.
        let (trips, pulls) = match trainer {
            Some(trainer) if !self.is_station => {
                (trainer.trips(), self.charges.saturating_sub(trainer.trips()))
            }
            _ => (0, 0),
        };
        if score == 0 && (trainer.is_some() || self.is_station) {
            caps.push(Cap::ScoredNothing);
        }
        PhaseResult {
            phase,
            score,
            unhurried: Some(unhurried_score(points, trips, pulls)),
            caps,
            tally,
            time_left,
            limit,
            spent: self.spent,
            timed_out: self.time_left.is_zero(),
            failed: false,
            trips: trainer.map_or(0, Trainer::trips),
            notes: self.rules().notes(),
            wiring: trainer.map(|trainer| trainer.live().wires()).unwrap_or_default(),
            walls: Vec::new(),
            meter_log: trainer.map(|trainer| trainer.live().meter().log.clone()).unwrap_or_default(),
        }
    }
}
