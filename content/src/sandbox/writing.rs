//! Writes a design as an author would: one line for each thing, and no key that only repeats its default.

use std::fmt::Write;

use toml::{Table, Value};

use super::Design;

impl Design {
    pub fn to_toml(&self) -> Result<String, toml::ser::Error> {
        let root = match self {
            Self::Loose(circuit) => Table::try_from(circuit)?,
            Self::Wall(wall) => Table::try_from(wall)?,
        };
        let (mut head, mut tables) = (String::new(), String::new());
        for (key, value) in root {
            match value {
                Value::Array(entries) => {
                    let lines = entries.into_iter().map(|entry| format!("    {},\n", tidied(entry)));
                    head += &format!("{key} = [\n{}]\n", String::from_iter(lines));
                }
                Value::Table(boxes) if key == "makeup" => {
                    for (place, makeup) in boxes {
                        if let Value::Table(makeup) = tidied(makeup) {
                            write_table(&mut tables, &format!("makeup.{}", bare_or_quoted(&place)), makeup);
                        }
                    }
                }
                Value::Table(entries) => write_table(&mut tables, &key, entries),
                Value::Boolean(false) => {}
                single => head += &format!("{key} = {single}\n"),
            }
        }
        Ok((head + &tables).trim_start().to_owned())
    }
}

fn write_table(text: &mut String, title: &str, entries: Table) {
    // Writing to a string cannot fail.
    let _ = writeln!(text, "\n[{title}]");
    for (key, value) in entries {
        let _ = writeln!(text, "{} = {}", bare_or_quoted(&key), tidied(value));
    }
}

fn bare_or_quoted(key: &str) -> String {
    let is_bare =
        !key.is_empty() && key.chars().all(|it| it.is_ascii_alphanumeric() || it == '-' || it == '_');
    if is_bare { key.to_owned() } else { Value::from(key).to_string() }
}

fn tidied(value: Value) -> Value {
    match value {
        Value::Float(number) if number.fract() == 0.0 && number.abs() < 1e15 => Value::Integer(number as i64),
        Value::Array(values) => Value::Array(values.into_iter().map(tidied).collect()),
        Value::Table(entries) => {
            let entries = entries.into_iter().map(|(key, value)| (key, tidied(value)));
            Value::Table(entries.filter(|(key, value)| !is_default(key, value)).collect())
        }
        other => other,
    }
}

fn is_default(key: &str, value: &Value) -> bool {
    match value {
        Value::Boolean(flag) => !flag,
        Value::Array(values) => values.is_empty(),
        Value::Table(entries) => entries.is_empty(),
        Value::Integer(number) => [("poles", 1), ("joint_ohms", 0)].contains(&(key, *number)),
        Value::String(word) => {
            [("facing", "left"), ("leg", "a"), ("style", "ceiling")].contains(&(key, word))
        }
        Value::Float(_) | Value::Datetime(_) => false,
    }
}
