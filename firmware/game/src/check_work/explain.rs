//! What is said of each check: how to take it, what it shows, and what that means.

use content::check_work::{Observation, SQUARE_TONGUE, Tool, Whereabouts};
use content::drawing::Length;
use words::{Finding, finding, in_turn};

use super::Inspection;

impl Inspection {
    /// What to look for once the tool is set.
    pub fn question(&self) -> Finding {
        match self.assessment.observation {
            Observation::Tape { .. } => finding!("check-ask-tape"),
            Observation::Diagonals { .. } => finding!("check-ask-diagonals"),
            Observation::Level { sloped: true, .. } => finding!("check-ask-slope"),
            Observation::Level { .. } => finding!("check-ask-level"),
            Observation::Square { .. } => finding!("check-ask-square"),
            Observation::Count { .. } => finding!("check-ask-count"),
            Observation::Locate(_) => finding!("check-ask-locate"),
        }
    }

    /// What anyone looking at the tool sees.
    pub fn sight(&self) -> Finding {
        match self.assessment.observation {
            Observation::Tape { found, .. } => finding!("check-sight-tape", found = found.to_string()),
            Observation::Diagonals { found: [first, second], .. } => {
                finding!("check-sight-diagonals", first = first.to_string(), second = second.to_string())
            }
            Observation::Level { .. } if self.assessment.passes() => finding!("check-sight-bubble-centered"),
            Observation::Level { upright, off, .. } => {
                finding!("check-sight-bubble-off", right = (off > Length::ZERO) != upright)
            }
            Observation::Square { gap: Length::ZERO, .. } => finding!("check-sight-no-gap"),
            Observation::Square { gap, .. } => {
                finding!("check-sight-gap", gap = gap.abs().to_string(), tip = gap > Length::ZERO)
            }
            Observation::Count { planned, found } => finding!("check-sight-count", found, planned),
            Observation::Locate(Whereabouts::AsDrawn) => finding!("check-sight-as-drawn"),
            Observation::Locate(Whereabouts::Elsewhere) => finding!("check-sight-elsewhere"),
            Observation::Locate(Whereabouts::Missing) => finding!("check-sight-missing"),
        }
    }

    /// What the verdict is to rest on. The plan's own count is left to the student.
    pub fn premise(&self) -> Finding {
        if let Observation::Count { found, .. } = self.assessment.observation {
            return finding!("check-premise-count", found);
        }
        finding!("check-premise", sight = self.sight(), standard = self.standard())
    }

    /// What the work is held to.
    fn standard(&self) -> Finding {
        let tolerance = self.assessment.tolerance.to_string();
        match self.assessment.observation {
            Observation::Tape { at_least, at_most, planned, .. } => {
                match [at_least, at_most].map(|limit| limit.map(|length| length.to_string())) {
                    [Some(least), Some(most)] => finding!("check-standard-range", least, most),
                    [Some(least), None] => finding!("check-standard-least", least),
                    [None, Some(most)] => finding!("check-standard-most", most),
                    [None, None] => {
                        finding!("check-standard-planned", planned = self.plan.written(planned), tolerance)
                    }
                }
            }
            Observation::Diagonals { .. } => finding!("check-standard-diagonals", tolerance),
            Observation::Level { .. } => finding!("check-standard-level"),
            Observation::Square { .. } => {
                finding!("check-standard-square", tolerance, inches = SQUARE_TONGUE.to_string())
            }
            Observation::Count { .. } | Observation::Locate(_) => finding!("check-standard-plan"),
        }
    }

    pub(super) fn tool_lesson(&self, taken: Tool) -> Finding {
        let tells = match taken {
            Tool::Tape => finding!("check-tape-tells"),
            Tool::Level => finding!("check-level-tells"),
            Tool::Square => finding!("check-square-tells"),
            Tool::Plan => finding!("check-plan-tells"),
        };
        let needs = match self.assessment.observation {
            Observation::Tape { .. } => finding!("check-distance-needs"),
            Observation::Diagonals { .. } => finding!("check-diagonals-need"),
            Observation::Level { upright: true, .. } => finding!("check-plumb-needs"),
            Observation::Level { .. } => finding!("check-level-needs"),
            Observation::Square { .. } => finding!("check-corner-needs"),
            Observation::Count { .. } | Observation::Locate(_) => finding!("check-presence-needs"),
        };
        in_turn([tells, needs])
    }

    pub(super) fn reading_lesson(&self) -> Finding {
        let sight = self.sight();
        match self.assessment.observation {
            Observation::Tape { .. } => finding!("check-misread-tape", sight),
            Observation::Diagonals { found: [first, second], .. } => {
                let apart = (first - second).abs().to_string();
                finding!("check-misread-diagonals", sight, same = first == second, apart)
            }
            Observation::Level { upright, off, .. } if !self.assessment.passes() => {
                let right = off > Length::ZERO;
                if upright {
                    finding!("check-misread-plumb", sight, right)
                } else {
                    finding!("check-misread-level", sight, right)
                }
            }
            Observation::Square { .. } => finding!("check-misread-square", sight),
            Observation::Level { .. } | Observation::Count { .. } | Observation::Locate(_) => {
                finding!("check-misread", sight)
            }
        }
    }

    pub(super) fn verdict(&self) -> Finding {
        let (passes, why) = (self.assessment.passes(), &self.check.why);
        finding!("check-verdict", passes, sight = self.sight(), standard = self.standard(), why)
    }
}
