//! The `tradebench` binary: it parses the arguments, and reports how the command ended.

use std::io::{self, ErrorKind};
use std::process::ExitCode;

use clap::Parser;

fn main() -> ExitCode {
    match tradebench::run(tradebench::Cli::parse()) {
        Ok(()) => ExitCode::SUCCESS,
        // Whoever was reading the output has had enough.
        Err(error)
            if error.downcast_ref::<io::Error>().is_some_and(|io| io.kind() == ErrorKind::BrokenPipe) =>
        {
            ExitCode::SUCCESS
        }
        Err(error) => {
            eprintln!("tradebench: {error:#}");
            ExitCode::FAILURE
        }
    }
}
