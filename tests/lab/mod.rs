//! A class at a kiosk: signing in, the instructor's screens, exports and backups.

mod backups;
mod course;
mod exams;
mod four_weeks;
mod grades;
mod instructor;
mod languages;
mod marks;
mod preferences;
mod record_store;
mod sandbox;
mod setup;
mod sittings;
mod students;
#[cfg(unix)]
mod this_kiosk;
mod transfers;

use std::fs;
use std::path::{Path, PathBuf};

use serde_json::Value;
use tempfile::TempDir;

use crate::inspector::inspect;
use crate::kiosk::{Kiosk, command_with_input, level, list, run};

const ROSTER: &str = "Student ID,Last Name,First Name,Section,Badge\n0071,Okafor,Ada,Morning,B-17\n0072,Núñez,José,Morning,\n0073,Lee,Sam,Evening,\n0074,Lee,Sam,Evening,\n";
const PIN: &str = "4821";

fn files_in(folder: impl AsRef<Path>) -> Vec<PathBuf> {
    let mut files: Vec<_> = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()).collect();
    files.sort();
    files
}

/// One kiosk's data folder, with a stick in it.
pub struct Room(TempDir);

impl Room {
    fn empty() -> Self {
        let room = Self(TempDir::new().unwrap());
        fs::create_dir_all(room.path("sticks/sda1")).unwrap();
        room
    }

    pub fn with_class() -> Self {
        let room = Self::empty();
        fs::write(room.path("class.csv"), ROSTER).unwrap();
        room.command(&["roster", "import", &room.path("class.csv")]);
        command_with_input(&["pin", "--data", &room.path("data")], PIN);
        room
    }

    fn path(&self, name: &str) -> String {
        self.0.path().join(name).to_str().unwrap().to_owned()
    }

    #[track_caller]
    pub fn command(&self, arguments: &[&str]) -> String {
        let output = run(&[arguments, &["--data", &self.path("data")]].concat());
        assert!(output.status.success(), "{arguments:?}: {}", String::from_utf8_lossy(&output.stderr));
        String::from_utf8(output.stdout).unwrap()
    }

    pub fn attempts(&self) -> Vec<Value> {
        list(&serde_json::from_str(&self.command(&["records", "export", "--json"])).unwrap()).to_vec()
    }

    pub fn kiosk(&self) -> Kiosk {
        self.kiosk_with("")
    }

    fn kiosk_with(&self, options: &str) -> Kiosk {
        let options = format!("--sticks {} {options}", self.path("sticks"));
        let mut kiosk = Kiosk::with_data(&self.0.path().join("data"), &options);
        kiosk.inspector = Some(inspect);
        kiosk.line("wait 0");
        kiosk
    }

    pub fn at_desk(&self) -> Kiosk {
        let mut kiosk = self.kiosk();
        kiosk.script(&format!("tap instructor; type {PIN}"));
        kiosk
    }

    /// Ada finishes cb-01 with one wrong pick and no time spent: 200 + 500 × 2/3 + 300 × 25/30, and 1000.
    fn ada_plays(&self) -> Kiosk {
        let (mut kiosk, level) = (self.kiosk(), level("cb-01"));
        kiosk.script("tap \"Ada Okafor\"; tap play; tap cb-01");
        kiosk.take_call(&level, ["best"; 3]);
        kiosk.count_down();
        kiosk.line("tap Sneakers");
        kiosk.prepare(&level);
        kiosk.line("tap Continue");
        kiosk.count_down();
        kiosk.line("tap skip");
        kiosk.finish_wiring(&level);
        kiosk.script("tap breaker; tap complete-job; tap Continue");
        assert_eq!((kiosk.score(), kiosk.label("saved").as_str()), (1783, "Saved"));
        kiosk.script("tap Exit; tap back");
        kiosk
    }
}
