//! Turns a few corners into the smooth line that a wire takes.

use kurbo::{Line, ParamCurveNearest, Point};

const ROUNDS: usize = 3;

/// Cuts each corner, again and again. The two ends stay where they are.
pub(super) fn smoothed(mut points: Vec<Point>) -> Vec<Point> {
    points.dedup();
    for _ in 0..ROUNDS {
        let mut cut = Vec::from_iter(points.first().copied());
        for pair in points.windows(2) {
            cut.extend([pair[0].lerp(pair[1], 0.25), pair[0].lerp(pair[1], 0.75)]);
        }
        cut.extend(points.last());
        points = cut;
    }
    points
}

/// Keeps the runs straight, and bends only within `radius` of each corner.
pub(super) fn bent(corners: &[Point], radius: f64) -> Vec<Point> {
    let mut points = Vec::from_iter(corners.first().copied());
    for three in corners.windows(3) {
        let toward =
            |other: Point| three[1].lerp(other, (radius / three[1].distance(other).max(1.0)).min(0.5));
        points.extend(smoothed(vec![toward(three[0]), three[1], toward(three[2])]));
    }
    points.extend(corners.last());
    points.dedup();
    points
}

pub(super) fn distance(line: &[Point], at: Point) -> f64 {
    let squares = line.windows(2).map(|pair| Line::new(pair[0], pair[1]).nearest(at, 0.1).distance_sq);
    squares.fold(f64::INFINITY, f64::min).sqrt()
}

/// Points along a line, `step` apart, from its start.
pub(super) fn paced(line: &[Point], step: f64) -> Vec<Point> {
    let (mut points, mut to_next) = (Vec::new(), 0.0);
    for pair in line.windows(2) {
        let length = pair[0].distance(pair[1]);
        while to_next < length {
            points.push(pair[0].lerp(pair[1], to_next / length));
            to_next += step;
        }
        to_next -= length;
    }
    points
}
