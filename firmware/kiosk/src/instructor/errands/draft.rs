//! Files written out of sight, so that they take their real names whole or not at all.

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use board::stick::{Stick, Writing, sync_folder, write_checked};
use tempfile::TempDir;

use super::identity::plain;

/// Hidden, so that what a power cut leaves is offered to nobody.
const PREFIX: &str = ".tradebench-unfinished-";

/// Dropping it removes whatever has not been put in place.
pub struct Draft {
    folder: TempDir,
    /// Where the files are going, for messages.
    target: PathBuf,
    names: Vec<String>,
    /// Last, so that a stick stays writable until the folder is gone.
    _writing: Writing,
}

impl Draft {
    /// `place` is a folder on the same disk as `target`.
    pub fn new(place: &Path, target: &Path) -> Result<Self> {
        fs::metadata(place).with_context(|| place.display().to_string())?;
        let writing = Writing::begin(place)?;
        let folder = tempfile::Builder::new().prefix(PREFIX).tempdir_in(place);
        let folder = folder.map_err(|error| io::Error::from(error.kind()));
        Ok(Self {
            folder: folder.with_context(|| place.display().to_string())?,
            target: target.into(),
            names: Vec::new(),
            _writing: writing,
        })
    }

    pub fn count(&self) -> usize {
        self.names.len()
    }

    pub fn has(&self, name: &str) -> bool {
        self.names.iter().any(|own| own == name)
    }

    pub fn write(&mut self, name: &str, fill: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> Result<()> {
        let written = write_checked(&self.folder.path().join(name), fill);
        self.names.push(name.to_owned());
        written.with_context(|| self.target.join(name).display().to_string())
    }

    /// Moves one file to `path`, over whatever is there.
    pub fn move_file(&self, name: &str, path: &Path) -> io::Result<()> {
        fs::rename(self.folder.path().join(name), path)?;
        sync_folder(parent_of(path))
    }

    /// Becomes a new folder in the target, called `stem` with a number if that is taken.
    pub fn become_new_folder(self, stem: &str) -> io::Result<PathBuf> {
        let path = reserve(&self.target, stem, "", |path| fs::create_dir(path))?;
        // Only on Unix does a folder take an empty one's place.
        if !cfg!(unix) {
            fs::remove_dir(&path)?;
        }
        self.become_folder(&path)?;
        Ok(path)
    }

    pub fn become_folder(self, path: &Path) -> io::Result<()> {
        sync_folder(self.folder.path())?;
        fs::rename(self.folder.path(), path)?;
        sync_folder(parent_of(path))
    }

    /// Puts the files into the target folder, which keeps its others. The `outdated` get a new ending.
    pub fn update_target(self, outdated: &[String]) -> io::Result<()> {
        if self.swap_with_target(outdated).is_ok() {
            return sync_folder(parent_of(&self.target));
        }
        // Everything is on the disk by now, so these need no room, and each file is old or new.
        for name in outdated {
            fs::rename(self.target.join(name), self.target.join(set_aside(name)))?;
        }
        for name in &self.names {
            fs::rename(self.folder.path().join(name), self.target.join(name))?;
        }
        sync_folder(&self.target)
    }

    /// One step for all the files. It fails, harmlessly, on a folder that holds folders or is in use.
    #[cfg(target_os = "linux")]
    fn swap_with_target(&self, outdated: &[String]) -> io::Result<()> {
        use std::os::unix::fs::{MetadataExt, chown};

        use rustix::fs::{CWD, RenameFlags, renameat_with};

        let (ours, theirs) = (self.folder.path(), &self.target);
        if ours.starts_with(theirs) || std::env::current_dir()?.starts_with(theirs) {
            return Err(io::ErrorKind::ResourceBusy.into());
        }
        for entry in fs::read_dir(theirs)? {
            let entry = entry?;
            let name = entry.file_name();
            if !self.has(&name.to_string_lossy()) || entry.file_type()?.is_dir() {
                fs::hard_link(theirs.join(&name), ours.join(&name))?;
            }
        }
        for name in outdated {
            fs::rename(ours.join(name), ours.join(set_aside(name)))?;
        }
        let old = fs::metadata(theirs)?;
        chown(ours, Some(old.uid()), Some(old.gid()))?;
        fs::set_permissions(ours, old.permissions())?;
        sync_folder(ours)?;
        Ok(renameat_with(CWD, ours, CWD, theirs, RenameFlags::EXCHANGE)?)
    }

    #[cfg(not(target_os = "linux"))]
    fn swap_with_target(&self, _outdated: &[String]) -> io::Result<()> {
        Err(io::ErrorKind::Unsupported.into())
    }
}

/// Named after `title`, with a number if that is taken. Returns its path.
pub fn write_new_file(stick: &Stick, title: &str, extension: &str, bytes: &[u8]) -> Result<PathBuf> {
    let stem =
        Some(plain(&deunicode::deunicode(title))).filter(|stem| !stem.is_empty()).unwrap_or("circuit".into());
    let mut draft = Draft::new(stick.folder(), stick.folder())?;
    draft.write(&stem, |file| file.write_all(bytes))?;
    let path = reserve(stick.folder(), &stem, &format!(".{extension}"), |path| {
        fs::File::create_new(path).map(drop)
    })?;
    draft.move_file(&stem, &path)?;
    Ok(path)
}

/// Makes it and its parents if need be, also on a stick, which is otherwise read-only.
pub fn make_folder(folder: &Path) -> io::Result<()> {
    if folder.is_dir() {
        return Ok(());
    }
    let _writing = Writing::begin(folder)?;
    fs::create_dir_all(folder)
}

/// Claims the first free name among `stem`, `stem-2` and so on, even against another program.
pub fn reserve(
    folder: &Path,
    stem: &str,
    ending: &str,
    create: impl Fn(&Path) -> io::Result<()>,
) -> io::Result<PathBuf> {
    let mut path = folder.join(format!("{stem}{ending}"));
    for number in 2_u32.. {
        match create(&path) {
            Err(error) if error.kind() == io::ErrorKind::AlreadyExists => {}
            other => return other.map(|()| path),
        }
        path = folder.join(format!("{stem}-{number}{ending}"));
    }
    Err(io::ErrorKind::AlreadyExists.into())
}

fn set_aside(name: &str) -> String {
    format!("{name}.outdated")
}

pub fn parent_of(path: &Path) -> &Path {
    path.parent().unwrap_or(path)
}
