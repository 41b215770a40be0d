//! Ducts: follows every branch out from the air handler, and checks each size against its load.

use std::collections::BTreeSet;

use content::pipe_duct::{Cell, Inches, Kind, Layout, Side, Square, System};
use words::finding;

use super::names;
use super::verdict::{Fault, Leg, Rule, Verdict};

/// What round metal duct of each size carries, in CFM, at 0.1 in w.c. per 100 ft.
pub const CAPACITIES: [(Inches, u32); 4] =
    [(Inches::of(6.0), 110), (Inches::of(8.0), 230), (Inches::of(10.0), 420), (Inches::of(12.0), 680)];

struct Survey<'a> {
    layout: &'a Layout,
    seen: BTreeSet<Cell>,
    /// From the air handler to where the survey stands.
    route: Vec<Leg>,
    /// Each by the square nearer the air handler, and its side.
    joints: Vec<(Cell, Side)>,
    verdict: Verdict,
}

pub(super) fn judge(layout: &Layout) -> Verdict {
    let (seen, route, joints, verdict) = Default::default();
    let mut survey = Survey { layout, seen, route, joints, verdict };
    if let Some(plenum) = layout.air_handler() {
        survey.enter(plenum, if layout.system() == System::Return { Side::Up } else { Side::Down });
    }
    survey.check_joints();
    for (&cell, square) in layout.squares.iter().filter(|(cell, _)| !survey.seen.contains(cell)) {
        if let Some(cfm) = square.cfm() {
            let finding = finding!("duct-not-connected", cfm);
            survey.verdict.faults.push(Fault::new(Rule::NotConnected, cell, finding));
        }
    }
    survey.verdict
}

impl Survey<'_> {
    /// Returns the air that must pass through `cell`.
    fn enter(&mut self, cell: Cell, from: Side) -> u32 {
        let Some(square) = self.layout.at(cell) else { return 0 };
        if !self.seen.insert(cell) {
            return 0;
        }
        if let Some(cfm) = square.cfm() {
            let last = Leg { cell, from, to: self.layout.face(cell, from) };
            self.verdict.routes.push([&self.route[..], &[last]].concat());
            self.check_size(cell, square, from, cfm.into());
            return cfm.into();
        }
        let is_plenum = self.route.is_empty();
        let mut load = 0;
        for to in square.ports().into_iter().filter(|&to| is_plenum || to != from) {
            self.route.push(Leg { cell, from, to });
            let branch = self.leave(cell, to);
            self.route.pop();
            self.check_size(cell, square, to, branch);
            load += branch;
        }
        self.check_size(cell, square, from, load);
        if square.piece().is_some_and(|piece| piece.part.kind == Kind::Reducer && piece.pose.outlet == from) {
            let side = square.ports().into_iter().find(|&side| self.misfit(cell, side).is_some());
            let finding = finding!("duct-reducer-backward", leaks = side.is_some());
            self.verdict.faults.push(Fault { side, ..Fault::new(Rule::ReducerBackward, cell, finding) });
        }
        load
    }

    fn leave(&mut self, cell: Cell, to: Side) -> u32 {
        if self.layout.facing(cell, to).is_some() {
            self.joints.push((cell, to));
            return self.enter(cell.beside(to), to.opposite());
        }
        let finding = match self.layout.system() {
            System::Return => finding!("duct-open-return"),
            System::Supply | System::Drain => finding!("duct-open-supply"),
        };
        self.verdict.routes.push(self.route.clone());
        self.verdict.faults.push(Fault::new(Rule::OpenDuct, cell, finding).on(to));
        0
    }

    fn check_size(&mut self, cell: Cell, square: Square, side: Side, load: u32) {
        let capacity = CAPACITIES.into_iter().find(|&(size, _)| Some(size) == square.size_at(side));
        if let Some((size, most)) = capacity.filter(|&(_, most)| load > most) {
            let kind = square.piece().map_or(finding!("duct-collar"), |piece| names::kind(piece.part.kind));
            let finding = finding!("duct-undersized", kind, load, size = size.to_string(), most);
            self.verdict.faults.push(Fault::new(Rule::Undersized, cell, finding).on(side));
        }
    }

    /// The two sizes at a joint, if they differ.
    fn misfit(&self, cell: Cell, side: Side) -> Option<(Inches, Inches)> {
        let near = self.layout.at(cell)?.size_at(side)?;
        let far = self.layout.facing(cell, side)?.size_at(side.opposite())?;
        (near != far).then_some((near, far))
    }

    /// A piece that is already to blame does not put its neighbors in the wrong too.
    fn check_joints(&mut self) {
        for &(before, side) in &self.joints {
            let after = before.beside(side);
            let Some((first, second)) = self.misfit(before, side) else {
                continue;
            };
            let is_blamed = |cell| self.verdict.faults.iter().any(|it| it.cell == cell && !it.rule.is_gap());
            if !is_blamed(before) && !is_blamed(after) {
                let (cell, side) = if self.layout.loose_at(after).is_some() {
                    (after, side.opposite())
                } else {
                    (before, side)
                };
                let finding =
                    finding!("duct-size-mismatch", first = first.to_string(), second = second.to_string());
                self.verdict.faults.push(Fault::new(Rule::SizeMismatch, cell, finding).on(side));
            }
        }
    }
}
