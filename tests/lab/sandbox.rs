//! The Sandbox by touch: free play, saved circuits, sticks, past jobs, and the instructor's own jobs.

use std::fs;

use super::course::START;
use super::{PIN, Room, files_in};
use crate::inspector::{inspected, tap_through};
use crate::kiosk::{Kiosk, command_with_input, text};
use crate::wiring_lab::screens::PROVE_DEAD;

const THREE_WAY: [&str; 5] = [
    "tap sandbox; tap new-wall; tap parts; tap part.three-way; tap parts; tap part.three-way; tap parts; tap part.light",
    "drag box.panel box.j1; drag box.j2 box.j3; tap tool.cable; tap spool; drag box.j1 box.j2; tap tool.open",
    "tap box.panel; drag end.c1.black panel.b1; drag end.c1.white panel.neutral; drag end.c1.bare panel.ground; tap wall; \
     tap box.j3; drag end.c2.black lt1.hot; drag end.c2.white lt1.neutral; drag end.c2.bare lt1.ground; tap wall",
    "tap box.j1; drag end.c1.black s1.common; drag end.c3.black s1.traveler-1; drag end.c3.red s1.traveler-2; \
     drag end.c1.white end.c3.white; drag end.c1.bare end.c3.bare; drag connector.2 s1.ground; tap wall",
    "tap box.j2; drag end.c2.black s2.common; drag end.c3.black s2.traveler-1; drag end.c3.red s2.traveler-2; \
     drag end.c2.white end.c3.white; drag end.c2.bare end.c3.bare; drag connector.2 s2.ground; tap wall",
];
/// By taps alone. The lamp is 240 Ω, so it draws half an amp.
const LAMP: &str = "tap parts; tap part.light; tap panel.b1; tap lt1.hot; tap lt1.neutral; tap panel.neutral; \
    tap lt1.ground; tap panel.ground";
const HOT: &str = "wire:panel.b1:lt1.hot";

fn carry_stick(from: &Room, to: &Room) {
    let stick = to.path("sticks/sda1");
    for room in [from, to] {
        room.command(&["records", "sync-stick", &stick, "--now", START]);
    }
}

fn two_rooms() -> [Room; 2] {
    [(); 2].map(|()| {
        let room = Room::with_class_at(START);
        command_with_input(&["passphrase", "--data", &room.path("data"), "--now", START], "copper wire nut");
        room
    })
}

fn reading(kiosk: &mut Kiosk) -> String {
    text(&kiosk.screen()["reading"]["display"]).to_owned()
}

#[test]
fn an_instructor_plants_an_open_traveler_and_a_student_at_another_kiosk_finds_it() {
    let [desk, bench] = two_rooms();
    let script = THREE_WAY.join("; ")
        + "; tap make-job; tap pick-faults; tap fault.open-hot:c3.red; tap make; tap assign; tap save";
    // With the tap on Instructor, and the PIN's four digits and Done.
    assert!(script.split(';').count() + 6 <= 60);
    desk.desk_at(START).script(&script);
    carry_stick(&desk, &bench);

    let mut kiosk = bench.kiosk_at(START);
    kiosk.script("type 0071; tap next");
    assert!(kiosk.shows("Trouble Call: Circuit 1") && kiosk.shows("Should be worked by S1 and S2"));
    kiosk.script(
        "tap start; tap breaker; tap box.j1; tap s1.toggle; tap s1.traveler-2; tap s1.ground; wait 600",
    );
    assert_eq!(reading(&mut kiosk), "120.0 V");
    kiosk.script("tap wall; tap box.j2; tap s2.traveler-2; tap s2.ground; wait 600");
    assert_eq!(reading(&mut kiosk), "0.0 V");
    kiosk.script("tap wall; tap name-fault; tap kind.open-hot; tap at.cable.c3");
    assert!(kiosk.shows("You found it"));
    kiosk.script(&format!("tap breaker; {PROVE_DEAD}; tap replace"));
    for (place, switch, cable) in [("j1", "s1", "c1"), ("j2", "s2", "c2")] {
        kiosk.script(&format!(
            "tap wall; tap box.{place}; tap tool.wire; drag end.c3.black {switch}.traveler-1"
        ));
        kiosk.script(&format!("drag end.c3.red {switch}.traveler-2; drag end.c3.white end.{cable}.white"));
        kiosk.line(&format!("drag end.c3.bare end.{cable}.bare"));
    }
    kiosk.script("tap inspector; tap finish; tap continue");
    assert_eq!(kiosk.score(), 1000);
    drop(kiosk);

    carry_stick(&bench, &desk);
    let gradebook = || desk.command(&["records", "export", "--gradebook", "--assignments", "--now", START]);
    let book = gradebook();
    assert!(book.contains("Circuit 1") && book.contains("Ada,Morning,100\r"), "{book}");

    // The circuit changes and makes a second job. The first is retired, and keeps its mark.
    let mut kiosk = desk.desk_at(START);
    kiosk.script("tap sandbox; tap open.1; tap cable.c1; tap change; tap feet.100; tap close; tap cable.c1; tap make-job; tap any-fault");
    assert!(kiosk.shows("Circuit 1 (2)"));
    kiosk.script("tap try; tap back; tap back; tap job.1; tap retire; tap back; tap back; tap course; tap new; tap jobs");
    kiosk.line("tap game.sandbox");
    assert!(kiosk.shows("Circuit 1 (2)") && !kiosk.shows("find its fault"));
    drop(kiosk);
    assert_eq!(gradebook(), book);
}

#[test]
fn a_circuit_that_does_not_work_makes_no_job_and_one_that_does_can_be_an_exam() {
    let room = Room::with_class_at(START);
    let mut kiosk = room.desk_at(START);
    kiosk.script(&format!("tap sandbox; tap new-board; {LAMP}; tap undo; tap make-job"));
    assert!(kiosk.shows("No job can be made") && kiosk.find("build").is_none());
    kiosk.script("tap back; drag lt1.ground panel.ground; tap make-job; tap build; tap examine; tap save");
    kiosk.script("tap assignment.1; tap publish");
    drop(kiosk);

    let mut kiosk = room.kiosk_at("2027-01-12T09:00");
    kiosk.script(&format!("type 0071; tap next; tap job.1; tap begin; type {PIN}; tap skip"));
    assert_eq!((kiosk.name().as_str(), kiosk.find("sandbox")), ("circuit", None));
}

#[test]
fn a_circuit_outlasts_a_pulled_plug_and_follows_its_student_and_no_other() {
    let [one, other] = two_rooms();
    let mut kiosk = one.kiosk_at(START);
    kiosk.script(&format!("type 0071; tap sandbox; {LAMP}"));
    drop(kiosk);
    carry_stick(&one, &other);
    let mut kiosk = other.kiosk_at(START);
    kiosk.script("type 0071; tap sandbox; tap breaker; tap reveal");
    assert!(kiosk.label(HOT).ends_with(", 120 V"));
    kiosk.line("tap reveal");
    assert!(kiosk.label(HOT).ends_with(", 0.50 A"));
    kiosk.script("tap breaker; tap back; type 0072; tap sandbox");
    assert!(kiosk.name() == "sandbox" && kiosk.items("wire").is_empty());
}

#[test]
fn the_handle_and_the_probes_work_and_a_short_trips_the_breaker() {
    let mut kiosk = inspected("");
    kiosk.script(&format!("tap sandbox; {LAMP}; tap tool.meter; breaker on; dial vac"));
    kiosk.script("probe red lt1.hot; probe black lt1.ground; wait 600");
    // Half an amp loses about a tenth of a volt on its way.
    assert_eq!(reading(&mut kiosk), "119.9 V");
    kiosk.script("tap tool.wire; drag lt1.hot lt1.neutral");
    assert!(kiosk.shows("Switch the breaker off"));
    kiosk.script("breaker off; drag lt1.hot lt1.neutral; breaker on; wait 2000");
    assert!(kiosk.label("remark").to_lowercase().contains("trip"), "{}", kiosk.label("remark"));
}

#[test]
fn a_starter_seals_in_and_its_stop_button_drops_it_out() {
    let mut kiosk = Kiosk::new("");
    kiosk.script("tap sandbox; tap parts; tap part.contactor; tap parts; tap part.push-button; tap parts; tap part.push-button");
    kiosk.script(
        "drag panel.b1 pb1.nc-1; drag pb1.nc-2 pb2.no-1; drag pb2.no-2 m1.a1; drag m1.a2 panel.neutral",
    );
    kiosk.script("drag pb2.no-1 m1.no-1; drag m1.no-2 m1.a1; tap breaker; tap reveal; tap reveal");
    for (button, words) in [("pb2", "The current's path"), ("pb1", "No current")] {
        kiosk.script(&format!("tap {button}.toggle; wait 500"));
        assert!(kiosk.shows(words), "{button}");
    }
}

#[test]
fn a_part_is_moved_by_a_drag_or_by_taps_and_takes_its_wires_along() {
    let mut kiosk = inspected("");
    kiosk.script(&format!("tap sandbox; {LAMP}; tap tool.move"));
    let gap = |kiosk: &mut Kiosk| {
        let [light, panel] = ["device.lt1", "device.panel"].map(|id| kiosk.item(id)["x"].as_i64().unwrap());
        light - panel
    };
    let before = gap(&mut kiosk);
    kiosk.line("drag device.lt1 700,180");
    assert!(gap(&mut kiosk) > before + 100 && kiosk.items("wire").len() == 3);
    kiosk.script("tap undo; tap device.lt1; tap 60,180");
    assert!(gap(&mut kiosk) < 0);
    kiosk.script("tap device.lt1; tap change; tap rename; type Porch; tap close; tap delete");
    assert!(kiosk.items("wire").is_empty());
    kiosk.line("tap undo");
    assert!(kiosk.shows("Porch") && kiosk.items("wire").len() == 3);
}

#[test]
fn a_circuit_goes_to_a_stick_beside_a_file_of_its_name_and_comes_back() {
    let room = Room::with_class();
    let taken = room.path("sticks/sda1/hall.toml");
    fs::write(&taken, "not a circuit").unwrap();
    let mut kiosk = room.kiosk();
    kiosk.script(&format!(
        "type 0071; tap sandbox; {LAMP}; tap circuits; tap more.1; tap rename; type Hall; tap export"
    ));
    assert!(kiosk.shows("Saved on the stick as hall-2.toml"));
    assert_eq!(
        (fs::read_to_string(&taken).unwrap().as_str(), files_in(room.path("sticks/sda1")).len()),
        ("not a circuit", 2)
    );
    kiosk.script("tap delete; tap confirm; tap import; tap hall.toml");
    assert!(kiosk.shows("That file is not a circuit"));
    kiosk.line("tap hall-2.toml");
    assert!(kiosk.name() == "sandbox" && kiosk.items("wire").len() == 3);
}

#[test]
fn a_past_job_opens_unless_it_can_still_count_or_an_exam_is_open() {
    let room = Room::with_course(
        "Assignment,Opens,Due,Jobs,Exam\nOutlets,,2027-01-15,lab-t2,\nFinal,2027-01-12,2027-01-12 17:00,lab-t3,yes\n",
    );
    room.desk_at(START).script("tap exams; tap assignment.1; tap publish");
    let give_up = "tap start; tap name-fault; tap give-up";
    let open_ones = |now: &str| {
        let mut kiosk = room.kiosk_at(now);
        kiosk.script("type 0071; tap sandbox; tap circuits; tap past-jobs");
        Vec::from_iter(
            (1..).map_while(|number| Some(kiosk.find(&format!("attempt.{number}"))?["enabled"] == true)),
        )
    };
    let mut kiosk = room.kiosk_at(START);
    kiosk.script(&format!(
        "type 0071; tap game.wiring-lab; tap play; tap tab.trouble; tap lab-t1; {give_up}; tap continue"
    ));
    kiosk.line("tap sandbox");
    assert!(kiosk.name() == "sandbox" && kiosk.find("box.panel").is_some());
    kiosk.script(&format!("tap back; tap play; tap tab.trouble; tap lab-t2; {give_up}; tap continue"));
    assert!(kiosk.name() == "report" && kiosk.find("sandbox").is_none());
    drop(kiosk);
    assert_eq!(open_ones(START), [false, true]);

    let mut kiosk = room.kiosk_at("2027-01-12T09:00");
    kiosk.script(&format!(
        "type 0071; tap assignments; tap Final; tap job.1; tap begin; type {PIN}; {give_up}"
    ));
    assert!(kiosk.name() == "handed-in" && kiosk.find("sandbox").is_none());
    drop(kiosk);
    assert_eq!(open_ones("2027-01-12T10:00"), [false, false, false]);
    assert_eq!(open_ones("2027-01-12T17:01"), [true, false, true]);
}

#[test]
fn a_circuit_breaker_job_opens_as_it_was_wired() {
    let room = Room::with_class();
    let mut kiosk = room.ada_plays();
    kiosk.script("tap sandbox; tap circuits; tap past-jobs; tap attempt.1; tap inspector");
    assert!(kiosk.items("wire").len() == 3 && kiosk.shows("nothing wrong"));
}

#[test]
fn every_screen_fits_in_each_size_and_language() {
    for options in ["", "--size 1280x720", "--language es --large-text"] {
        let mut kiosk = inspected(options);
        kiosk.line("tap sandbox");
        kiosk.line("tap parts");
        tap_through(&mut kiosk, "next");
        kiosk.script(&format!(
            "tap back; {LAMP}; tap undo; tap {HOT}; tap change; tap condition.loose; tap close"
        ));
        kiosk.script("tap breaker; tap reveal; tap reveal; tap reveal; tap reveal; tap tool.meter; tap breaker; tap tool.move");
        kiosk.script(
            "tap device.panel; tap change; tap close; tap inspector; tap close; tap tool.wire; tap zoom-in; tap zoom-out",
        );
        kiosk.script(
            "tap circuits; tap more.1; tap delete; tap keep; tap copy; tap circuits; tap past-jobs; tap back",
        );
        kiosk.script("tap import; tap back; tap new-wall; tap parts; tap part.switch; tap tool.move; tap box.j1; tap change");
        kiosk.script(
            "tap close; tap tool.cable; tap box.panel; tap box.j1; tap cable.c1; tap change; tap close",
        );
        kiosk.script("tap tool.open; tap box.j1; tap tool.tape; tap tool.meter; tap inspector; tap close; tap wall; tap back");
        assert_eq!(kiosk.name(), "menu");
    }
}

#[test]
fn parts_stays_on_the_bar_however_long_the_words_are() {
    let room = Room::empty();
    let mut kiosk = room.kiosk_with("--size 800x480 --language es --large-text");
    kiosk.script(&format!("tap sandbox; {LAMP}"));
    for _ in ["nothing", "live", "current", "drop"] {
        assert!(kiosk.find("parts").is_some() && kiosk.find("back").is_some(), "{}", kiosk.screen());
        kiosk.line("tap reveal");
    }
}
