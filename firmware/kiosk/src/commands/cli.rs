//! The command line. Scripts rely on these names.

use std::num::NonZeroUsize;
use std::path::PathBuf;

use clap::{Args, Parser, Subcommand};
use content::{LevelId, MeterFunction, TerminalName};
use ui::PixelSize;

use crate::commands::backups::IncomingArgs;
use crate::commands::benchmark::BenchArgs;
use crate::commands::content::ContentCommand;
use crate::commands::meter::Setting;
use crate::commands::records::RecordsCommand;
use crate::commands::roster::RosterCommand;
use crate::player::Pace;

/// A touchscreen trainer for trade-school labs. With no command, runs the kiosk.
#[derive(Parser)]
#[command(name = "tradebench", version)]
pub struct Cli {
    #[command(flatten)]
    pub options: Options,
    /// Takes over the console and runs on the panel, waiting for it if need be (Linux)
    #[arg(long)]
    pub panel: bool,
    #[command(subcommand)]
    pub command: Option<Command>,
}

#[derive(Args)]
pub struct Options {
    /// The folder for saves and settings [default: tradebench in the user's data folder]
    #[arg(long, global = true, value_name = "DIR")]
    pub data: Option<PathBuf>,
    /// The screen's size in pixels [default: 1280x720 in a window, otherwise 800x480]
    #[arg(long, global = true, value_name = "WxH")]
    pub size: Option<PixelSize>,
    /// Fixes how choices, cards and trays are shuffled [default: random in a window, otherwise 0]
    #[arg(long, global = true, value_name = "N")]
    pub seed: Option<u64>,
    /// Plays the level sources in this folder, over the built-in levels
    #[arg(long, global = true, value_name = "DIR")]
    pub content: Option<PathBuf>,
    /// Describes the faceplate and the display [default: board.toml in the data folder]
    #[arg(long, global = true, value_name = "FILE")]
    pub board: Option<PathBuf>,
    /// The folder whose subfolders are USB sticks [default: /media/tradebench, but none in drive]
    #[arg(long, global = true, value_name = "DIR")]
    pub sticks: Option<PathBuf>,
}

#[derive(Subcommand)]
pub enum Command {
    /// Plays a level by itself through the real screens, saving nothing
    Demo(DemoArgs),
    /// Runs the kiosk without a display, on virtual time, from commands on standard input
    #[command(after_help = crate::commands::drive::HELP)]
    Drive(DriveArgs),
    /// Takes a meter reading in a circuit file
    Meter(MeterArgs),
    /// Lists, writes, checks, signs and installs levels
    #[command(subcommand)]
    Content(ContentCommand),
    /// Imports and lists the students
    #[command(subcommand)]
    Roster(RosterCommand),
    /// Exports, merges and syncs the results
    #[command(subcommand)]
    Records(RecordsCommand),
    /// Sets the instructor's PIN, typed at the prompt or given on standard input
    Pin,
    /// Sets the passphrase of the lab's backups, typed at the prompt or given on standard input
    Passphrase,
    /// Saves the whole kiosk in one encrypted file
    Backup {
        /// Where it goes; the kiosk's screen lists names that end in .tbbackup
        file: PathBuf,
    },
    /// Brings a backup back, or sets up another kiosk from it
    Restore(IncomingArgs),
    /// Throws random touches, handle flips, probes and waits at a scratch kiosk
    Soak {
        /// How many
        #[arg(long, value_name = "N", default_value = "1000000")]
        events: u64,
    },
    /// Checks the kiosk's hardware
    #[command(subcommand)]
    Board(BoardCommand),
    /// Measures speed and memory against their targets, touching no saves
    Bench(BenchArgs),
}

#[derive(Subcommand)]
pub enum BoardCommand {
    /// Shows the handle, probes, dial and touches live, with a pattern on the meter display
    Check {
        /// Stops after this long, and fails if a part is not working [default: until Ctrl-C]
        #[arg(long, value_name = "N")]
        seconds: Option<u64>,
    },
}

#[derive(Args)]
pub struct DemoArgs {
    /// A level's id, such as cb-01
    pub level: LevelId,
    /// Plays on virtual time, with no window
    #[arg(long)]
    pub headless: bool,
    /// Writes a PNG of each screen into this folder
    #[arg(long, value_name = "DIR")]
    pub shots: Option<PathBuf>,
    /// Prints the result as JSON
    #[arg(long)]
    pub json: bool,
    /// How long each move takes
    #[arg(long, value_enum, default_value = "brisk")]
    pub pace: Pace,
}

#[derive(Args)]
pub struct DriveArgs {
    /// Starts at this level's dispatch board, even if it is locked
    #[arg(long)]
    pub level: Option<LevelId>,
    /// Starts in play at the level's Nth scored phase, saving nothing
    #[arg(long, value_name = "N", requires = "level")]
    pub phase: Option<NonZeroUsize>,
}

#[derive(Args)]
pub struct MeterArgs {
    /// A circuit file
    pub file: PathBuf,
    /// vac, loz, ohms, clamp (the wire from A to B) or imbalance (a GFCI's line-hot and line-neutral)
    pub function: MeterFunction,
    /// A terminal, as device.terminal
    pub a: TerminalName,
    /// The other terminal
    pub b: TerminalName,
    /// Sets a switch, GFCI or breaker, as in switch=off, gfci=tripped or panel.b1=off
    #[arg(long, value_name = "DEVICE=STATE")]
    pub set: Vec<Setting>,
    /// Reads before any breaker or GFCI has tripped
    #[arg(long)]
    pub no_trip: bool,
    /// Prints the reading as JSON
    #[arg(long)]
    pub json: bool,
}
