//! The pack: levels and art as one postcard file.
//!
//! Postcard is positional, so a level is stored as a flat run of [`Token`]s that spells out its
//! keys. The stored types never change when levels gain a key, and a pack opens for as long as the
//! source format that it was built from does.

use serde::{Deserialize, Serialize};
use toml::Value;

use crate::keys::PublicKey;
use crate::token::{self, Token};
use crate::{ArtLibrary, Game, Kind, Level, LevelId, PlayOrder, Translations, translation};

pub const MAX_PACK_BYTES: usize = 16 << 20;

pub(crate) const MAGIC: &[u8; 4] = b"TBPK";
/// The format of the built-in pack, which is part of the program and needs no signature.
pub(crate) const UNSIGNED: u16 = 1;
pub(crate) const SIGNED: u16 = 2;
/// Signed, with kinds of device. A pack that adds none is written as [`SIGNED`], which older kiosks read.
pub(crate) const WITH_KINDS: u16 = 3;
/// Signed, with translations after the kinds. It too is written only for a pack that has some.
pub(crate) const WITH_TRANSLATIONS: u16 = 4;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Pack {
    /// In order of id, which is the order of play.
    pub levels: Vec<Level>,
    pub art: ArtLibrary,
    /// The kinds of device that it adds to the built-in ones.
    pub kinds: Vec<Kind>,
    pub translations: Translations,
    /// Those of the content that this took the place of. They keep open the levels that students
    /// had reached. They are worked out as packs are loaded, and are in no pack's file.
    pub earlier_orders: Vec<PlayOrder>,
    /// The jobs that instructors have made. They come from the records, and are on no game's list.
    pub made: Vec<Level>,
}

#[derive(Debug, thiserror::Error, PartialEq)]
pub enum PackError {
    #[error("this is not a Tradebench pack")]
    NotAPack,
    #[error(
        "the pack is in format {0}, and this Tradebench reads up to format {WITH_TRANSLATIONS}; upgrade it first"
    )]
    Newer(u16),
    #[error("the pack is too large: the limit is {} MiB", MAX_PACK_BYTES >> 20)]
    TooLarge,
    #[error("the pack is cut short; copy it again")]
    CutShort,
    #[error("the pack has been altered or damaged since it was signed")]
    Altered,
    #[error("the pack is not signed")]
    Unsigned,
    #[error("the pack is signed by an untrusted key, {}", .0.id())]
    Untrusted(PublicKey),
    #[error("the pack is damaged")]
    Damaged,
    #[error("the pack's pack.toml is invalid: {0}")]
    Manifest(String),
    #[error("a level in the pack is invalid: {0}")]
    Level(String),
    #[error("a picture in the pack is invalid: {0}")]
    Art(String),
    #[error("a kind of device in the pack is invalid: {0}")]
    Kind(String),
}

/// The body of format 1, and part of each later format's. Frozen.
#[derive(Serialize, Deserialize)]
pub(crate) struct StoredPack {
    levels: Vec<Vec<Token>>,
    art: Vec<(String, String)>,
}

impl Pack {
    pub fn level(&self, id: &LevelId) -> Option<&Level> {
        self.levels.iter().chain(&self.made).find(|level| level.id == *id)
    }

    /// A game's levels in order of play.
    pub fn campaign(&self, game: Game) -> Vec<&Level> {
        self.levels.iter().filter(|level| level.game == game && level.is_listed()).collect()
    }

    pub fn play_order(&self) -> PlayOrder {
        PlayOrder::of(self.levels.iter())
    }

    /// Takes the levels in `hide` out of play, and then lays `top` over this pack: its levels,
    /// kinds, pictures and translations add to ours or replace them by name. A pack never hides its own levels.
    pub fn overlay(&mut self, top: Pack, hide: &[LevelId]) {
        if !self.levels.is_empty() {
            self.earlier_orders.push(self.play_order());
        }
        self.levels.retain(|level| !hide.contains(&level.id) && top.level(&level.id).is_none());
        self.levels.extend(top.levels);
        self.levels.sort_by(|a, b| a.id.cmp(&b.id));
        self.art.files.extend(top.art.files);
        self.kinds.retain(|kind| top.kinds.iter().all(|other| other.name() != kind.name()));
        self.kinds.extend(top.kinds);
        for (tag, translation) in top.translations {
            self.translations.entry(tag).or_default().overlay(translation);
        }
    }

    /// Format 1: magic, version, CRC-32 of the body, then the postcard body, which ends with any translations.
    pub fn to_bytes(&self) -> Result<Vec<u8>, PackError> {
        if let Some(kind) = self.kinds.first() {
            return Err(PackError::Kind(format!(
                "`{kind}` is not built in, so only a signed pack can hold it"
            )));
        }
        let mut body = encode(&self.store()?)?;
        if !self.translations.is_empty() {
            body.extend(encode(&translation::store(&self.translations))?);
        }
        Ok([MAGIC, &UNSIGNED.to_le_bytes()[..], &crc32fast::hash(&body).to_le_bytes(), &body].concat())
    }

    /// Opens format 1. Its levels were checked when it was built, and are not checked again.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, PackError> {
        let (format, rest) = split_format(bytes)?;
        let (checksum, body) = rest.split_first_chunk().ok_or(PackError::CutShort)?;
        if format != UNSIGNED || crc32fast::hash(body) != u32::from_le_bytes(*checksum) {
            return Err(PackError::Damaged);
        }
        let (stored, rest) = postcard::take_from_bytes(body).map_err(|_| PackError::Damaged)?;
        let translations = if rest.is_empty() { Translations::new() } else { read_translations(rest)? };
        Ok(Self { translations, ..Self::restore(stored, Vec::new())? })
    }

    pub(crate) fn store(&self) -> Result<StoredPack, PackError> {
        let mut levels = Vec::new();
        for level in &self.levels {
            let value = Value::try_from(level).map_err(|cause| PackError::Level(cause.to_string()))?;
            levels.push(token::from_value(value));
        }
        let art = self.art.files.iter().map(|(name, svg)| (name.to_string(), svg.to_string())).collect();
        Ok(StoredPack { levels, art })
    }

    pub(crate) fn restore(stored: StoredPack, kinds: Vec<Kind>) -> Result<Self, PackError> {
        let mut art = ArtLibrary::default();
        art.files.extend(stored.art.into_iter().map(|(name, svg)| (name.into(), svg.into())));
        let levels = stored
            .levels
            .into_iter()
            .map(|tokens| restore_level(tokens, &kinds))
            .collect::<Result<_, _>>()?;
        Ok(Self { levels, art, kinds, ..Self::default() })
    }
}

/// The number of a format that this version knows, and the bytes after it.
pub(crate) fn split_format(bytes: &[u8]) -> Result<(u16, &[u8]), PackError> {
    let cause = if MAGIC.starts_with(bytes) { PackError::CutShort } else { PackError::NotAPack };
    let rest = bytes.strip_prefix(MAGIC).ok_or(cause)?;
    let (format, rest) = rest.split_first_chunk().ok_or(PackError::CutShort)?;
    match u16::from_le_bytes(*format) {
        newer if newer > WITH_TRANSLATIONS => Err(PackError::Newer(newer)),
        format => Ok((format, rest)),
    }
}

/// They are the last thing in a pack's body.
pub(crate) fn read_translations(bytes: &[u8]) -> Result<Translations, PackError> {
    match postcard::take_from_bytes(bytes) {
        Ok((stored, [])) => translation::restore(stored).ok_or(PackError::Damaged),
        _ => Err(PackError::Damaged),
    }
}

pub(crate) fn encode(stored: &impl Serialize) -> Result<Vec<u8>, PackError> {
    postcard::to_stdvec(stored).map_err(|cause| PackError::Level(cause.to_string()))
}

fn restore_level(tokens: Vec<Token>, kinds: &[Kind]) -> Result<Level, PackError> {
    let value = token::into_value(tokens).ok_or(PackError::Damaged)?;
    let mut level: Level = value.try_into().map_err(|cause| PackError::Level(cause.message().to_owned()))?;
    level.bind_kinds(kinds);
    Ok(level)
}
