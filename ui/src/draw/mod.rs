//! A small pen over `vello_cpu`, which every canvas draws with.

mod damage;
mod easel;
pub mod font;
mod lettering;
mod mark;
pub mod palette;
pub mod proof;
mod resample;
mod ribbon;
pub mod style;

use kurbo::{Affine, BezPath, Circle, Point, Rect, Shape, Size};
use slint::Image;
use vello_cpu::peniko::Color;

pub use self::easel::Easel;
pub use self::lettering::{Plate, width_within};
use self::mark::{Ink, Mark};
pub use self::mark::{Pixels, forget_scratch, rasterize};
pub use self::resample::stretch;

const TOLERANCE: f64 = 0.05;

/// Parses path data written in this crate.
pub fn path(data: &str) -> BezPath {
    let parsed = BezPath::from_svg(data);
    debug_assert!(parsed.is_ok(), "bad path data: {data}");
    parsed.unwrap_or_default()
}

pub struct Painter {
    size: [u32; 2],
    transform: Affine,
    marks: Vec<Mark>,
    /// In device pixels, of the lettering that the magnifier is set to make legible.
    least_lettering: f64,
    /// While proofs are being kept.
    lines: Option<Vec<proof::Line>>,
}

impl Painter {
    pub fn new(size: [u32; 2], transform: Affine) -> Self {
        let lines = proof::pictures().map(|_| Vec::new());
        Self {
            size: size.map(|side| side.clamp(1, 8192)),
            transform,
            marks: Vec::new(),
            least_lettering: 0.0,
            lines,
        }
    }

    /// For a passing picture that is meant to cut through or cover its lettering.
    pub fn keep_no_proof(&mut self) {
        self.lines = None;
    }

    /// For the whole pixels that cover `area` of a canvas, with where they start in its coordinates.
    pub fn over(area: Rect, scale: f64) -> (Self, Point) {
        let pixels = area.scale_from_origin(scale).expand();
        let transform = Affine::translate(-pixels.origin().to_vec2()) * Affine::scale(scale);
        let painter = Self::new([pixels.width() as u32, pixels.height() as u32], transform);
        (painter, (pixels.origin().to_vec2() / scale).to_point())
    }

    /// Runs `draw` with `transform` applied first.
    pub fn within(&mut self, transform: Affine, draw: impl FnOnce(&mut Self)) {
        let outer = self.transform;
        self.transform = outer * transform;
        draw(self);
        self.transform = outer;
    }

    fn mark(&mut self, path: BezPath, ink: Ink) {
        self.add(Mark::new(path, ink, self.transform));
    }

    fn add(&mut self, mark: Mark) {
        if mark.bounds.overlaps(Rect::new(0.0, 0.0, self.size[0].into(), self.size[1].into())) {
            self.marks.push(mark);
        }
    }

    pub fn fill(&mut self, shape: &impl Shape, color: Color) {
        self.mark(shape.to_path(TOLERANCE), Ink::Fill(color));
    }

    pub fn stroke(&mut self, shape: &impl Shape, color: Color, width: f64) {
        self.mark(shape.to_path(TOLERANCE), Ink::Stroke(color, width));
    }

    /// Strokes the smooth curve that closely spaced `points` trace, far faster than `stroke` would.
    pub fn ribbon(&mut self, points: &[Point], color: Color, width: f64) {
        self.add(Mark::ribbon(points, width, Ink::Fill(color), self.transform));
    }

    pub fn erase(&mut self, shape: &impl Shape) {
        self.mark(shape.to_path(TOLERANCE), Ink::Eraser);
    }

    pub fn erase_ribbon(&mut self, points: &[Point], width: f64) {
        self.add(Mark::ribbon(points, width, Ink::Eraser, self.transform));
    }

    pub fn outlined(&mut self, shape: &impl Shape, fill: Color, line: Color) {
        self.fill(shape, fill);
        self.stroke(shape, line, 1.5);
    }

    /// A rounded rectangle by its center and size.
    pub fn slab(&mut self, center: (f64, f64), size: (f64, f64), radius: f64, color: Color) {
        self.fill(&Rect::from_center_size(center, size).to_rounded_rect(radius), color);
    }

    pub fn dot(&mut self, center: impl Into<Point>, radius: f64, color: Color) {
        self.fill(&Circle::new(center, radius), color);
    }

    /// Light that fades to nothing at `radius`.
    pub fn glow(&mut self, center: impl Into<Point>, radius: f64, color: Color) {
        let circle = Circle::new(center, radius);
        self.mark(circle.to_path(TOLERANCE), Ink::Glow(color, circle));
    }

    /// A check or a cross in a disc.
    pub fn badge(&mut self, center: Point, radius: f64, is_right: bool) {
        let (fill, mark, ink) = match is_right {
            true => (palette::LIVE, "M-5 0l3.5 4L5 -4", palette::NIGHT),
            false => (palette::RED, "M-4 -4l8 8M4 -4l-8 8", palette::INK),
        };
        self.within(Affine::translate(center.to_vec2()) * Affine::scale(radius / 10.0), |painter| {
            painter.outlined(&Circle::new(Point::ZERO, 10.0), fill, ink);
            painter.stroke(&path(mark), ink, 2.4);
        });
    }

    pub fn finish(self) -> Image {
        self.finish_on(&mut Easel::default())
    }

    /// Draws only what differs from the last picture finished on `easel`.
    pub fn finish_on(self, easel: &mut Easel) -> Image {
        let (size, marks) = self.proofed();
        easel.show(size, marks)
    }

    /// For a picture that is the last one on `easel`, moved right and down by whole pixels.
    pub fn slide_on(self, easel: &mut Easel, slide: [isize; 2]) -> Image {
        let (size, marks) = self.proofed();
        easel.slide(size, marks, slide)
    }

    /// Replaces the stand-in on `easel` down to this share of its height.
    pub fn sharpen_on(self, easel: &mut Easel, share: f64) -> Image {
        let (size, marks) = self.proofed();
        easel.sharpen(size, marks, share)
    }

    /// Only its ground, as a stand-in for [`Self::sharpen_on`] to replace.
    pub fn ground_on(self, easel: &mut Easel, ground: Color) -> Image {
        let [r, g, b, a] = ground.premultiply().to_rgba8().to_u8_array();
        easel.stand_in(self.size, |pixels| pixels.make_mut_slice().fill(slint::Rgba8Pixel { r, g, b, a }))
    }

    /// The size and the marks to draw, once any proof has been kept.
    fn proofed(self) -> ([u32; 2], Vec<Mark>) {
        if let Some(lines) = self.lines.filter(|lines| !lines.is_empty()) {
            let size = Size::new(self.size[0].into(), self.size[1].into()) / style::display_scale();
            proof::keep(proof::Proof { size, lines });
        }
        if proof::pictures() == Some(proof::Pictures::LeftBlank) {
            ([1, 1], Vec::new())
        } else {
            (self.size, self.marks)
        }
    }
}
