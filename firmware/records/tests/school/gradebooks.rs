//! The form in which each school system gets its marks back.

use board::flash::FakeFlash;

use crate::fixtures::*;
use crate::records::export::{self, Level};
use crate::records::*;

const CANVAS: &str = "Student,ID,SIS User ID,SIS Login ID,Section,Quiz (7)\n    Points Possible,,,,,10.00\n\
                      \"Brandt, Zoë\",71,T20,zb,Days,9\n\"Vega, Tomás\",72,0042,tv,Days,8\n";

fn catalog() -> Vec<Level> {
    let level = |id: &str, title: &str| Level {
        info: LevelInfo { id: id.into(), skills: Vec::new() },
        title: title.into(),
        game: "Circuit Breaker".into(),
        is_hidden: false,
    };
    vec![level("cb-01", "First Day"), level("cb-02", "Final Score (2)"), level("cb-03", "Never Played")]
}

fn mark(store: &mut Store, given: &str, level: &str, percent: u32) {
    play(store, given, body(level, &[percent * 10], 1), NOON);
}

/// Zoë has 89 on the first level, and nobody has anything else.
fn marked(roster: &str) -> Store {
    let mut store = store(roster);
    mark(&mut store, "Zoë", "cb-01", 89);
    store
}

fn text(bytes: &[u8]) -> String {
    str::from_utf8(bytes).unwrap().strip_prefix('\u{feff}').unwrap().replace("\r\n", "\n")
}

/// Each with its name on the first line.
fn files(store: &Store) -> Vec<String> {
    let files =
        export::gradebooks(&store.roll(), export::Columns::Levels(&catalog()), &store.roll().class(None))
            .unwrap();
    files.iter().map(|file| format!("{}\n{}", file.name, text(&file.bytes))).collect()
}

fn sheet(store: &Store) -> String {
    text(
        &export::gradebook(&store.roll(), export::Columns::Levels(&catalog()), &store.roll().class(None))
            .unwrap(),
    )
}

#[test]
fn canvas_gets_its_own_columns_back_and_one_for_each_level_that_was_played() {
    let mut store = marked(CANVAS);
    for (given, level, percent) in [("Zoë", "cb-02", 60), ("Tomás", "cb-01", 0), ("Tomás", "cb-02", 100)] {
        mark(&mut store, given, level, percent);
    }
    let expected = "Student,ID,SIS User ID,SIS Login ID,Section,cb-01 First Day,cb-02 Final-Score 2\n\
                    Points Possible,,,,,100,100\n\
                    \"Brandt, Zoë\",71,T20,zb,Days,89,60\n\
                    \"Vega, Tomás\",72,0042,tv,Days,0,100\n";
    assert_eq!(files(&store), [format!("gradebook.csv\n{expected}")]);
    assert_eq!(sheet(&store), expected);
}

#[test]
fn no_file_for_a_system_has_a_blank_mark() {
    let mut store = marked(&format!("{CANVAS}\"Ito, Ken\",73,T23,ki,Days,7\n"));
    mark(&mut store, "Zoë", "cb-02", 60);
    mark(&mut store, "Tomás", "cb-01", 75);
    let expected = [
        "gradebook.csv\nStudent,ID,SIS User ID,SIS Login ID,Section,cb-01 First Day\nPoints Possible,,,,,100\n\
         \"Brandt, Zoë\",71,T20,zb,Days,89\n\"Vega, Tomás\",72,0042,tv,Days,75\n",
        "gradebook-2.csv\nStudent,ID,SIS User ID,SIS Login ID,Section,cb-02 Final-Score 2\nPoints Possible,,,,,100\n\
         \"Brandt, Zoë\",71,T20,zb,Days,60\n",
        "gradebook-overview.csv\nStudent ID,Name,Section,cb-01 First Day,cb-02 Final-Score 2\n\
         T20,Zoë Brandt,Days,89,60\nT23,Ken Ito,Days,,\n0042,Tomás Vega,Days,75,\n",
    ];
    assert_eq!(files(&store), expected);
}

#[test]
fn a_column_that_canvas_has_keeps_its_id_its_points_and_the_instructors_grades() {
    let store = marked(&CANVAS.replace("Quiz (7)", "cb-01 First Day (7)"));
    let expected = "Student,ID,SIS User ID,SIS Login ID,Section,cb-01 First Day (7)\nPoints Possible,,,,,10\n\
                    \"Brandt, Zoë\",71,T20,zb,Days,8.9\n\"Vega, Tomás\",72,0042,tv,Days,8\n";
    assert_eq!(sheet(&store), expected);
    assert!(!files(&store)[0].contains("Vega"));
}

#[test]
fn the_instructors_other_grades_are_not_kept() {
    let roll = store(&CANVAS.replace("Quiz (7)", "Safety Quiz (7)")).roll();
    assert!(!format!("{:?}", roll.class(None)).contains("Quiz"));
}

#[test]
fn a_trimmed_canvas_roster_gets_back_the_columns_that_canvas_needs() {
    for (roster, titles, row) in [
        ("Student,SIS User ID\n\"Brandt, Zoë\",T20", "ID,SIS User ID,SIS Login ID,Section", ",T20,,"),
        (
            "Student,ID,SIS User ID,Section\n\"Brandt, Zoë\",71,T20,Days",
            "ID,SIS User ID,SIS Login ID,Section",
            "71,T20,,Days",
        ),
        ("Section,SIS Login ID,Student\nDays,zb,\"Brandt, Zoë\"", "ID,SIS Login ID,Section", ",zb,Days"),
        ("Student,ID\n\"Brandt, Zoë\",71", "ID,Section", "71,"),
        ("LastName,FirstName,ID,Section\nBrandt,Zoë,71,Days", "ID,Section", "71,Days"),
        ("Student,Section\nPoints Possible,\n\"Brandt, Zoë\",Days", "ID,Section", ",Days"),
    ] {
        let blanks = ",".repeat(titles.split(',').count());
        let expected = format!(
            "Student,{titles},cb-01 First Day\nPoints Possible{blanks},100\n\"Brandt, Zoë\",{row},89\n"
        );
        assert_eq!(sheet(&marked(roster)), expected, "{roster}");
    }
}

#[test]
fn moodle_gets_only_keys_that_every_student_has() {
    let titles = "First name,Surname,ID number,Email address,cb-01 First Day (Real)";
    let mut store =
        marked(&format!("{titles}\nZoë,Brandt,T20,z@x.example,-\nTomás,Vega,,t@x.example,55.00\n"));
    let expected = "First name,Surname,Email address,cb-01 First Day\nZoë,Brandt,z@x.example,89\n";
    assert_eq!(sheet(&store), format!("{expected}Tomás,Vega,t@x.example,55.00\n"));
    assert_eq!(files(&store)[0], format!("gradebook.csv\n{expected}"));

    enroll(&mut store, &format!("{titles}\nKen,Ito,T23,,-\n"));
    mark(&mut store, "Ken", "cb-01", 70);
    assert_eq!(
        files(&store)[1],
        "gradebook-2.csv\nFirst name,Surname,ID number,cb-01 First Day\nKen,Ito,T23,70\n"
    );
}

#[test]
fn blackboard_gets_back_the_titles_that_hold_its_ids() {
    let mut store = marked(
        "Last Name\tFirst Name\tUsername\tAvailability\tcb-01 First Day [Total Pts: 50 Score] |4417\n\
         Brandt\tZoë\tzb\tYes\t\nVega\tTomás\ttv\tYes\t40.00\n",
    );
    mark(&mut store, "Zoë", "cb-02", 60);
    let expected = "Last Name,First Name,Username,cb-01 First Day [Total Pts: 50 Score] |4417,cb-02 Final-Score 2\n\
                    Brandt,Zoë,zb,44.5,60\nVega,Tomás,tv,40.00,\n";
    assert_eq!(sheet(&store).replace('"', ""), expected);
    assert!(sheet(&store).ends_with("\"Vega\",\"Tomás\",\"tv\",\"40.00\",\"\"\n"));
    assert!(files(&store).iter().all(|file| !(file.contains("|4417") && file.contains("Vega"))));
}

#[test]
fn two_courses_each_get_the_column_under_their_own_id() {
    let course =
        |id: u32, row: &str| format!("Username,Name,cb-01 First Day [Total Pts: 100 Score] |{id}\n{row},\n");
    let mut store = marked(&course(11, "zb,Zoë Brandt"));
    enroll(&mut store, &course(22, "tv,Tomás Vega"));
    mark(&mut store, "Tomás", "cb-01", 75);
    let files = files(&store);
    assert!(files[0].ends_with("|11\"\n\"zb\",\"Zoë Brandt\",\"89\"\n"), "{files:?}");
    assert!(files[1].ends_with("|22\"\n\"tv\",\"Tomás Vega\",\"75\"\n"), "{files:?}");
}

#[test]
fn brightspace_gets_its_keys_points_grades_and_its_last_column() {
    let mut store = marked(
        "OrgDefinedId,Username,Last Name,First Name,Email,cb-01 First Day Points Grade <Numeric MaxPoints:20>,\
         End-of-Line Indicator\n#0020,#zb,Brandt,Zoë,z@x.example,,#\n",
    );
    mark(&mut store, "Zoë", "cb-02", 60);
    let expected = "OrgDefinedId,Username,cb-01 First Day Points Grade,cb-02 Final-Score 2 Points Grade,\
                    End-of-Line Indicator\n#0020,#zb,17.8,60,#\n";
    assert_eq!(files(&store), [format!("gradebook.csv\n{expected}")]);
}

#[test]
fn a_brightspace_roster_that_was_stored_without_its_last_column_still_goes_back() {
    let columns = [("Username", "#zb"), ("Last Name", "Brandt"), ("First Name", "Zoë")];
    let columns = columns.map(|(title, value)| (title.to_owned(), value.to_owned())).to_vec();
    let row = RosterRow { given: "Zoë".into(), school_id: "#zb".into(), columns, ..RosterRow::default() };
    let mut store = Store::open(FakeFlash::default());
    store.enroll(&[row], None).unwrap();
    mark(&mut store, "Zoë", "cb-01", 89);
    assert_eq!(sheet(&store), "Username,cb-01 First Day Points Grade,End-of-Line Indicator\n#zb,89,#\n");
}

#[test]
fn a_typed_list_gets_its_own_columns_and_every_student() {
    let expected = "gradebook.csv\nid,name,cb-01 First Day\nT20,Zoë Brandt,89\n0042,Tomás Vega,\n";
    assert_eq!(files(&marked(CLASS)), [expected]);
}

#[test]
fn a_later_list_of_badges_does_not_cut_the_way_back_to_canvas() {
    let mut store = marked(CANVAS);
    let before = sheet(&store);
    enroll(&mut store, "ID,Name,Badge\nT20,Zoë Brandt,5150\n");
    assert_eq!(sheet(&store), before);
}

#[test]
fn students_from_two_kinds_of_file_get_a_file_each_and_share_one_sheet() {
    let mut store = marked(CANVAS);
    mark(&mut store, "Tomás", "cb-01", 75);
    enroll(&mut store, "ID,Name\n72001,Ken Ito\n");
    mark(&mut store, "Ken", "cb-01", 70);
    assert_eq!(files(&store)[1..], ["gradebook-2.csv\nID,Name,cb-01 First Day\n72001,Ken Ito,70\n"]);
    assert!(sheet(&store).contains("Days,89\n\"Ito, Ken\",,72001,,,70\n\"Vega"), "{}", sheet(&store));

    let mut store = marked("First name,Surname,Email address\nZoë,Brandt,z@x.example\n");
    store.add_student("Ken", "Ito", Some("Days")).unwrap();
    assert_eq!(
        sheet(&store),
        "Student ID,Name,Section,cb-01 First Day\nz@x.example,Zoë Brandt,,89\n,Ken Ito,Days,\n"
    );
}
