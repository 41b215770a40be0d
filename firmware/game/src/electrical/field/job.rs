//! One Field Call in play. This file holds its state, and routes each action to the part that owns it.

use std::cell::OnceCell;
use std::rc::Rc;
use std::time::Duration;

use circuit::CircuitError;
use content::{Challenge, Tier};
use words::{Finding, finding};

use super::coach::Advice;
use super::complaint::Report;
use super::outcome::Outcome;
use super::premises::Premises;
use super::readings::Taken;
use super::safety::Proof;
use super::suspects::{self, Suspects};
use super::{FieldAction, FieldCall, Hint, Pane, Tool};
use crate::electrical::live::{Aim, Breaker, CircuitAction, LiveCircuit, Policy, TouchProbes, TripsOn};
use crate::electrical::wiring::{FaultId, Wiring};
use crate::rules::{Rules, Turn};
use crate::score::Tally;
use crate::{Action, Cap, NetlistError, Note, Notice, Voice, Workbench};

const POLICY: Policy = Policy { trips_on: TripsOn::AnyBreaker, touch_probes: TouchProbes::ComeOff };

impl Tool {
    pub const ALL: [Self; 4] = [Self::Meter, Self::Lift, Self::Load, Self::Repair];

    pub fn keyword(self) -> &'static str {
        match self {
            Self::Meter => "meter",
            Self::Lift => "lift",
            Self::Load => "load",
            Self::Repair => "repair",
        }
    }

    pub fn title(self) -> Finding {
        finding!("onsite-tool", tool = self.keyword())
    }
}

/// What is settled before the student arrives.
pub(super) struct Brief {
    pub call: FieldCall,
    pub premises: Premises,
    pub planted: Vec<FaultId>,
    pub as_found: LiveCircuit,
    pub reports: Vec<Report>,
    pub suspects: Suspects,
    pub exam: bool,
}

/// What the score is worked out from.
#[derive(Default)]
pub(super) struct Record {
    /// What was named, and the fault that it counts against.
    pub misnamed: Vec<(Finding, FaultId)>,
    /// Faults named rightly with no reading on their branch, when others fitted as well.
    pub guesses: u32,
    /// A fault was named or wired over with no reading that bears on it.
    pub unmeasured: bool,
    /// A fault was named rightly while the readings still left others.
    pub named_early: bool,
    /// A fault was named after a hint gave it away.
    pub coached: bool,
    pub hints: u32,
    pub closed_on_short: u32,
    pub ohms_unproved: bool,
}

pub struct FieldJob {
    pub(super) brief: Rc<Brief>,
    pub(super) live: LiveCircuit,
    /// What has been proved since the lock went on.
    pub(super) proof: Proof,
    /// RESET has been pressed on these since anything else changed.
    pub(super) reset: Vec<circuit::DeviceId>,
    /// The branch that was probed last.
    pub(super) branch: usize,
    pub(super) taken: Vec<Taken>,
    pub(super) suspects: Suspects,
    pub(super) found: Vec<FaultId>,
    pub(super) tool: Tool,
    pub(super) pane: Pane,
    pub(super) notice: Option<Notice>,
    pub(super) hint: Option<Hint>,
    /// Worked out when it is first wanted, and whether it has been paid for.
    pub(super) advice: OnceCell<Result<Advice, CircuitError>>,
    pub(super) advice_charged: bool,
    /// The readings for which a hint has named the suspects.
    pub(super) hinted: Vec<Aim>,
    /// The branches on which a hint has given the next fault away.
    pub(super) given_away: Vec<usize>,
    pub(super) ready_to_name: OnceCell<bool>,
    /// The breaker has tripped on the wiring as it stands.
    pub(super) has_tripped: bool,
    pub(super) record: Record,
    pub(super) outcome: Option<Outcome>,
}

impl FieldJob {
    pub(crate) fn new(call: &FieldCall, tier: Tier, exam: bool) -> Result<Self, NetlistError> {
        let premises = Premises::new(&call.challenge, tier)?;
        let planted: Vec<_> = call.faults.iter().map(|fault| fault.number).collect();
        if planted.is_empty() || planted.iter().any(|&id| id >= premises.faults.len()) {
            return Err(NetlistError::Name("the job's faults do not fit its circuit".into()));
        }
        let faults = planted.iter().map(|&id| (id, premises.faults[id].difference.clone())).collect();
        let as_found =
            LiveCircuit::after_use(Wiring::with_faults(premises.netlist.clone(), faults)?, POLICY)?;
        let reports = suspects::reports(&premises, &planted)?;
        let suspects = Suspects::new(&premises, &reports)?;
        Ok(Self::arrive(Rc::new(Brief {
            call: call.clone(),
            premises,
            planted,
            as_found,
            reports,
            suspects,
            exam,
        })))
    }

    pub(super) fn arrive(brief: Rc<Brief>) -> Self {
        Self {
            suspects: brief.suspects.clone(),
            live: brief.as_found.clone(),
            brief,
            proof: Proof::default(),
            reset: Vec::new(),
            branch: 0,
            taken: Vec::new(),
            found: Vec::new(),
            tool: Tool::Meter,
            pane: Pane::Workspace,
            notice: None,
            hint: None,
            advice: OnceCell::new(),
            advice_charged: false,
            hinted: Vec::new(),
            given_away: Vec::new(),
            ready_to_name: OnceCell::new(),
            has_tripped: false,
            record: Record::default(),
            outcome: None,
        }
    }

    pub(super) fn premises(&self) -> &Premises {
        &self.brief.premises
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

    pub fn pane(&self) -> Pane {
        self.pane
    }

    pub fn faults_found(&self) -> usize {
        self.found.len()
    }

    pub fn all_found(&self) -> bool {
        self.found.len() == self.brief.planted.len()
    }

    pub(super) fn tell(&mut self, voice: Voice, text: Finding, advice: Option<Finding>, now: Duration) {
        self.notice = Some(Notice { voice, text, advice, since: now });
    }

    pub(super) fn warn(&mut self, text: Finding, now: Duration) {
        self.notice = Some(Notice::warning(text, now));
    }

    /// The student knows something new, or the wiring has changed.
    pub(super) fn rethink(&mut self) {
        self.advice = OnceCell::new();
        self.advice_charged = false;
        self.ready_to_name = OnceCell::new();
        self.hint = None;
    }

    fn field_action(&mut self, action: &FieldAction, turn: &mut Turn) {
        match *action {
            FieldAction::Take(Tool::Repair) if self.found.is_empty() => {
                self.warn(finding!("onsite-name-before-repair"), turn.now)
            }
            FieldAction::Take(tool) => {
                if tool == Tool::Meter {
                    self.live.lift_touch_probes();
                } else {
                    self.live.lift_probes();
                }
                self.tool = tool;
                self.notice = None;
            }
            FieldAction::Lock => self.turn_lock(turn),
            FieldAction::Plug(ref device) if self.tool == Tool::Load => self.plug(device, turn),
            FieldAction::Hint if !self.is_exam() => self.give_hint(turn),
            FieldAction::Open(Pane::Kinds | Pane::Places(_)) if self.all_found() => {}
            FieldAction::Open(Pane::Suspects) if self.suspects_in_hint().is_empty() => {}
            // The hint stays up, for the student to follow.
            FieldAction::Open(Pane::Workspace) if self.pane == Pane::Suspects => self.pane = Pane::Workspace,
            FieldAction::Open(Pane::Suspects) => self.open_suspects(),
            FieldAction::Open(pane) => {
                self.pane = pane;
                self.notice = None;
            }
            FieldAction::Name(place) => self.name_fault(place, turn),
            FieldAction::Finish if self.loose_ends().is_empty() || self.pane == Pane::GiveUp => {
                self.finish(turn)
            }
            FieldAction::Finish => self.pane = Pane::GiveUp,
            FieldAction::Plug(_) | FieldAction::Hint => {}
        }
    }

    fn circuit_action(&mut self, action: &CircuitAction, turn: &mut Turn) {
        match (action, self.tool) {
            (CircuitAction::DismissNotice, _) => self.notice = None,
            (CircuitAction::Flip, _) => self.flip(turn),
            (CircuitAction::Operate(device, control), _) => self.operate(device, *control, turn),
            (&CircuitAction::Dial(function), _) => self.turn_dial(function, turn.now),
            (CircuitAction::PlaceLead(_, None), _) => self.move_probes(action, turn.now),
            (CircuitAction::DropWire, Tool::Repair) => self.warn(finding!("wiring-dropped"), turn.now),
            (CircuitAction::Connect(..) | CircuitAction::DropWire, Tool::Meter | Tool::Lift | Tool::Load) => {
                self.warn(finding!("wiring-needs-repair-tool", named = !self.found.is_empty()), turn.now)
            }
            _ if self.can_probe() => self.move_probes(action, turn.now),
            (&CircuitAction::TapWire(index), Tool::Lift) => self.lift(index, turn),
            (&CircuitAction::TapWire(index), Tool::Repair) => self.pull(index, turn),
            (CircuitAction::Connect(from, to), Tool::Repair) => self.connect([from, to], turn),
            _ => {}
        }
    }
}

impl Workbench for FieldJob {
    fn challenge(&self) -> &Challenge {
        &self.brief.call.challenge
    }

    fn live(&self) -> &LiveCircuit {
        &self.live
    }

    fn can_probe(&self) -> bool {
        let is_at_work = self.outcome.is_none() && self.pane == Pane::Workspace;
        is_at_work && self.tool == Tool::Meter && self.live.breaker() != Breaker::FoundOn
    }

    fn notice(&self) -> Option<&Notice> {
        self.notice.as_ref()
    }
}

impl Rules for FieldJob {
    fn act(&mut self, action: &Action, turn: &mut Turn) {
        match action {
            _ if self.outcome.is_some() => {}
            Action::Field(action) => self.field_action(action, turn),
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
        self.next_step().map(|step| step.action)
    }

    fn tally(&self) -> Tally {
        let (correct, required) = (self.found.len() as u32, self.brief.planted.len() as u32);
        Tally { correct, required, penalties: required - correct + self.record.misnamed.len() as u32 }
    }

    fn caps(&self) -> Vec<Cap> {
        self.caps_so_far()
    }

    fn notes(&self) -> Vec<Note> {
        self.findings()
    }
}
