//! A built-in display's backlight, through sysfs. It is never left dim, and never turned off.

use std::path::{Path, PathBuf};
use std::{fs, io};

use super::entries;

pub(super) struct Backlight {
    brightness: PathBuf,
    bright: u32,
    dim: u32,
    dimmed: bool,
}

impl Backlight {
    /// The first in the folder that can be written.
    pub fn find(folder: &Path) -> Option<Self> {
        entries(folder, "").iter().find_map(|device| Self::open(device))
    }

    fn open(device: &Path) -> Option<Self> {
        let read = |name| fs::read_to_string(device.join(name)).ok()?.trim().parse::<u32>().ok();
        let (found, most) = (read("brightness")?, read("max_brightness")?);
        let dim = (most / 8).max(1);
        // A level this low was left by a process that was killed; any other is the owner's choice.
        let bright = if found <= dim { most } else { found };
        let mut backlight = Self { brightness: device.join("brightness"), bright, dim, dimmed: false };
        (dim < bright && backlight.set_dimmed(false).is_ok()).then_some(backlight)
    }

    pub fn set_dimmed(&mut self, dimmed: bool) -> io::Result<()> {
        fs::write(&self.brightness, if dimmed { self.dim } else { self.bright }.to_string())?;
        self.dimmed = dimmed;
        Ok(())
    }
}

impl Drop for Backlight {
    fn drop(&mut self) {
        if self.dimmed {
            // If this fails, the next to find the backlight restores it.
            let _ = self.set_dimmed(false);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The levels once found, dimmed and dropped.
    fn levels(found: u32, most: u32) -> Option<[String; 3]> {
        let folder = tempfile::tempdir().unwrap();
        let device = folder.path().join("10-0045");
        fs::create_dir(&device).unwrap();
        fs::write(device.join("brightness"), format!("{found}\n")).unwrap();
        fs::write(device.join("max_brightness"), format!("{most}\n")).unwrap();
        let level = || fs::read_to_string(device.join("brightness")).unwrap();
        let mut backlight = Backlight::find(folder.path())?;
        let opened = level();
        backlight.set_dimmed(true).unwrap();
        let dimmed = level();
        drop(backlight);
        Some([opened, dimmed, level()])
    }

    #[test]
    fn the_owners_level_comes_back() {
        assert_eq!(levels(200, 255).unwrap(), ["200", "31", "200"]);
    }

    #[test]
    fn a_backlight_left_dim_is_restored() {
        assert_eq!(levels(3, 31).unwrap(), ["31", "3", "31"]);
    }

    #[test]
    fn a_backlight_that_only_switches_cannot_dim() {
        assert_eq!(levels(1, 1), None);
    }
}
