//! Coupled windings. Each core has one unknown, its volts per turn, and one equation: the
//! ampere-turns of its windings sum to what the core itself draws.
//!
//! To the mesh a winding is a resistor with a source in series. The mesh answers once for each core
//! at one volt a turn, and a small dense system says how much of each answer to add.

use alloc::vec;
use alloc::vec::Vec;

use super::element::{Element, Excitation};
use super::mesh::Reduced;
use super::phasor::Phasor;

/// A winding, between two nodes of a mesh.
pub(super) struct Winding {
    ends: [usize; 2],
    core: usize,
    turns: Phasor,
    siemens: Phasor,
}

impl Winding {
    pub fn of(element: Element, ends: [usize; 2]) -> Option<Self> {
        let Element::Winding { core, turns, .. } = element else { return None };
        Some(Self { ends, core: core.into(), turns, siemens: element.siemens(Excitation::Alternating) })
    }

    /// The ampere-turns that `volts` would push through its resistance alone.
    fn pushed(&self, volts: &[Phasor]) -> Phasor {
        self.turns.conj() * self.siemens * (volts[self.ends[0]] - volts[self.ends[1]])
    }
}

/// Takes `volts` as they would be with no flux in any core, adds what the cores induce, and gives
/// each one's volts per turn. `cores` has the ampere-turns that each draws for one volt a turn.
pub(super) fn induce(
    mesh: &Reduced,
    windings: &[Winding],
    cores: &[f64],
    volts: &mut [Phasor],
) -> Vec<Phasor> {
    let count = cores.len();
    let mut responses = Vec::with_capacity(count);
    // A row for each core: a coefficient for each core, and then the constant.
    let mut rows = vec![vec![Phasor::ZERO; count + 1]; count];
    for (core, &drawn) in cores.iter().enumerate() {
        let own = windings.iter().filter(|winding| winding.core == core);
        let response = mesh.respond(own.map(|winding| (winding.ends, -winding.turns * winding.siemens)));
        rows[core][core] += drawn;
        for winding in windings {
            rows[winding.core][core] -= winding.pushed(&response);
        }
        responses.push(response);
    }
    for winding in windings {
        rows[winding.core][winding.core] += winding.siemens * winding.turns.norm_sqr();
        rows[winding.core][count] += winding.pushed(volts);
    }
    let volts_per_turn = eliminate(rows);
    for (response, &scale) in responses.iter().zip(&volts_per_turn) {
        for (volts, &induced) in volts.iter_mut().zip(response) {
            *volts += induced * scale;
        }
    }
    volts_per_turn
}

/// Solves a dense system. The network is passive and every core draws something, so the matrix has
/// a positive definite Hermitian part, and needs no pivoting.
fn eliminate(mut rows: Vec<Vec<Phasor>>) -> Vec<Phasor> {
    let count = rows.len();
    for column in 0..count {
        let (above, below) = rows.split_at_mut(column + 1);
        let pivot = &above[column];
        for row in below {
            let factor = row[column] / pivot[column];
            for (entry, &by) in row[column..].iter_mut().zip(&pivot[column..]) {
                *entry -= factor * by;
            }
        }
    }
    let mut unknowns = vec![Phasor::ZERO; count];
    for (index, row) in rows.iter().enumerate().rev() {
        let mut rest = row[count];
        for later in index + 1..count {
            rest -= row[later] * unknowns[later];
        }
        unknowns[index] = rest / row[index];
    }
    unknowns
}
