//! The listed levels of one edition of the content, and what each one waits for.

use crate::{Game, Level, LevelId};

/// When a level opens.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Opens {
    /// When the level before it is complete. Bonus levels do not count as coming before.
    InTurn,
    /// When every level of its game is complete, other than bonus levels.
    Last,
    Always,
    /// When this level is complete, or is not listed. No other level waits for one that opens so.
    After(LevelId),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Listing {
    pub id: LevelId,
    pub game: Game,
    pub opens: Opens,
}

/// In order of id, which is the order of play.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PlayOrder(pub Vec<Listing>);

impl PlayOrder {
    pub(crate) fn of<'a>(levels: impl Iterator<Item = &'a Level>) -> Self {
        let mut listings = Vec::new();
        for level in levels.filter(|level| level.is_listed()) {
            let opens = if let Some(job) = level.controls().and_then(|job| job.opens_after.clone()) {
                Opens::After(job)
            } else if level.race.is_some() || level.is_trouble_call() {
                Opens::Always
            } else if level.bonus {
                Opens::Last
            } else {
                Opens::InTurn
            };
            listings.push(Listing { id: level.id.clone(), game: level.game, opens });
        }
        listings.sort_by(|a, b| a.id.cmp(&b.id));
        Self(listings)
    }
}
