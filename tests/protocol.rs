//! `drive` answers every line, however bad, and carries on.

use std::collections::BTreeSet;

use serde_json::Value;

use crate::kiosk::{Kiosk, list, text};

#[test]
fn a_bad_line_gets_an_error_that_says_why() {
    let mut kiosk = Kiosk::at_circuit("cb-01");
    let cases = [
        ("jump", "not a command"),
        ("tap", "usage: tap TARGET"),
        ("tap Complete Job", "usage"),
        ("tap nowhere", "nothing on this screen"),
        ("tap \"Undo", "quote"),
        ("tap 800,10", "off the 800x480 screen"),
        ("tap NaN,inf", "off the"),
        ("wait -1", "milliseconds"),
        ("wait 99999999999999999999", "milliseconds"),
        ("touch one down 1,1", "whole number"),
        ("breaker sideways", "on, off"),
        ("probe red 999", "post"),
        ("dial imbalance", "vac, loz, ohms, clamp"),
        ("shot /no/such/folder/a.png", "/no/such/folder/a.png"),
        (&"x".repeat(100_000), "at most 4096"),
    ];
    for (line, cause) in cases {
        let reply = kiosk.ask(line);
        assert!(reply["ok"] == false && text(&reply["error"]).contains(cause), "{line}: {reply}");
    }
    assert_eq!(kiosk.ask(b"tap \xff\xfe")["ok"], false);
    assert_eq!(kiosk.time_left(), 90_000);
}

#[test]
fn a_label_that_two_things_share_is_ambiguous() {
    assert!(text(&Kiosk::at_circuit("cb-06").ask("tap HOT")["error"]).contains("ambiguous"));
}

#[test]
fn scripts_saved_on_windows_work() {
    let mut kiosk = Kiosk::new("");
    kiosk.script("\u{feff}# a comment\r;\r;TAP\tplay\r");
    assert_eq!(kiosk.name(), "levels");
}

#[test]
fn what_is_covered_is_neither_listed_nor_hit() {
    let mut kiosk = Kiosk::at_circuit("cb-01");
    let [from, to] = ["panel.b1", "outlet.hot"].map(|id| crate::kiosk::center(&kiosk.item(id)));
    kiosk.line("tap Blueprint");
    assert_eq!(kiosk.ask("tap panel.b1")["ok"], false);
    kiosk.script(&format!("drag {},{} {},{}; tap Blueprint", from.0, from.1, to.0, to.1));
    assert!(kiosk.items("wire").is_empty());
}

#[test]
fn the_seed_decides_the_shuffle() {
    let tiles = |seed| Kiosk::new(&format!("--level cb-01 --phase 1 --seed {seed}")).items("button");
    assert_eq!(tiles(1), tiles(1));
    assert_ne!(tiles(1), tiles(2));
}

#[test]
fn random_fingers_leave_wires_well_formed_and_the_handle_in_charge() {
    let mut random = fastrand::Rng::with_seed(3);
    for id in ["cb-04", "cb-10", "cb-19"] {
        let mut kiosk = Kiosk::at_circuit(id);
        let (mut screen, mut wirings) = (kiosk.screen(), BTreeSet::new());
        for _ in 0..500 {
            let is_control = |it: &&Value| match text(&it["role"]) {
                "button" => !["quit", "back", "exit"].contains(&text(&it["id"])),
                role => role == "terminal" || role == "wire",
            };
            let controls = Vec::from_iter(list(&screen["items"]).iter().filter(is_control));
            let spot = format!("{},{}", random.u32(..800), random.u32(56..408));
            let [a, b] = [(); 2]
                .map(|()| random.choice(&controls).map_or(spot.clone(), |it| text(&it["id"]).to_owned()));
            let line = match random.u8(..10) {
                0..3 => format!("tap {a}"),
                3..6 => format!("drag {a} {b}"),
                6 | 7 => format!(
                    "touch {} {} {spot}",
                    random.u8(..3),
                    random.choice(["down", "move", "up", "up"]).unwrap()
                ),
                8 => format!("breaker {}", random.choice(["on", "off", "off"]).unwrap()),
                _ => format!("wait {}", random.u32(..1500)),
            };
            kiosk.line(&line);
            screen = kiosk.screen();
            if line == "breaker off" {
                assert_ne!(screen["breaker"], "on", "{id}: {screen}");
            }
            let wires = list(&screen["items"]).iter().filter(|item| item["role"] == "wire");
            let ends =
                Vec::from_iter(wires.map(|wire| ["from", "to"].map(|end| text(&wire[end]).to_owned())));
            assert!(ends.iter().all(|[from, to]| from != to), "{id}, after `{line}`: {ends:?}");
            if !ends.is_empty() {
                wirings.insert(ends);
            }
        }
        assert!(wirings.len() > 1, "{id}: the fingers never reached the wiring");
    }
}

#[test]
fn the_practice_tabs_keep_their_released_ids() {
    let mut kiosk = Kiosk::new("");
    kiosk.line("tap practice");
    for id in ["tab.circuit breaker", "tab.build off", "tab.build off 2", "tab.fix-it-first"] {
        assert!(kiosk.find(id).is_some(), "{id}");
    }
}
