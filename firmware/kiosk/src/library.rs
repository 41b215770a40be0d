//! Loads the content, and finds levels and practice drills in it.

use std::path::Path;

use anyhow::{Context, Result};
use content::{Game, Level, LevelId, Pack};

const BUILT_IN: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/built-in.pack"));

pub fn load(sources: Option<&Path>) -> Result<Pack> {
    let mut pack = Pack::from_bytes(BUILT_IN).context("the built-in pack")?;
    if let Some(folder) = sources {
        let top = content::source::read_folder(folder, &pack.art)?;
        pack.overlay(top);
    }
    Ok(pack)
}

pub fn find<'a>(pack: &'a Pack, id: &LevelId) -> Result<&'a Level> {
    pack.level(id)
        .with_context(|| format!("there is no level `{id}`; `tradebench content list` shows them all"))
}

/// One phase to practise on, with nothing saved.
pub struct Drill {
    pub id: String,
    pub title: String,
    /// Each is a level of one phase. An attempt takes one by its seed.
    pub variants: Vec<Level>,
}

/// A drill for each kind of prep, drawn from the campaign, then the practice levels.
pub fn drills(pack: &Pack) -> Vec<Drill> {
    let mut drills: Vec<Drill> = Vec::new();
    for level in pack.campaign(Game::CircuitBreaker) {
        for phase in
            level.phases.iter().filter(|phase| !matches!(phase.activity, content::Activity::Circuit(_)))
        {
            let id = format!("practice-{}", phase.activity.keyword());
            let variant = Level { practice: true, call: None, phases: vec![phase.clone()], ..level.clone() };
            match drills.iter_mut().find(|drill| drill.id == id) {
                Some(drill) => drill.variants.push(variant),
                None => {
                    drills.push(Drill { id, title: phase.activity.title().into(), variants: vec![variant] })
                }
            }
        }
    }
    let practice = pack.levels.iter().filter(|level| level.practice);
    drills.extend(practice.map(|level| Drill {
        id: level.id.to_string(),
        title: level.title.clone(),
        variants: vec![level.clone()],
    }));
    drills
}
