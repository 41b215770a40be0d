//! Water as it runs, stands or spills, and the gas that comes back the other way.

use content::pipe_duct::{Cell, Fixture, Layout, Side, Square};
use kurbo::{BezPath, Point, Shape, Vec2};
use screens::Sprite;

use super::equipment::{WASTE_WIDTH, profile};
use super::fittings::{WATER, band, seal, width};
use super::grid::{Grid, Pitch, toward};
use super::layers::{Layers, sprite};
use super::scene::{Route, Symptom};
use super::show::{Progress, Show, Track, way_through};
use crate::draw::palette::*;

const FOAM: Color = rgb(0xD6EEFF);
const GAS: Color = rgb(0xB5D334);
const SOLIDS: Color = rgb(0x6B4423);
/// Squares a second.
const SPEED: f64 = 5.0;

pub(super) fn sprites(
    grid: &Grid,
    layout: &Layout,
    route: &Route,
    scale: f64,
) -> Vec<(Sprite, Option<Sprite>)> {
    let of_leg = |&leg: &(Cell, Side, Side)| {
        let ((cell, _, to), mut way) = (leg, way_through(layout, leg));
        let wet = |shapes: &[BezPath]| {
            let shapes = Vec::from_iter(shapes.iter().map(|shape| grid.place(cell) * shape));
            let area =
                shapes.iter().map(Shape::bounding_box).reduce(|all, it| all.union(it)).unwrap_or_default();
            sprite(area.intersect(grid.site), scale, |painter| {
                for it in &shapes {
                    painter.fill(it, WATER);
                }
            })
        };
        if let Square::Fixture(fixture) = layout.at(cell)? {
            let sealing = (fixture == Fixture::Toilet).then(|| wet(&[profile(fixture).bowl]));
            return Some((wet(&[profile(fixture).bowl, band(&way, WASTE_WIDTH)]), sealing));
        }
        let (piece, pitch) =
            (layout.at(cell)?.piece().filter(|it| !it.part.kind.is_duct())?, Pitch::of(layout, cell));
        if layout.is_outfall(cell, to) {
            way.line_to(pitch.far_beyond(to));
        }
        let water = |line: BezPath| wet(&[band(&line, width(piece) * 0.62)]);
        Some((water(way), seal(piece, pitch).map(water)))
    };
    route.legs.iter().filter_map(of_leg).collect()
}

pub(super) fn draw(layers: &mut Layers, show: &Show, layout: &Layout, progress: Progress) {
    let side = show.grid.side;
    for ((route, track), water) in show.trial.routes.iter().zip(&show.tracks).zip(&show.water) {
        let (Some(&(source, ..)), Some(&(last, _, way_out))) = (route.legs.first(), route.legs.last()) else {
            continue;
        };
        let (length, trouble) = (route.legs.len() as f64, show.trouble_on(route));
        let spills = way_out != Side::Up && !layout.is_outfall(last, way_out);
        let is_gassy = matches!(trouble, Some((Symptom::Siphon | Symptom::GasAtFixture, _)));
        let row = |leg: usize| route.legs.get(leg).map(|leg| leg.0.row);
        let is_held = |leg: usize| match trouble {
            _ if spills => true,
            Some((Symptom::BackedUp, at)) => row(leg) >= row(at),
            Some((Symptom::StandingWater, at)) => row(leg) == row(at) && (leg == at || leg + 1 == at),
            _ => false,
        };
        // The faucet is shut off, and the tail of the water runs out.
        let drained = match is_gassy {
            _ if spills => 0.0,
            true => progress.between(0.0, 0.3),
            false => progress.between(0.4, 0.85),
        };
        let (front, tail) = (progress.front * length, drained * length);
        for (index, (running, sealing)) in water.iter().enumerate() {
            let leg = index as f64;
            let stays = if is_held(index) { 1.0 } else { leg + 1.0 - tail };
            layers.show(running, (front - leg).min(stays));
            if let Some(sealing) = sealing {
                let is_pulled = matches!(trouble, Some((Symptom::Siphon, _)));
                layers.show(sealing, if is_pulled { 1.0 - progress.between(0.15, 0.4) } else { 1.0 });
            }
        }
        let is_still = |along: f64| !spills && is_held(along as usize) && progress.after > 0.3;
        for (age, scatter) in progress.particles(route.legs.len() as u32 * 2, SPEED / length) {
            let along = age * length;
            if (tail..front).contains(&along) && !is_still(along) {
                layers.dot(track.at(along), side * (0.03 + 0.008 * scatter), FOAM);
            }
        }
        if let Some(Square::Fixture(fixture)) = layout.at(source)
            && drained == 0.0
            && let Some((spout, fall)) = profile(fixture).stream
        {
            for (age, scatter) in progress.particles(8, 3.0) {
                let at = spout + Vec2::new(scatter * age * fall * 0.12, age * fall);
                layers.dot(show.grid.place(source) * at, side * 0.04, WATER);
            }
        }
        if spills && progress.front >= 1.0 {
            spill(layers, &show.grid, layout, (track.at(length), way_out), progress);
        }
        match trouble {
            Some((Symptom::Solids, leg)) => settle(layers, track, leg as f64, side, progress),
            _ if is_gassy => {
                let reach = length - progress.between(0.3, 0.6) * length;
                for (age, _) in progress.particles(route.legs.len() as u32 * 2, 2.5 / length) {
                    let along = (1.0 - age) * length;
                    if along > reach {
                        layers.dot(track.at(along), side * 0.055, GAS);
                    }
                }
                fumes(layers, track.at(0.0), side, progress, progress.between(0.55, 0.75));
            }
            _ => {}
        }
    }
    if let Some((at, _)) = show.opening(layout, Symptom::GasAtOpening) {
        fumes(layers, at, side, progress, progress.between(0.0, 0.3));
    }
}

/// Pours from `mouth` to the floor below it, and spreads there.
fn spill(
    layers: &mut Layers,
    grid: &Grid,
    layout: &Layout,
    (mouth, side): (Point, Side),
    progress: Progress,
) {
    let floor = grid.floor_line(layout) - grid.side * 0.06;
    let ground = if mouth.y < floor { floor } else { grid.site.y1 };
    let (throw, fall) = (toward(side).x * grid.side * 0.4, (ground - mouth.y).max(0.0));
    for (age, scatter) in progress.particles(22, 1.8).filter(|&(age, _)| age < progress.after * 5.0) {
        let at = mouth + Vec2::new((throw + scatter * grid.side * 0.1) * age, fall * age * age);
        layers.dot(at, grid.side * 0.06, WATER);
    }
    for index in -12..=12 {
        let (out, spread) = (f64::from(index) / 12.0, progress.between(0.15, 1.0));
        let radius = grid.side * 0.09 * spread.sqrt() * (1.0 - 0.6 * out * out);
        layers.dot(
            Point::new(mouth.x + throw + out * spread * grid.side * 0.7, ground - radius),
            radius,
            WATER,
        );
    }
}

fn settle(layers: &mut Layers, track: &Track, leg: f64, side: f64, progress: Progress) {
    for index in 0..10 {
        let share = f64::from(index) / 10.0;
        let (arrived, rest) = (progress.between(share * 0.6, share * 0.6 + 0.3), leg + 0.65 - share * 0.6);
        let jitter = Vec2::from_angle(f64::from(index) * 2.4) * side * 0.04;
        if arrived > 0.0 {
            layers.dot(track.at(rest * arrived) + jitter, side * 0.05, SOLIDS);
        }
    }
}

fn fumes(layers: &mut Layers, from: Point, side: f64, progress: Progress, strength: f64) {
    if strength > 0.0 {
        for (age, scatter) in progress.particles(12, 0.7) {
            let at = from + Vec2::new(scatter * 0.8 * age, -0.6 * age) * side;
            layers.dot(
                at,
                side * (0.06 + 0.14 * age),
                GAS.with_alpha((strength * (0.95 - 0.7 * age)) as f32),
            );
        }
    }
}
