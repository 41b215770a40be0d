//! Which levels a student may play.

use std::collections::BTreeSet;

use content::{Game, LevelId, Opens, Pack, PlayOrder};

/// The first level is always open, and completing one opens the next. A bonus level needs all
/// the others. Every race run is open.
///
/// An update takes nothing away: a level is open if it is complete, or if it would be open in the
/// pack's order of play or in any of its earlier ones.
pub fn open_levels(pack: &Pack, game: Game, is_complete: impl Fn(&LevelId) -> bool) -> BTreeSet<LevelId> {
    let current = pack.play_order();
    let mut open = BTreeSet::new();
    for order in pack.earlier_orders.iter().chain([&current]) {
        // Every game, since an update may move a level from one to another.
        for &any_game in Game::ALL {
            open.extend(open_in(order, any_game, &is_complete));
        }
    }
    let listed = current.0.iter().filter(|level| level.game == game && open.contains(&level.id));
    listed.map(|level| level.id.clone()).collect()
}

fn open_in(order: &PlayOrder, game: Game, is_complete: impl Fn(&LevelId) -> bool) -> Vec<&LevelId> {
    let levels = || order.0.iter().filter(|level| level.game == game);
    let is_waited_for = |opens: &Opens| !matches!(opens, Opens::Last | Opens::After(_));
    let all_complete = levels().all(|level| !is_waited_for(&level.opens) || is_complete(&level.id));
    let mut previous_complete = true;
    let mut open = Vec::new();
    for level in levels() {
        let complete = is_complete(&level.id);
        let reached = match &level.opens {
            Opens::InTurn => previous_complete,
            Opens::Last => all_complete,
            Opens::Always => true,
            Opens::After(job) => is_complete(job) || levels().all(|other| other.id != *job),
        };
        if complete || reached {
            open.push(&level.id);
        }
        if is_waited_for(&level.opens) {
            previous_complete = complete;
        }
    }
    open
}
