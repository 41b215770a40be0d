//! How a kind of device is drawn: the `[face]` table of its file. Its picture is `art/devices/NAME.svg`.

use indexmap::IndexMap;
use serde::Deserialize;

use super::Key;
use crate::keyword::keywords;

/// The layer of a picture that is drawn on a blueprint, and nowhere else.
pub const SYMBOL_LAYER: &str = "symbol";

/// The distance between neighboring terminals.
pub const PITCH: f64 = 52.0;

/// Lengths are in the workspace's units, for a device that faces left.
#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Face {
    pub finish: Finish,
    pub row: Option<Row>,
    /// With a `row` as well, it serves only a device that faces both ways.
    pub body: Option<Body>,
    pub sideways: Sideways,
    /// Written under its symbol on a blueprint.
    pub symbol: String,
    /// How its contacts or its loads are drawn on a ladder.
    pub ladder: LadderSymbol,
    /// Where Controls Lab writes its label, from the middle of the picture.
    pub name_at: [f64; 2],
    /// By the ids of the picture's groups. Whatever is in none of these is always drawn.
    pub layers: IndexMap<Key, Layer>,
    pub words: Vec<Word>,
}

keywords! {
    #[derive(Default)]
    Finish { #[default] Ivory = "ivory", Galvanized = "galvanized", Enclosure = "enclosure" }
}

keywords! {
    /// What the picture does when the terminals are in a row along the top or the bottom.
    #[derive(Default)]
    Sideways { #[default] Upright = "upright", Turned = "turned", Smaller = "smaller" }
}

keywords! {
    /// A coil is always a circle, and so is a load with no symbol of its own.
    #[derive(Default)]
    LadderSymbol {
        #[default]
        Contact = "contact",
        PushButton = "push-button",
        Selector = "selector",
        Limit = "limit",
        Float = "float",
        Timed = "timed",
        Lamp = "lamp",
        Bell = "bell",
        Horn = "horn",
    }
}

keywords! {
    Edge { Left = "left", Right = "right", Top = "top", Bottom = "bottom" }
}

keywords! {
    Shade { Light = "light", Dark = "dark" }
}

/// Every terminal in one row, on the side that the device faces.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Row {
    pub width: f64,
    /// The room for the terminals' labels.
    pub gutter: f64,
}

impl Row {
    /// Labels side by side need the room that the gutter gives them when stacked.
    pub fn across(self) -> f64 {
        self.gutter + 4.0
    }
}

/// A body of one size, with each screw in a place of its own.
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Body {
    pub size: [f64; 2],
    /// Where the middle of the picture goes.
    pub center: [f64; 2],
    /// A terminal may have two.
    pub screws: Vec<ScrewPlace>,
    #[serde(default)]
    pub lettering: Vec<Lettering>,
}

/// Either `along` an `edge`, or `at` a point within the body.
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ScrewPlace {
    pub terminal: Key,
    pub edge: Option<Edge>,
    #[serde(default)]
    pub along: f64,
    pub at: Option<[f64; 2]>,
    /// Written beside a screw on an edge, in place of the terminal's whole label.
    pub label: Option<String>,
}

/// Grows away from its edge as the student zooms out, like the terminals' labels.
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Lettering {
    pub text: String,
    pub edge: Edge,
    pub at: [f64; 2],
}

/// When a layer shows, and what it does. It shows only if all its conditions hold.
#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Layer {
    pub state: Option<Key>,
    /// Whether the device faces right, which mirrors its screws and not its picture.
    pub mirrored: Option<bool>,
    /// Parameters, each with a word that it must have.
    pub with: IndexMap<Key, Key>,
    /// Parameters, each with a word that it must not have.
    pub unless: IndexMap<Key, Key>,
    /// A load that must have something in it.
    pub plugged: Option<Key>,
    /// It fades in with this load's voltage.
    pub lit: Option<Key>,
    /// It falls over the wires too, and grows with the voltage.
    pub spills: bool,
    /// It spins about the picture's middle while this load has power.
    pub turns: Option<Key>,
}

/// Stamped on the part, so it keeps its size. Its place is from the middle of the picture.
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Word {
    pub text: String,
    pub at: [f64; 2],
    pub size: f64,
    pub color: Shade,
    /// It shows only while this layer does.
    pub layer: Option<Key>,
}
