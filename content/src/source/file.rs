//! One source file, as far as it could be understood, and the problems found in it so far.

use std::path::{Path, PathBuf};

use ::text::document::{self, Mistake, Node, steps};
use serde::de::DeserializeOwned;

use super::numbers::Numbers;
use super::{Diagnostic, Prose, text};
use crate::check::Checker;
use crate::{Level, Problem};

pub struct SourceFile<T> {
    pub path: PathBuf,
    /// Partly guessed if the file has mistakes: see [`Self::is_sound`].
    pub value: T,
    root: Node,
    /// The keys on lines that are not TOML.
    skipped: Vec<String>,
    /// Where the structural checks found fault.
    faulted: Vec<String>,
    /// Which of a level's sets of numbers it was read with, from 0.
    set: usize,
}

impl SourceFile<Level> {
    /// The level once for each of its sets of numbers that can be read at all, or nothing if the first cannot.
    pub(super) fn read_level(
        path: &Path,
        found: &mut Vec<Diagnostic>,
        prose: &mut Vec<Prose>,
        check: impl Fn(&mut Checker, &mut Level),
    ) -> Vec<Self> {
        let Ok(text) = text::read(path).map_err(|problem| found.push(problem)) else { return Vec::new() };
        let mut mistakes = Vec::new();
        let mut tree = document::parse(&text, &mut mistakes);
        let numbers = tree.as_mut().and_then(|(root, _)| Numbers::take_from(root, &mut mistakes));
        found.extend(located(path, 0, mistakes));
        let Some((root, skipped)) = tree else { return Vec::new() };
        let mut files = Vec::new();
        for set in 0..numbers.as_ref().map_or(1, |it| it.sets) {
            let (mut root, mut mistakes) = (root.clone(), Vec::new());
            if let Some(numbers) = &numbers {
                numbers.fill(&mut root, set, &mut mistakes);
            }
            let mut problems = located(path, set, mistakes);
            files.extend(Self::from_tree(path, (root, skipped.clone()), set, &mut problems, &check));
            add_diagnostics(found, set, problems);
            if files.is_empty() {
                break;
            }
        }
        prose.push(Prose::of_level(path, &root, numbers));
        files
    }

    /// Adds problems to `found`, without those that an earlier set of numbers had on the same line.
    pub fn report(&self, problems: Vec<Problem>, found: &mut Vec<Diagnostic>) {
        add_diagnostics(found, self.set, problems.into_iter().filter_map(|it| self.locate(it)).collect());
    }
}

fn add_diagnostics(found: &mut Vec<Diagnostic>, set: usize, mut more: Vec<Diagnostic>) {
    more.retain(|new| set == 0 || !found.iter().any(|old| (&old.file, old.line) == (&new.file, new.line)));
    found.extend(more);
}

fn diagnostic(path: &Path, set: usize, (line, cause): Mistake) -> Diagnostic {
    let with = if set == 0 { String::new() } else { format!("with value {} of [numbers], ", set + 1) };
    Diagnostic::new(path, Some(line), with + &cause)
}

fn located(path: &Path, set: usize, mistakes: Vec<Mistake>) -> Vec<Diagnostic> {
    mistakes.into_iter().map(|mistake| diagnostic(path, set, mistake)).collect()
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
        let tree = document::parse(text, &mut mistakes);
        found.extend(located(path, 0, mistakes));
        Self::from_tree(path, tree?, 0, found, check)
    }

    fn from_tree(
        path: &Path,
        (mut root, skipped): (Node, Vec<String>),
        set: usize,
        found: &mut Vec<Diagnostic>,
        check: impl FnOnce(&mut Checker, &mut T),
    ) -> Option<Self> {
        let mut mistakes = Vec::new();
        let value = document::read(&mut root, &skipped, &mut mistakes);
        found.extend(located(path, set, mistakes));
        let mut file = Self { path: path.to_owned(), value: value?, root, skipped, faulted: Vec::new(), set };
        let mut checker = Checker::default();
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
        (!follows).then(|| diagnostic(&self.path, self.set, (node.line, problem.cause)))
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
