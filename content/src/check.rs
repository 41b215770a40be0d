//! Structural checks: what must hold of a level before the rules or the screen may see it.
//! Each problem carries the path of keys to its cause, which the reader turns into a line.

mod circuit;
mod controls;
mod device;
mod kind;
mod wall;

use std::ops::RangeInclusive;

use crate::kind::Key;
use crate::{ArtLibrary, ArtName, Kind};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Problem {
    /// Keys and indices joined by `/`.
    pub path: String,
    pub cause: String,
}

impl Problem {
    pub fn new(path: impl Into<String>, cause: impl Into<String>) -> Self {
        Self { path: path.into(), cause: cause.into() }
    }
}

#[derive(Default)]
pub(crate) struct Checker {
    pub problems: Vec<Problem>,
    /// The kinds of device that the pack being checked adds.
    pub kinds: Vec<Kind>,
    /// The names of those whose files have mistakes.
    pub faulty_kinds: Vec<Key>,
}

impl Checker {
    pub fn report(&mut self, path: &str, cause: impl Into<String>) {
        self.problems.push(Problem::new(path, cause));
    }

    pub fn count(&mut self, path: &str, key: &str, found: usize, allowed: RangeInclusive<usize>) {
        if !allowed.contains(&found) {
            let (least, most) = allowed.into_inner();
            self.report(
                &format!("{path}/{key}"),
                format!("`{key}` has {found} entries; it takes {least} to {most}"),
            );
        }
    }

    pub fn number(&mut self, path: &str, key: &str, found: f64, allowed: RangeInclusive<f64>) {
        if !allowed.contains(&found) {
            let (least, most) = allowed.into_inner();
            self.report(
                &format!("{path}/{key}"),
                format!("`{key}` is {found}; it must be from {least} to {most}"),
            );
        }
    }

    /// Reports text that is empty or too long for its place on the screen.
    pub fn text(&mut self, path: &str, key: &str, text: &str, most: usize) {
        let found = text.trim().chars().count();
        if !(1..=most).contains(&found) {
            self.report(
                &format!("{path}/{key}"),
                format!("`{key}` has {found} characters; it takes 1 to {most}"),
            );
        }
    }

    /// Dots join names to their parts, and slashes the steps of a path.
    pub fn plain_name(&mut self, path: &str, name: &str) {
        if name.contains(['.', '/']) {
            self.report(path, format!("the name `{name}` may not contain a dot or a slash; use a hyphen"));
        }
    }

    pub fn art(&mut self, path: &str, name: &ArtName, library: &ArtLibrary) {
        if let Err(cause) = library.picture(name) {
            self.report(path, cause);
        }
    }
}

pub(crate) fn first_repeat<T: PartialEq>(values: &[T]) -> Option<&T> {
    values.iter().enumerate().find(|&(index, value)| values[..index].contains(value)).map(|(_, value)| value)
}
