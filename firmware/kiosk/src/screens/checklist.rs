//! The lockout's ticks in the top bar. They never speak for a circuit that has not been proved.

use game::Workbench;
use game::field::{Checklist, CircuitProof, FieldJob};
use game::live::Breaker;
use slint::ToSharedString;
use ui::screens::Check;
use words::{Finding, finding, listed};

fn check(id: &str, label: Finding, done: bool) -> Check {
    Check { id: format!("check.{id}").into(), label: label.to_shared_string(), done, warns: false }
}

pub fn of_field_call(field: &FieldJob) -> Vec<Check> {
    let (checklist, circuits) = (field.checklist(), field.circuits());
    if field.live().breaker() == Breaker::Off && !field.is_locked() {
        let mut checks = vec![Check { warns: true, ..check("off", finding!("workspace-breaker-off"), true) }];
        if !field.is_exam() {
            checks.push(check("lock", finding!("workspace-check-locked"), false));
        }
        checks
    } else if field.is_exam() {
        Vec::new()
    } else if circuits.len() == 1 {
        steps(checklist, None)
    } else if checklist.live_again {
        by_circuit(&circuits)
    } else {
        steps(checklist, circuits.iter().find(|it| it.is_current).map(|it| it.breaker.as_str()))
    }
}

/// `breaker` is that of the circuit being proved, if the job has others.
pub fn steps(checklist: Checklist, breaker: Option<&str>) -> Vec<Check> {
    let Checklist { off, locked, live, dead: (read, pairs), live_again } = checklist;
    let all_read = locked && read == pairs;
    let dead = match (breaker, read > 0 && !all_read) {
        (Some(breaker), true) => finding!("workspace-check-circuit-so-far", breaker, read, pairs),
        (Some(breaker), false) => finding!("workspace-check-circuit", breaker),
        (None, true) => finding!("workspace-check-dead-so-far", read, pairs),
        (None, false) => finding!("workspace-check-dead"),
    };
    vec![
        check("off", finding!("workspace-check-off"), off),
        check("lock", finding!("workspace-check-locked"), locked),
        check("live", finding!("workspace-check-live"), live),
        check("dead", dead, all_read),
        check("live-again", finding!("workspace-check-live"), live_again),
    ]
}

fn by_circuit(circuits: &[CircuitProof]) -> Vec<Check> {
    let breakers = |is_proved: bool| {
        let chosen = circuits.iter().filter(|it| it.is_proved == is_proved);
        listed(chosen.map(|it| Finding::written(&it.breaker)))
    };
    let mut checks =
        vec![check("live-again", finding!("workspace-check-proved", breakers = breakers(true)), true)];
    if circuits.iter().any(|it| !it.is_proved) {
        let label = finding!("workspace-check-unproved", breakers = breakers(false));
        checks.push(Check { warns: true, ..check("unproved", label, false) });
    }
    checks
}
