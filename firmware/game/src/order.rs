//! Putting the steps of a job in order. Each placing is judged at once.

use content::{Sequence, Step};
use words::{Finding, finding};

use crate::rules::{Rules, Turn};
use crate::score::Tally;
use crate::{Action, Note};

pub struct StepCard {
    pub step: Step,
    pub belongs_in: usize,
    pub placed: bool,
}

pub struct Order {
    pub task: String,
    /// Shuffled, and never in the right order.
    pub cards: Vec<StepCard>,
    /// The card and the slot of every try.
    tries: Vec<(usize, usize)>,
}

impl Order {
    pub(crate) fn new(sequence: &Sequence, random: &mut fastrand::Rng) -> Self {
        let card =
            |(belongs_in, step): (usize, &Step)| StepCard { step: step.clone(), belongs_in, placed: false };
        let mut cards: Vec<_> = sequence.in_order().enumerate().map(card).collect();
        crate::shuffle::shuffle(&mut cards, random);
        if cards.is_sorted_by_key(|card| card.belongs_in) {
            cards.reverse();
        }
        Self { task: sequence.task.clone(), cards, tries: Vec::new() }
    }

    pub fn in_slot(&self, slot: usize) -> Option<&StepCard> {
        self.cards.iter().find(|card| card.placed && card.belongs_in == slot)
    }

    /// Where a tapped card goes.
    pub fn first_empty_slot(&self) -> Option<usize> {
        (0..self.cards.len()).find(|&slot| self.in_slot(slot).is_none())
    }

    /// What the student is told about the last try.
    pub fn latest(&self) -> Option<Note> {
        self.tries.last().map(|&(card, slot)| self.note(card, slot))
    }

    fn note(&self, card: usize, slot: usize) -> Note {
        let StepCard { step, belongs_in, .. } = &self.cards[card];
        if slot == *belongs_in {
            return Note::right(Finding::written(&step.why));
        }
        let why = &step.why;
        let finding = if slot < *belongs_in {
            finding!("order-too-early", why)
        } else {
            finding!("order-too-late", why)
        };
        Note::mistake(format!("out-of-order:{}", step.id), finding)
    }

    fn wrong_tries(&self) -> impl Iterator<Item = (usize, usize)> {
        self.tries.iter().copied().filter(|&(card, slot)| self.cards[card].belongs_in != slot)
    }
}

impl Rules for Order {
    fn act(&mut self, action: &Action, turn: &mut Turn) {
        let (card, slot) = match (action, self.first_empty_slot()) {
            (&Action::Pick(card), Some(slot)) | (&Action::Place { card, slot }, _) => (card, slot),
            _ => return,
        };
        let is_free = slot < self.cards.len() && self.in_slot(slot).is_none();
        let Some(held) = self.cards.get_mut(card).filter(|held| is_free && !held.placed) else { return };
        held.placed = held.belongs_in == slot;
        turn.judged(held.placed);
        self.tries.push((card, slot));
        turn.finished = self.first_empty_slot().is_none();
    }

    fn tally(&self) -> Tally {
        let (correct, required) = (self.cards.iter().filter(|card| card.placed).count(), self.cards.len());
        let penalties = self.wrong_tries().count() + required - correct;
        Tally { correct: correct as u32, required: required as u32, penalties: penalties as u32 }
    }

    fn notes(&self) -> Vec<Note> {
        let mut cards: Vec<_> = self.cards.iter().enumerate().collect();
        cards.sort_by_key(|(_, card)| card.belongs_in);
        let note = |(index, StepCard { step, belongs_in, placed }): (usize, &StepCard)| {
            let (number, text, why) = (belongs_in + 1, step.text.trim_end_matches('.'), &step.why);
            if self.wrong_tries().any(|(card, _)| card == index) {
                Note::mistake(
                    format!("out-of-order:{}", step.id),
                    finding!("order-misplaced", number, text, why),
                )
            } else if *placed {
                Note::right(finding!("order-step", number, text, why))
            } else {
                Note::mistake(
                    format!("left-out:{}", step.id),
                    finding!("order-not-placed", number, text, why),
                )
            }
        };
        cards.into_iter().map(note).collect()
    }

    fn next_move(&self) -> Option<Action> {
        let slot = self.first_empty_slot()?;
        let card = self.cards.iter().position(|card| card.belongs_in == slot)?;
        // Either way places a card, so a demonstration shows both.
        Some(if slot % 2 == 0 { Action::Place { card, slot } } else { Action::Pick(card) })
    }
}
