//! The arithmetic of a frame, as findings.

use content::drawing::Length;
use content::frame_up::{Frame, Side};
use words::{Finding, finding};

use crate::Note;

pub(super) fn working(frame: &Frame, side: Side) -> Finding {
    let cut = frame.cut_length(side.pair()).to_string();
    if side.pair() == frame.through {
        return finding!("frame-runs-through", side = side.keyword(), cut);
    }
    let (outside, thickness) = (frame.outside(side.pair()).to_string(), frame.thickness.to_string());
    finding!("frame-fits-between", side = side.keyword(), outside, thickness, cut)
}

/// Names the slip without giving the answer.
pub(super) fn wrong_plank(frame: &Frame, side: Side, length: Length) -> Note {
    let (over, thickness) = (length - frame.cut_length(side.pair()), frame.thickness);
    let (code, why) = match side.pair() == frame.through {
        false if over == thickness + thickness => ("no-allowance", finding!("frame-no-allowance")),
        false if over == thickness => ("half-allowance", finding!("frame-half-allowance")),
        true if over + thickness + thickness == Length::ZERO => {
            ("needless-allowance", finding!("frame-needless-allowance"))
        }
        _ => ("wrong-length", finding!("frame-wrong-length")),
    };
    let (side, length, long) = (side.keyword(), length.to_string(), over > Length::ZERO);
    Note::mistake(format!("plank:{code}"), finding!("frame-wrong-plank", side, length, long, why))
}

pub(super) fn diagonals(frame: &Frame) -> Note {
    Note::right(finding!("frame-diagonals", diagonal = frame.diagonal().to_string()))
}
