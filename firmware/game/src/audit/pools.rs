//! Whether race runs and the levels in their pools find each other.

use content::{Level, Pack, Problem, suggest};

use crate::race::{EmptyPool, Station};

/// `played` is every level that a kiosk would have, and `hidden` the runs that it would leave out.
pub fn pools(level: &Level, played: &Pack, hidden: &[content::LevelId]) -> Vec<Problem> {
    let runs = || played.levels.iter().filter(|it| it.race.is_some()).map(|run| run.id.as_str());
    let mut problems = Vec::new();
    for (index, run) in level.pools.iter().enumerate() {
        if !hidden.contains(run) && !runs().any(|known| known == run.as_str()) {
            let cause = format!("there is no relay run `{run}`; {}", suggest(run.as_str(), runs()));
            problems.push(Problem::new(format!("pools/{index}"), cause));
        }
    }
    if !level.pools.is_empty() && level.phases.iter().all(|it| Station::of(&it.activity).is_none()) {
        let cause = "a run draws only a frame-up, circuit or pipe-duct phase; add one, or take out `pools`";
        problems.push(Problem::new("pools", cause));
    }
    for station in Station::ALL {
        if level.race.is_some() && station.pool(played, &level.id).is_empty() {
            let empty = EmptyPool { run: level.id.clone(), station };
            problems.push(Problem::new("relay", format!("{empty}; add it to one")));
        }
    }
    problems
}
