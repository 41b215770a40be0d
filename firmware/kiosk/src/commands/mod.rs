//! One module for each command.

pub mod backups;
pub mod benchmark;
mod board;
pub mod cli;
pub mod content;
pub mod course;
mod demo;
pub mod drive;
mod first_boot;
mod inspect;
mod lettering;
mod memory;
pub mod meter;
mod options;
mod play;
mod program;
pub mod record_store;
pub mod records;
pub mod roster;
pub mod secrets;
mod setup;
mod soak;

use anyhow::Result;

use self::cli::{Cli, Command};
use self::setup::{
    board_config, data_folder, existing_data_folder, headless_parts, live_parts, load_content, load_pack,
    open_runner, open_store, read_roll, start_sync, start_updater, store_in, warn_of_no_data,
};

pub fn run(Cli { options, panel, command }: Cli) -> Result<()> {
    match command {
        None => play::run(&options, panel),
        Some(Command::Demo(args)) => demo::run(&options, args),
        Some(Command::Drive(args)) => drive::run(&options, &args),
        Some(Command::Meter(args)) => meter::run(&options, &args),
        Some(Command::Inspect(args)) => inspect::run(&options, &args),
        Some(Command::Content(command)) => content::run(&options, command),
        Some(Command::Program(command)) => program::run(&options, command),
        Some(Command::Roster(command)) => roster::run(&options, command),
        Some(Command::Course(command)) => course::run(&options, command),
        Some(Command::Records(command)) => records::run(&options, command),
        Some(Command::Setup(args)) => first_boot::run(&options, &args),
        #[cfg(target_os = "linux")]
        Some(Command::SystemHelper) => {
            use ::board::system::{ThisMachine, serve};
            Ok(serve(std::io::stdin(), std::io::stdout(), &mut ThisMachine)?)
        }
        Some(Command::Pin) => secrets::pin(&options),
        Some(Command::Backup { file }) => backups::backup(&options, &file),
        Some(Command::Restore(args)) => backups::restore(&options, &args),
        Some(Command::Passphrase) => secrets::passphrase(&options),
        Some(Command::Soak { events }) => soak::run(&options, events),
        Some(Command::Board(command)) => board::run(&options, &command),
        Some(Command::Bench(args)) => benchmark::run(&options, &args),
    }
}
