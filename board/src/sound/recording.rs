//! Speech on its way from the thread that makes it to the mixer, which may not lock or wait for it.

use std::sync::atomic::Ordering::SeqCst;
use std::sync::atomic::{AtomicI16, AtomicU32, AtomicU64};

/// In samples. It is about a third of a second.
const ROOM: u64 = 8192;

/// Tells one utterance from the next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Take(u64);

/// A ring of samples, for one writer at a time. Positions count from the first sample ever written.
#[derive(Debug)]
pub struct Recording {
    samples: Box<[AtomicI16]>,
    rate: AtomicU32,
    written: AtomicU64,
    played: AtomicU64,
    /// The take that may be heard, and the one that is in the ring from `start` on.
    wanted: AtomicU64,
    recorded: AtomicU64,
    start: AtomicU64,
}

impl Default for Recording {
    fn default() -> Self {
        Self {
            samples: (0..ROOM).map(|_| AtomicI16::new(0)).collect(),
            rate: AtomicU32::default(),
            written: AtomicU64::default(),
            played: AtomicU64::default(),
            wanted: AtomicU64::default(),
            recorded: AtomicU64::default(),
            start: AtomicU64::default(),
        }
    }
}

impl Recording {
    /// Silences whatever came before.
    pub fn next_take(&self) -> Take {
        Take(self.wanted.fetch_add(1, SeqCst) + 1)
    }

    /// A later take is left alone.
    pub fn cancel(&self, Take(take): Take) {
        let _ = self.wanted.compare_exchange(take, take + 1, SeqCst, SeqCst);
    }

    pub fn is_wanted(&self, Take(take): Take) -> bool {
        self.wanted.load(SeqCst) == take
    }

    pub fn begin(&self, Take(take): Take, rate: u32) {
        self.rate.store(rate, SeqCst);
        self.start.store(self.written.load(SeqCst), SeqCst);
        self.recorded.store(take, SeqCst);
    }

    /// Returns how many there was room for.
    pub fn write(&self, samples: &[i16]) -> usize {
        let written = self.written.load(SeqCst);
        let count = samples.len().min(ROOM.saturating_sub(self.unplayed()) as usize);
        for (position, &sample) in (written..).zip(&samples[..count]) {
            self.samples[(position % ROOM) as usize].store(sample, SeqCst);
        }
        self.written.store(written + count as u64, SeqCst);
        count
    }

    pub fn unplayed(&self) -> u64 {
        let next = self.next_to_play();
        self.written.load(SeqCst).saturating_sub(next)
    }

    fn next_to_play(&self) -> u64 {
        self.played.load(SeqCst).max(self.start.load(SeqCst))
    }

    pub fn has_sound(&self) -> bool {
        self.wanted.load(SeqCst) == self.recorded.load(SeqCst) && self.unplayed() > 0
    }

    fn take_sample(&self) -> f32 {
        if !self.has_sound() {
            return 0.0;
        }
        let position = self.next_to_play();
        let sample = self.samples[(position % ROOM) as usize].load(SeqCst);
        self.played.store(position + 1, SeqCst);
        f32::from(sample) / -f32::from(i16::MIN)
    }
}

/// Plays a recording at the mixer's rate, along straight lines between its samples.
pub(super) struct Playback {
    rate: f32,
    between: [f32; 2],
    share: f32,
}

impl Playback {
    pub fn new(sample_rate: u32) -> Self {
        Self { rate: sample_rate as f32, between: [0.0; 2], share: 0.0 }
    }

    pub fn next_sample(&mut self, recording: &Recording) -> f32 {
        self.share += recording.rate.load(SeqCst) as f32 / self.rate;
        while self.share >= 1.0 {
            self.share -= 1.0;
            self.between = [self.between[1], recording.take_sample()];
        }
        let [from, to] = self.between;
        from + (to - from) * self.share
    }
}
