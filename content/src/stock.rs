//! The art and the drawings that a level has to hand while it is checked.

use crate::ArtLibrary;
use crate::check::Checker;
use crate::drawing::{Drawing, DrawingName, Drawings};

/// What the phases of one level may refer to.
#[derive(Clone, Copy)]
pub(crate) struct Stock<'a> {
    pub art: &'a ArtLibrary,
    pub drawings: &'a Drawings,
}

impl<'a> Stock<'a> {
    /// Reports it if it is missing.
    pub fn drawing(self, checker: &mut Checker, path: &str, name: &DrawingName) -> Option<&'a Drawing> {
        let drawing = self.drawings.get(name);
        if drawing.is_none() {
            checker.report(path, format!("there is no drawing `{name}`; add a [drawings.{name}] table"));
        }
        drawing
    }
}
