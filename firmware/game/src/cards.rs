//! Judging cards, one at a time, as safe or a hazard.

use content::{Card, CardDeck};
use words::finding;

use crate::rules::{Rules, Turn};
use crate::score::Tally;
use crate::{Action, Cap, Note};

pub struct Cards {
    pub task: String,
    /// Shuffled.
    pub deck: Vec<Card>,
    /// Whether each card so far was judged rightly.
    judged: Vec<bool>,
    explaining: bool,
}

impl Cards {
    pub(crate) fn new(deck: &CardDeck, random: &mut fastrand::Rng) -> Self {
        let mut cards = deck.cards.clone();
        crate::shuffle::shuffle(&mut cards, random);
        Self { task: deck.task.clone(), deck: cards, judged: Vec::new(), explaining: false }
    }

    /// Whether the call just made was right. Its card stays up, with the clock stopped, until it is dismissed.
    pub fn explained(&self) -> Option<bool> {
        if self.explaining { self.judged.last().copied() } else { None }
    }

    pub fn place(&self) -> usize {
        (self.judged.len() - usize::from(self.explaining)).min(self.deck.len().saturating_sub(1))
    }
}

impl Rules for Cards {
    fn act(&mut self, action: &Action, turn: &mut Turn) {
        match (action, self.deck.get(self.judged.len())) {
            (&Action::Judge { hazard }, Some(card)) if !self.explaining => {
                turn.judged(card.hazard == hazard);
                self.judged.push(card.hazard == hazard);
                self.explaining = true;
            }
            (Action::Dismiss, _) => self.explaining = false,
            _ => {}
        }
        turn.finished = !self.explaining && self.judged.len() == self.deck.len();
    }

    fn stops_clock(&self) -> bool {
        self.explaining
    }

    fn tally(&self) -> Tally {
        Tally::one_try_each(self.judged.iter().filter(|&&right| right).count(), self.deck.len())
    }

    fn caps(&self) -> Vec<Cap> {
        let missed_a_hazard = self.deck.iter().zip(&self.judged).any(|(card, &right)| card.hazard && !right);
        if missed_a_hazard { vec![Cap::HazardCalledSafe] } else { Vec::new() }
    }

    fn notes(&self) -> Vec<Note> {
        let note = |(place, Card { art, hazard, why, .. }): (usize, &Card)| match self.judged.get(place) {
            Some(true) => Note::right(finding!("cards-right", hazard, why)),
            Some(false) => {
                Note::mistake(format!("misjudged:{art}"), finding!("cards-misjudged", hazard, why))
            }
            None => Note::mistake(format!("left-out:{art}"), finding!("cards-not-reached", hazard, why)),
        };
        let mut notes: Vec<Note> = self.deck.iter().enumerate().map(note).collect();
        notes.sort_by_key(Note::is_right);
        notes
    }

    fn next_move(&self) -> Option<Action> {
        Some(match self.deck.get(self.judged.len()) {
            Some(card) if !self.explaining => Action::Judge { hazard: card.hazard },
            _ => Action::Dismiss,
        })
    }
}
