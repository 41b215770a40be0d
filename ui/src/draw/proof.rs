//! A record of what each picture says, and where, so that lettering can be checked without looking at pixels.

use std::cell::RefCell;

use kurbo::{Rect, Size};

/// One line of lettering. Lengths are in logical pixels.
#[derive(Clone, Debug, PartialEq)]
pub struct Line {
    pub text: String,
    /// What its capitals take.
    pub area: Rect,
    pub size: f64,
    /// Large text leaves out what is too small.
    pub is_drawn: bool,
}

/// The lettering of one picture.
#[derive(Clone, Debug, PartialEq)]
pub struct Proof {
    pub size: Size,
    pub lines: Vec<Line>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pictures {
    Drawn,
    /// Much quicker, when nobody will see them.
    LeftBlank,
}

thread_local! {
    static KEPT: RefCell<Option<(Pictures, Vec<Proof>)>> = const { RefCell::new(None) };
}

/// From now on, this thread keeps a proof of each picture that has lettering.
pub fn start(pictures: Pictures) {
    KEPT.set(Some((pictures, Vec::new())));
}

/// Those kept since the last call.
pub fn take() -> Vec<Proof> {
    KEPT.with_borrow_mut(|kept| kept.as_mut().map(|(_, proofs)| std::mem::take(proofs)).unwrap_or_default())
}

/// None unless proofs are being kept.
pub(super) fn pictures() -> Option<Pictures> {
    KEPT.with_borrow(|kept| kept.as_ref().map(|&(pictures, _)| pictures))
}

pub(super) fn keep(proof: Proof) {
    KEPT.with_borrow_mut(|kept| {
        if let Some((_, proofs)) = kept {
            proofs.push(proof);
        }
    });
}
