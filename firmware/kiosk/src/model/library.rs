//! Finds levels in the content.

use anyhow::{Context, Result};
use content::source::parse_job;
use content::{Game, Level, LevelId, Pack};
use game::field::{self, Code};
use records::{LevelInfo, Roll};
use words::{as_phrase, finding};

/// A Field Call is made from its code, and an instructor's job is put into words.
pub fn find(pack: &Pack, id: &LevelId) -> Result<Level> {
    if let (Some(code), None) = (Code::of_level(id), pack.level(id)) {
        return Ok(field::job(code?)?);
    }
    let level = pack.level(id).cloned();
    let mut level = level
        .with_context(|| format!("there is no level `{id}`; `tradebench content list` shows them all"))?;
    if level.is_made() {
        game::sandbox::jobs::put_in_words(&mut level);
    }
    Ok(level)
}

/// Those that this program and this content can play.
pub fn add_made_jobs(pack: &mut Pack, roll: &Roll) {
    for job in roll.made_jobs() {
        if pack.made.iter().all(|level| level.id.as_str() != job.level) {
            pack.made
                .extend(parse_job(&job.source, &pack.kinds).filter(|level| level.id.as_str() == job.level));
        }
    }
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
