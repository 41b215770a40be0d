//! Where everything lies in an open box: cables at the left, splices in the middle, and devices at the right.

use content::wall::{BoxName, CableName, End, EndName, Insulation, Makeup, Wall};
use content::{Device, DeviceName, Screw, TerminalName};
use kurbo::{Point, Rect, Size, Vec2};

use super::tags::{self, Tag};
use super::{REACH, Target, devices, routes, screws};

pub(super) const SIZE: Size = Size::new(624.0, 352.0);
pub(super) const BOX: Rect = Rect::new(44.0, 84.0, 164.0, 268.0);
pub(super) const OUTLET: Point = Point::new(576.0, 150.0);
pub(super) const BAR_X: f64 = 388.0;
const MIDDLE: f64 = 176.0;
const WIRE_REACH: f64 = 14.0;

/// Where a cable comes in.
pub(super) struct Sheath {
    pub name: CableName,
    pub from: Point,
    pub mouth: Point,
}

pub(super) struct Post {
    pub name: TerminalName,
    pub screw: Screw,
    pub at: Point,
    /// The way in, ending beside it.
    approach: Vec<Point>,
    pub is_bar: bool,
}

pub(super) struct Conductor {
    pub name: EndName,
    pub color: Insulation,
    pub is_taped: bool,
    /// It ends at its free tip.
    pub line: Vec<Point>,
    pub is_loose: bool,
}

pub(super) struct Interior {
    pub place: BoxName,
    pub is_panel: bool,
    pub sheaths: Vec<Sheath>,
    pub devices: Vec<(DeviceName, Point)>,
    pub posts: Vec<Post>,
    /// In the order of the box's splices.
    pub connectors: Vec<Point>,
    pub conductors: Vec<Conductor>,
    /// All that is found at a point, and not along a wire.
    pub handles: Vec<(Target, Point)>,
    pub tags: Vec<Tag>,
    pub made: Makeup,
}

/// Where an end comes from, and where it lies while it is loose.
struct Origin {
    start: Vec<Point>,
    rest: Point,
}

impl Interior {
    pub fn new(wall: &Wall, place: &BoxName) -> Self {
        let mut interior = Self {
            place: place.clone(),
            is_panel: !wall.boxes.contains_key(place),
            sheaths: wall
                .cables_in(place)
                .enumerate()
                .map(|(index, (name, _))| sheath(name, index))
                .collect(),
            devices: Vec::new(),
            posts: Vec::new(),
            connectors: Vec::new(),
            conductors: Vec::new(),
            handles: Vec::new(),
            tags: Vec::new(),
            made: wall.makeup.get(place).cloned().unwrap_or_default(),
        };
        let devices: Vec<_> = wall.devices_in(place).collect();
        for (index, &(name, device)) in devices.iter().enumerate() {
            if interior.is_panel {
                interior.mount_panel(name, device);
            } else {
                interior.mount(
                    name,
                    device,
                    if devices.len() == 1 { 500.0 } else { 426.0 + 118.0 * index as f64 },
                );
            }
        }
        if let Some(name) = wall.ground_screw(place) {
            let at = Point::new(92.0, MIDDLE);
            let approach = vec![at + Vec2::new(40.0, 0.0)];
            interior.posts.push(Post { name, screw: Screw::Green, at, approach, is_bar: false });
        }
        interior
            .handles
            .extend(interior.posts.iter().map(|post| (Target::Screw(post.name.clone()), post.at)));
        let ends = wall.ends_in(place);
        interior.place_connectors(wall, &ends);
        for end in &ends {
            interior.lay(wall, end);
        }
        interior.tags = tags::place(&interior);
        interior
    }

    fn mount(&mut self, name: &DeviceName, device: &Device, x: f64) {
        let (center, is_first) = (Point::new(x, MIDDLE), self.devices.is_empty());
        let placed = screws::of(device);
        for it in &placed {
            let (at, outward) = (center + it.at, it.at.x.signum());
            let beside = at + Vec2::new(outward * 24.0, 0.0);
            // A wire for the far side goes over the devices, or under them.
            let step = 7.0 * self.posts.iter().filter(|post| post.approach.len() > 1).count() as f64 % 35.0;
            let y = if it.at.y < 0.0 { 44.0 - step } else { 304.0 + step };
            let approach = if is_first && outward < 0.0 {
                vec![beside + Vec2::new(-14.0, 0.0)]
            } else {
                vec![
                    Point::new(self.devices.first().map_or(x, |first| first.1.x) - 50.0, y),
                    Point::new(beside.x + outward * 6.0, y),
                    beside,
                ]
            };
            let name = TerminalName::new(name, it.name.as_str());
            self.posts.push(Post { name, screw: it.screw, at, approach, is_bar: false });
        }
        for link in &device.kind.links {
            let [a, b] = link
                .joins
                .each_ref()
                .map(|end| placed.iter().find(|it| it.name == *end).map(|it| center + it.at));
            if let (Some(a), Some(b), Some(tab)) = (a, b, link.unless.values().next()) {
                self.handles.push((Target::Tab(name.clone(), tab.clone()), a.midpoint(b)));
            }
        }
        for (control, offset) in devices::controls(device) {
            self.handles.push((Target::Control(name.clone(), control), center + offset));
        }
        self.devices.push((name.clone(), center));
    }

    fn mount_panel(&mut self, name: &DeviceName, panel: &Device) {
        let count: usize = panel.breakers.iter().map(|breaker| breaker.screws()).sum();
        let step = (160.0 / count.max(1) as f64).min(46.0);
        let wired = panel.terminals().into_iter().filter(|spec| spec.screw != Screw::TestPoint);
        for (index, spec) in wired.enumerate() {
            let is_bar = index >= count;
            let y = if is_bar { 244.0 + 54.0 * (index - count) as f64 } else { 56.0 + step * index as f64 };
            let (name, at) = (TerminalName::new(name, &spec.name), Point::new(BAR_X, y));
            self.posts.push(Post {
                name,
                screw: spec.screw,
                at,
                approach: vec![at - Vec2::new(44.0, 0.0)],
                is_bar,
            });
        }
        for (slot, x) in [22.0, -22.0].into_iter().enumerate() {
            self.handles.push((Target::Slot(slot), OUTLET + Vec2::new(x, 0.0)));
        }
        self.devices.push((name.clone(), Point::new(BAR_X, MIDDLE)));
    }

    /// Hots go at the top and grounds at the bottom. A cap stays where its end lay.
    fn place_connectors(&mut self, wall: &Wall, ends: &[End]) {
        let named = |name: &EndName| ends.iter().find(|end| end.name() == *name);
        let splices = &self.made.splices;
        let mut stacked: Vec<_> = (0..splices.len()).filter(|&index| splices[index].len() > 1).collect();
        stacked.sort_by_key(|&index| splices[index].iter().filter_map(named).map(color_of).min());
        let step = (270.0 / stacked.len().max(1) as f64).min(84.0);
        let x = if self.sheaths.len() > 2 { 330.0 } else { 300.0 };
        for (index, held) in splices.iter().enumerate() {
            let at = match stacked.iter().position(|&it| it == index) {
                Some(row) => Point::new(x, MIDDLE + step * (row as f64 - (stacked.len() - 1) as f64 / 2.0)),
                None => held
                    .first()
                    .and_then(named)
                    .and_then(|end| self.origin(wall, end))
                    .map_or(Point::ZERO, |it| it.rest),
            };
            self.connectors.push(at);
            self.handles.push((Target::Connector(index), at));
        }
    }

    /// None for a pigtail, which starts wherever it is spliced.
    fn origin(&self, wall: &Wall, end: &End) -> Option<Origin> {
        match end {
            End::Cable(name, color) => {
                let index = self.sheaths.iter().position(|sheath| sheath.name == *name)?;
                let colors = wall.cables[name].kind.conductors();
                let (mouth, nth) =
                    (self.sheaths[index].mouth, colors.iter().position(|it| it == color)? as f64);
                let (inward, spare) =
                    (if index.is_multiple_of(2) { 1.0 } else { -1.0 }, (4 - colors.len()) as f64);
                // From the top down, they lie in the same order whichever way the cable enters.
                let depth = if inward > 0.0 { nth } else { colors.len() as f64 - 1.0 - nth };
                let root = mouth + Vec2::new(6.0 - 4.0 * depth, 0.0);
                let y = MIDDLE - inward * (108.0 - (31.0 + 10.0 * spare) * depth);
                let x = 200.0 + 62.0 * (index / 2) as f64 + 24.0 * (depth % 2.0);
                let turn = root + Vec2::new(0.0, inward * (16.0 + 11.0 * depth));
                Some(Origin { start: vec![root, turn, Point::new(BOX.x1, turn.y)], rest: Point::new(x, y) })
            }
            End::Lead(lead) => {
                let nth = wall.devices[&lead.device].kind.terminals.get_index_of(lead.terminal.as_str())?
                    as f64
                    - 1.0;
                let (_, center) = self.devices.iter().find(|(name, _)| *name == lead.device)?;
                let root = *center + Vec2::new(-30.0, 9.0 * nth);
                Some(Origin {
                    start: vec![root, root - Vec2::new(36.0, 0.0)],
                    rest: *center + Vec2::new(-112.0, 54.0 * nth),
                })
            }
            End::Pigtail(..) => None,
        }
    }

    fn lay(&mut self, wall: &Wall, end: &End) {
        let (name, origin) = (end.name(), self.origin(wall, end));
        let spliced = self.made.splices.iter().enumerate().find_map(|(index, held)| {
            let spread = held.iter().position(|it| *it == name)? as f64 - (held.len() - 1) as f64 / 2.0;
            Some((self.connectors[index], spread))
        });
        let landed: Vec<_> =
            self.made.screws.iter().filter(|(_, held)| held.contains(&name)).map(|it| it.0.clone()).collect();
        let mut corners = origin.as_ref().map_or(Vec::new(), |origin| origin.start.clone());
        if let Some((at, spread)) = spliced {
            let mouth = [at + Vec2::new(-34.0, 6.0 * spread), at + Vec2::new(-8.0, 2.0 * spread)];
            // A wire that comes from the right must turn to enter.
            let turn = [at + Vec2::new(-30.0, 24.0), at + Vec2::new(26.0, 24.0)];
            match end {
                End::Cable(..) => corners.extend(mouth),
                End::Lead(_) => corners.extend(turn.into_iter().rev().chain(mouth)),
                End::Pigtail(..) => {
                    corners.extend(mouth.into_iter().rev());
                    if landed.iter().all(|screw| self.post(screw).is_some_and(|post| post.at.x > at.x)) {
                        corners.extend(turn);
                    }
                }
            }
        }
        for screw in &landed {
            let way_in = self.way_to(screw, &name);
            if corners.is_empty() {
                corners.extend(way_in.into_iter().rev());
            } else {
                // A wire for the far side passes above or below every connector, and under none.
                if let (End::Cable(..), [first, _, _, _]) = (end, &way_in[..]) {
                    corners.extend([Point::new(250.0, first.y), Point::new(300.0, first.y)]);
                }
                corners.extend(way_in);
            }
        }
        let is_loose = spliced.is_none() && landed.is_empty();
        if let (Some(Origin { rest, start }), true) = (&origin, is_loose) {
            corners.extend([*rest + Vec2::new(if start[0].x < rest.x { -26.0 } else { 26.0 }, 0.0), *rest]);
        }
        let is_in_a_bar = landed.last().and_then(|screw| self.post(screw)).is_some_and(|post| post.is_bar);
        if let (Some(&tip), true) = (corners.last(), is_loose || is_in_a_bar) {
            self.handles.push((Target::End(name.clone()), tip));
        }
        let (color, is_taped) = (color_of(end), self.made.taped.contains(&name));
        self.conductors.push(Conductor { name, color, is_taped, line: routes::smoothed(corners), is_loose });
    }

    fn post(&self, name: &TerminalName) -> Option<&Post> {
        self.posts.iter().find(|post| post.name == *name)
    }

    /// On a bar each wire has a hole of its own, and the first is kept free.
    fn way_to(&self, screw: &TerminalName, end: &EndName) -> Vec<Point> {
        let Some(post) = self.post(screw) else { return Vec::new() };
        let nth = self.made.screws[screw].iter().position(|it| it == end).unwrap_or(0) as f64;
        if post.is_bar {
            let (hole, drop) =
                (post.at + Vec2::new(30.0 * (1.0 + nth % 4.0), 0.0), Vec2::new(0.0, 22.0 + 3.0 * nth));
            return vec![post.approach[0] + drop, hole + drop, hole];
        }
        post.approach.iter().map(|&corner| corner + Vec2::new(0.0, 7.0 * nth)).chain([post.at]).collect()
    }

    /// The wire that is uppermost under a screw.
    pub fn end_under(&self, target: &Target) -> Option<EndName> {
        match target {
            Target::Screw(screw) if !self.post(screw)?.is_bar => self.made.screws.get(screw)?.last().cloned(),
            _ => None,
        }
    }

    pub fn target_at(&self, at: Point) -> Option<Target> {
        // A tab is small and seldom meant, so a finger must be nearer to it than to a screw.
        let handles = self.handles.iter().map(|(target, center)| {
            (target, center.distance(at) * if matches!(target, Target::Tab(..)) { 1.6 } else { 1.0 })
        });
        if let Some((target, _)) = handles.filter(|it| it.1 <= REACH).min_by(|a, b| a.1.total_cmp(&b.1)) {
            return Some(target.clone());
        }
        let wires = self.conductors.iter().map(|it| (&it.name, routes::distance(&it.line, at)));
        let (name, _) = wires.filter(|it| it.1 <= WIRE_REACH).min_by(|a, b| a.1.total_cmp(&b.1))?;
        Some(Target::End(name.clone()))
    }

    pub fn spot_of(&self, target: &Target) -> Option<Point> {
        match (self.handles.iter().find(|(it, _)| it == target), target) {
            (Some(&(_, at)), _) => Some(at),
            (None, Target::End(name)) => self.clearest_point_of(name),
            (None, _) => None,
        }
    }

    /// Where a held wire is farthest from everything else.
    fn clearest_point_of(&self, name: &EndName) -> Option<Point> {
        let own = self.conductors.iter().find(|it| it.name == *name)?;
        let room = |at: Point| {
            let wires =
                self.conductors.iter().filter(|it| it.name != *name).map(|it| routes::distance(&it.line, at));
            let handles = self.handles.iter().map(|(_, center)| center.distance(at) - REACH);
            wires.chain(handles).fold(f64::INFINITY, f64::min)
        };
        let rooms = routes::paced(&own.line, 10.0).into_iter().map(|at| (at, room(at)));
        rooms.max_by(|a, b| a.1.total_cmp(&b.1)).map(|(at, _)| at)
    }

    pub fn spots(&self) -> Vec<(Target, Point)> {
        let ends = self.conductors.iter().map(|it| Target::End(it.name.clone()));
        let held = ends.filter(|end| self.handles.iter().all(|(it, _)| it != end));
        let held = held.filter_map(|end| Some((end.clone(), self.spot_of(&end)?)));
        self.handles.iter().cloned().chain(held).collect()
    }
}

/// They enter at the top and the bottom in turn.
fn sheath(name: &CableName, index: usize) -> Sheath {
    let (x, edge) = if index < 2 { (72.0, MIDDLE + 40.0) } else { (130.0, MIDDLE - 42.0) };
    let outward = if index.is_multiple_of(2) { -1.0 } else { 1.0 };
    let at = |reach: f64| Point::new(x, MIDDLE + outward * reach);
    Sheath { name: name.clone(), from: at(edge), mouth: at(if index < 2 { 66.0 } else { 80.0 }) }
}

/// A lead is named for its color.
fn color_of(end: &End) -> Insulation {
    match end {
        End::Cable(_, color) | End::Pigtail(_, color) => *color,
        End::Lead(lead) => lead.terminal.parse().unwrap_or(Insulation::Black),
    }
}
