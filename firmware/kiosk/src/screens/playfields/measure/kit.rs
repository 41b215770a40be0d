//! What Measure & Cut and Check Your Work build their looks from.

use game::Action;
use ui::Rect;
use ui::measure::Placed;
use ui::screens::{Placard, Sprite};

use crate::screens::Control;

const INK: slint::Color = slint::Color::from_rgb_u8(0xF3, 0xF5, 0xF7);

/// The last thing drawn, and what it was drawn for.
pub struct Kept<K, V>(Option<(K, V)>);

impl<K: PartialEq, V> Kept<K, V> {
    pub const NOTHING: Self = Self(None);

    pub fn get(&mut self, key: K, draw: impl FnOnce() -> V) -> &V {
        self.0.take_if(|(known, _)| *known != key);
        &self.0.get_or_insert_with(|| (key, draw())).1
    }
}

pub fn placard(id: &str, text: impl ToString, area: Rect, size: f64) -> Placard {
    Placard {
        id: id.into(),
        text: text.to_string().into(),
        area: ui::slint_area(area),
        size: ui::text_size::legible(size) as f32,
        tint: INK,
        centered: false,
    }
}

pub fn sprite((image, at): Placed) -> Sprite {
    Sprite { image, x: at.x as f32, y: at.y as f32, opacity: 1.0 }
}

pub fn choice_id(place: usize) -> String {
    format!("choice.{}", place + 1)
}

pub fn dismissal(label: impl ToString) -> Control {
    Control::new("got-it", label, Action::Dismiss).primary(true)
}
