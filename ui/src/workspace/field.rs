//! A grid over the board that says what it costs to lay wire through each spot.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use content::Screw;
use kurbo::{Point, Rect, Vec2};

use super::camera::LARGEST_LETTERING;
use super::layout::Layout;

pub const CELL: f64 = 5.0;
/// Two wires closer than this, center to center, touch.
const WIRE_SPACING: f64 = 11.0;
const STEPS: [(i32, i32); 8] = [(1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1), (0, -1), (1, -1)];

#[derive(Clone, Copy, Default, PartialEq)]
pub struct Spot {
    /// On a device, a name tag or a terminal.
    pub blocked: bool,
    /// Close beside one.
    tight: bool,
    /// How many points of wire touch it, and how many lie close by.
    touching: i16,
    nearby: i16,
}

impl Spot {
    pub fn is_on_wire(self) -> bool {
        self.touching > 0
    }

    /// Blocked spots are dear rather than forbidden, so that any layout has some route.
    pub fn cost(self) -> u32 {
        400 * u32::from(self.blocked)
            + 2 * u32::from(self.tight)
            + 12 * u32::from(self.is_on_wire())
            + 2 * u32::from(self.nearby > 0)
    }
}

#[derive(Clone)]
pub struct Field {
    area: Rect,
    columns: i32,
    rows: i32,
    spots: Vec<Spot>,
    /// Above 1, a path is found sooner and may not be the cheapest.
    pub haste: u32,
}

impl Field {
    pub fn new(layout: &Layout, area: Rect) -> Self {
        let (columns, rows) = ((area.width() / CELL) as i32 + 1, (area.height() / CELL) as i32 + 1);
        let mut field =
            Self { area, columns, rows, spots: vec![Spot::default(); (columns * rows) as usize], haste: 1 };
        for part in &layout.parts {
            field.obstruct(part.body, 7.0);
            field.obstruct(part.tag_area(LARGEST_LETTERING), 5.0);
        }
        for terminal in layout.terminals.iter().filter(|terminal| terminal.screw != Screw::TestPoint) {
            field.obstruct(Rect::from_points(terminal.at, terminal.at), 17.0);
            // A wire that passed close in front would seem to land here.
            let doorstep = terminal.at + terminal.outward * 22.0;
            field.mark(Rect::from_points(doorstep, doorstep), 16.0, |spot| spot.tight = true);
        }
        field
    }

    fn obstruct(&mut self, shape: Rect, clearance: f64) {
        self.mark(shape, clearance, |spot| spot.blocked = true);
        self.mark(shape, clearance + 9.0, |spot| spot.tight = true);
    }

    pub fn lay(&mut self, wire: &[Point]) {
        self.count(wire, 1);
    }

    pub fn lift(&mut self, wire: &[Point]) {
        self.count(wire, -1);
    }

    fn count(&mut self, wire: &[Point], change: i16) {
        let near = self.area.inflate(WIRE_SPACING + CELL, WIRE_SPACING + CELL);
        for &point in wire.iter().filter(|&&point| near.contains(point)) {
            self.mark(Rect::from_points(point, point), WIRE_SPACING, |spot| spot.touching += change);
            self.mark(Rect::from_points(point, point), WIRE_SPACING + CELL, |spot| spot.nearby += change);
        }
    }

    fn mark(&mut self, shape: Rect, reach: f64, change: impl Fn(&mut Spot)) {
        let around = shape.inflate(reach, reach);
        let ((left, top), (right, bottom)) =
            (self.cell(around.origin()), self.cell(Point::new(around.x1, around.y1)));
        for cell in (top..=bottom).flat_map(|row| (left..=right).map(move |column| (column, row))) {
            let at = self.center(cell);
            let nearest = Point::new(at.x.clamp(shape.x0, shape.x1), at.y.clamp(shape.y0, shape.y1));
            if (at - nearest).hypot2() <= reach * reach {
                let index = self.index(cell);
                change(&mut self.spots[index]);
            }
        }
    }

    fn cell(&self, at: Point) -> (i32, i32) {
        let offset = (at - self.area.origin()) / CELL;
        (
            (offset.x.round() as i32).clamp(0, self.columns - 1),
            (offset.y.round() as i32).clamp(0, self.rows - 1),
        )
    }

    fn center(&self, (column, row): (i32, i32)) -> Point {
        self.area.origin() + Vec2::new(column.into(), row.into()) * CELL
    }

    fn index(&self, (column, row): (i32, i32)) -> usize {
        (row * self.columns + column) as usize
    }

    pub fn spot(&self, at: Point) -> Spot {
        let spot = self.spots[self.index(self.cell(at))];
        Spot { blocked: spot.blocked || !self.area.contains(at), ..spot }
    }

    /// A* over cell and heading: turns are gentle and cost a little, so routes come out calm.
    pub fn cheapest_path(&self, from: Point, to: Point) -> Vec<Point> {
        let (start, goal) = (self.cell(from), self.cell(to));
        let estimate = |(column, row): (i32, i32)| {
            let (across, down) = (column.abs_diff(goal.0), row.abs_diff(goal.1));
            self.haste * (10 * across.max(down) + 4 * across.min(down))
        };
        let mut reached = vec![(u32::MAX, u32::MAX); self.spots.len() * STEPS.len()];
        let mut is_settled = vec![false; reached.len()];
        let mut frontier = BinaryHeap::new();
        for heading in 0..STEPS.len() {
            let state = self.index(start) * STEPS.len() + heading;
            reached[state].0 = 0;
            frontier.push(Reverse((estimate(start), state)));
        }
        let cell_of = |state: usize| {
            ((state / STEPS.len()) as i32 % self.columns, (state / STEPS.len()) as i32 / self.columns)
        };
        while let Some(Reverse((promise, state))) = frontier.pop() {
            let (cell, spent) = (cell_of(state), reached[state].0);
            if cell == goal {
                let back = std::iter::successors(Some(state), |&state| {
                    Some(reached[state].1).filter(|&it| it != u32::MAX).map(|it| it as usize)
                });
                let mut path: Vec<Point> = back.map(|state| self.center(cell_of(state))).collect();
                path.reverse();
                return path;
            }
            if promise > spent + estimate(cell) || std::mem::replace(&mut is_settled[state], true) {
                continue;
            }
            for turn in [0, 1, STEPS.len() - 1] {
                let heading = (state + turn) % STEPS.len();
                let next = (cell.0 + STEPS[heading].0, cell.1 + STEPS[heading].1);
                if !(0..self.columns).contains(&next.0) || !(0..self.rows).contains(&next.1) {
                    continue;
                }
                let length = if heading.is_multiple_of(2) { 10 } else { 14 };
                let cost = spent
                    + length
                    + length * self.spots[self.index(next)].cost() / 2
                    + if turn == 0 { 0 } else { 14 };
                let next_state = self.index(next) * STEPS.len() + heading;
                if cost < reached[next_state].0 && !is_settled[next_state] {
                    reached[next_state] = (cost, state as u32);
                    frontier.push(Reverse((cost + estimate(next), next_state)));
                }
            }
        }
        vec![from, to]
    }
}
