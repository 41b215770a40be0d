//! What the screen says while there is no news: the guide's next step, or a plain prompt.

use content::{DeviceName, MeterFunction, TerminalName};
use words::{Finding, finding};

use super::{Controls, ControlsAction, ControlsTool};
use crate::Action;
use crate::electrical::field::Checklist;
use crate::electrical::live::{Breaker, CircuitAction};

impl Controls {
    /// The move that the guide asks for.
    pub fn guided_step(&self) -> Option<Action> {
        if self.is_guided { self.next_step() } else { None }
    }

    /// As a student reads it off the equipment.
    pub fn label(&self, terminal: &TerminalName) -> String {
        let netlist = &self.scheme.netlist;
        netlist.terminal(terminal).map(|it| netlist.label(it).to_owned()).unwrap_or_default()
    }

    /// Whether the prompt is about how to run a wire.
    pub fn is_ready_to_wire(&self) -> bool {
        self.tool == ControlsTool::Wire
            && !self.is_done()
            && self.live.breaker() != Breaker::FoundOn
            && (self.checklist().live_again || self.is_exam)
    }

    pub fn prompt(&self, step: Option<&Action>) -> Finding {
        if let Some(words) = step.and_then(|step| self.step_in_words(step)) {
            return words;
        }
        let checklist = self.checklist();
        let is_proving = checklist.locked && !checklist.live_again && !self.is_exam;
        match self.tool {
            _ if self.live.breaker() == Breaker::FoundOn => finding!("controls-handle-off"),
            ControlsTool::Meter if self.is_done() => {
                finding!("controls-prompt-done-metering", tool = self.tools()[0].title())
            }
            _ if self.is_done() => finding!("controls-prompt-done", live = self.live.is_energized()),
            ControlsTool::Meter if is_proving => {
                finding!("controls-prompt-prove", three_phase = checklist.dead.1 > 1)
            }
            ControlsTool::Meter if self.live.meter().function == MeterFunction::Clamp => {
                finding!("controls-prompt-clamp")
            }
            ControlsTool::Meter if self.can_name_fault() => finding!(
                "controls-prompt-complaint",
                complaint = self.complaint().unwrap_or(Finding::written(""))
            ),
            ControlsTool::Meter if self.is_trouble_call() => {
                finding!("controls-prompt-found", safe = checklist.live_again || self.is_exam)
            }
            ControlsTool::Meter => finding!("controls-prompt-meter"),
            _ if !checklist.live_again && !self.is_exam => finding!("controls-prompt-not-safe"),
            ControlsTool::Wire => finding!("controls-prompt-wire"),
            ControlsTool::Repair => finding!("controls-prompt-repair"),
        }
    }

    fn step_in_words(&self, step: &Action) -> Option<Finding> {
        let list = self.checklist();
        let title = |name: &DeviceName| {
            self.scheme.job.devices.get(name).map(|it| it.title(name)).unwrap_or_default()
        };
        let is_proving = list.locked && !list.live_again;
        Some(match step {
            Action::Circuit(CircuitAction::Flip) => finding!("controls-step-breaker", on = list.off),
            Action::Circuit(CircuitAction::Dial(function)) => {
                finding!("controls-step-dial", function = function.symbol())
            }
            Action::Circuit(CircuitAction::Probe(screw)) => {
                let stage = match list {
                    _ if !is_proving => "fault",
                    Checklist { live: false, .. } => "live",
                    Checklist { dead: (read, pairs), .. } if read < pairs => "dead",
                    _ => "again",
                };
                finding!("controls-step-probe", stage, screw = self.label(screw))
            }
            Action::Circuit(CircuitAction::Connect(a, b)) => {
                let is_wired = self.wires.iter().any(|it| it.wire.joins(&[a.clone(), b.clone()]));
                finding!("controls-step-wire", from = self.label(a), to = self.label(b), run = !is_wired)
            }
            Action::Circuit(CircuitAction::Operate(name, _))
            | Action::Controls(ControlsAction::Press(name)) => {
                finding!("controls-step-press", name = title(name), done = self.is_done())
            }
            Action::Controls(ControlsAction::Lock) => finding!("controls-step-lock", locked = list.locked),
            Action::Controls(ControlsAction::Take(tool)) => {
                finding!("controls-step-take", tool = tool.title())
            }
            Action::Controls(ControlsAction::Latch) => {
                finding!("controls-step-latch", on = !self.is_latching)
            }
            Action::Controls(ControlsAction::Fill(_)) => finding!("controls-step-both"),
            Action::Controls(ControlsAction::CallInspector) => finding!("controls-step-call"),
            Action::Controls(ControlsAction::Show(_)) => finding!("controls-step-name"),
            Action::Controls(ControlsAction::Repair(name)) => {
                finding!("controls-step-repair", name = title(name))
            }
            _ => return None,
        })
    }
}

impl ControlsTool {
    pub fn keyword(self) -> &'static str {
        match self {
            Self::Wire => "wire",
            Self::Meter => "meter",
            Self::Repair => "repair",
        }
    }

    pub fn title(self) -> Finding {
        finding!("controls-tool", tool = self.keyword())
    }
}
