//! The still picture: the site, the run, its labels, and the tray.

use content::pipe_duct::{Cell, Fixture, Kind, Layout, Part, Piece, Side, Square, System};
use kurbo::{Affine, Point, Rect, Size, Vec2};
use words::finding;

use super::grid::{Grid, Pitch, UNITS, toward};
use super::scene::Installation;
use super::{building, equipment, fittings};
use crate::draw::palette::*;
use crate::draw::{Painter, font, path};
use crate::text_size;

const CHROME: Color = rgb(0x151B23);

pub(super) fn tag_area(text: &str, center: Point) -> Rect {
    Rect::from_center_size(center, (font::width(text, text_size::TINY) + 8.0, 16.0))
}

/// `area` moved just enough to lie inside `bounds`.
pub(super) fn kept_in(area: Rect, bounds: Rect) -> Rect {
    let x = area.x0.min(bounds.x1 - area.width()).max(bounds.x0);
    Rect::from_origin_size((x, area.y0.min(bounds.y1 - area.height()).max(bounds.y0)), area.size())
}

/// It moves up or down, if that keeps it off the tags that have `taken` their places.
fn tag(painter: &mut Painter, grid: &Grid, text: &str, center: Point, taken: &mut Vec<Rect>) {
    let places = [0.0, 8.0, -8.0, 16.0, -16.0]
        .map(|down| kept_in(tag_area(text, center + (0.0, down)), grid.site.inset(-2.0)));
    let is_free = |area: &Rect| taken.iter().all(|other| !other.overlaps(area.inflate(-3.0, -1.0)));
    let area = places.into_iter().find(is_free).unwrap_or(places[0]);
    taken.push(area);
    painter.fill(&area.to_rounded_rect(8.0), SLATE);
    painter.text(text, area.center(), text_size::TINY, INK);
}

pub(super) fn frame(painter: &mut Painter, area: Rect, color: Color) {
    painter.stroke(&area.inset(-1.5).to_rounded_rect(7.0), color, 3.0);
}

pub(super) fn draw(painter: &mut Painter, grid: &Grid, installation: &Installation) {
    let layout = &installation.layout;
    building::draw_rooms(painter, grid, layout);
    if let Some(cell) = installation.selected {
        painter.fill(&grid.square(cell).inset(-2.0).to_rounded_rect(7.0), ACCENT.with_alpha(0.25));
        frame(painter, grid.square(cell), ACCENT);
    }
    // Fixtures are wider than their squares, and the pipes go in front of them.
    let (pieces, others): (Vec<_>, Vec<_>) = layout.squares.iter().partition(|(_, it)| it.piece().is_some());
    for (&cell, &square) in others.into_iter().chain(pieces) {
        painter.within(grid.place(cell), |painter| draw_square(painter, layout, cell, square));
    }
    let mut taken = Vec::new();
    for (&cell, &square) in &layout.squares {
        label_size(painter, grid, layout, (cell, square), &mut taken);
        label_ends(painter, grid, layout, (cell, square), &mut taken);
    }
    draw_tray(painter, grid, installation);
}

fn draw_square(painter: &mut Painter, layout: &Layout, cell: Cell, square: Square) {
    let pitch = Pitch::of(layout, cell);
    match square {
        Square::Obstacle(obstacle) => building::draw_obstacle(painter, obstacle),
        Square::Fixture(fixture) => equipment::draw_fixture(painter, fixture),
        Square::AirHandler { size, collar } => {
            equipment::draw_air_handler(painter, size, collar, layout.system() == System::Return)
        }
        Square::Register { size, collar, .. } | Square::Grille { size, collar, .. } => {
            equipment::draw_register(painter, size, collar, layout.face(cell, collar))
        }
        Square::Fixed(piece) => {
            for side in piece.ports().into_iter().filter(|&side| layout.runs_on(cell, side)) {
                let beyond = fittings::straight(pitch.port(side), pitch.far_beyond(side));
                fittings::solid(
                    painter,
                    &[fittings::band(&beyond, fittings::width(piece))],
                    fittings::CAST_IRON.body,
                );
            }
            fittings::draw(painter, piece, pitch, true);
        }
        Square::Loose(piece) => fittings::draw(painter, piece, pitch, false),
    }
    let is_open = |&side: &Side| layout.facing(cell, side).is_none() && !layout.runs_on(cell, side);
    for side in square.ports().into_iter().filter(is_open) {
        let mouth = Affine::translate(pitch.port(side).to_vec2()) * fittings::facing(side);
        fittings::solid(painter, &[mouth * path("M6-9 17 0 6 9z")], ACCENT);
    }
}

fn label_size(
    painter: &mut Painter,
    grid: &Grid,
    layout: &Layout,
    (cell, square): (Cell, Square),
    taken: &mut Vec<Rect>,
) {
    let place = grid.place(cell);
    let (text, at) = match square {
        Square::Loose(piece) => (piece.part.sizes(), fittings::label_spot(piece, Pitch::of(layout, cell))),
        Square::Fixture(fixture) => {
            let at = if fixture == Fixture::Toilet { (18.0, -3.0) } else { (0.0, 2.0) };
            (fixture.outlet().to_string(), at.into())
        }
        Square::AirHandler { size, .. } | Square::Register { size, .. } | Square::Grille { size, .. } => {
            (size.to_string(), Point::ZERO)
        }
        Square::Obstacle(_) | Square::Fixed(_) => return,
    };
    let text = format!("{text}″");
    if layout.system() == System::Drain && square.piece().is_some() {
        tag(painter, grid, &text, place * at, taken);
    } else {
        painter.text(&text, place * at, text_size::SMALL, NIGHT);
    }
}

/// Says where the run comes from and goes to.
pub(super) fn label_ends(
    painter: &mut Painter,
    grid: &Grid,
    layout: &Layout,
    (cell, square): (Cell, Square),
    taken: &mut Vec<Rect>,
) {
    for side in square.ports() {
        let (text, at) = match (square.cfm(), square.size_at(side)) {
            (Some(cfm), _) => (format!("{cfm} CFM"), toward(layout.face(cell, side)) * 125.0),
            (_, Some(size)) if layout.is_outfall(cell, side) => {
                let text = finding!("canvas-to-sewer", size = size.to_string()).to_string();
                let beside = if layout.takes_piece(cell.beside(Side::Right)) { 1.0 } else { -1.0 };
                let clear = 24.0 + tag_area(&text, Point::ZERO).width() / 2.0 * UNITS / grid.side;
                (
                    text,
                    if side.is_horizontal() {
                        Vec2::new(0.0, -42.0)
                    } else {
                        Vec2::new(beside * clear, 42.0)
                    },
                )
            }
            (_, Some(size)) if side == Side::Up && layout.runs_on(cell, side) => {
                (finding!("canvas-vent", size = size.to_string()).to_string(), toward(side) * 42.0)
            }
            _ => continue,
        };
        tag(painter, grid, &text, grid.place(cell) * at.to_point(), taken);
    }
}

/// A part by itself, in a square `side` across.
pub(super) fn draw_part(painter: &mut Painter, part: Part, center: Point, side: f64) {
    let Some(&pose) = part.kind.poses().first() else { return };
    let place = Affine::translate(center.to_vec2()) * Affine::scale(side / UNITS);
    // An arrow would promise a pitch that is not settled until the pipe is laid.
    let pose = if part.kind == Kind::Pipe { part.kind.poses().pop().unwrap_or(pose) } else { pose };
    painter.within(place, |painter| fittings::draw(painter, Piece { part, pose }, Pitch::default(), false));
}

fn draw_tray(painter: &mut Painter, grid: &Grid, installation: &Installation) {
    painter.fill(&grid.panel, CHROME);
    for (slot, (&part, title)) in installation.tray.iter().zip(&installation.titles).enumerate() {
        let (tile, is_held) = (grid.tile(slot, installation.tray.len()), installation.held == Some(slot));
        painter.fill(&tile.to_rounded_rect(8.0), if is_held { BOARD } else { rgb(0x3A4757) });
        if is_held {
            frame(painter, tile, ACCENT);
        }
        let (sizes, room) = (format!("{}″", part.sizes()), tile.size() - Size::new(12.0, 25.0));
        let lettering = font::width(&sizes, text_size::SMALL);
        let (side, middle) =
            (room.height.min(room.width - lettering - 2.0), tile.y0 + 5.0 + room.height / 2.0);
        draw_part(painter, part, Point::new(tile.x0 + 6.0 + (room.width - lettering) / 2.0, middle), side);
        painter.text(&sizes, (tile.x1 - 5.0 - lettering / 2.0, middle), text_size::SMALL, ACCENT);
        painter.text_within(
            title,
            (tile.center().x, tile.y1 - 11.0),
            text_size::TINY,
            tile.width() - 4.0,
            INK,
        );
    }
    for (index, line) in installation.legend.iter().enumerate() {
        let offset = (index as f64 + 0.5 - installation.legend.len() as f64 / 2.0) * 16.0;
        painter.text(line, grid.legend().center() + (0.0, offset), text_size::TINY, GALVANIZED);
    }
}
