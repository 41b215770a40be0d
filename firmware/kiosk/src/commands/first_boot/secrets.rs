//! Takes the PIN and the passphrase out of a setup file.
//!
//! Their lines are written over where they lie, and the file keeps its length and its encoding. On FAT,
//! a new file would leave the secrets in a freed block, and a power cut could damage the folder.

use std::fs::File;
use std::io::{self, Write};
use std::ops::Range;

use board::setup_file::{SECRET_KEYS, SetupFile};

#[derive(Clone, Copy)]
enum Encoding {
    /// Any in which ASCII stands for itself.
    Bytes,
    Utf16Little,
    Utf16Big,
}

impl Encoding {
    /// With the length of its byte-order mark.
    fn of(bytes: &[u8]) -> (Self, usize) {
        match bytes {
            [0xFF, 0xFE, ..] => (Self::Utf16Little, 2),
            [0xFE, 0xFF, ..] => (Self::Utf16Big, 2),
            [0xEF, 0xBB, 0xBF, ..] => (Self::Bytes, 3),
            _ => (Self::Bytes, 0),
        }
    }

    fn encode(self, ascii: &str) -> Vec<u8> {
        match self {
            Self::Bytes => ascii.into(),
            Self::Utf16Little => ascii.encode_utf16().flat_map(u16::to_le_bytes).collect(),
            Self::Utf16Big => ascii.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        }
    }
}

pub fn remove(file: &SetupFile) -> io::Result<()> {
    if !file.has_secrets() {
        return Ok(());
    }
    let (encoding, start) = Encoding::of(&file.bytes);
    let lines = lines(&file.bytes, encoding, start);
    let mut bytes = file.bytes.clone();
    for value in file.values.iter().filter(|value| SECRET_KEYS.contains(&value.key)) {
        let line = lines.get(value.line - 1).ok_or(io::Error::other("its encoding is unknown"))?.clone();
        let width = line.len() / encoding.encode(" ").len();
        let blank = Some(format!("{} = \"\"", value.key)).filter(|blank| blank.len() <= width);
        let blank = encoding.encode(&format!("{:width$}", blank.unwrap_or_default()));
        bytes[line.start..][..blank.len()].copy_from_slice(&blank);
    }
    let mut opened = File::options().write(true).open(&file.path)?;
    opened.write_all(&bytes)?;
    opened.sync_all()
}

/// Where each line is, without its ending.
fn lines(bytes: &[u8], encoding: Encoding, mut start: usize) -> Vec<Range<usize>> {
    let endings = ["\r\n", "\r", "\n"].map(|ending| encoding.encode(ending));
    let (mut lines, mut at) = (Vec::new(), start);
    while at < bytes.len() {
        match endings.iter().find(|ending| bytes[at..].starts_with(ending)) {
            Some(ending) => {
                lines.push(start..at);
                at += ending.len();
                start = at;
            }
            None => at += endings[2].len(),
        }
    }
    lines.push(start..bytes.len());
    lines
}
