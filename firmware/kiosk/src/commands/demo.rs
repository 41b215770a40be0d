//! `demo`: the kiosk plays a level by itself.

use std::io::{Write, stdout};

use anyhow::{Context, Result, ensure};
use board::flash::Memory;
use records::Saves;
use serde_json::json;
use ui::proof::{self, Pictures};

use crate::app::{Input, Kiosk};
use crate::commands::lettering::Lettering;
use crate::commands::options::Options;
use crate::hosts::window::Desktop;
use crate::model::library;
use crate::model::parts::Parts;
use crate::player::{Pace, Player};

#[derive(clap::Args)]
pub struct DemoArgs {
    /// A level's id, such as cb-01
    pub level: content::LevelId,
    /// Plays on virtual time, with no window
    #[arg(long)]
    pub headless: bool,
    /// Writes a PNG of each screen into this folder
    #[arg(long, value_name = "DIR")]
    pub shots: Option<std::path::PathBuf>,
    /// Prints the result as JSON
    #[arg(long)]
    pub json: bool,
    /// How long each move takes
    #[arg(long, value_enum, default_value = "brisk")]
    pub pace: Pace,
    /// Plays by single taps, and never drags
    #[arg(long)]
    pub taps: bool,
    /// Adds to the JSON every line of lettering that is drawn, with its size and place
    #[arg(long, requires_all = ["json", "headless"])]
    pub lettering: bool,
}

pub fn run(options: &Options, args: DemoArgs) -> Result<()> {
    let saves = Saves::open(Memory::default(), || {});
    let assemble = if args.headless { super::headless_parts } else { super::live_parts };
    let parts = assemble(options, saves, super::load_content(options)?);
    let level = library::find(&parts.pack, &args.level)?;
    let desktop = (!args.headless).then(Desktop::connect).transpose()?;
    if let Some(folder) = &args.shots {
        std::fs::create_dir_all(folder).with_context(|| folder.display().to_string())?;
    }
    let phases = library::phase_count(&level);
    if args.lettering {
        proof::start(if args.shots.is_some() { Pictures::Drawn } else { Pictures::LeftBlank });
    }
    let mut lettering = args.lettering.then(Lettering::default);
    let mut player = Player::new(level, args.pace, args.shots);
    player.taps_only = args.taps;
    let mut kiosk = Kiosk::new(Parts { demonstrating: true, ..parts })?;
    match desktop {
        Some(desktop) => desktop.run(&mut kiosk, Some(player))?,
        None => {
            while let Some(wait) = player.play(&mut kiosk)? {
                if let Some(lettering) = &mut lettering {
                    lettering.note(&kiosk);
                }
                kiosk.step(kiosk.now() + wait, Input::Tick);
            }
        }
    }
    let run = kiosk
        .run()
        .filter(|run| run.results().len() == phases)
        .context("the demo was stopped before its report")?;
    let game::Report { score, stars, grade, trips, in_time, .. } = run.report();
    let (level, grade) = (&args.level, grade.letter());
    if args.json {
        let mut result = json!({ "level": level, "completed": in_time, "score": score, "stars": stars, "grade": grade, "trips": trips });
        if let Some(lettering) = lettering {
            result["lettering"] = lettering.report();
        }
        writeln!(stdout(), "{result}")?;
    } else {
        writeln!(stdout(), "{level}: score {score}, stars {stars}, grade {grade}, trips {trips}")?;
    }
    ensure!(in_time, "{level} ran out of time");
    Ok(())
}
