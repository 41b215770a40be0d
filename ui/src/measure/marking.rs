//! The stock with a tape hooked on it, and the magnifier under it.

use content::drawing::Length;
use content::measure::Blank;
use kurbo::{Affine, Line, Point, Rect};
use slint::Image;

use super::tape::Blade;
use super::{BENCH, GAP, PENCIL, Placed, paint_stock};
use crate::Surface;
use crate::draw::palette::{BLUEPRINT, INK, NIGHT, RED, SKY, rgb};
use crate::draw::{Painter, path};

/// Fourteen pixels to a sixteenth.
const MAGNIFIED: f64 = 224.0;

impl Surface {
    pub fn stock_area(self) -> Rect {
        let middle = self.middle();
        Rect { y1: (middle.y0 + middle.height() * 0.42).round(), ..middle }
    }

    pub fn lens_area(self) -> Rect {
        Rect { y0: self.stock_area().y1 + GAP, ..self.middle() }
    }

    fn whole_blade(self, blank: &Blank) -> Blade {
        let area = self.stock_area().inflate(-20.0, 0.0);
        let area = Rect { y0: area.y1 - 40.0, y1: area.y1 - 10.0, ..area };
        Blade { area, zero: area.x0, per_inch: area.width() / blank.length.inches() }
    }

    /// With `center` in the middle of the magnifier.
    fn close_blade(self, center: Length) -> Blade {
        let lens = self.lens_area();
        let area = Rect { y0: lens.y1 - 84.0, y1: lens.y1 - 6.0, ..lens };
        Blade { area, zero: lens.center().x - center.inches() * MAGNIFIED, per_inch: MAGNIFIED }
    }

    pub fn on_stock(self, blank: &Blank, length: Length) -> Point {
        Point::new(self.whole_blade(blank).x(length.inches()), self.stock_area().center().y)
    }

    pub fn stock_length_at(self, blank: &Blank, at: Point) -> Length {
        Length::nearest(self.whole_blade(blank).inches(at.x))
    }

    pub fn lens_length_at(self, center: Length, at: Point) -> Length {
        let lens = self.lens_area();
        Length::nearest(self.close_blade(center).inches(at.x.clamp(lens.x0 + GAP, lens.x1 - GAP)))
    }

    pub fn marking(self, blank: &Blank) -> Image {
        let (area, blade) = (self.stock_area(), self.whole_blade(blank));
        self.still(|painter| {
            painter.fill(&area.to_rounded_rect(8.0), BENCH);
            paint_stock(
                painter,
                blank.material,
                Rect { y0: area.y0 + 28.0, y1: blade.area.y0 + 12.0, ..blade.area },
            );
            blade.paint_whole(painter);
        })
    }

    /// The pencil on the stock, and the frame of what the magnifier shows. Drawn for the hook end.
    pub fn pencil(self, blank: &Blank) -> Placed {
        let (area, blade) = (self.stock_area(), self.whole_blade(blank));
        let half = (self.lens_area().width() / MAGNIFIED * blade.per_inch / 2.0).max(9.0);
        let reach = half.max(48.0) + 2.0;
        self.sprite(Rect { x0: blade.zero - reach, x1: blade.zero + reach, ..area }.round(), |painter| {
            let frame =
                Rect::new(blade.zero - half, blade.area.y0 - 16.0, blade.zero + half, blade.area.y0 + 10.0);
            painter.stroke(&frame.to_rounded_rect(4.0), BLUEPRINT, 2.5);
            painter.stroke(
                &Line::new((blade.zero, area.y0 + 30.0), (blade.zero, blade.area.y0)),
                PENCIL,
                1.6,
            );
            paint_pencil(painter, Point::new(blade.zero, blade.area.y0 - 14.0), 0.8);
        })
    }

    pub fn lens(self, blank: &Blank, center: Length, pencil: Length, fractions: bool) -> Placed {
        let (lens, blade) = (self.lens_area(), self.close_blade(center));
        self.sprite(lens, |painter| {
            painter.fill(&lens.inflate(2.0, 2.0), BENCH);
            let (x0, x1) = (blade.zero.max(lens.x0 - 4.0), blade.x(blank.length.inches()).min(lens.x1 + 4.0));
            paint_stock(painter, blank.material, Rect::new(x0, lens.y0 - 4.0, x1, blade.area.y0 + 30.0));
            blade.paint_close(painter, fractions);
            let tip = Point::new(blade.x(pencil.inches()), blade.area.y0);
            // A crow's foot: the point of the V is the mark.
            for spread in [-12.0, 12.0] {
                painter.stroke(&Line::new(tip, (tip.x + spread, tip.y - 26.0)), PENCIL, 2.2);
            }
            painter.stroke(&Line::new((tip.x, lens.y0), (tip.x, tip.y + 14.0)), RED, 2.0);
            painter.stroke(&lens.inflate(-1.0, -1.0), SKY, 3.0);
        })
    }
}

fn paint_pencil(painter: &mut Painter, tip: Point, zoom: f64) {
    painter.within(Affine::translate(tip.to_vec2()) * Affine::rotate(0.5) * Affine::scale(zoom), |painter| {
        painter.outlined(&path("M-7 -16H7V-68H-7Z"), RED, NIGHT);
        painter.fill(&Rect::new(-4.0, -66.0, -1.0, -18.0), INK.with_alpha(0.3));
        painter.outlined(&path("M0 0L7 -16H-7Z"), rgb(0xF1D9AC), NIGHT);
        painter.fill(&path("M0 0L3 -7H-3Z"), NIGHT);
    });
}
