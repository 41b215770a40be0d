//! What a mini-game that is played on a canvas offers to the screen and to the demo.

use std::time::Duration;

use game::{Action, MiniGame};
use slint::Image;
use ui::screens::{Disc, Placard, PointerPhase, Remark, Sprite};
use ui::{Item, Point, Rect, Surface};

use super::control::Control;

#[derive(Clone, Copy)]
pub struct Moment {
    pub now: Duration,
    pub reduced_motion: bool,
}

/// Everything on the screen below the top bar. Places are on the canvas, in logical pixels.
#[derive(Default)]
pub struct Look {
    /// For the top bar.
    pub status: String,
    pub still: Image,
    pub sprites: Vec<Sprite>,
    pub discs: Vec<Disc>,
    /// A drawing of the level's, by its name as a picture.
    pub plan: Option<(String, Rect)>,
    pub placards: Vec<Placard>,
    pub placed_keys: Vec<(Rect, Control)>,
    pub remark: Remark,
    pub keys: Vec<Control>,
    /// Another frame is due.
    pub animating: bool,
}

/// How the demo makes a move. A name is an item's id.
pub enum Gesture {
    Tap(String),
    Drag(String, String),
    /// On the canvas.
    DragBetween(Point, Point),
}

/// Made afresh for each phase and screen size, and only ever given its own kind of mini-game.
pub trait Playfield {
    fn look(&mut self, game: &MiniGame, moment: Moment) -> Look;

    /// Forgets its pictures, because the style or the scale has changed. All else stays as it is.
    fn draw_at(&mut self, scale: f64);

    /// Whether its lettering stays small in large text, so that it needs the magnifier.
    fn is_dense(&self) -> bool {
        false
    }

    fn pointer(&mut self, game: &MiniGame, phase: PointerPhase, at: Point) -> Option<Action>;

    /// What is drawn on the canvas, for scripts. Placards and keys list themselves.
    fn items(&self, game: &MiniGame) -> Vec<Item>;

    fn gesture(&self, game: &MiniGame, action: &Action) -> Option<Gesture>;

    /// With one, the top bar has a Blueprint button.
    fn has_blueprint(&self) -> bool {
        false
    }

    /// An opaque picture that fills the surface.
    fn blueprint(&self, _game: &MiniGame, _surface: Surface) -> Image {
        Image::default()
    }
}
