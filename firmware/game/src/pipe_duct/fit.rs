//! Turns pieces to meet their neighbors. It looks at openings only, never at what would pass.

use std::cmp::Reverse;

use content::pipe_duct::{Cell, Layout, Part, Piece, Side};

/// Each opening that is met counts for a pose, and each that runs into something counts against it.
fn fit(layout: &Layout, cell: Cell, piece: Piece) -> i32 {
    let worth = |side| match layout.facing(cell, side) {
        Some(_) => 3,
        None if layout.takes_piece(cell.beside(side)) => 0,
        None => -1,
    };
    piece.ports().into_iter().map(worth).sum()
}

/// Every way that `part` can lie at `cell`, the best fit first.
fn ways(layout: &Layout, cell: Cell, part: Part) -> Vec<Piece> {
    let mut ways = Vec::from_iter(part.kind.poses().into_iter().map(|pose| Piece { part, pose }));
    ways.sort_by_key(|&piece| Reverse(fit(layout, cell, piece)));
    ways
}

/// Among ways that fit equally it points toward `lean`, so pitch and taper are left to the student.
pub(super) fn settled(layout: &Layout, cell: Cell, part: Part, lean: Side) -> Option<Piece> {
    let rank = |&piece: &Piece| (Reverse(fit(layout, cell, piece)), piece.pose.outlet == lean.opposite());
    ways(layout, cell, part).into_iter().min_by_key(rank)
}

/// The best fit that has not been `tried`, so that a piece put in backward takes one turn to right.
pub(super) fn turned(layout: &Layout, cell: Cell, piece: Piece, tried: &mut Vec<Piece>) -> Piece {
    let ways = ways(layout, cell, piece.part);
    if tried.len() + 1 >= ways.len() {
        tried.clear();
    }
    tried.push(piece);
    ways.into_iter().find(|way| !tried.contains(way)).unwrap_or(piece)
}

/// The way for a piece to open on `side` too, without letting go of anything that it meets.
pub(super) fn reaching(layout: &Layout, cell: Cell, piece: Piece, side: Side) -> Option<Piece> {
    let mut wanted = piece.ports();
    if wanted.contains(&side) {
        return None;
    }
    wanted.retain(|&port| layout.facing(cell, port).is_some());
    wanted.push(side);
    ways(layout, cell, piece.part).into_iter().find(|way| wanted.iter().all(|it| way.ports().contains(it)))
}
