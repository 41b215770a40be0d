//! Tells headings, notes and totals from names.

use super::cell::{has_digit, is_mangled, key};

const HEADING_WORDS: &str = "average class count course exported generated group list period printed room \
                             section semester shift students subtotal term totals year";
/// These head a list, but people are called by them too.
const NAME_LIKE_WORDS: &str = "fall page spring";
const SUM_WORDS: &str = "average count headcount mean median students subtotal sum total totals";
/// What a gradebook writes where a name would be, on the rows that describe its columns.
const LABELS: &str = "category date duedate max maximum maxpoints mean median outof points pointspossible \
                      totalpoints weight";

/// Whether this is a heading, a note or a total, such as "Period 3", "ELEC 101" or "Class list".
pub fn is_caption(text: &str) -> bool {
    let words = words(text);
    let headings = count(&words, HEADING_WORDS);
    let telling = headings + count(&words, NAME_LIKE_WORDS);
    let is_course_code = matches!(words.as_slice(), [_, number] if number.len() > 2 && has_digit(number));
    // "Class" is also a family name, so one such word among others does not make a caption.
    (text.starts_with('#') && !is_mangled(text))
        || text.contains(':')
        || is_course_code
        || (telling > 0 && has_digit(text))
        || (headings > 0 && telling * 2 > words.len())
        || words.is_empty()
        || count(&words, "roster total") > 0
}

/// Such as "Date" or "Points Possible".
pub fn is_label(text: &str) -> bool {
    count(&[key(text)], LABELS) > 0
}

/// Such as "Total" or "Number of students". Only this much is doubted in a row that has an id.
pub fn is_sum(text: &str) -> bool {
    let words = words(text);
    let sums = count(&words, SUM_WORDS);
    let others = count(&words, "class course enrolled enrollment grand in no number of section student");
    text.ends_with(':') || (sums > 0 && sums + others == words.len())
}

fn words(text: &str) -> Vec<String> {
    text.split(' ').map(key).filter(|word| !word.is_empty()).collect()
}

fn count(words: &[String], known: &str) -> usize {
    words.iter().filter(|word| known.split(' ').any(|it| it == *word)).count()
}
