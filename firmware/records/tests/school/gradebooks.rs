//! The form in which each school system gets its marks back.

use crate::fixtures::*;
use crate::records::export::{self, File, Level};
use crate::records::*;

const CANVAS: &str = "Student,ID,SIS User ID,Section,Quiz (7)\n\"Brandt, Zoë\",71,T20,Days,9\n\"Vega, Tomás\",72,0042,Days,8\n";

fn level(id: &str, title: &str, max_score: u32) -> Level {
    let info = LevelInfo { id: id.into(), max_score, skills: vec!["Safety".into()] };
    Level { info, title: title.into(), game: "Circuit Breaker".into() }
}

fn catalog() -> Vec<Level> {
    vec![level("cb-01", "First Day", 2000), level("fif-regular-hard", "Final Score (2)", 3000)]
}

fn text(file: &File) -> &str {
    str::from_utf8(&file.bytes).unwrap()
}

fn lines(csv: &str) -> Vec<&str> {
    csv.strip_prefix('\u{feff}').unwrap().split_terminator("\r\n").collect()
}

fn gradebooks(store: &Store) -> Vec<File> {
    export::gradebooks(&store.lab(), &catalog(), &store.lab().class(None)).unwrap()
}

fn relay(level: &str, stations: &[u32], score: u32) -> AttemptBody {
    let mut run = AttemptBody { score, ..body(level, stations, 3) };
    run.phases.iter_mut().for_each(|phase| phase.kind = "frame-up:crate".into());
    run
}

fn busy_class() -> Store {
    let mut store = store(CANVAS);
    let mut best = body("cb-01", &[900, 875], 1);
    best.mistakes.push(Mistake {
        phase: 0,
        code: "no-ground".into(),
        text: "The box has <no> ground.".into(),
    });
    play(&mut store, "Zoë", best, NOON);
    play(&mut store, "Zoë", body("cb-01", &[100, 100], 2), NOON);
    // Two stations of three, with the tier's multiplier.
    play(&mut store, "Zoë", relay("fif-regular-hard", &[900, 900], 3150), RESET_CLOCK);
    play(&mut store, "Tomás", body("field-21734", &[640], 4), NOON);
    store.write(&[Draft::new(Change::Attempt(Student::Guest, body("cb-01", &[0, 0], 5)), NOON)]).unwrap();
    store
}

#[test]
fn canvas_gets_its_own_columns_back_and_then_best_percentages() {
    let [book] = &gradebooks(&busy_class())[..] else { panic!() };
    let expected = [
        "Student,ID,SIS User ID,Section,cb-01 First Day,fif-regular-hard Final-Score 2",
        "Points Possible,,,,100,100",
        "\"Brandt, Zoë\",71,T20,Days,89,60",
        "\"Vega, Tomás\",72,0042,Days,,",
    ];
    assert_eq!((book.name.as_str(), lines(text(book))), ("gradebook.csv", expected.to_vec()));
    let again = roster::read(&book.name, &book.bytes).unwrap();
    assert_eq!(again.students, roster::read("", CANVAS.as_bytes()).unwrap().students);
}

#[test]
fn each_kind_of_roster_gets_a_gradebook_of_its_own() {
    let mut store = store("First name,Surname,Email address\nRuth,Achebe,r@x.example\n");
    enroll(&mut store, CANVAS);
    store.add_student("Ken", "Ito", None).unwrap();
    let books = gradebooks(&store);
    let last_lines: Vec<_> =
        books.iter().map(|book| (book.name.as_str(), lines(text(book)).pop().unwrap())).collect();
    let expected = [
        ("gradebook.csv", "\"Vega, Tomás\",72,0042,Days,,"),
        ("gradebook-2.csv", "Ruth,Achebe,r@x.example,,"),
        ("gradebook-3.csv", ",Ken Ito,,"),
    ];
    assert_eq!(last_lines, expected);
    assert_eq!(lines(text(&books[1])).len(), 2);
}
