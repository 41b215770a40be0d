//! A run on the screen: the rules' state, with the canvas and the panes that show it.

use content::{Activity, ArtLibrary, DeviceName, Level, TerminalName, Tier};
use game::controls::ControlsAction;
use game::field::{FieldAction, FieldJob, Tool};
use game::live::{CircuitAction, Control};
use game::{Event, MiniGame, Run, Stage};
use records::course::AssignmentId;
use records::{ExamTry, Ticket};
use ui::screens::{PointerPhase, Screen};
use ui::site::{Site, Station};
use ui::workspace::{self, Act, Canvas};
use ui::{Item, Point, Style, Surface};
use words::Finding;

use crate::model::banner::Banners;
use crate::model::controls_canvas::ControlsView;
use crate::model::geometry::Geometry;
use crate::model::lab_canvas::LabCanvas;
use crate::model::overlay::Overlay;
use crate::model::playfield::Playfield;
use crate::model::sandbox::OpenCircuit;
use crate::model::sandbox::canvas::{self, HeldButtons};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    /// Saved when it ends.
    Campaign,
    /// Entered part-way by a script.
    Preview,
    Practice,
}

/// How the student came to a job.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Origin {
    Chosen,
    /// A Field Call whose code they typed.
    ByCode,
    Assigned(AssignmentId),
    Exam(AssignmentId),
    /// Free play, or the instructor trying a job made there. It leads back to where it was begun.
    Sandbox,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BlueprintPane {
    Closed,
    Drawing,
    Log,
}

/// The canvases of the phase at hand, other than the circuit's.
#[derive(Default)]
pub struct Stagecraft {
    pub site: Option<Site>,
    pub playfield: Option<Box<dyn Playfield>>,
    pub lab: Option<LabCanvas>,
    pub controls: Option<ControlsView>,
    /// The Sandbox's loose parts.
    pub board: Option<Canvas>,
    held: HeldButtons,
    /// The style and the scale of the playfield's pictures.
    pub drawn_as: Option<(Style, f64)>,
    pub blueprint: Option<((Surface, Style), slint::Image)>,
    made_for: Option<(u64, usize, Geometry)>,
}

pub struct Job {
    pub run: Run,
    pub purpose: Purpose,
    pub origin: Origin,
    pub blueprint: BlueprintPane,
    pub overlay: Overlay,
    pub banners: Banners,
    pub stagecraft: Stagecraft,
    pub sitting: Option<ExamTry>,
    pub ticket: Option<Ticket>,
    pub workspace: Option<Workspace>,
    /// In the Sandbox.
    pub circuit: Option<OpenCircuit>,
    /// The device that the student last selected, and the one that the posts are on.
    pub selected: Option<DeviceName>,
    pub posted: Option<DeviceName>,
}

/// The canvas of one circuit, and its blueprint as it was last drawn.
pub struct Workspace {
    pub canvas: Canvas,
    pub drawing: Option<((Surface, Style), slint::Image)>,
    made_for: (u64, usize, Geometry),
}

impl Job {
    pub fn new(run: Run, purpose: Purpose) -> Self {
        Self {
            run,
            purpose,
            origin: Origin::Chosen,
            blueprint: BlueprintPane::Closed,
            overlay: Overlay::None,
            banners: Banners::default(),
            stagecraft: Stagecraft::default(),
            sitting: None,
            ticket: None,
            workspace: None,
            circuit: None,
            selected: None,
            posted: None,
        }
    }

    /// Its report is up, so the student may have walked away.
    pub fn is_over(&self) -> bool {
        self.run.stage() == Stage::Results
    }

    /// It is part of an exam that has not closed, so nothing is said of how it went.
    pub fn withholds_debrief(&self) -> bool {
        matches!(self.origin, Origin::Exam(_))
    }

    /// The pause screen says what quitting an exam costs, but a Back button does not.
    pub fn must_confirm_leaving(&self) -> bool {
        matches!(self.origin, Origin::Exam(_))
            && matches!(self.run.stage(), Stage::LevelIntro | Stage::Dispatch | Stage::PhaseIntro)
            && self.overlay != Overlay::Leaving
    }

    pub fn has_packet(&self) -> bool {
        self.run.play().trainer().is_none() && !game::packet(&self.run).is_empty()
    }

    /// Makes a fresh site walk and playfield for each attempt, phase and screen size.
    pub fn set_stage(
        &mut self,
        geometry: Geometry,
        open: fn(&MiniGame, Geometry) -> Option<Box<dyn Playfield>>,
        title: fn(&Activity) -> Finding,
    ) {
        let (run, craft) = (&self.run, &mut self.stagecraft);
        let made_for = Some((run.seed(), run.phase(), geometry));
        if craft.made_for != made_for {
            *craft = Stagecraft { made_for, ..Stagecraft::default() };
        }
        if run.stage() == Stage::PhaseActive && craft.playfield.is_none() {
            craft.playfield = open(&run.play().game, geometry);
        }
        // Their pictures are large, and a finished phase never shows them again.
        if matches!(run.stage(), Stage::PhaseComplete | Stage::Results) {
            (craft.playfield, craft.blueprint) = (None, None);
        }
        if !matches!(run.stage(), Stage::Walking | Stage::Paused) {
            craft.site = None;
        }
        if run.stage() == Stage::Walking && craft.site.is_none() {
            craft.site = Some(site(run.level(), run.phase(), geometry, title));
        }
    }

    /// In large text the magnifier takes the place of the circuit's own zoom, on every tier.
    pub fn can_zoom(&self) -> bool {
        self.run.level().tier > Tier::Easy && !ui::text_size::is_large()
    }

    /// Makes a fresh canvas for each attempt, circuit and screen size.
    pub fn fit_workspace(&mut self, geometry: Geometry, art: &ArtLibrary) {
        let made_for = (self.run.seed(), self.run.phase(), geometry);
        if matches!(self.run.play().game, MiniGame::Lab(_) | MiniGame::Controls(_) | MiniGame::Sandbox(_)) {
            return;
        }
        self.workspace.take_if(|workspace| workspace.made_for != made_for);
        if let (None, Some(trainer)) = (&self.workspace, self.run.play().workbench()) {
            let canvas =
                Canvas::new(trainer.challenge(), geometry.canvas.size(), geometry.scale, self.can_zoom())
                    .with_art(art);
            self.workspace = Some(Workspace { canvas, drawing: None, made_for });
        }
    }

    /// The terminals on the faceplate's posts, from 1.
    pub fn posts(&self, count: Option<usize>) -> Vec<TerminalName> {
        if let Some(lab) = self.run.play().wall() {
            return lab.probe_points().into_iter().take(count.unwrap_or(usize::MAX)).collect();
        }
        if let Some(controls) = self.run.play().controls() {
            return controls.posts(count, self.posted.as_ref());
        }
        let devices = self.run.play().workbench().map(|trainer| &trainer.challenge().devices);
        devices
            .map(|devices| crate::model::posts::assign(devices, count, self.posted.as_ref()))
            .unwrap_or_default()
    }

    /// What is drawn on the canvas of `screen`, for scripts.
    pub fn canvas_items(&self, screen: Screen) -> Option<Vec<Item>> {
        if let (Screen::Lab, Some(controls)) = (screen, self.run.play().controls()) {
            return Some(self.stagecraft.controls.as_ref()?.items(controls));
        }
        match screen {
            Screen::Walk => Some(self.stagecraft.site.as_ref()?.items()),
            Screen::Playfield => Some(self.stagecraft.playfield.as_ref()?.items(&self.run.play().game)),
            Screen::Lab => match &self.stagecraft.board {
                Some(board) => Some(board.items()),
                None => Some(self.stagecraft.lab.as_ref()?.items(self.run.play().wall()?)),
            },
            Screen::Circuit => Some(self.workspace.as_ref()?.canvas.items()),
            _ => None,
        }
    }

    /// What a touch on the canvas of `screen` asks of the rules, if anything.
    pub fn touch_canvas(&mut self, screen: Screen, phase: PointerPhase, at: Point) -> Option<Event> {
        if let (Screen::Lab, Some(controls)) = (screen, self.run.play().controls()) {
            let view = self.stagecraft.controls.as_mut()?;
            let action = view.pointer(controls, phase, at);
            self.selected.clone_from(&view.device);
            return action.map(Event::Play);
        }
        match screen {
            Screen::Walk => {
                self.stagecraft.site.as_mut()?.pointer(phase, at);
                None
            }
            Screen::Playfield => {
                self.stagecraft.playfield.as_mut()?.pointer(&self.run.play().game, phase, at).map(Event::Play)
            }
            Screen::Lab => match (self.run.play().sandbox(), &mut self.stagecraft.board) {
                (Some(sandbox), Some(board)) => {
                    let act = board.pointer(phase, at)?;
                    canvas::on_the_board(sandbox, &act).map(Event::Play).or_else(|| self.event_for(act))
                }
                (Some(sandbox), None) => {
                    canvas::on_the_wall(sandbox, self.stagecraft.lab.as_mut()?, phase, at).map(Event::Play)
                }
                (None, _) => {
                    self.stagecraft.lab.as_mut()?.pointer(self.run.play().lab()?, phase, at).map(Event::Play)
                }
            },
            Screen::Circuit => {
                let act = self.workspace.as_mut()?.canvas.pointer(phase, at)?;
                self.event_for(act)
            }
            _ => None,
        }
    }

    /// Whether this finger is holding a push button down.
    pub fn is_holding(&self, finger: u64) -> bool {
        let craft = &self.stagecraft;
        craft.held.is_holding(finger) || craft.controls.as_ref().is_some_and(|view| view.is_holding(finger))
    }

    /// `at` is on a canvas of this `height`, or else above or below it.
    pub fn hold(&mut self, finger: u64, at: Point, height: f64) -> Option<ControlsAction> {
        let craft = &mut self.stagecraft;
        match &craft.board {
            Some(board) if (0.0..height).contains(&at.y) => craft.held.hold(board, finger, at),
            Some(_) | None => craft.controls.as_mut()?.hold(self.run.play().controls()?, finger, at),
        }
    }

    pub fn let_go(&mut self, finger: u64) -> Option<ControlsAction> {
        let craft = &mut self.stagecraft;
        craft.held.let_go(finger).or_else(|| craft.controls.as_mut()?.let_go(finger))
    }

    /// No drawing is ever opened with the clock stopped.
    pub fn show_overlay(&mut self, overlay: Overlay) {
        let may_open = match overlay {
            Overlay::None | Overlay::Leaving => true,
            Overlay::HowToPlay => self.run.stage() == Stage::LevelIntro,
            Overlay::Packet | Overlay::Preview | Overlay::Blueprint => self.run.clock_is_running(),
        };
        if may_open {
            self.overlay = overlay;
        }
    }

    pub fn toggle_blueprint(&mut self) {
        if self.run.clock_is_running() {
            self.blueprint = match self.blueprint {
                BlueprintPane::Closed => BlueprintPane::Drawing,
                BlueprintPane::Drawing | BlueprintPane::Log => BlueprintPane::Closed,
            };
        }
    }

    pub fn toggle_log(&mut self) {
        self.blueprint = match self.blueprint {
            BlueprintPane::Drawing => BlueprintPane::Log,
            BlueprintPane::Closed | BlueprintPane::Log => BlueprintPane::Drawing,
        };
    }

    /// The event, if any, for something done on the canvas.
    pub fn event_for(&mut self, act: Act) -> Option<Event> {
        if let (Act::Select(device), Some(Tool::Load)) = (&act, self.run.play().field().map(FieldJob::tool)) {
            return Some(FieldAction::Plug(device.clone()).into());
        }
        if let Act::Select(device) | Act::Probe(TerminalName { device, .. }) = &act {
            self.selected = Some(device.clone());
        }
        Some(Event::from(match act {
            Act::Select(_) | Act::Move(..) => return None,
            Act::Connect(from, to) => CircuitAction::Connect(from, to),
            Act::DropWire => CircuitAction::DropWire,
            Act::TapWire(index) => CircuitAction::TapWire(index),
            Act::Probe(terminal) => CircuitAction::Probe(terminal),
            Act::Operate(device, workspace::Control::Toggle) => {
                CircuitAction::Operate(device, Control::Toggle)
            }
            Act::Operate(device, workspace::Control::Test) => CircuitAction::Operate(device, Control::Test),
            Act::Operate(device, workspace::Control::Reset) => CircuitAction::Operate(device, Control::Reset),
        }))
    }
}

/// The walk that leads to this phase.
pub fn site(level: &Level, phase: usize, geometry: Geometry, title: fn(&Activity) -> Finding) -> Site {
    let station = |phase: &content::Phase| Station {
        title: title(&phase.activity),
        art: format!("site/{}", phase.activity.keyword()),
    };
    let seed = level.title.bytes().map(u64::from).sum();
    Site::new(level.phases.iter().map(station).collect(), phase, seed, geometry.site.size())
}
