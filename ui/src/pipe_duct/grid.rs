//! Where the squares and the tray are on the canvas. Things are drawn in a square 100 units
//! across, about its center.

use content::pipe_duct::{Cell, Kind, Layout, Side, Square};
use kurbo::{Affine, Point, Rect, Size, Vec2};

pub(super) const UNITS: f64 = 100.0;
const LARGEST_SQUARE: f64 = 120.0;
const TRAY_WIDTH: f64 = 200.0;
const LEGEND_HEIGHT: f64 = 52.0;
const TILE_GAP: f64 = 4.0;
/// Pitch is drawn far steeper than it is, so that it shows: this many units in a square, and no
/// more than `MOST_FALL` over a whole run.
const FALL: f64 = 10.0;
const MOST_FALL: f64 = 38.0;

pub(super) fn toward(side: Side) -> Vec2 {
    let (across, down) = side.step();
    Vec2::new(across.into(), down.into())
}

#[derive(Clone, Copy)]
pub(super) struct Grid {
    /// All that shows the building.
    pub site: Rect,
    pub panel: Rect,
    pub squares: Rect,
    pub side: f64,
}

impl Grid {
    pub fn new(layout: &Layout, size: Size) -> Self {
        Self::beside_list(layout, size, TRAY_WIDTH)
    }

    pub fn beside_list(layout: &Layout, size: Size, panel_width: f64) -> Self {
        let site = Rect::new(0.0, 0.0, size.width - panel_width, size.height);
        let (columns, rows) = (f64::from(layout.columns.max(1)), f64::from(layout.rows.max(1)));
        let side = (site.width() / columns).min(site.height() / rows).min(LARGEST_SQUARE).floor();
        let squares = Rect::from_center_size(site.center(), (columns * side, rows * side));
        Self { site, panel: Rect { x0: site.x1, x1: size.width, ..site }, squares, side }
    }

    pub fn square(&self, cell: Cell) -> Rect {
        let corner = Vec2::new(cell.column.into(), cell.row.into()) * self.side;
        Rect::from_origin_size(self.squares.origin() + corner, (self.side, self.side))
    }

    /// From a square's own units to the canvas.
    pub fn place(&self, cell: Cell) -> Affine {
        Affine::translate(self.square(cell).center().to_vec2()) * Affine::scale(self.side / UNITS)
    }

    pub fn cell_at(&self, at: Point) -> Option<Cell> {
        let inside = (at - self.squares.origin()) / self.side;
        self.squares.contains(at).then_some(Cell { column: inside.x as i8, row: inside.y as i8 })
    }

    pub fn floor_line(&self, layout: &Layout) -> f64 {
        self.squares.y0 + f64::from(layout.floor) * self.side
    }

    pub fn tile(&self, slot: usize, slots: usize) -> Rect {
        let room = Rect { y1: self.panel.y1 - LEGEND_HEIGHT, ..self.panel }.inset(-TILE_GAP);
        let size = Size::new(room.width() / 2.0, (room.height() / slots.div_ceil(2) as f64).min(96.0));
        let corner = Vec2::new((slot % 2) as f64 * size.width, (slot / 2) as f64 * size.height);
        Rect::from_origin_size(room.origin() + corner, size).inset(-TILE_GAP / 2.0)
    }

    pub fn legend(&self) -> Rect {
        Rect { y0: self.panel.y1 - LEGEND_HEIGHT, ..self.panel }
    }
}

/// How far below a square's middle its pipe is, at each side.
#[derive(Clone, Copy, Default)]
pub(super) struct Pitch {
    pub left: f64,
    pub right: f64,
}

impl Pitch {
    /// Follows the whole level run that `cell` is in, so that its pieces meet.
    pub fn of(layout: &Layout, cell: Cell) -> Self {
        let onward = |side: Side| {
            let opens = move |at: &Cell| layout.at(*at).is_some_and(|it| it.ports().contains(&side));
            let next =
                move |at: &Cell| (opens(at) && layout.facing(*at, side).is_some()).then(|| at.beside(side));
            move |from: Cell| std::iter::successors(Some(from), next)
        };
        let first = onward(Side::Left)(cell).last().unwrap_or(cell);
        let mut levels = vec![0.0];
        let mut level = 0.0_f64;
        for at in onward(Side::Right)(first) {
            let pipe = layout.at(at).and_then(Square::piece).filter(|piece| piece.part.kind == Kind::Pipe);
            level += pipe.map_or(0.0, |pipe| toward(pipe.pose.outlet).x);
            levels.push(level);
        }
        let (high, low) =
            levels.iter().fold((0.0_f64, 0.0_f64), |(high, low), &it| (high.min(it), low.max(it)));
        let fall = FALL.min(MOST_FALL / (low - high).max(1.0));
        let at = |index: usize| (levels[index] - high.midpoint(low)) * fall;
        let index = usize::from(cell.column.abs_diff(first.column));
        Self { left: at(index), right: at(index + 1) }
    }

    pub fn middle(self) -> Point {
        Point::new(0.0, self.left.midpoint(self.right))
    }

    /// Off the canvas, for a pipe that carries on.
    pub fn far_beyond(self, side: Side) -> Point {
        self.port(side) + toward(side) * 9.0 * UNITS
    }

    pub fn port(self, side: Side) -> Point {
        let drop = match side {
            Side::Left => self.left,
            Side::Right => self.right,
            Side::Up | Side::Down => 0.0,
        };
        Point::new(0.0, drop) + toward(side) * UNITS / 2.0
    }
}
