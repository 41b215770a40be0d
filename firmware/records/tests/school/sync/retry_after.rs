//! A store that asks to be left alone (RFC 9110, 10.2.3). No test here waits.

use std::time::Duration;

use super::lab;
use crate::fixtures::*;
use crate::mock_store::{reply, with_header};
use crate::records::xapi::{SyncError, sync_once};

#[test]
fn a_wait_is_read_as_seconds_or_as_a_date_by_the_stores_own_clock() {
    let busy = |seconds| SyncError::Busy(Duration::from_secs(seconds));
    for (status, value, expected) in [
        (429, "120", busy(120)),
        (503, "Sun, 06 Nov 1994 08:59:37 GMT", busy(600)),
        (503, "Sunday, 06-Nov-94 08:59:37 GMT", busy(600)),
        (429, "Sun Nov  6 08:59:37 1994", busy(600)),
        (429, "Sun, 06 Nov 1994 08:00:00 GMT", busy(0)),
        (429, "Fri, 31 Dec 9999 23:59:59 GMT", busy(3600)),
        (429, "99999999999999999999999", busy(3600)),
        (429, "-5", SyncError::Status(429)),
        (503, "soon", SyncError::Status(503)),
    ] {
        let (store, kiosk, _) = lab();
        let headers = format!("Date: Sun, 06 Nov 1994 08:49:37 GMT\r\nRetry-After: {value}");
        store.meddle(move |_, _| Some(with_header(reply(status, ""), &headers)));
        assert_eq!(kiosk.sync().error, Some(expected), "{value}");
    }
}

#[test]
fn no_save_sign_in_or_export_cuts_a_wait_short() {
    let (store, kiosk, _) = lab();
    kiosk.play("Zoë", 0..30, NOON);
    store.meddle(|request, _| request.is_post().then(|| with_header(reply(429, ""), "Retry-After: 3000")));
    let worker = kiosk.worker();
    assert!(worker.settled().retry_after > Some(Duration::from_secs(2000)));
    assert_eq!(store.posts().len(), 1);

    store.meddle(|_, _| None);
    store.state().requests.clear();
    kiosk.play("Tomás", [30], NOON);
    worker.sync.nudge();
    worker.sync.fetch(kiosk.student("Tomás"));
    let status = worker.settled();
    assert!(matches!(status.error, Some(SyncError::Busy(_))) && status.waiting == 31, "{status:?}");
    let report = sync_once(worker.sync.config(), kiosk.saves.handle(), None, |_| {});
    assert!(matches!(report.error, Some(SyncError::Busy(_))) && report.unfetched.len() == 2, "{report:?}");
    assert!(store.state().requests.is_empty());
}

#[test]
fn a_short_wait_is_sat_out_and_shown() {
    let (store, kiosk, _) = lab();
    kiosk.play("Zoë", 0..30, NOON);
    let mut count = 0;
    store.meddle(move |_, _| {
        count += 1;
        (count % 2 == 1).then(|| with_header(reply(429, ""), "Retry-After: 0"))
    });
    let mut pauses = 0;
    let report = sync_once(kiosk.config.clone(), kiosk.saves.handle(), None, |progress| {
        pauses += usize::from(progress.pause.is_some());
    });
    assert_eq!(report, done(30, 0));
    assert_eq!(pauses * 2, store.state().requests.len());
}
