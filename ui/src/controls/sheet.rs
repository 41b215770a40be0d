//! Where the ladder's grid falls on the canvas, and where each terminal is on it.

use content::TerminalName;
use content::controls::{Ladder, Part, Role};
use kurbo::{Affine, Point, Rect};

use super::Job;

/// Outside each rail.
const MARGIN: f64 = 26.0;
const NARROWEST_CELL: f64 = 54.0;
const WIDEST_CELL: f64 = 130.0;
const TALLEST_ROW: f64 = 72.0;
/// From the line that feeds the rails to the top of the first row.
const HEAD: f64 = 14.0;
const LARGEST_ZOOM: f64 = 1.5;
const SHORTEST_ZOOMED_ROW: f64 = 56.0;
/// Above the rails, for what feeds them.
const FEED_HEIGHT: f64 = 44.0;

/// `area`, `points` and the areas to touch are on the canvas. All else is before the `zoom`.
pub(super) struct Sheet {
    pub area: Rect,
    /// A small ladder is drawn larger.
    pub zoom: f64,
    /// Across, then down.
    pub pitch: (f64, f64),
    /// The top of the left rail.
    pub corner: Point,
    pub right_rail: f64,
    pub foot: f64,
    /// The ends of a transformer's secondary. Without one, they are the tops of the rails.
    pub source: [Point; 2],
    pub has_winding: bool,
    /// Its end at the source first.
    pub fuse: Option<[Point; 2]>,
    pub points: Vec<(TerminalName, Point)>,
}

impl Sheet {
    /// Beside the equipment.
    pub fn width_wanted(ladder: &Ladder, screen: f64) -> f64 {
        (2.0 * MARGIN + NARROWEST_CELL * ladder.columns as f64).clamp(0.4 * screen, 0.5 * screen).round()
    }

    pub fn new(job: &Job, on_canvas: Rect) -> Self {
        let ladder = &job.ladder;
        let (columns, rows) = (ladder.columns.max(1) as f64, ladder.rows.max(1) as f64);
        let zoom = (on_canvas.width() / (2.0 * MARGIN + NARROWEST_CELL * columns.max(4.0)))
            .min(on_canvas.height() / (FEED_HEIGHT + HEAD + SHORTEST_ZOOMED_ROW * rows))
            .clamp(1.0, LARGEST_ZOOM);
        let area = on_canvas.scale_from_origin(zoom.recip());
        let width = (area.width() - 2.0 * MARGIN).min(WIDEST_CELL * columns.max(3.0));
        let pitch = (width / columns, ((area.height() - FEED_HEIGHT - HEAD) / rows).min(TALLEST_ROW));
        let height = HEAD + pitch.1 * rows;
        let corner = Point::new(area.center().x - width / 2.0, area.center().y + 16.0 - height / 2.0).round();
        let has_winding =
            job.devices.get(&ladder.rails[0].device).is_some_and(|it| !it.kind.windings.is_empty());
        let along = |x: f64| Point::new(corner.x + x, corner.y);
        let source = if has_winding || ladder.fuse.is_some() {
            [along(0.57 * width - 32.0), along(0.57 * width + 32.0)]
        } else {
            [corner, along(width)]
        };
        let middle = 0.5 * (source[0].x - corner.x);
        let mut sheet = Self {
            area: on_canvas,
            zoom,
            pitch,
            corner,
            right_rail: corner.x + width,
            foot: corner.y + height,
            source,
            has_winding,
            fuse: ladder.fuse.as_ref().map(|_| [along(middle + 22.0), along(middle - 22.0)]),
            points: ladder.rails.iter().cloned().zip(source).collect(),
        };
        sheet.points.extend(ladder.fuse.iter().flatten().cloned().zip(sheet.fuse.into_iter().flatten()));
        for part in &ladder.parts {
            let (center, reach) = (sheet.center(part), sheet.reach(part));
            sheet
                .points
                .extend(part.ends.iter().cloned().zip([center - (reach, 0.0), center + (reach, 0.0)]));
        }
        for (_, point) in &mut sheet.points {
            *point = Affine::scale(zoom) * *point;
        }
        sheet
    }

    /// A column's left edge, on a row.
    pub fn at(&self, [column, row]: [usize; 2]) -> Point {
        let down = (HEAD + self.pitch.1 * (row as f64 + 0.62)).round();
        self.corner + (self.pitch.0 * column as f64, down)
    }

    pub fn center(&self, part: &Part) -> Point {
        self.at([part.column, part.row]) + (self.pitch.0 / 2.0, 0.0)
    }

    /// From a part's middle to each of its terminals.
    pub fn reach(&self, part: &Part) -> f64 {
        (0.26 * self.pitch.0).clamp(if part.role == Role::Contact { 14.0 } else { 19.0 }, 30.0)
    }

    /// The symbol and its caption, without its terminals.
    pub fn symbol_area(&self, part: &Part) -> Rect {
        Rect::from_center_size(
            self.center(part) - (0.0, 8.0),
            (1.2 * self.reach(part), self.pitch.1.min(52.0)),
        )
        .scale_from_origin(self.zoom)
    }

    /// Where each device is named, or a transformer drawn, with its place in the job.
    pub fn names(&self, job: &Job) -> Vec<(usize, Rect)> {
        let caption = |at: Point| Rect::from_center_size(at, (44.0, 20.0));
        let middle = |at: Point| Rect::from_center_size(at, (22.0, 28.0));
        let mut names = Vec::new();
        for part in &job.ladder.parts {
            let center = self.center(part);
            names.push((
                part.device,
                if part.role == Role::Coil { middle(center) } else { caption(center - (0.0, 25.0)) },
            ));
        }
        let device_of = |end: &TerminalName| job.devices.get_index_of(&end.device);
        if let Some(([line, load], [end, _])) = self.fuse.zip(job.ladder.fuse.as_ref()) {
            names.extend(device_of(end).map(|fuse| (fuse, caption(line.midpoint(load) - (0.0, 20.0)))));
        }
        for (end, at) in job.ladder.rails.iter().zip(self.source) {
            let area = if self.has_winding {
                middle(self.source[0].midpoint(self.source[1]))
            } else {
                caption(at - (0.0, 22.0))
            };
            names.extend(device_of(end).map(|source| (source, area)));
        }
        names.into_iter().map(|(device, area)| (device, area.scale_from_origin(self.zoom))).collect()
    }
}
