//! `inspect`, `meter` on a wall, and `content check` on lab jobs.

use std::fs;
use std::io::Write;
use std::process::{Command, Stdio};

use serde_json::Value;
use tempfile::TempDir;

use crate::kiosk::{json, refusal, run};

const RUN: &str = include_str!("../fixtures/walls/receptacle-run.toml");
const FLOATING_GROUND: &str = include_str!("../fixtures/walls/ground-off-the-bar.toml");

fn saved(folder: &TempDir, name: &str, source: &str) -> String {
    let file = folder.path().join(name);
    fs::create_dir_all(file.parent().unwrap()).unwrap();
    fs::write(&file, source).unwrap();
    file.to_str().unwrap().to_owned()
}

fn volts(file: &str, function: &str, a: &str, b: &str) -> f64 {
    json(&["meter", file, function, a, b, "--json"])["value"].as_f64().unwrap()
}

#[test]
fn inspect_prints_its_findings_and_fails_with_them() {
    let folder = TempDir::new().unwrap();
    let sound = saved(&folder, "sound.toml", &format!("\u{feff}{}", RUN.replace('\n', "\r\n")));
    assert_eq!(json(&["inspect", &sound, "--json"]), serde_json::json!({ "passed": true, "findings": [] }));
    let output = run(&["inspect", &saved(&folder, "bad.toml", FLOATING_GROUND), "--json"]);
    let result: Value = serde_json::from_slice(&output.stdout).unwrap();
    let first = &result["findings"][0];
    assert_eq!((output.status.code(), &result["passed"]), (Some(1), &false.into()));
    assert_eq!((&first["code"], &first["box"]), (&"open-ground".into(), &"first".into()));
    assert!(first["text"].as_str().unwrap().contains("250.148"));
}

#[test]
fn a_bad_wall_gets_its_file_line_and_cause() {
    let folder = TempDir::new().unwrap();
    for (old, new, line, cause) in [
        (r#"box = "second""#, r#"box = "secnd""#, 6, "there is no box `secnd`"),
        (r#"on = { type = "12/2""#, r#"on = { type = "16/2""#, 14, "16/2"),
        (r#""r2.ground""#, r#""r1.ground""#, 29, "there is no screw `r1.ground` in `second`"),
        (r#"["on.bare"] }"#, r#"["on.red"] }"#, 29, "there is no wire `on.red` in `second`"),
        ("r2 = {}", r#"r2 = { switched_by = ["r1"] }"#, 18, "`r1` is not a switch"),
        ("cubic_inches = 18", "cubic_inches = -1", 9, "cubic_inches"),
    ] {
        let (code, message) = refusal(&["inspect", &saved(&folder, "wall.toml", &RUN.replace(old, new))]);
        assert!(
            code == 1 && message.contains(&format!("wall.toml:{line}: ")) && message.contains(cause),
            "{message}"
        );
    }
}

#[test]
fn a_floating_ground_reads_a_ghost_voltage_that_loz_collapses() {
    let folder = TempDir::new().unwrap();
    let file = saved(&folder, "wall.toml", FLOATING_GROUND);
    assert!((volts(&file, "vac", "r2.hot-top", "r2.ground") - 59.5).abs() < 0.1);
    assert!(volts(&file, "loz", "r2.hot-top", "r2.ground") < 1.0);
}

#[test]
#[ignore = "needs ngspice"]
fn ghost_readings_agree_with_ngspice() {
    let folder = TempDir::new().unwrap();
    for feet in [3, 25, 120] {
        let file =
            saved(&folder, "wall.toml", &FLOATING_GROUND.replace("feet = 25", &format!("feet = {feet}")));
        for (function, meter) in [("vac", "10meg"), ("loz", "3k")] {
            for (screw, node) in [("r2.hot-top", "hot"), ("r2.neutral-top", "0")] {
                // Two cables, at 20 pF a foot between each pair.
                let picofarads = 2 * feet * 20;
                let deck = format!(
                    "ghost\nV1 hot 0 AC 120\nC1 hot bare {picofarads}p\nC2 bare 0 {picofarads}p\nR1 {node} bare {meter}\n\
                     E1 shown 0 {node} bare 1\n.control\nac lin 1 60 60\nprint vm(shown)\n.endc\n.end\n"
                );
                let mut spice = Command::new("ngspice")
                    .arg("-b")
                    .stdin(Stdio::piped())
                    .stdout(Stdio::piped())
                    .spawn()
                    .unwrap();
                spice.stdin.take().unwrap().write_all(deck.as_bytes()).unwrap();
                let printed = String::from_utf8(spice.wait_with_output().unwrap().stdout).unwrap();
                let expected: f64 = printed
                    .lines()
                    .find_map(|it| it.strip_prefix("vm(shown) = "))
                    .unwrap()
                    .trim()
                    .parse()
                    .unwrap();
                let read = volts(&file, function, screw, "r2.ground");
                assert!(
                    (read / expected - 1.0).abs() < 0.02,
                    "{feet} ft, {function} at {screw}: {read}, not {expected}"
                );
            }
        }
    }
}

#[test]
fn content_check_proves_a_job_and_a_trouble_call() {
    let job = include_str!("../../content/levels/lab-02.toml").replace("lab-02", "my-run");
    let call = include_str!("../../content/levels/lab-t1.toml")
        .replace("lab-02", "my-run")
        .replace("lab-t1", "my-call");
    let check = |job: &str, call: &str| {
        let folder = TempDir::new().unwrap();
        saved(&folder, "levels/job.toml", job);
        saved(&folder, "levels/call.toml", call);
        let output = run(&["content", "check", folder.path().to_str().unwrap()]);
        (output.status.success(), String::from_utf8([output.stdout, output.stderr].concat()).unwrap())
    };
    assert!(check(&job, &call).0);
    for (job, call, cause) in [
        (
            job.replace("amps = 20", "amps = 30").replace("amps = 15", "amps = 30"),
            call.clone(),
            "the solution fails as wire-too-small",
        ),
        (job.clone(), call.replace("my-run", "my-rum"), "call.toml:13: this folder has no lab job `my-rum`"),
        (
            job.clone(),
            call.replace("open-hot", "failed-switch"),
            "call.toml:14: none of the walls can have a `failed-switch`",
        ),
    ] {
        let (passed, message) = check(&job, &call);
        assert!(!passed && message.contains(cause), "{message}");
    }
}
