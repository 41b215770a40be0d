//! `content check`: the reader's checks, the rules' audit and the screens' fitting, in one run.

use std::io::{Write, stdout};
use std::path::Path;

use anyhow::{Result, anyhow};
use content::source::{Diagnostic, Folder, SourceFile, Sources, strings};
use content::{Activity, Challenge, Level, Manifest, Pack, Problem, suggest};
use game::race::Station;
use ui::workspace::Canvas;
use ui::{Size, fitting};

use super::translations;
use crate::model::drills::{self, Drill};
use crate::packs;
use crate::words::counted;

/// The circuit's workspace at 800x480.
const WORKSPACE: Size = Size::new(800.0, 352.0);

pub fn run(folder: &Path) -> Result<()> {
    let Sources { manifest, pack } = checked(folder)?;
    let name = manifest.map(|it| format!("{}, version {}: ", it.name, it.version)).unwrap_or_default();
    let (levels, pictures) =
        (counted(pack.levels.len(), "level"), counted(pack.art.names().count(), "picture"));
    let kinds = match pack.kinds.len() {
        0 => String::new(),
        count => format!(", {} of device", counted(count, "kind")),
    };
    Ok(writeln!(stdout(), "{name}{levels}{kinds} and {pictures}, with no problems")?)
}

/// Fails with every problem in the folder. Warnings are printed, and fail nothing.
pub fn checked(path: &Path) -> Result<Sources> {
    let built_in = packs::built_in()?;
    let mut folder = Folder::read(path, &built_in.art);
    let manifest = folder.manifest.as_ref().map(|file| file.value.clone());
    let hidden = manifest.as_ref().map(|it| it.hide.clone()).unwrap_or_default();
    let own =
        Pack { levels: folder.levels.iter().map(|file| file.value.clone()).collect(), ..Pack::default() };
    let played = Sources { manifest, pack: own }.laid_over(built_in.clone());
    for file in &folder.levels {
        let level = &file.value;
        let mut problems = game::audit::level(level, &|path| file.is_sound(path));
        problems.extend(taken_id(level, &played));
        if folder.has_every_level {
            problems.extend(game::audit::pools(level, &played, &hidden));
        }
        folder.problems.extend(problems.into_iter().filter_map(|problem| file.locate(problem)));
        lay_out(file, &mut folder.problems, &mut folder.warnings);
        fit(file, &mut folder.problems, &mut folder.warnings);
    }
    for file in &folder.variations {
        // A circuit is the same with every set of numbers, and is slow to audit.
        let is_to_audit = |path: &str| !path.contains("/circuit/") && file.is_sound(path);
        file.report(game::audit::level(&file.value, &is_to_audit), &mut folder.problems);
        fit(file, &mut folder.problems, &mut folder.warnings);
    }
    if let Some(file) = &folder.manifest {
        let problems = manifest_problems(&file.value, &built_in);
        folder.problems.extend(problems.into_iter().filter_map(|problem| file.locate(problem)));
    }
    if folder.has_every_level {
        let starved = starved_runs(&folder, &built_in, &played, path);
        folder.problems.extend(starved);
    }
    if folder.has_safe_art {
        for (name, file) in &folder.pictures {
            if let Err(cause) = ui::check_picture(&folder.art, name) {
                let cause = format!("the picture cannot be drawn ({cause}); save it again as plain SVG");
                folder.problems.push(Diagnostic::new(file, Some(1), cause));
            }
        }
    }
    translations::check(path, &mut folder, &built_in);
    for line in translations::not_begun(path, &folder, &built_in) {
        eprintln!("{}: note: {line}", path.display());
    }
    for warning in &folder.warnings {
        eprintln!("{}", Diagnostic::new(&warning.file, warning.line, format!("warning: {}", warning.cause)));
    }
    folder.finish().map_err(|all| anyhow!("{} in {}\n{all}", counted(all.0.len(), "problem"), path.display()))
}

/// A level's card is known to scripts by its id, like the drills and buttons around it.
fn taken_id(level: &Level, played: &Pack) -> Option<Problem> {
    let id = level.id.as_str();
    let is_its_own = |drill: &Drill<'_>| drill.variants.iter().all(|(it, _)| it.practice);
    let is_drill = drills::all(played).iter().any(|drill| drill.id == id && !is_its_own(drill));
    let owner = match id {
        "back" | "total" | "star-total" => "a control on the list of jobs",
        _ if is_drill => "a practice drill",
        _ => return None,
    };
    Some(Problem {
        path: "id".to_owned(),
        cause: format!("the id `{id}` is reserved for {owner}; choose another"),
    })
}

/// Holds a level's texts and drawings against their places on the screen.
fn fit(file: &SourceFile<Level>, problems: &mut Vec<Diagnostic>, warnings: &mut Vec<Diagnostic>) {
    file.report(fitting::problems(&strings(&file.value)), problems);
    for (name, drawing) in file.value.drawings.iter() {
        let flaws = ui::drawing::flaws(drawing).into_iter();
        file.report(flaws.map(|cause| Problem::new(format!("drawings/{name}"), cause)).collect(), warnings);
    }
}

fn lay_out(file: &SourceFile<Level>, problems: &mut Vec<Diagnostic>, warnings: &mut Vec<Diagnostic>) {
    for (index, phase) in file.value.phases.iter().enumerate() {
        let Activity::Circuit(challenge) = &phase.activity else { continue };
        let table = format!("phases/{index}/circuit");
        let is_sound = |key| file.is_sound(&format!("{table}/{key}"));
        if !is_sound("devices") {
            continue;
        }
        let wires = if is_sound("wires") { challenge.wires.clone() } else { Vec::new() };
        let canvas = Canvas::new(&Challenge { wires, ..challenge.clone() }, WORKSPACE, 1.0, true);
        let locate = |it: Problem| file.locate(Problem { path: format!("{table}/{}", it.path), ..it });
        match canvas.overlaps() {
            overlaps if overlaps.is_empty() => {
                warnings.extend(canvas.blemishes().into_iter().filter_map(locate))
            }
            overlaps => problems.extend(overlaps.into_iter().filter_map(locate)),
        }
    }
}

fn manifest_problems(manifest: &Manifest, built_in: &Pack) -> Vec<Problem> {
    let glyphs =
        fitting::missing_glyphs(&manifest.name).map(|cause| Problem { path: "name".to_owned(), cause });
    let unknown = manifest.hide.iter().enumerate().filter(|(_, id)| built_in.level(id).is_none());
    let unknown = unknown.map(|(index, id)| {
        let advice = suggest(id.as_str(), built_in.levels.iter().map(|level| level.id.as_str()));
        Problem {
            path: format!("hide/{index}"),
            cause: format!("there is no built-in level `{id}` to hide; {advice}"),
        }
    });
    glyphs.into_iter().chain(unknown).collect()
}

/// Built-in race runs that the folder leaves with an empty pool, by hiding or replacing its levels.
fn starved_runs(folder: &Folder, built_in: &Pack, played: &Pack, path: &Path) -> Vec<Diagnostic> {
    let own = |level: &Level| folder.levels.iter().find(|file| file.value.id == level.id);
    let mut problems = Vec::new();
    for run in played.levels.iter().filter(|it| it.race.is_some() && own(it).is_none()) {
        for station in Station::ALL.into_iter().filter(|it| it.pool(played, &run.id).is_empty()) {
            let Some(&(lost, _)) = station.pool(built_in, &run.id).first() else { continue };
            let (run, station) = (&run.id, station.title());
            let cause = format!(
                "this leaves the run `{run}` with no {station} level; list it in a level's `pools`, or hide it"
            );
            let at = |path: &str| Problem { path: path.to_owned(), cause: cause.clone() };
            let located = match own(lost) {
                Some(file) => file.locate(at("pools")),
                None => folder.manifest.as_ref().and_then(|file| file.locate(at("hide"))),
            };
            problems.push(located.unwrap_or_else(|| Diagnostic::new(path, None, &cause)));
        }
    }
    problems
}
