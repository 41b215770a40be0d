//! Sets quantities as a printer would. Every text goes through here on its way to the screen, so authors
//! write plain `1 1/4 in`, and scripts read that back.

/// The shaper raises the digits before it, and shrinks those on both sides.
const FRACTION_SLASH: char = '\u{2044}';
const NO_BREAK_SPACE: char = '\u{a0}';
const NARROW_NO_BREAK_SPACE: char = '\u{202f}';
const NO_BREAK_HYPHEN: char = '\u{2011}';

/// Matched in any letter case, so that capitals and `20 a` keep together too.
#[rustfmt::skip]
const UNITS: &[&str] = &[
    "in", "inch", "inches", "ft", "foot", "feet", "yd", "yard", "yards", "mm", "cm", "m", "sq", "square", "cu", "cubic",
    "a", "ma", "ka", "amp", "amps", "v", "mv", "kv", "vac", "vdc", "volt", "volts", "w", "kw", "kwh", "watt", "watts",
    "kilowatts", "va", "kva", "ω", "kω", "mω", "ohm", "ohms", "hz", "hp", "awg", "kcmil", "gauge", "cfm", "psi", "gpm",
    "btu", "gal", "lb", "oz", "kg", "ton", "tons", "degrees", "percent", "s", "ms", "min", "seconds", "minutes", "hours",
];

/// Where a character stands on its line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Position {
    Normal,
    Numerator,
    Denominator,
}

/// `text` with its fractions set as fractions, and with no place to break inside a quantity.
pub(crate) fn typeset(text: &str) -> String {
    String::from_iter(positioned(text).into_iter().map(|(character, _)| character))
}

/// The characters of [`typeset`], for those who place them without a shaper.
pub(crate) fn positioned(text: &str) -> Vec<(char, Position)> {
    let plain = Vec::from_iter(text.chars());
    let mut set = Vec::from_iter(plain.iter().map(|&character| (character, Position::Normal)));
    for (at, &character) in plain.iter().enumerate() {
        let (before, after) = (&plain[..at], &plain[at + 1..]);
        match character {
            '/' => {
                let Some(fraction) = Fraction::between(before, after) else { continue };
                let first = at - fraction.numerator_digits;
                set[at].0 = FRACTION_SLASH;
                set[first..at].iter_mut().for_each(|it| it.1 = Position::Numerator);
                set[at + 1..][..fraction.denominator_digits]
                    .iter_mut()
                    .for_each(|it| it.1 = Position::Denominator);
                if fraction.follows_whole {
                    set[first - 1].0 = NARROW_NO_BREAK_SPACE;
                }
            }
            ' ' if continues_quantity(before, after) => set[at].0 = NO_BREAK_SPACE,
            '-' if ends_in_number(before) && starts_with_unit(after) => set[at].0 = NO_BREAK_HYPHEN,
            _ => {}
        }
    }
    set
}

/// The plain words of `text`, where a quantity is one word.
pub(crate) fn words(text: &str) -> Vec<String> {
    let mut words = vec![String::new()];
    for (plain, (set, _)) in text.chars().zip(positioned(text)) {
        match words.last_mut() {
            Some(word) if !set.is_ascii_whitespace() => word.push(plain),
            _ => words.push(String::new()),
        }
    }
    words.retain(|word| !word.is_empty());
    words
}

struct Fraction {
    numerator_digits: usize,
    denominator_digits: usize,
    follows_whole: bool,
}

impl Fraction {
    /// A slash also writes cables (`12/2`), voltages (`120/240 V`), dates and counts (`Dead 1/3`). So a fraction
    /// must be a proper one, of a kind that trades use, with some sign that it is a measure.
    fn between(before: &[char], after: &[char]) -> Option<Self> {
        let numerator_digits = before.iter().rev().take_while(|it| it.is_ascii_digit()).count();
        let denominator_digits = after.iter().take_while(|it| it.is_ascii_digit()).count();
        let (before, numerator) = before.split_at(before.len() - numerator_digits);
        let (denominator, after) = after.split_at(denominator_digits);
        let [numerator, denominator] =
            [numerator, denominator].map(|it| String::from_iter(it).parse::<u8>().ok());
        let is_proper = numerator? < denominator? && matches!(denominator?, 2 | 3 | 4 | 8 | 16 | 32 | 64);
        let is_alone = !matches!(before, [.., '/' | '.']) && !matches!(after, ['/', '0'..='9', ..]);
        let follows_whole = matches!(before, [.., '0'..='9', ' ' | '-']);
        let has_unit = match after {
            ['"' | '″' | '”', ..] => true,
            [' ' | '-', rest @ ..] => starts_with_unit(rest),
            _ => false,
        };
        let is_a_number = matches!((before, after), ([], []) | ([.., '+' | '-' | '−' | '×' | '=', ' '], _));
        let is_no_count = follows_whole || has_unit || is_a_number || denominator? >= 16;
        (is_proper && is_alone && is_no_count).then_some(Self {
            numerator_digits,
            denominator_digits,
            follows_whole,
        })
    }
}

/// Whether the space between these is inside `20 A`, `18 cu in`, `1 ½` or `6' 8"`.
fn continues_quantity(before: &[char], after: &[char]) -> bool {
    match (before, after) {
        ([.., '0'..='9', '\'' | '′'], ['0'..='9', ..]) => true,
        ([.., '0'..='9'], ['¼'..='¾' | '⅐'..='⅞' | '°' | '%', ..]) => true,
        ([.., ' ', 'c', 'u'] | [.., ' ', 's', 'q'], _) => starts_with_unit(after),
        _ => ends_in_number(before) && starts_with_unit(after),
    }
}

fn ends_in_number(text: &[char]) -> bool {
    text.last().is_some_and(|last| last.is_numeric())
}

fn starts_with_unit(text: &[char]) -> bool {
    let word = String::from_iter(text.iter().take_while(|it| it.is_alphabetic()));
    UNITS.contains(&word.to_lowercase().as_str())
}

#[cfg(test)]
mod tests {
    use super::*;

    /// `~` is a no-break space, `_` a narrow one, `=` a no-break hyphen and `|` the fraction slash.
    fn shown(text: &str) -> String {
        let marks = [
            (NO_BREAK_SPACE, "~"),
            (NARROW_NO_BREAK_SPACE, "_"),
            (NO_BREAK_HYPHEN, "="),
            (FRACTION_SLASH, "|"),
        ];
        marks.into_iter().fold(typeset(text), |text, (character, mark)| text.replace(character, mark))
    }

    #[test]
    fn a_quantity_is_one_word_and_its_fraction_is_a_fraction() {
        for (plain, set) in [
            ("Keep it 1 1/4 in from the edge.", "Keep it 1_1|4~in from the edge."),
            ("a 20 A breaker on 12 AWG", "a 20~A breaker on 12~AWG"),
            ("29 13/16\" or 3/4\"", "29_13|16\" or 3|4\""),
            ("a 1-1/2-inch, 20-amp one", "a 1_1|2=inch, 20=amp one"),
            ("120/240 V, 4.7 kΩ, 1/3 hp", "120/240~V, 4.7~kΩ, 1|3~hp"),
            ("2 1/2 cu yd at 6' 8\"", "2_1|2~cu~yd at 6'~8\""),
            ("1½ in at 75 °C", "1½~in at 75~°C"),
            ("3 1/2 - 7/8", "3_1|2 - 7|8"),
            ("3/8", "3|8"),
            ("take 3/16 off", "take 3|16 off"),
            ("1/4 in/ft", "1|4~in/ft"),
        ] {
            assert_eq!(shown(plain), set);
        }
    }

    #[test]
    fn other_slashes_and_numbers_are_left_alone() {
        for plain in [
            "12/2 cable",
            "2 14/3 cables",
            "on 5 1/2/2026",
            "Dead 1/4",
            "1/0",
            "3 and 4 inside",
            "/",
            "9 999/1000",
            "",
        ] {
            assert_eq!(shown(plain), plain);
        }
    }

    #[test]
    fn a_canvas_wraps_between_quantities() {
        assert_eq!(words("Keep  it 1 1/4 in back"), ["Keep", "it", "1 1/4 in", "back"]);
    }

    #[test]
    fn the_font_has_every_character_that_is_put_in() {
        assert!(
            [FRACTION_SLASH, NO_BREAK_SPACE, NARROW_NO_BREAK_SPACE, NO_BREAK_HYPHEN]
                .into_iter()
                .all(crate::has_glyph)
        );
    }
}
