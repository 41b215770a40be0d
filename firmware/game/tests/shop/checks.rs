use content::check_work::Tool;
use tradebench_game::check_work::{CheckAction, CheckWork};
use tradebench_game::{Action, MiniGame};

use crate::{Student, TRADES, WALL, assert_refused, read};

impl Student {
    fn checks(&self) -> &CheckWork {
        let MiniGame::CheckWork(checks) = &self.run.play().game else { panic!("another game") };
        checks
    }
}

/// Each check's right reading, and whether it passes.
fn findings(source: &str, edits: &[(&str, &str)]) -> Vec<(String, bool)> {
    let student = Student::new(read(source, edits).unwrap(), 1, 1);
    let inspections = student.checks().inspections.iter();
    inspections.map(|it| (it.readings[it.right_reading].to_string(), it.assessment.passes())).collect()
}

fn owned<const N: usize>(findings: [(&str, bool); N]) -> [(String, bool); N] {
    findings.map(|(reading, passes)| (reading.to_owned(), passes))
}

#[test]
fn readings_and_verdicts_come_from_the_drawings() {
    let wall = [
        ("37 11/16\"", false),
        ("Between the lines", true),
        ("Top leans right", false),
        ("Tight all along", true),
        ("Same length", true),
        ("2", false),
    ];
    assert_eq!(findings(WALL, &[]), owned(wall));
    let trades =
        [("50\"", false), ("As drawn", true), ("Right end too high", false), ("Gap at the tip", false)];
    assert_eq!(findings(TRADES, &[]), owned(trades));
}

#[test]
fn the_tolerance_itself_passes() {
    for (width, passes) in [("37 13/16", false), ("37 7/8", true), ("38 1/8", true), ("38 3/16", false)] {
        assert_eq!(findings(WALL, &[("37 11/16", width)])[0].1, passes, "{width}");
    }
    assert!(findings(TRADES, &[("move = [14, 0]", "move = [12, 0]")])[0].1);
}

#[test]
fn racking_keeps_the_lengths_and_spoils_the_diagonals() {
    let racked = findings(WALL, &[("37 11/16", "38"), ("without =", "rack = -1\nwithout =")]);
    // The opening leans 82.5/97.125 = 0.849, so its diagonals are 91.19 and 90.48; the square's gap is 16/97.125.
    let expected = owned([("38\"", true), ("Gap at the tip", false), ("11/16\" apart", false)]);
    assert_eq!([0, 3, 4].map(|check| racked[check].clone()), expected);
}

#[test]
fn a_corner_that_closes_opens_at_the_heel_of_a_square_set_into_it() {
    let leaning = findings(WALL, &[("part = \"stud-1\", lean = \"3/8\"", "part = \"end-1\", lean = 1")]);
    assert_eq!(leaning[3], ("Gap at the heel".into(), false));
}

#[test]
fn a_part_may_be_missing_or_elsewhere() {
    let kept = ("at_most = 48", "at_most = 50");
    let moved = ("move = [14, 0] }", "move = [14, 0] }, { part = \"light\", move = [20, 0] }");
    let missing = ("like = \"kitchen\"", "like = \"kitchen\"\nwithout = [\"light\"]");
    let found = [moved, missing].map(|edit| findings(TRADES, &[kept, edit])[1].clone());
    assert_eq!(found, owned([("Elsewhere", false), ("Not built", false)]));
}

#[test]
fn the_right_number_has_no_fixed_place() {
    let level = read(WALL, &[]).unwrap();
    let places: Vec<usize> = (0..40)
        .map(|seed| Student::new(level.clone(), 1, seed).checks().inspection().right_reading)
        .collect();
    assert!((0..4).all(|place| places.contains(&place)));
}

#[test]
fn a_wrong_tool_and_a_wrong_reading_each_cost_their_item() {
    let mut student = Student::new(read(WALL, &[]).unwrap(), 1, 1);
    let misread = (student.checks().inspection().right_reading + 1) % 4;
    for (actions, why) in [
        (vec![CheckAction::Take(Tool::Level), CheckAction::Take(Tool::Tape)], "so pull the tape"),
        (vec![CheckAction::Set, CheckAction::Read(misread)], "The blade reads 37 11/16\""),
    ] {
        for action in actions {
            student.act(Action::Check(action));
        }
        assert!(student.checks().explanation.as_ref().unwrap().finding.to_string().contains(why));
        student.wait(500);
        student.act(Action::Dismiss);
    }
    // 700 × 16/18 + 300 × 350/360.
    assert_eq!(student.score(), 914);
}

#[test]
fn a_check_that_cannot_be_taken_is_refused() {
    assert_refused(
        WALL,
        &[
            ("built = \"wall-built\"", "built = \"wall\"", "every check passes"),
            ("tape = \"width\"", "tape = \"depth\"", "no dimension with the name `depth`"),
            ("tape = \"width\"", "tape = \"width\", level = \"sole\"", "exactly one of"),
            ("level = \"header\"", "level = \"header\", at_most = 3", "only with `tape`"),
            ("level = \"header\"", "level = \"header\", tolerance = 0", "from 1/16 to 2"),
            ("level = \"header\"", "level = \"cripple-2\"", "cripple-2"),
        ],
    );
    assert_refused(
        TRADES,
        &[("part = \"outlet-2\", move = [14", "part = \"light\", move = [1", "too little to see")],
    );
}
