//! Measure & Cut: read a length, mark it against the tape, cut on the waste side and place the piece.

mod explain;

use std::time::Duration;

use content::Tier;
use content::drawing::{Drawing, Drawings, Length, Material};
use content::measure::{Cut, CutList};
use words::{Finding, finding};

pub use crate::action::{Blade, MeasureAction};
use crate::rules::{Rules, Turn};
use crate::score::Tally;
use crate::shuffle::shuffle;
use crate::{Action, Cue, Note};

pub const SIXTEENTH: Length = Length::from_sixteenths(1);
pub const INCH: Length = Length::from_sixteenths(16);
/// The same for every cut, and short of any, so that it says nothing.
const FIRST_MARK: Length = INCH;
/// How long finished work is shown, with the clock stopped.
const SHOW: Duration = Duration::from_millis(1200);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    Read,
    Mark,
    Cut,
    Place,
}

/// One cut, with its choices and places shuffled.
pub struct Piece {
    pub cut: Cut,
    pub drawing: Drawing,
    /// The stock may be turned end for end at the saw.
    pub waste_side: Blade,
}

impl Piece {
    pub fn is_sawn(&self) -> bool {
        is_sawn(&self.cut)
    }

    fn right_blade(&self) -> Blade {
        if self.is_sawn() { self.waste_side } else { Blade::OnTheLine }
    }

    pub fn right_place(&self) -> Option<usize> {
        self.cut.place.iter().position(|part| Some(part) == self.cut.part.as_ref())
    }
}

fn is_sawn(cut: &Cut) -> bool {
    !matches!(cut.stock.material, Material::Drywall | Material::Cable)
}

fn steps(cut: &Cut) -> impl Iterator<Item = Step> + use<> {
    let (is_cut, is_placed) = (!cut.mark_only, !cut.place.is_empty());
    [Some(Step::Read), Some(Step::Mark), is_cut.then_some(Step::Cut), is_placed.then_some(Step::Place)]
        .into_iter()
        .flatten()
}

pub fn tolerance(tier: Tier) -> Length {
    Length::from_sixteenths([2, 2, 1, 0][tier as usize])
}

pub(crate) fn seconds_allowed(list: &CutList, tier: Tier) -> u64 {
    let seconds = [[40, 45, 15, 20], [35, 40, 12, 16], [30, 35, 10, 14], [25, 30, 8, 12]][tier as usize];
    list.cuts.iter().flat_map(steps).map(|step| seconds[step as usize]).sum()
}

pub struct Measure {
    pub pieces: Vec<Piece>,
    pub tolerance: Length,
    pub pencil: Length,
    /// The wrong moves of this step.
    pub tried: Vec<MeasureAction>,
    /// Of the last wrong move, until it is dismissed.
    pub explanation: Option<Finding>,
    /// Every step of every piece, in order.
    program: Vec<(usize, Step)>,
    done: usize,
    showing_since: Option<Duration>,
    mistakes: Vec<Note>,
    wrong_moves: u32,
}

impl Measure {
    pub(crate) fn new(list: &CutList, drawings: &Drawings, tier: Tier, random: &mut fastrand::Rng) -> Self {
        let piece = |cut: &Cut| {
            let mut cut = cut.clone();
            shuffle(&mut cut.choices, random);
            shuffle(&mut cut.place, random);
            let waste_side = if random.u32(..2) == 0 { Blade::Left } else { Blade::Right };
            Piece { drawing: drawings.get(&cut.drawing).cloned().unwrap_or_default(), cut, waste_side }
        };
        let numbered = list.cuts.iter().enumerate();
        Self {
            pieces: list.cuts.iter().map(piece).collect(),
            tolerance: tolerance(tier),
            pencil: FIRST_MARK,
            tried: Vec::new(),
            explanation: None,
            program: numbered.flat_map(|(index, cut)| steps(cut).map(move |step| (index, step))).collect(),
            done: 0,
            showing_since: None,
            mistakes: Vec::new(),
            wrong_moves: 0,
        }
    }

    /// The number of the piece on the bench, from zero, and its step.
    pub fn position(&self) -> (usize, Step) {
        let shown = self.done - usize::from(self.showing_since.is_some());
        self.program.get(shown).or(self.program.last()).copied().unwrap_or((0, Step::Read))
    }

    pub fn piece(&self) -> &Piece {
        &self.pieces[self.position().0]
    }

    /// While a finished step is shown, the share of that time that has passed.
    pub fn showing(&self, now: Duration) -> Option<f64> {
        self.showing_since.map(|since| now.saturating_sub(since).div_duration_f64(SHOW).min(1.0))
    }

    pub fn takes_moves(&self) -> bool {
        !self.stops_clock() && self.done < self.program.len()
    }

    /// So that a second tap on a choice cannot mark the stock.
    pub fn can_mark(&self) -> bool {
        self.takes_moves() && self.pencil != FIRST_MARK
    }

    fn move_pencil(&mut self, to: Length) {
        self.pencil = to.min(self.piece().cut.stock.length).max(Length::ZERO);
    }

    /// Whether `action` is right, if it is a move that this step judges.
    fn judge(&self, action: &MeasureAction) -> Option<bool> {
        let piece @ Piece { cut, .. } = self.piece();
        match (self.position().1, action) {
            (Step::Mark, MeasureAction::Mark) => {
                self.can_mark().then(|| (self.pencil - cut.length).abs() <= self.tolerance)
            }
            _ if self.tried.contains(action) => None,
            (Step::Read, &MeasureAction::Read(place)) => {
                cut.choices.get(place).map(|it| it.length == cut.length)
            }
            (Step::Cut, &MeasureAction::Cut(blade)) => Some(!piece.is_sawn() || blade == piece.waste_side),
            (Step::Place, &MeasureAction::Place(place)) => {
                (place < cut.place.len()).then(|| Some(place) == piece.right_place())
            }
            _ => None,
        }
    }

    fn succeed(&mut self, turn: &mut Turn) {
        let (piece, step) = self.position();
        self.done += 1;
        self.tried.clear();
        let ends_piece = self.program.get(self.done).is_none_or(|next| next.0 != piece);
        self.showing_since = (step == Step::Cut || ends_piece).then_some(turn.now);
        turn.play(if step == Step::Cut { Cue::WirePull } else { Cue::Right });
    }

    fn fail(&mut self, action: &MeasureAction, turn: &mut Turn) {
        let (code, explanation) = explain::mistake(self, action);
        let name = &self.piece().cut.name;
        let mistake = Note::mistake(code, finding!("measure-mistake", name, explanation = &explanation));
        if !self.mistakes.iter().any(|earlier| earlier.kind == mistake.kind) {
            self.mistakes.push(mistake);
        }
        self.explanation = Some(explanation);
        self.tried.push(action.clone());
        self.wrong_moves += 1;
        turn.judged(false);
    }

    /// A knife or a cutter takes no kerf, so there is nothing to get wrong.
    fn scored(&self, steps: &[(usize, Step)]) -> u32 {
        steps.iter().filter(|&&(piece, step)| step != Step::Cut || self.pieces[piece].is_sawn()).count()
            as u32
    }
}

impl Rules for Measure {
    fn act(&mut self, action: &Action, turn: &mut Turn) {
        let is_marking = self.position().1 == Step::Mark;
        match action {
            Action::Dismiss => self.explanation = None,
            _ if !self.takes_moves() => {}
            &Action::Measure(MeasureAction::MovePencil(to)) if is_marking => self.move_pencil(to),
            &Action::Measure(MeasureAction::Nudge(by)) if is_marking => self.move_pencil(self.pencil + by),
            Action::Measure(action) => match self.judge(action) {
                Some(true) => self.succeed(turn),
                Some(false) => self.fail(action, turn),
                None => {}
            },
            _ => {}
        }
    }

    fn stops_clock(&self) -> bool {
        self.explanation.is_some() || self.showing_since.is_some()
    }

    fn next_deadline(&self) -> Option<Duration> {
        self.showing_since.map(|since| since + SHOW)
    }

    fn tick(&mut self, turn: &mut Turn) {
        if self.next_deadline().is_some_and(|due| due <= turn.now) {
            self.showing_since = None;
            turn.finished = self.done == self.program.len();
            if self.position().1 == Step::Read {
                self.pencil = FIRST_MARK;
            }
        }
    }

    fn tally(&self) -> Tally {
        let (correct, required) = (self.scored(&self.program[..self.done]), self.scored(&self.program));
        Tally { correct, required, penalties: self.wrong_moves + required - correct }
    }

    fn notes(&self) -> Vec<Note> {
        let unfinished = self.program.get(self.done).map_or(self.pieces.len(), |next| next.0);
        let (finished, left) = self.pieces.split_at(unfinished);
        let left = left.iter().map(|piece| {
            let finding = finding!("measure-not-finished", lesson = explain::lesson(piece));
            Note::mistake(format!("left-out:{}", piece.cut.name), finding)
        });
        let finished = finished.iter().map(|piece| Note::right(explain::lesson(piece)));
        self.mistakes.iter().cloned().chain(left).chain(finished).collect()
    }

    fn next_move(&self) -> Option<Action> {
        if !self.takes_moves() {
            return self.explanation.as_ref().map(|_| Action::Dismiss);
        }
        let piece @ Piece { cut, .. } = self.piece();
        let to_go = cut.length - self.pencil;
        Some(Action::Measure(match self.position().1 {
            Step::Read => MeasureAction::Read(cut.choices.iter().position(|it| it.length == cut.length)?),
            Step::Mark if to_go == Length::ZERO => MeasureAction::Mark,
            Step::Mark if to_go.abs() >= INCH => MeasureAction::MovePencil(cut.length),
            Step::Mark => MeasureAction::Nudge(Length::from_sixteenths(to_go.sixteenths().signum())),
            Step::Cut => MeasureAction::Cut(piece.right_blade()),
            Step::Place => MeasureAction::Place(piece.right_place()?),
        }))
    }
}
