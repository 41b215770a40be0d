//! Findings, and the catalog that turns one into a sentence.
//!
//! Rules make a [`Finding`] with [`finding!`], and whoever shows it calls `to_string`. The sentences
//! are [Fluent](https://projectfluent.org) messages in `en/`. A code's first word names its file, so
//! `quiz-not-reached` is in `en/quiz.ftl`. Nothing here fails: a code with no message reads as itself,
//! and `tests/catalog.rs` checks that no source file holds such a code.
//!
//! A thread speaks English until it is given a [`Language`].

mod catalog;
mod entries;
mod finding;
mod generated;
mod join;
mod language;
mod review;

pub use catalog::{english_files, sentence, stored_sentence};
pub use entries::{Entry, entries};
pub use finding::{Argument, Finding};
pub use generated::as_phrase;
pub use join::{all_of, in_turn, listed, one_of};
pub use language::{ENGLISH, Language, in_english, in_language, language_tag, translated, use_language};
pub use review::{Review, review};

/// Makes a [`Finding`] from a code and its arguments, as in `finding!("order-step", number = 2, why)`.
///
/// An argument without a value takes the variable of that name. The code must be written in place,
/// so that a test can check it and its arguments against the catalog.
#[macro_export]
macro_rules! finding {
    (@value $name:ident) => { $name };
    (@value $name:ident $value:expr) => { $value };
    ($code:literal $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        $crate::Finding {
            code: $code,
            arguments: vec![
                $((stringify!($name), $crate::Argument::from($crate::finding!(@value $name $($value)?)))),*
            ],
        }
    };
}
