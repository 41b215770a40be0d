//! The still pictures: the workspace with its wires, and the blueprint of the same layout.

use std::f64::consts::TAU;

use content::{Screw, WireColor};
use kurbo::{Affine, BezPath, Circle, Line, Point, Rect, Vec2};
use slint::Image;

use super::camera::Camera;
use super::devices;
use super::harness::Harness;
use super::landing::Connector;
use super::layout::{Layout, Part, bus_offsets};
use super::route::Route;
use super::scene::Wiring;
use crate::draw::palette::*;
use crate::draw::{Painter, font, path};

const GRID: f64 = 24.0;
/// Below this many pixels lettering is left off.
const LEGIBLE: f64 = 9.0;

fn painter_for(camera: &Camera, scale: f64, background: Color) -> Painter {
    let pixels = (camera.viewport * scale).ceil();
    let mut painter = Painter::new([pixels.width as u32, pixels.height as u32], camera.to_pixels(scale));
    painter.fill(&camera.visible().inflate(GRID, GRID), background);
    painter.set_least_size(camera.lettering_size());
    if camera.is_zoomed_in() {
        painter.keep_no_proof();
    }
    painter
}

fn grid_lines(from: f64, to: f64) -> impl Iterator<Item = f64> + Clone {
    ((from / GRID).floor() as i32..=(to / GRID).ceil() as i32).map(|index| f64::from(index) * GRID)
}

/// A row at a time. At their size, an octagon cannot be told from a circle, and is quicker.
fn draw_dots(painter: &mut Painter, view: Rect) {
    let corners: [Vec2; 8] = std::array::from_fn(|index| Vec2::from_angle(TAU * index as f64 / 8.0) * 1.48);
    let mut row = BezPath::new();
    for center in grid_lines(view.x0, view.x1).map(|x| Point::new(x, 0.0)) {
        row.move_to(center + corners[0]);
        for &corner in &corners[1..] {
            row.line_to(center + corner);
        }
        row.close_path();
    }
    for y in grid_lines(view.y0, view.y1) {
        painter.within(Affine::translate((0.0, y)), |painter| painter.fill(&row, BOARD_DOT));
    }
}

pub fn workspace(
    layout: &Layout,
    harness: &Harness,
    wiring: &Wiring,
    camera: &Camera,
    scale: f64,
) -> Painter {
    let (mut painter, view, size) =
        (painter_for(camera, scale, BOARD), camera.visible(), camera.lettering_size());
    draw_dots(&mut painter, view);
    for (index, (part, look)) in layout.parts.iter().zip(&wiring.devices).enumerate() {
        let terminals: Vec<_> = layout.terminals.iter().filter(|terminal| terminal.part == index).collect();
        devices::draw(&mut painter, part, &terminals, look);
    }
    let as_it_lies = |(index, route): (usize, &Route)| match wiring.lifted.contains(&index) {
        true => route.lifted(),
        false => route.clone(),
    };
    let routes = &harness.routes.iter().enumerate().map(as_it_lies).collect::<Vec<_>>();
    for connector in &harness.connectors {
        draw_wire(&mut painter, &[connector.screw, connector.mouth], insulation(connector.pigtail), false);
    }
    for (index, route) in routes.iter().enumerate() {
        if wiring.flagged.contains(&index) {
            painter.ribbon(&route.points, ALARM.with_alpha(0.45), 24.0);
            painter.ribbon(&route.points, ALARM, 14.0);
        } else if route.look.figure.is_some() {
            painter.ribbon(&route.points, LIVE.with_alpha(0.7), 16.0);
        }
        let draw = if camera.is_far() { draw_far_wire } else { draw_wire };
        draw(&mut painter, &route.points, insulation(route.look.color), route.look.thin_awg.is_some());
    }
    for route in wiring.lifted.iter().filter_map(|&index| routes.get(index)) {
        let (tip, heading) = (route.along(1.0), route.along(1.0) - route.along(0.95));
        painter.within(
            Affine::translate(tip.to_vec2()) * Affine::rotate(heading.turn_90().angle()),
            devices::wire_nut,
        );
    }
    for connector in &harness.connectors {
        painter.within(pose(connector), |painter| devices::connector(painter, ACCENT, rgb(0x8A6200)));
    }
    for terminal in &layout.terminals {
        for hole in terminal.seats[1..].iter().filter(|hole| is_wired(hole.at, routes, harness)) {
            devices::draw_set_screw(&mut painter, hole.at, terminal.screw);
        }
        devices::draw_terminal(&mut painter, terminal, is_wired(terminal.at, routes, harness));
    }
    for terminal in &layout.terminals {
        let Some((_, number)) = wiring.posts.iter().zip(1..).find(|post| *post.0 == terminal.name) else {
            continue;
        };
        let rim = blend(devices::metal(terminal.screw), INK, 0.15);
        painter.dot(terminal.at, size * 0.85, rim);
        painter.dot(terminal.at, size * 0.85 - 2.5, BLUEPRINT);
        painter.text(&format!("{number}"), terminal.at, size, INK);
    }
    for (part, look) in layout.parts.iter().zip(&wiring.devices) {
        painter.within(Affine::translate(part.face.to_vec2()), |painter| {
            part.showing(look).draw_spilled(painter)
        });
    }
    if camera.is_far() {
        draw_from_afar(&mut painter, layout, routes, camera);
        return painter;
    }
    for part in &layout.parts {
        painter.fill(&part.shown_tag_area(size).to_rounded_rect(size), SLATE);
        draw_lettering(&mut painter, part, size, devices::finish(&part.device.kind)[2]);
    }
    for (index, area) in harness.tags(size) {
        if wiring.lifted.contains(&index) && routes[index].distance(area.center()) > 1.0 {
            continue;
        }
        if let Some(figure) = &routes[index].look.figure {
            draw_figure(&mut painter, figure, area, size);
        } else if wiring.flagged.contains(&index) {
            painter.outlined(&Circle::new(area.center(), 12.0), RED, INK);
            painter.stroke(
                &(Affine::translate(area.center().to_vec2()) * path("M-4-4l8 8M4-4l-8 8")),
                INK,
                2.5,
            );
        } else {
            draw_tag(&mut painter, &routes[index], area, size);
        }
    }
    painter
}

/// In a view too far for any other lettering: the name tags that there is room for.
pub fn names_from_afar<'a>(layout: &'a Layout, camera: &Camera) -> Vec<(&'a Part, Rect)> {
    let mut names: Vec<(&Part, Rect)> = Vec::new();
    for part in &layout.parts {
        let area = part.shown_tag_area(camera.far_lettering_size());
        if names.iter().all(|(_, other)| !other.overlaps(area)) {
            names.push((part, area));
        }
    }
    names
}

fn draw_from_afar(painter: &mut Painter, layout: &Layout, routes: &[Route], camera: &Camera) {
    let (size, mut taken) = (camera.far_lettering_size(), Vec::new());
    for (part, area) in names_from_afar(layout, camera) {
        painter.fill(&area.to_rounded_rect(size), SLATE);
        painter.text_within(&part.tag.shown(), area.center(), size, part.tag.shown_area(size).width(), INK);
        taken.push(area);
    }
    for (route, figure) in routes.iter().filter_map(|route| Some((route, route.look.figure.as_ref()?))) {
        let extent = (font::width(figure, size) + size / 2.0, size * 1.2);
        let mut areas = route.middle_first().into_iter().map(|at| Rect::from_center_size(at, extent));
        if let Some(area) = areas.find(|&area| taken.iter().all(|other| !other.overlaps(area))) {
            draw_figure(painter, figure, area, size);
            taken.push(area);
        }
    }
}

fn draw_figure(painter: &mut Painter, figure: &str, area: Rect, size: f64) {
    painter.outlined(&area.to_rounded_rect(4.0), NIGHT, LIVE);
    painter.text(figure, area.center(), size, LIVE);
}

fn is_wired(seat: Point, routes: &[Route], harness: &Harness) -> bool {
    routes.iter().any(|route| route.ends_at(seat)) || harness.connectors.iter().any(|it| it.screw == seat)
}

fn pose(connector: &Connector) -> Affine {
    Affine::translate(connector.center().to_vec2()) * Affine::rotate(connector.tip.turn_90().angle())
}

fn wire_width(thin: bool) -> f64 {
    if thin { 3.5 } else { 6.5 }
}

/// From afar, a shadow and a shine are under a pixel wide, and half of the points give the same curve.
fn draw_far_wire(painter: &mut Painter, wire: &[Point], color: Color, thin: bool) {
    let Some((last, rest)) = wire.split_last() else { return };
    draw_flat_wire(painter, &Vec::from_iter(rest.iter().step_by(2).chain([last]).copied()), color, thin);
}

fn draw_flat_wire(painter: &mut Painter, wire: &[Point], color: Color, thin: bool) {
    painter.ribbon(wire, NIGHT, wire_width(thin) + 2.0);
    painter.ribbon(wire, color, wire_width(thin));
}

pub fn draw_wire(painter: &mut Painter, wire: &[Point], color: Color, thin: bool) {
    let width = wire_width(thin);
    let (shadow, shine) = (Affine::translate((0.0, 4.0)), Affine::translate((0.0, -width / 4.0)));
    painter.within(shadow, |painter| painter.ribbon(wire, SHADOW, width + 1.0));
    draw_flat_wire(painter, wire, color, thin);
    painter.within(shine, |painter| painter.ribbon(wire, blend(color, INK, 0.35), width / 5.0));
}

fn draw_lettering(painter: &mut Painter, part: &Part, size: f64, ink: Color) {
    for (lettering, ink) in part.letterings.iter().map(|it| (it, ink)).chain([(&part.tag, INK)]) {
        let area = lettering.shown_area(size);
        painter.text_within(&lettering.shown(), area.center(), size, area.width(), ink);
    }
}

fn draw_tag(painter: &mut Painter, route: &Route, area: Rect, size: f64) {
    let color = route.look.color;
    painter.outlined(
        &area.to_rounded_rect(4.0),
        insulation(color),
        if color == WireColor::Black { SKY } else { NIGHT },
    );
    painter.text(
        &route.tag(),
        area.center(),
        size.min(area.height() - 2.0),
        if color == WireColor::White { NIGHT } else { INK },
    );
}

pub fn blueprint(layout: &Layout, harness: &Harness, camera: &Camera, scale: f64) -> Image {
    let routes = &harness.routes;
    let (mut painter, view, size) =
        (painter_for(camera, scale, BLUEPRINT), camera.visible(), camera.lettering_size());
    let lettered = size * camera.zoom >= LEGIBLE;
    grid_lines(view.x0, view.x1)
        .for_each(|x| painter.stroke(&Line::new((x, view.y0), (x, view.y1)), BLUEPRINT_GRID, 1.0));
    grid_lines(view.y0, view.y1)
        .for_each(|y| painter.stroke(&Line::new((view.x0, y), (view.x1, y)), BLUEPRINT_GRID, 1.0));
    for part in &layout.parts {
        painter.fill(&part.body.to_rounded_rect(4.0), blend(BLUEPRINT, NIGHT, 0.25));
        painter.stroke(&part.body.to_rounded_rect(4.0), SKY, 2.0);
        painter.within(Affine::translate(part.face.to_vec2()), |painter| {
            part.picture.draw_symbol(painter, &part.device.kind)
        });
        draw_bars(&mut painter, layout, part);
        if lettered {
            draw_lettering(&mut painter, part, size, SKY);
        }
    }
    let mut line = |points: &[Point], color: WireColor| {
        painter.ribbon(points, BLUEPRINT, 11.0);
        painter.ribbon(points, SKY, 7.0);
        painter.ribbon(points, insulation(color), 4.5);
    };
    for connector in &harness.connectors {
        line(&[connector.screw, connector.mouth], connector.pigtail);
    }
    for route in routes {
        line(&route.points, route.look.color);
    }
    for connector in &harness.connectors {
        painter.within(pose(connector), |painter| devices::connector(painter, BLUEPRINT, INK));
    }
    for terminal in layout.terminals.iter().filter(|terminal| terminal.screw != Screw::TestPoint) {
        for hole in terminal.seats[1..].iter().filter(|hole| is_wired(hole.at, routes, harness)) {
            painter.dot(hole.at, 6.0, INK);
        }
        let used = is_wired(terminal.at, routes, harness);
        painter.outlined(&Circle::new(terminal.at, 7.0), if used { INK } else { BLUEPRINT }, INK);
    }
    if lettered {
        for (index, area) in harness.tags(size) {
            draw_tag(&mut painter, &routes[index], area, size);
        }
    }
    painter.finish()
}

/// A main panel's two buses, and any panel's neutral and ground bars.
fn draw_bars(painter: &mut Painter, layout: &Layout, part: &Part) {
    if part.device.kind.supply.is_some() {
        for offset in bus_offsets(&part.device) {
            let x = part.body.center().x + part.hand * (offset - part.body.width() / 2.0);
            painter.stroke(&Line::new((x, part.body.y0 + 12.0), (x, part.body.y0 + 38.0)), SKY, 4.0);
        }
    }
    for bar in layout.terminals.iter().filter(|it| it.name.device == part.name && it.seats.len() > 1) {
        let holes = devices::holes(part, bar);
        painter.stroke(&Line::new(holes[0], holes[holes.len() - 1]), SKY, 4.0);
    }
}
