//! What the rules have to say, before it is put into words.

use std::fmt;

use crate::{catalog, finding};

/// A message's code and its named arguments. It displays as its sentence, in the language in use.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Finding {
    pub code: &'static str,
    pub arguments: Vec<(&'static str, Argument)>,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Argument {
    /// A whole number, which can select a plural.
    Number(i64),
    /// Words from the content, a measurement as it is written, or a key that selects a variant.
    Text(String),
    /// What a user typed, such as a name, which is never translated.
    Verbatim(String),
    Finding(Finding),
}

impl Finding {
    /// Words that an author wrote in the content, or their translation.
    pub fn written(text: impl Into<String>) -> Self {
        finding!("join-written", text = text.into())
    }

    /// The arguments as pairs of strings, which is how a record stores them.
    ///
    /// A number's name ends in `:number`. A finding's name ends in `:finding`, its value is its
    /// code, and its own arguments follow as `name.argument`.
    pub fn flat_arguments(&self) -> Vec<(String, String)> {
        let mut flat = Vec::new();
        for (name, argument) in &self.arguments {
            match argument {
                Argument::Number(number) => flat.push((format!("{name}:number"), number.to_string())),
                Argument::Text(text) | Argument::Verbatim(text) => {
                    flat.push((name.to_string(), text.clone()))
                }
                Argument::Finding(finding) => {
                    flat.push((format!("{name}:finding"), finding.code.into()));
                    for (inner, value) in finding.flat_arguments() {
                        flat.push((format!("{name}.{inner}"), value));
                    }
                }
            }
        }
        flat
    }
}

impl fmt::Display for Finding {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.pad(&catalog::sentence(self.code, &self.arguments))
    }
}

impl std::error::Error for Finding {}

macro_rules! from_numbers {
    ($($number:ty),*) => {$(
        impl From<$number> for Argument {
            fn from(number: $number) -> Self {
                Self::Number(i64::try_from(i128::from(number)).unwrap_or(i64::MAX))
            }
        }
    )*};
}

from_numbers!(u8, u16, u32, u64, i32, i64);

impl From<usize> for Argument {
    fn from(number: usize) -> Self {
        Self::from(number as u64)
    }
}

/// Selects the variant `[yes]` or `[no]`.
impl From<bool> for Argument {
    fn from(yes: bool) -> Self {
        Self::from(if yes { "yes" } else { "no" })
    }
}

impl From<String> for Argument {
    fn from(text: String) -> Self {
        Self::Text(text)
    }
}

impl From<&str> for Argument {
    fn from(text: &str) -> Self {
        Self::Text(text.into())
    }
}

impl From<Finding> for Argument {
    fn from(finding: Finding) -> Self {
        Self::Finding(finding)
    }
}

impl<T: Clone + Into<Argument>> From<&T> for Argument {
    fn from(value: &T) -> Self {
        value.clone().into()
    }
}
