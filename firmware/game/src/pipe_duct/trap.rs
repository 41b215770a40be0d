//! Each fixture is trapped once, close by, and its trap is vented.

use content::pipe_duct::{Cell, Fixture, Inches, Kind, Layout, Side, Square};

use super::drain::{Drain, Step};
use super::verdict::{Fault, Rule};

/// In squares, down or across. The code's limits are 24 in down and 30 in across.
const TRAP_REACH: u8 = 2;
/// The feet allowed from a trap of each size to its vent.
const ARM_FEET: [(f64, usize); 5] = [(1.25, 5), (1.5, 6), (2.0, 8), (3.0, 12), (4.0, 16)];

pub(super) fn faults(layout: &Layout, drain: &Drain) -> Vec<Fault> {
    let Drain { fixture, source, steps, .. } = drain;
    let name = fixture.name();
    let mut traps = steps.iter().enumerate().filter(|(_, step)| step.piece.part.kind.is_trap());
    let mut faults = Vec::new();
    if *fixture == Fixture::Toilet {
        faults.extend(unvented_toilet(layout, drain));
    } else if let Some((index, trap)) = traps.next() {
        if trap.cell.row.abs_diff(source.row).max(trap.cell.column.abs_diff(source.column)) > TRAP_REACH {
            let text = format!("The trap is too far from the {name}. The pipe before it fouls and smells.");
            faults.push(Fault::new(Rule::TrapTooFar, trap.cell, text));
        }
        faults.extend(siphon(layout, trap, &steps[index + 1..]));
    } else if drain.reaches_sewer {
        let place =
            steps.iter().find(|step| !step.is_fixed && step.piece.part.kind.is_bend()).or(steps.first());
        let text = format!("There is no trap, so sewer gas rises through the {name}. It needs a P-trap.");
        faults.push(Fault::new(Rule::NoTrap, place.map_or(*source, |step| step.cell), text));
    }
    let already =
        if *fixture == Fixture::Toilet { "A toilet has its own trap" } else { "This is a second trap" };
    let text = format!("{already}. Two traps slow the drain and collect solids: trap each fixture once.");
    faults.extend(traps.map(|(_, trap)| Fault::new(Rule::DoubleTrap, trap.cell, &text)));
    faults
}

/// `arm` is all that follows the trap.
fn siphon(layout: &Layout, trap: &Step, arm: &[Step]) -> Option<Fault> {
    if trap.piece.part.kind == Kind::STrap {
        let text =
            "An S-trap siphons itself dry and lets sewer gas in. Use a P-trap, and run its arm to a vent.";
        return Some(Fault::new(Rule::STrap, trap.cell, text));
    }
    let (index, end) = arm.iter().enumerate().find(|(_, it)| it.to == Side::Down || has_vent(layout, it))?;
    let (size, feet) = (trap.piece.part.size, index + 1);
    let limit = ARM_FEET.iter().find(|(inches, _)| Inches::of(*inches) == size)?.1;
    let (rule, cell, text) = if !has_vent(layout, end) {
        let text = "The arm drops before it reaches a vent, so the trap can siphon and let sewer gas in.";
        (Rule::Unvented, end.cell, text.into())
    } else if end.to == Side::Down && end.piece.part.kind == Kind::Combination {
        let text =
            "A combination puts the vent below the trap's weir, so the trap can siphon. Use a sanitary tee.";
        (Rule::VentBelowWeir, end.cell, text.into())
    } else if feet > limit {
        let text = format!(
            "The vent is {feet} ft from this {size} in trap, and the IPC allows {limit} ft. A longer arm can siphon the trap."
        );
        (Rule::VentTooFar, trap.cell, text)
    } else {
        return None;
    };
    Some(Fault::new(rule, cell, text))
}

/// A toilet siphons by design and then refills, so its vent may be lower and any distance away.
fn unvented_toilet(layout: &Layout, drain: &Drain) -> Option<Fault> {
    let last_laid = drain.steps.iter().rfind(|step| !step.is_fixed)?;
    let text = "The toilet's drain meets no vent, so surges can pull its seal down and let sewer gas in.";
    let is_vented = drain.steps.iter().any(|step| has_vent(layout, step));
    (drain.reaches_sewer && !is_vented).then(|| Fault::new(Rule::Unvented, last_laid.cell, text))
}

/// Whether the opening that the water does not use leads to the roof.
fn has_vent(layout: &Layout, step: &Step) -> bool {
    let mut spare = step.piece.ports().into_iter().filter(|&side| side != step.from && side != step.to);
    spare.any(|side| leads_to_roof(layout, step.cell, side))
}

/// A vent never dips, passes a trap or turns back, so this ends.
fn leads_to_roof(layout: &Layout, cell: Cell, side: Side) -> bool {
    let onward = |next: Side| next != side.opposite() && leads_to_roof(layout, cell.beside(side), next);
    match layout.facing(cell, side).and_then(Square::piece) {
        _ if side == Side::Down => false,
        Some(piece) => !piece.part.kind.is_trap() && piece.ports().into_iter().any(onward),
        None => side == Side::Up && layout.runs_on(cell, side),
    }
}
