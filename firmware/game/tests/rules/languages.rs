//! All of the content, in Spanish and aloud.

use std::collections::{BTreeMap, BTreeSet};

use content::{Level, Tier};
use serde_json::{Value, json};
use tradebench_game::field::{self, Code};
use words::{Pronouncer, in_language, translated};

use crate::{PACK, spanish};

const CHOICES: [&str; 4] = ["answer", "choices", "wrong", "ask"];
const NAMES: [&str; 4] = ["label", "name", "text", "title"];

fn stock() -> Value {
    toml::from_str(include_str!("../../src/electrical/field/generator-1.toml")).unwrap()
}

/// At any depth.
fn texts<'a>(value: &'a Value, keys: &[&str], is_wanted: bool) -> BTreeSet<&'a str> {
    match value {
        Value::String(text) if is_wanted => [text.as_str()].into(),
        Value::Array(values) => values.iter().flat_map(|it| texts(it, keys, is_wanted)).collect(),
        Value::Object(table) => {
            table.iter().flat_map(|(key, it)| texts(it, keys, keys.contains(&&**key))).collect()
        }
        _ => BTreeSet::new(),
    }
}

/// Each phase and each call with each set of its numbers, and each circuit of the stock.
fn pieces() -> Vec<(String, Value)> {
    let mut pieces = Vec::new();
    for level in &PACK.levels {
        pieces.push((level.id.to_string(), json!(level.call)));
        for set in 0..level.variation_count() {
            let Level { id, phases, .. } = level.variation(set).unwrap_or_else(|| level.clone());
            pieces.extend(phases.iter().map(|phase| (id.to_string(), json!(phase))));
        }
    }
    pieces.extend(stock()["circuits"].as_object().unwrap().clone());
    pieces
}

#[test]
fn no_two_choices_and_no_two_labels_of_a_phase_share_one_spanish_text() {
    let (mut clashes, mut count) = (BTreeSet::new(), 0);
    in_language(spanish::language(&PACK), || {
        for (id, piece) in pieces() {
            for keys in [CHOICES, NAMES] {
                let mut seen = BTreeMap::new();
                for english in texts(&piece, &keys, false) {
                    let other = seen.insert(translated(english).to_lowercase(), english);
                    if let Some(other) = other.filter(|other| !other.eq_ignore_ascii_case(english)) {
                        clashes.insert(format!("{id}: `{other}` and `{english}`"));
                    }
                    count += 1;
                }
            }
        }
    });
    assert!(clashes.is_empty() && count > 2000, "of {count}: {clashes:#?}");
}

#[test]
fn every_text_of_the_field_call_stock_has_spanish() {
    let (stock, phrases) = (stock(), &PACK.translations["es"].phrases);
    let all = texts(&stock, &["customer", "setting", "label", "note"], false);
    let is_missing = |text: &&&str| text.contains(char::is_lowercase) && !phrases.contains_key(**text);
    let missing = Vec::from_iter(all.iter().filter(is_missing));
    assert!(missing.is_empty() && all.len() > 100, "of {}: {missing:#?}", all.len());
}

#[test]
fn a_field_call_is_the_same_level_in_any_language_and_shows_in_the_students() {
    let language = spanish::language(&PACK);
    for (&tier, serial) in Tier::ALL.iter().cycle().zip(0..12) {
        let code = Code::new(tier, serial * 811);
        let level = field::job(code).unwrap();
        in_language(language.clone(), || {
            assert_eq!(json!(field::job(code).unwrap()), json!(level));
            let call = field::call(&level).unwrap();
            for english in
                [&level.title, &level.teaches, &call.complaint, &call.setting, &call.faults[0].place]
            {
                assert_ne!(&translated(english), english);
            }
        });
    }
}

/// With a number for each placeable, and without its selectors.
fn sentences_of(source: &str) -> Vec<String> {
    let mut sentences = Vec::new();
    for line in words::entries(source).iter().flat_map(|entry| entry.text[entry.code.len() + 2..].lines()) {
        let line = line.split_once(']').map_or(line, |(_, variant)| variant);
        let mut parts = line.split('{');
        let first = parts.next().unwrap().replace('}', "");
        let filled = parts.filter_map(|part| Some(format!("7{}", part.split_once('}')?.1)));
        sentences.push([first].into_iter().chain(filled).collect());
    }
    sentences
}

/// Those with a sign that is not punctuation, or with a unit that is still as it was written.
fn left_unsaid(texts: impl IntoIterator<Item = String>) -> BTreeSet<String> {
    const UNITS: [&str; 13] = ["V", "A", "W", "mA", "kW", "ft", "lb", "cu", "sq", "pulg", "AWG", "x", "-"];
    let is_plain = |it: char| it.is_ascii_alphanumeric() || " .,;:?!¿¡()'’-áéíóúüñÁÉÍÓÚÑ".contains(it);
    let has_unit = |said: &str| {
        let words = Vec::from_iter(said.split(' '));
        words.windows(2).any(|pair| {
            pair[0].parse::<u32>().is_ok() && UNITS.contains(&pair[1].trim_end_matches(['.', ',']))
        })
    };
    let pronouncer = Pronouncer::in_use();
    let said = BTreeSet::from_iter(texts).into_iter().map(|text| pronouncer.spoken(&text));
    said.filter(|said| !said.chars().all(is_plain) || has_unit(said)).collect()
}

#[test]
fn no_sign_or_unit_is_left_unsaid_in_either_language() {
    let spanish = &PACK.translations["es"];
    // A text with a formula is there once more for each set of numbers.
    let mut authored = BTreeSet::from_iter(spanish.phrases.keys().filter(|it| !it.contains('{')).cloned());
    for (_, piece) in pieces() {
        let keys = ["answer", "choices", "wrong", "text", "label"];
        authored.extend(texts(&piece, &keys, false).into_iter().map(String::from));
    }
    let messages =
        words::english_files().filter(|file| file.0 != "say").flat_map(|file| sentences_of(file.1));
    let mut unsaid = left_unsaid(messages.chain(authored.clone()));
    let messages =
        spanish.messages.iter().filter(|file| file.0 != "say").flat_map(|file| sentences_of(&file.1));
    in_language(spanish::language(&PACK), || {
        unsaid.extend(left_unsaid(messages.chain(authored.iter().map(translated))));
    });
    assert!(unsaid.is_empty() && authored.len() > 4000, "{unsaid:#?}");
}
