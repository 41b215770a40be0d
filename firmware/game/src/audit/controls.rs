//! Whether a Controls Lab job's own answer passes, can be wired on the screen, and has a fault to find.

use content::Problem;
use content::controls::{ControlsJob, Task};

use crate::controls::{Scheme, findable_faults, plantable_faults};

pub(super) fn audit(job: &ControlsJob) -> Vec<Problem> {
    let scheme = match Scheme::new(job) {
        Ok(scheme) => scheme,
        Err(cause) => return vec![Problem::new("devices", cause.to_string())],
    };
    let mut problems = Vec::new();
    if let Some(cause) = job.trouble_call.as_ref().and_then(|call| super::unusable(call.id.as_str())) {
        problems.push(Problem::new("trouble_call/id", cause));
    }
    for screw in scheme.overfull_screws() {
        problems.push(Problem::new(
            "wired",
            format!("{screw} has more wires than it can hold; loop on from another screw"),
        ));
    }
    match scheme.inspect(&scheme.answer()) {
        Ok(tags) => problems
            .extend(tags.iter().map(|tag| {
                Problem::new("rungs", format!("the ladder fails as {}: {}", tag.code, tag.fault))
            })),
        Err(cause) => problems.push(Problem::new("rungs", cause.to_string())),
    }
    if !problems.is_empty() {
        return problems;
    }
    for [from, to] in scheme.needless_in_answer() {
        problems.push(Problem::new(
            "rungs",
            format!("nothing in `wanted` needs the wire from {from} to {to}; add a rule that does"),
        ));
    }
    for key in &job.planted {
        if !plantable_faults(&scheme).any(|(other, _)| other == *key) {
            problems.push(Problem::new(
                "planted",
                format!("`{key}` is not a fault that can be found; take it out"),
            ));
        }
    }
    let needs_a_fault = job.trouble_call.is_some() || job.task == Task::Troubleshoot;
    if needs_a_fault && findable_faults(&scheme).next().is_none() {
        problems.push(Problem::new(
            "rungs",
            "no fault in this circuit could be found with a meter, so it can have no trouble call",
        ));
    }
    problems
}
