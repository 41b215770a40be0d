//! The schematic and parts list of a job.

use content::pipe_duct::{Cell, Kind, Layout, Obstacle, Part, Side, Square};
use kurbo::{Affine, Circle, Point, Rect, Size};
use slint::Image;

use super::grid::{Grid, Pitch, toward};
use super::installation::label_ends;
use super::{building, equipment, fittings};
use crate::draw::palette::*;
use crate::draw::{Painter, path, width_within};
use crate::text_size;

const LIST_WIDTH: f64 = 236.0;
const LINE: f64 = 25.0;

/// `name` words a line of the parts list.
pub fn blueprint(
    layout: &Layout,
    name: fn(Part) -> String,
    notes: &[String],
    size: Size,
    scale: f64,
) -> Image {
    let grid = Grid::beside_list(layout, size, LIST_WIDTH);
    let mut painter =
        Painter::new([size.width, size.height].map(|it| (it * scale).ceil() as u32), Affine::scale(scale));
    painter.fill(&size.to_rect().inflate(2.0, 2.0), BLUEPRINT);
    layout.cells().for_each(|cell| painter.stroke(&grid.square(cell), BLUEPRINT_GRID, 1.5));
    let floor = grid.floor_line(layout);
    painter.stroke(&Rect { y0: floor - 2.0, y1: floor + 2.0, ..grid.squares }, SKY, 1.0);
    for (&cell, &square) in &layout.squares {
        painter.within(grid.place(cell), |painter| draw_symbol(painter, layout, cell, square));
    }
    let parts = layout.parts();
    for (cell, piece) in layout.loose() {
        let number = parts.keys().take_while(|&&part| part != piece.part).count() + 1;
        let spot = fittings::label_spot(piece, Pitch::of(layout, cell));
        balloon(&mut painter, number, grid.place(cell) * spot);
    }
    let mut taken = Vec::new();
    for (&cell, &square) in &layout.squares {
        label_ends(&mut painter, &grid, layout, (cell, square), &mut taken);
    }

    let list = grid.panel.inset(-8.0);
    painter.outlined(&list, BLUEPRINT, SKY);
    let write = |painter: &mut Painter, text: &str, indent: f64, y: f64, size: f64, color: Color| {
        // An indented line leaves as much room at its end, for a count.
        let room = list.width() - 2.0 * indent;
        painter.text_within(
            text,
            (list.x0 + indent + width_within(text, size, room) / 2.0, y),
            size,
            room,
            color,
        );
    };
    write(
        &mut painter,
        &words::finding!("canvas-parts-list").to_string(),
        10.0,
        list.y0 + 16.0,
        text_size::TINY,
        SKY,
    );
    for (index, (part, count)) in parts.iter().enumerate() {
        let y = list.y0 + 42.0 + index as f64 * LINE;
        balloon(&mut painter, index + 1, Point::new(list.x0 + 18.0, y));
        write(&mut painter, &name(*part), 34.0, y, text_size::BODY, INK);
        painter.text(&format!("×{count}"), (list.x1 - 19.0, y), text_size::BODY, SKY);
    }
    for (index, note) in notes.iter().rev().enumerate() {
        write(&mut painter, note, 10.0, list.y1 - 14.0 - index as f64 * 17.0, text_size::TINY, SKY);
    }
    painter.finish()
}

fn balloon(painter: &mut Painter, number: usize, at: Point) {
    painter.outlined(&Circle::new(at, 10.0), INK, BLUEPRINT);
    painter.text(&number.to_string(), at, text_size::TINY, BLUEPRINT);
}

fn draw_symbol(painter: &mut Painter, layout: &Layout, cell: Cell, square: Square) {
    let pitch = Pitch::of(layout, cell);
    let stub = |side: Side, from: f64| fittings::straight((toward(side) * from).to_point(), pitch.port(side));
    match square {
        Square::Obstacle(Obstacle::Cabinet) => {
            painter.stroke(&Rect::new(-42.0, -50.0, 42.0, 50.0), SKY, 2.5);
            if !layout.cabinet().contains(&cell.beside(Side::Down)) {
                painter.stroke(&Circle::new(Point::ZERO, 28.0), SKY, 2.5);
                painter.stroke(&path("M0-28 24 14H-24z"), SKY, 2.5);
            }
        }
        Square::Obstacle(Obstacle::Beam) => painter.stroke(&path(building::I_BEAM), SKY, 2.0),
        Square::Obstacle(Obstacle::Masonry) => {
            painter.stroke(&path("M-50-50H50V50H-50zM-50 0H50M0 0v50"), SKY, 2.0)
        }
        Square::Obstacle(Obstacle::Crossing) => {
            for x in [-18.0, 18.0] {
                painter.stroke(&Circle::new((x, 0.0), 15.0), SKY, 2.0);
            }
        }
        Square::Obstacle(Obstacle::Joist) => {
            painter.stroke(&path("M-20-44h40v88h-40zl40 88m0-88l-40 88"), SKY, 2.0)
        }
        Square::Fixture(fixture) => {
            let profile = equipment::profile(fixture);
            painter.stroke(&stub(Side::Down, 30.0), SKY, 6.0);
            painter.outlined(&profile.body, BLUEPRINT, SKY);
            painter.stroke(&profile.body, SKY, 2.5);
            painter.stroke(&profile.faucet, SKY, 2.5);
        }
        Square::AirHandler { collar, .. } => {
            painter.stroke(&Rect::new(-42.0, -50.0, 42.0, 50.0), SKY, 2.5);
            painter.stroke(&stub(collar, 42.0), SKY, 6.0);
        }
        Square::Register { collar, .. } | Square::Grille { collar, .. } => {
            painter.stroke(&stub(collar, 0.0), SKY, 6.0);
            painter.stroke(&(fittings::facing(layout.face(cell, collar)) * path("M0 0 50-38v76z")), SKY, 2.5);
        }
        Square::Fixed(piece) => {
            for line in &fittings::centerlines(piece, pitch) {
                painter.stroke(line, SKY, 6.0);
            }
        }
        Square::Loose(piece) => {
            let (outlet, inlet) = (piece.pose.outlet, piece.pose.inlet);
            match piece.part.kind {
                Kind::Reducer => painter.fill(&(fittings::facing(outlet) * path("M-40-28 44 0-40 28z")), INK),
                Kind::Takeoff => painter.stroke(&stub(inlet, 0.0), INK, 6.0),
                Kind::Pipe if outlet.is_horizontal() => {
                    let under = |side| pitch.port(side) + (0.0, 20.0);
                    fittings::arrow(painter, under(inlet), under(outlet), SKY);
                }
                _ => {}
            }
            let lines = fittings::centerlines(piece, pitch);
            lines
                .iter()
                .skip(usize::from(piece.part.kind == Kind::Takeoff))
                .for_each(|it| painter.stroke(it, INK, 6.0));
            for side in piece.ports() {
                let joint = Affine::translate(pitch.port(side).to_vec2()) * fittings::facing(side);
                painter.stroke(&(joint * path("M0-11v22")), INK, 3.0);
            }
        }
    }
}
