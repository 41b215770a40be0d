//! The set-up that commands share.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::{Context, Result, ensure};
use board::config::BoardConfig;
use board::speaker::Speaker;
use records::{Notice, Roll, Saves, Store, xapi};
use ui::PixelSize;

use super::options::Options;
use crate::hardware::Hardware;
use crate::hosts::window;
use crate::installation::{Installation, KioskSettings, Link};
use crate::instructor::errands::{self, Runner, kiosk_name};
use crate::model::languages::Languages;
use crate::model::parts::{Edition, Parts};
use crate::packs::{self, Loaded, Updater};

/// The content in force.
pub fn load_content(options: &Options) -> Result<Loaded> {
    packs::load(&data_folder(options)?, options.content.as_deref())
}

pub fn load_pack(options: &Options) -> Result<content::Pack> {
    let loaded = load_content(options)?;
    for notice in &loaded.notices {
        eprintln!("tradebench: {notice}");
    }
    Ok(loaded.pack)
}

/// Watches `sticks` and the data folder for new content.
pub fn start_updater(
    options: &Options,
    sticks: PathBuf,
    loaded: &Loaded,
    wake: impl Fn() + Send + 'static,
) -> Result<Updater> {
    let data = data_folder(options)?;
    let setup = packs::Setup { kiosk: kiosk_name(&data), data, sources: options.content.clone(), sticks };
    Ok(Updater::start(setup, loaded, wake))
}

/// With any notices still in it.
pub fn store_in(options: &Options) -> Result<Store> {
    let data = data_folder(options)?;
    let store = errands::open_store(&data);
    Ok(match options.now.map(|now| now.reading(&KioskSettings::load_or_default(&data).zone())) {
        Some(reading) => store.with_clock(move || reading),
        None => store,
    })
}

pub fn open_store(options: &Options) -> Result<Store> {
    let mut store = store_in(options)?;
    for notice in store.take_notices() {
        // An empty export would pass for a class that has done nothing.
        ensure!(!matches!(notice, Notice::CannotRead(_)), "{notice}");
        eprintln!("tradebench: {notice}");
    }
    Ok(store)
}

/// The runner works for as long as the saves are kept.
pub fn open_runner(options: &Options) -> Result<(Saves, Runner)> {
    let saves = Saves::start(open_store(options)?, || {});
    let progress = Box::new(|text: String| {
        if std::io::IsTerminal::is_terminal(&std::io::stderr()) {
            eprintln!("tradebench: {text}");
        }
    });
    let runner = Runner {
        data: data_folder(options)?,
        saves: saves.handle(),
        sync: None,
        link: Link::default(),
        progress,
    };
    Ok((saves, runner))
}

pub fn existing_data_folder(options: &Options) -> Result<PathBuf> {
    let data = data_folder(options)?;
    ensure!(data.is_dir(), "there is no data folder {}; name the kiosk's with --data", data.display());
    Ok(data)
}

pub fn warn_of_no_data(options: &Options) {
    if let Err(cause) = existing_data_folder(options) {
        eprintln!("tradebench: {cause}");
    }
}

pub fn read_roll(options: &Options) -> Result<Arc<Roll>> {
    warn_of_no_data(options);
    Ok(open_store(options)?.roll())
}

/// A mistake in its settings must not keep a class from playing.
pub fn start_sync(data: &Path, saves: &Saves, wake: impl Fn() + Send + 'static) -> Option<xapi::Sync> {
    let config = errands::record_store(data).inspect_err(|error| eprintln!("tradebench: {error}"));
    Some(xapi::Sync::start(config.ok()??, saves.handle(), wake))
}

pub fn data_folder(options: &Options) -> Result<PathBuf> {
    let folder = options.data.clone().or_else(|| Some(dirs::data_local_dir()?.join("tradebench")));
    folder.context("this user has no data folder; name one with --data")
}

/// With no file there is no faceplate.
pub fn board_config(options: &Options) -> Result<BoardConfig> {
    let usual = Some(data_folder(options)?.join("board.toml")).filter(|file| file.exists());
    Ok(options.board.clone().or(usual).map(|file| BoardConfig::read(&file)).transpose()?.unwrap_or_default())
}

/// Silent and repeatable, with no faceplate.
pub fn headless_parts(options: &Options, saves: Saves, loaded: Loaded) -> Parts {
    for notice in &loaded.notices {
        eprintln!("tradebench: {notice}");
    }
    let data = data_folder(options).unwrap_or_default();
    Parts {
        languages: Languages::of(&loaded.pack),
        defaults: options.defaults(),
        pack: loaded.pack,
        edition: Edition {
            kiosk: kiosk_name(&data),
            installed: loaded.installed,
            previous: loaded.previous,
            notices: loaded.notices,
        },
        updater: None,
        installation: Installation::load(&data, None),
        data,
        sync: None,
        saves,
        speaker: Speaker::silent(),
        speech: None,
        hardware: Hardware::imagined(BoardConfig::default()),
        notice: String::new(),
        size: options.size.unwrap_or(PixelSize::SMALLEST),
        seed: options.seed.unwrap_or(0),
        demonstrating: false,
    }
}

pub fn live_parts(options: &Options, saves: Saves, loaded: Loaded) -> Parts {
    let size = options.size.unwrap_or(window::DEFAULT_SIZE);
    let seed = options.seed.unwrap_or_else(|| fastrand::u32(..).into());
    let speaker = Speaker::open();
    Parts { speech: Some(speaker.speech()), speaker, size, seed, ..headless_parts(options, saves, loaded) }
}

/// Packs are loaded only for a file that does not read with the built-in kinds alone.
pub fn read_with_kinds<T>(
    options: &Options,
    file: &std::path::Path,
    read: fn(&std::path::Path, &[content::Kind]) -> Result<T, content::source::SourceError>,
) -> Result<T> {
    match read(file, &[]) {
        Ok(read) => Ok(read),
        Err(_) => Ok(read(file, &load_pack(options)?.kinds)?),
    }
}
