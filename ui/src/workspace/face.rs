//! A device's picture, as flat shapes in the layers that its kind's file shows, moves and lights.

use std::f64::consts::{FRAC_PI_2, TAU};
use std::time::Duration;

use content::kind::Key;
use content::kind::face::{Layer, SYMBOL_LAYER, Shade, Sideways};
use content::{ArtLibrary, Device, Facing, Kind};
use kurbo::{Affine, BezPath, Point, Rect, Shape as _};
use resvg::usvg::{Group, Node, Paint, Path};

use super::scene::DeviceLook;
use crate::art::svg::{affine, color, outline};
use crate::draw::palette::{Color, INK, IVORY_INK, SKY};
use crate::draw::{Painter, font};
use crate::text_size;

/// Below this share of its rated voltage, a lamp gives no light to be seen.
const DARK_BELOW: f64 = 0.2;
const STILL_BELOW: f64 = 0.1;
const TURNS_PER_SECOND: f64 = 1.3;
const MOST_ENLARGED: f64 = 1.5;
const SYMBOL_LETTERS: f64 = 16.0;

/// About the picture's middle. A kind with no picture has an empty one.
#[derive(Debug, Default)]
pub struct Picture {
    shapes: Vec<Shape>,
    symbol: Vec<Shape>,
    /// The first shape that turns. It and all over it are drawn afresh in each frame.
    first_moving: Option<usize>,
}

#[derive(Debug)]
struct Shape {
    /// Its place among its kind's layers.
    layer: Option<usize>,
    path: BezPath,
    color: Color,
    pen: Pen,
}

#[derive(Clone, Copy, Debug)]
enum Pen {
    Fill,
    Stroke(f64),
    Glow,
}

#[derive(Clone, Copy)]
enum Destination {
    Face(Option<usize>),
    Symbol,
}

impl Picture {
    pub fn of(kind: &Kind, art: &ArtLibrary) -> Self {
        let mut picture = Self::default();
        if let Ok(tree) = crate::art::parse(art, &format!("devices/{kind}").into()) {
            let size = tree.size();
            let centered =
                Affine::translate((f64::from(size.width()) / -2.0, f64::from(size.height()) / -2.0));
            picture.take_group(kind, tree.root(), centered, 1.0, Destination::Face(None));
        }
        let turns = |shape: &Shape| layer_of(kind, shape).is_some_and(|layer| layer.turns.is_some());
        picture.first_moving = picture.shapes.iter().position(turns);
        picture
    }

    fn take_group(&mut self, kind: &Kind, group: &Group, outer: Affine, opacity: f32, to: Destination) {
        let (transform, opacity) = (outer * affine(group.transform()), opacity * group.opacity().get());
        let to = match kind.face.layers.get_index_of(group.id()) {
            _ if group.id() == SYMBOL_LAYER => Destination::Symbol,
            Some(layer) => Destination::Face(Some(layer)),
            None => to,
        };
        for node in group.children() {
            match node {
                Node::Group(inner) => self.take_group(kind, inner, transform, opacity, to),
                Node::Path(path) if path.is_visible() => self.take_path(path, transform, opacity, to),
                Node::Path(_) | Node::Image(_) | Node::Text(_) => {}
            }
        }
    }

    fn take_path(&mut self, path: &Path, transform: Affine, opacity: f32, to: Destination) {
        let (shapes, layer) = match to {
            Destination::Face(layer) => (&mut self.shapes, layer),
            Destination::Symbol => (&mut self.symbol, None),
        };
        let mut add = |paint: &Paint, own_opacity: f32, pen| {
            if let Some(color) = flat_color(paint, opacity * own_opacity) {
                shapes.push(Shape { layer, path: transform * outline(path), color, pen });
            }
        };
        if let Some(fill) = path.fill() {
            let pen = if matches!(fill.paint(), Paint::RadialGradient(_)) { Pen::Glow } else { Pen::Fill };
            add(fill.paint(), fill.opacity().get(), pen);
        }
        if let Some(stroke) = path.stroke() {
            let width = f64::from(stroke.width().get()) * transform.determinant().abs().sqrt();
            add(stroke.paint(), stroke.opacity().get(), Pen::Stroke(width));
        }
    }

    pub fn draw_symbol(&self, painter: &mut Painter, kind: &Kind) {
        for shape in &self.symbol {
            shape.draw(painter, 1.0, 1.0);
        }
        painter.text(&kind.face.symbol, (0.0, 36.0), SYMBOL_LETTERS.max(painter.least_size()), SKY);
    }

    /// What holds all its layers and its words.
    pub fn bounds(&self, kind: &Kind) -> Rect {
        let shapes = self.shapes.iter().map(|shape| shape.path.bounding_box());
        let words =
            kind.face.words.iter().map(|it| Rect::from_center_size((it.at[0], it.at[1]), (it.size, it.size)));
        shapes.chain(words).fold(Rect::ZERO, |all, one| all.union(one)).inflate(2.0, 2.0)
    }

    /// The square that holds whatever moves, in any position.
    pub fn moving_area(&self, kind: &Kind) -> Option<Rect> {
        let mut reach = 0.0_f64;
        for shape in &self.shapes[self.first_moving?..] {
            if !layer_of(kind, shape).is_some_and(|layer| layer.spills) {
                let area = shape.path.bounding_box();
                reach = [area.x0, area.y0, area.x1, area.y1].map(f64::abs).into_iter().fold(reach, f64::max);
            }
        }
        Some(Rect::ZERO.inflate(reach + 3.0, reach + 3.0))
    }
}

/// A gradient gives its first color.
fn flat_color(paint: &Paint, opacity: f32) -> Option<Color> {
    let first = match paint {
        Paint::Color(solid) => return Some(color(*solid, opacity)),
        Paint::LinearGradient(gradient) => gradient.stops().first()?,
        Paint::RadialGradient(gradient) => gradient.stops().first()?,
        Paint::Pattern(_) => return None,
    };
    Some(color(first.color(), first.opacity().get() * opacity))
}

fn layer_of<'a>(kind: &'a Kind, shape: &Shape) -> Option<&'a Layer> {
    Some(kind.face.layers.get_index(shape.layer?)?.1)
}

impl Shape {
    fn draw(&self, painter: &mut Painter, opacity: f64, spread: f64) {
        let color = self.color.multiply_alpha(opacity as f32);
        match self.pen {
            Pen::Fill => painter.fill(&self.path, color),
            Pen::Stroke(width) => painter.stroke(&self.path, color, width),
            Pen::Glow => {
                let area = self.path.bounding_box();
                painter.glow(area.center(), spread * area.width() / 2.0, color);
            }
        }
    }
}

/// One device's picture, as it stands.
pub struct Showing<'a> {
    pub picture: &'a Picture,
    pub device: &'a Device,
    pub look: &'a DeviceLook,
}

impl Showing<'_> {
    /// How its picture lies when its terminals run along the top or the bottom.
    pub fn sideways(&self) -> Affine {
        match self.device.kind.face.sideways {
            Sideways::Upright => Affine::IDENTITY,
            Sideways::Turned => Affine::rotate(-FRAC_PI_2),
            Sideways::Smaller => Affine::scale(0.85),
        }
    }

    pub fn draw_still(&self, painter: &mut Painter) {
        let shapes = &self.picture.shapes;
        self.draw(painter, &shapes[..self.picture.first_moving.unwrap_or(shapes.len())], Duration::ZERO);
        let face = &self.device.kind.face;
        for word in &face.words {
            let layer = word.layer.as_ref().and_then(|layer| face.layers.get(layer));
            if layer.is_none_or(|layer| self.shows(layer)) {
                let ink = if word.color == Shade::Light { INK } else { IVORY_INK };
                self.stamp(painter, &word.text, Point::new(word.at[0], word.at[1]), word.size, ink);
            }
        }
    }

    /// In large text, a word that not even the magnifier could make legible is drawn a little larger, or else
    /// as its initial if that tells it from the others.
    fn stamp(&self, painter: &mut Painter, text: &str, at: Point, size: f64, ink: Color) {
        let least = painter.least_size();
        if !text_size::is_large() || size >= least {
            return painter.text(text, at, size, ink);
        }
        if size * MOST_ENLARGED >= least {
            return painter.text_within(text, at, least, font::width(text, size), ink);
        }
        let initial = String::from_iter(text.chars().take(1));
        let words = &self.device.kind.face.words;
        if words.iter().all(|other| other.text == text || !other.text.starts_with(&initial)) {
            painter.text(&initial, at, least, ink);
        }
    }

    pub fn draw_moving(&self, painter: &mut Painter, now: Duration) {
        if let Some(first) = self.picture.first_moving {
            self.draw(painter, &self.picture.shapes[first..], now);
        }
    }

    /// Light spills over the wires and the board, so it is drawn last.
    pub fn draw_spilled(&self, painter: &mut Painter) {
        for shape in &self.picture.shapes {
            if let Some(layer) = layer_of(&self.device.kind, shape).filter(|it| it.spills && self.shows(it)) {
                let share = layer.lit.as_ref().map_or(1.0, |load| self.share(load));
                shape.draw(painter, brightness(share), share.min(1.5));
            }
        }
    }

    pub fn is_turning(&self) -> bool {
        let mut motors = self.device.kind.face.layers.values().filter_map(|layer| layer.turns.as_ref());
        motors.any(|load| self.share(load) > STILL_BELOW)
    }

    fn draw(&self, painter: &mut Painter, shapes: &[Shape], now: Duration) {
        for shape in shapes {
            let Some(layer) = layer_of(&self.device.kind, shape) else {
                shape.draw(painter, 1.0, 1.0);
                continue;
            };
            if self.shows(layer) && !layer.spills {
                let opacity = layer.lit.as_ref().map_or(1.0, |load| brightness(self.share(load)));
                // Speed goes in steps, so that a wandering supply does not make the blades jump.
                let speed = layer.turns.as_ref().map_or(0.0, |load| (self.share(load) * 4.0).round() / 4.0);
                let turn = Affine::rotate(TAU * TURNS_PER_SECOND * speed * now.as_secs_f64());
                painter.within(turn, |painter| shape.draw(painter, opacity, 1.0));
            }
        }
    }

    fn shows(&self, layer: &Layer) -> bool {
        let kind = &self.device.kind;
        let has = |(parameter, word): (&Key, &Key)| self.device.has_word(parameter.as_str(), word.as_str());
        let is_filled =
            |load: &Key| kind.loads.get(load).is_some_and(|load| self.device.ohms(load).is_some());
        layer.state.as_ref().is_none_or(|state| kind.states.get_index_of(state) == Some(self.look.state))
            && layer.mirrored.is_none_or(|mirrored| mirrored == (self.device.facing == Facing::Right))
            && layer.with.iter().all(has)
            && !layer.unless.iter().any(has)
            && layer.plugged.as_ref().is_none_or(is_filled)
            && layer.lit.as_ref().is_none_or(|load| self.share(load) > DARK_BELOW)
    }

    fn share(&self, load: &Key) -> f64 {
        let index = self.device.kind.loads.get_index_of(load);
        index.and_then(|index| self.look.supplies.get(index)).copied().unwrap_or(0.0)
    }
}

/// How brightly a lamp burns at this share of its rated voltage.
fn brightness(share: f64) -> f64 {
    share.powi(3).min(1.0)
}
