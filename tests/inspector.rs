//! Looks at the screen after every line of a script, and fails on anything clipped, crowded or hard to touch.

use std::collections::HashSet;

use serde_json::Value;

use crate::kiosk::{Kiosk, list, text};
use crate::other_looks::OtherLooks;

#[derive(Clone, Copy)]
pub struct Area(pub [i64; 4]);

impl Area {
    pub fn of(item: &Value) -> Self {
        let [x, y, w, h] = ["x", "y", "w", "h"].map(|key| item[key].as_i64().unwrap());
        Self([x, y, x + w, y + h])
    }

    /// By more than rounding could explain.
    pub fn overlaps(self, Self(other): Self) -> bool {
        (0..2).all(|axis| self.0[axis + 2].min(other[axis + 2]) - self.0[axis].max(other[axis]) > 1)
    }

    pub fn holds(self, Self(inner): Self) -> bool {
        (0..2).all(|axis| inner[axis] >= self.0[axis] - 1 && inner[axis + 2] <= self.0[axis + 2] + 1)
    }
}

pub fn inspect(screen: &Value) {
    let mut faults = faults(screen);
    if list(&screen["items"]).iter().any(is_page_key) && is_plain_english(screen) {
        faults.push("a text is clipped to a page, though English at the usual size should fit".into());
    }
    assert!(faults.is_empty(), "on {}:\n{}", screen["screen"], faults.join("\n"));
}

/// The EN key and the size of the letters give away any other look.
fn is_plain_english(screen: &Value) -> bool {
    let items = list(&screen["items"]);
    let has_small_print = items.iter().any(|item| item["font_size"].as_f64().is_some_and(|size| size < 18.0));
    has_small_print && items.iter().all(|item| item["id"] != "english")
}

fn is_on_device(button: &Value) -> bool {
    [".toggle", ".test", ".reset"].iter().any(|end| text(&button["id"]).ends_with(end))
}

pub fn is_page_key(item: &Value) -> bool {
    text(&item["id"]).starts_with("read-on.")
}

pub fn faults(screen: &Value) -> Vec<String> {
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
                !is_on_device(button)
                    && text(&words["label"]).len() > 2
                    && !Area::of(button).holds(Area::of(words))
            };
            // The square that takes a box's taps has no outline, and may reach under the bars around the wall.
            let is_a_box = |item: &Value| text(&item["id"]).starts_with("box.");
            let is_in_a_bar =
                |item: &Value| item["id"] == "remark" || Area::of(item).0[3] <= height * 56 / 480;
            // On a wall, the nearest of these squares takes the tap.
            let is_on_a_wall = |item: &Value| {
                ["wall", "box", "sandbox"].contains(&text(&screen["screen"]))
                    && (is_a_box(item) || is_on_device(item) || text(&item["id"]).starts_with("cable."))
            };
            let clashes = match (text(&other["role"]), role) {
                _ if is_on_a_wall(item) && is_on_a_wall(other) => false,
                _ if is_a_box(item) && is_in_a_bar(other) || is_a_box(other) && is_in_a_bar(item) => false,
                // The key that turns a choice's pages lies inside the choice.
                ("button", "button") => !(is_page_key(item) && Area::of(other).holds(area)),
                ("text", "text") => true,
                ("button", "text") => is_loose(other, item),
                ("text", "button") => is_loose(item, other),
                _ => false,
            };
            if clashes {
                faults.push(format!("{item} overlaps {other}"));
            }
        }
    }
    faults
}

/// At 800x480, each new screen is also looked at in Spanish, in large text and in high contrast.
pub fn inspected(arguments: &str) -> Kiosk {
    let mut kiosk = Kiosk::new(arguments);
    kiosk.inspector = Some(inspect);
    kiosk.other_looks = OtherLooks::for_arguments(arguments);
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
