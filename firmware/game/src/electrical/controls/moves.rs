//! What a student who knows the trade would do next, from wherever the job has got to.

use circuit::DeviceId;
use content::MeterFunction;

use super::coach::{Advice, next_change};
use super::nets::Ends;
use super::trouble::Trouble;
use super::{Controls, ControlsAction, ControlsPane, ControlsTool, ControlsView};
use crate::Action;
use crate::electrical::live::{Breaker, CircuitAction, Control};

impl Controls {
    /// None while the meter settles, or a timer runs.
    pub(super) fn next_step(&self) -> Option<Action> {
        if let Some(trouble) = self.trouble().filter(|trouble| !trouble.is_found && self.advice().is_none()) {
            return Some(self.next_in_naming(trouble).into());
        }
        if self.pane != ControlsPane::Work {
            return Some(ControlsAction::Show(ControlsPane::Work).into());
        }
        if self.is_done() {
            return Some(self.next_in_trying());
        }
        if self.filling() == Some(ControlsView::Ladder) {
            return Some(ControlsAction::Fill(None).into());
        }
        let (tool, action) = match self.trouble() {
            Some(trouble) if trouble.is_found => (
                ControlsTool::Repair,
                ControlsAction::Repair(self.scheme.device_name(trouble.fault().at[0].device)).into(),
            ),
            Some(_) => return self.next_in_advice(self.advice()?),
            None => {
                let Some(correction) = self.scheme.next_correction(self.circuit().wires()) else {
                    return Some(self.with_meter_put_away(ControlsAction::CallInspector));
                };
                let [from, to] = self.scheme.names(correction.ends());
                (ControlsTool::Wire, CircuitAction::Connect(from, to).into())
            }
        };
        if !self.checklist().live_again {
            return self.next_in_lockout();
        }
        Some(if self.tool == tool { action } else { ControlsAction::Take(tool).into() })
    }

    fn next_in_naming(&self, trouble: &Trouble) -> ControlsAction {
        let kind = trouble.fault().kind;
        match self.pane {
            ControlsPane::Kinds => ControlsAction::Show(ControlsPane::Places(kind)),
            ControlsPane::Places(open) if open == kind => ControlsAction::Name(
                trouble.of_kind(kind).take_while(|&index| index != trouble.planted).count(),
            ),
            ControlsPane::Places(_) | ControlsPane::Work => ControlsAction::Show(ControlsPane::Kinds),
            ControlsPane::Order | ControlsPane::Tags | ControlsPane::HandIn => {
                ControlsAction::Show(ControlsPane::Work)
            }
        }
    }

    fn next_in_trying(&self) -> Action {
        let (scheme, positions) = (&self.scheme, self.live.positions());
        let held =
            scheme.switches().find(|&(id, _)| scheme.source(id).kind.momentary && positions.state(id) != 0);
        let start = scheme.button(false).and_then(|name| scheme.netlist.device(name)).map(|(id, _)| id);
        if self.is_latching {
            ControlsAction::Latch.into()
        } else if let Some((id, _)) = held {
            ControlsAction::Release(scheme.device_name(id)).into()
        } else if let Some(action) = self.next_in_powering() {
            action
        } else if !self.is_tried
            && let Some(id) = start.or(scheme.switches().next().map(|(id, _)| id))
        {
            self.tap(id)
        } else {
            self.with_meter_put_away(ControlsAction::Finish)
        }
    }

    /// The meter takes the place of the keys that end a job.
    fn with_meter_put_away(&self, action: ControlsAction) -> Action {
        if self.tool == ControlsTool::Meter { ControlsAction::Take(self.tools()[0]) } else { action }.into()
    }

    /// None once it is on, with no overload that can be seen to have tripped.
    fn next_in_powering(&self) -> Option<Action> {
        if self.live.is_locked() {
            return Some(ControlsAction::Lock.into());
        }
        if !matches!(self.live.breaker(), Breaker::On { .. }) {
            return Some(CircuitAction::Flip.into());
        }
        let mut overloads = self.scheme.overloads().map(|(id, _)| id);
        overloads.find(|id| self.standing.devices[id.index()].state != 0).map(|id| self.tap(id))
    }

    fn tap(&self, id: DeviceId) -> Action {
        let name = self.scheme.device_name(id);
        if self.scheme.source(id).kind.momentary {
            ControlsAction::Press(name).into()
        } else {
            CircuitAction::Operate(name, Control::Toggle).into()
        }
    }

    fn next_in_advice(&self, advice: &Advice) -> Option<Action> {
        if advice.function == MeterFunction::Ohms && !self.checklist().live_again {
            return self.next_in_lockout();
        }
        if self.live.meter().function != advice.function {
            return Some(CircuitAction::Dial(advice.function).into());
        }
        if advice.function != MeterFunction::Ohms
            && let Some(action) = self.next_in_powering()
        {
            return Some(action);
        }
        match next_change(&self.scheme, &advice.setup, self.live.positions()) {
            Some((id, _)) if self.scheme.source(id).kind.momentary && !self.is_latching => {
                Some(ControlsAction::Latch.into())
            }
            Some((id, _)) => Some(self.tap(id)),
            None if self.timers.next_due().is_some() => None,
            None => self.next_in_reading(advice.ends),
        }
    }

    fn next_in_lockout(&self) -> Option<Action> {
        let checklist = self.checklist();
        if !checklist.off {
            Some(CircuitAction::Flip.into())
        } else if !checklist.locked {
            Some(ControlsAction::Lock.into())
        } else if self.tool != ControlsTool::Meter {
            Some(ControlsAction::Take(ControlsTool::Meter).into())
        } else if self.live.meter().function != MeterFunction::Vac {
            Some(CircuitAction::Dial(MeterFunction::Vac).into())
        } else {
            self.next_in_reading(self.next_to_prove()?)
        }
    }

    fn next_in_reading(&self, ends @ [red, black]: Ends) -> Option<Action> {
        let meter = self.live.meter();
        let next = match meter.probes {
            probes if probes == ends.map(Some) && meter.settles_at().is_some() => return None,
            [Some(first), None] if first == red => black,
            _ => red,
        };
        Some(CircuitAction::Probe(self.scheme.netlist.name(next).clone()).into())
    }
}
