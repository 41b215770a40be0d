//! `[numbers]`: formulas, their mistakes, and packs that carry them.

use std::fs;

use tempfile::TempDir;
use tradebench_content::source::{SourceError, read_folder};
use tradebench_content::{Activity, ArtLibrary, Level, Pack, Question};

const LEVEL: &str = r#"id = "door"
game = "trades-build-off"
title = "Door"
tier = "easy"
badge = "1"
practice = true
skills = ["Plans"]
teaches = "Headers."

[numbers]
opening = [34, "31 1/2", 38]
header = "opening + 2 * 1.5"
room = ["hall", "den", "attic"]

[drawings.door]
title = "The {room} door"
parts = [{ name = "opening", material = "opening", at = [0, 0], size = ["{opening}", 80] }]
dimensions = [{ of = "opening", side = "below", text = "{} R.O." }]

[[phases]]
scene = { heading = "Door", text = "A door.", art = "scenes/door" }

[phases.read-the-plan]
task = "Answer."

[[phases.read-the-plan.questions]]
prompt = "How long is the header?"
picture = "plan:door"
choices = ["{header:frac} in", "{opening} in", "44 in"]
answer = "{header:frac} in"
why = "WHY"
"#;

fn read(old: &str, new: &str) -> Result<Pack, SourceError> {
    assert!(LEVEL.contains(old), "{old}");
    let folder = TempDir::new().unwrap();
    let picture = r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 8 8"></svg>"#;
    for (name, text) in
        [("levels/door.toml", &*LEVEL.replacen(old, new, 1)), ("art/scenes/door.svg", picture)]
    {
        let file = folder.path().join(name);
        fs::create_dir_all(file.parent().unwrap()).unwrap();
        fs::write(file, text).unwrap();
    }
    read_folder(folder.path(), &ArtLibrary::default())
}

fn question(level: &Level) -> &Question {
    let Activity::ReadThePlan(quiz) = &level.phases[0].activity else { panic!("no quiz") };
    &quiz.questions[0]
}

#[test]
fn the_drawing_the_answer_and_the_explanation_change_together_and_survive_packing() {
    let pack = read("WHY", "{opening} + 3").unwrap();
    let packed = Pack::from_bytes(&pack.to_bytes().unwrap()).unwrap();
    assert_eq!(packed, pack);
    let expected = [
        ["The hall door", "34\" R.O.", "37 in", "34 + 3"],
        ["The den door", "31 1/2\" R.O.", "34 1/2 in", "31 1/2 + 3"],
        ["The attic door", "38\" R.O.", "41 in", "38 + 3"],
    ];
    for (set, expected) in expected.into_iter().enumerate() {
        let level = packed.levels[0].variation(set).unwrap();
        let (drawing, question) = (&level.drawings[0], question(&level));
        assert_eq!([&drawing.title, &drawing.dimensions[0].text, &question.answer, &question.why], expected);
    }
    assert_eq!(packed.levels[0].variation(3), None);
}

#[test]
fn formulas_are_worked_and_written_as_documented() {
    for (formula, expected) in [
        ("{2 + 3 * 4} {(2 + 3) * 4} {10 - 4 - 3} {12 / 4 / 2} {-2 * 3}", "14 20 3 1.5 -6"),
        ("{1200 * 1000} W, {1200} W, {120} V, {0.1 + 0.2} A, {0}", "1,200,000 W, 1,200 W, 120 V, 0.3 A, 0"),
        (
            "{round(2 / 3, 0.01)} {up(1.47, 0.5)} {up(0.1 * 30)} {down(96 / 29.5)} {sqrt(225)}",
            "0.67 1.5 3 3 15",
        ),
        ("{31.5:frac} {5 / 8:frac} {HEADER :Feet}", "31 1/2 5/8 3'-1\""),
    ] {
        assert_eq!(question(&read("WHY", formula).unwrap().levels[0]).why, expected);
    }
}

#[test]
fn each_mistake_is_reported_once_with_its_line_and_its_value() {
    for (old, new, expected) in [
        ("WHY", "{headr}", "31: in `{headr}`, [numbers] has no `headr` yet; did you mean `header`?"),
        ("WHY", "{header", "31: a `{` has no `}`"),
        ("WHY", "{1 1/2}", "31: in `{1 1/2}`, `1/2` is left over"),
        ("WHY", "{room + 1}", "31: in `{room + 1}`, `room` is `hall`, which is not a number"),
        ("WHY", "{1 / 3}", "31: in `{1 / 3}`, 0.333333 has more than four decimal places"),
        ("WHY", "{1 / 3:frac}", "31: in `{1 / 3:frac}`, 0.3333 is between sixteenths"),
        (
            "WHY",
            "{round(1 / (opening - 38))}",
            "31: with value 3 of [numbers], in `{round(1 / (opening - 38))}`",
        ),
        ("44 in", "41 in", "29: with value 3 of [numbers], `41 in` is offered twice"),
        (", \"attic\"", "", "13: `room` has 2 entries, and the first list has 3"),
        ("2 * 1.5", "2 *", "12: in `header`, a number or a name is missing"),
        ("Headers.", "{header}", "8: `teaches` is the same in every attempt"),
    ] {
        let error = read(old, new).unwrap_err();
        assert!(error.to_string().contains(&format!("door.toml:{expected}")), "{expected}\n{error}");
        assert_eq!(error.0.len(), 1, "{error}");
    }
}
