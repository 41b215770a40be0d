//! Lists and paragraphs, made of other findings. An empty one reads as nothing.

use crate::{Argument, Finding, finding};

/// Whole sentences, one after another.
pub fn in_turn(sentences: impl IntoIterator<Item = impl Into<Argument>>) -> Finding {
    let pair = |first, second| finding!("join-sentences", first, second);
    join(sentences, pair, pair)
}

/// "A, B, C".
pub fn listed(items: impl IntoIterator<Item = impl Into<Argument>>) -> Finding {
    join(items, comma, comma)
}

/// "A, B and C".
pub fn all_of(items: impl IntoIterator<Item = impl Into<Argument>>) -> Finding {
    join(items, comma, |first, second| finding!("join-and", first, second))
}

/// "A, B or C".
pub fn one_of(items: impl IntoIterator<Item = impl Into<Argument>>) -> Finding {
    join(items, comma, |first, second| finding!("join-or", first, second))
}

fn comma(first: Argument, second: Argument) -> Finding {
    finding!("join-comma", first, second)
}

type Pair = fn(Argument, Argument) -> Finding;

fn join(items: impl IntoIterator<Item = impl Into<Argument>>, pair: Pair, last_pair: Pair) -> Finding {
    let mut items = items.into_iter().map(Into::into).peekable();
    let mut joined = items.next().unwrap_or_else(|| Argument::from(""));
    while let Some(item) = items.next() {
        let pair = if items.peek().is_some() { pair } else { last_pair };
        joined = pair(joined, item).into();
    }
    match joined {
        Argument::Finding(finding) => finding,
        text @ (Argument::Number(_) | Argument::Text(_) | Argument::Verbatim(_)) => {
            finding!("join-written", text)
        }
    }
}
