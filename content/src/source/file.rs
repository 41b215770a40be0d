//! One source file, as far as it could be understood, and the problems found in it so far.

use std::path::{Path, PathBuf};

use ::text::document::{self, Node, steps};
use serde::de::DeserializeOwned;

use super::{Diagnostic, text};
use crate::Problem;
use crate::check::Checker;

pub struct SourceFile<T> {
    pub path: PathBuf,
    /// Partly guessed if the file has mistakes: see [`Self::is_sound`].
    pub value: T,
    root: Node,
    /// The keys on lines that are not TOML.
    skipped: Vec<String>,
    /// Where the structural checks found fault.
    faulted: Vec<String>,
}

impl<T: DeserializeOwned> SourceFile<T> {
    pub(super) fn read(
        path: &Path,
        found: &mut Vec<Diagnostic>,
        check: impl FnOnce(&mut Checker, &mut T),
    ) -> Option<Self> {
        let text = text::read(path).map_err(|problem| found.push(problem)).ok()?;
        Self::parse(path, &text, found, check)
    }

    /// `check` may also complete the value with what other files say.
    pub(super) fn parse(
        path: &Path,
        text: &str,
        found: &mut Vec<Diagnostic>,
        check: impl FnOnce(&mut Checker, &mut T),
    ) -> Option<Self> {
        let mut mistakes = Vec::new();
        let file = document::parse(text, &mut mistakes).and_then(|(mut root, skipped)| {
            let value = document::read(&mut root, &skipped, &mut mistakes)?;
            Some(Self { path: path.to_owned(), value, root, skipped, faulted: Vec::new() })
        });
        found.extend(mistakes.into_iter().map(|(line, cause)| Diagnostic::new(path, Some(line), cause)));
        let (mut file, mut checker) = (file?, Checker::default());
        check(&mut checker, &mut file.value);
        for problem in checker.problems {
            file.faulted.push(problem.path.clone());
            if !file.names_the_unread(&problem) {
                found.extend(file.locate(problem));
            }
        }
        Some(file)
    }
}

impl<T> SourceFile<T> {
    /// Gives a problem its line, unless it is about a stand-in for a mistake already reported.
    pub fn locate(&self, problem: Problem) -> Option<Diagnostic> {
        let (node, follows) = match self.root.find(&problem.path) {
            Ok(node) => (node, node.is_mended()),
            Err(parent) => (parent, parent.is_mended()),
        };
        (!follows).then(|| Diagnostic::new(&self.path, Some(node.line), problem.cause))
    }

    /// Whether all that is at `path` reads as it was meant, and has passed the structural checks.
    pub fn is_sound(&self, path: &str) -> bool {
        let is_below = |faulted: &String| {
            let mut faulted = steps(faulted);
            steps(path).all(|step| faulted.next() == Some(step))
        };
        let is_intact = self.root.find(path).map_or_else(|parent| !parent.is_mended(), Node::is_intact);
        self.skipped.is_empty() && is_intact && !self.faulted.iter().any(is_below)
    }

    /// A wire to a device that could not be read is not a second mistake.
    fn names_the_unread(&self, problem: &Problem) -> bool {
        let is_named = |name: &String| problem.cause.contains(&format!("`{name}`"));
        let mut tables = steps(&problem.path).scan(&self.root, |node, step| {
            let table = *node;
            *node = table.child(step).unwrap_or(table);
            Some(table)
        });
        let is_unread = |device: &Node| {
            let is_guessed = |key| device.child(key).is_some_and(|it| !it.is_intact());
            let is_own = problem.path.contains(&format!("devices/{}/", device.key));
            let is_guessed =
                device.is_mended() || ["kind", "breakers", "splices"].into_iter().any(is_guessed);
            is_guessed && (is_own || is_named(&device.key))
        };
        self.skipped.iter().any(is_named)
            || tables.any(|table| {
                let devices = table.child("devices");
                devices.is_some_and(|it| it.lost.iter().any(is_named) || it.children.iter().any(is_unread))
            })
    }
}
