//! A small pen over `vello_cpu`, which every canvas draws with.

pub mod font;
pub mod palette;

use kurbo::{Affine, BezPath, Circle, Point, Rect, Shape, Stroke};
use slint::{Image, Rgb8Pixel, Rgba8Pixel, SharedPixelBuffer};
use vello_cpu::peniko::{Color, Gradient};
use vello_cpu::{PixmapMut, RenderContext, Resources};

const TOLERANCE: f64 = 0.05;

/// Parses path data written in this crate.
pub fn path(data: &str) -> BezPath {
    let parsed = BezPath::from_svg(data);
    debug_assert!(parsed.is_ok(), "bad path data: {data}");
    parsed.unwrap_or_default()
}

/// Slint copies opaque pixels several times faster than it blends others.
pub fn to_image(pixels: SharedPixelBuffer<Rgba8Pixel>) -> Image {
    if pixels.as_slice().iter().any(|pixel| pixel.a != u8::MAX) {
        return Image::from_rgba8_premultiplied(pixels);
    }
    let mut opaque = SharedPixelBuffer::new(pixels.width(), pixels.height());
    for (to, from) in opaque.make_mut_slice().iter_mut().zip(pixels.as_slice()) {
        *to = Rgb8Pixel::new(from.r, from.g, from.b);
    }
    Image::from_rgb8(opaque)
}

pub struct Painter {
    context: RenderContext,
}

impl Painter {
    pub fn new(size: [u32; 2], transform: Affine) -> Self {
        let [width, height] = size.map(|side| side.clamp(1, 8192) as u16);
        let mut context = RenderContext::new(width, height);
        context.set_transform(transform);
        Self { context }
    }

    /// Runs `draw` with `transform` applied first.
    pub fn within(&mut self, transform: Affine, draw: impl FnOnce(&mut Self)) {
        let outer = *self.context.transform();
        self.context.set_transform(outer * transform);
        draw(self);
        self.context.set_transform(outer);
    }

    pub fn fill(&mut self, shape: &impl Shape, color: Color) {
        self.context.set_paint(color);
        self.context.fill_path(&shape.to_path(TOLERANCE));
    }

    pub fn stroke(&mut self, shape: &impl Shape, color: Color, width: f64) {
        self.context.set_paint(color);
        self.context.set_stroke(Stroke::new(width));
        self.context.stroke_path(&shape.to_path(TOLERANCE));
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
        let center = center.into();
        let stops = [color, color.multiply_alpha(0.35), color.with_alpha(0.0)];
        self.context.set_paint(Gradient::new_radial(center, radius as f32).with_stops(stops));
        self.context.fill_path(&Circle::new(center, radius).to_path(TOLERANCE));
    }

    pub fn text(&mut self, text: &str, center: impl Into<Point>, size: f64, color: Color) {
        self.fill(&font::outline(text, center.into(), size), color);
    }

    pub fn finish(mut self) -> Image {
        let (width, height) = (self.context.width(), self.context.height());
        let mut pixels = SharedPixelBuffer::<Rgba8Pixel>::new(width.into(), height.into());
        self.context.flush();
        if let Some(target) = PixmapMut::new(width, height, pixels.make_mut_bytes()) {
            self.context.render(target, &mut Resources::new());
        }
        to_image(pixels)
    }
}
