//! Controls Lab, through the screen and the command line.

use std::fs;

use serde_json::{Value, json};
use tempfile::TempDir;

use crate::inspector::{inspected, tap_through};
use crate::kiosk::{Kiosk, center, json, level_ids, refusal, run};
use crate::lab::Room;

const FIXTURES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../tests/fixtures");

fn meter(file: &str, arguments: &str) -> Value {
    let file = format!("{FIXTURES}/{file}.toml");
    json(&Vec::from_iter(["meter", &file, "--json"].into_iter().chain(arguments.split(' '))))
}

fn jobs() -> Vec<String> {
    level_ids("controls-lab").into_iter().filter(|id| !id.starts_with("mc-t")).collect()
}

fn demo(id: &str, size: &str) {
    let result = json(&["demo", id, "--headless", "--json", "--size", size]);
    assert!(result["completed"] == true && result["score"] == 1000, "{result}");
}

pub fn prove_dead(kiosk: &mut Kiosk) {
    kiosk.script("tap lock; tap tool.meter");
    for pair in "bus-a ground,b1-a ground,b1-b ground,b1-c ground,b1-a b1-b,b1-a b1-c,b1-b b1-c,bus-a ground"
        .split(',')
    {
        let (red, black) = pair.split_once(' ').unwrap();
        kiosk.script(&format!("tap panel.{red}; tap panel.{black}; wait 500"));
    }
    kiosk.line("tap tool.wire");
}

pub fn wire_the_saw(kiosk: &mut Kiosk) {
    prove_dead(kiosk);
    kiosk.script(
        "drag m.l1 stop.nc-1; drag stop.nc-2 start.no-1; drag start.no-1 m.no-1; drag start.no-2 m.no-2; \
         tap m.no-2; tap m.a1; drag m.a2 ol.nc-1; drag ol.nc-2 m.l2",
    );
}

/// mc-04, wired and switched on, with the meter on its motor.
fn saw() -> Kiosk {
    let mut kiosk = inspected("--level mc-04 --phase 1");
    wire_the_saw(&mut kiosk);
    kiosk.script("tap lock; tap breaker; tap tool.meter; tap motor.t1; tap motor.t2");
    kiosk
}

fn is_running(kiosk: &mut Kiosk) -> bool {
    kiosk.screen()["reading"]["value"].as_f64() > Some(200.0)
}

#[test]
fn the_demo_wires_every_job_at_800x480() {
    assert_eq!(jobs().len(), 12);
    for id in jobs() {
        demo(&id, "800x480");
    }
}

#[test]
fn the_demo_wires_every_job_at_1280x720() {
    for id in jobs() {
        demo(&id, "1280x720");
    }
}

#[test]
fn the_demo_finds_a_fault_by_touch() {
    for id in ["mc-t01", "mc-t10", "mc-t12"] {
        demo(id, "800x480");
    }
}

#[test]
fn two_fingers_hold_two_buttons_and_stop_wins() {
    let mut kiosk = saw();
    let [start, stop] =
        ["start.press", "stop.press"].map(|id| center(&kiosk.item(id))).map(|(x, y)| format!("{x},{y}"));
    kiosk.line(&format!("touch 1 down {start}"));
    assert!(is_running(&mut kiosk));
    kiosk.line(&format!("touch 2 down {stop}"));
    assert!(!is_running(&mut kiosk) && kiosk.item("start.press")["selected"] == true);
    kiosk.line(&format!("touch 2 up {stop}"));
    assert!(is_running(&mut kiosk));
    // Another finger works the meter meanwhile, on the ladder.
    kiosk.script("tap ladder.m.a1; tap ladder.m.a2");
    assert!(is_running(&mut kiosk) && kiosk.item("start.press")["selected"] == true);
    kiosk.script(&format!("touch 1 up {start}; tap view.ladder; tap hold; tap stop.press; tap start.press"));
    assert!(!is_running(&mut kiosk) && kiosk.item("stop.press")["selected"] == true);
}

#[test]
fn looking_screws_up_is_safe_but_dragging_a_wire_before_the_lockout_is_not() {
    let mut kiosk = inspected("--level mc-04 --phase 1");
    kiosk.script("tap ladder.m.no-1; tap m.l1; tap stop.nc-1");
    assert!(kiosk.shows("That is STOP NC 1."));
    kiosk.line("drag m.l1 stop.nc-1");
    assert_eq!(kiosk.name(), "phase-complete");
}

#[test]
fn a_large_job_is_wired_close_up_beside_its_ladder() {
    let mut kiosk = inspected("--level mc-09 --phase 1");
    // A change of text size would put the close-up back to its first devices.
    kiosk.other_looks = None;
    assert!(kiosk.find("f.a1").is_some() && kiosk.find("panel.b1-a").is_none());
    prove_dead(&mut kiosk);
    // The chosen screw stays in sight while another device is brought up.
    kiosk.script("tap device.stop; tap stop.nc-2; tap device.f; tap f.no-1");
    kiosk.script("tap device.motor; tap device.ol; drag ol.t1 motor.t1; tap ladder.stop.nc-2");
    assert!(kiosk.shows("That is STOP NC 2, wired to F 13."));
    kiosk.script("tap view.equipment; tap motor.t1");
    assert!(kiosk.shows("That is Table T1, wired to OL T1."));
    assert_eq!(kiosk.items("wire").len(), 3 + 2);
}

#[test]
fn no_two_screws_are_closer_than_a_finger_can_pick_at_800x480() {
    for id in level_ids("controls-lab") {
        let mut kiosk = inspected(&format!("--level {id} --phase 1"));
        let mut views = vec![kiosk.items("terminal")];
        if kiosk.find("view.equipment").is_some() {
            kiosk.line("tap view.equipment");
            views.push(kiosk.items("terminal"));
        }
        for mut screws in views {
            screws.retain(|it| !it["id"].as_str().unwrap().starts_with("ladder."));
            for (index, a) in screws.iter().enumerate() {
                for b in &screws[..index] {
                    let [across, down] =
                        ["x", "y"].map(|axis| a[axis].as_f64().unwrap() - b[axis].as_f64().unwrap());
                    assert!(across.hypot(down) >= 28.0, "{id}: {a} {b}");
                }
            }
        }
    }
}

#[test]
fn a_passed_job_is_recorded_and_opens_its_trouble_call() {
    let mut kiosk = inspected("--level mc-04");
    kiosk.line("tap start");
    wire_the_saw(&mut kiosk);
    kiosk.script("tap inspector; tap finish; tap continue; tap exit; tap tab.trouble");
    assert_eq!(["mc-t04", "mc-t05"].map(|id| kiosk.item(id)["enabled"].clone()), [true, false]);
    kiosk.script("tap mc-t04; tap start; tap name-fault; tap hand-in; tap continue");
    assert_eq!(kiosk.name(), "report");
}

#[test]
fn an_attempt_is_exported_with_its_mistakes_and_its_wires() {
    let room = Room::with_class();
    let mut kiosk = room.kiosk();
    kiosk.script(
        "tap \"Ada Okafor\"; tap game.controls-lab; tap play; tap mc-01; tap start; tap lock; tap tool.meter",
    );
    for screw in ["bus-a", "b1", "bus-a"] {
        kiosk.script(&format!("tap panel.{screw}; tap panel.ground; wait 500"));
    }
    kiosk.script(
        "tap tool.wire; drag xf.x1 front.no-1; drag front.no-2 chime.front; drag chime.trans xf.x2; \
         tap inspector; tap close; drag front.no-1 back.no-1; drag back.no-2 chime.rear; \
         tap inspector; tap finish; tap continue",
    );
    assert_eq!(kiosk.label("saved"), "Saved");
    drop(kiosk);
    let attempt = &room.attempts()[0];
    assert_eq!((&attempt["level"], &attempt["score"]), (&json!("mc-01"), &json!(900)));
    let exported = attempt.to_string();
    assert!(
        exported.contains("Switch on, press BACK. The rear note is off, but should be on."),
        "{exported}"
    );
    assert!(exported.contains("back.no-2"), "{exported}");
}

#[test]
fn a_pack_may_add_a_job_whose_own_ladder_passes() {
    let folder = TempDir::new().unwrap();
    let (path, file) = (folder.path().to_str().unwrap(), folder.path().join("levels/job.toml"));
    let job =
        include_str!("../content/levels/mc-04.toml").replace("mc-04", "shop-1").replace("mc-t04", "shop-t1");
    fs::create_dir(folder.path().join("levels")).unwrap();
    fs::write(&file, &job).unwrap();
    assert!(run(&["content", "check", path]).status.success());
    assert_eq!(json(&["demo", "shop-t1", "--headless", "--json", "--content", path])["score"], 1000);

    fs::write(&file, job.replace("stop.nc (start.no | m.no)", "(start.no | stop.nc m.no)")).unwrap();
    let (_, words) = refusal(&["content", "check", path]);
    assert!(words.contains("job.toml:20: the ladder fails as stop-fails"), "{words}");
}

#[test]
fn the_faceplates_buttons_start_and_stop_it() {
    let mut kiosk = saw();
    kiosk.script("button start down; button start up");
    assert!(is_running(&mut kiosk));
    kiosk.script("button stop down; button start down");
    assert!(!is_running(&mut kiosk));
}

#[test]
fn every_screen_fits_and_a_ladder_is_not_given_away() {
    let mut kiosk = inspected("");
    kiosk.script("tap game.controls-lab; tap play; tap \"tab.trouble 3\"");
    assert_eq!(kiosk.item("mc-t12")["enabled"], false);
    kiosk.script("tap back; tap how-to-play");
    tap_through(&mut kiosk, "next");
    for id in jobs() {
        let mut kiosk = inspected(&format!("--level {id}"));
        kiosk.script("tap start; tap inspector; tap close; tap order; tap close");
        assert_eq!(kiosk.find("view.ladder").is_some(), id.as_str() < "mc-10", "{id}");
    }
    let mut kiosk = inspected("--level mc-t12");
    kiosk.script(
        "tap start; tap hint; tap view.ladder; tap view.equipment; tap name-fault; tap kind.open-wire",
    );
}

#[test]
fn the_meter_follows_a_sequence() {
    let lamp = |steps: &str| {
        meter("jog-and-timer", &format!("loz lamp.x1 lamp.x2 {steps}"))["value"].as_f64() > Some(100.0)
    };
    assert!(lamp("--then start=pressed --then start=released --then wait=2000 --then wait=3000"));
    assert!(!lamp("--set start=pressed --then start=released --then wait=4999"));
    // JOG breaks its NO contact before it makes the NC, so nothing seals in.
    assert!(lamp("--then jog=pressed --then wait=5000"));
    assert!(!lamp("--then jog=pressed --then wait=5000 --then jog=released"));

    let amps = |more: &str| meter("motor", &format!("clamp ol.t1 motor.t1 {more}"));
    assert_eq!(amps("--then fuse=blown --no-trip")["display"], "15.17 A");
    assert_eq!(amps("--set fuse=blown --no-trip")["display"], "50.92 A");
    assert_eq!(amps("--then fuse=blown")["tripped"], json!(["ol"]));

    let file = format!("{FIXTURES}/motor.toml");
    let refused = |step| refusal(&["meter", &file, "vac", "motor.t1", "motor.t2", "--then", step]);
    assert!(matches!(refused("wait=soon"), (2, words) if words.contains("whole milliseconds")));
    assert!(matches!(refused("fuse=gone"), (1, words) if words.contains("use good or blown")));
}
