//! What moves over the still picture, as small images and discs that Slint draws cheaply.

use kurbo::{Point, Rect};
use screens::{Disc, Sprite};

use crate::draw::palette::{Color, to_slint};
use crate::draw::{Easel, Painter};

#[derive(Default)]
pub struct Layers {
    pub sprites: Vec<Sprite>,
    pub discs: Vec<Disc>,
}

impl Layers {
    pub(super) fn dot(&mut self, at: Point, radius: f64, color: Color) {
        let (x, y, radius) = (at.x as f32, at.y as f32, radius as f32);
        self.discs.push(Disc { x, y, radius, fill: to_slint(color), ..Disc::default() });
    }

    pub(super) fn show(&mut self, sprite: &Sprite, opacity: f64) {
        self.sprites.push(Sprite { opacity: opacity.clamp(0.0, 1.0) as f32, ..sprite.clone() });
    }
}

/// A picture of `area`, drawn in the canvas's coordinates.
pub(super) fn sprite(area: Rect, scale: f64, draw: impl FnOnce(&mut Painter)) -> Sprite {
    sprite_on(&mut Easel::default(), area, scale, draw)
}

pub(super) fn sprite_on(
    easel: &mut Easel,
    area: Rect,
    scale: f64,
    draw: impl FnOnce(&mut Painter),
) -> Sprite {
    let (mut painter, corner) = Painter::over(area, scale);
    draw(&mut painter);
    Sprite { image: painter.finish_on(easel), x: corner.x as f32, y: corner.y as f32, opacity: 1.0 }
}
