//! Cuts the power at every step of saving, erasing and recovering, with every outcome.

use board::flash::{FakeFlash, SCRATCH_FILE};

use crate::fixtures::*;
use crate::records::*;

const ERASURE: u64 = 999;

/// What a kiosk does between starting and being cut off. Each draft has a number to know it by.
type Script = [(u64, Draft)];

#[derive(Clone, Copy, Default)]
struct Trial {
    sync_taken_out: Option<&'static str>,
    /// Also kill the process at each step, so that the next one inherits unsynced writes.
    kills: bool,
}

impl Trial {
    /// Interrupts each script in turn at every step, then restarts. Returns the cuts survived.
    fn run(self, start: &Start, scripts: &[&Script], promised: &[u64]) -> Result<usize, String> {
        let Some((script, later)) = scripts.split_first() else {
            return check(&start(), promised).map(|()| 1);
        };
        let mut cuts = 0;
        for steps in 0.. {
            let interrupt = || {
                let disk = start();
                if let Some(name) = self.sync_taken_out {
                    disk.ignore_syncs_of(name);
                }
                disk.halt_after(steps);
                let saved = perform(&disk, script);
                (disk, saved)
            };
            let (disk, saved) = interrupt();
            let promised = [promised, &saved].concat();
            if self.kills && !later.is_empty() {
                let restart = || {
                    let (disk, _) = interrupt();
                    disk.resume();
                    disk
                };
                cuts += self.run(&restart, later, &promised)?;
            } else {
                for left in disk.after_power_cut() {
                    cuts += self.run(&|| FakeFlash::with_files(left.files()), later, &promised)?;
                }
            }
            if !disk.has_halted() {
                break;
            }
        }
        Ok(cuts)
    }

    /// Starts from a folder of `attempts` records of about 1,000 bytes each.
    fn on_folder(self, attempts: u64, scripts: &[&Script]) -> Result<usize, String> {
        let files = match attempts {
            0 => Default::default(),
            _ => folder(attempts, 900).files(),
        };
        let promised: Vec<_> = (0..attempts).collect();
        self.run(&|| FakeFlash::with_files(files.clone()), scripts, &promised)
    }

    /// Starts with the first record spoiled in one copy and the last in the other, so that
    /// neither can be rebuilt from the other alone.
    fn on_two_damaged_copies(self, attempts: u64) -> Result<usize, String> {
        let sound = journal(&folder(attempts, 900));
        let [a, b] = [100, sound.len() - 100].map(|at| {
            let mut copy = sound.clone();
            copy[at] ^= 0xFF;
            copy
        });
        let promised: Vec<_> = (0..attempts).collect();
        self.run(&|| folder_of(&a, &b), &[&[]], &promised)
    }
}

type Start<'a> = dyn Fn() -> FakeFlash + 'a;

/// Returns the numbers of the drafts that were called saved.
fn perform(disk: &FakeFlash, script: &Script) -> Vec<u64> {
    let mut store = Store::open(disk.clone());
    let saved = script.iter().filter(|(_, draft)| store.write(std::slice::from_ref(draft)).is_ok());
    saved.map(|(number, _)| *number).collect()
}

fn check(disk: &FakeFlash, promised: &[u64]) -> Result<(), String> {
    let mut store = Store::open(disk.clone());
    let found = seeds(store.attempts());
    let kept = |seed: &u64| match *seed {
        ERASURE => store.progress(ADA) == Progress::default(),
        seed => found.iter().filter(|&&it| it == seed).count() == 1,
    };
    if let Some(lost) = promised.iter().find(|seed| !kept(seed)) {
        return Err(format!("record {lost} was lost"));
    }
    if let Some(alert) = store.roll().alerts().first() {
        return Err(format!("a mere power cut raised a notice: {alert}"));
    }
    for notice in store.take_notices() {
        assert!(matches!(notice, Notice::Repaired { .. }), "{notice}");
    }
    let files = disk.files();
    assert_eq!(files.get(A), files.get(B), "recovery left the copies apart");
    Ok(())
}

fn saving(seeds: &[u64]) -> Vec<(u64, Draft)> {
    let numbered = |&seed: &u64| (seed, attempt(Student::Guest, seed, 900));
    seeds.iter().map(numbered).collect()
}

/// With no earlier records the files are created; with 1 the next shares their only block; with
/// more, a new record or an old one straddles two.
#[test]
fn no_cut_while_saving_or_recovering_loses_a_saved_record() {
    let (first, second) = (saving(&[100, 101]), saving(&[200]));
    let survived = |attempts| Trial::default().on_folder(attempts, &[&first, &second]);
    let cuts: usize = [0, 1, 3, 4].map(|it| survived(it).unwrap()).iter().sum();
    println!("{cuts} cuts");
    assert!(cuts >= 10_000, "only {cuts} cuts");
}

#[test]
fn no_cut_after_a_killed_process_loses_a_saved_record() {
    let trial = Trial { kills: true, ..Trial::default() };
    for attempts in [0, 1, 4] {
        let scripts: [&Script; 2] = [&saving(&[100]), &saving(&[200])];
        println!("{} cuts", trial.on_folder(attempts, &scripts).unwrap());
    }
}

#[test]
fn no_cut_while_mending_both_copies_loses_a_record() {
    println!("{} cuts", Trial::default().on_two_damaged_copies(13).unwrap());
}

#[test]
fn no_cut_while_erasing_loses_anyone_else_or_undoes_the_erasure() {
    let disk = folder(2, 10);
    let mut store = Store::open(disk.clone());
    store.write(&[attempt(ADA, 50, 10)]).unwrap();
    let erase = [(ERASURE, draft(Change::Erase(ADA_ID)))];
    let start = || FakeFlash::with_files(disk.files());
    let cuts = Trial::default().run(&start, &[&erase, &[]], &[0, 1]);
    println!("{} cuts", cuts.unwrap());
}

#[test]
fn taking_out_any_files_sync_loses_a_record() {
    for name in [A, B, SCRATCH_FILE, "."] {
        let trial = Trial { sync_taken_out: Some(name), ..Trial::default() };
        let result = match name {
            SCRATCH_FILE => trial.on_two_damaged_copies(2),
            _ => trial.on_folder(0, &[&saving(&[100, 101])]),
        };
        assert!(result.is_err(), "nothing was lost without syncing {name}");
    }
}

#[test]
fn rot_while_running_is_mended_before_the_other_copy_is_put_at_risk() {
    // The fifth record straddles blocks 0 and 1, so rot in either puts it in danger.
    let files = folder(5, 900).files();
    for (block, steps) in [0, 1].into_iter().flat_map(|b| (0..24).map(move |s| (b, s))) {
        let disk = FakeFlash::with_files(files.clone());
        let mut store = Store::open(disk.clone());
        disk.rot(B, block);
        disk.halt_after(steps);
        let _ = store.write(&[attempt(Student::Guest, 100, 10)]);
        for left in disk.after_power_cut() {
            check(&left, &[0, 1, 2, 3, 4]).unwrap();
        }
    }
}

#[test]
fn a_retry_after_a_passing_fault_at_any_step_saves_the_record_once() {
    for steps in 0..8 {
        let disk = folder(1, 10);
        let mut store = Store::open(disk.clone());
        let drafts = [attempt(Student::Guest, 1, 10)];
        disk.halt_after(steps);
        assert!(store.write(&drafts).is_err());
        disk.resume();
        store.write(&drafts).unwrap();
        for left in disk.after_power_cut() {
            assert_eq!(seeds_after_restart(&left), [0, 1]);
        }
    }
}
