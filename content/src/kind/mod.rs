//! Kinds of device. Each is one file, `devices/NAME.toml`, built in or brought by a pack.
//!
//! A [`Kind`] is a shared handle on what its file says, so a device needs no table to look it up in.

mod description;
pub mod face;
mod reference;

use std::fmt;
use std::ops::Deref;
use std::sync::{Arc, LazyLock};

pub use description::{
    Coil, Description, Emf, GroundFault, Key, Leg, Link, Load, Miswiring, MiswiringKind, Motor, Overcurrent,
    Pair, Parameter, Purpose, Quantity, Response, Role, Screw, Side, State, Supply, Swap, SwapColors, Takes,
    Terminal, Worked, Wye,
};
pub use face::Face;
pub use reference::reference;

/// The name and text of each file in `content/devices`.
const FILES: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/kinds.rs"));

/// A file that does not read is left out. The kiosk's build reads the same files, and stops at it.
static BUILT_IN: LazyLock<Vec<Kind>> = LazyLock::new(|| {
    let mut kinds = Vec::new();
    for &(name, text) in FILES {
        if let Ok(description) = text::exact::read(text) {
            kinds.push(Kind::new(name.into(), text.replace("\r\n", "\n"), description));
        }
    }
    kinds.sort_by_key(|kind| kind.supply.is_none());
    kinds
});

/// A kind of device. It dereferences to its [`Description`].
#[derive(Clone)]
pub struct Kind(Arc<Named>);

struct Named {
    name: Key,
    /// None until the file of a kind that a level names has been found.
    text: Option<String>,
    description: Description,
}

impl Kind {
    pub(crate) fn new(name: Key, text: String, description: Description) -> Self {
        Self(Arc::new(Named { name, text: Some(text), description }))
    }

    /// The built-in kind of this name, or else one with no terminals that waits for its pack's file.
    pub(crate) fn named(name: Key) -> Self {
        match Self::built_in().iter().find(|kind| kind.0.name == name) {
            Some(kind) => kind.clone(),
            None => Self(Arc::new(Named { name, text: None, description: Description::default() })),
        }
    }

    /// The same kind as a three-phase panel has it, with `bus-c` after its other buses.
    pub(crate) fn with_third_bus(&self) -> Self {
        let mut description = self.0.description.clone();
        if let Some(last) = description.terminals.values().rposition(|it| it.side == Side::Bus) {
            let bus =
                Terminal { label: "BUS C".into(), leg: Some(Leg::C), ..description.terminals[last].clone() };
            description.terminals.insert_before(last + 1, "bus-c".into(), bus);
        }
        Self(Arc::new(Named { name: self.0.name.clone(), text: self.0.text.clone(), description }))
    }

    /// The supplies first, and then in order of name.
    pub fn built_in() -> &'static [Self] {
        &BUILT_IN
    }

    pub fn name(&self) -> &str {
        self.0.name.as_str()
    }

    pub fn is_built_in(&self) -> bool {
        Self::built_in().iter().any(|kind| kind.name() == self.name())
    }

    /// Its file. Only a level that has failed its checks has a kind with none.
    pub fn text(&self) -> Option<&str> {
        self.0.text.as_deref()
    }
}

impl Deref for Kind {
    type Target = Description;

    fn deref(&self) -> &Description {
        &self.0.description
    }
}

impl PartialEq for Kind {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0) || (self.name() == other.name() && self.text() == other.text())
    }
}

impl fmt::Debug for Kind {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.debug_tuple("Kind").field(&self.name()).finish()
    }
}

impl fmt::Display for Kind {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.pad(self.name())
    }
}
