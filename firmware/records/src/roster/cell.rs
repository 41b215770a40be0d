//! One cell's text, as it would have been typed.

use unicode_normalization::UnicodeNormalization;

/// Single spaces, whole letters, nothing invisible, and only enough to show that it is too long.
pub fn tidy(raw: &str, most_chars: usize) -> String {
    let mut text = String::new();
    // macOS and some web pages keep a letter and its accent apart.
    for letter in raw.chars().filter(|&letter| !is_invisible(letter)).nfc() {
        if !letter.is_whitespace() && !letter.is_control() {
            text.push(letter);
        } else if !text.is_empty() && !text.ends_with(' ') {
            text.push(' ');
        }
    }
    unguarded(text.trim_end()).chars().take(most_chars + 1).collect()
}

/// Soft hyphens, zero-width spaces and direction marks. Joiners stay: some scripts spell with them.
fn is_invisible(letter: char) -> bool {
    matches!(letter, '\u{ad}' | '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{feff}')
        || matches!(letter, '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{2069}')
}

/// Takes off `="007"` and `'007`, the two ways of telling a spreadsheet that a cell is text.
fn unguarded(text: &str) -> &str {
    let formula = text.strip_prefix("=\"").and_then(|rest| rest.strip_suffix('"'));
    let needs_guard = |first: char| first.is_ascii_digit() || "=+-@".contains(first);
    formula.or(text.strip_prefix('\'').filter(|rest| rest.starts_with(needs_guard))).unwrap_or(text)
}

/// Only the letters and digits, in plain lower case: "Student_ID " and "STUDENT ID" are one title.
pub fn key(text: &str) -> String {
    let plain = deunicode::deunicode(text);
    plain.chars().filter(char::is_ascii_alphanumeric).map(|letter| letter.to_ascii_lowercase()).collect()
}

/// An id without the ".0" that a number picks up on its way through other programs.
pub fn whole_number(text: &str) -> &str {
    match text.split_once(['.', ',']) {
        Some((whole, "0" | "00")) if is_digits(whole) => whole,
        _ => text,
    }
}

/// An id or a badge in plain digits, if a spreadsheet has dressed it up as "12,345" or "1.2345E+4".
pub fn code(text: &str) -> String {
    let narrow = |it: char| match it {
        '０'..='９' => char::from_digit(it as u32 - '０' as u32, 10).unwrap_or(it),
        _ => it,
    };
    let text: String = whole_number(unmarked(text)).chars().map(narrow).collect();
    let groups: Vec<_> = text.split([',', '.', ' ', '\'']).collect();
    let is_group =
        |(at, group): (usize, &&str)| is_digits(group) && (group.len() == 3 || (at == 0 && group.len() < 3));
    match scientific(&text) {
        Some((digits, places)) if digits.len() == places => digits,
        _ if groups.iter().enumerate().all(is_group) => groups.concat(),
        _ => text,
    }
}

/// The digits that "1.23E+11" shows, and how many the number has.
fn scientific(text: &str) -> Option<(String, usize)> {
    let (digits, power) = text.split_once("E+")?;
    let digits = Some(digits.replacen(['.', ','], "", 1)).filter(|digits| is_digits(digits))?;
    Some((digits, usize::from(power.parse::<u16>().ok()?) + 1))
}

/// Whether a spreadsheet has put an error such as `#N/A`, or a rounded `1.23E+11`, in a value's place.
pub fn is_mangled(text: &str) -> bool {
    scientific(text).is_some_and(|(digits, places)| digits.len() != places)
        || text == "#N/A"
        || (text.starts_with('#') && text.ends_with(['!', '?']))
}

pub fn is_digits(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

pub fn has_digit(text: &str) -> bool {
    text.bytes().any(|byte| byte.is_ascii_digit())
}

/// One word with a digit or an at sign, which no name is.
pub fn is_id(text: &str) -> bool {
    !text.contains(' ') && (has_digit(text) || text.contains('@'))
}

/// Brightspace puts a `#` before each id, which is no part of it.
pub fn unmarked(id: &str) -> &str {
    if id.contains(' ') || is_mangled(id) { id } else { id.trim_start_matches('#') }
}
