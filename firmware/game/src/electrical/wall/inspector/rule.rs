//! The rules that a wall can fail. Sections are those of the 2023 NEC.

use words::{Finding, finding};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Rule {
    Short,
    WrongBehavior,
    ReversedPolarity,
    SwitchedNeutral,
    OpenGround,
    BootlegGround,
    TwoUnderAScrew,
    LooseEnd,
    WhiteAsHot,
    WhiteAsReturn,
    WrongColor,
    BareAsConductor,
    NoNeutralAtSwitch,
    UnbalancedCable,
    SharedNeutral,
    NeutralThroughDevice,
    WireTooSmall,
    NoGfci,
    BoxOverfilled,
}

impl Rule {
    /// Scripts rely on these.
    pub fn code(self) -> &'static str {
        self.row().0
    }

    pub fn section(self) -> Option<&'static str> {
        self.row().1
    }

    pub fn why(self) -> Finding {
        finding!("wall-why", rule = self.code())
    }

    fn row(self) -> (&'static str, Option<&'static str>) {
        match self {
            Self::Short => ("short", None),
            Self::WrongBehavior => ("wrong-behavior", None),
            Self::ReversedPolarity => ("reversed-polarity", Some("200.11")),
            Self::SwitchedNeutral => ("switched-neutral", Some("404.2(B)")),
            Self::OpenGround => ("open-ground", Some("250.148, 404.9(B)")),
            Self::BootlegGround => ("bootleg-ground", Some("250.24, 250.142")),
            Self::TwoUnderAScrew => ("two-under-a-screw", Some("110.14(A)")),
            Self::LooseEnd => ("loose-end", Some("110.14(B)")),
            Self::WhiteAsHot => ("white-as-hot", Some("200.7(C)")),
            Self::WhiteAsReturn => ("white-as-return", Some("200.7(C)")),
            Self::WrongColor => ("wrong-color", Some("200.6, 250.119")),
            Self::BareAsConductor => ("bare-as-conductor", Some("250.6")),
            Self::NoNeutralAtSwitch => ("no-neutral-at-switch", Some("404.2(C)")),
            Self::UnbalancedCable => ("unbalanced-cable", Some("300.3(B)")),
            Self::SharedNeutral => ("shared-neutral", Some("210.4")),
            Self::NeutralThroughDevice => ("neutral-through-device", Some("300.13(B)")),
            Self::WireTooSmall => ("wire-too-small", Some("240.4(D)")),
            Self::NoGfci => ("no-gfci", Some("210.8")),
            Self::BoxOverfilled => ("box-overfilled", Some("314.16")),
        }
    }
}
