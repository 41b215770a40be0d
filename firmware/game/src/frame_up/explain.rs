//! The arithmetic of a frame, in sentences.

use content::drawing::Length;
use content::frame_up::{Frame, Side};

use crate::Note;

pub(super) fn working(frame: &Frame, side: Side) -> String {
    let (outside, cut) = (frame.outside(side.pair()), frame.cut_length(side.pair()));
    match side.pair() == frame.through {
        true => format!("The {side} plank runs the full outside size: {cut}."),
        false => {
            format!(
                "The {side} plank fits between the other two: {outside} − 2 × {} = {cut}.",
                frame.thickness
            )
        }
    }
}

/// Names the slip without giving the answer.
pub(super) fn wrong_plank(frame: &Frame, side: Side, length: Length) -> Note {
    let (over, thickness) = (length - frame.cut_length(side.pair()), frame.thickness);
    let (code, why) = match side.pair() == frame.through {
        false if over == thickness + thickness => {
            ("no-allowance", "That is the outside size, and it fits between two planks.")
        }
        false if over == thickness => {
            ("half-allowance", "That allows for one plank, and it fits between two.")
        }
        true if over + thickness + thickness == Length::ZERO => {
            ("needless-allowance", "It runs the full size, so nothing comes off it.")
        }
        _ => ("wrong-length", "Check the drawing, and read the fraction."),
    };
    let way = if over > Length::ZERO { "long" } else { "short" };
    Note::mistake(format!("plank:{code}"), format!("{length} is too {way} for the {side}. {why}"))
}

pub(super) fn diagonals(frame: &Frame) -> Note {
    Note::right(format!(
        "Right lengths do not make a frame square. Rack it until both diagonals match: here, {}.",
        frame.diagonal()
    ))
}
