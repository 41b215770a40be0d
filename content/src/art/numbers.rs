//! Measures SVG's lengths, paths and transforms. The parsers are the renderer's own, so both stop at the
//! same place in a value that is malformed.

use svgtypes::{
    Length, LengthUnit, NumberListParser, PathParser, PathSegment, PointsParser, TransformListParser,
    TransformListToken,
};

/// In pixels. None for a length that depends on its surroundings.
pub fn length(value: &str) -> Option<f64> {
    let Length { number, unit } = value.trim().parse().ok()?;
    let size = match unit {
        LengthUnit::None | LengthUnit::Px => 1.0,
        LengthUnit::Pt => 96.0 / 72.0,
        LengthUnit::Mm => 96.0 / 25.4,
        LengthUnit::Cm => 96.0 / 2.54,
        LengthUnit::In => 96.0,
        _ => return None,
    };
    Some(number * size).filter(|pixels| pixels.is_finite())
}

/// Infinite where it cannot be told.
pub fn extent(value: &str) -> f64 {
    length(value).map_or(f64::INFINITY, f64::abs)
}

/// The width and the height of a `viewBox`.
pub fn view_size(value: &str) -> Option<[f64; 2]> {
    let mut sides = NumberListParser::from(value).map_while(Result::ok).skip(2);
    Some([sides.next()?, sides.next()?])
}

/// The sum of the sizes of a path's coordinates and radii.
pub fn path_span(data: &str) -> f64 {
    let sum = |numbers: &[f64]| numbers.iter().map(|number| number.abs()).sum::<f64>();
    let span = |segment| match segment {
        PathSegment::MoveTo { x, y, .. }
        | PathSegment::LineTo { x, y, .. }
        | PathSegment::SmoothQuadratic { x, y, .. } => sum(&[x, y]),
        PathSegment::HorizontalLineTo { x, .. } => x.abs(),
        PathSegment::VerticalLineTo { y, .. } => y.abs(),
        PathSegment::CurveTo { x1, y1, x2, y2, x, y, .. } => sum(&[x1, y1, x2, y2, x, y]),
        PathSegment::SmoothCurveTo { x2, y2, x, y, .. } => sum(&[x2, y2, x, y]),
        PathSegment::Quadratic { x1, y1, x, y, .. } => sum(&[x1, y1, x, y]),
        PathSegment::EllipticalArc { rx, ry, x, y, .. } => sum(&[rx, ry, x, y]),
        PathSegment::ClosePath { .. } => 0.0,
    };
    PathParser::from(data).map_while(Result::ok).map(span).sum()
}

/// The same for a polygon.
pub fn points_span(points: &str) -> f64 {
    PointsParser::from(points).map(|(x, y)| x.abs() + y.abs()).sum()
}

/// The most that a transform enlarges by.
pub fn enlargement(transform: &str) -> f64 {
    let step = |token| match token {
        TransformListToken::Translate { .. } | TransformListToken::Rotate { .. } => 1.0,
        TransformListToken::Scale { sx, sy } => sx.abs().max(sy.abs()),
        TransformListToken::Matrix { a, b, c, d, .. } => {
            let [a, b, c, d] = [a, b, c, d].map(f64::abs);
            ((a + b).max(c + d) * (a + c).max(b + d)).sqrt()
        }
        TransformListToken::SkewX { angle } | TransformListToken::SkewY { angle } => {
            1.0 + angle.to_radians().tan().abs()
        }
    };
    let zoom: f64 = TransformListParser::from(transform).map_while(Result::ok).map(step).product();
    // A renderer ignores a transform that it cannot read, so shrinking is not counted on.
    if zoom.is_nan() { f64::INFINITY } else { zoom.max(1.0) }
}
