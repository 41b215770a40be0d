//! The data folder's shelf, joined to the checks that a pack must pass to be on it or come off it.

use std::io::ErrorKind;
use std::path::Path;

use anyhow::{Context, Result, bail};
use board::flash::Directory;
use content::release::{Changes, MAX_PACK_BYTES, PublicKey, Release};
use content::{Manifest, Pack, PackError};
use records::shelf::{Contents, Fingerprint, Shelf};

use super::{Loaded, Offer, Standing, built_in, describe};

pub struct PackStore {
    pub shelf: Shelf,
}

/// The shelf as it was at one moment, to judge packs against.
pub struct Judge {
    built_in: Pack,
    contents: Contents,
    in_force: Option<InForce>,
}

struct InForce {
    /// Its place on the shelf: 0 unless the current pack would not load.
    place: usize,
    manifest: Manifest,
    whole: Pack,
}

impl PackStore {
    pub fn new(data: &Path) -> Self {
        Self { shelf: Shelf::new(Directory::new(data)) }
    }

    pub(super) fn load(&mut self, built_in: Pack) -> Loaded {
        let mut faults = Vec::new();
        let read = self.shelf.read();
        let mut revision = read.as_ref().ok().map(|contents| contents.revision.clone());
        let contents = read.unwrap_or_else(|error| {
            faults.push(format!("The installed pack could not be read: {error}"));
            Contents::default()
        });
        if !contents.damaged.is_empty() {
            faults.push(format!("Installed content is damaged ({})", contents.damaged.join(", ")));
        }
        // If it cannot be mended now, the next start finds the same damage and says so again.
        if contents.needs_mending && self.shelf.mend().is_ok() {
            let mended = self.shelf.read().ok().filter(|mended| mended.packs == contents.packs);
            revision = mended.map(|mended| mended.revision);
        }
        let judge = Judge::new(built_in, contents, |error| {
            faults.push(format!("An installed pack will not load: {error}"));
        });
        let (installed, previous) = (judge.installed().cloned(), judge.previous());
        let playing = describe(installed.as_ref());
        let previous_order = previous.as_ref().map(|release| release.play_order(&judge.built_in));
        let mut pack = judge.in_force.map_or(judge.built_in, |in_force| in_force.whole);
        pack.earlier_orders.extend(previous_order);
        Loaded {
            pack,
            notices: faults.iter().map(|fault| format!("{fault}. Playing {playing}.")).collect(),
            installed,
            previous: previous.map(|release| release.manifest),
            revision,
        }
    }

    pub fn judge(&self) -> Result<Judge> {
        Ok(Judge::new(built_in()?, self.shelf.read()?, drop))
    }

    /// Verifies `bytes`, and installs them if `approve` likes what they turn out to be.
    pub fn install(
        &mut self,
        file: &Path,
        bytes: &[u8],
        approve: impl FnOnce(&Offer) -> Result<()>,
    ) -> Result<Offer> {
        let judge = self.judge()?;
        let offer = judge.offer(file, bytes)?;
        approve(&offer)?;
        self.shelf.install(bytes, |kept| judge.open(kept).is_ok())?;
        Ok(offer)
    }

    /// Returns a sentence that says what happened.
    pub fn roll_back(&mut self) -> Result<String> {
        let judge = self.judge()?;
        self.shelf.roll_back(|kept| judge.open(kept).is_ok())?;
        Ok(format!("Rolled back to {}.", describe(self.judge()?.installed())))
    }
}

impl Judge {
    fn new(built_in: Pack, contents: Contents, mut passed_over: impl FnMut(PackError)) -> Self {
        let judge = Self { built_in, contents, in_force: None };
        let in_force = judge.contents.packs.iter().enumerate().find_map(|(place, bytes)| {
            let (manifest, whole) = judge.open(bytes).map_err(&mut passed_over).ok()?;
            Some(InForce { place, manifest, whole })
        });
        Self { in_force, ..judge }
    }

    pub fn installed(&self) -> Option<&Manifest> {
        self.in_force.as_ref().map(|in_force| &in_force.manifest)
    }

    fn previous(&self) -> Option<Release> {
        let bytes = self.contents.packs.get(self.in_force.as_ref()?.place + 1)?;
        self.verify(bytes).ok()
    }

    fn verify(&self, bytes: &[u8]) -> Result<Release, PackError> {
        Release::open(bytes, &Vec::from_iter(self.contents.keys.iter().map(|trusted| PublicKey(trusted.key))))
    }

    fn open(&self, bytes: &[u8]) -> Result<(Manifest, Pack), PackError> {
        let release = self.verify(bytes)?;
        let whole = release.over(&self.built_in)?;
        Ok((release.manifest, whole))
    }

    pub fn offer(&self, file: &Path, bytes: &[u8]) -> Result<Offer, PackError> {
        let (manifest, whole) = self.open(bytes)?;
        let print = Fingerprint::of(bytes);
        let standing = match &self.in_force {
            Some(in_force) if self.contents.packs[in_force.place] == bytes => Standing::Installed,
            _ if self.contents.rolled_back.contains(&print) => Standing::RolledBack,
            _ => Standing::by_version(&manifest, self.installed()),
        };
        let before = self.in_force.as_ref().map_or(&self.built_in, |in_force| &in_force.whole);
        let changes = Changes::between(before, &whole, &self.built_in);
        Ok(Offer {
            file: file.to_owned(),
            manifest,
            installed: self.installed().cloned(),
            standing,
            changes,
            print,
        })
    }
}

/// Reads a pack file, telling `progress` the percentage so far. One that is too large is not read.
pub fn read_pack(file: &Path, progress: impl FnMut(u8)) -> Result<Vec<u8>> {
    match board::stick::read_whole(file, MAX_PACK_BYTES, progress) {
        Err(error) if error.kind() == ErrorKind::FileTooLarge => bail!(PackError::TooLarge),
        read => read.context("the pack could not be read"),
    }
}
