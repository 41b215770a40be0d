//! The marked stock at the saw: where the blade could go, and the cut itself.

use content::drawing::Material;
use content::measure::Cut;
use kurbo::{Affine, Line, Point, Rect, Vec2};
use slint::Image;

use super::{BENCH, GAP, PENCIL, Placed, columns, paint_cross, paint_stock};
use crate::draw::palette::{ACCENT, ALARM, GALVANIZED, INK, NIGHT, RED, SILVER, SLATE, WOOD};
use crate::draw::{Painter, font, path};
use crate::{Surface, text_size};

/// An eighth of an inch, close up.
const KERF: f64 = 30.0;
/// The share of the animation that the tool takes; then the waste falls away.
const CUTTING: f64 = 0.65;
const TOOL_REACH: f64 = 80.0;

/// The pictures of a cut being made.
pub struct Sawing {
    pub still: Image,
    waste: Placed,
    tool: Placed,
    travel: f64,
    away: f64,
}

impl Sawing {
    /// With their opacities.
    pub fn sprites(&self, share: f64, calm: bool) -> [(Placed, f64); 2] {
        let share = if calm { 1.0 } else { share };
        let (cut, fallen) = ((share / CUTTING).min(1.0), ((share - CUTTING) / (1.0 - CUTTING)).max(0.0));
        let shake = if cut == 1.0 { 0.0 } else { (share * 150.0).sin() };
        let moved = |(image, at): &Placed, by: Vec2| (image.clone(), *at + by);
        [
            (moved(&self.waste, Vec2::new(self.away, 8.0) * (fallen * 2.0).min(1.0)), 1.0),
            (moved(&self.tool, Vec2::new(shake, -self.travel * cut)), (1.0 - fallen * 3.0).max(0.0)),
        ]
    }
}

/// With the stock lying in `area`.
fn waste(cut: &Cut, area: Rect, waste_left: bool) -> Rect {
    let kept = (area.width() * cut.length.inches() / cut.stock.length.inches()).round();
    if waste_left { Rect { x1: area.x1 - kept, ..area } } else { Rect { x0: area.x0 + kept, ..area } }
}

impl Surface {
    fn lying(self, material: Material, bench: Rect) -> Rect {
        let thickness = match material {
            Material::Cable => 0.14,
            Material::Pipe | Material::Copper => 0.3,
            Material::Lumber => 0.46,
            _ => 0.56,
        };
        let size = (bench.width() - 72.0, (bench.height() * thickness).min(130.0));
        Rect::from_center_size(bench.center() + Vec2::new(0.0, 11.0), size).round()
    }

    fn saw_bench(self, sawn: bool) -> Rect {
        if sawn { self.stock_area() } else { Rect { y1: self.size.height, ..self.middle() } }
    }

    pub fn waste_area(self, cut: &Cut, waste_left: bool, sawn: bool) -> Rect {
        waste(cut, self.lying(cut.stock.material, self.saw_bench(sawn)), waste_left)
    }

    /// Close-ups of the blade left of the line, on it, and right of it.
    pub fn blade_areas(self) -> impl Iterator<Item = Rect> {
        columns(self.lens_area(), 3)
    }

    pub fn marked(self, cut: &Cut, waste_left: bool, sawn: bool) -> Image {
        let (bench, material) = (self.saw_bench(sawn), cut.stock.material);
        let stock = self.lying(material, bench);
        let waste = waste(cut, stock, waste_left);
        let (line, toward) = if waste_left { (waste.x1, -1.0) } else { (waste.x0, 1.0) };
        self.still(|painter| {
            painter.fill(&bench.to_rounded_rect(8.0), BENCH);
            paint_stock(painter, material, stock);
            painter.stroke(&Line::new((line, stock.y0), (line, stock.y1)), PENCIL, 2.0);
            if waste.width() > 30.0 {
                paint_cross(painter, Point::new(line + toward * 18.0, stock.center().y), 8.0);
            }
            let (size, name) = (text_size::legible(text_size::BODY), words::translated(&cut.name));
            let labels = [format!("{name}, {}", cut.length), words::finding!("canvas-waste").to_string()];
            for (label, side) in labels.iter().zip([-toward, toward]) {
                let x = stock.center().x + side * (stock.width() - font::width(label, size)) / 2.0;
                painter.text(label, (x, stock.y0 - 15.0), size, INK);
            }
            if sawn {
                for (area, offset) in self.blade_areas().zip([-0.5, 0.0, 0.5]) {
                    let (middle, board) = (area.center(), Rect { y0: area.y0 + 3.0 * GAP, ..area });
                    painter.fill(&area, BENCH);
                    paint_stock(painter, material, board);
                    let kerf = Rect::from_center_size(
                        (middle.x + offset * KERF, board.center().y),
                        (KERF, board.height()),
                    );
                    painter.fill(&kerf, ALARM.with_alpha(0.4));
                    paint_teeth(painter, Rect { y1: board.y0 + 44.0, y0: area.y0, ..kerf });
                    painter.stroke(
                        &Line::new((middle.x, board.y0 + 44.0), (middle.x, board.y1)),
                        PENCIL,
                        3.0,
                    );
                    paint_cross(painter, Point::new(middle.x + toward * 72.0, board.center().y), 15.0);
                }
            }
        })
    }

    pub fn sawing(self, cut: &Cut, waste_left: bool) -> Sawing {
        let (bench, material) = (self.saw_bench(false), cut.stock.material);
        let stock = self.lying(material, bench);
        let waste = waste(cut, stock, waste_left);
        let (line, toward) = if waste_left { (waste.x1, -1.0) } else { (waste.x0, 1.0) };
        let kept = if waste_left { Rect { x0: line, ..stock } } else { Rect { x1: line, ..stock } };
        let start = Point::new(line, stock.y1 + 30.0);
        // The motor and the wide side of the shoe ride on the supported piece, never on the offcut.
        let held = Affine::translate(start.to_vec2()) * Affine::scale_non_uniform(-toward, 1.0);
        Sawing {
            still: self.still(|painter| {
                painter.fill(&bench.to_rounded_rect(8.0), BENCH);
                paint_horses(painter, material, kept);
                paint_stock(painter, material, stock);
                painter.fill(&(waste.inflate(2.0, 2.0) + Vec2::new(toward * 2.0, 0.0)), BENCH);
            }),
            waste: self.sprite(waste, |painter| {
                paint_stock(painter, material, stock);
                painter.stroke(&Line::new((line, stock.y0), (line, stock.y1)), PENCIL, 3.0);
                paint_cross(painter, Point::new(line + toward * 18.0, stock.center().y), 8.0);
            }),
            tool: self
                .sprite(Rect::from_center_size(start, (2.0 * TOOL_REACH, 2.0 * TOOL_REACH)), |painter| {
                    painter.within(held, |painter| paint_tool(painter, material))
                }),
            travel: stock.height() + if material == Material::Cable { -10.0 } else { 50.0 },
            away: toward * 28.0,
        }
    }
}

/// Both are under the piece that is kept, so that the offcut falls free and cannot pinch the blade.
fn paint_horses(painter: &mut Painter, material: Material, kept: Rect) {
    if !matches!(material, Material::Lumber | Material::Plywood) {
        return;
    }
    for share in [0.2, 0.8] {
        let center = (kept.x0 + kept.width() * share, kept.center().y);
        let size = ((kept.width() / 4.0).min(24.0), kept.height() + 72.0);
        painter.outlined(&Rect::from_center_size(center, size), WOOD, NIGHT);
    }
}

/// The edge of a saw blade, from above.
fn paint_teeth(painter: &mut Painter, blade: Rect) {
    painter.outlined(&blade.inflate(-7.0, 0.0), GALVANIZED, NIGHT);
    for tooth in 0..4 {
        let y1 = blade.y1 - f64::from(tooth) * 17.0;
        painter.outlined(&Rect { y0: y1 - 9.0, y1, ..blade }, SILVER, NIGHT);
    }
}

/// From above, cutting upward through the origin. A saw has its motor on the right.
fn paint_tool(painter: &mut Painter, material: Material) {
    let pieces = match material {
        Material::Drywall => vec![
            ("M0 -30L9 -8H-3Z", SILVER),
            ("M-6 -10H12L17 10V66Q4 78 -9 66V10Z", ACCENT),
            ("M0 12H8V40H0Z", SLATE),
        ],
        Material::Cable => vec![
            ("M-3 8L-14 34L-20 74H-9L-2 38L6 14Z", RED),
            ("M3 8L14 34L20 74H9L2 38L-6 14Z", RED),
            ("M-2 -32Q-20 -12 -11 14H11Q20 -12 2 -32L0 -8Z", GALVANIZED),
            ("M-3 1H3V7H-3Z", SLATE),
        ],
        // The head of a miter saw: round stock would roll under a hand-held one.
        Material::Pipe | Material::Copper => vec![
            ("M-7 -78H7V-44H-7Z", GALVANIZED),
            ("M8 -22H54Q62 -22 62 -14V6Q62 14 54 14H8Z", ACCENT),
            ("M-11 -44Q0 -58 11 -44V40Q0 54 -11 40Z", SILVER),
            ("M-18 46H34V72H-18V64H26V54H-18Z", SLATE),
            ("M44 -14H48V6H44ZM52 -14H56V6H52Z", SLATE),
        ],
        _ => vec![
            ("M-22 -52H50V56H-22Z", GALVANIZED),
            ("M-2 -58H2V-40H-2Z", NIGHT),
            ("M8 -20H66Q74 -20 74 -12V12Q74 20 66 20H8Z", ACCENT),
            ("M-10 -36Q0 -50 10 -36V40Q0 52 -10 40Z", SILVER),
            ("M20 -38H36V62Q28 74 20 62Z", SLATE),
            ("M56 -12H60V12H56ZM64 -12H68V12H64Z", SLATE),
        ],
    };
    for (outline, color) in pieces {
        painter.outlined(&path(outline), color, NIGHT);
    }
}

#[cfg(test)]
mod tests {
    use content::drawing::Length;
    use content::measure::Blank;

    use super::*;

    #[test]
    fn the_saw_rides_on_the_piece_that_is_kept() {
        for (material, waste_left) in
            [Material::Lumber, Material::Plywood].into_iter().flat_map(|it| [(it, true), (it, false)])
        {
            let cut = Cut {
                name: "Sole plate".into(),
                drawing: "wall".into(),
                prompt: String::new(),
                part: None,
                dimension: None,
                length: Length::nearest(96.0),
                choices: Vec::new(),
                stock: Blank { name: "2x4".into(), material, length: Length::nearest(120.0) },
                mark_only: false,
                place: Vec::new(),
            };
            let saw = Surface { size: (800.0, 356.0).into(), scale: 1.0 }.sawing(&cut, waste_left).tool.0;
            let pixels = saw.to_rgba8().unwrap();
            let width = pixels.width() as usize;
            // The blade runs down the middle of the picture.
            let inked = pixels.as_slice().iter().enumerate().filter(|(_, pixel)| pixel.a > 0);
            let (left, right): (Vec<_>, Vec<_>) = inked.partition(|(index, _)| index % width < width / 2);
            let (on_waste, on_kept) = if waste_left { (left, right) } else { (right, left) };
            assert!(on_kept.len() > 2 * on_waste.len(), "{material:?}, waste left: {waste_left}");
        }
    }
}
