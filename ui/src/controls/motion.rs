//! Pulleys that spin up, coast and shudder, and contactors that chatter. They are discs over the still picture.

use std::collections::BTreeMap;
use std::f64::consts::TAU;
use std::time::Duration;

use kurbo::{Point, Rect, Vec2};

use crate::draw::palette::{ALARM, Color, ENCLOSURE, to_slint};
use crate::screens::Disc;

/// In turns a second, which is slow enough for the eye to tell the direction.
const FULL_SPEED: f64 = 1.5;
/// What it gains under power, and loses coasting, in a second.
const DRIVEN: f64 = 2.5;
const COASTING: f64 = 0.75;
const LONGEST_FRAME: f64 = 0.1;
/// A red ring that shook more than three times a second would flash.
const SHAKES_A_SECOND: f64 = 2.5;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Drive {
    #[default]
    None,
    /// Clockwise.
    Forward,
    Reverse,
    Humming,
    /// Of a coil.
    Chattering,
}

/// Where a device is drawn.
pub(super) struct Seat {
    pub device: usize,
    /// Of its picture.
    pub center: Point,
    pub scale: f64,
    pub face: Rect,
}

#[derive(Default)]
struct Shaft {
    drive: Drive,
    speed: f64,
    /// In turns.
    angle: f64,
}

#[derive(Default)]
pub(super) struct Motion {
    /// By device.
    shafts: BTreeMap<usize, Shaft>,
    now: Duration,
    /// From -1 to 1.
    shake: f64,
}

impl Motion {
    /// Says whether anything is moving.
    pub fn advance(&mut self, drives: &[(usize, Drive)], now: Duration, is_calm: bool) -> bool {
        let passed = now.saturating_sub(std::mem::replace(&mut self.now, now)).as_secs_f64();
        self.shake = if is_calm { 0.0 } else { (TAU * SHAKES_A_SECOND * now.as_secs_f64()).sin() };
        self.shafts.retain(|device, _| drives.iter().any(|(driven, _)| driven == device));
        for &(device, drive) in drives {
            let shaft = self.shafts.entry(device).or_default();
            let (wanted, rate) = match std::mem::replace(&mut shaft.drive, drive) {
                Drive::Forward => (FULL_SPEED, DRIVEN),
                Drive::Reverse => (-FULL_SPEED, DRIVEN),
                Drive::None | Drive::Humming | Drive::Chattering => (0.0, COASTING),
            };
            shaft.speed = if is_calm {
                0.0
            } else {
                shaft.speed + (wanted - shaft.speed).clamp(-rate * passed, rate * passed)
            };
            shaft.angle = (shaft.angle + shaft.speed * passed.min(LONGEST_FRAME)).fract();
        }
        !is_calm && self.shafts.values().any(|shaft| shaft.speed != 0.0 || shaft.drive != Drive::None)
    }

    pub fn discs(&self, seats: impl Iterator<Item = Seat>) -> Vec<Disc> {
        let mut discs = Vec::new();
        for seat in seats {
            let Some(shaft) = self.shafts.get(&seat.device) else { continue };
            if shaft.drive == Drive::Chattering {
                let at = seat.face.center() + (3.0 * self.shake, 0.0);
                discs.push(Disc {
                    rim: to_slint(ALARM),
                    rim_width: 4.0,
                    ..disc(at, 0.7 * seat.face.height(), Color::TRANSPARENT)
                });
                continue;
            }
            let shudder = if shaft.drive == Drive::Humming { 0.025 * self.shake } else { 0.0 };
            for hole in [0.0, 1.0, 2.0] {
                let at = seat.center
                    + Vec2::from_angle(TAU * (shaft.angle + shudder + hole / 3.0)) * 19.0 * seat.scale;
                discs.push(disc(at, 7.0 * seat.scale, if hole == 0.0 { ALARM } else { ENCLOSURE }));
            }
        }
        discs
    }
}

fn disc(at: Point, radius: f64, fill: Color) -> Disc {
    Disc { x: at.x as f32, y: at.y as f32, radius: radius as f32, fill: to_slint(fill), ..Disc::default() }
}
