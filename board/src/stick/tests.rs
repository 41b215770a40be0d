//! Plain folders standing for sticks.

use std::sync::mpsc;

use super::*;

#[test]
fn files_are_found_at_the_top_and_one_folder_down_in_any_case() {
    let temp = tempfile::tempdir().unwrap();
    let names = "z.pack LAB.PACK ._LAB.PACK notes.txt fall/b.Pack fall/old/c.pack .Trashes/d.pack $RECYCLE.BIN/e.pack";
    for path in names.split(' ').map(|name| temp.path().join(name)) {
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, "").unwrap();
    }
    fs::create_dir(temp.path().join("folder.pack")).unwrap();
    let found = Stick::at(temp.path()).files(&["pack"]).files;
    assert_eq!(found, ["LAB.PACK", "z.pack", "fall/b.Pack"].map(|name| temp.path().join(name)));
}

#[test]
fn a_new_file_replaces_none_and_a_log_gains_one_line() {
    let temp = tempfile::tempdir().unwrap();
    let stick = Stick::at(temp.path());
    let path = temp.path().join("log");
    write_checked(&path, |file| file.write_all(b"torn")).unwrap();
    assert!(write_checked(&path, |file| file.write_all(b"other")).is_err());
    stick.append_line("log", "one\nline").unwrap();
    stick.append_line("log", "two").unwrap();
    assert_eq!(fs::read_to_string(path).unwrap(), "torn\r\none line\r\ntwo\r\n");
}

#[test]
fn nothing_is_written_outside_the_stick_or_after_it_is_pulled() {
    let temp = tempfile::tempdir().unwrap();
    let (folder, outside) = (temp.path().join("sda1"), temp.path().join("outside"));
    fs::create_dir(&folder).unwrap();
    let stick = Stick::at(&folder);
    assert!(stick.append_line("../outside", "x").is_err());
    #[cfg(unix)]
    {
        std::os::unix::fs::symlink(&outside, folder.join("log")).unwrap();
        assert!(stick.append_line("log", "x").is_err());
    }
    assert!(!outside.exists());
    fs::remove_dir_all(&folder).unwrap();
    assert_eq!(stick.append_line("a", "x").unwrap_err().to_string(), "the stick was pulled out");
    assert_eq!(stick.files(&["csv"]).faults[0].0, folder);
}

#[test]
fn sticks_are_seen_to_come_and_go_below_a_root_that_is_made_later() {
    let temp = tempfile::tempdir().unwrap();
    let root = temp.path().join("media");
    let (sender, counts) = mpsc::channel();
    let watched = root.clone();
    let watch =
        Watch::start(vec![root.clone()], move || sender.send(sticks(&watched).len()).unwrap()).unwrap();
    assert_eq!(counts.recv(), Ok(0));
    fs::create_dir_all(root.join("sda1")).unwrap();
    assert!(counts.iter().any(|count| count == 1));
    fs::remove_dir(root.join("sda1")).unwrap();
    assert!(counts.iter().any(|count| count == 0));
    drop(watch);
    assert!(counts.iter().all(|count| count == 0));
}
