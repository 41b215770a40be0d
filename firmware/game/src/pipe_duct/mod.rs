//! Pipe & Duct: lay or mend a drain or a duct run, then test it.

mod credit;
mod drain;
mod duct;
mod fit;
mod history;
pub mod names;
mod plan;
mod trap;
mod verdict;

use std::collections::BTreeSet;
use std::time::Duration;

use content::Tier;
use content::pipe_duct::{Cell, Kind, Layout, Part, Piece, PipeJob, Side, Square, System};
use words::{Finding, finding};

pub use crate::action::PipeDuctAction;
use crate::rules::{Rules, Turn};
use crate::score::Tally;
use crate::{Action, Cap, Cue, Note};

pub use duct::CAPACITIES;
pub use plan::audit;
pub use verdict::{Fault, Leg, Rule, Verdict, judge};

/// From the start of a test until the flow has gone as far as it will, and the verdict is given.
pub const RUN_UP: Duration = Duration::from_millis(1200);
/// From the start of a test until its end. The clock is stopped throughout.
pub const TEST_TIME: Duration = Duration::from_millis(3600);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TestStage {
    Running,
    Judged,
    /// A failed test stays on show until the next move.
    Over,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Test {
    pub verdict: Verdict,
    pub began: Duration,
    pub stage: TestStage,
}

pub struct PipeDuct {
    pub task: String,
    pub layout: Layout,
    /// Shuffled.
    pub tray: Vec<Part>,
    pub held: Option<usize>,
    pub selected: Option<Cell>,
    pub test: Option<Test>,
    tier: Tier,
    /// The author's route.
    answer: Layout,
    /// The job as it was found, and what was wrong with it. A build has no faults to find.
    found: Layout,
    planted: Vec<Fault>,
    inspected: BTreeSet<Cell>,
    /// The part in hand has only just been taken up, so it may replace a piece.
    just_held: bool,
    /// Laid and not yet turned by hand, so free to turn toward the next piece.
    unsettled: BTreeSet<Cell>,
    /// The ways that the selected piece has lain since it was selected.
    tried: Vec<Piece>,
    /// The way that the next piece will point: by chance at first, then as the last was turned.
    lean: Side,
    /// What the report says of each failed test.
    failures: Vec<Note>,
    /// Where a diagnosis has had a sound piece taken out.
    wasted: BTreeSet<Cell>,
    /// About the last move, if it did that.
    reproof: Option<Note>,
}

impl PipeDuct {
    pub(crate) fn new(data: &PipeJob, tier: Tier, random: &mut fastrand::Rng) -> Self {
        let (mut tray, found) = (data.tray(), data.start());
        crate::shuffle::shuffle(&mut tray, random);
        Self {
            task: data.task.clone(),
            layout: found.clone(),
            tray,
            held: None,
            selected: None,
            test: None,
            tier,
            answer: data.answer(),
            planted: if data.found.is_some() { judge(&found).faults } else { Vec::new() },
            found,
            inspected: BTreeSet::new(),
            just_held: false,
            unsettled: BTreeSet::new(),
            tried: Vec::new(),
            lean: if random.u32(..2) == 0 { Side::Left } else { Side::Right },
            failures: Vec::new(),
            wasted: BTreeSet::new(),
            reproof: None,
        }
    }

    pub fn is_diagnosis(&self) -> bool {
        !self.planted.is_empty()
    }

    pub fn failed_tests(&self) -> usize {
        self.failures.len()
    }

    /// The piece that Turn and Remove act on.
    pub fn selected_piece(&self) -> Option<Piece> {
        self.layout.loose_at(self.selected?)
    }

    /// Whether a test is under way that no move can interrupt.
    pub fn is_busy(&self) -> bool {
        self.test.as_ref().is_some_and(|test| test.stage == TestStage::Running || test.verdict.passes())
    }

    /// Whether the blueprint shows the job as it was found. From Medium up, a diagnosis is not given its answer.
    pub fn is_drawn_as_found(&self) -> bool {
        self.is_diagnosis() && self.tier != Tier::Easy
    }

    pub fn blueprint(&self) -> &Layout {
        if self.is_drawn_as_found() { &self.found } else { &self.answer }
    }

    fn is_as_found(&self, cell: Cell) -> bool {
        self.layout.at(cell) == self.found.at(cell)
    }

    /// What the student is being told.
    pub fn remark(&self) -> Note {
        if let Some(Test { verdict, stage, .. }) = &self.test {
            return match (stage, self.layout.system(), verdict.faults.first()) {
                (TestStage::Running, System::Drain, _) => Note::remark(finding!("drain-running")),
                (TestStage::Running, System::Supply | System::Return, _) => {
                    Note::remark(finding!("duct-running"))
                }
                (_, _, Some(fault)) => credit::mistake(fault, fault.finding.clone()),
                (_, _, None) => self.praise(),
            };
        }
        if let Some(reproof) = &self.reproof {
            return reproof.clone();
        }
        let selected = self.selected.and_then(|cell| self.layout.at(cell));
        Note::remark(match (selected, self.held.and_then(|slot| self.tray.get(slot))) {
            (Some(selected), _) => {
                let square = names::square(selected);
                match selected {
                    Square::Loose(_) => finding!("pipe-selected-loose", square),
                    Square::Obstacle(_) => finding!("pipe-selected-obstacle", square),
                    Square::Fixture(_)
                    | Square::AirHandler { .. }
                    | Square::Register { .. }
                    | Square::Grille { .. }
                    | Square::Fixed(_) => finding!("pipe-selected-fixed", square),
                }
            }
            (None, Some(&part)) => finding!("pipe-holding", part = names::part(part)),
            (None, None) => Finding::written(&self.task),
        })
    }

    fn tap(&mut self, cell: Cell, may_replace: bool, turn: &mut Turn) {
        let held = self.held.and_then(|slot| self.tray.get(slot)).copied();
        match (self.layout.at(cell), held) {
            (None, Some(part)) => self.lay(cell, part, turn),
            (None, None) => self.selected = None,
            (Some(Square::Loose(piece)), Some(part)) if may_replace && piece.part != part => {
                self.lay(cell, part, turn)
            }
            (Some(Square::Loose(_)), _) if self.selected == Some(cell) => self.turn(turn),
            (Some(_), _) => {
                self.selected = Some(cell);
                self.inspected.insert(cell);
                self.tried.clear();
            }
        }
    }

    /// So that replacing everything is no way to diagnose. Each piece costs time, once.
    fn charge_if_sound(&mut self, cell: Cell, turn: &mut Turn) {
        let Some(piece) = self.found.loose_at(cell) else { return };
        let was_sound =
            self.answer.loose_at(cell) == Some(piece) && self.planted.iter().all(|fault| fault.cell != cell);
        if was_sound && self.wasted.insert(cell) {
            self.reproof = Some(credit::pulled_sound(piece));
            turn.judged(false);
        }
    }

    fn lay(&mut self, cell: Cell, part: Part, turn: &mut Turn) {
        self.selected = self.layout.contains(cell).then_some(cell);
        if !self.layout.takes_piece(cell) {
            return;
        }
        self.charge_if_sound(cell, turn);
        let neighbors = Side::ALL.iter().map(|&side| (cell.beside(side), side.opposite()));
        let mut reached = Vec::new();
        for (neighbor, side) in neighbors.filter(|(neighbor, _)| self.unsettled.contains(neighbor)) {
            let Some(piece) = self.layout.loose_at(neighbor) else { continue };
            if let Some(turned) = fit::reaching(&self.layout, neighbor, piece, side) {
                self.layout.squares.insert(neighbor, Square::Loose(turned));
                reached.push((neighbor, side, piece));
            }
        }
        let laid = fit::settled(&self.layout, cell, part, self.lean);
        self.layout.squares.extend(laid.map(|piece| (cell, Square::Loose(piece))));
        // A neighbor that reached out and was not met goes back.
        for (neighbor, side, piece) in reached {
            if self.layout.facing(neighbor, side).is_none() {
                self.layout.squares.insert(neighbor, Square::Loose(piece));
            }
        }
        self.unsettled.insert(cell);
        self.tried.clear();
        turn.play(Cue::WireClick);
    }

    fn turn(&mut self, turn: &mut Turn) {
        let Some((cell, piece)) = self.selected.zip(self.selected_piece()) else { return };
        let piece = fit::turned(&self.layout, cell, piece, &mut self.tried);
        if matches!(piece.part.kind, Kind::Pipe | Kind::Reducer) && piece.pose.outlet.is_horizontal() {
            self.lean = piece.pose.outlet;
        }
        self.layout.squares.insert(cell, Square::Loose(piece));
        self.unsettled.remove(&cell);
        turn.play(Cue::WireClick);
    }

    fn shift(&mut self, from: Cell, to: Option<Cell>, turn: &mut Turn) {
        let has_room = to.is_none_or(|to| self.layout.contains(to) && self.layout.at(to).is_none());
        let (Some(piece), true) = (self.layout.loose_at(from), has_room) else { return };
        self.charge_if_sound(from, turn);
        self.layout.squares.remove(&from);
        self.selected = None;
        match to {
            Some(to) => self.lay(to, piece.part, turn),
            None => turn.play(Cue::WirePull),
        }
    }
}

impl Rules for PipeDuct {
    fn act(&mut self, action: &Action, turn: &mut Turn) {
        let (&Action::PipeDuct(action), false) = (action, self.is_busy()) else { return };
        let may_replace = std::mem::take(&mut self.just_held);
        self.test = None;
        self.reproof = None;
        match action {
            PipeDuctAction::Hold(slot) => {
                let puts_back = may_replace && self.held == Some(slot);
                self.held = (slot < self.tray.len() && !puts_back).then_some(slot);
                self.just_held = self.held.is_some();
                self.selected = None;
            }
            PipeDuctAction::Tap(cell) => self.tap(cell, may_replace, turn),
            PipeDuctAction::Place { slot, cell } => {
                if let Some(&part) = self.tray.get(slot) {
                    self.held = Some(slot);
                    self.lay(cell, part, turn);
                }
            }
            PipeDuctAction::Move { from, to } => self.shift(from, to, turn),
            PipeDuctAction::Turn => self.turn(turn),
            PipeDuctAction::Remove => {
                if let Some(cell) = self.selected {
                    self.shift(cell, None, turn);
                }
            }
            PipeDuctAction::Test => {
                self.held = None;
                self.selected = None;
                self.test =
                    Some(Test { verdict: judge(&self.layout), began: turn.now, stage: TestStage::Running });
                turn.play(Cue::BreakerSnap);
            }
        }
    }

    fn tally(&self) -> Tally {
        self.credit()
    }

    fn caps(&self) -> Vec<Cap> {
        Vec::from_iter(self.guessing_cap())
    }

    fn notes(&self) -> Vec<Note> {
        self.account()
    }

    fn next_move(&self) -> Option<Action> {
        (!self.is_busy()).then(|| Action::PipeDuct(self.best_move()))
    }

    fn stops_clock(&self) -> bool {
        self.next_deadline().is_some()
    }

    fn next_deadline(&self) -> Option<Duration> {
        let test = self.test.as_ref()?;
        match test.stage {
            TestStage::Running => Some(test.began + RUN_UP),
            TestStage::Judged => Some(test.began + TEST_TIME),
            TestStage::Over => None,
        }
    }

    fn tick(&mut self, turn: &mut Turn) {
        if self.next_deadline().is_none_or(|deadline| deadline > turn.now) {
            return;
        }
        let Some(test) = &mut self.test else { return };
        if test.stage == TestStage::Running {
            test.stage = TestStage::Judged;
            turn.judged(test.verdict.passes());
            if let Some(fault) = test.verdict.faults.first() {
                let past = history::of(fault, &self.layout);
                self.failures.push(credit::mistake(fault, finding!("pipe-failed-test", fault = past)));
            }
        } else {
            test.stage = TestStage::Over;
            turn.finished = test.verdict.passes();
        }
    }
}
