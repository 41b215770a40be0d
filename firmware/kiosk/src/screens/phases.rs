//! What the screens say about each kind of phase.

use content::{Activity, Mode};

pub struct About<'a> {
    /// What this phase asks.
    pub task: &'a str,
    /// How any phase of its kind is played.
    pub how: &'static str,
    pub art: &'static str,
}

pub fn about(activity: &Activity) -> About<'_> {
    let (task, how, art): (&str, _, _) = match activity {
        Activity::GearUp(grid) => {
            (&grid.task, "Tap each piece of protective gear that the job needs.", "help/prep")
        }
        Activity::ToolMatch(grid) => {
            (&grid.task, "Load the tools and materials that a job needs.", "help/probe")
        }
        Activity::ToolCheck(grid) => (
            &grid.task,
            "Choose every tool that the job needs and no others, then load the truck.",
            "help/tools",
        ),
        Activity::SafetyScan(deck) => {
            (&deck.task, "Tell the hazards from the work done right.", "cards/frayed-cord")
        }
        Activity::SpotTheProblem(deck) => (
            &deck.task,
            "Call each scene safe or a hazard, and hold finished work against its plan.",
            "cards/ladder-near-lines",
        ),
        Activity::SafetyBriefing(quiz) => {
            (&quiz.task, "Answer the foreman's safety questions, one try each.", "help/quiz")
        }
        Activity::KnowYourTools(quiz) => {
            (&quiz.task, "Name the tool that fits each clue, one try each.", "help/tools")
        }
        Activity::ReadThePlan(quiz) => {
            (&quiz.task, "Answer from the drawing. Packet shows it larger.", "help/plan")
        }
        Activity::MeasureCut(cuts) => (
            &cuts.task,
            "Read the dimension, mark it against the tape, cut, and place the piece.",
            "help/measure",
        ),
        Activity::BuildOrder(sequence) => {
            (&sequence.task, "Put the steps of the job in order, by drag or tap.", "help/order")
        }
        Activity::CheckWork(checks) => {
            (&checks.task, "Pick the right tool, read it, and pass or fail the work.", "help/check-work")
        }
        Activity::FrameUp(frame) => {
            (&frame.task, "Get a plank of the right length into all four sides of the frame.", "help/frame")
        }
        Activity::PipeDuct(pipe_duct) => {
            (&pipe_duct.task, "Make a sound run from the fittings in the tray, then test it.", "help/drain")
        }
        Activity::Circuit(challenge) => {
            let (how, art) = match challenge.mode {
                Mode::Build => {
                    ("Wire the circuit from its blueprint, then flip the breaker.", "help/circuit")
                }
                Mode::MatchFix => {
                    ("Compare the wiring with its blueprint, and correct what differs.", "help/match")
                }
                Mode::Diagnose => ("Probe until you know what is wrong. Then fix it and test.", "help/probe"),
            };
            (how, how, art)
        }
        Activity::FieldCall(_) => {
            let how = "Find the fault with your meter, make it safe, and repair it.";
            (how, how, "help/field-call")
        }
    };
    About { task, how, art }
}
