//! The service call: a customer, three rounds of questions, and the hints that they earn.

use serde::{Deserialize, Serialize};

use crate::ArtName;
use crate::keyword::keywords;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Call {
    pub customer: String,
    pub portrait: ArtName,
    pub backdrop: ArtName,
    pub setting: String,
    pub problem: String,
    /// Basic, detailed and full: for one, two and three best questions.
    pub hints: [String; 3],
    pub rounds: [Round; 3],
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Round {
    pub says: String,
    pub best: Exchange,
    pub decent: Exchange,
    pub poor: Exchange,
}

impl Round {
    pub fn exchange(&self, quality: Quality) -> &Exchange {
        match quality {
            Quality::Best => &self.best,
            Quality::Decent => &self.decent,
            Quality::Poor => &self.poor,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Exchange {
    pub ask: String,
    pub reply: String,
}

keywords! {
    Quality { Best = "best", Decent = "decent", Poor = "poor" }
}
