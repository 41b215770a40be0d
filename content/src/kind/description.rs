//! The tables of a kind's file. `docs/devices.md` explains them to authors.

use std::borrow::Borrow;

use indexmap::IndexMap;
use serde::Deserialize;

use super::Face;
use crate::keyword::{identifier, keywords};

identifier! {
    /// The name of a kind, or of a terminal, state, load, parameter or word in its file.
    Key
}

impl Borrow<str> for Key {
    fn borrow(&self) -> &str {
        self.as_str()
    }
}

/// Two terminals of one device.
pub type Pair = [Key; 2];

/// All that a kind's file says. Every table keeps the order in which it is written.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Description {
    pub title: String,
    /// A sentence for the authors' reference.
    pub about: String,
    /// What a customer puts after its label, as in "the hall lights".
    pub noun: Option<String>,
    /// Makes it a main panel, whose buses are always live and whose bars are bonded.
    pub supply: Option<Supply>,
    /// The parameter that opens its service neutral, and gives the resistance back through earth.
    pub lost_neutral_ohms: Option<Key>,
    /// Whether opening it makes what lies beyond safe to work on.
    #[serde(default)]
    pub isolates: bool,
    pub worked: Option<Worked>,
    /// Of a toggle: it stays in its second state only while it is held.
    #[serde(default)]
    pub momentary: bool,
    /// Those that every device of the kind has. Breakers and splices add their own.
    #[serde(default)]
    pub terminals: IndexMap<Key, Terminal>,
    #[serde(default)]
    pub parameters: IndexMap<Key, Parameter>,
    /// A device starts in the first.
    #[serde(default)]
    pub states: IndexMap<Key, State>,
    #[serde(default)]
    pub links: Vec<Link>,
    #[serde(default)]
    pub loads: IndexMap<Key, Load>,
    pub ground_fault: Option<GroundFault>,
    /// The terminal by which it sounds the other alarms that are joined to it.
    pub interconnect: Option<Key>,
    #[serde(default)]
    pub sources: Vec<Emf>,
    /// They are all on one core.
    #[serde(default)]
    pub windings: Vec<Emf>,
    /// What the core draws, as a resistance seen from its first winding.
    pub core_ohms: Option<Quantity>,
    pub coil: Option<Coil>,
    pub motor: Option<Motor>,
    pub overcurrent: Option<Overcurrent>,
    #[serde(default)]
    pub swaps: Vec<Swap>,
    #[serde(default)]
    pub miswirings: Vec<Miswiring>,
    #[serde(default)]
    pub face: Face,
}

impl Description {
    pub fn is_overload(&self) -> bool {
        self.overcurrent.as_ref().is_some_and(|it| it.acts_as == Response::Overload)
    }

    /// Whether a person moves it in use: a switch, a button or an overload.
    pub fn is_input(&self) -> bool {
        self.worked == Some(Worked::Toggle) || self.is_overload()
    }

    /// Whether a contact joins these two terminals in a state.
    pub fn is_closed(&self, state: usize, [a, b]: [&str; 2]) -> bool {
        let closed = self.states.get_index(state).map_or(&[][..], |(_, state)| &state.closed);
        closed.iter().any(|[c, d]| [c.as_str(), d.as_str()] == [a, b] || [d.as_str(), c.as_str()] == [a, b])
    }

    /// Whether one of its parameters is of this sort.
    pub fn takes(&self, takes: Takes) -> bool {
        self.parameters.values().any(|parameter| parameter.takes == takes)
    }

    /// Whether a figure of its own comes from this parameter, so that every device must give it.
    pub fn needs(&self, key: &Key) -> bool {
        let emfs = self.sources.iter().chain(&self.windings).flat_map(|emf| [&emf.volts, &emf.ohms]);
        let coil =
            self.coil.iter().flat_map(|coil| [&coil.volts, &coil.ohms].into_iter().chain(&coil.seconds));
        let motor = self.motor.iter().flat_map(|motor| [&motor.volts, &motor.amps, &motor.winding_ohms]);
        emfs.chain(coil)
            .chain(motor)
            .chain(self.overcurrent.iter().map(|it| &it.amps))
            .chain(&self.core_ohms)
            .any(|it| matches!(it, Quantity::Parameter(name) if name == key))
    }
}

keywords! {
    Supply { SplitPhase = "split-phase" }
}

keywords! {
    /// A three-phase supply.
    Wye { Volts208 = "208y120", Volts480 = "480y277" }
}

impl Wye {
    pub fn volts_to_neutral(self) -> u16 {
        match self {
            Self::Volts208 => 120,
            Self::Volts480 => 277,
        }
    }
}

keywords! {
    /// How a finger works it.
    Worked {
        /// A tap moves it to its next state.
        Toggle = "toggle",
        /// While it has power, TEST moves it to its second state and RESET to its first.
        TestAndReset = "test-and-reset",
    }
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Terminal {
    pub label: String,
    pub screw: Screw,
    pub role: Role,
    #[serde(default)]
    pub side: Side,
    /// Which half of a 240 V pair it is.
    pub leg: Option<Leg>,
}

keywords! {
    /// What a terminal looks like, which tells an electrician what lands on it.
    Screw {
        Brass = "brass",
        Silver = "silver",
        Green = "green",
        /// The dark common screw of a three-way switch.
        Dark = "dark",
        WireNut = "wire-nut",
        /// A bus bar or a receptacle's slot: it takes a probe, but no wire in play.
        TestPoint = "test-point",
    }
}

keywords! {
    Role { Hot = "hot", Neutral = "neutral", Ground = "ground" }
}

keywords! {
    /// Where a terminal stands in the flow of power through its device.
    #[derive(Default)]
    Side {
        /// Power may arrive here.
        #[default]
        Line = "line",
        /// Power leaves here, and only by way of the device's contacts.
        Load = "load",
        /// What a panel's breakers draw from.
        Bus = "bus",
        /// A panel's neutral or ground bar, which its circuits share.
        Bar = "bar",
    }
}

keywords! {
    #[derive(Default)]
    Leg { #[default] A = "a", B = "b", C = "c" }
}

/// A key that a level may give a device of this kind.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Parameter {
    pub takes: Takes,
    /// The choices of `one-of`, whose default is the first, and of `any-of`.
    #[serde(default)]
    pub words: Vec<Key>,
    pub about: String,
}

keywords! {
    Takes {
        Ohms = "ohms",
        Volts = "volts",
        Amps = "amps",
        Seconds = "seconds",
        OneOf = "one-of",
        AnyOf = "any-of",
        Breakers = "breakers",
        Splices = "splices",
        /// A [`Wye`], which makes a main panel three-phase.
        Supply = "supply",
    }
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct State {
    /// The contacts that are closed.
    #[serde(default)]
    pub closed: Vec<Pair>,
    /// What a hint calls it, if not by its name.
    pub called: Option<String>,
}

/// Metal that joins two terminals in every state, such as a receptacle's tab.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Link {
    pub joins: Pair,
    /// It is absent from a device that has any of these words for these parameters.
    #[serde(default)]
    pub unless: IndexMap<Key, Key>,
}

/// A place where power is used.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Load {
    /// The hot first.
    pub across: Pair,
    pub purpose: Purpose,
    pub volts: u16,
    /// The parameter that gives its resistance. With none, the socket is empty.
    pub ohms: Option<Key>,
    /// Of a load across two hots: the neutral that offers half its volts.
    pub neutral: Option<Key>,
    /// What a customer calls it, if not by its device's label.
    pub called: Option<String>,
}

keywords! {
    Purpose { Receptacle = "receptacle", Lamp = "lamp", Motor = "motor", Alarm = "alarm" }
}

/// Trips the device from its first state to its second. Each pair is a hot and then a neutral.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct GroundFault {
    pub line: Pair,
    pub load: Pair,
}

/// A figure that a kind fixes, or leaves to one of its parameters.
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(untagged, expecting = "write a number, or the name of a parameter in quotes")]
pub enum Quantity {
    Fixed(f64),
    Parameter(Key),
}

/// A voltage behind a resistance: a source, or a winding.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Emf {
    /// The first is the one whose phase is `degrees`.
    pub across: Pair,
    pub volts: Quantity,
    #[serde(default)]
    pub degrees: f64,
    pub ohms: Quantity,
}

/// Pulls the device from its first state to its second, and holds it there.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Coil {
    pub across: Pair,
    pub volts: Quantity,
    pub ohms: Quantity,
    /// Makes it an on-delay timer, which goes on to a third state after this long.
    pub seconds: Option<Quantity>,
}

/// Three-phase. Its three states are stopped, forward and reverse.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Motor {
    pub leads: [Key; 3],
    pub volts: Quantity,
    pub amps: Quantity,
    pub winding_ohms: Quantity,
}

/// Too much current moves the device from its first state to its second.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Overcurrent {
    pub acts_as: Response,
    /// Links, or contacts of its first state.
    pub senses: Vec<Pair>,
    pub amps: Quantity,
}

keywords! {
    Response { Fuse = "fuse", Overload = "overload" }
}

/// An exchange of terminals, every pair at once, that leaves the same device.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Swap {
    pub exchange: Vec<Pair>,
    #[serde(default)]
    pub colors: SwapColors,
}

keywords! {
    /// The colors that a swap's conductors may have.
    #[derive(Default)]
    SwapColors {
        /// Each keeps its own.
        #[default]
        AsDrawn = "as-drawn",
        /// The two of a pair are alike, and may take each other's.
        Either = "either",
        /// Its own, or the one drawn on the screw where it now lands.
        OfScrew = "of-screw",
    }
}

/// A common mistake, which the fault generator may plant.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Miswiring {
    pub fault: MiswiringKind,
    /// The terminals whose wires have changed places, if that is what the fault is.
    #[serde(default)]
    pub exchange: Vec<Pair>,
}

keywords! {
    MiswiringKind {
        ReversedPolarity = "reversed-polarity",
        LineLoadSwapped = "line-load-swapped",
        MiswiredThreeWay = "miswired-three-way",
        BootlegGround = "bootleg-ground",
        SwitchedNeutral = "switched-neutral",
        BondedSubPanel = "bonded-sub-panel",
    }
}

impl MiswiringKind {
    /// Whether it is wires that have changed places.
    pub fn is_exchange(self) -> bool {
        match self {
            Self::ReversedPolarity | Self::LineLoadSwapped | Self::MiswiredThreeWay => true,
            Self::BootlegGround | Self::SwitchedNeutral | Self::BondedSubPanel => false,
        }
    }
}
