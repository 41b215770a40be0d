//! How a motor or a load must behave, whatever the wiring.

use indexmap::IndexMap;
use serde::{Deserialize, Serialize};

use super::ControlsJob;
use crate::kind::Key;
use crate::{DeviceName, suggest};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Wanted {
    /// It is off while any of these is pressed or tripped, whatever the rules say.
    #[serde(default)]
    pub stopped_by: Vec<DeviceName>,
    /// After each change the first that fits applies. With none, it stays as it was.
    pub rules: Vec<Rule>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Rule {
    /// States after the change.
    #[serde(default)]
    pub when: IndexMap<Key, Key>,
    /// States before it. With the power off, every motor and load was off.
    #[serde(default)]
    pub was: IndexMap<Key, Key>,
    /// The change was that a timer's time went by.
    #[serde(default)]
    pub waited: bool,
    /// Any of these passes.
    pub is: Vec<Key>,
}

/// What a rule can speak of. A number is a device's place in the job.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Subject {
    Input(usize),
    Motor(usize),
    /// With its place among its kind's loads.
    Load(usize, usize),
}

impl Subject {
    pub fn device(self) -> usize {
        match self {
            Self::Input(device) | Self::Motor(device) | Self::Load(device, _) => device,
        }
    }
}

impl ControlsJob {
    /// Each by its name in rules: a device's, or `device.load` where it has several loads.
    pub fn subjects(&self) -> Vec<(Key, Subject)> {
        let mut subjects = Vec::new();
        for (index, (name, device)) in self.devices.iter().enumerate() {
            let kind = &device.kind;
            if kind.motor.is_some() {
                subjects.push((name.as_str().into(), Subject::Motor(index)));
            } else if kind.is_input() {
                subjects.push((name.as_str().into(), Subject::Input(index)));
            } else {
                for (place, load) in kind.loads.keys().enumerate() {
                    let name =
                        if kind.loads.len() == 1 { name.to_string() } else { format!("{name}.{load}") };
                    subjects.push((name.into(), Subject::Load(index, place)));
                }
            }
        }
        subjects
    }

    pub fn subject(&self, name: &Key) -> Result<Subject, String> {
        let subjects = self.subjects();
        subjects.iter().find(|(known, _)| known == name).map(|it| it.1).ok_or_else(|| {
            let advice = suggest(name.as_str(), subjects.iter().map(|it| it.0.as_str()));
            format!("`{name}` is not a switch, an overload, a motor or a load; {advice}")
        })
    }

    /// The place of a state among the subject's. A load is `off` or `on`.
    pub fn state(&self, subject: Subject, name: &Key) -> Result<u8, String> {
        let states = match subject {
            Subject::Load(..) => vec!["off", "on"],
            Subject::Input(device) | Subject::Motor(device) => {
                self.devices[device].kind.states.keys().map(Key::as_str).collect()
            }
        };
        match states.iter().position(|&state| state == name.as_str()) {
            Some(state) => Ok(state as u8),
            None => {
                Err(format!("there is no state `{name}`; {}", suggest(name.as_str(), states.iter().copied())))
            }
        }
    }
}
