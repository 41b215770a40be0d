//! One Field Call in play. This file holds its state, and routes each action to the part that owns it.

use std::cell::OnceCell;
use std::rc::Rc;
use std::time::Duration;

use circuit::{Positions, Reading};
use content::{Challenge, Tier};

use super::catalog::FaultId;
use super::coach::Advice;
use super::complaint::Report;
use super::outcome::Outcome;
use super::readings::Taken;
use super::safety::Lockout;
use super::site::Site;
use super::suspects::{self, Suspects};
use super::work::{Slot, Wired, Work};
use super::{FieldAction, FieldCall, Hint, Panel, Tool};
use crate::rules::{Rules, Turn};
use crate::score::Tally;
use crate::trainer::{Breaker, DeviceState, Meter, Notice, TrainerAction, Workbench, power};
use crate::{Action, Netlist, NetlistError, Note};

impl Tool {
    pub const ALL: [Self; 4] = [Self::Meter, Self::Lift, Self::Load, Self::Repair];

    pub fn title(self) -> &'static str {
        ["Meter", "Lift", "Load", "Repair"][self as usize]
    }
}

/// What kind of thing a notice says.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Voice {
    Hint,
    Success,
    Warning,
    Trip,
}

/// What is settled before the student arrives.
pub(super) struct Brief {
    pub call: FieldCall,
    pub site: Site,
    pub planted: Vec<FaultId>,
    pub reports: Vec<Report>,
    pub suspects: Suspects,
    pub exam: bool,
}

/// What the score is worked out from.
#[derive(Default)]
pub(super) struct Record {
    /// What was named, and the fault that it counts against.
    pub misnamed: Vec<(String, FaultId)>,
    /// Faults named rightly with no reading, when others fitted as well.
    pub guesses: u32,
    pub hints: u32,
    pub closed_on_short: u32,
    pub ohms_unproved: bool,
}

pub struct FieldJob {
    pub(super) brief: Rc<Brief>,
    pub(super) work: Work,
    /// The work, over the planted faults.
    pub(super) actual: Wired,
    /// The conductors as the student sees them: as drawn, until a fault is found and its box opened.
    pub(super) shown: Vec<(Slot, circuit::Wire)>,
    pub(super) positions: Positions,
    pub(super) breaker: Breaker,
    pub(super) handle_on: bool,
    pub(super) lockout: Option<Lockout>,
    /// RESET has been pressed on these since anything else changed.
    pub(super) reset: Vec<circuit::DeviceId>,
    pub(super) meter: Meter,
    /// The probes are physical leads, which nothing but a hand can lift.
    pub(super) on_posts: bool,
    /// The branch that was probed last.
    pub(super) branch: usize,
    pub(super) taken: Vec<Taken>,
    pub(super) suspects: Suspects,
    pub(super) found: Vec<FaultId>,
    pub(super) tool: Tool,
    pub(super) panel: Panel,
    pub(super) notice: Option<(Notice, Voice)>,
    pub(super) hint: Option<Hint>,
    /// Worked out when it is first wanted, and whether it has been paid for.
    pub(super) advice: OnceCell<Advice>,
    pub(super) advice_charged: bool,
    pub(super) record: Record,
    pub(super) outcome: Option<Outcome>,
}

impl FieldJob {
    pub(crate) fn new(call: &FieldCall, tier: Tier, exam: bool) -> Result<Self, NetlistError> {
        let site = Site::new(&call.challenge, tier)?;
        let planted: Vec<_> = call.faults.iter().map(|fault| fault.number).collect();
        if planted.is_empty() || planted.iter().any(|&id| id >= site.faults.len()) {
            return Err(NetlistError::Name("the job's faults do not fit its circuit".into()));
        }
        let reports = suspects::reports(&site, &planted);
        let suspects = Suspects::new(&site, &reports);
        Ok(Self::arrive(Rc::new(Brief { call: call.clone(), site, planted, reports, suspects, exam })))
    }

    /// The breaker is off, and any GFCI that would trip has tripped.
    pub(super) fn arrive(brief: Rc<Brief>) -> Self {
        let (actual, mut positions) =
            (Work::default().over(&brief.site, &brief.planted), Positions::default());
        circuit::settle(&actual.circuit, &mut positions).ok();
        power::close_breakers(&actual.circuit, &mut positions);
        Self {
            suspects: brief.suspects.clone(),
            shown: Work::default().conductors(&brief.site, &[]),
            brief,
            work: Work::default(),
            actual,
            positions,
            breaker: Breaker::Off,
            handle_on: false,
            lockout: None,
            reset: Vec::new(),
            meter: Meter::default(),
            on_posts: false,
            branch: 0,
            taken: Vec::new(),
            found: Vec::new(),
            tool: Tool::Meter,
            panel: Panel::Workspace,
            notice: None,
            hint: None,
            advice: OnceCell::new(),
            advice_charged: false,
            record: Record::default(),
            outcome: None,
        }
    }

    pub(super) fn site(&self) -> &Site {
        &self.brief.site
    }

    pub fn call(&self) -> &FieldCall {
        &self.brief.call
    }

    pub fn is_exam(&self) -> bool {
        self.brief.exam
    }

    pub fn tool(&self) -> Tool {
        self.tool
    }

    pub fn panel(&self) -> Panel {
        self.panel
    }

    pub fn notice(&self) -> Option<&(Notice, Voice)> {
        self.notice.as_ref()
    }

    pub fn faults_found(&self) -> usize {
        self.found.len()
    }

    pub fn all_found(&self) -> bool {
        self.found.len() == self.brief.planted.len()
    }

    /// Every fault is found, and the power is back on.
    pub fn looks_done(&self) -> bool {
        self.all_found() && self.is_live()
    }

    pub(super) fn tell(&mut self, voice: Voice, text: String, advice: Option<String>, now: Duration) {
        self.notice = Some((Notice { text, advice, tripped: voice == Voice::Trip, since: now }, voice));
    }

    pub(super) fn warn(&mut self, text: &str, now: Duration) {
        self.tell(Voice::Warning, text.into(), None, now);
    }

    /// The student knows something new, or the wiring has changed.
    pub(super) fn rethink(&mut self) {
        (self.advice, self.advice_charged, self.hint) = (OnceCell::new(), false, None);
    }

    fn field_action(&mut self, action: &FieldAction, turn: &mut Turn) {
        match *action {
            FieldAction::Take(Tool::Repair) if self.found.is_empty() => {
                self.warn("Name the fault before you repair it.", turn.now)
            }
            FieldAction::Take(tool) => {
                if tool != Tool::Meter || !self.on_posts {
                    self.meter.lift_probes();
                }
                (self.tool, self.notice) = (tool, None);
            }
            FieldAction::Lock => self.turn_lock(turn),
            FieldAction::Plug(ref device) if self.tool == Tool::Load => self.plug(device, turn),
            FieldAction::Hint if !self.is_exam() => self.give_hint(turn),
            FieldAction::Open(Panel::Kinds | Panel::Places(_)) if self.all_found() => {}
            FieldAction::Open(panel) => (self.panel, self.notice) = (panel, None),
            FieldAction::Name(place) => self.name_fault(place, turn),
            FieldAction::Finish if self.looks_done() || self.panel == Panel::GiveUp => self.finish(turn),
            FieldAction::Finish => self.panel = Panel::GiveUp,
            FieldAction::Plug(_) | FieldAction::Hint => {}
        }
    }

    fn trainer_action(&mut self, action: &TrainerAction, turn: &mut Turn) {
        match (action, self.tool) {
            (TrainerAction::DismissNotice, _) => self.notice = None,
            (TrainerAction::Flip, _) => self.flip(turn),
            (TrainerAction::Operate(device, control), _) => self.operate(device, *control, turn),
            (&TrainerAction::Dial(function), _) => self.turn_dial(function, turn.now),
            (TrainerAction::PlaceLead(_, None), _) => self.move_probes(action, turn.now),
            _ if self.can_probe() => self.move_probes(action, turn.now),
            (&TrainerAction::TapWire(index), Tool::Lift) => self.lift(index, turn),
            (&TrainerAction::TapWire(index), Tool::Repair) => self.pull(index, turn),
            (TrainerAction::Connect(from, to), Tool::Repair) => self.connect([from, to], turn),
            _ => {}
        }
    }
}

impl Workbench for FieldJob {
    fn challenge(&self) -> &Challenge {
        &self.brief.call.challenge
    }

    fn netlist(&self) -> &Netlist {
        &self.site().netlist
    }

    fn breaker(&self) -> Breaker {
        self.breaker
    }

    fn meter(&self) -> &Meter {
        &self.meter
    }

    fn can_probe(&self) -> bool {
        (self.tool, self.panel) == (Tool::Meter, Panel::Workspace) && self.breaker != Breaker::FoundOn
    }

    fn reading(&self, now: Duration) -> Option<Reading> {
        self.read(&self.aim([self.meter.probes[0]?, self.meter.probes[1]?]), power::drift_at(now))
    }

    fn devices(&self, now: Duration) -> Vec<DeviceState> {
        power::device_states(&self.drifted(power::drift_at(now)), &self.positions, self.is_live())
    }
}

impl Rules for FieldJob {
    fn act(&mut self, action: &Action, turn: &mut Turn) {
        match action {
            _ if self.outcome.is_some() => {}
            Action::Field(action) => self.field_action(action, turn),
            Action::Trainer(action) => self.trainer_action(action, turn),
            _ => {}
        }
    }

    fn next_deadline(&self) -> Option<Duration> {
        self.breaker.trip_clears_at(self.handle_on).into_iter().chain(self.meter.settles_at()).min()
    }

    fn tick(&mut self, turn: &mut Turn) {
        if self.breaker.trip_clears_at(self.handle_on).is_some_and(|at| at <= turn.now) {
            self.breaker = Breaker::Off;
        }
        self.read_if_settled(turn);
    }

    fn next_move(&self) -> Option<Action> {
        self.next_step().map(|step| step.action)
    }

    fn tally(&self) -> Tally {
        let (correct, required) = (self.found.len() as u32, self.brief.planted.len() as u32);
        Tally { correct, required, penalties: required - correct + self.record.misnamed.len() as u32 }
    }

    fn notes(&self) -> Vec<Note> {
        self.findings()
    }
}
