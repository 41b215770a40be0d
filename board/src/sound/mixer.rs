//! Mixes cues, speech and music at the chosen volume. Rendering never allocates, locks or waits.

use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU8, AtomicU32};

use super::Cue;
use super::music::Music;
use super::recording::{Playback, Recording};
use super::synth::Synth;

const FULL_VOLUME: u8 = 100;
const VOLUME_FADE_SECONDS: f32 = 0.02;
const MUSIC_FADE_SECONDS: f32 = 0.5;
/// The limiter leaves samples below the knee alone, and bends the rest towards the ceiling.
const KNEE: f32 = 0.6;
const CEILING: f32 = 0.95;

/// What the kiosk has asked for, shared with the audio thread. It starts silent.
#[derive(Debug, Default)]
pub struct Controls {
    /// One bit for each cue that has yet to start.
    cues: AtomicU32,
    volume: AtomicU8,
    music: AtomicBool,
    pub(crate) speech: Recording,
}

impl Controls {
    pub fn play(&self, cue: Cue) {
        self.cues.fetch_or(bit(cue), Relaxed);
    }

    /// `volume` runs from 0 to 100.
    pub fn set_levels(&self, volume: u8, muted: bool, music: bool) {
        let volume = if muted { 0 } else { volume.min(FULL_VOLUME) };
        self.volume.store(volume, Relaxed);
        self.music.store(music, Relaxed);
    }

    /// Squared, so that the slider's travel sounds even.
    fn gain(&self) -> f32 {
        (f32::from(self.volume.load(Relaxed)) / f32::from(FULL_VOLUME)).powi(2)
    }
}

pub struct Mixer {
    controls: Arc<Controls>,
    effects: Synth,
    music: Music,
    speech: Playback,
    volume: Fader,
    music_level: Fader,
}

impl Mixer {
    /// Cues asked for before now are dropped: their moment has passed.
    pub fn new(controls: Arc<Controls>, sample_rate: u32) -> Self {
        controls.cues.store(0, Relaxed);
        let fader = |level, seconds: f32| Fader { level, step: 1.0 / (seconds * sample_rate as f32) };
        Self {
            effects: Synth::new(sample_rate),
            music: Music::new(sample_rate),
            speech: Playback::new(sample_rate),
            volume: fader(controls.gain(), VOLUME_FADE_SECONDS),
            music_level: fader(0.0, MUSIC_FADE_SECONDS),
            controls,
        }
    }

    /// Reads the controls once, and gives mono samples for as long as they are drawn.
    pub fn samples(&mut self) -> impl Iterator<Item = f32> + '_ {
        let asked = self.controls.cues.swap(0, Relaxed);
        for cue in Cue::ALL.into_iter().filter(|&cue| asked & bit(cue) != 0) {
            for &note in cue.notes() {
                self.effects.play(note);
            }
        }
        let gain = self.controls.gain();
        let has_room = gain > 0.0 && !self.controls.speech.has_sound();
        let music_wanted = f32::from(has_room && self.controls.music.load(Relaxed));
        std::iter::repeat_with(move || {
            let mut sample = self.effects.next_sample() + self.speech.next_sample(&self.controls.speech);
            let music_level = self.music_level.towards(music_wanted);
            if music_level > 0.0 {
                sample += music_level * self.music.next_sample();
            }
            limit(sample) * self.volume.towards(gain)
        })
    }
}

/// A level that slides to its target, since a jump would click.
struct Fader {
    level: f32,
    step: f32,
}

impl Fader {
    fn towards(&mut self, target: f32) -> f32 {
        self.level = target.clamp(self.level - self.step, self.level + self.step);
        self.level
    }
}

fn limit(sample: f32) -> f32 {
    let (excess, room) = (sample.abs() - KNEE, CEILING - KNEE);
    if excess <= 0.0 {
        return sample;
    }
    (KNEE + room * (excess / room).tanh()).copysign(sample)
}

fn bit(cue: Cue) -> u32 {
    1 << cue as u32
}
