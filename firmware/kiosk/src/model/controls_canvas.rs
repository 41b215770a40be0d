//! Joins Controls Lab's canvas to its rules: what a touch means, and what each thing is called in scripts.

use content::{ArtLibrary, DeviceName, TerminalName};
use game::controls::{self, Controls, ControlsAction, ControlsTool};
use game::live::{CircuitAction, Control};
use game::{Action, Workbench};
use ui::controls::{ControlsCanvas, Job, Target, Touch, View, WireLook};
use ui::screens::PointerPhase;
use ui::{Item, Point, Rect, Role, Surface};
use words::{finding, translated};

pub struct ControlsView {
    pub canvas: ControlsCanvas,
    /// The first of two taps, or a point of the ladder that is being looked up.
    pub selected: Option<Target>,
    /// The last whose body was tapped, which the faceplate's posts follow.
    pub device: Option<DeviceName>,
    /// Each finger that is on a push button.
    held: Vec<(u64, DeviceName)>,
    /// What the close-up last followed.
    ringed: Vec<TerminalName>,
    was_locked: bool,
    was_done: bool,
}

impl ControlsView {
    pub fn new(controls: &Controls, surface: Surface, art: &ArtLibrary) -> Self {
        let scheme = controls.scheme();
        let job = Job {
            devices: scheme.job.devices.clone(),
            ladder: scheme.ladder.clone(),
            is_grounded: scheme.is_grounded(),
            is_trouble_call: controls.is_trouble_call(),
        };
        Self {
            canvas: ControlsCanvas::new(surface, job, art),
            selected: None,
            device: None,
            held: Vec::new(),
            ringed: Vec::new(),
            was_locked: false,
            was_done: false,
        }
    }

    /// The close-up goes to whatever is newly `ringed` or chatters, to the panel as the lock goes on, and to the
    /// starter once the job works.
    pub fn follow(&mut self, controls: &Controls, ringed: &[TerminalName]) {
        let is_locked = controls.live().is_locked();
        if is_locked && !self.was_locked {
            let mut devices = controls.scheme().job.devices.iter();
            if let Some((panel, _)) = devices.find(|(_, device)| device.kind.supply.is_some()) {
                self.canvas.bring_up(panel);
            }
        }
        self.was_locked = is_locked;
        if controls.is_done() && !self.was_done {
            self.canvas.bring_up_starter();
        }
        self.was_done = controls.is_done();
        if let Some(&chattering) = controls.standing().chattering.first() {
            self.canvas.bring_up(&controls.scheme().job.devices.keys()[chattering]);
        }
        if self.ringed != ringed {
            self.ringed = ringed.to_vec();
            for terminal in ringed {
                self.canvas.bring_up(&terminal.device);
            }
        }
        if controls.tool() != ControlsTool::Wire {
            self.selected = None;
        }
        let view = match controls.filling() {
            None => View::Both,
            Some(controls::ControlsView::Ladder) => View::Ladder,
            Some(controls::ControlsView::Equipment) => View::Equipment,
        };
        let wires = controls.wires().iter().map(|it| WireLook {
            ends: [it.wire.from.clone(), it.wire.to.clone()],
            color: it.wire.color,
            is_control: it.is_control,
            is_background: it.is_background,
            number: it.number,
        });
        self.canvas.follow(view, wires.collect());
    }

    pub fn selected_terminal(&self) -> Option<&TerminalName> {
        match self.selected.as_ref()? {
            Target::Screw(name) | Target::Point(name) => Some(name),
            Target::Operator(_) | Target::Body(_) => None,
        }
    }

    pub fn is_holding(&self, finger: u64) -> bool {
        self.held.iter().any(|&(holding, _)| holding == finger)
    }

    /// A finger comes down, perhaps on a push button.
    pub fn hold(&mut self, controls: &Controls, finger: u64, at: Point) -> Option<ControlsAction> {
        let Some(Target::Operator(name)) = self.canvas.target_at(at) else { return None };
        if !is_button(controls, &name) || is_repairing(controls) {
            return None;
        }
        let is_down = self.held.iter().any(|(_, held)| *held == name);
        self.held.push((finger, name.clone()));
        (!is_down).then_some(ControlsAction::Press(name))
    }

    /// A button comes up with the last finger on it.
    pub fn let_go(&mut self, finger: u64) -> Option<ControlsAction> {
        let (_, name) = self.held.remove(self.held.iter().position(|&(holding, _)| holding == finger)?);
        self.held.iter().all(|(_, held)| *held != name).then_some(ControlsAction::Release(name))
    }

    pub fn pointer(&mut self, controls: &Controls, phase: PointerPhase, at: Point) -> Option<Action> {
        let touch = self.canvas.pointer(phase, at)?;
        let selected = self.selected.take();
        let target = match touch {
            Touch::Drag(from, to) => {
                self.canvas.bring_up(&to.device);
                return Some(CircuitAction::Connect(from, to).into());
            }
            Touch::Tap(target) => target?,
        };
        if !matches!(target, Target::Operator(_)) {
            self.canvas.bring_up(target.device());
        }
        match (target, controls.tool()) {
            (target, _) if is_repairing(controls) => {
                Some(ControlsAction::Repair(target.device().clone()).into())
            }
            (Target::Operator(device), _) => Some(CircuitAction::Operate(device, Control::Toggle).into()),
            (Target::Body(device), _) => {
                // A wire's second screw may have to be brought up first.
                self.selected = selected.filter(|it| matches!(it, Target::Screw(_)));
                self.device = Some(device);
                None
            }
            (Target::Screw(name) | Target::Point(name), ControlsTool::Meter) => {
                self.device = Some(name.device.clone());
                Some(CircuitAction::Probe(name).into())
            }
            (target, _) => match (selected, target) {
                (Some(Target::Screw(from)), Target::Screw(to)) if taps_make_wires(controls) => {
                    Some(CircuitAction::Connect(from, to).into())
                }
                (_, target) => {
                    self.selected = Some(target);
                    None
                }
            },
        }
    }

    pub fn items(&self, controls: &Controls) -> Vec<Item> {
        let devices = &controls.scheme().job.devices;
        let title = |name: &DeviceName| translated(devices[name].title(name));
        let mut items = Vec::new();
        for (target, area) in self.canvas.targets() {
            let is_selected = self.selected.as_ref() == Some(&target);
            let (id, label, role, selected) = match &target {
                Target::Screw(name) => {
                    (name.to_string(), translated(controls.label(name)), Role::Terminal, is_selected)
                }
                Target::Point(name) => {
                    let label = finding!("controls-on-ladder", screw = controls.label(name));
                    (format!("ladder.{name}"), label.to_string(), Role::Terminal, is_selected)
                }
                Target::Operator(name) => {
                    let state = devices
                        .get_index_of(name)
                        .map_or(0, |index| controls.standing().devices[index].state);
                    (device_id(controls, name), title(name), Role::Button, state != 0)
                }
                Target::Body(name) => (body_id(name), title(name), Role::Image, false),
            };
            items.push(Item { selected, ..Item::new(id, label, role, area) });
        }
        for (index, wire, middle) in self.canvas.wires() {
            let [from, to] = wire.ends.clone();
            let label =
                format!("{} – {}", translated(controls.label(&from)), translated(controls.label(&to)));
            let role = Role::Wire { from, to, color: wire.color };
            items.push(Item::new(
                format!("wire.{}", index + 1),
                label,
                role,
                Rect::from_center_size(middle, (2.0, 2.0)),
            ));
        }
        items
    }
}

/// Looking up one screw and then another must not end the job as unsafe work. A drag is always meant.
/// An exam makes no such allowance, which would tell the student whether the lockout is whole.
pub fn taps_make_wires(controls: &Controls) -> bool {
    controls.is_exam || controls.checklist().live_again
}

/// Until the repair is made, a tap on any part with that tool replaces it.
fn is_repairing(controls: &Controls) -> bool {
    controls.tool() == ControlsTool::Repair && !controls.is_done()
}

fn is_button(controls: &Controls, name: &DeviceName) -> bool {
    controls.scheme().job.devices.get(name).is_some_and(|device| device.kind.momentary)
}

/// What a script taps to work a device, or to repair it.
pub fn device_id(controls: &Controls, name: &DeviceName) -> String {
    match controls.scheme().job.devices.get(name) {
        Some(device) if device.kind.momentary => format!("{name}.press"),
        Some(device) if device.kind.is_input() => format!("{name}.toggle"),
        Some(_) | None => body_id(name),
    }
}

/// What a script taps to bring a device into the close-up.
pub fn body_id(name: &DeviceName) -> String {
    format!("device.{name}")
}
