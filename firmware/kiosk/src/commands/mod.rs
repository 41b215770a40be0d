//! One module for each command, and the set-up that they share.

mod content;
mod demo;
pub mod drive;
pub mod meter;

use anyhow::{Context, Result};
use board::flash::Directory;
use board::speaker::Speaker;
use records::Saves;
use ui::PixelSize;

use crate::cli::{Cli, Command, Options};
use crate::kiosk::{Kiosk, Parts};
use crate::library;
use crate::window::{self, Desktop};

pub fn run(Cli { options, command }: Cli) -> Result<()> {
    match command {
        None => play(&options),
        Some(Command::Demo(args)) => demo::run(&options, args),
        Some(Command::Drive(args)) => drive::run(&options, &args),
        Some(Command::Meter(args)) => meter::run(&args),
        Some(Command::Content(command)) => content::run(&options, &command),
    }
}

fn play(options: &Options) -> Result<()> {
    let desktop = Desktop::connect()?;
    let saves = Saves::open(data_folder(options)?, desktop.waker());
    let mut kiosk = Kiosk::new(windowed_parts(options, saves)?)?;
    desktop.run(&mut kiosk, None)
}

fn data_folder(options: &Options) -> Result<Directory> {
    let folder = options.data.clone().or_else(|| Some(dirs::data_local_dir()?.join("tradebench")));
    folder.map(Directory::new).context("this user has no data folder; name one with --data")
}

/// Silent and repeatable.
fn headless_parts(options: &Options, saves: Saves) -> Result<Parts> {
    let (size, seed) = (options.size.unwrap_or(PixelSize::SMALLEST), options.seed.unwrap_or(0));
    Ok(Parts {
        pack: library::load(options.content.as_deref())?,
        saves,
        speaker: Speaker::silent(),
        size,
        seed,
        demonstrating: false,
    })
}

fn windowed_parts(options: &Options, saves: Saves) -> Result<Parts> {
    let (size, seed) = (
        options.size.unwrap_or(window::DEFAULT_SIZE),
        options.seed.unwrap_or_else(|| fastrand::u32(..).into()),
    );
    Ok(Parts { speaker: Speaker::open(), size, seed, ..headless_parts(options, saves)? })
}
