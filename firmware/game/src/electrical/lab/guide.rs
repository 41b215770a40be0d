//! What the screen says while there is no news: the guide's next step, or a plain prompt.

use content::wall::{BoxName, Picks};
use content::{Screw, TerminalName};
use words::{Finding, finding};

use super::{Lab, LabAction, LabTool, Opened, Spot};
use crate::Action;
use crate::electrical::live::{Breaker, CircuitAction};
use crate::electrical::wall::end_title;

impl Lab {
    /// The move that the guide asks for.
    pub fn guided_step(&self) -> Option<Action> {
        if self.is_guided { self.next_step() } else { None }
    }

    pub fn prompt(&self, step: Option<&Action>) -> Finding {
        if let Some(words) = step.and_then(|step| self.step_in_words(step)) {
            return words;
        }
        if let (Some(trouble), Opened::Wall, LabTool::Meter) = (&self.trouble, &self.opened, self.tool)
            && trouble.is_named()
            && !self.has_passed()
        {
            return self.repair_in_words(trouble);
        }
        let is_in_panel = matches!(&self.opened, Opened::Box(place) if !self.wall.boxes.contains_key(place));
        match (&self.opened, self.tool) {
            _ if self.live.breaker() == Breaker::FoundOn => finding!("lab-handle-off"),
            _ if self.has_passed() => finding!("lab-passed", live = self.live.is_energized()),
            (Opened::Box(_), LabTool::Meter) if is_in_panel && self.live.is_locked() && !self.is_exam => {
                finding!("lab-prompt-prove")
            }
            (Opened::Box(_), LabTool::Meter) => finding!("lab-prompt-meter"),
            (Opened::Box(_), _) if !self.checklist().live_again && !self.is_exam => {
                finding!("lab-prompt-not-safe")
            }
            (Opened::Box(_), LabTool::Wire) => finding!("lab-prompt-wire"),
            (Opened::Box(_), LabTool::Tape) => finding!("lab-prompt-tape"),
            (_, LabTool::Tester) => finding!("trouble-prompt-tester"),
            (_, LabTool::Pen) => finding!("trouble-prompt-pen"),
            (_, LabTool::Heater) => finding!("trouble-prompt-heater"),
            (Opened::Wall, _) if self.is_searching() => {
                finding!("trouble-prompt-wall", live = self.live.is_energized())
            }
            (Opened::Wall, _) if self.live.is_energized() => finding!("lab-prompt-live"),
            (Opened::Wall, _) => finding!("lab-prompt-wall", cables = self.picks > Picks::Nothing),
        }
    }

    fn step_in_words(&self, step: &Action) -> Option<Finding> {
        let (list, wall) = (self.checklist(), &self.wall);
        Some(match (step, &self.opened) {
            _ if self.has_passed() && !self.live.is_locked() => return None,
            (Action::Circuit(CircuitAction::Flip), _) => finding!("lab-step-off"),
            (Action::Lab(LabAction::Lock), _) => finding!("lab-step-lock", passed = self.has_passed()),
            (Action::Circuit(CircuitAction::Dial(_)), _) => finding!("lab-step-dial"),
            (Action::Circuit(CircuitAction::Probe(_)), _) if !list.live => finding!("lab-step-live"),
            (Action::Circuit(CircuitAction::Probe(_)), _) if self.next_to_prove().is_some() => {
                finding!("lab-step-dead")
            }
            (Action::Circuit(CircuitAction::Probe(_)), _) => finding!("lab-step-live-again"),
            (Action::Lab(LabAction::OpenBox(place)), _) => {
                finding!("lab-step-open", place = wall.title_of(place))
            }
            (Action::Lab(LabAction::CloseBox), _) => finding!("lab-step-close"),
            (Action::Lab(LabAction::Take(tool)), _) => finding!("lab-step-take", tool = tool.title()),
            (Action::Lab(LabAction::CallInspector), _) => finding!("lab-step-call"),
            (Action::Lab(LabAction::ChooseSpool(spool)), _) => {
                finding!("lab-step-spool", size = spool.keyword())
            }
            (Action::Lab(LabAction::RunCable(from, to)), _) => {
                finding!("lab-step-cable", from = wall.title_of(from), to = wall.title_of(to))
            }
            (Action::Lab(LabAction::Join(from, to)), Opened::Box(place)) => {
                finding!(
                    "lab-step-join",
                    from = self.spot_title(place, from),
                    to = self.spot_title(place, to)
                )
            }
            (Action::Lab(LabAction::TakeOff(end)), Opened::Box(place)) => {
                finding!("lab-step-take-off", wire = self.spot_title(place, &Spot::End(end.clone())))
            }
            (Action::Lab(LabAction::Cap(end) | LabAction::Tape(end)), Opened::Box(place)) => {
                finding!("lab-step-tap", wire = self.spot_title(place, &Spot::End(end.clone())))
            }
            (Action::Lab(LabAction::Tab(..)), _) => finding!("lab-step-tab"),
            _ => return None,
        })
    }

    pub fn spot_title(&self, place: &BoxName, spot: &Spot) -> Finding {
        match spot {
            Spot::End(name) => match self.wall.ends_in(place).iter().find(|end| end.name() == *name) {
                Some(end) => end_title(&self.wall, place, end),
                None => Finding::written(name.as_str()),
            },
            Spot::Screw(screw) => self.screw_title(screw),
            Spot::Connector(_) => finding!("lab-connector"),
        }
    }

    fn screw_title(&self, name: &TerminalName) -> Finding {
        let screw = name.find_in(&self.wall.devices).map_or(Screw::Green, |spec| spec.screw);
        let in_panel = self.wall.panel().is_some_and(|(panel, _)| *panel == name.device);
        finding!("lab-screw", screw = screw.keyword(), in_panel)
    }
}

impl LabTool {
    pub fn is_for_the_wall(self) -> bool {
        matches!(self, Self::Tester | Self::Pen | Self::Heater)
    }

    pub fn keyword(self) -> &'static str {
        match self {
            Self::Wire => "wire",
            Self::Tape => "tape",
            Self::Meter => "meter",
            Self::Tester => "tester",
            Self::Pen => "pen",
            Self::Heater => "heater",
        }
    }

    pub fn title(self) -> Finding {
        finding!("lab-tool", tool = self.keyword())
    }
}
