//! The other ways in which a level's numbers come out. The reader works each one out from `[numbers]`, and
//! a level keeps only how it differs from the first, so a kiosk works no formula.

use serde::{Deserialize, Serialize};
use toml::{Table, Value};

use crate::{Activity, Challenge, Level, token};

/// Counting the level as it is first read.
pub(crate) const MOST_VARIATIONS: usize = 12;

/// The values that differ, under their keys. A list's entries go by their places. They are kept as bytes,
/// because the tables of all the levels would take megabytes.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(from = "Table", into = "Table")]
pub struct Variation(Box<[u8]>);

impl From<Table> for Variation {
    fn from(changes: Table) -> Self {
        // Writing to a vector cannot fail.
        Self(postcard::to_stdvec(&token::from_value(Value::Table(changes))).unwrap_or_default().into())
    }
}

impl From<Variation> for Table {
    fn from(Variation(bytes): Variation) -> Self {
        match postcard::from_bytes(&bytes).ok().and_then(token::into_value) {
            Some(Value::Table(changes)) => changes,
            _ => Self::new(),
        }
    }
}

impl Variation {
    pub(crate) fn between(first: &Level, other: &Level) -> Result<Self, toml::ser::Error> {
        match difference(&Value::try_from(first)?, Value::try_from(other)?) {
            Some(Value::Table(changes)) => Ok(changes.into()),
            _ => Ok(Table::new().into()),
        }
    }
}

fn difference(first: &Value, other: Value) -> Option<Value> {
    if *first == other {
        return None;
    }
    let entries: Vec<(String, Value)> = match other {
        Value::Table(entries) => entries.into_iter().collect(),
        Value::Array(values) => values.into_iter().zip(0..).map(|(it, n)| (format!("{n}"), it)).collect(),
        single => return Some(single),
    };
    let mut changes = Table::new();
    for (key, value) in entries {
        let before = match first {
            Value::Array(values) => values.get(key.parse::<usize>().ok()?),
            _ => first.get(&key),
        };
        if let Some(change) = before.and_then(|before| difference(before, value)) {
            changes.insert(key, change);
        }
    }
    Some(Value::Table(changes))
}

fn apply(changes: &Table, target: &mut Value) -> Option<()> {
    for (key, change) in changes {
        let place = match target {
            Value::Array(values) => values.get_mut(key.parse::<usize>().ok()?)?,
            _ => target.get_mut(key)?,
        };
        match change {
            Value::Table(changes) => apply(changes, place)?,
            single => *place = single.clone(),
        }
    }
    Some(())
}

impl Level {
    /// How many sets of numbers it has. A level with no `[numbers]` has one.
    pub fn variation_count(&self) -> usize {
        self.variations.len() + 1
    }

    /// The level with one of its sets of numbers, counted from 0, and no others. None if there is no such set,
    /// or it does not fit the level.
    pub fn variation(&self, index: usize) -> Option<Self> {
        let mut level = Self { variations: Vec::new(), ..self.clone() };
        let Some(index) = index.checked_sub(1) else { return Some(level) };
        let mut tree = Value::try_from(&level).ok()?;
        apply(&self.variations.get(index)?.clone().into(), &mut tree)?;
        let varied: Self = tree.try_into().ok()?;
        level.drawings = varied.drawings;
        level.reference = varied.reference;
        for (phase, varied) in level.phases.iter_mut().zip(varied.phases) {
            phase.scene = varied.scene;
            phase.reference = varied.reference;
            match (&mut phase.activity, varied.activity) {
                // Stored attempts are drawn on the level's circuit, so that is the same for everyone.
                (Activity::Circuit(challenge), Activity::Circuit(Challenge { math, .. })) => {
                    challenge.math = math;
                }
                (activity, varied) => *activity = varied,
            }
        }
        Some(level)
    }
}
