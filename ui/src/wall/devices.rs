//! Devices as they look in the hand, each about its own center.

use content::Device;
use content::kind::{Purpose, Worked};
use kurbo::{Affine, Circle, Point, Rect, Vec2};

use super::DeviceLook;
use crate::draw::palette::{
    ACCENT, ALARM, Color, GALVANIZED, GALVANIZED_EDGE, INK, IVORY, IVORY_EDGE, LIVE, NIGHT, NYLON, RED,
    SHADOW, rgb,
};
use crate::draw::{Painter, path};
use crate::text_size::TINY;
use crate::workspace::Control;

const BODY: Color = rgb(0x383D45);

/// What a kind looks like, by what it does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Shape {
    Switch,
    Gfci,
    Receptacle,
    HeavyReceptacle,
    Lampholder,
    Fan,
    Alarm,
}

impl Shape {
    pub fn of(device: &Device) -> Self {
        let first = device.kind.loads.values().next().map(|load| (load.purpose, load.volts));
        match (device.kind.worked, first) {
            (Some(Worked::TestAndReset), _) => Self::Gfci,
            (Some(Worked::Toggle), _) | (None, None) => Self::Switch,
            (None, Some((Purpose::Receptacle, ..=125))) => Self::Receptacle,
            (None, Some((Purpose::Receptacle, _))) => Self::HeavyReceptacle,
            (None, Some((Purpose::Lamp, _))) => Self::Lampholder,
            (None, Some((Purpose::Motor, _))) => Self::Fan,
            (None, Some((Purpose::Alarm, _))) => Self::Alarm,
        }
    }

    pub fn is_overhead(self) -> bool {
        matches!(self, Self::Lampholder | Self::Fan | Self::Alarm)
    }

    pub fn half_width(self) -> f64 {
        match self {
            Self::Switch | Self::Gfci | Self::Receptacle => 29.0,
            Self::HeavyReceptacle | Self::Lampholder | Self::Fan | Self::Alarm => 44.0,
        }
    }
}

/// What a finger can work, and where.
pub(super) fn controls(device: &Device) -> Vec<(Control, Vec2)> {
    match Shape::of(device) {
        Shape::Switch => vec![(Control::Toggle, Vec2::new(0.0, -6.0))],
        Shape::Gfci => vec![(Control::Reset, Vec2::new(0.0, -16.0)), (Control::Test, Vec2::new(0.0, 6.0))],
        Shape::Alarm => vec![(Control::Test, Vec2::ZERO)],
        Shape::Receptacle | Shape::HeavyReceptacle | Shape::Lampholder | Shape::Fan => Vec::new(),
    }
}

pub(super) fn paint(painter: &mut Painter, device: &Device, look: &DeviceLook) {
    match Shape::of(device) {
        Shape::Alarm => {}
        // The bracket that holds its ground screw.
        Shape::Lampholder | Shape::Fan => painter.slab((-22.0, 68.0), (16.0, 46.0), 3.0, GALVANIZED),
        shape @ (Shape::Switch | Shape::Gfci | Shape::Receptacle | Shape::HeavyReceptacle) => {
            strap(painter, shape)
        }
    }
    paint_face(painter, device, look);
}

/// The words on its buttons, which are too small to read on the wall.
pub(super) fn letter_buttons(painter: &mut Painter, device: &Device) {
    let ink = if Shape::of(device) == Shape::Alarm { NIGHT } else { INK };
    for (control, at) in controls(device) {
        match control {
            Control::Test => painter.text("TEST", at.to_point(), TINY, ink),
            Control::Reset => painter.text("RESET", at.to_point(), TINY, ink),
            Control::Toggle => {}
        }
    }
}

/// As much as shows through a cover plate.
pub(super) fn paint_face(painter: &mut Painter, device: &Device, look: &DeviceLook) {
    let (shape, is_on) = (Shape::of(device), |load: usize| look.powered.get(load) == Some(&true));
    match shape {
        Shape::Switch => {
            painter.outlined(&Rect::new(-16.0, -36.0, 16.0, 24.0).to_rounded_rect(4.0), IVORY, IVORY_EDGE);
            painter.slab((0.0, -6.0), (16.0, 44.0), 3.0, rgb(0xD3CBB6));
            let y = if look.state == 0 { -18.0 } else { 6.0 };
            painter.outlined(
                &Rect::from_center_size((0.0, y), (17.0, 26.0)).to_rounded_rect(4.0),
                NYLON,
                IVORY_EDGE,
            );
        }
        Shape::Receptacle => {
            for (index, y) in [-36.0, 28.0].into_iter().enumerate() {
                painter.outlined(
                    &Rect::from_center_size((0.0, y), (44.0, 50.0)).to_rounded_rect(18.0),
                    IVORY,
                    IVORY_EDGE,
                );
                socket(painter, y, is_on(index.min(look.powered.len().max(1) - 1)));
            }
        }
        Shape::Gfci => gfci(painter, look.state, is_on(0)),
        Shape::HeavyReceptacle => {
            painter.outlined(&Circle::new((0.0, -6.0), 36.0), rgb(0x23272D), GALVANIZED_EDGE);
            painter.stroke(&path("M-18-16v18M18-16v18M-6 20h10v-7"), GALVANIZED, 4.0);
            painter.dot((0.0, -27.0), 5.0, GALVANIZED);
            pilot(painter, Point::new(0.0, -5.0), is_on(0));
        }
        Shape::Lampholder => {
            canopy(painter);
            bulb(painter, is_on(0));
        }
        Shape::Fan => fan(painter, is_on(0), is_on(1)),
        Shape::Alarm => alarm(painter, is_on(0), look.sounding),
    }
}

/// The steel yoke, and the body on it.
fn strap(painter: &mut Painter, shape: Shape) {
    painter.outlined(
        &Rect::new(-15.0, -104.0, 15.0, 104.0).to_rounded_rect(6.0),
        GALVANIZED,
        GALVANIZED_EDGE,
    );
    painter.slab((-18.0, 84.0), (22.0, 18.0), 3.0, GALVANIZED);
    for y in [-92.0, 94.0] {
        painter.slab((0.0, y), (17.0, 7.0), 3.5, rgb(0x66788C));
    }
    let body = Rect::new(-shape.half_width(), -72.0, shape.half_width(), 68.0);
    painter.fill(&(body + Vec2::new(3.0, 5.0)).to_rounded_rect(7.0), SHADOW);
    painter.outlined(&body.to_rounded_rect(7.0), BODY, NIGHT);
}

/// The short slot, which is the hot, is on the side of the brass screws.
fn socket(painter: &mut Painter, y: f64, is_on: bool) {
    painter.slab((-8.0, y - 7.0), (3.5, 15.0), 1.0, NIGHT);
    painter.slab((8.0, y - 7.0), (3.5, 11.0), 1.0, NIGHT);
    painter.dot((0.0, y + 10.0), 4.2, NIGHT);
    pilot(painter, Point::new(0.0, y - 6.0), is_on);
}

/// The trainer lights a socket that has power.
fn pilot(painter: &mut Painter, at: Point, is_on: bool) {
    if is_on {
        painter.glow(at, 44.0, LIVE);
    }
}

fn gfci(painter: &mut Painter, state: u8, is_on: bool) {
    painter.outlined(&Rect::new(-24.0, -68.0, 24.0, 62.0).to_rounded_rect(4.0), IVORY, IVORY_EDGE);
    socket(painter, -46.0, is_on);
    socket(painter, 39.0, is_on);
    painter.slab((0.0, -16.0), (45.0, 18.0), 3.0, if state == 0 { RED } else { ALARM });

    painter.slab((0.0, 6.0), (45.0, 18.0), 3.0, NIGHT);

    painter.dot((17.0, 55.0), 3.0, if state == 0 { rgb(0x2F6B4A) } else { ALARM });
}

fn canopy(painter: &mut Painter) {
    painter.dot((3.0, -1.0), 62.0, SHADOW);
    painter.outlined(&Circle::new((0.0, -6.0), 62.0), NYLON, IVORY_EDGE);
}

fn bulb(painter: &mut Painter, is_on: bool) {
    if is_on {
        painter.glow((0.0, -6.0), 150.0, ACCENT);
    }
    painter.outlined(
        &Circle::new((0.0, -6.0), 27.0),
        if is_on { rgb(0xFFE08A) } else { rgb(0xC9D3DA) },
        GALVANIZED_EDGE,
    );
    let filament = if is_on { rgb(0xFF8A1E) } else { GALVANIZED_EDGE };
    painter.stroke(&path("M-11-2l5.5-9l5.5 9l5.5-9l5.5 9"), filament, 2.0);
}

fn fan(painter: &mut Painter, is_turning: bool, is_lit: bool) {
    canopy(painter);
    let hub = Affine::translate((0.0, -6.0));
    for blade in 0..4 {
        let turn = std::f64::consts::FRAC_PI_2 * f64::from(blade);
        painter.within(hub * Affine::rotate(turn), |painter| {
            painter.slab((0.0, -40.0), (20.0, 38.0), 9.0, rgb(0x9A6234));
            if is_turning {
                painter.stroke(&path("M14-54a56 56 0 0 1 34 26"), LIVE, 5.0);
            }
        });
    }
    painter.within(hub * Affine::scale(0.7) * hub.inverse(), |painter| bulb(painter, is_lit));
}

fn alarm(painter: &mut Painter, is_on: bool, is_sounding: bool) {
    if is_sounding {
        painter.glow(Point::ZERO, 150.0, ALARM);
        painter.stroke(&path("M-76-34a84 84 0 0 0 0 68M76-34a84 84 0 0 1 0 68"), ALARM, 6.0);
    }
    painter.dot((3.0, 5.0), 60.0, SHADOW);
    painter.outlined(&Circle::new(Point::ZERO, 60.0), NYLON, IVORY_EDGE);
    painter.stroke(&Circle::new(Point::ZERO, 46.0), IVORY_EDGE, 5.0);
    painter.outlined(&Circle::new(Point::ZERO, 22.0), IVORY, IVORY_EDGE);

    painter.dot((24.0, -22.0), 5.0, if is_on { LIVE } else { GALVANIZED_EDGE });
}
