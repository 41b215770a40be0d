//! `records connect`, `disconnect` and `sync`: the school's record store.

use std::io::{Write, stdout};
use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use clap::Subcommand;
use records::Saves;
use records::xapi::{self, Config};

use super::lab::read_secret;
use super::{data_folder, open_store};
use crate::cli::Options;
use crate::words::counted;

#[derive(Subcommand)]
pub enum StoreCommand {
    /// Turns on syncing with an xAPI record store; the secret is read from standard input
    Connect {
        /// The xAPI endpoint, such as https://lrs.example.edu/xapi
        url: String,
        /// The user name or key that the store gave you
        #[arg(long)]
        key: String,
        /// Trusts this certificate authority, in PEM, in place of the public ones
        #[arg(long, value_name = "FILE")]
        ca: Option<PathBuf>,
        /// The home page of the school's accounts, for statements to name students by
        #[arg(long, value_name = "URL")]
        home_page: Option<String>,
    },
    /// Turns syncing off, and forgets the credentials
    Disconnect,
    /// Sends what is waiting and fetches every student's attempts, now
    Sync,
}

pub fn run(options: &Options, command: StoreCommand) -> Result<()> {
    let data = data_folder(options)?;
    let line = match command {
        StoreCommand::Connect { url: endpoint, key, ca: ca_file, home_page } => {
            let config = Config::new(xapi::Setup {
                endpoint,
                key,
                secret: read_secret("Secret: ")?,
                ca_file,
                home_page,
            })?;
            config.save(&data)?;
            format!(
                "Attempts will go to {}. Try it with `records sync`, then restart the kiosk.",
                config.endpoint()
            )
        }
        StoreCommand::Disconnect => {
            Config::remove(&data).map(|()| "Syncing is off once the kiosk restarts.".into())?
        }
        StoreCommand::Sync => {
            let config =
                Config::load(&data)?.context("no record store is set up; see `records connect --help`")?;
            let saves = Saves::start(open_store(options)?, || {});
            let xapi::Report { sent, refused, fetched, error, .. } =
                xapi::sync_once(config, saves.handle(), None, |_| {});
            writeln!(stdout(), "Sent {sent}, fetched {fetched}.")?;
            error.map_or(Ok(()), Err)?;
            ensure!(refused == 0, "the record store refused {}", counted(refused, "attempt"));
            return Ok(());
        }
    };
    Ok(writeln!(stdout(), "{line}")?)
}
