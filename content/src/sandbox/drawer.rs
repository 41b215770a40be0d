//! The parts drawer. `drawer.toml` gives each built-in kind its tag and its models.

use std::sync::LazyLock;

use indexmap::IndexMap;
use serde::Deserialize;

use crate::device::Value;
use crate::kind::{Role, Screw, Takes};
use crate::{Breaker, Device, Facing, Kind, Leg};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Stocked {
    tag: String,
    /// Each is a device's table without its `kind`.
    #[serde(default)]
    models: Vec<toml::Table>,
}

/// A test sees to it that the file reads.
static STOCK: LazyLock<IndexMap<String, Stocked>> =
    LazyLock::new(|| text::exact::read(include_str!("drawer.toml")).unwrap_or_default());

/// Every built-in kind, house wiring first, and then those that packs add.
pub fn drawer(added: &[Kind]) -> Vec<Kind> {
    let mut kinds = Vec::from_iter(Kind::built_in().iter().chain(added).cloned());
    kinds.sort_by_key(|kind| STOCK.get_index_of(kind.name()).unwrap_or(usize::MAX));
    kinds
}

/// The letters that a drawing marks it with, as the `S` of `S1`.
pub fn tag(kind: &Kind) -> String {
    match STOCK.get(kind.name()) {
        Some(stocked) => stocked.tag.clone(),
        None => "D".into(),
    }
}

/// There is at least one, and a new part is the first.
pub fn models(kind: &Kind) -> Vec<Device> {
    let mut models = Vec::new();
    for table in STOCK.get(kind.name()).into_iter().flat_map(|stocked| &stocked.models) {
        let mut table = table.clone();
        table.insert("kind".into(), kind.name().into());
        models.extend(table.try_into::<Device>().ok());
    }
    if models.is_empty() {
        models.push(plain_model(kind));
    }
    models
}

/// With a middling value for each figure that it must have.
fn plain_model(kind: &Kind) -> Device {
    let mut device = Device {
        kind: kind.clone(),
        breakers: Vec::new(),
        splices: Vec::new(),
        values: Default::default(),
        label: None,
        at: None,
        facing: Facing::default(),
    };
    device.become_kind(kind.clone());
    for (key, parameter) in &kind.parameters {
        let is_load = kind.loads.values().any(|load| load.ohms.as_ref() == Some(key));
        let number = match parameter.takes {
            Takes::Ohms if kind.needs(key) || is_load => 240.0,
            Takes::Volts => 120.0,
            Takes::Amps => 10.0,
            Takes::Seconds => 5.0,
            Takes::Breakers => {
                let breaker =
                    Breaker { id: "b1".into(), amps: 20, poles: 1, leg: Leg::A, gfci: false, afci: false };
                device.breakers.push(breaker);
                continue;
            }
            Takes::Splices => {
                device.splices = vec!["1".into(), "2".into(), "3".into()];
                continue;
            }
            Takes::Ohms | Takes::OneOf | Takes::AnyOf | Takes::Supply => continue,
        };
        device.values.insert(key.clone(), Value::Number(number));
    }
    device
}

/// Whether it is a wiring device, as a switch or a receptacle is: grounded or on leads, with two rows of screws
/// at most, for 120 or 240 V.
pub fn goes_in_a_box(kind: &Kind) -> bool {
    let count =
        |role| kind.terminals.values().filter(|it| it.role == role && it.screw != Screw::TestPoint).count();
    let has_leads = kind.terminals.values().any(|it| it.screw == Screw::WireNut);
    let most_hots = if count(Role::Neutral) == 0 { 4 } else { 2 };
    (count(Role::Ground) == 1 || has_leads)
        && count(Role::Hot) <= most_hots
        && count(Role::Neutral) <= 2
        && kind.loads.values().all(|load| [120, 240].contains(&load.volts))
        && kind.motor.is_none()
        && kind.coil.is_none()
        && !kind.takes(Takes::Breakers)
}
