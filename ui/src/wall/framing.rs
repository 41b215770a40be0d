//! Where the panel, the boxes and the cables lie on the wall.

use content::wall::{BoxName, CableName, Wall};
use kurbo::{Point, Rect, Size, Vec2};

use super::devices::{self, Shape};
use super::{Look, Target, routes};
use crate::draw::Plate;
use crate::screens::BreakerLook;
use crate::text_size::SMALL;

pub(super) const SIZE: Size = Size::new(800.0, 352.0);
/// How much smaller a device is in its box than in the hand.
pub(super) const DEVICE_SCALE: f64 = 0.33;
/// The screen's remark lies over what is lower.
const LOWEST_LABEL: f64 = 302.0;
const LANES: [f64; 4] = [112.0, 136.0, 160.0, 90.0];

pub(super) struct Mount {
    pub place: BoxName,
    pub body: Rect,
    pub is_round: bool,
    pub name: Plate,
    pub label: Rect,
    /// Where a tap starts a cable.
    pub new_cable: Point,
    /// The center of each of its devices.
    pub devices: Vec<(content::DeviceName, Point)>,
}

pub(super) struct Run {
    pub name: CableName,
    pub line: Vec<Point>,
    pub label_at: Point,
}

pub(super) struct Framing {
    /// The panel first.
    pub mounts: Vec<Mount>,
    pub runs: Vec<Run>,
    controls: Vec<(Target, Point)>,
}

impl Framing {
    pub fn new(wall: &Wall) -> Self {
        let spacing = (668.0 / wall.boxes.len().max(1) as f64).min(400.0);
        let mount = |(place, column): (BoxName, u8)| mount(wall, place, 64.0 + spacing * f64::from(column));
        let mut framing = Self {
            mounts: wall.enclosures().zip(0..).map(mount).collect(),
            runs: Vec::new(),
            controls: Vec::new(),
        };
        framing.place_labels(wall);
        framing.run_cables(wall, spacing);
        for (name, center) in framing.mounts.iter().skip(1).flat_map(|mount| &mount.devices) {
            // There is room for one control. A GFCI's are worked in its open box.
            if let [(control, _)] = devices::controls(&wall.devices[name])[..] {
                framing.controls.push((Target::Control(name.clone(), control), *center));
            }
        }
        framing
    }

    pub fn mount(&self, place: &BoxName) -> &Mount {
        self.mounts.iter().find(|mount| mount.place == *place).unwrap_or(&self.mounts[0])
    }

    /// Each name has the room up to halfway to its neighbors' in the same row.
    fn place_labels(&mut self, wall: &Wall) {
        let places = Vec::from_iter(self.mounts.iter().map(|mount| (mount.body.center().x, mount.is_round)));
        for mount in &mut self.mounts {
            let x = mount.body.center().x;
            let neighbors =
                places.iter().filter(|&&(other, is_round)| other != x && is_round == mount.is_round);
            let pitch = neighbors.map(|(other, _)| (other - x).abs()).fold(f64::INFINITY, f64::min);
            // At either end of the wall a name cannot stay centered, and leans toward its neighbor.
            let room = pitch.min(pitch / 2.0 + x.min(SIZE.width - x) - 6.0) - 12.0;
            mount.name = Plate::within(&words::translated(wall.title_of(&mount.place)), SMALL, room);
            let size = mount.name.extent();
            let left = (x - size.width / 2.0).min(SIZE.width - size.width - 2.0).max(2.0);
            let top =
                if mount.is_round { 2.5 } else { (mount.body.y1 + 5.5).min(LOWEST_LABEL - size.height) };
            mount.label = Rect::from_origin_size((left, top), size);
        }
    }

    /// Each takes the first lane that is free for its whole length.
    fn run_cables(&mut self, wall: &Wall, spacing: f64) {
        let mut taken: Vec<(usize, f64, f64)> = Vec::new();
        for (name, cable) in &wall.cables {
            let mut ends = [&cable.from, &cable.to].map(|place| self.entry(wall, place, name));
            ends.sort_by(|a, b| a.x.total_cmp(&b.x));
            let [left, right] = ends;
            let is_free = |lane: &usize| {
                taken.iter().all(|&(other, from, to)| other != *lane || to < left.x || right.x < from)
            };
            let lane = (0..LANES.len()).find(is_free).unwrap_or(taken.len() % LANES.len());
            taken.push((lane, left.x, right.x));
            let y = LANES[lane];
            let line = routes::bent(&[left, Point::new(left.x, y), Point::new(right.x, y), right], 16.0);
            let label_x = if lane % 2 == 0 { left.x + spacing * 0.42 } else { right.x - spacing * 0.42 };
            self.runs.push(Run { name: name.clone(), line, label_at: Point::new(label_x, y) });
        }
    }

    /// A box's cables enter side by side, in the order of the boxes that they go to.
    fn entry(&self, wall: &Wall, place: &BoxName, name: &CableName) -> Point {
        let mut cables: Vec<_> =
            wall.cables_in(place).map(|(name, it)| (self.mount(it.other_end(place)).body.x0, name)).collect();
        cables.sort_by(|a, b| a.0.total_cmp(&b.0));
        let index = cables.iter().position(|it| it.1 == name).unwrap_or(0);
        self.mount(place).body.center()
            + Vec2::new((index as f64 - (cables.len() - 1) as f64 / 2.0) * 12.0, 0.0)
    }

    /// Under power, a tap on a switch works it.
    pub fn target_at(&self, at: Point, look: &Look) -> Option<Target> {
        let is_live = look.breaker == BreakerLook::On;
        let near = self.controls.iter().filter(|(_, center)| is_live && center.distance(at) < 26.0);
        if let Some((control, _)) = near.min_by(|a, b| a.1.distance(at).total_cmp(&b.1.distance(at))) {
            return Some(control.clone());
        }
        let starts_cable = |mount: &&Mount| {
            look.spool.is_some() && mount.new_cable.distance(at) < 20.0 && !mount.body.contains(at)
        };
        if let Some(mount) = self.mounts.iter().find(starts_cable) {
            return Some(Target::NewCable(mount.place.clone()));
        }
        let is_on = |mount: &&Mount| {
            mount.body.inflate(10.0, 8.0).contains(at) || mount.label.inflate(0.0, 10.0).contains(at)
        };
        if let Some(mount) = self.mounts.iter().find(is_on) {
            return Some(Target::Box(mount.place.clone()));
        }
        let near = self.runs.iter().filter(|run| run.label_at.distance(at) < 28.0);
        let run = near.min_by(|a, b| a.label_at.distance(at).total_cmp(&b.label_at.distance(at)))?;
        Some(Target::Cable(run.name.clone()))
    }

    pub fn spots(&self, has_spool: bool) -> Vec<(Target, Point)> {
        let boxes = self.mounts.iter().map(|mount| (Target::Box(mount.place.clone()), mount.label.center()));
        let cables = self.runs.iter().map(|run| (Target::Cable(run.name.clone()), run.label_at));
        let starts = self
            .mounts
            .iter()
            .filter(|_| has_spool)
            .map(|it| (Target::NewCable(it.place.clone()), it.new_cable));
        boxes.chain(cables).chain(starts).chain(self.controls.iter().cloned()).collect()
    }
}

/// At the height where such a box goes in a house.
fn mount(wall: &Wall, place: BoxName, x: f64) -> Mount {
    let shapes: Vec<_> = wall.devices_in(&place).map(|(_, device)| Shape::of(device)).collect();
    let is_round = !shapes.is_empty() && shapes.iter().all(|shape| shape.is_overhead());
    let width = 48.0 + 34.0 * (shapes.len().max(1) - 1) as f64;
    let (y, size) = match shapes.first() {
        _ if !wall.boxes.contains_key(&place) => (216.0, (76.0, 92.0)),
        _ if is_round => (56.0, (width + 8.0, 56.0)),
        Some(Shape::Switch) | None => (210.0, (width, 72.0)),
        Some(_) => (232.0, (width, 72.0)),
    };
    let body = Rect::from_center_size((x, y), size);
    let new_cable = match wall.boxes.contains_key(&place) {
        true => Point::new(body.x0 - 20.0, body.center().y),
        false => Point::new(body.x0 + 6.0, body.y0 - 20.0),
    };
    let first = x - 17.0 * (shapes.len().max(1) - 1) as f64;
    let centers = (0..).map(|index| Point::new(first + 34.0 * f64::from(index), y));
    let devices = wall.devices_in(&place).map(|(name, _)| name.clone()).zip(centers).collect();
    Mount { place, body, is_round, name: Plate::new("", SMALL), label: body, new_cable, devices }
}
