//! Large text, high contrast and Spanish: the screens that no other walk reaches, and the ways of making room.

use crate::inspector::{inspected, is_page_key, tap_through};
use crate::kiosk::{Kiosk, json, level, level_ids, list, text};
use crate::lab::Room;
use crate::other_looks::OtherLooks;

const BOTH: &str = "--language es --large-text";

fn ids(kiosk: &mut Kiosk, start: &str) -> Vec<String> {
    let screen = kiosk.screen();
    let ids = list(&screen["items"]).iter().map(|item| text(&item["id"]));
    ids.filter(|id| id.starts_with(start)).map(str::to_owned).collect()
}

#[test]
fn every_wiring_lab_job_fits() {
    for id in level_ids("wiring-lab") {
        let mut kiosk = inspected(&format!("--level {id}"));
        kiosk.line("tap start");
        for place in ids(&mut kiosk, "box.") {
            kiosk.line(&format!("tap {place}"));
            if kiosk.name() == "box" {
                kiosk.line("tap wall");
            }
        }
        if kiosk.find("hint").is_some() {
            kiosk.line("tap hint");
        }
        if kiosk.find("inspector").is_some() {
            kiosk.line("tap inspector");
        } else if kiosk.find("name-fault").is_some() {
            kiosk.script("tap name-fault; tap kind.open-hot; tap back; tap give-up");
        }
    }
}

#[test]
fn every_station_of_a_race_fits() {
    let mut stations = std::collections::BTreeSet::new();
    for race in level_ids("fix-it-first") {
        inspected(&format!("--level {race}"));
        let phases = level(&race)["phases"].clone();
        stations.extend(list(&phases).iter().flat_map(|it| list(&it["pool"])).map(|it| text(it).to_owned()));
    }
    assert!(stations.len() > 50);
    for id in stations {
        inspected(&format!("--level {id} --phase 1")).line("wait 590000");
    }
}

#[test]
fn every_list_of_jobs_fits() {
    for game in ["wiring-lab", "controls-lab", "circuit-breaker", "trades-build-off", "fix-it-first"] {
        let mut kiosk = inspected("");
        kiosk.script(&format!("tap game.{game}; tap play"));
        for tab in ids(&mut kiosk, "tab.") {
            kiosk.line(&format!("tap \"{tab}\""));
        }
        kiosk.script("tap back; tap how-to-play");
        tap_through(&mut kiosk, "next");
    }
}

#[test]
fn signing_in_fits() {
    let room = Room::with_class();
    let mut kiosk = room.kiosk();
    kiosk.other_looks = OtherLooks::for_arguments("");
    kiosk.script("wait 0; type B-99; tap search; tap key.e; type zzz; tap back; tap \"Ada Okafor\"");
    kiosk.script("tap account; tap set-pin; type 12; tap back; tap back; tap my-settings; tap done");
    kiosk.script("tap field-calls; tap code; type 99; tap back; tap back; wait 125000");
    assert_eq!(kiosk.name(), "still-there");
}

#[test]
fn long_assignments_fit() {
    let room = Room::with_course(
        "Assignment,Opens,Due,Jobs,Exam\n\
         Unit 1: Receptacles + Switches + Kitchens + Laundry Rooms,2027-01-11,2027-01-11,cb-01,\n\
         Unit 2,2027-01-11,2027-01-15,cb-02; cb-03,\n\
         Final,2027-01-12,2027-01-12 17:00,lab-t1,yes\n",
    );
    let mut kiosk = room.kiosk_at("2027-01-12T09:00");
    kiosk.other_looks = OtherLooks::for_arguments("");
    kiosk.script("tap \"Ada Okafor\"; tap assignments; tap assignment.2");
    assert_eq!(kiosk.name(), "assignment");
}

#[test]
fn a_text_with_too_little_room_turns_its_pages() {
    let mut kiosk = Kiosk::new(&format!("{BOTH} --level cb-19 --phase 2"));
    kiosk.line("tap blueprint");
    let key = kiosk.items("button").into_iter().rfind(is_page_key).unwrap();
    let (id, pages) = (text(&key["id"]), text(&key["label"]).rsplit(' ').next().unwrap().parse().unwrap());
    let first = kiosk.pixels();
    for page in 1..=pages {
        assert!(kiosk.label(id).ends_with(&format!("{page} de {pages}")));
        kiosk.line(&format!("tap {id}"));
        assert_eq!(kiosk.pixels() == first, page == pages);
    }
}

#[test]
fn keys_with_no_room_wait_behind_more() {
    let mut kiosk = Kiosk::new(&format!("{BOTH} --level mc-04 --phase 1"));
    assert!(kiosk.find("help").is_none() || kiosk.find("hint").is_none());
    kiosk.line("tap more-keys");
    assert!(kiosk.find("pause").is_none() && kiosk.find("hint").or(kiosk.find("help")).is_some());
    assert_eq!(crate::inspector::faults(&kiosk.screen()), [""; 0]);
    kiosk.line("tap close-drawer");
    // A script need not know where a key is.
    kiosk.line("tap \"How to Play\"");
    assert_eq!(kiosk.name(), "walkthrough");
}

#[test]
fn demo_finishes_each_kind_of_job_in_large_spanish() {
    for id in ["cb-19", "tbo-05", "field-49194", "lab-t2", "mc-t04"] {
        let result = json(&["demo", id, "--headless", "--json", "--language", "es", "--large-text"]);
        assert_eq!(result["completed"], true, "{id}");
    }
}

#[test]
fn a_field_calls_complaint_follows_the_language() {
    let complaint = Kiosk::new("--level field-49194").label("complaint");
    let mut kiosk = Kiosk::new("--language es --level field-49194");
    assert_ne!(kiosk.label("complaint"), complaint);
    kiosk.line("tap english");
    assert!(kiosk.label("complaint") == complaint && kiosk.shows("Field Call 49194"));
}

#[test]
fn the_measure_of_contrast_notices_faint_text() {
    let screen = Kiosk::at_circuit("cb-01").ask("lettering contrast");
    let undo = list(&screen["lettering"]).iter().find(|it| it["text"] == "Undo").unwrap();
    // By hand, #56626F has a luminance of 0.119 and #222B36 one of 0.0234.
    assert!((undo["contrast"].as_f64().unwrap() - 0.169 / 0.0734).abs() < 0.05, "{undo}");
}
