//! What the kiosk has asked of the faceplate, kept where each part's thread can read it.
//! It outlives failures, so a part that returns takes up where it should be.

use std::sync::atomic::{AtomicBool, Ordering::SeqCst};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use super::MeterBitmap;

/// Kicks closer together than this are ignored, which bounds the coil's duty.
const COIL_COOL_DOWN: Duration = Duration::from_secs(2);
/// A kick not carried out by then is dropped: a late one would throw the handle for no reason.
const KICK_LIFETIME: Duration = Duration::from_millis(500);

#[derive(Debug, Default)]
pub struct Controls {
    closed: AtomicBool,
    scanning: AtomicBool,
    lamp: AtomicBool,
    kick: Mutex<Option<Kick>>,
    bitmap: Mutex<MeterBitmap>,
}

#[derive(Debug)]
struct Kick {
    at: Duration,
    taken: bool,
}

/// Each `set_` method tells whether anything changed.
impl Controls {
    pub fn close(&self) {
        self.closed.store(true, SeqCst);
    }

    pub fn is_closed(&self) -> bool {
        self.closed.load(SeqCst)
    }

    pub fn set_scanning(&self, on: bool) -> bool {
        self.scanning.swap(on, SeqCst) != on
    }

    pub fn is_scanning(&self) -> bool {
        self.scanning.load(SeqCst)
    }

    pub fn set_lamp(&self, on: bool) -> bool {
        self.lamp.swap(on, SeqCst) != on
    }

    pub fn lamp(&self) -> bool {
        self.lamp.load(SeqCst)
    }

    pub fn kick(&self, now: Duration) {
        let mut last = lock(&self.kick);
        if last.as_ref().is_none_or(|last| now >= last.at + COIL_COOL_DOWN) {
            *last = Some(Kick { at: now, taken: false });
        }
    }

    pub fn take_kick(&self, now: Duration) -> bool {
        let mut kick = lock(&self.kick);
        kick.as_mut()
            .is_some_and(|kick| !std::mem::replace(&mut kick.taken, true) && now <= kick.at + KICK_LIFETIME)
    }

    pub fn set_bitmap(&self, bitmap: &MeterBitmap) -> bool {
        std::mem::replace(&mut *lock(&self.bitmap), bitmap.clone()) != *bitmap
    }

    pub fn bitmap(&self) -> MeterBitmap {
        lock(&self.bitmap).clone()
    }
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
