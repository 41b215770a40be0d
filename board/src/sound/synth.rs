//! Notes, and a fixed bank of voices that turns them into samples. Times are in seconds.

use std::f32::consts::TAU;

/// Enough for the longest cue three times over. A note that finds no free voice is dropped.
const VOICES: usize = 48;

/// Every note fades in and out over at least this long, or its edges would click.
const SHORTEST_FADE: f32 = 0.001;

#[derive(Clone, Copy)]
pub enum Wave {
    Sine,
    /// A sine with a little of its octave and twelfth, so that small speakers carry low notes.
    Warm,
    /// A sawtooth: the rasp of an arc.
    Buzz,
    /// Hiss that reaches up to about half of the note's frequency.
    Noise,
}

#[derive(Clone, Copy)]
pub struct Note {
    wave: Wave,
    start: f32,
    length: f32,
    gain: f32,
    hz: f32,
    end_hz: f32,
    attack: f32,
    release: f32,
    /// What the level has died away to by the end, as a share of `gain`.
    end_level: f32,
}

impl Note {
    /// Starts at once and dies away, like a bell or a click.
    pub const fn struck(wave: Wave, hz: f32, length: f32, gain: f32) -> Self {
        Self { attack: SHORTEST_FADE, end_level: 0.01, ..Self::held(wave, hz, length, gain) }
    }

    /// Keeps its level, like a beeper.
    pub const fn held(wave: Wave, hz: f32, length: f32, gain: f32) -> Self {
        Self { wave, start: 0.0, length, gain, hz, end_hz: hz, attack: 0.004, release: 0.008, end_level: 1.0 }
    }

    pub const fn at(self, start: f32) -> Self {
        Self { start, ..self }
    }

    pub const fn gliding_to(self, end_hz: f32) -> Self {
        Self { end_hz, ..self }
    }

    pub const fn fading(self, attack: f32, release: f32) -> Self {
        Self { attack, release, ..self }
    }
}

pub struct Synth {
    sample_rate: f32,
    /// Never grows past its first capacity.
    voices: Vec<Voice>,
    noise_seed: u32,
}

/// A sounding note, measured in samples and cycles.
struct Voice {
    wave: Wave,
    delay: u32,
    played: u32,
    length: u32,
    attack: f32,
    release: f32,
    level: f32,
    decay: f32,
    phase: f32,
    step: f32,
    glide: f32,
    /// Noise slides from the first of these to the second over each cycle.
    noise: [f32; 2],
}

impl Synth {
    pub fn new(sample_rate: u32) -> Self {
        Self { sample_rate: sample_rate as f32, voices: Vec::with_capacity(VOICES), noise_seed: 1 }
    }

    pub fn play(&mut self, note: Note) {
        if self.voices.len() == VOICES {
            return;
        }
        let samples = |seconds: f32| (seconds * self.sample_rate).max(1.0);
        let per_sample = |ratio: f32| ratio.powf(1.0 / samples(note.length));
        self.voices.push(Voice {
            wave: note.wave,
            delay: (note.start * self.sample_rate) as u32,
            played: 0,
            length: samples(note.length) as u32,
            attack: samples(note.attack),
            release: samples(note.release),
            level: note.gain,
            decay: per_sample(note.end_level),
            phase: 0.0,
            step: note.hz / self.sample_rate,
            glide: per_sample(note.end_hz / note.hz),
            noise: [0.0, 1.0],
        });
    }

    pub fn next_sample(&mut self) -> f32 {
        let mut sum = 0.0;
        self.voices.retain_mut(|voice| {
            sum += voice.next_sample(&mut self.noise_seed);
            voice.played < voice.length
        });
        sum
    }
}

impl Voice {
    fn next_sample(&mut self, noise_seed: &mut u32) -> f32 {
        if self.delay > 0 {
            self.delay -= 1;
            return 0.0;
        }
        let fade_in = (self.played as f32 / self.attack).min(1.0);
        let fade_out = ((self.length - self.played) as f32 / self.release).min(1.0);
        let sample = self.shape() * self.level * fade_in * fade_out;
        self.played += 1;
        self.level *= self.decay;
        self.step *= self.glide;
        self.phase += self.step;
        if self.phase >= 1.0 {
            self.phase = self.phase.fract();
            *noise_seed = noise_seed.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
            self.noise = [self.noise[1], *noise_seed as i32 as f32 / i32::MAX as f32];
        }
        sample
    }

    fn shape(&self) -> f32 {
        let harmonic = |number: f32| (number * TAU * self.phase).sin();
        match self.wave {
            Wave::Sine => harmonic(1.0),
            Wave::Warm => 0.8 * harmonic(1.0) + 0.24 * harmonic(2.0) + 0.1 * harmonic(3.0),
            Wave::Buzz => 2.0 * self.phase - 1.0,
            Wave::Noise => self.noise[0] + (self.noise[1] - self.noise[0]) * self.phase,
        }
    }
}
