//! Whether each wall of a lab job passes, wastes no cable, and can be built on the screen.

use std::time::Duration;

use content::Problem;
use content::wall::{LabJob, Picks, Wall};

use crate::lab::{Lab, Trouble, wasteful_cables};
use crate::rules::{Rules, Turn};
use crate::wall::inspect;

/// Several times what the fullest wall needs.
const MOST_MOVES: u32 = 600;

pub(super) fn audit(job: &LabJob) -> Vec<Problem> {
    let mut problems = Vec::new();
    for (number, (index, wall)) in job.variants().into_iter().enumerate() {
        let rating = if number < job.walls.len() { "" } else { "on 20 A, " };
        for (path, cause) in faults(job, wall) {
            problems.push(Problem::new(format!("walls/{index}/{path}"), format!("{rating}{cause}")));
        }
    }
    let can_deal = |kinds: &[_], planted: &[String]| {
        let deal = |wall| Trouble::deal(wall, kinds, planted, &mut fastrand::Rng::with_seed(0));
        job.walls.iter().any(|wall| matches!(deal(wall), Ok(Some(_))))
    };
    for key in &job.planted {
        if problems.is_empty() && !can_deal(&job.faults, std::slice::from_ref(key)) {
            let cause = format!(
                "`{key}` is not a fault of one of the kinds in `faults` that can be found; take it out"
            );
            problems.push(Problem::new("planted", cause));
        }
    }
    for &kind in &job.faults {
        if problems.is_empty() && !can_deal(&[kind], &job.planted) {
            let cause =
                format!("none of the walls can have a `{kind}` that shows and can be found; take it out");
            problems.push(Problem::new("faults", cause));
        }
    }
    problems
}

/// Each with its path.
fn faults(job: &LabJob, wall: Wall) -> Vec<(String, String)> {
    let tags = match inspect(&wall) {
        Ok(tags) => tags,
        Err(cause) => return vec![("devices".into(), cause.to_string())],
    };
    if !tags.is_empty() {
        let fault = |tag: &crate::wall::Tag| {
            (
                format!("makeup/{}", tag.place),
                format!("the solution fails as {}: {}", tag.rule.code(), tag.fault),
            )
        };
        return tags.iter().map(fault).collect();
    }
    let mut faults = Vec::new();
    if job.picks > Picks::Nothing {
        faults.extend(wasteful_cables(&wall).iter().map(|waste| ("cables".into(), waste.to_string())));
    }
    if !can_be_built(job, wall) {
        let advice = "run one cable at most between two boxes, and end each pigtail on a screw";
        faults.push(("makeup".into(), format!("the solution cannot be built on the screen; {advice}")));
    }
    faults
}

fn can_be_built(job: &LabJob, wall: Wall) -> bool {
    let Ok(mut lab) = Lab::on_wall(job, wall, None, false) else { return false };
    let mut turn = Turn::default();
    for _ in 0..MOST_MOVES {
        if lab.has_passed() || lab.failed_inspections() > 0 {
            break;
        }
        turn.now += Duration::from_secs(1);
        match lab.next_move() {
            Some(action) => lab.act(&action, &mut turn),
            None => lab.tick(&mut turn),
        }
    }
    lab.has_passed()
}
