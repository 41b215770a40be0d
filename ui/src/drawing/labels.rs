//! Finds each label the clearest place near its part.

use std::f64::consts::TAU;

use content::drawing::{Drawing, Label, Material, Side};
use kurbo::{Line, Point, Rect, Vec2};

use super::layout::{Layout, Lettering};
use super::{wording, wrap};

const REACHES: [f64; 7] = [14.0, 24.0, 38.0, 56.0, 80.0, 110.0, 150.0];
const BEARINGS: u32 = 16;
/// What a place is charged, in pixels of leader, for each thing wrong with it.
const OVER_LETTERING: f64 = 10_000.0;
const OVER_A_LINE: f64 = 260.0;
const OVER_PARTS: f64 = 560.0;
const OTHER_SIDE: f64 = 150.0;
const HIDDEN_TARGET: f64 = 200.0;

impl Layout {
    /// Returns what their places were charged.
    pub(super) fn place_labels(&mut self, drawing: &Drawing) -> f64 {
        drawing.labels.iter().map(|label| self.place_label(drawing, label).unwrap_or(0.0)).sum()
    }

    fn place_label(&mut self, drawing: &Drawing, label: &Label) -> Option<f64> {
        let index = drawing.parts.iter().position(|part| part.name == label.part)?;
        let shape = &self.shapes[index];
        let middle = self.point(drawing.parts[index].center());
        let text = wording::of_label(drawing, label, &drawing.parts[index]);
        let mut lettering = Lettering::new(wrap(&text, self.text_size, 7.5 * self.text_size), self.text_size);
        let extent = lettering.extent();
        let is_hidden = |point: Point| self.weight(drawing, point, index + 1) > 0.0;
        let upon = Rect::from_center_size(middle, extent);
        let is_roomy = samples(upon.inflate(5.0, 5.0)).all(|it| shape.covers(it) && !is_hidden(it));
        let lines: Vec<Line> = self.rules.iter().chain(&self.leaders).copied().collect();
        let is_clear = self.is_free(upon) && !lines.iter().any(|line| crosses(*line, upon));
        if label.spot.is_none() && label.side.is_none() && is_roomy && is_clear {
            lettering.center = middle;
            self.letterings.push(lettering);
            return None;
        }
        let targets: Vec<Point> = match label.spot {
            Some(spot) => vec![self.point(spot)],
            None => {
                let toward = |share: f64| {
                    let ends = shape.points.iter().zip(shape.points.iter().cycle().skip(1));
                    ends.map(move |(from, to)| middle.lerp(from.midpoint(*to), share))
                };
                let others = toward(0.45).chain(toward(0.85));
                std::iter::once(middle)
                    .chain(others.filter(|&it| shape.covers(it) && it.distance(middle) > 9.0))
                    .collect()
            }
        };
        let words: Vec<Rect> = self.letterings.iter().map(|other| other.area().inflate(3.0, 2.0)).collect();
        let mut best = (f64::INFINITY, upon, middle);
        for target in targets {
            let base = if is_hidden(target) { HIDDEN_TARGET } else { 0.0 } + target.distance(middle) * 0.1;
            for (reach, bearing) in REACHES.iter().flat_map(|&reach| (0..BEARINGS).map(move |it| (reach, it)))
            {
                let way = Vec2::from_angle(TAU * f64::from(bearing) / f64::from(BEARINGS));
                let clear = (extent.width / 2.0 / way.x.abs()).min(extent.height / 2.0 / way.y.abs());
                let area = Rect::from_center_size(target + way * (reach + clear), extent);
                let mut price = base + reach + if faces(way, label.side) { 0.0 } else { OTHER_SIDE };
                if !self.room.contains_rect(area) || words.iter().any(|other| other.overlaps(area)) {
                    price += OVER_LETTERING;
                }
                if price >= best.0 {
                    continue;
                }
                let leader = leader(area, target);
                let crossed = lines.iter().filter(|line| crosses(**line, area.inflate(4.0, 4.0))).count()
                    + words.iter().filter(|other| crosses(leader, **other)).count();
                let grazed = self.thin_lines.iter().filter(|line| crosses(**line, area)).count()
                    + lines.iter().filter(|line| meet(**line, leader)).count();
                let weights = samples(area.inflate(3.0, 3.0)).map(|point| self.weight(drawing, point, 0));
                price += OVER_A_LINE * (crossed as f64 + grazed as f64 / 5.0);
                price += OVER_PARTS * (weights.sum::<f64>() / 36.0).sqrt();
                if price < best.0 {
                    best = (price, area, target);
                }
            }
        }
        let (price, area, target) = best;
        lettering.center = area.center();
        self.letterings.push(lettering);
        self.leaders.push(leader(area, target));
        Some(price)
    }

    /// How much it matters to hide what is drawn at `point`, among the parts from `first` on.
    fn weight(&self, drawing: &Drawing, point: Point, first: usize) -> f64 {
        let parts =
            drawing.parts.iter().zip(&self.shapes).skip(first).filter(|(_, shape)| shape.covers(point));
        let weigh = |material: Material, size: f64| match material {
            Material::Space | Material::Opening => 0.0,
            Material::Wall | Material::Soil => 0.01,
            _ if size > 60.0 => 0.06,
            _ => 1.0,
        };
        let weights = parts
            .map(|(part, shape)| weigh(part.material, shape.width.unwrap_or(shape.bounds.size().min_side())));
        weights.fold(0.0, f64::max)
    }
}

fn faces(way: Vec2, side: Option<Side>) -> bool {
    match side {
        Some(Side::Above) => way.y < -0.6,
        Some(Side::Below) => way.y > 0.6,
        Some(Side::Left) => way.x < -0.6,
        Some(Side::Right) => way.x > 0.6,
        Some(Side::Along) | None => true,
    }
}

/// Thirty-six points, staggered so that a thin member cannot pass between them.
fn samples(area: Rect) -> impl Iterator<Item = Point> {
    (0..36).map(move |index| {
        let (across, down) = (f64::from(index) / 35.0, f64::from(index * 5 % 12) / 11.0);
        Point::new(area.x0 + area.width() * across, area.y0 + area.height() * down)
    })
}

fn leader(area: Rect, target: Point) -> Line {
    Line::new((target.x.clamp(area.x0, area.x1), target.y.clamp(area.y0, area.y1)), target)
}

fn meet(a: Line, b: Line) -> bool {
    let parts = |a: Line, b: Line| (a.p1 - a.p0).cross(b.p0 - a.p0) * (a.p1 - a.p0).cross(b.p1 - a.p0) < 0.0;
    parts(a, b) && parts(b, a)
}

fn crosses(line: Line, area: Rect) -> bool {
    let Rect { x0, y0, x1, y1 } = area;
    area.contains(line.p0)
        || meet(line, Line::new((x0, y0), (x1, y1)))
        || meet(line, Line::new((x0, y1), (x1, y0)))
}
