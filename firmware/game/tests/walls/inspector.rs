//! Each rule, on a sound wall with one thing changed.

use std::fs;

use content::source::read_wall;
use content::wall::Wall;
use tradebench_game::wall::box_fill;

use crate::{codes, from_root};

fn edited(name: &str, edits: &[(&str, &str)]) -> Wall {
    let mut source = fs::read_to_string(from_root(&format!("tests/fixtures/walls/{name}.toml"))).unwrap();
    for (old, new) in edits {
        assert!(source.contains(old), "{old}");
        source = source.replace(old, new);
    }
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("wall.toml"), source).unwrap();
    read_wall(&folder.path().join("wall.toml"), &[]).unwrap()
}

#[track_caller]
fn check(name: &str, edits: &[(&str, &str)], expected: &[&str]) {
    assert_eq!(codes(&edited(name, edits)), expected);
}

#[test]
fn each_example_gets_the_verdict_on_its_first_line() {
    let files: Vec<_> =
        from_root("tests/fixtures/walls").read_dir().unwrap().map(|it| it.unwrap().path()).collect();
    assert_eq!(files.len(), 15);
    for file in files {
        let source = fs::read_to_string(&file).unwrap();
        let verdict = source.lines().next().unwrap().strip_prefix("# expect: ").unwrap();
        let expected = if verdict == "passes" { Vec::new() } else { vec![verdict] };
        assert_eq!(codes(&read_wall(&file, &[]).unwrap()), expected, "{}", file.display());
    }
}

const LAST_OUTLET: &str =
    r#""r2.hot-top" = ["on.black"], "r2.neutral-top" = ["on.white"], "r2.ground" = ["on.bare"] }"#;

#[test]
fn a_receptacle_wired_wrong() {
    let with = |screws: &str| codes(&edited("receptacle-run", &[(LAST_OUTLET, screws)]));
    let shorted =
        r#""r2.hot-top" = ["on.black"], "r2.hot-bottom" = ["on.white"], "r2.ground" = ["on.bare"] }"#;
    assert_eq!(with(shorted)[0], "short");
    let reversed =
        r#""r2.hot-top" = ["on.white"], "r2.neutral-top" = ["on.black"], "r2.ground" = ["on.bare"] }"#;
    assert_eq!(with(reversed), ["reversed-polarity"]);
    assert_eq!(
        with(r#""r2.hot-top" = ["on.black"], "r2.neutral-top" = ["on.white"] }"#),
        ["open-ground", "loose-end"]
    );
    let bootleg = r#""r2.hot-top" = ["on.black"], "r2.neutral-top" = ["on.white"], "r2.neutral-bottom" = ["j"], "r2.ground" = ["j"] }
        splices = [["on.bare"]]
        pigtails = { j = "bare" }"#;
    assert!(with(bootleg).contains(&"bootleg-ground"));
    let bare_for_neutral =
        r#""r2.hot-top" = ["on.black"], "r2.neutral-top" = ["on.bare"], "r2.ground" = ["on.white"] }"#;
    assert!(with(bare_for_neutral).contains(&"bare-as-conductor"));
}

#[test]
fn the_order_decides_what_is_right() {
    check("receptacle-run", &[("r2 = {}", "r2 = { gfci = true }")], &["no-gfci"]);
    check("receptacle-run", &[("r2 = {}", "r2 = { volts = 240 }")], &["wrong-behavior"]);
    check("power-at-switch", &[(r#"{ switched_by = ["s1"] }"#, "{}")], &["wrong-behavior"]);
    check("multiwire", &[("r2 = {}", r#"r2 = { circuit = "b1-b" }"#)], &[]);
    check("multiwire", &[("r2 = {}", r#"r2 = { circuit = "b1-a" }"#)], &["wrong-behavior"]);
}

#[test]
fn a_switch_loop_is_for_old_work_and_its_white_is_the_feed() {
    check("old-switch-loop", &[("existing = true", "")], &["no-neutral-at-switch"]);
    let white_returns = [
        (r#""lamp.hot" = ["leg.black"]"#, r#""lamp.hot" = ["leg.white"]"#),
        (r#"["home.black", "leg.white"]"#, r#"["home.black", "leg.black"]"#),
    ];
    check("old-switch-loop", &white_returns, &["white-as-return"]);
}

#[test]
fn a_cable_must_suit_its_breaker() {
    check("receptacle-run", &[(r#"on = { type = "12/2""#, r#"on = { type = "14/2""#)], &["wire-too-small"]);
    check("receptacle-run", &[("amps = 20", "amps = 15")], &[]);
}

#[test]
fn a_shared_neutral_needs_two_legs_and_one_handle() {
    for leg in ["a", "b"] {
        let breakers = format!(r#"{{ id = "x", amps = 20 }}, {{ id = "y", amps = 20, leg = "{leg}" }}"#);
        let edits = [
            (r#"{ id = "b1", amps = 20, poles = 2 }"#, &*breakers),
            ("panel.b1-a", "panel.x"),
            ("panel.b1-b", "panel.y"),
        ];
        check("multiwire", &edits, &["shared-neutral"]);
    }
}

#[test]
fn a_box_may_be_exactly_full() {
    // Four conductors, the grounds and two for the receptacle: 7 × 2.25.
    assert_eq!(box_fill(&edited("receptacle-run", &[]), &"first".into()), 15.75);
    let first_box = |size| edited("receptacle-run", &[("first = { cubic_inches = 18 }", size)]);
    assert_eq!(codes(&first_box("first = { cubic_inches = 15.75 }")), [""; 0]);
    assert_eq!(codes(&first_box("first = { cubic_inches = 15.5 }")), ["box-overfilled"]);
    assert_eq!(codes(&first_box("first = { cubic_inches = 17.9, clamps = true }")), ["box-overfilled"]);
}

#[test]
fn a_grounded_metal_box_grounds_its_switch() {
    let metal = ("wall = { cubic_inches = 18 }", "wall = { cubic_inches = 18, metal = true }");
    check("power-at-switch", &[metal], &["open-ground"]);
    check("power-at-switch", &[metal, ("s1.ground", "wall.ground")], &[]);
}
