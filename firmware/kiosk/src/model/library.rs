//! Finds levels in the content.

use anyhow::{Context, Result};
use content::{Game, Level, LevelId, Pack};
use game::field::{self, Code};
use records::LevelInfo;
use words::{as_phrase, finding};

/// A Field Call is made from its code.
pub fn find(pack: &Pack, id: &LevelId) -> Result<Level> {
    if let (Some(code), None) = (Code::of_level(id), pack.level(id)) {
        return Ok(field::job(code?)?);
    }
    pack.level(id)
        .cloned()
        .with_context(|| format!("there is no level `{id}`; `tradebench content list` shows them all"))
}

pub fn phase_count(level: &Level) -> usize {
    if level.race.is_some() { game::race::Station::ALL.len() } else { level.phases.len() }
}

pub fn level_info(level: &Level) -> LevelInfo {
    // Counted like a skill that every Circuit Breaker job teaches.
    let credential = (level.game == Game::CircuitBreaker).then(|| as_phrase(finding!("account-credential")));
    let skills = level.skills.iter().cloned().chain(credential).collect();
    LevelInfo { id: level.id.to_string(), skills }
}
