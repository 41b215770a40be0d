//! Lab jobs by touch.

use crate::inspector::inspected;
use crate::kiosk::{Kiosk, json, level_ids};

pub const PROVE_DEAD: &str = "tap lock; tap box.panel; tap tool.meter; tap known-live.hot; tap known-live.neutral; wait 500; \
    tap panel.b1; tap panel.neutral; wait 500; tap known-live.hot; tap known-live.neutral; wait 500; tap tool.wire";
pub const MAKE_UP_PANEL: &str = "drag end.home.black panel.b1; drag end.home.white panel.neutral; drag end.home.bare panel.ground; tap wall";

fn at_the_desk() -> Kiosk {
    let mut kiosk = inspected("--level lab-01");
    kiosk.script(&format!("tap start; {PROVE_DEAD}; {MAKE_UP_PANEL}; tap box.desk"));
    kiosk
}

fn demo_every_job(size: &str, seed: &str) {
    let ids = level_ids("wiring-lab");
    assert_eq!(ids.len(), 24);
    for id in ids {
        let result = json(&["demo", &id, "--headless", "--json", "--size", size, "--seed", seed]);
        assert!(result["completed"] == true && result["score"] == 1000, "{result}");
    }
}

#[test]
fn demo_completes_every_job_at_800x480() {
    demo_every_job("800x480", "1");
}

#[test]
fn demo_completes_every_job_at_1280x720() {
    demo_every_job("1280x720", "2");
}

#[test]
fn a_wrong_box_is_tagged_and_passes_once_it_is_put_right() {
    let mut kiosk = at_the_desk();
    kiosk.script("drag end.home.black r1.neutral-top; drag end.home.white r1.hot-top; drag end.home.bare r1.ground; tap inspector");
    assert!(kiosk.name() == "tags" && kiosk.shows("By the desk") && kiosk.shows("200.11"));
    kiosk.script("tap tag.1; drag r1.neutral-top r1.hot-bottom; drag r1.hot-top r1.neutral-top; tap inspector; tap finish");
    assert_eq!(kiosk.score(), 900);
}

#[test]
fn taps_alone_make_up_a_box_with_a_pigtail() {
    let mut kiosk = at_the_desk();
    kiosk.script("tap end.home.black; tap r1.hot-top; tap end.home.white; tap r1.neutral-top");
    assert!(kiosk.shows("1 loose end"));
    // A tap on a lone end caps it, and a tap on the bare wall lets go of it.
    kiosk.script("tap end.home.bare; tap 330,400; tap connector.1; tap r1.ground");
    assert!(kiosk.shows("No loose ends") && kiosk.find("end.p1").is_some());
    kiosk.script("tap inspector; tap finish");
    assert_eq!(kiosk.score(), 1000);
}

#[test]
fn an_end_that_is_dragged_away_comes_off_and_undo_lands_it_again() {
    let mut kiosk = at_the_desk();
    kiosk.script("drag end.home.black r1.hot-top; drag r1.hot-top 330,400");
    assert!(kiosk.shows("3 loose ends"));
    kiosk.line("tap undo");
    assert!(kiosk.shows("2 loose ends"));
}

#[test]
fn the_handle_and_the_probes_work_in_the_open_box() {
    let mut kiosk = at_the_desk();
    kiosk.script("drag end.home.black r1.hot-top; drag end.home.white r1.neutral-top; tap lock; breaker on; tap tool.meter");
    kiosk.script("dial vac; probe red r1.hot-bottom; probe black r1.neutral-bottom; wait 500");
    assert_eq!(kiosk.screen()["reading"]["display"], "120.0 V");
    kiosk.script("breaker off; wait 500");
    assert_eq!(kiosk.screen()["reading"]["display"], "0.0 V");
}

#[test]
fn a_trouble_call_is_open_from_the_start_and_can_be_given_up() {
    let mut kiosk = inspected("");
    kiosk.script("tap game.wiring-lab; tap play; tap tab.trouble; tap lab-t1");
    assert!(kiosk.shows("Trouble Call: Receptacle Trouble") && kiosk.shows("Should always be on"));
    kiosk.script("tap start; tap breaker; tap tool.pen; tap box.panel");
    assert!(kiosk.shows("The pen chirps"));
    kiosk.script("tap name-fault; tap kind.open-hot; tap back; tap give-up");
    assert!(kiosk.score() == 0 && kiosk.shows("The fault was not found"));
}
