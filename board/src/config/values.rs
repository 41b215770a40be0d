//! Takes the values of a TOML tree key by key, each within its limits, gathering every problem.
//! A key that nobody asks for is a problem too. Knows nothing of boards.

use std::cell::RefCell;
use std::ops::RangeInclusive;

use text::document::{self, Node, Shape};

use super::Problem;

/// Gives what `build` makes of the top-level table, unless anything was refused on the way.
pub fn read<T>(text: &str, build: impl FnOnce(&mut Table<'_>) -> T) -> Result<T, Vec<Problem>> {
    let mut mistakes = Vec::new();
    let tree = document::parse(text, &mut mistakes);
    let problems = mistakes.into_iter().map(|(line, cause)| Problem { line: Some(line), cause });
    let document = Document { text, problems: RefCell::new(problems.collect()) };
    let built = match &tree {
        // A key on a line that is not TOML would be reported again as missing.
        Some((root, skipped)) if skipped.is_empty() => {
            Value { document: &document, path: String::new(), node: root }.table(|table| Some(build(table)))
        }
        _ => None,
    };
    let mut problems = document.problems.into_inner();
    problems.sort_by_key(|problem| problem.line);
    match built {
        Some(built) if problems.is_empty() => Ok(built),
        _ => Err(problems),
    }
}

struct Document<'a> {
    text: &'a str,
    problems: RefCell<Vec<Problem>>,
}

/// Its readers give `None` only after recording why.
#[derive(Clone)]
pub struct Value<'a> {
    document: &'a Document<'a>,
    /// Such as `probes.red`.
    pub path: String,
    node: &'a Node,
}

impl<'a> Value<'a> {
    pub fn line(&self) -> usize {
        self.node.line
    }

    pub fn refuse<T>(&self, cause: String) -> Option<T> {
        self.document.problems.borrow_mut().push(Problem { line: Some(self.line()), cause });
        None
    }

    pub fn must_be<T>(&self, wanted: &str) -> Option<T> {
        let found = match self.node.shape {
            Shape::Table => "a table",
            Shape::List => "a list",
            _ => self
                .document
                .text
                .get(self.node.span.clone())
                .and_then(|text| text.lines().next())
                .unwrap_or("this"),
        };
        self.refuse(format!("`{}` must be {wanted}, not {found}", self.path))
    }

    /// What `convert` makes of a whole number; `wanted` describes those that it takes.
    pub fn number_as<T>(&self, wanted: &str, convert: impl FnOnce(u32) -> Option<T>) -> Option<T> {
        match self.node.shape {
            Shape::Integer(number) => {
                u32::try_from(number).ok().and_then(convert).or_else(|| self.must_be(wanted))
            }
            _ if self.is_quoted() => self.must_be(&format!("{wanted}, without quotes")),
            _ => self.must_be(wanted),
        }
    }

    fn is_quoted(&self) -> bool {
        self.document.text.get(self.node.span.clone()).is_some_and(|written| written.starts_with(['"', '\'']))
    }

    pub fn number(&self, range: RangeInclusive<u32>) -> Option<u32> {
        let wanted = format!("a whole number from {} to {}", range.start(), range.end());
        self.number_as(&wanted, |number| range.contains(&number).then_some(number))
    }

    /// What `convert` makes of trimmed text; `wanted` describes the texts that it takes.
    pub fn text_as<T>(&self, wanted: &str, convert: impl FnOnce(&str) -> Option<T>) -> Option<T> {
        if !self.is_quoted() {
            return self.must_be(wanted);
        }
        convert(self.node.text.trim()).or_else(|| self.must_be(wanted))
    }

    pub fn name(&self) -> Option<String> {
        self.text_as("a name in quotes", |name| (!name.is_empty()).then(|| name.to_owned()))
    }

    /// Reads every item, even after one is refused.
    pub fn list<T>(&self, mut read: impl FnMut(&Value<'a>) -> Option<T>) -> Option<Vec<T>> {
        if self.node.shape != Shape::List {
            return self.must_be("a list");
        }
        let items = &self.node.children;
        if items.is_empty() {
            return self.refuse(format!("`{}` is empty", self.path));
        }
        let items: Vec<_> = items.iter().map(|node| read(&Value { node, ..self.clone() })).collect();
        items.into_iter().collect()
    }

    pub fn table<T>(&self, read: impl FnOnce(&mut Table<'a>) -> Option<T>) -> Option<T> {
        if self.node.shape != Shape::Table {
            return self.must_be("a table");
        }
        let entry = |node: &'a Node| {
            let path =
                if self.path.is_empty() { node.key.clone() } else { format!("{}.{}", self.path, node.key) };
            Value { document: self.document, path, node }
        };
        let entries = self.node.children.iter().map(entry).collect();
        let mut table = Table { whole: self.clone(), entries, known: Vec::new() };
        let result = read(&mut table);
        for value in table.entries.iter().filter(|value| !table.known.contains(&value.node.key.as_str())) {
            value.refuse::<()>(format!("unknown key `{}`; expected {}", value.path, table.known.join(", ")));
        }
        result
    }
}

pub struct Table<'a> {
    pub whole: Value<'a>,
    entries: Vec<Value<'a>>,
    known: Vec<&'static str>,
}

impl<'a> Table<'a> {
    pub fn optional(&mut self, key: &'static str) -> Option<Value<'a>> {
        self.known.push(key);
        self.entries.iter().find(|value| value.node.key == key).cloned()
    }

    pub fn required(&mut self, key: &'static str) -> Option<Value<'a>> {
        self.optional(key).or_else(|| self.whole.refuse(format!("[{}] needs `{key}`", self.whole.path)))
    }

    pub fn table<T>(
        &mut self,
        key: &'static str,
        read: impl FnOnce(&mut Table<'a>) -> Option<T>,
    ) -> Option<T> {
        self.optional(key)?.table(read)
    }
}
