//! Holds one device of a circuit to its kind.

use std::ops::RangeInclusive;

use super::{Checker, first_repeat};
use crate::device::{COMMON_KEYS, Value};
use crate::kind::{Key, Leg, Parameter, Takes, Wye};
use crate::{Device, Devices, Kind};
use text::suggest::{nearest, suggest};

const PER_DEVICE: RangeInclusive<usize> = 0..=8;

const COORDINATE: RangeInclusive<f64> = -2000.0..=2000.0;

/// None for a parameter that takes no number.
pub(super) fn range_of(takes: Takes) -> Option<RangeInclusive<f64>> {
    match takes {
        Takes::Ohms => Some(0.001..=1e9),
        Takes::Volts => Some(1.0..=600.0),
        Takes::Amps => Some(0.01..=1000.0),
        Takes::Seconds => Some(0.1..=3600.0),
        Takes::OneOf | Takes::AnyOf | Takes::Breakers | Takes::Splices | Takes::Supply => None,
    }
}

impl Checker {
    /// Only Controls Lab can draw one.
    pub(super) fn no_three_phase(&mut self, path: &str, devices: &Devices) {
        for (name, _) in devices.iter().filter(|(_, device)| device.wye().is_some()) {
            self.report(
                &format!("{path}/devices/{name}/supply"),
                "a three-phase panel is only for a `controls` job or a circuit file; take `supply` out",
            );
        }
    }

    pub(super) fn device(&mut self, path: &str, device: &Device) {
        let kind = &device.kind;
        for coordinate in device.at.into_iter().flatten() {
            self.number(path, "at", coordinate, COORDINATE);
        }
        if self.faulty_kinds.iter().any(|name| name.as_str() == kind.name()) && kind.text().is_none() {
            let cause = format!("the kind `{kind}` cannot be used yet; correct devices/{kind}.toml first");
            return self.report(&format!("{path}/kind"), cause);
        }
        if kind.text().is_none() {
            let advice = suggest(kind.name(), Kind::built_in().iter().chain(&self.kinds).map(Kind::name));
            return self.report(&format!("{path}/kind"), format!("`kind` cannot be `{kind}`; {advice}"));
        }
        for (key, count) in [("breakers", device.breakers.len()), ("splices", device.splices.len())] {
            if count > 0 && !kind.parameters.contains_key(key) {
                self.foreign_key(path, kind, key);
            }
            self.count(path, key, count, PER_DEVICE);
        }
        for (key, value) in &device.values {
            match kind.parameters.get(key) {
                Some(parameter) => self.value(path, key.as_str(), value, parameter),
                None => self.foreign_key(path, kind, key.as_str()),
            }
        }
        for key in kind.parameters.keys() {
            if kind.needs(key) && !device.values.contains_key(key) {
                self.report(path, format!("a device of kind {kind} needs `{key}`; add it"));
            }
        }
        for (index, breaker) in device.breakers.iter().enumerate() {
            let path = &format!("{path}/breakers/{index}");
            self.number(path, "amps", breaker.amps.into(), 1.0..=400.0);
            let is_three_phase = device.values.contains_key(Takes::Supply.keyword());
            if !is_three_phase && (breaker.poles == 3 || breaker.leg == Leg::C) && kind.takes(Takes::Supply) {
                self.report(path, "only a three-phase panel has a third leg; give the panel supply = \"208y120\" or \"480y277\"");
            } else if !is_three_phase && breaker.leg == Leg::C {
                self.report(&format!("{path}/leg"), "`leg` cannot be `c`; use a or b");
            } else {
                self.number(
                    path,
                    "poles",
                    breaker.poles.into(),
                    1.0..=if is_three_phase { 3.0 } else { 2.0 },
                );
            }
        }
        if device.breakers.len().max(device.splices.len()) > *PER_DEVICE.end() {
            return;
        }
        let names: Vec<_> = device.terminals().into_iter().map(|spec| spec.name).collect();
        if let Some(name) = first_repeat(&names) {
            self.report(path, format!("two terminals are named `{name}`; rename one"));
        }
    }

    fn foreign_key(&mut self, path: &str, kind: &Kind, key: &str) {
        let own = || kind.parameters.keys().map(Key::as_str);
        let mut kinds = Kind::built_in().iter().chain(&self.kinds);
        let cause = if kinds.any(|other| other.parameters.contains_key(key)) {
            format!("a device of kind {kind} takes no `{key}`; take it out")
        } else if let Some(meant) = nearest(key, own()) {
            format!("unknown key `{key}`; did you mean `{meant}`?")
        } else {
            let common = COMMON_KEYS.iter().copied().filter(|key| !["breakers", "splices"].contains(key));
            let keys = Vec::from_iter(common.chain(own())).join(", ");
            format!("unknown key `{key}`; take it out, or move it to its own table. The keys here are {keys}")
        };
        self.report(&format!("{path}/{key}"), cause);
    }

    fn value(&mut self, path: &str, key: &str, value: &Value, parameter: &Parameter) {
        let choices = || parameter.words.iter().map(Key::as_str);
        if let (Some(allowed), &Value::Number(number)) = (range_of(parameter.takes), value) {
            return self.number(path, key, number, allowed);
        }
        let wanted = match (parameter.takes, value) {
            (Takes::Supply, Value::Word(word)) if word.as_str().parse::<Wye>().is_ok() => return,
            (Takes::Supply, _) => Vec::from_iter(Wye::ALL.iter().map(|it| it.keyword())).join(" or "),
            (Takes::OneOf, Value::Word(_)) | (Takes::AnyOf, Value::Words(_)) => {
                for word in value.words().iter().filter(|word| !parameter.words.contains(word)) {
                    let advice = suggest(word.as_str(), choices());
                    self.report(&format!("{path}/{key}"), format!("`{key}` cannot be `{word}`; {advice}"));
                }
                return;
            }
            (Takes::Ohms | Takes::Volts | Takes::Amps | Takes::Seconds, _) => {
                "a number with no unit, such as 12.5".into()
            }
            (Takes::OneOf, Value::Number(_) | Value::Words(_)) => {
                format!("one of {}", Vec::from_iter(choices()).join(", "))
            }
            (Takes::AnyOf, Value::Number(_) | Value::Word(_)) | (Takes::Breakers | Takes::Splices, _) => {
                "a list in [square brackets]".into()
            }
        };
        let found = match value {
            Value::Number(number) => format!("`{number}`"),
            Value::Word(word) => format!("`{word}`"),
            Value::Words(words) => format!("a list of {}", words.len()),
        };
        self.report(&format!("{path}/{key}"), format!("`{key}` cannot be {found}; write {wanted}"));
    }
}
