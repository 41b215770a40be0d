//! How a kind of device is drawn: the `[face]` table of its file.

use serde::Deserialize;

#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Face {}
