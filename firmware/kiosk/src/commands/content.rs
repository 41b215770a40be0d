//! `content list` and `content show`.

use std::io::{Write, stdout};

use anyhow::Result;
use content::{Activity, Level};
use serde_json::{Value, json};

use crate::cli::{ContentCommand, Options};
use crate::library;

pub fn run(options: &Options, command: &ContentCommand) -> Result<()> {
    let pack = library::load(options.content.as_deref())?;
    let listed = pack.levels.iter().filter(|level| !level.practice);
    let lines = match command {
        ContentCommand::List { json: true } => vec![Value::from_iter(listed.map(summary)).to_string()],
        ContentCommand::List { json: false } => listed.map(heading).collect(),
        ContentCommand::Show { level, json: true } => {
            vec![details(library::find(&pack, level)?)?.to_string()]
        }
        ContentCommand::Show { level, json: false } => outline(library::find(&pack, level)?),
    };
    Ok(writeln!(stdout(), "{}", lines.join("\n"))?)
}

fn summary(level: &Level) -> Value {
    json!({ "id": level.id, "game": level.game, "title": level.title, "difficulty": level.tier })
}

fn heading(level: &Level) -> String {
    format!("{:<8} {:<7} {}", level.id, level.tier.title(), level.title)
}

/// The level as it is written, with its circuit's main facts repeated at the top.
fn details(level: &Level) -> Result<Value> {
    let mut details = serde_json::to_value(level)?;
    details["difficulty"] = json!(level.tier);
    for (index, phase) in level.phases.iter().enumerate().rev() {
        let seconds = game::time_limit(level.tier, &phase.activity).as_secs();
        details["phases"][index]["time_limit_s"] = json!(seconds);
        if let Activity::Circuit(challenge) = &phase.activity {
            details["mode"] = json!(challenge.mode);
            details["time_limit_s"] = json!(seconds);
            details["wires"] = json!(challenge.wires);
            details["faults"] = json!(challenge.faults);
        }
    }
    Ok(details)
}

fn outline(level: &Level) -> Vec<String> {
    let mut lines = vec![
        heading(level),
        format!("Skills: {}", level.skills.join(", ")),
        format!("Teaches: {}", level.teaches),
    ];
    for phase in &level.phases {
        lines.push(format!(
            "\n{}, {} s",
            phase.activity.title(),
            game::time_limit(level.tier, &phase.activity).as_secs()
        ));
        match &phase.activity {
            Activity::GearUp(grid) | Activity::ToolMatch(grid) => {
                lines.extend(grid.items.iter().map(|item| {
                    format!("  {:<7} {}", if item.needed { "needed" } else { "decoy" }, item.name)
                }));
            }
            Activity::SafetyScan(deck) => {
                lines.extend(deck.cards.iter().map(|card| {
                    format!("  {:<7} {}", if card.hazard { "hazard" } else { "safe" }, card.text)
                }));
            }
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
