//! The inspector, who switches a finished job on and says how it ends.

use circuit::{Circuit, CircuitError, Consequence, TripCause};
use words::{Finding, finding};

use super::Violation;
use super::premises::Premises;
use super::symptoms::{Norm, Symptom};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    Passed,
    FailsInspection,
    NotWorking,
    BreakerTrips,
    GfciTrips,
    /// Stopped before any inspection.
    Unsafe(Violation),
}

impl Ending {
    pub fn title(self) -> Finding {
        match self {
            Self::Passed => finding!("outcome-passed"),
            Self::FailsInspection => finding!("outcome-fails-inspection"),
            Self::NotWorking => finding!("outcome-not-working"),
            Self::BreakerTrips => finding!("outcome-breaker-trips"),
            Self::GfciTrips => finding!("outcome-gfci-trips"),
            Self::Unsafe(_) => finding!("outcome-unsafe"),
        }
    }

    pub(super) fn code(self) -> &'static str {
        match self {
            Self::Passed => "passed",
            Self::FailsInspection => "fails-inspection",
            Self::NotWorking => "not-working",
            Self::BreakerTrips => "breaker-trips",
            Self::GfciTrips => "gfci-trips",
            Self::Unsafe(violation) => violation.code(),
        }
    }
}

/// Tries a wiring in every switch position, as it stands and with a lamp in each empty receptacle.
pub(super) fn inspect(premises: &Premises, circuit: &Circuit) -> Result<(Ending, Finding), CircuitError> {
    use Consequence::*;
    let (blueprint, wires) = (premises.blueprint(), circuit.wires());
    let consequence = circuit::consequence(blueprint, wires)?;
    let device = consequence.device().map(|device| premises.netlist.title(device));
    let verdict = circuit::judge(blueprint, wires);
    let as_drawn =
        verdict.outcome == circuit::Outcome::Works && !verdict.findings.contains(&circuit::Finding::Unsound);
    Ok(match consequence {
        RunsNormally if as_drawn => (Ending::Passed, finding!("outcome-reason-works")),
        DeadShort { .. } => (Ending::BreakerTrips, finding!("outcome-reason-short")),
        Overload { .. } => (Ending::BreakerTrips, finding!("outcome-reason-overload")),
        GfciTrips { cause, .. } if cause != TripCause::FedThroughLoad => {
            (Ending::GfciTrips, finding!("outcome-reason-gfci", device = device.unwrap_or_default()))
        }
        _ => match (troubled_load(premises, circuit)?, device) {
            (Some(load), _) => (Ending::NotWorking, finding!("outcome-reason-load", load)),
            (None, None) => (Ending::FailsInspection, finding!("outcome-reason-not-as-drawn")),
            (None, Some(device)) => (Ending::FailsInspection, finding!("outcome-reason-not-safe", device)),
        },
    })
}

/// The title of the first load that does not run as it should.
fn troubled_load(premises: &Premises, circuit: &Circuit) -> Result<Option<String>, CircuitError> {
    for branch in 0..premises.branches.len() {
        for symptom in Norm::new(premises, branch)?.symptoms(circuit)? {
            if let Symptom::Load(load, _) = symptom {
                return Ok(Some(premises.netlist.title(load.device)));
            }
        }
    }
    Ok(None)
}
