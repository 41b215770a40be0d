//! Whether a frame's tray has the planks that finish it, and one that does not.

use content::Problem;
use content::frame_up::{Frame, Pair};

/// What keeps this item from being solved. Paths start below the phase's table.
pub fn audit(frame: &Frame) -> Vec<Problem> {
    let (mut problems, mut tray) = (Vec::new(), frame.planks.clone());
    for side in frame.work() {
        let wanted = frame.cut_length(side.pair());
        if let Some(plank) = tray.iter().position(|&plank| plank == wanted) {
            tray.remove(plank);
        } else {
            let cause = format!("the tray has no plank for the {side}; add one of {wanted}");
            problems.push(Problem::new("planks", cause));
        }
        if frame.faults.get(&side).is_some_and(|fault| fault.length == wanted) {
            let cause = format!("{wanted} is the right length for the {side}; make it another");
            problems.push(Problem::new(format!("faults/{side}"), cause));
        }
    }
    if tray.iter().all(|&plank| Pair::ALL.iter().any(|&pair| frame.cut_length(pair) == plank)) {
        let cause = "the tray has no decoy; add a plank of a length that is nearly right";
        problems.push(Problem::new("planks", cause));
    }
    problems
}
