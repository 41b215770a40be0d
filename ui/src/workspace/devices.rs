//! Draws each device as the real part looks.

use std::f64::consts::{FRAC_PI_2, TAU};

use content::{DeviceKind, FanStyle, Screw};
use kurbo::{Affine, Circle, Line, Point, Rect, Vec2};
use screens::BreakerLook;

use super::layout::{BUS_OFFSETS, PITCH, Part, SCREW_RADIUS, Terminal};
use super::scene::DeviceLook;
use crate::draw::palette::*;
use crate::draw::{Painter, path};

const SLOT: Color = rgb(0x2A2A2A);

/// The colors of a device's body, its edge and its lettering.
pub fn finish(kind: DeviceKind) -> [Color; 3] {
    use DeviceKind::*;
    match kind {
        Panel | SubPanel => [ENCLOSURE, NIGHT, SILVER],
        JunctionBox | Disconnect | WeatherproofOutlet | Outlet240 => [GALVANIZED, GALVANIZED_EDGE, SLATE],
        Outlet | Light | Gfci | Switch | ThreeWay | Fan => [IVORY, IVORY_EDGE, IVORY_INK],
    }
}

pub fn draw(painter: &mut Painter, part: &Part, terminals: &[&Terminal], look: &DeviceLook) {
    let [body, edge, _] = finish(part.device.old_kind());
    painter.fill(&(part.body + Vec2::new(2.0, 4.0)).to_rounded_rect(10.0), SHADOW);
    painter.outlined(&part.body.to_rounded_rect(10.0), body, edge);
    let upright = Affine::translate(part.face.to_vec2());
    let turned = upright * Affine::rotate(if part.sideways { -FRAC_PI_2 } else { 0.0 });
    let plugged = part.device.number("load_ohms").is_some();
    match part.device.old_kind() {
        DeviceKind::Panel | DeviceKind::SubPanel => panel(painter, part, terminals, look),
        DeviceKind::Outlet => painter.within(turned, |painter| duplex(painter, plugged, look.supply)),
        DeviceKind::WeatherproofOutlet => painter.within(turned, |painter| {
            duplex(painter, plugged, look.supply);
            in_use_cover(painter);
        }),
        DeviceKind::Outlet240 => painter.within(upright, |painter| range_receptacle(painter, look.supply)),
        DeviceKind::Gfci => painter.within(upright, |painter| gfci(painter, plugged, look)),
        DeviceKind::Switch => painter.within(upright, |painter| toggle(painter, look.thrown, true)),
        DeviceKind::ThreeWay => painter.within(upright, |painter| toggle(painter, look.thrown, false)),
        DeviceKind::Disconnect => painter.within(upright, |painter| disconnect(painter, look.thrown)),
        DeviceKind::Light => {
            let size = Affine::scale(if part.sideways { 0.85 } else { 1.0 });
            painter.within(upright * size, |painter| lamp(painter, look.supply));
        }
        DeviceKind::Fan => painter.within(upright, |painter| fan_housing(painter, part.device.old_style())),
        DeviceKind::JunctionBox => junction_box(painter, part.body),
    }
    if look.test_load {
        painter.within(upright, test_load);
    }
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

/// How brightly a lamp burns at this share of its rated voltage.
fn brightness(supply: f64) -> f64 {
    supply.powi(3).min(1.0)
}

/// Light spills over the wires and the board, so it is drawn last.
pub fn draw_glow(painter: &mut Painter, part: &Part, look: &DeviceLook) {
    let (at, supply) = match part.device.old_kind() {
        DeviceKind::Light => (part.face + Vec2::new(0.0, 12.0), look.supply),
        DeviceKind::Fan => (part.face, look.light),
        _ => return,
    };
    if supply > 0.2 {
        painter.glow(at, 115.0 * supply.min(1.5), ACCENT.with_alpha(0.7 * brightness(supply) as f32));
    }
}

fn pilot_light(painter: &mut Painter, at: (f64, f64), supply: f64) {
    if supply > 0.2 {
        painter.glow(at, 24.0, LIVE.with_alpha(brightness(supply) as f32));
    }
    painter.outlined(
        &Circle::new(at, 4.5),
        blend(rgb(0x8A8672), rgb(0x2BF58E), brightness(supply)),
        IVORY_INK.with_alpha(0.5),
    );
}

/// Ground down, so the taller neutral slot is on the left.
fn slots(painter: &mut Painter, y: f64, plugged: bool) {
    if plugged {
        painter.slab((0.0, y), (32.0, 30.0), 9.0, SLATE);
        painter.slab((0.0, y - 2.0), (22.0, 18.0), 6.0, ENCLOSURE);
        painter.dot((0.0, y - 1.0), 6.5, NIGHT);
        painter.dot((0.0, y - 1.0), 4.0, GALVANIZED_EDGE);
        return;
    }
    painter.slab((-8.0, y - 5.0), (3.5, 13.0), 1.0, SLOT);
    painter.slab((8.0, y - 5.0), (3.5, 10.0), 1.0, SLOT);
    painter.fill(&Rect::new(-3.7, y + 6.0, 3.7, y + 13.5).to_rounded_rect((3.7, 3.7, 0.5, 0.5)), SLOT);
}

fn yoke(painter: &mut Painter, height: f64) {
    painter.outlined(
        &Rect::from_center_size(Point::ZERO, (22.0, height)).to_rounded_rect(4.0),
        SILVER,
        GALVANIZED,
    );
    for end in [-1.0, 1.0] {
        painter.slab((0.0, end * (height / 2.0 - 6.0)), (9.0, 4.5), 2.2, GALVANIZED_EDGE);
    }
}

fn duplex(painter: &mut Painter, plugged: bool, supply: f64) {
    yoke(painter, 134.0);
    painter.outlined(&Rect::new(-19.0, -46.0, 19.0, 46.0).to_rounded_rect(5.0), NYLON_EDGE, IVORY_EDGE);
    for y in [-30.0, 30.0] {
        painter.outlined(
            &Rect::from_center_size((0.0, y), (48.0, 42.0)).to_rounded_rect(15.0),
            NYLON,
            NYLON_EDGE,
        );
        slots(painter, y, plugged && y > 0.0);
    }
    painter.dot((0.0, 0.0), 3.5, GALVANIZED_EDGE);
    pilot_light(painter, (24.0, -62.0), supply);
}

fn in_use_cover(painter: &mut Painter) {
    let bubble = Rect::new(-32.0, -56.0, 32.0, 66.0).to_rounded_rect((6.0, 6.0, 20.0, 20.0));
    painter.outlined(&bubble, SKY.with_alpha(0.3), ENCLOSURE);
    painter.slab((-4.0, -57.0), (40.0, 6.0), 3.0, ENCLOSURE);
    painter.stroke(&path("M-26-44v50"), INK.with_alpha(0.7), 2.5);
}

/// NEMA 14-50R, ground up.
fn range_receptacle(painter: &mut Painter, supply: f64) {
    painter.outlined(&Circle::new(Point::ZERO, 39.0), SILVER, GALVANIZED_EDGE);
    painter.outlined(&Circle::new(Point::ZERO, 33.0), ENCLOSURE, NIGHT);
    for at in [(-18.0, 0.0), (18.0, 0.0), (0.0, 18.0)] {
        painter.outlined(
            &Rect::from_center_size(at, (5.5, 17.0)).to_rounded_rect(1.0),
            NIGHT,
            GALVANIZED_EDGE,
        );
    }
    painter.outlined(
        &Rect::new(-5.5, -25.0, 5.5, -13.0).to_rounded_rect((5.5, 5.5, 1.0, 1.0)),
        NIGHT,
        GALVANIZED_EDGE,
    );
    pilot_light(painter, (33.0, -39.0), supply);
}

fn gfci(painter: &mut Painter, plugged: bool, look: &DeviceLook) {
    painter.outlined(&Rect::new(-38.0, -65.0, 38.0, 65.0).to_rounded_rect(5.0), NYLON, NYLON_EDGE);
    slots(painter, -38.0, plugged);
    slots(painter, 38.0, false);
    painter.slab((-18.0, 0.0), (33.0, 22.0), 3.0, SLATE);
    painter.text("TEST", (-18.0, 0.0), 9.5, INK);
    let lift = if look.thrown { -4.0 } else { 0.0 };
    painter.slab((18.0, 0.0), (35.0, 22.0), 3.0, blend(RED, NIGHT, 0.6));
    painter.slab((18.0, lift), (35.0, 22.0), 3.0, RED);
    painter.text("RESET", (18.0, lift), 9.5, INK);
    pilot_light(painter, (28.0, 55.0), look.supply);
    if look.thrown {
        painter.dot((28.0, 55.0), 4.0, ALARM);
    }
}

/// A three-way has no ON or OFF marked on it.
fn toggle(painter: &mut Painter, down: bool, marked: bool) {
    yoke(painter, 82.0);
    painter.outlined(&Rect::new(-16.0, -28.0, 16.0, 28.0).to_rounded_rect(4.0), NYLON, NYLON_EDGE);
    painter.slab((0.0, 0.0), (18.0, 34.0), 2.0, IVORY_EDGE);
    let tip = if down { 1.0 } else { -1.0 };
    painter.slab((1.5, tip * 11.0 + 3.0), (16.0, 22.0), 3.0, SHADOW);
    painter.outlined(
        &Rect::from_center_size((0.0, tip * 11.0), (16.0, 22.0)).to_rounded_rect(3.0),
        INK,
        IVORY_EDGE,
    );
    if marked {
        painter.text(if down { "OFF" } else { "ON" }, (0.0, -tip * 9.0), 8.0, IVORY_INK);
    }
}

fn disconnect(painter: &mut Painter, off: bool) {
    painter.outlined(&Rect::new(-32.0, -50.0, 32.0, 50.0).to_rounded_rect(6.0), SILVER, GALVANIZED_EDGE);
    painter.text("ON", (0.0, -41.0), 10.0, SLATE);
    painter.text("OFF", (0.0, 41.0), 10.0, SLATE);
    painter.slab((0.0, 0.0), (14.0, 60.0), 6.0, SLATE);
    let y = if off { 22.0 } else { -22.0 };
    painter.stroke(&Line::new((0.0, 0.0), (0.0, y)), GALVANIZED, 7.0);
    painter.outlined(
        &Rect::from_center_size((0.0, y), (44.0, 16.0)).to_rounded_rect(7.0),
        RED,
        blend(RED, NIGHT, 0.5),
    );
}

/// A porcelain lampholder with its bulb hanging down.
fn lamp(painter: &mut Painter, supply: f64) {
    let glass = blend(rgb(0xC9D3DA), LAMPLIGHT, brightness(supply));
    painter.outlined(
        &path("M-10-18c0 14-16 18-16 36a26 26 0 0 0 52 0c0-18-16-22-16-36z"),
        glass,
        GALVANIZED_EDGE,
    );
    painter.stroke(
        &path("M-4-14l-5 30l4.5-5l4.5 5l4.5-5l4.5 5l-5-30"),
        blend(GALVANIZED_EDGE, rgb(0xFF8A1E), supply),
        1.8,
    );
    painter.stroke(&path("M-19 16q-1 13 9 19"), INK.with_alpha(0.8), 2.5);
    painter.outlined(&path("M-32-50h64v7c0 8-17 8-17 15v10h-30v-10c0-7-17-7-17-15z"), NYLON, IVORY_EDGE);
}

fn fan_housing(painter: &mut Painter, style: FanStyle) {
    match style {
        FanStyle::Ceiling => painter.dot(Point::ZERO, 52.0, NYLON_EDGE.with_alpha(0.45)),
        FanStyle::Exhaust => {
            painter.outlined(&Rect::new(-52.0, -50.0, 52.0, 50.0).to_rounded_rect(10.0), NYLON, NYLON_EDGE);
            painter.dot(Point::ZERO, 45.0, SLATE);
        }
    }
}

/// The turning part of a fan, about the origin, with its light in the middle.
pub fn draw_rotor(painter: &mut Painter, style: FanStyle, angle: f64, light: f64) {
    let (count, blade, color) = match style {
        FanStyle::Ceiling => (5, "M12-3l10-5l22-3q8 0 8 11t-8 11l-22-3l-10-5z", WOOD),
        FanStyle::Exhaust => (7, "M14-4q14-14 26-10q5 10 1 18q-14-6-27 2z", GALVANIZED),
    };
    for index in 0..count {
        let turn = Affine::rotate(angle + TAU * f64::from(index) / f64::from(count));
        painter.outlined(&(turn * path(blade)), color, blend(color, NIGHT, 0.35));
    }
    if style == FanStyle::Exhaust {
        for radius in [26.0, 35.0, 44.0] {
            painter.stroke(&Circle::new(Point::ZERO, radius), NYLON, 2.2);
        }
    }
    painter.dot(Point::ZERO, 19.0, if style == FanStyle::Ceiling { ENCLOSURE } else { NYLON });
    if light > 0.2 {
        painter.glow(Point::ZERO, 52.0, LAMPLIGHT.with_alpha(brightness(light) as f32));
    }
    painter.outlined(
        &Circle::new(Point::ZERO, 14.0),
        blend(rgb(0xC9D3DA), rgb(0xFFF3C4), brightness(light)),
        GALVANIZED_EDGE,
    );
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
    let is_main = part.device.old_kind() == DeviceKind::Panel;
    let from_back = |distance: f64| body.center().x + hand * (distance - body.width() / 2.0);
    let rows: usize = part.device.breakers.iter().map(|breaker| breaker.screws()).sum();
    let first_y = body.y0 + if is_main { 62.0 } else { 40.0 };
    let bus_end = first_y + PITCH * (rows.max(if is_main { 1 } else { 2 }) as f64 - 0.5) - 3.0;
    for (leg, x) in if is_main { BUS_OFFSETS } else { [36.0, 48.0] }.into_iter().enumerate() {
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
        // The poles of a two-pole breaker share one tied handle.
        let (x, tie) = (back + hand * 19.0, PITCH * f64::from(breaker.poles - 1));
        for pole in [0.0, tie] {
            painter.slab((x, top + pole), (28.0, 24.0), 3.0, ENCLOSURE);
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
    for terminal in terminals.iter().filter(|it| matches!(it.name.terminal.as_str(), "neutral" | "ground")) {
        let (start, end) = match is_main {
            true => (Point::new(from_back(22.0), terminal.at.y), terminal.at),
            false => (terminal.at + Vec2::new(-32.0, -5.0), terminal.at + Vec2::new(32.0, -5.0)),
        };
        let metal = if terminal.screw == Screw::Green { rgb(0x8FA396) } else { rgb(0xAEB6BE) };
        painter.fill(&Rect::from_points(start, end).inflate(6.0, 7.0).to_rounded_rect(3.0), metal);
        for hole in 0..=6 {
            painter.dot(start.lerp(end, f64::from(hole) / 6.0), 3.4, blend(metal, NIGHT, 0.38));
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

pub fn wire_nut(painter: &mut Painter) {
    let (shell, shade) = (metal(Screw::WireNut), rgb(0xA8551A));
    painter.outlined(&path("M-6-12h12l4 16h2v7h-24v-7h2z"), shell, shade);
    painter.stroke(&path("M-3-9l-2 12M0-9v12M3-9l2 12"), shade, 1.2);
}
