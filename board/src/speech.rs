//! Text said aloud by espeak-ng, through the speaker's mixer. Each utterance has a thread and a process of
//! its own, so nothing here waits. An engine or a speaker that stands still is given up.

mod engine;
#[cfg(all(test, unix))]
mod tests;

use std::path::PathBuf;
use std::sync::{Arc, Mutex, OnceLock};
use std::thread;
use std::time::{Duration, Instant};

use self::engine::{Engine, News};
use crate::sound::{Controls, Recording, Take};

pub const ENGINE: &str = "espeak-ng";
const PATIENCE: Duration = Duration::from_secs(3);
/// How often a thread that is waiting looks at whether it is still wanted.
const GLANCE: Duration = Duration::from_millis(10);
/// Of one utterance. No screen takes nearly so long.
const LONGEST_SECONDS: usize = 600;

pub struct Script {
    /// One of the engine's, such as `es-419`.
    pub voice: String,
    pub text: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Silence {
    NoEngine,
    /// It crashed, hung, or has no such voice.
    EngineFailed,
    NoSpeaker,
}

#[derive(Clone)]
pub struct Speech {
    controls: Arc<Controls>,
    program: PathBuf,
    patience: Duration,
    /// Held by the thread that is writing the recording.
    turn: Arc<Mutex<()>>,
}

/// Dropping it ends the speech at once.
pub struct Utterance {
    controls: Arc<Controls>,
    take: Take,
    outcome: Arc<OnceLock<Result<(), Silence>>>,
}

impl Utterance {
    /// None while it is still being said.
    pub fn outcome(&self) -> Option<Result<(), Silence>> {
        self.outcome.get().copied()
    }
}

impl Drop for Utterance {
    fn drop(&mut self) {
        self.controls.speech.cancel(self.take);
    }
}

impl Speech {
    pub fn new(controls: Arc<Controls>) -> Self {
        Self { controls, program: ENGINE.into(), patience: PATIENCE, turn: Arc::default() }
    }

    /// Takes the place of whatever is being said. `write` runs on the utterance's own thread.
    pub fn say(&self, write: impl FnOnce() -> Script + Send + 'static) -> Utterance {
        let (take, outcome) = (self.controls.speech.next_take(), Arc::new(OnceLock::new()));
        let (speech, report) = (self.clone(), Arc::clone(&outcome));
        let work = move || report.set(speech.speak(take, write()));
        if thread::Builder::new().name("speech".into()).spawn(work).is_err() {
            let _ = outcome.set(Err(Silence::EngineFailed));
        }
        Utterance { controls: Arc::clone(&self.controls), take, outcome }
    }

    fn speak(&self, take: Take, script: Script) -> Result<(), Silence> {
        let _turn = self.turn.lock();
        let recording = &self.controls.speech;
        if !recording.is_wanted(take) {
            return Ok(());
        }
        let mut engine = Engine::start(&self.program, script)?;
        let (mut last_heard, mut samples_left) = (Instant::now(), 0);
        while recording.is_wanted(take) {
            match engine.news(GLANCE)? {
                News::Nothing if last_heard.elapsed() > self.patience => return Err(Silence::EngineFailed),
                News::Nothing => continue,
                News::Rate(rate) => {
                    samples_left = rate as usize * LONGEST_SECONDS;
                    recording.begin(take, rate);
                }
                News::Samples(samples) => {
                    samples_left = samples_left.checked_sub(samples.len()).ok_or(Silence::EngineFailed)?;
                    let mut rest = &samples[..];
                    self.wait_for_speaker(take, |recording| {
                        rest = &rest[recording.write(rest)..];
                        rest.is_empty()
                    })?;
                }
                News::Finished => return self.wait_for_speaker(take, |recording| recording.unplayed() == 0),
            }
            last_heard = Instant::now();
        }
        Ok(())
    }

    fn wait_for_speaker(
        &self,
        take: Take,
        mut is_done: impl FnMut(&Recording) -> bool,
    ) -> Result<(), Silence> {
        let (recording, began) = (&self.controls.speech, Instant::now());
        while recording.is_wanted(take) && !is_done(recording) {
            if began.elapsed() > self.patience {
                return Err(Silence::NoSpeaker);
            }
            thread::sleep(GLANCE);
        }
        Ok(())
    }
}
