//! `content keygen`, `build`, `trust`, `distrust`, `install`, `rollback` and `status`.

use std::fs::{self, File};
use std::io::{Write, stdout};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, bail};
use clap::Subcommand;
use content::release::{Changes, PublicKey, Release, SecretKey, public_file};
use content::{Manifest, PackError};
use serde_json::json;

use crate::commands::data_folder;
use crate::commands::options::Options;
use crate::instructor::errands::keys::{self, label};
use crate::packs::{self, PackStore, Standing, describe, read_pack};

#[derive(Subcommand)]
pub enum ReleaseCommand {
    /// Makes a signing key: the secret in FILE, and the half for kiosks in FILE.pub
    Keygen {
        /// Where the secret key goes; it is never overwritten
        file: PathBuf,
    },
    /// Checks a folder of sources, and signs it into a pack
    Build {
        /// The folder that holds pack.toml
        #[arg(value_name = "DIR")]
        folder: PathBuf,
        /// The secret key
        #[arg(long, value_name = "FILE")]
        key: PathBuf,
        /// The pack to write; on a stick, its name must end in .pack
        #[arg(short, long, value_name = "PACK")]
        output: PathBuf,
    },
    /// Lets this kiosk install packs and programs signed with a key; `status` lists the trusted keys
    Trust {
        /// The public key
        #[arg(value_name = "FILE.pub")]
        file: PathBuf,
    },
    /// Withdraws trust from a key, and stops playing the packs that it signed
    Distrust {
        /// The key's id or name as `status` shows it, or its .pub file
        key: String,
    },
    /// Installs a signed pack of any version, also while the kiosk runs
    Install {
        /// The pack file
        pack: PathBuf,
    },
    /// Returns to the previous pack or, if there is none, to the built-in content
    Rollback,
    /// Shows the installed pack, the previous one and the trusted keys
    Status {
        /// Prints a JSON object
        #[arg(long)]
        json: bool,
    },
}

pub fn run(options: &Options, command: ReleaseCommand) -> Result<()> {
    let data = || data_folder(options);
    let lines = match &command {
        ReleaseCommand::Keygen { file } => keygen(file)?,
        ReleaseCommand::Build { folder, key, output } => build(folder, key, output)?,
        ReleaseCommand::Trust { file } => trust(&data()?, file)?,
        ReleaseCommand::Distrust { key } => distrust(&data()?, key)?,
        ReleaseCommand::Install { pack } => install(&data()?, pack)?,
        ReleaseCommand::Rollback => vec![PackStore::new(&data()?).roll_back()?],
        ReleaseCommand::Status { json } => status(&data()?, *json)?,
    };
    Ok(writeln!(stdout(), "{}", lines.join("\n"))?)
}

fn keygen(file: &Path) -> Result<Vec<String>> {
    let id = SecretKey::create(file)?.public().id();
    Ok(vec![
        format!("Made key {id}. Keep {} secret, and off the kiosks.", file.display()),
        format!("On each kiosk: tradebench content trust {}", public_file(file).display()),
    ])
}

fn build(folder: &Path, key_file: &Path, output: &Path) -> Result<Vec<String>> {
    let key = SecretKey::read(key_file)?;
    ensure_not_a_key(output)?;
    let sources = super::check::checked(folder)?;
    let manifest = sources.manifest.with_context(|| {
        format!(
            "{}: a pack needs this file, with its `name` and `version`",
            folder.join("pack.toml").display()
        )
    })?;
    let built_in = packs::built_in()?;
    let bytes = Release::new(manifest, sources.pack, &built_in).sign(&key)?;
    // Opened as a kiosk would open it, so that no kiosk is the first to refuse it.
    let release = Release::open(&bytes, &[key.public()])?;
    let changes = Changes::between(&built_in, &release.over(&built_in)?, &built_in);
    write_whole(output, &bytes).with_context(|| output.display().to_string())?;
    let (pack, id) = (describe(Some(&release.manifest)), key.public().id());
    Ok([vec![format!("Built {pack} in {}, signed with key {id}.", output.display())], changes.lines()]
        .concat())
}

pub fn ensure_not_a_key(output: &Path) -> Result<()> {
    if SecretKey::read(output).is_ok() || PublicKey::read(output).is_ok() {
        bail!("{}: this is a key, and a key is never overwritten", output.display());
    }
    Ok(())
}

/// A failure leaves any earlier file as it was, and the output is often on a stick about to be pulled.
pub fn write_whole(file: &Path, bytes: &[u8]) -> std::io::Result<()> {
    let scratch = file.with_added_extension(format!("{}.tmp", std::process::id()));
    let mut opened = File::create_new(&scratch)?;
    opened
        .write_all(bytes)
        .and_then(|()| opened.sync_all())
        .and_then(|()| fs::rename(&scratch, file))
        .and_then(|()| opened.sync_all())
        .inspect_err(|_| drop(fs::remove_file(&scratch)))
}

fn trust(data: &Path, file: &Path) -> Result<Vec<String>> {
    let trusted = keys::read(file)?;
    let line = format!("Trusted key {} in {}.", label(&trusted), data.display());
    PackStore::new(data).shelf.trust(trusted)?;
    Ok(vec![line])
}

fn distrust(data: &Path, wanted: &str) -> Result<Vec<String>> {
    let mut store = PackStore::new(data);
    let from_file = PublicKey::read(Path::new(wanted)).ok();
    let mut keys = store.shelf.read()?.keys;
    keys.retain(|trusted| match (from_file, PublicKey(trusted.key)) {
        (Some(from_file), key) => key == from_file,
        (None, key) => {
            [&key.id(), &key.to_string(), &trusted.name].iter().any(|it| it.eq_ignore_ascii_case(wanted))
        }
    });
    let trusted = match &keys[..] {
        [trusted] => trusted,
        [] => bail!("no trusted key is `{wanted}`; `tradebench content status` lists them"),
        _ => bail!("several keys are named `{wanted}`; give the id that `tradebench content status` shows"),
    };
    store.shelf.withdraw(&trusted.key)?;
    let playing = describe(store.judge()?.installed());
    Ok(vec![format!("Key {} is no longer trusted. Playing {playing}.", label(trusted))])
}

fn install(data: &Path, file: &Path) -> Result<Vec<String>> {
    let installed =
        read_pack(file, drop).and_then(|bytes| PackStore::new(data).install(file, &bytes, |_| Ok(())));
    let offer = installed.map_err(|error| match error.downcast_ref() {
        Some(PackError::Untrusted(_)) => anyhow!(
            "{}: {error}; to trust it: tradebench content trust FILE.pub --data {}",
            file.display(),
            data.display()
        ),
        _ => error.context(file.display().to_string()),
    })?;
    let pack = describe(Some(&offer.manifest));
    if offer.standing == Standing::Installed {
        return Ok(vec![format!("{pack} is already installed in {}.", data.display())]);
    }
    let heading = format!(
        "Installed {pack} in {}, in place of {}.",
        data.display(),
        describe(offer.installed.as_ref())
    );
    Ok([vec![heading], offer.changes.lines()].concat())
}

fn status(data: &Path, as_json: bool) -> Result<Vec<String>> {
    let loaded = packs::load(data, None)?;
    let keys = PackStore::new(data).shelf.read()?.keys;
    if as_json {
        let pack = |manifest: Option<Manifest>| {
            manifest.map(
                |Manifest { name, version, hide }| json!({ "name": name, "version": version, "hide": hide }),
            )
        };
        let keys = keys.iter().map(|trusted| {
            let key = PublicKey(trusted.key);
            json!({ "id": key.id(), "name": trusted.name, "key": key.to_string() })
        });
        let status = json!({
            "installed": pack(loaded.installed),
            "previous": pack(loaded.previous),
            "keys": Vec::from_iter(keys),
            "notices": loaded.notices,
        });
        return Ok(vec![status.to_string()]);
    }
    let mut lines = vec![format!("Data folder: {}", data.display())];
    lines.push(format!("Playing: {}", describe(loaded.installed.as_ref())));
    lines.extend(loaded.installed.map(|_| format!("Rolls back to: {}", describe(loaded.previous.as_ref()))));
    lines.extend(keys.iter().map(|trusted| format!("Trusts: {}", label(trusted))));
    lines.extend(keys.is_empty().then(|| "Trusts: no key".into()));
    lines.extend(loaded.notices);
    Ok(lines)
}
