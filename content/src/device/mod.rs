//! One device of a circuit: its kind, its values for that kind's parameters, and its place.

mod size;
mod table;

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::keyword::{identifier, keywords};
use crate::kind::{Key, Kind, Leg, Link, Load, Quantity, Screw, Takes, Wye};
pub use size::Build;
pub(crate) use table::{COMMON_KEYS, Value};

identifier! {
    DeviceName
}

keywords! {
    /// The side that takes the incoming wires. With `Both`, an outlet or light in the middle of a
    /// run shows a hot and a neutral screw on each side.
    #[derive(Default)]
    Facing { #[default] Left = "left", Right = "right", Up = "up", Down = "down", Both = "both" }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Device {
    pub kind: Kind,
    pub breakers: Vec<Breaker>,
    pub splices: Vec<String>,
    /// Its other parameters, as they are written. The checks hold them to its kind.
    pub(crate) values: BTreeMap<Key, Value>,
    pub label: Option<String>,
    /// The top-left corner of its body on the workspace.
    pub at: Option<[f64; 2]>,
    pub facing: Facing,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Breaker {
    pub id: DeviceName,
    pub amps: u16,
    #[serde(default = "Breaker::one_pole")]
    pub poles: u8,
    #[serde(default)]
    pub leg: Leg,
    #[serde(default)]
    pub gfci: bool,
    /// Only its label, since arcs are not modeled.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub afci: bool,
}

impl Breaker {
    const fn one_pole() -> u8 {
        1
    }

    /// How many screws it has.
    pub fn screws(&self) -> usize {
        usize::from(self.poles) + usize::from(self.gfci)
    }

    /// A panel's only breaker needs no number.
    fn terminals(&self, alone: bool) -> Vec<TerminalSpec> {
        let id = &self.id;
        let title = if alone { "BREAKER".to_owned() } else { id.as_str().to_uppercase() };
        let mut terminals = Vec::new();
        let mut add = |suffix: &str, label: &str, screw| {
            let label = format!("{title}{label}");
            terminals.push(TerminalSpec { name: format!("{id}{suffix}"), label, screw });
        };
        if self.poles >= 2 {
            for (suffix, label) in
                [("-a", " A"), ("-b", " B"), ("-c", " C")].into_iter().take(self.poles.into())
            {
                add(suffix, label, Screw::Brass);
            }
        } else {
            add("", "", Screw::Brass);
        }
        if self.gfci {
            add("-neutral", " NEU", Screw::Silver);
        }
        terminals
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TerminalSpec {
    pub name: String,
    /// Unique within its device.
    pub label: String,
    pub screw: Screw,
}

impl Device {
    pub fn title(&self, name: &DeviceName) -> String {
        self.label.clone().unwrap_or_else(|| name.to_string())
    }

    /// Those of its breakers, then its kind's own, then its splices.
    pub fn terminals(&self) -> Vec<TerminalSpec> {
        let mut terminals = Vec::new();
        for breaker in &self.breakers {
            terminals.extend(breaker.terminals(self.breakers.len() == 1));
        }
        terminals.extend(self.kind.terminals.iter().map(|(name, terminal)| TerminalSpec {
            name: name.to_string(),
            label: terminal.label.clone(),
            screw: terminal.screw,
        }));
        terminals.extend(self.splices.iter().map(|splice| TerminalSpec {
            name: splice.trim().to_lowercase(),
            label: splice.trim().to_uppercase(),
            screw: Screw::WireNut,
        }));
        terminals
    }

    /// The value of a parameter that takes a number, if it is given.
    pub fn number(&self, parameter: &str) -> Option<f64> {
        self.values.get(parameter)?.number()
    }

    /// The value of a key that takes one name, which may be a number.
    pub(crate) fn word(&self, key: &str) -> Option<String> {
        match self.values.get(key)? {
            Value::Number(number) => Some(number.to_string()),
            Value::Word(word) => Some(word.to_string()),
            Value::Words(_) => None,
        }
    }

    /// The value of one of its kind's quantities. The checks see to it that there is one.
    pub fn quantity(&self, quantity: &Quantity) -> Option<f64> {
        match quantity {
            Quantity::Fixed(value) => Some(*value),
            Quantity::Parameter(key) => self.number(key.as_str()),
        }
    }

    /// Whether `word` is the value of a `one-of` parameter, or among those of an `any-of`.
    pub fn has_word(&self, parameter: &str, word: &str) -> bool {
        self.values.get(parameter).is_some_and(|value| value.words().iter().any(|it| it.as_str() == word))
    }

    /// The supply of a main panel that is three-phase.
    pub fn wye(&self) -> Option<Wye> {
        if self.kind.takes(Takes::Supply) { self.word(Takes::Supply.keyword())?.parse().ok() } else { None }
    }

    /// The resistance in one of its kind's loads. None is an empty socket.
    pub fn ohms(&self, load: &Load) -> Option<f64> {
        self.number(load.ohms.as_ref()?.as_str())
    }

    /// Those of its kind's links that its parameters leave in place.
    pub fn links(&self) -> impl Iterator<Item = &Link> {
        let is_broken =
            |link: &Link| link.unless.iter().any(|(key, word)| self.has_word(key.as_str(), word.as_str()));
        self.kind.links.iter().filter(move |link| !is_broken(link))
    }

    /// The words that take out one of its kind's links, as breaking off a receptacle's tab does.
    pub fn tabs(&self) -> Vec<Key> {
        self.kind.links.iter().flat_map(|link| link.unless.values()).cloned().collect()
    }

    pub fn broken_tabs(&self) -> Vec<Key> {
        let conditions = self.kind.links.iter().flat_map(|link| &link.unless);
        conditions
            .filter(|(key, word)| self.has_word(key.as_str(), word.as_str()))
            .map(|it| it.1.clone())
            .collect()
    }

    pub fn set_tab(&mut self, tab: &Key, is_broken: bool) {
        let mut conditions = self.kind.links.iter().flat_map(|link| &link.unless);
        let Some((key, _)) = conditions.find(|(_, word)| *word == tab) else { return };
        let mut words = self.values.remove(key).map_or(Vec::new(), |value| value.words().to_vec());
        words.retain(|word| word != tab);
        if is_broken {
            words.push(tab.clone());
        }
        if !words.is_empty() {
            self.values.insert(key.clone(), Value::Words(words));
        }
    }

    pub fn put_in(&mut self, place: &crate::wall::BoxName) {
        self.values.insert(crate::wall::BOX_KEY.into(), Value::Word(place.as_str().into()));
    }

    /// With the ratings of `model`, and its own label, place, box and tabs.
    pub fn with_model(&self, model: &Self) -> Self {
        let mut device =
            Self { label: self.label.clone(), at: self.at, facing: self.facing, ..model.clone() };
        if let Some(place) = self.word(crate::wall::BOX_KEY) {
            device.put_in(&place.into());
        }
        for tab in self.broken_tabs() {
            device.set_tab(&tab, true);
        }
        device
    }

    /// Makes it a device of `kind`, with the default of each choice that it leaves out.
    pub(crate) fn become_kind(&mut self, kind: Kind) {
        // Packs give every device a `style`, whether or not its kind has any.
        let has_stock_style = self.has_word("style", "ceiling") || self.has_word("style", "exhaust");
        if has_stock_style && !kind.parameters.contains_key("style") {
            self.values.remove("style");
        }
        for (key, parameter) in &kind.parameters {
            if let (Takes::OneOf, Some(default)) = (parameter.takes, parameter.words.first()) {
                self.values.entry(key.clone()).or_insert_with(|| Value::Word(default.clone()));
            }
        }
        self.kind = kind;
        if self.wye().is_some() {
            self.kind = self.kind.with_third_bus();
        }
    }
}
