//! Fits a drawing into an area: as large as leaves room for its lettering.

use content::drawing::{Drawing, Form, Material, Part, Spot, bounds};
use kurbo::{Affine, BezPath, Insets, Line, ParamCurveNearest, Point, Rect, Shape, Size};
use words::translated;

use super::wrap;
use crate::draw::font;
use crate::text_size;

const EDGE: f64 = 8.0;
/// Shares of the largest fit that are tried, to make room for labels, and what each is held against it.
const SHRINKS: [(f64, f64); 3] = [(1.0, 0.0), (0.86, 110.0), (0.72, 260.0)];
/// An author is held to this many. A translation and large text may take more.
const MOST_NOTE_LINES: usize = 2;

pub struct Lettering {
    pub lines: Vec<String>,
    pub center: Point,
    pub size: f64,
    pub angle: f64,
    pub is_length: bool,
}

impl Lettering {
    pub fn new(lines: Vec<String>, size: f64) -> Self {
        Self { lines, center: Point::ZERO, size, angle: 0.0, is_length: false }
    }

    /// Before it is turned.
    pub fn extent(&self) -> Size {
        let widest = self.lines.iter().map(|line| font::width(line, self.size)).fold(0.0, f64::max);
        Size::new(widest + 5.0, (self.size + 3.0) * self.lines.len() as f64)
    }

    pub fn area(&self) -> Rect {
        let upright = Rect::from_center_size(self.center, self.extent());
        Affine::rotate_about(self.angle, self.center).transform_rect_bbox(upright)
    }
}

/// A part on the screen.
pub struct Silhouette {
    pub points: Vec<Point>,
    /// A path's; other parts are closed.
    pub width: Option<f64>,
    pub path: BezPath,
    pub bounds: Rect,
}

impl Silhouette {
    pub fn new(points: Vec<Point>, width: Option<f64>) -> Self {
        let mut path = BezPath::new();
        for (index, &point) in points.iter().enumerate() {
            if index == 0 { path.move_to(point) } else { path.line_to(point) }
        }
        if width.is_none() && !points.is_empty() {
            path.close_path();
        }
        let reach = width.unwrap_or(0.0) / 2.0;
        Self { bounds: path.bounding_box().inflate(reach, reach), points, width, path }
    }

    pub fn of_rect(Rect { x0, y0, x1, y1 }: Rect) -> Self {
        Self::new([(x0, y1), (x1, y1), (x1, y0), (x0, y0)].map(Point::from).to_vec(), None)
    }

    fn of_part(part: &Part, to_screen: Affine) -> Self {
        let points = part.points.iter().map(|&[x, y]| to_screen * Point::new(x, y)).collect();
        if let Form::Path { width } = part.form {
            let thinnest = if part.material == Material::Line { 1.2 } else { 3.5 };
            return Self::new(points, Some((width.inches() * to_screen.as_coeffs()[0]).max(thinnest)));
        }
        let shape = Self::new(points, None);
        // A device keeps its look, however small the scale.
        let least = match part.material {
            Material::Switch | Material::Receptacle | Material::Gfci => Size::new(13.0, 20.0),
            Material::Light => Size::new(20.0, 20.0),
            Material::Box => Size::new(8.0, 12.0),
            Material::Screw => Size::new(4.5, 4.5),
            _ => return shape,
        };
        Self::of_rect(Rect::from_center_size(shape.bounds.center(), shape.bounds.size().max(least)))
    }

    pub fn covers(&self, point: Point) -> bool {
        self.bounds.contains(point)
            && match self.width {
                Some(width) => self.points.windows(2).any(|run| {
                    Line::new(run[0], run[1]).nearest(point, 0.1).distance_sq.sqrt() <= width / 2.0 + 2.0
                }),
                None => self.path.contains(point),
            }
    }
}

pub struct Layout {
    pub area: Rect,
    pub to_screen: Affine,
    /// One for each part.
    pub shapes: Vec<Silhouette>,
    pub rules: Vec<Line>,
    pub thin_lines: Vec<Line>,
    /// Each from its words to its part.
    pub leaders: Vec<Line>,
    pub letterings: Vec<Lettering>,
    pub(super) text_size: f64,
    /// What the title and the note leave.
    pub(super) room: Rect,
}

impl Layout {
    /// With lettering in proportion to the sheet.
    pub fn new(drawing: &Drawing, area: Rect) -> Self {
        let share = (area.width() / 430.0).min(area.height() / 330.0);
        Self::lettered_at(
            drawing,
            area,
            (text_size::SMALL * share).clamp(text_size::TINY, text_size::LEAD).round(),
        )
    }

    pub(super) fn lettered_at(drawing: &Drawing, area: Rect, text_size: f64) -> Self {
        let tried = if drawing.labels.is_empty() { &SHRINKS[..1] } else { &SHRINKS[..] };
        let attempts = tried.iter().map(|&(shrink, price)| {
            let mut layout = Self::dimensioned(drawing, area, text_size, shrink);
            (layout.place_labels(drawing) + price, layout)
        });
        let best = attempts.min_by(|a, b| a.0.total_cmp(&b.0));
        best.map_or_else(|| Self::headed(drawing, area, text_size), |(_, layout)| layout)
    }

    /// Its parts alone, with `margin` left around them.
    pub fn bare(drawing: &Drawing, area: Rect, margin: f64) -> Self {
        let mut layout = Self::headed(&Drawing::default(), area, text_size::TINY);
        layout.fit(drawing, area.inflate(-margin, -margin), 1.0);
        layout
    }

    pub fn point(&self, [x, y]: Spot) -> Point {
        self.to_screen * Point::new(x, y)
    }

    /// How many rows of dimensions a margin needs depends on the scale, which depends on the margins.
    fn dimensioned(drawing: &Drawing, area: Rect, text_size: f64, shrink: f64) -> Self {
        let mut margins = Insets::ZERO;
        loop {
            let mut layout = Self::headed(drawing, area, text_size);
            layout.fit(drawing, layout.room.inflate(-4.0, -4.0) - margins, shrink);
            let needed = layout.place_dimensions(drawing);
            let grown = Insets::new(
                margins.x0.max(needed.x0),
                margins.y0.max(needed.y0),
                margins.x1.max(needed.x1),
                margins.y1.max(needed.y1),
            );
            if grown == margins {
                return layout;
            }
            margins = grown;
        }
    }

    fn headed(drawing: &Drawing, area: Rect, text_size: f64) -> Self {
        let (mut room, mut letterings) = (area.inflate(-EDGE / 2.0, -EDGE / 2.0), Vec::new());
        let line_width = area.width() - 2.0 * EDGE - 5.0;
        let mut top = area.y0 + 6.0;
        for line in wrap(&translated(&drawing.title).to_uppercase(), text_size, line_width) {
            let mut title = Lettering::new(vec![line], text_size);
            title.center = Point::new(area.x0 + EDGE, top) + title.extent().to_vec2() / 2.0;
            top = title.area().y1;
            room.y0 = top + 2.0;
            letterings.push(title);
        }
        let note = translated(&drawing.note);
        let mut lines = wrap(&note, text_size, line_width);
        if lines.len() > MOST_NOTE_LINES && note == drawing.note && !text_size::is_large() {
            // The last line then runs off the sheet, which `flaws` reports.
            let rest = lines.split_off(MOST_NOTE_LINES - 1).join(" ");
            lines.push(rest);
        }
        for line in lines.into_iter().rev() {
            let mut note = Lettering::new(vec![line], text_size);
            let half = note.extent() / 2.0;
            note.center = Point::new(area.x0 + EDGE + half.width, room.y1 - half.height);
            room.y1 = note.area().y0;
            letterings.push(note);
        }
        let (shapes, rules, thin_lines, leaders) = Default::default();
        Self {
            area,
            to_screen: Affine::IDENTITY,
            shapes,
            rules,
            thin_lines,
            leaders,
            letterings,
            text_size,
            room,
        }
    }

    fn fit(&mut self, drawing: &Drawing, room: Rect, shrink: f64) {
        let stretch = f64::from(drawing.stretch.max(1));
        let reach = |part: &Part| {
            let half = if let Form::Path { width } = part.form { width.inches() / 2.0 } else { 0.0 };
            let [low, high] = bounds(&part.points);
            Rect::new(low[0], low[1], high[0], high[1]).inflate(half, half / stretch)
        };
        let whole = drawing.parts.iter().map(reach).reduce(|a, b| a.union(b)).unwrap_or_default();
        let (across, up) = (whole.width().max(1.0), whole.height().max(1.0) * stretch);
        let zoom = (room.width() / across).min(room.height() / up).max(0.01) * shrink;
        self.to_screen = Affine::translate(room.center().to_vec2())
            * Affine::scale_non_uniform(zoom, -zoom * stretch)
            * Affine::translate(-whole.center().to_vec2());
        self.shapes = drawing.parts.iter().map(|part| Silhouette::of_part(part, self.to_screen)).collect();
    }

    /// Whether `area` is on the sheet and clear of all lettering so far.
    pub(super) fn is_free(&self, area: Rect) -> bool {
        let padded = area.inflate(1.5, 1.5);
        self.room.contains_rect(area) && !self.letterings.iter().any(|other| other.area().overlaps(padded))
    }
}
