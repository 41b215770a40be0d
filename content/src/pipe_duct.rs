//! Pipe & Duct: a side view typed as a map, with a key that says what each symbol is.

mod layout;
mod piece;
mod square;

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::check::Checker;

pub use layout::{Cell, Layout, Side, System};
pub use piece::{Inches, Kind, Part, Piece, Pose};
pub use square::{Fixture, Obstacle, Square};

const COLUMNS: std::ops::RangeInclusive<usize> = 4..=12;
const ROWS: std::ops::RangeInclusive<usize> = 3..=6;
const MOST_PARTS: usize = 10;
const LONGEST_TASK: usize = 120;
const OPEN: char = '.';

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct PipeJob {
    pub task: String,
    /// How many rows are above the floor.
    pub floor: u8,
    /// The finished job.
    pub map: String,
    /// The job as a diagnosis finds it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub found: Option<String>,
    /// What the tray holds besides the parts of the finished job.
    #[serde(default)]
    pub decoys: Vec<Part>,
    pub key: BTreeMap<String, Square>,
}

/// Spaces and blank lines are only there for the eye.
fn rows(map: &str) -> Vec<Vec<char>> {
    let symbols = |line: &str| line.to_lowercase().chars().filter(|symbol| !symbol.is_whitespace()).collect();
    map.lines().map(symbols).filter(|row: &Vec<char>| !row.is_empty()).collect()
}

fn symbols(rows: &[Vec<char>]) -> impl Iterator<Item = (Cell, char)> {
    let in_row = |(row, symbols): (i8, &Vec<char>)| {
        let cells = (0..i8::MAX).map(move |column| Cell { column, row });
        Vec::from_iter(cells.zip(symbols.iter().copied()))
    };
    (0..i8::MAX).zip(rows).flat_map(in_row).filter(|&(_, symbol)| symbol != OPEN)
}

impl PipeJob {
    /// The author's own route, which the blueprint shows.
    pub fn answer(&self) -> Layout {
        self.read(&self.map)
    }

    /// What the student is first shown.
    pub fn start(&self) -> Layout {
        self.found.as_ref().map_or_else(|| self.answer().bare(), |found| self.read(found))
    }

    /// Each kind of part on offer, once. None of them runs out.
    pub fn tray(&self) -> Vec<Part> {
        let mut parts = Vec::from_iter(self.answer().parts().into_keys().chain(self.decoys.iter().copied()));
        parts.sort();
        parts.dedup();
        parts
    }

    /// The answers, a line each, for `content show`.
    pub fn outline(&self) -> Vec<String> {
        self.answer().loose().map(|(cell, piece)| format!("{cell}: {}", piece.description())).collect()
    }

    fn meaning(&self, symbol: char) -> Option<Square> {
        let keyed = self.key.get(&symbol.to_string()).copied();
        keyed.or(Obstacle::from_symbol(symbol).map(Square::Obstacle))
    }

    fn read(&self, map: &str) -> Layout {
        let rows = rows(map);
        let mut layout = Layout {
            columns: rows.first().map_or(0, Vec::len).min(*COLUMNS.end()) as i8,
            rows: rows.len().min(*ROWS.end()) as i8,
            floor: self.floor.min(*ROWS.end() as u8) as i8,
            squares: symbols(&rows).filter_map(|(cell, it)| Some((cell, self.meaning(it)?))).collect(),
        };
        for cell in layout.cabinet() {
            layout.squares.entry(cell).or_insert(Square::Obstacle(Obstacle::Cabinet));
        }
        layout
    }

    pub(crate) fn check(&self, checker: &mut Checker, path: &str) {
        let before = checker.problems.len();
        if !(1..=LONGEST_TASK).contains(&self.task.trim().chars().count()) {
            checker.report(&format!("{path}/task"), format!("`task` takes 1 to {LONGEST_TASK} characters"));
        }
        for symbol in self.key.keys().filter(|it| it.chars().count() != 1 || it.starts_with(OPEN)) {
            let cause = format!("`{symbol}` cannot be a symbol; use one character, and not `{OPEN}`");
            checker.report(&format!("{path}/key/{symbol}"), cause);
        }
        for (name, map) in [("map", Some(&self.map)), ("found", self.found.as_ref())] {
            if let Some(cause) = map.and_then(|map| self.misprint(map)) {
                checker.report(&format!("{path}/{name}"), cause);
            }
        }
        if checker.problems.len() > before {
            return;
        }
        let (answer, tray) = (self.answer(), self.tray());
        checker.number(path, "floor", self.floor.into(), 1.0..=answer.rows.into());
        if let Some(cause) = unfit(&answer) {
            checker.report(&format!("{path}/map"), cause);
        }
        if self.start().bare() != self.answer().bare() {
            let cause = "`found` must match `map` in size and in everything but the loose pieces";
            checker.report(&format!("{path}/found"), cause);
        }
        if tray.len() > MOST_PARTS {
            let cause = format!("with the decoys the tray has {} parts; it holds {MOST_PARTS}", tray.len());
            checker.report(&format!("{path}/decoys"), cause);
        }
        let keyed = self.key.iter().filter_map(|(at, it)| Some((format!("key/{at}"), it.piece()?.part)));
        for (at, part) in keyed.chain(self.decoys.iter().map(|&part| ("decoys".to_owned(), part))) {
            if part.kind.is_duct() == (answer.system() == System::Drain) {
                checker.report(&format!("{path}/{at}"), format!("`{part}` belongs to the other trade"));
            }
        }
    }

    fn misprint(&self, map: &str) -> Option<String> {
        let rows = rows(map);
        let width = rows.first().map_or(0, Vec::len);
        if !ROWS.contains(&rows.len()) || !COLUMNS.contains(&width) {
            let (least, most) = ((COLUMNS.start(), ROWS.start()), (COLUMNS.end(), ROWS.end()));
            return Some(format!(
                "the map is {width} squares across and {} down; it must be from {} by {} to {} by {}",
                rows.len(),
                least.0,
                least.1,
                most.0,
                most.1
            ));
        }
        if let Some((index, row)) = rows.iter().enumerate().find(|(_, row)| row.len() != width) {
            return Some(format!("row {} has {} squares, and row 1 has {width}", index + 1, row.len()));
        }
        let (cell, symbol) = symbols(&rows).find(|&(_, symbol)| self.meaning(symbol).is_none())?;
        Some(format!("`{symbol}` at {cell} is not in the `key`"))
    }
}

/// What keeps a map from being one job.
fn unfit(layout: &Layout) -> Option<&'static str> {
    let count = |wanted: fn(&Square) -> bool| layout.squares.values().filter(|it| wanted(it)).count();
    let fixtures = count(|it| matches!(it, Square::Fixture(_)));
    let handlers = count(|it| matches!(it, Square::AirHandler { .. }));
    let registers = count(|it| matches!(it, Square::Register { .. }));
    let grilles = count(|it| matches!(it, Square::Grille { .. }));
    let stands_free =
        |&cell: &Cell| layout.contains(cell) && layout.at(cell) == Some(Square::Obstacle(Obstacle::Cabinet));
    match (fixtures, handlers, registers, grilles) {
        _ if layout.loose().next().is_none() => Some("the map has no piece for the student to place"),
        (1.., 0, 0, 0) => None,
        (0, 1, 1.., 0) | (0, 1, 0, 1..) if layout.cabinet().iter().all(stands_free) => None,
        (0, 1, 1.., 0) => Some("the air handler needs two open squares below it for its cabinet"),
        (0, 1, 0, 1..) => {
            Some("on a return, the air handler needs two open squares above it for its cabinet")
        }
        _ => Some("a map needs fixtures, or else one air handler with either registers or grilles"),
    }
}
