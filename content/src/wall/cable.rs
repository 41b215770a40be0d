//! Sheathed cable, and the conductors in it.

use serde::{Deserialize, Serialize};

use super::BoxName;
use crate::Wire;
use crate::keyword::{identifier, keywords};

identifier! {
    CableName
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Cable {
    #[serde(rename = "type")]
    pub kind: CableType,
    pub from: BoxName,
    pub to: BoxName,
    #[serde(default = "Wire::default_feet")]
    pub feet: f64,
}

impl Cable {
    pub fn other_end(&self, place: &BoxName) -> &BoxName {
        if self.from == *place { &self.to } else { &self.from }
    }
}

keywords! {
    /// The gauge, and the number of insulated conductors. Each has a bare ground as well.
    CableType {
        FourteenTwo = "14/2",
        FourteenThree = "14/3",
        TwelveTwo = "12/2",
        TwelveThree = "12/3",
        TenTwo = "10/2",
        TenThree = "10/3",
    }
}

impl CableType {
    pub fn awg(self) -> u8 {
        match self {
            Self::FourteenTwo | Self::FourteenThree => 14,
            Self::TwelveTwo | Self::TwelveThree => 12,
            Self::TenTwo | Self::TenThree => 10,
        }
    }

    pub fn conductors(self) -> &'static [Insulation] {
        use Insulation::{Bare, Black, Red, White};
        match self {
            Self::FourteenTwo | Self::TwelveTwo | Self::TenTwo => &[Black, White, Bare],
            Self::FourteenThree | Self::TwelveThree | Self::TenThree => &[Black, Red, White, Bare],
        }
    }
}

keywords! {
    /// Only a pigtail can be green.
    Insulation { Black = "black", Red = "red", White = "white", Bare = "bare", Green = "green" }
}

impl Insulation {
    pub fn is_ground(self) -> bool {
        matches!(self, Self::Bare | Self::Green)
    }
}
