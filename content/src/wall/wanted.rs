//! What the customer wants of each load.

use serde::{Deserialize, Serialize};

use super::Wall;
use crate::keyword::identifier;
use crate::kind::Key;
use crate::{DeviceName, TerminalName, suggest};

identifier! {
    /// `DEVICE` for all of its loads, or `DEVICE.LOAD` for one, such as a duplex's `top`.
    LoadName
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, default)]
pub struct Wanted {
    /// With none, it is always on.
    pub switched_by: Vec<DeviceName>,
    pub gfci: bool,
    /// Those that it is made for, if none are given.
    pub volts: Option<u16>,
    /// The breaker's terminal that must feed it, with or without the panel's name.
    pub circuit: Option<String>,
    /// The other alarms that must sound with it.
    pub interconnect: Vec<DeviceName>,
}

impl Wall {
    /// The device, and the places of the named loads among its kind's.
    pub fn loads_named(&self, name: &LoadName) -> Result<(DeviceName, Vec<usize>), String> {
        let (device, part) =
            name.as_str().split_once('.').map_or((name.as_str(), None), |it| (it.0, Some(it.1)));
        let Some((device, found)) = self.devices.get_key_value(&DeviceName::from(device)) else {
            let advice = suggest(device, self.devices.keys().map(DeviceName::as_str));
            return Err(format!("there is no device `{device}`; {advice}"));
        };
        let loads = &found.kind.loads;
        if loads.is_empty() {
            return Err(format!("`{device}` uses no power; name the light or receptacle that it works"));
        }
        let Some(part) = part else { return Ok((device.clone(), (0..loads.len()).collect())) };
        match loads.get_index_of(part) {
            Some(index) => Ok((device.clone(), vec![index])),
            None => Err(format!(
                "`{device}` has no part `{part}`; {}",
                suggest(part, loads.keys().map(Key::as_str))
            )),
        }
    }

    /// The terminal that a [`Wanted::circuit`] names.
    pub fn breaker_named(&self, circuit: &str) -> Result<TerminalName, String> {
        let (name, panel) = self.panel().ok_or("the wall has no panel")?;
        let terminal = circuit.parse().unwrap_or_else(|_| TerminalName::new(name, circuit));
        let count = panel.breakers.iter().map(|breaker| breaker.screws()).sum();
        let screws: Vec<_> = panel.terminals().into_iter().take(count).map(|spec| spec.name).collect();
        if terminal.device == *name && screws.contains(&terminal.terminal) {
            return Ok(terminal);
        }
        let advice = suggest(&terminal.terminal, screws.iter().map(String::as_str));
        Err(format!("`{circuit}` is not a breaker's terminal; {advice}"))
    }
}
