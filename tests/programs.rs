//! Updates of the program itself, and sticks that cannot be used.
#![cfg(target_os = "linux")]

use std::fs;
use std::os::unix::fs::{MetadataExt, chown};
use std::os::unix::process::CommandExt;
use std::path::Path;
use std::process::{Command, Output};

use crate::kiosk::{Kiosk, command_with_input, json, refusal, run};
use crate::packs::Lab;
use crate::updates::{insert_as, watching};

const NOBODY: u32 = 65534;
const VERSION: &str = env!("CARGO_PKG_VERSION");

/// Signs one of the system's small programs, stamped as this version of Tradebench.
fn build(lab: &Lab, program: &str, version: &str) -> String {
    let (stamped, update) = (lab.path("program"), lab.path(&format!("{version}.tbprogram")));
    let stamp = format!("\0tradebench-program-version={version}\0");
    fs::write(&stamped, [fs::read(program).unwrap(), stamp.into()].concat()).unwrap();
    assert!(
        run(&["program", "build", &stamped, "--key", &lab.path("lab.key"), "-o", &update]).status.success()
    );
    update
}

fn install(lab: &Lab, update: &str) {
    assert!(run(&["program", "install", update, "--data", &lab.path("data")]).status.success());
}

fn in_force(lab: &Lab) -> serde_json::Value {
    json(&["program", "status", "--json", "--data", &lab.path("data")])["update"].clone()
}

fn is_root(lab: &Lab) -> bool {
    fs::metadata(lab.path("lab.key")).unwrap().uid() == 0
}

fn give_away(path: &Path) {
    chown(path, Some(NOBODY), None).unwrap();
    for entry in fs::read_dir(path).into_iter().flatten() {
        give_away(&entry.unwrap().path());
    }
}

/// Starts the program in force as the service does, which is not as root.
fn start(lab: &Lab) -> Output {
    let mut command = Command::new(env!("CARGO_BIN_EXE_tradebench"));
    if is_root(lab) {
        let reachable = lab.path("tradebench");
        if !Path::new(&reachable).exists() {
            fs::copy(env!("CARGO_BIN_EXE_tradebench"), &reachable).unwrap();
        }
        chown(lab.path(""), Some(NOBODY), None).unwrap();
        give_away(Path::new(&lab.path("data")));
        command = Command::new(reachable);
        command.uid(NOBODY);
    }
    let (data, starts) = (lab.path("data"), lab.path(""));
    command.args(["program", "run", "--data", &data, "--starts", &starts, "--", "program", "status"]);
    command.output().unwrap()
}

fn pull(lab: &Lab, kiosk: &mut Kiosk) {
    fs::remove_dir_all(lab.path("sticks/sda1")).unwrap();
    kiosk.line("wait 0");
}

#[test]
fn a_program_on_a_stick_waits_for_the_job_is_installed_and_then_runs() {
    let lab = Lab::new();
    command_with_input(&["pin", "--data", &lab.path("data")], "4821");
    let mut kiosk = watching(&lab, "--level cb-01 --phase 1");
    insert_as(&lab, &build(&lab, "/bin/echo", "90.0.0"), "NEW.TBPROGRAM", &mut kiosk);
    assert_eq!(kiosk.name(), "gear-up");
    kiosk.script("tap Pause; tap Quit");
    assert!(kiosk.shows(&format!("The stick has Tradebench 90.0.0. This kiosk has {VERSION}.")));
    kiosk.script("tap install; tap done");
    let log = fs::read_to_string(lab.path("sticks/sda1/tradebench-log.txt")).unwrap();
    assert!(log.ends_with("| program 90.0.0 | installed\r\n"), "{log}");
    assert_eq!(start(&lab).stdout, format!("--data {} program status\n", lab.path("data")).as_bytes());
    if is_root(&lab) {
        let as_root = run(&["program", "run", "--data", &lab.path("data"), "--", "program", "status"]);
        assert!(as_root.stdout.starts_with(b"This program"), "root ran a file that the kiosk can write");
    }
    let mut kiosk = watching(&lab, "");
    kiosk.line("wait 0");
    assert!(kiosk.shows("nothing newer") && kiosk.find("install").is_none());
    kiosk.script("tap done; tap instructor; type 4821; tap content; tap roll-back-program; tap done");
    assert!(in_force(&lab).is_null() && kiosk.find("roll-back-program").is_none());
}

#[test]
fn a_program_that_does_not_start_is_given_up_said_so_and_not_offered_again() {
    let lab = Lab::new();
    let broken = build(&lab, "/bin/false", "90.0.0");
    install(&lab, &broken);
    assert_eq!([(); 4].map(|()| start(&lab).status.success()), [false, false, false, true]);
    assert!(in_force(&lab).is_null());
    let mut kiosk = watching(&lab, "");
    insert_as(&lab, &broken, "new.tbprogram", &mut kiosk);
    assert!(kiosk.shows(&format!("gone back to Tradebench {VERSION}")) && kiosk.shows("failed to start"));
    kiosk.line("tap done");
    assert_eq!(kiosk.name(), "menu");
    pull(&lab, &mut kiosk);
    insert_as(&lab, &broken, "new.tbprogram", &mut kiosk);
    assert!(kiosk.shows("has tried this copy") && kiosk.find("install").is_none());
    pull(&lab, &mut kiosk);
    insert_as(&lab, &build(&lab, "/bin/echo", "90.0.0"), "mended.tbprogram", &mut kiosk);
    kiosk.line("tap install");
    assert!(start(&lab).stdout.starts_with(b"--data"), "a mended build inherited the failed starts");
}

#[test]
fn an_untrusted_cut_or_foreign_program_is_refused_with_its_cause() {
    let (lab, stranger) = (Lab::new(), Lab::new());
    let cut = build(&lab, "/bin/echo", "91.0.0");
    fs::File::options().write(true).open(&cut).unwrap().set_len(5000).unwrap();
    let mut for_a_vax = fs::read("/bin/echo").unwrap();
    for_a_vax[18] = 75;
    fs::write(lab.path("vax"), for_a_vax).unwrap();
    let mut kiosk = watching(&lab, "");
    for (update, cause) in [
        (build(&stranger, "/bin/echo", "90.0.0"), "untrusted key"),
        (cut, "cut short"),
        (build(&lab, &lab.path("vax"), "92.0.0"), "built for another processor"),
        (lab.build(1, "cb-00", &[]), "not a Tradebench program update"),
    ] {
        insert_as(&lab, &update, "new.tbprogram", &mut kiosk);
        assert!(kiosk.shows(cause) && kiosk.find("install").is_none(), "{}", kiosk.screen());
        pull(&lab, &mut kiosk);
        assert_eq!(kiosk.name(), "menu");
    }
    assert!(in_force(&lab).is_null());
}

#[test]
fn a_withdrawn_key_stops_its_program_and_the_screen_says_why() {
    let lab = Lab::new();
    install(&lab, &build(&lab, "/bin/echo", "90.0.0"));
    lab.content(&["distrust", "lab.key"]);
    assert!(start(&lab).stdout.starts_with(b"This program"));
    let mut kiosk = watching(&lab, "");
    kiosk.line("wait 0");
    assert!(kiosk.shows("gone back") && kiosk.shows("untrusted key"), "{}", kiosk.screen());
}

#[test]
fn only_a_build_of_tradebench_is_signed_and_only_a_newer_one_installed() {
    let lab = Lab::new();
    let (key, update) = (lab.path("lab.key"), lab.path("new.tbprogram"));
    for (program, output, cause) in [
        ("/bin/echo", update.as_str(), "not Tradebench"),
        (key.as_str(), update.as_str(), "not a program for Linux"),
        ("/bin/echo", "new.zip", "end in .tbprogram"),
    ] {
        let (code, message) = refusal(&["program", "build", program, "--key", &key, "-o", output]);
        assert!(code == 1 && message.contains(cause), "{message}");
    }
    let same = build(&lab, "/bin/echo", VERSION);
    assert!(refusal(&["program", "install", &same, "--data", &lab.path("data")]).1.contains("no newer"));
}

#[test]
fn a_stick_that_cannot_be_used_says_why_until_it_is_pulled() {
    let lab = Lab::new();
    fs::create_dir(lab.path("sticks")).unwrap();
    let mut kiosk = watching(&lab, "");
    let causes = [
        ("apfs", "for a Mac only"),
        ("", "not formatted"),
        ("BitLocker", "encrypted"),
        ("ext4", "as ext4"),
        ("vfat", "damaged"),
    ];
    for (found, cause) in causes {
        fs::write(lab.path("note"), found).unwrap();
        fs::rename(lab.path("note"), lab.path("sticks/sda.unusable")).unwrap();
        kiosk.line("wait 0");
        assert!(kiosk.name() == "unusable-stick" && kiosk.shows(cause), "{}", kiosk.screen());
        fs::remove_file(lab.path("sticks/sda.unusable")).unwrap();
        kiosk.line("wait 0");
        assert_eq!(kiosk.name(), "menu");
    }
}
