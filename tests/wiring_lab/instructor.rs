//! What the instructor sees of a lab job.

use super::screens::{MAKE_UP_PANEL, PROVE_DEAD};
use crate::lab::Room;

#[test]
fn the_instructor_sees_each_box_as_it_failed_and_as_it_was_left() {
    let room = Room::with_class();
    let mut kiosk = room.kiosk();
    kiosk.script("tap \"Ada Okafor\"; tap game.wiring-lab; tap play; tap lab-01");
    kiosk.script(&format!("tap start; {PROVE_DEAD}; {MAKE_UP_PANEL}; tap box.desk"));
    kiosk.script(
        "drag end.home.black r1.neutral-top; drag end.home.white r1.hot-top; drag end.home.bare r1.ground",
    );
    kiosk.script(
        "tap inspector; tap tag.1; drag r1.neutral-top r1.hot-bottom; drag r1.hot-top r1.neutral-top",
    );
    kiosk.script("tap inspector; tap finish");
    assert_eq!(kiosk.score(), 900);
    drop(kiosk);

    let mut kiosk = room.at_desk();
    kiosk.script(
        "tap students; tap \"Ada Okafor\"; tap attempts; tap attempt.1; tap tab.wiring; tap first.box.desk",
    );
    assert!(kiosk.name() == "attempt-boxes" && kiosk.shows("By the desk"));
    assert!(kiosk.label("caption").contains("neutral"), "{}", kiosk.screen());
    let reversed = kiosk.pixels();
    kiosk.script("tap next; tap next; tap next");
    assert!(kiosk.shows("By the desk, at the end") && kiosk.shows("nothing to tag"));
    assert!(kiosk.item("next")["enabled"] == false && kiosk.pixels() != reversed);
    kiosk.line("tap back");
    assert_eq!(kiosk.item("tab.wiring")["selected"], true);
}
