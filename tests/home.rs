//! The home screen.

use crate::inspector::{inspected, tap_through};

#[test]
fn every_game_is_one_tap_away_and_circuit_breaker_is_chosen_first() {
    let mut kiosk = inspected("");
    assert_eq!(kiosk.label("title"), "Circuit Breaker");
    for (game, title) in [
        ("wiring-lab", "Wiring Lab"),
        ("controls-lab", "Controls Lab"),
        ("trades-build-off", "Trades Build Off"),
        ("fix-it-first", "Fix-It-First"),
        ("circuit-breaker", "Circuit Breaker"),
    ] {
        kiosk.line(&format!("tap game.{game}"));
        assert_eq!(kiosk.label("title"), title);
    }
}

#[test]
fn the_wiring_lab_explains_itself_from_the_order_to_the_inspector() {
    let mut kiosk = inspected("");
    kiosk.script("tap game.wiring-lab; tap how-to-play");
    assert!(kiosk.shows("Read the work order"));
    tap_through(&mut kiosk, "next");
    assert!(kiosk.shows("Call the inspector"));
}

#[test]
fn a_newcomer_reaches_the_guided_job_in_one_tap() {
    let mut kiosk = inspected("");
    kiosk.line("tap start-here");
    assert!(kiosk.shows("Wire one receptacle beside the desk."));
}
