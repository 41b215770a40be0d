//! The circuits and callers that a generator draws on.
//!
//! They are part of the program and not of the content, so no pack and no edit to a level can
//! change what a code means.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use content::{ArtName, Challenge, Tier};
use serde::Deserialize;

use super::JobError;
use super::code::Generator;

static FIRST: LazyLock<Result<Stock, toml::de::Error>> =
    LazyLock::new(|| text::exact::read(include_str!("generator-1.toml")));

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Stock {
    pub callers: Vec<Caller>,
    choices: Vec<Choice>,
    /// Each is sound as drawn, with a lamp or a motor in every fixture.
    pub circuits: BTreeMap<String, Challenge>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Caller {
    pub customer: String,
    /// Said only of the caller's own circuit.
    pub setting: String,
    pub portrait: ArtName,
    pub backdrop: ArtName,
}

/// One chance of a circuit being drawn.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Choice {
    /// A key of [`Stock::circuits`].
    pub circuit: String,
    tier: Tier,
    /// Its owner, as a place in [`Stock::callers`].
    pub caller: Option<usize>,
}

impl Stock {
    pub fn of(generator: Generator) -> Result<&'static Self, JobError> {
        let stock = match generator {
            Generator::First => &*FIRST,
        };
        stock.as_ref().map_err(|cause| JobError::BadStock(cause.message().to_owned()))
    }

    /// Those of this tier and of the one below.
    pub fn choices(&self, tier: Tier) -> Vec<&Choice> {
        let suits = |choice: &&Choice| choice.tier <= tier && choice.tier as usize + 1 >= tier as usize;
        self.choices.iter().filter(suits).collect()
    }
}
