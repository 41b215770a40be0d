//! Answers that are built to take a kiosk's memory, or all its time.

use serde_json::json;

use super::{RECORD, lab, student_id};
use crate::fixtures::*;
use crate::mock_store::{reply, with_header};
use crate::records::Mistake;
use crate::records::xapi::SyncError;

#[test]
fn a_deep_or_wide_statement_does_not_spoil_its_page() {
    let (store, one, other) = lab();
    one.play("Zoë", [0], NOON);
    one.sync();
    let deep = "[".repeat(100_000) + &"]".repeat(100_000);
    let wide = "{},0,".repeat(100_000);
    let sound = &store.statements()[0];
    let page = format!(r#"{{"statements": [{deep}, {{"id": {deep}, "result": {deep}}}, {wide} {sound}]}}"#);
    store.meddle(move |_, _| Some(reply(200, &page)));
    assert_eq!(other.sync(), done(0, 1));
}

#[test]
fn a_compressed_answer_is_neither_asked_for_nor_unpacked() {
    let (store, kiosk, _) = lab();
    store.meddle(|_, _| Some(with_header(reply(200, "\x1f\x08\0\0"), "Content-Encoding: gzip")));
    assert_eq!(kiosk.sync().error, Some(SyncError::NotXapi));
    assert_eq!(store.state().requests[0].header("Accept-Encoding"), Some("identity"));
}

#[test]
fn ever_new_pages_come_to_an_end() {
    let id = "fd41c918-b88b-4b20-a0a5-a4c32391aaa0";
    let statement = json!({ "id": id, "context": { "extensions": { RECORD: "AAAA" } } });
    for (statements, most_pages) in [(0, 1_000), (7_000, 3)] {
        let (store, kiosk, _) = lab();
        let zoe = student_id(&kiosk, "Zoë");
        let statements = json!(vec![&statement; statements]).to_string();
        let mut page = 0;
        store.meddle(move |request, _| {
            page += 1;
            let more = format!("/xapi/statements?registration={}&page={page}", zoe.0);
            let is_hers = request.head.contains(&zoe.0.to_string());
            is_hers.then(|| reply(200, format!(r#"{{"more": "{more}", "statements": {statements}}}"#)))
        });
        let report = kiosk.sync();
        assert_eq!((report.error, report.unfetched), (Some(SyncError::EndlessPages), vec![zoe]));
        // One more finds the store, and one is for Tomás.
        assert_eq!(store.state().requests.len(), most_pages + 2);
    }
}

#[test]
fn an_attempt_that_no_play_could_make_is_not_taken_in() {
    let (_store, one, other) = lab();
    let mut bloated = body("cb-01", &[900], 0);
    let mistake = |number: u32| Mistake { phase: 0, code: number.to_string(), text: String::new() };
    bloated.mistakes = (0..5_000).map(mistake).collect();
    one.saves.save_attempt(one.student("Zoë"), bloated);
    assert_eq!((one.sync(), other.sync()), (done(1, 0), done(0, 0)));
}
