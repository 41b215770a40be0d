//! The command line: results, refusals and exit codes.

use std::fs;

use serde_json::json;
use tempfile::TempDir;

use crate::kiosk::{json, level, list, refusal, run};

/// A content folder holding Dead Outlet, with these replacements made in it.
pub fn sources_with(changes: &[(&str, &str)]) -> TempDir {
    let folder = TempDir::new().unwrap();
    let source = include_str!("../content/levels/cb-01.toml").to_owned();
    fs::create_dir(folder.path().join("levels")).unwrap();
    fs::write(
        folder.path().join("levels/job.toml"),
        changes.iter().fold(source, |text, (old, new)| text.replace(old, new)),
    )
    .unwrap();
    folder
}

#[test]
fn content_list_and_show() {
    let levels = json(&["content", "list", "--json"]);
    assert_eq!(list(&levels).len(), 21 + 11 + 8 + 16 + 8 + 12 + 12);
    assert_eq!(
        levels[0],
        json!({ "id": "cb-01", "game": "circuit-breaker", "title": "Dead Outlet", "difficulty": "easy" })
    );
    let shown = level("CB-01");
    assert_eq!([&shown["mode"], &shown["time_limit_s"]], [&json!("build"), &json!(90)]);
    assert_eq!(
        ["from", "to", "color"].map(|key| &shown["wires"][1][key]),
        ["panel.neutral", "outlet.neutral", "white"]
    );
}

#[test]
fn a_new_level_needs_no_rust() {
    let sources = sources_with(&[("id = \"cb-01\"", "id = \"cb-30\""), ("Dead Outlet", "Another Outlet")]);
    let result =
        json(&["demo", "cb-30", "--headless", "--json", "--content", sources.path().to_str().unwrap()]);
    assert_eq!(result["completed"], true);
}

#[test]
fn a_mistake_in_a_level_is_named_with_its_file_and_line() {
    let sources = sources_with(&[("outlet.hot", "outlet.live"), ("items/sneakers", "items/clogs")]);
    let source = fs::read_to_string(sources.path().join("levels/job.toml")).unwrap();
    let (code, message) = refusal(&["content", "list", "--content", sources.path().to_str().unwrap()]);
    assert_eq!(code, 1);
    for (mistake, cause) in
        [("outlet.live", "`outlet` has no terminal `live`"), ("clogs", "there is no picture")]
    {
        let line = source.lines().position(|line| line.contains(mistake)).unwrap() + 1;
        assert!(message.contains(&format!("job.toml:{line}: {cause}")), "{message}");
    }
}

#[test]
fn with_no_display_it_says_so_and_points_to_the_headless_demo() {
    if cfg!(target_os = "linux") {
        let (code, message) = refusal(&[]);
        assert!(code == 1 && message.contains("no display") && message.contains("--headless"), "{message}");
    }
}

#[test]
fn wrong_usage_exits_2_and_a_refusal_1() {
    let cases = [
        ("dance", 2),
        ("demo", 2),
        ("drive --phase 1", 2),
        ("drive --level cb-01 --phase 0", 2),
        ("demo cb-01 --headless --size 10x10", 2),
        ("demo cb-99 --headless", 1),
        ("content show nothing --json", 1),
        ("content list --content /no/such/folder", 1),
    ];
    for (line, expected) in cases {
        let (code, message) = refusal(&line.split(' ').collect::<Vec<_>>());
        assert_eq!(code, expected, "{line}: {message}");
    }
}

#[test]
fn every_command_has_help() {
    for command in ["", "demo", "drive", "meter", "content", "content list", "content show", "board check"] {
        let output = run(&command.split_whitespace().chain(["--help"]).collect::<Vec<_>>());
        assert!(
            output.status.success() && String::from_utf8_lossy(&output.stdout).contains("Usage:"),
            "{command}"
        );
    }
}
