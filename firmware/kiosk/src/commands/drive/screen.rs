//! The reply to `screen`.

use game::Stage;
use game::live::Breaker;
use serde_json::{Value, json};
use ui::{Item, Role};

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

fn describe_item(kiosk: &Kiosk, posts: &[String], item: &Item) -> Value {
    let area = item.area.scale_from_origin(kiosk.display.scale());
    let [x, y, w, h] = [area.x0, area.y0, area.width(), area.height()].map(|pixels| pixels.round() as i32);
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
