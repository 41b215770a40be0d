//! The passphrases that this kiosk has been given. The first is the one that its backups get.

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use board::stick::sync_folder;
use records::Passphrase;

use super::draft::parent_of;

const FILE: &str = "backup-passphrases";
/// Trying one takes a moment, on purpose.
const MOST_KEPT: usize = 16;

/// A file with one passphrase on each line, readable by its owner alone.
pub struct Passphrases(PathBuf);

impl Passphrases {
    pub fn of_kiosk(data: &Path) -> Self {
        Self(data.join(FILE))
    }

    /// Holds only one that was made up because nobody had chosen any. It is kept apart from the
    /// data folder, so that it outlives one that is lost, and serves the account's other folders.
    pub fn of_account() -> Option<Self> {
        Some(Self(dirs::config_local_dir()?.join("tradebench").join(FILE)))
    }

    pub fn all(&self) -> Result<Vec<Passphrase>> {
        match fs::read_to_string(&self.0) {
            Ok(text) => Ok(text.lines().filter_map(|line| line.parse().ok()).collect()),
            Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(Vec::new()),
            Err(error) => Err(error).with_context(|| self.0.display().to_string()),
        }
    }

    pub fn current(&self) -> Result<Option<Passphrase>> {
        Ok(self.all()?.into_iter().next())
    }

    pub fn path(&self) -> &Path {
        &self.0
    }

    /// The earlier ones are kept, to open earlier backups.
    pub fn choose(&self, passphrase: &Passphrase) -> Result<()> {
        self.put(Some(passphrase), None)
    }

    /// Keeps one that opened another kiosk's backup. It becomes the current one only if there is none.
    pub fn learn(&self, passphrase: &Passphrase) -> Result<()> {
        self.put(None, Some(passphrase))
    }

    /// The file's name and contents with one passphrase chosen and one learned, if that changes it.
    pub fn file_with(
        &self,
        chosen: Option<&Passphrase>,
        learned: Option<&Passphrase>,
    ) -> Result<Option<(String, Vec<u8>)>> {
        let before = self.all()?;
        let mut all = before.clone();
        if let Some(learned) = learned.filter(|learned| !all.contains(learned)) {
            all.insert(all.len().min(1), learned.clone());
        }
        if let Some(chosen) = chosen {
            all.retain(|other| other != chosen);
            all.insert(0, chosen.clone());
        }
        all.truncate(MOST_KEPT);
        let text: String = all.iter().flat_map(|passphrase| [passphrase.as_str(), "\n"]).collect();
        Ok((all != before).then(|| (FILE.into(), text.into())))
    }

    fn put(&self, chosen: Option<&Passphrase>, learned: Option<&Passphrase>) -> Result<()> {
        let Some((_, bytes)) = self.file_with(chosen, learned)? else { return Ok(()) };
        self.write(&bytes).with_context(|| self.0.display().to_string())
    }

    fn write(&self, bytes: &[u8]) -> io::Result<()> {
        let folder = parent_of(&self.0);
        fs::create_dir_all(folder)?;
        let mut file = tempfile::NamedTempFile::new_in(folder)?;
        file.write_all(bytes)?;
        // What root writes over SSH must stay usable by the kiosk's user.
        #[cfg(unix)]
        {
            use std::os::unix::fs::{MetadataExt, fchown};
            let owner = fs::metadata(folder)?;
            let _ = fchown(&file, Some(owner.uid()), Some(owner.gid()));
        }
        file.as_file().sync_all()?;
        file.persist(&self.0)?;
        sync_folder(folder)
    }
}
