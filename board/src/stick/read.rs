//! Reading a file from a stick, which may be slow.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

const CHUNK_BYTES: u64 = 256 << 10;

/// Tells `progress` the percentage so far. A file over `limit` is not read: the error is `FileTooLarge`.
pub fn read_whole(file: &Path, limit: usize, mut progress: impl FnMut(u8)) -> io::Result<Vec<u8>> {
    let opened = File::open(file)?;
    let length = opened.metadata()?.len();
    if length > limit as u64 {
        return Err(io::ErrorKind::FileTooLarge.into());
    }
    let (mut source, mut bytes) = (opened.take(limit as u64 + 1), Vec::with_capacity(length as usize));
    while source.by_ref().take(CHUNK_BYTES).read_to_end(&mut bytes)? > 0 {
        progress((bytes.len() as u64 * 100 / length.max(1)).min(100) as u8);
    }
    Ok(bytes)
}
