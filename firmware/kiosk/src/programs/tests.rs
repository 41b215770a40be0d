//! The slots under power cuts, and the launcher's choice among them.
#![cfg(target_os = "linux")]

use std::fs;
use std::path::Path;
use std::time::Duration;

use board::flash::{FakeFlash, FlashError};
use content::release::SecretKey;
use content::release::program::{Program, ProgramError};

use super::launch::choose;
use super::probation::Probation;
use super::slots::Slot;
use super::*;

fn key() -> SecretKey {
    SecretKey::from_seed(&[1; 32])
}

/// Its executable is its version, so that a test can tell which was chosen.
fn update(version: &str) -> Vec<u8> {
    Program { version, executable: version.as_bytes() }.sign(&key()).unwrap()
}

fn disk(files: &[(Slot, &str)]) -> FakeFlash {
    FakeFlash::with_files(files.iter().map(|(slot, version)| (slot.name().to_owned(), update(version))))
}

fn started(disk: &FakeFlash, starts: Option<&Path>) -> String {
    match choose(&mut Slots::new(disk.clone()), &[key().public()], starts) {
        Some(chosen) => String::from_utf8(chosen.executable).unwrap(),
        None => "packaged".into(),
    }
}

#[test]
fn an_update_opens_only_whole_unaltered_and_trusted() {
    let (bytes, trusted) = (update("90.0.0"), [key().public()]);
    assert_eq!(Program::open(&bytes, &trusted), Ok(Program { version: "90.0.0", executable: b"90.0.0" }));
    assert_eq!(Program::open(&bytes, &[]), Err(ProgramError::Untrusted(trusted[0])));
    for place in 0..bytes.len() {
        assert_eq!(Program::open(&bytes[..place], &trusted), Err(ProgramError::CutShort));
        let mut altered = bytes.clone();
        altered[place] ^= 1;
        assert!(Program::open(&altered, &trusted).is_err(), "byte {place}");
    }
    assert_eq!(Program::open(&[&bytes[..], b"x"].concat(), &trusted), Err(ProgramError::Altered));
    assert_eq!(Program::open(&key().seal(b"a pack").unwrap(), &trusted), Err(ProgramError::NotAnUpdate));
}

#[test]
fn the_format_and_the_names_that_packaged_programs_read_stay_fixed() {
    let expected =
        [&b"TBPROG1\n"[..], &key().public().0, &[6, 0, 0, 0], b"90.0.0", &[0; 58], b"90.0.0"].concat();
    assert_eq!(update("90.0.0")[..114], expected);
    assert_eq!(update("90.0.0").len(), 114 + 64);
    assert_eq!(Slot::RUNNABLE.map(Slot::name), ["new", "current", "previous"]);
}

#[test]
fn a_power_cut_at_any_step_leaves_the_old_program_or_the_new() {
    type Change = fn(&mut Slots) -> Result<(), FlashError>;
    let settled = [(Slot::Current, "91.0.0"), (Slot::Previous, "90.0.0")];
    let on_trial = [(Slot::New, "92.0.0"), settled[0], settled[1]];
    let cases: [(&[_], Change, _, _); 5] = [
        (&[], |slots| slots.install(&update("92.0.0")), "packaged", "92.0.0"),
        (&settled, |slots| slots.install(&update("92.0.0")), "91.0.0", "92.0.0"),
        (&on_trial, Slots::promote, "92.0.0", "92.0.0"),
        (&on_trial, |slots| slots.rename(Slot::New, Slot::Failed), "92.0.0", "91.0.0"),
        (&settled, |slots| slots.remove(Slot::Current), "91.0.0", "90.0.0"),
    ];
    for (files, change, before, after) in cases {
        for steps in 0.. {
            let disk = disk(files);
            disk.halt_after(steps);
            let is_done = change(&mut Slots::new(disk.clone())).is_ok();
            for left in disk.after_power_cut() {
                let found = started(&left, None);
                assert!(
                    found == after || found == before && !is_done,
                    "{found} after {steps} steps to {after}"
                );
                if found == "92.0.0" && !files.is_empty() {
                    Slots::new(left.clone()).roll_back().unwrap();
                    assert_eq!(started(&left, None), "91.0.0", "the way back, after {steps} steps");
                }
            }
            if is_done {
                break;
            }
        }
    }
}

#[test]
fn each_program_gets_three_starts_even_on_a_read_only_card() {
    for is_read_only in [false, true] {
        let (temp, disk) =
            (tempfile::tempdir().unwrap(), disk(&[(Slot::New, "92.0.0"), (Slot::Current, "91.0.0")]));
        disk.set_read_only(is_read_only);
        let starts = [(); 8].map(|()| started(&disk, Some(temp.path())));
        assert_eq!(starts[..3], ["92.0.0"; 3]);
        assert_eq!(starts[3..6], ["91.0.0"; 3]);
        assert_eq!(starts[6..], ["packaged"; 2]);
        assert_eq!(Slots::new(disk).has_given_up_on(&update("91.0.0")), !is_read_only);
    }
}

#[test]
fn a_rotten_untrusted_or_overtaken_update_is_not_run() {
    let rotten = disk(&[(Slot::Current, "91.0.0"), (Slot::Previous, "90.0.0")]);
    rotten.rot("current", 0);
    assert_eq!(started(&rotten, None), "90.0.0");
    assert!(rotten.files().contains_key("failed"));
    assert!(choose(&mut Slots::new(rotten), &[], None).is_none());
    for older in ["0.0.1", env!("CARGO_PKG_VERSION")] {
        assert_eq!(started(&disk(&[(Slot::Current, older)]), None), "packaged");
    }
}

#[test]
fn a_start_is_good_after_thirty_seconds_and_a_new_program_must_also_have_drawn() {
    let temp = tempfile::tempdir().unwrap();
    let file = temp.path().join("starts");
    let outcome = |is_new, is_drawing, seconds| {
        fs::write(&file, "2").unwrap();
        let data = temp.path().join("data");
        let mut probation = Probation { data, starts: Some(file.clone()), is_new, has_drawn: false };
        let goes_on = probation.check(Duration::from_secs(seconds), is_drawing).is_ok();
        (goes_on, file.exists())
    };
    assert_eq!(outcome(true, true, 29), (true, true));
    assert_eq!(outcome(true, false, 30), (false, true));
    assert_eq!(outcome(false, false, 30), (true, false));
    assert_eq!(outcome(true, true, 30), (true, false));
}
