//! The one forgiving TOML reader. Keys may be in any letter case, and one pass finds every mistake with its
//! line. [`parse`] makes a tree, which a caller walks by itself or has [`read`] turn into any type.

mod mend;
mod reader;
mod tree;

pub use mend::read;
pub use tree::{Mistake, Node, Shape, parse, steps};

/// With plain line ends and spaces. Text pasted from a web page brings no-break spaces, which TOML refuses.
pub fn tidy(text: &str) -> String {
    text.replace("\r\n", "\n").replace('\r', "\n").replace('\u{a0}', " ")
}
