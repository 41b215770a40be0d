//! Where each device's body, face, terminals and lettering sit, in world units.

use std::sync::Arc;

use content::{ArtLibrary, Device, DeviceName, Devices, Facing, Screw, TerminalName};
use kurbo::{Point, Rect, Vec2};

use super::face::{Picture, Showing};
pub use super::plan::{BUS_OFFSETS, HOLE_PITCH, PITCH, Seat};
use super::plan::{DOWN, Lettering, Plan, UP};
use super::scene::DeviceLook;

pub const SCREW_RADIUS: f64 = 10.5;

#[derive(Clone, Debug)]
pub struct Terminal {
    pub name: TerminalName,
    /// What is stamped beside it.
    pub stamp: String,
    pub screw: Screw,
    pub at: Point,
    /// The way a wire leaves. Zero for a wire nut, which is reached from either side.
    pub outward: Vec2,
    pub part: usize,
    /// A second screw of a terminal listed earlier.
    pub is_twin: bool,
    /// Its own screw, and then the other holes if it is a bar.
    pub seats: Vec<Seat>,
}

#[derive(Clone, Debug)]
pub struct Part {
    pub name: DeviceName,
    pub device: Device,
    pub picture: Arc<Picture>,
    pub body: Rect,
    /// The center of its receptacle, toggle, lamp or fan.
    pub face: Point,
    /// Its terminals run along the top or bottom, so its face lies on its side.
    pub sideways: bool,
    /// -1 if it is mirrored, else 1.
    pub hand: f64,
    pub tag: Lettering,
    pub letterings: Vec<Lettering>,
}

impl Part {
    pub fn showing<'a>(&'a self, look: &'a DeviceLook) -> Showing<'a> {
        Showing { picture: &self.picture, device: &self.device, look }
    }

    pub fn tag_area(&self, size: f64) -> Rect {
        self.tag.area(size).inflate(9.0, 4.0)
    }

    /// As wide as the name is in the language in use.
    pub fn shown_tag_area(&self, size: f64) -> Rect {
        self.tag.shown_area(size).inflate(9.0, 4.0)
    }
}

#[derive(Clone)]
pub struct Layout {
    pub parts: Vec<Part>,
    pub terminals: Vec<Terminal>,
}

impl Layout {
    /// Bus bars and receptacle slots are terminals only `with_test_points`.
    pub fn new(devices: &Devices, with_test_points: bool) -> Self {
        let mut layout = Self { parts: Vec::new(), terminals: Vec::new() };
        for (name, device) in devices {
            layout.place(name, device, Plan::of(device));
        }
        layout.terminals.retain(|terminal| with_test_points || terminal.screw != Screw::TestPoint);
        layout
    }

    /// Each kind's picture is read once.
    pub fn read_pictures(&mut self, art: &ArtLibrary) {
        for index in 0..self.parts.len() {
            let kind = &self.parts[index].device.kind;
            let earlier = self.parts[..index].iter().find(|part| part.device.kind == *kind);
            let picture =
                earlier.map_or_else(|| Arc::new(Picture::of(kind, art)), |part| Arc::clone(&part.picture));
            self.parts[index].picture = picture;
        }
    }

    fn place(&mut self, name: &DeviceName, device: &Device, plan: Plan) {
        let [x, y] = device.at.unwrap_or_default();
        let body = Rect::from_origin_size((x, y), plan.size);
        let hand = if device.facing == Facing::Right { -1.0 } else { 1.0 };
        let point = |at: Point| Point::new(body.center().x + hand * (at.x - body.width() / 2.0), y + at.y);
        let vector = |toward: Vec2| Vec2::new(hand * toward.x, toward.y);
        let title = device.title(name);
        let seat = |it: Seat| Seat { at: point(it.at), bend: point(it.bend), outward: vector(it.outward) };
        for (index, (spec, at, outward)) in plan.terminals.into_iter().enumerate() {
            let holes = plan.holes.iter().filter(|(bar, _)| *bar == index).map(|&(_, hole)| hole);
            let name = TerminalName::new(name, &spec.name);
            self.terminals.push(Terminal {
                is_twin: self.terminal(&name).is_some(),
                name,
                stamp: spec.label,
                screw: spec.screw,
                at: point(at),
                outward: vector(outward),
                part: self.parts.len(),
                seats: [Seat::straight(at, outward)].into_iter().chain(holes).map(seat).collect(),
            });
        }
        let (edge, away) =
            if plan.sideways && device.facing == Facing::Up { (body.y1, DOWN) } else { (body.y0, UP) };
        let placed = |it: Lettering| Lettering { anchor: point(it.anchor), toward: vector(it.toward), ..it };
        self.parts.push(Part {
            name: name.clone(),
            device: device.clone(),
            picture: Arc::default(),
            body,
            face: point(plan.face),
            sideways: plan.sideways,
            hand,
            tag: Lettering {
                text: title,
                room: body.width(),
                anchor: Point::new(body.center().x, edge) + away * 9.0,
                toward: away,
            },
            letterings: plan.letterings.into_iter().map(placed).collect(),
        });
    }

    pub fn terminal(&self, name: &TerminalName) -> Option<&Terminal> {
        self.terminals.iter().find(|terminal| terminal.name == *name)
    }

    /// Its device's name and its stamp.
    pub fn label(&self, terminal: &Terminal) -> String {
        format!("{} {}", self.parts[terminal.part].tag.shown(), terminal.stamp)
    }

    /// The indices of the screws that a wire between these terminals lands on: the closest pair.
    pub fn ends<'a>(&'a self, from: &'a TerminalName, to: &'a TerminalName) -> Option<[usize; 2]> {
        let named = |name: &'a TerminalName| {
            (0..self.terminals.len()).filter(move |&index| self.terminals[index].name == *name)
        };
        let pairs = named(from).flat_map(|start| named(to).map(move |end| [start, end]));
        pairs.min_by_key(|&[start, end]| self.terminals[start].at.distance(self.terminals[end].at) as u32)
    }

    /// Everything, with lettering at `size`.
    pub fn bounds(&self, size: f64) -> Rect {
        self.parts
            .iter()
            .map(|part| part.body.union(part.tag_area(size)))
            .reduce(|a, b| a.union(b))
            .unwrap_or_default()
    }
}
