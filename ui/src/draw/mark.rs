//! One fill or stroke that a painter has made, and turning a run of them into pixels.

use std::cell::RefCell;

use kurbo::{Affine, BezPath, Circle, Point, Rect, Stroke};
use slint::{Rgba8Pixel, SharedPixelBuffer};
use vello_cpu::peniko::{BlendMode, Color, Compose, Gradient};
use vello_cpu::{PixmapMut, RenderContext, ResetOptions, Resources};

use super::ribbon;

pub type Pixels = SharedPixelBuffer<Rgba8Pixel>;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Ink {
    Fill(Color),
    Stroke(Color, f64),
    /// Fades from the circle's middle to nothing at its edge.
    Glow(Color, Circle),
    /// Makes what is under it clear again.
    Eraser,
}

#[derive(PartialEq)]
pub(super) struct Mark {
    /// In pixels. It comes first, as the quickest way to tell two marks apart.
    pub bounds: Rect,
    ink: Ink,
    transform: Affine,
    path: BezPath,
    /// The bounds of each stretch of a long thin mark, which together are far less than its own.
    stretches: Vec<Rect>,
}

impl Mark {
    pub fn new(path: BezPath, ink: Ink, transform: Affine) -> Self {
        let reach = if let Ink::Stroke(_, width) = ink { width / 2.0 } else { 0.0 };
        let bounds = transform.transform_rect_bbox(path.control_box().inflate(reach, reach));
        Self { bounds: bounds.inflate(1.0, 1.0), ink, transform, path, stretches: Vec::new() }
    }

    pub fn ribbon(points: &[Point], width: f64, ink: Ink, transform: Affine) -> Self {
        const STRETCH: usize = 8;
        let stretch = |first: usize| {
            let points = &points[first..points.len().min(first + STRETCH + 1)];
            let area =
                points.iter().fold(Rect::from_points(points[0], points[0]), |area, &at| area.union_pt(at));
            // The round ends' control points stand a little outside the width.
            transform.transform_rect_bbox(area.inflate(0.6 * width, 0.6 * width)).inflate(1.0, 1.0)
        };
        let stretches = Vec::from_iter((0..points.len()).step_by(STRETCH).map(stretch));
        let bounds = stretches.iter().copied().reduce(|all, it| all.union(it)).unwrap_or_default();
        Self { bounds, ink, transform, path: ribbon::outline(points, width), stretches }
    }

    /// Together they hold every pixel that it colors.
    pub fn areas(&self) -> &[Rect] {
        if self.stretches.is_empty() { std::slice::from_ref(&self.bounds) } else { &self.stretches }
    }

    /// Onto a picture whose corner is at `origin` of the whole one.
    pub fn draw_from(&self, origin: Point, context: &mut RenderContext) {
        context.set_transform(self.transform.then_translate(-origin.to_vec2()));
        match self.ink {
            Ink::Fill(color) => context.set_paint(color),
            Ink::Stroke(color, width) => {
                context.set_paint(color);
                context.set_stroke(Stroke::new(width));
                return context.stroke_path(&self.path);
            }
            Ink::Eraser => {
                context.set_paint(Color::BLACK);
                context.set_blend_mode(Compose::DestOut.into());
                context.fill_path(&self.path);
                return context.set_blend_mode(BlendMode::default());
            }
            Ink::Glow(color, Circle { center, radius }) => {
                let stops = [color, color.multiply_alpha(0.35), color.with_alpha(0.0)];
                context.set_paint(Gradient::new_radial(center, radius as f32).with_stops(stops));
            }
        }
        context.fill_path(&self.path);
    }
}

thread_local! {
    /// Kept for the memory that it has grown.
    static CONTEXT: RefCell<RenderContext> = RefCell::new(RenderContext::new(1, 1));
}

pub fn forget_scratch() {
    CONTEXT.set(RenderContext::new(1, 1));
}

/// Replaces all of `pixels` with what `draw` draws.
pub fn rasterize(pixels: &mut Pixels, draw: impl FnOnce(&mut RenderContext)) {
    let (width, height) = (pixels.width() as u16, pixels.height() as u16);
    CONTEXT.with_borrow_mut(|context| {
        context.reset_with(ResetOptions { size: Some((width, height)), shrink: false });
        draw(context);
        context.flush();
        if let Some(target) = PixmapMut::new(width, height, pixels.make_mut_bytes()) {
            context.render(target, &mut Resources::new());
        }
    });
}
