//! What the canvas is told to show, and what it reports back.

use std::time::Duration;

use content::{DeviceName, TerminalName, WireColor};
use screens::BreakerLook;

#[derive(Clone, Debug, PartialEq)]
pub struct WireLook {
    pub from: TerminalName,
    pub to: TerminalName,
    pub color: WireColor,
    /// Its size, if that is worth showing.
    pub thin_awg: Option<u8>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct DeviceLook {
    /// Its place among its kind's states.
    pub state: usize,
    /// The share of its rated voltage that each of its kind's loads has.
    pub supplies: Vec<f64>,
    pub breakers: Vec<BreakerLook>,
    /// A padlock hangs on a panel's breakers.
    pub locked: bool,
    /// The test load is plugged into it.
    pub test_load: bool,
}

/// The still picture: it is drawn again only when it changes.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Wiring {
    pub wires: Vec<WireLook>,
    /// In the order of the level's devices.
    pub devices: Vec<DeviceLook>,
    /// Indices of wires to point out as wrong.
    pub flagged: Vec<usize>,
    /// Indices of wires whose far end is off its screw and capped.
    pub lifted: Vec<usize>,

    /// The terminals that wear the numbers of the faceplate's posts, from 1.
    pub posts: Vec<TerminalName>,
}

impl Wiring {
    pub(super) fn is_same_but_for_brightness(&self, other: &Self) -> bool {
        let dark = |wiring: &Self| {
            let mut wiring = wiring.clone();
            for device in &mut wiring.devices {
                device.supplies.clear();
            }
            wiring
        };
        self == other || dark(self) == dark(other)
    }
}

/// What a finger on the board does.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Tool {
    /// With no color chosen, the wire is gray until it lands.
    Wire(Option<WireColor>),
    Probe,
    /// Takes only wires.
    Lift,
    /// Takes only 120 V receptacles.
    Plug,
    #[default]
    Locked,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Spectacle {
    PowerOn,
    /// Sparks fly from the first of these wires, or from the panel if there are none.
    Trip {
        wires: Vec<usize>,
    },
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Scene {
    pub wiring: Wiring,
    pub tool: Tool,
    /// Red, then black.
    pub probes: [Option<TerminalName>; 2],
    /// Terminals that a hint speaks of.
    pub pointed: Vec<TerminalName>,
    /// A wire may join two terminals of one device.
    pub jumpers: bool,
    pub reading: Option<String>,
    /// A notice lies along the top or the foot of the canvas.
    pub has_notice: bool,
    /// With how long it has been going.
    pub spectacle: Option<(Spectacle, Duration)>,
    pub reduced_motion: bool,
    /// The view does not close in on the probes.
    pub skips_close_ups: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Control {
    Toggle,
    Test,
    Reset,
}

impl Control {
    /// `device` is the name on its tag, in English.
    pub fn label(self, device: &str) -> String {
        match self {
            Self::Toggle => words::finding!("canvas-toggle", device).to_string(),
            Self::Test => format!("{} TEST", words::translated(device)),
            Self::Reset => format!("{} RESET", words::translated(device)),
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Act {
    /// The rules may yet refuse it, and then say why.
    Connect(TerminalName, TerminalName),
    /// A try at a wire that did not run from one terminal to another.
    DropWire,
    TapWire(usize),
    Probe(TerminalName),
    /// A tap on a device while probing, or with the test load in hand.
    Select(DeviceName),
    Operate(DeviceName, Control),
}
