//! Dresses the wires square, as in a panel's ducts. Each has a track of its own in a channel, and a lane of
//! its own where it passes between two devices.

use std::ops::Range;

use kurbo::{BezPath, Point};

use super::WireLook;
use super::board::{Board, PlacedScrew};

const WIDEST_SPACING: f64 = 7.0;
/// What each wire already in a gap adds to the way through it, for a gap 10 wide.
const CROWDING: f64 = 45.0;
/// The room that a wire's number takes, beside its device.
pub(super) const NUMBER_ROOM: f64 = 12.0;
const BEND: f64 = 4.0;

/// How one wire is drawn.
pub(super) struct Dressed {
    /// None if an end of it is out of sight.
    pub route: Option<Route>,
    /// Only its ends show, until it is probed or chosen.
    pub is_in_duct: bool,
}

pub(super) struct Route(Vec<Point>);

impl Route {
    pub fn path(&self) -> BezPath {
        let mut path = BezPath::new();
        let Some((&first, &last)) = self.0.first().zip(self.0.last()) else { return path };
        path.move_to(first);
        for corner in self.0.windows(3) {
            let toward = |other: Point| corner[1].lerp(other, (BEND / corner[1].distance(other)).min(0.5));
            path.line_to(toward(corner[0]));
            path.quad_to(corner[1], toward(corner[2]));
        }
        path.line_to(last);
        path
    }

    pub fn middle(&self) -> Point {
        let longest = self.0.windows(2).max_by(|a, b| a[0].distance(a[1]).total_cmp(&b[0].distance(b[1])));
        longest.map_or(Point::ZERO, |run| run[0].midpoint(run[1]))
    }
}

/// A wire from its upper screw to its lower.
struct Way<'a> {
    screws: [&'a PlacedScrew; 2],
    /// Where it runs up and down: from its first screw, through each row on the way, and to its second.
    xs: Vec<f64>,
    /// Where it runs across, in each channel on the way.
    ys: Vec<f64>,
}

/// In the order of `wires`. Those that can be told by their numbers, or that are not the student's, go in
/// the ducts of a crowded board.
pub(super) fn dress(board: &Board, wires: &[WireLook]) -> Vec<Dressed> {
    let is_numbered = board.shows_numbers() && wires.iter().any(|wire| wire.number.is_some());
    let is_crowded = board.has_ducts && !board.is_close_up;
    let mut dressed =
        Vec::from_iter(wires.iter().map(|wire| Dressed {
            route: None,
            is_in_duct: is_crowded && (is_numbered || wire.is_background),
        }));
    for is_in_duct in [false, true] {
        let (mut places, mut ends) = (Vec::new(), Vec::new());
        for (place, wire) in
            wires.iter().enumerate().filter(|&(place, _)| dressed[place].is_in_duct == is_in_duct)
        {
            if let [Some(a), Some(b)] = wire.ends.each_ref().map(|end| board.screw(end)) {
                places.push(place);
                ends.push([a, b]);
            }
        }
        for (place, route) in places.into_iter().zip(route(board, &ends, is_numbered)) {
            dressed[place].route = Some(route);
        }
    }
    dressed
}

fn route(board: &Board, wires: &[[&PlacedScrew; 2]], is_numbered: bool) -> Vec<Route> {
    let mut ways = Vec::new();
    for &[a, b] in wires {
        let screws = if a.channel <= b.channel { [a, b] } else { [b, a] };
        let channels = screws[1].channel - screws[0].channel + 1;
        ways.push(Way { screws, xs: vec![screws[0].at.x; channels + 1], ys: vec![0.0; channels] });
    }
    for row in 0..board.gaps.len() {
        choose_lanes(&board.gaps[row], row, &mut ways);
    }
    leave_screws(board, &mut ways);
    let margin = if is_numbered { NUMBER_ROOM + 2.0 } else { 3.0 };
    for (index, channel) in board.channels.iter().enumerate() {
        let top = channel.start + if index == 0 { 1.0 } else { margin };
        let bottom = channel.end - if index + 1 == board.channels.len() { 1.0 } else { margin };
        choose_tracks(top..bottom, index, &mut ways);
    }
    ways.iter().map(corners).collect()
}

/// The `place`th of `count` lines that are spread about the middle of `room`.
fn spread(room: &Range<f64>, place: usize, count: usize) -> f64 {
    let spacing = ((room.end - room.start) / (count as f64 + 0.6)).min(WIDEST_SPACING);
    room.start.midpoint(room.end) + spacing * (place as f64 - (count - 1) as f64 / 2.0)
}

fn choose_lanes(gaps: &[Range<f64>], row: usize, ways: &mut [Way<'_>]) {
    let mut passing: Vec<Vec<usize>> = vec![Vec::new(); gaps.len()];
    for (index, way) in
        ways.iter().enumerate().filter(|(_, it)| (it.screws[0].channel..it.screws[1].channel).contains(&row))
    {
        let (from, to) = (way.xs[row - way.screws[0].channel], way.screws[1].at.x);
        let cost = |&gap: &usize| {
            let (x, width) = (gaps[gap].start.midpoint(gaps[gap].end), gaps[gap].end - gaps[gap].start);
            (x - from).abs() + (x - to).abs() + (passing[gap].len() as f64 * 10.0 / width).powi(2) * CROWDING
        };
        if let Some(gap) = (0..gaps.len()).min_by(|a, b| cost(a).total_cmp(&cost(b))) {
            passing[gap].push(index);
        }
    }
    for (gap, passing) in gaps.iter().zip(passing) {
        for (place, &index) in passing.iter().enumerate() {
            let way = &mut ways[index];
            way.xs[row - way.screws[0].channel + 1] = spread(gap, place, passing.len());
        }
    }
}

/// Each wire leaves its screw a little to one side, if that keeps it off another in the same channel.
fn leave_screws(board: &Board, ways: &mut [Way<'_>]) {
    let mut taken: Vec<Vec<f64>> = vec![Vec::new(); board.channels.len()];
    for way in ways.iter() {
        for (passed, &x) in way.xs[1..way.ys.len()].iter().enumerate() {
            let row = way.screws[0].channel + passed;
            taken[row].push(x);
            taken[row + 1].push(x);
        }
    }
    let ends: Vec<_> = ways.iter().flat_map(|way| way.screws).collect();
    let step = board.screw_radius() / 2.2;
    for way in ways {
        let [upper, lower] = way.screws;
        if way.ys.len() == 1 && (upper.at.x - lower.at.x).abs() < step {
            way.xs = vec![upper.at.x; 2];
            taken[upper.channel].push(upper.at.x);
            continue;
        }
        for (screw, place) in way.screws.into_iter().zip([0, way.ys.len()]) {
            let is_shared = ends.iter().filter(|other| other.name == screw.name).count() > 1;
            let offsets: &[f64] =
                if is_shared { &[-1.0, 1.0, -2.0, 2.0, 0.0] } else { &[0.0, -1.0, 1.0, -2.0, 2.0] };
            let clearance = |x: f64| {
                taken[screw.channel].iter().map(|other| (other - x).abs()).fold(1.4 * step, f64::min)
            };
            // Of equals the last is taken.
            let choices = offsets.iter().rev().map(|offset| screw.at.x + offset * step);
            way.xs[place] =
                choices.max_by(|&a, &b| clearance(a).total_cmp(&clearance(b))).unwrap_or(screw.at.x);
            taken[screw.channel].push(way.xs[place]);
        }
    }
}

/// Wires that come from above take the upper tracks, and short ones lie inside long ones, so that few cross.
fn choose_tracks(room: Range<f64>, channel: usize, ways: &mut [Way<'_>]) {
    let mut runs = Vec::new();
    for (index, way) in ways.iter().enumerate() {
        let [first, last] = way.screws;
        if (first.channel..=last.channel).contains(&channel) {
            let place = channel - first.channel;
            let (a, b) = (way.xs[place], way.xs[place + 1]);
            let from_below = usize::from(channel == first.channel && first.is_on_top)
                + usize::from(channel < last.channel || last.is_on_top);
            let rank = if from_below == 2 { -(a - b).abs() } else { (a - b).abs() };
            runs.push(((from_below, rank), index, place, a.min(b) - BEND..a.max(b) + BEND));
        }
    }
    runs.sort_by(|a, b| a.0.0.cmp(&b.0.0).then(a.0.1.total_cmp(&b.0.1)));
    let (mut tracks, mut chosen): (Vec<Vec<Range<f64>>>, _) = (Vec::new(), Vec::new());
    for (_, index, place, span) in runs {
        let is_free = |track: &Vec<Range<f64>>| {
            track.iter().all(|other| other.end < span.start || span.end < other.start)
        };
        let track = tracks.iter().position(is_free).unwrap_or(tracks.len());
        tracks.resize(tracks.len().max(track + 1), Vec::new());
        tracks[track].push(span);
        chosen.push((index, place, track));
    }
    for (index, place, track) in chosen {
        ways[index].ys[place] = spread(&room, track, tracks.len());
    }
}

fn corners(way: &Way<'_>) -> Route {
    let mut points = vec![Point::new(way.xs[0], way.screws[0].at.y)];
    for (xs, &y) in way.xs.windows(2).zip(&way.ys) {
        points.extend([Point::new(xs[0], y), Point::new(xs[1], y)]);
    }
    points.push(Point::new(way.xs[way.ys.len()], way.screws[1].at.y));
    points.dedup();
    Route(points)
}
