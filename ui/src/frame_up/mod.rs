//! The Frame Up canvas: the blueprint on the left, the dock in the middle and the tray on the right.

mod blueprint;
mod dock;
mod timber;

use content::drawing::Length;
use content::frame_up::{Frame, Side};
use kurbo::{Affine, Point, Rect, Size, Vec2};
use screens::Sprite;
use slint::Image;
use words::finding;

use crate::draw::Painter;
use crate::draw::palette::{ACCENT, BLUEPRINT, SLATE};
use crate::{Item, Role};

const GAP: f64 = 8.0;

/// Where the plank under the top one of a stack shows.
const STACKED: Vec2 = Vec2::new(4.0, 4.0);

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Slot {
    Empty,
    Unmeasured(Length),
    Measured(Length),
    Right(Length),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Dock {
    /// In the order of `Side::ALL`.
    pub slots: [Slot; 4],
    /// The side being inspected, or that a dragged plank is over.
    pub marked: Option<Side>,
    /// From 0 to 1 while the finished frame is racked square.
    pub squaring: Option<f64>,
}

pub struct Canvas {
    frame: Frame,
    gives_cut_list: bool,
    size: Size,
    scale: f64,
    still: Option<(Option<usize>, Image)>,
    dock: Option<(Dock, Image)>,
    held: Option<(Length, Image)>,
}

/// What is in `cache` for `key`, drawn again only if the key has changed.
fn cached<K: PartialEq>(cache: &mut Option<(K, Image)>, key: K, draw: impl FnOnce(&K) -> Image) -> Image {
    cache.take_if(|(drawn, _)| *drawn != key);
    cache
        .get_or_insert_with(|| {
            let image = draw(&key);
            (key, image)
        })
        .1
        .clone()
}

/// It is under the drawing.
fn cut_list_height() -> f64 {
    if crate::text_size::is_large() { 166.0 } else { 112.0 }
}

pub fn plank_id(place: usize) -> String {
    format!("plank.{}", place + 1)
}

pub fn slot_id(side: Side) -> String {
    format!("slot.{side}")
}

impl Canvas {
    pub fn new(frame: &Frame, gives_cut_list: bool, size: Size, scale: f64) -> Self {
        Self { frame: frame.clone(), gives_cut_list, size, scale, still: None, dock: None, held: None }
    }

    pub fn forget_pictures(&mut self) {
        self.still = None;
        self.dock = None;
        self.held = None;
    }

    fn column(&self, from: f64, to: f64) -> Rect {
        let snapped = |share: f64| (self.size.width * share * self.scale).round() / self.scale;
        Rect::new(snapped(from), 0.0, snapped(to), self.size.height)
    }

    fn blueprint_area(&self) -> Rect {
        self.column(0.0, 0.31)
    }

    fn dock_area(&self) -> Rect {
        self.column(0.31, 0.75)
    }

    pub fn cut_list_area(&self) -> Rect {
        let area = self.blueprint_area();
        Rect { y0: area.y1 - cut_list_height(), ..area }.inflate(-12.0, -4.0)
    }

    fn plank_area(&self, place: usize) -> Rect {
        let (tray, count) = (self.column(0.75, 1.0), self.frame.planks.len() as f64);
        let pitch = (tray.height() / count).min(64.0);
        let top = (tray.height() - pitch * count) / 2.0 + pitch * place as f64;
        Rect::new(tray.x0 + GAP, top, tray.x1 - GAP, top + pitch)
    }

    pub fn plank_at(&self, at: Point) -> Option<usize> {
        (0..self.frame.planks.len()).find(|&place| self.plank_area(place).contains(at))
    }

    pub fn side_at(&self, at: Point) -> Option<Side> {
        Side::ALL.iter().copied().find(|&side| dock::reach(&self.frame, self.dock_area(), side).contains(at))
    }

    fn painter(&self, area: Rect) -> Painter {
        let pixels = [area.width(), area.height()].map(|length| (length * self.scale).ceil() as u32);
        Painter::new(pixels, Affine::scale(self.scale) * Affine::translate(-area.origin().to_vec2()))
    }

    /// Nearly the same for nearly equal lengths, so that a plank must be read and not just seen.
    fn plank_shape(&self, length: Length, center: Point) -> Rect {
        let longest = self.frame.planks.iter().max().map_or(1.0, |plank| plank.inches());
        let width = (self.plank_area(0).width() - GAP) * (0.5 + 0.5 * length.inches() / longest);
        Rect::from_center_size(center, (width, 32.0))
    }

    /// `chosen` is a place in the tray.
    pub fn still(&mut self, chosen: Option<usize>) -> Image {
        let mut cache = self.still.take();
        let image = cached(&mut cache, chosen, |&chosen| {
            let mut painter = self.painter(self.size.to_rect());
            painter.fill(&self.size.to_rect().inflate(2.0, 2.0), SLATE);
            painter.fill(&self.blueprint_area(), BLUEPRINT);
            let area = Rect { y1: self.size.height - cut_list_height(), ..self.blueprint_area() };
            blueprint::draw(&mut painter, &self.frame, self.gives_cut_list, area);
            for (place, &length) in self.frame.planks.iter().enumerate() {
                let shape = self.plank_shape(length, self.plank_area(place).center());
                timber::plank(&mut painter, shape + STACKED);
                timber::loose_plank(&mut painter, shape, length);
                if chosen == Some(place) {
                    painter.stroke(&shape.inflate(3.0, 3.0).to_rounded_rect(5.0), ACCENT, 3.0);
                }
            }
            painter.finish()
        });
        self.still = cache;
        image
    }

    /// The dock, and the plank under the finger if there is one.
    pub fn sprites(&mut self, dock: Dock, held: Option<(Length, Point)>) -> Vec<Sprite> {
        let sprite = |image, at: Point| Sprite { image, x: at.x as f32, y: at.y as f32, opacity: 1.0 };
        let (area, mut caches) = (self.dock_area(), (self.dock.take(), self.held.take()));
        let picture = cached(&mut caches.0, dock, |dock| {
            let mut painter = self.painter(area);
            dock::draw(&mut painter, &self.frame, area, dock);
            painter.finish()
        });
        let mut sprites = vec![sprite(picture, area.origin())];
        if let Some((length, at)) = held {
            let shape = self.plank_shape(length, Point::ZERO);
            let around = shape.inflate(3.0, 3.0);
            let picture = cached(&mut caches.1, length, |&length| {
                let mut painter = self.painter(around);
                timber::loose_plank(&mut painter, shape, length);
                painter.stroke(&shape.to_rounded_rect(3.0), ACCENT, 3.0);
                painter.finish()
            });
            // Above the finger, so that its length can still be read.
            sprites.push(sprite(picture, at + around.origin().to_vec2() - Vec2::new(0.0, 24.0)));
        }
        (self.dock, self.held) = caches;
        sprites
    }

    pub fn items(&self, chosen: Option<usize>, dock: &Dock) -> Vec<Item> {
        let Frame { width, height, thickness, .. } = self.frame;
        let summary = finding!(
            "canvas-frame",
            width = width.to_string(),
            height = height.to_string(),
            thickness = thickness.to_string()
        );
        let mut items = vec![Item::new("drawing", summary, Role::Image, self.blueprint_area())];
        for (&side, slot) in Side::ALL.iter().zip(dock.slots) {
            let plank = finding!("canvas-plank", side = side.keyword());
            let label = match slot {
                Slot::Empty => finding!("canvas-empty-side", side = side.keyword()).to_string(),
                Slot::Unmeasured(_) => plank.to_string(),
                Slot::Measured(length) | Slot::Right(length) => format!("{plank}, {length}"),
            };
            let item = Item::new(
                slot_id(side),
                label,
                Role::Button,
                dock::reach(&self.frame, self.dock_area(), side),
            );
            items.push(Item { selected: dock.marked == Some(side), ..item });
        }
        items.extend(self.frame.planks.iter().enumerate().map(|(place, length)| {
            let item = Item::new(plank_id(place), length, Role::Button, self.plank_area(place));
            Item { selected: chosen == Some(place), ..item }
        }));
        items
    }
}
