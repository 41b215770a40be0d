//! Class lists as text. A student is written `id|given|family`, and then any sections.

use crate::records::roster::{self, Cause, SkipReason};

pub fn students(bytes: impl AsRef<[u8]>) -> Vec<String> {
    let roster = roster::read("class.csv", bytes.as_ref()).unwrap();
    let students = roster.students.into_iter();
    students.map(|it| [vec![it.school_id, it.given, it.family], it.sections].concat().join("|")).collect()
}

pub fn refusal(bytes: impl AsRef<[u8]>) -> (Option<usize>, Cause) {
    let error = roster::read("class.csv", bytes.as_ref()).unwrap_err();
    (error.place.map(|place| place.row), error.cause)
}

fn utf16(text: &str, bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(bytes).collect()
}

const PAIR: [&str; 2] = ["T20|Zoë|Brandt", "0042|Tomás|Vega"];

#[test]
fn one_class_in_many_shapes() {
    for text in [
        "id,name\nT20,Zoë Brandt\n0042,Tomás Vega",
        "\u{feff}NAME ;Student_ID\r\nBrandt, Zoë;T20\r\n;\r\n\r\nVega,Tomás;0042\r\n;\r\n",
        "Given name\tSurname\tID #\rZoë\tBrandt\tT20\rTomás\tVega\t'0042\r",
        "sep=|\nid|name\nT20|Zoë Brandt\n=\"0042\"|Tomás Vega\n",
        "ID, Name\nT20, \"Brandt, Zoë\"\n0042.0, \"Vega, Tomás\"\n",
        "Motor controls; spring\nName,Mr. Harlan\n\nNo.,ID,Last,First\n1,T20,Brandt,Zoë\n2,0042,Vega,Tomás\n",
        "id,name\nT20,Zoe\u{308}\u{a0} Brandt\u{200b}\n0042,Tomás Vega\n",
        "ID,\"Name (Last, First)\"\nT20,Brandt Zoë\n0042,\"Vega, Tomás\"\n",
        "ID,Name (first),Name (last)\nT20,Zoë,Brandt\n0042,Tomás,Vega\n",
        "Student,ID,Role,Active\nZoë Brandt,T20,Student,Active\nTomás Vega,0042,Student,Active\n",
        "ID;Name;Vorname\nT20;Brandt;Zoë\n0042;Vega;Tomás\n",
        "id,name\nPeriod 1,\nT20,Zoë Brandt\n,Period 2\nName,ID\nTomás Vega,0042\nTotal,2\n",
        "id,name\nT20,Zoë Brandt\n0042,Tomás Vega\nt20,ZOË BRANDT\n",
        "Last Name,First Name,Username,Student ID\nBrandt,Zoë,T20,\nVega,Tomás,tvega,0042\n",
    ] {
        assert_eq!(students(text), PAIR, "{text}");
    }
}

#[test]
fn any_encoding_that_a_spreadsheet_saves() {
    let text = "id\tname\r\nT20\tZoë Brandt\r\n0042\tTomás Vega\r\n";
    for bytes in [
        utf16(&format!("\u{feff}{text}"), u16::to_le_bytes),
        utf16(&format!("\u{feff}{text}"), u16::to_be_bytes),
        b"id,name,note\nT20,Zo\xEB Brandt,90\xB0C wire\n0042,Tom\xE1s Vega,\n".to_vec(),
    ] {
        assert_eq!(students(&bytes), PAIR, "{}", bytes.escape_ascii());
    }
    assert_eq!(students(b"id,name\nT20,\xC8\xE2\xE0\xED \xCF\xE5\xF2\xF0\xEE\xE2\n"), ["T20|Иван|Петров"]);
    assert_eq!(refusal(utf16(text, u16::to_le_bytes)), (None, Cause::NotATable));
    let mixed = refusal(b"\xEF\xBB\xBFid,name\n0042,Tom\xE1s Vega\n");
    assert!(matches!(mixed, (Some(2), Cause::Garbled(_))), "{mixed:?}");
}

#[test]
fn canvas() {
    let text = "Student,ID,SIS User ID,SIS Login ID,Section,Group (91),Final Score\n\
                ,,,,,Manual Posting,\n    Points Possible,,,,,5.00,(read only)\n\
                \"Brandt, Zoë\",71,T20,zb,Days,4,80\n\"Vega, Tomás\",72,,tv,Nights,,\n\
                \"Achebe, Ruth\",73,T22,ra,Days and Nights,,\n\"Ito, Ken\",74,T23,ki,Heating and Cooling,,\n\
                \"Student, Test\",99,,c0ffee,Days,,\n";
    assert_eq!(
        students(text),
        [
            "T20|Zoë|Brandt|Days",
            "72|Tomás|Vega|Nights",
            "T22|Ruth|Achebe|Days|Nights",
            "T23|Ken|Ito|Heating and Cooling"
        ]
    );
    let skipped = roster::read("c.csv", text.as_bytes()).unwrap().skipped;
    let skipped: Vec<_> = skipped.iter().map(|it| (it.place.row, it.reason)).collect();
    assert_eq!(skipped, [(2, SkipReason::Caption), (3, SkipReason::Caption), (8, SkipReason::NotAStudent)]);
    let halves =
        "LastName,FirstName,ID,Section\nPoints Possible,,,\nBrandt,Zoë,71,Days\nStudent,Test,99,Days\n";
    assert_eq!(students(halves), ["71|Zoë|Brandt|Days"]);
}

#[test]
fn an_id_is_its_digits_however_a_spreadsheet_shows_them() {
    for id in ["20417", "20417.0", "20,417", "20.417", "20 417", "2.0417E+04", "２０４１７"] {
        assert_eq!(students(format!("No.;Name;ID\n1;Al Poe;{id}\nTotal;;{id}")), ["20417|Al|Poe"], "{id}");
    }
}

#[test]
fn moodle_falls_back_on_the_email_address() {
    let text =
        "First name,Last name,ID number,Email address\nZoë,Brandt,T20,z@x.example\nTomás,Vega,,t@x.example\n";
    assert_eq!(students(text), ["T20|Zoë|Brandt", "t@x.example|Tomás|Vega"]);
}

#[test]
fn oneroster_keeps_students_and_no_password() {
    let text = "sourcedId,status,enabledUser,role,username,givenName,familyName,identifier,password\n\
                a1,active,true,student,zb,Zoë,Brandt,T20,hunter2\na2,active,true,teacher,h,Al,Harlan,,hunter2\n\
                a3,tobedeleted,true,student,g,Gus,Old,T9,hunter2\na4,,true,student,tv,Tomás,Vega,,hunter2\n";
    assert_eq!(students(text), ["T20|Zoë|Brandt", "a4|Tomás|Vega"]);
    assert!(!format!("{:?}", roster::read("users.csv", text.as_bytes())).contains("hunter2"));
}

#[test]
fn a_badge_is_kept_apart_from_the_identity_columns() {
    let text = "Name,Barcode,Shoe size,Student ID,Period\nZoë Brandt,0099,8,T20,3\nZoë Brandt,0099,8,T20,4\n";
    let student = roster::read("c.csv", text.as_bytes()).unwrap().students.remove(0);
    assert_eq!((student.badge.as_str(), student.sections), ("0099", vec!["3".to_owned(), "4".to_owned()]));
    let columns = [("Name", "Zoë Brandt"), ("Student ID", "T20"), ("Period", "3")];
    assert_eq!(student.columns, columns.map(|(title, value)| (title.to_owned(), value.to_owned())));
}

#[test]
fn lists_with_no_titles() {
    for text in [
        "Zoë Brandt\nTomás Vega\n",
        "Brandt, Zoë\nVega, Tomás\n",
        "\"Brandt, Zoë\",,\n\"Vega, Tomás\",,\n",
        "Students\nBrandt, Zoë\nTomás Vega\n",
        "Residential Wiring\n\n1. Zoë Brandt\n2. Tomás Vega\n",
        "Wiring, period 3\nZoë Brandt\nTomás Vega\nTotal: 2\n",
    ] {
        assert_eq!(students(text), ["|Zoë|Brandt", "|Tomás|Vega"], "{text}");
    }
    assert_eq!(students("T200, Zoë Brandt\n0042, Tomás Vega\n"), ["T200|Zoë|Brandt", "0042|Tomás|Vega"]);
}

#[test]
fn names_keep_every_word() {
    let text =
        "Ana de la Cruz\nKing, Jr., Leo\nRay Page, III\nSid\nPat O’Neil\nSam Lee\nSam Lee 2\nAl Class\n";
    let expected = [
        "|Ana|de la Cruz",
        "|Leo|King Jr.",
        "|Ray|Page III",
        "|Sid|",
        "|Pat|O'Neil",
        "|Sam|Lee",
        "|Sam Lee|2",
        "|Al|Class",
    ];
    assert_eq!(students(text), expected);
}

#[test]
fn an_ambiguous_file_is_refused_with_its_row_and_cause() {
    for (text, message) in [
        ("id,name\n7,Al Poe\n\n7,Bo Fox", "row 4: the id \"7\" is also Al Poe's, at row 2"),
        ("Al Poe\nBo Fox\nal poe", "row 3: Al Poe is also at row 1; give each an id"),
        ("name,badge\nAl Poe,55\nBo Fox,55", "row 3: the badge is also Al Poe's, at row 2"),
        ("id,name\n7,Poe, Al", "row 2: there are more cells than column titles"),
        ("id,name\n7,\"Poe, Al\n8,Bo Fox", "row 2: a quotation mark opens a cell"),
        ("id,name\n7,\"Poe, Al\n8,\"Fox, Bo\"", "row 2: a quotation mark opens a cell"),
        ("id,name\n1.23457E+11,Al Poe", "row 2: a spreadsheet has turned a value into \"1.23457E+11\""),
        ("id,name\n7,#REF!", "row 2: a spreadsheet has turned a value into \"#REF!\""),
        ("section,id,name\nPeriod 3,T7,\nPeriod 3,T8,Al Poe", "row 2: \"T7\" has no name"),
        ("id,name\nAl Poe,7", "row 2: \"7\" is not a name"),
        ("id,name,ID\n7,Al Poe,8", "row 2: two columns are titled \"id\""),
        ("id,Surname\n7,Poe", "row 1: \"Surname\" is half a name"),
        ("id,who\n7,Al Poe", "row 1: no column is titled \"Name\""),
        ("Al,Poe,student\nBo,Fox,student", "row 1: no column is titled \"Name\""),
        ("Kim,Lee\nJames,Taylor", "row 1: it is not clear what \"Kim, Lee\" is"),
        ("1,Al Poe\n2,Bo Fox", "row 1: it is not clear what \"1, Al Poe\" is"),
        ("name\nPoe, Al, Bo", "row 2: it is not clear which part"),
    ] {
        let error = roster::read("class.csv", text.as_bytes()).unwrap_err().to_string();
        assert!(error.starts_with(&format!("class.csv, {message}")), "{text}: {error}");
    }
}

#[test]
fn what_is_no_roster_or_too_large_is_refused() {
    let many: String = (0..5001).map(|id| format!("{id},Al Poe\n")).collect();
    for (bytes, cause) in [
        (b"".to_vec(), Cause::NoStudents),
        (b"id,name\n".to_vec(), Cause::NoStudents),
        (b"<html><table>".to_vec(), Cause::NotATable),
        (b"%PDF-1.7\n".to_vec(), Cause::NotATable),
        (b"\xD0\xCF\x11\xE0\xA1\xB1\x1A\xE1".to_vec(), Cause::OldOrLockedWorkbook),
        (vec![b'a'; roster::MAX_FILE_BYTES + 1], Cause::FileTooLarge),
        (format!("id,name\n7,{}", "a".repeat(201)).into(), Cause::CellTooLong),
        (format!("id,name\n7,Al{}x", ",".repeat(1000)).into(), Cause::TooManyColumns),
        (format!("id,name\n{}", "7,Al\n".repeat(20_000)).into(), Cause::TooManyRows),
        (format!("{}id,name\n7,Al", "Al Poe\n".repeat(50)).into(), Cause::TitlesTooLow),
        (format!("{}name\n7", "id,".repeat(40)).into(), Cause::TooManyKnownColumns),
        (format!("Student,ID{}\nAl Poe,7", ",cb-01 Lab".repeat(251)).into(), Cause::TooManyGradeColumns),
        (format!("id,name\n{many}").into(), Cause::TooManyStudents),
    ] {
        assert_eq!(refusal(bytes).1, cause);
    }
}

#[test]
fn no_damage_makes_it_panic_or_yields_a_student_with_neither_name_nor_id() {
    let mut random = fastrand::Rng::with_seed(9);
    let text =
        "Period 3\nid,\"Name (Last, First)\",role\nT20,\"Brandt, Jr., Zoë\",student\n7.0,Vega Tomás,\n";
    for sound in [text.as_bytes(), "1. Zoë Brandt\nVega, Tomás\n".as_bytes(), include_bytes!("classes.xlsx")]
    {
        for _ in 0..300 {
            let mut bytes = sound.to_vec();
            for _ in 0..3 {
                let choices = [random.u8(..), b',', b'"', b'\n', b' '];
                bytes[random.usize(..sound.len())] = choices[random.usize(..5)];
            }
            let students = roster::read("x", &bytes).map(|roster| roster.students).unwrap_or_default();
            assert!(
                students
                    .iter()
                    .all(|it| [&it.given, &it.family, &it.school_id].iter().any(|it| !it.is_empty()))
            );
        }
    }
}
