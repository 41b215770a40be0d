//! A course at one kiosk: making it, what a student sees, and changes to the roster.

use std::fs;

use serde_json::{Value, json};

use super::{PIN, ROSTER, Room, files_in};
use crate::kiosk::{Kiosk, command_with_input, level, list, refusal, text};

/// A Monday.
pub const START: &str = "2027-01-11T08:00";
const THREE_WEEKS: &str = "Assignment,Opens,Due,Jobs\nOutlets,,2027-01-15,cb-05\n\
                           Faults,2027-01-18,2027-01-22,cb-02; 1 easy Field Call\nLater,2027-01-25,2027-01-29,cb-09\n";

impl Room {
    pub fn with_course(course: &str) -> Self {
        let room = Self::with_class_at(START);
        fs::write(room.path("course.csv"), course).unwrap();
        room.command(&["course", "import", &room.path("course.csv"), "--now", START]);
        room
    }

    pub(super) fn with_class_at(now: &str) -> Self {
        let room = Self::empty();
        fs::write(room.path("class.csv"), ROSTER).unwrap();
        room.command(&["roster", "import", &room.path("class.csv"), "--now", now]);
        command_with_input(&["pin", "--data", &room.path("data"), "--now", now], PIN);
        room
    }

    pub fn kiosk_at(&self, now: &str) -> Kiosk {
        self.kiosk_with(&format!("--now {now}"))
    }

    pub(super) fn desk_at(&self, now: &str) -> Kiosk {
        let mut kiosk = self.kiosk_at(now);
        kiosk.script(&format!("tap instructor; type {PIN}"));
        kiosk
    }

    fn assignments(&self) -> Value {
        serde_json::from_str(&self.command(&["course", "list", "--json"])).unwrap()
    }
}

/// From the home screen to the report. `first` is done at the start of the prep, and the rest is faultless.
pub fn do_next_job(kiosk: &mut Kiosk, id: &str, first: &str) {
    let (level, inspector) = (level(id), kiosk.inspector.take());
    kiosk.line("tap next");
    finish_job(kiosk, &level, first);
    kiosk.inspector = inspector;
    kiosk.line("wait 0");
    assert_eq!(kiosk.label("saved"), "Saved");
}

pub fn finish_job(kiosk: &mut Kiosk, level: &Value, first: &str) {
    kiosk.take_call(level, ["best"; 3]);
    kiosk.count_down();
    kiosk.script(first);
    kiosk.prepare(level);
    leave_phase_report(kiosk);
    kiosk.count_down();
    if kiosk.name() == "walkthrough" {
        kiosk.line("tap skip");
    }
    kiosk.finish_wiring(level);
    kiosk.script("tap breaker; tap complete-job");
    leave_phase_report(kiosk);
}

/// An exam shows none.
fn leave_phase_report(kiosk: &mut Kiosk) {
    if kiosk.name() == "phase-complete" {
        kiosk.line("tap Continue");
    }
}

#[test]
fn a_student_sees_what_is_late_due_and_done_and_one_tap_starts_a_job_that_was_locked() {
    let room = Room::with_course(THREE_WEEKS);
    let mut kiosk = room.kiosk_at("2027-01-19T09:00");
    kiosk.line("type 0071");
    assert!(
        kiosk.shows("Late: Outlets") && kiosk.shows("Due Fri, Jan 22: Faults") && kiosk.shows("Done: 0 of 2")
    );
    kiosk.line("tap play");
    assert_eq!(["cb-02", "cb-03", "cb-05"].map(|id| kiosk.item(id)["enabled"] == true), [true, false, true]);
    kiosk.line("tap tab.medium");
    assert_eq!(kiosk.item("cb-09")["enabled"], false, "its week has not opened");
    kiosk.line("tap back");
    do_next_job(&mut kiosk, "cb-05", "wait 0");
    kiosk.line("tap exit");
    assert!(kiosk.name() == "assignment" && kiosk.shows("Done late") && kiosk.shows("100%"));
    kiosk.line("tap back");
    assert_eq!(kiosk.item("assignment.3")["enabled"], false);
    kiosk.script(
        "tap assignment.2; tap job.2; tap start; tap skip; wait 100000; tap finish; tap finish; tap continue",
    );
    let call = &room.attempts()[1];
    assert!(call["level"].as_str().unwrap().starts_with("field-1") && call["seconds"] == 100, "{call}");
    // The two countdowns took 6 s.
    assert!(room.command(&["records", "export", "--hours"]).contains("0071,Ada Okafor,Morning,0.03,106"));
}

#[test]
fn an_assignment_is_made_changed_and_deleted_on_the_screen() {
    let room = Room::with_class_at(START);
    let mut kiosk = room.desk_at(START);
    kiosk.script("tap course; tap new; tap name; type \"Lab week\"; tap save");
    assert!(kiosk.shows("1 to 40 jobs"));
    kiosk.script("tap jobs; tap more.hard; tap more.hard; tap more.hard; tap fewer.hard");
    kiosk.script("tap game.circuit-breaker; tap cb-03; tap done; tap for; tap Morning");
    kiosk.script("tap opens; tap day.2027-01-13; tap due; tap later-month; tap day.2027-02-02; tap due-at; tap time.1630; tap save");
    let jobs = ["field-hard", "field-hard", "cb-03"];
    let made = |opens, due| json!([{ "name": "Lab week", "section": "Morning", "opens": opens, "due": due, "jobs": jobs }]);
    assert_eq!(room.assignments(), made("2027-01-13", "2027-02-02"));
    kiosk.script("tap assignment.1; tap edit; tap name; type s; tap cancel; tap move-dates");
    kiosk.script("tap week-later; tap week-later; tap week-earlier");
    assert_eq!(room.assignments(), made("2027-01-20", "2027-02-09"));
    kiosk.script("tap back; tap delete; tap delete");
    assert_eq!(room.assignments(), json!([]));
}

#[test]
fn the_first_year_course_is_adopted_by_picking_a_start_date() {
    let room = Room::with_class_at(START);
    let mut kiosk = room.desk_at(START);
    kiosk.script("tap behind; tap adopt; tap course.first-year");
    assert!(kiosk.shows("Hand tools and the multimeter"));
    kiosk.script("tap start-date; tap day.2027-01-18");
    assert!(kiosk.shows("Added 18") && kiosk.shows("Sun, Jan 24, 2027") && kiosk.shows("Sun, May 9, 2027"));
    kiosk.script("tap done; tap assignment.2; tap move-dates");
    assert_eq!(kiosk.item("week-earlier")["enabled"], false, "week 2 would fall on week 1");
    kiosk.line("tap week-later");
    assert_eq!(
        [0, 1, 17].map(|at| room.assignments()[at]["due"].clone()),
        ["2027-01-24", "2027-02-07", "2027-05-16"]
    );
    kiosk.script("tap week-earlier; tap back; tap back; tap marks");
    let all = room.assignments();
    assert_eq!(list(&all).iter().filter(|it| it["exam"] == "draft").count(), 2);
    assert!(
        room.command(&["course", "adopt", "first-year", "--start", "Jan 18, 2027"]).contains("unchanged 18")
    );
}

#[test]
fn the_second_year_course_opens_a_controls_job_and_its_trouble_call() {
    let room = Room::with_class_at(START);
    room.command(&["course", "adopt", "second-year", "--start", "2027-01-11", "--now", START]);
    assert_eq!(list(&room.assignments()).len(), 15);
    let mut kiosk = room.kiosk_at("2027-01-12T09:00");
    kiosk.script("type 0071; tap assignments; tap assignment.1; tap job.2");
    assert!(kiosk.shows("Trouble Call: Doorbell Fault"));
}

#[test]
fn a_file_with_a_fault_imports_nothing_and_a_good_one_comes_from_the_stick() {
    let room = Room::with_class_at(START);
    let file = room.path("sticks/sda1/plan.csv");
    fs::write(&file, THREE_WEEKS.replace("cb-09", "cb-99")).unwrap();
    let (code, message) = refusal(&["course", "import", &file, "--data", &room.path("data")]);
    assert!(code == 1 && message.contains(" 4: \"cb-99\" is an unknown job"), "{message}");
    let mut kiosk = room.desk_at(START);
    kiosk.script("tap course; tap import; tap plan.csv");
    assert!(kiosk.shows("\"cb-99\" is an unknown job") && room.assignments() == json!([]));
    fs::write(&file, THREE_WEEKS).unwrap();
    kiosk.script("tap done; tap import; tap plan.csv");
    let first =
        json!({ "name": "Outlets", "section": null, "opens": null, "due": "2027-01-15", "jobs": ["cb-05"] });
    assert_eq!(room.assignments()[0], first);
}

#[test]
fn the_first_page_leads_to_a_students_wiring_and_the_export_has_the_class_report() {
    let room = Room::with_course(THREE_WEEKS);
    let mut kiosk = room.kiosk_at("2027-01-12T09:00");
    kiosk.script("type 0071; tap next");
    let wires = list(&level("cb-05")["wires"]).to_vec();
    let ground = wires.iter().find(|wire| wire["color"] == "green").unwrap();
    for _ in 0..3 {
        kiosk.take_call(&level("cb-05"), ["best"; 3]);
        kiosk.count_down();
        kiosk.prepare(&level("cb-05"));
        kiosk.line("tap Continue");
        kiosk.count_down();
        if kiosk.name() == "walkthrough" {
            kiosk.line("tap skip");
        }
        kiosk.line(&format!("drag {} {}", text(&wires[0]["from"]), text(&ground["to"])));
        kiosk.script("tap breaker; wait 2000; tap pause; tap restart");
    }
    drop(kiosk);
    let mut kiosk = room.desk_at("2027-01-16T09:00");
    assert!(
        kiosk.shows("4 students are behind")
            && kiosk.shows("1 student is stuck")
            && kiosk.shows("Ada Okafor on")
    );
    kiosk.line("tap behind");
    assert!(kiosk.shows("Sam Lee (…073)") && kiosk.shows("Sam Lee (…074)"));
    kiosk.script("tap back; tap stuck; tap back; tap reteach; tap lesson.1; tap example.1");
    assert_eq!(kiosk.name(), "attempt");
    room.desk_at("2027-01-16T09:00").line("tap export");
    let folder = &files_in(room.path("sticks/sda1"))[0];
    assert!(fs::read_to_string(folder.join("class-report.html")).unwrap().contains("<svg"));
    assert!(
        fs::read_to_string(folder.join("gradebook.csv")).unwrap().contains("Section,Outlets,Faults,Later")
    );
}

#[test]
fn a_student_who_is_missing_from_a_new_roster_is_offered_for_withdrawal_and_can_come_back() {
    let room = Room::with_class();
    drop(room.ada_plays());
    let gradebook = || room.command(&["records", "export", "--gradebook"]);
    let before = gradebook();
    fs::write(room.path("sticks/sda1/new.csv"), ROSTER.replace("0071,Okafor,Ada,Morning,B-17\n", ""))
        .unwrap();
    let mut kiosk = room.at_desk();
    kiosk.script("tap rosters; tap new.csv; tap done");
    assert!(kiosk.shows("Not on this list") && gradebook() == before);
    kiosk.script("tap withdraw.1; tap done; tap lock; type B-17");
    assert!(kiosk.name() == "sign-in" && !kiosk.shows("Ada Okafor") && !gradebook().contains("Okafor"));
    assert_eq!(room.attempts().len(), 1);
    kiosk.script(&format!("tap instructor; type {PIN}; tap students; tap withdrawn; tap reinstate.1"));
    assert_eq!(gradebook(), before);
}

#[test]
fn one_tap_syncs_the_stick_and_a_strangers_file_is_passed_over() {
    let [one, other, stranger] =
        [Room::with_course(THREE_WEEKS), Room::with_class_at(START), Room::with_class_at(START)];
    for (room, words) in
        [(&one, "copper wire nut"), (&other, "copper wire nut"), (&stranger, "some other words")]
    {
        command_with_input(&["passphrase", "--data", &room.path("data"), "--now", START], words);
    }
    stranger.command(&["roster", "withdraw", "0071", "--now", START]);
    for room in [&stranger, &one] {
        room.command(&["records", "sync-stick", &other.path("sticks/sda1"), "--now", START]);
    }
    let mut kiosk = other.desk_at("2027-01-14T09:00");
    kiosk.line("tap sync-stick");
    assert!(kiosk.shows("Passed over") && other.command(&["roster", "list"]).contains("Ada"));
    assert_eq!(other.assignments(), one.assignments());
    kiosk.script("tap done; tap end-term");
    assert!(kiosk.shows("3 days ago"));
}
