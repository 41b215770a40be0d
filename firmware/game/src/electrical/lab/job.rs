//! One lab job in play. This file holds its state, and routes each action to the part that owns it.

use std::rc::Rc;
use std::time::Duration;

use content::wall::{BoxName, CableType, LabJob, Picks, Wall};
use content::{Challenge, DeviceName};
use words::Finding;

use super::inspection::Hint;
use super::work::wiring_of;
use super::{LabAction, LabPane, LabTool, Trouble, cabling};
use crate::electrical::live::{Breaker, CircuitAction, LiveCircuit, Policy, TouchProbes, TripsOn};
use crate::electrical::lockout::Lockout;
use crate::electrical::wall::{Tag, WallCircuit};
use crate::rules::{Rules, Turn};
use crate::score::Tally;
use crate::{Action, Cap, NetlistError, Note, Notice, Voice, Workbench};

const POLICY: Policy = Policy { trips_on: TripsOn::Overcurrent, touch_probes: TouchProbes::ComeOff };

/// What the student is looking at.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Opened {
    Wall,
    Box(BoxName),
}

/// What the score is worked out from.
#[derive(Default)]
pub(super) struct Record {
    pub failed_inspections: u32,
    pub first_failed: Option<Wall>,
    /// Of every inspection.
    pub tags: Vec<Tag>,
    pub hints: u32,
    pub closed_on_short: u32,
    pub passed: bool,
    pub wasteful_cables: Vec<Finding>,
}

pub struct Lab {
    pub picks: Picks,
    pub is_guided: bool,
    pub is_exam: bool,
    pub(super) solution: Wall,
    pub(super) wall: Wall,
    /// The wall before each change, oldest first.
    pub(super) history: Vec<Wall>,
    pub(super) built: Rc<WallCircuit>,
    pub(super) live: LiveCircuit,
    /// Its devices, with no blueprint.
    pub(super) challenge: Challenge,
    pub(super) opened: Opened,
    pub(super) pane: LabPane,
    pub(super) tool: LabTool,
    pub(super) spool: CableType,
    pub(super) lockout: Lockout,
    /// Of the last inspection. A box's tags come off when it is changed.
    pub(super) tags: Vec<Tag>,
    pub(super) hint: Option<Hint>,
    /// The alarms that the last TEST set off.
    pub(super) sounding: Vec<DeviceName>,
    pub(super) notice: Option<Notice>,
    pub(super) record: Record,
    pub(super) trouble: Option<Trouble>,
}

impl Lab {
    pub(crate) fn new(job: &LabJob, exam: bool, random: &mut fastrand::Rng) -> Result<Self, NetlistError> {
        let mut variants = job.variants();
        random.shuffle(&mut variants);
        for (_, wall) in variants {
            let trouble = if job.is_trouble_call() {
                Trouble::deal(&wall, &job.faults, &job.planted, random)?
            } else {
                None
            };
            if trouble.is_some() == job.is_trouble_call() {
                return Self::on_wall(job, wall, trouble, exam);
            }
        }
        Err(NetlistError::Name("the job has no wall to deal".into()))
    }

    pub(crate) fn on_wall(
        job: &LabJob,
        solution: Wall,
        trouble: Option<Trouble>,
        is_exam: bool,
    ) -> Result<Self, NetlistError> {
        let wall = match &trouble {
            Some(trouble) => trouble.wall_as_found(&solution),
            None => cabling::as_found(&solution, job.picks),
        };
        let built = Rc::new(WallCircuit::new(&wall)?);
        Ok(Self {
            picks: job.picks,
            is_guided: job.guided && !is_exam,
            is_exam,
            live: LiveCircuit::new(wiring_of(&built, trouble.as_ref())?, POLICY),
            challenge: Challenge::unwired(wall.devices.clone()),
            solution,
            wall,
            history: Vec::new(),
            built,
            opened: Opened::Wall,
            pane: LabPane::Work,
            // A first tap in a live box must not cap a wire.
            tool: if trouble.is_some() { LabTool::Meter } else { LabTool::Wire },
            spool: CableType::FourteenTwo,
            lockout: Lockout::default(),
            tags: Vec::new(),
            hint: None,
            sounding: Vec::new(),
            notice: None,
            record: Record::default(),
            trouble,
        })
    }

    pub fn wall(&self) -> &Wall {
        &self.wall
    }

    pub fn circuit(&self) -> &WallCircuit {
        &self.built
    }

    pub fn trouble(&self) -> Option<&Trouble> {
        self.trouble.as_ref()
    }

    /// The same text for two jobs that have the same wall, and the same kind of fault in the same place.
    pub fn fingerprint(&self) -> String {
        format!("{:?} {:?}", self.solution, self.trouble.as_ref().map(Trouble::kind_and_site))
    }

    pub fn opened(&self) -> &Opened {
        &self.opened
    }

    pub fn pane(&self) -> LabPane {
        self.pane
    }

    pub fn tool(&self) -> LabTool {
        self.tool
    }

    pub fn spool(&self) -> CableType {
        self.spool
    }

    pub fn tags(&self) -> &[Tag] {
        &self.tags
    }

    pub fn sounding(&self) -> &[DeviceName] {
        &self.sounding
    }

    pub fn has_passed(&self) -> bool {
        self.record.passed
    }

    /// On a trouble call, until its fault is named.
    pub fn is_searching(&self) -> bool {
        self.trouble.as_ref().is_some_and(|trouble| !trouble.is_named())
    }

    /// On a trouble call's wall, the meter stands for the screwdriver that takes a cover off.
    pub fn tools(&self) -> &'static [LabTool] {
        match (&self.opened, &self.trouble) {
            (Opened::Box(_), _) => &[LabTool::Wire, LabTool::Tape, LabTool::Meter],
            (Opened::Wall, Some(_)) => &[LabTool::Meter, LabTool::Tester, LabTool::Pen, LabTool::Heater],
            (Opened::Wall, None) => &[],
        }
    }

    pub fn can_undo(&self) -> bool {
        !self.history.is_empty() && !self.has_passed()
    }

    pub(super) fn tell(&mut self, voice: Voice, text: Finding, now: Duration) {
        self.notice = Some(Notice { voice, text, advice: None, since: now });
    }

    pub(super) fn warn(&mut self, text: Finding, now: Duration) {
        self.tell(Voice::Warning, text, now);
    }

    fn lab_action(&mut self, action: &LabAction, turn: &mut Turn) {
        match action {
            LabAction::OpenBox(place) if self.wall.enclosures().any(|it| it == *place) => {
                self.look_at(Opened::Box(place.clone()))
            }
            LabAction::OpenBox(_) | LabAction::CloseBox => self.look_at(Opened::Wall),
            LabAction::Show(LabPane::Kinds | LabPane::Places(_)) if !self.is_searching() => {}
            &LabAction::Show(pane) => self.pane = pane,
            LabAction::Take(tool) if !self.tools().contains(tool) => {}
            &LabAction::Take(tool) => {
                self.tool = tool;
                self.live.lift_touch_probes();
            }
            &LabAction::ChooseSpool(spool) => self.spool = spool,
            LabAction::RunCable(from, to) => self.run_cable(from, to, turn),
            LabAction::PullCable(name) => self.pull_cable(name, turn),
            LabAction::NextBoxSize => self.next_box_size(turn),
            LabAction::Join(..)
            | LabAction::TakeOff(_)
            | LabAction::Cap(_)
            | LabAction::Tape(_)
            | LabAction::Tab(..) => self.make_up(action, turn),
            LabAction::Undo => self.undo(turn),
            LabAction::Lock => self.locking().turn_lock(turn),
            LabAction::CallInspector => self.call_inspector(turn),
            LabAction::Hint => self.give_hint(turn),
            LabAction::Finish => {
                turn.finished = self.has_passed() || self.record.failed_inspections > 0 || self.is_searching()
            }
            LabAction::Use(site) => self.use_tool(site, turn),
            LabAction::Name(kind, site) => self.name_fault(*kind, site, turn),
            LabAction::Replace => self.replace(turn),
        }
    }

    /// The leads reach only within one box.
    pub(super) fn look_at(&mut self, opened: Opened) {
        if let (Some(trouble), Opened::Box(place)) = (&mut self.trouble, &opened) {
            trouble.uncover(place);
        }
        self.opened = opened;
        if self.trouble.is_some() && (self.opened == Opened::Wall || !self.tools().contains(&self.tool)) {
            self.tool = LabTool::Meter;
        }
        self.pane = LabPane::Work;
        self.live.lift_probes();
    }

    fn circuit_action(&mut self, action: &CircuitAction, turn: &mut Turn) {
        match action {
            CircuitAction::Flip => self.flip(turn),
            CircuitAction::Operate(device, control) => self.operate(device, *control, turn),
            &CircuitAction::Dial(function) => {
                self.live.turn_dial(function, turn.now);
            }
            CircuitAction::Probe(name) | CircuitAction::PlaceLead(_, Some(name))
                if !self.probe_points().contains(name) => {}
            _ if self.can_probe() || matches!(action, CircuitAction::PlaceLead(_, None)) => {
                self.live.move_probes(action, turn.now);
            }
            _ => {}
        }
    }
}

impl Workbench for Lab {
    fn challenge(&self) -> &Challenge {
        &self.challenge
    }

    fn live(&self) -> &LiveCircuit {
        &self.live
    }

    fn can_probe(&self) -> bool {
        self.tool == LabTool::Meter
            && self.opened != Opened::Wall
            && self.pane == LabPane::Work
            && self.live.breaker() != Breaker::FoundOn
    }

    fn notice(&self) -> Option<&Notice> {
        self.notice.as_ref()
    }
}

impl Rules for Lab {
    fn act(&mut self, action: &Action, turn: &mut Turn) {
        if !action.is_passive() {
            self.notice = None;
            self.sounding.clear();
            if let Some(trouble) = &mut self.trouble {
                trouble.put_tools_down();
            }
        }
        match action {
            Action::Lab(action) => self.lab_action(action, turn),
            Action::Circuit(action) => self.circuit_action(action, turn),
            _ => {}
        }
    }

    fn next_deadline(&self) -> Option<Duration> {
        self.live.next_deadline()
    }

    fn tick(&mut self, turn: &mut Turn) {
        self.live.reset_trip_if_due(turn.now);
        self.read_if_settled(turn);
    }

    fn next_move(&self) -> Option<Action> {
        self.next_step()
    }

    fn has_begun(&self) -> bool {
        !self.history.is_empty() || self.trouble.as_ref().is_some_and(Trouble::has_begun)
    }

    fn tally(&self) -> Tally {
        Tally { correct: self.has_passed().into(), required: 1, penalties: self.record.failed_inspections }
    }

    fn caps(&self) -> Vec<Cap> {
        let mut caps = self.safety_caps();
        caps.extend(self.trouble.iter().flat_map(Trouble::caps));
        caps
    }

    fn notes(&self) -> Vec<Note> {
        self.findings()
    }
}
