//! Measure & Cut and Check Your Work, played by touch from what the screen lists. Scores are worked by hand.

use serde_json::Value;

use crate::inspector::inspected;
use crate::kiosk::{Kiosk, center, json, list, quoted, text};

const FIXTURES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../tests/fixtures/shop");
const SIZES: [&str; 2] = ["800x480", "1280x720"];
/// The tool, the reading and the verdict of each check of `shop-wall`.
const CHECKS: [[&str; 3]; 6] = [
    ["tape", "37 11/16\"", "fail"],
    ["level", "Between the lines", "pass"],
    ["level", "Top leans right", "fail"],
    ["square", "Tight all along", "pass"],
    ["tape", "Same length", "pass"],
    ["plan", "2", "fail"],
];

fn arguments(phase: u32, size: &str) -> String {
    format!("--content {FIXTURES} --level shop-wall --phase {phase} --size {size}")
}

fn cuts() -> Vec<Value> {
    let level = json(&["content", "show", "shop-wall", "--json", "--content", FIXTURES]);
    list(&level["phases"][0]["measure-cut"]["cuts"]).to_vec()
}

fn sixteenths(label: &str) -> i64 {
    label.trim_start_matches("Pencil at ").parse::<content::drawing::Length>().unwrap().sixteenths().into()
}

impl Kiosk {
    fn pick(&mut self, label: &str) {
        self.line(&format!("tap {}", quoted(&label.into())));
    }

    /// Slides the pencil near, and nudges it the rest of the way.
    fn pencil_to(&mut self, cut: &Value, inches: f64) {
        let stock = self.item("stock");
        let [x, width] = ["x", "w"].map(|key| stock[key].as_f64().unwrap());
        let x = x + width * inches / cut["stock"]["length"].as_f64().unwrap();
        self.line(&format!("drag pencil {},{}", x as i64 - 3, center(&stock).1));
        let to_go = (inches * 16.0) as i64 - sixteenths(&self.label("pencil"));
        assert!((1..12).contains(&to_go), "{to_go}");
        (0..to_go).for_each(|_| self.line("tap forward.sixteenth"));
    }

    fn read_and_mark(&mut self, cut: &Value) {
        let inches = cut["length"].as_f64().unwrap();
        self.pick(&format!("{inches}\""));
        self.pencil_to(cut, inches);
        self.line("tap mark");
    }

    fn saw_and_place_header(&mut self) {
        let side = if self.label("waste").contains("left") { "left" } else { "right" };
        self.script(&format!("tap blade.{side}; wait 600; wait 600"));
        let place = self.items("button").into_iter().find(|it| text(&it["label"]).ends_with("a gap of 41\""));
        self.script(&format!("drag piece {}; wait 1200", text(&place.unwrap()["id"])));
    }

    fn take_check(&mut self, [tool, reading, verdict]: [&str; 3]) {
        self.script(&format!("tap tool.{tool}; drag tool.{tool} ring"));
        self.pick(reading);
        self.line(&format!("tap {verdict}"));
    }

    #[track_caller]
    fn assert_scored(&mut self, score: u32) {
        assert_eq!((self.name(), self.label("score")), ("phase-complete".into(), score.to_string()));
    }
}

#[test]
fn right_cuts_score_by_the_time_left() {
    let cuts = cuts();
    for size in SIZES {
        let mut kiosk = inspected(&arguments(1, size));
        assert_eq!((kiosk.name(), kiosk.time_left()), ("measure-cut".into(), 205_000));
        kiosk.line("wait 41000");
        kiosk.read_and_mark(&cuts[0]);
        kiosk.saw_and_place_header();
        kiosk.read_and_mark(&cuts[1]);
        kiosk.line("wait 1200");
        // 700 + 300 × 164/205.
        kiosk.assert_scored(940);
    }
}

#[test]
fn a_wrong_length_and_a_wrong_mark_are_explained_with_the_clock_stopped() {
    let (cuts, mut kiosk) = (cuts(), inspected(&arguments(1, SIZES[0])));
    kiosk.line("wait 31000");
    kiosk.pick("38\"");
    assert_eq!(
        kiosk.label("remark"),
        "Not 38\". That is the opening alone: nothing would bear on the jacks."
    );
    kiosk.script("wait 60000; tap got-it");
    kiosk.pick("41\"");
    assert_eq!(kiosk.label("pencil"), "Pencil at 1\"");
    kiosk.pencil_to(&cuts[0], 40.75);
    kiosk.line("tap mark");
    assert!(kiosk.shows("Your mark is at 40 3/4\", which is 1/4\" short of 41\""));
    kiosk.script("wait 60000; tap got-it");
    assert_eq!(kiosk.time_left(), 164_000);
    kiosk.script("tap forward.sixteenth; tap forward.sixteenth; tap mark");
    kiosk.saw_and_place_header();
    kiosk.read_and_mark(&cuts[1]);
    kiosk.line("wait 1200");
    // 200 + 500 × 6/8 + 300 × 164/205.
    kiosk.assert_scored(815);
}

#[test]
fn a_tap_in_the_magnifier_moves_the_pencil_to_that_tick() {
    let mut kiosk = inspected(&arguments(1, SIZES[0]));
    kiosk.pick("41\"");
    kiosk.line("tap stock");
    assert_eq!(kiosk.label("pencil"), "Pencil at 24\"");
    let (x, y) = center(&kiosk.item("magnifier"));
    // Ticks are 14 pixels apart, and the tape stays still under the finger.
    for (offset, label) in [(5 * 14 + 4, "Pencil at 24 5/16\""), (-2 * 14, "Pencil at 23 7/8\"")] {
        kiosk.line(&format!("tap {},{y}", x + offset));
        assert_eq!(kiosk.label("pencil"), label);
    }
}

#[test]
fn running_out_of_time_keeps_the_steps_that_were_made() {
    let mut kiosk = inspected(&arguments(1, SIZES[0]));
    kiosk.read_and_mark(&cuts()[0]);
    kiosk.line("wait 205000");
    // 700 × 2/6.
    kiosk.assert_scored(233);
}

#[test]
fn right_checks_score_by_the_time_left() {
    for size in SIZES {
        let mut kiosk = inspected(&arguments(2, size));
        assert_eq!((kiosk.name(), kiosk.time_left()), ("check-work".into(), 360_000));
        kiosk.line("wait 36000");
        for check in CHECKS {
            kiosk.take_check(check);
            kiosk.script("wait 5000; tap got-it");
        }
        // 700 + 300 × 324/360.
        kiosk.assert_scored(970);
    }
}

#[test]
fn passing_bad_work_is_explained_with_the_clock_stopped() {
    let mut kiosk = inspected(&arguments(2, SIZES[0]));
    kiosk.line("wait 31000");
    kiosk.take_check(["tape", "37 11/16\"", "pass"]);
    let why = "It fails. The blade reads 37 11/16\". The plan calls for 38\", within 1/8\". A tight opening";
    assert!(kiosk.label("explanation").starts_with(why));
    kiosk.script("wait 60000; tap got-it");
    for &check in &CHECKS[1..] {
        kiosk.take_check(check);
        kiosk.line("tap got-it");
    }
    // 700 × 17/18 + 300 × 324/360.
    kiosk.assert_scored(931);
}

#[test]
fn running_out_of_time_keeps_the_checks_that_were_taken() {
    let mut kiosk = inspected(&arguments(2, SIZES[0]));
    kiosk.take_check(CHECKS[0]);
    kiosk.script("tap got-it; wait 360000");
    // 700 × 3/18.
    kiosk.assert_scored(117);
}

#[test]
fn the_demo_cuts_and_checks_every_trade() {
    let result = json(&["demo", "shop-trades", "--headless", "--json", "--content", FIXTURES]);
    assert!(result["completed"] == true && result["grade"] == "S", "{result}");
}

#[test]
fn crowded_lettering_is_a_flaw() {
    let art =
        content::source::read_folder(format!("{FIXTURES}/../../../content").as_ref(), &Default::default());
    let pack = content::source::read_folder(FIXTURES.as_ref(), &art.unwrap().art).unwrap();
    for drawing in pack.levels.iter().flat_map(|level| level.drawings.values()) {
        assert_eq!(ui::drawing::flaws(drawing), [""; 0], "{}", drawing.title);
        let mut wordy = drawing.clone();
        wordy.note = "A note that runs on and on. ".repeat(6);
        assert!(ui::drawing::flaws(&wordy)[0].contains("is cut off at 376 x 270"));
    }
}
