//! The mini-games that are played on a canvas. Each joins its rules to its canvas in `ui`, and one
//! presenter shows them all.

mod check_work;
mod frame_up;
mod measure;
mod pipe_duct;

use game::MiniGame;
use ui::{Size, Surface};

use crate::model::geometry::Geometry;
use crate::model::playfield::Playfield;

pub fn open(game: &MiniGame, geometry: Geometry) -> Option<Box<dyn Playfield>> {
    let surface = Surface { size: geometry.playfield.size(), scale: geometry.scale };
    match game {
        MiniGame::Measure(_) => Some(measure::open(surface)),
        MiniGame::CheckWork(_) => Some(check_work::open(surface)),
        MiniGame::FrameUp(game) => Some(frame_up::open(game, surface)),
        MiniGame::PipeDuct(game) => Some(pipe_duct::open(
            game,
            Surface { size: surface.size - Size::new(geometry.rail, 0.0), ..surface },
        )),
        _ => None,
    }
}
