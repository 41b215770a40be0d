//! One device's body, terminals and lettering, from its kind's face or from its parameters.

use content::kind::face::{Body, Edge, Row};
use content::kind::{Side, Takes};
use content::{Device, Facing, Leg, TerminalSpec};
use kurbo::{Point, Rect, Size, Vec2};

use crate::draw::{font, width_within};

/// For a kind whose file has no face.
const PLAIN_ROW: Row = Row { width: 130.0, gutter: 52.0 };
/// The distance between neighboring terminals.
pub const PITCH: f64 = 52.0;
/// How far a main panel's buses are from its back edge.
pub const BUS_OFFSETS: [f64; 2] = [32.0, 92.0];
/// The distance between the holes of a main panel's bar, and of a sub-panel's.
pub const HOLE_PITCH: [f64; 2] = [20.0, 18.0];
const TWO_POLE: &str = "2-POLE";
const LEFT: Vec2 = Vec2::new(-1.0, 0.0);
const RIGHT: Vec2 = Vec2::new(1.0, 0.0);
pub const UP: Vec2 = Vec2::new(0.0, -1.0);
pub const DOWN: Vec2 = Vec2::new(0.0, 1.0);

/// Lettering that keeps one side at `anchor` and grows toward `toward` as its size changes.
#[derive(Clone, Debug)]
pub struct Lettering {
    /// In English, by which the wires are routed, so that they lie the same in any language.
    pub text: String,
    /// A translation is narrowed to the wider of this and the English.
    pub room: f64,
    pub anchor: Point,
    pub toward: Vec2,
}

impl Lettering {
    pub fn shown(&self) -> String {
        if self.text == TWO_POLE {
            words::finding!("canvas-two-pole").to_string()
        } else {
            words::translated(&self.text)
        }
    }

    /// That of the English.
    pub fn area(&self, size: f64) -> Rect {
        self.area_of(Size::new(font::width(&self.text, size), size))
    }

    pub fn shown_area(&self, size: f64) -> Rect {
        let room = self.room.max(font::width(&self.text, size));
        self.area_of(Size::new(width_within(&self.shown(), size, room), size))
    }

    fn area_of(&self, extent: Size) -> Rect {
        let shift = Vec2::new(self.toward.x * extent.width, self.toward.y * extent.height) / 2.0;
        Rect::from_center_size(self.anchor + shift, extent)
    }
}

/// A place that holds one wire: a screw, or a hole in a panel's bar.
#[derive(Clone, Copy, Debug)]
pub struct Seat {
    pub at: Point,
    /// Where its wire turns to leave the device, having passed its neighbors.
    pub bend: Point,
    pub outward: Vec2,
}

impl Seat {
    pub fn straight(at: Point, outward: Vec2) -> Self {
        Self { at, bend: at, outward }
    }
}

/// A device facing left with its corner at the origin.
#[derive(Default)]
pub struct Plan {
    pub size: Size,
    pub face: Point,
    pub sideways: bool,
    /// Each with the way that a wire leaves it.
    pub terminals: Vec<(TerminalSpec, Point, Vec2)>,
    /// The further holes of each bar, by its place among the terminals, the handiest first.
    pub holes: Vec<(usize, Seat)>,
    pub letterings: Vec<Lettering>,
}

impl Plan {
    pub fn of(device: &Device) -> Self {
        let (kind, specs) = (&device.kind, device.terminals());
        match (&kind.face.body, kind.face.row) {
            _ if kind.takes(Takes::Breakers) => Self::panel(device, specs),
            _ if kind.takes(Takes::Splices) => Self::junction_box(specs),
            (Some(body), None) => Self::fixed(body, &specs),
            (Some(body), Some(_)) if device.facing == Facing::Both => Self::fixed(body, &specs),
            (_, row) => Self::one_sided(device, specs, row.unwrap_or(PLAIN_ROW)),
        }
    }

    fn junction_box(specs: Vec<TerminalSpec>) -> Self {
        let mut plan = Self::sized((110.0, 16.0 + PITCH * specs.len().max(1) as f64));
        for (row, spec) in specs.into_iter().enumerate() {
            let at = Point::new(55.0, 42.0 + PITCH * row as f64);
            plan.letter(&spec.label, at + UP * 15.0, UP);
            plan.terminals.push((spec, at, Vec2::ZERO));
        }
        plan
    }

    fn sized(size: impl Into<Size>) -> Self {
        let size = size.into();
        Self { size, face: size.to_rect().center(), ..Self::default() }
    }

    fn letter(&mut self, text: &str, anchor: impl Into<Point>, toward: Vec2) {
        self.letterings.push(Lettering { text: text.to_owned(), room: 0.0, anchor: anchor.into(), toward });
    }

    /// Puts a terminal on an edge, `along` it, with its label just inside.
    fn on_edge(&mut self, spec: TerminalSpec, label: Option<&str>, outward: Vec2, along: f64) {
        let at = match outward {
            LEFT => Point::new(0.0, along),
            RIGHT => Point::new(self.size.width, along),
            UP => Point::new(along, 0.0),
            _ => Point::new(along, self.size.height),
        };
        self.letter(label.unwrap_or(&spec.label), at - outward * 14.0, -outward);
        self.terminals.push((spec, at, outward));
    }

    fn one_sided(device: &Device, specs: Vec<TerminalSpec>, Row { width, gutter }: Row) -> Self {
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
            plan.on_edge(spec, None, outward, pitch * (index as f64 + 0.5));
        }
        plan
    }

    fn fixed(body: &Body, specs: &[TerminalSpec]) -> Self {
        let point = |[x, y]: [f64; 2]| Point::new(x, y);
        let mut plan = Self::sized((body.size[0], body.size[1]));
        plan.face = point(body.center);
        for screw in &body.screws {
            let Some(spec) = specs.iter().find(|spec| spec.name == screw.terminal.as_str()) else { continue };
            match screw.edge {
                Some(edge) => plan.on_edge(spec.clone(), screw.label.as_deref(), outward(edge), screw.along),
                None => plan.terminals.push((spec.clone(), point(screw.at.unwrap_or_default()), Vec2::ZERO)),
            }
        }
        for lettering in &body.lettering {
            plan.letter(&lettering.text, point(lettering.at), -outward(lettering.edge));
        }
        plan
    }

    fn panel(device: &Device, specs: Vec<TerminalSpec>) -> Self {
        let rows: usize = device.breakers.iter().map(|breaker| breaker.screws()).sum();
        let is_main = device.kind.supply.is_some();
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
                plan.letter(TWO_POLE, (screw_x - 14.0, row_y(row + 1)), LEFT);
            }
            row += usize::from(breaker.poles);
            if breaker.gfci {
                plan.letter("GFCI NEU", (screw_x - 14.0, row_y(row)), LEFT);
                row += 1;
            }
        }
        let mut bars = 0;
        for (index, spec) in specs.into_iter().enumerate() {
            let Some(own) = device.kind.terminals.get(spec.name.as_str()) else {
                plan.terminals.push((spec, Point::new(screw_x, row_y(index)), RIGHT));
                continue;
            };
            if own.side == Side::Bus {
                let (leg, letter) = if own.leg == Some(Leg::B) { (1, "B") } else { (0, "A") };
                let (at, outward) = if is_main {
                    (Point::new(BUS_OFFSETS[leg], 21.0), Vec2::ZERO)
                } else {
                    (Point::new(0.0, row_y(leg)), LEFT)
                };
                plan.letter(letter, at + RIGHT * 14.0, RIGHT);
                plan.terminals.push((spec, at, outward));
                continue;
            }
            if is_main {
                let y = row_y(rows + bars) + 6.0;
                plan.letter(&spec.name.to_uppercase(), (16.0, y - 19.0), RIGHT);
                plan.terminals.push((spec, Point::new(screw_x, y), RIGHT));
            } else {
                plan.on_edge(spec, None, DOWN, 56.0 + 88.0 * bars as f64);
            }
            let holes = bar_holes(plan.terminals[index].1, is_main, bars == 0);
            plan.holes.extend(holes.into_iter().map(|hole| (index, hole)));
            bars += 1;
        }
        plan
    }
}

/// Beside the bar's terminal at `first`. Each has a lane of its own out of the panel, clear of the lettering.
fn bar_holes(first: Point, is_main: bool, is_upper: bool) -> Vec<Seat> {
    if !is_main {
        let hole = |place: f64| Seat::straight(first + Vec2::new(place * HOLE_PITCH[1], -5.0), DOWN);
        return [1.0, -1.0, 2.0, -2.0].map(hole).into();
    }
    let hole = |place: f64| first + LEFT * place * HOLE_PITCH[0];
    if !is_upper {
        return [1.0, 2.0, 3.0, 4.0].map(|place| Seat::straight(hole(place), DOWN)).into();
    }
    let lanes = [(1.0, (5.0, 18.0)), (2.0, (8.0, -19.0)), (3.0, (24.0, 30.0))];
    lanes
        .map(|(place, turn)| Seat { at: hole(place), bend: hole(place) + Vec2::from(turn), outward: RIGHT })
        .into()
}

fn outward(edge: Edge) -> Vec2 {
    match edge {
        Edge::Left => LEFT,
        Edge::Right => RIGHT,
        Edge::Top => UP,
        Edge::Bottom => DOWN,
    }
}
