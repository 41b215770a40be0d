//! The monkey's USB stick: a folder that comes and goes, with other things on it each time.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::Result;
use content::release::{Release, SecretKey};
use content::{Level, Manifest, Pack};
use records::shelf::TrustedKey;

use crate::instructor::errands::Passphrases;
use crate::packs::PackStore;

const ROSTER: &str = "Student ID,Last Name,First Name,Section\n101,101,Student,Soak\n104,Núñez,José,Soak\n";
const COURSE: &str = "Assignment,Due,Jobs\nWeek 1,2099-01-15,\"cb-01, lab-01, mc-01\"\n";

pub struct Stick {
    /// Where it is while it is in, and while it is out.
    mounted: PathBuf,
    loose: PathBuf,
    key: SecretKey,
    pub times_put_in: u32,
}

impl Stick {
    /// Has the kiosk in `data` trust the stick's packs, and gives it a passphrase for its backups.
    pub fn new(data: &Path, sticks: &Path) -> Result<Self> {
        let key = SecretKey::from_seed(&[1; 32]);
        PackStore::new(data).shelf.trust(TrustedKey { key: key.public().0, name: "soak".into() })?;
        Passphrases::of_kiosk(data).choose(&"only for the soak".parse()?)?;
        let stick = Self {
            mounted: sticks.join("sda1"),
            loose: sticks.with_file_name("loose"),
            key,
            times_put_in: 0,
        };
        fs::create_dir_all(sticks)?;
        fs::create_dir_all(&stick.loose)?;
        fs::write(stick.loose.join("class.csv"), ROSTER)?;
        fs::write(stick.loose.join("course.csv"), COURSE)?;
        Ok(stick)
    }

    /// It keeps what the kiosk has written to it. Its pack is new, cut short, or gone.
    pub fn put_in_or_pull(&mut self, level: &Level, random: &mut fastrand::Rng) -> Result<()> {
        if self.mounted.exists() {
            return Ok(fs::rename(&self.mounted, &self.loose)?);
        }
        self.times_put_in += 1;
        let manifest = Manifest { name: "Soak".into(), version: self.times_put_in, hide: Vec::new() };
        let pack = Release { manifest, pack: Pack { levels: vec![level.clone()], ..Pack::default() } };
        let (bytes, file) = (pack.sign(&self.key)?, self.loose.join("soak.pack"));
        match random.u8(..4) {
            0 => fs::write(file, bytes)?,
            1 => fs::write(file, &bytes[..bytes.len() / 2])?,
            _ if file.exists() => fs::remove_file(file)?,
            _ => {}
        }
        Ok(fs::rename(&self.loose, &self.mounted)?)
    }
}
