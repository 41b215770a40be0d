//! Texts that the program writes into places that hold an author's English, such as a Field Call's title.

use std::cell::RefCell;
use std::collections::HashMap;

use crate::{Finding, in_english};

/// At least this many are remembered, which is hundreds of jobs' worth.
const KEPT: usize = 2048;

#[derive(Default)]
struct Generated {
    recent: HashMap<String, Finding>,
    earlier: HashMap<String, Finding>,
}

thread_local! {
    static GENERATED: RefCell<Generated> = RefCell::default();
}

/// The finding's English, which this thread can then translate like any author's text.
pub fn as_phrase(finding: Finding) -> String {
    let english = in_english(|| finding.to_string());
    remember(english.clone(), finding);
    english
}

fn remember(english: String, finding: Finding) {
    GENERATED.with_borrow_mut(|generated| {
        if generated.recent.len() >= KEPT {
            generated.earlier = std::mem::take(&mut generated.recent);
        }
        generated.recent.insert(english, finding);
    });
}

/// In the language in use, if [`as_phrase`] wrote it.
pub(crate) fn reworded(english: &str) -> Option<String> {
    // It is taken out meanwhile, because a finding may have its own English as an argument.
    let finding = GENERATED.with_borrow_mut(|generated| {
        let earlier = generated.earlier.remove(english);
        generated.recent.remove(english).or(earlier)
    })?;
    let text = finding.to_string();
    remember(english.to_owned(), finding);
    Some(text)
}
