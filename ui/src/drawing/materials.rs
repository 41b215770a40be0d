//! How each material is drawn: by its drafting symbol on a plan, and in its own colors on site.

use content::drawing::Material;
use kurbo::{Affine, BezPath, Circle, Line, Point, Rect, Shape, Vec2};

use super::Look;
pub use super::layout::Silhouette;
use crate::draw::palette::{BLUEPRINT, COPPER, Color, GALVANIZED, INK, NYLON, SLATE, blend, rgb};
use crate::draw::{Painter, path};

/// Its face and its edge.
pub fn colors(material: Material, look: Look) -> (Color, Color) {
    use Material::*;
    if look == Look::Plan {
        let tone = match material {
            Wall | Soil | Opening | Space => 0.04,
            Drywall | Gravel | Door | Cabinet => 0.1,
            Plywood | Concrete | Sink => 0.16,
            Cable | Line | Screw => 0.85,
            _ => 0.26,
        };
        return (blend(BLUEPRINT, INK, tone), INK);
    }
    let (face, edge) = match material {
        Lumber | LumberEnd => (rgb(0xE8C48A), 0x8A5A2B),
        Plywood => (rgb(0xD7A866), 0x7D5126),
        Drywall => (rgb(0xF4F2EC), 0x77736A),
        Concrete => (rgb(0xA9ACAE), 0x5C6064),
        Soil => (rgb(0x8B6845), 0x54391F),
        Gravel => (rgb(0x9C968A), 0x57524A),
        Metal | Sink => (GALVANIZED, 0x4E5761),
        Screw => (SLATE, 0x222B36),
        Pipe => (rgb(0xFBFBF8), 0x56626F),
        Copper => (COPPER, 0x7E4519),
        Cable => (rgb(0xF7D93C), 0x6F5A08),
        Line => (rgb(0xE0287D), 0xE0287D),
        Box => (rgb(0x2F86F0), 0x14467F),
        Switch | Receptacle | Gfci => (NYLON, 0x4B4534),
        Light => (rgb(0xFFE08A), 0x7A5A10),
        Cabinet => (rgb(0xB9804A), 0x5F3A18),
        Counter => (rgb(0x56626F), 0x222B36),
        Door => (rgb(0xF1ECDF), 0x6B6350),
        Wall => (rgb(0xE7E2D4), 0x9A937F),
        Opening | Space => (rgb(0xCBD5DE), 0x56626F),
    };
    (face, rgb(edge))
}

pub fn dashed(shape: &impl Shape) -> BezPath {
    kurbo::dash(shape.path_elements(0.1), 0.0, &[6.0, 5.0]).collect()
}

pub fn paint(painter: &mut Painter, material: Material, shape: &Silhouette, look: Look) {
    let (face, edge) = colors(material, look);
    let round = Circle::new(shape.bounds.center(), shape.bounds.size().min_side() / 2.0);
    match (material, shape.width) {
        (Material::Space, _) => {}
        (Material::Opening, _) => painter.stroke(&dashed(&shape.path), edge.with_alpha(0.7), 1.0),
        (Material::Line, _) => painter.stroke(&dashed(&shape.path), face, 1.5),
        (Material::Cable, Some(width)) => {
            painter.stroke(&shape.path, if look == Look::Plan { BLUEPRINT } else { edge }, width + 1.6);
            painter.stroke(&shape.path, face, width - 0.8);
        }
        (_, Some(width)) => tube(painter, material, shape, width, (face, edge)),
        (Material::Screw, _) => painter.fill(&round, face),
        (Material::Light, _) => {
            painter.outlined(&round, face, edge);
            for way in [Vec2::new(0.7, 0.7), Vec2::new(0.7, -0.7)].map(|way| way * round.radius) {
                painter.stroke(&Line::new(round.center - way, round.center + way), edge, 1.2);
            }
        }
        _ => {
            painter.fill(&shape.path, face);
            texture(painter, material, shape, edge);
            painter.stroke(&shape.path, edge, 1.2);
        }
    }
}

/// Square at its ends, with a hub at each bend of a pipe.
fn tube(
    painter: &mut Painter,
    material: Material,
    shape: &Silhouette,
    width: f64,
    (face, edge): (Color, Color),
) {
    let sleeve = |from: Point, to: Point, width: f64| {
        let half = (to - from).normalize().turn_90() * width / 2.0;
        Silhouette::new(vec![from - half, to - half, to + half, from + half], None).path
    };
    let runs = || shape.points.windows(2).filter(|run| run[0] != run[1]);
    let bends = shape.points.get(1..shape.points.len() - 1).unwrap_or_default();
    runs().for_each(|run| painter.stroke(&sleeve(run[0], run[1], width), edge, 2.4));
    for &bend in bends {
        painter.dot(bend, width / 2.0 + 1.2, edge);
    }
    runs().for_each(|run| painter.fill(&sleeve(run[0], run[1], width), face));
    for &bend in bends {
        painter.dot(bend, width / 2.0, face);
    }
    if matches!(material, Material::Pipe | Material::Copper) {
        for (bend, toward) in shape.points.windows(3).flat_map(|it| [(it[1], it[0]), (it[1], it[2])]) {
            if bend.distance(toward) > 2.6 * width {
                let way = (toward - bend).normalize() * width;
                painter.outlined(&sleeve(bend + way * 0.7, bend + way * 1.2, width + 2.5), face, edge);
            }
        }
    }
}

fn texture(painter: &mut Painter, material: Material, shape: &Silhouette, edge: Color) {
    let (area, faint) = (shape.bounds, edge.with_alpha(0.3));
    // Shares across and up.
    let at = |across: f64, up: f64| match shape.points[..] {
        [a, b, c, d] => a.lerp(b, across).lerp(d.lerp(c, across), up),
        _ => Point::new(area.x0 + area.width() * across, area.y1 - area.height() * up),
    };
    let panel = |x0: f64, y0: f64, x1: f64, y1: f64| Rect::from_points(at(x0, y0), at(x1, y1));
    match material {
        Material::Lumber | Material::Plywood if shape.points.len() == 4 => {
            let (across, up) = (at(0.0, 0.0).distance(at(1.0, 0.0)), at(0.0, 0.0).distance(at(0.0, 1.0)));
            let count = (across.min(up) / 9.0).min(9.0) as u32;
            for index in 0..count {
                let share = (f64::from(index) + 0.6) / (f64::from(count) + 0.2);
                let start = 0.04 + f64::from(index * 3 % 5) * 0.08;
                let ends =
                    [start, start + 0.6].map(|it| if across > up { at(it, share) } else { at(share, it) });
                painter.stroke(&Line::new(ends[0], ends[1]), faint, 0.8);
            }
        }
        Material::LumberEnd => {
            painter.stroke(&Line::new(at(0.0, 0.0), at(1.0, 1.0)), edge, 0.8);
            painter.stroke(&Line::new(at(0.0, 1.0), at(1.0, 0.0)), edge, 0.8);
        }
        Material::Concrete | Material::Gravel | Material::Soil => scatter(painter, material, shape, edge),
        Material::Box => painter.stroke(&panel(0.22, 0.16, 0.78, 0.84), edge, 1.0),
        Material::Switch => {
            painter.stroke(&panel(0.34, 0.28, 0.66, 0.72), edge, 1.0);
            painter.fill(&panel(0.34, 0.5, 0.66, 0.72), edge);
        }
        Material::Receptacle | Material::Gfci => {
            for (x, y) in [(0.28, 0.16), (0.6, 0.16), (0.28, 0.66), (0.6, 0.66)] {
                painter.fill(&panel(x, y, x + 0.12, y + 0.18), edge);
            }
            if material == Material::Gfci {
                painter.fill(&panel(0.24, 0.43, 0.76, 0.57), crate::draw::palette::ALARM);
            }
        }
        Material::Cabinet => {
            let doors = (area.width() / area.height() * 1.8).round().clamp(1.0, 12.0);
            for door in (0..doors as u32).map(f64::from) {
                let share = |within: f64| (door + within) / doors;
                painter.stroke(&panel(share(0.08), 0.06, share(0.92), 0.94), edge.with_alpha(0.6), 1.0);
                painter.dot(at(share(if door % 2.0 == 0.0 { 0.8 } else { 0.2 }), 0.5), 1.6, edge);
            }
        }
        Material::Door => {
            painter.stroke(&panel(0.18, 0.1, 0.82, 0.42), edge.with_alpha(0.6), 1.0);
            painter.stroke(&panel(0.18, 0.52, 0.82, 0.92), edge.with_alpha(0.6), 1.0);
            painter.dot(at(0.9, 0.46), 2.5, edge);
        }
        Material::Sink => {
            painter.stroke(&panel(0.08, 0.14, 0.92, 0.86).to_rounded_rect(5.0), edge, 1.0);
            painter.dot(at(0.5, 0.5), 2.0, edge);
        }
        _ => {}
    }
}

/// Aggregate, stones or earth hatching. There are thousands, so each is an outline to fill: stroking takes far longer.
fn scatter(painter: &mut Painter, material: Material, shape: &Silhouette, edge: Color) {
    let (area, mut random, mut marks) = (shape.bounds, fastrand::Rng::with_seed(7), BezPath::new());
    let hatch = path("M-2.5 1.9L1.9 -2.5L2.5 -1.9L-1.9 2.5Z");
    let mut stone = Circle::new(Point::ZERO, 2.45).to_path(0.1);
    stone.extend(Circle::new(Point::ZERO, 1.55).to_path(0.1).reverse_subpaths());
    let pitch = if material == Material::Gravel { 8.0 } else { 13.0 };
    let [columns, rows] = [area.width(), area.height()].map(|side| (side / pitch).clamp(1.0, 160.0) as u32);
    for index in 0..columns * rows {
        let mut share = |cell: u32, of: u32| (f64::from(cell) + 0.25 + 0.5 * random.f64()) / f64::from(of);
        let (across, down) = (share(index % columns, columns), share(index / columns, rows));
        let point = Point::new(area.x0 + area.width() * across, area.y0 + area.height() * down);
        let reach = Vec2::new(2.2, -2.2);
        if shape.covers(point + reach) && shape.covers(point - reach) {
            let there = Affine::translate(point.to_vec2());
            match material {
                Material::Soil => marks.extend(there * &hatch),
                Material::Gravel => marks.extend(there * &stone),
                _ => marks.extend(Circle::new(point, 0.75 + random.f64() * 0.6).path_elements(0.1)),
            }
        }
    }
    painter.fill(&marks, edge.with_alpha(0.5));
}
