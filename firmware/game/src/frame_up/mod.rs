//! Frame Up. A wrong plank is refused and explained, and the fourth right one squares the frame.

mod audit;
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
use crate::{Action, Cue, Note};

/// How long the diagonals are shown, with the clock stopped.
pub const SQUARING: Duration = Duration::from_millis(3000);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Fitted {
    pub length: Length,
    /// The student has put a tape on it, or put it there.
    pub measured: bool,
}

pub struct FrameUp {
    pub frame: Frame,
    /// The drawing gives the cut lengths. Otherwise it gives outside sizes.
    pub gives_cut_list: bool,
    /// Shuffled. A plank that has been used leaves its place empty.
    pub tray: Vec<Option<Length>>,
    pub chosen: Option<usize>,
    pub inspected: Option<Side>,
    /// What the student is told about the last move.
    pub latest: Option<Note>,
    pub complete_since: Option<Duration>,
    sides: [Option<Fitted>; 4],
    wrong_moves: u32,
    mistakes: Vec<Note>,
}

impl FrameUp {
    pub(crate) fn new(frame: &Frame, tier: Tier, random: &mut fastrand::Rng) -> Self {
        let mut tray: Vec<_> = frame.planks.iter().copied().map(Some).collect();
        crate::shuffle::shuffle(&mut tray, random);
        let as_found = |place: usize| {
            let side = Side::ALL[place];
            let length = frame.faults.get(&side).map_or(frame.cut_length(side.pair()), |fault| fault.length);
            (!frame.faults.is_empty()).then_some(Fitted { length, measured: false })
        };
        Self {
            frame: frame.clone(),
            gives_cut_list: tier == Tier::Easy,
            tray,
            chosen: None,
            inspected: None,
            latest: None,
            complete_since: None,
            sides: std::array::from_fn(as_found),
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
        let Some(&Some(length)) = self.tray.get(plank) else { return };
        self.chosen = None;
        self.inspected = None;
        if self.fitted(side).is_some() {
            self.latest = Some(Note::remark(finding!("frame-side-taken", side = side.keyword())));
        } else if length != self.frame.cut_length(side.pair()) {
            self.refuse(explain::wrong_plank(&self.frame, side, length), turn);
        } else {
            self.tray[plank] = None;
            self.sides[side as usize] = Some(Fitted { length, measured: true });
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
        plank.measured = true;
        self.inspected = Some(side);
        self.chosen = None;
        let length = plank.length.to_string();
        self.latest = Some(match self.frame.faults.get(&side) {
            Some(fault) if !self.is_right(side) => Note::remark(finding!(
                "frame-measures-wrong",
                side = side.keyword(),
                length,
                why = &fault.reason
            )),
            _ => Note::right(finding!("frame-measures-right", side = side.keyword(), length)),
        });
    }

    fn remove(&mut self, turn: &mut Turn) {
        let Some(side) = self.inspected.take() else { return };
        if self.is_right(side) {
            let finding = finding!("frame-pulled-sound-plank", side = side.keyword());
            return self.refuse(Note::mistake("pulled-sound-plank", finding), turn);
        }
        self.sides[side as usize] = None;
        self.latest = Some(Note::remark(finding!("frame-scrap")));
        turn.play(Cue::WirePull);
    }
}

impl Rules for FrameUp {
    fn act(&mut self, action: &Action, turn: &mut Turn) {
        match *action {
            _ if self.complete_since.is_some() => {}
            Action::Frame(FrameAction::Choose(plank)) => {
                self.chosen = plank.filter(|&plank| matches!(self.tray.get(plank), Some(Some(_))));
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
        let side = self.frame.work().find(|&side| !self.is_right(side))?;
        let wanted = Some(self.frame.cut_length(side.pair()));
        Some(Action::Frame(match self.fitted(side) {
            Some(_) if self.inspected == Some(side) => FrameAction::Remove,
            Some(_) => FrameAction::Inspect(side),
            None => FrameAction::Place { plank: self.tray.iter().position(|&plank| plank == wanted)?, side },
        }))
    }
}
