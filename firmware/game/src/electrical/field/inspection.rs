//! The inspector, who switches a finished job on and says how it ends.

use circuit::{Circuit, Consequence, Finding, TripCause};

use super::Violation;
use super::site::Site;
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
    pub fn title(self) -> &'static str {
        match self {
            Self::Passed => "Passed",
            Self::FailsInspection => "Runs, but fails inspection",
            Self::NotWorking => "Dead or partly working",
            Self::BreakerTrips => "The breaker trips",
            Self::GfciTrips => "The GFCI trips",
            Self::Unsafe(_) => "Failed on safety",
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
pub(super) fn inspect(site: &Site, circuit: &Circuit) -> (Ending, String) {
    use Consequence::*;
    let (blueprint, wires) = (site.blueprint(), circuit.wires());
    let Ok(consequence) = circuit::consequence(blueprint, wires) else {
        return (Ending::NotWorking, "The inspector could not make sense of the wiring.".into());
    };
    let it = consequence.device().map(|device| site.netlist.title(device)).unwrap_or_default();
    let verdict = circuit::judge(blueprint, wires);
    let as_drawn =
        verdict.outcome == circuit::Outcome::Works && !verdict.findings.contains(&Finding::Unsound);
    let troubled = || {
        let symptoms = (0..site.branches.len()).flat_map(|branch| Norm::new(site, branch).symptoms(circuit));
        symptoms.into_iter().find_map(|symptom| match symptom {
            Symptom::Load(load, _) => Some(site.netlist.title(load.device)),
            _ => None,
        })
    };
    match consequence {
        RunsNormally if as_drawn => (Ending::Passed, "Everything works, in every switch position.".into()),
        DeadShort { .. } => (Ending::BreakerTrips, "The inspector switched on into a short.".into()),
        Overload { .. } => (Ending::BreakerTrips, "The circuit draws more than its breaker allows.".into()),
        GfciTrips { cause, .. } if cause != TripCause::FedThroughLoad => {
            (Ending::GfciTrips, format!("The GFCI protection at {it} trips when the power comes on."))
        }
        _ => match troubled() {
            Some(load) => {
                (Ending::NotWorking, format!("The inspector found this not working properly: {load}."))
            }
            None if it.is_empty() => (Ending::FailsInspection, "It runs, but is not wired as drawn.".into()),
            None => (Ending::FailsInspection, format!("It runs, but the wiring at {it} is not safe.")),
        },
    }
}
