//! Looks at the screen after every line of a script, and fails on anything clipped, crowded or hard to touch.

use std::collections::HashSet;

use serde_json::Value;

use crate::kiosk::{Kiosk, list, text};

#[derive(Clone, Copy)]
struct Area([i64; 4]);

impl Area {
    fn of(item: &Value) -> Self {
        let [x, y, w, h] = ["x", "y", "w", "h"].map(|key| item[key].as_i64().unwrap());
        Self([x, y, x + w, y + h])
    }

    /// By more than rounding could explain.
    fn overlaps(self, Self(other): Self) -> bool {
        (0..2).all(|axis| self.0[axis + 2].min(other[axis + 2]) - self.0[axis].max(other[axis]) > 1)
    }

    fn holds(self, Self(inner): Self) -> bool {
        (0..2).all(|axis| inner[axis] >= self.0[axis] - 1 && inner[axis + 2] <= self.0[axis + 2] + 1)
    }
}

pub fn inspect(screen: &Value) {
    let (items, [width, height]) =
        (list(&screen["items"]), [0, 1].map(|axis| screen["size"][axis].as_i64().unwrap()));
    let finger = if height == 480 { 44 } else { 66 };
    let mut faults = Vec::new();
    let mut ids = HashSet::new();
    for (index, item) in items.iter().enumerate() {
        let (area, role) = (Area::of(item), text(&item["role"]));
        let is_small = item["w"].as_i64() < Some(finger) || item["h"].as_i64() < Some(finger);
        let checks = [
            (!Area([0, 0, width, height]).holds(area), "is off the screen"),
            (item["clipped"] == true, "is clipped"),
            (role == "text" && item["font_size"].as_f64() < Some(12.0), "is too small to read"),
            (role == "button" && is_small, "is too small to touch"),
            (text(&item["label"]).is_empty(), "has no label"),
            (!ids.insert(text(&item["id"])), "shares its id"),
        ];
        faults.extend(checks.iter().filter(|check| check.0).map(|check| format!("{item} {}", check.1)));
        for other in items[..index].iter().filter(|other| Area::of(other).overlaps(area)) {
            // A badge sits on the corner of its button, and a device's controls have no outline.
            let is_loose = |button: &Value, words: &Value| {
                let is_on_device =
                    [".toggle", ".test", ".reset"].iter().any(|end| text(&button["id"]).ends_with(end));
                !is_on_device && text(&words["label"]).len() > 2 && !Area::of(button).holds(Area::of(words))
            };
            let clashes = match (text(&other["role"]), role) {
                ("text", "text") | ("button", "button") => true,
                ("button", "text") => is_loose(other, item),
                ("text", "button") => is_loose(item, other),
                _ => false,
            };
            if clashes {
                faults.push(format!("{item} overlaps {other}"));
            }
        }
    }
    assert!(faults.is_empty(), "on {}:\n{}", screen["screen"], faults.join("\n"));
}

pub fn inspected(arguments: &str) -> Kiosk {
    let mut kiosk = Kiosk::new(arguments);
    kiosk.inspector = Some(inspect);
    kiosk.line("wait 0");
    kiosk
}

pub fn tap_through(kiosk: &mut Kiosk, id: &str) {
    while kiosk.find(id).is_some_and(|button| button["enabled"] == true) {
        kiosk.line(&format!("tap {id}"));
    }
}

pub fn read_notes(kiosk: &mut Kiosk) {
    let Some(button) = kiosk.find("more-notes") else { return };
    for _ in 0..text(&button["label"]).rsplit(' ').next().unwrap().parse().unwrap() {
        kiosk.line("tap more-notes");
    }
}
