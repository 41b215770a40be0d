//! Wiring by touch, and the breaker's three outcomes.

use crate::kiosk::{Kiosk, center, level, list, text};

const WIRE_IT: &str =
    "drag panel.b1 outlet.hot; drag panel.neutral outlet.neutral; drag outlet.ground panel.ground";

#[test]
fn a_correct_circuit_works_and_the_clock_runs_until_complete_job() {
    let mut kiosk = Kiosk::at_circuit("cb-01");
    kiosk.script(WIRE_IT);
    assert!(kiosk.find("complete-job").is_none());
    kiosk.script("breaker on; wait 9000");
    assert!(kiosk.shows("Breaker ON"));
    kiosk.line("tap \"Complete Job\"");
    assert_eq!(kiosk.label("score"), "970");
}

#[test]
fn an_incomplete_circuit_does_nothing_and_locks_the_wires() {
    let mut kiosk = Kiosk::at_circuit("cb-01");
    kiosk.script("drag panel.b1 outlet.hot; tap breaker; drag panel.ground outlet.ground; tap wire:panel.b1:outlet.hot; tap Undo");
    assert_eq!(
        (text(&kiosk.screen()["breaker"]), kiosk.time_left(), kiosk.items("wire").len()),
        ("on", 90_000, 1)
    );
    assert!(kiosk.find("complete-job").is_none() && kiosk.shows("no trips"));
}

#[test]
fn a_wrong_wire_trips_and_costs_five_seconds() {
    let mut kiosk = Kiosk::at_circuit("cb-01");
    kiosk.script("drag panel.b1 outlet.neutral; tap breaker");
    assert_eq!(
        (text(&kiosk.screen()["breaker"]), kiosk.time_left(), kiosk.label("penalty")),
        ("tripped", 85_000, "+5s".into())
    );
    kiosk.line("wait 2000");
    assert_eq!(kiosk.screen()["breaker"], "off");
    assert!(kiosk.label("notice").starts_with("A real breaker would have held"));
    kiosk.script(&format!(
        "tap wire:panel.b1:outlet.neutral; {WIRE_IT}; tap breaker; wait 28000; tap complete-job"
    ));
    // 700 + 300 × 55/90
    assert_eq!(kiosk.label("score"), "883");
}

#[test]
fn the_wrong_color_trips_from_medium_up() {
    let mut kiosk = Kiosk::at_circuit("cb-06");
    kiosk.script("tap tray.white; drag panel.b1 gfci.line-hot; breaker on; wait 3000");
    assert_eq!((text(&kiosk.screen()["breaker"]), kiosk.time_left()), ("tripped", 111_000));
    assert!(kiosk.label("advice").contains("white"));
    kiosk.line("breaker off");
    assert_eq!(kiosk.screen()["breaker"], "off");
}

#[test]
fn tap_then_tap_wires_and_undo_steps_back_through_every_change() {
    let mut kiosk = Kiosk::at_circuit("cb-01");
    kiosk.script("tap outlet.hot; tap outlet.neutral; tap panel.neutral");
    let wire = kiosk.item("wire:outlet.neutral:panel.neutral");
    assert_eq!(wire["color"], "white");
    let counts = ["tap wire:outlet.neutral:panel.neutral", "tap Undo", "tap Undo"].map(|line| {
        kiosk.line(line);
        kiosk.items("wire").len()
    });
    assert_eq!(counts, [0, 1, 0]);
}

#[test]
fn a_wire_snaps_within_28_logical_pixels_and_no_further() {
    for (size, near, far) in [("800x480", 26, 31), ("1280x720", 40, 45)] {
        let mut kiosk = Kiosk::new(&format!("--level cb-01 --phase 2 --size {size}"));
        let (x, y) = center(&kiosk.item("outlet.hot"));
        for (short_by, wires) in [(far, 0), (near, 1)] {
            kiosk.line(&format!("drag panel.b1 {},{y}", x - short_by));
            assert_eq!(kiosk.items("wire").len(), wires, "{size}");
        }
    }
}

#[test]
fn a_resting_hand_neither_drops_nor_commits_the_wire() {
    let mut kiosk = Kiosk::at_circuit("cb-06");
    let [(from_x, from_y), (to_x, to_y)] = ["panel.b1", "gfci.line-hot"].map(|id| center(&kiosk.item(id)));
    kiosk.script(&format!("touch 1 down {from_x},{from_y}; touch 1 move {to_x},{to_y}"));
    kiosk.script("touch 2 down 600,380; touch 2 move 660,390; touch 2 up 660,390");
    assert_eq!((kiosk.items("wire").len(), center(&kiosk.item("gfci.line-hot"))), (0, (to_x, to_y)));
    kiosk.line(&format!("touch 1 up {to_x},{to_y}"));
    assert_eq!(kiosk.items("wire").len(), 1);
}

#[test]
fn pinch_pan_and_buttons_move_the_view_from_medium_up() {
    const SPREAD: &str = "touch 1 down 380,230; touch 2 down 420,230; touch 1 move 360,230; touch 2 move 440,230; touch 1 up 360,230; touch 2 up 440,230";
    let mut easy = Kiosk::at_circuit("cb-01");
    let before = easy.items("terminal");
    easy.script(SPREAD);
    assert!(easy.items("terminal") == before && easy.find("zoom-in").is_none());

    let mut kiosk = Kiosk::at_circuit("cb-06");
    let gap =
        |kiosk: &mut Kiosk| center(&kiosk.item("gfci.load-hot")).0 - center(&kiosk.item("gfci.line-hot")).0;
    let fitted = gap(&mut kiosk);
    kiosk.script(SPREAD);
    assert!((gap(&mut kiosk) - 2 * fitted).abs() <= 2);
    let (x, _) = center(&kiosk.item("gfci.line-hot"));
    kiosk.line("drag 100,390 160,390");
    assert_eq!(center(&kiosk.item("gfci.line-hot")).0, x + 60);
    kiosk.script("tap zoom-out; tap zoom-out");
    assert_eq!((gap(&mut kiosk), kiosk.items("wire").len()), (fitted, 0));
}

#[test]
fn every_terminal_of_the_densest_level_can_be_hit_at_800x480() {
    let mut kiosk = Kiosk::at_circuit("cb-21");
    let terminals = kiosk.items("terminal");
    for wire in list(&level("cb-21")["wires"]) {
        assert!(
            ["from", "to"].iter().all(|end| terminals.iter().any(|terminal| terminal["id"] == wire[end]))
        );
    }
    for terminal in &terminals {
        // A finger lands a little off center.
        let ((x, y), id) = (center(terminal), text(&terminal["id"]));
        kiosk.line(&format!("tap {},{}", x + 8, y - 8));
        assert_eq!(kiosk.item(id)["selected"], true, "{id}");
        kiosk.line(&format!("tap {id}"));
    }
}

#[test]
fn a_switch_works_its_lamp_while_the_power_is_on() {
    let mut kiosk = Kiosk::at_circuit("cb-02");
    kiosk.finish_wiring(&level("cb-02"));
    kiosk.script("tap breaker; wait 3000");
    let lit = kiosk.pixels();
    kiosk.line("tap switch.toggle");
    assert!(kiosk.pixels() != lit);
    kiosk.line("tap switch.toggle");
    assert!(kiosk.pixels() == lit);
}

#[test]
fn redrawing_only_what_changed_leaves_the_same_picture_as_drawing_it_all() {
    let script = "touch 1 down panel.b1; touch 1 move 400,120; touch 1 move outlet.ground; touch 1 up outlet.ground; \
                  tap breaker; wait 40; wait 200; wait 500; wait 2000; tap Blueprint; tap Blueprint; tap Undo";
    let [mut watched, mut unwatched] =
        [(); 2].map(|()| Kiosk::new("--level cb-01 --phase 2 --size 1280x720"));
    for line in script.split(';') {
        watched.line(line);
        watched.pixels();
    }
    unwatched.script(script);
    assert!(watched.pixels() == unwatched.pixels());
}

#[test]
fn a_tap_puts_a_notice_away_and_the_handle_opens_a_breaker_closed_by_touch() {
    let mut kiosk = Kiosk::at_circuit("cb-01");
    kiosk.script("tap breaker; tap notice");
    assert!(kiosk.find("notice").is_none());
    kiosk.line("breaker off");
    assert_eq!(kiosk.screen()["breaker"], "off");
}
