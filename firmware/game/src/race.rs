//! Fix-It-First: a run draws one item for each of its three stations from the pools.

use content::{Activity, Level, LevelId, Pack, Phase, Tier};
use words::{Finding, finding};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Station {
    Frame,
    Circuit,
    PipeJob,
}

#[derive(Debug, thiserror::Error)]
#[error("no level with a {} phase lists `{run}` in its `pools`", .station.title())]
pub struct EmptyPool {
    pub run: LevelId,
    pub station: Station,
}

impl Station {
    pub const ALL: [Self; 3] = [Self::Frame, Self::Circuit, Self::PipeJob];

    pub fn of(activity: &Activity) -> Option<Self> {
        match activity {
            Activity::FrameUp(_) => Some(Self::Frame),
            Activity::Circuit(_) => Some(Self::Circuit),
            Activity::PipeDuct(_) => Some(Self::PipeJob),
            _ => None,
        }
    }

    pub fn title(self) -> Finding {
        match self {
            Self::Frame => finding!("race-station-frame"),
            Self::Circuit => finding!("race-station-circuit"),
            Self::PipeJob => finding!("race-station-pipe-duct"),
        }
    }

    pub fn par_seconds(self, tier: Tier) -> u64 {
        crate::tier::rules(tier).par_seconds[self as usize]
    }

    /// What this station may draw in a run, in order of id.
    pub fn pool<'a>(self, pack: &'a Pack, run: &LevelId) -> Vec<(&'a Level, &'a Phase)> {
        let mine = |item: &'a Level| {
            Some((item, item.phases.iter().find(|phase| Self::of(&phase.activity) == Some(self))?))
        };
        pack.levels.iter().filter(|item| item.pools.contains(run)).filter_map(mine).collect()
    }
}

/// The run with its stations filled in. An item in `played_last` is passed over if there is another.
pub fn draw(pack: &Pack, run: &Level, seed: u64, played_last: &[LevelId]) -> Result<Level, EmptyPool> {
    let fill = |station: Station| {
        let mut pool = station.pool(pack, &run.id);
        if pool.iter().any(|(item, _)| !played_last.contains(&item.id)) {
            pool.retain(|(item, _)| !played_last.contains(&item.id));
        }
        let size = pool.len() as u64;
        let laps = seed.checked_div(size).ok_or_else(|| EmptyPool { run: run.id.clone(), station })?;
        // The first seeds reach every item in turn, and later ones pair the stations afresh.
        let (item, phase) = pool[((seed % size + laps % size * station as u64) % size) as usize];
        Ok(as_station(item, phase))
    };
    Ok(Level { phases: Station::ALL.into_iter().map(fill).collect::<Result<_, _>>()?, ..run.clone() })
}

fn as_station(item: &Level, phase: &Phase) -> Phase {
    let mut phase = Phase { drawn_from: Some(item.id.clone()), ..phase.clone() };
    // A service call's scene card follows on from a story that the race does not tell.
    if let Some(call) = &item.call {
        phase.scene.heading = item.title.clone();
        phase.scene.text = format!("“{}”", call.problem);
    }
    if let Activity::Circuit(challenge) = &mut phase.activity {
        challenge.math.clear();
    }
    phase
}
