//! An attempt counts as stored only once the store has shown it back.

use serde_json::{Value, json};

use super::{RECORD, lab};
use crate::fixtures::*;
use crate::mock_store::reply;
use crate::records::xapi::{Report, Status, SyncError};
use crate::records::{Edit, roster};

fn unacknowledged(kiosk: &Kiosk) -> usize {
    kiosk.saves.roll().unacknowledged(&kiosk.config.endpoint()).len()
}

#[test]
fn no_answer_to_a_post_is_taken_for_proof() {
    for status in [200, 204, 409] {
        let (store, kiosk, _) = lab();
        kiosk.play("Zoë", 0..30, NOON);
        kiosk.play("Tomás", [30], NOON);
        store.meddle(move |request, _| {
            let batch: Vec<Value> = serde_json::from_str(&request.body).ok()?;
            let ids: Value = batch.iter().map(|it| it["id"].clone()).collect();
            Some(if status == 200 { reply(200, ids) } else { reply(status, "") })
        });
        let expected = match status {
            409 => Report { refused: 31, ..done(0, 0) },
            _ => Report { error: Some(SyncError::NotShown), ..done(0, 0) },
        };
        assert_eq!(kiosk.sync(), expected);
        assert_eq!(unacknowledged(&kiosk), 31);
        store.meddle(|_, _| None);
        assert_eq!(kiosk.sync(), done(31, 0));
    }
}

#[test]
fn a_batch_that_is_dropped_for_one_known_id_is_sent_again_singly() {
    let (store, kiosk, _) = lab();
    kiosk.play("Zoë", 0..10, NOON);
    store.meddle(|request, statements| {
        let batch: Vec<Value> = serde_json::from_str(&request.body).ok()?;
        // Another kiosk has just sent the first of them.
        if statements.0.is_empty() {
            statements.0.push(batch[0].clone());
        }
        batch.iter().any(|it| statements.0.contains(it)).then(|| reply(204, ""))
    });
    assert_eq!(kiosk.sync(), done(10, 0));
    assert_eq!((store.statements().len(), unacknowledged(&kiosk)), (10, 0));
}

#[test]
fn another_statement_under_the_same_id_is_not_the_attempt() {
    let (store, kiosk, _) = lab();
    kiosk.play("Zoë", 0..3, NOON);
    let (attempts, registration) = (kiosk.attempts(), super::student_id(&kiosk, "Zoë"));
    let context = json!({ "registration": registration, "extensions": { RECORD: "AAAA" } });
    store.state().statements.0 =
        vec![json!({ "id": attempts[0].uuid }), json!({ "id": attempts[1].uuid, "context": context })];
    assert_eq!(kiosk.sync(), Report { refused: 2, ..done(1, 0) });
    assert_eq!(unacknowledged(&kiosk), 2);
}

#[test]
fn the_same_record_in_other_words_is_the_attempt() {
    let (store, kiosk, _) = lab();
    kiosk.play("Zoë", [0], NOON);
    store.meddle(|request, statements| {
        let mut batch: Vec<Value> = serde_json::from_str(&request.body).ok()?;
        batch[0]["object"]["definition"]["name"] = json!({ "en-US": "As another version put it" });
        statements.0.extend(batch);
        Some(reply(409, ""))
    });
    assert_eq!(kiosk.sync(), done(1, 0));
    assert_eq!(unacknowledged(&kiosk), 0);
}

#[test]
fn an_acknowledged_attempt_that_the_store_lacks_is_sent_again() {
    let (store, kiosk, _) = lab();
    kiosk.play("Zoë", 0..30, NOON);
    kiosk.play("Tomás", [30], NOON);
    let attempts = kiosk.attempts().iter().map(|it| it.uuid).collect();
    let believed = Edit::Acknowledge { remote: store.endpoint.clone(), attempts };
    kiosk.saves.run(move |store| store.edit(believed)).wait().unwrap();
    assert_eq!(kiosk.sync(), done(31, 0));

    // A sign-in notices too, and does not call the store up to date while it cannot mend it.
    store.state().statements.0.clear();
    store.meddle(|request, _| request.is_post().then(|| reply(403, "")));
    let worker = kiosk.worker();
    worker.sync.fetch(kiosk.student("Tomás"));
    let status = worker.settled();
    assert_eq!((status.waiting, status.error), (1, Some(SyncError::MayNotWrite)));
    store.meddle(|_, _| None);
    worker.sync.nudge();
    assert_eq!(worker.settled(), Status::default());
    assert_eq!(store.statements().len(), 1);
}

/// A store "MAY respond before Statements that have been stored are available for retrieval".
#[test]
fn an_attempt_that_shows_late_is_confirmed_without_being_sent_again() {
    let (store, kiosk, _) = lab();
    kiosk.play("Zoë", [0], NOON);
    store.meddle(|request, _| request.parameter("statementId").map(|_| reply(404, "")));
    assert_eq!(kiosk.sync().error, Some(SyncError::NotShown));
    assert_eq!(kiosk.sync(), done(0, 0));
    assert_eq!((store.posts().len(), unacknowledged(&kiosk)), (1, 0));
}

#[test]
fn a_lost_answer_doubles_nothing_even_after_a_rename() {
    let (store, kiosk, _) = lab();
    kiosk.play("Zoë", 0..3, NOON);
    store.meddle(|request, statements| request.is_post().then(|| statements.answer(request)[..0].to_owned()));
    assert!(matches!(kiosk.sync(), Report { sent: 0, error: Some(SyncError::Unreachable(_)), .. }));

    store.meddle(|_, _| None);
    let renamed = roster::read("", "id,name\nT20,Zoë Brandt-Ito".as_bytes()).unwrap().students;
    kiosk.saves.run(move |store| store.enroll(&renamed, None)).wait().unwrap();
    let kiosk = kiosk.restart();
    assert_eq!(kiosk.sync(), done(0, 0));
    assert_eq!((store.posts().len(), store.statements().len(), unacknowledged(&kiosk)), (1, 3, 0));
}

#[test]
fn a_key_that_may_not_read_still_delivers_but_confirms_nothing() {
    let (store, kiosk, _) = lab();
    kiosk.play("Zoë", 0..30, NOON);
    store.meddle(|request, _| (!request.is_post()).then(|| reply(403, "")));
    assert_eq!(kiosk.sync().error, Some(SyncError::MayNotRead));
    assert_eq!((store.statements().len(), unacknowledged(&kiosk)), (30, 30));
}
