//! NEMA symbols, each about the origin, with its terminals `reach` to either side.

use content::kind::face::LadderSymbol;
use kurbo::{Circle, Line, Point, Rect};

use crate::draw::palette::{BLUEPRINT, Color, LIVE};
use crate::draw::{Painter, path};

const STROKE: f64 = 2.2;
const COIL_RADIUS: f64 = 14.0;
const PIVOT_RADIUS: f64 = 3.6;

/// What is live is drawn heavier as well as green.
pub(super) fn weight(ink: Color) -> f64 {
    if ink == LIVE { 1.9 * STROKE } else { STROKE }
}

pub(super) struct Pen<'a> {
    pub painter: &'a mut Painter,
    pub ink: Color,
    pub reach: f64,
}

/// How a contact stands.
#[derive(Clone, Copy)]
pub(super) struct Throw {
    pub is_normally_closed: bool,
    pub is_closed: bool,
}

impl Pen<'_> {
    fn line(&mut self, from: impl Into<Point>, to: impl Into<Point>) {
        self.painter.stroke(&Line::new(from, to), self.ink, weight(self.ink));
    }

    fn draw(&mut self, data: &str) {
        self.painter.stroke(&path(data), self.ink, weight(self.ink));
    }

    fn circle(&mut self, center: (f64, f64), radius: f64) {
        self.painter.dot(center, radius, BLUEPRINT);
        self.painter.stroke(&Circle::new(center, radius), self.ink, 0.85 * weight(self.ink));
    }

    /// From each terminal in to the symbol.
    fn leads(&mut self, half_width: f64) {
        for side in [-1.0, 1.0] {
            self.line((side * half_width, 0.0), (side * self.reach, 0.0));
            self.painter.dot((side * self.reach, 0.0), 2.6, self.ink);
        }
    }

    /// Leads in to the two circles of a switch. Gives how far those are from the middle.
    fn pivots(&mut self) -> f64 {
        let half = self.reach.min(16.0);
        self.leads(half);
        self.circle((-half, 0.0), PIVOT_RADIUS);
        self.circle((half, 0.0), PIVOT_RADIUS);
        half
    }

    pub fn contact(&mut self, symbol: LadderSymbol, throw: Throw) {
        match symbol {
            LadderSymbol::PushButton | LadderSymbol::Selector => self.bridge(symbol, throw),
            LadderSymbol::Limit | LadderSymbol::Float | LadderSymbol::Timed => self.blade(symbol, throw),
            LadderSymbol::Contact | LadderSymbol::Lamp | LadderSymbol::Bell | LadderSymbol::Horn => {
                self.leads(5.0);
                self.draw("M-5 -11v22M5 -11v22");
                if throw.is_normally_closed {
                    self.draw("M-10 10L10 -10");
                }
            }
        }
    }

    /// An NO bar is over its circles and an NC bar under them, and a push moves both down.
    fn bridge(&mut self, symbol: LadderSymbol, throw: Throw) {
        let half = self.pivots() + 3.0;
        let y = if throw.is_closed { 5.0 } else { 10.0 } * if throw.is_normally_closed { 1.0 } else { -1.0 };
        self.line((-half, y), (half, y));
        let top = if throw.is_normally_closed { y - 16.0 } else { y - 6.0 };
        self.line((0.0, y), (0.0, top));
        if symbol == LadderSymbol::Selector {
            self.line((-4.0, top), (4.0, top));
        }
    }

    /// An NO blade hangs under its contact and an NC blade rests on it, and what works it lifts both.
    fn blade(&mut self, symbol: LadderSymbol, throw: Throw) {
        let half = self.pivots();
        let tip =
            if throw.is_closed { 5.0 } else { 12.0 } * if throw.is_normally_closed { -1.0 } else { 1.0 };
        let (from, to) = (Point::new(PIVOT_RADIUS - half, 0.0), Point::new(half + 2.0, tip));
        self.line(from, to);
        let middle = from.lerp(to, 0.42);
        match symbol {
            LadderSymbol::Limit => {
                let (heel, toe) = (from.lerp(to, 0.15), from.lerp(to, 0.62));
                self.line(heel, toe + (-1.0, 8.0));
                self.line(toe + (-1.0, 8.0), toe);
            }
            LadderSymbol::Float => {
                self.line(middle, middle + (0.0, 9.0));
                self.circle((middle.x, middle.y + 14.0), 5.5);
            }
            _ => {
                let fork = middle + (0.0, 10.0);
                self.line(middle, fork);
                self.line(fork, fork + (-6.0, 7.0));
                self.line(fork, fork + (6.0, 7.0));
            }
        }
    }

    pub fn coil(&mut self) {
        self.leads(COIL_RADIUS);
        self.circle((0.0, 0.0), COIL_RADIUS);
    }

    pub fn load(&mut self, symbol: LadderSymbol) {
        match symbol {
            LadderSymbol::Lamp => {
                self.leads(10.0);
                self.draw("M-13 -13L13 13M-13 13L13 -13");
                self.circle((0.0, 0.0), 10.5);
            }
            LadderSymbol::Bell => {
                self.leads(9.0);
                self.painter.stroke(&Rect::new(-9.0, -6.0, 9.0, 10.0), self.ink, weight(self.ink));
                self.draw("M-8 -7a8 8 0 0 1 16 0");
            }
            LadderSymbol::Horn => {
                self.leads(9.0);
                self.painter.stroke(&Rect::new(-9.0, -7.0, 9.0, 7.0), self.ink, weight(self.ink));
                self.draw("M-3 7l-7 12h20l-7 -12");
            }
            LadderSymbol::Contact
            | LadderSymbol::PushButton
            | LadderSymbol::Selector
            | LadderSymbol::Limit
            | LadderSymbol::Float
            | LadderSymbol::Timed => self.coil(),
        }
    }

    pub fn fuse(&mut self) {
        self.leads(0.0);
        self.painter.stroke(&Rect::new(-14.0, -6.0, 14.0, 6.0), self.ink, weight(self.ink));
    }

    /// A secondary, with the core above it.
    pub fn winding(&mut self) {
        self.leads(24.0);
        self.draw("M-24 0a6 7 0 0 1 12 0a6 7 0 0 1 12 0a6 7 0 0 1 12 0a6 7 0 0 1 12 0");
        self.painter.stroke(&path("M-22 -12h44M-22 -16h44"), self.ink, 1.4);
    }

    pub fn ground(&mut self) {
        self.painter.dot((0.0, 0.0), 3.2, self.ink);
        self.draw("M0 0v8M-9 8h18M-5.5 12.5h11M-2 17h4");
    }
}
