//! The command line. Scripts rely on these names.

use std::path::PathBuf;

use clap::{Parser, Subcommand};

use crate::commands::backups::IncomingArgs;
use crate::commands::benchmark::BenchArgs;
use crate::commands::board::BoardCommand;
use crate::commands::content::ContentCommand;
use crate::commands::course::CourseCommand;
use crate::commands::demo::DemoArgs;
use crate::commands::drive::DriveArgs;
use crate::commands::first_boot::SetupArgs;
use crate::commands::inspect::InspectArgs;
use crate::commands::meter::MeterArgs;
use crate::commands::options::Options;
use crate::commands::program::ProgramCommand;
use crate::commands::records::RecordsCommand;
use crate::commands::roster::RosterCommand;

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

#[derive(Subcommand)]
pub enum Command {
    /// Plays a level by itself through the real screens, saving nothing
    Demo(DemoArgs),
    /// Runs the kiosk without a display, on virtual time, from commands on standard input
    #[command(after_help = crate::commands::drive::HELP)]
    Drive(DriveArgs),
    /// Takes a meter reading in a circuit or wall file
    Meter(MeterArgs),
    /// Inspects the wiring in a wall file
    Inspect(InspectArgs),
    /// Lists, writes, checks, signs and installs levels
    #[command(subcommand)]
    Content(ContentCommand),
    /// Signs, installs and runs updates of the program itself
    #[command(subcommand)]
    Program(ProgramCommand),
    /// Imports and lists the students
    #[command(subcommand)]
    Roster(RosterCommand),
    /// Imports, adopts and lists the assignments
    #[command(subcommand)]
    Course(CourseCommand),
    /// Exports, merges and syncs the results
    #[command(subcommand)]
    Records(RecordsCommand),
    /// Applies a first-boot file, whole or not at all, and takes the secrets out of it
    Setup(SetupArgs),
    /// Carries out one request of the kiosk's for the clock, Wi-Fi or the power. The package runs it as root.
    #[cfg(target_os = "linux")]
    #[command(hide = true)]
    SystemHelper,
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
