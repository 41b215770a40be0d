//! A strict data folder for tests. It remembers what has not been synced, and can list every
//! state that a power cut could leave behind. It can also be full, read-only or rotten.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use super::{BLOCK, Cause, Flash, FlashError, excerpt};

/// What errors call the folder itself.
const FOLDER: &str = ".";

/// Clones share one disk, as processes do.
#[derive(Clone, Debug, Default)]
pub struct FakeFlash {
    disk: Arc<Mutex<Disk>>,
}

/// File names, each with its index in [`Disk::files`].
type Names = BTreeMap<String, usize>;

#[derive(Debug, Default)]
struct Disk {
    files: Vec<File>,
    names: Names,
    durable_names: Names,
    unsynced_moves: Vec<Move>,
    steps: usize,
    last_step: Option<usize>,
    locked: bool,
    read_only: bool,
    capacity: Option<usize>,
    unreadable: BTreeSet<usize>,
    ignored_syncs: BTreeSet<String>,
}

#[derive(Debug, Default)]
struct File {
    bytes: Vec<u8>,
    synced_len: usize,
    /// No range crosses a block boundary, since each block of a write has a fate of its own.
    unsynced: Vec<Range<usize>>,
}

/// A create (no `from`), a removal (no `to`) or a rename.
#[derive(Debug)]
struct Move {
    file: usize,
    from: Option<String>,
    to: Option<String>,
}

impl FakeFlash {
    /// A disk that durably holds these files.
    pub fn with_files(files: impl IntoIterator<Item = (String, Vec<u8>)>) -> Self {
        let mut disk = Disk::default();
        for (name, bytes) in files {
            disk.names.insert(name, disk.files.len());
            disk.files.push(File { synced_len: bytes.len(), bytes, unsynced: Vec::new() });
        }
        disk.durable_names = disk.names.clone();
        Self { disk: Arc::new(Mutex::new(disk)) }
    }

    /// Every file as a reader would see it now, synced or not.
    pub fn files(&self) -> BTreeMap<String, Vec<u8>> {
        let disk = self.disk();
        let named = |(name, &file): (&String, &usize)| (name.clone(), disk.files[file].bytes.clone());
        disk.names.iter().map(named).collect()
    }

    /// How many writes, syncs, renames and removals have been begun.
    pub fn steps(&self) -> usize {
        self.disk().steps
    }

    /// Lets `steps` more steps finish. The next one fails part-way, and everything after it fails.
    pub fn halt_after(&self, steps: usize) {
        let mut disk = self.disk();
        disk.last_step = Some(disk.steps + steps);
    }

    pub fn has_halted(&self) -> bool {
        self.disk().check_running(FOLDER).is_err()
    }

    /// Carries on with the cache intact, as after a killed process or a passing fault.
    pub fn resume(&self) {
        self.disk().last_step = None;
    }

    /// Every disk that cutting the power now could leave.
    pub fn after_power_cut(&self) -> impl Iterator<Item = FakeFlash> + '_ {
        (0..).map_while(|outcome| self.disk().outcome(outcome))
    }

    pub fn set_read_only(&self, read_only: bool) {
        self.disk().read_only = read_only;
    }

    /// Limits the total size of the files. A write that does not fit is cut short.
    pub fn set_capacity(&self, bytes: Option<usize>) {
        self.disk().capacity = bytes;
    }

    /// Silently turns one block of a file to garbage.
    pub fn rot(&self, name: &str, block: usize) {
        let mut disk = self.disk();
        if let Some(&file) = disk.names.get(name) {
            garble(&mut disk.files[file].bytes, block);
        }
    }

    /// Makes reading a file fail, whatever it is renamed to.
    pub fn make_unreadable(&self, name: &str) {
        let mut disk = self.disk();
        let file = disk.names.get(name).copied();
        disk.unreadable.extend(file);
    }

    /// Takes out the syncs of one file (`"."` for the folder), to show that a test needs them.
    pub fn ignore_syncs_of(&self, name: &str) {
        self.disk().ignored_syncs.insert(name.to_owned());
    }

    fn disk(&self) -> MutexGuard<'_, Disk> {
        self.disk.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Disk {
    fn check_running(&self, name: &str) -> Result<(), FlashError> {
        match self.last_step {
            Some(last) if self.steps > last => Err(Cause::Other("halted".into()).at(name)),
            _ => Ok(()),
        }
    }

    fn check_writable(&self, name: &str) -> Result<(), FlashError> {
        self.check_running(name)?;
        if self.read_only {
            return Err(Cause::ReadOnly.at(name));
        }
        Ok(())
    }

    fn begin_step(&mut self, name: &str) -> Result<(), FlashError> {
        self.check_writable(name)?;
        if !self.locked {
            return Err(Cause::Other("changed without the lock".into()).at(name));
        }
        self.steps += 1;
        Ok(())
    }

    fn find(&self, name: &str) -> Result<usize, FlashError> {
        let file = self.names.get(name).copied();
        file.ok_or_else(|| Cause::Missing.at(name))
    }

    fn move_file(&mut self, file: usize, from: Option<&str>, to: Option<&str>) {
        let (from, to) = (from.map(str::to_owned), to.map(str::to_owned));
        let change = Move { file, from, to };
        change.apply(&mut self.names);
        self.unsynced_moves.push(change);
    }

    fn room(&self) -> usize {
        let sizes = self.names.values().map(|&file| self.files[file].bytes.len());
        self.capacity.unwrap_or(usize::MAX).saturating_sub(sizes.sum())
    }

    /// Reads `number` as one digit for each thing in doubt; `None` once they are all used up.
    fn outcome(&self, mut number: usize) -> Option<FakeFlash> {
        let mut choose = |choices: usize| {
            let choice = number % choices;
            number /= choices;
            choice
        };
        let mut names = self.durable_names.clone();
        for change in &self.unsynced_moves {
            if choose(2) == 0 {
                change.apply(&mut names);
            }
        }
        let mut files = Vec::new();
        for file in &self.files {
            let fates = [Fate::Lands, Fate::Vanishes, Fate::Garbage];
            files.push(file.after_cut(|| fates[choose(fates.len())]));
        }
        let named = names.into_iter().map(|(name, file)| (name, files[file].clone()));
        (number == 0).then(|| FakeFlash::with_files(named))
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Fate {
    Lands,
    Vanishes,
    Garbage,
}

impl File {
    fn append(&mut self, mut bytes: &[u8]) {
        while !bytes.is_empty() {
            let start = self.bytes.len();
            let (piece, rest) = bytes.split_at(bytes.len().min(BLOCK - start % BLOCK));
            self.bytes.extend_from_slice(piece);
            self.unsynced.push(start..self.bytes.len());
            bytes = rest;
        }
    }

    fn after_cut(&self, mut next_fate: impl FnMut() -> Fate) -> Vec<u8> {
        let mut bytes = self.bytes[..self.synced_len].to_vec();
        for write in &self.unsynced {
            let fate = next_fate();
            if fate != Fate::Vanishes {
                bytes.resize(write.start, 0);
                bytes.extend_from_slice(&self.bytes[write.clone()]);
            }
            if fate == Fate::Garbage {
                garble(&mut bytes, write.start / BLOCK);
            }
        }
        bytes
    }
}

impl Move {
    fn apply(&self, names: &mut Names) {
        if let Some(from) = &self.from {
            names.remove(from);
        }
        if let Some(to) = &self.to {
            names.insert(to.clone(), self.file);
        }
    }
}

fn garble(file: &mut [u8], block: usize) {
    let mut noise = 0x9E37_79B9_u32;
    for byte in file.chunks_mut(BLOCK).nth(block).unwrap_or_default() {
        noise = noise.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
        *byte = (noise >> 24) as u8;
    }
}

impl Flash for FakeFlash {
    fn read(&self, name: &str, offset: usize, limit: usize) -> Result<Option<Vec<u8>>, FlashError> {
        let disk = self.disk();
        disk.check_running(name)?;
        match disk.names.get(name) {
            Some(file) if disk.unreadable.contains(file) => {
                Err(Cause::Other("input/output error".into()).at(name))
            }
            file => Ok(file.map(|&file| excerpt(&disk.files[file].bytes, offset, limit))),
        }
    }

    fn names(&self) -> Result<Vec<String>, FlashError> {
        let disk = self.disk();
        disk.check_running(FOLDER)?;
        Ok(disk.names.keys().cloned().collect())
    }

    fn check_writable(&self, name: &str) -> Result<(), FlashError> {
        self.disk().check_writable(name)
    }

    fn append(&mut self, name: &str, bytes: &[u8]) -> Result<(), FlashError> {
        let mut disk = self.disk();
        disk.begin_step(name)?;
        if !disk.names.contains_key(name) {
            let file = disk.files.len();
            disk.files.push(File::default());
            disk.move_file(file, None, Some(name));
        }
        let (file, fits) = (disk.find(name)?, bytes.len().min(disk.room()));
        disk.files[file].append(&bytes[..fits]);
        if fits < bytes.len() {
            return Err(Cause::Full.at(name));
        }
        disk.check_running(name)
    }

    fn truncate(&mut self, name: &str, len: usize) -> Result<(), FlashError> {
        let mut disk = self.disk();
        disk.begin_step(name)?;
        disk.check_running(name)?;
        let file = disk.find(name)?;
        let file = &mut disk.files[file];
        file.bytes.truncate(len);
        file.synced_len = file.bytes.len();
        file.unsynced.clear();
        Ok(())
    }

    fn sync(&mut self, name: &str) -> Result<(), FlashError> {
        let mut disk = self.disk();
        disk.begin_step(name)?;
        disk.check_running(name)?;
        let file = disk.find(name)?;
        if !disk.ignored_syncs.contains(name) {
            let file = &mut disk.files[file];
            file.synced_len = file.bytes.len();
            file.unsynced.clear();
        }
        Ok(())
    }

    fn rename(&mut self, from: &str, to: &str) -> Result<(), FlashError> {
        let mut disk = self.disk();
        disk.begin_step(to)?;
        let file = disk.find(from)?;
        disk.move_file(file, Some(from), Some(to));
        disk.check_running(to)
    }

    fn remove(&mut self, name: &str) -> Result<(), FlashError> {
        let mut disk = self.disk();
        disk.begin_step(name)?;
        if let Ok(file) = disk.find(name) {
            disk.move_file(file, Some(name), None);
        }
        disk.check_running(name)
    }

    fn sync_folder(&mut self) -> Result<(), FlashError> {
        let mut disk = self.disk();
        disk.begin_step(FOLDER)?;
        disk.check_running(FOLDER)?;
        if !disk.ignored_syncs.contains(FOLDER) {
            disk.durable_names = disk.names.clone();
            disk.unsynced_moves.clear();
        }
        Ok(())
    }

    fn lock(&mut self) -> Result<(), FlashError> {
        let mut disk = self.disk();
        disk.check_writable(FOLDER)?;
        if std::mem::replace(&mut disk.locked, true) {
            return Err(Cause::Busy.at(FOLDER));
        }
        Ok(())
    }

    fn unlock(&mut self) {
        self.disk().locked = false;
    }
}
