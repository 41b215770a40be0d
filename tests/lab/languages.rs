//! What is saved and exported does not depend on the student's language, but for the student's own report.

use std::fs;
use std::path::Path;

use board::flash::Directory;
use records::{AttemptBody, Profile, Store, Student};

use super::sittings::{AFTER, DURING, publish, room_with_draft};
use super::{PIN, Room, files_in};
use crate::controls::prove_dead;
use crate::kiosk::{Kiosk, list, text};
use crate::wiring_lab::screens::{MAKE_UP_PANEL, PROVE_DEAD};

const NOW: &str = "--now 2027-01-15T09:00";
const ONWARD: [&str; 8] = ["got-it", "answer", "start", "skip", "head-to-job", "continue", "next", "station"];
const GUESSES: [&str; 6] = ["question.", "item.", "choice.", "step.", "hazard", "tool."];

/// The one attempt in the journal, whole. An export leaves out its title and its findings.
fn saved(room: &Room) -> AttemptBody {
    let roll = Store::open(Directory::new(room.path("data"))).roll();
    let students = roll.class(None).iter().map(Profile::student).chain([Student::Guest]).collect::<Vec<_>>();
    let summaries = Vec::from_iter(students.into_iter().flat_map(|student| roll.history(student)));
    assert_eq!(summaries.len(), 1);
    roll.attempt(summaries[0]).unwrap().body
}

/// What fits on a screen is not in question here.
fn uninspected(room: &Room, options: &str) -> Kiosk {
    Kiosk::with_data(Path::new(&room.path("data")), options)
}

#[track_caller]
fn assert_saved_alike(level: &str, play: impl Fn(&mut Kiosk)) {
    let [english, spanish] = ["en", "es"].map(|language| {
        let room = Room::empty();
        let mut kiosk = uninspected(&room, &format!("--level {level} --language {language} {NOW}"));
        play(&mut kiosk);
        drop(kiosk);
        saved(&room)
    });
    assert!(!english.mistakes.is_empty(), "{english:?}");
    assert_eq!(english, spanish);
}

/// Makes a few guesses in each phase, by id alone, and lets its clock run out.
fn blunder_through(kiosk: &mut Kiosk) {
    let mut guesses = 0;
    for _ in 0..200 {
        let screen = kiosk.screen();
        let buttons =
            list(&screen["items"]).iter().filter(|it| it["role"] == "button" && it["enabled"] == true);
        let mut ids = Vec::from_iter(buttons.map(|button| text(&button["id"])));
        ids.sort_unstable();
        let guess = ids.iter().filter(|id| GUESSES.iter().any(|start| id.starts_with(start)));
        let is_timed = screen["time_left_ms"].is_u64();
        match (ONWARD.iter().find(|id| ids.contains(id)), guess.cycle().nth(guesses)) {
            _ if screen["screen"] == "report" => return,
            (Some(&"station"), _) => kiosk.script("tap station; wait 20000"),
            (Some(id), _) => kiosk.line(&format!("tap {id}")),
            (None, Some(id)) if guesses < 3 || !is_timed => {
                kiosk.line(&format!("tap {id}"));
                guesses += usize::from(is_timed);
            }
            _ => {
                kiosk.line(&format!("wait {}", screen["time_left_ms"].as_u64().unwrap_or(3000).max(1000)));
                guesses = 0;
            }
        }
    }
    panic!("it never came to the report: {}", kiosk.screen());
}

#[test]
fn a_level_of_each_game_is_saved_alike() {
    assert_saved_alike("cb-01", |kiosk| {
        kiosk.script("tap answer; tap question.1; tap next; tap question.1; tap next; tap question.1");
        kiosk.script("tap head-to-job; tap continue; wait 3000; tap item.sneakers; wait 30000; tap continue");
        kiosk.script("tap continue; wait 3000; tap skip; drag panel.b1 outlet.ground; breaker on; wait 3000");
        blunder_through(kiosk);
    });
    assert_saved_alike("tbo-03", blunder_through);
    assert_saved_alike("fif-diagnosis-easy", blunder_through);
}

#[test]
fn a_field_call_is_saved_alike() {
    assert_saved_alike("field-32807", |kiosk| {
        kiosk.script("tap start; tap skip; tap panel.bus-a; tap panel.ground; wait 500; tap hint");
        kiosk.script("tap name-fault; tap kind.short-to-ground; tap place.3; tap finish; tap finish");
    });
}

#[test]
fn a_lab_job_and_a_trouble_call_are_saved_alike() {
    assert_saved_alike("lab-03", |kiosk| {
        kiosk.script(&format!("tap start; {PROVE_DEAD}; {MAKE_UP_PANEL}"));
        kiosk.script("tap inspector; tap close; tap pause; tap quit");
    });
    assert_saved_alike("lab-t1", |kiosk| {
        kiosk.script("tap start; tap breaker; tap name-fault; tap kind.open-hot; tap at.cable.home");
        kiosk.script("tap name-fault; tap give-up");
    });
}

#[test]
fn a_controls_job_and_its_trouble_call_are_saved_alike() {
    assert_saved_alike("mc-04", |kiosk| {
        kiosk.line("tap start");
        prove_dead(kiosk);
        kiosk.script(
            "drag m.l1 stop.nc-1; drag stop.nc-2 start.no-1; tap inspector; tap close; tap pause; tap quit",
        );
    });
    assert_saved_alike("mc-t04", |kiosk| {
        kiosk.script(
            "tap start; tap name-fault; tap kind.open-wire; tap place.1; tap name-fault; tap hand-in",
        );
    });
}

fn sit(room: &Room, options: &str, job: usize) -> Kiosk {
    let mut kiosk = uninspected(room, &format!("--now {DURING} {options}"));
    kiosk.script(&format!("type 0071; tap next; tap job.{job}; tap begin; type {PIN}"));
    kiosk
}

#[test]
fn an_exam_is_stored_in_english_and_debriefed_in_spanish() {
    let room = room_with_draft("circuit-breaker", "cb-05");
    publish(&room);
    let mut kiosk = sit(&room, "--language es", 1);
    assert!(kiosk.shows("Midterm: trabajo 1"), "{}", kiosk.screen());
    kiosk.script("tap start; tap skip; tap finish; tap finish");
    drop(kiosk);
    let attempt = saved(&room);
    assert_eq!(attempt.marking().title, "Midterm: Job 1");
    assert!(attempt.mistakes.last().unwrap().text.starts_with("Not found: "), "{attempt:?}");

    let mut kiosk = uninspected(&room, &format!("--now {AFTER} --language es"));
    kiosk.script("type 0071; tap assignments; tap assignment.1; tap job.1");
    let mistake = &attempt.mistakes[0].text;
    assert!(!kiosk.shows(mistake) && !kiosk.shows(" the "), "{}", kiosk.screen());
    kiosk.line("tap english");
    assert!(kiosk.shows(mistake));
    drop(kiosk);
    assert_eq!(saved(&room), attempt);
}

#[test]
fn in_an_exam_only_the_first_hearing_stops_the_clock() {
    let room = room_with_draft("circuit-breaker", "cb-05");
    publish(&room);
    let mut kiosk = sit(&room, "", 2);
    kiosk.take_call(&crate::kiosk::level("cb-05"), ["best"; 3]);
    kiosk.count_down();
    let left = kiosk.time_left();
    kiosk.script("default read-aloud on; tap read-aloud-now; wait 4000; tap read-aloud-now; wait 2000");
    assert_eq!(kiosk.time_left(), left - 2000);
    kiosk.script("tap read-aloud-now; wait 3000");
    assert!(kiosk.time_left() == left - 5000 && kiosk.shows("only for the first hearing"));
}

#[test]
fn only_the_students_own_report_follows_their_language() {
    let room = Room::with_class();
    let mut kiosk = room.ada_plays();
    let export = |folder: &str| {
        room.command(&["records", "export", "--to", &room.path(folder)]);
        Vec::from_iter(files_in(room.path(folder)).iter().map(|file| fs::read_to_string(file).unwrap()))
    };
    let before = export("before");
    kiosk.script("tap my-settings; tap language.es");
    let after = export("after");
    let changed = Vec::from_iter(before.iter().zip(&after).filter(|(before, after)| before != after));
    let [(english, spanish)] = changed[..] else { panic!("{} files changed", changed.len()) };
    assert!(english.contains("<html lang=\"en\">") && english.contains("Sneakers"));
    for words in ["<html lang=\"es\">", "Ada Okafor", "Qué debes practicar", "un modelo de IA", "Periodo 1"]
    {
        assert!(spanish.contains(words), "{words}: {spanish}");
    }
    for words in ["Sneakers", "Dead Outlet", "Wiring Lab", "Safety", " the "] {
        assert!(!spanish.contains(words), "{words}: {spanish}");
    }
}
