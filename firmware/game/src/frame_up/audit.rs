//! Whether a frame's faults are faults, and whether an author's tray has the planks that finish it.

use content::Problem;
use content::frame_up::{Frame, Pair};

/// What keeps this item from being solved. Paths start below the phase's table.
pub fn audit(frame: &Frame) -> Vec<Problem> {
    let (mut problems, has_own_tray) = (Vec::new(), !frame.planks.is_empty());
    for side in frame.work() {
        let wanted = frame.cut_length(side.pair());
        if has_own_tray && !frame.planks.contains(&wanted) {
            let cause = format!("the tray has no plank for the {side}; add one of {wanted}");
            problems.push(Problem::new("planks", cause));
        }
        if frame.faults.get(&side).is_some_and(|fault| fault.length == wanted) {
            let cause = format!("{wanted} is the right length for the {side}; make it another");
            problems.push(Problem::new(format!("faults/{side}"), cause));
        }
    }
    let answers = Vec::from_iter(Pair::ALL.iter().map(|&pair| frame.cut_length(pair)));
    if has_own_tray && frame.planks.iter().all(|plank| answers.contains(plank)) {
        let cause = "the tray has no decoy; add a plank of a length that is nearly right";
        problems.push(Problem::new("planks", cause));
    }
    problems
}
