//! A person's name in two parts, however the file wrote it.

use super::cell;
use super::error::Cause;
use crate::student::full_name;

const SUFFIXES: [&str; 5] = ["jr", "sr", "ii", "iii", "iv"];
/// Words that begin a family name, as in "de la Cruz".
const PARTICLES: [&str; 12] = ["al", "da", "de", "del", "der", "di", "dos", "el", "la", "st", "van", "von"];

#[derive(Default)]
pub struct Name {
    pub given: String,
    pub family: String,
}

impl Name {
    pub fn new(given: &str, family: &str) -> Result<Self, Cause> {
        let whole = full_name(given, family);
        if cell::is_mangled(&whole) {
            return Err(Cause::Mangled(whole));
        }
        if whole.contains(char::REPLACEMENT_CHARACTER) {
            return Err(Cause::Garbled(whole.replace(char::REPLACEMENT_CHARACTER, "")));
        }
        if !whole.chars().any(char::is_alphabetic) {
            return Err(Cause::NotAName(whole));
        }
        // A word processor curls apostrophes and hyphens, and the on-screen keyboard has neither.
        let plain = |part: &str| part.replace(['‘', '’', '´'], "'").replace(['‐', '‑', '–'], "-");
        Ok(Self { given: plain(given), family: plain(family) })
    }

    /// From one cell, in which a comma means that the family name comes first.
    pub fn from_whole(whole: &str) -> Result<Self, Cause> {
        let parts = whole.split(',').map(str::trim).filter(|part| !part.is_empty());
        let (suffixes, parts): (Vec<_>, Vec<_>) = parts.partition(|part| is_suffix(part));
        match parts.as_slice() {
            [_, _, _, ..] => Err(Cause::TooManyCommas(whole.to_owned())),
            [one, other] if cell::is_id(one) || cell::is_id(other) => {
                Err(Cause::NameWithId(whole.to_owned()))
            }
            [family, given] => Self::new(given, &[&[*family], &suffixes[..]].concat().join(" ")),
            _ => Self::from_given_first(&[parts, suffixes].concat().join(" ")),
        }
    }

    /// From a column whose title says that the family name comes first.
    pub fn from_family_first(whole: &str) -> Result<Self, Cause> {
        if whole.contains(',') {
            return Self::from_whole(whole);
        }
        match whole.split_once(' ') {
            Some((_, rest)) if rest.contains(' ') => Err(Cause::TooManyCommas(whole.to_owned())),
            Some((family, given)) => Self::new(given, family),
            None => Self::from_whole(whole),
        }
    }

    /// Where the family name starts is a guess, but it decides only the order of a class list.
    fn from_given_first(whole: &str) -> Result<Self, Cause> {
        let words: Vec<_> = whole.split(' ').collect();
        let mut start = words.iter().rposition(|word| !is_suffix(word)).unwrap_or(0).max(1);
        while start > 1 && PARTICLES.contains(&cell::key(words[start - 1]).as_str()) {
            start -= 1;
        }
        Self::new(&words[..start].join(" "), &words[start..].join(" "))
    }
}

/// "Ii" is a family name, and "II" is not.
fn is_suffix(part: &str) -> bool {
    SUFFIXES.contains(&cell::key(part).as_str()) && part.is_ascii() && part != "Ii"
}
