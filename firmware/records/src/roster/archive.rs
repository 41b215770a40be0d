//! Zip files, which are workbooks or OneRoster exports.

use std::io::{self, Cursor, Read};

use zip::ZipArchive;

use super::MAX_UNZIPPED_BYTES;
use super::error::Cause;

/// A zip that is known to unpack to no more than [`MAX_UNZIPPED_BYTES`].
pub struct Archive<'a> {
    zip: ZipArchive<Cursor<&'a [u8]>>,
    names: Vec<String>,
}

impl<'a> Archive<'a> {
    /// The sizes that a zip declares may be false, so each entry is unpacked to nowhere and counted.
    pub fn open(bytes: &'a [u8]) -> Result<Self, Cause> {
        let mut zip = ZipArchive::new(Cursor::new(bytes)).map_err(damaged)?;
        let mut names = Vec::new();
        let mut room = MAX_UNZIPPED_BYTES as u64;
        for index in 0..zip.len() {
            let entry = zip.by_index(index).map_err(damaged)?;
            names.push(String::from_utf8_lossy(entry.name_raw()).into_owned());
            let size = io::copy(&mut entry.take(room + 1), &mut io::sink()).map_err(damaged)?;
            room = room.checked_sub(size).ok_or(Cause::ZipTooLarge)?;
        }
        Ok(Self { zip, names })
    }

    /// The file of this name, in any letter case and any folder.
    pub fn file(&mut self, name: &'static str) -> Result<Option<Vec<u8>>, Cause> {
        let is_named = |path: &str| path.rsplit(['/', '\\']).take(1).any(|it| it.eq_ignore_ascii_case(name));
        let mut found = (0..self.names.len()).filter(|&index| is_named(&self.names[index]));
        let Some(index) = found.next() else { return Ok(None) };
        if found.next().is_some() {
            return Err(Cause::TwoFiles(name));
        }
        let mut bytes = Vec::new();
        self.zip.by_index(index).map_err(damaged)?.read_to_end(&mut bytes).map_err(damaged)?;
        Ok(Some(bytes))
    }
}

fn damaged(cause: impl ToString) -> Cause {
    Cause::BadZip(cause.to_string())
}
