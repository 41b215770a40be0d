//! Where each device's body, face, terminals and lettering sit, in world units.

use content::{Device, DeviceKind, DeviceName, Devices, Facing, Screw, TerminalName, TerminalSpec};
use kurbo::{Point, Rect, Size, Vec2};

use crate::draw::font;

/// The distance between neighboring terminals.
pub const PITCH: f64 = 52.0;
/// How far a main panel's buses are from its back edge.
pub const BUS_OFFSETS: [f64; 2] = [32.0, 92.0];
pub const SCREW_RADIUS: f64 = 10.5;
const LEFT: Vec2 = Vec2::new(-1.0, 0.0);
const RIGHT: Vec2 = Vec2::new(1.0, 0.0);
const UP: Vec2 = Vec2::new(0.0, -1.0);
const DOWN: Vec2 = Vec2::new(0.0, 1.0);

/// Lettering that keeps one side at `anchor` and grows toward `toward` as its size changes.
#[derive(Clone, Debug)]
pub struct Lettering {
    pub text: String,
    anchor: Point,
    toward: Vec2,
}

impl Lettering {
    pub fn area(&self, size: f64) -> Rect {
        let extent = Size::new(font::width(&self.text, size), size);
        let shift = Vec2::new(self.toward.x * extent.width, self.toward.y * extent.height) / 2.0;
        Rect::from_center_size(self.anchor + shift, extent)
    }
}

#[derive(Clone, Debug)]
pub struct Terminal {
    pub name: TerminalName,
    pub label: String,
    pub screw: Screw,
    pub at: Point,
    /// The way a wire leaves. Zero for a wire nut, which is reached from either side.
    pub outward: Vec2,
    pub part: usize,
    /// A second screw of a terminal listed earlier.
    pub is_twin: bool,
}

#[derive(Clone, Debug)]
pub struct Part {
    pub name: DeviceName,
    pub device: Device,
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
    pub fn tag_area(&self, size: f64) -> Rect {
        self.tag.area(size).inflate(9.0, 4.0)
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

    fn place(&mut self, name: &DeviceName, device: &Device, plan: Plan) {
        let [x, y] = device.at.unwrap_or_default();
        let body = Rect::from_origin_size((x, y), plan.size);
        let hand = if device.facing == Facing::Right { -1.0 } else { 1.0 };
        let point = |at: Point| Point::new(body.center().x + hand * (at.x - body.width() / 2.0), y + at.y);
        let vector = |toward: Vec2| Vec2::new(hand * toward.x, toward.y);
        let title = device.title(name);
        for (spec, at, outward) in plan.terminals {
            let name = TerminalName::new(name, &spec.name);
            self.terminals.push(Terminal {
                is_twin: self.terminal(&name).is_some(),
                name,
                label: format!("{title} {}", spec.label),
                screw: spec.screw,
                at: point(at),
                outward: vector(outward),
                part: self.parts.len(),
            });
        }
        let (edge, away) =
            if plan.sideways && device.facing == Facing::Up { (body.y1, DOWN) } else { (body.y0, UP) };
        let placed = |it: Lettering| Lettering { anchor: point(it.anchor), toward: vector(it.toward), ..it };
        self.parts.push(Part {
            name: name.clone(),
            device: device.clone(),
            body,
            face: point(plan.face),
            sideways: plan.sideways,
            hand,
            tag: Lettering {
                text: title,
                anchor: Point::new(body.center().x, edge) + away * 9.0,
                toward: away,
            },
            letterings: plan.letterings.into_iter().map(placed).collect(),
        });
    }

    pub fn terminal(&self, name: &TerminalName) -> Option<&Terminal> {
        self.terminals.iter().find(|terminal| terminal.name == *name)
    }

    /// The screws that a wire between these terminals lands on: the closest pair.
    pub fn ends(&self, from: &TerminalName, to: &TerminalName) -> Option<(&Terminal, &Terminal)> {
        let starts = self.terminals.iter().filter(|start| start.name == *from);
        let pairs = starts.flat_map(|start| {
            self.terminals.iter().filter(|end| end.name == *to).map(move |end| (start, end))
        });
        pairs.min_by_key(|(from, to)| from.at.distance(to.at) as u32)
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

/// A device facing left with its corner at the origin.
#[derive(Default)]
struct Plan {
    size: Size,
    face: Point,
    sideways: bool,
    terminals: Vec<(TerminalSpec, Point, Vec2)>,
    letterings: Vec<Lettering>,
}

impl Plan {
    fn of(device: &Device) -> Self {
        let specs = device.terminals();
        match device.old_kind() {
            DeviceKind::Outlet | DeviceKind::WeatherproofOutlet | DeviceKind::Light
                if device.facing == Facing::Both =>
            {
                let sides = [(LEFT, 36.0), (LEFT, 88.0), (DOWN, 86.0), (RIGHT, 36.0), (RIGHT, 88.0)];
                Self::through((172.0, 180.0), 74.0, [&specs[..], &specs[..2]].concat(), &sides)
            }
            DeviceKind::Panel | DeviceKind::SubPanel => Self::panel(device, specs),
            DeviceKind::Outlet | DeviceKind::WeatherproofOutlet | DeviceKind::Light => {
                Self::one_sided(device, specs, 130.0, 52.0)
            }
            DeviceKind::Outlet240 => Self::one_sided(device, specs, 150.0, 64.0),
            DeviceKind::Fan => Self::one_sided(device, specs, 180.0, 60.0),
            DeviceKind::Switch => {
                Self::through((136.0, 124.0), 50.0, specs, &[(LEFT, 44.0), (RIGHT, 44.0), (DOWN, 68.0)])
            }
            DeviceKind::ThreeWay => {
                let mut plan = Self::through(
                    (140.0, 150.0),
                    62.0,
                    specs,
                    &[(LEFT, 62.0), (RIGHT, 36.0), (RIGHT, 88.0), (DOWN, 70.0)],
                );
                plan.face.x += 8.0;
                plan
            }
            DeviceKind::Gfci => {
                let sides = [(LEFT, 52.0), (LEFT, 112.0), (RIGHT, 52.0), (RIGHT, 112.0), (DOWN, 90.0)];
                let mut plan =
                    Self::through((180.0, 176.0), 74.0, specs.clone(), &sides).with_line_and_load();
                let slots = [Point::new(98.0, 31.0), Point::new(82.0, 107.0)];
                plan.terminals.extend(
                    specs.into_iter().skip(sides.len()).zip(slots).map(|(spec, at)| (spec, at, Vec2::ZERO)),
                );
                plan
            }
            DeviceKind::Disconnect => {
                let sides =
                    [(LEFT, 52.0), (LEFT, 104.0), (RIGHT, 52.0), (RIGHT, 104.0), (DOWN, 60.0), (DOWN, 116.0)];
                Self::through((176.0, 170.0), 78.0, specs, &sides).with_line_and_load()
            }
            DeviceKind::JunctionBox => {
                let mut plan = Self::sized((110.0, 16.0 + PITCH * specs.len().max(1) as f64));
                for (row, spec) in specs.into_iter().enumerate() {
                    let at = Point::new(55.0, 42.0 + PITCH * row as f64);
                    plan.letter(&spec.label, at + UP * 15.0, UP);
                    plan.terminals.push((spec, at, Vec2::ZERO));
                }
                plan
            }
        }
    }

    fn sized(size: impl Into<Size>) -> Self {
        let size = size.into();
        Self { size, face: size.to_rect().center(), ..Self::default() }
    }

    fn letter(&mut self, text: &str, anchor: impl Into<Point>, toward: Vec2) {
        self.letterings.push(Lettering { text: text.to_owned(), anchor: anchor.into(), toward });
    }

    /// Puts a terminal on an edge, `along` it, with its label just inside.
    fn on_edge(&mut self, spec: TerminalSpec, outward: Vec2, along: f64) {
        let at = match outward {
            LEFT => Point::new(0.0, along),
            RIGHT => Point::new(self.size.width, along),
            UP => Point::new(along, 0.0),
            _ => Point::new(along, self.size.height),
        };
        let short = spec.label.trim_start_matches("LINE ").trim_start_matches("LOAD ");
        self.letter(short, at - outward * 14.0, -outward);
        self.terminals.push((spec, at, outward));
    }

    fn one_sided(device: &Device, specs: Vec<TerminalSpec>, width: f64, gutter: f64) -> Self {
        let count = specs.len() as f64;
        // Labels side by side need the room that the gutter gives them when stacked.
        let across = gutter + 4.0;
        let (mut plan, outward, pitch) = match device.facing {
            Facing::Left | Facing::Right | Facing::Both => (Self::sized((width, PITCH * count)), LEFT, PITCH),
            Facing::Up => (Self::sized((across * count, 100.0 + 10.0 * count)), UP, across),
            Facing::Down => (Self::sized((across * count, 100.0 + 10.0 * count)), DOWN, across),
        };
        plan.sideways = outward != LEFT;
        plan.face -= outward * if plan.sideways { 15.0 } else { gutter / 2.0 - 2.0 };
        for (index, spec) in specs.into_iter().enumerate() {
            plan.on_edge(spec, outward, pitch * (index as f64 + 0.5));
        }
        plan
    }

    fn through(size: (f64, f64), face_y: f64, specs: Vec<TerminalSpec>, sides: &[(Vec2, f64)]) -> Self {
        let mut plan = Self::sized(size);
        plan.face.y = face_y;
        for (spec, &(outward, along)) in specs.into_iter().zip(sides) {
            plan.on_edge(spec, outward, along);
        }
        plan
    }

    fn with_line_and_load(mut self) -> Self {
        self.letter("LINE", (7.0, 20.0), RIGHT);
        self.letter("LOAD", (self.size.width - 6.0, 20.0), LEFT);
        self
    }

    fn panel(device: &Device, specs: Vec<TerminalSpec>) -> Self {
        let rows = specs.len() - 4;
        let is_main = device.old_kind() == DeviceKind::Panel;
        let mut plan = match is_main {
            true => Self::sized((160.0, 44.0 + PITCH * (rows + 2) as f64)),
            false => Self::sized((200.0, 74.0 + PITCH * rows.max(2) as f64)),
        };
        let screw_x = plan.size.width - 16.0;
        let row_y = |row: usize| if is_main { 62.0 } else { 40.0 } + PITCH * row as f64;
        let mut row = 0;
        for breaker in &device.breakers {
            let rating = match device.breakers.len() {
                1 => format!("{} A", breaker.amps),
                _ => format!("{}: {}A", breaker.id.as_str().to_uppercase(), breaker.amps),
            };
            plan.letter(&rating, (screw_x - 14.0, row_y(row)), LEFT);
            if breaker.poles == 2 {
                plan.letter("2-POLE", (screw_x - 14.0, row_y(row + 1)), LEFT);
            }
            row += usize::from(breaker.poles);
            if breaker.gfci {
                plan.letter("GFCI NEU", (screw_x - 14.0, row_y(row)), LEFT);
                row += 1;
            }
        }
        for (index, spec) in specs.into_iter().enumerate() {
            match (index.checked_sub(rows), is_main) {
                (None, _) => plan.terminals.push((spec, Point::new(screw_x, row_y(index)), RIGHT)),
                (Some(leg @ 0..2), true) => {
                    let at = Point::new(BUS_OFFSETS[leg], 21.0);
                    plan.letter(&spec.label.replace("BUS ", ""), at + RIGHT * 14.0, RIGHT);
                    plan.terminals.push((spec, at, Vec2::ZERO));
                }
                (Some(bar), true) => {
                    let y = row_y(rows + bar - 2) + 6.0;
                    plan.letter(&spec.name.to_uppercase(), (16.0, y - 19.0), RIGHT);
                    plan.terminals.push((spec, Point::new(screw_x, y), RIGHT));
                }
                (Some(leg @ 0..2), false) => {
                    plan.letter(&spec.label.replace("MAIN ", ""), (14.0, row_y(leg)), RIGHT);
                    plan.terminals.push((spec, Point::new(0.0, row_y(leg)), LEFT));
                }
                (Some(bar), false) => plan.on_edge(spec, DOWN, 56.0 + 88.0 * (bar - 2) as f64),
            }
        }
        plan
    }
}
