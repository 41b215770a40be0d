//! Draws the equipment.

use content::kind::face::Finish;
use content::{Device, Screw};
use kurbo::{Affine, Circle, Line, Point, Rect, Vec2};

use super::board::{Board, PlacedScrew};
use super::{ControlsCanvas, Job, Look, paint_wires};
use crate::draw::palette::{
    ACCENT, ALARM, BACKPLATE, BRASS, COPPER, Color, ENCLOSURE, ENCLOSURE_INSIDE, GALVANIZED_EDGE,
    GREEN_SCREW, INK, LIVE, NIGHT, SHADOW, SILVER, rgb,
};
use crate::draw::{Painter, font, path};
use crate::screens::BreakerLook;
use crate::text_size::{BODY, TINY};
use crate::workspace::face::Showing;

pub(super) const STATION: Color = rgb(0xEDF0F3);
const NAME_ROOM: f64 = 100.0;
/// Of a name that is written in two lines.
const LINE_HEIGHT: f64 = 12.0;

pub(super) fn paint(painter: &mut Painter, canvas: &ControlsCanvas, board: &Board, look: &Look) {
    painter.fill(&board.area.inflate(-1.5, -1.0).to_rounded_rect(6.0), BACKPLATE);
    let is_dark = |device: usize| {
        let kind = &canvas.job.devices[device].kind;
        kind.face.finish != Finish::Galvanized || kind.supply.is_some()
    };
    for placed in &board.devices {
        let (device, corner) = (&canvas.job.devices[placed.device], 9.0 * board.scale);
        let (fill, edge) =
            if is_dark(placed.device) { (ENCLOSURE, ENCLOSURE_INSIDE) } else { (STATION, GALVANIZED_EDGE) };
        painter.fill(&(placed.body + Vec2::new(1.5, 2.5)).to_rounded_rect(corner), SHADOW);
        painter.outlined(&placed.body.to_rounded_rect(corner), fill, edge);
        if device.kind.supply.is_some() {
            let size = (placed.body.width() - 8.0, (0.26 * placed.body.height()).max(15.0));
            breaker(painter, device, Rect::from_center_size(placed.face.center(), size), look);
            continue;
        }
        if let Some(look) = look.devices.get(placed.device) {
            let showing = Showing { picture: &canvas.pictures[placed.device], device, look };
            let place = Affine::translate(placed.center.to_vec2()) * Affine::scale(board.scale);
            painter.within(place, |painter| showing.draw_still(painter));
        }
        nameplate(painter, &canvas.job, placed.device, placed.center, board.scale, look);
    }
    paint_wires::paint(painter, board, &canvas.wires, &canvas.dressed, look);
    for placed in &board.devices {
        for screw in &placed.screws {
            draw_screw(
                painter,
                screw,
                board.screw_radius(),
                if is_dark(placed.device) { INK } else { NIGHT },
            );
        }
    }
}

/// A device's label, and under a motor's what it is doing. `center` is that of its picture.
pub(super) fn nameplate(
    painter: &mut Painter,
    job: &Job,
    index: usize,
    center: Point,
    scale: f64,
    look: &Look,
) {
    let Some((name, device)) = job.devices.get_index(index) else { return };
    let (title, [x, y]) = (words::translated(device.title(name)), device.kind.face.name_at);
    // A translation has the room of the English, or of a motor's plate.
    let room = font::width(&device.title(name), TINY).max(NAME_ROOM * scale);
    let at = center + Vec2::new(x, y) * scale;
    match title.split_once(' ') {
        Some((first, second)) if device.kind.momentary => {
            painter.text(first, at - (0.0, LINE_HEIGHT / 3.0), TINY, INK);
            painter.text(second, at + (0.0, 2.0 * LINE_HEIGHT / 3.0), TINY, INK);
        }
        Some(_) | None => {
            let has_room = scale > 0.55 && font::width(&title, BODY) < 36.0 * scale;
            painter.text_within(&title, at, if has_room { BODY } else { TINY }, room, INK);
        }
    }
    for (_, status) in look.statuses.iter().filter(|(device, _)| *device == index) {
        painter.text_within(status, at + (0.0, (28.0 * scale).max(13.0)), TINY, room.max(54.0), ACCENT);
    }
}

/// With the supply's volts on it, and its handle toward the right while it is on.
pub(super) fn breaker(painter: &mut Painter, panel: &Device, band: Rect, look: &Look) {
    painter.fill(&band.to_rounded_rect(4.0), NIGHT);
    let volts = panel.wye().map_or(120.0, |wye| (f64::from(wye.volts_to_neutral()) * 3_f64.sqrt()).round());
    painter.text(&format!("{volts} V"), (band.x0 + 0.26 * band.width(), band.center().y), TINY, INK);
    let handle = Rect { x0: band.center().x, ..band }.inflate(-2.0, -1.5);
    let (fill, word) = match look.breaker {
        BreakerLook::On => (LIVE, "ON"),
        BreakerLook::Off => (SILVER, "OFF"),
        BreakerLook::Tripped => (ALARM, "TRIP"),
    };
    painter.fill(&handle.to_rounded_rect(3.0), fill);
    if !look.locked {
        return painter.text(word, handle.center(), TINY, NIGHT);
    }
    painter.within(Affine::translate(handle.center().to_vec2()), |painter| {
        painter.stroke(&path("M-4.5 -2v-3a4.5 4.5 0 0 1 9 0v3"), NIGHT, 2.4);
        painter.outlined(&Rect::new(-8.0, -3.0, 8.0, 9.0).to_rounded_rect(2.5), ALARM, NIGHT);
        painter.dot((0.0, 3.0), 1.8, NIGHT);
    });
}

fn draw_screw(painter: &mut Painter, screw: &PlacedScrew, radius: f64, ink: Color) {
    let head = match screw.screw {
        Screw::TestPoint => None,
        Screw::Green => Some(GREEN_SCREW),
        Screw::Brass => Some(BRASS),
        Screw::Dark => Some(GALVANIZED_EDGE),
        Screw::Silver | Screw::WireNut => Some(SILVER),
    };
    match head {
        Some(color) => {
            painter.outlined(&Circle::new(screw.at, radius), color, ENCLOSURE_INSIDE);
            let slot = Vec2::new(0.55, -0.4) * radius;
            painter.stroke(&Line::new(screw.at - slot, screw.at + slot), ENCLOSURE, 1.4);
        }
        None => painter.outlined(
            &Rect::from_center_size(screw.at, (1.7 * radius, 2.0 * radius)),
            COPPER,
            ENCLOSURE_INSIDE,
        ),
    }
    let inward = (1.1 * radius + 6.2) * if screw.is_on_top { 1.0 } else { -1.0 };
    painter.text(&screw.label, screw.at + (0.0, inward), TINY, ink);
}
