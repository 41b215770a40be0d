//! Color tags on the wires in an open box.

use content::WireColor;
use content::wall::{EndName, Insulation};
use kurbo::{Point, Rect};

use super::interior::Interior;
use super::{Target, routes};
use crate::draw::palette::{INK, NIGHT, color_tag, insulation};
use crate::draw::{Painter, style};
use crate::text_size::TINY;

const SIZE: (f64, f64) = (32.0, 14.0);
/// Where the wires run in the open, between the cables' names and above or below the devices'.
const OPEN: Rect = Rect::new(100.0, 56.0, 470.0, 298.0);

pub(super) struct Tag {
    end: EndName,
    color: WireColor,
    at: Point,
}

/// Red and green are always tagged, since many students cannot tell them from each other or from black. Black
/// and white differ in lightness, so they are tagged only in high contrast, and a bare wire is thinner.
pub(super) fn place(interior: &Interior) -> Vec<Tag> {
    let mut wanted = vec![(Insulation::Red, WireColor::Red), (Insulation::Green, WireColor::Green)];
    if style::look().high_contrast {
        wanted.extend([(Insulation::Black, WireColor::Black), (Insulation::White, WireColor::White)]);
    }
    let mut taken =
        Vec::from_iter(interior.handles.iter().map(|&(_, at)| Rect::from_center_size(at, (40.0, 36.0))));
    taken.extend(interior.devices.iter().map(|&(_, at)| Rect::from_center_size(at, (124.0, 290.0))));
    taken.push(Rect::new(64.0, 164.0, 144.0, 216.0));
    let mut tags = Vec::new();
    for (insulation, color) in wanted {
        for own in interior.conductors.iter().filter(|it| it.color == insulation) {
            let others = || interior.conductors.iter().filter(|it| it.name != own.name);
            // Farthest from the other wires, and from what else is drawn.
            let room = |at: Point| {
                let area = Rect::from_center_size(at, SIZE);
                let hidden: f64 = taken.iter().map(|other| other.intersect(area).area()).sum();
                others().map(|it| routes::distance(&it.line, at)).fold(24.0, f64::min) - hidden
            };
            let places = routes::paced(&own.line, 12.0).into_iter().filter(|&at| OPEN.contains(at));
            let is_free = |at: &Point| {
                tags.iter().all(|it: &Tag| (it.at.x - at.x).abs() > SIZE.0 || (it.at.y - at.y).abs() > SIZE.1)
            };
            let best = places.filter(is_free).map(|at| (at, room(at))).max_by(|a, b| a.1.total_cmp(&b.1));
            if let Some((at, _)) = best {
                tags.push(Tag { end: own.name.clone(), color, at });
            }
        }
    }
    tags
}

/// A wire that is `lifted` is in the hand, and has none.
pub(super) fn paint(painter: &mut Painter, tags: &[Tag], lifted: Option<&Target>) {
    for tag in tags.iter().filter(|tag| !matches!(lifted, Some(Target::End(end)) if *end == tag.end)) {
        let ink = if tag.color == WireColor::White { NIGHT } else { INK };
        painter.outlined(
            &Rect::from_center_size(tag.at, SIZE).to_rounded_rect(4.0),
            insulation(tag.color),
            ink,
        );
        painter.text_within(&color_tag(tag.color), tag.at, TINY, SIZE.0 - 4.0, ink);
    }
}
