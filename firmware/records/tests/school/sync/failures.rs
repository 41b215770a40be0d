//! What goes wrong, whom it holds up, and what the kiosk calls it.

use super::{lab, student_id};
use crate::fixtures::*;
use crate::mock_store::{MockStore, Reply, reply, with_header};
use crate::records::xapi::{Report, SyncError, prove};

#[test]
fn one_troublesome_statement_holds_up_no_other() {
    let crashed = Report { error: Some(SyncError::Status(500)), ..done(29, 0) };
    for (status, report) in [(400, Report { refused: 1, ..done(29, 0) }), (500, crashed)] {
        let (store, kiosk, _) = lab();
        kiosk.play("Zoë", 0..30, NOON);
        let bad = kiosk.attempts()[1].uuid.to_string();
        store.meddle(move |request, _| request.body.contains(&bad).then(|| reply(status, "")));
        assert_eq!(kiosk.sync(), report);
        assert_eq!(store.statements().len(), 29);
        store.meddle(|_, _| None);
        assert_eq!(kiosk.sync(), done(1, 0));
    }
}

#[test]
fn one_students_error_stops_nobody_elses_fetch_nor_their_own_sending() {
    for answer in
        [reply(500, ""), reply(503, ""), reply(403, ""), reply(400, ""), reply(200, "{"), Reply::new()]
    {
        let (store, one, other) = lab();
        other.play("Tomás", 0..2, NOON);
        other.sync();
        one.play("Zoë", [2], NOON);
        let zoe = student_id(&one, "Zoë");
        store.meddle(move |request, _| request.head.contains(&zoe.0.to_string()).then(|| answer.clone()));
        let report = one.sync();
        assert!(report.error.is_some());
        assert_eq!(Report { error: None, ..report }, Report { unfetched: vec![zoe], ..done(1, 2) });

        other.play("Tomás", [3], NOON);
        other.sync();
        let worker = one.worker();
        worker.sync.fetch(one.student("Tomás"));
        worker.sync.fetch(one.student("Zoë"));
        let status = worker.settled();
        assert!(status.fetched == 1 && status.error.is_some(), "{status:?}");
    }
}

#[test]
fn a_store_that_fails_for_everyone_is_asked_once() {
    let elsewhere = MockStore::start();
    let redirect = with_header(reply(302, ""), &format!("Location: {}/statements", elsewhere.endpoint));
    for (answer, error) in [
        (Reply::new(), SyncError::Unreachable("it hung up".into())),
        (reply(200, "<h1>Welcome to the guest network</h1>"), SyncError::NotXapi),
        (reply(200, r#"{"status": "ok"}"#), SyncError::NotXapi),
        (reply(401, SECRET), SyncError::Unauthorized),
        (reply(404, ""), SyncError::NotFound),
        (reply(500, ""), SyncError::Status(500)),
        (redirect, SyncError::Redirected(302)),
        (reply(200, " ".repeat(17 << 20)), SyncError::AnswerTooLarge),
    ] {
        let (store, kiosk, _) = lab();
        kiosk.play("Zoë", 0..30, NOON);
        store.meddle(move |_, _| Some(answer.clone()));
        let unfetched = vec![student_id(&kiosk, "Zoë"), student_id(&kiosk, "Tomás")];
        assert_eq!(kiosk.sync(), Report { error: Some(error.clone()), unfetched, ..done(0, 0) });
        assert_eq!(store.state().requests.len(), 1);
        assert_eq!(prove(&kiosk.config), Err(error));
        store.meddle(|_, _| None);
        assert_eq!(kiosk.sync(), done(30, 0));
    }
    assert!(elsewhere.state().requests.is_empty());
}

#[test]
fn a_key_is_proved_to_read_and_write_and_nothing_is_left_behind() {
    for (read, write, expected) in [
        (None, None, Ok(())),
        (None, Some(204), Ok(())),
        (None, Some(400), Ok(())),
        (None, Some(403), Err(SyncError::MayNotWrite)),
        (None, Some(401), Err(SyncError::Unauthorized)),
        (Some(403), None, Err(SyncError::MayNotRead)),
    ] {
        let (store, kiosk, _) = lab();
        store.meddle(move |request, _| Some(reply(if request.is_post() { write? } else { read? }, "")));
        assert_eq!(prove(&kiosk.config), expected);
        assert!(store.statements().is_empty());
    }
}
