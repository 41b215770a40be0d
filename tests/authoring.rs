//! `content new` and `content check`, as an instructor uses them.

mod fitting;

use std::fs;
use std::path::{Path, PathBuf};

use tempfile::TempDir;

use crate::kiosk::{Kiosk, json, refusal, run};

const STARTER: &str = include_str!("../content/starter/levels/cb-00.toml");
const DIAGNOSIS: &str = include_str!("fixtures/open-neutral-level.toml");

fn folder_of(files: &[(&str, &str)]) -> TempDir {
    let folder = TempDir::new().unwrap();
    assert!(run(&["content", "new", path(&folder)]).status.success());
    for (name, text) in files.iter() {
        fs::write(folder.path().join(name), text).unwrap();
    }
    folder
}

fn built_in() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../../content")
}

fn path(folder: &TempDir) -> &str {
    folder.path().to_str().unwrap()
}

fn changed(source: &str, changes: &[(&str, &str)]) -> String {
    changes.iter().fold(source.to_owned(), |text, (old, new)| {
        assert!(text.contains(old), "{old}");
        text.replacen(old, new, 1)
    })
}

/// Checks the starter with one file written over. Each problem is on the first line with its marker.
#[track_caller]
fn assert_finds(file: &str, text: &str, expected: &[(&str, &str)]) -> String {
    let (code, message) = refusal(&["content", "check", path(&folder_of(&[(file, text)]))]);
    assert_eq!(code, 1);
    let message = message.replace('\\', "/");
    for (marker, words) in expected {
        let line = text.lines().position(|line| line.contains(marker)).unwrap() + 1;
        assert!(message.contains(&format!("{file}:{line}: {words}")), "{line}: {words}\n{message}");
    }
    message
}

#[track_caller]
fn assert_level(source: &str, changes: &[(&str, &str)], expected: &[(&str, &str)]) -> String {
    assert_finds("levels/cb-00.toml", &changed(source, changes), expected)
}

#[test]
fn a_new_pack_passes_is_open_and_can_be_won() {
    let folder = folder_of(&[]);
    let output = run(&["content", "check", path(&folder)]);
    assert_eq!(output.stdout, b"My Lab, version 1: 1 level and 1 picture, with no problems\n");
    let messages = String::from_utf8_lossy(&output.stderr);
    assert!(
        output.status.success() && messages.lines().all(|it| it.contains("missing in `es`")),
        "{messages}"
    );
    assert_eq!(
        json(&["demo", "cb-00", "--headless", "--json", "--content", path(&folder)])["completed"],
        true
    );
    let mut kiosk = Kiosk::new(&format!("--content {}", path(&folder)));
    kiosk.script("tap play; tap cb-00");
    assert_eq!(kiosk.name(), "dispatch");
}

#[test]
fn new_leaves_a_folder_that_is_not_empty_alone() {
    let folder = folder_of(&[("pack.toml", "mine")]);
    let (code, message) = refusal(&["content", "new", path(&folder)]);
    assert!(code == 1 && message.contains("is not empty"), "{message}");
    assert_eq!(fs::read_to_string(folder.path().join("pack.toml")).unwrap(), "mine");
}

#[test]
fn the_built_in_content_passes_without_a_warning() {
    let output = run(&["content", "check", built_in().to_str().unwrap()]);
    assert!(
        output.status.success() && output.stderr.is_empty(),
        "{}",
        String::from_utf8_lossy(&output.stderr)
    );
}

#[test]
fn one_run_finds_the_problems_of_every_stage() {
    let changes = [
        ("badge =", "bagde ="),
        ("Workshop Light", "A Light for the Workshop at the Bottom of the Garden"),
        ("Elena\"", "Elena 🔌\""),
        ("people/elena", "people/elina"),
        ("[300, 0]", "[100, 60]"),
        ("awg = 14", "awg = 18"),
        ("light.ground", "light.grond"),
    ];
    let expected = [
        ("bagde", "unknown key `bagde`; did you mean `badge`?"),
        ("Garden", "`title` is too long for its one line on the top bar; cut about"),
        ("🔌", "the font has no glyph for `🔌` (U+1F50C)"),
        ("elina", "there is no picture art/people/elina.svg; did you mean `people/elena`?"),
        ("[100, 60]", "`switch` overlaps `panel`; move it"),
        ("awg = 18", "18 AWG is too small for a 15 A breaker; use 14 AWG"),
        ("grond", "`light` has no terminal `grond`; did you mean `ground`?"),
    ];
    assert!(assert_level(STARTER, &changes, &expected).contains("7 problems in"));
}

#[test]
fn a_blueprint_that_is_unsafe_or_does_not_work() {
    let cases = [
        ("to = \"light.hot\"", "to = \"light.neutral\"", "panel = {", "the blueprint trips `panel.b1`"),
        (
            "from = \"panel.b1\"",
            "from = \"light.hot\"",
            "light = {",
            "Bench light gets 0 V at best, and needs 120 V",
        ),
        ("to = \"light.neutral\"", "to = \"switch.ground\"", "light = {", "light.neutral is live, at 120 V"),
        ("to = \"light.ground\"", "to = \"panel.ground\"", "light = {", "light.ground is not grounded"),
        (
            "color = \"white\"",
            "color = 'black'",
            "'black'",
            "a black wire lands on panel.neutral, which is a neutral",
        ),
        ("amps = 15", "amps = 20", "awg = 14", "14 AWG is too small for a 20 A breaker; use 12 AWG"),
        ("load_ohms = 240", "load_ohms = 3", "panel = {", "the blueprint trips `panel.b1`"),
    ];
    for (old, new, marker, words) in cases {
        assert_level(STARTER, &[(old, new)], &[(marker, words)]);
    }
}

#[test]
fn faults_and_readings_are_held_to_the_solver() {
    assert!(run(&["content", "check", path(&folder_of(&[("levels/a.toml", DIAGNOSIS)]))]).status.success());
    let contradicted = "the meter reads 120.0 from outlet.hot to outlet.ground, not 60; write value = 120.0";
    assert_level(DIAGNOSIS, &[("value = 120", "value = 60")], &[("value = 60", contradicted)]);
    let hidden = [("The neutral is off", "no reading reveals this fault")];
    assert_level(DIAGNOSIS, &[("{ function = \"loz\"", "# {")], &hidden);
    let harmless =
        ("]] }", "]], add = [{ from = 'panel.neutral', to = 'outlet.neutral', color = 'white' }] }");
    assert_level(
        DIAGNOSIS,
        &[harmless],
        &[("The neutral is off", "the circuit still passes with this fault")],
    );
}

#[test]
fn an_id_that_is_reserved_or_cannot_be_typed() {
    let cases = [
        ("field-21734", "is reserved for a Field Call"),
        ("practice-gear-up", "is reserved for a practice drill"),
        ("back", "is reserved for a control"),
        ("my level", "cannot be used in commands and scripts"),
    ];
    for (id, words) in cases {
        let line = format!("id = \"{id}\"");
        assert_level(STARTER, &[("id = \"cb-00\"", &line)], &[(&line, &format!("the id `{id}` {words}"))]);
    }
}

#[test]
fn hide_pools_and_relays_must_find_their_levels() {
    let unknown = "there is no built-in level `cb-021` to hide; did you mean `cb-0";
    assert_finds(
        "pack.toml",
        "name = 'Lab'\nversion = 1\nhide = [\n'cb-01',\n'cb-021']",
        &[("cb-021", unknown)],
    );
    let pooled = [("badge =", "pools = ['nowhere']\nbadge =")];
    assert_level(STARTER, &pooled, &[("nowhere", "there is no relay run `nowhere`")]);
    let run = "id = 'run'\ngame = 'fix-it-first'\ntitle = 'Run'\ntier = 'easy'\nbadge = 'Easy'\nskills = ['Speed']\n\
        teaches = 'Pace'\nrelay = 'regular'\nstory = { intro = 'Go', art = 'scenes/workshop' }";
    let empty = [("relay", "no level with a Circuit phase lists `run` in its `pools`; add it to one")];
    assert_finds("levels/run.toml", run, &empty);
}

#[test]
fn a_picture_that_cannot_be_drawn() {
    let svg = "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 9 9'>\n<g>\n</svg>";
    assert_finds("art/scenes/workshop.svg", svg, &[("</svg>", "this is not well-formed SVG")]);
}

#[test]
fn an_untidy_layout_or_a_stray_file_is_only_a_warning() {
    let wide = changed(STARTER, &[("[580, 96]", "[1900, 96]")]);
    let folder = folder_of(&[("levels/cb-00.toml", &wide), ("levels/job.toml.txt", "")]);
    let output = run(&["content", "check", path(&folder)]);
    let warnings = String::from_utf8(output.stderr).unwrap();
    assert!(output.status.success(), "{warnings}");
    let line = wide.lines().position(|line| line == "[phases.circuit.devices]").unwrap() + 1;
    assert!(
        warnings.contains(&format!("cb-00.toml:{line}: warning: the devices are spread too wide")),
        "{warnings}"
    );
    assert!(warnings.contains("job.toml.txt: warning: this is not read"), "{warnings}");
}
