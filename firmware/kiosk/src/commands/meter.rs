//! `meter`: one reading from a circuit file.

use std::io::{Write, stdout};
use std::str::FromStr;

use anyhow::{Context, Result, bail};
use circuit::{Positions, Reading};
use content::{DeviceKind, DeviceName};
use game::Netlist;
use serde_json::{Value, json};

use crate::commands::cli::MeterArgs;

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

impl Setting {
    fn apply(&self, netlist: &Netlist, positions: &mut Positions) -> Result<()> {
        let name = &self.device;
        let (id, device) = netlist.device(name).with_context(|| format!("there is no device `{name}`"))?;
        let [usual, other] = match (device.old_kind(), &self.breaker) {
            (_, Some(_)) | (DeviceKind::Switch | DeviceKind::Disconnect, _) => ["on", "off"],
            (DeviceKind::ThreeWay, _) => ["1", "2"],
            (DeviceKind::Gfci, _) => ["reset", "tripped"],
            (DeviceKind::Panel | DeviceKind::SubPanel, _) => {
                bail!("name one of its breakers, as in {name}.b1=off")
            }
            (kind, _) => bail!("`{name}` is of kind {kind}, which has nothing to set"),
        };
        if self.state != usual && self.state != other {
            bail!("`{}` is not a state of `{name}`; use {usual} or {other}", self.state);
        }
        match &self.breaker {
            Some(breaker) => {
                let slot = device.breakers.iter().position(|it| it.id == *breaker);
                let slot = slot.with_context(|| format!("`{name}` has no breaker `{breaker}`"))?;
                positions.set_breaker(id, slot as u8, self.state == usual);
            }
            None => positions.set_on(id, self.state == usual),
        }
        Ok(())
    }
}

pub fn reading_json(reading: Reading) -> Value {
    json!({ "value": reading.value(), "unit": reading.unit().symbol(), "display": reading.to_string() })
}

pub fn run(args: &MeterArgs) -> Result<()> {
    let file = content::source::read_circuit(&args.file)?;
    let (reading, tripped) = measure(&file, args).with_context(|| args.file.display().to_string())?;
    if reading == Reading::Live {
        eprintln!("tradebench: a probe is on an energized circuit; ohms are measured with the power off");
    }
    if args.json {
        let mut result = reading_json(reading);
        result["tripped"] = json!(tripped);
        writeln!(stdout(), "{result}")?;
    } else {
        tripped.iter().for_each(|name| eprintln!("tradebench: {name} tripped"));
        writeln!(stdout(), "{reading}")?;
    }
    Ok(())
}

fn measure(file: &content::CircuitFile, args: &MeterArgs) -> Result<(Reading, Vec<String>)> {
    let netlist = Netlist::new(&file.devices, &file.wires)?;
    let (a, b) = (netlist.terminal(&args.a)?, netlist.terminal(&args.b)?);
    let mut positions = Positions::default();
    for setting in &args.set {
        setting.apply(&netlist, &mut positions).context("--set")?;
    }
    let trips =
        if args.no_trip { circuit::Trips::new() } else { circuit::settle(&netlist.circuit, &mut positions)? };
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
