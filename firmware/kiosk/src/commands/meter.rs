//! `meter`: one reading from a circuit or a wall.

use std::io::{Write, stdout};
use std::str::FromStr;
use std::time::Duration;

use anyhow::{Context, Result, bail};
use circuit::{CircuitError, Positions, Protection, Reading, Terminal, Timers, Trips};
use content::DeviceName;
use content::kind::{Key, Takes};
use content::source::{is_wall, read_circuit, read_wall};
use game::Netlist;
use game::wall::WallCircuit;
use serde_json::{Value, json};

use super::options::Options;
use super::setup::read_with_kinds;

const LONGEST_WAIT_MS: u64 = 3_600_000;

#[derive(clap::Args)]
pub struct MeterArgs {
    /// A circuit or wall file
    pub file: std::path::PathBuf,
    /// vac, loz, ohms, clamp (the wire from A to B) or imbalance (a GFCI's line-hot and line-neutral)
    pub function: content::MeterFunction,
    /// A terminal, as device.terminal, or on a wall a wire's end, as box.cable.color
    pub a: content::TerminalName,
    /// The other terminal
    pub b: content::TerminalName,
    /// Sets a switch, GFCI or breaker, as in switch=off, gfci=tripped or panel.b1=off
    #[arg(long, value_name = "DEVICE=STATE")]
    pub set: Vec<Setting>,
    /// Then makes a change, as in start=pressed, or lets timers run, as in wait=5000
    #[arg(long, value_name = "DEVICE=STATE|wait=MS")]
    pub then: Vec<Step>,
    /// Holds every breaker, fuse, overload and GFCI closed. Coils and motors still act
    #[arg(long)]
    pub no_trip: bool,
    /// Prints the reading as JSON
    #[arg(long)]
    pub json: bool,
}

/// `DEVICE=STATE`, or `PANEL.BREAKER=STATE`.
#[derive(Clone, Debug)]
pub struct Setting {
    device: DeviceName,
    breaker: Option<DeviceName>,
    state: String,
}

impl FromStr for Setting {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let (target, state) = text.split_once('=').ok_or("write DEVICE=STATE, such as switch=off")?;
        let (device, breaker) =
            target.split_once('.').map_or((target, None), |(panel, breaker)| (panel, Some(breaker.into())));
        Ok(Self { device: device.into(), breaker, state: state.trim().to_lowercase() })
    }
}

#[derive(Clone, Debug)]
pub enum Step {
    Set(Setting),
    Wait(Duration),
}

impl FromStr for Step {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let setting: Setting = text.parse()?;
        if setting.device.as_str() != "wait" || setting.breaker.is_some() {
            return Ok(Self::Set(setting));
        }
        match setting.state.parse() {
            Ok(milliseconds @ 0..=LONGEST_WAIT_MS) => Ok(Self::Wait(Duration::from_millis(milliseconds))),
            Ok(_) | Err(_) => Err(format!("wait takes whole milliseconds up to {LONGEST_WAIT_MS}")),
        }
    }
}

impl Setting {
    /// With `timers`, the circuit is running, so a switch breaks before it makes.
    fn apply(&self, netlist: &Netlist, positions: &mut Positions, timers: Option<&mut Timers>) -> Result<()> {
        let name = &self.device;
        let (id, device) = netlist.device(name).with_context(|| format!("there is no device `{name}`"))?;
        if let Some(breaker) = &self.breaker {
            let is_on = self.state_among(&["on", "off"])? == 0;
            let slot = device.breakers.iter().position(|it| it.id == *breaker);
            let slot = slot.with_context(|| format!("`{name}` has no breaker `{breaker}`"))?;
            positions.set_breaker(id, slot as u8, is_on);
        } else if !device.kind.states.is_empty() {
            let states: Vec<_> = device.kind.states.keys().map(Key::as_str).collect();
            let state = self.state_among(&states)?;
            match timers {
                Some(timers) => circuit::move_by_hand(&netlist.circuit, positions, timers, id, state),
                None => positions.set_state(id, state),
            }
        } else if device.kind.takes(Takes::Breakers) {
            bail!("name one of its breakers, as in {name}.b1=off");
        } else {
            bail!("`{name}` is of kind {}, which has nothing to set", device.kind);
        }
        Ok(())
    }

    fn state_among(&self, states: &[&str]) -> Result<u8> {
        let Self { device, state, .. } = self;
        let index = states.iter().position(|known| known == state);
        let index = index.with_context(|| {
            format!("`{state}` is not a state of `{device}`; use {}", states.join(" or "))
        })?;
        Ok(index as u8)
    }
}

pub fn reading_json(reading: Reading) -> Value {
    json!({ "value": reading.value(), "unit": reading.unit().symbol(), "display": reading.to_string() })
}

pub fn run(options: &Options, args: &MeterArgs) -> Result<()> {
    let in_file = || args.file.display().to_string();
    let (reading, tripped) = if is_wall(&args.file) {
        measure_wall(&read_with_kinds(options, &args.file, read_wall)?, args).with_context(in_file)?
    } else {
        measure_circuit(&read_with_kinds(options, &args.file, read_circuit)?, args).with_context(in_file)?
    };
    if reading == Reading::Live {
        eprintln!("tradebench: a probe is on an energized circuit; ohms are measured with the power off");
    }
    if args.json {
        let mut result = reading_json(reading);
        result["tripped"] = json!(tripped);
        writeln!(stdout(), "{result}")?;
    } else {
        for name in &tripped {
            eprintln!("tradebench: {name} tripped");
        }
        writeln!(stdout(), "{reading}")?;
    }
    Ok(())
}

/// A circuit as the command's steps leave it.
struct Running<'a> {
    netlist: &'a Netlist,
    protection: Protection,
    positions: Positions,
    timers: Timers,
    now: Duration,
    trips: Trips,
}

impl Running<'_> {
    fn settle(&mut self) -> Result<()> {
        let circuit = &self.netlist.circuit;
        match circuit::settle_with(circuit, &mut self.positions, self.protection) {
            Err(error @ CircuitError::Chatter(chatter)) => {
                let titles = Vec::from_iter(chatter.devices().map(|device| self.netlist.title(device)));
                bail!("{}: {error}", titles.join(", "))
            }
            rest => self.trips.extend(rest?.trips),
        }
        self.timers.follow(circuit, &self.positions, self.now);
        Ok(())
    }

    fn take(&mut self, step: &Step) -> Result<()> {
        match step {
            Step::Set(setting) => {
                setting.apply(self.netlist, &mut self.positions, Some(&mut self.timers))?;
                self.settle()?;
            }
            Step::Wait(time) => {
                let end = self.now + *time;
                while let Some(due) = self.timers.next_due().filter(|&due| due <= end) {
                    self.now = due;
                    self.timers.expire(&mut self.positions, due);
                    self.settle()?;
                }
                self.now = end;
            }
        }
        Ok(())
    }
}

/// The reading, and the names of whatever tripped.
type Measured = (Reading, Vec<String>);

fn measure_circuit(file: &content::CircuitFile, args: &MeterArgs) -> Result<Measured> {
    let netlist = Netlist::new(&file.devices, &file.wires)?;
    measure(&netlist, [netlist.terminal(&args.a)?, netlist.terminal(&args.b)?], args)
}

fn measure_wall(wall: &content::wall::Wall, args: &MeterArgs) -> Result<Measured> {
    let built = WallCircuit::new(wall)?;
    measure(&built.netlist, [built.terminal(&args.a)?, built.terminal(&args.b)?], args)
}

fn measure(netlist: &Netlist, [a, b]: [Terminal; 2], args: &MeterArgs) -> Result<Measured> {
    let mut positions = Positions::default();
    for setting in &args.set {
        setting.apply(netlist, &mut positions, None).context("--set")?;
    }
    let protection = if args.no_trip { Protection::Held } else { Protection::All };
    let mut running = Running {
        netlist,
        protection,
        positions,
        timers: Timers::default(),
        now: Duration::ZERO,
        trips: Trips::new(),
    };
    running.settle()?;
    for step in &args.then {
        running.take(step).context("--then")?;
    }
    let Running { positions, trips, .. } = running;
    match circuit::read(&netlist.circuit, &positions, game::meter_function(args.function), a, b)? {
        Reading::NoWire => bail!("no wire runs from {} to {} for the clamp to go round", args.a, args.b),
        Reading::NoGfci => bail!(
            "imbalance is read between a GFCI's line-hot and line-neutral, not {} and {}",
            args.a,
            args.b
        ),
        reading => Ok((reading, trips.iter().map(|trip| netlist.protector_name(trip.protector)).collect())),
    }
}
