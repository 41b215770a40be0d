//! Whether a level's words can be shown: each has its glyphs, and fits its place on the smallest screen.

mod places;
mod wrap;

use std::collections::{BTreeMap, BTreeSet};

use content::Problem;

use crate::has_glyph;
use places::{Only, PLACES, Place};
pub use wrap::Face;

/// Every string of a level, by its path of keys.
pub type Strings = BTreeMap<String, String>;

pub fn problems(strings: &Strings) -> Vec<Problem> {
    let mut problems = Vec::new();
    for (path, text) in strings {
        let causes = [missing_glyphs(text), overflow(path, strings)];
        problems.extend(causes.into_iter().flatten().map(|cause| Problem { path: path.clone(), cause }));
    }
    problems
}

/// Says by how much the string at `path` is too long, if it is.
pub fn overflow(path: &str, strings: &Strings) -> Option<String> {
    let text = strings.get(path)?;
    PLACES.iter().find_map(|place| place.overflow(path, text, strings))
}

pub fn missing_glyphs(text: &str) -> Option<String> {
    let characters = BTreeSet::from_iter(text.chars());
    let missing = characters.into_iter().filter(|&it| it != '\n' && (it.is_control() || !has_glyph(it)));
    let missing = Vec::from_iter(missing.take(8).map(|it| format!("`{it}` (U+{:04X})", u32::from(it))));
    let advice = "take it out, or write it in words";
    (!missing.is_empty()).then(|| format!("the font has no glyph for {}; {advice}", missing.join(", ")))
}

fn parent(path: &str) -> &str {
    &path[..path.rfind('/').map_or(0, |slash| slash + 1)]
}

/// The path of the table that a string is in, with its closing slash.
fn table(path: &str) -> &str {
    parent(path.trim_end_matches(|it: char| it.is_ascii_digit()).trim_end_matches('/'))
}

fn below<'a>(strings: &'a Strings, start: &'a str) -> impl Iterator<Item = &'a String> {
    strings
        .range(start.to_owned()..)
        .take_while(move |(path, _)| path.starts_with(start))
        .map(|(_, text)| text)
}

impl Place {
    fn holds(&self, path: &str, strings: &Strings) -> bool {
        let has = |start: String| below(strings, &start).next().is_some();
        let is_step =
            |(pattern, step): (&str, &str)| pattern == "*" || pattern.split('|').any(|it| it == step);
        let table = table(path);
        self.path.split('/').zip(path.split('/')).all(is_step)
            && self.path.split('/').count() == path.split('/').count()
            && match self.only {
                Only::Always => true,
                Only::With(key) => has(format!("{table}{key}")),
                Only::Without(key) => !has(format!("{table}{key}")),
                Only::Among(count) => has(format!("{}{}/", parent(table.trim_end_matches('/')), count - 1)),
            }
    }

    fn overflow(&self, path: &str, text: &str, strings: &Strings) -> Option<String> {
        if !self.holds(path, strings) {
            return None;
        }
        let text = match self.joined_by {
            Some(joint) => Vec::from_iter(below(strings, parent(path)).map(String::as_str)).join(joint),
            None => text.to_owned(),
        };
        let answer = strings.get(&format!("{}answer", table(path))).map_or("", String::as_str);
        let (before, after) = self.shown_as.split_once("{}").unwrap_or_default();
        let before = before.replace("{answer}", answer);
        let fits = |text: &str| wrap::lines(&format!("{before}{text}{after}"), self) <= self.lines;
        if fits(&text) {
            return None;
        }
        let ends = Vec::from_iter(text.char_indices().map(|(end, _)| end));
        let excess = ends.len() + 1 - ends.partition_point(|&end| fits(&text[..end])).max(1);
        let key = path[table(path).len()..].split('/').next().unwrap_or_default();
        let room = if self.lines == 1 { "one line".to_owned() } else { format!("{} lines", self.lines) };
        let cut = if excess == 1 { "a character".to_owned() } else { format!("about {excess} characters") };
        Some(format!("`{key}` is too long for its {room} on {}; cut {cut}", self.screen))
    }
}
