//! Trade notation as people say it, for a speech engine. This knows the shapes of notation, and `say.ftl`
//! has every word. Plain numbers are left in digits, which the engine says.

mod number;
mod table;

use self::number::{Amount, digits};
use self::table::Table;
use crate::{Argument, Finding, finding, language_tag};

/// The engine's name for a voice that speaks the language in use.
pub fn voice() -> String {
    finding!("say-voice", tag = language_tag()).to_string()
}

/// Puts lines into the spoken words of the language that was in use when it was made.
pub struct Pronouncer {
    units: Table,
    terms: Table,
    sized_things: String,
}

/// What to say for some notation, and the text after it.
type Said<'a> = (String, &'a str);

impl Pronouncer {
    pub fn in_use() -> Self {
        Self {
            units: Table::new(&finding!("say-units")),
            terms: Table::new(&finding!("say-terms")),
            sized_things: finding!("say-sized-things").to_string(),
        }
    }

    pub fn spoken(&self, line: &str) -> String {
        let line = line.replace(char::is_whitespace, " ").replace('″', "\"").replace('′', "'");
        let (mut said, mut rest, mut is_quoting) = (String::new(), line.as_str(), false);
        while let Some(first) = rest.chars().next() {
            let before = &line[..line.len() - rest.len()];
            let starts_word = !before.ends_with(char::is_alphanumeric);
            let notation = if starts_word { self.notation(before, rest, is_quoting) } else { None };
            if let Some((words, after)) = notation.or_else(|| self.term(before, rest)) {
                said.extend([" ", &words]);
                // The s of 2x4s and of GFCIs stays on its word.
                let is_plural = after.strip_prefix('s').is_some_and(ends_word);
                if !is_plural && !after.starts_with(['\'', '-', '.', ',', ':', ';', '?', '!', ')']) {
                    said.push(' ');
                }
                rest = after;
                continue;
            }
            match first {
                '"' => is_quoting = !is_quoting,
                '“' | '”' => {}
                other => said.push(other),
            }
            rest = &rest[first.len_utf8()..];
        }
        let tidy = said.split_whitespace().collect::<Vec<_>>().join(" ");
        tidy.replace(" ,", ",").replace("( ", "(").trim_start_matches([',', ' ']).to_owned()
    }

    fn term<'a>(&self, before: &str, text: &'a str) -> Option<Said<'a>> {
        if before.ends_with(char::is_alphabetic) && text.starts_with(char::is_alphabetic) {
            return None;
        }
        let is_whole = |after: &str| ends_word(after.strip_prefix('s').unwrap_or(after));
        let (forms, after) = self.terms.find(text, is_whole)?;
        Some((forms.first().cloned().unwrap_or_default(), after))
    }

    fn notation<'a>(&self, before: &str, text: &'a str, is_quoting: bool) -> Option<Said<'a>> {
        if let Some(said) = operator(before, text) {
            return Some(said);
        }
        let (amount, after) = Amount::read(text)?;
        citation(before, text)
            .or_else(|| clock(before, text))
            .or_else(|| self.feet_and_inches(&amount, after))
            .or_else(|| self.pair(&amount, after, is_quoting))
            .or_else(|| Some(self.measure(&amount, after, is_quoting)))
    }

    /// 14/2 cable, 120/240 V, a 14-50 plug, a 2x4, and a reading of 118.2–120.0 V.
    fn pair<'a>(&self, first: &Amount, after: &'a str, is_quoting: bool) -> Option<Said<'a>> {
        let joint = ["/", "-", "x", "×", "–", " / "].into_iter().find(|joint| after.starts_with(joint))?;
        let (second, after) = Amount::read(&after[joint.len()..])?;
        if let ("/" | "-", Some(first), Some(second)) = (joint, first.whole(), second.whole()) {
            let pair = finding!("say-pair", first = shortened(first), second = shortened(second));
            return Some(self.measure(&Amount::said(pair), after, is_quoting));
        }
        let is_plural = after.starts_with('s');
        let (second, after) =
            if is_plural { (second.alone(), after) } else { self.measure(&second, after, is_quoting) };
        let (first, second) = (Argument::Verbatim(first.alone()), Argument::Verbatim(second));
        let said = match joint {
            "x" | "×" => finding!("say-by", first, second),
            "–" | "-" => finding!("say-range", first, second),
            _ => finding!("say-out-of", first, second),
        };
        Some((said.to_string(), after))
    }

    /// 6'-8", 6' 8" and 6'. There is no need to say the inches of 3'-0".
    fn feet_and_inches<'a>(&self, feet: &Amount, after: &'a str) -> Option<Said<'a>> {
        let after = after.strip_prefix('\'').filter(|after| !after.starts_with(char::is_alphabetic))?;
        let feet = feet.of(self.units.forms("'")?, false);
        let inches = Amount::read(after.strip_prefix(['-', ' ']).unwrap_or(after));
        let Some((inches, after)) = inches.and_then(|(it, after)| Some((it, after.strip_prefix('"')?)))
        else {
            return Some((feet, after));
        };
        if inches.whole() == Some(0) {
            return Some((feet, after));
        }
        let inches = inches.of(self.units.forms("\"")?, false);
        let (feet, inches) = (Argument::Verbatim(feet), Argument::Verbatim(inches));
        Some((finding!("say-feet-and-inches", feet, inches).to_string(), after))
    }

    /// An amount, with its unit if it has one.
    fn measure<'a>(&self, amount: &Amount, after: &'a str, is_quoting: bool) -> Said<'a> {
        let written = after.strip_prefix(' ').filter(|it| !it.starts_with(['"', '\''])).unwrap_or(after);
        let is_unit = !(written.starts_with('\'') || (is_quoting && written.starts_with('"')));
        match self.units.find(written, ends_word) {
            Some((forms, after)) if is_unit && !forms.is_empty() => {
                let next =
                    after.strip_prefix(' ').and_then(|it| it.split(|it: char| !it.is_alphabetic()).next());
                let is_size = self.sized_things.split_whitespace().any(|thing| Some(thing) == next);
                (amount.of(forms, is_size), after)
            }
            Some(_) | None => (amount.alone(), after),
        }
    }
}

fn ends_word(after: &str) -> bool {
    !after.starts_with(char::is_alphabetic)
}

/// A sign that is a word only between numbers.
fn operator<'a>(before: &str, text: &'a str) -> Option<Said<'a>> {
    let (sign, after) = text.split_once(' ').filter(|_| before.ends_with(' '))?;
    let is_sum = before.contains('=') || after.contains('=');
    let word = match sign {
        _ if !after.starts_with(char::is_numeric) => return None,
        "-" => finding!("say-minus"),
        "x" | "×" if is_sum => finding!("say-times"),
        "x" | "×" => finding!("say-by", first = "", second = ""),
        _ => return None,
    };
    Some((word.to_string(), after))
}

/// In English, 240 is "two forty".
fn shortened(number: u32) -> Finding {
    match number {
        100..1000 => finding!("say-hundreds", number, hundreds = number / 100, rest = last_two(number % 100)),
        _ => Finding::written(number.to_string()),
    }
}

fn last_two(number: u32) -> Argument {
    match number {
        1..10 => finding!("say-oh", digit = number).into(),
        _ => number.into(),
    }
}

/// NEC 250.148(B). Without the NEC or a letter it could be a reading.
fn citation<'a>(before: &str, text: &'a str) -> Option<Said<'a>> {
    let (article, after) = digits(text).filter(|(article, _)| article.len() == 3)?;
    let (section, mut after) = digits(after.strip_prefix('.')?)?;
    let (article, section) = (shortened(article.parse().ok()?), shortened(section.parse().ok()?));
    let mut said = finding!("say-citation", article, section).to_string();
    let mut is_citation = before.rsplit(". ").next().is_some_and(|sentence| sentence.contains("NEC"));
    while let Some((part, rest)) = after.strip_prefix('(').and_then(|it| it.split_once(')')) {
        said.extend([", ", part]);
        is_citation = true;
        after = rest;
    }
    is_citation.then_some((said, after))
}

/// "Two thirty" does for a time of day and for a countdown alike. A date's time follows a comma.
fn clock<'a>(before: &str, text: &'a str) -> Option<Said<'a>> {
    let (hours, after) = digits(text).filter(|(first, _)| first.len() <= 2)?;
    let (second, after) = digits(after.strip_prefix(':')?).filter(|(second, _)| second.len() == 2)?;
    let is_of_day = hours.len() == 2 && (hours.starts_with('0') || before.ends_with(", "));
    let (first, second): (u32, u32) = (hours.parse().ok()?, second.parse().ok()?);
    let said = match (first, second) {
        (hour, 0) if is_of_day => finding!("say-hour", hour),
        (0, seconds) if !is_of_day => finding!("say-seconds", seconds),
        (minutes, 0) => finding!("say-minutes", minutes),
        (first, second) => finding!("say-pair", first, second = last_two(second)),
    };
    Some((said.to_string(), after))
}
