//! Statements that the store's administrator has voided (xAPI Communication, 2.1.4).

use serde_json::json;

use super::lab;
use crate::fixtures::*;
use crate::mock_store::{MockStore, reply, voiding};
use crate::records::xapi::{Config, Report, Status};

fn void(store: &MockStore, index: usize) {
    let statement = voiding(&store.statements()[index]["id"]);
    store.state().statements.0.push(statement);
    store.state().requests.clear();
}

/// Oldest first.
fn voided(kiosk: &Kiosk, given: &str) -> Vec<bool> {
    let mut voided: Vec<_> = kiosk.saves.roll().history(kiosk.student(given)).map(|it| it.voided).collect();
    voided.reverse();
    voided
}

#[test]
fn a_voided_attempt_stops_counting_and_is_not_sent_again() {
    let (store, one, other) = lab();
    one.play("Zoë", 0..2, NOON);
    one.sync();
    void(&store, 0);
    assert_eq!(one.sync(), Report { voided: 1, ..done(0, 0) });
    assert_eq!(other.sync(), done(0, 1));

    let mut one = one.restart();
    assert_eq!((one.sync(), voided(&one, "Zoë")), (done(0, 0), vec![true, false]));
    assert!(store.posts().is_empty());

    // Nor does another store get it.
    let new = MockStore::start();
    one.config = Config::new(setup(&new.endpoint)).unwrap();
    assert_eq!(one.worker().settled(), Status::default());
    assert_eq!(new.statements().len(), 1);
}

#[test]
fn one_that_was_voided_before_it_was_acknowledged_is_not_sent_again_either() {
    let (store, kiosk, _) = lab();
    kiosk.play("Zoë", [0], NOON);
    store.meddle(|request, statements| request.is_post().then(|| statements.answer(request)[..0].to_owned()));
    kiosk.sync();
    void(&store, 0);
    assert_eq!(kiosk.worker().settled(), Status::default());
    assert_eq!((voided(&kiosk, "Zoë"), store.posts().len()), (vec![true], 0));
}

#[test]
fn a_store_that_lists_neither_statement_is_asked() {
    let (store, kiosk, _) = lab();
    kiosk.play("Zoë", [0], NOON);
    kiosk.sync();
    void(&store, 0);
    store.meddle(|request, _| request.parameter("registration").map(|_| reply(200, r#"{"statements": []}"#)));
    assert_eq!(kiosk.sync(), Report { voided: 1, ..done(0, 0) });
    assert!(store.posts().is_empty());
}

#[test]
fn a_store_that_lists_both_may_have_the_voiding_on_an_earlier_page() {
    let (store, one, other) = lab();
    one.play("Zoë", [0], NOON);
    one.sync();
    let statement = store.statements()[0].clone();
    store.meddle(move |request, _| {
        let page = match request.parameter("from") {
            None => json!({ "statements": [voiding(&statement["id"])], "more": "/xapi/statements?from=1" }),
            Some(_) => json!({ "statements": [statement] }),
        };
        Some(reply(200, page))
    });
    assert_eq!(other.sync(), Report { voided: 1, ..done(0, 1) });
    assert_eq!(voided(&other, "Zoë"), [true]);
}

#[test]
fn a_statement_that_only_refers_to_an_attempt_voids_nothing() {
    let (store, kiosk, _) = lab();
    kiosk.play("Zoë", [0], NOON);
    kiosk.sync();
    let mut comment = voiding(&store.statements()[0]["id"]);
    comment["verb"]["id"] = json!("http://adlnet.gov/expapi/verbs/commented");
    store.state().statements.0.push(comment);
    assert_eq!((kiosk.sync(), voided(&kiosk, "Zoë")), (done(0, 0), vec![false]));
}
