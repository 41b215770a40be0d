//! Students' names, as the screen can show them and tell them apart.

use std::collections::{HashMap, HashSet};
use std::ops::RangeInclusive;

use records::Profile;
use words::{Argument, Finding, finding};

/// How many characters of a school's id may be shown.
const TAILS: RangeInclusive<usize> = 3..=10;

/// For scripts. It shows nothing of the school's own id.
pub fn student_id(profile: &Profile) -> String {
    format!("student.{}", &profile.id.0.simple().to_string()[..8])
}

/// What a user typed, which is never translated.
pub fn typed(text: String) -> Finding {
    finding!("join-written", text = Argument::Verbatim(text))
}

/// Cuts the middle out, because names and sections differ most at their ends.
pub fn shortened(text: &str, most: usize) -> String {
    let count = text.chars().count();
    if count <= most {
        return text.into();
    }
    let head = (most - 1) / 2;
    text.chars().take(head).chain(['…']).chain(text.chars().skip(count + head + 1 - most)).collect()
}

/// Cuts the end off a sentence or a title.
pub fn cut(text: &str, most: usize) -> String {
    if text.chars().count() <= most {
        return text.into();
    }
    let start: String = text.chars().take(most - 1).collect();
    format!("{}…", start.trim_end_matches([' ', ',', ':', '·']))
}

/// As written, or else in Latin letters where the machine has no font for it.
pub fn legible(text: &str) -> String {
    let spelled = |word: &str| match word.chars().all(ui::can_draw) {
        true => word.to_owned(),
        false => super::capitalized(deunicode::deunicode(word).trim()),
    };
    text.split(' ').map(spelled).collect::<Vec<_>>().join(" ")
}

/// As written. Another script spelled out in Latin letters is no longer the student's name, so where
/// the machine has no font for it, their id stands in.
pub fn name(profile: &Profile) -> String {
    let name = profile.name();
    let is_latin = |letter: char| letter < '\u{370}' || !letter.is_alphabetic();
    let can_be_read = name.chars().all(|letter| is_latin(letter) || ui::can_draw(letter));
    if can_be_read || profile.school_id.is_empty() {
        legible(&name)
    } else {
        finding!("account-id", id = &profile.school_id).to_string()
    }
}

/// Each name in about `most` characters. Those that would read the same get the end of their ids.
pub fn listed(class: &[Profile], most: usize) -> Vec<String> {
    let mut names: Vec<_> = class.iter().map(|profile| shortened(&name(profile), most)).collect();
    let mut holders: HashMap<String, Vec<usize>> = HashMap::new();
    for (place, name) in names.iter().enumerate() {
        holders.entry(name.clone()).or_default().push(place);
    }
    for twins in holders.into_values().filter(|places| places.len() > 1) {
        let tails = |length| twins.iter().map(move |&place| tail(&class[place], length));
        let differ = |&length: &usize| tails(length).collect::<HashSet<_>>().len() == twins.len();
        let length = TAILS.into_iter().find(differ).unwrap_or(*TAILS.start());
        for (&place, tail) in twins.iter().zip(tails(length)).filter(|(_, tail)| !tail.is_empty()) {
            let room = most.saturating_sub(length + 3).max(most / 2);
            names[place] = format!("{} (…{tail})", shortened(&name(&class[place]), room));
        }
    }
    names
}

/// How many characters of a name fit a row in one of this many columns.
pub fn room(width: f64, columns: usize) -> usize {
    const MARGINS: f64 = 60.0;
    const CHARACTER: f64 = 9.0;
    ((width / columns as f64 - MARGINS) / CHARACTER) as usize
}

fn tail(profile: &Profile, length: usize) -> String {
    let id = profile.school_id.split('@').next().unwrap_or_default();
    id.chars().skip(id.chars().count().saturating_sub(length)).collect()
}
