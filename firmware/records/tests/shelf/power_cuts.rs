//! Cuts the power at every step of every change, with every outcome, and again during recovery.

use board::flash::{FakeFlash, SCRATCH_FILE};
use tradebench_records::shelf::{Shelf, ShelfError};

use crate::{State, disk_with, key, pack, shelf, state};

type Change<'a> = &'a dyn Fn(&mut Shelf) -> Result<(), ShelfError>;

#[derive(Default)]
struct Trial {
    ignored_sync: Option<&'static str>,
    cuts: usize,
    losses: usize,
}

impl Trial {
    /// Before `change` returns, a cut may leave the shelf as it was. After, it must be as `wanted`.
    fn cut(&mut self, start: &FakeFlash, change: Change<'_>, wanted: &State, recoveries: usize) {
        let before = state(start);
        for steps in 0.. {
            let disk = FakeFlash::with_files(start.files());
            self.ignored_sync.inspect(|name| disk.ignore_syncs_of(name));
            disk.halt_after(steps);
            let acknowledged = change(&mut shelf(&disk)).is_ok();
            for left in
                disk.after_power_cut().take(if self.ignored_sync.is_some() { 200 } else { usize::MAX })
            {
                self.cuts += 1;
                let found = state(&left);
                let damage_kept = start
                    .files()
                    .values()
                    .filter(|bytes| is_rotten(bytes))
                    .all(|rotten| left.files().values().any(|bytes| bytes == rotten));
                self.losses +=
                    usize::from(found != *wanted && (acknowledged || found != before) || !damage_kept);
                if recoveries > 0 && shelf(&left).read().unwrap().needs_mending {
                    self.cut(&left, &Shelf::mend, &found, recoveries - 1);
                }
            }
            if !disk.has_halted() {
                assert!(acknowledged && !shelf(&disk).read().unwrap().needs_mending);
                return;
            }
        }
    }

    fn cut_everything(&mut self, recoveries: usize) {
        let install = |shelf: &mut Shelf| shelf.install(&pack(9), |_| true);
        let roll_back = |shelf: &mut Shelf| shelf.roll_back(|_| true);
        let mut cut = |start: FakeFlash, change: Change<'_>, keys: &[u8], packs: &[u8]| {
            self.cut(&start, change, &(keys.to_vec(), packs.to_vec()), recoveries);
        };
        cut(FakeFlash::default(), &|shelf| shelf.trust(key(2)), &[2], &[]);
        cut(disk_with(&[1]), &|shelf| shelf.trust(key(2)), &[1, 2], &[1]);
        cut(disk_with(&[1]), &|shelf| shelf.withdraw(&[1; 32]), &[], &[1]);
        cut(disk_with(&[]), &install, &[1], &[9]);
        cut(disk_with(&[1]), &install, &[1], &[9, 1]);
        cut(disk_with(&[1, 2]), &install, &[1], &[9, 2]);
        cut(disk_with(&[9, 2]), &install, &[1], &[9, 2]);
        cut(disk_with(&[1]), &roll_back, &[1], &[]);
        cut(disk_with(&[1, 2]), &roll_back, &[1], &[1]);
        for (file, left) in
            [("shelf-a", &[2, 1][..]), ("shelf-b", &[2, 1]), ("pack-1", &[2]), ("pack-2", &[1])]
        {
            let rotten = || {
                let mut files = disk_with(&[1, 2]).files();
                files.get_mut(file).unwrap()[..ROT.len()].copy_from_slice(ROT);
                FakeFlash::with_files(files)
            };
            cut(rotten(), &Shelf::mend, &[1], left);
            cut(rotten(), &install, &[1], &[9, left[0]]);
        }
    }
}

const ROT: &[u8] = b"rotten";

fn is_rotten(bytes: &[u8]) -> bool {
    bytes.starts_with(ROT)
}

#[test]
fn no_cut_mixes_packs_or_loses_an_acknowledged_change() {
    let mut trial = Trial::default();
    trial.cut_everything(1);
    println!("{} cuts", trial.cuts);
    assert_eq!(trial.losses, 0);
    assert!(trial.cuts > 10_000, "{} cuts", trial.cuts);
}

#[test]
fn the_same_cuts_lose_packs_when_a_sync_is_taken_out() {
    for name in [SCRATCH_FILE, "."] {
        let mut trial = Trial { ignored_sync: Some(name), ..Trial::default() };
        let install = |shelf: &mut Shelf| shelf.install(&pack(9), |_| true);
        trial.cut(&disk_with(&[1]), &install, &(vec![1], vec![9, 1]), 0);
        assert!(trial.losses > 0, "without syncs of {name}");
    }
}

#[test]
fn an_install_after_a_killed_one_survives_a_cut() {
    for steps in 0..20 {
        let disk = disk_with(&[1, 2]);
        disk.halt_after(steps);
        let _ = shelf(&disk).install(&pack(3), |_| true);
        disk.resume();
        shelf(&disk).install(&pack(3), |_| true).unwrap();
        assert!(disk.after_power_cut().all(|left| state(&left).1 == [3, 2]), "killed after {steps}");
    }
}
