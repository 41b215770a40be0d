//! An amount as it is written: 1,200, 0.77, 3/8, 1 1/4 or 1¼.

use crate::{Argument, Finding, finding};

/// 14/2 is a cable and 7/12 a roof's pitch, but these make fractions.
const DENOMINATORS: [u32; 7] = [2, 3, 4, 8, 16, 32, 64];
const FRACTION_SIGNS: [(char, u32, u32); 7] =
    [('¼', 1, 4), ('½', 1, 2), ('¾', 3, 4), ('⅛', 1, 8), ('⅜', 3, 8), ('⅝', 5, 8), ('⅞', 7, 8)];

pub struct Amount {
    /// All but its fraction. It is empty for a fraction alone.
    number: String,
    fraction: Option<(u32, u32)>,
}

/// The digits that `text` starts with, if it does, and what follows them.
pub fn digits(text: &str) -> Option<(&str, &str)> {
    let end = text.find(|it: char| !it.is_ascii_digit()).unwrap_or(text.len());
    (end > 0).then(|| text.split_at(end))
}

fn fraction(text: &str) -> Option<((u32, u32), &str)> {
    for (sign, top, bottom) in FRACTION_SIGNS {
        if let Some(after) = text.strip_prefix(sign) {
            return Some(((top, bottom), after));
        }
    }
    let (top, after) = digits(text)?;
    let (bottom, after) = digits(after.strip_prefix('/')?)?;
    let (top, bottom) = (top.parse().ok()?, bottom.parse().ok()?);
    ((1..bottom).contains(&top) && DENOMINATORS.contains(&bottom)).then_some(((top, bottom), after))
}

impl Amount {
    pub fn said(words: Finding) -> Self {
        Self { number: words.to_string(), fraction: None }
    }

    pub fn read(text: &str) -> Option<(Self, &str)> {
        if let Some((fraction, after)) = fraction(text) {
            return Some((Self { number: String::new(), fraction: Some(fraction) }, after));
        }
        let (first, mut after) = digits(text)?;
        let mut number = first.to_owned();
        // In Spanish the engine would take the comma for a decimal one.
        while let Some((group, rest)) = after.strip_prefix(',').and_then(digits).filter(|it| it.0.len() == 3)
        {
            number.push_str(group);
            after = rest;
        }
        if let Some((decimals, after)) = after.strip_prefix('.').and_then(digits) {
            let decimals = Vec::from_iter(decimals.chars().map(String::from)).join(" ");
            return Some((Self::said(finding!("say-decimal", whole = number, decimals)), after));
        }
        match fraction(after.strip_prefix([' ', '-']).unwrap_or(after)) {
            Some((fraction, after)) => Some((Self { number, fraction: Some(fraction) }, after)),
            None => Some((Self { number, fraction: None }, after)),
        }
    }

    /// None for any but a whole number.
    pub fn whole(&self) -> Option<u32> {
        if self.fraction.is_some() { None } else { self.number.parse().ok() }
    }

    fn said_fraction(&self) -> Option<Finding> {
        self.fraction.map(|(top, bottom)| finding!("say-fraction", top, bottom))
    }

    pub fn alone(&self) -> String {
        match self.said_fraction() {
            None => self.number.clone(),
            Some(fraction) if self.number.is_empty() => fraction.to_string(),
            Some(fraction) => finding!("say-mixed", whole = &self.number, fraction).to_string(),
        }
    }

    /// `forms` are a row of `say-units`. It `is_size` in "a 20 A breaker".
    pub fn of(&self, forms: &[String], is_size: bool) -> String {
        let [unit, units, a_unit] = forms else {
            return forms.concat().replace('#', &self.alone());
        };
        let form = match (self.number.as_str(), self.fraction) {
            ("1", None) => "one",
            (_, None) if is_size => "size",
            (_, None) => "many",
            ("", Some((1, 2))) => "half",
            ("", Some(_)) => "fraction",
            ("1", Some(_)) => "one-and",
            (_, Some(_)) => "mixed",
        };
        let fraction = self.said_fraction().map_or(Argument::from(""), Argument::from);
        let [amount, unit, units, a_unit] =
            [&self.number, unit, units, a_unit].map(|words| Argument::Verbatim(words.clone()));
        finding!("say-measure", form, amount, fraction, unit, units, a_unit).to_string()
    }
}
