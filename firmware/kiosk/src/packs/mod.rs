//! Which content is in force, and changing it: from a stick, by command, or by rolling back.

mod offer;
mod status;
mod store;
#[cfg(test)]
mod tests;
mod updater;
mod worker;

use std::path::Path;

use anyhow::{Context, Result};
use content::{Manifest, Pack};
use records::shelf::Revision;
use words::{Argument, finding};

pub use offer::{Offer, Standing};
pub use status::{Outcome, Setup, Status};
pub use store::{PackStore, read_pack};
pub use updater::Updater;
pub use worker::PACK_EXTENSIONS;

/// Deflated, because the pages that are read from the program's file stay in memory.
const BUILT_IN: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/built-in.pack.deflated"));

pub struct Loaded {
    /// The built-in pack with the installed one laid over it, and any sources over both.
    pub pack: Pack,
    pub installed: Option<Manifest>,
    /// What a rollback returns to, if that is not the built-in pack.
    pub previous: Option<Manifest>,
    /// Why a pack is not in force, in words fit for the screen.
    pub notices: Vec<String>,
    revision: Option<Revision>,
}

pub fn built_in() -> Result<Pack> {
    let bytes =
        miniz_oxide::inflate::decompress_to_vec(BUILT_IN).ok().context("the built-in pack is damaged")?;
    Pack::from_bytes(&bytes).context("the built-in pack")
}

/// Only faulty `sources` make it fail: a pack that will not load gives way to the one before it.
pub fn load(data: &Path, sources: Option<&Path>) -> Result<Loaded> {
    let mut loaded = PackStore::new(data).load(built_in()?);
    if let Some(folder) = sources {
        loaded.pack = content::source::read_sources(folder, &loaded.pack.art)?.laid_over(loaded.pack);
    }
    Ok(loaded)
}

/// A pack's name and version, or the built-in content for none.
pub fn describe(manifest: Option<&Manifest>) -> String {
    let described = match manifest {
        Some(Manifest { name, version, .. }) => {
            finding!("update-pack", name = Argument::Verbatim(name.clone()), version = version.to_string())
        }
        None => finding!("update-built-in"),
    };
    described.to_string()
}
