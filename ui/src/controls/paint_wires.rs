//! Draws the wires, their ducts and their numbers.

use content::{TerminalName, WireColor};
use kurbo::{BezPath, Line, Point, Rect, Shape};

use super::board::{Board, PlacedScrew};
use super::routes::{Dressed, NUMBER_ROOM};
use super::{Look, WireLook};
use crate::draw::palette::{ACCENT, BACKPLATE, Color, INK, NIGHT, SLATE, blend, insulation, rgb};
use crate::draw::{Painter, font};
use crate::text_size::TINY;

const DUCT: Color = rgb(0xB2BBC5);
const DUCT_SLOT: Color = rgb(0x8E99A6);
const SLOT_PITCH: f64 = 13.0;
/// How much of a wire shows between its device and the duct, besides its number.
const STUB: f64 = 5.0;

pub(super) fn paint(
    painter: &mut Painter,
    board: &Board,
    wires: &[WireLook],
    dressed: &[Dressed],
    look: &Look,
) {
    let mut glowing = Vec::new();
    for screw in look.selected.iter().chain(look.probes.iter().flatten()) {
        glowing.extend(joined_to(wires, screw));
    }
    let is_glowing = |wire: &WireLook| wire.ends.iter().all(|end| glowing.contains(&end));
    let is_numbered = board.shows_numbers() && wires.iter().any(|wire| wire.number.is_some());
    let mut order: Vec<_> = wires.iter().zip(dressed).collect();
    order.sort_by_key(|(wire, _)| (is_glowing(wire), !wire.is_background, wire.is_control));
    let is_in_the_open =
        |wire: &WireLook, it: &Dressed| it.route.is_some() && (!it.is_in_duct || is_glowing(wire));

    if board.has_ducts {
        for screw in board.screws() {
            let (open, hidden): (Vec<_>, Vec<_>) = order
                .iter()
                .filter(|(wire, _)| wire.ends.contains(&screw.name))
                .partition(|(wire, it)| is_in_the_open(wire, it));
            for (place, &&(wire, _)) in hidden.iter().enumerate() {
                let line = stub(board, screw, place, hidden.len(), !open.is_empty());
                strand(painter, board, wire, &line, is_glowing(wire));
            }
        }
        ducts(painter, board, if is_numbered { NUMBER_ROOM + STUB } else { 2.0 * STUB });
    }
    for &(wire, it) in order.iter().filter(|(wire, it)| is_in_the_open(wire, it)) {
        let Some(line) = it.route.as_ref().map(|route| route.path()) else { continue };
        if wire.is_background && wire.color != WireColor::White && !board.has_ducts && !is_glowing(wire) {
            painter.stroke(&line, blend(insulation(wire.color), BACKPLATE, 0.45), width(board, wire));
        } else {
            strand(painter, board, wire, &line, is_glowing(wire));
        }
    }
    if is_numbered {
        numbers(painter, wires, board);
    }
}

fn width(board: &Board, wire: &WireLook) -> f64 {
    board.scale.clamp(0.6, 0.9) * if wire.is_control { 3.2 } else { 5.4 }
}

fn strand(painter: &mut Painter, board: &Board, wire: &WireLook, line: &BezPath, is_glowing: bool) {
    let width = width(board, wire);
    if is_glowing {
        painter.stroke(line, ACCENT, width + 6.0);
    }
    // The rim shows which of two wires passes over the other.
    let is_rim_dark = wire.color == WireColor::White || is_glowing;
    painter.stroke(line, if is_rim_dark { NIGHT } else { BACKPLATE }, width + 1.4);
    painter.stroke(line, insulation(wire.color), width);
}

/// The `place`th of the `count` wires that go from a screw straight into its duct.
fn stub(board: &Board, screw: &PlacedScrew, place: usize, count: usize, is_beside_another: bool) -> BezPath {
    let step = board.screw_radius() / 2.2;
    let aside = if is_beside_another {
        [2.0, -2.0, 0.0][place.min(2)]
    } else {
        2.2 * (place as f64 - (count - 1) as f64 / 2.0)
    };
    let (channel, x) = (&board.channels[screw.channel], screw.at.x + aside * step);
    let end = match screw.channel {
        0 => channel.start + 6.0,
        last if last + 1 == board.channels.len() => channel.end - 6.0,
        _ => channel.start.midpoint(channel.end),
    };
    Line::new((x, screw.at.y), (x, end)).to_path(0.1)
}

/// One along each channel, `clear` of the devices.
fn ducts(painter: &mut Painter, board: &Board, clear: f64) {
    for (index, channel) in board.channels.iter().enumerate() {
        let top = if index == 0 { board.area.y0 + 2.0 } else { channel.start + clear };
        let bottom =
            if index + 1 == board.channels.len() { board.area.y1 - 2.0 } else { channel.end - clear };
        let duct = Rect::new(board.area.x0 + 4.0, top, board.area.x1 - 4.0, bottom.max(top + 4.0));
        let mut slots = BezPath::new();
        for slot in 1..(duct.width() / SLOT_PITCH) as usize + 1 {
            let x = (duct.x0 + SLOT_PITCH * (slot as f64 - 0.5)).round();
            for y in [duct.y0, duct.y1 - 3.0] {
                slots.extend(Rect::new(x - 1.0, y, x + 1.0, y + 3.0).path_elements(0.1));
            }
        }
        painter.fill(&duct.to_rounded_rect(2.0), DUCT);
        painter.fill(&slots, DUCT_SLOT);
    }
}

/// It does not follow a grounded conductor on into the grounds.
fn joined_to<'a>(wires: &'a [WireLook], screw: &'a TerminalName) -> Vec<&'a TerminalName> {
    let is_ground = |wire: &&WireLook| wire.color == WireColor::Green;
    let on_ground = wires.iter().filter(|wire| wire.ends.contains(screw)).all(|wire| is_ground(&wire));
    let wires = Vec::from_iter(wires.iter().filter(|wire| is_ground(wire) == on_ground));
    let mut joined = vec![screw];
    let mut next = 0;
    while let Some(&reached) = joined.get(next) {
        for end in wires.iter().filter(|wire| wire.ends.contains(reached)).flat_map(|wire| &wire.ends) {
            if !joined.contains(&end) {
                joined.push(end);
            }
        }
        next += 1;
    }
    joined
}

/// A marker on the wires at each screw.
fn numbers(painter: &mut Painter, wires: &[WireLook], board: &Board) {
    for screw in board.screws() {
        let Some(number) =
            wires.iter().filter(|wire| wire.ends.contains(&screw.name)).find_map(|wire| wire.number)
        else {
            continue;
        };
        let (channel, out) = (&board.channels[screw.channel], NUMBER_ROOM / 2.0 + 2.0);
        let y = if screw.is_on_top { channel.end - out } else { channel.start + out };
        let (text, at) = (number.to_string(), Point::new(screw.at.x, y));
        let marker = Rect::from_center_size(at, (font::width(&text, TINY) + 11.0, NUMBER_ROOM + 1.0));
        painter.fill(&marker.to_rounded_rect(6.5), SLATE);
        painter.text(&text, at, TINY, INK);
    }
}
