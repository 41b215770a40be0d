//! One touch, one act: raw touches, as a bouncing finger makes them.

use crate::kiosk::{Kiosk, center};

fn press_twice(kiosk: &mut Kiosk, id: &str, gap_ms: u32) {
    let (x, y) = center(&kiosk.item(id));
    kiosk.script(&format!("touch 1 down {x},{y}; touch 1 up {x},{y}; wait {gap_ms}"));
    kiosk.script(&format!("touch 2 down {0},{y}; touch 2 up {0},{y}", x + 3));
}

#[test]
fn a_second_press_within_300_ms_is_dropped() {
    for (gap_ms, is_on) in [(299, true), (300, false)] {
        let mut kiosk = Kiosk::at_circuit("cb-01");
        press_twice(&mut kiosk, "breaker", gap_ms);
        assert_eq!(kiosk.item("breaker")["selected"], is_on, "after {gap_ms} ms");
    }
}

#[test]
fn a_scripts_tap_is_always_deliberate() {
    let mut kiosk = Kiosk::at_circuit("cb-01");
    kiosk.script("tap breaker; tap breaker");
    assert_eq!(kiosk.item("breaker")["selected"], false);
}

#[test]
fn a_press_somewhere_else_is_never_too_soon() {
    let mut kiosk = Kiosk::at_circuit("cb-01");
    for id in ["breaker", "pause"] {
        let (x, y) = center(&kiosk.item(id));
        kiosk.script(&format!("touch 1 down {x},{y}; touch 1 up {x},{y}"));
    }
    assert_eq!(kiosk.name(), "paused");
}

#[test]
fn a_keypad_repeats_freely() {
    let mut kiosk = Kiosk::new("");
    kiosk.script("tap field-calls; tap code");
    press_twice(&mut kiosk, "key.2", 50);
    assert!(kiosk.shows("22"), "{}", kiosk.screen());
}
