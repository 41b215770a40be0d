//! A fault in the past tense, for the report.

use content::pipe_duct::{Layout, Square};
use words::{Finding, finding};

use super::{Fault, Rule, names};

/// `layout` is the one that had the fault.
pub(super) fn of(fault: &Fault, layout: &Layout) -> Finding {
    let piece = layout.at(fault.cell).and_then(Square::piece);
    let part = piece.map_or(finding!("duct-collar"), |piece| names::part(piece.part));
    match fault.rule {
        Rule::Leak => finding!("pipe-was-leak"),
        Rule::Uphill => finding!("pipe-was-uphill"),
        Rule::BackPitch => finding!("pipe-was-back-pitch", part),
        Rule::OpenEnd => finding!("pipe-was-open-end"),
        Rule::NoTrap => finding!("pipe-was-no-trap"),
        Rule::STrap => finding!("pipe-was-s-trap"),
        Rule::DoubleTrap => finding!("pipe-was-double-trap"),
        Rule::TrapTooFar => finding!("pipe-was-trap-too-far"),
        Rule::Unvented => finding!("pipe-was-unvented"),
        Rule::VentBelowWeir => finding!("pipe-was-vent-below-weir"),
        Rule::VentTooFar => finding!("pipe-was-vent-too-far", part),
        Rule::Reduced => finding!("pipe-was-reduced", part),
        Rule::BackwardFitting => finding!("pipe-was-backward-fitting", part),
        Rule::TeeOnItsBack => finding!("pipe-was-tee-on-its-back"),
        Rule::TightTurn => finding!("pipe-was-tight-turn", part),
        Rule::OpenDuct => finding!("pipe-was-open-duct"),
        Rule::NotConnected => finding!("pipe-was-not-connected"),
        Rule::ReducerBackward => finding!("pipe-was-reducer-backward", part),
        Rule::Undersized => finding!("pipe-was-undersized", part),
        Rule::SizeMismatch => finding!("pipe-was-size-mismatch", part),
    }
}
