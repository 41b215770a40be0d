//! The rooms, the floor, and what is in the way.

use content::pipe_duct::{Cell, Layout, Obstacle, Side, Square};
use kurbo::{Circle, Line, Rect};

use super::fittings::{OUTLINE, solid};
use super::grid::Grid;
use crate::draw::palette::*;
use crate::draw::{Painter, path};

const ROOM: Color = rgb(0x8CA3B8);
const BASEMENT: Color = rgb(0x5A6B7E);
const LUMBER: Color = rgb(0xD9A866);
pub(super) const I_BEAM: &str =
    "M-34-47h68v11H10q-5 0-5 5v62q0 5 5 5h24v11h-68v-11h24q5 0 5-5v-62q0-5-5-5h-24z";
/// As a share of a square.
const FLOOR_THICKNESS: f64 = 0.1;

/// Registers that look down are in a ceiling, so the run is in an attic.
fn is_attic(layout: &Layout) -> bool {
    let looks_down = |(&cell, square): (&Cell, &Square)| {
        square.cfm().is_some() && square.ports().iter().any(|&it| layout.face(cell, it) == Side::Down)
    };
    layout.squares.iter().any(looks_down)
}

pub(super) fn draw_rooms(painter: &mut Painter, grid: &Grid, layout: &Layout) {
    let (floor, site, thickness) = (grid.floor_line(layout), grid.site, grid.side * FLOOR_THICKNESS);
    let (above, below, deck) =
        if is_attic(layout) { (BASEMENT, ROOM, IVORY) } else { (ROOM, BASEMENT, WOOD) };
    painter.fill(&Rect { y1: floor, ..site }, above);
    painter.fill(&Rect { y0: floor, ..site }, below);
    for cell in layout.cells().filter(|&cell| layout.takes_piece(cell)) {
        painter.stroke(&grid.square(cell).inset(-2.0).to_rounded_rect(5.0), INK.with_alpha(0.16), 1.0);
    }
    let deck_area = Rect::new(site.x0 - 4.0, floor - thickness / 2.0, site.x1, floor + thickness / 2.0);
    painter.outlined(&deck_area, deck, OUTLINE);
}

pub(super) fn draw_obstacle(painter: &mut Painter, obstacle: Obstacle) {
    match obstacle {
        Obstacle::Joist => {
            solid(painter, &[path("M-13-44h26v88h-26z")], LUMBER);
            for y in [-30, -12, 6, 24] {
                painter.stroke(&path(&format!("M-11 {y}q11 13 22 8")), WOOD, 2.0);
            }
        }
        Obstacle::Beam => solid(painter, &[path(I_BEAM)], RED),
        Obstacle::Masonry => {
            painter.fill(&Rect::new(-50.0, -50.0, 50.0, 50.0), GALVANIZED_EDGE);
            let blocks = [(-48.0, 48.0, -48.0), (-48.0, -2.0, 2.0), (2.0, 48.0, 2.0)];
            for (left, right, top) in blocks {
                painter.fill(&Rect::new(left, top, right, top + 46.0).to_rounded_rect(3.0), rgb(0xA3ABB3));
            }
        }
        Obstacle::Crossing => {
            solid(painter, &[path("M-42 16h84v9h-84z")], GALVANIZED);
            for x in [-19.0, 19.0] {
                painter.stroke(&Line::new((x * 2.0, -48.0), (x * 2.0, 16.0)), OUTLINE, 3.0);
                painter.outlined(&Circle::new((x * 0.9, -2.0), 16.0), NIGHT, OUTLINE);
                painter.stroke(&Circle::new((x * 0.9, -2.0), 8.0), COPPER, 4.0);
            }
        }
        Obstacle::Cabinet => {}
    }
}
