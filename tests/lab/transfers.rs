use std::fs;
use std::path::{Path, PathBuf};

use serde_json::{Value, json};

use super::{PIN, ROSTER, Room, files_in};
use crate::kiosk::{command_with_input, level, refusal};

fn exports(room: &Room) -> Vec<(String, String)> {
    room.command(&["records", "export", "--to", &room.path("out")]);
    let read = |file: PathBuf| {
        (file.file_name().unwrap().to_str().unwrap().to_owned(), fs::read_to_string(&file).unwrap())
    };
    files_in(room.path("out")).into_iter().map(read).collect()
}

#[test]
fn a_roster_imports_from_a_stick_and_again_by_command_without_doubling() {
    let room = Room::empty();
    command_with_input(&["pin", "--data", &room.path("data")], PIN);
    fs::write(room.path("sticks/sda1/CLASS.CSV"), ROSTER).unwrap();
    let mut kiosk = room.at_desk();
    kiosk.script("tap rosters; tap CLASS.CSV; tap done");
    assert!(kiosk.shows("Added 4, updated 0"));
    let ids: Vec<_> = room.command(&["roster", "list"]).lines().map(|line| line[..4].to_owned()).collect();
    assert_eq!(ids, ["0071", "0072", "0073", "0074"]);
    fs::write(room.path("class.csv"), ROSTER.replace("Ada", "Adaeze")).unwrap();
    assert_eq!(
        room.command(&["roster", "import", &room.path("class.csv")]),
        "Added 0, updated 1, unchanged 3.\nAda Okafor is now Adaeze Okafor.\n"
    );
    let listed: Value =
        serde_json::from_str(&room.command(&["roster", "list", "--json", "--section", "Morning"])).unwrap();
    assert_eq!(
        listed,
        json!([{ "id": "0072", "name": "José Núñez" }, { "id": "0071", "name": "Adaeze Okafor" }])
    );
}

#[test]
fn the_roster_page_follows_the_stick_in_and_out() {
    let room = Room::with_class();
    fs::remove_dir(room.path("sticks/sda1")).unwrap();
    let mut kiosk = room.at_desk();
    kiosk.script("tap rosters");
    assert!(kiosk.shows("Put in a USB stick"));
    fs::create_dir_all(room.path("sticks/sdb1/Fall")).unwrap();
    fs::write(room.path("sticks/sdb1/Fall/evening.csv"), ROSTER).unwrap();
    kiosk.script("wait 10");
    assert!(kiosk.shows("evening.csv"));
    fs::remove_dir_all(room.path("sticks/sdb1")).unwrap();
    kiosk.script("wait 10");
    assert!(kiosk.shows("Put in a USB stick") && !kiosk.shows("evening.csv"));
}

#[test]
fn the_stick_gets_the_gradebook_the_attempts_the_reports_and_a_backup() {
    let room = Room::with_class();
    drop(room.ada_plays());
    let mut kiosk = room.at_desk();
    kiosk.script("tap export; tap done; tap backups; tap back-up; tap done");
    assert!(kiosk.shows("under a day old"));
    let (folders, backups): (Vec<_>, Vec<_>) =
        files_in(room.path("sticks/sda1")).into_iter().partition(|it| it.is_dir());
    let gradebook = fs::read_to_string(folders[0].join("gradebook.csv")).unwrap();
    assert!(
        gradebook.contains("Student ID,Last Name,First Name")
            && gradebook.contains("0071,Okafor,Ada,Morning,89"),
        "{gradebook}"
    );
    assert_eq!(gradebook, room.command(&["records", "export", "--gradebook"]));
    assert_eq!(files_in(&folders[0]).iter().filter(|it| it.extension().unwrap() == "html").count(), 4);
    let other = Room::with_class();
    fs::copy(&backups[0], other.path("sticks/sda1/first.tbbackup")).unwrap();
    other.at_desk().script(
        "tap backups; tap merge.1; tap merge; tap done; tap backups; tap merge.1; tap merge; tap done",
    );
    assert_eq!(other.attempts(), room.attempts());
}

#[test]
fn a_restored_backup_is_the_same_kiosk_with_an_identity_of_its_own() {
    let (room, twin) = (Room::with_class(), Room::empty());
    drop(room.ada_plays());
    room.at_desk().script(
        "tap students; tap \"José Núñez\"; tap time.untimed; tap back; tap back; tap settings; tap louder",
    );
    fs::write(room.path("data/board.toml"), "[display]\nrotation = 90\n").unwrap();
    for line in ["new SRC", "keygen KEY", "trust KEY.pub", "build SRC --key KEY -o PACK", "install PACK"] {
        let line = ["SRC", "KEY", "PACK"].iter().fold(format!("content {line}"), |line, name| {
            line.replace(name, &room.path(&name.to_lowercase()))
        });
        room.command(&line.split(' ').collect::<Vec<_>>());
    }
    room.command(&["backup", &room.path("all.tbbackup")]);
    twin.command(&["restore", &room.path("all.tbbackup")]);
    assert_eq!(exports(&twin), exports(&room));
    assert_eq!(
        twin.command(&["content", "status", "--json"]),
        room.command(&["content", "status", "--json"])
    );
    assert_eq!(
        fs::read(twin.path("data/board.toml")).unwrap(),
        fs::read(room.path("data/board.toml")).unwrap()
    );
    let mut kiosk = twin.at_desk();
    kiosk.script("tap students; tap \"José Núñez\"");
    assert_eq!(kiosk.item("time.untimed")["selected"], true);
    kiosk.script("tap back; tap back; tap settings");
    assert_eq!(kiosk.label("volume"), "80%");
}

#[test]
fn a_cloned_card_takes_its_own_id_and_merges_in_either_order() {
    let (room, clone) = (Room::with_class(), Room::empty());
    fs::create_dir(clone.path("data")).unwrap();
    for file in files_in(room.path("data")) {
        fs::copy(&file, Path::new(&clone.path("data")).join(file.file_name().unwrap())).unwrap();
    }
    for it in [&room, &clone] {
        drop(it.ada_plays());
        it.command(&["backup", &it.path("own.tbbackup")]);
    }
    for (into, from) in [(&room, &clone), (&clone, &room), (&room, &clone), (&room, &room)] {
        into.command(&["records", "merge", &from.path("own.tbbackup")]);
    }
    let attempts = room.attempts();
    assert!(attempts.len() == 2 && attempts[0]["kiosk"] != attempts[1]["kiosk"], "{attempts:?}");
    assert_eq!(exports(&room), exports(&clone));
}

#[test]
fn saves_from_before_there_were_students_open_as_the_guests() {
    let room = Room::empty();
    fs::create_dir(room.path("data")).unwrap();
    fs::write(
        room.path("data/journal-a"),
        include_bytes!("../../firmware/records/tests/saves/version-1.journal"),
    )
    .unwrap();
    let mut kiosk = room.kiosk();
    kiosk.line("tap settings");
    assert_eq!(kiosk.label("volume"), "35%");
    // In that journal the guest has seen the Build walkthrough.
    kiosk.script("tap back; tap play; tap cb-01");
    kiosk.take_call(&level("cb-01"), ["best"; 3]);
    kiosk.script("tap Continue; wait 40000; tap Continue; tap Continue; wait 3000");
    assert_eq!(kiosk.name(), "circuit");
    kiosk.script("wait 90000; tap Continue");
    drop(kiosk);
    fs::write(room.path("class.csv"), ROSTER).unwrap();
    room.command(&["roster", "import", &room.path("class.csv")]);
    let mut kiosk = room.kiosk();
    kiosk.script("tap guest; tap play");
    assert_eq!(kiosk.label("cb-01.best"), "Best 0");
}

#[test]
fn bad_files_are_refused_by_name_and_change_nothing() {
    let room = Room::with_class();
    let before = fs::read(room.path("data/journal-a")).unwrap();
    let (data, roster) = (room.path("data"), room.path("class.csv"));
    let cases: [(&[&str], &str); 6] = [
        (&["restore", &roster], "class.csv: the file is not a Tradebench backup"),
        (&["records", "merge", "nothing.tbbackup"], "nothing.tbbackup: "),
        (&["backup", &room.path("data/journal-a")], "outside the data folder"),
        (&["roster", "list", "--section", "Night"], "the sections are: Evening, Morning"),
        (&["records", "sync"], "no record store"),
        (&["pin"], "4 to 12 digits"),
    ];
    for (arguments, cause) in cases {
        let (code, message) = refusal(&[arguments, &["--data", &data]].concat());
        assert!(code == 1 && message.contains(cause), "{arguments:?}: {message}");
    }
    assert_eq!(fs::read(room.path("data/journal-a")).unwrap(), before);
}

#[test]
fn a_sections_export_holds_nothing_of_the_other_sections() {
    let room = Room::with_class();
    drop(room.ada_plays());
    room.command(&["records", "export", "--to", &room.path("out"), "--section", "Evening"]);
    let files = files_in(room.path("out"));
    assert_eq!(files.len(), 3, "a gradebook and two reports");
    assert!(files.iter().all(|file| !fs::read_to_string(file).unwrap().contains("Okafor")));
}

#[test]
fn records_that_cannot_be_read_or_written_are_never_passed_off_as_sound() {
    let room = Room::empty();
    fs::write(room.path("data"), "not a folder").unwrap();
    let (code, message) = refusal(&["records", "export", "--data", &room.path("data")]);
    assert!(code == 1 && message.contains("could not be read"), "{message}");
    let mut kiosk = room.kiosk();
    kiosk.script("tap settings; tap mute; wait 0");
    assert!(kiosk.shows("Changes are not being saved"));
}
