//! The four tools: in the tray, and set on the work.

use content::check_work::{Observation, Tool};
use kurbo::{Affine, Circle, Line, Point, Rect, Vec2};

use crate::draw::palette::{ACCENT, BLUEPRINT, Color, INK, NIGHT, RED, SILVER, SKY, SLATE, rgb};
use crate::draw::{Painter, path};
use crate::drawing::Layout;
use crate::text_size;

pub const VIAL: Color = rgb(0xB6E84A);

/// Within 130 by 76, around the origin.
pub fn paint(painter: &mut Painter, tool: Tool) {
    match tool {
        Tool::Tape => {
            painter.outlined(&Rect::new(-10.0, 16.0, 60.0, 28.0), ACCENT, NIGHT);
            ticks(painter, Point::new(12.0, 16.0), Vec2::new(6.0, 0.0), Vec2::new(0.0, 4.0), 8);
            painter.outlined(&Rect::new(59.0, 14.0, 63.0, 35.0), SILVER, NIGHT);
            painter.outlined(&path("M-56 30V-2A30 30 0 0 1 6 -2V30Z"), SLATE, NIGHT);
            painter.outlined(&Circle::new((-25.0, 0.0), 21.0), ACCENT, NIGHT);
            painter.outlined(&Circle::new((-25.0, 0.0), 5.0), SILVER, NIGHT);
            painter.outlined(&path("M-6 -27L1 -32L9 -20L3 -15Z"), RED, NIGHT);
        }
        Tool::Level => level(painter, 128.0, 26.0),
        Tool::Square => {
            painter.outlined(&path("M-50 -36H-38V20H54V35H-50Z"), SILVER, NIGHT);
            ticks(painter, Point::new(-42.0, 35.0), Vec2::new(7.0, 0.0), Vec2::new(0.0, -4.0), 14);
            ticks(painter, Point::new(-50.0, 27.0), Vec2::new(0.0, -7.0), Vec2::new(3.5, 0.0), 9);
        }
        Tool::Plan => {
            painter.outlined(&Rect::new(-44.0, -31.0, 54.0, 33.0), BLUEPRINT, NIGHT);
            painter.stroke(&path("M-24 -20H42V14H-24ZM-8 -20V14M9 -20V14M25 -20V14"), INK, 1.8);
            painter.stroke(&path("M-24 24H42M-24 20V28M42 20V28"), ACCENT, 1.5);
            painter.outlined(&Rect::new(-54.0, -36.0, -38.0, 36.0).to_rounded_rect(7.0), SKY, NIGHT);
        }
    }
}

fn ticks(painter: &mut Painter, first: Point, step: Vec2, tick: Vec2, count: u32) {
    for index in 0..count {
        let at = first + step * f64::from(index);
        painter.stroke(&Line::new(at, at + tick * f64::from(2 - index % 2)), NIGHT, 1.0);
    }
}

fn level(painter: &mut Painter, length: f64, height: f64) {
    let body = Rect::from_center_size(Point::ZERO, (length, height));
    painter.outlined(&body, RED, NIGHT);
    for end in [-1.0, 1.0] {
        painter.slab((end * (length / 2.0 - 2.0), 0.0), (6.0, height + 2.0), 1.5, SLATE);
        painter.dot((end * length * 0.32, 0.0), height * 0.3, NIGHT);
        painter.slab((end * length * 0.32, 0.0), (height * 0.22, height * 0.52), 1.5, VIAL);
    }
    painter.slab((0.0, 0.0), (height * 1.4, height * 0.56), 3.0, NIGHT);
    painter.slab((0.0, 0.0), (height * 1.2, height * 0.36), 3.0, VIAL);
}

fn tape(painter: &mut Painter, from: Point, to: Point) {
    let along = Affine::translate(from.to_vec2()) * Affine::rotate((to - from).atan2());
    let length = from.distance(to);
    painter.within(along, |painter| {
        painter.outlined(&Rect::new(0.0, -3.0, length + 6.0, 3.0), ACCENT, NIGHT);
        painter.fill(&Rect::new(-2.0, -6.0, 1.0, 6.0), NIGHT);
        painter.slab((length + 11.0, 0.0), (15.0, 15.0), 4.0, SLATE);
        painter.dot((length + 11.0, 0.0), 4.0, ACCENT);
        painter.fill(&Rect::new(length - 1.0, -9.0, length + 1.0, 9.0), RED);
    });
}

pub fn set_on(painter: &mut Painter, observation: &Observation, layout: &Layout) {
    match *observation {
        Observation::Tape { ends: [from, to], .. } => tape(painter, layout.point(from), layout.point(to)),
        Observation::Diagonals { corners, .. } => {
            for (from, letter) in [(0, "A"), (1, "B")] {
                let [from, to] = [corners[from], corners[from + 2]].map(|corner| layout.point(corner));
                tape(painter, from, to);
                painter.dot(from.lerp(to, 0.8), 11.0, NIGHT);
                painter.text(letter, from.lerp(to, 0.8), text_size::legible(text_size::SMALL), INK);
            }
        }
        Observation::Level { ends, .. } => {
            let [from, to] = ends.map(|end| layout.point(end));
            let beside = Affine::translate(from.midpoint(to).to_vec2())
                * Affine::rotate((to - from).atan2())
                * Affine::translate((0.0, -6.5));
            painter.within(beside, |painter| level(painter, from.distance(to).clamp(56.0, 110.0), 12.0));
        }
        Observation::Square { corner, arms: [across, up], around, .. } => {
            let shift = Affine::translate(if around { (-6.0, -8.0) } else { (0.0, 0.0) });
            let place =
                Affine::translate(layout.point(corner).to_vec2()) * Affine::scale_non_uniform(across, -up);
            painter.outlined(&(place * shift * path("M0 0H58V8H6V42H0Z")), SILVER, NIGHT);
        }
        Observation::Count { .. } | Observation::Locate(_) => {}
    }
}
