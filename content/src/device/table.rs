//! A device as a table of keys, in a source file, a pack or JSON. Which keys it may have depends on
//! its kind, which may be a pack's own, so they are all taken in here and checked later.

use std::collections::BTreeMap;
use std::{fmt, slice};

use serde::de::{Error, MapAccess, Visitor};
use serde::ser::SerializeMap;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::{Device, Facing};
use crate::kind::{Key, Kind};
use text::suggest::nearest;

/// The keys that mean the same for every kind.
pub(crate) const COMMON_KEYS: &[&str] = &["kind", "breakers", "splices", "label", "at", "facing"];
/// `content show --json` gives these for every device, whatever its kind.
const ALWAYS_SHOWN: [&str; 3] = ["load_ohms", "fan_ohms", "light_ohms"];

/// What is written for a parameter.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(untagged, from = "toml::Value")]
pub(crate) enum Value {
    Number(f64),
    Word(Key),
    Words(Vec<Key>),
}

impl Value {
    pub fn number(&self) -> Option<f64> {
        match self {
            Self::Number(number) => Some(*number),
            Self::Word(_) | Self::Words(_) => None,
        }
    }

    pub fn words(&self) -> &[Key] {
        match self {
            Self::Number(_) => &[],
            Self::Word(word) => slice::from_ref(word),
            Self::Words(words) => words,
        }
    }
}

impl From<toml::Value> for Value {
    fn from(value: toml::Value) -> Self {
        let word = |value: &toml::Value| value.as_str().map_or_else(|| value.to_string().into(), Key::from);
        if let Some(list) = value.as_array() {
            return Self::Words(list.iter().map(word).collect());
        }
        // A number may be in quotes.
        let word = word(&value);
        match word.as_str().parse::<f64>() {
            Ok(number) if number.is_finite() => Self::Number(number),
            Ok(_) | Err(_) => Self::Word(word),
        }
    }
}

impl Serialize for Device {
    fn serialize<S: Serializer>(&self, writer: S) -> Result<S::Ok, S::Error> {
        let mut table = writer.serialize_map(None)?;
        table.serialize_entry("kind", self.kind.name())?;
        table.serialize_entry("breakers", &self.breakers)?;
        table.serialize_entry("splices", &self.splices)?;
        for key in ALWAYS_SHOWN {
            table.serialize_entry(key, &self.values.get(key))?;
        }
        table.serialize_entry("label", &self.label)?;
        table.serialize_entry("at", &self.at)?;
        table.serialize_entry("facing", &self.facing)?;
        if !self.values.contains_key("style") && !self.kind.parameters.contains_key("style") {
            table.serialize_entry("style", "ceiling")?;
        }
        for (key, value) in self.values.iter().filter(|(key, _)| !ALWAYS_SHOWN.contains(&key.as_str())) {
            table.serialize_entry(key.as_str(), value)?;
        }
        table.end()
    }
}

/// A key of the table. A near miss of a common key is refused at once, so that the reader can mend it.
struct TableKey(Key);

impl<'de> Deserialize<'de> for TableKey {
    fn deserialize<D: Deserializer<'de>>(reader: D) -> Result<Self, D::Error> {
        let key = Key::deserialize(reader)?;
        let name = key.as_str();
        if !COMMON_KEYS.contains(&name) && nearest(name, COMMON_KEYS.iter().copied()).is_some() {
            return Err(D::Error::unknown_field(name, COMMON_KEYS));
        }
        Ok(Self(key))
    }
}

impl<'de> Deserialize<'de> for Device {
    fn deserialize<D: Deserializer<'de>>(reader: D) -> Result<Self, D::Error> {
        reader.deserialize_map(Table)
    }
}

struct Table;

impl<'de> Visitor<'de> for Table {
    type Value = Device;

    fn expecting(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str("a table with a `kind`")
    }

    fn visit_map<A: MapAccess<'de>>(self, mut table: A) -> Result<Device, A::Error> {
        let (mut kind, mut label, mut at, mut facing) = (None, None, None, Facing::default());
        let (mut breakers, mut splices, mut values) = (Vec::new(), Vec::new(), BTreeMap::new());
        while let Some(TableKey(key)) = table.next_key()? {
            match key.as_str() {
                "kind" => kind = Some(Kind::named(table.next_value()?)),
                "breakers" => breakers = table.next_value()?,
                "splices" => splices = table.next_value()?,
                "label" => label = table.next_value()?,
                "at" => at = table.next_value()?,
                "facing" => facing = table.next_value()?,
                _ => {
                    values.insert(key, table.next_value()?);
                }
            }
        }
        let kind = kind.ok_or_else(|| A::Error::missing_field("kind"))?;
        let mut device = Device { kind: kind.clone(), breakers, splices, values, label, at, facing };
        if kind.text().is_some() {
            device.become_kind(kind);
        }
        Ok(device)
    }
}
