//! Writing a file to a stick, which may not keep what it is given.

use std::fs::File;
use std::io::{self, BufWriter, Write};
use std::path::Path;

/// Counts and checksums what passes through.
struct Summed<W> {
    inner: W,
    len: u64,
    checksum: crc32fast::Hasher,
}

impl<W> Summed<W> {
    fn new(inner: W) -> Self {
        Self { inner, len: 0, checksum: crc32fast::Hasher::new() }
    }

    fn sum(&self) -> (u64, u32) {
        (self.len, self.checksum.clone().finalize())
    }
}

impl<W: Write> Write for Summed<W> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let written = self.inner.write(bytes)?;
        self.len += written as u64;
        self.checksum.update(&bytes[..written]);
        Ok(written)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.inner.flush()
    }
}

/// Makes a new file, and returns once it has been synced and read back. It never touches an old one.
pub fn write_checked(path: &Path, fill: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> io::Result<()> {
    let file = File::create_new(path)?;
    let mut written = Summed::new(BufWriter::new(&file));
    fill(&mut written)?;
    written.flush()?;
    file.sync_all()?;
    forget_cache(&file);
    let mut read = Summed::new(io::sink());
    io::copy(&mut File::open(path)?, &mut read)?;
    if read.sum() != written.sum() {
        return Err(io::Error::other("the stick did not keep what was written"));
    }
    Ok(())
}

/// Makes the names in a folder durable, where the system has a way to.
pub fn sync_folder(folder: &Path) -> io::Result<()> {
    if cfg!(unix) { File::open(folder)?.sync_all() } else { Ok(()) }
}

/// Makes the next read come from the stick rather than from memory, where the system allows.
fn forget_cache(_file: &File) {
    #[cfg(target_os = "linux")]
    let _ = rustix::fs::fadvise(_file, 0, None, rustix::fs::Advice::DontNeed);
}
