//! The kinds by name, for the code that does not yet read their descriptions.

use crate::Device;
use crate::keyword::keywords;

keywords! {
    DeviceKind {
        Panel = "panel",
        SubPanel = "sub-panel",
        Outlet = "outlet",
        WeatherproofOutlet = "weatherproof-outlet",
        Light = "light",
        Outlet240 = "outlet-240",
        Gfci = "gfci",
        Disconnect = "disconnect",
        Switch = "switch",
        ThreeWay = "three-way",
        Fan = "fan",
        JunctionBox = "junction-box",
    }
}

keywords! {
    FanStyle { Ceiling = "ceiling", Exhaust = "exhaust" }
}

impl Device {
    /// Any other kind is drawn as a box.
    pub fn old_kind(&self) -> DeviceKind {
        self.kind.name().parse().unwrap_or(DeviceKind::JunctionBox)
    }

    pub fn old_style(&self) -> FanStyle {
        if self.has_word("style", "exhaust") { FanStyle::Exhaust } else { FanStyle::Ceiling }
    }
}
