//! The customer call: three rounds, each with its questions in a shuffled order.

use content::{Call, Quality};

pub struct Conversation {
    orders: [[Quality; 3]; 3],
    round: usize,
    asked: Vec<Quality>,
}

impl Conversation {
    pub(crate) fn new(random: &mut fastrand::Rng) -> Self {
        let orders = [(); 3].map(|()| {
            let mut order = [Quality::Best, Quality::Decent, Quality::Poor];
            crate::shuffle::shuffle(&mut order, random);
            order
        });
        Self { orders, round: 0, asked: Vec::new() }
    }

    pub fn round(&self) -> usize {
        self.round
    }

    pub fn is_last_round(&self) -> bool {
        self.round + 1 == self.orders.len()
    }

    pub fn choices(&self) -> [Quality; 3] {
        self.orders[self.round]
    }

    /// This round's question, once it has been asked.
    pub fn asked(&self) -> Option<Quality> {
        self.asked.get(self.round).copied()
    }

    /// The number of best questions so far.
    pub fn hint_tier(&self) -> usize {
        self.asked.iter().filter(|&&quality| quality == Quality::Best).count()
    }

    pub fn hint<'a>(&self, call: &'a Call) -> Option<&'a str> {
        Some(&call.hints[self.hint_tier().checked_sub(1)?])
    }

    pub(crate) fn ask(&mut self, place: usize) -> Option<Quality> {
        if self.asked().is_some() {
            return None;
        }
        let quality = *self.choices().get(place)?;
        self.asked.push(quality);
        Some(quality)
    }

    /// Moves on from an answered round, and says whether the call is over.
    pub(crate) fn proceed(&mut self) -> bool {
        let (answered, last) = (self.asked().is_some(), self.is_last_round());
        self.round += usize::from(answered && !last);
        answered && last
    }
}
