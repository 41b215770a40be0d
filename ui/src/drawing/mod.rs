//! Dimensioned drawings, as a blueprint or as the work looks on site.

mod dimensions;
mod labels;
mod layout;
pub(crate) mod materials;
mod wording;

use content::drawing::{Drawing, DrawingName, Drawings};
use kurbo::{Affine, Line, Rect, Size, Vec2};
use slint::Image;

use crate::draw::palette::{ACCENT, BLUEPRINT, BLUEPRINT_GRID, Color, INK, NIGHT, SKY, SLATE, rgb};
use crate::draw::{Painter, font};
use crate::text_size;
pub(crate) use layout::Layout;
use layout::Lettering;

/// Beside another on an install card, and beside a question.
const SMALLEST: [Size; 2] = [Size::new(376.0, 270.0), Size::new(430.0, 330.0)];
/// Large lettering may shrink the parts to this share of their size.
const LEAST_SHARE: f64 = 0.6;
const GRID: f64 = 24.0;
pub(crate) const SITE: Color = rgb(0xCBD5DE);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Look {
    Plan,
    Built,
}

/// An opaque picture that fills `size`, which is in logical pixels.
pub fn render(drawings: &Drawings, name: &DrawingName, look: Look, size: Size, scale: f64) -> Image {
    let mut painter = painter(size, scale);
    if let Some(drawing) = drawings.get(name) {
        let area = Rect::from_origin_size((0.0, 0.0), size);
        painter.fill(&area.inflate(2.0, 2.0), look.paper());
        let layout = legible_layout(drawing, area, painter.size_on_screen(1.0));
        paint(&mut painter, drawing, &layout, look);
    }
    painter.finish()
}

/// In large text the lettering grows if the sheet holds it. Otherwise it waits for the magnifier.
fn legible_layout(drawing: &Drawing, area: Rect, zoom: f64) -> Layout {
    let (plain, wanted) = (Layout::new(drawing, area), text_size::LARGE / zoom);
    if !text_size::is_large() || plain.text_size >= wanted - 0.001 {
        return plain;
    }
    let large = Layout::lettered_at(drawing, area, wanted);
    let share = large.to_screen.as_coeffs()[0] / plain.to_screen.as_coeffs()[0];
    if share >= LEAST_SHARE && flaws_of(&large).is_empty() { large } else { plain }
}

/// Lettering that overlaps or is cut off at the smallest sizes at which a drawing is shown.
pub fn flaws(drawing: &Drawing) -> Vec<String> {
    let mut each = SMALLEST.iter().map(|size| flaws_of(&Layout::new(drawing, size.to_rect())));
    each.find(|flaws| !flaws.is_empty()).unwrap_or_default()
}

fn flaws_of(Layout { area, letterings, .. }: &Layout) -> Vec<String> {
    let (at, mut flaws) = (format!("at {} x {}", area.width(), area.height()), Vec::new());
    for (index, lettering) in letterings.iter().enumerate() {
        let (words, own) = (lettering.lines.join(" "), lettering.area());
        if !area.contains_rect(own) {
            flaws.push(format!("`{words}` is cut off {at}; shorten it"));
        }
        for other in letterings[..index].iter().filter(|it| it.area().intersect(own).area() > 1.0) {
            let other = other.lines.join(" ");
            flaws.push(format!("`{words}` overlaps `{other}` {at}; shorten one, or change its side"));
        }
    }
    flaws
}

/// A painter for `size` logical pixels.
pub(crate) fn painter(size: Size, scale: f64) -> Painter {
    Painter::new([size.width, size.height].map(|side| (side * scale).round() as u32), Affine::scale(scale))
}

impl Look {
    fn paper(self) -> Color {
        if self == Self::Plan { BLUEPRINT } else { SITE }
    }
}

pub(crate) fn paint(painter: &mut Painter, drawing: &Drawing, layout: &Layout, look: Look) {
    let area = layout.area;
    painter.fill(&area, look.paper());
    if look == Look::Plan {
        for step in (1..).map(|step| f64::from(step) * GRID).take_while(|&it| it < area.size().max_side()) {
            let across = Rect::new(area.x0, area.y0 + step, area.x1, area.y0 + step + 1.0);
            let down = Rect::new(area.x0 + step, area.y0, area.x0 + step + 1.0, area.y1);
            for line in &[across, down] {
                painter.fill(&line.intersect(area), BLUEPRINT_GRID);
            }
        }
    }
    for (part, shape) in drawing.parts.iter().zip(&layout.shapes) {
        materials::paint(painter, part.material, shape, look);
    }
    let line = if look == Look::Plan { SKY } else { SLATE };
    for thin in &layout.thin_lines {
        painter.stroke(thin, line.with_alpha(0.75), 0.8);
    }
    for rule in &layout.rules {
        painter.stroke(rule, line, 1.1);
        let tick = Vec2::from_angle((rule.p1 - rule.p0).atan2() - std::f64::consts::FRAC_PI_4) * 4.5;
        [rule.p0, rule.p1]
            .iter()
            .for_each(|&end| painter.stroke(&Line::new(end - tick, end + tick), line, 1.8));
    }
    for leader in &layout.leaders {
        painter.stroke(leader, line, 1.1);
        painter.dot(leader.p1, 2.6, line);
    }
    for lettering in &layout.letterings {
        letter(painter, lettering, look);
    }
}

fn letter(painter: &mut Painter, lettering: &Lettering, look: Look) {
    let (plate, ink) = match (look, lettering.is_length) {
        (Look::Plan, true) => (BLUEPRINT, ACCENT),
        (Look::Plan, false) => (BLUEPRINT, INK),
        (Look::Built, true) => (ACCENT, NIGHT),
        (Look::Built, false) => (SITE, NIGHT),
    };
    let place = Affine::translate(lettering.center.to_vec2()) * Affine::rotate(lettering.angle);
    painter.within(place, |painter| {
        let size = lettering.extent();
        painter.slab((0.0, 0.0), size.into(), 3.0, plate);
        let pitch = size.height / lettering.lines.len() as f64;
        for (index, line) in lettering.lines.iter().enumerate() {
            let y = pitch * (index as f64 + 0.5) - size.height / 2.0;
            painter.text(line, (0.0, y), lettering.size, ink);
        }
    });
}

/// `text` in lines no wider than `room`, unless one word is.
fn wrap(text: &str, size: f64, room: f64) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for word in crate::typeset::words(text) {
        match lines.last_mut() {
            Some(line) if font::width(&format!("{line} {word}"), size) <= room => {
                *line = format!("{line} {word}")
            }
            _ => lines.push(word),
        }
    }
    lines
}
