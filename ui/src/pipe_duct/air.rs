//! Air as it moves through the ducts, and as it reaches the rooms or gets away.

use content::pipe_duct::{Layout, Side, System};
use kurbo::{Affine, Point, Rect};

use super::equipment::{blower, draw_wheel};
use super::grid::toward;
use super::layers::{Layers, sprite};
use super::scene::Symptom;
use super::show::{Progress, Show};
use crate::draw::palette::*;

const IN_DUCT: Color = rgb(0x1E88E5);
const IN_ROOM: Color = rgb(0xE3F4FF);
/// Squares a second.
const SPEED: f64 = 4.0;

/// A fan of air at an opening. `reach` is in squares, and `count` says how much air there is.
struct Plume {
    at: Point,
    side: Side,
    reach: f64,
    count: u32,
}

pub(super) fn draw(layers: &mut Layers, show: &Show, layout: &Layout, progress: Progress) {
    let (side, is_return) = (show.grid.side, layout.system() == System::Return);
    if let Some(plenum) = layout.air_handler() {
        let place = show.grid.place(plenum) * Affine::translate(blower(is_return).to_vec2());
        let area = place.transform_rect_bbox(Rect::new(-37.0, -37.0, 37.0, 37.0));
        let spin = |painter: &mut _| draw_wheel(painter, progress.seconds * 9.0);
        layers.sprites.push(sprite(area, show.scale, |painter| painter.within(place, spin)));
    }
    let outward = |age: f64| if is_return { 1.0 - age } else { age };
    let mut plumes = Vec::new();
    for (route, track) in show.trial.routes.iter().zip(&show.tracks) {
        let Some(&(last, _, way_out)) = route.legs.last() else { continue };
        let (legs, length) = (route.legs.len() as u32, route.legs.len() as f64);
        let choke = show.trouble_on(route).filter(|it| it.0 == Symptom::Choked).map(|it| it.1 as f64 + 0.4);
        for (index, (age, scatter)) in progress.particles(legs * 4, SPEED / length).enumerate() {
            let along = outward(age) * length;
            let is_held_back = choke.is_some_and(|choke| along > choke) && index % 4 != 0;
            if along < progress.front * length && !is_held_back {
                let (at, ahead) = (track.at(along), track.at(along + 0.1) - track.at(along - 0.1));
                let across = ahead.turn_90() / ahead.hypot().max(0.001);
                layers.dot(at + across * scatter * side * 0.11, side * 0.04, IN_DUCT);
            }
        }
        let is_weak = route.starved && layout.at(last).is_some_and(|square| square.cfm().is_some());
        let (reach, count) = if is_weak { (0.25, 3) } else { (0.5, 20) };
        plumes.push(Plume { at: track.at(length), side: way_out, reach, count });
    }
    if let Some((joint, along)) = show.opening(layout, Symptom::LeakyJoint) {
        for &out in Side::ALL.iter().filter(|it| it.is_horizontal() != along.is_horizontal()) {
            plumes.push(Plume { at: joint + toward(out) * side * 0.22, side: out, reach: 0.55, count: 9 });
        }
    }
    for Plume { at, side: out, reach, count } in plumes {
        for (age, scatter) in progress.particles(count, 1.3).filter(|&(age, _)| age < progress.after * 4.0) {
            let (away, out) = (outward(age), toward(out));
            let offset = out * (0.1 + away * reach) + out.turn_90() * scatter * (0.25 + 0.9 * away * reach);
            layers.dot(
                at + offset * side,
                side * (0.04 + 0.04 * away),
                IN_ROOM.with_alpha(1.0 - 0.7 * away as f32),
            );
        }
    }
}
