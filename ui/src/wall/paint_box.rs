//! Draws an open box, or the open panel.

use content::wall::{Insulation, Wall};
use content::{Device, Screw, WireColor};
use kurbo::{Affine, Circle, Point, Rect, Vec2};
use words::{finding, translated};

use super::interior::{BAR_X, BOX, Conductor, Interior, OUTLET, SIZE};
use super::paint_wall::{enclosure, handle, jacket, lumber};
use super::{Look, Target, devices, pill, ring, routes, screws, tags};
use crate::draw::palette::{
    ACCENT, BRASS, COPPER, Color, GALVANIZED, GALVANIZED_EDGE, GREEN_SCREW, INK, IVORY, IVORY_EDGE, LIVE,
    NIGHT, RED, SHADOW, SILVER, SLATE, blend, insulation, rgb,
};
use crate::draw::{Painter, Plate, path};
use crate::text_size::{SMALL, TINY};

/// How much copper shows at a loose end.
const STRIPPED: f64 = 14.0;

/// `lifted` is in the hand, which is drawn apart.
pub(super) fn paint(
    painter: &mut Painter,
    wall: &Wall,
    interior: &Interior,
    look: &Look,
    lifted: Option<&Target>,
) {
    backdrop(painter, wall, interior, look);
    for conductor in &interior.conductors {
        let end = Target::End(conductor.name.clone());
        if lifted != Some(&end) {
            let is_flowing = look.flowing.contains(&(interior.place.clone(), conductor.name.clone()));
            let halo = if look.ringed.contains(&end) { Some(ACCENT) } else { is_flowing.then_some(LIVE) };
            wire(painter, conductor, &conductor.line, conductor.is_loose, halo);
            if is_flowing {
                current(painter, &conductor.line);
            }
        }
    }
    sheaths(painter, wall, interior);
    for (name, center) in interior.devices.iter().filter(|(name, _)| wall.devices[name].kind.supply.is_none())
    {
        let state = look.devices.get(name).cloned().unwrap_or_default();
        painter.within(Affine::translate(center.to_vec2()), |painter| {
            devices::paint(painter, &wall.devices[name], &state);
            devices::letter_buttons(painter, &wall.devices[name]);
        });
        markings(painter, &wall.devices[name], *center);
        let room = if interior.devices.len() == 1 { 220.0 } else { 104.0 };
        let plate = Plate::within(&translated(wall.devices[name].title(name)), SMALL, room);
        plate.paint(painter, Point::new(center.x, 72.5 - plate.extent().height / 2.0), SLATE, INK);
    }
    for (target, at) in &interior.handles {
        match target {
            Target::Tab(name, tab) if !wall.devices[name].broken_tabs().contains(tab) => {
                painter.outlined(
                    &Rect::from_center_size(*at, (9.0, 44.0)),
                    if at.x > center_of(interior, name) { BRASS } else { SILVER },
                    GALVANIZED_EDGE,
                );
            }
            &Target::Connector(index) => connector(painter, *at, interior.made.splices[index].len()),
            _ => {}
        }
    }
    for post in &interior.posts {
        screw(painter, post.at, post.screw);
    }
    for (_, at) in interior.handles.iter().filter(|(target, _)| look.ringed.contains(target)) {
        ring(painter, *at);
    }
    tags::paint(painter, &interior.tags, lifted);
    meter(painter, interior, look);
}

/// Beads tell a wire that carries current from one that is pointed out, whatever the colors look like.
fn current(painter: &mut Painter, line: &[Point]) {
    for bead in routes::paced(line, 22.0) {
        painter.dot(bead, 3.2, NIGHT);
        painter.dot(bead, 2.0, INK);
    }
}

fn center_of(interior: &Interior, device: &content::DeviceName) -> f64 {
    interior.devices.iter().find(|(name, _)| name == device).map_or(0.0, |(_, center)| center.x)
}

fn backdrop(painter: &mut Painter, wall: &Wall, interior: &Interior, look: &Look) {
    lumber(painter, Rect::new(4.0, -200.0, BOX.x0, SIZE.height + 200.0));
    let Some(it) = wall.boxes.get(&interior.place) else { return panel(painter, wall, interior, look) };
    let is_overhead = |(_, device): (_, &Device)| devices::Shape::of(device).is_overhead();
    if wall.devices_in(&interior.place).any(is_overhead) {
        enclosure(
            painter,
            Rect::from_center_size((BOX.x0 + 78.0, BOX.center().y), (156.0, 156.0)),
            78.0,
            it.metal,
        );
    } else {
        enclosure(painter, BOX, 10.0, it.metal);
    }
    painter.text(
        &finding!("canvas-cubic-inches", size = it.cubic_inches.to_string()).to_string(),
        (104.0, if it.metal { 204.0 } else { 176.0 }),
        SMALL,
        INK.with_alpha(0.6),
    );
}

fn panel(painter: &mut Painter, wall: &Wall, interior: &Interior, look: &Look) {
    let tub = Rect::new(BOX.x0, 28.0, 526.0, 338.0);
    painter.outlined(&tub.to_rounded_rect(8.0), rgb(0x9AA3AD), GALVANIZED_EDGE);
    painter.fill(&tub.inset(-6.0).to_rounded_rect(5.0), rgb(0x7B8794));
    let mut posts = interior.posts.iter();
    for breaker in wall.panel().map_or(&[][..], |(_, panel)| &panel.breakers) {
        let own: Vec<_> = posts.by_ref().take(breaker.screws()).map(|post| post.at.y).collect();
        let (Some(first), Some(last)) = (own.first(), own.last()) else { continue };
        let body = Rect::new(BAR_X + 4.0, first - 17.0, 516.0, last + 17.0);
        painter.outlined(&body.to_rounded_rect(5.0), NIGHT, SLATE);
        let sensing = [("AF", breaker.afci), ("GF", breaker.gfci)]
            .map(|(mark, has)| if has { mark } else { "" })
            .concat();
        painter.text(format!("{} {sensing}", breaker.amps).trim_end(), (484.0, body.center().y), SMALL, INK);
        handle(painter, Point::new(430.0, body.center().y - 2.0), 18.0, look);
    }
    for bar in posts {
        painter.outlined(
            &Rect::new(BAR_X - 18.0, bar.at.y - 9.0, 518.0, bar.at.y + 9.0).to_rounded_rect(3.0),
            GALVANIZED,
            GALVANIZED_EDGE,
        );
        for hole in 1..=4 {
            painter.dot(bar.at + Vec2::new(30.0 * f64::from(hole), 0.0), 4.5, SLATE);
        }
        if let Ok(spec) = bar.name.find_in(&wall.devices) {
            painter.text(&spec.label, (498.0, bar.at.y - 19.0), TINY, NIGHT);
        }
    }
    painter.outlined(
        &Rect::from_center_size(OUTLET + Vec2::new(0.0, 12.0), (84.0, 100.0)).to_rounded_rect(30.0),
        IVORY,
        IVORY_EDGE,
    );
    painter.slab((OUTLET.x - 22.0, OUTLET.y), (7.0, 32.0), 2.0, NIGHT);
    painter.slab((OUTLET.x + 22.0, OUTLET.y), (7.0, 24.0), 2.0, NIGHT);
    painter.dot(OUTLET + Vec2::new(0.0, 38.0), 9.0, NIGHT);
    for (word, line) in look.known_live.split(' ').zip(0..) {
        let at = OUTLET + Vec2::new(0.0, 80.0 + 22.0 * f64::from(line));
        Plate::within(word, SMALL, 78.0).paint(painter, at, ACCENT, NIGHT);
    }
}

fn sheaths(painter: &mut Painter, wall: &Wall, interior: &Interior) {
    for sheath in &interior.sheaths {
        let body = Rect::from_points(sheath.from - Vec2::new(10.0, 0.0), sheath.mouth + Vec2::new(10.0, 0.0));
        painter.outlined(&body.to_rounded_rect(4.0), jacket(wall.cables[&sheath.name].kind), GALVANIZED_EDGE);
    }
    for sheath in &interior.sheaths {
        let cable = &wall.cables[&sheath.name];
        let label =
            format!("{} · {}", translated(wall.title_of(cable.other_end(&interior.place))), cable.kind);
        // Each label starts just left of its own cable, and the inner cables end at theirs.
        let x = sheath.from.x - if sheath.from.x < 100.0 { 64.0 } else { 36.0 }
            + Plate::new(&label, SMALL).extent().width / 2.0;
        pill(painter, &label, Point::new(x, sheath.from.y.clamp(14.0, SIZE.height - 14.0)), SLATE, INK);
    }
}

fn color_of(color: Insulation) -> Color {
    match color {
        Insulation::Black => insulation(WireColor::Black),
        Insulation::Red => insulation(WireColor::Red),
        Insulation::White => insulation(WireColor::White),
        Insulation::Green => insulation(WireColor::Green),
        Insulation::Bare => COPPER,
    }
}

pub(super) fn wire(
    painter: &mut Painter,
    conductor: &Conductor,
    line: &[Point],
    shows_copper: bool,
    halo: Option<Color>,
) {
    let (color, width) =
        (color_of(conductor.color), if conductor.color == Insulation::Bare { 3.5 } else { 6.5 });
    let Some(&tip) = line.last() else { return };
    if let Some(halo) = halo {
        painter.ribbon(line, halo.with_alpha(0.7), width + 10.0);
    }
    let stripped =
        if shows_copper { line.iter().rev().take_while(|at| at.distance(tip) < STRIPPED).count() } else { 0 };
    let covered = &line[..(line.len() - stripped).max(2).min(line.len())];
    if shows_copper {
        painter.ribbon(&line[covered.len() - 1..], blend(COPPER, NIGHT, 0.5), 5.0);
        painter.ribbon(&line[covered.len() - 1..], COPPER, 3.2);
    }
    painter.ribbon(covered, blend(color, NIGHT, 0.55), width + 2.0);
    painter.ribbon(covered, color, width);
    let sheen: Vec<_> = covered.iter().map(|&at| at - Vec2::new(0.0, width * 0.2)).collect();
    painter.ribbon(&sheen, blend(color, INK, 0.28), width * 0.24);
    if conductor.is_taped {
        let along = routes::paced(line, 5.0);
        let band = &along[along.len().saturating_sub(13)..along.len().saturating_sub(8)];
        if band.len() > 1 {
            painter.ribbon(band, insulation(WireColor::Black), width + 3.0);
        }
    }
}

/// What is stamped on a device. Two screws in a row share one word.
fn markings(painter: &mut Painter, device: &Device, center: Point) {
    let mut stamped = Vec::new();
    for placed in screws::of(device) {
        let Some(stamp) = placed.stamp.filter(|stamp| !stamped.contains(stamp)) else { continue };
        let at = match devices::Shape::of(device) {
            devices::Shape::Switch => center + Vec2::new(0.0, if placed.at.y < 0.0 { -54.0 } else { 50.0 }),
            _ => center + placed.at + Vec2::new(placed.at.x.signum() * 8.0, -22.0),
        };
        painter.slab(at.into(), (crate::draw::font::width(&stamp, TINY) + 4.0, 15.0), 3.0, rgb(0x383D45));
        painter.text(&stamp, at, TINY, INK);
        stamped.push(stamp);
    }
}

/// Its mouth is at the left. Larger splices take larger connectors.
fn connector(painter: &mut Painter, at: Point, wires: usize) {
    let (color, size) = match wires {
        0 | 1 => (rgb(0x4C8FE0), 0.7),
        2 => (rgb(0xF08A2C), 0.95),
        3 => (rgb(0xF2C21B), 1.05),
        _ => (RED, 1.15),
    };
    let edge = blend(color, NIGHT, 0.45);
    painter.within(Affine::translate(at.to_vec2()) * Affine::scale(size), |painter| {
        painter.outlined(&path("M-12-13l7-5l4 7l17 4q4 7 0 14l-17 4l-4 7l-7-5z"), color, edge);
        painter.outlined(&Rect::new(-17.0, -13.0, -10.0, 13.0).to_rounded_rect(3.0), color, edge);
        painter.stroke(&path("M-4-5L13-3M-4 0H14M-4 5L13 3"), edge, 1.0);
    });
}

fn screw(painter: &mut Painter, at: Point, screw: Screw) {
    let metal = match screw {
        Screw::Brass => BRASS,
        Screw::Green => GREEN_SCREW,
        Screw::Dark => rgb(0x2A2C30),
        Screw::Silver | Screw::WireNut | Screw::TestPoint => SILVER,
    };
    let edge = if screw == Screw::Dark { GALVANIZED } else { blend(metal, NIGHT, 0.5) };
    painter.dot(at + Vec2::new(1.5, 2.0), 12.0, SHADOW);
    if screw == Screw::Green {
        // As on a real device, a ground screw's head is hexagonal.
        painter.outlined(
            &(Affine::translate(at.to_vec2()) * path("M-13 0l6.5-11.3h13L13 0l-6.5 11.3h-13z")),
            metal,
            edge,
        );
    } else {
        painter.outlined(&Circle::new(at, 11.5), metal, edge);
    }
    painter.stroke(&kurbo::Line::new(at + Vec2::new(-6.5, 4.5), at + Vec2::new(6.5, -4.5)), edge, 2.2);
}

fn meter(painter: &mut Painter, interior: &Interior, look: &Look) {
    for (at, number) in
        look.posts.iter().zip(1..).filter_map(|(it, number)| Some((interior.spot_of(it)?, number)))
    {
        let at = at + Vec2::new(-15.0, 15.0);
        painter.dot(at, 9.0, ACCENT);
        painter.text(&format!("{number}"), at, TINY, NIGHT);
    }
    for (probe, (color, lean)) in look.probes.iter().zip([(RED, 0.5), (NIGHT, -0.5)]) {
        let Some(at) = probe.as_ref().and_then(|it| interior.spot_of(it)) else { continue };
        painter.within(Affine::translate(at.to_vec2()) * Affine::rotate(lean), |painter| {
            painter.stroke(&path("M0 0v-18"), SILVER, 3.0);
            painter.outlined(&path("M-8-18h16v-4h-3l2-34h-14l2 34h-3z"), color, INK);
            // The red lead is the one with a plus.
            painter.stroke(&path(if color == RED { "M-3-46h6M0-49v6" } else { "M-3-46h6" }), INK, 1.8);
        });
    }
}
