//! `content list`, `content show` and `content kinds`.

use std::io::{Write, stdout};

use anyhow::Result;
use content::{Activity, Game, Kind, Level, LevelId, Pack};
use game::race::Station;
use serde_json::{Value, json};

use crate::commands::load_pack;
use crate::commands::options::Options;
use crate::model::library;

pub fn list(options: &Options, json: bool) -> Result<()> {
    let pack = load_pack(options)?;
    let listed = Game::ALL.iter().flat_map(|&game| pack.campaign(game));
    let lines = if json {
        vec![Value::from_iter(listed.map(summary)).to_string()]
    } else {
        listed.map(heading).collect()
    };
    Ok(writeln!(stdout(), "{}", lines.join("\n"))?)
}

pub fn show(options: &Options, id: &LevelId, json: bool) -> Result<()> {
    let pack = load_pack(options)?;
    let mut level = library::find(&pack, id)?;
    let seed = options.seed.unwrap_or(0);
    if level.race.is_some() {
        level = game::race::draw(&pack, &level, seed, &[])?;
    }
    let level = game::deal(&level, seed);
    let lines = if json { vec![details(&pack, &level)?.to_string()] } else { outline(&level) };
    Ok(writeln!(stdout(), "{}", lines.join("\n"))?)
}

pub fn kinds(options: &Options) -> Result<()> {
    let pack = load_pack(options)?;
    Ok(write!(stdout(), "{}", content::kind::reference(Kind::built_in().iter().chain(&pack.kinds)))?)
}

fn summary(level: &Level) -> Value {
    json!({ "id": level.id, "game": level.game, "title": level.title, "difficulty": level.tier })
}

/// Field Calls and labs have no clock.
fn seconds_allowed(level: &Level, activity: &Activity) -> Option<u64> {
    (!matches!(activity, Activity::FieldCall(_) | Activity::Lab(_) | Activity::Controls(_)))
        .then(|| game::time_limit(level, activity).as_secs())
}

fn heading(level: &Level) -> String {
    format!("{:<20} {:<7} {}", level.id, level.tier.title(), level.title)
}

/// The level as it is dealt, with its circuit's main facts repeated at the top.
fn details(pack: &Pack, level: &Level) -> Result<Value> {
    let mut details = serde_json::to_value(level)?;
    details["difficulty"] = json!(level.tier);
    for (index, phase) in level.phases.iter().enumerate().rev() {
        let seconds = seconds_allowed(level, &phase.activity);
        details["phases"][index]["time_limit_s"] = json!(seconds);
        if let (Some(item), Some(station)) = (&phase.drawn_from, Station::of(&phase.activity)) {
            details["phases"][index]["item"] = json!(item);
            details["phases"][index]["pool"] =
                station.pool(pack, &level.id).iter().map(|it| json!(it.0.id)).collect();
        }
        if let Activity::Circuit(challenge) = &phase.activity {
            details["mode"] = json!(challenge.mode);
            details["time_limit_s"] = json!(seconds);
            details["wires"] = json!(challenge.wires);
            details["faults"] = json!(challenge.faults);
        }
    }
    Ok(details)
}

fn indented(lines: Vec<String>) -> impl Iterator<Item = String> {
    lines.into_iter().map(|line| format!("  {line}"))
}

fn outline(level: &Level) -> Vec<String> {
    let mut lines = vec![
        heading(level),
        format!("Skills: {}", level.skills.join(", ")),
        format!("Teaches: {}", level.teaches),
    ];
    for phase in &level.phases {
        let time = seconds_allowed(level, &phase.activity).map(|seconds| format!(", {seconds} s"));
        lines.push(format!("\n{}{}", phase.activity.title(), time.unwrap_or_default()));
        match &phase.activity {
            Activity::GearUp(grid) | Activity::ToolMatch(grid) | Activity::ToolCheck(grid) => {
                lines.extend(grid.items.iter().map(|item| {
                    format!("  {:<7} {}", if item.needed { "needed" } else { "decoy" }, item.name)
                }));
            }
            Activity::SafetyScan(deck) | Activity::SpotTheProblem(deck) => {
                lines.extend(deck.cards.iter().map(|card| {
                    format!("  {:<7} {}", if card.hazard { "hazard" } else { "safe" }, card.text)
                }));
            }
            Activity::SafetyBriefing(quiz) | Activity::KnowYourTools(quiz) | Activity::ReadThePlan(quiz) => {
                lines.extend(quiz.questions.iter().map(|it| format!("  {} {}", it.prompt, it.answer)));
            }
            Activity::Sandbox(_) => {}
            Activity::BuildOrder(sequence) => {
                lines.extend(
                    sequence.in_order().zip(1..).map(|(step, number)| format!("  {number}. {}", step.text)),
                );
            }
            Activity::MeasureCut(cuts) => lines.extend(indented(cuts.outline())),
            Activity::CheckWork(checks) => lines.extend(indented(checks.outline(&level.drawings))),
            Activity::FrameUp(frame) => lines.extend(indented(frame.outline())),
            Activity::PipeDuct(pipe_duct) => lines.extend(indented(pipe_duct.outline())),
            Activity::Lab(job) => {
                lines.push(format!("  {:<7} {}", "order", phase.scene.text));
                for (_, wall) in job.variants() {
                    let cables =
                        wall.cables.values().map(|it| format!("{} {} to {}", it.kind, it.from, it.to));
                    lines.push(format!("  {:<7} {}", "wall", Vec::from_iter(cables).join(", ")));
                }
            }
            Activity::Controls(job) => lines.extend(indented(job.outline())),
            Activity::FieldCall(call) => lines.extend(indented(call.outline())),
            Activity::Circuit(challenge) => {
                lines.push(format!("  {:<7} {}", "mode", challenge.mode.title()));
                lines.extend(
                    challenge
                        .wires
                        .iter()
                        .map(|wire| format!("  {:<7} {} to {}", wire.color.keyword(), wire.from, wire.to)),
                );
                lines.extend(challenge.faults.iter().map(|fault| format!("  {:<7} {}", "fault", fault.text)));
            }
        }
    }
    lines
}
