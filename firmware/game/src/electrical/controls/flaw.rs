//! What can be wrong with a control circuit, and how the presses that show it are put into words.

use circuit::{DeviceId, Protector};
use words::{Finding, finding, listed};

use super::behavior::Doing;
use super::nets::Ends;
use super::{Scheme, Tag};

/// One change to a circuit's inputs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Press {
    PowerOn,
    Set(DeviceId, u8),
    /// As long as the timer takes.
    Wait,
    /// The power fails, and returns.
    Blackout,
}

/// A number is an output's place in its scheme.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Flaw {
    UngroundedFrame(DeviceId),
    UngroundedSecondary(DeviceId),
    GroundAsConductor(Ends),
    WindingsJoined(DeviceId),
    Trips(Protector),
    BothCoils([DeviceId; 2]),
    Chatter(DeviceId),
    Unsolved,
    ShortedSecondary(DeviceId),
    Overvoltage { device: DeviceId, volts: u32, rated: u32 },
    GroundedSide(DeviceId),
    Unfused(DeviceId),
    OverloadBypassed { output: usize, overload: DeviceId },
    StopFails { output: usize, stop: DeviceId },
    OverloadFails { output: usize, overload: DeviceId },
    Restarts { output: usize },
    Wrong { output: usize, is: Doing, wanted: Doing },
}

/// A flaw, and the shortest way to see it. One in the wires alone takes no presses.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Failure {
    pub presses: Vec<Press>,
    pub flaw: Flaw,
}

impl Flaw {
    /// As it is saved.
    pub fn code(self) -> &'static str {
        match self {
            Self::UngroundedFrame(_) => "ungrounded-frame",
            Self::UngroundedSecondary(_) => "ungrounded-secondary",
            Self::GroundAsConductor(_) => "ground-as-conductor",
            Self::WindingsJoined(_) => "windings-joined",
            Self::Trips(_) | Self::ShortedSecondary(_) => "short",
            Self::BothCoils(_) => "both-coils",
            Self::Chatter(_) | Self::Unsolved => "chatter",
            Self::Overvoltage { .. } => "overvoltage",
            Self::GroundedSide(_) => "grounded-side",
            Self::Unfused(_) => "unfused",
            Self::OverloadBypassed { .. } => "overload-bypassed",
            Self::StopFails { .. } => "stop-fails",
            Self::OverloadFails { .. } => "overload-fails",
            Self::Restarts { .. } => "restarts",
            Self::Wrong { .. } => "wrong-behavior",
        }
    }
}

impl Scheme {
    pub(super) fn tag(&self, failure: &Failure) -> Tag {
        let (code, flaw) = (failure.flaw.code(), self.flaw_in_words(failure.flaw));
        let fault = if failure.presses.is_empty() {
            flaw
        } else {
            let presses = listed(failure.presses.iter().map(|&press| self.press_in_words(press)));
            finding!("controls-sequence", presses, flaw)
        };
        Tag { code, fault, why: finding!("controls-why", code) }
    }

    pub(super) fn press_in_words(&self, press: Press) -> Finding {
        match press {
            Press::PowerOn => finding!("controls-do-power-on"),
            Press::Wait => finding!("controls-do-wait"),
            Press::Blackout => finding!("controls-do-blackout"),
            Press::Set(id, state) if self.source(id).kind.momentary => {
                finding!("controls-do-button", name = self.netlist.title(id), down = state != 0)
            }
            Press::Set(id, state) if self.source(id).kind.is_overload() => {
                finding!("controls-do-overload", name = self.netlist.title(id), trip = state != 0)
            }
            Press::Set(id, state) => self.setting_in_words(id, state),
        }
    }

    pub(super) fn setting_in_words(&self, id: DeviceId, state: u8) -> Finding {
        let state = self.netlist.state_title(id, state).unwrap_or_default();
        finding!("controls-do-set", name = self.netlist.title(id), state)
    }

    fn flaw_in_words(&self, flaw: Flaw) -> Finding {
        let (title, output) = (|id| self.netlist.title(id), |output: usize| &self.outputs[output].title);
        let doing = |doing: Doing| finding!("controls-doing", doing = doing.keyword());
        match flaw {
            Flaw::UngroundedFrame(id) => finding!("controls-flaw-frame", name = title(id)),
            Flaw::UngroundedSecondary(_) => {
                finding!("controls-flaw-secondary", terminal = self.netlist.label(self.rails[1]))
            }
            Flaw::GroundAsConductor([a, b]) => finding!(
                "controls-flaw-ground-wire",
                from = self.netlist.label(a),
                to = self.netlist.label(b)
            ),
            Flaw::WindingsJoined(id) => finding!("controls-flaw-windings", name = title(id)),
            Flaw::Trips(Protector::Breaker { .. }) => finding!("controls-flaw-breaker"),
            Flaw::Trips(Protector::Thermal(id) | Protector::GroundFault(id)) => {
                finding!("controls-flaw-fuse", name = title(id))
            }
            Flaw::BothCoils([a, b]) => {
                finding!("controls-flaw-both-coils", first = title(a), second = title(b))
            }
            Flaw::Chatter(id) => finding!("controls-flaw-chatter", name = title(id)),
            Flaw::Unsolved => finding!("controls-flaw-unsolved"),
            Flaw::ShortedSecondary(id) => finding!("controls-flaw-shorted", name = title(id)),
            Flaw::Overvoltage { device, volts, rated } => {
                finding!("controls-flaw-overvoltage", name = title(device), volts, rated)
            }
            Flaw::GroundedSide(id) => finding!("controls-flaw-grounded-side", name = title(id)),
            Flaw::Unfused(id) => finding!("controls-flaw-unfused", name = title(id)),
            Flaw::OverloadBypassed { output: it, overload } => {
                finding!("controls-flaw-bypassed", load = output(it), name = title(overload))
            }
            Flaw::StopFails { output: it, stop: id } | Flaw::OverloadFails { output: it, overload: id } => {
                finding!("controls-flaw-keeps-running", load = output(it), name = title(id))
            }
            Flaw::Restarts { output: it } => finding!("controls-flaw-restarts", load = output(it)),
            Flaw::Wrong { output: it, is, wanted } => {
                finding!("controls-flaw-wrong", load = output(it), is = doing(is), wanted = doing(wanted))
            }
        }
    }
}
