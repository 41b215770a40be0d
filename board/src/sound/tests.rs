//! Measures the samples that a speaker would be given.

use std::sync::Arc;

use super::*;

const RATE: usize = 48_000;

struct Fixture {
    controls: Arc<Controls>,
    mixer: Mixer,
    rate: usize,
}

impl Fixture {
    fn new(rate: usize, volume: u8, music: bool) -> Self {
        let controls = Arc::new(Controls::default());
        controls.set_levels(volume, false, music);
        let mixer = Mixer::new(Arc::clone(&controls), rate as u32);
        Self { controls, mixer, rate }
    }

    fn listen(&mut self, seconds: f32) -> Vec<f32> {
        let count = (seconds * self.rate as f32).round() as usize;
        self.mixer.samples().take(count).collect()
    }

    fn play(&mut self, cue: Cue, seconds: f32) -> Vec<f32> {
        self.controls.play(cue);
        self.listen(seconds)
    }
}

fn render(cue: Cue) -> Vec<f32> {
    Fixture::new(RATE, 100, false).play(cue, 3.0)
}

fn peak(samples: &[f32]) -> f32 {
    samples.iter().fold(0.0, |peak, it| peak.max(it.abs()))
}

fn rms(samples: &[f32]) -> f32 {
    (samples.iter().map(|it| it * it).sum::<f32>() / samples.len() as f32).sqrt()
}

/// The level of the loudest 20 ms.
fn loudness(samples: &[f32]) -> f32 {
    samples.chunks(RATE / 50).map(rms).fold(0.0, f32::max)
}

/// The amplitude of one frequency.
fn strength(samples: &[f32], hz: f32) -> f32 {
    let (mut real, mut imaginary) = (0.0, 0.0_f32);
    for (index, sample) in samples.iter().enumerate() {
        let angle = std::f32::consts::TAU * hz * index as f32 / RATE as f32;
        real += sample * angle.cos();
        imaginary += sample * angle.sin();
    }
    2.0 * imaginary.hypot(real) / samples.len() as f32
}

#[test]
fn every_cue_is_audible_prompt_unclipped_and_ends() {
    for cue in Cue::ALL {
        let samples = render(cue);
        assert!(samples.iter().all(|it| it.is_finite()), "{cue:?}");
        assert!(loudness(&samples) > 0.08, "{cue:?} is faint");
        // With 16 ms in the card and 3 ms for the step, this is what is left of 25 ms.
        assert!(peak(&samples[..RATE * 6 / 1000]) > 0.02, "{cue:?} is late");
        assert!(peak(&samples) < 0.95, "{cue:?} clips");
        let end = samples.iter().rposition(|&it| it != 0.0).unwrap();
        assert!(end < RATE * 5 / 2, "{cue:?} goes on");
        assert!(samples[end].abs() < 0.002, "{cue:?} ends in a click");
    }
}

#[test]
fn the_trip_is_the_loudest_cue() {
    let trip = loudness(&render(Cue::Trip));
    for cue in Cue::ALL {
        assert!(loudness(&render(cue)) <= trip, "{cue:?}");
    }
}

#[test]
fn the_continuity_beep_is_2_khz_at_any_sample_rate() {
    for rate in [22_050, 44_100, 48_000, 96_000] {
        let samples = Fixture::new(rate, 100, false).play(Cue::ContinuityBeep, 0.25);
        let cycles = samples.windows(2).filter(|it| it[0] < 0.0 && it[1] >= 0.0);
        assert!(cycles.count().abs_diff(500) <= 1, "{rate}");
    }
}

#[test]
fn power_on_starts_as_a_mains_hum_and_ends_as_a_high_chime() {
    let samples = render(Cue::PowerOn);
    let (start, end) = (&samples[..RATE / 5], &samples[RATE * 4 / 5..RATE]);
    assert!(strength(start, 120.0) > 10.0 * strength(start, 1046.5));
    assert!(strength(end, 1046.5) > 10.0 * strength(end, 120.0));
}

#[test]
fn a_pile_of_cues_is_limited() {
    let mut fixture = Fixture::new(RATE, 100, true);
    for _ in 0..50 {
        for cue in Cue::ALL {
            fixture.controls.play(cue);
        }
        assert!(peak(&fixture.listen(0.01)) < 0.96);
    }
}

#[test]
fn the_music_is_quiet_unbroken_and_repeats_only_after_51_seconds() {
    const SLOW_RATE: usize = 8000;
    let samples = Fixture::new(SLOW_RATE, 100, true).listen(5.0 + 51.2 + 3.2);
    let samples = &samples[5 * SLOW_RATE..];

    let quietest_cue = Cue::ALL.map(|cue| loudness(&render(cue)));
    let quietest_cue = quietest_cue.into_iter().fold(1.0, f32::min);
    assert!(rms(samples) < quietest_cue / 4.0, "{}", rms(samples));
    assert!(samples.chunks(SLOW_RATE / 4).all(|it| rms(it) > 0.005), "a gap");
    let mut jumps = samples.windows(2).map(|it| (it[1] - it[0]).abs());
    assert!(jumps.all(|jump| jump < 0.05), "a click");

    let bars: Vec<_> = samples.chunks(SLOW_RATE * 32 / 10).collect();
    let differs = |bar: &&[f32]| bar.iter().zip(bars[0]).any(|(a, b)| (a - b).abs() > 0.001);
    assert_eq!(bars[1..].iter().position(|bar| !differs(bar)), Some(15));
}

#[test]
fn mute_is_silence_and_so_is_music_switched_off() {
    let mut fixture = Fixture::new(RATE, 100, true);
    assert!(peak(&fixture.listen(1.0)) > 0.01);
    fixture.controls.set_levels(100, true, true);
    fixture.listen(0.03);
    assert_eq!(peak(&fixture.play(Cue::Trip, 1.0)), 0.0);

    fixture.controls.set_levels(100, false, true);
    assert!(peak(&fixture.listen(1.0)) > 0.01);
    fixture.controls.set_levels(100, false, false);
    fixture.listen(0.6);
    assert_eq!(peak(&fixture.listen(1.0)), 0.0);
}

#[test]
fn the_level_goes_as_the_square_of_the_volume() {
    let level = |volume| peak(&Fixture::new(RATE, volume, false).play(Cue::Right, 0.5));
    for (volume, share) in [(0, 0.0), (10, 0.01), (50, 0.25), (255, 1.0)] {
        assert!((level(volume) / level(100) - share).abs() < 1e-4, "{volume}");
    }
}

#[test]
fn a_speaker_plugged_in_late_does_not_play_old_cues() {
    let controls = Fixture::new(RATE, 100, false).controls;
    controls.play(Cue::Trip);
    let mut mixer = Mixer::new(controls, RATE as u32);
    assert!(mixer.samples().take(RATE / 10).all(|it| it == 0.0));
}
