//! Pipe & Duct, played by touch. Scores are worked by hand.

use std::path::Path;

use serde_json::Value;

use crate::inspector::{inspected, read_notes};
use crate::kiosk::{Kiosk, json, level, text};

const SIZES: [&str; 2] = ["800x480", "1280x720"];

fn pool() -> Vec<String> {
    let files = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../content/levels").read_dir().unwrap();
    let mut ids = Vec::from_iter(
        files.map(|file| file.unwrap().path().file_stem().unwrap().to_str().unwrap().to_owned()),
    );
    ids.retain(|id| id.contains("-plumbing-") || id.contains("-hvac-"));
    assert!(ids.len() >= 24);
    ids
}

/// Three lengths of 8 in duct toward the bedroom's register, which leaves only its elbow to fit.
fn at_the_elbow(size: &str) -> Kiosk {
    let mut kiosk = inspected(&format!("--level flow-easy-hvac-bedroom --phase 1 --size {size}"));
    kiosk.script("drag \"8 in duct\" cell.c3; tap cell.d3; tap cell.e3");
    kiosk
}

#[test]
fn a_right_run_scores_with_the_clock_stopped_for_its_test() {
    let mut kiosk = at_the_elbow(SIZES[0]);
    kiosk.script("tap \"8 in elbow\"; tap cell.f3; wait 12000; tap test; wait 2000");
    assert_eq!((kiosk.name().as_str(), kiosk.time_left()), ("pipe-duct", 48_000));
    assert!(kiosk.shows("every register gets its air"));
    kiosk.line("wait 1600");
    // 200 + 500 + 300 × 48/60
    assert_eq!(kiosk.label("score"), "940");
}

#[test]
fn a_failed_test_is_shown_explained_and_charged() {
    for size in SIZES {
        let mut kiosk = at_the_elbow(size);
        kiosk.script("drag \"6 in elbow\" cell.f3; wait 10000; tap test; wait 1500");
        let moving = kiosk.pixels();
        kiosk.line("wait 100");
        assert!(kiosk.pixels() != moving);
        assert!(kiosk.label("remark").contains("must pass 200 CFM, but 6 in is good for about 110"));
        assert_eq!(kiosk.time_left(), 45_000);
        kiosk.script("drag \"8 in elbow\" cell.f3; wait 15000; tap test; wait 3600");
        // 200 + 500 × 4/5 + 300 × 30/60
        assert_eq!(kiosk.label("score"), "750");
        assert!(kiosk.shows("Failed test."));
        read_notes(&mut kiosk);
    }
}

#[test]
fn a_time_out_leaves_out_what_is_undone() {
    let mut kiosk = at_the_elbow(SIZES[0]);
    kiosk.line("wait 60000");
    // 200 × 3/4 + 500 × 3/4
    assert_eq!(kiosk.label("score"), "525");
}

#[test]
fn pieces_are_inspected_turned_moved_and_removed_by_touch() {
    let mut kiosk = inspected("--level fix-medium-plumbing-uphill-drain --phase 1");
    assert_eq!(kiosk.item("turn")["enabled"], false);
    kiosk.line("tap cell.f5");
    assert!(kiosk.label("remark").starts_with("2 in pipe, falling to the left."));
    kiosk.line("tap turn");
    assert_eq!(kiosk.label("cell.f5"), "F5: 2 in pipe, falling to the right");
    kiosk.script("tap cell.g5; tap remove; drag cell.h5 cell.g5; drag cell.d5 part.1; drag part.1 cell.b4");
    assert_eq!(
        ["cell.d5", "cell.g5", "cell.h5", "cell.b4"].map(|id| kiosk.label(id)),
        ["D5: empty", "G5: 2 in pipe, falling to the right", "H5: empty", "B4: joist"]
    );
}

#[test]
fn every_item_and_its_blueprint_and_its_failures_fit_the_smallest_screen() {
    for id in pool() {
        let mut kiosk = inspected(&format!("--level {id} --phase 1"));
        kiosk.script("tap blueprint; tap close");
        let pipe_duct = &level(&id)["phases"][0]["pipe-duct"];
        let symbols = |map: &Value| {
            Vec::from_iter(map.as_str().unwrap_or_default().split_whitespace().map(String::from))
        };
        let cells = kiosk.items("button").into_iter().filter(|item| text(&item["id"]).starts_with("cell."));
        for (cell, (right, found)) in
            cells.zip(symbols(&pipe_duct["map"]).into_iter().zip(symbols(&pipe_duct["found"])))
        {
            if right != found {
                kiosk.line(&format!("tap {}", text(&cell["id"])));
            }
        }
        kiosk.script("tap test; wait 3600");
        assert!(kiosk.shows("1 failed"), "{id}");
    }
}

#[test]
fn the_demo_makes_every_kind_of_move() {
    for (id, size) in ["fix-hard-plumbing-s-trap", "flow-medium-hvac-attic"].into_iter().zip(SIZES) {
        let result = json(&["demo", id, "--headless", "--json", "--size", size]);
        assert!(result["completed"] == true && result["score"].as_u64() > Some(900), "{result}");
    }
}
