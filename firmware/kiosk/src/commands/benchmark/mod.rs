//! `bench`: measures the kiosk against its targets. It works in temporary folders, with no display and
//! no faceplate, so it is safe beside a running kiosk. `docs/performance.md` gives the method.

mod controls;
mod course;
mod field;
mod largest;
mod levels;
mod meter;
mod records;
mod sandbox;
mod sound;
mod start;
mod table;
mod timed;
mod timing;
mod wall;
mod workspace;

use std::io::{Write, stdout};
use std::path::PathBuf;

use anyhow::{Result, anyhow};
use clap::{Args, ValueEnum};
use ui::PixelSize;

use self::table::Row;
use self::timing::Clock;
use crate::commands::options::Options;
use crate::hosts::window::DEFAULT_SIZE;

/// As much as the main thread has.
const STACK_BYTES: usize = 8 << 20;

#[derive(Args)]
pub struct BenchArgs {
    /// Runs only this part [default: all of them]
    part: Option<Part>,
    /// Counts processor time, not time on the wall, so that a busy machine matters less (Linux)
    #[arg(long)]
    cpu: bool,
    /// Lists the N slowest cases under each row
    #[arg(long, value_name = "N", default_value_t = 0)]
    slowest: usize,
    /// Plays only these in `levels`
    #[arg(long, value_name = "ID,ID", value_delimiter = ',')]
    only: Vec<String>,
    /// Starts on this data folder, draws one frame and stops
    #[arg(long, hide = true, value_name = "DIR")]
    first_frame: Option<PathBuf>,
}

/// The levels come first, so that no other part's memory is counted with theirs.
#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Part {
    /// Every level played through: screen changes, walking, water, and memory afterward
    Levels,
    /// The densest circuit: drag, pan, pinch, trip, power-on and the breaker's edge
    Workspace,
    /// Wiring Lab: dragging in the fullest box, inspecting, and dealing a trouble call
    Wall,
    /// Start to first frame
    Start,
    /// A still screen
    Idle,
    /// A meter reading, beside ngspice if it is installed
    Meter,
    /// Generating a Field Call, and a hint
    Field,
    /// Controls Lab: a button press, judging the practical, and a trouble call
    Controls,
    /// The Sandbox at its size limit: dragging, and an edit with its new solution
    Sandbox,
    /// Start, sign-in and class view with 10,000 and 100,000 attempts
    Records,
    /// A student's list and the instructor's first page, with 100,000 attempts and 60 assignments
    Course,
    /// A cue's delay, the mixer's work, and read-aloud's first sound if espeak-ng is installed
    Sound,
}

#[derive(Clone, Copy)]
struct Setup {
    size: PixelSize,
    clock: Clock,
    language: Option<&'static str>,
    large_text: bool,
    /// The levels to play. Empty for all.
    only: &'static [String],
}

pub fn run(options: &Options, args: &BenchArgs) -> Result<()> {
    let setup = Setup {
        size: options.size.unwrap_or(DEFAULT_SIZE),
        clock: Clock::new(args.cpu)?,
        language: options.language.clone().map(|tag| &*tag.leak()),
        large_text: options.large_text,
        only: args.only.clone().leak(),
    };
    if let Some(data) = &args.first_frame {
        return start::first_frame(setup, data);
    }
    if cfg!(debug_assertions) {
        eprintln!("tradebench: this is a debug build; the targets are for a release build");
    }
    let PixelSize { width, height } = setup.size;
    writeln!(stdout(), "{width}x{height}, {}. Allow five times as long on a Pi 4.\n", setup.clock)?;
    writeln!(stdout(), "{}", table::heading())?;
    let parts = Part::value_variants().iter().filter(|&&part| args.part.is_none_or(|only| only == part));
    for (place, &part) in parts.enumerate() {
        // The main thread's heap is the one that a kiosk uses.
        let rows =
            if place == 0 { measure(part, setup) } else { on_new_thread(move || measure(part, setup)) };
        for row in rows? {
            writeln!(stdout(), "{}", row.lines(args.slowest))?;
        }
    }
    Ok(())
}

/// A thread can have only one display.
fn on_new_thread<T: Send + 'static>(work: impl FnOnce() -> Result<T> + Send + 'static) -> Result<T> {
    let worker = std::thread::Builder::new().stack_size(STACK_BYTES).spawn(work)?;
    worker.join().map_err(|_| anyhow!("the benchmark broke down"))?
}

fn measure(part: Part, setup: Setup) -> Result<Vec<Row>> {
    match part {
        Part::Levels => levels::measure(setup),
        Part::Workspace => workspace::measure(setup),
        Part::Wall => wall::measure(setup),
        Part::Start => start::measure(setup),
        Part::Idle => start::measure_idle(setup),
        Part::Meter => meter::measure(setup.clock),
        Part::Field => field::measure(setup.clock),
        Part::Controls => controls::measure(setup),
        Part::Sandbox => sandbox::measure(setup),
        Part::Records => records::measure(setup),
        Part::Course => course::measure(setup),
        Part::Sound => sound::measure(setup),
    }
}
