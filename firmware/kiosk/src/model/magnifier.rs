//! The magnifier of large text: whether it is on, where it looks, and how a canvas is seen through it.

use std::time::Duration;

use ui::text_size::LARGE;
use ui::{Item, Point, Role, Size, Vec2};

const LEAST_ZOOM: f64 = 1.5;
/// A larger picture would be slow to draw.
const MOST_ZOOM: f64 = 2.5;
/// An arrow moves the view by this share of as far as it can go.
const STEP: f64 = 0.5;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum MagnifierIntent {
    Toggle,
    /// In steps, to the right and down.
    Move(Vec2),
    /// In shares of the width and the height.
    LookAt(Vec2),
}

#[derive(Default)]
pub struct Magnifier {
    pub is_on: bool,
    /// From 0 to 1 each way. That place of the picture stays where it is as the magnifier comes on.
    pub place: Vec2,
    pub touched: Option<Touched>,
    /// None unless the canvas on the screen can be magnified.
    pub lens: Option<Lens>,
}

/// What a finger last came down on.
pub struct Touched {
    pub name: String,
    /// It is in the upper part of the view.
    pub is_high: bool,
    pub since: Duration,
}

/// How one canvas is seen.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Lens {
    pub size: Size,
    /// What the zoom is while the magnifier is on.
    pub power: f64,
    pub zoom: f64,
    /// Where the canvas's corner is in the view.
    pub corner: Vec2,
}

/// The zoom at which lettering of this size is large.
fn power_for(lettering: f64) -> f64 {
    (LARGE / lettering).clamp(LEAST_ZOOM, MOST_ZOOM)
}

impl Magnifier {
    pub fn act(&mut self, intent: MagnifierIntent) {
        let place = match intent {
            MagnifierIntent::Toggle => {
                self.is_on = !self.is_on;
                self.place
            }
            MagnifierIntent::Move(steps) => self.place + steps * STEP,
            MagnifierIntent::LookAt(place) => {
                self.is_on = true;
                place
            }
        };
        self.place = Vec2::new(place.x.clamp(0.0, 1.0), place.y.clamp(0.0, 1.0));
    }

    /// For a picture whose smallest lettering is of this size.
    pub fn zoom(&self, lettering: f64) -> f64 {
        if self.is_on { power_for(lettering) } else { 1.0 }
    }

    /// `scale` is the display's.
    pub fn lens_for(&self, size: Size, lettering: f64, scale: f64) -> Lens {
        let zoom = self.zoom(lettering);
        let corner = Vec2::new(self.place.x * size.width, self.place.y * size.height) * (1.0 - zoom);
        Lens { size, power: power_for(lettering), zoom, corner: (corner * scale).round() / scale }
    }

    /// From the view to the canvas.
    pub fn to_canvas(&self, at: Point) -> Point {
        self.lens.map_or(at, |lens| ((at.to_vec2() - lens.corner) / lens.zoom).to_point())
    }

    /// Whether this place of the view is on the canvas, and not on the magnifier's keys.
    pub fn shows(&self, at: Point) -> bool {
        self.lens.is_none_or(|lens| lens.size.to_rect().contains(at))
    }

    /// Names the nearest of the canvas's `items` under a finger, and looks there when it next comes on.
    pub fn note_touch(&mut self, at: Point, items: Vec<Item>, now: Duration) {
        let (Some(lens), spot) = (self.lens, self.to_canvas(at)) else { return };
        let under = items.into_iter().filter(|item| item.area.contains(spot));
        let distance = |item: &Item| item.area.center().distance(spot);
        let nearest = under.min_by(|a, b| distance(a).total_cmp(&distance(b)));
        let is_high = at.y < lens.size.height / 3.0;
        self.touched = nearest.map(|item| Touched { name: item.label, is_high, since: now });
        if !self.is_on {
            self.place = Vec2::new(at.x / lens.size.width, at.y / lens.size.height);
        }
    }

    /// Those of a canvas's items that can be seen, where they are in the view.
    pub fn in_view(&self, items: Vec<Item>) -> Vec<Item> {
        let Some(lens) = self.lens else { return items };
        let view = lens.size.to_rect();
        let seen = |item: Item| {
            let area = item.area.scale_from_origin(lens.zoom) + lens.corner;
            if let Role::Text { size, clipped } = item.role {
                let (size, is_whole) = (size * lens.zoom, view.contains_rect(area));
                let role = Role::Text { size, clipped };
                return (is_whole && size >= LARGE - 0.01).then_some(Item { area, role, ..item });
            }
            if !self.is_on {
                return Some(item);
            }
            // It keeps its size, so that its middle stays the place to tap.
            let area = ui::Rect::from_center_size(area.center(), item.area.size());
            view.inflate(1.0, 1.0).contains_rect(area).then_some(Item { area, ..item })
        };
        items.into_iter().filter_map(seen).collect()
    }
}
