//! An exam sitting, from its draft to its debriefs.

use std::collections::HashSet;

use super::course::{START, finish_job};
use super::{PIN, Room};
use crate::kiosk::{Kiosk, level, text};
use crate::other_looks::OtherLooks;
use crate::wiring_lab::screens::{MAKE_UP_PANEL, PROVE_DEAD};

pub const DURING: &str = "2027-01-12T09:00";
pub const AFTER: &str = "2027-01-12T17:01";

/// A medium Field Call and `job`, from 08:00 to 17:00 on the day after the start.
pub fn room_with_draft(game: &str, job: &str) -> Room {
    let room = Room::with_class_at(START);
    let mut kiosk = room.desk_at(START);
    kiosk.script("tap exams; tap new; tap name; type Midterm; tap jobs; tap more.medium");
    kiosk.script(&format!("tap game.{game}; tap {job}; tap done; tap save"));
    room
}

pub fn publish(room: &Room) {
    room.desk_at(START).script("tap exams; tap assignment.1; tap publish");
}

fn begin(room: &Room, student: &str, job: usize) -> Kiosk {
    let mut kiosk = room.kiosk_at(DURING);
    kiosk.other_looks = OtherLooks::for_arguments("");
    kiosk.script(&format!("type {student}; tap next; tap job.{job}; tap begin; type {PIN}"));
    kiosk
}

#[test]
fn students_get_their_own_jobs_and_marks_and_debriefs_wait_for_the_close() {
    let room = room_with_draft("circuit-breaker", "cb-05");
    let mut kiosk = room.kiosk_at(START);
    kiosk.line("type 0071");
    assert!(kiosk.find("assignments").is_none(), "a draft is not seen");
    drop(kiosk);
    publish(&room);
    let mut kiosk = room.kiosk_at(START);
    kiosk.script("type 0071; tap assignments");
    assert!(kiosk.shows("Opens Tue, Jan 12, 08:00") && kiosk.item("assignment.1")["enabled"] == false);
    drop(kiosk);

    for student in ["0071", "0072", "0073"] {
        let mut kiosk = begin(&room, student, 1);
        kiosk.script("tap start; tap skip");
        assert!(kiosk.find("hint").is_none());
        kiosk.script("tap finish; tap finish");
        assert!(kiosk.name() == "handed-in" && kiosk.shows("Saved"));
        kiosk.line("tap exit");
        assert_eq!(kiosk.item("job.1")["enabled"], false);
    }
    let work = |attempt: &serde_json::Value| {
        let call = &level(text(&attempt["level"]))["phases"][0]["field-call"];
        (call["challenge"].to_string(), call["faults"].as_array().unwrap().clone())
    };
    let dealt: Vec<_> = room.attempts().iter().map(work).collect();
    assert!(dealt[0] != dealt[1] && dealt[1] != dealt[2] && dealt[0] != dealt[2]);
    assert!(dealt.iter().all(|(_, faults)| faults.len() == dealt[0].1.len()));

    let mut kiosk = begin(&room, "0071", 2);
    finish_job(&mut kiosk, &level("cb-05"), "wait 0");
    kiosk.script("tap exit; tap back");
    assert!(kiosk.shows("Handed in") && !kiosk.shows("%"));
    kiosk.script("tap back; tap play");
    assert_eq!(kiosk.label("cb-05.best"), "Locked");
    drop(kiosk);

    let mut kiosk = room.kiosk_at(AFTER);
    kiosk.other_looks = OtherLooks::for_arguments("");
    kiosk.script("type 0071; tap assignments");
    assert!(kiosk.shows("50%"));
    kiosk.script("tap assignment.1; tap job.1");
    assert!(kiosk.name() == "exam-debrief" && kiosk.shows("The fault: "));
    let book = room.command(&["records", "export", "--gradebook", "--assignments", "--now", AFTER]);
    for row in ["Section,Midterm\r", "Ada,Morning,50\r", "0074,Lee,Sam,Evening,0\r"] {
        assert!(book.contains(row), "{book}");
    }
}

#[test]
fn pulling_the_plug_gives_no_try_back_and_closing_by_hand_ends_the_sitting() {
    let room = room_with_draft("circuit-breaker", "cb-05");
    publish(&room);
    drop(begin(&room, "0071", 1));
    let mut leaver = begin(&room, "0073", 2);
    leaver.script("tap answer; tap back; wait 1000; tap quit");
    assert!(leaver.name() == "assignment" && leaver.item("job.2")["enabled"] == false);
    drop(leaver);
    let mut kiosk = room.kiosk_at(DURING);
    kiosk.script("type 0071; tap next");
    assert_eq!(["job.1", "job.2"].map(|id| kiosk.item(id)["enabled"] == true), [false, true]);
    kiosk.script(&format!("tap back; tap back; tap sign-out; tap instructor; type {PIN}"));
    kiosk.script("tap exams; tap assignment.1; tap close-now; tap back; tap back; tap lock; type 0072; tap assignments");
    assert!(kiosk.shows("Exam, missed") && kiosk.find("next-job").is_none());
}

#[test]
fn a_wall_has_no_hints_and_one_inspection_whose_result_waits_for_the_close() {
    let room = room_with_draft("wiring-lab", "lab-01");
    publish(&room);
    for (student, black, white) in [("0071", "hot-top", "neutral-top"), ("0072", "neutral-top", "hot-top")] {
        let mut kiosk = begin(&room, student, 2);
        kiosk.script(&format!("tap start; {PROVE_DEAD}"));
        assert!(kiosk.find("hint").is_none() && kiosk.find("check.off").is_none());
        assert!(!kiosk.shows("proved dead"));
        kiosk.script(&format!("{MAKE_UP_PANEL}; tap box.desk; tap inspector; tap close"));
        kiosk.script(&format!("drag end.home.black r1.{black}; drag end.home.white r1.{white}"));
        kiosk.script("drag end.home.bare r1.ground; tap inspector; tap hand-in");
        assert!(kiosk.name() == "handed-in" && kiosk.shows("Saved") && !kiosk.shows("200.11"));
    }
    let mut kiosk = room.kiosk_at(AFTER);
    kiosk.other_looks = OtherLooks::for_arguments("");
    kiosk.script("type 0072; tap assignments; tap assignment.1; tap job.2");
    assert!(kiosk.name() == "exam-debrief" && kiosk.shows("200.11"));
    // Neither sat the Field Call, which is the other half.
    let book = room.command(&["records", "export", "--gradebook", "--assignments", "--now", AFTER]);
    assert!(book.contains("Ada,Morning,50\r") && book.contains("José,Morning,0\r"), "{book}");
}

#[test]
fn each_student_is_dealt_another_trouble_call_and_learns_its_fault_after_the_close() {
    let room =
        Room::with_course("Assignment,Opens,Due,Jobs,Exam\nFinal,2027-01-12,2027-01-12 17:00,lab-t1,yes\n");
    publish(&room);
    let mut calls = HashSet::new();
    for student in ["0071", "0072", "0073", "0074"] {
        let mut kiosk = begin(&room, student, 1);
        kiosk.script("tap back; wait 1000");
        assert!(kiosk.shows("leaving uses this try"));
        kiosk.script("tap stay; tap start");
        assert!(kiosk.find("hint").is_none());
        kiosk.script("tap name-fault; tap give-up");
        assert!(kiosk.name() == "handed-in" && !kiosk.shows("The fault was"));
        let attempt = room.attempts().pop().unwrap();
        calls.insert(format!("{} {}", attempt["mistakes"][0]["text"], attempt["marking"]["work"]));
    }
    assert_eq!(calls.len(), 4, "{calls:?}");
    let mut kiosk = room.kiosk_at(AFTER);
    kiosk.other_looks = OtherLooks::for_arguments("");
    kiosk.script("type 0071; tap assignments; tap assignment.1; tap job.1");
    assert!(kiosk.shows("The fault was not found: "));
}

#[test]
fn a_controls_exam_has_one_inspection_and_deals_each_student_another_fault() {
    let room = Room::with_course(
        "Assignment,Opens,Due,Jobs,Exam\nFinal,2027-01-12,2027-01-12 17:00,mc-04; mc-t09,yes\n",
    );
    publish(&room);
    let mut kiosk = begin(&room, "0071", 1);
    kiosk.line("tap start");
    crate::controls::wire_the_saw(&mut kiosk);
    assert!(kiosk.find("hint").is_none() && kiosk.find("check.off").is_none());
    kiosk.script("tap inspector; tap close; tap inspector; tap hand-in");
    assert!(kiosk.name() == "handed-in" && kiosk.shows("Saved"));
    drop(kiosk);

    let mut faults = HashSet::new();
    for student in ["0071", "0072", "0073"] {
        let mut kiosk = begin(&room, student, 2);
        kiosk.script("tap start; tap name-fault; tap hand-in");
        assert!(kiosk.name() == "handed-in" && !kiosk.shows("The fault was"));
        faults.insert(room.attempts().pop().unwrap()["mistakes"][0]["text"].to_string());
    }
    assert_eq!(faults.len(), 3, "{faults:?}");
    let book = room.command(&["records", "export", "--gradebook", "--assignments", "--now", AFTER]);
    assert!(book.contains("Ada,Morning,50\r") && book.contains("José,Morning,0\r"), "{book}");
}
