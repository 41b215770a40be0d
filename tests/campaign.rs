//! From the menu to the report, and what is still there afterwards.

use tempfile::TempDir;

use crate::kiosk::{Kiosk, level, text};

/// From the dispatch board into the circuit, with the prep done in 3 s: 970 points.
fn reach_circuit(kiosk: &mut Kiosk, qualities: [&str; 3]) {
    let level = level("cb-01");
    kiosk.take_call(&level, qualities);
    kiosk.count_down();
    kiosk.line("wait 3000");
    kiosk.prepare(&level);
    kiosk.line("tap Continue");
    kiosk.count_down();
    if kiosk.name() == "walkthrough" {
        kiosk.line("tap Skip");
    }
}

fn finish_after(kiosk: &mut Kiosk, milliseconds: u32) {
    kiosk.finish_wiring(&level("cb-01"));
    kiosk.script(&format!("tap breaker; wait {milliseconds}; tap \"Complete Job\"; tap Continue"));
}

#[test]
fn the_best_result_is_still_there_after_a_restart() {
    let data = TempDir::new().unwrap();
    let mut kiosk = Kiosk::with_data(data.path(), "");
    kiosk.script("tap Play; tap cb-02");
    assert_eq!((kiosk.name(), kiosk.label("cb-02.best")), ("levels".into(), "Locked".into()));
    kiosk.line("tap \"Dead Outlet\"");
    reach_circuit(&mut kiosk, ["best"; 3]);
    finish_after(&mut kiosk, 9000);
    // 970, and 700 + 300 × 81/90.
    assert_eq!(
        ["score", "grade", "stars", "saved"].map(|id| kiosk.label(id)),
        ["1940", "S", "3 of 3 stars", "Saved"]
    );
    kiosk.line("tap Replay");
    reach_circuit(&mut kiosk, ["poor"; 3]);
    finish_after(&mut kiosk, 81_000);
    assert_eq!(["score", "grade", "stars"].map(|id| kiosk.label(id)), ["1700", "A", "2 of 3 stars"]);
    drop(kiosk);

    let mut kiosk = Kiosk::with_data(data.path(), "");
    kiosk.line("tap Play");
    assert_eq!(
        ["cb-01.best", "total", "star-total"].map(|id| kiosk.label(id)),
        ["Best 1940", "Total 1940", "3 / 63"]
    );
    assert_eq!(["cb-02", "cb-03"].map(|id| kiosk.item(id)["enabled"] == true), [true, false]);
}

#[test]
fn the_saved_attempt_holds_the_whole_run() {
    let data = TempDir::new().unwrap();
    let mut kiosk = Kiosk::with_data(data.path(), "--level cb-01 --seed 41");
    reach_circuit(&mut kiosk, ["best", "poor", "best"]);
    kiosk.script("drag panel.b1 outlet.ground; tap breaker; wait 2000; tap Undo");
    finish_after(&mut kiosk, 28_000);
    drop(kiosk);
    let attempts: Vec<_> =
        records::Saves::open(board::flash::Directory::new(data.path()), || {}).attempts().collect();
    let [records::Attempt { body, .. }] = &attempts[..] else { panic!("{attempts:?}") };
    assert_eq!(
        (body.level.as_str(), body.seed, body.hint_tier, body.trips, body.accuracy),
        ("cb-01", 41, Some(2), 1, 85)
    );
    assert_eq!(body.phases.iter().map(|phase| phase.score).collect::<Vec<_>>(), [970, 883]);
    assert_eq!((body.mistakes[0].code.as_str(), body.wiring.len()), ("wrong-terminal", 3));
    assert_eq!(body.marking().findings.len(), body.mistakes.len());
}

#[test]
fn a_saved_mistake_keeps_its_finding_beside_its_sentence() {
    let data = TempDir::new().unwrap();
    let mut kiosk = Kiosk::with_data(data.path(), "--level cb-01");
    kiosk.take_call(&level("cb-01"), ["best"; 3]);
    kiosk.count_down();
    kiosk.script("wait 45000; tap Continue");
    kiosk.count_down();
    kiosk.line("tap Skip");
    finish_after(&mut kiosk, 9000);
    drop(kiosk);
    let saves = records::Saves::open(board::flash::Directory::new(data.path()), || {});
    let body = saves.attempts().next().unwrap().body;
    let findings = &body.marking().findings;
    assert!(findings.len() > 1 && findings.len() == body.mistakes.len(), "{findings:?}");
    for (mistake, finding) in body.mistakes.iter().zip(findings) {
        let [(first, name), (second, why)] = &finding.arguments[..] else { panic!("{finding:?}") };
        assert_eq!([&finding.code, first, second], ["picks-left-out", "name", "why"]);
        assert_eq!(mistake.text, format!("Left behind: {name}. {why}"));
    }
}

#[test]
fn a_time_out_earns_partial_credit_and_still_opens_the_next_job() {
    let mut kiosk = Kiosk::new("--level cb-01");
    reach_circuit(&mut kiosk, ["best"; 3]);
    kiosk.script("drag panel.b1 outlet.hot; drag panel.neutral outlet.neutral; wait 89999");
    assert_eq!(kiosk.name(), "circuit");
    kiosk.line("wait 1");
    assert_eq!(kiosk.label("score"), "467");
    kiosk.line("tap Continue");
    assert_eq!(["score", "grade", "stars"].map(|id| kiosk.label(id)), ["1437", "C", "1 of 3 stars"]);
    assert!(kiosk.shows("Time ran out"));
    kiosk.line("tap \"Next Job\"");
    assert!(kiosk.shows("New Light Switch"));
}

#[test]
fn each_best_question_earns_a_better_hint() {
    let hints = level("cb-01")["call"]["hints"].clone();
    let calls =
        [["poor", "decent", "poor"], ["decent", "best", "poor"], ["best", "poor", "best"], ["best"; 3]];
    for (earned, qualities) in calls.into_iter().enumerate() {
        let mut kiosk = Kiosk::new("--level cb-01");
        reach_circuit(&mut kiosk, qualities);
        kiosk.line("tap Blueprint");
        assert_eq!(
            [0, 1, 2].map(|tier| kiosk.shows(text(&hints[tier]))),
            [1, 2, 3].map(|tier| tier == earned)
        );
    }
}

#[test]
fn pause_hides_the_playfield_and_stops_the_clock_but_the_blueprint_does_not() {
    let mut kiosk = Kiosk::at_circuit("cb-01");
    kiosk.script("drag panel.b1 outlet.hot; wait 1000; tap Pause; wait 500000");
    assert_eq!((kiosk.items("terminal").len(), kiosk.items("wire").len()), (0, 0));
    kiosk.script("tap Resume; tap ?; wait 500000; tap Skip");
    assert_eq!((kiosk.time_left(), kiosk.items("wire").len()), (89_000, 1));
    kiosk.script("tap Blueprint; wait 4000; tap Blueprint");
    assert_eq!(kiosk.time_left(), 85_000);
}

#[test]
fn restart_and_quit_save_nothing() {
    let mut kiosk = Kiosk::new("--level cb-01");
    reach_circuit(&mut kiosk, ["best"; 3]);
    kiosk.script("drag panel.b1 outlet.hot; tap Pause; tap Restart");
    reach_circuit(&mut kiosk, ["best"; 3]);
    assert_eq!((kiosk.time_left(), kiosk.items("wire").len()), (90_000, 0));
    kiosk.script("tap Pause; tap Quit");
    assert_eq!(kiosk.label("total"), "Total 0");
}

#[test]
fn each_walkthrough_opens_by_itself_only_once() {
    let data = TempDir::new().unwrap();
    for (id, steps) in [("cb-01", 6), ("cb-02", 0), ("cb-08", 3), ("cb-12", 4), ("cb-12", 0)] {
        let (mut kiosk, level) = (Kiosk::with_data(data.path(), &format!("--level {id}")), level(id));
        kiosk.take_call(&level, ["best"; 3]);
        kiosk.count_down();
        kiosk.prepare(&level);
        kiosk.line("tap Continue");
        kiosk.count_down();
        for step in 1..=steps {
            kiosk.script(if step < steps { "wait 9000; tap Next" } else { "tap \"Got it\"" });
        }
        assert_eq!(
            (kiosk.name(), kiosk.time_left()),
            ("circuit".into(), level["time_limit_s"].as_u64().unwrap() * 1000)
        );
    }
}

#[test]
fn the_tutorial_board_has_five_tips_and_the_others_two() {
    assert!(Kiosk::new("--level cb-01").shows("Step 1 of 5"));
    assert!(Kiosk::new("--level cb-02").shows("Step 1 of 2"));
}

#[test]
fn practice_resets_and_writes_nothing() {
    let data = TempDir::new().unwrap();
    let mut kiosk = Kiosk::with_data(data.path(), "");
    kiosk.line("tap \"Practice Mode\"");
    for name in ["gear-up", "tool-match", "safety-scan", "circuit"] {
        kiosk.script(&format!("tap practice-{name}; wait 5000; tap Reset"));
        assert_eq!(kiosk.name(), name);
        assert!([20_000, 25_000, 30_000, 180_000].contains(&kiosk.time_left()));
        kiosk.script("wait 200000; tap Continue");
        assert_eq!(kiosk.name(), "practice");
    }
    assert_eq!(data.path().read_dir().unwrap().count(), 0);
}

#[test]
fn settings_outlive_a_restart() {
    let data = TempDir::new().unwrap();
    Kiosk::with_data(data.path(), "").script("tap Settings; tap Quieter; tap Quieter; tap mute");
    let mut kiosk = Kiosk::with_data(data.path(), "");
    kiosk.line("tap Settings");
    assert_eq!(["volume", "mute"].map(|id| kiosk.label(id)), ["50%", "Mute: On"]);
}

#[test]
fn a_save_that_fails_is_never_called_saved() {
    let folder = TempDir::new().unwrap();
    let not_a_folder = folder.path().join("file");
    std::fs::write(&not_a_folder, "").unwrap();
    let mut kiosk = Kiosk::with_data(&not_a_folder, "--level cb-01");
    reach_circuit(&mut kiosk, ["best"; 3]);
    finish_after(&mut kiosk, 0);
    assert_eq!(kiosk.label("saved"), "Not saved");
}
