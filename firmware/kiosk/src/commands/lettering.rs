//! What `demo --lettering` reports: the lettering of each picture that was drawn, once.

use serde_json::{Value, json};
use ui::Role;
use ui::proof::{self, Line, Proof};
use ui::screens::Screen;

use crate::app::Kiosk;

#[derive(Default)]
pub struct Lettering {
    seen: Vec<Proof>,
    pictures: Vec<Value>,
    /// Of the things on the canvases, and of the words that Slint lays over a playfield.
    labels: Vec<Value>,
}

impl Lettering {
    /// Takes in what has been drawn since the last call.
    pub fn note(&mut self, kiosk: &Kiosk) {
        let mut is_news = false;
        for proof in proof::take() {
            if !self.seen.contains(&proof) {
                self.pictures.push(json!({
                    "screen": kiosk.screen_name(),
                    "size": [proof.size.width, proof.size.height],
                    "magnification": kiosk.magnification(),
                    "lines": Vec::from_iter(proof.lines.iter().map(describe)),
                }));
                self.seen.push(proof);
                is_news = true;
            }
        }
        let items = match kiosk.screen() {
            Screen::Playfield => kiosk.items(),
            screen if is_news => kiosk.job().and_then(|job| job.canvas_items(screen)).unwrap_or_default(),
            _ => Vec::new(),
        };
        for item in items {
            let clipped = matches!(item.role, Role::Text { clipped: true, .. });
            let label = json!({ "id": item.id, "label": item.label, "clipped": clipped });
            if !self.labels.contains(&label) {
                self.labels.push(label);
            }
        }
    }

    pub fn report(self) -> Value {
        json!({ "pictures": self.pictures, "labels": self.labels })
    }
}

fn describe(Line { text, area, size, is_drawn }: &Line) -> Value {
    let [x, y, w, h, size] =
        [area.x0, area.y0, area.width(), area.height(), *size].map(|it| (it * 100.0).round() / 100.0);
    json!({ "text": text, "x": x, "y": y, "w": w, "h": h, "font_size": size, "drawn": is_drawn })
}
