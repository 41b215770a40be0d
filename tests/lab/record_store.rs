//! A technician connects a kiosk to a mock record store, and an instructor reads how it is going.

#[path = "../../firmware/records/tests/school/mock_store.rs"]
#[allow(dead_code, reason = "the records crate's tests use the rest of it")]
mod mock_store;

use std::fs;
use std::io::Write;
use std::process::Stdio;

use rcgen::{BasicConstraints, CertificateParams, IsCa, Issuer, KeyPair, date_time_ymd};

use super::Room;
use crate::kiosk::command;
use mock_store::{MockStore, reply};

const SECRET: &str = "open-sesame";
/// `kiosk:open-sesame`
const AUTHORIZATION: &str = "Basic a2lvc2s6b3Blbi1zZXNhbWU=";

/// Runs a `records` command on a system whose certificates are those in `system.pem`. Returns the
/// exit code and standard error.
fn records(room: &Room, arguments: &[&str], input: &str) -> (i32, String) {
    let mut command = command();
    command.arg("records").args(arguments).args(["--data", &room.path("data")]);
    command.env("SSL_CERT_FILE", room.path("system.pem")).env_remove("SSL_CERT_DIR");
    let mut process =
        command.stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::piped()).spawn().unwrap();
    process.stdin.take().unwrap().write_all(input.as_bytes()).unwrap();
    let output = process.wait_with_output().unwrap();
    (output.status.code().unwrap(), String::from_utf8(output.stderr).unwrap())
}

fn connect(room: &Room, store: &MockStore, secret: &str) -> (i32, String) {
    records(room, &["connect", &store.endpoint, "--key", "kiosk"], secret)
}

fn authority() -> CertificateParams {
    let mut params = CertificateParams::new(["127.0.0.1".to_owned()]).unwrap();
    params.is_ca = IsCa::Ca(BasicConstraints::Unconstrained);
    params
}

#[test]
fn only_an_address_and_a_secret_that_work_are_kept() {
    let (room, store, website) = (Room::empty(), MockStore::start(), MockStore::start());
    store.meddle(|request, _| {
        (request.header("Authorization") != Some(AUTHORIZATION)).then(|| reply(401, ""))
    });
    website.meddle(|_, _| Some(reply(200, "<h1>Our school</h1>")));
    let config = || fs::read(room.path("data/xapi.json")).ok();

    let (code, message) = connect(&room, &store, "open-barley");
    assert!(message.contains("refuses the key and secret") && !message.contains("barley"), "{message}");
    assert_eq!((code, config()), (1, None));

    assert_eq!(connect(&room, &store, SECRET), (0, String::new()));
    let good = config();
    assert!(good.is_some() && store.statements().is_empty());
    assert_eq!((connect(&room, &store, "open-barley").0, connect(&room, &website, SECRET).0), (1, 1));
    assert_eq!(config(), good);
}

#[test]
fn a_sync_shows_its_progress_and_one_that_fails_exits_1_and_says_for_whom() {
    let (room, store) = (Room::with_class(), MockStore::start());
    drop(room.ada_plays());
    connect(&room, &store, SECRET);
    let (code, message) = records(&room, &["sync"], "");
    assert!(code == 0 && message.starts_with("Syncing student 1 of 4\n"), "{message}");

    let ada = store.statements()[0]["context"]["registration"].as_str().unwrap().to_owned();
    store.meddle(move |request, _| request.head.contains(&ada).then(|| reply(500, "")));
    let (code, message) = records(&room, &["sync"], "");
    assert_eq!(code, 1);
    assert!(message.contains("not fetched: Ada Okafor\n") && message.contains("HTTP 500"), "{message}");
}

#[test]
fn the_systems_certificates_are_trusted() {
    let (key, authority_key) = (KeyPair::generate().unwrap(), KeyPair::generate().unwrap());
    let installed = authority().self_signed(&authority_key).unwrap();
    let issuer = Issuer::new(authority(), &authority_key);
    let issued = CertificateParams::new(["127.0.0.1".to_owned()]).unwrap().signed_by(&key, &issuer).unwrap();
    for store in [MockStore::start_https(&issued, &key), MockStore::start_https(&installed, &authority_key)] {
        let room = Room::empty();
        let (code, message) = connect(&room, &store, SECRET);
        assert!(code == 1 && message.contains("certificate is not trusted"), "{message}");
        fs::write(room.path("system.pem"), installed.pem()).unwrap();
        assert_eq!(connect(&room, &store, SECRET), (0, String::new()));
    }
}

#[test]
fn the_screen_says_why_a_sync_fails() {
    let room = Room::with_class();
    drop(room.ada_plays());
    let answering = |answer: String| {
        let store = MockStore::start();
        store.meddle(move |_, _| Some(answer.clone()));
        store
    };
    let (key, mut params) = (KeyPair::generate().unwrap(), authority());
    let stranger = params.self_signed(&key).unwrap();
    params.not_before = date_time_ymd(2999, 1, 1);
    let early = params.self_signed(&key).unwrap();
    for (store, words) in [
        (answering(String::new()), "Record store: no connection"),
        (answering(reply(401, "")), "Record store: wrong key or secret"),
        (MockStore::start_https(&stranger, &key), "Record store: certificate not trusted"),
        (MockStore::start_https(&early, &key), "Record store: check this kiosk's clock"),
        (MockStore::start(), "Record store up to date"),
    ] {
        let config = serde_json::json!({ "endpoint": store.endpoint, "key": "kiosk", "secret": SECRET });
        fs::write(room.path("data/xapi.json"), config.to_string()).unwrap();
        assert!(room.at_desk().shows(words), "{words}");
    }
}

#[test]
fn the_store_is_connected_and_disconnected_on_the_screen_with_no_restart() {
    let (room, store) = (Room::with_class(), MockStore::start());
    store.meddle(|request, _| {
        (request.header("Authorization") != Some(AUTHORIZATION)).then(|| reply(401, ""))
    });
    drop(room.ada_plays());
    let mut kiosk = room.at_desk();
    kiosk.script(&format!("tap kiosk; tap record-store; tap address; type {}", store.endpoint));
    kiosk.script("tap certificate; tap none; tap key; type kiosk; tap secret; type open-barley; tap connect");
    assert!(kiosk.shows("refuses the key and secret") && !fs::exists(room.path("data/xapi.json")).unwrap());

    kiosk.script(&format!("tap done; tap secret; type {SECRET}; tap connect; tap done"));
    assert!(kiosk.shows("Connected to") && !kiosk.shows(SECRET));
    assert_eq!(store.statements().len(), 1);
    kiosk.script("tap disconnect; tap done");
    assert!(!kiosk.shows("Connected to") && !fs::exists(room.path("data/xapi.json")).unwrap());
}
