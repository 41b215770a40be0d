//! The Sandbox in play. This file holds its state, and routes each action to the part that owns it.

use std::time::Duration;

use content::Challenge;
use content::sandbox::Design;
use words::{Finding, finding};

use super::history::History;
use super::{Edit, Piece, Reveal, SandboxAction, SandboxPane, SandboxTool, inspection, loose, placing, wall};
use crate::controls::{Controls, ControlsAction, ControlsTool};
use crate::lab::{Lab, LabAction, Opened};
use crate::live::{CircuitAction, LiveCircuit};
use crate::rules::{Handled, Rules, Turn};
use crate::score::Tally;
use crate::{Action, Cue, Effect, NetlistError, Note, Notice, Voice, Workbench};

/// What gives the design its power, its switches and its meter.
enum Powered {
    Loose(Box<Controls>),
    Wall(Box<Lab>),
}

pub struct Sandbox {
    design: Design,
    history: History,
    powered: Powered,
    pane: SandboxPane,
    tool: SandboxTool,
    selected: Option<Piece>,
    reveal: Reveal,
    /// Of the last inspection.
    tags: Vec<Finding>,
    notice: Option<Notice>,
}

impl Sandbox {
    pub(crate) fn new(design: &Design) -> Result<Self, NetlistError> {
        let design = placing::placed(design.clone());
        let (powered, tool) = match &design {
            Design::Loose(circuit) => (Powered::Loose(Controls::free(circuit)?.into()), SandboxTool::Wire),
            Design::Wall(wall) => (Powered::Wall(Lab::free(wall)?.into()), SandboxTool::Open),
        };
        Ok(Self {
            history: History::new(&design),
            design,
            powered,
            pane: SandboxPane::Work,
            tool,
            selected: None,
            reveal: Reveal::Nothing,
            tags: Vec::new(),
            notice: None,
        })
    }

    pub fn design(&self) -> &Design {
        &self.design
    }

    /// None on loose parts.
    pub fn lab(&self) -> Option<&Lab> {
        match &self.powered {
            Powered::Wall(lab) => Some(lab),
            Powered::Loose(_) => None,
        }
    }

    /// None on a wall.
    pub fn equipment(&self) -> Option<&Controls> {
        match &self.powered {
            Powered::Loose(controls) => Some(controls),
            Powered::Wall(_) => None,
        }
    }

    pub fn pane(&self) -> SandboxPane {
        self.pane
    }

    pub fn tool(&self) -> SandboxTool {
        self.tool
    }

    /// An open box has the Wiring Lab's instead.
    pub fn tools(&self) -> &'static [SandboxTool] {
        match &self.powered {
            Powered::Loose(_) => &[SandboxTool::Wire, SandboxTool::Move, SandboxTool::Meter],
            Powered::Wall(lab) if *lab.opened() == Opened::Wall => {
                &[SandboxTool::Open, SandboxTool::Cable, SandboxTool::Move]
            }
            Powered::Wall(_) => &[],
        }
    }

    pub fn selected(&self) -> Option<&Piece> {
        self.selected.as_ref()
    }

    pub fn reveal(&self) -> Reveal {
        self.reveal
    }

    pub fn tags(&self) -> &[Finding] {
        &self.tags
    }

    pub fn can_undo(&self) -> bool {
        self.history.earlier().is_some()
    }

    pub fn can_redo(&self) -> bool {
        self.history.later().is_some()
    }

    fn bench(&self) -> &dyn Workbench {
        match &self.powered {
            Powered::Loose(controls) => controls.as_ref(),
            Powered::Wall(lab) => lab.as_ref(),
        }
    }

    fn pass_on(&mut self, action: impl Into<Action>, turn: &mut Turn) {
        match &mut self.powered {
            Powered::Loose(controls) => controls.act(&action.into(), turn),
            Powered::Wall(lab) => lab.act(&action.into(), turn),
        }
    }

    fn tell(&mut self, voice: Voice, text: Finding, now: Duration) {
        self.notice = Some(Notice { voice, text, advice: None, since: now });
    }

    fn sandbox_action(&mut self, action: &SandboxAction, turn: &mut Turn) {
        match action {
            SandboxAction::Show(SandboxPane::Choices) if self.selected.is_none() => {}
            &SandboxAction::Show(pane) => self.pane = pane,
            &SandboxAction::Take(tool) => self.take(tool, turn),
            &SandboxAction::Reveal(reveal) => self.reveal = reveal,
            SandboxAction::Select(piece) => self.select(piece),
            SandboxAction::Edit(edit) => self.edit(edit, turn),
            SandboxAction::Undo => {
                let earlier = self.history.earlier().map(|it| it.design());
                if earlier.is_some_and(|design| self.adopt(design, Cue::WirePull, turn)) {
                    self.history.go_back();
                    self.deselect();
                }
            }
            SandboxAction::Redo => {
                let later = self.history.later().map(|it| it.design());
                if later.is_some_and(|design| self.adopt(design, Cue::WireClick, turn)) {
                    self.history.go_forward();
                    self.deselect();
                }
            }
            SandboxAction::Lock if self.lab().is_some() => self.pass_on(LabAction::Lock, turn),
            SandboxAction::Lock => self.pass_on(ControlsAction::Lock, turn),
            SandboxAction::CallInspector => self.call_inspector(turn),
        }
    }

    fn take(&mut self, tool: SandboxTool, turn: &mut Turn) {
        if self.tools().contains(&tool) {
            self.tool = tool;
            self.deselect();
            let held = if tool == SandboxTool::Meter { ControlsTool::Meter } else { ControlsTool::Wire };
            self.pass_on(ControlsAction::Take(held), turn);
        }
    }

    /// A second tap lets go of it.
    fn select(&mut self, piece: &Piece) {
        if self.selected.as_ref() == Some(piece) || !piece.is_in(&self.design) {
            self.deselect();
        } else {
            self.selected = Some(piece.clone());
        }
    }

    fn deselect(&mut self) {
        self.selected = None;
        if self.pane == SandboxPane::Choices {
            self.pane = SandboxPane::Work;
        }
    }

    fn edit(&mut self, edit: &Edit, turn: &mut Turn) {
        let mut design = self.design.clone();
        let edited = match &mut design {
            Design::Loose(circuit) => loose::edit(circuit, edit),
            Design::Wall(it) => wall::edit(it, edit, self.selected.as_ref()),
        };
        if matches!(edit, Edit::Add(_)) {
            self.pane = SandboxPane::Work;
        }
        let cue = if matches!(edit, Edit::Delete(_)) { Cue::WirePull } else { Cue::WireClick };
        match edited {
            Ok(news) => {
                if let (true, Some(news)) = (self.change(design, cue, turn), news) {
                    self.tell(Voice::Hint, news, turn.now);
                }
            }
            Err(refusal) => return self.tell(Voice::Warning, refusal, turn.now),
        }
        let is_done_with =
            matches!(edit, Edit::Add(_) | Edit::Move(..) | Edit::Connect(..) | Edit::RunCable(..))
                || matches!(edit, Edit::Delete(piece) if Some(piece) == self.selected.as_ref());
        if is_done_with || self.selected.as_ref().is_some_and(|piece| !piece.is_in(&self.design)) {
            self.deselect();
        }
    }

    fn make_up(&mut self, action: &LabAction, turn: &mut Turn) {
        match self.lab().map(|lab| lab.made_up(action)) {
            Some(Ok(wall)) => {
                let cue =
                    if matches!(action, LabAction::TakeOff(_)) { Cue::WirePull } else { Cue::WireClick };
                self.change(Design::Wall(wall), cue, turn);
            }
            Some(Err(refusal)) => self.tell(Voice::Warning, refusal, turn.now),
            None => {}
        }
    }

    /// Says whether there was a change, and it was made.
    fn change(&mut self, design: Design, cue: Cue, turn: &mut Turn) -> bool {
        let is_made = !is_same(&design, &self.design) && self.adopt(design, cue, turn);
        if is_made {
            self.history.push(&self.design);
        }
        is_made
    }

    /// Says whether `design` is now the design.
    fn adopt(&mut self, design: Design, cue: Cue, turn: &mut Turn) -> bool {
        if self.live().breaker().is_on() {
            turn.play(Cue::Wrong);
            self.tell(Voice::Warning, finding!("sandbox-switch-off-first"), turn.now);
            return false;
        }
        let refitted = match (&mut self.powered, &design) {
            (Powered::Loose(controls), Design::Loose(circuit)) => controls.refit(circuit, turn.now),
            (Powered::Wall(lab), Design::Wall(wall)) => lab.refit(wall),
            (Powered::Loose(_), Design::Wall(_)) | (Powered::Wall(_), Design::Loose(_)) => return false,
        };
        if let Err(cause) = refitted {
            self.tell(Voice::Warning, finding!("lab-too-much", cause = cause.to_string()), turn.now);
            return false;
        }
        self.design = design;
        turn.play(cue);
        turn.effects.push(Effect::Save);
        true
    }

    fn call_inspector(&mut self, turn: &mut Turn) {
        let tags = match &mut self.powered {
            Powered::Wall(lab) => inspection::of_wall(lab.wall()).map(|tags| lab.hang_tags(tags)),
            Powered::Loose(controls) => inspection::of_loose_parts(controls.scheme()),
        };
        match tags {
            Ok(tags) if tags.is_empty() => {
                turn.play(Cue::Right);
                self.tell(Voice::Success, finding!("sandbox-passed"), turn.now);
            }
            Ok(tags) => {
                turn.play(Cue::Wrong);
                self.tags = tags;
                self.pane = SandboxPane::Tags;
            }
            Err(reason) => self.tell(Voice::Warning, reason, turn.now),
        }
    }

    fn lab_action(&mut self, action: &LabAction, turn: &mut Turn) {
        match action {
            LabAction::Join(..)
            | LabAction::TakeOff(_)
            | LabAction::Cap(_)
            | LabAction::Tape(_)
            | LabAction::Tab(..) => self.make_up(action, turn),
            LabAction::OpenBox(_) | LabAction::CloseBox => {
                self.deselect();
                self.pass_on(action.clone(), turn);
            }
            LabAction::Take(_) | LabAction::ChooseSpool(_) => self.pass_on(action.clone(), turn),
            // These belong to a job.
            LabAction::Show(_)
            | LabAction::RunCable(..)
            | LabAction::PullCable(_)
            | LabAction::NextBoxSize
            | LabAction::Undo
            | LabAction::Lock
            | LabAction::CallInspector
            | LabAction::Hint
            | LabAction::Finish
            | LabAction::Use(_)
            | LabAction::Name(..)
            | LabAction::Replace => {}
        }
    }

    fn circuit_action(&mut self, action: &CircuitAction, turn: &mut Turn) {
        let can_probe = self.can_probe();
        match (action, &mut self.powered) {
            (CircuitAction::Connect(from, to), _) => {
                self.edit(&Edit::Connect(from.clone(), to.clone()), turn)
            }
            (&CircuitAction::TapWire(index), Powered::Loose(_)) if !can_probe => {
                self.select(&Piece::Wire(index))
            }
            (CircuitAction::Operate(device, control), Powered::Loose(controls)) => {
                controls.work(device, *control, turn)
            }
            _ => self.pass_on(action.clone(), turn),
        }
    }
}

/// The order of a wall's boxes counts, which it does not in a map's own comparison.
fn is_same(one: &Design, other: &Design) -> bool {
    match (one, other) {
        (Design::Wall(one), Design::Wall(other)) => one == other && one.boxes.keys().eq(other.boxes.keys()),
        (Design::Loose(_), _) | (_, Design::Loose(_)) => one == other,
    }
}

impl Piece {
    fn is_in(&self, design: &Design) -> bool {
        match (self, design) {
            (Self::Device(name), _) => design.devices().contains_key(name),
            (&Self::Wire(index), Design::Loose(circuit)) => index < circuit.wires.len(),
            (Self::Box(place), Design::Wall(wall)) => wall.enclosures().any(|it| it == *place),
            (Self::Cable(name), Design::Wall(wall)) => wall.cables.contains_key(name),
            (Self::Wire(_), Design::Wall(_)) | (Self::Box(_) | Self::Cable(_), Design::Loose(_)) => false,
        }
    }
}

impl Workbench for Sandbox {
    fn challenge(&self) -> &Challenge {
        self.bench().challenge()
    }

    fn live(&self) -> &LiveCircuit {
        self.bench().live()
    }

    fn can_probe(&self) -> bool {
        self.pane == SandboxPane::Work && self.bench().can_probe()
    }

    fn notice(&self) -> Option<&Notice> {
        self.notice.as_ref().or(self.bench().notice())
    }
}

impl Handled for Sandbox {
    fn find_handle(&mut self, on: bool) {
        match &mut self.powered {
            Powered::Loose(controls) => controls.find_handle(on),
            Powered::Wall(lab) => lab.find_handle(on),
        }
    }

    fn move_handle(&mut self, on: bool, turn: &mut Turn) {
        self.notice = None;
        match &mut self.powered {
            Powered::Loose(controls) => controls.move_handle(on, turn),
            Powered::Wall(lab) => lab.move_handle(on, turn),
        }
    }
}

impl Rules for Sandbox {
    fn act(&mut self, action: &Action, turn: &mut Turn) {
        if !action.is_passive() {
            self.notice = None;
            self.pass_on(CircuitAction::DismissNotice, turn);
        }
        match action {
            Action::Sandbox(action) => self.sandbox_action(action, turn),
            Action::Lab(action) => self.lab_action(action, turn),
            Action::Circuit(action) => self.circuit_action(action, turn),
            Action::Controls(
                ControlsAction::Press(_) | ControlsAction::Release(_) | ControlsAction::Latch,
            ) => self.pass_on(action.clone(), turn),
            _ => {}
        }
    }

    fn next_deadline(&self) -> Option<Duration> {
        match &self.powered {
            Powered::Loose(controls) => controls.next_deadline(),
            Powered::Wall(lab) => lab.next_deadline(),
        }
    }

    fn tick(&mut self, turn: &mut Turn) {
        match &mut self.powered {
            Powered::Loose(controls) => controls.tick(turn),
            Powered::Wall(lab) => lab.tick(turn),
        }
    }

    fn next_move(&self) -> Option<Action> {
        None
    }

    fn tally(&self) -> Tally {
        Tally::default()
    }

    fn notes(&self) -> Vec<Note> {
        Vec::new()
    }
}
