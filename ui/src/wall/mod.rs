//! Wiring Lab's canvas: the wall with its cables, or one open box.
//!
//! Each view is laid out at one size, and then scaled to fill the canvas. It says what was tapped or dragged,
//! and leaves what that means to the rules.

mod devices;
mod framing;
mod hand;
mod instruments;
mod interior;
mod paint_box;
mod paint_wall;
mod routes;
mod screws;
mod tags;

use std::collections::HashMap;

use content::kind::Key;
use content::wall::{BoxName, CableName, CableType, EndName, Wall};
use content::{DeviceName, TerminalName};
use kurbo::{Affine, Point, Rect, Size};
use slint::Image;

use self::framing::Framing;
use self::hand::Hand;
use self::interior::Interior;
use crate::draw::palette::{ACCENT, BOARD, Color};
use crate::draw::{Easel, Painter, Plate};
use crate::screens::{BreakerLook, PointerPhase, Sprite};
use crate::workspace::Control;
use crate::{Style, Surface, TAP_SLOP, text_size};

/// How far from a thing a finger may land.
const REACH: f64 = 26.0;

/// Something that a finger can mean.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Target {
    Box(BoxName),
    /// Beside a box. A tap on it and then on another box runs a cable, as a drag does.
    NewCable(BoxName),
    Cable(CableName),
    Control(DeviceName, Control),
    End(EndName),
    Screw(TerminalName),
    /// By its place among the box's splices.
    Connector(usize),
    Tab(DeviceName, Key),
    /// Of the known live outlet beside the panel. The hot is 0.
    Slot(usize),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Touch {
    Tap(Option<Target>),
    Drag(Target, Option<Target>),
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct DeviceLook {
    pub state: u8,
    /// For each of its loads.
    pub powered: Vec<bool>,
    pub sounding: bool,
    pub has_heater: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BoxStatus {
    Empty,
    LooseEnds(usize),
    MadeUp,
    Tagged,
    /// Its cover plate is on.
    Covered,
}

/// What is being held to the wall.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Instrument {
    /// Its red lamp, and then its two amber ones.
    Tester {
        lit: [bool; 3],
    },
    Pen {
        chirps: bool,
    },
}

/// All that is shown besides the wall itself.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Look {
    pub devices: HashMap<DeviceName, DeviceLook>,
    pub statuses: HashMap<BoxName, BoxStatus>,
    pub breaker: BreakerLook,
    pub locked: bool,
    /// The ends of the wires that carry current.
    pub flowing: Vec<(BoxName, EndName)>,
    /// What is selected, or what a hint or the guide points to.
    pub ringed: Vec<Target>,
    /// Red, then black.
    pub probes: [Option<Target>; 2],
    /// From post 1.
    pub posts: Vec<Target>,
    /// The cable that a drag from a box would run.
    pub spool: Option<CableType>,
    /// Whether a drag in a box moves a wire.
    pub wiring: bool,
    pub known_live: String,
    pub instrument: Option<(Target, Instrument)>,
}

enum View {
    Wall(Framing),
    Box(Box<Interior>),
}

/// A finger that is down, in the view's own coordinates.
struct Press {
    on: Option<Target>,
    from: Point,
    at: Point,
    is_drag: bool,
}

pub struct WallCanvas {
    surface: Surface,
    style: Style,
    easel: Easel,
    wall: Wall,
    opened: Option<BoxName>,
    view: View,
    press: Option<Press>,
    drawn: Option<(Look, Option<Held>, Image)>,
}

impl WallCanvas {
    pub fn new(surface: Surface, wall: &Wall, opened: Option<&BoxName>) -> Self {
        let view = match opened {
            Some(place) => View::Box(Interior::new(wall, place).into()),
            None => View::Wall(Framing::new(wall)),
        };
        let (wall, opened) = (wall.clone(), opened.cloned());
        Self {
            surface,
            style: Style::in_force(),
            easel: Easel::default(),
            wall,
            opened,
            view,
            press: None,
            drawn: None,
        }
    }

    /// Lays the view out again, if anything in it has changed.
    pub fn follow(&mut self, surface: Surface, wall: &Wall, opened: Option<&BoxName>) {
        if (surface, wall, opened) != (self.surface, &self.wall, self.opened.as_ref())
            || self.style != Style::in_force()
        {
            *self = Self { easel: std::mem::take(&mut self.easel), ..Self::new(surface, wall, opened) };
        }
    }

    /// From the view's coordinates to the canvas's.
    fn fit(&self) -> Affine {
        fitted(if self.opened.is_some() { interior::SIZE } else { framing::SIZE }, self.surface.size)
    }

    fn target_at(&self, at: Point, look: &Look) -> Option<Target> {
        match &self.view {
            View::Wall(framing) => framing.target_at(at, look),
            View::Box(interior) => interior.target_at(at),
        }
    }

    pub fn pointer(&mut self, phase: PointerPhase, at: Point) -> Option<Touch> {
        let at = self.fit().inverse() * at;
        let under = self.drawn.as_ref().and_then(|(look, ..)| self.target_at(at, look));
        match phase {
            PointerPhase::Press => self.press = Some(Press { on: under, from: at, at, is_drag: false }),
            PointerPhase::Move => {
                let press = self.press.as_mut()?;
                press.at = at;
                press.is_drag |= press.from.distance(at) > TAP_SLOP;
            }
            PointerPhase::Cancel => self.press = None,
            PointerPhase::Release => {
                let press = self.press.take()?;
                if press.is_drag || press.from.distance(at) > TAP_SLOP {
                    return Some(Touch::Drag(self.dragged(press.on?), under));
                }
                return Some(Touch::Tap(press.on));
            }
        }
        None
    }

    /// A drag from a screw takes the wire that is under it, and one from a switch on the wall is from its box.
    pub fn dragged(&self, pressed: Target) -> Target {
        match (&self.view, pressed) {
            (View::Box(interior), pressed) => interior.end_under(&pressed).map_or(pressed, Target::End),
            (View::Wall(_), Target::Control(device, control)) => {
                self.wall.box_of(&device).map_or(Target::Control(device, control), Target::Box)
            }
            (View::Wall(_), Target::NewCable(place)) => Target::Box(place),
            (View::Wall(_), pressed) => pressed,
        }
    }

    /// Everything that can be touched, each with a spot on the canvas where a tap finds it.
    pub fn targets(&self) -> Vec<(Target, Rect)> {
        let spots = match &self.view {
            View::Wall(framing) => {
                framing.spots(self.drawn.as_ref().is_some_and(|(look, ..)| look.spool.is_some()))
            }
            View::Box(interior) => interior.spots(),
        };
        let area = |at: Point| Rect::from_center_size(self.fit() * at, (2.0 * REACH, 2.0 * REACH));
        spots.into_iter().map(|(target, at)| (target, area(at))).collect()
    }

    fn held(&self, look: &Look) -> Option<Held> {
        let press = self.press.as_ref().filter(|press| press.is_drag)?;
        let target = self.dragged(press.on.clone()?);
        let is_wire = matches!(target, Target::End(_) | Target::Screw(_) | Target::Connector(_));
        if self.opened.is_some() && !(look.wiring && is_wire) {
            return None;
        }
        Some(Held { target, from: press.from, at: press.at, over: self.target_at(press.at, look) })
    }

    pub fn picture(&mut self, look: Look) -> Image {
        let held = self.held(&look);
        if let Some((drawn_look, drawn_held, image)) = &self.drawn {
            let is_same_hand = match &self.view {
                View::Wall(_) => *drawn_held == held,
                View::Box(_) => lifted(drawn_held) == lifted(&held),
            };
            if is_same_hand && *drawn_look == look {
                return image.clone();
            }
        }
        let (mut painter, _) = Painter::over(self.surface.size.to_rect(), self.surface.scale);
        painter.fill(&self.surface.size.to_rect().inflate(2.0, 2.0), BOARD);
        painter.within(self.fit(), |painter| match &self.view {
            View::Wall(framing) => paint_wall::paint(painter, &self.wall, framing, &look, held.as_ref()),
            View::Box(interior) => paint_box::paint(painter, &self.wall, interior, &look, lifted(&held)),
        });
        let image = painter.finish_on(&mut self.easel);
        self.drawn = Some((look, held, image.clone()));
        image
    }

    /// The wire that is being dragged, to lie over the last picture of an open box.
    pub fn in_hand(&self) -> Option<Sprite> {
        let (View::Box(interior), Some((look, ..))) = (&self.view, &self.drawn) else { return None };
        let hand = Hand::new(interior, &self.held(look)?);
        let area = self.fit().transform_rect_bbox(hand.area()?).intersect(self.surface.size.to_rect());
        if area.is_zero_area() {
            return None;
        }
        let (mut painter, corner) = Painter::over(area, self.surface.scale);
        painter.within(self.fit(), |painter| hand.paint(painter));
        Some(Sprite { image: painter.finish(), x: corner.x as f32, y: corner.y as f32, opacity: 1.0 })
    }
}

fn lifted(held: &Option<Held>) -> Option<&Target> {
    held.as_ref().map(|held| &held.target)
}

/// What is being dragged.
#[derive(PartialEq)]
struct Held {
    target: Target,
    from: Point,
    at: Point,
    over: Option<Target>,
}

/// In logical pixels, for the wall or an open box on a canvas of this size.
pub fn smallest_lettering(canvas: Size, is_in_a_box: bool) -> f64 {
    text_size::TINY * fitted(if is_in_a_box { interior::SIZE } else { framing::SIZE }, canvas).as_coeffs()[0]
}

/// The wall in small, with one box marked.
pub fn thumbnail(wall: &Wall, marked: &BoxName, surface: Surface) -> Image {
    let (mut painter, _) = Painter::over(surface.size.to_rect(), surface.scale);
    painter.fill(&surface.size.to_rounded_rect(8.0), BOARD);
    painter.within(fitted(framing::SIZE, surface.size), |painter| {
        paint_wall::paint_small(painter, wall, &Framing::new(wall), marked)
    });
    painter.finish()
}

fn fitted(view: Size, room: Size) -> Affine {
    let scale = (room.width / view.width).min(room.height / view.height);
    Affine::translate((room - view * scale).to_vec2() / 2.0) * Affine::scale(scale)
}

fn ring(painter: &mut Painter, at: Point) {
    painter.stroke(&kurbo::Circle::new(at, 20.0), ACCENT, 3.0);
    painter.stroke(&kurbo::Circle::new(at, 26.0), ACCENT.with_alpha(0.45), 1.5);
}

/// A label on a dark pill.
fn pill(painter: &mut Painter, text: &str, at: Point, fill: Color, ink: Color) {
    Plate::new(text, text_size::SMALL).paint(painter, at, fill, ink);
}
