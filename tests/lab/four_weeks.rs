//! Two sections do four weeks of a course on three kiosks, which have only a stick between them.

use std::fs;

use tempfile::TempDir;

use super::course::{START, do_next_job};
use super::{PIN, Room};
use crate::kiosk::command_with_input;

const COURSE: &str = "Electrical 101\n\nassignment;section;opens;due;jobs\n\
                      Week 1;;1/11/2027;1/15/2027;CB-01\n\
                      Week 2;Morning;Jan 18;Jan 20;cb-02\nWeek 2;Evening;Jan 18;Jan 22;cb-02\n\
                      Week 3;all;1/25/2027;1/29/2027;cb-03\n\
                      Week 4;Morning;2/1/2027;2/3/2027;cb-04\nWeek 4;Evening;2/1/2027;2/5/2027;cb-05\n";
const ADA: &str = "0071";
const JOSE: &str = "0072";
const SAM: &str = "0073";
const OTHER_SAM: &str = "0074";
const KIM: &str = "0075";

/// Every job is faultless unless its script says otherwise, and late work loses 10% a day.
///
/// - Ada: one wrong pick makes (200 + 500 × 2/3) / 700 = 76.2% of a phase, so 88. Week 2 is within her
///   extension, and week 4 is a day late.
/// - José: slow in week 1, which costs nothing. He moves to Evening, and so has its week 4.
/// - Sam: works on the third kiosk, which is off for a week and wakes up with a date that it cannot vouch for.
/// - The other Sam: two days late, nothing, a mark by hand, and nothing.
/// - Kim: joins in week 2 and is excused from week 1. Week 3 is a day late, and week 4 is not done.
const BY_HAND: [&str; 6] = [
    "Student ID,Last Name,First Name,Section,Week 1,Week 2,Week 3,Week 4",
    "0075,Yu,Kim,Evening,EX,100,90,0",
    "0071,Okafor,Ada,Morning,88,100,100,90",
    "0072,Núñez,José,Evening,100,100,100,100",
    "0073,Lee,Sam,Evening,100,100,100,100",
    "0074,Lee,Sam,Evening,80,0,75,0",
];

fn work(room: &Room, now: &str, student: &str, level: &str, first: &str) {
    let mut kiosk = room.kiosk_at(now);
    kiosk.line(&format!("type {student}"));
    do_next_job(&mut kiosk, level, first);
}

#[test]
fn the_gradebook_is_the_one_worked_out_by_hand_on_every_kiosk() {
    let stick = TempDir::new().unwrap();
    let carry = |now: &str, rooms: &[&Room]| {
        for room in rooms {
            room.command(&["records", "sync-stick", stick.path().to_str().unwrap(), "--now", now]);
        }
    };
    let [a, b, c] = &[Room::with_course(COURSE), Room::empty(), Room::empty()];
    for room in [a, b, c] {
        command_with_input(&["pin", "--data", &room.path("data"), "--now", START], PIN);
        command_with_input(&["passphrase", "--data", &room.path("data"), "--now", START], "copper wire nut");
    }
    a.desk_at(START).script("tap course; tap late-policy; tap late.10-50");
    carry(START, &[a, b, c]);

    work(a, "2027-01-12T09:00", ADA, "cb-01", "tap Sneakers");
    work(b, "2027-01-13T09:00", JOSE, "cb-01", "wait 25000");
    work(c, "2027-01-14T18:00", SAM, "cb-01", "wait 0");
    work(b, "2027-01-17T10:00", OTHER_SAM, "cb-01", "wait 0");

    let mut desk = a.desk_at("2027-01-18T08:00");
    desk.script("tap section; tap Evening; tap students; tap add-student; type Kim; type Yu; type 0075");
    desk.script("tap assignments; tap assignment.1; tap excuse");
    drop(desk);
    let mut desk = a.desk_at("2027-01-18T08:10");
    desk.script(
        "tap students; tap \"Ada Okafor\"; tap assignments; tap assignment.2; tap extend; tap day.2027-01-25",
    );
    drop(desk);
    carry("2027-01-18T09:00", &[c, a, b]);
    work(b, "2027-01-19T09:00", JOSE, "cb-02", "wait 0");
    work(c, "2027-01-21T18:00", SAM, "cb-02", "wait 0");
    work(b, "2027-01-22T18:00", KIM, "cb-02", "wait 0");
    work(b, "2027-01-24T09:00", ADA, "cb-02", "wait 0");

    b.desk_at("2027-01-26T08:00").script("tap students; tap \"José Núñez\"; tap sections; tap move.1");
    carry("2027-01-26T09:00", &[b, a]);
    work(a, "2027-01-27T09:00", ADA, "cb-03", "wait 0");
    work(b, "2027-01-27T18:00", JOSE, "cb-03", "wait 0");
    let mut desk = a.desk_at("2027-01-28T10:00");
    assert!(desk.shows("2 students are behind"), "Sam's week 2 is still on the kiosk that is off");
    desk.line("tap export");
    assert!(desk.shows("10 days ago") && desk.shows("2 days ago"));
    desk.script("tap back; tap students; tap \"Sam Lee (…074)\"; tap assignments; tap assignment.3");
    desk.script("tap override; type 75; type \"Done on the wall\"");
    drop(desk);
    work(b, "2027-01-30T09:00", KIM, "cb-03", "wait 0");
    work(c, "2027-01-31T18:00?", SAM, "cb-03", "wait 0");

    work(a, "2027-02-04T12:00", ADA, "cb-04", "wait 0");
    work(c, "2027-02-04T18:00", SAM, "cb-05", "wait 0");
    work(b, "2027-02-05T18:00", JOSE, "cb-05", "wait 0");
    carry("2027-02-08T08:00", &[a, b, c, a, b]);

    let books = [a, b, c].map(|room| {
        room.command(&["records", "export", "--gradebook", "--assignments", "--now", "2027-02-08T09:00"])
    });
    let (mut lines, mut expected) =
        (Vec::from_iter(books[0].trim_start_matches('\u{feff}').lines()), BY_HAND);
    lines.sort();
    expected.sort();
    assert_eq!(lines, expected);
    assert!(books.iter().all(|book| *book == books[0]), "{books:?}");
    assert_eq!(fs::read_dir(stick.path().join("tradebench-lab")).unwrap().count(), 1);
}
