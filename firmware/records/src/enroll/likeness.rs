//! Whether two names could be one person's.

/// From the most alike to the least.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Likeness {
    /// The same words, in any order, case and accents. A name that is not known is like any other.
    Same,
    /// A slip mended, a short form, or a middle name more or less.
    Respelled,
    /// A new family name, or another person with the same given name.
    SameGiven,
    /// A new given name, or a relative.
    SameFamily,
    Unlike,
}

/// Each name is written with the given name first.
pub fn likeness(one: &str, other: &str) -> Likeness {
    let (ours, theirs) = (words(one), words(other));
    if ours.is_empty() || theirs.is_empty() || name_key(one) == name_key(other) {
        return Likeness::Same;
    }
    let (fewer, more) = if ours.len() <= theirs.len() { (&ours, &theirs) } else { (&theirs, &ours) };
    let is_respelled = fewer.iter().any(|word| more.contains(word)) && pair_off(fewer, more);
    // One file may spell in Latin letters what another has in the student's own script.
    let is_romanized = one.is_ascii() != other.is_ascii()
        && words(&deunicode::deunicode(one)).concat() == words(&deunicode::deunicode(other)).concat();
    let are_close =
        |one: Option<&String>, other: Option<&String>| one.zip(other).is_some_and(|it| is_close(it.0, it.1));
    if is_respelled || is_romanized || ours.concat() == theirs.concat() {
        Likeness::Respelled
    } else if are_close(ours.first(), theirs.first()) {
        Likeness::SameGiven
    } else if are_close(ours.last(), theirs.last()) {
        Likeness::SameFamily
    } else {
        Likeness::Unlike
    }
}

/// Equal for names that differ only in case, accents, punctuation and the order of words.
pub fn name_key(name: &str) -> String {
    let mut words = words(name);
    words.sort();
    words.join(" ")
}

/// Only Latin letters lose their accents. In Latin letters, 王 and 汪 would be one name.
fn words(name: &str) -> Vec<String> {
    let mut plain = String::new();
    for letter in name.chars() {
        let is_latin = matches!(letter, '\0'..='\u{36f}' | '\u{1e00}'..='\u{1eff}' | '\u{2000}'..='\u{206f}');
        match deunicode::deunicode_char(letter) {
            Some(spelled) if is_latin => plain.push_str(spelled),
            _ => plain.push(letter),
        }
    }
    plain.retain(|it| it == '-' || !it.is_ascii_punctuation());
    plain.to_lowercase().split([' ', '-']).filter(|word| !word.is_empty()).map(str::to_owned).collect()
}

/// Whether each of the fewer words is close to a word of its own among the others.
fn pair_off(fewer: &[String], more: &[String]) -> bool {
    let mut free: Vec<_> = more.iter().collect();
    for word in fewer {
        let exact = free.iter().position(|it| *it == word);
        match exact.or_else(|| free.iter().position(|it| is_close(it, word))) {
            Some(at) => free.remove(at),
            None => return false,
        };
    }
    true
}

fn is_close(one: &str, other: &str) -> bool {
    let shorter = one.chars().count().min(other.chars().count());
    let slips = match shorter {
        0..=2 => 0,
        3..=6 => 1,
        _ => 2,
    };
    // An initial, or a short form such as "Sam".
    let is_short_form = one.starts_with(other) || other.starts_with(one);
    is_short_form || strsim::osa_distance(one, other) <= slips
}

pub fn could_be_one_person(one: &str, other: &str) -> bool {
    likeness(one, other) != Likeness::Unlike
}
