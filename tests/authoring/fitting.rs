//! The table of places against the real screens: with every text as long as `content check` allows,
//! nothing is clipped or crowded.

use serde_json::{Value, json};
use tempfile::TempDir;

use super::{folder_of, path};
use crate::inspector::{inspected, read_notes, tap_through};
use crate::kiosk::{json, list, quoted, text};

const WORDS: [&str; 9] = ["Wire", "a", "20 A", "line-side", "to", "GFCI,", "ground", "it", "now."];
const MORE_THAN_ANY_PLACE_HOLDS: usize = 120;

/// Adds words to each of the level's texts until one more would be refused.
fn fill(level: &mut Value) {
    let original = content::source::strings(&serde_json::from_value(without_nulls(level)).unwrap());
    let mut strings = original.clone();
    for path in original.keys() {
        let is_full = (0..MORE_THAN_ANY_PLACE_HOLDS).any(|count| {
            let before = strings[path].clone();
            strings.insert(path.clone(), format!("{before} {}", WORDS[count % WORDS.len()]));
            let is_over = ui::fitting::overflow(path, &strings).is_some();
            if is_over {
                strings.insert(path.clone(), before);
            }
            is_over
        });
        // The workspace lays itself out around its labels, and a math answer is quoted in its working.
        if !is_full || path.ends_with("/label") || path.contains("/math/") && path.ends_with("/answer") {
            strings.insert(path.clone(), original[path].clone());
        }
    }
    for (path, text) in &strings {
        let right_choice = strings.get(&path.replace("/answer", "/choices/0"));
        *level.pointer_mut(&format!("/{path}")).unwrap() = json!(right_choice.unwrap_or(text));
    }
}

/// A source leaves out what JSON gives as null.
fn without_nulls(value: &Value) -> Value {
    match value {
        Value::Object(table) => {
            let given = table.iter().filter(|(_, value)| !value.is_null());
            Value::Object(given.map(|(key, value)| (key.clone(), without_nulls(value))).collect())
        }
        Value::Array(values) => values.iter().map(without_nulls).collect(),
        _ => value.clone(),
    }
}

fn as_toml(value: &Value, between: &str) -> String {
    let inline = |value: &Value| match value {
        Value::Object(_) => format!("{{ {} }}", as_toml(value, ", ")),
        _ => as_toml(value, ", "),
    };
    match value {
        Value::Object(table) => {
            let entries = table.iter().filter(|(_, value)| !value.is_null());
            Vec::from_iter(entries.map(|(key, value)| format!("{key} = {}", inline(value)))).join(between)
        }
        Value::Array(values) => format!("[{}]", Vec::from_iter(values.iter().map(inline)).join(between)),
        _ => value.to_string(),
    }
}

/// A folder that holds the level with all its places full, and the level as `content show` has it.
fn filled(id: &str) -> (TempDir, Value) {
    let folder = folder_of(&[("levels/full.toml", include_str!("../fixtures/every-place.toml"))]);
    let built_in = content::source::read_folder(&super::built_in(), &Default::default()).unwrap();
    let pack = content::source::read_sources(folder.path(), &built_in.art).unwrap().laid_over(built_in);
    let mut level = serde_json::to_value(game::deal(pack.level(&id.into()).unwrap(), 0)).unwrap();
    fill(&mut level);
    std::fs::write(folder.path().join("levels/full.toml"), as_toml(&level, "\n")).unwrap();
    let shown = json(&["content", "show", id, "--json", "--content", path(&folder)]);
    assert!(text(&shown["teaches"]).len() > 150, "{}", shown["teaches"]);
    (folder, shown)
}

#[test]
fn a_service_call_at_every_limit_fits() {
    let (folder, level) = filled("cb-19");
    let content = format!("--content {}", path(&folder));
    inspected(&content).script("tap play; tap Expert");
    let mut kiosk = inspected(&format!("--level cb-19 {content}"));
    tap_through(&mut kiosk, "next");
    kiosk.take_call(&level, ["best"; 3]);
    kiosk.count_down();
    kiosk.prepare(&level);
    read_notes(&mut kiosk);
    kiosk.line("tap Continue");
    kiosk.count_down();
    tap_through(&mut kiosk, "next");
    kiosk.script("tap got-it; tap Blueprint; tap Blueprint");
    let circuit = &level["phases"][1]["circuit"];
    // Readings earn the math cards.
    for reading in list(&circuit["readings"]) {
        let [red, black] = ["red", "black"].map(|key| text(&reading[key]));
        kiosk.script(&format!("tap {red}; tap {black}; wait 600; wait 1500"));
    }
    for card in list(&circuit["math"]) {
        kiosk.line("tap math");
        kiosk.line(&format!("tap {}", quoted(&card["answer"])));
        kiosk.line("tap got-it");
    }
    kiosk.script("tap Blueprint; tap log; wait 590000");
    read_notes(&mut kiosk);
    kiosk.line("tap Continue");
    read_notes(&mut kiosk);
    assert_eq!(kiosk.name(), "report");
}

#[test]
fn a_story_level_at_every_limit_fits() {
    let (folder, level) = filled("every-place");
    let start = |more: &str| inspected(&format!("--level every-place --content {} {more}", path(&folder)));
    assert_eq!(start("").name(), "level-intro");
    let mut quiz = start("--phase 1");
    quiz.script("tap packet; tap close");
    for _ in 0..2 {
        let prompt = quiz.label("question");
        let questions = list(&level["phases"][0]["read-the-plan"]["questions"]);
        let question = questions.iter().find(|it| it["prompt"] == *prompt).unwrap();
        quiz.line(&format!("tap {}", quoted(&question["choices"][1])));
        quiz.line("tap got-it");
    }
    read_notes(&mut quiz);
    start("--phase 2").script("tap step.f; tap step.a");
    start("--phase 3").script("tap SAFE; tap got-it; tap SAFE; tap got-it");
}
