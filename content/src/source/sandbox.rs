//! Reads what the Sandbox keeps: a circuit or a wall, and a job that an instructor has made.

use std::path::Path;

use super::{SourceError, SourceFile, has_wall_tables, text};
use crate::check::Checker;
use crate::sandbox::Design;
use crate::wall::Wall;
use crate::wiring::bind_kinds;
use crate::{ArtLibrary, CircuitFile, Kind, Level, Problem};

/// Its devices may be of the built-in kinds, or of `kinds`.
pub fn read_design(file: &Path, kinds: &[Kind]) -> Result<Design, SourceError> {
    parse_design(file, &text::read(file).map_err(|problem| SourceError(vec![problem]))?, kinds)
}

/// `file` is only named in the problems.
pub fn parse_design(file: &Path, text: &str, kinds: &[Kind]) -> Result<Design, SourceError> {
    let mut problems = Vec::new();
    let design = if has_wall_tables(text) {
        let check = |checker: &mut Checker, wall: &mut Wall| {
            bind_kinds(&mut wall.devices, kinds);
            checker.kinds = kinds.to_vec();
            checker.wall_design(wall);
        };
        SourceFile::parse(file, text, &mut problems, check).map(|file| Design::Wall(file.value))
    } else {
        let check = |checker: &mut Checker, circuit: &mut CircuitFile| {
            bind_kinds(&mut circuit.devices, kinds);
            checker.kinds = kinds.to_vec();
            checker.loose_design(circuit);
        };
        SourceFile::parse(file, text, &mut problems, check).map(|file| Design::Loose(file.value))
    };
    match design {
        Some(design) if problems.is_empty() => Ok(design),
        Some(_) | None => Err(SourceError::sorted(problems)),
    }
}

/// The level that [`Level::to_toml`] wrote, or None if it has any problem.
pub fn parse_job(text: &str, kinds: &[Kind]) -> Option<Level> {
    let mut level: Level = ::text::exact::read(text).ok()?;
    level.bind_kinds(kinds);
    (level.is_made() && job_problems(&level).is_empty()).then_some(level)
}

/// The structural checks, but for those of its pictures, which are all built in.
pub fn job_problems(level: &Level) -> Vec<Problem> {
    let mut checker = Checker::default();
    checker.level(level, &ArtLibrary::default());
    checker.problems.retain(|problem| !problem.path.ends_with("/art"));
    checker.problems
}
