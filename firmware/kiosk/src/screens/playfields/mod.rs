//! The mini-games that are played on a canvas. Each joins its rules to its canvas in `ui`, and one
//! presenter shows them all.

mod check_work;
mod frame_up;
mod measure;
mod pipe_duct;

use game::MiniGame;

use crate::model::playfield::Playfield;
use ui::Surface;

pub fn open(game: &MiniGame, surface: Surface) -> Option<Box<dyn Playfield>> {
    match game {
        MiniGame::Measure(_) => Some(measure::open(surface)),
        MiniGame::CheckWork(_) => Some(check_work::open(surface)),
        MiniGame::FrameUp(game) => Some(frame_up::open(game, surface)),
        MiniGame::PipeDuct(game) => Some(pipe_duct::open(game, surface)),
        _ => None,
    }
}
