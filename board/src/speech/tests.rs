//! Speech as a speaker would be given it. Shell scripts stand in for the engine.

use std::fs;
use std::io::Write;
use std::process::{Command, Stdio};

use tempfile::TempDir;

use super::*;
use crate::sound::Mixer;

const RATE: u32 = 48_000;
/// 22,050 samples a second.
const HEADER: &[u8] = b"RIFF\x24\xf0\xff\x7fWAVEfmt \x10\0\0\0\x01\0\x01\0\x22\x56\0\0\x44\xac\0\0\x02\0\x10\0data\0\xf0\xff\x7f";
const SOUND_ENGINE: &str = "echo \"$@\" >arguments; cat >text; cat tone.wav";

struct Fixture {
    folder: TempDir,
    speech: Speech,
    mixer: Mixer,
}

impl Fixture {
    /// Beside the script, `tone.wav` is a second of 441 Hz at half of full scale.
    fn new(script: &str) -> Self {
        let (folder, controls) = (TempDir::new().unwrap(), Arc::new(Controls::default()));
        let wave = |place: u16| (16_384.0 * (std::f32::consts::TAU * f32::from(place) / 50.0).sin()) as i16;
        let tone = Vec::from_iter((0..22_050).flat_map(|place| wave(place).to_le_bytes()));
        fs::write(folder.path().join("tone.wav"), [HEADER, &tone].concat()).unwrap();
        // Another process writes it: a file that this one had open could be busy in another test's child.
        let mut writer = Command::new("sh");
        writer.args(["-c", "cat >engine; chmod +x engine"]).current_dir(&folder).stdin(Stdio::piped());
        let mut writer = writer.spawn().unwrap();
        write!(writer.stdin.take().unwrap(), "#!/bin/sh\ncd \"${{0%/*}}\"\n{script}\n").unwrap();
        writer.wait().unwrap();
        controls.set_levels(100, false, false);
        let speech = Speech { program: folder.path().join("engine"), ..Speech::new(Arc::clone(&controls)) };
        Self { folder, speech, mixer: Mixer::new(controls, RATE) }
    }

    fn say(&self, voice: &str, text: &str) -> Utterance {
        let script = Script { voice: voice.into(), text: text.into() };
        self.speech.say(|| script)
    }

    /// Draws samples only while there is speech to play, so that a slow machine leaves no gaps.
    fn hear(&mut self, utterance: &Utterance, most: usize) -> Vec<f32> {
        let mut heard = Vec::new();
        while utterance.outcome().is_none() && heard.len() < most {
            match self.speech.controls.speech.unplayed() {
                0 => thread::sleep(Duration::from_millis(1)),
                _ => heard.extend(self.mixer.samples().take(1)),
            }
        }
        heard
    }

    fn outcome(&mut self, voice: &str) -> Result<(), Silence> {
        let utterance = self.say(voice, "Hello.");
        self.hear(&utterance, usize::MAX);
        utterance.outcome().unwrap()
    }

    fn file(&self, name: &str) -> String {
        fs::read_to_string(self.folder.path().join(name)).unwrap()
    }
}

fn peak(samples: &[f32]) -> f32 {
    samples.iter().fold(0.0, |peak, it| peak.max(it.abs()))
}

#[test]
fn speech_keeps_its_pitch_and_length_and_follows_the_volume() {
    for (volume, level) in [(100, 0.5), (50, 0.125)] {
        let mut fixture = Fixture::new(SOUND_ENGINE);
        fixture.speech.controls.set_levels(volume, false, false);
        let utterance = fixture.say("en-us", "Hello.");
        let heard = fixture.hear(&utterance, usize::MAX);
        assert_eq!(utterance.outcome(), Some(Ok(())));
        assert!(heard.len().abs_diff(48_000) < 10, "{}", heard.len());
        assert!(heard.windows(2).filter(|it| it[0] < 0.0 && it[1] >= 0.0).count().abs_diff(441) <= 1);
        assert!((peak(&heard[24_000..]) - level).abs() < 0.01);
    }
}

#[test]
fn text_goes_by_standard_input_and_stays_text() {
    let mut fixture = Fixture::new(SOUND_ENGINE);
    let utterance = fixture.say("es-419", "-w año [[h@l]] <b>\u{1}9S $(date)");
    fixture.hear(&utterance, usize::MAX);
    assert_eq!(fixture.file("arguments"), "--stdin --stdout -b 1 -z -s 160 -v es-419\n");
    assert_eq!(fixture.file("text"), "-w año   h@l    b  9S $(date)\n");
    for voice in ["", "-w", "../voice", "en us"] {
        assert_eq!(fixture.outcome(voice), Err(Silence::EngineFailed), "{voice}");
    }
}

#[test]
fn dropping_it_is_silence_at_once_and_the_next_is_whole() {
    let mut fixture = Fixture::new(SOUND_ENGINE);
    let first = fixture.say("en-us", "One.");
    assert!(peak(&fixture.hear(&first, 1000)) > 0.4);
    drop(first);
    assert_eq!(peak(&Vec::from_iter(fixture.mixer.samples().skip(6).take(1000))), 0.0);
    let second = fixture.say("en-us", "Two.");
    while !fixture.speech.controls.speech.has_sound() {
        thread::sleep(Duration::from_millis(1));
    }
    assert!(fixture.hear(&second, usize::MAX).len().abs_diff(48_000) < 10);
}

#[test]
fn an_engine_that_is_missing_crashes_or_babbles_is_given_up() {
    for script in ["exit 1", "cat >text; head -c 5000 tone.wav; exit 139", "cat >text; exec yes"] {
        assert_eq!(Fixture::new(script).outcome("en-us"), Err(Silence::EngineFailed), "{script}");
    }
    let mut fixture = Fixture::new("");
    fixture.speech.program.set_file_name("missing");
    assert_eq!(fixture.outcome("en-us"), Err(Silence::NoEngine));
}

#[test]
fn an_engine_that_hangs_is_given_up() {
    for script in ["exec sleep 600", "cat >text; head -c 5000 tone.wav; exec sleep 600 >&-"] {
        let mut fixture = Fixture::new(script);
        fixture.speech.patience = Duration::from_millis(200);
        assert_eq!(fixture.outcome("en-us"), Err(Silence::EngineFailed), "{script}");
    }
}

#[test]
fn speech_that_nothing_plays_is_given_up() {
    let mut fixture = Fixture::new(SOUND_ENGINE);
    fixture.speech.patience = Duration::from_secs(1);
    let utterance = fixture.say("en-us", "Hello.");
    assert_eq!(utterance.outcome.wait(), &Err(Silence::NoSpeaker));
}

#[test]
#[ignore = "needs espeak-ng"]
fn the_real_engine_speaks_both_languages_and_refuses_a_voice_that_it_lacks() {
    let mut fixture = Fixture::new("");
    fixture.speech.program = ENGINE.into();
    // Eight words at 160 a minute take about three seconds.
    for (voice, text) in [
        ("en-us", "Turn the breaker off before touching any wire."),
        ("es-419", "Apaga el breaker antes de tocar un alambre."),
    ] {
        let utterance = fixture.say(voice, text);
        let heard = fixture.hear(&utterance, usize::MAX);
        assert_eq!(utterance.outcome(), Some(Ok(())));
        assert!((2 * 48_000..4 * 48_000).contains(&heard.len()), "{voice}: {}", heard.len());
        assert!((0.3..0.96).contains(&peak(&heard)), "{voice}: {}", peak(&heard));
    }
    assert_eq!(fixture.outcome("zzz"), Err(Silence::EngineFailed));
}
