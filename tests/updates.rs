//! Content updates on the kiosk's own screen.

use std::fs;

use crate::inspector::inspect;
use crate::kiosk::{Kiosk, command_with_input, level_ids};
use crate::packs::Lab;

pub fn watching(lab: &Lab, arguments: &str) -> Kiosk {
    let mut kiosk = lab.kiosk(&format!("--sticks {} {arguments}", lab.path("sticks")));
    kiosk.inspector = Some(inspect);
    kiosk
}

/// The stick appears whole, as a mounted one does.
fn insert(lab: &Lab, pack: &str, kiosk: &mut Kiosk) {
    insert_as(lab, pack, "LAB.PACK", kiosk);
}

pub fn insert_as(lab: &Lab, file: &str, name: &str, kiosk: &mut Kiosk) {
    for folder in ["pocket", "sticks"] {
        fs::create_dir_all(lab.path(folder)).unwrap();
    }
    fs::copy(file, lab.path(&format!("pocket/{name}"))).unwrap();
    fs::rename(lab.path("pocket"), lab.path("sticks/sda1")).unwrap();
    kiosk.line("wait 0");
}

#[test]
fn a_stick_waits_for_the_job_then_installs_without_a_pin_and_is_logged() {
    let lab = Lab::new();
    let mut kiosk = watching(&lab, "--level cb-01 --phase 1");
    insert(&lab, &lab.build(1, "cb-00", &["cb-02"]), &mut kiosk);
    assert_eq!(kiosk.name(), "gear-up");
    kiosk.script("tap Pause; tap Quit");
    assert_eq!(kiosk.name(), "update");
    assert!(kiosk.shows("Porch Outlet") && kiosk.shows("New Light Switch") && kiosk.shows("Hidden"));
    kiosk.line("tap install");
    assert!(kiosk.shows("pull the stick"), "{}", kiosk.screen());
    kiosk.line("tap done");
    assert!(kiosk.find("cb-00").is_some() && kiosk.find("cb-02").is_none());
    kiosk.script("tap back; tap settings; tap about");
    assert!(kiosk.shows("Lab version 1"));
    let logs = fs::read_dir(lab.path("sticks/sda1")).unwrap().map(|entry| entry.unwrap().path());
    let log = fs::read_to_string(logs.into_iter().find(|file| !file.ends_with("LAB.PACK")).unwrap()).unwrap();
    assert!(log.contains("Lab version 1") && log.to_lowercase().contains("installed"), "{log}");
}

#[test]
fn an_untrusted_pack_is_refused_with_its_cause() {
    let lab = Lab::untrusting();
    let mut kiosk = watching(&lab, "");
    insert(&lab, &lab.build(1, "cb-00", &[]), &mut kiosk);
    assert!(kiosk.shows("trust") && kiosk.find("install").is_none(), "{}", kiosk.screen());
    kiosk.script("tap done; tap play");
    assert!(kiosk.find("cb-00").is_none());
}

#[test]
fn only_the_instructor_installs_an_older_pack_or_rolls_back() {
    let lab = Lab::new();
    lab.content(&["install", &lab.build(2, "cb-00", &[])]);
    command_with_input(&["pin", "--data", &lab.path("data")], "4821");
    let mut kiosk = watching(&lab, "");
    insert(&lab, &lab.build(1, "cb-00", &[]), &mut kiosk);
    assert!(kiosk.shows("older") && kiosk.find("install").is_none());
    kiosk.script("tap later; tap instructor; type 4821; tap content; tap install; tap done");
    assert_eq!(lab.status()["installed"]["version"], 1);
    kiosk.script("tap roll-back; tap done");
    assert_eq!(lab.status()["installed"]["version"], 2);
}

#[test]
fn a_pack_installed_by_command_reaches_the_running_kiosk() {
    let lab = Lab::new();
    let mut kiosk = watching(&lab, "");
    kiosk.line("tap play");
    lab.content(&["install", &lab.build(1, "cb-00", &[])]);
    kiosk.line("wait 0");
    assert_eq!(kiosk.label("cb-00"), "Porch Outlet");
}

#[test]
fn no_pack_changes_the_job_of_a_code() {
    let lab = Lab::new();
    let jobs = || {
        let codes = ["10000", "10001", "10002", "11734", "20000", "21734", "30000", "41734"];
        codes.map(|code| lab.content(&["show", &format!("field-{code}"), "--json"]))
    };
    let released = jobs();
    assert!(released[5].contains("Main panel BREAKER to Door switch IN"), "{}", released[5]);
    let every_job = [level_ids("circuit-breaker"), level_ids("fix-it-first")].concat();
    let packs = [
        ("adds", lab.build(1, "cb-00", &[])),
        ("removes", lab.build(2, "cb-01", &["cb-02", "cb-11"])),
        ("reorders", lab.build(3, "cb-05b", &["cb-01"])),
        ("edits", lab.build_with(4, &[("Main panel", "Fuse box"), ("\"easy\"", "\"hard\"")], &[])),
        ("replaces", lab.build(5, "mine", &Vec::from_iter(every_job.iter().map(String::as_str)))),
    ];
    for (what, pack) in packs {
        lab.content(&["install", &pack]);
        assert_eq!(jobs(), released, "a pack that {what} circuits");
    }
}

#[test]
fn a_new_level_locks_none_that_was_open() {
    let lab = Lab::new();
    let mut kiosk = watching(&lab, "");
    kiosk.line("tap play");
    let mut open_after = |pack: String| {
        lab.content(&["install", &pack]);
        kiosk.line("wait 0");
        let mut ids = vec!["cb-0", "cb-00", "cb-01", "cb-02"];
        ids.retain(|id| kiosk.find(id).is_some_and(|card| card["enabled"] == true));
        ids
    };
    assert_eq!(open_after(lab.build(1, "cb-00", &[])), ["cb-00", "cb-01"]);
    assert_eq!(open_after(lab.build(2, "cb-01", &[])), ["cb-01"]);
    // With the first job hidden the second is open, and it stays so when the first comes back.
    assert_eq!(open_after(lab.build(3, "cb-99", &["cb-01"])), ["cb-02"]);
    assert_eq!(open_after(lab.build(4, "cb-0", &[])), ["cb-0", "cb-01", "cb-02"]);
}
