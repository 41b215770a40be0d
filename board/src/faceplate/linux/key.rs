//! One key of an input device, such as a USB arcade encoder, read as a switch.

use std::io;
use std::time::Duration;

use evdev::{Device, EventSummary, KeyCode};
use rustix::event::{PollFd, PollFlags, Timespec, poll};

use crate::faceplate::hardware::{Contacts, Fault, Result, Switches};

const AUTO_REPEAT: i32 = 2;

pub struct Key {
    device: Device,
    code: KeyCode,
}

impl Key {
    /// One USB device may be several input devices of one name, so the key decides among them.
    pub fn find(name: &str, key: &str) -> Result<Self> {
        let code: KeyCode = key.parse().map_err(|_| Fault(format!("no key is named {key}")))?;
        let mut others = Vec::new();
        for (_, device) in evdev::enumerate() {
            let found = device.name().unwrap_or_default().trim().to_owned();
            if found.eq_ignore_ascii_case(name)
                && device.supported_keys().is_some_and(|keys| keys.contains(code))
            {
                device.set_nonblocking(true).map_err(|cause| Fault(format!("{name}: {cause}")))?;
                return Ok(Self { device, code });
            }
            others.push(format!("\"{found}\""));
        }
        Err(Fault(format!("no input device named \"{name}\" has {key}; found {}", super::listed(others))))
    }

    fn contacts(&mut self) -> io::Result<Contacts> {
        let is_edge = |summary| matches!(summary, EventSummary::Key(_, code, value) if code == self.code && value != AUTO_REPEAT);
        let moved = match self.device.fetch_events() {
            // Counted, because events that are not taken would come again.
            Ok(events) => events.filter(|event| is_edge(event.destructure())).count() > 0,
            Err(cause) if cause.kind() == io::ErrorKind::WouldBlock => false,
            Err(cause) => return Err(cause),
        };
        Ok(Contacts { closed: self.device.get_key_state()?.contains(self.code).into(), moved })
    }
}

impl Switches for Key {
    fn read(&mut self) -> Result<Contacts> {
        self.contacts().map_err(|cause| Fault(format!("{}: {cause}", self.device.name().unwrap_or_default())))
    }

    fn wait_for_edge(&mut self, limit: Duration) {
        let limit = Timespec::try_from(limit).unwrap_or_default();
        let _ = poll(&mut [PollFd::new(&self.device, PollFlags::IN)], Some(&limit));
    }
}
