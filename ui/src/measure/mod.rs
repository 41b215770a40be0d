//! The pictures of Measure & Cut, and where they stand on the canvas.

mod cutting;
mod marking;
mod placing;
pub(crate) mod tape;

use content::drawing::Material;
use kurbo::{Line, Point, Rect, Vec2};
use slint::Image;

use crate::draw::Painter;
use crate::draw::palette::{Color, rgb};
use crate::drawing::materials::{self, Silhouette};
use crate::drawing::{self, Look};
use crate::{Surface, text_size};
pub use cutting::Sawing;
pub use placing::Places;

pub(crate) const BACKDROP: Color = rgb(0x151B23);
const BENCH: Color = rgb(0x39424D);
const PENCIL: Color = rgb(0x23272C);
const MARGIN: f64 = 16.0;
const GAP: f64 = 8.0;

/// A picture, and where its top left corner goes.
pub type Placed = (Image, Point);

/// `area` in `count` equal parts, side by side.
pub fn columns(area: Rect, count: usize) -> impl Iterator<Item = Rect> {
    let pitch = (area.width() + GAP) / count as f64;
    (0..count).map(move |index| {
        let x0 = area.x0 + pitch * index as f64;
        Rect { x0, x1: x0 + pitch - GAP, ..area }.round()
    })
}

/// `area` in `count` equal parts, one under another.
pub fn rows(area: Rect, count: usize) -> impl Iterator<Item = Rect> {
    let turned = |Rect { x0, y0, x1, y1 }: Rect| Rect::new(y0, x0, y1, x1);
    columns(turned(area), count).map(turned)
}

impl Surface {
    pub fn inner(self) -> Rect {
        Rect::new(MARGIN, GAP, self.size.width - MARGIN, self.size.height)
    }

    /// Words across the top: one line, or two in large text.
    pub fn heading(self) -> Rect {
        Rect { y1: GAP + if text_size::is_large() { 46.0 } else { 24.0 }, ..self.inner() }
    }

    /// A row of keys along the bottom.
    pub fn footing(self) -> Rect {
        Rect { y0: self.size.height - 48.0, ..self.inner() }
    }

    pub fn middle(self) -> Rect {
        Rect { y0: self.heading().y1 + 4.0, y1: self.footing().y0 - GAP, ..self.inner() }
    }

    /// A drawing, with `prompt` and `choices` beside it.
    pub fn sheet(self) -> Rect {
        Rect { x1: (self.size.width * 0.64).round(), ..self.inner() }
    }

    pub fn prompt(self) -> Rect {
        Rect {
            x0: self.sheet().x1 + 14.0,
            y1: GAP + if text_size::is_large() { 136.0 } else { 116.0 },
            ..self.inner()
        }
    }

    pub fn choices(self) -> Rect {
        let prompt = self.prompt();
        Rect { y0: prompt.y1 + GAP, y1: self.size.height.min(prompt.y1 + 300.0), ..prompt }
    }

    pub(crate) fn still(self, paint: impl FnOnce(&mut Painter)) -> Image {
        let mut painter = drawing::painter(self.size, self.scale);
        painter.fill(&self.size.to_rect().inflate(2.0, 2.0), BACKDROP);
        paint(&mut painter);
        painter.finish()
    }

    /// What `paint` draws within `area` of the canvas.
    pub(crate) fn sprite(self, area: Rect, paint: impl FnOnce(&mut Painter)) -> Placed {
        let mut painter = drawing::painter(area.size(), self.scale);
        painter.within(kurbo::Affine::translate(-area.origin().to_vec2()), paint);
        (painter.finish(), area.origin())
    }

    pub fn backdrop(self) -> Image {
        self.still(|_| {})
    }
}

fn paint_stock(painter: &mut Painter, material: Material, area: Rect) {
    let (face, edge) = materials::colors(material, Look::Built);
    if !matches!(material, Material::Pipe | Material::Copper | Material::Cable) {
        return materials::paint(painter, material, &Silhouette::of_rect(area), Look::Built);
    }
    // A highlight and a shadow make it round.
    let band = |from: f64, to: f64| Rect {
        y0: area.y0 + area.height() * from,
        y1: area.y0 + area.height() * to,
        ..area
    };
    painter.fill(&area, face);
    painter.fill(&band(0.0, 0.08), edge.with_alpha(0.18));
    painter.fill(&band(0.16, 0.28), Color::WHITE.with_alpha(0.45));
    painter.fill(&band(0.72, 1.0), edge.with_alpha(0.18));
    painter.stroke(&area, edge, 1.2);
}

/// The carpenter's X, on the waste.
fn paint_cross(painter: &mut Painter, center: Point, reach: f64) {
    for way in [Vec2::new(reach, reach), Vec2::new(reach, -reach)] {
        painter.stroke(&Line::new(center - way, center + way), PENCIL, 2.4);
    }
}
