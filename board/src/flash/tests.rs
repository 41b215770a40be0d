//! The three folders behave alike, and the fake is as cruel as the power-cut model.

use super::*;

fn contents(flash: &dyn Flash, name: &str) -> Option<Vec<u8>> {
    flash.read(name, 0, usize::MAX).unwrap()
}

fn locked_fake(old: &[u8]) -> FakeFlash {
    let mut flash = FakeFlash::with_files([("file".to_owned(), old.to_vec())]);
    flash.lock().unwrap();
    flash
}

#[test]
fn every_folder_appends_replaces_renames_and_removes() {
    let temp = tempfile::tempdir().unwrap();
    let folders: [Box<dyn Flash>; 3] = [
        Directory::new(temp.path().join("not/yet/there")).into(),
        Memory::default().into(),
        FakeFlash::default().into(),
    ];
    for mut flash in folders {
        assert_eq!(contents(&*flash, "a"), None);
        flash.check_writable("a").unwrap();
        flash.lock().unwrap();
        flash.append("a", b"hot ").unwrap();
        flash.append("a", b"neutral").unwrap();
        flash.sync("a").unwrap();
        assert_eq!(flash.read("a", 4, 3).unwrap().unwrap(), b"neu");
        assert_eq!(flash.read("a", 99, 3).unwrap().unwrap(), b"");
        flash.truncate("a", 3).unwrap();
        flash.truncate("a", 99).unwrap();
        assert_eq!(contents(&*flash, "a").unwrap(), b"hot");
        flash.replace("b", b"ground").unwrap();
        flash.rename("b", "a").unwrap();
        assert_eq!(contents(&*flash, "a").unwrap(), b"ground");
        assert_eq!(flash.rename("b", "a").unwrap_err().cause, Cause::Missing);
        flash.remove("a").unwrap();
        flash.remove("a").unwrap();
        assert_eq!(contents(&*flash, "a"), None);
        flash.unlock();
    }
}

#[test]
fn an_unsynced_write_lands_vanishes_or_ruins_its_whole_block() {
    let mut flash = locked_fake(&[1; BLOCK + 100]);
    flash.append("file", &[2; 50]).unwrap();
    let left: Vec<_> = flash.after_power_cut().map(|disk| contents(&disk, "file").unwrap()).collect();
    let [landed, vanished, ruined] = &left[..] else {
        panic!("{} outcomes", left.len());
    };
    assert_eq!(landed[BLOCK + 100..], [2; 50]);
    assert_eq!(vanished[..], [1; BLOCK + 100]);
    assert_eq!(ruined[..BLOCK], [1; BLOCK]);
    assert_ne!(ruined[BLOCK..BLOCK + 100], [1; 100]);

    flash.sync("file").unwrap();
    assert_eq!(flash.after_power_cut().count(), 1);
}

#[test]
fn a_synced_file_can_still_lose_its_name() {
    let mut flash = locked_fake(b"");
    flash.append("new", b"bytes").unwrap();
    flash.sync("new").unwrap();
    let always_there = |flash: &FakeFlash| {
        let mut disks = flash.after_power_cut();
        disks.all(|disk| contents(&disk, "new").is_some())
    };
    assert!(!always_there(&flash));
    flash.sync_folder().unwrap();
    assert!(always_there(&flash));
}

#[test]
fn replacing_leaves_the_old_or_the_new_at_every_cut() {
    for steps in 0.. {
        let mut flash = locked_fake(b"old");
        flash.halt_after(steps);
        let finished = flash.replace("file", &[7; BLOCK + 1]).is_ok();
        for disk in flash.after_power_cut() {
            let left = contents(&disk, "file").unwrap();
            assert!(left == [7; BLOCK + 1] || (left == b"old" && !finished));
        }
        if finished {
            break;
        }
    }
}

#[test]
fn replacing_on_a_full_disk_gives_the_room_back() {
    let mut flash = locked_fake(b"old");
    flash.set_capacity(Some(10));
    let error = flash.replace("file", &[7; 20]).unwrap_err();
    assert_eq!(error.cause, Cause::Full);
    assert_eq!(flash.files(), [("file".into(), b"old".to_vec())].into());
}
