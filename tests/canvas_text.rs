//! Plays levels by single taps, and checks every line of lettering that is drawn on the way.

use std::collections::{BTreeSet, HashSet};
use std::sync::LazyLock;

use serde_json::Value;

use crate::kiosk::{json, list, text};

const BOTH: &str = "--large-text --language es";
/// The words that Slint lays over a playfield, in places that the canvas sets aside for them.
const PLACARDS: [&str; 3] = ["prompt", "explanation", "cut-list"];
/// Stamped on real parts, though no Spanish sentence has them.
const STAMPS: [&str; 15] = [
    "NEUTRAL", "COMMON", "GROUND", "FRONT", "REAR", "TOP", "FLOOR", "OPEN", "CLOSE", "OUT", "FACE", "MAIN",
    "TRIP", "COOL", "LIGHT",
];

fn words_in(line: &str) -> impl Iterator<Item = &str> {
    line.split(|letter: char| !letter.is_alphabetic()).filter(|word| word.chars().count() > 2)
}

/// The words of the English texts that are in none of the Spanish ones.
static ENGLISH: LazyLock<HashSet<String>> = LazyLock::new(|| {
    let (mut english, mut spanish) = (HashSet::new(), HashSet::new());
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/../../content/translations/es");
    for file in std::fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
        if file.extension().is_some_and(|it| it == "md") {
            continue;
        }
        for line in std::fs::read_to_string(file).unwrap().lines() {
            let words = if line.starts_with(['#']) || line.starts_with("english") {
                &mut english
            } else {
                &mut spanish
            };
            let sentence = line.split_once(" =").map_or(line, |(_, sentence)| sentence);
            let prose = sentence.split(['{', '}', '[', ']']).step_by(2);
            words.extend(prose.flat_map(words_in).map(str::to_lowercase));
        }
    }
    &english - &spanish
});

fn is_english(line: &str) -> bool {
    words_in(line).any(|word| !STAMPS.contains(&word) && ENGLISH.contains(&word.to_lowercase()))
}

fn number(value: &Value) -> f64 {
    value.as_f64().unwrap()
}

fn edges(line: &Value) -> [f64; 4] {
    let [x, y, w, h] = ["x", "y", "w", "h"].map(|key| number(&line[key]));
    [x, y, x + w, y + h]
}

fn flaws_of(picture: &Value, options: &str) -> Vec<String> {
    let (lines, mut flaws) = (list(&picture["lines"]), Vec::new());
    for (index, line) in lines.iter().enumerate() {
        let (own, words, size) = (edges(line), text(&line["text"]), number(&line["font_size"]));
        if (0..2).any(|axis| own[axis] < -0.5 || own[axis + 2] > number(&picture["size"][axis]) + 0.5) {
            flaws.push(format!("`{words}` is cut off"));
        }
        for other in &lines[..index] {
            let theirs = edges(other);
            if (0..2).all(|axis| own[axis + 2].min(theirs[axis + 2]) - own[axis].max(theirs[axis]) > 1.0) {
                flaws.push(format!("`{words}` overlaps `{}`", text(&other["text"])));
            }
        }
        let at_best = if line["drawn"] == true { size } else { size * number(&picture["magnification"]) };
        if options.contains("--large-text") && at_best < 17.95 {
            flaws.push(format!("`{words}` is only {at_best:.1} pixels"));
        }
        if options.contains("--language es") && is_english(words) {
            flaws.push(format!("`{words}` is English"));
        }
    }
    flaws
}

fn check(ids: impl IntoIterator<Item = impl AsRef<str>>, options: &str) {
    let mut flaws = BTreeSet::new();
    for id in ids {
        let id = id.as_ref();
        let command = format!("demo {id} --headless --json --taps --lettering --size 800x480 {options}");
        let result = json(&Vec::from_iter(command.split_whitespace()));
        assert_eq!((&result["completed"], &result["trips"]), (&true.into(), &0.into()), "{id}");
        let (pictures, labels) =
            (list(&result["lettering"]["pictures"]), list(&result["lettering"]["labels"]));
        assert!(id.starts_with("tbo") || !pictures.is_empty(), "{id} drew no lettering");
        for picture in pictures {
            flaws.extend(
                flaws_of(picture, options)
                    .iter()
                    .map(|it| format!("{id} {}: {it}", text(&picture["screen"]))),
            );
        }
        for label in labels {
            let words = text(&label["label"]);
            if label["clipped"] == true && PLACARDS.contains(&text(&label["id"])) {
                flaws.insert(format!("{id}: `{words}` is clipped"));
            }
            if options.contains("--language es") && is_english(words) {
                flaws.insert(format!("{id}: the label `{words}` is English"));
            }
        }
    }
    assert!(flaws.is_empty(), "with {options}:\n{}", Vec::from_iter(flaws).join("\n"));
}

/// The levels and pool items whose ids start so.
fn ids(starts: &[&str]) -> Vec<String> {
    let folder = std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/../../content/levels")).unwrap();
    let all = folder.map(|entry| entry.unwrap().path().file_stem().unwrap().to_str().unwrap().to_owned());
    all.filter(|id| starts.iter().any(|start| id.starts_with(start))).collect()
}

#[test]
fn circuits_are_legible_in_large_spanish() {
    check(ids(&["cb-", "practice-"]), BOTH);
    check(["field-21734"], BOTH);
}

#[test]
fn the_build_off_is_legible_in_large_spanish() {
    check(ids(&["tbo-"]), BOTH);
}

#[test]
fn frames_pipes_and_ducts_are_legible_in_large_spanish() {
    check(ids(&["frame-", "flow-", "fix-", "fif-diagnosis-expert"]), BOTH);
}

#[test]
fn walls_are_legible_in_large_spanish() {
    check(ids(&["lab-"]), BOTH);
}

#[test]
fn controls_are_legible_in_large_spanish() {
    check(ids(&["mc-"]), BOTH);
}

/// Large Spanish is the tightest case wherever the layout stays the same, so the fullest of each kind stand for the rest.
#[test]
fn the_fullest_are_legible_in_spanish_and_in_large_text_alone() {
    let fullest =
        ["cb-21", "tbo-11", "lab-16", "mc-12", "flow-expert-plumbing-bathroom", "frame-expert-drawer-box"];
    check(fullest, "--language es");
    check(fullest, "--large-text");
}

#[test]
fn the_check_notices_each_kind_of_flaw() {
    let line = |text: &str, x: f64, size: f64| serde_json::json!({ "text": text, "x": x, "y": 0, "w": 40, "h": 9, "font_size": size, "drawn": false });
    let lines = [line("Toma", 0.0, 12.0), line("Kitchen", 30.0, 12.0), line("HOT", 90.0, 11.0)];
    let picture = serde_json::json!({ "size": [100, 100], "magnification": 1.5, "lines": lines });
    let expected = [
        "`Kitchen` overlaps `Toma`",
        "`Kitchen` is English",
        "`HOT` is cut off",
        "`HOT` is only 16.5 pixels",
    ];
    assert_eq!(flaws_of(&picture, BOTH), expected);
}
