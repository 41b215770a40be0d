//! The layout with its empty places, and the piece in hand.

use content::drawing::Drawing;
use content::measure::Cut;
use kurbo::{Point, Rect, Vec2};
use slint::Image;

use super::{BENCH, Placed, paint_stock};
use crate::draw::palette::{ACCENT, BLUEPRINT, INK, LIVE, NIGHT, SLATE};
use crate::drawing::materials::{self, dashed};
use crate::drawing::{Layout, Look, SITE};
use crate::{Surface, text_size};

const MARKER: f64 = 46.0;

pub struct Places {
    surface: Surface,
    layout: Layout,
    /// Each offered part's place among the drawing's, and the center of its lettered marker.
    offered: Vec<(usize, Point)>,
}

impl Places {
    pub fn new(surface: Surface, drawing: &Drawing, cut: &Cut) -> Self {
        let layout = Layout::bare(drawing, surface.sheet(), 28.0);
        let room = surface.sheet().inflate(-MARKER / 2.0, -MARKER / 2.0);
        let mut offered: Vec<(usize, Point)> = Vec::new();
        for index in
            cut.place.iter().filter_map(|name| drawing.parts.iter().position(|part| part.name == *name))
        {
            let center = layout.point(drawing.parts[index].center());
            // Markers stand apart, so that a finger hits one.
            let around = (0..64).map(|step| {
                center
                    + Vec2::from_angle(f64::from(step % 8) * std::f64::consts::FRAC_PI_4)
                        * f64::from(step / 8)
                        * 26.0
            });
            let is_apart = |at: &Point| {
                room.contains(*at)
                    && offered.iter().all(|(_, it)| (at.x - it.x).abs().max((at.y - it.y).abs()) > MARKER)
            };
            let mut clear = around.filter(is_apart);
            let marker = clear.next().unwrap_or(center);
            offered.push((index, marker));
        }
        Self { surface, layout, offered }
    }

    pub fn letter(place: usize) -> char {
        char::from(b'A' + place as u8)
    }

    pub fn markers(&self) -> impl Iterator<Item = Rect> {
        self.offered.iter().map(|&(_, at)| Rect::from_center_size(at, (MARKER, MARKER)))
    }

    /// The place whose marker or outline is under `at`.
    pub fn hit(&self, at: Point) -> Option<usize> {
        let covers = |&(index, _): &(usize, Point)| self.layout.shapes[index].covers(at);
        self.markers().position(|marker| marker.contains(at)).or_else(|| self.offered.iter().position(covers))
    }

    pub fn tray(&self) -> Rect {
        let choices = self.surface.choices();
        Rect { y1: choices.y0 + 110.0, ..choices }
    }

    /// `tried` places are crossed out. With a place `filled`, the piece is in it.
    pub fn still(&self, drawing: &Drawing, tried: &[usize], filled: Option<usize>) -> Image {
        self.surface.still(|painter| {
            painter.fill(&self.surface.sheet(), SITE);
            painter.fill(&self.tray().to_rounded_rect(8.0), BENCH);
            let is_empty = |index| {
                self.offered.iter().enumerate().any(|(place, it)| it.0 == index && filled != Some(place))
            };
            for (index, (part, shape)) in drawing.parts.iter().zip(&self.layout.shapes).enumerate() {
                if is_empty(index) {
                    painter.fill(&shape.path, INK.with_alpha(if shape.width.is_some() { 0.0 } else { 0.7 }));
                    painter.stroke(&dashed(&shape.path), BLUEPRINT, 1.8);
                } else {
                    materials::paint(painter, part.material, shape, Look::Built);
                }
            }
            for (place, &(index, at)) in self.offered.iter().enumerate() {
                if filled == Some(place) {
                    painter.stroke(&self.layout.shapes[index].path, LIVE, 3.0);
                    painter.badge(at, 14.0, true);
                } else if filled.is_none() {
                    let center = self.layout.point(drawing.parts[index].center());
                    painter.stroke(&kurbo::Line::new(at, center), SLATE, 1.5);
                    painter.dot(center, 3.0, SLATE);
                    if tried.contains(&place) {
                        painter.badge(at, 14.0, false);
                    } else {
                        painter.dot(at, 15.5, NIGHT);
                        painter.dot(at, 14.0, ACCENT);
                        painter.text(
                            &Self::letter(place).to_string(),
                            at,
                            text_size::legible(text_size::PROMPT),
                            NIGHT,
                        );
                    }
                }
            }
        })
    }

    /// The piece, lying in its tray.
    pub fn piece(&self, cut: &Cut) -> Placed {
        let area = Rect::from_center_size(self.tray().center(), (170.0, 44.0)).round();
        self.surface.sprite(area, |painter| {
            paint_stock(painter, cut.stock.material, area);
            painter.text(&cut.length.to_string(), area.center(), text_size::legible(text_size::LEAD), NIGHT);
        })
    }
}
