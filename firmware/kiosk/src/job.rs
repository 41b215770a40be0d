//! A run on the screen: the rules' state, with the canvas and the panels that show it.

use content::{DeviceName, TerminalName, Tier};
use game::bench::{BenchAction, Control};
use game::{Event, Run, Stage};
use records::Ticket;
use ui::Size;
use ui::screens::Screen;
use ui::workspace::{self, Act, Canvas};

use crate::presenters::Geometry;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    /// Saved when it ends.
    Campaign,
    /// Entered part-way by a script.
    Preview,
    Practice,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BlueprintPanel {
    Closed,
    Drawing,
    Log,
}

pub struct Job {
    pub run: Run,
    pub purpose: Purpose,
    pub blueprint: BlueprintPanel,
    pub ticket: Option<Ticket>,
    pub workspace: Option<Workspace>,
    /// The device that the student last selected, and the one that the posts are on.
    pub selected: Option<DeviceName>,
    pub posted: Option<DeviceName>,
}

/// The canvas of one circuit, and its blueprint at the size last drawn.
pub struct Workspace {
    pub canvas: Canvas,
    pub drawing: Option<(Size, slint::Image)>,
    made_for: (u64, usize, Geometry),
}

impl Job {
    pub fn new(run: Run, purpose: Purpose) -> Self {
        Self {
            run,
            purpose,
            blueprint: BlueprintPanel::Closed,
            ticket: None,
            workspace: None,
            selected: None,
            posted: None,
        }
    }

    pub fn screen(&self) -> Screen {
        use content::Activity;
        match self.run.stage() {
            Stage::Menu => Screen::Menu,
            Stage::LevelIntro => Screen::Dispatch,
            Stage::Dispatch => Screen::Call,
            Stage::PhaseIntro => Screen::Scene,
            Stage::Countdown => Screen::Countdown,
            Stage::Paused => Screen::Paused,
            Stage::PhaseComplete => Screen::PhaseComplete,
            Stage::Results => Screen::Report,
            Stage::PhaseActive => match self.run.level().phases[self.run.phase()].activity {
                Activity::GearUp(_) => Screen::GearUp,
                Activity::ToolMatch(_) => Screen::ToolMatch,
                Activity::SafetyScan(_) => Screen::SafetyScan,
                Activity::Circuit(_) if self.run.in_walkthrough() => Screen::Walkthrough,
                Activity::Circuit(_)
                    if self.run.play().bench().is_some_and(|it| it.math.open_card().is_some()) =>
                {
                    Screen::Math
                }
                Activity::Circuit(_) if self.blueprint != BlueprintPanel::Closed => Screen::Blueprint,
                Activity::Circuit(_) => Screen::Circuit,
            },
        }
    }

    pub fn can_zoom(&self) -> bool {
        self.run.level().tier > Tier::Easy
    }

    /// Makes a fresh canvas for each attempt, circuit and screen size.
    pub fn fit_workspace(&mut self, geometry: Geometry) {
        let made_for = (self.run.seed(), self.run.phase(), geometry);
        self.workspace.take_if(|workspace| workspace.made_for != made_for);
        if let (None, Some(bench)) = (&self.workspace, self.run.play().bench()) {
            let canvas =
                Canvas::new(bench.challenge(), geometry.canvas.size(), geometry.scale, self.can_zoom());
            self.workspace = Some(Workspace { canvas, drawing: None, made_for });
        }
    }

    /// The terminals on the faceplate's posts, from 1.
    pub fn posts(&self, count: Option<usize>) -> Vec<TerminalName> {
        let devices = self.run.play().bench().map(|bench| &bench.challenge().devices);
        devices.map(|devices| crate::posts::assign(devices, count, self.posted.as_ref())).unwrap_or_default()
    }

    /// The event, if any, for something done on the canvas.
    pub fn event_for(&mut self, act: Act) -> Option<Event> {
        if let Act::Select(device) | Act::Probe(TerminalName { device, .. }) = &act {
            self.selected = Some(device.clone());
        }
        Some(Event::from(match act {
            Act::Select(_) => return None,
            Act::Connect(from, to) => BenchAction::Connect(from, to),
            Act::TapWire(index) => BenchAction::TapWire(index),
            Act::Probe(terminal) => BenchAction::Probe(terminal),
            Act::Operate(device, workspace::Control::Toggle) => BenchAction::Operate(device, Control::Toggle),
            Act::Operate(device, workspace::Control::Test) => BenchAction::Operate(device, Control::Test),
            Act::Operate(device, workspace::Control::Reset) => BenchAction::Operate(device, Control::Reset),
        }))
    }
}
