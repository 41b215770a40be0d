//! The kiosk as it starts and as it stands idle, with its workers running and the real clock.

use std::ffi::OsString;
use std::io::{BufRead, BufReader, Write, stdout};
use std::path::Path;
use std::process::{Command, Stdio};
use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant, SystemTime};

use anyhow::{Context, Result};
use records::Saves;

use super::table::{Limit, Row, ms};
use super::timing::{Clock, Of, Samples, processor_time};
use super::{Setup, timed};
use crate::app::{Input, Kiosk};
use crate::commands::{headless_parts, load_content, start_updater};
use crate::instructor::errands;
use crate::model::parts::Parts;

const STARTS: usize = 9;
const IDLE: Duration = Duration::from_secs(5);
const MOST_IDLE_PERCENT: f64 = 1.0;

/// With its first frame drawn, and what its workers wake it by.
fn start(setup: Setup, data: &Path) -> Result<(Kiosk, Receiver<()>)> {
    let (options, (sender, wakes)) = (timed::options(setup, data), mpsc::channel());
    let wake = move || sender.send(()).unwrap_or_default();
    let saves = Saves::start(errands::open_store(data), wake.clone());
    let loaded = load_content(&options)?;
    let updater = Some(start_updater(&options, data.join("sticks"), &loaded, wake)?);
    let mut kiosk = Kiosk::new(Parts { updater, ..headless_parts(&options, saves, loaded) })?;
    kiosk.display.render();
    Ok((kiosk, wakes))
}

/// The child process's side. It prints the processor time that it has taken, in microseconds.
pub fn first_frame(setup: Setup, data: &Path) -> Result<()> {
    let _running = start(setup, data)?;
    Ok(writeln!(stdout(), "{}", processor_time(Of::Process).unwrap_or_default().as_micros())?)
}

pub fn time_starts(Setup { size, clock, language, large_text, .. }: Setup, data: &Path) -> Result<Samples> {
    let mut command = Command::new(std::env::current_exe()?);
    command.args(["bench", "--size", &format!("{}x{}", size.width, size.height), "--first-frame"]).arg(data);
    command.args(language.map(|tag| format!("--language={tag}"))).args(large_text.then_some("--large-text"));
    let mut samples = Samples::default();
    for round in 1..=STARTS {
        let (began, mut line) = (Instant::now(), String::new());
        let mut child = command.stdout(Stdio::piped()).spawn().context("starting a kiosk")?;
        BufReader::new(child.stdout.take().context("the kiosk has no output")?).read_line(&mut line)?;
        let wall = began.elapsed();
        child.wait()?;
        let processor = Duration::from_micros(line.trim().parse().context("the kiosk did not start")?);
        samples.add(if clock == Clock::Wall { wall } else { processor }, format_args!("start {round}"));
    }
    Ok(samples)
}

pub fn measure(setup: Setup) -> Result<Vec<Row>> {
    let starts = time_starts(setup, tempfile::tempdir()?.path())?;
    Ok(vec![Row::timed("Start to first frame", &starts, &[Limit::Median(ms(150))])])
}

pub fn measure_idle(setup: Setup) -> Result<Vec<Row>> {
    let data = tempfile::tempdir()?;
    let (mut kiosk, wakes) = start(setup, data.path())?;
    kiosk.settle();
    let (before, used, began, mut frames) =
        (files(data.path())?, processor_time(Of::Process), Instant::now(), 0);
    while began.elapsed() < IDLE {
        let due = kiosk.next_deadline().map_or(IDLE, |due| due.min(IDLE));
        wakes.recv_timeout(due.saturating_sub(began.elapsed())).unwrap_or_default();
        kiosk.step(began.elapsed(), Input::Tick);
        frames += usize::from(!kiosk.display.render().is_empty());
    }
    let percent =
        processor_time(Of::Process).zip(used).map(|(now, then)| (now - then).div_duration_f64(IDLE) * 100.0);
    let writes = files(data.path())?.iter().filter(|file| !before.contains(file)).count();
    let load = percent.map_or(String::new(), |percent| format!(", {percent:.2}% CPU"));
    let met = frames == 0 && writes == 0 && percent.is_none_or(|percent| percent < MOST_IDLE_PERCENT);
    let (figures, target) =
        (format!("{frames} frames, {writes} writes{load}"), format!("0, 0, under {MOST_IDLE_PERCENT}%"));
    Ok(vec![Row::figure(format!("Idle on a still screen for {IDLE:?}"), figures, &target, Some(met))])
}

/// Each entry's name, length and time of writing.
fn files(folder: &Path) -> Result<Vec<(OsString, u64, SystemTime)>> {
    let describe = |entry: std::io::Result<std::fs::DirEntry>| {
        let entry = entry?;
        Ok((entry.file_name(), entry.metadata()?.len(), entry.metadata()?.modified()?))
    };
    folder.read_dir()?.map(describe).collect()
}
