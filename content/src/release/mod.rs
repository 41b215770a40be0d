//! A pack as it travels to a kiosk: named, numbered and signed, and laid over the built-in one.

mod changes;
mod envelope;
mod keys;

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use crate::check::Checker;
use crate::pack::{StoredPack, encode};
use crate::{LevelId, Manifest, Pack, PackError, PlayOrder};
pub use changes::Changes;
pub use envelope::MAX_PACK_BYTES;
pub use keys::{KeyError, PublicKey, SecretKey, public_file};

const MAX_LEVELS: usize = 2000;

#[derive(Clone, Debug, PartialEq)]
pub struct Release {
    pub manifest: Manifest,
    /// Its own levels and pictures, without the built-in ones.
    pub pack: Pack,
}

/// The body of format 2. Frozen.
#[derive(Serialize, Deserialize)]
struct StoredRelease {
    name: String,
    version: u32,
    hide: Vec<String>,
    pack: StoredPack,
}

impl Release {
    /// Leaves out the pictures that `built_in` already has, stroke for stroke.
    pub fn new(manifest: Manifest, mut pack: Pack, built_in: &Pack) -> Self {
        pack.art.files.retain(|name, svg| built_in.art.files.get(name) != Some(svg));
        Self { manifest, pack }
    }

    /// The same release and key always give the same bytes.
    pub fn sign(&self, key: &SecretKey) -> Result<Vec<u8>, PackError> {
        let Manifest { name, version, hide } = self.manifest.clone();
        let hide = hide.iter().map(LevelId::to_string).collect();
        key.seal(&encode(&StoredRelease { name, version, hide, pack: self.pack.store()? })?)
    }

    /// Nothing is parsed until the signature is known to be that of a trusted key.
    pub fn open(bytes: &[u8], trusted: &[PublicKey]) -> Result<Self, PackError> {
        let (signer, body) = envelope::unseal(bytes)?;
        if !trusted.contains(&signer) {
            return Err(PackError::Untrusted(signer));
        }
        let Ok((StoredRelease { name, version, hide, pack }, [])) = postcard::take_from_bytes(body) else {
            return Err(PackError::Damaged);
        };
        let hide = hide.into_iter().map(LevelId::from).collect();
        Ok(Self { manifest: Manifest { name, version, hide }, pack: Pack::restore(pack)? })
    }

    /// What a kiosk plays with this installed. Fails unless every level and picture is fit for it.
    pub fn over(&self, built_in: &Pack) -> Result<Pack, PackError> {
        let (hide, mut checker) = (&self.manifest.hide, Checker::default());
        self.manifest.check(&mut checker);
        if let Some(problem) = checker.problems.pop() {
            return Err(PackError::Manifest(problem.cause));
        }
        if self.pack.levels.len().max(hide.len()) > MAX_LEVELS {
            return Err(PackError::Level(format!("a pack may hold or hide at most {MAX_LEVELS} levels")));
        }
        if let Some(problem) = self.pack.art.guard(&built_in.art).first() {
            return Err(PackError::Art(problem.to_string()));
        }
        let mut whole = built_in.clone();
        whole.overlay(self.pack.clone(), hide);
        self.check_levels(&whole)?;
        Ok(whole)
    }

    /// That of [`Self::over`], without the cost of its checks.
    pub fn play_order(&self, built_in: &Pack) -> PlayOrder {
        let kept = built_in
            .levels
            .iter()
            .filter(|level| !self.manifest.hide.contains(&level.id) && self.pack.level(&level.id).is_none());
        PlayOrder::of(kept.chain(&self.pack.levels))
    }

    fn check_levels(&self, whole: &Pack) -> Result<(), PackError> {
        let mut ids = BTreeSet::new();
        for level in &self.pack.levels {
            let mut checker = Checker::default();
            checker.level(level, &whole.art);
            if !ids.insert(&level.id) {
                checker.report("id", "another level has this id");
            }
            if let Some(problem) = checker.problems.first() {
                return Err(PackError::Level(format!("{}, {}: {}", level.id, problem.path, problem.cause)));
            }
        }
        Ok(())
    }
}
