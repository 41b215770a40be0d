//! The shape of one wire: a free sag where the way is clear, otherwise dressed round the devices and
//! beside the wires already there.

use kurbo::{CubicBez, ParamCurve, Point, Vec2};

use super::field::{CELL, Field};
use super::landing::{Connector, Landing};
use super::layout::{Layout, Seat};
use super::scene::WireLook;

/// A wire may touch another for this long, which is enough to cross it.
pub const LONGEST_CROSSING: f64 = 45.0;
/// How far aside a wire may come clear of a terminal, to miss the others there.
const FAN_OUT: [f64; 5] = [0.0, 16.0, -16.0, 28.0, -28.0];
/// The angles to a connector's tip, in degrees, at which wires leave its mouth.
const SPLAY: [f64; 8] = [90.0, -90.0, 55.0, -55.0, 125.0, -125.0, 160.0, -160.0];
/// In points of a wire.
const LOOK_AHEAD: usize = 16;
/// Within a junction box, wires stay this close to their row, between its labels.
const ROW_SLACK: f64 = 9.0;

/// From its first landing to its second, evenly spaced.
pub fn find(layout: &Layout, field: &Field, look: &WireLook, [start, end]: [Landing; 2]) -> Vec<Point> {
    let exit = |own: Landing, goal: Point| {
        if own.is_spliced {
            Exit::from_connector(field, Connector::before(layout, own, look.color), goal)
        } else {
            Exit::from_seat(layout, field, own, goal)
        }
    };
    let (mut from, mut to) = (exit(start, end.seat(layout).at), exit(end, start.seat(layout).at));
    let middle = hanging(field, from, to).unwrap_or_else(|| {
        // Round an obstacle, the way to set off is not toward the goal. A first try shows which it is.
        let first_try = dressed(field, from, to);
        let (ahead, before) = (LOOK_AHEAD.min(first_try.len() - 1), [from.clear, to.clear]);
        if start.is_spliced {
            from = exit(start, first_try[ahead]);
        }
        if end.is_spliced {
            to = exit(end, first_try[first_try.len() - 1 - ahead]);
        }
        if [from.clear, to.clear] == before { first_try } else { dressed(field, from, to) }
    });
    smooth(&[&[from.start, from.bend], &middle[..], &[to.bend, to.start]].concat())
}

/// A plain sag from end to end, over whatever is in the way.
pub fn draft(layout: &Layout, look: &WireLook, ends: [Landing; 2]) -> Vec<Point> {
    let [from, to] = ends.map(|end| {
        if end.is_spliced { Connector::before(layout, end, look.color).mouth } else { end.seat(layout).at }
    });
    smooth(&[from, from.midpoint(to) + Vec2::new(0.0, 0.07 * from.distance(to)), to])
}

/// Through these corners, rounded a little.
pub fn smooth(corners: &[Point]) -> Vec<Point> {
    let mut points = resample(corners);
    for _ in 0..6 {
        relax(&mut points, |_, _| true);
    }
    points
}

/// How a wire comes clear of its device.
#[derive(Clone, Copy)]
struct Exit {
    start: Point,
    bend: Point,
    clear: Point,
    heading: Vec2,
}

impl Exit {
    fn from_seat(layout: &Layout, field: &Field, landing: Landing, goal: Point) -> Self {
        let Seat { at, mut bend, mut outward } = landing.seat(layout);
        let (toward, is_in_box) = (goal - at, outward == Vec2::ZERO);
        if is_in_box {
            outward = Vec2::new(1f64.copysign(toward.x), 0.0);
        }
        let depth = landing.depth(layout, outward);
        let straight_out = bend + outward * (depth + 12.0).max(22.0);
        let across = outward.turn_90() * 1f64.copysign(outward.turn_90().dot(toward));
        let is_bar = layout.terminals[landing.terminal].seats.len() > 1;
        let offsets = if is_bar { &FAN_OUT[..1] } else { &FAN_OUT[..] };
        let crowding = |offset: &&f64| field.spot(straight_out + across * **offset).cost() / 5;
        let offset = offsets.iter().min_by_key(crowding).copied().unwrap_or_default();
        if is_in_box {
            bend += outward * depth * 0.8 + across * offset.clamp(-ROW_SLACK, ROW_SLACK);
        }
        let clear = straight_out + across * offset;
        Self { start: at, bend, clear, heading: (clear - bend).normalize() }
    }

    fn from_connector(field: &Field, connector: Connector, goal: Point) -> Self {
        let Connector { mouth, tip, screw, .. } = connector;
        let headings = SPLAY.map(|degrees| Vec2::from_angle(tip.angle() + degrees.to_radians()));
        let away = headings.into_iter().filter(|heading| heading.dot(mouth - screw) > -1.0);
        let clear = |heading: Vec2| mouth + heading * 26.0;
        let cost = |&heading: &Vec2| field.spot(clear(heading)).cost() + clear(heading).distance(goal) as u32;
        let heading = away.min_by_key(cost).unwrap_or(tip);
        Self { start: mouth, bend: mouth, clear: clear(heading), heading }
    }
}

/// The most natural sagging curve that runs over nothing, if there is one.
fn hanging(field: &Field, from: Exit, to: Exit) -> Option<Vec<Point>> {
    let span = from.clear.distance(to.clear);
    let sags = [0.07, 0.13, 0.0, 0.22, 0.34, -0.1].map(|share| Vec2::new(0.0, share * span.min(320.0)));
    let curves = sags.into_iter().flat_map(|sag| {
        [0.33, 0.2, 0.5].map(|stiffness| {
            let pull =
                |exit: Exit| exit.clear + exit.heading * (stiffness * span).min(stiffness * 300.0) + sag;
            let curve = CubicBez::new(from.clear, pull(from), pull(to), to.clear);
            resample(&(0..=32).map(|step| curve.eval(f64::from(step) / 32.0)).collect::<Vec<_>>())
        })
    });
    let cost = |points: &[Point]| points.iter().map(|&at| field.spot(at).cost()).sum::<u32>();
    let is_clear = |points: &Vec<Point>| {
        let mut runs = points.split(|&at| !field.spot(at).is_on_wire());
        points.iter().all(|&at| !field.spot(at).blocked)
            && runs.all(|run| run.len() as f64 * CELL <= LONGEST_CROSSING)
    };
    curves.filter(is_clear).min_by_key(|points| cost(points) / 24)
}

fn dressed(field: &Field, from: Exit, to: Exit) -> Vec<Point> {
    let mut points =
        resample(&[&[from.clear], &field.cheapest_path(from.clear, to.clear)[..], &[to.clear]].concat());
    for _ in 0..70 {
        relax(&mut points, |old, new| field.spot(new).cost() <= field.spot(old).cost());
    }
    points
}

/// Moves each inner point toward the middle of its neighbors, where `allowed`.
fn relax(points: &mut [Point], allowed: impl Fn(Point, Point) -> bool) {
    for index in 1..points.len().saturating_sub(1) {
        let eased = points[index].lerp(points[index - 1].midpoint(points[index + 1]), 0.6);
        if allowed(points[index], eased) {
            points[index] = eased;
        }
    }
}

fn resample(corners: &[Point]) -> Vec<Point> {
    let mut points = vec![corners[0]];
    let mut due = CELL;
    for pair in corners.windows(2) {
        let length = pair[0].distance(pair[1]);
        while due < length {
            points.push(pair[0].lerp(pair[1], due / length));
            due += CELL;
        }
        due -= length;
    }
    points.extend(corners.last());
    points
}
