//! The authors' reference of kinds, as Markdown, made from their files.

use super::{Key, Kind, Parameter, Screw, Takes, Wye};

/// A table with a row for each of `kinds`.
pub fn reference<'a>(kinds: impl IntoIterator<Item = &'a Kind>) -> String {
    let mut table =
        String::from("| `kind` | What it is | Terminals | Keys | States |\n|---|---|---|---|---|\n");
    for kind in kinds {
        let keys = Vec::from_iter(kind.parameters.iter().map(|(key, it)| parameter(key, it))).join(" ");
        let cells =
            [format!("`{kind}`"), kind.about.clone(), terminals(kind), keys, listed(kind.states.keys())];
        let cells = cells.map(|cell| cell.replace(char::is_control, " ").replace('|', "\\|"));
        table += &format!("| {} |\n", cells.join(" | "));
    }
    table
}

fn listed<'a>(names: impl IntoIterator<Item = &'a Key>) -> String {
    Vec::from_iter(names.into_iter().map(|name| format!("`{name}`"))).join(", ")
}

fn terminals(kind: &Kind) -> String {
    let named = |is_test_point: bool| {
        let terminals =
            kind.terminals.iter().filter(|(_, it)| (it.screw == Screw::TestPoint) == is_test_point);
        listed(terminals.map(|(name, _)| name))
    };
    let mut parts = vec![named(false)];
    if kind.takes(Takes::Breakers) {
        parts.push("those of its breakers".into());
    }
    if kind.takes(Takes::Splices) {
        parts.push("one for each splice".into());
    }
    let probed = named(true);
    if !probed.is_empty() {
        parts.push(format!("to probe, {probed}"));
    }
    parts.retain(|part| !part.is_empty());
    parts.join("; ")
}

fn parameter(key: &Key, parameter: &Parameter) -> String {
    let about = parameter.about.trim_end_matches('.');
    match parameter.takes {
        Takes::Ohms | Takes::Volts | Takes::Amps | Takes::Seconds | Takes::Breakers | Takes::Splices => {
            format!("`{key}`: {about}.")
        }
        Takes::Supply => {
            let words = Vec::from_iter(Wye::ALL.iter().map(|it| Key::from(it.keyword())));
            format!("`{key}`: {about}; one of {}.", listed(&words))
        }
        Takes::OneOf => format!("`{key}`: {about}; one of {}.", listed(&parameter.words)),
        Takes::AnyOf => format!("`{key}`: {about}; a list with any of {}.", listed(&parameter.words)),
    }
}
