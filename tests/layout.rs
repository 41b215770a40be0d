//! Walks every screen of every Circuit Breaker level under the inspector.

use serde_json::Value;

use crate::inspector::{inspected, read_notes, tap_through};
use crate::kiosk::{Kiosk, level, level_ids, list, quoted, text};

/// Shows the explanation of each decoy, or of each card.
fn get_the_prep_wrong(kiosk: &mut Kiosk, level: &Value) {
    let name = kiosk.name();
    let prep = &level["phases"][0][&name];
    for item in prep["items"].as_array().into_iter().flatten().filter(|item| item["needed"] == false) {
        if kiosk.name() == name {
            kiosk.line(&format!("tap {}", quoted(&item["name"])));
        }
    }
    while kiosk.name() == "safety-scan" {
        let is_explaining = kiosk.find("got-it").is_some();
        kiosk.line(if is_explaining { "tap got-it" } else { "tap SAFE" });
    }
    kiosk.line("wait 30000");
}

fn measure(kiosk: &mut Kiosk, circuit: &Value) {
    for reading in list(&circuit["readings"]) {
        let [function, red, black] = ["function", "red", "black"].map(|key| text(&reading[key]));
        let power = if function == "ohms" { "off" } else { "on" };
        kiosk.script(&format!(
            "tap {red}; breaker {power}; tap dial.{function}; tap {black}; wait 600; wait 1500"
        ));
    }
    for card in list(&circuit["math"]) {
        kiosk.line("tap math");
        // A replay may deal other numbers, and then any choice shows an explanation.
        let choices = kiosk.items("button");
        let choice = choices.iter().find(|it| it["label"] == card["answer"]).or(choices.last()).unwrap();
        kiosk.line(&format!("tap {}", quoted(&choice["label"])));
        kiosk.line("tap got-it");
    }
    kiosk.script("tap Blueprint; tap log; tap Blueprint; breaker on; tap Fix; breaker off");
}

fn walk(id: &str, size: &str) {
    let (level, mut kiosk) = (level(id), inspected(&format!("--level {id} --size {size}")));
    println!("{id}");
    tap_through(&mut kiosk, "next");
    // Between them, the four calls show every reply and every hint.
    kiosk.take_call(&level, ["decent", "best", "poor"]);
    kiosk.count_down();
    get_the_prep_wrong(&mut kiosk, &level);
    read_notes(&mut kiosk);
    kiosk.line("tap Continue");
    kiosk.count_down();
    tap_through(&mut kiosk, "next");
    kiosk.script("tap got-it; tap Blueprint; wait 400000");
    read_notes(&mut kiosk);
    kiosk.line("tap Continue");
    read_notes(&mut kiosk);
    kiosk.line("tap Replay");
    kiosk.take_call(&level, ["poor", "decent", "decent"]);
    kiosk.script("tap Continue; wait 3000; tap Pause; tap Restart");
    kiosk.take_call(&level, ["best", "poor", "best"]);
    kiosk.count_down();
    kiosk.prepare(&level);
    read_notes(&mut kiosk);
    kiosk.line("tap Continue");
    kiosk.count_down();
    kiosk.script("tap Blueprint; tap Blueprint");
    if level["mode"] == "diagnose" {
        measure(&mut kiosk, &level["phases"][1]["circuit"]);
    }
    kiosk.script("tap breaker; wait 100; tap breaker");
    kiosk.finish_wiring(&level);
    assert_eq!(kiosk.items("wire").len(), list(&level["wires"]).len(), "every wire can be tapped");
    let ground = list(&level["wires"]).iter().find(|wire| wire["color"] == "green").unwrap();
    kiosk.line(&format!("drag {} {}", text(&level["wires"][0]["from"]), text(&ground["to"])));
    kiosk.script("tap breaker; wait 2500; tap Undo; tap breaker; wait 2500; tap complete-job");
    read_notes(&mut kiosk);
    kiosk.line("tap Continue");
    read_notes(&mut kiosk);
    kiosk.line("tap Replay");
    kiosk.take_call(&level, ["best"; 3]);
    kiosk.script(
        "tap Continue; wait 40000; tap Continue; tap Continue; wait 3000; tap Blueprint; tap Pause; tap Quit",
    );
}

#[test]
fn the_first_half_of_the_levels_fit_800x480() {
    level_ids("circuit-breaker").iter().step_by(2).for_each(|id| walk(id, "800x480"));
}

#[test]
fn the_other_half_of_the_levels_fit_800x480() {
    level_ids("circuit-breaker").iter().skip(1).step_by(2).for_each(|id| walk(id, "800x480"));
}

#[test]
fn the_fullest_levels_fit_larger_screens() {
    walk("cb-21", "1280x720");
    walk("cb-19", "1920x1080");
}

#[test]
fn the_screens_outside_a_job_fit() {
    for size in ["800x480", "1280x720", "1920x1080"] {
        let mut kiosk = inspected(&format!("--size {size}"));
        kiosk.line("tap how-to-play");
        tap_through(&mut kiosk, "next");
        kiosk.script("tap got-it; tap settings; tap board-check; tap back; tap back; tap practice");
        for drill in ["gear-up", "tool-match", "safety-scan"] {
            kiosk.script(&format!("tap practice-{drill}; wait 60000; tap Continue"));
        }
        kiosk.script(
            "tap practice-circuit; tap breaker; tap Blueprint; tap Pause; tap Quit; tap back; tap play",
        );
        kiosk.script("tap Medium; tap Hard; tap Expert; tap Bonus");
    }
}

#[test]
#[should_panic(expected = "is clipped")]
fn the_inspection_notices_text_that_does_not_fit() {
    let sources = crate::commands::sources_with(&[("Dead Outlet", &"Very ".repeat(40))]);
    inspected(&format!("--level cb-01 --phase 2 --content {}", sources.path().display()));
}
