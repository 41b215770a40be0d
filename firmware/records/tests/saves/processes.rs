//! Real folders, and real processes that share one.

use std::env;
use std::process::{Command, Stdio};

use board::flash::Directory;

use crate::fixtures::*;
use crate::records::*;

/// Tells a copy of this test program to be one of the writers, and in which folder.
const WRITER_FOLDER: &str = "TRADEBENCH_TEST_WRITER_FOLDER";

#[test]
fn processes_never_write_over_each_other() {
    if let Some(folder) = env::var_os(WRITER_FOLDER) {
        let mut store = Store::open(Directory::new(folder));
        for seed in 0..25 {
            store.write(&[attempt(ADA, seed, 500)]).unwrap();
        }
        return assert_eq!(store.take_notices(), []);
    }
    let temp = tempfile::tempdir().unwrap();
    let writers = [(); 3].map(|()| {
        Command::new(env::current_exe().unwrap())
            .arg("processes_never_write_over_each_other")
            .env(WRITER_FOLDER, temp.path().join("data"))
            .stdout(Stdio::null())
            .spawn()
    });
    for writer in writers {
        assert!(writer.unwrap().wait().unwrap().success());
    }
    let attempts: Vec<_> = Store::open(Directory::new(temp.path().join("data"))).attempts().collect();
    assert!(attempts.iter().map(|attempt| attempt.sequence).eq(1..=75));
    assert!(attempts.iter().all(|it| it.kiosk == attempts[0].kiosk));
}

#[test]
fn a_running_kiosk_catches_up_with_what_a_command_appends_and_erases() {
    let temp = tempfile::tempdir().unwrap();
    let [mut kiosk, mut command] = [(); 2].map(|()| Store::open(Directory::new(temp.path())));
    kiosk.write(&[attempt(ADA, 1, 5000)]).unwrap();
    command.write(&[attempt(Student::Guest, 2, 0)]).unwrap();
    kiosk.write(&[attempt(Student::Guest, 3, 0)]).unwrap();
    assert_eq!(seeds(kiosk.attempts()), [1, 2, 3]);
    command.write(&[draft(Change::Erase(ADA_ID))]).unwrap();
    kiosk.write(&[attempt(Student::Guest, 4, 0)]).unwrap();
    assert_eq!(seeds(kiosk.attempts()), [2, 3, 4]);
}

#[test]
fn opening_does_not_create_the_folder() {
    let temp = tempfile::tempdir().unwrap();
    let saves = Saves::open(Directory::new(temp.path().join("data")), || {});
    assert_eq!(saves.take_notices(), []);
    drop(saves);
    assert!(!temp.path().join("data").exists());
}

#[cfg(unix)]
#[test]
fn a_file_where_the_folder_should_be_is_reported_by_name() {
    let temp = tempfile::tempdir().unwrap();
    let path = temp.path().join("data");
    std::fs::write(&path, "not a folder").unwrap();
    let saves = Saves::open(Directory::new(&path), || {});
    let notices = saves.take_notices();
    let [Notice::CannotRead(SaveError::Flash(error))] = &notices[..] else {
        panic!("{notices:?}");
    };
    assert_eq!(error.file, path.join(A).display().to_string());
    let ticket = saves.save_attempt(ADA, body("cb-01", 1, 1));
    saves.flush();
    assert!(matches!(saves.status(ticket), SaveStatus::Failed(_)));
}
