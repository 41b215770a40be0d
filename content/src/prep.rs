//! Data for the picking and judging mini-games.

use serde::{Deserialize, Serialize};

use crate::check::Checker;
use crate::stock::Stock;
use crate::{ArtName, Figure};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ItemGrid {
    pub task: String,
    pub items: Vec<Item>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Item {
    pub name: String,
    pub art: ArtName,
    #[serde(default)]
    pub needed: bool,
    pub why: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct CardDeck {
    pub task: String,
    pub cards: Vec<Card>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Card {
    pub text: String,
    pub art: Figure,
    /// Makes it an install card: `art` is the work in the field, to be held against this.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub plan: Option<Figure>,
    pub hazard: bool,
    pub why: String,
}

impl ItemGrid {
    pub(crate) fn check(&self, checker: &mut Checker, path: &str, stock: Stock<'_>) {
        checker.count(path, "items", self.items.len(), 2..=10);
        if !self.items.iter().any(|item| item.needed) {
            checker.report(path, "no item has `needed = true`");
        }
        for (index, item) in self.items.iter().enumerate() {
            checker.art(&format!("{path}/items/{index}/art"), &item.art, stock.art);
        }
    }
}

impl CardDeck {
    pub(crate) fn check(&self, checker: &mut Checker, path: &str, stock: Stock<'_>) {
        checker.count(path, "cards", self.cards.len(), 1..=12);
        for (index, card) in self.cards.iter().enumerate() {
            card.art.check(checker, &format!("{path}/cards/{index}/art"), stock);
            card.plan
                .iter()
                .for_each(|plan| plan.check(checker, &format!("{path}/cards/{index}/plan"), stock));
        }
    }
}
