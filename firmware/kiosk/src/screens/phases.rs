//! What the screens say about each kind of phase.

use content::{Activity, Mode};
use words::{Finding, finding};

pub struct About {
    /// What this phase asks.
    pub task: Finding,
    /// How any phase of its kind is played.
    pub how: Finding,
    pub art: &'static str,
}

pub fn about(activity: &Activity) -> About {
    let (task, how, art) = match activity {
        Activity::GearUp(grid) => (Finding::written(&grid.task), finding!("phase-how-gear-up"), "help/prep"),
        Activity::ToolMatch(grid) => {
            (Finding::written(&grid.task), finding!("phase-how-tool-match"), "help/probe")
        }
        Activity::ToolCheck(grid) => {
            (Finding::written(&grid.task), finding!("phase-how-tool-check"), "help/tools")
        }
        Activity::SafetyScan(deck) => {
            (Finding::written(&deck.task), finding!("phase-how-safety-scan"), "cards/frayed-cord")
        }
        Activity::SpotTheProblem(deck) => {
            (Finding::written(&deck.task), finding!("phase-how-spot-the-problem"), "cards/ladder-near-lines")
        }
        Activity::SafetyBriefing(quiz) => {
            (Finding::written(&quiz.task), finding!("phase-how-safety-briefing"), "help/quiz")
        }
        Activity::KnowYourTools(quiz) => {
            (Finding::written(&quiz.task), finding!("phase-how-know-your-tools"), "help/tools")
        }
        Activity::ReadThePlan(quiz) => {
            (Finding::written(&quiz.task), finding!("phase-how-read-the-plan"), "help/plan")
        }
        Activity::MeasureCut(cuts) => {
            (Finding::written(&cuts.task), finding!("phase-how-measure-cut"), "help/measure")
        }
        Activity::BuildOrder(sequence) => {
            (Finding::written(&sequence.task), finding!("phase-how-build-order"), "help/order")
        }
        Activity::CheckWork(checks) => {
            (Finding::written(&checks.task), finding!("phase-how-check-work"), "help/check-work")
        }
        Activity::FrameUp(frame) => {
            (Finding::written(&frame.task), finding!("phase-how-frame-up"), "help/frame")
        }
        Activity::PipeDuct(pipe_duct) => {
            (Finding::written(&pipe_duct.task), finding!("phase-how-pipe-duct"), "help/drain")
        }
        Activity::Circuit(challenge) => {
            let (how, art) = match challenge.mode {
                Mode::Build => (finding!("phase-how-build"), "help/circuit"),
                Mode::MatchFix => (finding!("phase-how-match-fix"), "help/match"),
                Mode::Diagnose => (finding!("phase-how-diagnose"), "help/probe"),
            };
            (how.clone(), how, art)
        }
        Activity::Lab(_) | Activity::Sandbox(_) => {
            let how = finding!("lab-order-subtitle");
            (how.clone(), how, "help/circuit")
        }
        Activity::Controls(job) => {
            let how = finding!("controls-order-subtitle", task = job.task.keyword());
            (how.clone(), how, "help/controls-ladder")
        }
        Activity::FieldCall(_) => {
            let how = finding!("phase-how-field-call");
            (how.clone(), how, "help/field-call")
        }
    };
    About { task, how, art }
}
