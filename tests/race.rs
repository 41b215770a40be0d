//! Fix-It-First. Scores are worked by hand. On Easy the pars are 45, 90 and 60 s, and the clock 195 s.

use std::collections::BTreeSet;

use content::drawing::Length;
use serde_json::Value;
use tempfile::TempDir;

use crate::inspector::{inspected, read_notes, tap_through};
use crate::kiosk::{Kiosk, json, level, level_ids, list, text};

const SIDES: [&str; 4] = ["top", "bottom", "left", "right"];

/// The frame's width, height and thickness, read from its drawing.
fn sizes(kiosk: &mut Kiosk) -> [Length; 3] {
    let label = kiosk.label("drawing");
    let number = |text: &str| text.trim_start_matches(|it: char| !it.is_ascii_digit()).parse().unwrap();
    Vec::from_iter(label.split('"').take(3).map(number)).try_into().unwrap()
}

/// Whether the cut list has this side between the other two.
fn fits_between(kiosk: &mut Kiosk, side: &str) -> bool {
    let [width, ..] = sizes(kiosk);
    let list = kiosk.label("cut-list");
    let top_runs_through =
        list.contains("Top, bottom: 2, full") || list.contains(&format!("bottom: 2 at {width}"));
    top_runs_through != SIDES[..2].contains(&side)
}

fn outside(kiosk: &mut Kiosk, side: &str) -> Length {
    sizes(kiosk)[usize::from(SIDES[2..].contains(&side))]
}

fn cut_length(kiosk: &mut Kiosk, side: &str) -> Length {
    let [.., thickness] = sizes(kiosk);
    outside(kiosk, side) - if fits_between(kiosk, side) { thickness + thickness } else { Length::ZERO }
}

fn plank(kiosk: &mut Kiosk, length: Length) -> String {
    let plank = kiosk.items("button").into_iter().find(|it| it["label"] == length.to_string()).unwrap();
    text(&plank["id"]).to_owned()
}

fn fill(kiosk: &mut Kiosk, side: &str) {
    let length = cut_length(kiosk, side);
    let plank = plank(kiosk, length);
    kiosk.line(&format!("drag {plank} slot.{side}"));
}

/// Seed 0 deals the Cold Frame, and then cb-01.
fn at_first_station() -> Kiosk {
    let mut kiosk = inspected("--level fif-regular-easy");
    kiosk.script("tap start; wait 3000; wait 60000; tap Continue");
    assert_eq!((kiosk.name().as_str(), kiosk.time_left()), ("frame-up", 195_000));
    kiosk
}

/// The frame takes 15 s: 700 + 300 × 30/45.
fn at_second_station() -> Kiosk {
    let mut kiosk = at_first_station();
    kiosk.line("wait 15000");
    for side in SIDES.iter() {
        fill(&mut kiosk, side);
    }
    let [width, height, _] = sizes(&mut kiosk).map(Length::inches);
    let diagonal = Length::nearest((width * width + height * height).sqrt());
    assert!(kiosk.label("remark").ends_with(&format!("{diagonal}.")));
    kiosk.line("wait 3000");
    assert_eq!(kiosk.score(), 900);
    kiosk.script("tap Continue; tap Continue; tap skip");
    assert_eq!((kiosk.name().as_str(), kiosk.time_left()), ("circuit", 180_000));
    kiosk
}

#[track_caller]
fn assert_timed_out(mut kiosk: Kiosk, station: u32, run: u32, accuracy: &str) {
    kiosk.line("wait 200000");
    assert_eq!(kiosk.score(), station);
    kiosk.line("tap Continue");
    assert_eq!(
        (kiosk.name().as_str(), kiosk.score(), kiosk.label("stars").as_str()),
        ("report", run, "0 of 3 stars")
    );
    assert!(kiosk.shows(accuracy) && kiosk.shows("Time ran out"));
    read_notes(&mut kiosk);
}

#[test]
fn the_clock_runs_out_at_frame_up() {
    let mut kiosk = at_first_station();
    for side in SIDES[..2].iter() {
        fill(&mut kiosk, side);
    }
    kiosk.line("wait 100000");
    assert_eq!(kiosk.name(), "frame-up", "par does not end a station");
    // 200 × 2/4 + 500 × 2/4; accuracy 50/3.
    assert_timed_out(kiosk, 350, 350, "17%");
}

#[test]
fn the_clock_runs_out_at_the_circuit() {
    let mut kiosk = at_second_station();
    kiosk.line("drag panel.b1 outlet.hot");
    // 200/3 + 500/3; accuracy (100 + 33.3)/3.
    assert_timed_out(kiosk, 233, 1133, "44%");
}

#[test]
fn a_trip_is_a_penalty_and_the_clock_runs_out_at_pipe_and_duct() {
    let mut kiosk = at_second_station();
    kiosk.script("drag panel.b1 outlet.ground; breaker on; wait 30000; breaker off; tap Undo");
    kiosk.finish_wiring(&level("cb-01"));
    kiosk.script("breaker on; tap complete-job");
    // 200 + 500 × 3/4 + 300 × 55/90.
    assert_eq!(kiosk.score(), 758);
    kiosk.script("tap Continue; tap Continue");
    assert_eq!((kiosk.name().as_str(), kiosk.time_left()), ("pipe-duct", 145_000));
    assert_timed_out(kiosk, 0, 1658, "58%");
}

#[test]
fn a_wrong_plank_is_refused_explained_and_charged() {
    let mut kiosk = inspected("--level frame-medium-attic-hatch");
    assert!(!kiosk.label("cut-list").contains('"'), "from Medium up it gives no lengths");
    let side = SIDES.into_iter().find(|side| fits_between(&mut kiosk, side)).unwrap();
    let length = outside(&mut kiosk, side);
    let too_long = plank(&mut kiosk, length);
    kiosk.script(&format!("tap {too_long}; tap slot.{side}"));
    assert_eq!(
        kiosk.label("remark"),
        format!(
            "{length} is too long for the {side}. That is the outside size, and it fits between two planks."
        )
    );
    for side in SIDES.iter() {
        fill(&mut kiosk, side);
    }
    kiosk.line("wait 3000");
    // 200 + 500 × 4/5 + 300 × 39/45.
    assert_eq!(kiosk.score(), 860);
    read_notes(&mut kiosk);
}

#[test]
fn a_faulty_plank_is_measured_removed_and_replaced() {
    let mut kiosk = inspected("--level fix-easy-frame-raised-bed");
    let (sound, faulty): (Vec<_>, Vec<_>) = SIDES.into_iter().partition(|side| {
        kiosk.line(&format!("tap slot.{side}"));
        assert!(kiosk.label("remark").ends_with("What does the drawing call for?"));
        let wanted = cut_length(&mut kiosk, side);
        kiosk.label(&format!("slot.{side}")).ends_with(&format!(", {wanted}"))
    });
    kiosk.script(&format!("tap slot.{}; tap remove", sound[0]));
    assert!(kiosk.label("remark").contains("Leave sound work alone") && kiosk.time_left() == 40_000);
    kiosk.script(&format!("tap slot.{}; tap remove", faulty[0]));
    assert!(kiosk.label("remark").starts_with("It was cut to the outside size"));
    fill(&mut kiosk, faulty[0]);
    kiosk.line("wait 3000");
    // 200 + 500 × 1/2 + 300 × 40/45.
    assert_eq!(kiosk.score(), 717);
}

#[test]
fn no_item_is_dealt_twice_running_and_the_best_runs_are_summed() {
    let data = TempDir::new().unwrap();
    let mut frames = Vec::new();
    for _ in 0..2 {
        let mut kiosk = Kiosk::with_data(data.path(), "");
        kiosk.inspector = Some(crate::inspector::inspect);
        kiosk.script("tap game.fix-it-first; tap how-to-play");
        tap_through(&mut kiosk, "next");
        kiosk.script("tap got-it; tap play");
        assert_eq!(
            kiosk
                .items("button")
                .iter()
                .filter(|it| text(&it["id"]).starts_with("fif-") && it["enabled"] == true)
                .count(),
            8
        );
        kiosk.script("tap fif-regular-easy; tap start; wait 3000; tap Continue");
        frames.push(kiosk.label("drawing"));
        if frames.len() == 1 {
            fill(&mut kiosk, "top");
        }
        kiosk.script("wait 200000; tap Continue; tap Replay; tap start; wait 3000; tap Continue");
        assert_ne!(Some(&kiosk.label("drawing")), frames.last());
        kiosk.script("tap Pause; tap Quit");
        // 200/4 + 500/4.
        assert_eq!([kiosk.label("total"), kiosk.label("fif-regular-easy.best")], ["Total 175", "Best 175"]);
    }
    assert_ne!(frames[0], frames[1], "the same seed, after a restart");
}

fn demo_every_item(size: &str) {
    let runs = level_ids("fix-it-first");
    assert_eq!(runs.len(), 8);
    for run in runs {
        let pools: Vec<Value> =
            list(&level(&run)["phases"]).iter().map(|phase| phase["pool"].clone()).collect();
        assert!(pools.iter().all(|pool| list(pool).len() >= 3), "{run}");
        let mut unplayed: BTreeSet<_> = pools.iter().flat_map(list).map(text).collect();
        for seed in (0..pools.iter().map(|pool| list(pool).len()).max().unwrap()).map(|seed| seed.to_string())
        {
            for phase in list(&json(&["content", "show", &run, "--json", "--seed", &seed])["phases"]) {
                unplayed.remove(text(&phase["item"]));
            }
            let result = json(&["demo", &run, "--headless", "--json", "--size", size, "--seed", &seed]);
            assert!(result["completed"] == true && result["trips"] == 0, "seed {seed}: {result}");
        }
        assert_eq!(unplayed, BTreeSet::new(), "{run}");
    }
}

#[test]
fn the_demo_completes_every_pool_item_at_800x480() {
    demo_every_item("800x480");
}

#[test]
fn the_demo_completes_every_pool_item_at_1280x720() {
    demo_every_item("1280x720");
}
