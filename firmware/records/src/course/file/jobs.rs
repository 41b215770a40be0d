//! A cell of jobs: ids, titles, ranges such as "cb-01 to cb-05", and "3 easy Field Calls".
//!
//! A title may hold a comma or an "and", so the cell is not split. It is read word by word, and the
//! longest id or title that fits is taken.

use crate::course::{CallTier, MAX_JOBS, Task};
use crate::{JobCode, roster::cell::is_digits};

const COUNTS: [&str; 10] = ["one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"];
const JOINERS: [&str; 3] = ["and", "then", "plus"];
const RANGE_WORDS: [&str; 3] = ["to", "through", "thru"];

/// A run of letters, in lower case, or of digits, without leading zeros.
struct Word<'a> {
    text: String,
    /// The spaces and marks before it.
    gap: &'a str,
    /// Where it is in the cell.
    span: std::ops::Range<usize>,
}

/// A part of the cell that is no job.
pub struct Unread {
    pub text: String,
    pub cause: String,
}

pub struct JobReader<'a> {
    levels: &'a [(String, String)],
    /// The words of each level's id, and of its title.
    names: Vec<[Vec<String>; 2]>,
}

impl Word<'_> {
    fn starts_an_item(&self) -> bool {
        self.gap.contains([',', ';', '|', '+', '&', '/']) || JOINERS.contains(&self.text.as_str())
    }

    fn number(&self) -> Option<usize> {
        self.text.parse().ok().or_else(|| COUNTS.iter().position(|it| *it == self.text).map(|at| at + 1))
    }
}

fn words(text: &str) -> Vec<Word<'_>> {
    let (mut words, mut end) = (Vec::new(), 0);
    while let Some(start) = text[end..].find(|it: char| it.is_ascii_alphanumeric()).map(|at| end + at) {
        let is_number = text.as_bytes()[start].is_ascii_digit();
        let belongs = |it: char| if is_number { it.is_ascii_digit() } else { it.is_ascii_alphabetic() };
        let stop = text[start..].find(|it| !belongs(it)).map_or(text.len(), |at| start + at);
        let word = &text[start..stop];
        let word = word.parse::<u32>().map_or(word.to_ascii_lowercase(), |number| number.to_string());
        words.push(Word { text: word, gap: &text[end..start], span: start..stop });
        end = stop;
    }
    words
}

fn texts(name: &str) -> Vec<String> {
    words(&deunicode::deunicode(name)).into_iter().map(|word| word.text).collect()
}

impl<'a> JobReader<'a> {
    pub fn new(levels: &'a [(String, String)]) -> Self {
        Self { levels, names: levels.iter().map(|(id, title)| [texts(id), texts(title)]).collect() }
    }

    pub fn read(&self, cell: &str) -> (Vec<Task>, Vec<Unread>) {
        let plain = deunicode::deunicode(cell);
        let words = words(&plain);
        let has_bullets = plain.starts_with('-');
        let (mut jobs, mut unread) = (Vec::new(), Vec::new());
        // The level that was read last, if nothing else has come since.
        let mut last: Option<usize> = None;
        let mut at = 0;
        while at < words.len() {
            let rest = &words[at..];
            let is_range_word = last.is_some() && RANGE_WORDS.contains(&rest[0].text.as_str());
            let gap = rest[0].gap.trim();
            let is_range =
                is_range_word || gap.starts_with("..") || (matches!(gap, "-" | "--") && !has_bullets);
            let skipped = usize::from(is_range_word);
            let named = self.level(&rest[skipped..]);
            let calls = field_calls(rest, matches!(jobs.last(), Some(Task::FieldCall(_))));
            let level =
                if calls.is_some() { named } else { named.or_else(|| self.sibling(last?, &rest[skipped..])) };
            if let Some((level, length)) = level {
                let range = if is_range { last.and_then(|last| self.range(last, level)) } else { None };
                for level in range.unwrap_or_else(|| vec![level]) {
                    let task = Task::Level(self.levels[level].0.clone());
                    if !jobs.contains(&task) {
                        jobs.push(task);
                    }
                }
                last = Some(level);
                at += skipped + length;
            } else if let Some((calls, length)) = calls {
                jobs.extend(calls);
                last = None;
                at += length;
            } else if JOINERS.contains(&rest[0].text.as_str()) {
                at += 1;
            } else {
                let ends =
                    |&length: &usize| rest[length].starts_an_item() || self.level(&rest[length..]).is_some();
                let length = (skipped + 1..rest.len()).find(ends).unwrap_or(rest.len());
                let first = &rest[skipped.min(length - 1)];
                unread.push(self.unread(&plain[first.span.start..rest[length - 1].span.end]));
                last = None;
                at += length;
            }
        }
        (jobs, unread)
    }

    /// The level that the words start with, and how many of them it takes. A title that two levels share names neither.
    fn level(&self, words: &[Word<'_>]) -> Option<(usize, usize)> {
        let fits = |name: &&Vec<String>| {
            !name.is_empty()
                && name.len() <= words.len()
                && name.iter().zip(words).all(|(it, word)| *it == word.text)
        };
        let longest = |names: &[Vec<String>; 2]| names.iter().filter(fits).map(Vec::len).max();
        let found: Vec<_> =
            self.names.iter().enumerate().filter_map(|(at, it)| Some((at, longest(it)?))).collect();
        let best = found.iter().copied().max_by_key(|&(_, length)| length)?;
        (found.iter().filter(|it| it.1 == best.1).count() == 1).then_some(best)
    }

    /// A bare number after a level, as in "cb-01, 02" or "lab-01 to 04".
    fn sibling(&self, last: usize, words: &[Word<'_>]) -> Option<(usize, usize)> {
        let (number, (family, _)) = (words.first()?.text.parse().ok()?, self.numbered(last)?);
        // In "cb-01, 3 easy calls" the number is a count.
        let stands_alone = words.get(1).is_none_or(|next| {
            next.starts_an_item() || is_digits(&next.text) || RANGE_WORDS.contains(&next.text.as_str())
        });
        let level = (0..self.levels.len()).find(|&at| self.numbered(at) == Some((family, number)))?;
        stands_alone.then_some((level, 1))
    }

    /// The words of a level's id before its number, and that number.
    fn numbered(&self, level: usize) -> Option<(&[String], u32)> {
        let (number, family) = self.names[level][0].split_last()?;
        Some((family, number.parse().ok()?))
    }

    fn range(&self, first: usize, last: usize) -> Option<Vec<usize>> {
        let ((family, from), (other, to)) = (self.numbered(first)?, self.numbered(last)?);
        let is_within =
            |&at: &usize| self.numbered(at).is_some_and(|it| it.0 == family && (from..=to).contains(&it.1));
        let mut levels: Vec<_> = (0..self.levels.len()).filter(is_within).collect();
        levels.sort_by_key(|&at| self.numbered(at));
        (family == other && from <= to).then_some(levels)
    }

    fn unread(&self, text: &str) -> Unread {
        let wanted = texts(text);
        let namesakes = self.levels.iter().zip(&self.names).filter(|(_, [_, title])| *title == wanted);
        let namesakes: Vec<_> = namesakes.map(|((id, _), _)| id.as_str()).collect();
        let titles: Vec<_> = self.levels.iter().map(|(_, title)| title.to_lowercase()).collect();
        let known = self.levels.iter().map(|(id, _)| id).chain(&titles).map(String::as_str);
        let advice = if namesakes.len() > 1 {
            format!("write its id, which is {}", namesakes.join(" or "))
        } else if wanted.iter().any(|word| word == "field") {
            format!("give a tier and a count of up to {MAX_JOBS}, as in \"3 easy Field Calls\"")
        } else {
            match text::suggest::nearest(text, known) {
                Some(nearest) => format!("did you mean \"{nearest}\"?"),
                None => "write a job's id or its title".to_owned(),
            }
        };
        Unread { text: text.to_owned(), cause: format!("\"{text}\" is an unknown job; {advice}") }
    }
}

/// The Field Calls that the words start with, and how many words they take. After other Field Calls,
/// a count and a tier will do, as in "Field Calls: 3 easy, 2 hard".
fn field_calls(words: &[Word<'_>], follows_calls: bool) -> Option<(Vec<Task>, usize)> {
    let (mut count, mut tier, mut is_named, mut length) = (None, None, false, 0);
    for (at, word) in words.iter().enumerate() {
        let before = at.checked_sub(1).map_or("", |before| words[before].text.as_str());
        let named_tier = CallTier::ALL.into_iter().find(|it| it.keyword() == word.text);
        if at > 0 && word.starts_an_item() && !(is_named && tier.is_none() && named_tier.is_some()) {
            break;
        }
        if let (true, None, Ok(code)) = (is_named, tier, word.text.parse::<JobCode>()) {
            return Some((vec![Task::Level(code.level_id())], at + 1));
        }
        let is_last = words.get(at + 1).is_none_or(Word::starts_an_item);
        match (word.text.as_str(), word.number()) {
            (_, Some(number)) if before == "tier" && tier.is_none() => {
                tier = Some(*CallTier::ALL.get(number.checked_sub(1)?)?);
            }
            (_, Some(number)) if count.is_none() && (tier.is_none() || before == "x" || is_last) => {
                count = Some(number);
            }
            _ if named_tier.is_some() && tier.is_none() => tier = named_tier,
            ("field" | "fieldcall" | "fieldcalls", _) if !is_named => is_named = true,
            ("call" | "calls" | "x" | "tier" | "of" | "at" | "on" | "the" | "any" | "a" | "an", _) => {}
            _ => break,
        }
        length = at + 1;
    }
    let count = Some(count.unwrap_or(1)).filter(|count| (1..=MAX_JOBS).contains(count))?;
    (is_named || follows_calls).then_some((vec![Task::FieldCall(tier?); count], length))
}
