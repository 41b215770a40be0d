//! `board check`: a line for each change on the faceplate or the touchscreen.

use std::io::{Write, stdout};
use std::sync::mpsc;
use std::time::{Duration, Instant};

use anyhow::{Result, ensure};
use board::faceplate::Event;

use crate::commands::options::Options;
use crate::hardware::{Finding, Hardware};

/// If nothing has answered by now, there is nothing to watch.
const PATIENCE: Duration = Duration::from_secs(2);

enum News {
    Faceplate(Event),
    #[cfg(target_os = "linux")]
    Touch(board::panel::TouchEvent),
}

#[derive(clap::Subcommand)]
pub enum BoardCommand {
    /// Shows the handle, probes, dial and touches live, with a pattern on the meter display
    Check {
        /// Stops after this long, and fails if a part is not working [default: until Ctrl-C]
        #[arg(long, value_name = "N")]
        seconds: Option<u64>,
    },
    /// Holds the trip coil's line for the kiosk, which starts it
    #[cfg(target_os = "linux")]
    #[command(hide = true)]
    Coil {
        line: u32,
        pulse_ms: u64,
        #[arg(long)]
        chip: Option<String>,
    },
}

pub fn run(options: &Options, command: &BoardCommand) -> Result<()> {
    match *command {
        BoardCommand::Check { seconds } => check(options, seconds),
        #[cfg(target_os = "linux")]
        BoardCommand::Coil { line, pulse_ms, ref chip } => {
            use board::config::{Coil, Line};
            let coil = Coil { line: Line(line), pulse: Duration::from_millis(pulse_ms) };
            board::faceplate::keep_coil(chip.as_deref(), coil).map_err(anyhow::Error::msg)
        }
    }
}

fn check(options: &Options, seconds: Option<u64>) -> Result<()> {
    let (sender, news) = mpsc::channel();
    let from_faceplate = sender.clone();
    let config = super::board_config(options)?;
    let mut hardware = Hardware::open(config, move |event| drop(from_faceplate.send(News::Faceplate(event))));
    #[cfg(target_os = "linux")]
    let rotation = crate::installation::KioskSettings::load_or_default(&super::data_folder(options)?)
        .rotation
        .or(hardware.config.display.rotation)
        .unwrap_or_else(board::panel::Screen::automatic_rotation);
    #[cfg(target_os = "linux")]
    let _touchscreens = board::panel::Touchscreens::watch(move |event| {
        drop(sender.send(News::Touch(event)));
    })?;
    let (began, mut printed, mut anything_answered) = (Instant::now(), Vec::new(), false);
    let length = seconds.map_or(Duration::MAX, Duration::from_secs);
    loop {
        hardware.exercise();
        let until = if anything_answered { length } else { length.min(PATIENCE) };
        match news.recv_timeout(until.saturating_sub(began.elapsed())) {
            Ok(News::Faceplate(event)) => hardware.note(&event, began.elapsed()),
            #[cfg(target_os = "linux")]
            Ok(News::Touch(event)) => anything_answered |= print_touch(event, rotation)?,
            Err(_) => break,
        }
        let findings = hardware.findings();
        for Finding { part, state } in findings.iter().filter(|finding| !printed.contains(*finding)) {
            anything_answered |= state.is_ok();
            writeln!(
                stdout(),
                "{part}: {}",
                state.clone().unwrap_or_else(|cause| format!("FAILED: {cause}"))
            )?;
        }
        printed = findings;
    }
    let failed: Vec<_> = hardware.failed().map(|part| part.to_string()).collect();
    ensure!(failed.is_empty(), "not working: {}", failed.join(", "));
    ensure!(anything_answered, "there is no touchscreen, and no board.toml describes a faceplate");
    Ok(())
}

/// Says whether there is a touchscreen.
#[cfg(target_os = "linux")]
fn print_touch(event: board::panel::TouchEvent, rotation: board::config::Rotation) -> Result<bool> {
    use board::panel::TouchEvent::{Devices, Finger};
    match event {
        Devices(count) => writeln!(stdout(), "touchscreens: {count}")?,
        Finger { contact: board::touch::Contact::Down, at, .. } => {
            let (x, y) = board::panel::touch_in_picture(rotation, at);
            let side = |share: f64, [near, far]: [&'static str; 2]| if share < 0.5 { near } else { far };
            let corner = [side(y, ["top", "bottom"]), side(x, ["left", "right"])].join(" ");
            writeln!(
                stdout(),
                "touch: {:.0}% across, {:.0}% down, toward the {corner}",
                x * 100.0,
                y * 100.0
            )?;
        }
        _ => {}
    }
    Ok(event != Devices(0))
}
