//! What lies over both views: rings, probes, the numbers of the faceplate's posts, and a wire in the hand.

use content::{Devices, TerminalName, WireColor};
use kurbo::{Circle, Line, Point, Vec2};

use super::Look;
use super::board::Board;
use super::sheet::Sheet;
use crate::draw::palette::{ACCENT, BLUEPRINT, Color, INK, NIGHT, insulation};
use crate::draw::{Painter, font};
use crate::text_size::{SMALL, TINY};

const PILL_PADDING: f64 = 16.0;

pub(super) fn on_ladder(painter: &mut Painter, sheet: &Sheet, look: &Look) {
    for (name, at) in &sheet.points {
        mark(painter, look, name, *at, 7.0, 1.0);
    }
}

pub(super) fn on_board(painter: &mut Painter, devices: &Devices, board: &Board, look: &Look) {
    let ringed = look.ringed_device.as_ref().and_then(|name| devices.get_index_of(name));
    if let Some(placed) = board.devices.iter().find(|placed| Some(placed.device) == ringed) {
        painter.stroke(&placed.body.inflate(3.0, 3.0).to_rounded_rect(9.0), ACCENT, 3.5);
    }
    for screw in board.screws() {
        if let Some(post) = look.posts.iter().position(|it| *it == screw.name) {
            painter.outlined(&Circle::new(screw.at, 9.0), BLUEPRINT, INK);
            painter.text(&(post + 1).to_string(), screw.at, TINY, INK);
        }
    }
    for screw in board.screws() {
        // A probe stands out into the channel, unless that would take it off the canvas.
        let is_upward = if screw.is_on_top { screw.at.y > 30.0 } else { screw.at.y > board.area.y1 - 30.0 };
        mark(
            painter,
            look,
            &screw.name,
            screw.at,
            board.screw_radius() + 1.0,
            if is_upward { -1.0 } else { 1.0 },
        );
    }
}

/// `down` is 1 for a probe that hangs below the terminal, and -1 for one above it.
fn mark(painter: &mut Painter, look: &Look, name: &TerminalName, at: Point, radius: f64, down: f64) {
    let probes = look.probes.iter().zip([(WireColor::Red, "A", -1.0), (WireColor::Black, "B", 1.0)]);
    let mut probes = probes.filter(|(probe, _)| probe.as_ref() == Some(name)).peekable();
    if look.ringed.contains(name) || look.selected.as_ref() == Some(name) {
        painter.glow(at, radius + 16.0, ACCENT);
        ring(painter, at, radius);
    } else if probes.peek().is_some() {
        ring(painter, at, radius);
    }
    for (_, (color, letter, side)) in probes {
        let grip = at + Vec2::new(19.0 * side, 16.0 * down);
        painter.stroke(&Line::new(at, grip), INK, 5.0);
        painter.stroke(&Line::new(at.lerp(grip, 0.25), grip), insulation(color), 3.0);
        painter.outlined(&Circle::new(grip, 9.0), insulation(color), INK);
        painter.text(letter, grip, TINY, INK);
    }
}

fn ring(painter: &mut Painter, at: Point, radius: f64) {
    painter.stroke(&Circle::new(at, radius), NIGHT, 5.0);
    painter.stroke(&Circle::new(at, radius), ACCENT, 3.0);
}

/// A finger hides the screw that it is `over`, so that screw's name is shown clear of it.
pub(super) fn in_hand(
    painter: &mut Painter,
    devices: &Devices,
    board: &Board,
    wire_from: Option<&TerminalName>,
    over: Option<&TerminalName>,
    finger: Point,
) {
    let over = over.and_then(|name| board.screw(name));
    if let Some(from) = wire_from.and_then(|name| board.screw(name)) {
        let wire = Line::new(from.at, over.map_or(finger, |screw| screw.at));
        painter.stroke(&wire, NIGHT, 5.0);
        painter.stroke(&wire, ACCENT, 3.0);
    }
    let Some(screw) = over else { return };
    ring(painter, screw.at, board.screw_radius() + 4.0);
    let name = &screw.name;
    let label = name.find_in(devices).map(|spec| spec.label).unwrap_or_default();
    let text = format!("{} {label}", words::translated(devices[&name.device].title(&name.device)));
    let half = (font::width(&text, SMALL) + PILL_PADDING) / 2.0;
    let at = if screw.at.y > 64.0 {
        screw.at - (0.0, 50.0)
    } else {
        Point::new(screw.at.x + (half + 34.0).copysign(board.area.center().x - screw.at.x), 14.0)
    };
    pill(painter, &text, Point::new(at.x.min(board.area.x1 - half).max(half), at.y), ACCENT, NIGHT);
}

pub(super) fn pill(painter: &mut Painter, text: &str, at: Point, fill: Color, ink: Color) {
    painter.slab(at.into(), (font::width(text, SMALL) + PILL_PADDING, 21.0), 10.5, fill);
    painter.text(text, at, SMALL, ink);
}
