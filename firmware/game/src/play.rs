//! One scored phase in play: a mini-game and its clock.

use std::time::Duration;

use content::{Activity, Tier};

use crate::bench::Bench;
use crate::score::{circuit_points, phase_score, picks_points};
use crate::tier::{rules, time_limit};
use crate::{Action, Cards, Cue, Effect, Judging, NetlistError, PhaseResult, Picks};

pub enum MiniGame {
    Picks(Picks),
    Cards(Cards),
    Circuit(Box<Bench>),
}

/// What a mini-game asks for in answer to one event.
#[derive(Default)]
pub(crate) struct Turn {
    pub now: Duration,
    pub effects: Vec<Effect>,
    /// How many times to charge the tier's time penalty.
    pub penalties: u32,
    pub finished: bool,
}

impl Turn {
    pub fn play(&mut self, cue: Cue) {
        self.effects.push(Effect::Play(cue));
    }

    pub fn judged(&mut self, right: bool) {
        self.penalties += u32::from(!right);
        self.play(if right { Cue::Right } else { Cue::Wrong });
    }
}

pub struct Play {
    pub game: MiniGame,
    pub limit: Duration,
    pub time_left: Duration,
    /// The latest time penalty, and when it was charged.
    pub penalty: Option<(Duration, Duration)>,
    tier: Tier,
}

impl Play {
    pub(crate) fn new(
        tier: Tier,
        activity: &Activity,
        random: &mut fastrand::Rng,
    ) -> Result<Self, NetlistError> {
        let game = match activity {
            Activity::GearUp(grid) => MiniGame::Picks(Picks::new(grid, Judging::EachTap, random)),
            Activity::ToolMatch(grid) => MiniGame::Picks(Picks::new(grid, Judging::OnSubmit, random)),
            Activity::SafetyScan(deck) => MiniGame::Cards(Cards::new(deck, random)),
            Activity::Circuit(challenge) => MiniGame::Circuit(Box::new(Bench::new(challenge, tier, random)?)),
        };
        let limit = time_limit(tier, activity);
        Ok(Self { game, limit, time_left: limit, penalty: None, tier })
    }

    pub fn bench(&self) -> Option<&Bench> {
        match &self.game {
            MiniGame::Circuit(bench) => Some(bench),
            _ => None,
        }
    }

    pub(crate) fn bench_mut(&mut self) -> Option<&mut Bench> {
        match &mut self.game {
            MiniGame::Circuit(bench) => Some(bench),
            _ => None,
        }
    }

    pub(crate) fn stops_clock(&self) -> bool {
        match &self.game {
            MiniGame::Picks(_) => false,
            MiniGame::Cards(cards) => cards.is_explaining(),
            MiniGame::Circuit(bench) => bench.stops_clock(),
        }
    }

    pub(crate) fn act(&mut self, action: &Action, turn: &mut Turn) {
        match (&mut self.game, action) {
            (MiniGame::Picks(picks), _) => picks.act(action, turn),
            (MiniGame::Cards(cards), _) => cards.act(action, turn),
            (MiniGame::Circuit(bench), Action::Bench(action)) => bench.act(action, turn),
            (MiniGame::Circuit(_), _) => {}
        }
    }

    pub(crate) fn charge(&mut self, turn: &mut Turn) {
        let cost = rules(self.tier).penalty * std::mem::take(&mut turn.penalties);
        if !cost.is_zero() {
            self.time_left = self.time_left.saturating_sub(cost);
            self.penalty = Some((cost, turn.now));
        }
    }

    pub(crate) fn result(&self, phase: usize) -> PhaseResult {
        let (time_left, limit) = (self.time_left, self.limit);
        let base =
            PhaseResult { phase, time_left, limit, timed_out: time_left.is_zero(), ..PhaseResult::default() };
        let result = match &self.game {
            MiniGame::Picks(picks) => PhaseResult { tally: picks.tally(), notes: picks.notes(), ..base },
            MiniGame::Cards(cards) => PhaseResult { tally: cards.tally(), notes: cards.notes(), ..base },
            MiniGame::Circuit(bench) => bench.result(base),
        };
        let points =
            if self.bench().is_some() { circuit_points(result.tally) } else { picks_points(result.tally) };
        PhaseResult { score: phase_score(points, time_left, limit), ..result }
    }

    pub(crate) fn next_move(&self) -> Option<Action> {
        match &self.game {
            MiniGame::Picks(picks) => Some(picks.next_move()),
            MiniGame::Cards(cards) => Some(cards.next_move()),
            MiniGame::Circuit(bench) => bench.next_move().map(Action::Bench),
        }
    }
}
