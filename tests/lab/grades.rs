//! Caps and abandoned jobs, from the screen to the gradebook.

use super::Room;
use crate::inspector::inspected;
use crate::kiosk::{Kiosk, level, list, text};

/// From the dispatch board to the circuit, with a perfect prep.
fn reach_the_circuit(kiosk: &mut Kiosk, id: &str) {
    let level = level(id);
    kiosk.take_call(&level, ["best"; 3]);
    kiosk.count_down();
    kiosk.prepare(&level);
    kiosk.line("tap Continue");
    kiosk.count_down();
    kiosk.line("tap skip");
}

#[test]
fn rewiring_everything_with_no_reading_earns_one_star_a_c_and_60_percent() {
    let room = Room::empty();
    let mut kiosk = Kiosk::with_data(room.path("data").as_ref(), "--level cb-20");
    reach_the_circuit(&mut kiosk, "cb-20");
    kiosk.line("tap fix");
    assert_eq!(kiosk.label("banner"), "Breaker off, locked out and proved dead");
    for (number, wire) in list(&level("cb-20")["wires"]).iter().enumerate() {
        kiosk.line(&format!("tap wire:{}:{}", text(&wire["from"]), text(&wire["to"])));
        // The second wire is the broken one.
        if number == 1 {
            assert_eq!(kiosk.label("banner"), "No reading before a repair");
            assert_eq!(kiosk.label("banner-detail"), "At most 1 star, C and 60%");
            assert_eq!(kiosk.label("restart"), "Restart");
            crate::inspector::inspect(&kiosk.screen());
        }
        kiosk.wire(wire);
    }
    kiosk.script("tap test; tap complete-job");
    assert_eq!(kiosk.label("restart"), "Restart");
    kiosk.line("tap Continue");
    // 1000 for the prep, and 700 + 300 × 80/180 after ten sound wires: enough points for an S.
    assert_eq!((kiosk.score(), kiosk.label("grade").as_str()), (1833, "C"));
    assert!(kiosk.shows("Too many sound wires pulled, so this job earns at most one star, grade C and 60%."));
    let attempt = &room.attempts()[0];
    assert_eq!((&attempt["stars"], &attempt["percent"]), (&1.into(), &60.into()));
}

#[test]
fn a_job_is_abandoned_only_after_a_scored_move_and_counts_toward_nothing() {
    let room = Room::with_class();
    let (mut kiosk, level) = (room.kiosk(), level("cb-01"));
    kiosk.script("tap \"Ada Okafor\"; tap play; tap cb-01");
    for leaving in
        ["tap pause; tap restart", "tap Sneakers; tap pause; tap restart", "tap Sneakers; tap pause"]
    {
        kiosk.take_call(&level, ["best"; 3]);
        kiosk.count_down();
        kiosk.script(leaving);
    }
    assert!(kiosk.label("leaving").contains("abandoned"));
    kiosk.line("tap quit");
    let attempts = room.attempts();
    assert_eq!(attempts.len(), 2);
    for attempt in attempts {
        assert_eq!(attempt["standing"], "abandoned");
        assert_eq!((&attempt["score"], &attempt["percent"]), (&0.into(), &0.into()));
        assert!(text(&attempt["mistakes"][0]["text"]).contains("Sneakers"));
    }
    assert_eq!(kiosk.item("cb-02")["enabled"], false);
    assert!(!room.command(&["records", "export", "--gradebook"]).contains("cb-01"));
}

#[test]
fn a_job_left_alone_ends_on_a_kiosk_with_no_names() {
    let room = Room::empty();
    let mut kiosk = room.kiosk();
    kiosk.script("tap play; tap cb-01");
    kiosk.take_call(&level("cb-01"), ["best"; 3]);
    kiosk.count_down();
    kiosk.script("tap Sneakers; tap pause; wait 600000");
    assert_eq!(kiosk.name(), "still-there");
    kiosk.script("wait 20000; tap start");
    assert_eq!(kiosk.name(), "menu");
    assert_eq!(room.attempts()[0]["standing"], "abandoned");
}

const WRONG_GUESS: &str = "tap name-fault; tap kind.short-to-ground; tap place.3";

#[test]
fn restarting_a_field_call_deals_another_job() {
    let mut kiosk = inspected("--level field-32807");
    kiosk.script(&format!("tap start; tap skip; {WRONG_GUESS}; tap pause; tap restart"));
    assert_eq!(kiosk.name(), "complaint");
    assert!(kiosk.shows("Field Call 3") && !kiosk.shows("32807"), "{}", kiosk.screen());
}

#[test]
fn a_field_call_that_was_left_or_finished_cannot_be_had_again_for_full_marks() {
    let room = Room::with_class();
    let mut kiosk = room.kiosk();
    let by_code = "tap code; type 32807; tap start; tap skip";
    kiosk.script(&format!("type B-17; tap field-calls; {by_code}"));
    assert!(kiosk.find("banner").is_none());
    kiosk.script(&format!("{WRONG_GUESS}; tap pause; tap quit; {by_code}"));
    assert_eq!(kiosk.label("banner"), "You have had this job before");
}
