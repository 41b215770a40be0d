//! Kiosks and a mock record store.

mod failures;
mod lab;
mod limits;
mod proof;
mod retry_after;
mod voiding;

use std::sync::mpsc;
use std::time::Duration;

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use serde_json::{Value, json};

use crate::fixtures::*;
use crate::mock_store::{MockStore, Reply, reply};
use crate::records::xapi::{Config, Status, SyncError, sync_all_terms, sync_once};
use crate::records::*;

const RECORD: &str = "urn:tradebench:record";

fn lab() -> (MockStore, Kiosk, Kiosk) {
    let store = MockStore::start();
    let (one, other) = (Kiosk::new(&store.endpoint), Kiosk::new(&store.endpoint));
    (store, one, other)
}

fn student_id(kiosk: &Kiosk, given: &str) -> StudentId {
    id(&kiosk.saves.roll(), given)
}

fn erase(kiosk: &Kiosk, given: &str) {
    let student = student_id(kiosk, given);
    kiosk.saves.run(move |store| store.edit(Edit::Erase(student))).wait().unwrap();
}

#[test]
fn a_statement_says_who_did_what_and_how_well() {
    let (store, kiosk, _) = lab();
    kiosk.play("Tomás", [1], NOON);
    kiosk.play("Tomás", [2], RESET_CLOCK);
    assert_eq!(kiosk.sync(), done(2, 0));

    let request = store.state().requests.iter().find(|it| it.is_post()).cloned().unwrap();
    assert!(request.head.starts_with("POST /xapi/statements HTTP/1.1"));
    assert_eq!(request.header("X-Experience-API-Version"), Some("1.0.3"));
    assert_eq!(request.header("Content-Type"), Some("application/json"));
    assert_eq!(request.header("Authorization"), Some("Basic a2lvc2s6b3Blbi1zZXNhbWU="));
    assert!(!request.body.contains("Vega") && !request.body.contains("null"));

    let [dated, undated] = &store.statements()[..] else { panic!() };
    let account = json!({ "homePage": store.endpoint.strip_suffix("/xapi"), "name": "0042" });
    for (pointer, value) in [
        ("/id", json!(kiosk.attempts()[0].uuid)),
        ("/actor", json!({ "objectType": "Agent", "account": account })),
        ("/verb/id", json!("http://adlnet.gov/expapi/verbs/completed")),
        ("/object/id", json!("urn:tradebench:level:cb-01")),
        ("/result/score", json!({ "scaled": 0.75, "raw": 1500, "min": 0, "max": 2000 })),
        ("/result/success", json!(true)),
        ("/result/duration", json!("PT60.50S")),
        ("/timestamp", json!("2027-01-15T12:00:00.000Z")),
    ] {
        assert_eq!(dated.pointer(pointer), Some(&value), "{pointer}");
    }
    assert_eq!(undated.get("timestamp"), None);
}

#[test]
fn attempts_follow_the_student_exactly_and_are_sent_once() {
    let (store, one, other) = lab();
    one.play("Zoë", 0..30, NOON);
    let mut odd = body("my level/é", &[1], u64::MAX);
    let (function, red, black, display) = Default::default();
    odd.meter_log.push(MeterReading { function, red, black, display, value: Some(0.1 + 0.2) });
    one.saves.save_attempt(one.student("Zoë"), odd);
    one.saves.save_attempt(Student::Guest, body("cb-01", &[5], 99));

    assert_eq!(one.sync(), done(31, 0));
    assert_eq!(store.statements()[30]["object"]["id"], "urn:tradebench:level:my%20level%2F%C3%A9");
    assert_eq!(other.sync(), done(0, 31));
    assert_eq!(other.attempts(), one.attempts()[..31]);

    let posts = store.posts();
    assert_eq!((one.restart().sync(), other.restart().sync()), (done(0, 0), done(0, 0)));
    assert_eq!(store.posts(), posts);
}

#[test]
fn an_exams_statement_does_not_give_its_job_away() {
    let (store, kiosk, other) = lab();
    let (student, job) = (student_id(&kiosk, "Zoë"), "23456".parse::<JobCode>().unwrap());
    let mut played = body(&job.level_id(), &[900], 1);
    played.mistakes.push(Mistake { phase: 0, code: "field-23456:open-neutral".into(), text: String::new() });
    let rows = roster::read("class.csv", CLASS.as_bytes()).unwrap().students;
    let sit = move |store: &mut Store| {
        store.enroll(&rows, Some("Morning"))?;
        store
            .edit(Edit::Exam { section: "Morning".into(), exam: Some(Exam { jobs: vec![job], tries: 1 }) })?;
        let sitting = store.begin_exam(student, "Morning", job)?;
        store.save_exam_attempt(&sitting, played)
    };
    kiosk.saves.run(sit).wait().unwrap();
    assert_eq!(kiosk.sync(), done(1, 0));

    let mut statement = store.statements()[0].clone();
    assert_eq!(statement["object"]["id"], "urn:tradebench:exam");
    // These are random, or Base64.
    for pointer in ["/id", "/actor/account/homePage", "/context/extensions/urn:tradebench:record"] {
        statement.pointer_mut(pointer).unwrap().take();
    }
    assert!(!statement.to_string().contains("23456"), "{statement}");
    assert_eq!(other.sync(), done(0, 1));
    assert_eq!(other.attempts()[0].body.level, job.level_id());
}

#[test]
fn a_sync_tells_how_far_it_has_come() {
    let (_store, one, other) = lab();
    other.play("Tomás", 0..3, NOON);
    other.sync();
    one.play("Zoë", 3..33, NOON);
    let mut told = Vec::new();
    sync_once(one.config.clone(), one.saves.handle(), None, |progress| told.push(progress.to_string()));
    told.dedup();
    let expected = [
        "Syncing student 1 of 2",
        "Syncing student 1 of 2: 25 sent, 0 fetched",
        "Syncing student 1 of 2: 30 sent, 0 fetched",
        "Syncing student 2 of 2: 30 sent, 0 fetched",
        "Syncing student 2 of 2: 30 sent, 3 fetched",
    ];
    assert_eq!(told, expected);
}

#[test]
fn a_past_terms_students_are_fetched_when_asked_for() {
    let (_store, one, other) = lab();
    one.play("Zoë", [0], NOON);
    other.saves.run(|store| store.edit(Edit::EndTerm { name: "Fall".into() })).wait().unwrap();
    one.sync();
    assert_eq!(other.sync(), done(0, 0));
    assert_eq!(sync_once(other.config.clone(), other.saves.handle(), Some(Term::FIRST), |_| {}), done(0, 1));
    one.play("Zoë", [1], NOON);
    one.sync();
    assert_eq!(sync_all_terms(other.config.clone(), other.saves.handle(), |_| {}), done(0, 1));
}

#[test]
fn links_to_more_are_followed_only_on_the_same_server_and_not_forever() {
    let ((store, kiosk, _), elsewhere) = (lab(), MockStore::start());
    let (here, there) = (&store.endpoint["http:".len()..], &elsewhere.endpoint["http:".len()..]);
    for (link, error) in [
        (format!("http:{there}"), SyncError::ForeignLink),
        (there.to_owned(), SyncError::ForeignLink),
        (format!("https:{here}"), SyncError::ForeignLink),
        (format!("http:{}", here.replace("/xapi", &format!("@{}", &there[2..]))), SyncError::ForeignLink),
        (format!("http:{here}/again"), SyncError::EndlessPages),
    ] {
        store.meddle(move |_, _| Some(reply(200, json!({ "statements": [], "more": link }))));
        assert_eq!(kiosk.sync().error, Some(error));
    }
    assert!(elsewhere.state().requests.is_empty());
}

#[test]
fn only_a_students_own_sound_attempts_are_taken_in() {
    let (store, one, other) = lab();
    one.play("Zoë", 0..2, NOON);
    one.play("Tomás", [2], NOON);
    one.sync();
    let [sound, spoiled, anothers] = &store.statements()[..] else { panic!() };
    let record = |statement: &Value| {
        STANDARD.decode(statement["context"]["extensions"][RECORD].as_str().unwrap()).unwrap()
    };
    let with = |bytes: &[u8]| {
        let mut statement = spoiled.clone();
        statement["context"]["extensions"][RECORD] = STANDARD.encode(bytes).into();
        statement
    };
    erase(&one, "Zoë");
    // The journal now ends with the marker, an envelope of kind 4.
    let journal = &one.disk.files()["journal-a"];
    let erasure = journal[journal.windows(6).rposition(|it| it == b"\xF7TBJ\x04\0").unwrap()..].to_vec();
    let mut misnamed = spoiled.clone();
    misnamed["id"] = anothers["id"].clone();
    let page = json!({ "statements": [
        7, null, {}, { "id": "x", "context": [] }, anothers, misnamed, with(&record(spoiled)[..40]),
        with(&erasure), with(&[record(spoiled), erasure].concat()), sound, sound,
    ] });
    store.meddle(move |_, _| Some(reply(200, &page)));

    let worker = other.worker();
    worker.sync.fetch(other.student("Zoë"));
    assert_eq!(worker.settled(), Status { fetched: 1, ..Status::default() });
    assert_eq!(other.attempts().iter().map(|it| it.body.seed).collect::<Vec<_>>(), [0]);
}

#[test]
fn a_newer_versions_attempt_is_not_passed_over_in_silence() {
    let (store, one, other) = lab();
    one.play("Zoë", [0], NOON);
    one.sync();
    let mut state = store.state();
    let record = &mut state.statements.0[0]["context"]["extensions"][RECORD];
    let mut envelope = STANDARD.decode(record.as_str().unwrap()).unwrap();
    // The envelope's version, and then its header's checksum.
    envelope[6] = 99;
    let checksum = crc32fast::hash(&envelope[..16]);
    envelope[16..20].copy_from_slice(&checksum.to_le_bytes());
    *record = STANDARD.encode(envelope).into();
    drop(state);
    assert_eq!(other.sync(), done(0, 1));
    assert_eq!((other.attempts().len(), other.saves.roll().alerts().len()), (0, 1));
}

#[test]
fn an_erased_student_is_neither_sent_nor_taken_back() {
    let (store, one, other) = lab();
    let zoe = one.student("Zoë");
    one.play("Zoë", 0..60, NOON);
    // She is erased while the first batch is on its way.
    let (saves, Student::Id(student)) = (one.saves.handle(), zoe) else { panic!() };
    store.meddle(move |request, _| {
        if request.is_post() {
            saves.run(move |store| store.edit(Edit::Erase(student))).wait().unwrap();
        }
        None
    });
    assert_eq!(one.sync().error, None);
    assert_eq!(store.statements().len(), 25);

    // And on another kiosk, while her first page is.
    let saves = other.saves.handle();
    store.meddle(move |_, _| {
        saves.run(move |store| store.edit(Edit::Erase(student))).wait().err().map(|_| Reply::new())
    });
    store.state().requests.clear();
    for kiosk in [other, one] {
        let worker = kiosk.worker();
        worker.sync.fetch(zoe);
        assert_eq!(worker.settled(), Status::default());
        assert_eq!(kiosk.attempts(), []);
    }
    assert_eq!(store.state().requests.len(), 1);
}

#[test]
fn another_record_store_gets_everything() {
    let ((_, mut kiosk, _), new) = (lab(), MockStore::start());
    kiosk.play("Zoë", 0..3, NOON);
    kiosk.sync();
    kiosk.config = Config::new(setup(&new.endpoint)).unwrap();
    assert_eq!(kiosk.sync(), done(3, 0));
}

#[test]
fn the_worker_backs_off_while_offline_and_then_catches_up() {
    let (store, one, other) = lab();
    other.play("Zoë", [0], NOON);
    other.sync();
    store.meddle(|_, _| Some(reply(503, "")));
    one.play("Tomás", [1], NOON);
    let worker = one.worker();
    for seconds in [5, 10, 20, 40, 80, 160, 300, 300] {
        let status = worker.settled();
        assert_eq!((status.waiting, status.retry_after), (1, Some(Duration::from_secs(seconds))));
        worker.sync.fetch(one.student("Zoë"));
    }
    worker.settled();
    store.meddle(|_, _| None);
    worker.sync.nudge();
    assert_eq!(worker.settled(), Status { fetched: 1, ..Status::default() });
    assert_eq!((one.attempts().len(), store.statements().len()), (2, 2));
}

#[test]
fn with_nothing_to_do_the_worker_is_silent() {
    let (store, kiosk, _) = lab();
    let worker = kiosk.worker();
    kiosk.saves.save_attempt(Student::Guest, body("cb-01", &[5], 0));
    worker.sync.fetch(Student::Guest);
    worker.sync.nudge();
    assert_eq!(worker.settled(), Status::default());
    assert!(store.state().requests.is_empty());
}

#[test]
fn a_store_that_hangs_holds_up_no_caller() {
    let (store, kiosk, _) = lab();
    let ((arrived, arrival), (_release, released)) = (mpsc::channel(), mpsc::channel::<()>());
    store
        .meddle(move |_, _| arrived.send(()).ok().and_then(|()| released.recv().ok()).map(|()| Reply::new()));
    let worker = kiosk.worker();
    kiosk.saves.save_attempt(kiosk.student("Zoë"), body("cb-01", &[5], 0));
    worker.sync.nudge();
    arrival.recv().unwrap();

    kiosk.play("Zoë", [1], NOON);
    worker.sync.fetch(kiosk.student("Tomás"));
    worker.sync.nudge();
    let status = worker.sync.status();
    assert!(status.busy);
    assert_eq!(status.progress.unwrap().to_string(), "Syncing student 1 of 1");
    drop(worker);
    assert_eq!(kiosk.restart().attempts().len(), 2);
}
