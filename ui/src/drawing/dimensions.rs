//! Sets out dimension lines: in rows around the drawing, shortest nearest, or across it.

use std::f64::consts::{FRAC_PI_2, PI};

use content::drawing::{Dimension, Drawing, Side};
use kurbo::{Insets, Line, Point, Rect, Vec2};

use super::layout::{Layout, Lettering};
use super::wording;

const SIDES: [Side; 4] = [Side::Left, Side::Above, Side::Right, Side::Below];
/// Where along its line a length may be written, best first.
const SHARES: [f64; 5] = [0.5, 0.35, 0.65, 0.22, 0.78];
const TICK_ROOM: f64 = 4.0;

impl Layout {
    /// Returns the margins that they take.
    pub(super) fn place_dimensions(&mut self, drawing: &Drawing) -> Insets {
        let worded = |it: &Dimension| Dimension { text: wording::of_dimension(drawing, it), ..it.clone() };
        let mut shown = Vec::from_iter(drawing.dimensions.iter().filter(|it| !it.hidden).map(worded));
        shown.sort_by_key(|dimension| dimension.length);
        let pitch = self.text_size + 8.0;
        let slanted = shown.iter().any(|it| it.side == Side::Along && !it.inside);
        let [x0, y0, x1, y1] = SIDES.map(|side| {
            let on_side = shown.iter().filter(|it| it.side == side && !it.inside);
            let rows = self.stack(on_side, side, pitch).max(usize::from(slanted));
            if rows == 0 { 0.0 } else { pitch * rows as f64 + 3.0 }
        });
        for dimension in shown.iter().filter(|it| it.inside || it.side == Side::Along) {
            self.span(dimension, pitch);
        }
        Insets::new(x0, y0, x1, y1)
    }

    fn length_lettering(&self, dimension: &Dimension, angle: f64) -> Lettering {
        Lettering { angle, is_length: true, ..Lettering::new(vec![dimension.text.clone()], self.text_size) }
    }

    /// Returns how many rows that takes.
    fn stack<'a>(
        &mut self,
        dimensions: impl Iterator<Item = &'a Dimension> + Clone,
        side: Side,
        pitch: f64,
    ) -> usize {
        let whole =
            self.shapes.iter().map(|shape| shape.bounds).reduce(|a, b| a.union(b)).unwrap_or_default();
        let (edge, outward, level) = match side {
            Side::Left => (whole.x0, -1.0, false),
            Side::Right => (whole.x1, 1.0, false),
            Side::Above => (whole.y0, -1.0, true),
            _ => (whole.y1, 1.0, true),
        };
        let along = |point: Point| if level { point.x } else { point.y };
        let (first, last) = (along(self.room.origin()), along(Point::new(self.room.x1, self.room.y1)));
        let mut rows: Vec<Vec<[f64; 2]>> = Vec::new();
        let all_ends: Vec<f64> =
            dimensions.clone().flat_map(|it| it.ends).map(|end| along(self.point(end))).collect();
        for dimension in dimensions {
            let mut ends = dimension.ends.map(|end| self.point(end));
            ends.sort_by(|a, b| along(*a).total_cmp(&along(*b)));
            let [from, to] = ends.map(along);
            let mut lettering = self.length_lettering(dimension, if level { 0.0 } else { -FRAC_PI_2 });
            let half = lettering.extent().width / 2.0;
            // Words too long for their line stand just past one end of it.
            let mut middles = match to - from >= 2.0 * half + TICK_ROOM {
                true => vec![from.midpoint(to)],
                false => vec![to + TICK_ROOM + half, from - TICK_ROOM - half],
            };
            middles.sort_by_key(|middle| all_ends.iter().filter(|end| (*end - middle).abs() < half).count());
            let taken = |middle: f64| [from.min(middle - half - 6.0), to.max(middle + half + 6.0)];
            let taken = |middle: f64| if (from..to).contains(&middle) { [from, to] } else { taken(middle) };
            let fits = |row: &[[f64; 2]], middle: f64| {
                let [low, high] = taken(middle);
                middle - half >= first
                    && middle + half <= last
                    && row.iter().all(|other| other[1] <= low + 0.5 || other[0] >= high - 0.5)
            };
            let in_row = |row: usize| {
                let others = rows.get(row).map_or(&[][..], |others| &others[..]);
                middles.iter().find(|&&middle| fits(others, middle)).map(|&middle| (row, middle))
            };
            let (row, middle) = (0..=rows.len()).find_map(in_row).unwrap_or((rows.len(), middles[0]));
            rows.resize(rows.len().max(row + 1), Vec::new());
            rows[row].push(taken(middle));
            let out = edge + outward * (pitch * (row as f64 + 0.5) + 5.0);
            let at =
                |along: f64, out: f64| if level { Point::new(along, out) } else { Point::new(out, along) };
            for end in ends {
                let tip = at(along(end), out + outward * 4.0);
                self.thin_lines.push(Line::new(end + (tip - end).normalize() * 2.0, tip));
            }
            self.rules.push(Line::new(at(from, out), at(to, out)));
            lettering.center = at(middle, out);
            self.letterings.push(lettering);
        }
        rows.len()
    }

    /// A dimension between its own ends, or beside a slanted member.
    fn span(&mut self, dimension: &Dimension, pitch: f64) {
        let [from, to] = dimension.ends.map(|end| self.point(end));
        let rule = match dimension.side {
            Side::Above | Side::Below => Line::new((from.x, to.y), to),
            Side::Left | Side::Right => Line::new((to.x, from.y), to),
            Side::Along if dimension.inside => Line::new(from, to),
            Side::Along => {
                let beside =
                    |sign: f64| Line::new(from, to) + (to - from).normalize().turn_90() * sign * pitch;
                let crowding = |line: &Line| {
                    let points = SHARES.map(|share| line.p0.lerp(line.p1, share));
                    points.iter().filter(|&&it| self.shapes.iter().any(|shape| shape.covers(it))).count()
                };
                [beside(1.0), beside(-1.0)].into_iter().min_by_key(crowding).unwrap_or(Line::new(from, to))
            }
        };
        self.thin_lines.extend([Line::new(from, rule.p0), Line::new(to, rule.p1)]);
        self.rules.push(rule);
        // Words read from the bottom or from the right.
        let angle = ((rule.p1 - rule.p0).atan2() + FRAC_PI_2 + 1e-6).rem_euclid(PI) - FRAC_PI_2;
        let mut lettering = self.length_lettering(dimension, angle);
        let (length, extent) = (rule.p0.distance(rule.p1), lettering.extent());
        let fits = |share: &f64| share.min(1.0 - share) * length >= extent.width / 2.0 + TICK_ROOM / 2.0;
        let mut places: Vec<(Point, f64)> =
            SHARES.into_iter().filter(fits).map(|share| (rule.p0.lerp(rule.p1, share), angle)).collect();
        let around = Rect::from_points(rule.p0, rule.p1).size() / 2.0 + extent / 2.0;
        let (across, down) = (Vec2::new(around.width + 6.0, 0.0), Vec2::new(0.0, around.height + 6.0));
        let beside =
            if angle.abs() < 0.8 { [-down, down, across, -across] } else { [across, -across, -down, down] };
        places.extend(beside.map(|offset| (rule.midpoint() + offset, 0.0)));
        for place in places.iter().chain(&places[..1]) {
            (lettering.center, lettering.angle) = *place;
            if self.is_free(lettering.area()) {
                break;
            }
        }
        self.letterings.push(lettering);
    }
}
