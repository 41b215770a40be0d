//! The faults that a trouble call may plant in a finished wall.

use crate::keyword::keywords;

keywords! {
    TroubleKind {
        OpenHot = "open-hot",
        OpenNeutral = "open-neutral",
        OpenGround = "open-ground",
        LooseConnector = "loose-connector",
        ShortToNeutral = "short-to-neutral",
        ShortToGround = "short-to-ground",
        NeutralOnGround = "neutral-on-ground",
        ReversedPolarity = "reversed-polarity",
        SwitchedNeutral = "switched-neutral",
        BootlegGround = "bootleg-ground",
        LineLoadSwapped = "line-load-swapped",
        MiswiredThreeWay = "miswired-three-way",
        MiswiredFourWay = "miswired-four-way",
        TabLeftOn = "tab-left-on",
        FailedSwitch = "failed-switch",
        FailedReceptacle = "failed-receptacle",
    }
}

impl TroubleKind {
    /// The rest are in a box.
    pub fn is_in_a_cable(self) -> bool {
        use TroubleKind::*;
        matches!(self, OpenHot | OpenNeutral | OpenGround | ShortToNeutral | ShortToGround | NeutralOnGround)
    }
}
