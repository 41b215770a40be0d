//! What is under a point of the canvas, and the labelled items that say where to point.

use std::f64::consts::TAU;

use content::kind::{Load, Purpose, Worked};
use content::{Screw, TerminalName};
use kurbo::{Point, Rect, Size, Vec2};
use words::finding;

use super::camera::Camera;
use super::harness::Harness;
use super::layout::{Layout, Part};
use super::route::Route;
use super::scene::{Control, Scene, Tool};
use crate::{Item, Role};

/// In logical pixels, whatever the zoom.
pub const TERMINAL_REACH: f64 = 28.0;
const WIRE_REACH: f64 = 16.0;
const SHORT_WIRE_REACH: f64 = 11.0;
/// That of a pigtail's connector or a bar's hole, each of which stands for its terminal.
const FITTING_REACH: f64 = 13.0;
/// How far off a wire a finger may land and still pick it: the hoped for, and the least that will do.
const PICKING_ROOM: [f64; 2] = [13.0, 9.0];
const FINGER: Size = Size::new(44.0, 44.0);

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Hit {
    Terminal(usize),
    Control(usize, Control),
    Wire(usize),
    Part(usize),
}

pub struct Targets<'a> {
    pub layout: &'a Layout,
    pub harness: &'a Harness,
    pub scene: &'a Scene,
    pub camera: Camera,
}

impl Targets<'_> {
    pub fn takes_tool(&self, terminal: usize) -> bool {
        match self.scene.tool {
            Tool::Probe => true,
            Tool::Lift | Tool::Plug => false,
            Tool::Wire(_) | Tool::Locked => self.layout.terminals[terminal].screw != Screw::TestPoint,
        }
    }

    /// Where the test load can go, with each one's place on the screen.
    pub fn receptacles(&self) -> impl Iterator<Item = (usize, Rect)> {
        let takes_plug = |load: &Load| load.purpose == Purpose::Receptacle && load.volts == 120;
        let parts = self.layout.parts.iter().enumerate();
        parts
            .filter(move |(_, part)| part.device.kind.loads.values().any(takes_plug))
            .map(|(index, part)| (index, self.camera.transform().transform_rect_bbox(part.body)))
    }

    pub fn terminal_near(&self, at: Point, wanted: impl Fn(usize) -> bool) -> Option<usize> {
        self.nearest_terminal(at, |index| self.takes_tool(index) && wanted(index))
    }

    /// The nearest terminal that takes a wire, whatever tool is in hand.
    pub fn screw_near(&self, at: Point) -> Option<usize> {
        self.nearest_terminal(at, |index| self.layout.terminals[index].screw != Screw::TestPoint)
    }

    fn nearest_terminal(&self, at: Point, wanted: impl Fn(usize) -> bool) -> Option<usize> {
        let terminals = || self.layout.terminals.iter().enumerate();
        let screws = terminals().map(|(index, it)| (index, it.at, TERMINAL_REACH));
        let holes =
            terminals().flat_map(|(index, it)| it.seats[1..].iter().map(move |hole| (index, hole.at)));
        let connectors = self.harness.connectors.iter().map(|it| (it.terminal, it.center()));
        let fittings = holes.chain(connectors).map(|(index, place)| (index, place, FITTING_REACH));
        let in_reach = screws.chain(fittings).filter_map(|(index, place, reach)| {
            let distance = self.camera.to_screen(place).distance(at);
            (distance <= reach && wanted(index)).then_some((index, distance))
        });
        nearest(in_reach, TERMINAL_REACH)
    }

    pub fn under(&self, at: Point) -> Option<Hit> {
        if self.scene.tool == Tool::Plug {
            return self.receptacles().find(|(_, area)| area.contains(at)).map(|(part, _)| Hit::Part(part));
        }
        // A short wire lies wholly within reach of its terminals, so its very middle is kept for it.
        let is_middle = |route: &Route| {
            let [start, middle] = [0.0, 0.5].map(|share| self.camera.to_screen(route.along(share)));
            start.distance(middle) < TERMINAL_REACH + SHORT_WIRE_REACH
                && middle.distance(at) < SHORT_WIRE_REACH
        };
        if let Some(index) = self
            .tag_under(at)
            .or_else(|| self.jumper_under(at))
            .or_else(|| self.harness.routes.iter().position(is_middle))
        {
            return Some(Hit::Wire(index));
        }
        let control = || {
            self.controls()
                .find(|(.., area)| area.contains(at))
                .map(|(part, control, _)| Hit::Control(part, control))
        };
        let wire = || {
            let world = self.camera.to_world(at);
            nearest(
                self.harness.routes.iter().map(|route| route.distance(world) * self.camera.zoom).enumerate(),
                WIRE_REACH,
            )
        };
        let part = |area: &dyn Fn(&Part) -> Rect| {
            let mut parts = self.layout.parts.iter().take_while(|_| self.parts_can_be_selected());
            parts.position(|part| area(part).contains(self.camera.to_world(at))).map(Hit::Part)
        };
        // A name tag wins over a wire that passes close by it.
        let tag = |part: &Part| part.shown_tag_area(self.camera.lettering_size());
        self.terminal_near(at, |_| true)
            .map(Hit::Terminal)
            .or_else(control)
            .or_else(|| part(&tag))
            .or_else(|| wire().map(Hit::Wire))
            .or_else(|| part(&|part| part.body.union(tag(part).inflate(0.0, 14.0))))
    }

    /// A wire's color tag is its handle, even among other wires or near a terminal.
    fn tag_under(&self, at: Point) -> Option<usize> {
        let view = self.camera.transform();
        let is_on_screw = self.layout.terminals.iter().any(|it| (view * it.at).distance(at) < FITTING_REACH);
        if is_on_screw {
            return None;
        }
        let touched = self.harness.tags(self.camera.lettering_size()).filter_map(|(index, area)| {
            let area = view.transform_rect_bbox(area).inflate(2.0, 4.0);
            area.contains(at).then(|| (index, area.center().distance(at)))
        });
        nearest(touched, f64::INFINITY)
    }

    /// A jumper hugs its screws and the other wires on them, so it takes whatever is nearest its middle.
    fn jumper_under(&self, at: Point) -> Option<usize> {
        let jumpers =
            self.harness.routes.iter().enumerate().filter(|(_, it)| it.look.from.device == it.look.to.device);
        let middles =
            jumpers.map(|(index, route)| (index, self.camera.to_screen(route.along(0.5)).distance(at)));
        let screws = self.layout.terminals.iter().map(|it| self.camera.to_screen(it.at).distance(at));
        let is_in_reach = self.scene.jumpers && matches!(self.scene.tool, Tool::Wire(_));
        if is_in_reach { nearest(middles, screws.fold(WIRE_REACH, f64::min)) } else { None }
    }

    /// When some terminals have no post, a tap on a device brings the posts to it.
    fn parts_can_be_selected(&self) -> bool {
        let posts = &self.scene.wiring.posts;
        !posts.is_empty() && self.layout.terminals.iter().any(|terminal| !posts.contains(&terminal.name))
    }

    fn controls(&self) -> impl Iterator<Item = (usize, Control, Rect)> {
        self.layout.parts.iter().enumerate().flat_map(|(index, part)| {
            let controls: &[(Control, f64)] = match part.device.kind.worked {
                Some(Worked::Toggle) => &[(Control::Toggle, 0.0)],
                Some(Worked::TestAndReset) => &[(Control::Test, -0.5), (Control::Reset, 0.5)],
                None => &[],
            };
            let (face, size) = (self.camera.to_screen(part.face), FINGER * self.camera.zoom.max(1.0));
            controls.iter().map(move |&(control, side)| {
                (index, control, Rect::from_center_size(face + Vec2::new(side * size.width, 0.0), size))
            })
        })
    }

    /// The spot on a wire that is most surely a tap on it and on nothing else.
    fn wire_handle(&self, index: usize) -> Option<Point> {
        let view = self.camera.viewport.to_rect().inflate(-4.0, -4.0);
        let picks = |at: Point| self.under(at) == Some(Hit::Wire(index));
        let route = &self.harness.routes[index];
        let tag = self.harness.tags(self.camera.lettering_size()).find(|&(wire, _)| wire == index);
        let likeliest = tag.map(|(_, area)| area.center()).into_iter().chain([route.along(0.5)]);
        let points = likeliest.chain(route.middle_first());
        let spots = points.map(|point| self.camera.to_screen(point).round()).filter(|&at| view.contains(at));
        // Away from the top edge first, where a notice may lie.
        let (low, mut high): (Vec<Point>, Vec<Point>) = spots.partition(|at| at.y >= 64.0);
        high.sort_by(|a, b| b.y.total_cmp(&a.y));
        let has_room = |at: Point, room: f64| {
            picks(at) && (0..8).all(|step| picks(at + Vec2::from_angle(TAU * f64::from(step) / 8.0) * room))
        };
        let [ample, least] = PICKING_ROOM;
        let tries = [(&low, ample), (&low, least), (&high, least), (&low, 0.0), (&high, 0.0)];
        tries.into_iter().find_map(|(spots, room)| spots.iter().copied().find(|&at| has_room(at, room)))
    }

    pub fn letterings(&self) -> Vec<Item> {
        let (size, view) = (self.camera.lettering_size(), self.camera.transform());
        let role = Role::Text { size: size * self.camera.zoom, clipped: false };
        let all = self.layout.parts.iter().flat_map(|part| part.letterings.iter().chain([&part.tag]));
        let items = all.map(|lettering| {
            Item::new(
                "",
                lettering.shown(),
                role.clone(),
                view.transform_rect_bbox(lettering.shown_area(size)),
            )
        });
        items.filter(|item| self.camera.viewport.to_rect().contains_rect(item.area)).collect()
    }

    fn receptacle_items(&self) -> impl Iterator<Item = Item> {
        let view = self.camera.viewport.to_rect();
        self.receptacles().filter(move |(_, area)| view.contains(area.center())).map(move |(index, area)| {
            let part = &self.layout.parts[index];
            let selected = self.scene.wiring.devices.get(index).is_some_and(|look| look.test_load);
            Item { selected, ..Item::new(&part.name, part.tag.shown(), Role::Button, area.intersect(view)) }
        })
    }

    pub fn items(&self, armed: Option<usize>) -> Vec<Item> {
        if self.scene.tool == Tool::Plug {
            return self.receptacle_items().chain(self.letterings()).collect();
        }
        let mut items = Vec::new();
        let enabled = self.scene.tool != Tool::Locked;
        for (_, terminal) in self
            .layout
            .terminals
            .iter()
            .enumerate()
            .filter(|&(index, it)| self.takes_tool(index) && !it.is_twin)
        {
            let area = Rect::from_center_size(
                self.camera.to_screen(terminal.at),
                (2.0 * TERMINAL_REACH, 2.0 * TERMINAL_REACH),
            );
            let selected = armed.is_some_and(|armed| self.layout.terminals[armed].name == terminal.name)
                || self.scene.probes.iter().flatten().any(|name| *name == terminal.name);
            items.push(Item {
                enabled,
                selected,
                ..Item::new(&terminal.name, self.layout.label(terminal), Role::Terminal, area)
            });
        }
        let view = self.camera.viewport.to_rect();
        for (index, control, area) in self.controls().filter(|(.., area)| view.contains_rect(*area)) {
            let part = &self.layout.parts[index];
            let id = match control {
                Control::Toggle => "toggle",
                Control::Test => "test",
                Control::Reset => "reset",
            };
            let thrown = self.scene.wiring.devices.get(index).is_some_and(|look| look.state > 0);
            let item =
                Item::new(format!("{}.{id}", part.name), control.label(&part.tag.text), Role::Button, area);
            items.push(Item { selected: control != Control::Test && !thrown, ..item });
        }
        for part in self.layout.parts.iter().take_while(|_| self.parts_can_be_selected()) {
            let tag = self.camera.to_screen(part.shown_tag_area(self.camera.lettering_size()).center());
            let selected = self.scene.wiring.posts.iter().any(|terminal| terminal.device == part.name);
            let item =
                Item::new(&part.name, part.tag.shown(), Role::Button, Rect::from_center_size(tag, FINGER));
            items.push(Item { selected, ..item });
        }
        for (index, route) in self.harness.routes.iter().enumerate() {
            let (Some(handle), look) = (self.wire_handle(index), route.look.clone()) else { continue };
            let end = |name| self.layout.terminal(name).map(|it| self.layout.label(it)).unwrap_or_default();
            let label = finding!(
                "canvas-wire",
                color = look.color.keyword(),
                from = end(&look.from),
                to = end(&look.to)
            );
            let id = wire_id(&look.from, &look.to);
            let role = Role::Wire { from: look.from, to: look.to, color: look.color };
            let selected =
                self.scene.wiring.flagged.contains(&index) || self.scene.wiring.lifted.contains(&index);
            items.push(Item {
                enabled,
                selected,
                ..Item::new(id, label, role, Rect::from_center_size(handle, FINGER))
            });
        }
        for connector in &self.harness.connectors {
            let terminal = &self.layout.terminals[connector.terminal];
            let area = self.camera.transform().transform_rect_bbox(connector.area());
            let label = finding!("canvas-pigtail", screw = self.layout.label(terminal));
            if view.contains_rect(area) {
                items.push(Item::new(format!("pigtail:{}", terminal.name), label, Role::Image, area));
            }
        }
        items.retain(|item| view.contains(item.area.center()));
        for Item { area, .. } in &mut items {
            // Trimmed on both sides, so that its middle stays the place to tap.
            *area = area.inflate(area.x0.min(view.x1 - area.x1).min(0.0), 0.0);
        }
        items.extend(self.letterings());
        items
    }
}

pub fn wire_id(from: &TerminalName, to: &TerminalName) -> String {
    format!("wire:{from}:{to}")
}

fn nearest(distances: impl Iterator<Item = (usize, f64)>, reach: f64) -> Option<usize> {
    distances
        .filter(|&(_, distance)| distance <= reach)
        .min_by(|a, b| a.1.total_cmp(&b.1))
        .map(|(index, _)| index)
}
