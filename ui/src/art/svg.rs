//! Draws a parsed picture with `vello_cpu`, which is several times faster than `resvg`. A picture that
//! uses what flat art seldom does, such as a mask or a filter, is left to `resvg`.

use std::sync::Arc;

use kurbo::{Affine, BezPath, Cap, Join, Point, Stroke};
use resvg::tiny_skia::{self, PathSegment};
use resvg::usvg::{self, Group, Node, Paint, Transform};
use vello_cpu::peniko::{Color, Extend, Fill, Gradient, ImageQuality, ImageSampler};
use vello_cpu::{Image, ImageSource, Pixmap, RenderContext, Resources};

use crate::draw::{Pixels, rasterize};

/// Past these, only `resvg` is known to cope: the reach of a shape and the side of a pattern's tile, in
/// pixels, and the dashes in one stroke.
const FARTHEST: f64 = 50_000.0;
const LARGEST_TILE: f64 = 1024.0;
const MOST_DASHES: f64 = 20_000.0;

pub fn draw(tree: &usvg::Tree, transform: Transform, [width, height]: [u32; 2]) -> Pixels {
    let (mut pixels, mut drawn) = (Pixels::new(width, height), None);
    rasterize(&mut pixels, |context| drawn = draw_group(context, tree.root(), affine(transform)));
    if drawn.is_none()
        && let Some(mut target) = tiny_skia::PixmapMut::from_bytes(pixels.make_mut_bytes(), width, height)
    {
        target.fill(tiny_skia::Color::TRANSPARENT);
        resvg::render(tree, transform, &mut target);
    }
    pixels
}

pub fn affine(Transform { sx, ky, kx, sy, tx, ty }: Transform) -> Affine {
    Affine::new([sx, ky, kx, sy, tx, ty].map(f64::from))
}

pub fn outline(path: &usvg::Path) -> BezPath {
    let point = |it: tiny_skia::Point| Point::new(it.x.into(), it.y.into());
    let mut outline = BezPath::with_capacity(path.data().len());
    for segment in path.data().segments() {
        match segment {
            PathSegment::MoveTo(to) => outline.move_to(point(to)),
            PathSegment::LineTo(to) => outline.line_to(point(to)),
            PathSegment::QuadTo(a, to) => outline.quad_to(point(a), point(to)),
            PathSegment::CubicTo(a, b, to) => outline.curve_to(point(a), point(b), point(to)),
            PathSegment::Close => outline.close_path(),
        }
    }
    outline
}

/// None if something in it cannot be drawn here. So too below.
fn draw_group(context: &mut RenderContext, group: &Group, outer: Affine) -> Option<()> {
    let is_plain =
        group.mask().is_none() && group.filters().is_empty() && group.blend_mode() == usvg::BlendMode::Normal;
    if !is_plain {
        return None;
    }
    let (transform, opacity) = (outer * affine(group.transform()), group.opacity().get());
    let clip = match group.clip_path() {
        Some(clip) if clip.clip_path().is_some() => return None,
        Some(clip) => Some(prepare_clip(context, clip.root(), transform * affine(clip.transform()))?),
        None => None,
    };
    let is_layer = clip.is_some() || opacity < 1.0;
    if is_layer {
        context.push_layer(clip.as_ref(), None, Some(opacity), None, None);
    }
    let drawn = group.children().iter().try_for_each(|node| match node {
        Node::Group(inner) => draw_group(context, inner, transform),
        Node::Path(path) if path.is_visible() => draw_path(context, path, transform),
        _ => Some(()),
    });
    if is_layer {
        context.pop_layer();
    }
    drawn
}

/// The clip's one shape, with the context set to draw it.
fn prepare_clip(context: &mut RenderContext, group: &Group, transform: Affine) -> Option<BezPath> {
    match group.children() {
        [Node::Group(inner)] if inner.clip_path().is_none() => {
            prepare_clip(context, inner, transform * affine(inner.transform()))
        }
        [Node::Path(path)] if path.is_visible() => {
            context.set_fill_rule(fill_rule(path.fill()?));
            place(context, path, transform)
        }
        _ => None,
    }
}

fn place(context: &mut RenderContext, path: &usvg::Path, transform: Affine) -> Option<BezPath> {
    let (outline, width) = (outline(path), path.stroke().map_or(0.0, |it| it.width().get().into()));
    let area = transform.transform_rect_bbox(outline.control_box().inflate(width, width));
    context.set_transform(transform);
    [area.x0, area.y0, area.x1, area.y1].iter().all(|edge| edge.abs() < FARTHEST).then_some(outline)
}

fn fill_rule(fill: &usvg::Fill) -> Fill {
    match fill.rule() {
        usvg::FillRule::NonZero => Fill::NonZero,
        usvg::FillRule::EvenOdd => Fill::EvenOdd,
    }
}

fn draw_path(context: &mut RenderContext, path: &usvg::Path, transform: Affine) -> Option<()> {
    if path.paint_order() != usvg::PaintOrder::FillAndStroke {
        return None;
    }
    let outline = place(context, path, transform)?;
    if let Some(fill) = path.fill() {
        set_paint(context, fill.paint(), fill.opacity().get())?;
        context.set_fill_rule(fill_rule(fill));
        context.fill_path(&outline);
    }
    if let Some(stroke) = path.stroke() {
        set_paint(context, stroke.paint(), stroke.opacity().get())?;
        context.set_stroke(pen(stroke, &outline)?);
        context.stroke_path(&outline);
    }
    Some(())
}

fn pen(stroke: &usvg::Stroke, outline: &BezPath) -> Option<Stroke> {
    let pen = Stroke::new(stroke.width().get().into())
        .with_miter_limit(stroke.miterlimit().get().into())
        .with_caps(match stroke.linecap() {
            usvg::LineCap::Butt => Cap::Butt,
            usvg::LineCap::Round => Cap::Round,
            usvg::LineCap::Square => Cap::Square,
        })
        .with_join(match stroke.linejoin() {
            usvg::LineJoin::Miter | usvg::LineJoin::MiterClip => Join::Miter,
            usvg::LineJoin::Round => Join::Round,
            usvg::LineJoin::Bevel => Join::Bevel,
        });
    let Some(dashes) = stroke.dasharray() else { return Some(pen) };
    // A dash of no length is a dot, which this stroker would leave out.
    let dashes = Vec::from_iter(dashes.iter().map(|&dash| f64::from(dash).max(0.001)));
    let (offset, mean) = (f64::from(stroke.dashoffset()), dashes.iter().sum::<f64>() / dashes.len() as f64);
    let length = kurbo::Shape::perimeter(outline, 1.0) + offset.abs();
    (length < mean * MOST_DASHES).then(|| pen.with_dashes(offset, dashes))
}

pub fn color(usvg::Color { red, green, blue }: usvg::Color, opacity: f32) -> Color {
    Color::from_rgb8(red, green, blue).with_alpha(opacity)
}

fn set_paint(context: &mut RenderContext, paint: &Paint, opacity: f32) -> Option<()> {
    let (gradient, base): (_, &usvg::BaseGradient) = match paint {
        Paint::Color(solid) => {
            context.set_paint(color(*solid, opacity));
            return Some(());
        }
        Paint::Pattern(pattern) => return set_pattern(context, pattern).filter(|()| opacity == 1.0),
        Paint::LinearGradient(it) => (Gradient::new_linear((it.x1(), it.y1()), (it.x2(), it.y2())), it),
        Paint::RadialGradient(it) => {
            let (focus, center) = ((it.fx(), it.fy()), (it.cx(), it.cy()));
            (Gradient::new_two_point_radial(focus, it.fr().get(), center, it.r().get()), it)
        }
    };
    let stop = |it: &usvg::Stop| (it.offset().get(), color(it.color(), it.opacity().get() * opacity));
    let extend = match base.spread_method() {
        usvg::SpreadMethod::Pad => Extend::Pad,
        usvg::SpreadMethod::Reflect => Extend::Reflect,
        usvg::SpreadMethod::Repeat => Extend::Repeat,
    };
    let stops = Vec::from_iter(base.stops().iter().map(stop));
    context.set_paint(gradient.with_extend(extend).with_stops(&stops[..]));
    context.set_paint_transform(affine(base.transform()));
    Some(())
}

/// The tile is drawn at the size that it is seen, and so repeats with no resampling.
fn set_pattern(context: &mut RenderContext, pattern: &usvg::Pattern) -> Option<()> {
    let [across, skew_y, skew_x, down, ..] = (*context.transform() * affine(pattern.transform())).as_coeffs();
    let (area, zoom) = (pattern.rect(), Affine::scale_non_uniform(across.abs(), down.abs()));
    let size = (zoom * Point::new(area.width().into(), area.height().into())).round();
    let fits = [size.x, size.y].iter().all(|side| (1.0..=LARGEST_TILE).contains(side));
    if !fits || skew_x != 0.0 || skew_y != 0.0 {
        return None;
    }
    let (width, height) = (size.x as u16, size.y as u16);
    let (mut inner, mut tile) = (RenderContext::new(width, height), Pixmap::new(width, height));
    draw_group(&mut inner, pattern.root(), zoom)?;
    inner.flush();
    inner.render(&mut tile, &mut Resources::new());
    let sampler = ImageSampler::new().with_extend(Extend::Repeat).with_quality(ImageQuality::Low);
    context.set_paint(Image { image: ImageSource::Pixmap(Arc::new(tile)), sampler });
    let corner = Affine::translate((f64::from(area.x()), f64::from(area.y())));
    context.set_paint_transform(affine(pattern.transform()) * corner * zoom.inverse());
    Some(())
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The four pixels of a picture two units wide, drawn at twice its size.
    fn row(body: &str) -> Vec<[u8; 4]> {
        let svg = format!(r#"<svg xmlns="http://www.w3.org/2000/svg" width="2" height="1">{body}</svg>"#);
        let tree = usvg::Tree::from_str(&svg, &usvg::Options::default()).unwrap();
        draw(&tree, Transform::from_scale(2.0, 2.0), [4, 1]).as_bytes().as_chunks().0.to_vec()
    }

    const RED: [u8; 4] = [255, 0, 0, 255];
    const CLEAR: [u8; 4] = [0; 4];

    #[test]
    fn clips_dashes_and_patterns_land_on_their_pixels() {
        let clipped = r#"<clipPath id="c"><rect width="1" height="1" transform="translate(.5)"/></clipPath>
            <rect width="2" height="1" fill="red" clip-path="url(#c)"/>"#;
        assert_eq!(row(clipped), [CLEAR, RED, RED, CLEAR]);
        let dashed = r#"<path d="M0 .5H2" stroke="red" stroke-dasharray="1 .5"/>"#;
        assert_eq!(row(dashed), [RED, RED, CLEAR, RED]);
        let tiled = r#"<pattern id="p" x=".5" width="1" height="1" patternUnits="userSpaceOnUse">
            <rect width=".5" height="1" fill="red"/></pattern><rect width="2" height="1" fill="url(#p)"/>"#;
        assert_eq!(row(tiled), [CLEAR, RED, CLEAR, RED]);
    }

    #[test]
    fn a_translucent_group_is_blended_once() {
        let layers = r#"<g opacity=".2"><rect width="2" height="1" fill="blue"/>
            <rect width="1" height="1" fill="red"/></g>"#;
        assert_eq!(row(layers), [[51, 0, 0, 51], [51, 0, 0, 51], [0, 0, 51, 51], [0, 0, 51, 51]]);
    }

    #[test]
    fn a_mask_or_a_vast_shape_is_still_drawn() {
        let masked = r#"<mask id="m"><rect x="1" width="1" height="1" fill="white"/></mask>
            <rect width="2" height="1" fill="red" mask="url(#m)"/>"#;
        assert_eq!(row(masked), [CLEAR, CLEAR, RED, RED]);
        assert_eq!(row(r#"<rect x="1" width="90000" height="1" fill="red"/>"#), [CLEAR, CLEAR, RED, RED]);
    }
}
