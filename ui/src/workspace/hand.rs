//! Turns presses, moves and releases on the canvas into acts: wiring, pulling, probing, panning.

use kurbo::{Point, Vec2};

use super::hit::{Hit, Targets};
use super::scene::{Act, Tool};

#[derive(Clone, Copy, Debug, PartialEq)]
struct Press {
    on: Option<Hit>,
    /// The terminal in reach, from which a drag starts even if the finger came down on a wire.
    near: Option<usize>,
    start: Point,
    dragged: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Hand {
    press: Option<Press>,
    /// The terminal tapped first, waiting for a second tap.
    pub armed: Option<usize>,
    /// Where the finger or mouse is, while it is known.
    pub at: Option<Point>,
}

impl Hand {
    /// The terminal that the wire being dragged starts from.
    pub fn dragging(&self, tool: Tool) -> Option<usize> {
        match (self.press, tool) {
            (Some(Press { near: Some(from), dragged: true, .. }), Tool::Wire(_)) => Some(from),
            _ => None,
        }
    }

    /// The terminal that a wire is about to leave.
    pub fn origin(&self, tool: Tool) -> Option<usize> {
        let pressed = match (self.press, tool) {
            (Some(Press { on: Some(Hit::Terminal(from)), .. }), Tool::Wire(_)) => Some(from),
            _ => None,
        };
        self.dragging(tool).or(self.armed).or(pressed)
    }

    /// The wire that lifting the finger now would tap.
    pub fn held_wire(&self) -> Option<usize> {
        match self.press {
            Some(Press { on: Some(Hit::Wire(index)), dragged: false, .. }) if self.armed.is_none() => {
                Some(index)
            }
            _ => None,
        }
    }

    pub fn press(&mut self, targets: &Targets<'_>, at: Point) {
        let near = targets.terminal_near(at, |_| true);
        self.press = Some(Press { on: targets.under(at), near, start: at, dragged: false });
        self.at = Some(at);
    }

    /// Returns how far to pan.
    pub fn move_to(&mut self, tool: Tool, at: Point) -> Vec2 {
        let before = self.at.replace(at).unwrap_or(at);
        let Some(press) = &mut self.press else { return Vec2::ZERO };
        press.dragged |= press.start.distance(at) > crate::TAP_SLOP;
        if press.dragged && self.dragging(tool).is_none() { at - before } else { Vec2::ZERO }
    }

    /// Whether lifting the finger here would be a tap.
    pub fn is_tapping(&self, at: Point) -> bool {
        self.press.is_some_and(|press| !press.dragged && press.start.distance(at) <= crate::TAP_SLOP)
    }

    pub fn cancel(&mut self) {
        self.press = None;
        self.at = None;
    }

    pub fn release(&mut self, targets: &Targets<'_>, at: Point) -> Option<Act> {
        let tool = targets.scene.tool;
        self.move_to(tool, at);
        // A finger leaves no hover behind; a mouse will move again.
        self.at = None;
        let (dragged_from, press) = (self.dragging(tool), self.press.take()?);
        let name = |terminal: usize| targets.layout.terminals[terminal].name.clone();
        if let Some(from) = dragged_from {
            // A finger that slid but is still on its screw meant a tap.
            if targets.terminal_near(at, |_| true) != Some(from) || press.on != Some(Hit::Terminal(from)) {
                self.armed = None;
                let to = snap(targets, from, at).or_else(|| targets.screw_near(at));
                return Some(to.map_or(Act::DropWire, |to| Act::Connect(name(from), name(to))));
            }
        } else if press.dragged {
            return drag_without_wire(targets, press.start, at);
        }
        let armed = self.armed.take();
        match (press.on?, tool) {
            (Hit::Control(part, control), _) => {
                Some(Act::Operate(targets.layout.parts[part].name.clone(), control))
            }
            (Hit::Part(part), _) => Some(Act::Select(targets.layout.parts[part].name.clone())),
            (Hit::Terminal(_), Tool::Locked) => Some(Act::DropWire),
            (Hit::Terminal(_), Tool::Lift | Tool::Plug) => None,
            (Hit::Wire(wire), _) => armed.is_none().then_some(Act::TapWire(wire)),
            (Hit::Terminal(terminal), Tool::Probe) => Some(Act::Probe(name(terminal))),
            (Hit::Terminal(to), Tool::Wire(_)) => match armed {
                Some(from) if can_join(targets, from, to) => Some(Act::Connect(name(from), name(to))),
                _ => {
                    self.armed = if armed == Some(to) { None } else { Some(to) };
                    None
                }
            },
        }
    }
}

/// In a close view it is a pan. Otherwise, if it touched a screw, the student meant to run a wire.
fn drag_without_wire(targets: &Targets<'_>, start: Point, end: Point) -> Option<Act> {
    let meant_a_wire = !targets.camera.is_zoomed_in() && targets.screw_near(start) != targets.screw_near(end);
    meant_a_wire.then_some(Act::DropWire)
}

pub fn can_join(targets: &Targets<'_>, from: usize, to: usize) -> bool {
    let [start, end] = [from, to].map(|index| &targets.layout.terminals[index]);
    targets.takes_tool(to) && (start.part != end.part || (targets.scene.jumpers && start.name != end.name))
}

/// The terminal that a wire from `from` would land on if let go at `at`.
pub fn snap(targets: &Targets<'_>, from: usize, at: Point) -> Option<usize> {
    targets.terminal_near(at, |to| can_join(targets, from, to))
}
