//! One run of espeak-ng: text to its standard input, and a WAV stream from its output.

use std::io::{self, ErrorKind, Read, Write};
use std::ops::RangeInclusive;
use std::path::Path;
use std::process::{Child, ChildStdin, ChildStdout, Command, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, SyncSender};
use std::thread;
use std::time::Duration;

use super::{Script, Silence};

const WORDS_A_MINUTE: &str = "160";
const HEADER_BYTES: usize = 44;
const CHUNK_BYTES: u64 = 2048;
const RATES: RangeInclusive<u32> = 8000..=48_000;

pub enum News {
    Nothing,
    /// It comes before any sample.
    Rate(u32),
    Samples(Vec<i16>),
    Finished,
}

/// Dropping it ends the process.
pub struct Engine {
    process: Child,
    output: Receiver<io::Result<News>>,
}

impl Engine {
    pub fn start(program: &Path, Script { voice, text }: Script) -> Result<Self, Silence> {
        if !is_voice_name(&voice) {
            return Err(Silence::EngineFailed);
        }
        let mut command = Command::new(program);
        command.args(["--stdin", "--stdout", "-b", "1", "-z", "-s", WORDS_A_MINUTE, "-v", &voice]);
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null());
        let process = command.spawn().map_err(|error| match error.kind() {
            ErrorKind::NotFound => Silence::NoEngine,
            _ => Silence::EngineFailed,
        })?;
        let (sender, output) = mpsc::sync_channel(1);
        let mut engine = Self { process, output };
        let pipes = engine.process.stdin.take().zip(engine.process.stdout.take());
        let (input, sound) = pipes.ok_or(Silence::EngineFailed)?;
        let work = move || {
            if let Err(error) = converse(&as_plain_text(&text), input, sound, &sender) {
                let _ = sender.send(Err(error));
            }
        };
        thread::Builder::new().name("speech-pipes".into()).spawn(work).or(Err(Silence::EngineFailed))?;
        Ok(engine)
    }

    /// Waits up to `wait` for it.
    pub fn news(&mut self, wait: Duration) -> Result<News, Silence> {
        match self.output.recv_timeout(wait) {
            Ok(news) => news.or(Err(Silence::EngineFailed)),
            Err(RecvTimeoutError::Timeout) => Ok(News::Nothing),
            Err(RecvTimeoutError::Disconnected) => match self.process.try_wait() {
                Ok(Some(status)) if status.success() => Ok(News::Finished),
                Ok(Some(_)) | Err(_) => Err(Silence::EngineFailed),
                Ok(None) => {
                    thread::sleep(wait);
                    Ok(News::Nothing)
                }
            },
        }
    }
}

impl Drop for Engine {
    fn drop(&mut self) {
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}

/// A pack names the voice, and the engine would take a path for one.
fn is_voice_name(name: &str) -> bool {
    name.starts_with(|it: char| it.is_ascii_alphabetic())
        && name.len() <= 32
        && name.chars().all(|it| it.is_ascii_alphanumeric() || it == '-' || it == '+')
}

/// The engine takes `[[…]]` for phonemes, and a control character for a command.
fn as_plain_text(text: &str) -> String {
    text.replace(|it: char| it.is_control() || ['[', ']', '<', '>'].contains(&it), " ") + "\n"
}

/// The engine reads all of its text before it writes.
fn converse(
    text: &str,
    mut input: ChildStdin,
    mut sound: ChildStdout,
    sender: &SyncSender<io::Result<News>>,
) -> io::Result<()> {
    input.write_all(text.as_bytes())?;
    drop(input);
    let mut header = [0; HEADER_BYTES];
    sound.read_exact(&mut header)?;
    let mut news = News::Rate(rate_of(&header).ok_or(ErrorKind::InvalidData)?);
    while sender.send(Ok(news)).is_ok() {
        let mut bytes = Vec::new();
        if sound.by_ref().take(CHUNK_BYTES).read_to_end(&mut bytes)? == 0 {
            break;
        }
        news = News::Samples(bytes.as_chunks().0.iter().map(|&pair| i16::from_le_bytes(pair)).collect());
    }
    Ok(())
}

/// None unless it is one channel of 16-bit samples. The lengths in a stream's header mean nothing.
fn rate_of(header: &[u8; HEADER_BYTES]) -> Option<u32> {
    let is_wav = header.starts_with(b"RIFF") && &header[8..16] == b"WAVEfmt " && &header[36..40] == b"data";
    let is_plain = header[20..24] == [1, 0, 1, 0] && header[34..36] == [16, 0];
    let rate = u32::from_le_bytes(*header[24..].first_chunk()?);
    (is_wav && is_plain && RATES.contains(&rate)).then_some(rate)
}
