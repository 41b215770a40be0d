//! A data folder on the real file system. It is created by the first `lock`, never by reading.

use std::fs::{self, File, OpenOptions, TryLockError};
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::path::{self, Path, PathBuf};
use std::thread;
use std::time::{Duration, Instant};

use super::{Cause, Flash, FlashError, LOCK_FILE};

const LOCK_PATIENCE: Duration = Duration::from_secs(10);
const LOCK_POLL: Duration = Duration::from_millis(2);

#[derive(Debug)]
pub struct Directory {
    folder: PathBuf,
    /// The system lets go of the lock when this closes, even if the process is killed.
    held_lock: Option<File>,
}

impl Directory {
    pub fn new(folder: impl Into<PathBuf>) -> Self {
        Self { folder: folder.into(), held_lock: None }
    }

    /// Runs `action` on a file's path, and names that path in any error.
    fn with_file<T>(&self, name: &str, action: impl FnOnce(&Path) -> io::Result<T>) -> Result<T, FlashError> {
        let path = self.folder.join(name);
        action(&path).map_err(|error| Cause::from(error).at(path.display()))
    }

    fn folder_error(&self, error: io::Error) -> FlashError {
        Cause::from(error).at(self.folder.display())
    }
}

impl Flash for Directory {
    fn read(&self, name: &str, offset: usize, limit: usize) -> Result<Option<Vec<u8>>, FlashError> {
        self.with_file(name, |path| {
            let Some(mut file) = unless_missing(File::open(path))? else {
                return Ok(None);
            };
            let left = file.metadata()?.len().saturating_sub(offset as u64);
            let mut bytes = Vec::with_capacity(left.min(limit as u64) as usize);
            file.seek(SeekFrom::Start(offset as u64))?;
            file.take(limit as u64).read_to_end(&mut bytes)?;
            Ok(Some(bytes))
        })
    }

    fn names(&self) -> Result<Vec<String>, FlashError> {
        let list = || {
            let mut names = Vec::new();
            for entry in unless_missing(fs::read_dir(&self.folder))?.into_iter().flatten() {
                let entry = entry?;
                if !entry.file_type()?.is_dir() {
                    names.extend(entry.file_name().into_string());
                }
            }
            Ok(names)
        };
        list().map_err(|error| self.folder_error(error))
    }

    fn check_writable(&self, name: &str) -> Result<(), FlashError> {
        let opened =
            self.with_file(name, |path| unless_missing(OpenOptions::new().append(true).open(path)))?;
        // On Windows a folder's read-only flag does not stop anyone writing in it.
        let sealed =
            cfg!(unix) && fs::metadata(&self.folder).is_ok_and(|folder| folder.permissions().readonly());
        if opened.is_none() && sealed {
            return Err(Cause::ReadOnly.at(self.folder.display()));
        }
        Ok(())
    }

    fn append(&mut self, name: &str, bytes: &[u8]) -> Result<(), FlashError> {
        self.with_file(name, |path| open_for_append(path)?.write_all(bytes))
    }

    fn truncate(&mut self, name: &str, len: usize) -> Result<(), FlashError> {
        self.with_file(name, |path| {
            let file = OpenOptions::new().write(true).open(path)?;
            file.set_len(file.metadata()?.len().min(len as u64))?;
            file.sync_all()
        })
    }

    fn sync(&mut self, name: &str) -> Result<(), FlashError> {
        self.with_file(name, |path| OpenOptions::new().write(true).open(path)?.sync_all())
    }

    fn rename(&mut self, from: &str, to: &str) -> Result<(), FlashError> {
        self.with_file(to, |path| fs::rename(self.folder.join(from), path))
    }

    fn remove(&mut self, name: &str) -> Result<(), FlashError> {
        self.with_file(name, |path| unless_missing(fs::remove_file(path)).map(drop))
    }

    fn sync_folder(&mut self) -> Result<(), FlashError> {
        sync_directory(&self.folder).map_err(|error| self.folder_error(error))
    }

    fn lock(&mut self) -> Result<(), FlashError> {
        path::absolute(&self.folder)
            .and_then(|folder| create_durably(&folder))
            .map_err(|error| self.folder_error(error))?;
        let file = self.with_file(LOCK_FILE, open_for_append)?;
        let deadline = Instant::now() + LOCK_PATIENCE;
        loop {
            match file.try_lock() {
                Ok(()) => break,
                Err(TryLockError::Error(error)) => return Err(self.folder_error(error)),
                Err(TryLockError::WouldBlock) if Instant::now() >= deadline => {
                    return Err(Cause::Busy.at(self.folder.display()));
                }
                Err(TryLockError::WouldBlock) => thread::sleep(LOCK_POLL),
            }
        }
        self.held_lock = Some(file);
        Ok(())
    }

    fn unlock(&mut self) {
        if let Some(file) = self.held_lock.take() {
            // Closing unlocks too, but not while a child being spawned shares the descriptor.
            let _ = file.unlock();
        }
    }
}

fn open_for_append(path: &Path) -> io::Result<File> {
    let mut options = OpenOptions::new();
    // Windows locks only a file that is open for reading or for more than appending.
    options.read(true).append(true);
    match options.clone().create_new(true).open(path) {
        Err(error) if error.kind() == io::ErrorKind::AlreadyExists => options.open(path),
        created => created.inspect(|file| give_to_folder_owner(file, path)),
    }
}

/// What root makes over SSH must stay usable by the kiosk's user. Anyone else is refused, harmlessly.
fn give_to_folder_owner(_file: &File, _path: &Path) {
    #[cfg(unix)]
    if let Some(Ok(folder)) = _path.parent().map(fs::metadata) {
        use std::os::unix::fs::{MetadataExt, fchown};
        let _ = fchown(_file, Some(folder.uid()), Some(folder.gid()));
    }
}

fn unless_missing<T>(result: io::Result<T>) -> io::Result<Option<T>> {
    match result {
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(None),
        other => other.map(Some),
    }
}

/// Creates a folder and its parents, syncing each: a power cut must not take the folder itself.
fn create_durably(folder: &Path) -> io::Result<()> {
    if folder.exists() {
        return Ok(());
    }
    let Some(parent) = folder.parent() else { return Ok(()) };
    create_durably(parent)?;
    fs::create_dir_all(folder)?;
    sync_directory(parent)
}

#[cfg(not(windows))]
fn sync_directory(folder: &Path) -> io::Result<()> {
    File::open(folder)?.sync_all()
}

/// Best effort, since not every Windows file system lets a folder be flushed.
#[cfg(windows)]
fn sync_directory(folder: &Path) -> io::Result<()> {
    use std::os::windows::fs::OpenOptionsExt;
    const FILE_FLAG_BACKUP_SEMANTICS: u32 = 0x0200_0000;
    let _ = OpenOptions::new()
        .write(true)
        .custom_flags(FILE_FLAG_BACKUP_SEMANTICS)
        .open(folder)
        .and_then(|folder| folder.sync_all());
    Ok(())
}
