//! Draws the wall: studs, cables, the panel and the boxes.

use content::wall::{BoxName, CableType, Wall};
use kurbo::{Affine, Point, Rect, Vec2};

use super::framing::{DEVICE_SCALE, Framing, Mount, SIZE};
use super::{BoxStatus, Held, Look, Target, devices, instruments, pill, ring, routes};
use crate::draw::palette::{
    ACCENT, Color, ENCLOSURE_INSIDE, GALVANIZED, GALVANIZED_EDGE, INK, IVORY_EDGE, LIVE, NIGHT, NYLON, RED,
    SHADOW, SLATE, blend, rgb,
};
use crate::draw::{Painter, path};
use crate::screens::BreakerLook;
use crate::text_size::TINY;

const LUMBER: Color = rgb(0xDDB57C);
const GRAIN: Color = rgb(0xB98F55);
const STUD_WIDTH: f64 = 20.0;
const PLASTIC: Color = rgb(0x2F6FC4);

/// The jacket's color tells the gauge.
pub(super) fn jacket(cable: CableType) -> Color {
    match cable.awg() {
        14 => rgb(0xF1EFE8),
        12 => rgb(0xF2CC3A),
        _ => rgb(0xF08A2C),
    }
}

pub(super) fn lumber(painter: &mut Painter, board: Rect) {
    painter.outlined(&board, LUMBER, GRAIN);
    for share in [0.35, 0.7] {
        let line = if board.width() < board.height() {
            let x = board.x0 + board.width() * share;
            [Point::new(x, board.y0), Point::new(x + 4.0, board.center().y), Point::new(x - 2.0, board.y1)]
        } else {
            let y = board.y0 + board.height() * share;
            [Point::new(board.x0, y), Point::new(board.center().x, y + 3.0), Point::new(board.x1, y - 2.0)]
        };
        painter.ribbon(&routes::smoothed(line.into()), GRAIN.with_alpha(0.6), 1.0);
    }
}

/// An open box, seen from the front.
pub(super) fn enclosure(painter: &mut Painter, body: Rect, radius: f64, is_metal: bool) {
    let shell = if is_metal { GALVANIZED } else { PLASTIC };
    painter.fill(&(body + Vec2::new(3.0, 4.0)).to_rounded_rect(radius), SHADOW);
    painter.outlined(&body.to_rounded_rect(radius), shell, blend(shell, NIGHT, 0.4));
    let wall = body.width().min(body.height()) * 0.09;
    painter.fill(&body.inset(-wall).to_rounded_rect((radius - wall).max(3.0)), blend(shell, NIGHT, 0.35));
}

/// The left edge of each: one beside every box, and more wherever the wall goes on.
fn studs(framing: &Framing) -> Vec<f64> {
    let beside =
        |mount: &Mount| if mount.body.x0 < 40.0 { mount.body.x1 } else { mount.body.x0 - STUD_WIDTH };
    let mut studs: Vec<_> = framing.mounts.iter().map(beside).collect();
    let last = framing.mounts.last().map_or(0.0, |mount| mount.body.x0 - STUD_WIDTH);
    studs.extend((1..4).map(|count| last + 180.0 * f64::from(count)).filter(|&x| x < SIZE.width));
    studs
}

fn frame(painter: &mut Painter, framing: &Framing) {
    for x in studs(framing) {
        lumber(painter, Rect::new(x, -200.0, x + STUD_WIDTH, SIZE.height + 200.0));
        // A cable passes through a bored hole.
        let middle = x + STUD_WIDTH / 2.0;
        for run in &framing.runs {
            if run
                .line
                .first()
                .zip(run.line.last())
                .is_some_and(|(left, right)| left.x < x && middle < right.x)
            {
                painter.dot((middle, run.label_at.y), 8.5, blend(GRAIN, NIGHT, 0.45));
            }
        }
    }
    lumber(painter, Rect::new(-400.0, 8.0, SIZE.width + 400.0, 30.0));
    lumber(painter, Rect::new(-400.0, 300.0, SIZE.width + 400.0, 324.0));
}

fn body(painter: &mut Painter, wall: &Wall, mount: &Mount) {
    match wall.boxes.get(&mount.place) {
        Some(it) => enclosure(painter, mount.body, if mount.is_round { 28.0 } else { 6.0 }, it.metal),
        None => {
            painter.outlined(&mount.body.to_rounded_rect(6.0), rgb(0x9AA3AD), GALVANIZED_EDGE);
            painter.fill(&mount.body.inset(-9.0).to_rounded_rect(4.0), ENCLOSURE_INSIDE);
        }
    }
}

pub(super) fn paint_small(painter: &mut Painter, wall: &Wall, framing: &Framing, marked: &BoxName) {
    for run in &framing.runs {
        painter.ribbon(&run.line, jacket(wall.cables[&run.name].kind), 12.0);
    }
    for mount in &framing.mounts {
        body(painter, wall, mount);
    }
    painter.stroke(&framing.mount(marked).body.inflate(10.0, 10.0).to_rounded_rect(14.0), ACCENT, 14.0);
}

pub(super) fn paint(painter: &mut Painter, wall: &Wall, framing: &Framing, look: &Look, held: Option<&Held>) {
    frame(painter, framing);
    for run in &framing.runs {
        let prefix = format!("{}.", run.name);
        let is_flowing = look.flowing.iter().any(|(_, end)| end.as_str().starts_with(&prefix));
        painter.ribbon(
            &run.line,
            if is_flowing { LIVE.with_alpha(0.7) } else { SHADOW },
            if is_flowing { 18.0 } else { 11.0 },
        );
        painter.ribbon(&run.line, jacket(wall.cables[&run.name].kind), 8.0);
    }
    for mount in &framing.mounts {
        let is_covered = look.statuses.get(&mount.place) == Some(&BoxStatus::Covered)
            && wall.boxes.contains_key(&mount.place);
        if is_covered {
            let plate = mount.body.inflate(3.0, 3.0).to_rounded_rect(if mount.is_round { 31.0 } else { 6.0 });
            painter.outlined(&plate, NYLON, IVORY_EDGE);
        } else {
            body(painter, wall, mount);
        }
        for (name, center) in &mount.devices {
            let device = &wall.devices[name];
            if device.kind.supply.is_some() {
                breakers(painter, device, *center, look);
            } else {
                let place = Affine::translate(center.to_vec2()) * Affine::scale(DEVICE_SCALE);
                let state = look.devices.get(name).cloned().unwrap_or_default();
                let paint = if is_covered { devices::paint_face } else { devices::paint };
                painter.within(place, |painter| paint(painter, device, &state));
                if state.has_heater {
                    instruments::heater(painter, *center, state.powered.first() == Some(&true));
                }
            }
        }
        mount.name.paint(painter, mount.label.center(), SLATE, INK);
        if look.spool.is_some() {
            plus(painter, mount.new_cable);
        }
        status(
            painter,
            Point::new(mount.body.x1 + 2.0, mount.body.y1 - 8.0),
            look.statuses.get(&mount.place),
        );
    }
    for run in &framing.runs {
        pill(painter, wall.cables[&run.name].kind.keyword(), run.label_at, SLATE, INK);
    }
    if let Some((target, instrument)) = &look.instrument {
        let at = match target {
            Target::Box(place) => Some(framing.mount(place).body.center()),
            other => framing.spots(true).into_iter().find(|(it, _)| it == other).map(|(_, at)| at),
        };
        instruments::paint(painter, at.unwrap_or_default(), *instrument);
    }
    let mut ringed: Vec<_> = look.ringed.iter().collect();
    if let (Some(Held { target: Target::Box(place), at, over, .. }), Some(spool)) = (held, look.spool) {
        let from = framing.mount(place).body.center();
        for dot in routes::paced(&[from, *at], 13.0) {
            painter.dot(dot, 3.5, ACCENT);
        }
        pill(painter, spool.keyword(), from.midpoint(*at) - Vec2::new(0.0, 20.0), ACCENT, NIGHT);
        ringed.extend(over);
    }
    for target in ringed {
        match target {
            Target::Box(place) => painter.stroke(
                &framing.mount(place).body.inflate(8.0, 8.0).to_rounded_rect(12.0),
                ACCENT,
                3.0,
            ),
            other => {
                if let Some((_, at)) = framing.spots(true).into_iter().find(|(it, _)| it == other) {
                    ring(painter, at);
                }
            }
        }
    }
}

fn plus(painter: &mut Painter, at: Point) {
    painter.outlined(&kurbo::Circle::new(at, 11.0), SLATE, INK);
    painter.stroke(&(Affine::translate(at.to_vec2()) * path("M-5 0h10M0-5v10")), INK, 2.4);
}

fn breakers(painter: &mut Painter, panel: &content::Device, center: Point, look: &Look) {
    for (breaker, row) in panel.breakers.iter().zip(0..) {
        let at = center + Vec2::new(0.0, 23.0 * f64::from(row) - 23.0);
        painter.slab(at.into(), (50.0, 19.0), 3.0, NIGHT);
        painter.text(&breaker.amps.to_string(), at + Vec2::new(14.0, 0.0), TINY, INK);
        handle(painter, at - Vec2::new(10.0, 0.0), 11.0, look);
    }
}

/// It slides right for ON. A padlock hangs on it when it is locked.
pub(super) fn handle(painter: &mut Painter, center: Point, size: f64, look: &Look) {
    let (slide, color) = match look.breaker {
        BreakerLook::Off => (-0.6, GALVANIZED),
        BreakerLook::Tripped => (0.0, RED),
        BreakerLook::On => (0.6, LIVE),
    };
    let at = center + Vec2::new(slide * size, 0.0);
    painter.slab(at.into(), (size, size), 2.0, color);
    if look.locked {
        painter.within(Affine::translate(at.to_vec2()) * Affine::scale(size / 14.0), |painter| {
            painter.stroke(&path("M-5 4v-5a5 5 0 0 1 10 0v5"), INK, 2.5);
            painter.outlined(&Rect::new(-8.0, 3.0, 8.0, 16.0).to_rounded_rect(3.0), RED, INK);
        });
    }
}

fn status(painter: &mut Painter, at: Point, status: Option<&BoxStatus>) {
    match status {
        Some(BoxStatus::Empty | BoxStatus::Covered) | None => {}
        Some(BoxStatus::MadeUp) => painter.badge(at, 10.0, true),
        Some(BoxStatus::LooseEnds(count)) => {
            painter.dot(at, 11.0, ACCENT);
            painter.text(&count.to_string(), at, TINY, NIGHT);
        }
        Some(BoxStatus::Tagged) => {
            painter.within(Affine::translate(at.to_vec2()) * Affine::rotate(-0.25), |painter| {
                painter.outlined(&path("M0-16l11 9v25h-22v-25z"), RED, INK);
                painter.stroke(&path("M-4.5 1l9 9M4.5 1l-9 9"), INK, 2.4);
            })
        }
    }
}
