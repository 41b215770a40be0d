//! The way from any state to a passing test, and the proof that an item has one.

use content::pipe_duct::{Cell, PipeJob};
use content::{Problem, Tier};

use super::{PipeDuct, PipeDuctAction, judge};
use crate::Action;
use crate::race::Station;
use crate::rules::{Rules, Turn};

/// The pace at which an item must fit its par.
const SECONDS_A_MOVE: u64 = 3;

impl PipeDuct {
    pub(super) fn best_move(&self) -> PipeDuctAction {
        if judge(&self.layout).passes() {
            return PipeDuctAction::Test;
        }
        let when_selected = |cell, action| match self.selected {
            Some(selected) if selected == cell => action,
            // A tap now would lay the part in hand, so that goes back first.
            _ => match self.held {
                Some(part) if self.just_held => PipeDuctAction::Hold(part),
                Some(_) | None => PipeDuctAction::Tap(cell),
            },
        };
        if let Some((cell, _)) = self.layout.loose().find(|&(cell, _)| self.answer.at(cell).is_none()) {
            return when_selected(cell, PipeDuctAction::Remove);
        }
        let routes = judge(&self.answer).routes;
        let wet = routes.iter().flatten().map(|leg| leg.cell);
        let mut cells = wet.chain(self.answer.loose().map(|(cell, _)| cell));
        let differs = |cell: Cell| {
            Some((cell, self.answer.loose_at(cell).filter(|&it| self.layout.loose_at(cell) != Some(it))?))
        };
        let Some((cell, wanted)) = cells.find_map(differs) else { return PipeDuctAction::Test };
        let is_unread = !self.inspected.contains(&cell) && self.planted.iter().any(|it| it.cell == cell);
        match (self.layout.loose_at(cell), self.tray.iter().position(|&part| part == wanted.part)) {
            (Some(piece), _) if piece.part == wanted.part => when_selected(cell, PipeDuctAction::Turn),
            (Some(_), _) if is_unread && self.is_as_found(cell) => {
                when_selected(cell, PipeDuctAction::Remove)
            }
            (None, slot) if slot == self.held => PipeDuctAction::Tap(cell),
            (_, slot) => slot.map_or(PipeDuctAction::Test, |slot| PipeDuctAction::Place { slot, cell }),
        }
    }
}

/// What keeps this item from being solved. Paths start below the phase's table.
pub fn audit(data: &PipeJob, tier: Tier) -> Vec<Problem> {
    let failing = |fault: super::Fault| {
        Problem::new("map", format!("the map fails at {}: {}", fault.cell, fault.finding))
    };
    let mut problems = Vec::from_iter(judge(&data.answer()).faults.into_iter().map(failing));
    if judge(&data.start()).passes() {
        let path = if data.found.is_some() { "found" } else { "map" };
        problems.push(Problem::new(path, "the job passes before the student touches it"));
    }
    let par = Station::PipeJob.par_seconds(tier);
    let mut game = PipeDuct::new(data, tier, &mut fastrand::Rng::with_seed(0));
    for _ in 0..par / SECONDS_A_MOVE {
        game.act(&Action::PipeDuct(game.best_move()), &mut Turn::default());
    }
    if problems.is_empty() && !game.test.is_some_and(|test| test.verdict.passes()) {
        let cause =
            format!("at {SECONDS_A_MOVE} s a move the job overruns its par of {par} s; use fewer pieces");
        problems.push(Problem::new("map", cause));
    }
    problems
}
