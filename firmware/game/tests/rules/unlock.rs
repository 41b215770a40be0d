//! Which levels are open, before and after an update.

use std::collections::BTreeSet;

use content::{Game, Level, LevelId, Pack};
use tradebench_game::open_levels;

use crate::PACK;

fn open(pack: &Pack, game: Game, done: &[&str]) -> BTreeSet<String> {
    open_levels(pack, game, |id| done.contains(&id.as_str())).iter().map(LevelId::to_string).collect()
}

fn ids(game: Game) -> Vec<&'static str> {
    PACK.campaign(game).iter().map(|level| level.id.as_str()).collect()
}

fn copy(source: &str, id: &str) -> Level {
    Level { id: id.into(), ..PACK.level(&source.into()).unwrap().clone() }
}

fn updated(levels: Vec<Level>, hide: &[&str]) -> Pack {
    let mut pack = Pack { levels: PACK.levels.clone(), ..Pack::default() };
    let hide: Vec<LevelId> = hide.iter().map(|&id| id.into()).collect();
    pack.overlay(Pack { levels, ..Pack::default() }, &hide);
    pack
}

#[track_caller]
fn check(pack: &Pack, done: &[&str], expected: &[&str]) {
    assert_eq!(Vec::from_iter(open(pack, Game::CircuitBreaker, done)), expected);
}

#[test]
fn each_job_opens_the_next_and_the_bonus_needs_them_all() {
    let all = ids(Game::CircuitBreaker);
    check(&PACK, &[], &["cb-01"]);
    check(&PACK, &all[..2], &all[..3]);
    check(&PACK, &["cb-20"], &["cb-01", "cb-20"]);
    check(&PACK, &all[..19], &all[..20]);
    check(&PACK, &all[..20], &all);
    assert_eq!(open(&PACK, Game::FixItFirst, &[]).len(), 8);
}

/// A new built-in level is an update too. Whoever adds one must give the built-in pack the
/// released order of play as an earlier one.
#[test]
fn the_built_in_content_opens_all_that_it_did_when_released() {
    for (game, prefix, count) in [(Game::CircuitBreaker, "cb", 21), (Game::TradesBuildOff, "tbo", 11)] {
        let released: Vec<_> = (1..=count).map(|number| format!("{prefix}-{number:02}")).collect();
        let released: Vec<_> = released.iter().map(String::as_str).collect();
        for (index, &next) in released.iter().enumerate() {
            assert!(open(&PACK, game, &released[..index]).contains(next), "{next}");
        }
    }
}

#[test]
fn new_levels_open_in_turn_beside_the_old_ones() {
    let pack = updated(["cb-00", "cb-01b", "cb-01c"].map(|id| copy("cb-01", id)).into(), &[]);
    check(&pack, &[], &["cb-00", "cb-01"]);
    check(&pack, &["cb-01"], &["cb-00", "cb-01", "cb-01b", "cb-02"]);
    check(&pack, &["cb-01", "cb-01b"], &["cb-00", "cb-01", "cb-01b", "cb-01c", "cb-02"]);
}

#[test]
fn a_hidden_level_is_not_open_and_holds_up_no_other() {
    let pack = updated(Vec::new(), &["cb-02"]);
    check(&pack, &["cb-01"], &["cb-01", "cb-03"]);
}

#[test]
fn no_change_to_a_level_locks_any_level_for_any_student() {
    for &game in Game::ALL {
        let all = ids(game);
        for &id in &all {
            let (same, first) = (copy(id, id), all[0]);
            let updates = [
                updated(vec![copy(first, "a-first")], &[]),
                updated(vec![copy(first, &format!("{id}b"))], &[]),
                updated(Vec::new(), &[id]),
                updated(vec![copy(id, "a-moved")], &[id]),
                updated(vec![Level { bonus: !same.bonus, ..same.clone() }], &[]),
                updated(vec![Level { game: Game::TradesBuildOff, race: None, ..same }], &[]),
            ];
            // Those who played in order, and those for whom the instructor opened one level early.
            let students = (0..=all.len()).map(|count| &all[..count]).chain(all.chunks(1));
            for done in students {
                let before = open(&PACK, game, done);
                for pack in &updates {
                    for level in pack.levels.iter().filter(|level| before.contains(level.id.as_str())) {
                        let after = open(pack, level.game, done);
                        assert!(after.contains(level.id.as_str()), "{} near {id}, after {done:?}", level.id);
                    }
                }
            }
        }
    }
}
