//! A pack as it travels to a kiosk: named, numbered and signed, and laid over the built-in one.

mod changes;
mod envelope;
pub mod program;

use std::collections::BTreeSet;
use std::path::Path;

use serde::{Deserialize, Serialize};

use crate::check::Checker;
pub use crate::keys::{KeyError, PublicKey, SecretKey, public_file};
pub use crate::pack::MAX_PACK_BYTES;
use crate::pack::{SIGNED, StoredPack, WITH_KINDS, WITH_TRANSLATIONS, encode, read_translations};
use crate::source::{MAX_KINDS, read_kind};
use crate::variation::MOST_VARIATIONS;
use crate::{Kind, LevelId, Manifest, Pack, PackError, PlayOrder, Translation, Translations, translation};
pub use changes::Changes;

const MAX_LEVELS: usize = 2000;

#[derive(Clone, Debug, PartialEq)]
pub struct Release {
    pub manifest: Manifest,
    /// Its own levels, kinds and pictures, without the built-in ones.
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

/// What follows a [`StoredRelease`] in formats 3 and 4: the name and the file of each kind. Frozen.
type StoredKinds = Vec<(String, String)>;

impl Release {
    /// Leaves out the pictures and translations that `built_in` already has.
    pub fn new(manifest: Manifest, mut pack: Pack, built_in: &Pack) -> Self {
        pack.art.files.retain(|name, svg| built_in.art.files.get(name) != Some(svg));
        for (tag, translation) in &mut pack.translations {
            translation.subtract(built_in.translations.get(tag).unwrap_or(&Translation::default()));
        }
        pack.translations.retain(|_, translation| *translation != Translation::default());
        Self { manifest, pack }
    }

    /// The same release and key always give the same bytes.
    pub fn sign(&self, key: &SecretKey) -> Result<Vec<u8>, PackError> {
        let Manifest { name, version, hide } = self.manifest.clone();
        let hide = hide.iter().map(LevelId::to_string).collect();
        let release = StoredRelease { name, version, hide, pack: self.pack.store()? };
        if self.pack.kinds.is_empty() && self.pack.translations.is_empty() {
            return key.seal_as(SIGNED, &encode(&release)?);
        }
        let stored = |kind: &Kind| (kind.name().to_owned(), kind.text().unwrap_or_default().to_owned());
        let kinds: StoredKinds = self.pack.kinds.iter().map(stored).collect();
        if self.pack.translations.is_empty() {
            return key.seal_as(WITH_KINDS, &encode(&(release, kinds))?);
        }
        key.seal_as(
            WITH_TRANSLATIONS,
            &encode(&(release, kinds, translation::store(&self.pack.translations)))?,
        )
    }

    /// Nothing is parsed until the signature is known to be that of a trusted key.
    pub fn open(bytes: &[u8], trusted: &[PublicKey]) -> Result<Self, PackError> {
        let (format, signer, body) = envelope::unseal(bytes)?;
        if !trusted.contains(&signer) {
            return Err(PackError::Untrusted(signer));
        }
        let Ok((StoredRelease { name, version, hide, pack }, rest)) = postcard::take_from_bytes(body) else {
            return Err(PackError::Damaged);
        };
        let (kinds, translations) = match (format, postcard::take_from_bytes(rest)) {
            (SIGNED, _) if rest.is_empty() => (Vec::new(), Translations::new()),
            (WITH_KINDS, Ok((kinds, []))) => (restore_kinds(kinds)?, Translations::new()),
            (WITH_TRANSLATIONS, Ok((kinds, rest))) => (restore_kinds(kinds)?, read_translations(rest)?),
            _ => return Err(PackError::Damaged),
        };
        let hide = hide.into_iter().map(LevelId::from).collect();
        let pack = Pack { translations, ..Pack::restore(pack, kinds)? };
        Ok(Self { manifest: Manifest { name, version, hide }, pack })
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
        for kind in &self.pack.kinds {
            whole.art.picture(&format!("devices/{kind}").into()).map_err(PackError::Kind)?;
        }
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
            let mut checker = Checker { kinds: self.pack.kinds.clone(), ..Checker::default() };
            checker.count("", "numbers", level.variation_count(), 1..=MOST_VARIATIONS);
            for set in 0..level.variation_count().min(MOST_VARIATIONS) {
                match level.variation(set) {
                    Some(level) => checker.level(&level, &whole.art),
                    None => checker.report("numbers", format!("set {} does not fit the level", set + 1)),
                }
            }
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

/// Reads and checks each kind as it was when the pack was built.
fn restore_kinds(stored: StoredKinds) -> Result<Vec<Kind>, PackError> {
    if stored.len() > MAX_KINDS {
        return Err(PackError::Kind(format!("a pack may add at most {MAX_KINDS}")));
    }
    let mut kinds: Vec<Kind> = Vec::new();
    for (name, text) in stored {
        let (file, mut problems) = (format!("devices/{}.toml", name.escape_debug()), Vec::new());
        let Some(kind) = read_kind(Path::new(&file), name.into(), text, &mut problems) else {
            return Err(PackError::Kind(problems.first().map_or(file, ToString::to_string)));
        };
        if kind.is_built_in() || kinds.iter().any(|other| other.name() == kind.name()) {
            return Err(PackError::Kind(format!("there is already a kind named `{kind}`")));
        }
        kinds.push(kind);
    }
    Ok(kinds)
}
