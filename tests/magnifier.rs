//! The magnifier, panning by taps, a change of language in the middle of a job, and reduced motion.

use serde_json::Value;

use crate::kiosk::{Kiosk, center, level, list, text};

/// Looks for it with the arrows, as a student would, and taps it.
fn find_and_tap(kiosk: &mut Kiosk, id: &str) {
    let sweep = "left left up up right right down left left down right right".split(' ');
    for way in sweep {
        if kiosk.find(id).is_none() {
            kiosk.line(&format!("tap look.{way}"));
        }
    }
    kiosk.line(&format!("tap {id}"));
}

fn places(kiosk: &mut Kiosk) -> Vec<(Value, (i64, i64), Value)> {
    kiosk.items("terminal").iter().map(|it| (it["id"].clone(), center(it), it["selected"].clone())).collect()
}

#[test]
fn an_easy_job_is_wired_through_the_magnifier_by_taps_alone() {
    let mut kiosk = Kiosk::new("--level cb-03 --phase 2 --large-text");
    let names =
        |kiosk: &mut Kiosk| Vec::from_iter(kiosk.items("text").into_iter().filter(|it| it["label"] == "HOT"));
    assert!(names(&mut kiosk).is_empty(), "small lettering is left out of the whole view");
    kiosk.line("tap magnify");
    for wire in list(&level("cb-03")["wires"]) {
        find_and_tap(&mut kiosk, text(&wire["from"]));
        find_and_tap(&mut kiosk, text(&wire["to"]));
        assert_eq!(kiosk.label("touched"), kiosk.label(text(&wire["to"])));
    }
    let lettering = kiosk.items("text").into_iter().filter(|it| it["label"] == "GND");
    assert!(lettering.map(|it| it["font_size"].as_f64().unwrap()).reduce(f64::min) >= Some(18.0));
    kiosk.script("tap breaker; wait 2500; tap complete-job");
}

#[test]
fn a_close_view_is_panned_by_taps_between_the_two_ends_of_a_wire() {
    let mut kiosk = Kiosk::at_circuit("cb-21");
    let (first, last) = (kiosk.items("terminal")[0].clone(), kiosk.items("terminal").pop().unwrap());
    kiosk.script("tap zoom-in; tap zoom-in");
    for terminal in [&first, &last] {
        let (x, y) = center(terminal);
        let map = kiosk.item("mini-map");
        let [left, top, width, height] = ["x", "y", "w", "h"].map(|key| map[key].as_i64().unwrap());
        assert!(kiosk.find(text(&terminal["id"])).is_none());
        kiosk.line(&format!("tap {},{}", left + x * width / 800, top + (y - 56) * height / 352));
        kiosk.line(&format!("tap {}", text(&terminal["id"])));
    }
    assert!(kiosk.shows("1 of 22"));
}

#[test]
fn the_english_key_redraws_a_circuit_and_moves_nothing() {
    let mut kiosk = Kiosk::new("--level cb-21 --phase 2 --language es");
    kiosk.script("tap zoom-in; wait 500");
    let terminal = kiosk.items("terminal").remove(0);
    kiosk.line(&format!("tap {}", text(&terminal["id"])));
    let (before, spanish) = (places(&mut kiosk), kiosk.pixels());
    kiosk.line("tap english");
    assert_eq!(places(&mut kiosk), before);
    assert_ne!(kiosk.item(text(&terminal["id"]))["label"], terminal["label"]);
    kiosk.line("tap english");
    assert!(kiosk.pixels() == spanish);
}

#[test]
fn every_kind_of_picture_follows_a_change_of_language_or_look() {
    let places = [
        ("cb-21 --phase 2", "wait 0"),
        ("cb-21 --phase 2", "tap blueprint"),
        ("lab-16", "tap start"),
        ("mc-09", "tap start"),
        ("fif-regular-expert --phase 1", "wait 0"),
        ("fif-regular-expert --phase 3", "wait 0"),
        ("fif-regular-expert --phase 3", "tap blueprint"),
        ("tbo-11 --phase 3", "wait 0"),
        ("tbo-11 --phase 5", "wait 0"),
    ];
    for (level, script) in places {
        let mut changed = Kiosk::new(&format!("--level {level} --seed 3"));
        changed.script(script);
        changed.pixels();
        changed.script("default language es; default high-contrast on");
        let mut fresh = Kiosk::new(&format!("--level {level} --seed 3 --language es"));
        fresh.script(&format!("default high-contrast on; {script}"));
        assert!(changed.pixels() == fresh.pixels(), "{level}, {script}");
    }
}

#[test]
fn with_reduced_motion_the_site_does_not_slide_by() {
    let mut kiosk = Kiosk::new("--level tbo-01");
    kiosk.script("default reduced-motion on; tap start");
    assert_eq!(kiosk.name(), "site-walk");
    kiosk.script("tap station; wait 16");
    assert_eq!(kiosk.name(), "scene");
}
