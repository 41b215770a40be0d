//! How far a job has got, and what is due next.
//!
//! All of it comes from what the student can see, so none of it says whether a repair is right.

use words::{Finding, finding};

use super::titles::repair_title;
use super::{FaultKind, FieldJob, Tool};
use crate::electrical::live::Breaker;
use crate::electrical::wiring::ConductorId;

/// A reason to ask before the job goes to the inspector.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LooseEnd {
    FaultsUnfound,
    /// A wire of a named fault is still in place.
    Unrepaired,
    /// There are fewer wires than the drawing has.
    WireMissing,
    WireLifted,
    PowerOff,
}

/// The control that the next step needs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Due {
    Breaker,
    Lock,
    Tool(Tool),
    NameFault,
    Finish,
}

impl FieldJob {
    pub fn loose_ends(&self) -> Vec<LooseEnd> {
        let checks = [
            (!self.all_found(), LooseEnd::FaultsUnfound),
            (!self.condemned().is_empty(), LooseEnd::Unrepaired),
            (self.lacks_a_wire(), LooseEnd::WireMissing),
            (!self.work().lifted.is_empty(), LooseEnd::WireLifted),
            (!self.is_live(), LooseEnd::PowerOff),
        ];
        checks.into_iter().filter(|check| check.0).map(|check| check.1).collect()
    }

    fn lacks_a_wire(&self) -> bool {
        self.wiring().shown().len() < self.premises().blueprint().wires().len()
    }

    /// None while the next step is the student's own choice, and in an exam.
    pub fn due(&self) -> Option<Due> {
        if self.is_exam() || self.live.breaker() == Breaker::FoundOn {
            None
        } else if let Some(&index) = self.condemned().first() {
            let wire = self.wiring().shown()[index].wire;
            self.due_for_repair(self.is_proved([wire.from, wire.to]))
        } else if self.lacks_a_wire() {
            self.due_for_repair(self.checklist().live_again)
        } else if self.all_found() {
            self.due_to_finish()
        } else if self.is_ready_to_name() {
            Some(Due::NameFault)
        } else if self.taken.is_empty() && self.live.breaker() == Breaker::Off && !self.is_locked() {
            let trips = self.has_tripped || self.open_branches().any(|branch| self.still_trips(branch));
            Some(if trips { Due::Lock } else { Due::Breaker })
        } else {
            None
        }
    }

    fn due_for_repair(&self, is_proved: bool) -> Option<Due> {
        if self.live.breaker() != Breaker::Off {
            Some(Due::Breaker)
        } else if !self.is_locked() {
            Some(Due::Lock)
        } else {
            self.due_tool(if is_proved { Tool::Repair } else { Tool::Meter })
        }
    }

    fn due_to_finish(&self) -> Option<Due> {
        if let Some(&lifted) = self.work().lifted.first() {
            let is_proved = self.wiring().ends(lifted).is_some_and(|ends| self.is_proved(ends));
            if is_proved { self.due_tool(Tool::Lift) } else { self.due_for_repair(false) }
        } else if self.has_tripped {
            None
        } else if self.is_locked() {
            Some(Due::Lock)
        } else if self.is_live() {
            Some(Due::Finish)
        } else {
            Some(Due::Breaker)
        }
    }

    fn due_tool(&self, tool: Tool) -> Option<Due> {
        (self.tool != tool).then_some(Due::Tool(tool))
    }

    /// What to do with Repair in hand.
    pub fn repair_advice(&self) -> Finding {
        self.how_to_repair(self.condemned().first().map(|&index| self.wiring().shown()[index].id))
    }

    /// What an electrician does about a marked conductor, and the touches that stand for it.
    pub(super) fn how_to_repair(&self, conductor: Option<ConductorId>) -> Finding {
        let fault = conductor.and_then(|it| self.fault_in(it)).filter(|fault| self.found.contains(fault));
        let (Some(fault), Some(conductor)) = (fault, conductor) else { return finding!("onsite-repair-any") };
        let kind = self.premises().faults[fault].name.kind;
        let needs_a_wire = kind != FaultKind::LooseJoint && matches!(conductor, ConductorId::Drawn(_));
        finding!("onsite-repair", repair = repair_title(kind), needs_a_wire)
    }
}
