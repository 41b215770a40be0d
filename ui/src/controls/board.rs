//! Lays the equipment out in rows, as on a control panel, with a channel for wires above and below each.
//!
//! Sizes are in the units of a kind's `[face]` until they are scaled. Places are in logical pixels.

use std::ops::Range;

use content::kind::face::Edge;
use content::kind::{Role, Side};
use content::{Device, DeviceName, Devices, Screw, TerminalName, TerminalSpec};
use kurbo::{Point, Rect};

const HEIGHT: f64 = 136.0;
const PITCH: f64 = 52.0;
const SCREW_INSET: f64 = 16.0;
/// Between devices, between rows, and above and below them all.
const GAP: f64 = 18.0;
const INNER_CHANNEL: f64 = 50.0;
const OUTER_CHANNEL: f64 = 30.0;
const MOST_ROWS: usize = 4;
const LARGEST_SCALE: f64 = 1.0;
/// Channels take up spare height, to this many times their least.
const ROOMIEST: f64 = 2.2;
/// Text does not shrink with the rest, so a body keeps this height in pixels wherever there is room.
const LEGIBLE_HEIGHT: f64 = 94.0;
/// With more devices than this, there are too many wires to draw them all in the open.
const MOST_WITHOUT_DUCTS: usize = 7;

pub(super) struct Board {
    pub area: Rect,
    pub scale: f64,
    pub has_ducts: bool,
    pub is_close_up: bool,
    pub devices: Vec<Placed>,
    /// The top and bottom of each, from the top. Row `n` lies between channels `n` and `n + 1`.
    pub channels: Vec<Range<f64>>,
    /// By row: the spaces between its devices, and at its ends.
    pub gaps: Vec<Vec<Range<f64>>>,
}

pub(super) struct Placed {
    /// Its place in the job.
    pub device: usize,
    pub body: Rect,
    /// The band between its two rows of screws.
    pub face: Rect,
    /// Where the middle of its picture goes.
    pub center: Point,
    pub screws: Vec<PlacedScrew>,
}

pub(super) struct PlacedScrew {
    pub name: TerminalName,
    pub label: String,
    pub screw: Screw,
    pub at: Point,
    pub is_on_top: bool,
    /// The one that its wires leave by.
    pub channel: usize,
}

/// A device before it is placed.
struct Shape {
    width: f64,
    center: Point,
    /// Each with whether it is on top, and how far along.
    screws: Vec<(TerminalSpec, bool, f64)>,
}

impl Shape {
    fn of(device: &Device) -> Self {
        Self::as_drawn(device).unwrap_or_else(|| Self::plain(device))
    }

    /// Its kind's own body, if that has every screw along the top or the bottom.
    fn as_drawn(device: &Device) -> Option<Self> {
        let body = device.kind.face.body.as_ref().filter(|body| body.size[1] == HEIGHT)?;
        let mut screws = Vec::new();
        for spec in device.terminals() {
            let place = body.screws.iter().find(|place| place.terminal.as_str() == spec.name)?;
            let edge = place.edge.filter(|edge| matches!(edge, Edge::Top | Edge::Bottom))?;
            screws.push((
                TerminalSpec { label: place.label.clone().unwrap_or(spec.label), ..spec },
                edge == Edge::Top,
                place.along,
            ));
        }
        Some(Self { width: body.size[0], center: Point::new(body.center[0], body.center[1]), screws })
    }

    /// A panel has its buses and its neutral on top. Anything else has every other terminal there.
    fn plain(device: &Device) -> Self {
        let is_panel = device.kind.supply.is_some();
        let (mut top, mut bottom) = (Vec::new(), Vec::new());
        for (index, mut spec) in device.terminals().into_iter().enumerate() {
            let own = device.kind.terminals.get(spec.name.as_str());
            let is_on_top =
                if is_panel { own.is_some_and(|it| it.role != Role::Ground) } else { index % 2 == 0 };
            if is_panel && own.is_none_or(|it| it.side == Side::Bus) {
                spec.label = spec.label.split_once(' ').map_or("LOAD", |(_, leg)| leg).to_owned();
            }
            if is_on_top { top.push(spec) } else { bottom.push(spec) }
        }
        let columns = top.len().max(bottom.len()).max(3);
        let mut screws = Vec::new();
        for (row, is_on_top) in [(top, true), (bottom, false)] {
            let last = row.len().saturating_sub(1);
            for (index, spec) in row.into_iter().enumerate() {
                let column = if is_panel && index == last { columns - 1 } else { index };
                screws.push((spec, is_on_top, 28.0 + PITCH * column as f64));
            }
        }
        let width = PITCH * columns as f64 + 14.0;
        Self { width, center: Point::new(width / 2.0, HEIGHT / 2.0), screws }
    }
}

impl Board {
    pub fn whole(devices: &Devices, area: Rect) -> Self {
        let widths: Vec<_> = devices.values().map(|device| Shape::of(device).width).collect();
        let scale_of = |rows: &Vec<Range<usize>>| {
            let widest = rows.iter().map(|row| width_of(&widths[row.clone()])).fold(1.0, f64::max);
            scale_to_fit(area, widest, rows.len())
        };
        // Of equals the last is taken, which has the fewest rows.
        let choices = (1..=MOST_ROWS).rev().map(|count| narrowest_rows(&widths, count));
        let rows = choices.max_by(|a, b| scale_of(a).total_cmp(&scale_of(b))).unwrap_or_default();
        let mut board = Self::empty(area, scale_of(&rows), rows.len());
        board.has_ducts = devices.len() > MOST_WITHOUT_DUCTS;
        for row in rows {
            let gap = (area.width() - board.scale * widths[row.clone()].iter().sum::<f64>())
                / (row.len() + 1) as f64;
            board.add_row(devices, row, gap, gap);
        }
        board
    }

    /// The rows that a close-up chooses from. None is wider than the widest device.
    pub fn close_up_rows(devices: &Devices) -> Vec<Range<usize>> {
        let widths: Vec<_> = devices.values().map(|device| Shape::of(device).width).collect();
        rows_within(&widths, width_of(&[widths.iter().copied().fold(1.0, f64::max)]))
    }

    /// Two of those rows, with their first screws in line. The scale is the same for any two.
    pub fn close_up(devices: &Devices, shown: [Range<usize>; 2], area: Rect) -> Self {
        let widest = devices.values().map(|device| Shape::of(device).width).fold(1.0, f64::max);
        let scale = scale_to_fit(area, width_of(&[widest]), 2);
        let mut board = Self { has_ducts: true, is_close_up: true, ..Self::empty(area, scale, 2) };
        for row in shown {
            let margin = (area.width() - scale * widest) / 2.0;
            let used: f64 = row.clone().map(|device| Shape::of(&devices[device]).width).sum();
            let between = scale * (widest - used) / (row.len() - 1).max(1) as f64;
            board.add_row(devices, row, margin, between.min(3.0 * GAP * scale));
        }
        board
    }

    /// With the channels for so many rows.
    fn empty(area: Rect, scale: f64, rows: usize) -> Self {
        let least = least_channels(rows);
        let least_sum = least.iter().sum::<f64>();
        let room = (area.height() - least_sum * scale) / rows as f64;
        let body = (HEIGHT * scale).max(LEGIBLE_HEIGHT.min(room));
        let stretch = ((area.height() - body * rows as f64) / least_sum).min(ROOMIEST * scale);
        let mut y = area.center().y - (body * rows as f64 + least_sum * stretch) / 2.0;
        let mut channels = Vec::new();
        for height in least {
            channels.push(y..y + height * stretch);
            y += height * stretch + body;
        }
        Self {
            area,
            scale,
            has_ducts: false,
            is_close_up: false,
            devices: Vec::new(),
            channels,
            gaps: Vec::new(),
        }
    }

    /// The next row down, with `margin` before its first device.
    fn add_row(&mut self, devices: &Devices, members: Range<usize>, margin: f64, between: f64) {
        let (row, mut gaps, mut x) = (self.gaps.len(), Vec::new(), self.area.x0);
        let height = self.channels[row + 1].start - self.channels[row].end;
        for (index, (name, device)) in devices.iter().enumerate().skip(members.start).take(members.len()) {
            let shape = Shape::of(device);
            let gap = if index == members.start { margin } else { between };
            let origin = Point::new(x + gap, self.channels[row].end).round();
            let body = Rect::from_origin_size(origin, (shape.width * self.scale, height));
            gaps.push(x..x + gap);
            x += gap + body.width();
            self.devices.push(place(index, name, shape, body, row));
        }
        gaps.push(x..self.area.x1);
        self.gaps.push(gaps);
    }

    pub fn screws(&self) -> impl Iterator<Item = &PlacedScrew> {
        self.devices.iter().flat_map(|placed| &placed.screws)
    }

    pub fn screw(&self, name: &TerminalName) -> Option<&PlacedScrew> {
        self.screws().find(|screw| screw.name == *name)
    }

    pub fn screw_radius(&self) -> f64 {
        (13.0 * self.scale).max(5.5)
    }

    /// Whether there is room for a wire's number by each of its screws.
    pub fn shows_numbers(&self) -> bool {
        self.channels.iter().all(|channel| channel.end - channel.start >= 22.0)
    }
}

fn place(device: usize, name: &DeviceName, shape: Shape, body: Rect, row: usize) -> Placed {
    let scale = body.width() / shape.width;
    let screw = |(spec, is_on_top, along): (TerminalSpec, bool, f64)| PlacedScrew {
        name: TerminalName::new(name, &spec.name),
        label: spec.label,
        screw: spec.screw,
        at: Point::new(
            body.x0 + along * scale,
            if is_on_top { body.y0 + SCREW_INSET * scale } else { body.y1 - SCREW_INSET * scale },
        ),
        is_on_top,
        channel: row + usize::from(!is_on_top),
    };
    Placed {
        device,
        body,
        face: body.inflate(0.0, -0.26 * body.height()),
        center: Point::new(
            body.x0 + shape.center.x * scale,
            body.y0 + shape.center.y / HEIGHT * body.height(),
        ),
        screws: shape.screws.into_iter().map(screw).collect(),
    }
}

fn scale_to_fit(area: Rect, width: f64, rows: usize) -> f64 {
    let height = HEIGHT * rows as f64 + least_channels(rows).iter().sum::<f64>();
    (area.width() / width).min(area.height() / height).min(LARGEST_SCALE)
}

fn least_channels(rows: usize) -> Vec<f64> {
    (0..=rows)
        .map(|channel| if channel == 0 || channel == rows { OUTER_CHANNEL } else { INNER_CHANNEL })
        .collect()
}

fn width_of(row: &[f64]) -> f64 {
    row.iter().sum::<f64>() + GAP * (row.len() + 1) as f64
}

/// Breaks the devices, in order, into at most `count` rows, with the widest as narrow as it can be.
fn narrowest_rows(widths: &[f64], count: usize) -> Vec<Range<usize>> {
    let runs = (0..widths.len()).flat_map(|start| (start..widths.len()).map(move |last| start..last + 1));
    let mut limits: Vec<_> = runs.map(|run| width_of(&widths[run])).collect();
    limits.sort_by(f64::total_cmp);
    limits
        .into_iter()
        .map(|limit| rows_within(widths, limit))
        .find(|rows| rows.len() <= count)
        .unwrap_or_default()
}

fn rows_within(widths: &[f64], limit: f64) -> Vec<Range<usize>> {
    let mut rows: Vec<Range<usize>> = Vec::new();
    for index in 0..widths.len() {
        match rows.last_mut() {
            Some(row) if width_of(&widths[row.start..=index]) <= limit => row.end += 1,
            Some(_) | None => rows.push(index..index + 1),
        }
    }
    rows
}
