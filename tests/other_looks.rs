//! Looks at a screen of an English walk again: in Spanish, in large text, in both, and in high contrast.

use std::cell::RefCell;
use std::collections::BTreeSet;

use serde_json::Value;

use crate::inspector::{Area, faults};
use crate::kiosk::{Kiosk, list, text};

/// Words that no Spanish sentence has.
const ENGLISH_WORDS: &str =
    "the and is are was of to with your you it that this for from on in at by not or its";
/// Words that are the same in both languages, besides names.
const SHARED_WORDS: &str = "breaker inspector ohm ohms total manual auto instructor motor panel error";

thread_local! {
    /// What this test has looked at already. If tests shared it, what each checks would depend on their order.
    static SEEN: RefCell<BTreeSet<String>> = RefCell::default();
}

#[derive(Clone, Copy)]
pub struct OtherLooks {
    /// A test's own levels have no Spanish.
    is_translated: bool,
}

#[derive(Clone, Copy, Debug)]
struct Look {
    spanish: bool,
    large: bool,
}

impl OtherLooks {
    pub fn for_arguments(arguments: &str) -> Option<Self> {
        let is_smallest = !arguments.contains("--size") || arguments.contains("800x480");
        let has_a_look = arguments.contains("--language") || arguments.contains("--large-text");
        (is_smallest && !has_a_look).then(|| Self { is_translated: !arguments.contains("--content") })
    }

    pub fn inspect(self, kiosk: &mut Kiosk, screen: &Value) {
        let (name, items) = (text(&screen["screen"]), list(&screen["items"]));
        let is_slints = |item: &&Value| item["role"] == "text" || item["role"] == "button";
        let labels = items.iter().filter(is_slints).map(|item| text(&item["label"]));
        let keys = items.iter().filter(|item| item["role"] == "button").map(|item| text(&item["id"]));
        let keys = String::from_iter(keys.filter(|id| !id.contains('.') || id.starts_with("tray.")));
        // Board Check is the technician's, and is always in plain English.
        if name == "board-check" {
            return;
        }
        // A change of text size lays the canvas out afresh, which would let go of the screw in hand.
        if items.iter().any(|item| item["role"] == "terminal" && item["selected"] == true) {
            return;
        }
        if !is_any_new(
            labels.chain([&*keys]).map(|it| format!("{name} {}", it.replace(char::is_numeric, ""))),
        ) {
            return;
        }
        let english = kiosk.ask("lettering");
        let mut found = Vec::new();
        for (setting, look) in [
            ("large-text on", Look { spanish: false, large: true }),
            ("language es", Look { spanish: true, large: true }),
            ("large-text off", Look { spanish: true, large: false }),
        ] {
            obey(kiosk, &format!("default {setting}"));
            let pages = pages(kiosk, &english);
            if look.spanish && look.large {
                found.extend(faint_text(kiosk, &pages[0]));
            }
            for page in pages {
                let mut faults = look.faults(&page);
                if look.spanish && self.is_translated {
                    faults.extend(untranslated(&page, &english));
                }
                found.extend(faults.into_iter().map(|fault| format!("{look:?}: {fault}")));
            }
        }
        obey(kiosk, "default language en");
        found.extend(faint_text(kiosk, &english));
        assert!(found.is_empty(), "on {name}:\n{}", found.join("\n"));
    }
}

fn is_any_new(marks: impl Iterator<Item = String>) -> bool {
    SEEN.with_borrow_mut(|seen| {
        let before = seen.len();
        seen.extend(marks);
        seen.len() > before
    })
}

#[track_caller]
fn obey(kiosk: &mut Kiosk, line: &str) {
    let reply = kiosk.ask(line);
    assert_eq!(reply["ok"], true, "`{line}`: {reply}");
}

fn key<'a>(screen: &'a Value, id: &str) -> Option<&'a Value> {
    list(&screen["items"]).iter().find(|item| item["id"] == id)
}

/// The screen, and the further pages of a list or of a report's notes. It is left as it was found.
fn pages(kiosk: &mut Kiosk, english: &Value) -> Vec<Value> {
    let mut pages = vec![kiosk.ask("lettering")];
    let is_on = |screen: &Value, id| key(screen, id).is_some_and(|key| key["enabled"] == true);
    let says =
        |screen: &Value, words| list(&screen["items"]).iter().any(|it| text(&it["label"]).contains(words));
    let is_a_list = says(&pages[0], "Page 1 of") || says(&pages[0], "Pág. 1 de");
    if is_a_list {
        while is_on(&pages[pages.len() - 1], "next") {
            obey(kiosk, "tap next");
            pages.push(kiosk.ask("lettering"));
        }
        for _ in 1..pages.len() {
            obey(kiosk, "tap previous");
        }
    }
    let is_at_first_note = key(english, "more-notes").is_none_or(|key| text(&key["label"]).contains(" 1 of"));
    if let Some(first) = key(&pages[0], "more-notes").filter(|_| is_at_first_note).cloned() {
        loop {
            obey(kiosk, "tap more-notes");
            let page = kiosk.ask("lettering");
            if key(&page, "more-notes").unwrap()["label"] == first["label"] {
                break;
            }
            pages.push(page);
        }
    }
    pages
}

impl Look {
    fn faults(self, screen: &Value) -> Vec<String> {
        let mut found = faults(screen);
        let lettering = list(&screen["lettering"]);
        for (index, it) in lettering.iter().enumerate() {
            let checks = [
                (self.large && it["font_size"].as_f64() < Some(18.0), "is under 18 px"),
                (it["clipped"] == true, "is clipped"),
                (it["splits_a_word"] == true, "splits a word"),
                (!Area([0, 0, 800, 480]).holds(Area::of(it)), "is off the screen"),
            ];
            found.extend(checks.iter().filter(|check| check.0).map(|check| format!("{it} {}", check.1)));
            // A badge sits on the corner of its button, and a unit is set close above its figure.
            let is_long = |it: &&Value| text(&it["text"]).chars().count() > 2;
            for other in lettering[..index].iter().filter(is_long).filter(|_| is_long(&it)) {
                if Area::of(other).overlaps(Area::of(it)) {
                    found.push(format!("{it} overlaps {other}"));
                }
            }
        }
        let has_no_bar = ["countdown", "attract"].contains(&text(&screen["screen"]));
        if self.spanish && !has_no_bar && key(screen, "english").is_none() {
            found.push("there is no key for the English".into());
        }
        found
    }
}

/// Texts with a word that only English has, and those that read just as they did in English.
fn untranslated(screen: &Value, english: &Value) -> Vec<String> {
    let is_among = |list: &str, word: &str| list.split(' ').any(|it| it == word);
    let is_english = |it: &&str| {
        let words = || it.split(|letter: char| !letter.is_alphabetic());
        let is_unchanged = list(&english["lettering"]).iter().any(|other| other["text"] == **it);
        let is_plain_word = |word: &str| {
            word.len() > 3 && word.chars().all(char::is_lowercase) && !is_among(SHARED_WORDS, word)
        };
        words().any(|word| is_among(ENGLISH_WORDS, word) || (is_unchanged && is_plain_word(word)))
    };
    let texts = list(&screen["lettering"]).iter().map(|it| text(&it["text"]));
    texts.filter(is_english).map(|it| format!("`{it}` is in English")).collect()
}

/// Drawing is slow, so a screen is measured again only for a color or a size of text that is new to it.
fn faint_text(kiosk: &mut Kiosk, usual: &Value) -> Vec<String> {
    let ink = |it: &Value| format!("{} {} {}", usual["screen"], it["color"], it["font_size"]);
    if !is_any_new(list(&usual["lettering"]).iter().map(ink)) {
        return Vec::new();
    }
    obey(kiosk, "default high-contrast on");
    let screen = kiosk.ask("lettering contrast");
    obey(kiosk, "default high-contrast off");
    let faint = list(&screen["lettering"]).iter().filter(|it| it["contrast"].as_f64() < Some(7.0));
    faint.map(|it| format!("{it} has less than 7:1 in high contrast")).collect()
}
