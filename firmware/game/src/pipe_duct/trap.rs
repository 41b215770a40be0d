//! Each fixture is trapped once, close by, and its trap is vented.

use content::pipe_duct::{Cell, Fixture, Inches, Kind, Layout, Side, Square};
use words::finding;

use super::drain::{Drain, Step};
use super::names;
use super::verdict::{Fault, Rule};

/// In squares, down or across. The code's limits are 24 in down and 30 in across.
const TRAP_REACH: u8 = 2;
/// The feet allowed from a trap of each size to its vent.
const ARM_FEET: [(f64, usize); 5] = [(1.25, 5), (1.5, 6), (2.0, 8), (3.0, 12), (4.0, 16)];

pub(super) fn faults(layout: &Layout, drain: &Drain) -> Vec<Fault> {
    let Drain { fixture, source, steps, .. } = drain;
    let name = names::fixture(*fixture);
    let mut traps = steps.iter().enumerate().filter(|(_, step)| step.piece.part.kind.is_trap());
    let mut faults = Vec::new();
    if *fixture == Fixture::Toilet {
        faults.extend(unvented_toilet(layout, drain));
    } else if let Some((index, trap)) = traps.next() {
        if trap.cell.row.abs_diff(source.row).max(trap.cell.column.abs_diff(source.column)) > TRAP_REACH {
            faults.push(Fault::new(
                Rule::TrapTooFar,
                trap.cell,
                finding!("drain-trap-too-far", fixture = name),
            ));
        }
        faults.extend(siphon(layout, trap, &steps[index + 1..]));
    } else if drain.reaches_sewer {
        let place =
            steps.iter().find(|step| !step.is_fixed && step.piece.part.kind.is_bend()).or(steps.first());
        let finding = finding!("drain-no-trap", fixture = name);
        faults.push(Fault::new(Rule::NoTrap, place.map_or(*source, |step| step.cell), finding));
    }
    for (_, trap) in traps {
        let finding = finding!("drain-double-trap", toilet = *fixture == Fixture::Toilet);
        faults.push(Fault::new(Rule::DoubleTrap, trap.cell, finding));
    }
    faults
}

/// `arm` is all that follows the trap.
fn siphon(layout: &Layout, trap: &Step, arm: &[Step]) -> Option<Fault> {
    if trap.piece.part.kind == Kind::STrap {
        return Some(Fault::new(Rule::STrap, trap.cell, finding!("drain-s-trap")));
    }
    let (index, end) = arm.iter().enumerate().find(|(_, it)| it.to == Side::Down || has_vent(layout, it))?;
    let (size, feet) = (trap.piece.part.size, index + 1);
    let limit = ARM_FEET.iter().find(|(inches, _)| Inches::of(*inches) == size)?.1;
    if !has_vent(layout, end) {
        Some(Fault::new(Rule::Unvented, end.cell, finding!("drain-unvented")))
    } else if end.to == Side::Down && end.piece.part.kind == Kind::Combination {
        Some(Fault::new(Rule::VentBelowWeir, end.cell, finding!("drain-vent-below-weir")))
    } else if feet > limit {
        let finding = finding!("drain-vent-too-far", feet, size = size.to_string(), limit);
        Some(Fault::new(Rule::VentTooFar, trap.cell, finding))
    } else {
        None
    }
}

/// A toilet siphons by design and then refills, so its vent may be lower and any distance away.
fn unvented_toilet(layout: &Layout, drain: &Drain) -> Option<Fault> {
    let last_laid = drain.steps.iter().rfind(|step| !step.is_fixed)?;
    let is_vented = drain.steps.iter().any(|step| has_vent(layout, step));
    (drain.reaches_sewer && !is_vented)
        .then(|| Fault::new(Rule::Unvented, last_laid.cell, finding!("drain-unvented-toilet")))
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
