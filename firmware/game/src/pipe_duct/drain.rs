//! Drains: follows the water from each fixture, and checks fall, size and turns.

use std::collections::BTreeSet;

use content::pipe_duct::{Cell, Fixture, Inches, Kind, Layout, Piece, Side, Square};
use words::finding;

use super::names;
use super::verdict::{Fault, Leg, Rule, Verdict};

/// The largest fixture drain on which a quarter bend may turn from vertical to horizontal.
const SMALL_DRAIN: Inches = Inches::of(2.0);

#[derive(Clone, Copy)]
pub(super) struct Step {
    pub cell: Cell,
    pub from: Side,
    pub to: Side,
    pub piece: Piece,
    pub is_fixed: bool,
}

/// The way that one fixture's water takes.
pub(super) struct Drain {
    pub fixture: Fixture,
    pub source: Cell,
    pub steps: Vec<Step>,
    pub reaches_sewer: bool,
}

pub(super) fn judge(layout: &Layout) -> Verdict {
    let drain = |(&cell, square): (&Cell, &Square)| match *square {
        Square::Fixture(fixture) => Some(Drain::follow(layout, cell, fixture)),
        _ => None,
    };
    let drains = Vec::from_iter(layout.squares.iter().filter_map(drain));
    let mut faults = Vec::new();
    for drain in &drains {
        let is_shared =
            |cell| drains.iter().filter(|it| it.steps.iter().any(|at| at.cell == cell)).count() > 1;
        let on_the_way = drain.steps.iter().filter_map(|step| misfit(step, is_shared(step.cell)));
        let found = on_the_way.chain(drain.spill()).chain(drain.reductions(layout));
        faults.extend(found.chain(super::trap::faults(layout, drain)));
    }
    // Until the water gets through, every end that is still to be joined is open.
    if drains.iter().all(|drain| drain.reaches_sewer) {
        faults.extend(open_ends(layout));
    }
    Verdict { routes: drains.iter().map(Drain::legs).collect(), faults }
}

impl Drain {
    /// Water never climbs or turns back, so this ends.
    fn follow(layout: &Layout, source: Cell, fixture: Fixture) -> Self {
        let (mut steps, mut cell, mut to) = (Vec::new(), source, Side::Down);
        while to != Side::Up
            && let Some(piece) = layout.facing(cell, to).and_then(Square::piece)
        {
            let from = to.opposite();
            cell = cell.beside(to);
            to = way_out(layout, cell, piece, from);
            steps.push(Step { cell, from, to, piece, is_fixed: layout.loose_at(cell).is_none() });
        }
        Self { fixture, source, steps, reaches_sewer: layout.is_outfall(cell, to) }
    }

    fn legs(&self) -> Vec<Leg> {
        let first = Leg { cell: self.source, from: Side::Up, to: Side::Down };
        let rest = self.steps.iter().map(|&Step { cell, from, to, .. }| Leg { cell, from, to });
        std::iter::once(first).chain(rest).collect()
    }

    /// Where the water ends up, if not in the sewer.
    fn spill(&self) -> Option<Fault> {
        let (cell, to) = self.steps.last().map_or((self.source, Side::Down), |step| (step.cell, step.to));
        let fault = if self.reaches_sewer {
            return None;
        } else if to == Side::Up {
            Fault::new(Rule::Uphill, cell, finding!("drain-uphill"))
        } else {
            Fault::new(Rule::Leak, cell, finding!("drain-leak", fixture = names::fixture(self.fixture)))
        };
        Some(fault.on(to))
    }

    /// Blames the piece that is the odd one out, not all that follow it.
    fn reductions(&self, layout: &Layout) -> Vec<Fault> {
        let mut widest = self.fixture.outlet();
        let mut faults = Vec::new();
        for (index, step) in self.steps.iter().enumerate() {
            let (part, run) = (step.piece.part, step.piece.pose.outlet.opposite());
            let fixed_after =
                self.steps[index..].iter().filter(|it| it.is_fixed).map(|it| it.piece.part.size);
            let line = match layout.facing(step.cell, run) {
                Some(Square::Fixed(line)) if part.kind.is_tee() => line.part.size.max(widest),
                _ => widest,
            };
            let finding = match fixed_after.min() {
                _ if part.size < line => {
                    finding!("drain-narrows", part = names::part(part), size = line.to_string())
                }
                Some(after) if part.size > after => {
                    finding!("drain-empties-into-less", part = names::part(part), size = after.to_string())
                }
                _ => {
                    widest = part.size;
                    continue;
                }
            };
            faults.push(Fault::new(Rule::Reduced, step.cell, finding));
        }
        faults
    }
}

fn way_out(layout: &Layout, cell: Cell, piece: Piece, from: Side) -> Side {
    let (outlet, inlet) = (piece.pose.outlet, piece.pose.inlet);
    if !piece.part.kind.is_tee() {
        return if from == inlet { outlet } else { inlet };
    }
    match outlet {
        _ if from != inlet => from.opposite(),
        Side::Up | Side::Down => Side::Down,
        _ if !leads_down(layout, cell, outlet) && leads_down(layout, cell, outlet.opposite()) => {
            outlet.opposite()
        }
        _ => outlet,
    }
}

/// Whether the level run on this side of `cell` ends in a drop or at the sewer.
fn leads_down(layout: &Layout, cell: Cell, side: Side) -> bool {
    match layout.facing(cell, side).map(Square::ports) {
        Some(ports) => {
            ports.contains(&Side::Down)
                || (ports.contains(&side) && leads_down(layout, cell.beside(side), side))
        }
        None => layout.is_outfall(cell, side),
    }
}

/// What is wrong with the way that water goes through one piece.
fn misfit(&Step { cell, from, to, piece, .. }: &Step, is_shared: bool) -> Option<Fault> {
    let (kind, size) = (piece.part.kind, piece.part.size);
    let levels_out = from == Side::Up && to.is_horizontal();
    let (rule, finding) = match kind {
        Kind::Pipe if to != piece.pose.outlet => {
            let fall = if size > SMALL_DRAIN { "⅛" } else { "¼" };
            (Rule::BackPitch, finding!("drain-back-pitch", fall))
        }
        _ if kind.is_tee() && to != piece.pose.outlet => {
            (Rule::BackwardFitting, finding!("drain-backward-fitting"))
        }
        Kind::SanitaryTee if levels_out => (Rule::TeeOnItsBack, finding!("drain-tee-on-its-back")),
        Kind::QuarterBend if levels_out && (is_shared || size > SMALL_DRAIN) => {
            (Rule::TightTurn, finding!("drain-tight-turn", shared = is_shared, size = size.to_string()))
        }
        _ => return None,
    };
    Some(Fault::new(rule, cell, finding))
}

/// Every opening in what is joined to the building's own pipes. Stray pieces do no harm.
fn open_ends(layout: &Layout) -> Vec<Fault> {
    let fixed = layout.squares.iter().filter(|(_, square)| matches!(square, Square::Fixed(_)));
    let mut waiting = Vec::from_iter(fixed.map(|(&cell, _)| cell));
    let mut seen = BTreeSet::from_iter(waiting.iter().copied());
    let mut faults = Vec::new();
    while let Some(cell) = waiting.pop() {
        for side in layout.at(cell).map(Square::ports).unwrap_or_default() {
            if layout.facing(cell, side).is_some() {
                if seen.insert(cell.beside(side)) {
                    waiting.push(cell.beside(side));
                }
            } else if !layout.runs_on(cell, side) {
                faults.push(Fault::new(Rule::OpenEnd, cell, finding!("drain-open-end")).on(side));
            }
        }
    }
    faults
}
