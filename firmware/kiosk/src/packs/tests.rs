//! The updater, with plain folders for sticks.

use std::fs;
use std::path::PathBuf;
use std::sync::mpsc;

use board::stick::LOG_FILE;
use content::release::{MAX_PACK_BYTES, Release, SecretKey};
use records::shelf::TrustedKey;
use tempfile::TempDir;

use super::status::Shared;
use super::worker::{Request, Worker};
use super::*;

fn key() -> SecretKey {
    SecretKey::from_seed(&[1; 32])
}

/// A pack that hides one built-in level.
fn pack(name: &str, version: u32, hide: &str) -> Vec<u8> {
    let manifest = Manifest { name: name.into(), version, hide: vec![hide.into()] };
    Release { manifest, pack: Pack::default() }.sign(&key()).unwrap()
}

fn lab(version: u32) -> Vec<u8> {
    pack("Lab", version, "cb-01")
}

struct Fixture(TempDir);

impl Fixture {
    fn with(installed: &[Vec<u8>]) -> Self {
        let fixture = Self(TempDir::new().unwrap());
        fixture.trust();
        for pack in installed {
            fixture.store().shelf.install(pack, |_| true).unwrap();
        }
        fixture
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn store(&self) -> PackStore {
        PackStore::new(&self.path("data"))
    }

    fn trust(&self) {
        self.store().shelf.trust(TrustedKey { key: key().public().0, name: "lab".into() }).unwrap();
    }

    fn load(&self) -> Loaded {
        load(&self.path("data"), None).unwrap()
    }

    fn version(&self) -> Option<u32> {
        self.load().installed.map(|manifest| manifest.version)
    }

    fn setup(&self) -> Setup {
        Setup { data: self.path("data"), sources: None, sticks: self.path("media"), kiosk: "bench-3".into() }
    }

    fn start_with(&self, wake: impl Fn() + Send + 'static) -> Updater {
        let updater = Updater::start(self.setup(), &self.load(), wake);
        updater.settle();
        updater
    }

    fn start(&self) -> Updater {
        self.start_with(|| {})
    }

    /// The stick arrives whole, as a mounted one does.
    fn insert(&self, files: &[(&str, Vec<u8>)]) {
        for name in ["pocket", "media"] {
            fs::create_dir_all(self.path(name)).unwrap();
        }
        for (name, bytes) in files {
            fs::write(self.path("pocket").join(name), bytes).unwrap();
        }
        fs::rename(self.path("pocket"), self.path("media/sda1")).unwrap();
    }

    fn pull(&self) {
        fs::rename(self.path("media/sda1"), self.path("pocket")).unwrap();
    }

    fn log(&self) -> Vec<String> {
        fs::read_to_string(self.path("media/sda1").join(LOG_FILE)).unwrap().lines().map(Into::into).collect()
    }
}

fn settled(updater: &Updater) -> Status {
    updater.settle();
    updater.status()
}

#[track_caller]
fn install(updater: &Updater) -> Outcome {
    updater.install();
    let Status::Finished(outcome) = settled(updater) else { panic!("{:?}", updater.status()) };
    outcome
}

#[test]
fn the_best_pack_on_a_stick_is_offered_installed_and_logged() {
    let fixture = Fixture::with(&[lab(1)]);
    let updater = fixture.start();
    fixture.insert(&[
        ("a.pack", lab(2)),
        ("B.PACK", pack("Lab", 3, "cb-02")),
        ("c.pack", pack("Other", 9, "cb-01")),
    ]);
    let Status::Offered(offer) = settled(&updater) else { panic!() };
    assert_eq!((offer.manifest.version, offer.standing.needs_instructor()), (3, false));
    assert_eq!((offer.changes.restored, offer.changes.hidden.len()), (vec!["Dead Outlet".to_owned()], 1));
    assert!(updater.take_loaded().is_none());

    let outcome = install(&updater);
    assert_eq!(outcome.message, "Installed Lab version 3.");
    assert_eq!(outcome.stick.unwrap(), "You can pull the stick.");
    assert!(updater.take_loaded().unwrap().pack.level(&"cb-02".into()).is_none());
    let [line] = &fixture.log()[..] else { panic!() };
    assert!(
        line.starts_with("Kiosk bench-3 |")
            && line.ends_with("had Lab version 1 | Lab version 3 | installed")
    );
    updater.dismiss();
    assert_eq!(settled(&updater), Status::Idle);
}

#[test]
fn only_a_newer_version_of_the_same_pack_goes_without_the_instructor() {
    for (offered, standing, needs_instructor) in [
        (lab(1), Standing::Older, true),
        (lab(2), Standing::Installed, false),
        (pack("Lab", 2, "cb-02"), Standing::Reissued, true),
        (pack("Other", 3, "cb-01"), Standing::OtherPack, true),
    ] {
        let fixture = Fixture::with(&[lab(2)]);
        fixture.insert(&[("lab.pack", offered)]);
        let Status::Offered(offer) = fixture.start().status() else { panic!("{standing:?}") };
        assert_eq!((offer.standing, standing.needs_instructor()), (standing, needs_instructor));
    }
}

#[test]
fn a_refusal_is_logged_once_and_lifted_when_the_key_is_trusted() {
    let fixture = Fixture(TempDir::new().unwrap());
    fixture.insert(&[("lab.pack", lab(1))]);
    let updater = fixture.start();
    assert!(
        matches!(updater.status(), Status::Refused { file, cause } if file == "lab.pack" && cause.contains("untrusted"))
    );
    assert!(!fixture.path("data").exists());
    updater.dismiss();
    fixture.store().shelf.trust(TrustedKey { key: [9; 32], name: "other".into() }).unwrap();
    assert_eq!((settled(&updater), fixture.log().len()), (Status::Idle, 1));
    fixture.trust();
    assert!(matches!(settled(&updater), Status::Offered(_)));
}

#[test]
fn an_oversized_pack_is_refused_unread() {
    let fixture = Fixture::with(&[]);
    fs::File::create(fixture.path("huge.pack")).unwrap().set_len(MAX_PACK_BYTES as u64 + 1).unwrap();
    let error = read_pack(&fixture.path("huge.pack"), |_| panic!("it was read")).unwrap_err();
    assert_eq!(error.to_string(), "the pack is too large: the limit is 16 MiB");
}

#[test]
fn a_stick_pulled_in_mid_copy_changes_nothing() {
    let fixture = Fixture::with(&[lab(1)]);
    fixture.insert(&[("lab.pack", lab(2))]);
    let (arm, armed) = mpsc::channel();
    let (stick, pocket) = (fixture.path("media/sda1"), fixture.path("pocket"));
    // The first sign of progress pulls it.
    let updater =
        fixture.start_with(move || armed.try_iter().for_each(|()| fs::rename(&stick, &pocket).unwrap()));
    arm.send(()).unwrap();
    let outcome = install(&updater);
    assert_eq!(outcome.message, "The stick was pulled out too soon. The kiosk has Lab version 1.");
    assert_eq!((outcome.succeeded, outcome.stick, fixture.version()), (false, None, Some(1)));
    assert!(updater.take_loaded().is_none());
}

#[test]
fn a_stick_that_stops_answering_is_not_called_full_or_safe_to_pull() {
    let fixture = Fixture::with(&[lab(1)]);
    fixture.insert(&[("lab.pack", lab(2))]);
    // The worker alone, since the watcher might see the pack go before the install begins.
    let (shared, (requests, inbox), (done, looked)) = (Shared::default(), mpsc::channel(), mpsc::channel());
    let worker = Worker::new(fixture.setup(), fixture.load().revision, shared.clone(), Box::new(|| {}));
    let working = std::thread::spawn(move || worker.run(&inbox));
    requests.send(Request::Look(Some(done))).unwrap();
    looked.recv().unwrap_err();
    // Like a pulled stick that is still mounted, it can be neither read nor written.
    fs::remove_file(fixture.path("media/sda1/lab.pack")).unwrap();
    fs::create_dir(fixture.path("media/sda1").join(LOG_FILE)).unwrap();
    let offer = shared.lock().offer.clone().unwrap();
    requests.send(Request::Install(offer.into())).unwrap();
    drop(requests);
    working.join().unwrap();
    let Status::Finished(outcome) = shared.lock().status.clone() else { panic!() };
    assert!(outcome.message.starts_with("The stick was pulled out too soon, or is faulty"), "{outcome:?}");
    assert_eq!((outcome.succeeded, outcome.stick, fixture.version()), (false, None, Some(1)));
}

#[test]
fn a_stick_whose_log_cannot_be_written_still_installs() {
    let fixture = Fixture::with(&[]);
    fixture.insert(&[("lab.pack", lab(1))]);
    fs::create_dir(fixture.path("media/sda1").join(LOG_FILE)).unwrap();
    let outcome = install(&fixture.start());
    assert!(outcome.succeeded && outcome.stick.unwrap().ends_with("log could not be written."));
}

#[test]
fn an_offer_goes_with_its_stick_and_comes_back_with_it() {
    let fixture = Fixture::with(&[]);
    fixture.insert(&[("lab.pack", lab(1))]);
    let updater = fixture.start();
    for _ in 0..2 {
        fixture.pull();
        assert_eq!((settled(&updater), updater.offer(), updater.sticks()), (Status::Idle, None, vec![]));
        fixture.insert(&[]);
        assert!(matches!(settled(&updater), Status::Offered(_)));
        updater.dismiss();
        assert_eq!(settled(&updater), Status::Idle);
    }
}

#[test]
fn a_pack_that_was_rolled_back_is_not_put_forward_again() {
    let fixture = Fixture::with(&[lab(1), lab(2)]);
    fixture.insert(&[("lab.pack", lab(2))]);
    let updater = fixture.start();
    updater.roll_back();
    assert!(
        matches!(settled(&updater), Status::Finished(it) if it.message == "Rolled back to Lab version 1.")
    );
    drop(updater);
    let restarted = fixture.start();
    assert_eq!(
        (restarted.status(), restarted.offer().unwrap().standing),
        (Status::Idle, Standing::RolledBack)
    );
    assert!(install(&restarted).succeeded);
    assert_eq!(fixture.version(), Some(2));
}

#[test]
fn an_install_by_another_process_wakes_the_kiosk() {
    let fixture = Fixture::with(&[]);
    let (wake, woken) = mpsc::channel();
    let updater = fixture.start_with(move || wake.send(()).unwrap_or_default());
    fixture.store().shelf.install(&lab(4), |_| true).unwrap();
    let loaded = woken.iter().find_map(|()| updater.take_loaded()).unwrap();
    assert_eq!(loaded.installed.unwrap().version, 4);
}

#[test]
fn loading_falls_back_to_the_previous_pack_and_then_to_the_built_in_one() {
    let fixture = Fixture::with(&[lab(1), b"TBPK\x09\0".to_vec()]);
    let loaded = fixture.load();
    assert!(loaded.notices[0].contains("format 9") && loaded.notices[0].ends_with("Playing Lab version 1."));
    fs::write(fixture.path("data/pack-1"), "rot").unwrap();
    let loaded = fixture.load();
    assert!(loaded.installed.is_none() && loaded.pack.level(&"cb-01".into()).is_some());
    assert_eq!(loaded.notices[0], "Installed content is damaged (pack-1). Playing the built-in content.");
}
