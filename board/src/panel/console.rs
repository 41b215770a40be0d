//! The virtual console under the kiosk: no text drawn over the picture, and no keys taken from a
//! keyboard, so none types, switches consoles or reboots. Keyboards can still be read through evdev.
//!
//! The console must be the controlling terminal (`StandardInput=tty`). The kernel handles SysRq
//! before the console sees it, so that takes `kernel.sysrq = 0` as well.

use std::io;
use std::os::fd::{AsFd, OwnedFd};

use rustix::fs::{FileType, major, minor};
use rustix::ioctl::{IntegerSetter, Opcode, ioctl};

const TTY_MAJOR: u32 = 4;
const VIRTUAL_CONSOLES: std::ops::RangeInclusive<u32> = 1..=63;

const VT_ACTIVATE: Opcode = 0x5606;
const KDSETMODE: Opcode = 0x4B3A;
const KD_TEXT: u32 = 0;
const KD_GRAPHICS: u32 = 1;
const KDSKBMODE: Opcode = 0x4B45;
const K_UNICODE: u32 = 3;
const K_OFF: u32 = 4;

#[must_use = "dropping it gives the console back"]
pub struct Console {
    tty: OwnedFd,
}

impl Console {
    /// `None`, with nothing changed, unless standard input is a virtual console.
    pub fn take() -> io::Result<Option<Self>> {
        let input = io::stdin();
        let Some(number) = console_number(&input) else { return Ok(None) };
        let console = Self { tty: input.as_fd().try_clone_to_owned()? };
        // Keys go to whichever console is in front.
        console.set::<VT_ACTIVATE>(number)?;
        console.set::<KDSKBMODE>(K_OFF)?;
        console.set::<KDSETMODE>(KD_GRAPHICS)?;
        Ok(Some(console))
    }

    #[allow(unsafe_code, reason = "`rustix` does not wrap the console's requests")]
    fn set<const REQUEST: Opcode>(&self, value: u32) -> io::Result<()> {
        // SAFETY: the file is a virtual console, where this module's requests take a plain integer
        // and touch none of our memory.
        Ok(unsafe { ioctl(&self.tty, IntegerSetter::<REQUEST>::new_usize(value as usize)) }?)
    }
}

impl Drop for Console {
    /// Goes back to the usual modes, not those found: a killed kiosk may have left its own.
    fn drop(&mut self) {
        let _ = self.set::<KDSETMODE>(KD_TEXT);
        let _ = self.set::<KDSKBMODE>(K_UNICODE);
    }
}

fn console_number(file: impl AsFd) -> Option<u32> {
    let status = rustix::fs::fstat(file).ok()?;
    let is_tty = FileType::from_raw_mode(status.st_mode) == FileType::CharacterDevice
        && major(status.st_rdev) == TTY_MAJOR;
    Some(minor(status.st_rdev)).filter(|number| is_tty && VIRTUAL_CONSOLES.contains(number))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn files_and_pipes_are_not_consoles() {
        assert_eq!(console_number(tempfile::tempfile().unwrap()), None);
        assert_eq!(console_number(io::pipe().unwrap().0), None);
    }
}
