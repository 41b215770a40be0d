//! Backups: their names, their passphrase, and what one from an unknown kiosk may do.

use std::fs;

use super::{Room, files_in};
use crate::kiosk::{command_with_input, refusal, run_with_input};

const PASSPHRASE: &str = "copper wire nut";

/// A backup of the same class from someone's own computer, where `script` was run at the desk.
fn from_home(script: &str, to: &Room) -> String {
    let (home, file) = (Room::with_class(), to.path("sticks/sda1/home.tbbackup"));
    home.at_desk().script(script);
    home.command(&["backup", &file]);
    file
}

fn class_size(room: &Room) -> usize {
    room.command(&["roster", "list"]).lines().count()
}

#[test]
fn an_unknown_kiosks_erasure_is_held_back_and_named_until_it_is_accepted() {
    let room = Room::with_class();
    let file = from_home("tap students; tap \"José Núñez\"; tap remove; tap erase", &room);
    let before = fs::read(room.path("data/journal-a")).unwrap();
    let preview = room.command(&["records", "merge", &file, "--dry-run", "--accept-erasures"]);
    assert!(preview.contains("Erases José Núñez (0072)"), "{preview}");
    assert_eq!(fs::read(room.path("data/journal-a")).unwrap(), before);

    let report = room.command(&["records", "merge", &file, "--accept-term-end"]);
    assert!(report.contains("Held back: the erasure of José Núñez (0072)"), "{report}");
    assert_eq!(class_size(&room), 4);
    room.command(&["records", "merge", &file, "--accept-erasures"]);
    assert_eq!(class_size(&room), 3);
}

#[test]
fn the_screen_shows_a_term_end_first_and_the_ended_term_can_be_exported() {
    let room = Room::with_class();
    drop(room.ada_plays());
    let gradebook = room.command(&["records", "export", "--gradebook"]);
    from_home("tap end-term; tap end; type Fall", &room);
    let mut kiosk = room.at_desk();
    kiosk.script("tap backups; tap merge.1");
    assert!(kiosk.shows("Held back: the end of the term “Fall”"));
    kiosk.script("tap merge; tap done");
    assert_eq!(class_size(&room), 4);
    kiosk.script("tap backups; tap merge.1; tap accept-term-end");
    assert!(kiosk.shows("Ends the term “Fall”, with its roster of 4 students") && class_size(&room) == 4);
    kiosk.script("tap merge; tap done; tap past-terms; tap export.1");
    assert_eq!(class_size(&room), 0);

    let folder = files_in(room.path("sticks/sda1")).into_iter().find(|it| it.is_dir()).unwrap();
    assert_eq!(fs::read_to_string(folder.join("gradebook.csv")).unwrap(), gradebook);
    assert_eq!(room.command(&["records", "export", "--gradebook", "--term", "fall"]), gradebook);
    let (code, message) = refusal(&["records", "export", "--term", "Spring", "--data", &room.path("data")]);
    assert!(code == 1 && message.contains("the terms are: Fall (1), Term 2 (2)"), "{message}");
}

#[test]
fn backups_and_exports_made_in_one_minute_are_all_kept() {
    let room = Room::with_class();
    let mut kiosk = room.at_desk();
    for _ in 0..3 {
        kiosk.script("tap backups; tap back-up; tap done; tap export; tap done");
        room.command(&["backup", &room.path("sticks/sda1/nightly.tbbackup")]);
    }
    let files = files_in(room.path("sticks/sda1"));
    assert_eq!(files.iter().filter(|it| it.is_dir()).count(), 3);
    assert_eq!(files.iter().filter(|it| it.is_file() && it.metadata().unwrap().len() > 0).count(), 6);

    let (code, message) = refusal(&["backup", &room.path("class.csv"), "--data", &room.path("data")]);
    assert!(code == 1 && message.contains("class.csv: this file is not a backup"), "{message}");
    assert_eq!(fs::read_to_string(room.path("class.csv")).unwrap(), super::ROSTER);
}

#[test]
fn a_backup_gives_nothing_away_and_its_passphrase_is_asked_for_once() {
    let (room, other, third) = (Room::with_class(), Room::empty(), Room::with_class());
    let file = third.path("sticks/sda1/lab.tbbackup");
    let is_unreadable = || !String::from_utf8_lossy(&fs::read(&file).unwrap()).contains("Okafor");
    let made_up = run_with_input(&["backup", &file, "--data", &room.path("data")], "");
    assert!(is_unreadable() && String::from_utf8_lossy(&made_up.stderr).contains("Write down"));
    fs::remove_file(&file).unwrap();
    command_with_input(&["passphrase", "--data", &room.path("data")], PASSPHRASE);
    room.command(&["backup", &file]);
    assert!(is_unreadable());

    let restore = ["restore", &file, "--data", &other.path("data")];
    for (typed, cause) in [("", "give its passphrase"), ("aluminum wire nut", "does not open")] {
        let output = run_with_input(&restore, typed);
        assert!(!output.status.success() && String::from_utf8_lossy(&output.stderr).contains(cause));
    }
    command_with_input(&restore, PASSPHRASE);
    assert_eq!(class_size(&other), 4);
    other.command(&["records", "merge", &file]);

    let mut kiosk = third.at_desk();
    kiosk.script("tap backups; tap merge.1; tap passphrase; type \"Copper Wire Nut\"; tap merge; tap done");
    kiosk.script("tap backups; tap merge.1");
    assert!(kiosk.shows("Would merge: no new records"));
}

#[test]
#[cfg(unix)]
fn a_stick_that_cannot_be_read_does_not_look_empty() {
    let room = Room::with_class();
    fs::remove_dir(room.path("sticks/sda1")).unwrap();
    std::os::unix::fs::symlink("sda1", room.path("sticks/sda1")).unwrap();
    let mut kiosk = room.at_desk();
    for page in ["rosters", "backups", "content"] {
        kiosk.line(&format!("tap {page}"));
        assert!(kiosk.shows("could not be read"), "{}", kiosk.screen());
        kiosk.line("tap back");
    }
}
