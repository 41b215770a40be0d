//! Joins Wiring Lab's canvas to its rules: what a touch means, and what each thing is called in scripts.

use content::wall::BoxName;
use content::{MeterFunction, TerminalName};
use game::lab::{Lab, LabAction, LabTool, Opened, Site, Spot, spot_holding};
use game::live::{self, CircuitAction};
use game::{Action, Workbench};
use ui::screens::PointerPhase;
use ui::wall::{Target, Touch, WallCanvas};
use ui::workspace::Control;
use ui::{Item, Point, Role, Surface};
use words::{finding, translated};

pub struct LabCanvas {
    pub canvas: WallCanvas,
    /// The first of two taps.
    pub selected: Option<Target>,
    /// The wall in small, for the box that is open.
    pub thumbnail: Option<slint::Image>,
    opened: Opened,
}

pub fn open_box(lab: &Lab) -> Option<&BoxName> {
    match lab.opened() {
        Opened::Wall => None,
        Opened::Box(place) => Some(place),
    }
}

impl LabCanvas {
    pub fn new(lab: &Lab, surface: Surface) -> Self {
        let canvas = WallCanvas::new(surface, lab.wall(), open_box(lab));
        Self { canvas, selected: None, thumbnail: None, opened: lab.opened().clone() }
    }

    pub fn follow(&mut self, lab: &Lab, surface: Surface) {
        if self.opened != *lab.opened() {
            self.opened = lab.opened().clone();
            self.thumbnail = None;
            self.selected = None;
        }
        // A tap caps a loose end, so one that is selected and loose has just been taken off.
        let is_off =
            matches!(&self.selected, Some(Target::End(end)) if matches!(holding(lab, end), Spot::End(_)));
        if is_off || (lab.tool() != LabTool::Wire && open_box(lab).is_some()) {
            self.selected = None;
        }
        self.canvas.follow(surface, lab.wall(), open_box(lab));
    }

    pub fn pointer(&mut self, lab: &Lab, phase: PointerPhase, at: Point) -> Option<Action> {
        let touch = self.canvas.pointer(phase, at)?;
        let selected = self.selected.take();
        if let (Some(Target::NewCable(from)), Touch::Tap(tapped)) = (&selected, &touch) {
            return match self.canvas.dragged(tapped.clone()?) {
                Target::Box(to) if to != *from => Some(LabAction::RunCable(from.clone(), to).into()),
                _ => None,
            };
        }
        match (touch, lab.tool()) {
            (Touch::Tap(Some(start @ Target::NewCable(_))), _) => {
                self.selected = Some(start);
                None
            }
            (Touch::Tap(Some(Target::Box(place))), tool) if tool.is_for_the_wall() => {
                Some(LabAction::Use(Site::Box(place)).into())
            }
            (Touch::Tap(Some(Target::Cable(name))), tool) if tool.is_for_the_wall() => {
                Some(LabAction::Use(Site::Cable(name)).into())
            }
            (Touch::Tap(Some(Target::Box(place))), _) => Some(LabAction::OpenBox(place).into()),
            (Touch::Tap(Some(Target::Cable(name))), _) => Some(LabAction::PullCable(name).into()),
            (Touch::Drag(Target::Box(from), Some(to)), _) => match self.canvas.dragged(to) {
                Target::Box(to) => Some(LabAction::RunCable(from, to).into()),
                _ => None,
            },
            (Touch::Tap(Some(Target::Control(device, control))), _) => {
                Some(CircuitAction::Operate(device, worked(control)).into())
            }
            (Touch::Tap(Some(target)), LabTool::Meter) => probe(lab, &target),
            (Touch::Tap(Some(target)), LabTool::Tape) => match self.canvas.dragged(target) {
                Target::End(end) => Some(LabAction::Tape(end).into()),
                _ => None,
            },
            (Touch::Tap(Some(Target::Tab(device, tab))), LabTool::Wire) => {
                Some(LabAction::Tab(device, tab).into())
            }
            (Touch::Tap(Some(target)), LabTool::Wire) => self.tap_to_wire(lab, selected, target),
            (Touch::Drag(from, to), LabTool::Wire) => match (spot(&from)?, to.as_ref().and_then(spot)) {
                (from, Some(to)) => Some(LabAction::Join(from, to).into()),
                (Spot::End(end), None) => Some(LabAction::TakeOff(end).into()),
                // A cap comes off as its wire does.
                (Spot::Connector(index), None) => match &splice(lab, index)?[..] {
                    [end] => Some(LabAction::TakeOff(end.clone()).into()),
                    _ => None,
                },
                (Spot::Screw(_), None) => None,
            },
            (Touch::Tap(_), LabTool::Tester | LabTool::Pen | LabTool::Heater) => None,
            (Touch::Tap(None) | Touch::Drag(..), _) => None,
        }
    }

    /// A first tap selects, and caps an end that is loose. The second joins.
    fn tap_to_wire(&mut self, lab: &Lab, selected: Option<Target>, tapped: Target) -> Option<Action> {
        if let Some(selected) = selected {
            return Some(LabAction::Join(spot(&selected)?, spot(&tapped)?).into());
        }
        let picked = self.canvas.dragged(tapped);
        let picked_spot = spot(&picked)?;
        self.selected = Some(picked);
        match picked_spot {
            Spot::End(end) if matches!(holding(lab, &end), Spot::End(_)) => Some(LabAction::Cap(end).into()),
            Spot::End(_) | Spot::Screw(_) | Spot::Connector(_) => None,
        }
    }

    pub fn items(&self, lab: &Lab) -> Vec<Item> {
        let item = |(target, area): (Target, ui::Rect)| {
            let role = if spot(&target).is_some() || matches!(target, Target::Slot(_) | Target::NewCable(_)) {
                Role::Terminal
            } else {
                Role::Button
            };
            let selected = self.selected.as_ref() == Some(&target);
            Item { selected, ..Item::new(id(&target), label(lab, &target), role, area) }
        };
        self.canvas.targets().into_iter().map(item).collect()
    }

    /// Where a probe on this terminal is drawn.
    pub fn target_of(lab: &Lab, terminal: &TerminalName) -> Option<Target> {
        let place = open_box(lab)?;
        if *terminal == *lab.known_live().first()? {
            return Some(Target::Slot(0));
        }
        if lab.wall().screws_in(place).contains(terminal) {
            return Some(Target::Screw(terminal.clone()));
        }
        // A splice or a loose end is named after its first wire.
        Some(target(&holding(lab, &terminal.terminal.as_str().into())))
    }
}

fn worked(control: Control) -> live::Control {
    match control {
        Control::Toggle => live::Control::Toggle,
        Control::Test => live::Control::Test,
        Control::Reset => live::Control::Reset,
    }
}

fn splice(lab: &Lab, index: usize) -> Option<&Vec<content::wall::EndName>> {
    lab.wall().makeup.get(open_box(lab)?)?.splices.get(index)
}

pub fn holding(lab: &Lab, end: &content::wall::EndName) -> Spot {
    let made = open_box(lab).and_then(|place| lab.wall().makeup.get(place));
    made.map_or(Spot::End(end.clone()), |made| spot_holding(made, end))
}

fn probe(lab: &Lab, target: &Target) -> Option<Action> {
    let (place, circuit) = (open_box(lab)?, lab.circuit());
    let terminal = match target {
        Target::End(end) if lab.live().meter().function == MeterFunction::Clamp => {
            return Some(CircuitAction::TapWire(circuit.wire_of(place, end)?).into());
        }
        &Target::Slot(slot) => lab.known_live().get(slot)?.clone(),
        Target::Screw(screw) => screw.clone(),
        Target::End(end) => circuit.joint_of(place, end)?,
        &Target::Connector(index) => circuit.joint_of(place, splice(lab, index)?.first()?)?,
        Target::Box(_) | Target::NewCable(_) | Target::Cable(_) | Target::Control(..) | Target::Tab(..) => {
            return None;
        }
    };
    Some(CircuitAction::Probe(terminal).into())
}

fn spot(target: &Target) -> Option<Spot> {
    match target {
        Target::End(end) => Some(Spot::End(end.clone())),
        Target::Screw(screw) => Some(Spot::Screw(screw.clone())),
        &Target::Connector(index) => Some(Spot::Connector(index)),
        Target::Box(_)
        | Target::NewCable(_)
        | Target::Cable(_)
        | Target::Control(..)
        | Target::Tab(..)
        | Target::Slot(_) => None,
    }
}

pub fn target(spot: &Spot) -> Target {
    match spot {
        Spot::End(end) => Target::End(end.clone()),
        Spot::Screw(screw) => Target::Screw(screw.clone()),
        &Spot::Connector(index) => Target::Connector(index),
    }
}

pub fn site_target(site: &Site) -> Target {
    match site {
        Site::Box(place) => Target::Box(place.clone()),
        Site::Cable(name) => Target::Cable(name.clone()),
    }
}

/// What the finger touches to make a move: one thing for a tap, two for a drag, and none if it takes a button.
pub fn targets_for(lab: &Lab, action: &Action) -> Vec<Target> {
    match action {
        Action::Lab(LabAction::OpenBox(place)) => vec![Target::Box(place.clone())],
        Action::Lab(LabAction::RunCable(from, to)) => {
            vec![Target::Box(from.clone()), Target::Box(to.clone())]
        }
        Action::Lab(LabAction::PullCable(name)) => vec![Target::Cable(name.clone())],
        Action::Lab(LabAction::Join(from, to)) => vec![target(from), target(to)],
        Action::Lab(LabAction::TakeOff(end) | LabAction::Cap(end) | LabAction::Tape(end)) => {
            vec![Target::End(end.clone())]
        }
        Action::Lab(LabAction::Use(site)) => vec![site_target(site)],
        Action::Circuit(CircuitAction::Operate(device, live::Control::Toggle)) => {
            vec![Target::Control(device.clone(), Control::Toggle)]
        }
        Action::Lab(LabAction::Tab(device, tab)) => vec![Target::Tab(device.clone(), tab.clone())],
        Action::Circuit(CircuitAction::Probe(terminal)) => {
            // The outlet's neutral and the bar are one point to the meter.
            let known = lab.known_live();
            let is_at_the_outlet = lab.live().meter().probes[0]
                .is_some_and(|red| Some(lab.live().netlist().name(red)) == known.first());
            if is_at_the_outlet && known.get(1) == Some(terminal) {
                return vec![Target::Slot(1)];
            }
            LabCanvas::target_of(lab, terminal).into_iter().collect()
        }
        _ => Vec::new(),
    }
}

pub fn id(target: &Target) -> String {
    match target {
        Target::Box(place) => format!("box.{place}"),
        Target::NewCable(place) => format!("new-cable.{place}"),
        Target::Cable(name) => format!("cable.{name}"),
        Target::Control(device, Control::Toggle) => format!("{device}.toggle"),
        Target::Control(device, Control::Test) => format!("{device}.test"),
        Target::Control(device, Control::Reset) => format!("{device}.reset"),
        Target::End(end) => format!("end.{end}"),
        Target::Screw(screw) => screw.to_string(),
        Target::Connector(index) => format!("connector.{}", index + 1),
        Target::Tab(device, tab) => format!("{device}.tab.{tab}"),
        Target::Slot(slot) => format!("known-live.{}", if *slot == 0 { "hot" } else { "neutral" }),
    }
}

fn label(lab: &Lab, target: &Target) -> String {
    let title = |name: &content::DeviceName| lab.wall().devices[name].title(name);
    match (target, open_box(lab).zip(spot(target))) {
        (_, Some((place, spot))) => lab.spot_title(place, &spot).to_string(),
        (Target::Box(place), None) => translated(lab.wall().title_of(place)),
        (Target::NewCable(place), None) => {
            finding!("canvas-new-cable", place = lab.wall().title_of(place)).to_string()
        }
        (Target::Cable(name), None) => {
            lab.wall().cables.get(name).map(|it| it.kind.to_string()).unwrap_or_default()
        }
        (Target::Control(device, control), None) => control.label(&title(device)),
        (Target::Tab(device, _), None) => finding!("canvas-tab", device = title(device)).to_string(),
        (&Target::Slot(slot), None) => finding!("canvas-known-live", hot = slot == 0).to_string(),
        (Target::End(_) | Target::Screw(_) | Target::Connector(_), None) => id(target),
    }
}
