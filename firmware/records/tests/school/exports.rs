//! Gradebooks, attempts and reports.

use board::flash::FakeFlash;
use jiff::tz::{self, TimeZone};
use serde_json::{Value, json};

use crate::fixtures::*;
use crate::records::export::{self, File, Level};
use crate::records::*;

const CANVAS: &str = "Student,ID,SIS User ID,Section,Quiz (7)\n\"Brandt, Zoë\",71,T20,Days,9\n\"Vega, Tomás\",72,0042,Days,8\n";

fn level(id: &str, title: &str) -> Level {
    let info = LevelInfo { id: id.into(), skills: vec!["Safety".into()] };
    Level { info, title: title.into(), game: "Circuit Breaker".into(), is_hidden: false }
}

fn catalog() -> Vec<Level> {
    vec![level("cb-01", "First Day"), level("fif-regular-hard", "Final Score (2)")]
}

fn text(file: &File) -> &str {
    str::from_utf8(&file.bytes).unwrap()
}

fn lines(csv: &str) -> Vec<&str> {
    csv.strip_prefix('\u{feff}').unwrap().split_terminator("\r\n").collect()
}

fn gradebooks(store: &Store) -> Vec<File> {
    export::gradebooks(&store.roll(), export::Columns::Levels(&catalog()), &store.roll().class(None)).unwrap()
}

fn reports(store: &Store) -> Vec<File> {
    export::reports(
        &store.roll(),
        &catalog(),
        &store.roll().class(None),
        &TimeZone::fixed(tz::offset(13)),
        &[],
    )
    .collect()
}

fn attempts(store: &Store) -> [String; 2] {
    let (mut csv, mut json) = (Vec::new(), Vec::new());
    export::attempts_csv(&store.roll(), &catalog(), None, &mut csv).unwrap();
    export::attempts_json(&store.roll(), &catalog(), None, &mut json).unwrap();
    [csv, json].map(|bytes| String::from_utf8(bytes).unwrap())
}

fn everything(store: &Store) -> Vec<String> {
    let files = [gradebooks(store), reports(store)].concat();
    files.iter().map(|file| format!("{}\n{}", file.name, text(file))).chain(attempts(store)).collect()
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
fn the_gradebook_agrees_with_the_instructors_grid() {
    let roll = busy_class().roll();
    let levels: Vec<_> = catalog().into_iter().map(|level| level.info).collect();
    let zoe = roll.grid(&roll.class(None), &levels).remove(0);
    assert_eq!(zoe.cells.into_iter().map(|cell| cell.unwrap().percent).collect::<Vec<_>>(), [89, 60]);
}

#[test]
fn an_exam_counts_only_its_own_tries_and_an_abandoned_one_is_zero() {
    let mut store = busy_class();
    let jobs: Vec<JobCode> = ["21734", "30001"].map(|code| code.parse().unwrap()).to_vec();
    store
        .edit(Edit::Exam { section: "Days".into(), exam: Some(Exam { jobs: jobs.clone(), tries: 2 }) })
        .unwrap();
    let zoe = id(&store.roll(), "Zoë");
    for score in [720, 500] {
        let sitting = store.begin_exam(zoe, "Days", jobs[0]).unwrap();
        store.save_exam_attempt(&sitting, body("field-21734", &[score], 6)).unwrap();
    }
    store.begin_exam(zoe, "Days", jobs[1]).unwrap();
    let book = gradebooks(&store).remove(0);
    let ends = [",Exam job 1 Days,Exam job 2 Days", ",100,100,100,100", "Days,89,60,72,0", "Days,,,,"];
    for (line, end) in lines(text(&book)).iter().zip(ends) {
        assert!(line.ends_with(end), "{line}");
    }
    assert!(text(&reports(&store)[0]).contains("Job 1: <b>72%</b>"));
    for handed_out in [reports(&store), gradebooks(&store)].concat() {
        assert!(
            !["21734", "30001"].iter().any(|code| text(&handed_out).contains(code)),
            "{}",
            handed_out.name
        );
    }
}

#[test]
fn an_ended_term_can_still_be_exported() {
    let mut store = busy_class();
    let before = gradebooks(&store);
    store.edit(Edit::EndTerm { name: "Fall".into() }).unwrap();
    enroll(&mut store, CANVAS);
    play(&mut store, "Zoë", body("cb-01", &[1000, 1000], 7), NOON);
    let roll = store.roll();
    assert_eq!(
        export::gradebooks(&roll, export::Columns::Levels(&catalog()), &roll.class_in(Term::FIRST, None))
            .unwrap(),
        before
    );
    assert!(text(&gradebooks(&store)[0]).contains("T20,,Days,100\r\n"));
}

#[test]
fn attempts_as_csv_and_json() {
    assert_eq!(serde_json::from_str::<Value>(&attempts(&store(CANVAS))[1]).unwrap(), json!([]));
    let store = busy_class();
    let ([csv, json], first) = (attempts(&store), store.roll().attempts().next().unwrap());
    let term = store.roll().term_name(Term::FIRST);
    let expected = [
        "time,time_trusted,term,student_id,student,sections,level,title,game,exam,percent,score,stars,grade,\
         accuracy,trips,finished_in_time,seconds,attempt,kiosk,mistakes,points,points_possible,standing,\
         unhurried_percent,lab_seconds"
            .to_owned(),
        format!(
            "2027-01-15T12:00:00.000Z,true,{term},T20,Zoë Brandt,Days,cb-01,First Day,Circuit Breaker,,89,1775,2,B,\
             85,0,true,61,{},{},no-ground,1775,2000,marked,100,61",
            first.uuid, first.kiosk.0
        ),
    ];
    assert_eq!(lines(&csv)[..2], expected);
    assert!(lines(&csv)[3].starts_with("1970-01-02T00:00:00.000Z,false,"));

    let json: Vec<Value> = serde_json::from_str(&json).unwrap();
    let column = |name: &str| json.iter().map(|it| it[name].clone()).collect::<Value>();
    assert_eq!(column("percent"), json!([89, 10, 60, 64, 0]));
    assert_eq!(column("student_id"), json!(["T20", "T20", "T20", "0042", null]));
    assert_eq!(json[4]["student"], "Guest");
    assert_eq!(json[0]["phases"][1]["score"], 875);
}

#[test]
fn a_report_shows_one_students_work_and_marks_a_doubtful_date() {
    let reports = reports(&busy_class());
    assert_eq!(reports[0].name, "report-brandt-zoe-t20.html");
    let page = text(&reports[0]);
    for part in [
        "<h1>Zoë Brandt</h1>",
        "<b>75%</b>average best score",
        "<td>First Day</td><td><b>89%</b></td><td class=\"stars\">★★☆</td><td>2</td><td>Jan 16</td>",
        "<td>Jan 2?</td>",
        "<span>Safety</span><b>2/2</b>",
        "<b>1×</b> The box has &lt;no&gt; ground.",
    ] {
        assert!(page.contains(part), "{part} in {page}");
    }
    assert!(!["Vega", "<script", "src=", "href=", "url("].iter().any(|it| page.contains(it)));
}

#[test]
fn names_stay_text() {
    let mut store =
        store("ID,First,Last,Section\n-1,=SUM(A1),a;@b,<i>+x\n../2,<script>,\"\"\"O'Neil\"\" & co\",\n");
    play(&mut store, "=SUM(A1)", body("cb-01", &[1, 1], 0), NOON);
    assert!(lines(text(&gradebooks(&store)[0])).contains(&"'-1,'=SUM(A1),a;'@b,<i>+x,0"));
    assert!(attempts(&store)[0].contains(",'-1,'=SUM(A1) a;'@b,"));
    let pages = everything(&store)[1..3].concat();
    assert!(pages.contains("<h1>&lt;script&gt; &quot;O&#39;Neil&quot; &amp; co</h1>"));
    assert!(!pages.contains("<script") && !pages.contains("<i>+"));
}

#[test]
fn file_names_are_safe_and_differ_in_more_than_case_or_accents() {
    let long = "x".repeat(150);
    let store = store(&format!("id,name\na/b,José Paz\nA.B,JOSE PAZ\n,../CON\n1,{long}\n2,{long}\n"));
    let mut names: Vec<_> = reports(&store).into_iter().map(|file| file.name).collect();
    names.sort();
    let long = format!("report-{}-{}", &long[..23], &long[..27]);
    let stems = [
        "report-con",
        "report-paz-jose-a-b-2",
        "report-paz-jose-a-b",
        &format!("{long}-1"),
        &format!("{long}-2"),
    ];
    assert_eq!(names, stems.map(|stem| format!("{stem}.html")));
}

#[test]
fn pins_and_badges_change_no_export_and_nor_does_a_restore() {
    let mut store = busy_class();
    let (before, zoe) = (everything(&store), id(&store.roll(), "Zoë"));
    store.edit(Edit::Pin(PinHolder::Student(zoe), Some("4821".parse().unwrap()))).unwrap();
    store.edit(Edit::Badge(zoe, "990011".into())).unwrap();
    assert_eq!(everything(&store), before);

    let mut restored = Store::open(FakeFlash::default());
    restored.restore(&Backup::read(&store.backup(&[]).unwrap()).unwrap(), Accept::ALL).unwrap();
    assert_eq!(everything(&restored), before);
}

#[test]
fn a_relay_is_known_by_its_stations_and_not_by_its_id() {
    let mut store = store(CANVAS);
    // Half of each station, and half the clock on Expert: (1500 + 250) x 2.
    play(&mut store, "Zoë", relay("shop-relay", &[500, 500, 500], 3500), NOON);
    play(&mut store, "Zoë", body("fif-primer", &[900, 700], 1), NOON);
    let (roll, catalog) = (store.roll(), [level("shop-relay", "Relay"), level("fif-primer", "Primer")]);
    let books = export::gradebooks(&roll, export::Columns::Levels(&catalog), &roll.class(None)).unwrap();
    assert_eq!(lines(text(&books[0]))[2], "\"Brandt, Zoë\",71,T20,,Days,50,80");
    let grid = roll.grid(&roll.class(None), &catalog.map(|level| level.info));
    assert_eq!(Vec::from_iter(grid[0].cells.iter().flatten().map(|cell| cell.percent)), [50, 80]);
}

#[test]
fn a_level_that_is_no_longer_listed_keeps_its_marks_and_its_title() {
    let mut store = store("id,name\nT20,Zoë Brandt\n");
    let marks = Marks { earned: 1900, possible: 2000 };
    let marking = Some(Marking { title: "Old Job".into(), marks, ..Marking::default() }.into());
    play(&mut store, "Zoë", AttemptBody { marking, ..body("cb-77", &[1000, 900], 1) }, NOON);
    play(&mut store, "Zoë", body("cb-78", &[500, 500, 500], 2), NOON);
    assert_eq!(lines(text(&gradebooks(&store)[0])), ["id,name,cb-77 Old Job,cb-78", "T20,Zoë Brandt,95,50"]);
    assert!(text(&reports(&store)[0]).contains("<td>Old Job</td><td><b>95%</b>"));
}
