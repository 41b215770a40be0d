//! The worker that finds touch devices, whenever they come, and reads them all.
//!
//! A device that cannot be opened is tried again at every search, since its permissions are set a
//! moment after it appears.

use std::collections::{BTreeMap, BTreeSet};
use std::os::unix::fs::MetadataExt;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};
use std::{io, thread};

use rustix::event::{PollFd, PollFlags, Timespec, poll};

use super::touch_device::TouchDevice;
use super::{INPUT_DEVICES, TouchEvent, entries};

const SEARCH_EVERY: Duration = Duration::from_secs(1);

#[must_use = "dropping it lets go of the touch devices"]
pub struct Touchscreens {
    stop: Arc<AtomicBool>,
}

impl Touchscreens {
    /// Calls `report` from a worker: first with the number of devices, even if that is none, then as
    /// things happen. It should return promptly. Fails only if no thread can be started.
    pub fn watch(report: impl Fn(TouchEvent) + Send + Sync + 'static) -> io::Result<Self> {
        let stop = Arc::new(AtomicBool::new(false));
        let stopped = Arc::clone(&stop);
        thread::Builder::new().name("touch".into()).spawn(move || {
            let mut watcher = Watcher::new(report);
            while !stopped.load(Ordering::Relaxed) {
                watcher.search(Path::new(INPUT_DEVICES));
                watcher.read_until(Instant::now() + SEARCH_EVERY);
            }
        })?;
        Ok(Self { stop })
    }
}

impl Drop for Touchscreens {
    fn drop(&mut self) {
        self.stop.store(true, Ordering::Relaxed);
    }
}

/// Tells a device node from a later one with the same name.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Node {
    inode: u64,
    changed: (i64, i64),
}

impl Node {
    fn at(path: &Path) -> Option<Self> {
        let file = path.metadata().ok()?;
        Some(Self { inode: file.ino(), changed: (file.ctime(), file.ctime_nsec()) })
    }
}

struct Watcher<Report> {
    report: Report,
    devices: BTreeMap<PathBuf, TouchDevice>,
    /// Keyboards and the like, remembered because opening and closing one is slow.
    others: BTreeSet<Node>,
    next_serial: u32,
    reported_count: Option<usize>,
}

impl<Report: Fn(TouchEvent)> Watcher<Report> {
    fn new(report: Report) -> Self {
        let (devices, others) = Default::default();
        Self { report, devices, others, next_serial: 0, reported_count: None }
    }

    fn search(&mut self, folder: &Path) {
        let known_others = std::mem::take(&mut self.others);
        for path in entries(folder, "event") {
            if self.devices.contains_key(&path) {
                continue;
            }
            let Some(node) = Node::at(&path) else { continue };
            if known_others.contains(&node) {
                self.others.insert(node);
                continue;
            }
            match TouchDevice::open(&path, self.next_serial) {
                Ok(Some(device)) => {
                    self.devices.insert(path, device);
                    self.next_serial = self.next_serial.wrapping_add(1);
                }
                Ok(None) => {
                    self.others.insert(node);
                }
                Err(_) => {}
            }
        }
        self.report_count();
    }

    fn read_until(&mut self, deadline: Instant) {
        while let Some(left) = deadline.checked_duration_since(Instant::now()) {
            let mut waiting: Vec<_> =
                self.devices.values().map(|it| PollFd::new(it, PollFlags::IN)).collect();
            // Reads do not block, so it is harmless to go on after an interrupted wait.
            let _ = poll(&mut waiting, Some(&Timespec::try_from(left).unwrap_or_default()));
            self.devices.retain(|_, device| device.read(&self.report).is_ok());
            self.report_count();
        }
    }

    fn report_count(&mut self) {
        let count = self.devices.len();
        if self.reported_count.replace(count) != Some(count) {
            (self.report)(TouchEvent::Devices(count));
        }
    }
}

#[cfg(test)]
mod tests {
    use std::cell::RefCell;

    use super::*;

    #[test]
    fn having_no_touch_device_is_reported_once() {
        let folder = tempfile::tempdir().unwrap();
        let events = RefCell::new(Vec::new());
        let mut watcher = Watcher::new(|event| events.borrow_mut().push(event));
        watcher.search(&folder.path().join("missing"));
        std::fs::write(folder.path().join("event0"), "not a device").unwrap();
        watcher.search(folder.path());
        assert_eq!(*events.borrow(), [TouchEvent::Devices(0)]);
    }
}
