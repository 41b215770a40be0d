//! Sound, as far as the mixer's output. No card is opened, so its buffer is worked out and not measured.

use std::sync::Arc;
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Result, bail};
use board::sound::{Controls, Cue, Mixer};
use board::speaker::{PERIOD, PERIODS_BUFFERED};
use board::speech::{Silence, Speech};

use super::Setup;
use super::table::{FRAME, Limit, Row, ms};
use super::timed::{DENSEST, TimedKiosk};
use super::timing::{Clock, Samples};
use crate::model::{library, narration};

const RATE: u32 = 48_000;
/// Of full scale.
const AUDIBLE: f32 = 0.02;
const READINGS: usize = 20;

pub fn measure(setup: Setup) -> Result<Vec<Row>> {
    let mut rows = vec![
        Row::timed("A cue's first sound, with the buffer", &onsets(), &[Limit::Worst(ms(22))]),
        Row::timed("Mixing one period of sound", &mixing(setup.clock), &[Limit::P99(ms(1))]),
    ];
    let data = tempfile::tempdir()?;
    let kiosk = &mut TimedKiosk::new(setup, data.path(), true)?.kiosk;
    kiosk.start(library::find(&kiosk.parts.pack, &DENSEST.into())?, Some(1))?;
    kiosk.display.render();
    let mut gathering = Samples::default();
    for _ in 0..READINGS {
        gathering.add(setup.clock.time(|| kiosk.lines_on_screen()).1, DENSEST);
    }
    rows.push(Row::timed("Gathering a screen to read aloud", &gathering, FRAME));
    let name = "  and from then to its first sound";
    rows.push(
        match first_sounds(&kiosk.lines_on_screen(), kiosk.parts.languages.find(&words::language_tag()))? {
            Some(delays) => Row::timed(name, &delays, &[Limit::Worst(ms(100))]),
            None => Row::figure(name, "espeak-ng is not installed".into(), "", None),
        },
    );
    Ok(rows)
}

fn at_full_volume(music: bool) -> (Arc<Controls>, Mixer) {
    let controls = Arc::new(Controls::default());
    controls.set_levels(100, false, music);
    (Arc::clone(&controls), Mixer::new(controls, RATE))
}

/// At worst a cue just misses one period, and the card then has another to play ahead of it.
fn onsets() -> Samples {
    let mut onsets = Samples::default();
    for cue in Cue::ALL {
        let (controls, mut mixer) = at_full_volume(false);
        controls.play(cue);
        let quiet = mixer.samples().take(RATE as usize).take_while(|it| it.abs() < AUDIBLE).count();
        onsets.add(
            PERIOD * PERIODS_BUFFERED + Duration::from_secs(quiet as u64) / RATE,
            format_args!("{cue:?}"),
        );
    }
    onsets
}

/// With the music, and each cue in turn over the last.
fn mixing(clock: Clock) -> Samples {
    let ((controls, mut mixer), mut times) = (at_full_volume(true), Samples::default());
    let frames = (PERIOD * RATE).as_secs() as usize;
    for cue in Cue::ALL {
        controls.play(cue);
        for _ in 0..25 {
            let mix = || std::hint::black_box(mixer.samples().take(frames).sum::<f32>());
            times.add(clock.time(mix).1, format_args!("{cue:?}"));
        }
    }
    times
}

/// By time on the wall, since the work is another process's. None with no engine.
fn first_sounds(lines: &[String], language: Option<Arc<words::Language>>) -> Result<Option<Samples>> {
    let mut delays = Samples::default();
    for _ in 0..READINGS {
        let (controls, mut mixer) = at_full_volume(false);
        let (lines, language, began) = (lines.to_vec(), language.clone(), Instant::now());
        let utterance =
            Speech::new(controls).say(move || words::in_language(language, || narration::script(&lines)));
        // A millisecond of sound at a time, as a card would take it.
        while mixer.samples().take(RATE as usize / 1000).all(|it| it.abs() < AUDIBLE) {
            match utterance.outcome() {
                None => thread::sleep(ms(1)),
                Some(Err(Silence::NoEngine)) => return Ok(None),
                Some(other) => bail!("espeak-ng made no sound: {other:?}"),
            }
        }
        delays.add(began.elapsed(), DENSEST);
    }
    Ok(Some(delays))
}
