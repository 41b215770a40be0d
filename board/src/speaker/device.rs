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

use super::cards;
use crate::sound::{Controls, Mixer};

const CHECK_INTERVAL: Duration = Duration::from_secs(5);
/// With any of these set, the technician or a desktop has chosen the output.
const CHOSEN_BY: [&str; 3] = ["ALSA_CARD", "DISPLAY", "WAYLAND_DISPLAY"];
/// About 20 ms: a click still feels part of the touch, and a busy Pi keeps up.
const BUFFER_FRAMES: u32 = 1024;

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

/// A card's `sysdefault` converts samples, which a Pi's HDMI needs.
fn device_of(card: &str) -> Option<Device> {
    let wanted = format!("sysdefault:CARD={card}");
    cpal::default_host().devices().ok()?.find(|device| device.id().is_ok_and(|id| id.id() == wanted))
}

fn connect(card: Option<&str>, controls: &Arc<Controls>, broken: &Arc<AtomicBool>) -> Option<Stream> {
    let device = match card {
        Some(card) => device_of(card)?,
        None => cpal::default_host().default_output_device()?,
    };
    let supported = device.default_output_config().ok()?;
    let play = match supported.sample_format() {
        SampleFormat::F32 => play::<f32>,
        SampleFormat::I32 => play::<i32>,
        SampleFormat::I24 => play::<I24>,
        _ => play::<i16>,
    };
    let sizes = [BufferSize::Fixed(BUFFER_FRAMES), BufferSize::Default];
    sizes.into_iter().find_map(|buffer_size| {
        let config = StreamConfig { buffer_size, ..supported.config() };
        play(&device, config, Arc::clone(controls), Arc::clone(broken)).ok()
    })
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
