//! A course gives the same result however people save or type it. `course.xlsx` was written by openpyxl.

use jiff::civil::date;
use jiff::tz::TimeZone;

use crate::fixtures::{CLASS, store};
use crate::records::Term;
use crate::records::course::file::{self, CourseRow, DateOrder, Reading};

const PLAIN: &str = "Assignment,Section,Opens,Due,Jobs\nWeek 1,,2027-01-11,2027-01-15,cb-01; cb-02\n\
                     Week 2,AM,,2027-02-03,cb-03; field-easy; field-easy\n";

fn read_in(bytes: &[u8], order: Option<DateOrder>) -> Result<Vec<CourseRow>, String> {
    let levels = [("cb-01", "Dead Outlet"), ("cb-02", "Lights, Camera and Action"), ("cb-03", "Pigtails")];
    let reading = Reading {
        levels: &levels.map(|(id, title)| (id.into(), title.into())),
        sections: &["AM".into(), "PM".into()],
        section: None,
        today: date(2026, 12, 30),
        zone: &TimeZone::UTC,
        start: Some(date(2027, 1, 11)),
        order,
        skips_unknown_jobs: false,
    };
    file::read("plan.csv", bytes, &reading).map(|it| it.rows).map_err(|it| it.to_string())
}

fn read(text: &str) -> Result<Vec<CourseRow>, String> {
    read_in(text.as_bytes(), None)
}

#[track_caller]
fn assert_same(text: &str) {
    assert_eq!(read(text), read(PLAIN), "{text}");
}

#[test]
fn the_plain_file_means_what_it_says() {
    let line = |it: &CourseRow| {
        let jobs = Vec::from_iter(it.jobs.iter().map(ToString::to_string)).join(" ");
        format!("{} {:?} {:?} {} {jobs}", it.name, it.section, it.opens, it.due)
    };
    let expected = [
        "Week 1 None Some(2027-01-11T00:00:00) 2027-01-15T23:59:59 cb-01 cb-02",
        "Week 2 Some(\"AM\") None 2027-02-03T23:59:59 cb-03 field-easy field-easy",
    ];
    assert_eq!(Vec::from_iter(read(PLAIN).unwrap().iter().map(line)), expected);
}

#[test]
fn however_it_is_saved() {
    let commas = PLAIN.replace(',', "\t").replace(';', ",");
    for text in [
        format!("\u{feff}{}", PLAIN.replace('\n', "\r\n")),
        PLAIN.replace('\n', "\r"),
        commas.replace('\t', ";"),
        format!("sep=;\n{}", commas.replace('\t', ";")),
        commas.clone(),
        PLAIN.replace(',', " , "),
        format!("Electrical 101,,,,\n,,,,\n{PLAIN},,,,\nSpring break,,,,\n"),
    ] {
        assert_same(&text);
    }
    let utf16: Vec<_> = format!("\u{feff}{commas}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [&utf16[..], include_bytes!("course.xlsx")] {
        assert_eq!(read_in(bytes, None), read(PLAIN));
    }
}

#[test]
fn however_its_titles_and_jobs_are_typed() {
    for (usual, typed) in [
        ("Assignment,Section,Opens,Due,Jobs", "NAME,class,Start date,due_date,Job(s)"),
        ("Week 1,", "Week 1,All"),
        (",AM,", ",am,"),
        ("cb-01; cb-02", "CB-01, CB-02"),
        ("cb-01; cb-02", "cb1 cb2"),
        ("cb-01; cb-02", "cb-01 to cb-02"),
        ("cb-01; cb-02", "cb-01–02"),
        ("cb-01; cb-02", "\"dead outlet and Lights, Camera and Action\""),
        ("cb-01; cb-02", "\"cb-01\ncb-02\""),
        ("; field-easy; field-easy", " + 2 easy Field Calls"),
        ("; field-easy; field-easy", "; two field calls (easy)"),
        ("; field-easy; field-easy", "\n,,,,Field Call easy x2"),
    ] {
        assert_same(&PLAIN.replace(usual, typed));
    }
}

#[test]
fn however_its_dates_are_spelled() {
    for [opens, first, second] in [
        ["1/11/2027", "1/15/2027", "2/3/2027"],
        ["11.01.27", "15.01.27", "03.02.27"],
        ["Jan 11, 2027", "\"January 15th, 2027\"", "3 Feb 2027"],
        ["11-Jan", "15-Jan", "3-Feb"],
        ["Mon 1/11", "Fri 1/15 11:59 PM", "Wed 2/3"],
        ["46398", "46402", "46421"],
        ["2027/1/11 0:00", "2027-01-15T00:00:00", "20270203"],
        ["week 1", "Week 1 Friday", "Wed wk 4"],
    ] {
        assert_same(
            &PLAIN.replace("2027-01-11", opens).replace("2027-01-15", first).replace("2027-02-03", second),
        );
    }
}

#[test]
fn every_fault_is_named_with_its_row() {
    let doubtful =
        "Assignment,Due,Jobs\nOne,03/04/2027,cb-01\nTwo,2027-02-30,cb-02\nThree,May 5 2027,Pigtials\n";
    let message = read(doubtful).unwrap_err();
    let expected = [
        ("2", "\"03/04/2027\" is ambiguous: it may be March 4 or April 3"),
        ("3", "\"2027-02-30\" is not a date"),
        ("4", "\"Pigtials\" is an unknown job; did you mean \"pigtails\"?"),
    ];
    assert_eq!(message.lines().count(), 3, "{message}");
    for (line, (row, cause)) in message.lines().zip(expected) {
        assert!(
            line.starts_with("plan.csv, ") && line.contains(&format!(" {row}: ")) && line.contains(cause),
            "{line}"
        );
    }
    let told = read_in(b"Assignment,Due,Jobs\nOne,03/04/2027,cb-01\n", Some(DateOrder::DayFirst));
    assert_eq!(told.unwrap()[0].due.date(), date(2027, 4, 3));
    for (usual, typed, cause) in [
        ("Due", "When", "no column is titled \"Due\""),
        ("2027-01-11", "2027-01-16", "after it is due"),
        ("2027-01-15", "Thu Jan 15 2027", "wrong weekday"),
        ("Week 2,AM", "week 1,", "with other dates"),
        ("field-easy; field-easy", "3 Field Calls", "give a tier"),
        ("cb-01; cb-02", "", "has no jobs"),
    ] {
        let message = read(&PLAIN.replace(usual, typed)).unwrap_err();
        assert!(message.contains(cause), "{message}");
    }
}

#[test]
fn importing_again_updates_and_doubles_nothing() {
    let mut store = store(CLASS);
    let mut import = |text: &str| {
        let done = store.import_course(&read(text).unwrap(), &TimeZone::UTC).unwrap();
        [done.added, done.updated, done.unchanged]
    };
    assert_eq!([import(PLAIN), import(PLAIN)], [[2, 0, 0], [0, 0, 2]]);
    assert_eq!(import(&PLAIN.replace("02-03", "02-05")), [0, 1, 1]);
    assert_eq!(store.roll().assignments(Term::FIRST)[1].due.local().date(), date(2027, 2, 5));
    for (name, expected) in [("Ohm's law - 1", [1, 0, 0]), ("OHM’S LAW – 1", [0, 1, 0])] {
        let rows = read(&format!("Assignment,Due,Jobs\n{name},2027-03-01,cb-01\n")).unwrap();
        let done = store.import_course(&rows, &TimeZone::UTC).unwrap();
        assert_eq!([done.added, done.updated, done.unchanged], expected);
    }
}
