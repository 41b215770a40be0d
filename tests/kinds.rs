//! Kinds of device that exist only as files, played through the screen.

use crate::kiosk::{Kiosk, json};

const CONTENT: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../tests/fixtures/kinds");

#[test]
fn a_four_way_and_a_split_receptacle_are_wired_by_touch_and_the_four_way_is_drawn_thrown() {
    let result = json(&["demo", "landing", "--headless", "--json", "--content", CONTENT]);
    assert_eq!((&result["completed"], &result["trips"]), (&true.into(), &0.into()));

    let mut kiosk = Kiosk::new(&format!("--content {CONTENT} --level landing --phase 1"));
    let straight = kiosk.pixels();
    kiosk.line("tap middle.toggle");
    assert_eq!(kiosk.item("middle.toggle")["selected"], false);
    assert_ne!(kiosk.pixels(), straight);
}
