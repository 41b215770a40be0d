//! Draws a device: its body, its screws, and its picture or what its parameters make of it.

use content::kind::Takes;
use content::kind::face::Finish;
use content::{Kind, Screw};
use kurbo::{Affine, Circle, Line, Point, Rect, Vec2};
use screens::BreakerLook;

use super::layout::{HOLE_PITCH, PITCH, Part, SCREW_RADIUS, Terminal, bus_offsets};
use super::scene::DeviceLook;
use crate::draw::palette::*;
use crate::draw::{Painter, path};

/// The colors of a device's body, its edge and its lettering.
pub fn finish(kind: &Kind) -> [Color; 3] {
    match kind.face.finish {
        Finish::Enclosure => [ENCLOSURE, NIGHT, SILVER],
        Finish::Galvanized => [GALVANIZED, GALVANIZED_EDGE, SLATE],
        Finish::Ivory => [IVORY, IVORY_EDGE, IVORY_INK],
    }
}

pub fn draw(painter: &mut Painter, part: &Part, terminals: &[&Terminal], look: &DeviceLook) {
    let [body, edge, _] = finish(&part.device.kind);
    painter.fill(&(part.body + Vec2::new(2.0, 4.0)).to_rounded_rect(10.0), SHADOW);
    painter.outlined(&part.body.to_rounded_rect(10.0), body, edge);
    if part.device.kind.takes(Takes::Breakers) {
        panel(painter, part, terminals, look);
    } else if part.device.kind.takes(Takes::Splices) {
        junction_box(painter, part.body);
    }
    let (upright, showing) = (Affine::translate(part.face.to_vec2()), part.showing(look));
    let lie = if part.sideways { showing.sideways() } else { Affine::IDENTITY };
    painter.within(upright * lie, |painter| showing.draw_still(painter));
    if look.test_load {
        painter.within(upright, test_load);
    }
}

/// All the holes along a panel's neutral or ground bar, from one end to the other.
pub fn holes(panel: &Part, bar: &Terminal) -> Vec<Point> {
    let (first, step, count) = if panel.device.kind.supply.is_some() {
        (bar.at, -panel.hand * HOLE_PITCH[0], 7)
    } else {
        (bar.at + Vec2::new(-2.0 * HOLE_PITCH[1], -5.0), HOLE_PITCH[1], 5)
    };
    (0..count).map(|place| first + Vec2::new(step * f64::from(place), 0.0)).collect()
}

/// A small heater, in front of the receptacle that it is plugged into.
fn test_load(painter: &mut Painter) {
    let top = 17.0;
    painter.outlined(&Rect::new(-27.0, top, 27.0, top + 42.0).to_rounded_rect(7.0), ACCENT, NIGHT);
    painter.slab((0.0, top + 21.0), (42.0, 30.0), 4.0, SLATE);
    for row in [12.0, 21.0, 30.0] {
        painter.slab((0.0, top + row), (32.0, 4.0), 2.0, rgb(0xFF7A3C));
    }
}

fn padlock(painter: &mut Painter) {
    painter.stroke(&path("M-7 2v-7a7 7 0 0 1 14 0v7"), SILVER, 3.5);
    painter.outlined(&Rect::new(-12.0, 0.0, 12.0, 20.0).to_rounded_rect(4.0), RED, INK);
    painter.dot((0.0, 10.0), 2.8, INK);
}

fn junction_box(painter: &mut Painter, body: Rect) {
    painter.outlined(&body.inflate(-6.0, -6.0).to_rounded_rect(6.0), rgb(0xCDD4DA), rgb(0x9AA3AC));
    for corner in [Point::new(body.x0 + 9.0, body.y1 - 9.0), Point::new(body.x1 - 9.0, body.y0 + 9.0)] {
        painter.outlined(&Circle::new(corner, 4.0), SILVER, GALVANIZED_EDGE);
    }
}

fn panel(painter: &mut Painter, part: &Part, terminals: &[&Terminal], look: &DeviceLook) {
    let (body, hand) = (part.body, part.hand);
    painter.fill(&body.inflate(-7.0, -7.0).to_rounded_rect(6.0), ENCLOSURE_INSIDE);
    let is_main = part.device.kind.supply.is_some();
    let from_back = |distance: f64| body.center().x + hand * (distance - body.width() / 2.0);
    let rows: usize = part.device.breakers.iter().map(|breaker| breaker.screws()).sum();
    let first_y = body.y0 + if is_main { 62.0 } else { 40.0 };
    let bus_end = first_y + PITCH * (rows.max(if is_main { 1 } else { 2 }) as f64 - 0.5) - 3.0;
    for (leg, &x) in if is_main { bus_offsets(&part.device) } else { &[36.0, 48.0] }.iter().enumerate() {
        let top = if is_main { body.y0 + 12.0 } else { first_y + PITCH * leg as f64 - 14.0 };
        painter.fill(
            &Rect::new(from_back(x) - 4.5, top, from_back(x) + 4.5, bus_end).to_rounded_rect(2.0),
            rgb(0xB9783C),
        );
    }
    let mut row = 0.0;
    for (index, breaker) in part.device.breakers.iter().enumerate() {
        let (top, height) = (first_y + PITCH * row, breaker.screws() as f64);
        let (back, front) =
            (from_back(body.width() - if is_main { 146.0 } else { 144.0 }), from_back(body.width() - 24.0));
        let case = Rect::new(back, top - 21.0, front, top + PITCH * (height - 1.0) + 21.0).abs();
        painter.outlined(&case.to_rounded_rect(5.0), rgb(0x111417), rgb(0x4A535E));
        let state = look.breakers.get(index).copied().unwrap_or_default();
        let (slide, color) = match state {
            BreakerLook::Off => (-6.5, SILVER),
            BreakerLook::Tripped => (0.0, rgb(0xFF7A3C)),
            BreakerLook::On => (6.5, LIVE),
        };
        // The poles of a breaker share one tied handle.
        let (x, tie) = (back + hand * 19.0, PITCH * f64::from(breaker.poles - 1));
        for pole in 0..breaker.poles {
            painter.slab((x, top + PITCH * f64::from(pole)), (28.0, 24.0), 3.0, ENCLOSURE);
        }
        painter.slab((x + hand * slide, top + tie / 2.0), (12.0, 19.0 + tie), 2.5, color);
        if look.locked {
            painter.within(Affine::translate((x, top)), padlock);
        }
        if breaker.gfci {
            painter.slab((back + hand * 13.0, case.y1 - 21.0), (12.0, 16.0), 3.0, ACCENT);
        }
        row += height;
    }
    for bar in terminals.iter().filter(|terminal| terminal.seats.len() > 1) {
        let holes = holes(part, bar);
        let metal = if bar.screw == Screw::Green { rgb(0x8FA396) } else { rgb(0xAEB6BE) };
        let strip = Rect::from_points(holes[0], holes[holes.len() - 1]).inflate(6.0, 7.0);
        painter.fill(&strip.to_rounded_rect(3.0), metal);
        for hole in holes {
            painter.dot(hole, 3.4, blend(metal, NIGHT, 0.38));
        }
    }
}

pub fn metal(screw: Screw) -> Color {
    match screw {
        Screw::Brass => BRASS,
        Screw::Silver => SILVER,
        Screw::Green => GREEN_SCREW,
        Screw::Dark => rgb(0x4A4038),
        Screw::TestPoint => rgb(0x2F86F0),
        Screw::WireNut => rgb(0xF08A3C),
    }
}

pub fn draw_terminal(painter: &mut Painter, terminal: &Terminal, connected: bool) {
    let (at, metal) = (terminal.at, metal(terminal.screw));
    match terminal.screw {
        Screw::TestPoint => return painter.stroke(&Circle::new(at, 9.0), metal, 2.5),
        Screw::WireNut => return painter.within(Affine::translate(at.to_vec2()), wire_nut),
        _ => {}
    }
    let shade = blend(metal, NIGHT, 0.45);
    painter.dot(at + Vec2::new(0.0, 1.5), SCREW_RADIUS + 0.5, SHADOW);
    painter.outlined(&Circle::new(at, SCREW_RADIUS), metal, shade);
    if connected {
        painter.outlined(&Circle::new(at, 3.4), LIVE, rgb(0x14532D));
    } else {
        let slot = if terminal.screw == Screw::Dark { SILVER } else { shade };
        painter.stroke(&Line::new(at + Vec2::new(-5.0, 3.0), at + Vec2::new(5.0, -3.0)), slot, 2.0);
    }
}

/// The screw of a bar's hole that has a wire in it.
pub fn draw_set_screw(painter: &mut Painter, at: Point, screw: Screw) {
    let shade = blend(metal(screw), NIGHT, 0.45);
    painter.outlined(&Circle::new(at, 6.5), metal(screw), shade);
    painter.stroke(&Line::new(at + Vec2::new(-3.0, 2.0), at + Vec2::new(3.0, -2.0)), shade, 1.6);
}

/// A pigtail's connector, tip up. It is smaller than those of a junction box, which are terminals.
pub fn connector(painter: &mut Painter, shell: Color, shade: Color) {
    painter.outlined(&path("M-5-11h10l3 14h2v7h-20v-7h2z"), shell, shade);
    painter.stroke(&path("M-2-8l-1.5 10M2-8l1.5 10M-8 3h16"), shade, 1.1);
}

pub fn wire_nut(painter: &mut Painter) {
    let (shell, shade) = (metal(Screw::WireNut), rgb(0xA8551A));
    painter.outlined(&path("M-6-12h12l4 16h2v7h-24v-7h2z"), shell, shade);
    painter.stroke(&path("M-3-9l-2 12M0-9v12M3-9l2 12"), shade, 1.2);
}
