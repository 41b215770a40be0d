//! The grid, and what meets what on it.

use std::collections::BTreeMap;
use std::fmt;

use super::{Part, Piece, Square};
use crate::keyword::keywords;

keywords! {
    Side { Up = "up", Right = "right", Down = "down", Left = "left" }
}

impl Side {
    pub fn opposite(self) -> Self {
        Self::ALL[(self as usize + 2) % 4]
    }

    pub fn is_horizontal(self) -> bool {
        matches!(self, Self::Left | Self::Right)
    }

    /// Columns and rows to the square on this side.
    pub fn step(self) -> (i8, i8) {
        [(0, -1), (1, 0), (0, 1), (-1, 0)][self as usize]
    }
}

/// A square foot of the side view, named as in a spreadsheet: A1 is at the top left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Cell {
    pub column: i8,
    pub row: i8,
}

impl Cell {
    pub fn beside(self, side: Side) -> Self {
        let (across, down) = side.step();
        Self { column: self.column.saturating_add(across), row: self.row.saturating_add(down) }
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{}{}", char::from(b'A'.wrapping_add_signed(self.column)), self.row + 1)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum System {
    Drain,
    Supply,
    Return,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Layout {
    pub columns: i8,
    pub rows: i8,
    /// How many rows are above the floor.
    pub floor: i8,
    pub squares: BTreeMap<Cell, Square>,
}

impl Layout {
    pub fn system(&self) -> System {
        let shown_by = |square: &Square| match square {
            Square::Register { .. } => Some(System::Supply),
            Square::Grille { .. } => Some(System::Return),
            _ => None,
        };
        self.squares.values().find_map(shown_by).unwrap_or(System::Drain)
    }

    pub fn cells(&self) -> impl Iterator<Item = Cell> {
        (0..self.rows).flat_map(|row| (0..self.columns).map(move |column| Cell { column, row }))
    }

    pub fn contains(&self, cell: Cell) -> bool {
        (0..self.columns).contains(&cell.column) && (0..self.rows).contains(&cell.row)
    }

    pub fn at(&self, cell: Cell) -> Option<Square> {
        self.squares.get(&cell).copied()
    }

    pub fn loose_at(&self, cell: Cell) -> Option<Piece> {
        match self.at(cell)? {
            Square::Loose(piece) => Some(piece),
            _ => None,
        }
    }

    /// The pieces that a student may move.
    pub fn loose(&self) -> impl Iterator<Item = (Cell, Piece)> {
        self.squares.keys().filter_map(|&cell| Some((cell, self.loose_at(cell)?)))
    }

    /// Whether a piece may be put here, on an open square or in place of a loose one.
    pub fn takes_piece(&self, cell: Cell) -> bool {
        self.contains(cell) && matches!(self.at(cell), None | Some(Square::Loose(_)))
    }

    /// How many there are of each loose part.
    pub fn parts(&self) -> BTreeMap<Part, usize> {
        let mut parts = BTreeMap::new();
        self.loose().for_each(|(_, piece)| *parts.entry(piece.part).or_default() += 1);
        parts
    }

    /// The site with no loose pieces.
    pub fn bare(mut self) -> Self {
        self.squares.retain(|_, square| !matches!(square, Square::Loose(_)));
        self
    }

    /// What is on this side of `cell`, if it opens toward it.
    pub fn facing(&self, cell: Cell, side: Side) -> Option<Square> {
        self.at(cell.beside(side)).filter(|square| square.ports().contains(&side.opposite()))
    }

    /// Whether a fixed piece carries on out of the picture here, to the roof or the sewer.
    pub fn runs_on(&self, cell: Cell, side: Side) -> bool {
        let opens = matches!(self.at(cell), Some(Square::Fixed(piece)) if piece.ports().contains(&side));
        opens && !self.contains(cell.beside(side))
    }

    /// Whether the drain leaves for the sewer here.
    pub fn is_outfall(&self, cell: Cell, side: Side) -> bool {
        let empties = self.at(cell).and_then(Square::piece).is_some_and(|piece| piece.pose.outlet == side);
        self.runs_on(cell, side) && side != Side::Up && (empties || side == Side::Down)
    }

    /// The way that a register or grille looks into its room.
    pub fn face(&self, cell: Cell, collar: Side) -> Side {
        match self.floor - cell.row {
            0 if collar != Side::Up => Side::Up,
            1 if collar != Side::Down => Side::Down,
            _ => collar.opposite(),
        }
    }

    pub fn air_handler(&self) -> Option<Cell> {
        self.squares.iter().find(|(_, it)| matches!(it, Square::AirHandler { .. })).map(|(&cell, _)| cell)
    }

    /// The air handler blows upward, so it stands under a supply plenum and over a return.
    pub fn cabinet(&self) -> Vec<Cell> {
        let side = if self.system() == System::Return { Side::Up } else { Side::Down };
        let squares = |plenum: Cell| vec![plenum.beside(side), plenum.beside(side).beside(side)];
        self.air_handler().map(squares).unwrap_or_default()
    }
}
