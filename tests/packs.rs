//! Signing, trusting, installing and rolling back by command.

use std::fs;

use serde_json::{Value, json};
use tempfile::TempDir;

use crate::commands::sources_with;
use crate::kiosk::{Kiosk, json, level, list, refusal, run};

/// An author's key, and one kiosk's data folder.
pub struct Lab(TempDir);

impl Lab {
    pub fn untrusting() -> Self {
        let lab = Self(TempDir::new().unwrap());
        lab.content(&["keygen", &lab.path("lab.key")]);
        lab
    }

    pub fn new() -> Self {
        let lab = Self::untrusting();
        lab.content(&["trust", &lab.path("lab.key.pub")]);
        lab
    }

    pub fn path(&self, name: &str) -> String {
        self.0.path().join(name).to_str().unwrap().to_owned()
    }

    #[track_caller]
    pub fn content(&self, arguments: &[&str]) -> String {
        let output = run(&[&["content", "--data", &self.path("data")], arguments].concat());
        assert!(output.status.success(), "{arguments:?}: {}", String::from_utf8_lossy(&output.stderr));
        String::from_utf8(output.stdout).unwrap()
    }

    #[track_caller]
    fn refuses(&self, arguments: &[&str], cause: &str) {
        let (code, message) = refusal(&[&["content", "--data", &self.path("data")], arguments].concat());
        assert!(code == 1 && message.contains(cause), "{arguments:?}: {message}");
    }

    /// A pack that holds Dead Outlet as "Porch Outlet", under `id`.
    pub fn build(&self, version: u32, id: &str, hide: &[&str]) -> String {
        let id = format!("id = \"{id}\"");
        self.build_with(version, &[("id = \"cb-01\"", &id), ("Dead Outlet", "Porch Outlet")], hide)
    }

    /// A pack that holds Dead Outlet, with these changes to its source.
    pub fn build_with(&self, version: u32, changes: &[(&str, &str)], hide: &[&str]) -> String {
        let sources = sources_with(changes);
        fs::write(
            sources.path().join("pack.toml"),
            format!("name = \"Lab\"\nversion = {version}\nhide = {hide:?}"),
        )
        .unwrap();
        let pack = self.path(&format!("{version}.pack"));
        self.content(&[
            "build",
            sources.path().to_str().unwrap(),
            "--key",
            &self.path("lab.key"),
            "-o",
            &pack,
        ]);
        pack
    }

    pub fn status(&self) -> Value {
        serde_json::from_str(&self.content(&["status", "--json"])).unwrap()
    }

    fn title(&self, id: &str) -> Value {
        let levels = json(&["content", "list", "--json", "--data", &self.path("data")]);
        list(&levels)
            .iter()
            .find(|level| level["id"] == id)
            .map_or(Value::Null, |level| level["title"].clone())
    }

    pub fn kiosk(&self, arguments: &str) -> Kiosk {
        Kiosk::with_data(&self.0.path().join("data"), arguments)
    }
}

#[test]
fn packs_are_installed_one_over_another_and_rolled_back() {
    let lab = Lab::new();
    let report = lab.content(&["install", &lab.build(1, "cb-30", &["cb-02"])]);
    assert!(report.contains("Added: Porch Outlet\nHidden: New Light Switch"), "{report}");
    assert_eq!([lab.title("cb-30"), lab.title("cb-02")], [json!("Porch Outlet"), Value::Null]);
    let second = lab.build(2, "cb-01", &[]);
    assert!(lab.content(&["install", &second]).contains("Restored: New Light Switch"));
    assert!(lab.content(&["install", &second]).contains("already installed"));
    assert_eq!([lab.title("cb-01"), lab.title("cb-30")], [json!("Porch Outlet"), Value::Null]);
    assert_eq!(lab.status()["previous"], json!({ "name": "Lab", "version": 1, "hide": ["cb-02"] }));

    assert_eq!(lab.content(&["rollback"]), "Rolled back to Lab version 1.\n");
    assert_eq!(lab.content(&["rollback"]), "Rolled back to the built-in content.\n");
    lab.refuses(&["rollback"], "nothing to roll back");
    assert_eq!(lab.title("cb-01"), "Dead Outlet");
}

#[test]
fn building_is_reproducible_and_checks_first() {
    let lab = Lab::untrusting();
    let built = || fs::read(lab.build(1, "cb-30", &[])).unwrap();
    assert_eq!(built(), built());
    let (key, pack) = (lab.path("lab.key"), lab.path("new.pack"));
    for (mistakes, cause) in [(&[][..], "pack.toml"), (&[("outlet.hot", "outlet.live")], "`live`")] {
        let sources = sources_with(mistakes);
        let folder = sources.path().to_str().unwrap();
        lab.refuses(&["build", folder, "--key", &key, "-o", &pack], cause);
        lab.refuses(&["build", folder, "--key", &key, "-o", &key], "never overwritten");
    }
    assert!(!fs::exists(pack).unwrap());
    lab.refuses(&["keygen", &key], "never overwritten");
    lab.refuses(&["trust", &key], "this is the secret key");
}

#[test]
fn a_bad_pack_is_refused_with_its_cause_before_anything_changes() {
    let lab = Lab::untrusting();
    let good = fs::read(lab.build(1, "cb-30", &[])).unwrap();
    let with_byte = |at: usize, byte: u8| [&good[..at], &[byte], &good[at + 1..]].concat();
    for (bytes, cause) in [
        (good.clone(), "untrusted key"),
        (with_byte(100, !good[100]), "altered"),
        (good[..good.len() - 1].to_vec(), "cut short"),
        (with_byte(4, 5), "format 5"),
        (vec![0; (16 << 20) + 1], "the limit is 16 MiB"),
        (b"a shopping list".to_vec(), "not a Tradebench pack"),
    ] {
        fs::write(lab.path("bad.pack"), bytes).unwrap();
        lab.refuses(&["install", &lab.path("bad.pack")], cause);
    }
    assert!(!fs::exists(lab.path("data")).unwrap());
}

#[test]
fn withdrawing_a_key_takes_its_pack_out_of_play() {
    let lab = Lab::new();
    let pack = lab.build(1, "cb-30", &[]);
    lab.content(&["install", &pack]);
    assert_eq!(lab.status()["keys"][0]["name"], "lab.key");
    lab.refuses(&["distrust", "nobody"], "no trusted key");
    lab.content(&["distrust", lab.status()["keys"][0]["id"].as_str().unwrap()]);
    assert_eq!([lab.status()["keys"].clone(), lab.title("cb-30")], [json!([]), Value::Null]);
    lab.refuses(&["install", &pack], "untrusted key");
}

#[test]
fn progress_outlives_levels_being_reordered_hidden_and_restored() {
    let (lab, job) = (Lab::new(), level("cb-01"));
    let mut kiosk = lab.kiosk("--level cb-01");
    kiosk.take_call(&job, ["best"; 3]);
    kiosk.count_down();
    kiosk.prepare(&job);
    kiosk.line("tap Continue");
    kiosk.count_down();
    kiosk.line("tap Skip");
    kiosk.finish_wiring(&job);
    kiosk.script("tap breaker; wait 9000; tap \"Complete Job\"; tap Continue");
    // 1000, and 700 + 300 × 81/90.
    assert_eq!(["score", "saved"].map(|id| kiosk.label(id)), ["1970", "Saved"]);
    drop(kiosk);

    let best = || {
        let mut kiosk = lab.kiosk("");
        kiosk.line("tap Play");
        kiosk.find("cb-01.best").map(|item| item["label"].clone())
    };
    lab.content(&["install", &lab.build(1, "cb-00", &[])]);
    assert_eq!(best(), Some(json!("Best 1970")));
    lab.content(&["install", &lab.build(2, "cb-00", &["cb-01"])]);
    assert_eq!(best(), None);
    lab.content(&["rollback"]);
    assert_eq!(best(), Some(json!("Best 1970")));
}

#[cfg(unix)]
#[test]
fn what_root_installs_belongs_to_the_data_folders_owner() {
    use std::os::unix::fs::{MetadataExt, chown};
    let lab = Lab::untrusting();
    fs::create_dir(lab.path("data")).unwrap();
    // Only root may give the folder away. For anyone else, this is the ordinary case.
    let _ = chown(lab.path("data"), Some(4321), Some(4321));
    lab.content(&["trust", &lab.path("lab.key.pub")]);
    lab.content(&["install", &lab.build(1, "cb-30", &[])]);
    let owners = fs::read_dir(lab.path("data")).unwrap().map(|file| file.unwrap().metadata().unwrap().uid());
    assert_eq!(Vec::from_iter(owners), [fs::metadata(lab.path("data")).unwrap().uid(); 4]);
}
