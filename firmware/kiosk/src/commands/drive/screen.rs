//! The replies to `screen` and `lettering`.

use game::Stage;
use game::live::Breaker;
use serde_json::{Value, json};
use ui::{Item, Lettering, Rect, Role};

use crate::app::Kiosk;
use crate::commands::meter::reading_json;

pub fn describe(kiosk: &Kiosk) -> Value {
    let size = kiosk.display.size();
    let posts: Vec<_> = kiosk.posts().iter().map(ToString::to_string).collect();
    let items: Vec<_> = kiosk.items().iter().map(|item| describe_item(kiosk, &posts, item)).collect();
    let mut reply = json!({ "ok": true, "screen": kiosk.screen_name(), "size": [size.width, size.height], "items": items });
    if let Some(run) = kiosk
        .run()
        .filter(|run| matches!(run.stage(), Stage::PhaseActive | Stage::Paused) && !run.is_walk_paused())
    {
        let trainer = run.play().workbench();
        reply["time_left_ms"] = json!(run.play().time_left.as_millis() as u64);
        reply["breaker"] = json!(match trainer.map(|trainer| trainer.live().breaker()) {
            Some(Breaker::Tripped { .. }) => "tripped",
            Some(breaker) if breaker.is_on() => "on",
            _ => "off",
        });
        reply["reading"] = trainer
            .and_then(|trainer| trainer.live().reading(kiosk.now()).ok()?)
            .map_or(Value::Null, reading_json);
    }
    if let Some(text) = kiosk.speaking() {
        reply["speaking"] = json!(text);
    }
    reply
}

/// The reply to `lettering`.
pub fn with_lettering(kiosk: &mut Kiosk, with_contrast: bool) -> Value {
    if with_contrast {
        kiosk.display.render();
    }
    let describe_text = |text: &Lettering| {
        let [x, y, w, h] = in_pixels(kiosk, text.area);
        let contrast = with_contrast.then(|| (kiosk.display.contrast(text) * 100.0).floor() / 100.0);
        let [red, green, blue] = text.color;
        json!({
            "text": text.text, "x": x, "y": y, "w": w, "h": h, "font_size": (text.size * 10.0).round() / 10.0,
            "clipped": text.clipped, "splits_a_word": text.splits_a_word,
            "color": format!("#{red:02x}{green:02x}{blue:02x}"), "contrast": contrast,
        })
    };
    let mut reply = describe(kiosk);
    reply["lettering"] = kiosk.display.lettering().iter().map(describe_text).collect();
    reply
}

/// Its x, y, width and height.
fn in_pixels(kiosk: &Kiosk, area: Rect) -> [i32; 4] {
    let area = area.scale_from_origin(kiosk.display.scale());
    [area.x0, area.y0, area.width(), area.height()].map(|pixels| pixels.round() as i32)
}

fn describe_item(kiosk: &Kiosk, posts: &[String], item: &Item) -> Value {
    let [x, y, w, h] = in_pixels(kiosk, item.area);
    let (role, more) = match &item.role {
        Role::Text { size, clipped } => {
            ("text", json!({ "font_size": (size * 10.0).round() / 10.0, "clipped": clipped }))
        }
        Role::Button => ("button", json!({})),
        Role::Image => ("image", json!({})),
        Role::Terminal => {
            ("terminal", json!({ "post": posts.iter().position(|it| *it == item.id).map(|index| index + 1) }))
        }
        Role::Wire { from, to, color } => ("wire", json!({ "from": from, "to": to, "color": color })),
    };
    let Item { id, label, enabled, selected, .. } = item;
    let mut described = json!({ "id": id, "label": label, "role": role, "x": x, "y": y, "w": w, "h": h, "enabled": enabled, "selected": selected });
    for (key, value) in more.as_object().into_iter().flatten() {
        described[key] = value.clone();
    }
    described
}
