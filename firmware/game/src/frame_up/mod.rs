//! Frame Up. A wrong plank is refused and explained, and the fourth right one squares the frame.

mod audit;
mod deal;
mod explain;

use std::time::Duration;

use content::Tier;
use content::drawing::Length;
use content::frame_up::{Frame, Side};
use words::finding;

pub(crate) use self::audit::audit;
pub use crate::action::FrameAction;
use crate::rules::{Rules, Turn};
use crate::score::Tally;
use crate::{Action, Cap, Cue, Note};

/// How long the diagonals are shown, with the clock stopped.
pub const SQUARING: Duration = Duration::from_millis(3000);
/// From Medium up. There are only two lengths to work out, so more than this is trial and error.
const MOST_WRONG_MOVES: u32 = 1;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Fitted {
    pub length: Length,
    pub known: Known,
}

/// What the student has learned of a plank in the frame.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Known {
    Nothing,
    /// Whether that is right is for the student to decide.
    Length,
    Right,
}

pub struct FrameUp {
    /// As dealt for this attempt. Its `planks` are the tray: a stack of each length, which never runs out.
    pub frame: Frame,
    /// The drawing gives the cut lengths. Otherwise it gives outside sizes.
    pub gives_cut_list: bool,
    pub chosen: Option<usize>,
    pub inspected: Option<Side>,
    /// What the student is told about the last move.
    pub latest: Option<Note>,
    pub complete_since: Option<Duration>,
    tier: Tier,
    sides: [Option<Fitted>; 4],
    wrong_moves: u32,
    mistakes: Vec<Note>,
}

impl FrameUp {
    pub(crate) fn new(written: &Frame, tier: Tier, random: &mut fastrand::Rng) -> Self {
        let frame = deal::deal(written, tier, random);
        let as_found = |place: usize| {
            let side = Side::ALL[place];
            let length = frame.faults.get(&side).map_or(frame.cut_length(side.pair()), |fault| fault.length);
            (!frame.faults.is_empty()).then_some(Fitted { length, known: Known::Nothing })
        };
        let sides = std::array::from_fn(as_found);
        Self {
            frame,
            gives_cut_list: tier == Tier::Easy,
            chosen: None,
            inspected: None,
            latest: None,
            complete_since: None,
            tier,
            sides,
            wrong_moves: 0,
            mistakes: Vec::new(),
        }
    }

    pub fn fitted(&self, side: Side) -> Option<Fitted> {
        self.sides[side as usize]
    }

    pub fn is_right(&self, side: Side) -> bool {
        self.fitted(side).is_some_and(|plank| plank.length == self.frame.cut_length(side.pair()))
    }

    fn refuse(&mut self, mistake: Note, turn: &mut Turn) {
        turn.judged(false);
        self.wrong_moves += 1;
        if !self.mistakes.contains(&mistake) {
            self.mistakes.push(mistake.clone());
        }
        self.latest = Some(mistake);
    }

    fn place(&mut self, plank: usize, side: Side, turn: &mut Turn) {
        let Some(&length) = self.frame.planks.get(plank) else { return };
        self.chosen = None;
        self.inspected = None;
        if self.fitted(side).is_some() {
            self.latest = Some(Note::remark(finding!("frame-side-taken", side = side.keyword())));
        } else if length != self.frame.cut_length(side.pair()) {
            self.refuse(explain::wrong_plank(&self.frame, side, length), turn);
        } else {
            self.sides[side as usize] = Some(Fitted { length, known: Known::Right });
            self.latest = Some(Note::right(explain::working(&self.frame, side)));
            turn.judged(true);
        }
        if self.frame.work().all(|side| self.is_right(side)) {
            self.complete_since = Some(turn.now);
            self.latest = Some(explain::diagonals(&self.frame));
        }
    }

    fn inspect(&mut self, side: Side) {
        let Some(plank) = &mut self.sides[side as usize] else { return };
        if plank.known == Known::Nothing {
            plank.known = Known::Length;
        }
        self.inspected = Some(side);
        self.chosen = None;
        let (side, length) = (side.keyword(), plank.length.to_string());
        self.latest = Some(match plank.known {
            Known::Right => Note::right(finding!("frame-measures-right", side, length)),
            Known::Nothing | Known::Length => Note::remark(finding!("frame-measures", side, length)),
        });
    }

    fn remove(&mut self, turn: &mut Turn) {
        let Some(side) = self.inspected.take() else { return };
        if !self.is_right(side)
            && let Some(fault) = self.frame.faults.get(&side)
        {
            self.sides[side as usize] = None;
            self.latest = Some(Note::right(finding!("frame-scrap", why = &fault.reason)));
            return turn.play(Cue::WirePull);
        }
        if let Some(plank) = &mut self.sides[side as usize] {
            plank.known = Known::Right;
        }
        let finding = finding!("frame-pulled-sound-plank", side = side.keyword());
        self.refuse(Note::mistake("pulled-sound-plank", finding), turn);
    }
}

impl Rules for FrameUp {
    fn act(&mut self, action: &Action, turn: &mut Turn) {
        match *action {
            _ if self.complete_since.is_some() => {}
            Action::Frame(FrameAction::Choose(plank)) => {
                self.chosen = plank.filter(|&plank| plank < self.frame.planks.len());
                self.inspected = None;
            }
            Action::Frame(FrameAction::Place { plank, side }) => self.place(plank, side, turn),
            Action::Frame(FrameAction::Inspect(side)) => self.inspect(side),
            Action::Frame(FrameAction::Remove) => self.remove(turn),
            _ => {}
        }
    }

    fn stops_clock(&self) -> bool {
        self.complete_since.is_some()
    }

    fn next_deadline(&self) -> Option<Duration> {
        self.complete_since.map(|since| since + SQUARING)
    }

    fn tick(&mut self, turn: &mut Turn) {
        turn.finished = self.complete_since.is_some();
    }

    fn tally(&self) -> Tally {
        let done = Tally::one_try_each(
            self.frame.work().filter(|&side| self.is_right(side)).count(),
            self.frame.work().count(),
        );
        Tally { penalties: done.penalties + self.wrong_moves, ..done }
    }

    fn caps(&self) -> Vec<Cap> {
        if self.tier > Tier::Easy && self.wrong_moves > MOST_WRONG_MOVES {
            vec![Cap::TooManyWrong]
        } else {
            Vec::new()
        }
    }

    fn notes(&self) -> Vec<Note> {
        let outcome = |side| {
            let working = explain::working(&self.frame, side);
            if self.is_right(side) {
                Note::right(working)
            } else {
                Note::mistake("left-out:plank", finding!("frame-not-done", working))
            }
        };
        let squared = self.complete_since.map(|_| explain::diagonals(&self.frame));
        self.mistakes.iter().cloned().chain(squared).chain(self.frame.work().map(outcome)).collect()
    }

    fn next_move(&self) -> Option<Action> {
        let is_unmeasured = |&side: &Side| self.fitted(side).is_some_and(|it| it.known == Known::Nothing);
        if let Some(side) = Side::ALL.iter().copied().find(is_unmeasured) {
            return self.complete_since.is_none().then_some(Action::Frame(FrameAction::Inspect(side)));
        }
        let side = self.frame.work().find(|&side| !self.is_right(side))?;
        let plank =
            self.frame.planks.iter().position(|&plank| plank == self.frame.cut_length(side.pair()))?;
        Some(Action::Frame(match self.fitted(side) {
            Some(_) if self.inspected == Some(side) => FrameAction::Remove,
            Some(_) => FrameAction::Inspect(side),
            None => FrameAction::Place { plank, side },
        }))
    }
}
