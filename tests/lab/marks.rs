//! An earned mark never changes unseen: not by an upgrade, an update, damage or a failed export.

use std::fs;

use super::{Room, files_in};
use crate::kiosk::{level, refusal, run, text};
use crate::packs::Lab;

/// Written by the first release: a class with an exam, in which Ada has played each game and sat the exam.
const RELEASED: &[u8] = include_bytes!("../fixtures/released.journal");

fn released_room() -> Room {
    let room = Room::empty();
    fs::create_dir(room.path("data")).unwrap();
    for copy in ["data/journal-a", "data/journal-b"] {
        fs::write(room.path(copy), RELEASED).unwrap();
    }
    room
}

fn gradebook(room: &Room) -> String {
    room.command(&["records", "export", "--gradebook", "--section", "Morning"])
}

#[test]
fn a_folder_of_the_first_release_has_every_record_and_plays_on() {
    let room = released_room();
    // As that release exported them.
    let marks = room.attempts().into_iter().map(|it| format!("{} {}", text(&it["level"]), it["percent"]));
    assert_eq!(Vec::from_iter(marks), ["cb-01 89", "tbo-01 50", "fif-regular-easy 0", "field-11734 0"]);
    assert!(gradebook(&room).contains("Exam job 1 Morning"));
    assert_eq!(room.command(&["records", "notices"]), "There are no notices.\n");
    let mut kiosk = room.at_desk();
    kiosk.script("tap lock; type B-17; tap play; tap cb-02");
    kiosk.take_call(&level("cb-02"), ["best"; 3]);
    for (game, job) in [("trades-build-off", "tbo-02"), ("fix-it-first", "fif-regular-easy")] {
        let mut kiosk = room.kiosk();
        kiosk.script(&format!("type B-17; tap game.{game}; tap play; tap {job}; tap start"));
    }
}

#[test]
fn an_update_that_adds_a_phase_or_hides_a_level_changes_no_mark() {
    let (room, author) = (released_room(), Lab::untrusting());
    let before = gradebook(&room);
    let source = include_str!("../../content/levels/tbo-01.toml");
    assert!(before.contains("cb-01 Dead Outlet"), "{before}");
    let last_phase = &source[source.rfind("[[phases]]").unwrap()..];
    fs::create_dir_all(author.path("sources/levels")).unwrap();
    fs::write(author.path("sources/levels/tbo-01.toml"), format!("{source}\n{last_phase}")).unwrap();
    fs::write(author.path("sources/pack.toml"), "name = \"Lab\"\nversion = 1\nhide = [\"cb-01\"]").unwrap();
    author.content(&[
        "build",
        &author.path("sources"),
        "--key",
        &author.path("lab.key"),
        "-o",
        &author.path("1.pack"),
    ]);
    room.command(&["content", "trust", &author.path("lab.key.pub")]);
    room.command(&["content", "install", &author.path("1.pack")]);
    let columns = |book: &str| {
        let mut rows = book.lines().map(|line| Vec::from_iter(line.split(',').map(str::to_owned)));
        let (titles, ada) = (rows.next().unwrap(), rows.find(|row| row[0] == "0071").unwrap());
        std::collections::BTreeMap::from_iter(titles.into_iter().zip(ada))
    };
    assert_eq!(columns(&gradebook(&room)), columns(&before));
}

#[test]
fn a_level_that_a_pack_opened_stays_open_after_any_number_of_updates() {
    let (room, author) = (released_room(), Lab::untrusting());
    room.command(&["content", "trust", &author.path("lab.key.pub")]);
    // With cb-02 hidden, Ada's cb-01 opens cb-03.
    room.command(&["content", "install", &author.build(1, "cb-30", &["cb-02"])]);
    room.kiosk().script("type B-17; wait 0");
    for version in 2..5 {
        room.command(&["content", "install", &author.build(version, "cb-30", &[])]);
    }
    let mut kiosk = room.kiosk();
    kiosk.script("type B-17; tap play");
    assert_eq!(["cb-03", "cb-04"].map(|id| kiosk.item(id)["enabled"].clone()), [true, false]);
}

#[test]
fn a_lost_record_is_told_on_the_screen_and_with_every_export_until_it_is_dismissed() {
    let room = released_room();
    let at = RELEASED.windows(6).position(|it| it == b"tbo-01").unwrap();
    for copy in ["data/journal-a", "data/journal-b"] {
        fs::write(room.path(copy), [&RELEASED[..at], b"?", &RELEASED[at + 1..]].concat()).unwrap();
    }
    let (data, out) = (room.path("data"), room.path("out"));
    for form in [&["--gradebook"][..], &["--json"], &[], &["--to", &out]] {
        let output = run(&[&["records", "export", "--data", &data], form].concat());
        let message = String::from_utf8_lossy(&output.stderr);
        assert!(
            output.status.success() && message.contains("Records were lost") && !message.contains("rebuilt")
        );
    }
    assert!(fs::read_to_string(room.path("out/notices.txt")).unwrap().contains("Records were lost"));
    assert!(gradebook(&room).contains("0071,Okafor,Ada,Morning,89,"), "the sound marks are given");
    assert!(room.kiosk().shows("notice about the records"));

    let mut kiosk = room.at_desk();
    // The journal was written on another machine, so the screen first says when that was last heard from.
    kiosk.script("tap export; tap export");
    assert!(kiosk.shows("Records were lost"));
    kiosk.script("tap done; tap notices; tap dismiss; tap back; tap lock");
    assert!(!kiosk.shows("notice about the records"));
    assert_eq!(run(&["records", "export", "--to", &out, "--data", &data]).stderr, b"");
    assert!(!fs::exists(room.path("out/notices.txt")).unwrap());
}

/// A limit on the size of a file stands for a full disk, and the signal that it raises for a power cut.
#[test]
#[cfg(unix)]
fn an_export_that_fails_or_is_cut_off_leaves_the_last_one_intact() {
    let room = Room::with_class();
    let (data, out) = (room.path("data"), room.path("out"));
    room.command(&["records", "export", "--to", &out]);
    fs::write(room.path("out/my notes.txt"), "mine").unwrap();
    let contents = || Vec::from_iter(files_in(&out).into_iter().map(|file| (fs::read(&file).unwrap(), file)));
    let before = contents();
    drop(room.ada_plays());
    for signal in ["trap '' XFSZ;", ""] {
        let script = format!(
            "{signal} ulimit -c 0; ulimit -f 2; exec \"$0\" records export --to \"$1\" --data \"$2\""
        );
        let arguments = ["-c", &script, env!("CARGO_BIN_EXE_tradebench"), &out, &data];
        assert!(!std::process::Command::new("sh").args(arguments).output().unwrap().status.success());
        assert_eq!(contents(), before);
    }
    fs::write(room.path("out/gradebook-2.csv"), "outdated").unwrap();
    room.command(&["records", "export", "--to", &out]);
    assert!(!fs::exists(room.path("out/gradebook-2.csv")).unwrap());
    assert_eq!(fs::read_to_string(room.path("out/gradebook-2.csv.outdated")).unwrap(), "outdated");
    assert!(fs::read_to_string(room.path("out/gradebook.csv")).unwrap().contains(",89"));
    assert_eq!(fs::read_to_string(room.path("out/my notes.txt")).unwrap(), "mine");
}

#[test]
fn an_export_replaces_nothing_but_an_earlier_export() {
    let room = Room::with_class();
    let out = room.path("out");
    fs::create_dir(&out).unwrap();
    fs::write(room.path("out/gradebook.csv"), "mine").unwrap();
    for (data, cause) in
        [("data", "gradebook.csv: this file is not from an export"), ("typo", "no data folder")]
    {
        let (code, message) = refusal(&["records", "export", "--to", &out, "--data", &room.path(data)]);
        assert!(code == 1 && message.contains(cause), "{message}");
    }
    assert_eq!(files_in(&out).len(), 1);
    assert_eq!(fs::read_to_string(room.path("out/gradebook.csv")).unwrap(), "mine");
}
