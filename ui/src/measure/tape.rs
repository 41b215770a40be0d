//! The blade of a tape measure, with its ticks along the top edge.

use kurbo::Rect;

use crate::draw::palette::{ACCENT, INK, NIGHT, RED, SILVER, rgb};
use crate::draw::{Painter, font};
use crate::text_size;

const FRACTIONS: [&str; 7] = ["1/8", "1/4", "3/8", "1/2", "5/8", "3/4", "7/8"];
/// Tapes pick out the usual stud centers in red.
const STUD_CENTERS: i32 = 16;

#[derive(Clone, Copy)]
pub struct Blade {
    /// What is seen of it.
    pub area: Rect,
    /// Where its hook is, which may be far outside `area`.
    pub zero: f64,
    pub per_inch: f64,
}

impl Blade {
    pub fn x(self, inches: f64) -> f64 {
        self.zero + inches * self.per_inch
    }

    pub fn inches(self, x: f64) -> f64 {
        (x - self.zero) / self.per_inch
    }

    fn steel(self, painter: &mut Painter) {
        let blade = Rect { x0: self.area.x0.max(self.zero), ..self.area };
        painter.fill(&(blade - kurbo::Vec2::new(0.0, 1.5)), NIGHT);
        painter.fill(&blade, ACCENT);
        painter.fill(&Rect { y0: blade.y1 - blade.height() * 0.08, ..blade }, rgb(0xD9A21B));
        painter.fill(&Rect::new(self.zero - 4.0, blade.y0 - 5.0, self.zero, blade.y1 + 3.0), SILVER);
    }

    fn tick(self, painter: &mut Painter, inches: f64, share: f64, width: f64) {
        let (x, top) = (self.x(inches), self.area.y0);
        painter
            .fill(&Rect::new(x - width / 2.0, top, x + width / 2.0, top + self.area.height() * share), NIGHT);
    }

    /// From a distance: inches, and as many numbers as fit.
    pub fn paint_whole(self, painter: &mut Painter) {
        self.steel(painter);
        let size = text_size::legible(text_size::SMALL);
        let every = [1, 2, 4, 6, 12, 24]
            .into_iter()
            .find(|&it| f64::from(it) * self.per_inch >= 2.3 * size)
            .unwrap_or(24);
        for inch in 1..=self.inches(self.area.x1 - size) as i32 {
            if inch % every == 0 {
                self.tick(painter, inch.into(), 0.4, 1.4);
                let at = (self.x(inch.into()), self.area.y0 + self.area.height() * 0.68);
                painter.text(&inch.to_string(), at, size, NIGHT);
            } else if self.per_inch >= 4.0 {
                self.tick(painter, inch.into(), 0.22, 1.0);
            }
        }
    }

    /// Close up: every sixteenth, and with `fractions` the eighths printed as on an easy-read tape.
    pub fn paint_close(self, painter: &mut Painter, fractions: bool) {
        self.steel(painter);
        let [first, last] =
            [self.area.x0 - 30.0, self.area.x1 + 30.0].map(|x| (self.inches(x) * 16.0) as i32);
        let (top, height) = (self.area.y0, self.area.height());
        for sixteenth in first.max(1)..=last {
            let (inches, rank) = (f64::from(sixteenth) / 16.0, sixteenth.trailing_zeros().min(4) as usize);
            let (x, share) = (self.x(inches), [0.15, 0.25, 0.36, 0.48, 0.52][rank]);
            self.tick(painter, inches, share, if rank == 4 { 3.0 } else { 1.7 });
            let margin = if rank == 4 {
                font::width(&(sixteenth / 16).to_string(), text_size::TAPE) / 2.0
            } else {
                14.0
            };
            if x < self.area.x0 + margin || x > self.area.x1 - margin {
                continue;
            }
            if rank == 4 {
                let (inch, at) = (sixteenth / 16, (x, top + height * 0.73));
                let is_stud = inch % STUD_CENTERS == 0;
                if is_stud {
                    painter.slab(at, (if inch > 99 { 50.0 } else { 36.0 }, 24.0), 3.0, RED);
                }
                painter.text(&inch.to_string(), at, text_size::TAPE, if is_stud { INK } else { NIGHT });
            } else if fractions && rank > 0 {
                // Large fractions need two rows.
                let down = match (text_size::is_large(), rank) {
                    (false, _) => height * share + 7.5,
                    (true, 1) => height * share + 11.0,
                    (true, _) => height * 0.7,
                };
                painter.text(
                    FRACTIONS[(sixteenth % 16 / 2 - 1) as usize],
                    (x, top + down),
                    text_size::legible(text_size::TINY),
                    NIGHT,
                );
            }
        }
    }
}
