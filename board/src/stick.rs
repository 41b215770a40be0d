//! USB sticks. The package mounts each one below [`ROOT`]; anywhere else, a plain folder stands for one.

mod read;
#[cfg(test)]
mod tests;
mod unusable;
mod watch;
mod write;
mod writing;

use std::fs::{self, File, OpenOptions};
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

pub use read::read_whole;
pub use unusable::{Unusable, unusable};
pub use watch::Watch;
pub use write::{sync_folder, write_checked};
pub use writing::Writing;

pub const ROOT: &str = "/media/tradebench";
/// Where each kiosk notes what it installed from a stick, or refused.
pub const LOG_FILE: &str = "tradebench-log.txt";

/// Keeps a stick full of photographs from holding up the search.
const MAX_ENTRIES: usize = 10_000;
const SYSTEM_FOLDERS: [&str; 3] = ["$RECYCLE.BIN", "System Volume Information", "lost+found"];

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Stick {
    folder: PathBuf,
    /// Device and inode, which tell a mounted stick from the folder that it leaves behind.
    identity: Option<(u64, u64)>,
}

/// A file on a stick, and enough about it to notice another in its place.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct StickFile {
    pub stick: Stick,
    pub path: PathBuf,
    stamp: Option<(u64, Option<SystemTime>)>,
}

#[derive(Debug, Default)]
pub struct Listing {
    pub files: Vec<PathBuf>,
    /// What could not be read, and may hide more.
    pub faults: Vec<(PathBuf, io::Error)>,
}

impl Listing {
    /// Returns the folders in `folder`.
    fn search(&mut self, folder: &Path, extensions: &[&str]) -> Vec<PathBuf> {
        let paths = entries(folder).unwrap_or_else(|error| {
            self.faults.push((folder.to_owned(), error));
            Vec::new()
        });
        if paths.len() >= MAX_ENTRIES {
            let cause = format!("only the first {MAX_ENTRIES} files of a folder are looked at");
            self.faults.push((folder.to_owned(), io::Error::other(cause)));
        }
        let mut folders = Vec::new();
        for path in paths {
            let extension = path.extension().unwrap_or_default();
            let is_wanted = extensions.iter().any(|wanted| extension.eq_ignore_ascii_case(wanted));
            // A link is never followed.
            match fs::symlink_metadata(&path) {
                Ok(found) if found.is_dir() => folders.push(path),
                Ok(found) if found.is_file() && is_wanted => self.files.push(path),
                Ok(_) => {}
                Err(error) => self.faults.push((path, error)),
            }
        }
        folders
    }
}

/// The sticks below `root`, in order of name.
pub fn sticks(root: &Path) -> Vec<Stick> {
    let device = |identity: Option<(u64, u64)>| identity.map(|(device, _)| device);
    let unmounted =
        |stick: &Stick| root == Path::new(ROOT) && device(stick.identity) == device(identity(root));
    // One that gives errors is still a stick, and must be reported as a bad one.
    let is_stick = |path: &PathBuf| match fs::metadata(path) {
        Ok(found) => found.is_dir(),
        Err(error) => error.kind() != io::ErrorKind::NotFound,
    };
    let folders = entries(root).unwrap_or_default().into_iter().filter(is_stick);
    folders.map(Stick::at).filter(|stick| !unmounted(stick)).collect()
}

impl Stick {
    pub fn at(folder: impl Into<PathBuf>) -> Self {
        let folder = folder.into();
        Self { identity: identity(&folder), folder }
    }

    pub fn folder(&self) -> &Path {
        &self.folder
    }

    pub fn is_present(&self) -> bool {
        self.identity.is_some() && identity(&self.folder) == self.identity
    }

    /// The files with these extensions, in any case: those at the top, then those one folder down.
    pub fn files(&self, extensions: &[&str]) -> Listing {
        let mut listing = Listing::default();
        for folder in listing.search(&self.folder, extensions) {
            listing.search(&folder, extensions);
        }
        listing
    }

    /// The first `limit` of [`files`](Self::files).
    pub fn stamped_files(&self, extensions: &[&str], limit: usize) -> Vec<StickFile> {
        let stamped = |path: PathBuf| {
            let stamp = fs::metadata(&path).ok().map(|found| (found.len(), found.modified().ok()));
            StickFile { stick: self.clone(), path, stamp }
        };
        self.files(extensions).files.into_iter().take(limit).map(stamped).collect()
    }

    /// Adds one line to a text file, and returns once it is on the stick.
    pub fn append_line(&self, name: &str, line: &str) -> io::Result<()> {
        let _writing = Writing::begin(&self.folder)?;
        let mut file = self.open(name)?;
        let mut last = *b"\n";
        if file.seek(SeekFrom::End(0))? > 0 {
            file.seek(SeekFrom::End(-1))?;
            file.read_exact(&mut last)?;
        }
        let start = if last == *b"\n" { "" } else { "\r\n" };
        file.write_all(format!("{start}{}\r\n", line.replace(char::is_control, " ")).as_bytes())?;
        file.sync_all()?;
        sync_folder(&self.folder)
    }

    fn open(&self, name: &str) -> io::Result<File> {
        let path = self.folder.join(name);
        if !self.is_present() {
            return Err(io::Error::new(io::ErrorKind::NotFound, "the stick was pulled out"));
        }
        // A link on an NTFS stick could lead to the kiosk's own files.
        if Path::new(name).file_name() != Some(name.as_ref())
            || fs::symlink_metadata(&path).is_ok_and(|it| !it.is_file())
        {
            return Err(io::Error::other(format!("`{name}` is not a plain file")));
        }
        OpenOptions::new().read(true).write(true).create(true).truncate(false).open(&path)
    }
}

/// Sorted, and without hidden entries such as the `._` twins that macOS leaves.
fn entries(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let mut paths = Vec::new();
    for entry in fs::read_dir(folder)? {
        if paths.len() == MAX_ENTRIES {
            break;
        }
        let name = entry?.file_name();
        let system = SYSTEM_FOLDERS.iter().any(|system| name.eq_ignore_ascii_case(system));
        if !system && !name.as_encoded_bytes().starts_with(b".") {
            paths.push(folder.join(name));
        }
    }
    paths.sort();
    Ok(paths)
}

#[cfg(unix)]
fn identity(folder: &Path) -> Option<(u64, u64)> {
    use std::os::unix::fs::MetadataExt;
    fs::metadata(folder).ok().map(|found| (found.dev(), found.ino()))
}

#[cfg(not(unix))]
fn identity(folder: &Path) -> Option<(u64, u64)> {
    folder.is_dir().then_some((0, 0))
}
