//! Trades Build Off. Scores are worked by hand, on Easy, where a wrong pick costs 5 s.

use serde_json::{Value, json};

use crate::inspector::{inspected, read_notes, tap_through};
use crate::kiosk::{Kiosk, level, level_ids, list, quoted, text};

const SAMPLE: &str =
    concat!("--level sample --content ", env!("CARGO_MANIFEST_DIR"), "/../../tests/fixtures/build-off");

fn at_phase(number: usize) -> Kiosk {
    inspected(&format!("{SAMPLE} --phase {number}"))
}

/// Plays `script` after 6 s.
#[track_caller]
fn scored(phase: usize, script: &str) -> u32 {
    let mut kiosk = at_phase(phase);
    kiosk.script(&format!("wait 6000; {script}"));
    kiosk.score()
}

#[test]
fn each_quiz_scores_a_right_answer_a_wrong_one_and_a_time_out() {
    // Right: 700 + 300 × 54/60, or 84/90. Wrong: 100 + 250 + 300 × 49/60, or 79/90. Out of time: 100 + 250.
    for (phase, right, wrong) in [(1, 970, 595), (4, 970, 595), (6, 980, 613)] {
        assert_eq!(scored(phase, "tap Right; wait 99000; tap got-it; tap Right; tap got-it"), right);
        assert_eq!(scored(phase, "tap Wrong; wait 99000; tap got-it; tap Right; tap got-it"), wrong);
        assert_eq!(scored(phase, "tap Right; tap got-it; wait 99000"), 350);
    }
}

#[test]
fn gear_up_and_tool_check_score_right_wrong_and_out_of_time() {
    // 200 + 500 × 2/3 + 300 × 49/60, or 79/90.
    assert_eq!(
        ["tap Hat; tap Boots", "tap Scarf; tap Hat; tap Boots", "tap Hat; wait 99000"]
            .map(|it| scored(2, it)),
        [970, 778, 350]
    );
    let scripts = [
        "tap Hat; tap Boots; tap submit",
        "tap Scarf; tap Hat; tap Boots; tap submit",
        "tap Hat; wait 99000",
    ];
    assert_eq!(scripts.map(|it| scored(5, it)), [980, 797, 350]);
}

fn judge(kiosk: &mut Kiosk, rightly: bool) {
    let is_hazard = kiosk.label("card") == "A frayed cord.";
    assert_eq!(kiosk.shows("THE PLAN"), !is_hazard);
    kiosk.line(if is_hazard == rightly { "tap HAZARD" } else { "tap SAFE" });
}

#[test]
fn spot_the_problem_scores_right_wrong_and_out_of_time() {
    for (first, then, score) in [
        (true, "wait 99000; tap got-it", 970),
        (false, "wait 99000; tap got-it", 595),
        (true, "tap got-it; wait 99000", 350),
    ] {
        let mut kiosk = at_phase(3);
        kiosk.line("wait 6000");
        judge(&mut kiosk, first);
        kiosk.script(then);
        if kiosk.name() == "spot-the-problem" {
            judge(&mut kiosk, true);
            kiosk.line("tap got-it");
        }
        assert_eq!(kiosk.score(), score);
    }
}

#[test]
fn a_right_answer_is_explained_beside_its_own_question_and_never_under_the_next() {
    for (phase, shown) in [(6, "question"), (3, "card")] {
        let mut kiosk = at_phase(phase);
        let (asked, clock) = (kiosk.label(shown), kiosk.time_left());
        if shown == "card" {
            judge(&mut kiosk, true);
        } else {
            kiosk.line("tap Right");
        }
        kiosk.line("wait 20000");
        let explanation = kiosk.label("remark");
        assert_eq!((kiosk.label(shown), kiosk.time_left()), (asked.clone(), clock));
        kiosk.line("tap got-it");
        assert_ne!(kiosk.label(shown), asked);
        assert!(!explanation.ends_with(&kiosk.label("remark")));
    }
}

#[test]
fn build_order_scores_right_wrong_and_out_of_time_by_drag_or_tap() {
    assert_eq!(scored(7, "drag step.nail slot.3; tap step.mark; drag step.cut slot.2"), 970);
    // 200 + 500 × 3/4 + 300 × 49/60, and then 200/3 + 500/3.
    assert_eq!(scored(7, "tap step.cut; tap step.mark; tap step.cut; tap step.nail"), 820);
    assert_eq!(scored(7, "tap step.mark; wait 99000"), 233);
    let mut kiosk = at_phase(7);
    kiosk.line("drag step.mark slot.3");
    assert_eq!(kiosk.label("remark"), "Too late. It comes first.");
    kiosk.line("drag step.mark step.cut");
    assert_eq!(kiosk.time_left(), 55_000, "a card dropped outside the slots costs nothing");
}

#[test]
fn the_packet_has_the_drawing_then_the_phase_then_the_level_and_the_clock_runs() {
    let mut kiosk = at_phase(6);
    kiosk.line("tap packet");
    for title in ["Plate", "Phase page", "Level page"] {
        assert_eq!(kiosk.label("page-title"), title);
        kiosk.script("wait 1000; tap next");
    }
    assert_eq!(kiosk.time_left(), 87_000);
    kiosk.script("tap Pause; wait 5000");
    assert!(kiosk.find("page").is_none());
    kiosk.script("tap packet; wait 1000; tap close");
    assert_eq!((kiosk.name().as_str(), kiosk.time_left()), ("read-the-plan", 86_000));
}

#[test]
fn a_tool_can_be_taken_from_its_preview() {
    let mut kiosk = at_phase(5);
    kiosk.line("tap preview");
    let tool = kiosk.label("page-title");
    kiosk.script("tap take; tap close");
    assert_eq!(kiosk.item(&format!("item.{}", tool.to_lowercase()))["selected"], true);
}

#[test]
fn the_worker_walks_by_touch_stands_still_in_a_pause_and_arrives() {
    let mut kiosk = inspected(SAMPLE);
    // Another size of text would start the walk afresh.
    kiosk.other_looks = None;
    kiosk.script("tap how-to-play; tap skip; tap start; wait 60000");
    let worker = |kiosk: &mut Kiosk| kiosk.item("worker")["x"].as_i64().unwrap();
    let start = worker(&mut kiosk);
    kiosk.script("tap 300,440; wait 1000");
    assert_eq!(worker(&mut kiosk), start + 60);
    kiosk.script("tap station; tap Pause; wait 60000; tap Resume; wait 60000");
    assert_eq!((kiosk.name().as_str(), worker(&mut kiosk)), ("site-walk", start + 60));
    kiosk.script("touch 1 down 790,440; wait 1000; wait 1000");
    assert_eq!(kiosk.name(), "scene");
}

fn to_next_phase(kiosk: &mut Kiosk) {
    kiosk.script("tap station; wait 3000");
    kiosk.count_down();
}

#[test]
fn a_run_sums_its_phases_and_scales_its_grade() {
    let mut kiosk = inspected(SAMPLE);
    kiosk.line("tap start");
    let quiz = "tap Right; tap got-it; tap Right; tap got-it";
    for script in [
        quiz,
        "tap Scarf; tap Hat; tap Boots",
        "",
        quiz,
        "tap Hat; tap Boots; tap submit",
        quiz,
        "tap Mark; tap Cut; tap Nail",
    ] {
        to_next_phase(&mut kiosk);
        kiosk.script(&format!("wait 6000; {script}"));
        while kiosk.name() == "spot-the-problem" {
            judge(&mut kiosk, true);
        }
        kiosk.line("tap Continue");
    }
    // 4 × 970 + 2 × 980 + 778, over the floor of 1800 × 7/2 for an S. Accuracy is (600 + 66.7)/7.
    assert_eq!(
        (kiosk.score(), kiosk.label("grade").as_str(), kiosk.label("stars").as_str()),
        (6618, "S", "3 of 3 stars")
    );
    assert!(
        ["95%", "Well Built", "A summary.", "An outcome.", "Saved"].iter().all(|words| kiosk.shows(words))
    );
    kiosk.line("tap Exit");
    assert_eq!([kiosk.label("total"), kiosk.label("sample.best")], ["Total 6618", "Best 6618"]);
    assert_eq!(["tbo-01", "tbo-02"].map(|id| kiosk.item(id)["enabled"].clone()), [true, false]);
}

#[test]
fn the_levels_have_exactly_the_phases_of_the_table() {
    let table = [
        ("First Day on Site", "easy", "BGSK"),
        ("Build a Sawhorse", "easy", "GTPMOC"),
        ("Frame a Stud Wall", "easy", "GTSPMO"),
        ("Wire a Light Switch", "medium", "BGSTP"),
        ("Build a Shelf Unit", "medium", "GTPMC"),
        ("Rough-In a Drain Line", "medium", "BGTPO"),
        ("Frame a Door Opening", "hard", "GPMSO"),
        ("Hang Drywall", "hard", "BGTPMC"),
        ("Wire a Kitchen Circuit", "hard", "BGPMSO"),
        ("Set Concrete Forms", "expert", "BGTPMC"),
        ("Final Walkthrough", "expert", "GSPMC"),
    ];
    let kinds = [
        "safety-briefing",
        "gear-up",
        "spot-the-problem",
        "know-your-tools",
        "tool-check",
        "read-the-plan",
        "measure-cut",
        "build-order",
        "check-work",
    ];
    let letter =
        |phase: &Value| "BGSKTPMOC".chars().zip(kinds).find(|(_, kind)| !phase[kind].is_null()).unwrap().0;
    let found = level_ids("trades-build-off").into_iter().map(|id| level(&id));
    let found = found.map(|it| {
        json!([it["title"], it["difficulty"], list(&it["phases"]).iter().map(letter).collect::<String>()])
    });
    assert_eq!(found.collect::<Value>(), json!(table));
}

/// Gets each question and card wrong where it can, so that its explanation shows.
fn stumble_through(kiosk: &mut Kiosk, phase: &Value) {
    let name = kiosk.name();
    for question in phase[&name]["questions"].as_array().into_iter().flatten() {
        kiosk.line(&format!(
            "tap {}",
            quoted(list(&question["choices"]).iter().find(|it| **it != question["answer"]).unwrap())
        ));
        kiosk.line("tap got-it");
    }
    while kiosk.name() == "spot-the-problem" {
        let shown = kiosk.label("card");
        let card = list(&phase[&name]["cards"]).iter().find(|card| text(&card["text"]) == shown).unwrap();
        kiosk.script(if card["hazard"] == true { "tap SAFE; tap got-it" } else { "tap HAZARD; tap got-it" });
    }
}

#[test]
fn every_screen_of_every_level_fits_800x480() {
    for id in level_ids("trades-build-off") {
        let (level, mut kiosk) = (level(&id), inspected(&format!("--level {id}")));
        kiosk.line("tap start");
        for phase in list(&level["phases"]) {
            to_next_phase(&mut kiosk);
            if kiosk.name() == "gear-up" {
                kiosk.line("tap packet");
                tap_through(&mut kiosk, "next");
                kiosk.line("tap close");
            }
            stumble_through(&mut kiosk, phase);
            kiosk.line("wait 590000");
            kiosk.line("tap Continue");
        }
        read_notes(&mut kiosk);
    }
}

#[test]
fn every_kind_of_phase_can_be_practiced() {
    let mut kiosk = inspected("");
    kiosk.script("tap game.trades-build-off; tap how-to-play");
    tap_through(&mut kiosk, "next");
    kiosk.script("tap got-it; tap practice");
    let mut played = Vec::new();
    for tab in ["Build Off", "Build Off 2", "Fix-It-First"] {
        kiosk.line(&format!("tap \"{tab}\""));
        for drill in kiosk.items("button").iter().filter(|it| text(&it["id"]).starts_with("practice-")) {
            kiosk.line(&format!("tap {}", text(&drill["id"])));
            played.push(kiosk.name());
            kiosk.script("tap Pause; tap Quit");
        }
    }
    played.sort();
    let all = "build-order check-work frame-up gear-up know-your-tools measure-cut pipe-duct read-the-plan safety-briefing spot-the-problem tool-check";
    assert_eq!(played.join(" "), all);
}

#[test]
fn a_script_may_go_straight_on_from_a_right_answer() {
    let mut kiosk = Kiosk::new(&format!("{SAMPLE} --phase 1"));
    kiosk.script("wait 6000; tap Right; tap Right; tap got-it");
    assert_eq!(kiosk.score(), 970);
}
