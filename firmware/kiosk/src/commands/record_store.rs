//! `records connect`, `disconnect` and `sync`: the school's record store.

use std::io::{Write, stderr, stdout};
use std::path::PathBuf;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use clap::Subcommand;
use records::xapi::{self, Config, Progress};
use records::{Roll, Saves, StudentId};

use super::secrets::read_secret;
use super::{data_folder, open_store};
use crate::commands::options::Options;
use crate::instructor::errands;
use crate::words::counted;

const PROGRESS_INTERVAL: Duration = Duration::from_secs(1);
const MAX_NAMES: usize = 10;

#[derive(Subcommand)]
pub enum StoreCommand {
    /// Tries an xAPI record store, and turns on syncing with it; the secret is read from standard input
    Connect {
        /// The xAPI endpoint, such as https://lrs.example.edu/xapi
        url: String,
        /// The user name or key that the store gave you
        #[arg(long)]
        key: String,
        /// Trusts only this PEM certificate: the school's authority, or the store's own self-signed one
        #[arg(long, value_name = "FILE")]
        ca: Option<PathBuf>,
        /// The home page of the school's accounts, for statements to name students by
        #[arg(long, value_name = "URL")]
        home_page: Option<String>,
    },
    /// Turns syncing off, and forgets the credentials
    Disconnect,
    /// Fetches the lab's course and every student's attempts, and sends what the store lacks, now
    Sync,
}

pub fn run(options: &Options, command: StoreCommand) -> Result<()> {
    match command {
        StoreCommand::Connect { url: endpoint, key, ca: ca_file, home_page } => {
            let secret = read_secret("Secret: ")?;
            connect(options, Config::new(xapi::Setup { endpoint, key, secret, ca_file, home_page })?)
        }
        StoreCommand::Disconnect => {
            Config::remove(&data_folder(options)?)?;
            Ok(writeln!(stdout(), "Syncing is off once the kiosk restarts.")?)
        }
        StoreCommand::Sync => sync(options),
    }
}

fn connect(options: &Options, config: Config) -> Result<()> {
    let data = data_folder(options)?;
    xapi::prove(&config).context("nothing has changed")?;
    config.save(&data)?;
    let endpoint = config.endpoint();
    Ok(writeln!(stdout(), "{endpoint} accepts the key. Attempts will go there once the kiosk restarts.")?)
}

fn sync(options: &Options) -> Result<()> {
    let config = errands::record_store(&data_folder(options)?)?;
    let config = config.context("no record store is set up; see `records connect --help`")?;
    let saves = Saves::start(open_store(options)?, || {});
    let mut last_shown: Option<Instant> = None;
    let show = |progress: Progress| {
        if progress.pause.is_some() || last_shown.is_none_or(|last| last.elapsed() >= PROGRESS_INTERVAL) {
            last_shown = Some(Instant::now());
            // A closed pipe is no reason to stop syncing.
            let _ = writeln!(stderr(), "{progress}");
        }
    };
    let report = xapi::sync_all_terms(config, saves.handle(), show);
    writeln!(stdout(), "Sent {}, fetched {}.", report.sent, report.fetched)?;
    if let Some(lab) = report.lab {
        writeln!(stdout(), "Of the roster and the course: sent {}, fetched {}.", lab.sent, lab.fetched)?;
    }
    if report.voided > 0 {
        writeln!(stdout(), "The record store has voided {}.", counted(report.voided, "attempt"))?;
    }
    if !report.unfetched.is_empty() {
        writeln!(stderr(), "tradebench: not fetched: {}", names(&saves.roll(), &report.unfetched))?;
    }
    if let Some(error) = report.error {
        return Err(error.into());
    }
    ensure!(
        report.refused == 0,
        "the record store refused {}, or holds something else under the same id",
        counted(report.refused, "attempt")
    );
    Ok(())
}

fn names(roll: &Roll, students: &[StudentId]) -> String {
    let profiles = students.iter().take(MAX_NAMES).filter_map(|&student| roll.profile(student));
    let names = profiles.map(|profile| profile.name()).collect::<Vec<_>>().join(", ");
    match students.len().saturating_sub(MAX_NAMES) {
        0 => names,
        more => format!("{names} and {more} more"),
    }
}
