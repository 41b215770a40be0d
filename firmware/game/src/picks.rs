//! Picking the right items from a grid.

use content::{Item, ItemGrid};
use words::finding;

use crate::rules::{Rules, Turn};
use crate::score::Tally;
use crate::{Action, Cue, Note};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Judging {
    /// A tap is final and judged at once; the last needed item ends the phase.
    EachTap,
    /// Taps select and deselect until the lot is submitted.
    OnSubmit,
}

pub struct Picks {
    pub task: String,
    pub judging: Judging,
    /// Shuffled, each with whether it is picked.
    pub items: Vec<(Item, bool)>,
    latest: Option<usize>,
}

impl Picks {
    pub(crate) fn new(grid: &ItemGrid, judging: Judging, random: &mut fastrand::Rng) -> Self {
        let mut items: Vec<_> = grid.items.iter().map(|item| (item.clone(), false)).collect();
        crate::shuffle::shuffle(&mut items, random);
        Self { task: grid.task.clone(), judging, items, latest: None }
    }

    /// The item judged last.
    pub fn latest(&self) -> Option<&Item> {
        self.latest.map(|place| &self.items[place].0)
    }

    fn those(&self, needed: bool, picked: bool) -> impl Iterator<Item = &Item> {
        self.items.iter().filter(move |it| (it.0.needed, it.1) == (needed, picked)).map(|(item, _)| item)
    }
}

impl Rules for Picks {
    fn act(&mut self, action: &Action, turn: &mut Turn) {
        match (action, self.judging) {
            (&Action::Pick(place), Judging::OnSubmit) => {
                if let Some((_, picked)) = self.items.get_mut(place) {
                    *picked = !*picked;
                }
            }
            (&Action::Pick(place), Judging::EachTap) => {
                let Some((item, picked @ false)) = self.items.get_mut(place) else { return };
                *picked = true;
                self.latest = Some(place);
                turn.judged(item.needed);
                turn.finished = self.those(true, false).next().is_none();
            }
            (Action::Submit, Judging::OnSubmit) if self.items.iter().any(|&(_, picked)| picked) => {
                turn.penalties += self.those(false, true).count() as u32;
                turn.play(if self.tally().penalties == 0 { Cue::Right } else { Cue::Wrong });
                turn.finished = true;
            }
            _ => {}
        }
    }

    fn tally(&self) -> Tally {
        let count = |needed, picked| self.those(needed, picked).count() as u32;
        let (correct, left_out) = (count(true, true), count(true, false));
        Tally { correct, required: correct + left_out, penalties: count(false, true) + left_out }
    }

    fn notes(&self) -> Vec<Note> {
        let mut notes = Vec::new();
        for Item { art, name, why, .. } in self.those(false, true) {
            notes.push(Note::mistake(format!("wrong-pick:{art}"), finding!("picks-wrong", name, why)));
        }
        for Item { art, name, why, .. } in self.those(true, false) {
            notes.push(Note::mistake(format!("left-out:{art}"), finding!("picks-left-out", name, why)));
        }
        for Item { name, why, .. } in self.those(true, true) {
            notes.push(Note::right(finding!("picks-right", name, why)));
        }
        notes
    }

    fn next_move(&self) -> Option<Action> {
        let wanted = self.items.iter().position(|(item, picked)| item.needed && !picked);
        Some(wanted.map_or(Action::Submit, Action::Pick))
    }
}
