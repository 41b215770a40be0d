//! A flow test, prepared once so that each frame only moves and fades small things.

use std::time::Duration;

use content::pipe_duct::{Cell, Layout, Side, Square};
use kurbo::{BezPath, ParamCurve, ParamCurveArclen, Point, Rect};
use screens::Sprite;
use words::finding;

use super::equipment::profile;
use super::fittings::{centerline, facing, passage};
use super::grid::{Grid, Pitch, toward};
use super::installation::{kept_in, tag_area};
use super::layers::sprite;
use super::scene::{Route, Symptom, Trial, Trouble};
use crate::draw::palette::*;
use crate::draw::path;
use crate::text_size;

const POINTS_A_LEG: usize = 12;

/// The way through a square, in its own units.
pub(super) fn way_through(layout: &Layout, (cell, from, to): (Cell, Side, Side)) -> BezPath {
    let pitch = Pitch::of(layout, cell);
    match layout.at(cell) {
        Some(Square::Fixed(piece) | Square::Loose(piece)) => centerline(piece, from, to, pitch),
        Some(Square::Fixture(fixture)) => profile(fixture).waste,
        _ => passage(from, to, 30.0, pitch),
    }
}

/// A route as evenly spaced points on the canvas.
pub(super) struct Track {
    points: Vec<Point>,
}

impl Track {
    fn new(grid: &Grid, layout: &Layout, route: &Route) -> Self {
        let mut points = Vec::new();
        for &leg in &route.legs {
            let line = grid.place(leg.0) * way_through(layout, leg);
            let segments = Vec::from_iter(line.segments().map(|segment| (segment, segment.arclen(0.1))));
            let length: f64 = segments.iter().map(|it| it.1).sum();
            points.extend((0..POINTS_A_LEG).filter_map(|index| {
                let mut left = length * index as f64 / (POINTS_A_LEG - 1) as f64 * 0.999;
                segments.iter().find_map(|&(segment, length)| {
                    left -= length;
                    (left < 0.0).then(|| segment.eval(1.0 + left / length))
                })
            }));
        }
        Self { points }
    }

    /// The point this many squares along.
    pub fn at(&self, legs: f64) -> Point {
        let leg = legs.max(0.0).floor();
        let place = leg * POINTS_A_LEG as f64 + (legs.max(0.0) - leg) * (POINTS_A_LEG - 1) as f64;
        let point = |index: usize| self.points.get(index).or(self.points.last()).copied().unwrap_or_default();
        point(place as usize).lerp(point(place as usize + 1), place.fract())
    }
}

/// How far a test has got.
#[derive(Clone, Copy)]
pub(super) struct Progress {
    pub seconds: f64,
    /// The share of each route that the flow has reached.
    pub front: f64,
    /// From 0 at the verdict to 1 at the end.
    pub after: f64,
}

impl Progress {
    pub fn of(trial: &Trial, elapsed: Duration) -> Self {
        let elapsed = elapsed.min(trial.length);
        Self {
            seconds: elapsed.as_secs_f64(),
            front: elapsed.div_duration_f64(trial.run_up).min(1.0),
            after: elapsed.saturating_sub(trial.run_up).div_duration_f64(trial.length - trial.run_up),
        }
    }

    /// From 0 to 1 between two moments after the verdict.
    pub fn between(self, start: f64, end: f64) -> f64 {
        ((self.after - start) / (end - start)).clamp(0.0, 1.0)
    }

    /// `count` things that each live for a `1 / rate` of a second: each one's age from 0 to 1, and
    /// a number from -1 to 1 that scatters them.
    pub fn particles(self, count: u32, rate: f64) -> impl Iterator<Item = (f64, f64)> {
        (0..count).map(move |index| {
            let index = f64::from(index);
            ((self.seconds * rate + index / f64::from(count)).fract(), (index * 0.618).fract() * 2.0 - 1.0)
        })
    }
}

/// For each leg of a route: its water, and what stays in it if it is a trap.
pub(super) type Water = Vec<(Sprite, Option<Sprite>)>;

pub(super) struct Show {
    pub trial: Trial,
    pub grid: Grid,
    pub scale: f64,
    /// One for each route.
    pub tracks: Vec<Track>,
    /// One for each route of a drain.
    pub water: Vec<Water>,
    /// The verdict: a tag on the fault, or a tick at each end.
    pub marks: Vec<Sprite>,
    /// Its lettering, which nothing may drift over.
    pub tag: Rect,
}

impl Show {
    pub fn new(trial: Trial, grid: Grid, layout: &Layout, scale: f64, water: Vec<Water>) -> Self {
        let tracks = Vec::from_iter(trial.routes.iter().map(|route| Track::new(&grid, layout, route)));

        let tick = |route: &Route| {
            let is_end = |cell: &Cell| matches!(layout.at(*cell), Some(it) if it.cfm().is_some() || matches!(it, Square::Fixture(_)));
            let at = grid.place(route.legs.iter().map(|leg| leg.0).find(is_end)?) * Point::new(48.0, 22.0);
            Some(sprite(Rect::from_center_size(at, (24.0, 24.0)), scale, |painter| {
                painter.badge(at, 10.0, true)
            }))
        };
        let (marks, tag) = match trial.trouble.as_ref().map(|trouble| mark(&grid, layout, trouble, scale)) {
            Some((mark, tag)) => (vec![mark], tag),
            None => (trial.routes.iter().filter_map(tick).collect(), Rect::ZERO),
        };
        Self { trial, grid, scale, tracks, water, marks, tag }
    }

    /// The trouble, and which leg of `route` it is on.
    pub fn trouble_on(&self, route: &Route) -> Option<(Symptom, usize)> {
        Some((self.trial.trouble.as_ref()?.symptom, route.trouble_at?))
    }

    /// Where the trouble is, if it is of this kind and at one end of a piece.
    pub fn opening(&self, layout: &Layout, symptom: Symptom) -> Option<(Point, Side)> {
        let trouble = self.trial.trouble.as_ref().filter(|it| it.symptom == symptom)?;
        let side = trouble.side?;
        Some((self.grid.place(trouble.cell) * Pitch::of(layout, trouble.cell).port(side), side))
    }
}

fn mark(grid: &Grid, layout: &Layout, trouble: &Trouble, scale: f64) -> (Sprite, Rect) {
    let words = match trouble.symptom {
        Symptom::Escape => finding!("canvas-open-end"),
        Symptom::BackedUp | Symptom::StandingWater => finding!("canvas-standing-water"),
        Symptom::Solids => finding!("canvas-solids"),
        Symptom::Siphon => finding!("canvas-siphon"),
        Symptom::GasAtFixture | Symptom::GasAtOpening => finding!("canvas-sewer-gas"),
        Symptom::LeakyJoint => finding!("canvas-leaky-joint"),
        Symptom::Choked => finding!("canvas-choked"),
        Symptom::NoAir => finding!("canvas-no-air"),
    }
    .to_string();
    let square = grid.square(trouble.cell);
    // The tag keeps clear of the run, and of whatever comes out of it.
    let is_clear = |&side: &Side| {
        let next = trouble.cell.beside(side);
        let gets_wet =
            trouble.symptom == Symptom::Escape && (side == Side::Down || Some(side) == trouble.side);
        layout.contains(next) && !gets_wet && layout.at(next).is_none_or(|it| it.ports().is_empty())
    };
    let side =
        [Side::Down, Side::Up, Side::Right, Side::Left].into_iter().find(is_clear).unwrap_or(Side::Down);
    let tag = tag_area(&words, square.center()).inflate(15.0, 3.0);
    let reach = grid.side + if side.is_horizontal() { tag.width() } else { tag.height() };
    let tag = kept_in(tag + toward(side) * (reach / 2.0 + 2.0), grid.site.inset(-2.0));
    let picture = sprite(square.union(tag).inflate(3.0, 3.0), scale, |painter| {
        // Corners only, so that no label is struck through.
        for &side in Side::ALL {
            painter.stroke(&(grid.place(trouble.cell) * facing(side) * path("M26-49H49V-26")), ALARM, 4.0);
        }
        painter.outlined(&tag.to_rounded_rect(11.0), RED, INK);
        painter.badge(Point::new(tag.x0 + 11.0, tag.center().y), 10.0, false);
        painter.text(&words, tag.center() + (9.0, 0.0), text_size::TINY, INK);
    });
    (picture, tag)
}
