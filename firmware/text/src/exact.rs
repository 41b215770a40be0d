//! TOML that the program wrote or carries, which needs no forgiving.
//!
//! Both ways go through a [`Value`], as a pack's levels do. `toml::from_str` and `toml::to_string` would compile a
//! second reader and writer of every type, which is over a megabyte of code.

use serde::Serialize;
use serde::de::DeserializeOwned;
use toml::{Table, Value};

pub fn read<T: DeserializeOwned>(text: &str) -> Result<T, toml::de::Error> {
    parse(text)?.try_into()
}

pub fn write(value: &impl Serialize) -> Result<String, toml::ser::Error> {
    print(&Value::try_from(value)?)
}

fn parse(text: &str) -> Result<Value, toml::de::Error> {
    text.parse::<Table>().map(Value::Table)
}

fn print(value: &Value) -> Result<String, toml::ser::Error> {
    toml::to_string(value)
}
