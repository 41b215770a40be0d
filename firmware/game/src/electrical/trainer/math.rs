//! The Ohm's law cards. A right answer unlocks a clue; a wrong one costs nothing else.

use content::MathCard;
use words::finding;

use crate::rules::Turn;
use crate::{Cue, Note};

pub struct Posed {
    pub card: MathCard,
    /// Shuffled.
    pub choices: Vec<String>,
    /// Whether it was answered rightly, once it has been answered.
    pub right: Option<bool>,
}

pub struct MathDeck {
    pub cards: Vec<Posed>,
    open: Option<usize>,
}

impl MathDeck {
    pub(super) fn new(cards: &[MathCard], random: &mut fastrand::Rng) -> Self {
        let pose = |card: &MathCard| {
            let mut choices: Vec<_> = card.wrong.iter().chain([&card.answer]).cloned().collect();
            crate::shuffle::shuffle(&mut choices, random);
            Posed { card: card.clone(), choices, right: None }
        };
        Self { cards: cards.iter().map(pose).collect(), open: None }
    }

    /// The card on the screen, with its place in the deck.
    pub fn open_card(&self) -> Option<(usize, &Posed)> {
        self.open.map(|index| (index, &self.cards[index]))
    }

    pub fn clues(&self) -> impl Iterator<Item = &str> {
        self.cards.iter().filter(|posed| posed.right == Some(true)).map(|posed| posed.card.clue.as_str())
    }

    pub(super) fn waiting(&self, readings_taken: usize) -> usize {
        self.cards.iter().take(readings_taken).filter(|posed| posed.right.is_none()).count()
    }

    pub(super) fn open(&mut self) {
        self.open = self.cards.iter().position(|posed| posed.right.is_none());
    }

    pub(super) fn close(&mut self) {
        self.open = None;
    }

    pub(super) fn answer(&mut self, place: usize, turn: &mut Turn) {
        let Some(posed) = self.open.map(|index| &mut self.cards[index]).filter(|posed| posed.right.is_none())
        else {
            return;
        };
        posed.right = posed.choices.get(place).map(|choice| *choice == posed.card.answer);
        if let Some(right) = posed.right {
            turn.play(if right { Cue::Right } else { Cue::Wrong });
        }
    }

    pub(super) fn notes(&self) -> impl Iterator<Item = Note> {
        let missed = self.cards.iter().filter(|posed| posed.right == Some(false));
        missed.map(|posed| Note::mistake("math", finding!("math-missed", working = &posed.card.working)))
    }
}
