//! What every mode that is played on a circuit gives the kiosk.

use std::time::Duration;

use circuit::{CircuitError, MAX_WIRES};
use content::Challenge;
use words::{Finding, finding};

use super::live::LiveCircuit;

/// What the canvas and the faceplate need of any circuit in play.
pub trait Workbench {
    fn challenge(&self) -> &Challenge;

    fn live(&self) -> &LiveCircuit;

    /// Whether a tap on a terminal, or a lead on a post, moves a probe.
    fn can_probe(&self) -> bool;

    fn notice(&self) -> Option<&Notice>;
}

/// What the student is told about the last thing that happened.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Notice {
    pub voice: Voice,
    pub text: Finding,
    pub advice: Option<Finding>,
    pub since: Duration,
}

impl Notice {
    pub(crate) fn warning(text: Finding, now: Duration) -> Self {
        Self { voice: Voice::Warning, text, advice: None, since: now }
    }

    /// For a trip that a real breaker would also have made.
    pub(crate) fn real_trip(text: Finding, now: Duration) -> Self {
        Self { voice: Voice::Trip, text, advice: Some(finding!("live-trip-advice")), since: now }
    }

    pub(crate) fn nothing_in_clamp(now: Duration) -> Self {
        Self::warning(finding!("live-nothing-in-clamp"), now)
    }

    /// For a change to the wiring that the circuit cannot hold.
    pub(crate) fn refused(cause: CircuitError, now: Duration) -> Self {
        Self::warning(finding!("live-refused", cause = in_words(cause)), now)
    }

    /// For a circuit that the solver has failed on.
    pub fn unsolved(cause: CircuitError, now: Duration) -> Self {
        let text = finding!("live-unsolved", cause = in_words(cause));
        Self { advice: Some(finding!("live-unsolved-advice")), ..Self::warning(text, now) }
    }
}

/// Those that a student can bring about have sentences of their own.
fn in_words(cause: CircuitError) -> Finding {
    match cause {
        CircuitError::TooManyWires => finding!("live-too-many-wires", most = MAX_WIRES),
        CircuitError::Chatter(_) | CircuitError::NeverSettles => finding!("live-chatter"),
        CircuitError::NoSolution => finding!("live-no-solution"),
        other => Finding::written(other.to_string()),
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
