//! The background music: sixteen slow bars of chords, bass and a sparse tune, 51.2 s in all.
//!
//! It is played rather than looped from a buffer, so the last bar rings on into the first.

use super::synth::Wave::{Sine, Warm};
use super::synth::{Note, Synth};

/// An eighth note at 75 beats a minute.
const STEP_SECONDS: f32 = 0.4;
const STEPS_PER_BAR: usize = 8;
const BAR_SECONDS: f32 = STEP_SECONDS * STEPS_PER_BAR as f32;
/// How long each chord overlaps the next.
const CROSSFADE_SECONDS: f32 = 0.9;

/// Pitches are MIDI numbers: 60 is middle C.
struct Chord {
    bass: u8,
    upper: [u8; 3],
}

const fn chord(bass: u8, upper: [u8; 3]) -> Chord {
    Chord { bass, upper }
}

const C_MAJOR_7: Chord = chord(48, [59, 64, 67]);
const D_MINOR_7: Chord = chord(50, [57, 60, 65]);
const E_MINOR_7: Chord = chord(40, [59, 62, 67]);
const F_MAJOR_7: Chord = chord(41, [57, 60, 64]);
const G_MAJOR: Chord = chord(43, [59, 62, 67]);
const G_SUSPENDED: Chord = chord(43, [60, 62, 67]);
const A_MINOR_7: Chord = chord(45, [60, 64, 67]);

const REST: u8 = 0;

/// Each bar's chord, and its tune by the eighth note.
const BARS: [(Chord, [u8; STEPS_PER_BAR]); 16] = [
    (C_MAJOR_7, [0, 0, 76, 0, 0, 79, 0, 0]),
    (A_MINOR_7, [76, 0, 0, 0, 0, 0, 72, 74]),
    (F_MAJOR_7, [72, 0, 0, 69, 0, 0, 0, 0]),
    (G_MAJOR, [REST; STEPS_PER_BAR]),
    (C_MAJOR_7, [0, 0, 76, 0, 0, 79, 0, 0]),
    (E_MINOR_7, [83, 0, 0, 79, 0, 0, 0, 0]),
    (F_MAJOR_7, [81, 0, 0, 0, 76, 0, 0, 0]),
    (G_SUSPENDED, [74, 0, 0, 0, 0, 0, 0, 0]),
    (A_MINOR_7, [REST; STEPS_PER_BAR]),
    (E_MINOR_7, [0, 0, 71, 0, 74, 0, 0, 0]),
    (F_MAJOR_7, [72, 0, 0, 0, 0, 0, 69, 0]),
    (C_MAJOR_7, [67, 0, 0, 0, 0, 0, 0, 0]),
    (D_MINOR_7, [0, 0, 69, 0, 0, 72, 0, 0]),
    (F_MAJOR_7, [76, 0, 0, 0, 0, 0, 0, 0]),
    (G_SUSPENDED, [0, 0, 74, 0, 0, 72, 0, 0]),
    (G_MAJOR, [74, 0, 0, 0, 0, 0, 0, 0]),
];

pub struct Music {
    synth: Synth,
    samples_per_step: u32,
    until_next_step: u32,
    next_step: usize,
}

impl Music {
    pub fn new(sample_rate: u32) -> Self {
        Self {
            synth: Synth::new(sample_rate),
            samples_per_step: (sample_rate as f32 * STEP_SECONDS).round().max(1.0) as u32,
            until_next_step: 0,
            next_step: 0,
        }
    }

    pub fn next_sample(&mut self) -> f32 {
        if self.until_next_step == 0 {
            self.play_step(self.next_step);
            self.next_step = (self.next_step + 1) % (BARS.len() * STEPS_PER_BAR);
            self.until_next_step = self.samples_per_step;
        }
        self.until_next_step -= 1;
        self.synth.next_sample()
    }

    fn play_step(&mut self, step: usize) {
        let (chord, tune) = &BARS[step / STEPS_PER_BAR];
        let eighth = step % STEPS_PER_BAR;
        if eighth == 0 {
            for pitch in chord.upper {
                let pad = Note::held(Sine, hz(pitch), BAR_SECONDS + CROSSFADE_SECONDS, 0.011);
                self.synth.play(pad.fading(CROSSFADE_SECONDS, CROSSFADE_SECONDS));
            }
            let bass = |length, gain| Note::struck(Warm, hz(chord.bass), length, gain).fading(0.03, 0.2);
            self.synth.play(bass(2.0, 0.045));
            self.synth.play(bass(1.2, 0.03).at(5.0 * STEP_SECONDS));
        }
        if tune[eighth] != REST {
            let bell = |gain| Note::struck(Warm, hz(tune[eighth]), 2.2, gain).fading(0.012, 0.3);
            self.synth.play(bell(0.028));
            // A faint echo stands in for a room.
            self.synth.play(bell(0.006).at(1.5 * STEP_SECONDS));
        }
    }
}

fn hz(pitch: u8) -> f32 {
    440.0 * ((f32::from(pitch) - 69.0) / 12.0).exp2()
}
