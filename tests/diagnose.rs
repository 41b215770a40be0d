//! The meter on the screen.

use crate::kiosk::{Kiosk, center, level};

fn value(kiosk: &mut Kiosk) -> f64 {
    kiosk.screen()["reading"]["value"].as_f64().unwrap()
}

#[test]
fn two_taps_take_a_reading_and_log_it() {
    let mut kiosk = Kiosk::at_circuit("cb-20");
    kiosk.script("breaker on; tap heater.neutral");
    assert!(kiosk.screen()["reading"].is_null());
    kiosk.script("tap heater.ground; wait 3000");
    // The open neutral is live through the heater.
    assert!((value(&mut kiosk) - 120.0).abs() < 0.5);
    let shown = kiosk.label("reading");
    kiosk.script("tap Blueprint; tap log");
    assert!(kiosk.shows("1.  V~") && kiosk.shows(&shown));
}

#[test]
fn the_physical_leads_and_dial_read_by_post() {
    let mut kiosk = Kiosk::at_circuit("cb-20");
    let [red, black] = ["switch.switched", "light.hot"].map(|id| kiosk.item(id)["post"].clone());
    kiosk.script(&format!("dial ohms; probe red {red}; probe black {black}; wait 1000"));
    assert_eq!(kiosk.screen()["reading"]["display"], "OL");
    kiosk.line("probe black none");
    assert!(kiosk.screen()["reading"].is_null());
}

#[test]
fn the_clamp_goes_round_a_tapped_wire_and_probing_never_pulls_one() {
    let mut kiosk = Kiosk::at_circuit("cb-20");
    kiosk.script("tap breaker; tap wire:printer.hot:desk.hot; tap dial.clamp; tap wire:printer.hot:desk.hot");
    // 104 V across the desk's 144 Ω.
    assert!((value(&mut kiosk) - 0.722).abs() < 0.01);
    assert_eq!(kiosk.items("wire").len(), 14);
}

#[test]
fn the_view_closes_in_on_the_probes_and_comes_back() {
    let mut kiosk = Kiosk::at_circuit("cb-20");
    let gap = |kiosk: &mut Kiosk| {
        let [a, b] = ["printer.hot", "printer.neutral"].map(|id| center(&kiosk.item(id)));
        (a.0 - b.0).abs() + (a.1 - b.1).abs()
    };
    let fitted = gap(&mut kiosk);
    kiosk.script("tap printer.hot; tap printer.neutral; wait 600");
    assert!(gap(&mut kiosk) > fitted + 10);
    kiosk.line("wait 2000");
    assert_eq!(gap(&mut kiosk), fitted);
}

#[test]
fn a_loose_wire_is_listed_like_a_sound_one_and_no_progress_is_shown() {
    let mut kiosk = Kiosk::at_circuit("cb-12");
    kiosk.line("tap Fix");
    let faulty = kiosk.items("wire");
    kiosk.finish_wiring(&level("cb-12"));
    let repaired = kiosk.items("wire");
    assert!(faulty.len() == repaired.len() && faulty.iter().all(|wire| repaired.contains(wire)));
    assert!(!kiosk.shows(" wires"));
}

#[test]
fn going_to_fix_with_the_power_on_waits_for_the_breaker() {
    let mut kiosk = Kiosk::at_circuit("cb-12");
    let limit = kiosk.time_left();
    kiosk.script("breaker on; tap Fix; wait 60000");
    assert!(kiosk.shows("Switch the breaker OFF") && kiosk.items("terminal").is_empty());
    kiosk.line("breaker off");
    kiosk.finish_wiring(&level("cb-12"));
    assert_eq!(kiosk.time_left(), limit);
    kiosk.script("tap Test; tap \"Complete Job\"");
    assert_eq!(kiosk.label("score"), "1000");
}

#[test]
fn nothing_can_be_read_while_the_clock_is_stopped() {
    let mut kiosk = Kiosk::at_circuit("cb-20");
    kiosk.script("breaker on; probe red panel.b1; probe black panel.ground; wait 500; tap math");
    kiosk.script("probe red none; probe red heater.neutral; wait 9000");
    assert!(kiosk.screen()["reading"].is_null());
    // The lead is still on its post when the card is put away.
    kiosk.line("tap Later");
    assert!((value(&mut kiosk) - 120.0).abs() < 0.5);
    kiosk.script("tap Fix; tap Blueprint");
    assert_eq!(kiosk.name(), "circuit");
}
