//! Holds a translated Fluent file against the English one, for `content check`.

use std::collections::BTreeSet;

use fluent_bundle::FluentResource;

use crate::catalog::english_file;
use crate::entries::{Entry, entries};

/// Each remark has its line.
#[derive(Debug, Default, PartialEq, Eq)]
pub struct Review {
    /// These would never be shown as they were meant.
    pub faults: Vec<(usize, String)>,
    /// These show in English until they are brought up to date.
    pub stale: Vec<(usize, String)>,
}

/// `name` is the file's, without `.ftl`.
pub fn review(name: &str, source: &str) -> Review {
    let (english, own) = (entries(english_file(name)), entries(source));
    let mut review = Review::default();
    if let Err((_, errors)) = FluentResource::try_new(source.to_owned()) {
        for error in errors {
            let line = source.as_bytes().iter().take(error.pos.start).filter(|&&it| it == b'\n').count() + 1;
            review.faults.push((line, format!("this is not a Fluent message: {error}")));
        }
    }
    for (place, entry @ &Entry { code, line, .. }) in own.iter().enumerate() {
        if own[..place].iter().any(|earlier| earlier.code == code) {
            review.faults.push((line, format!("`{code}` is given twice; take one of the two out")));
        }
        let Some(original) = english.iter().find(|it| it.code == code) else {
            if !own.iter().any(|other| refers_to(other, code)) {
                review.stale.push((line, format!("the English has no `{code}` in this file; take it out")));
            }
            continue;
        };
        if entry.is_stale_against(original) {
            let now = original.text.split_whitespace().collect::<Vec<_>>().join(" ");
            review
                .stale
                .push((line, format!("the English is now `{now}`; change the comment and the message")));
            continue;
        }
        let mut given = arguments(original, &english, 0);
        // A message that others refer to has their arguments too.
        for caller in english.iter().filter(|it| refers_to(it, code)) {
            given.extend(arguments(caller, &english, 0));
        }
        for unknown in arguments(entry, &own, 0).difference(&given) {
            review
                .faults
                .push((line, format!("`{code}` is given no `${unknown}`; use those of the English")));
        }
    }
    review
}

fn refers_to(entry: &Entry<'_>, code: &str) -> bool {
    entry.text.split('{').skip(1).any(|inside| inside.split('}').next().map(str::trim) == Some(code))
}

/// With those of the messages that it refers to.
fn arguments<'a>(entry: &Entry<'a>, file: &[Entry<'a>], depth: usize) -> BTreeSet<&'a str> {
    /// Ends a circle of messages.
    const DEEPEST: usize = 3;
    let name = |inside: &'a str| {
        inside.trim_start().strip_prefix('$')?.split(|it: char| !it.is_alphanumeric() && it != '_').next()
    };
    let mut names = BTreeSet::from_iter(entry.text.split('{').filter_map(name));
    for inner in file.iter().filter(|inner| depth < DEEPEST && refers_to(entry, inner.code)) {
        names.extend(arguments(inner, file, depth + 1));
    }
    names
}
