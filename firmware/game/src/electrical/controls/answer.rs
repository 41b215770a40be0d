//! The next wire on the way from the student's wiring to the job's own answer, for the guide and the hints.

use circuit::{Terminal, Wire};

use super::Scheme;
use super::nets::{Ends, Nets, ends_of, is_bond, is_ground};
use super::scheme::wires_on;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Correction {
    Run(Ends),
    Pull(Ends),
}

impl Correction {
    pub fn ends(self) -> Ends {
        match self {
            Self::Run(ends) | Self::Pull(ends) => ends,
        }
    }
}

impl Scheme {
    /// `wires` begins with those that were already wired.
    pub(super) fn next_correction(&self, wires: &[Wire]) -> Option<Correction> {
        let wanted = self.answer_nearest(wires);
        let wanted_nets = Nets::of(self.sound(), wanted.iter().copied());
        let mut joined = Nets::of(self.sound(), []);
        for (index, wire) in wires.iter().enumerate() {
            let ends = ends_of(wire);
            let is_stray_bond = is_bond(ends) && !wanted.iter().any(|&[a, b]| wire.connects(a, b));
            let is_new_join = joined.join(ends);
            if index >= self.already_wired && (!is_new_join || is_stray_bond || !wanted_nets.together(ends)) {
                return Some(Correction::Pull(ends));
            }
        }
        let missing = wanted.into_iter().find(|&ends| !joined.together(ends))?;
        let with_room = |end: Terminal| {
            joined
                .with(end)
                .find(|&it| is_ground(it) == is_ground(end) && wires_on(wires, it) < Self::room_on(it))
                .unwrap_or(end)
        };
        Some(Correction::Run(missing.map(with_room)))
    }

    /// A contact or a coil works either way round, so each is turned to suit the student's wires.
    fn answer_nearest(&self, wires: &[Wire]) -> Vec<Ends> {
        let mut answer: Vec<_> = self.sound().wires().iter().map(ends_of).collect();
        let misfits = |answer: &[Ends]| {
            let nets = Nets::of(self.sound(), answer.iter().copied());
            wires.iter().filter(|wire| !nets.together(ends_of(wire))).count()
        };
        let is_shared =
            |end: &Terminal| self.part_ends.as_flattened().iter().filter(|&it| it == end).count() > 1;
        let mut fewest = misfits(&answer);
        while fewest > 0 {
            let turned = self.part_ends.iter().filter(|ends| !ends.iter().any(is_shared)).map(|&[a, b]| {
                let turn = |end: Terminal| {
                    if end == a {
                        b
                    } else if end == b {
                        a
                    } else {
                        end
                    }
                };
                let turned: Vec<_> = answer.iter().map(|ends| ends.map(turn)).collect();
                (misfits(&turned), turned)
            });
            match turned.min_by_key(|(count, _)| *count) {
                Some((count, turned)) if count < fewest => (fewest, answer) = (count, turned),
                Some(_) | None => break,
            }
        }
        answer
    }
}
