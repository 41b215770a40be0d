use std::collections::{BTreeSet, VecDeque};
use std::fs;

use super::{PIN, Room};
use crate::kiosk::{level, text};

/// Taps every button that can be reached without typing or starting a job.
#[test]
fn no_instructor_screen_opens_without_the_pin() {
    let room = Room::with_class();
    let (mut seen, mut routes) =
        (BTreeSet::from(["sign-in".to_owned()]), VecDeque::from([String::from("wait 0")]));
    routes.push_back("tap \"Ada Okafor\"".into());
    while let Some(route) = routes.pop_front() {
        let mut kiosk = room.kiosk();
        kiosk.script(&route);
        let ids: Vec<_> = kiosk.items("button").iter().map(|it| text(&it["id"]).to_owned()).collect();
        for id in ids.iter().filter(|id| {
            !["key.", "cb-", "start-here", "practice-", "call.", "tab.", "game.", "student."]
                .iter()
                .any(|it| id.starts_with(it))
        }) {
            let (mut kiosk, route) = (room.kiosk(), format!("{route}; tap {id}"));
            kiosk.script(&route);
            routes.extend(seen.insert(kiosk.name()).then_some(route));
        }
    }
    assert_eq!(
        Vec::from_iter(seen).join(" "),
        "about account circuit-files circuits field-calls how-to-play keyboard levels menu my-settings parts \
         past-jobs pin practice sandbox sign-in"
    );
}

#[test]
fn the_pin_cannot_be_claimed_from_the_screen() {
    let room = Room::empty();
    let mut kiosk = room.kiosk();
    kiosk.script("tap settings; tap instructor; type 1234; type 1234");
    assert_eq!(kiosk.name(), "no-pin");
}

#[test]
fn wrong_pins_bring_a_wait_that_outlasts_a_restart_and_the_pages_lock_themselves() {
    let room = Room::with_class();
    let mut kiosk = room.kiosk();
    kiosk.line("tap instructor");
    while !kiosk.shows("Too many") {
        kiosk.line("type 0000");
    }
    drop(kiosk);
    let mut kiosk = room.at_desk();
    assert!(kiosk.name() == "pin" && kiosk.shows("Too many"));
    kiosk.script(&format!("wait 100000; type {PIN}"));
    assert_eq!(kiosk.name(), "instructor");
    kiosk.script("wait 140000; tap start");
    assert_eq!(kiosk.name(), "sign-in");
    let journal = fs::read(room.path("data/journal-a")).unwrap();
    assert!(!journal.windows(4).any(|bytes| bytes == PIN.as_bytes()));
}

#[test]
fn the_instructor_sees_the_grid_the_skills_the_mistakes_and_an_attempt() {
    let room = Room::with_class();
    drop(room.ada_plays());
    let mut kiosk = room.at_desk();
    assert!(kiosk.shows("Never backed up"));
    kiosk.script("tap section; tap Morning; tap grid");
    // 1783 of 2000.
    let cells: Vec<_> =
        kiosk.items("text").into_iter().filter(|it| text(&it["id"]).starts_with("student.")).collect();
    assert!(cells.len() == 1 && cells[0]["label"] == "89" && text(&cells[0]["id"]).ends_with(".cb-01"));
    assert!(kiosk.shows("José Núñez") && !kiosk.shows("Sam Lee"));
    kiosk.script("tap game.trades-build-off; tap game.fix-it-first; tap back; tap skills");
    assert!(kiosk.shows("Electrical Systems Specialist"));
    kiosk.script("tap back; tap mistakes");
    assert!(kiosk.shows("Sneakers") && kiosk.shows("1× · 1 student"));
    kiosk.script(
        "tap back; tap students; tap \"Ada Okafor\"; tap skills; tap back; tap attempts; tap attempt.1",
    );
    assert!(kiosk.shows("783") && kiosk.shows("Score 1783"));
    kiosk.script("tap tab.mistakes; tap tab.meter-log; tap tab.wiring");
    assert!(kiosk.shows("panel.b1 to outlet.hot") && kiosk.shows("black, 12 AWG"));
}

#[test]
fn unlocks_and_extra_time_reach_only_their_student() {
    let room = Room::with_class();
    let mut kiosk = room.at_desk();
    kiosk.script("tap students; tap \"Ada Okafor\"; tap time.extra-50; tap unlocks; tap cb-04");
    kiosk.script("tap back; tap back; tap back; tap lock; tap \"José Núñez\"; tap play");
    assert_eq!(kiosk.item("cb-04")["enabled"], false);
    kiosk.script("tap back; type B-17; tap play; tap cb-04");
    kiosk.take_call(&level("cb-04"), ["best"; 3]);
    kiosk.count_down();
    assert_eq!(kiosk.time_left(), 45_000);
}

#[test]
fn settings_and_the_board_check_are_the_instructors_and_last() {
    let room = Room::with_class();
    let mut kiosk = room.at_desk();
    kiosk.script("tap settings; tap louder; tap board-check; tap back; tap back; tap about; tap back");
    kiosk.script("tap clock; tap day.up; tap minute.down; tap back; tap content; tap back");
    drop(kiosk);
    let mut kiosk = room.at_desk();
    kiosk.line("tap settings");
    assert_eq!(kiosk.label("volume"), "80%");
}

#[test]
fn ending_a_term_clears_the_kiosk_and_keeps_the_attempts() {
    let room = Room::with_class();
    drop(room.ada_plays());
    let mut kiosk = room.at_desk();
    kiosk.script("tap end-term; tap end; type \"Fall 2026\"; tap lock");
    assert_eq!((kiosk.name().as_str(), room.command(&["roster", "list", "--json"]).trim()), ("menu", "[]"));
    assert!(room.command(&["records", "export"]).contains("Fall 2026"));
    room.command(&["roster", "import", &room.path("class.csv")]);
    kiosk.script("wait 0; type B-17; tap play");
    assert_eq!(kiosk.label("cb-01.best"), "New job");
}

#[test]
fn a_removed_student_is_gone_from_the_disk_and_no_merge_brings_them_back() {
    let room = Room::with_class();
    drop(room.ada_plays());
    room.command(&["backup", &room.path("before.tbbackup")]);
    room.at_desk().script("tap students; tap \"Ada Okafor\"; tap remove; tap erase");
    room.command(&["records", "merge", &room.path("before.tbbackup")]);
    assert_eq!(room.attempts().len(), 0);
    for file in fs::read_dir(room.path("data")).unwrap() {
        let bytes = fs::read(file.unwrap().path()).unwrap();
        assert!(
            ["Okafor", "B-17", "Sneakers"].iter().all(|word| !String::from_utf8_lossy(&bytes).contains(word))
        );
    }
    assert!(
        room.command(&["roster", "import", &room.path("class.csv")]).contains("clean record: Ada Okafor")
    );
    assert_eq!(room.attempts().len(), 0);
}
