//! Feeds the mixer to the best output device. A thread keeps looking for it, since a USB
//! speaker can be plugged in, or pulled out, at any time.

use std::path::Path;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread;
use std::time::Duration;

use cpal::traits::{DeviceTrait, HostTrait, StreamTrait};
use cpal::{BufferSize, Device, ErrorKind, FromSample, I24, SampleFormat, SizedSample, Stream, StreamConfig};

use super::{PERIOD, cards};
use crate::sound::{Controls, Mixer};

const CHECK_INTERVAL: Duration = Duration::from_secs(5);
/// With any of these set, the technician or a desktop has chosen the output.
const CHOSEN_BY: [&str; 3] = ["ALSA_CARD", "DISPLAY", "WAYLAND_DISPLAY"];
/// Tried in turn, for a card that will not take the first.
const PERIODS: [Duration; 3] = [PERIOD, Duration::from_millis(10), Duration::from_millis(22)];

/// Dropping it stops the sound.
#[derive(Debug)]
pub struct Output {
    _keep_playing: Sender<()>,
}

impl Output {
    pub fn start(controls: Arc<Controls>) -> Self {
        let (_keep_playing, dropped) = mpsc::channel();
        // With no thread there is no sound, which is no error.
        let _ =
            thread::Builder::new().name("speaker".into()).spawn(move || keep_playing(&controls, &dropped));
        Self { _keep_playing }
    }
}

fn keep_playing(controls: &Arc<Controls>, dropped: &Receiver<()>) {
    let broken = Arc::new(AtomicBool::new(false));
    let is_chosen = CHOSEN_BY.iter().any(|name| std::env::var_os(name).is_some());
    let mut card = None;
    let mut stream = None;
    loop {
        // ALSA would otherwise describe a missing device on stderr, at length.
        #[cfg(target_os = "linux")]
        let _complaints = alsa::Output::local_error_handler();
        let best = if is_chosen { None } else { cards::best(Path::new("/")) };
        if broken.load(Ordering::Relaxed) || best != card {
            card = best;
            stream = None;
            broken.store(false, Ordering::Relaxed);
        }
        stream = stream.or_else(|| connect(card.as_deref(), controls, &broken));
        if dropped.recv_timeout(CHECK_INTERVAL) != Err(RecvTimeoutError::Timeout) {
            return;
        }
    }
}

/// A card's `sysdefault` converts samples, which a Pi's HDMI needs. A USB card's also shares the card, in
/// periods of 21 ms, which its `plughw` does not.
fn devices_of(card: &str) -> Vec<Device> {
    let all = Vec::from_iter(cpal::default_host().devices().into_iter().flatten());
    let named = |name: String| all.iter().find(|device| device.id().is_ok_and(|id| id.id() == name)).cloned();
    [format!("sysdefault:CARD={card}"), format!("plughw:CARD={card},DEV=0")]
        .into_iter()
        .filter_map(named)
        .collect()
}

/// With the shortest period that one of the card's devices will take.
fn connect(card: Option<&str>, controls: &Arc<Controls>, broken: &Arc<AtomicBool>) -> Option<Stream> {
    let devices = match card {
        Some(card) => devices_of(card),
        None => {
            let mut chosen = std::env::var("ALSA_CARD").map(|card| devices_of(&card)).unwrap_or_default();
            chosen.extend(cpal::default_host().default_output_device());
            chosen
        }
    };
    let mut periods = PERIODS.map(Some).into_iter().chain([None]);
    periods.find_map(|period| devices.iter().find_map(|device| open(device, period, controls, broken)))
}

/// With no `period`, the device chooses.
fn open(
    device: &Device,
    period: Option<Duration>,
    controls: &Arc<Controls>,
    broken: &Arc<AtomicBool>,
) -> Option<Stream> {
    let supported = device.default_output_config().ok()?;
    let play = match supported.sample_format() {
        SampleFormat::F32 => play::<f32>,
        SampleFormat::I32 => play::<i32>,
        SampleFormat::I24 => play::<I24>,
        _ => play::<i16>,
    };
    let config = supported.config();
    let frames = period.map(|period| (period * config.sample_rate).as_secs() as u32);
    let config =
        StreamConfig { buffer_size: frames.map_or(BufferSize::Default, BufferSize::Fixed), ..config };
    let stream = play(device, config, Arc::clone(controls), Arc::clone(broken)).ok()?;
    // ALSA may round a period up, and not say so.
    let is_too_long =
        frames.zip(stream.buffer_size().ok()).is_some_and(|(asked, got)| got > asked + asked / 8);
    if is_too_long { None } else { Some(stream) }
}

fn play<T: SizedSample + FromSample<f32>>(
    device: &Device,
    config: StreamConfig,
    controls: Arc<Controls>,
    broken: Arc<AtomicBool>,
) -> Result<Stream, cpal::Error> {
    let channels = usize::from(config.channels).max(1);
    let mut mixer = Mixer::new(controls, config.sample_rate);
    let fill = move |buffer: &mut [T], _: &_| {
        for (frame, sample) in buffer.chunks_mut(channels).zip(mixer.samples()) {
            frame.fill(T::from_sample(sample));
        }
    };
    let on_error = move |error: cpal::Error| match error.kind() {
        ErrorKind::Xrun | ErrorKind::DeviceChanged | ErrorKind::RealtimeDenied => {}
        _ => broken.store(true, Ordering::Relaxed),
    };
    let stream = device.build_output_stream(config, fill, on_error, None)?;
    stream.play()?;
    Ok(stream)
}
