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

#[test]
fn a_note_says_why_a_stick_was_not_mounted_and_is_no_stick_itself() {
    let temp = tempfile::tempdir().unwrap();
    for (name, note) in
        [("a", "\n"), ("b", "apfs\n"), ("c", "BitLocker\n"), ("d", "ext4\n"), ("e", "exfat\n")]
    {
        fs::write(temp.path().join(format!("sd{name}.unusable")), note).unwrap();
    }
    use Unusable::*;
    assert_eq!(unusable(temp.path()), [Blank, MacOnly, Encrypted, Foreign("ext4".into()), Damaged]);
    assert_eq!(sticks(temp.path()), []);
}

#[cfg(unix)]
#[test]
fn writing_lasts_until_the_helper_has_made_the_stick_read_only_again() {
    use std::io::{BufRead, BufReader};
    use std::os::unix::net::UnixListener;

    let temp = tempfile::tempdir().unwrap();
    let (helper, root) = (temp.path().join("helper"), temp.path().join("media"));
    let listener = UnixListener::bind(&helper).unwrap();
    let (sender, heard) = mpsc::channel();
    std::thread::spawn(move || {
        for answer in ["ok", "unclean"] {
            let (stream, _) = listener.accept().unwrap();
            let mut lines = BufReader::new(&stream).lines();
            sender.send(lines.next().unwrap().unwrap()).unwrap();
            writeln!(&stream, "{answer}").unwrap();
            assert!(lines.next().is_none());
            sender.send("read-only".into()).unwrap();
        }
    });
    drop(Writing::through(&helper, &root, &temp.path().join("elsewhere")).unwrap());
    let writing = Writing::through(&helper, &root, &root.join("sda1/exports")).unwrap();
    assert_eq!(Vec::from_iter(heard.try_iter()), ["sda1"]);
    drop(writing);
    assert_eq!(Vec::from_iter(heard.try_iter()), ["read-only"]);
    let refusal = Writing::through(&helper, &root, &root.join("sdb1")).err().unwrap();
    assert_eq!(refusal.kind(), io::ErrorKind::ReadOnlyFilesystem);
    assert!(refusal.to_string().contains("not ejected from Windows"));
}
