//! A TOML file as a tree that remembers its lines, and where it had to be mended.

use std::ops::Range;

use toml::de::{DeTable, DeValue};

const MOST_BAD_LINES: usize = 50;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Shape {
    Text,
    Integer(i64),
    Number(f64),
    Flag(bool),
    List,
    Table,
    /// Stands in for a value that is missing or unreadable, and reads as any type's emptiest.
    Blank,
}

#[derive(Clone, Debug)]
pub struct Node {
    /// In lower case. An entry of a list has the list's key.
    pub key: String,
    pub line: usize,
    /// Where the value is in the text, if no line before it was skipped.
    pub span: Range<usize>,
    pub shape: Shape,
    /// A string's value, or any other single value as it is written.
    pub text: String,
    pub children: Vec<Node>,
    /// The keys of children that were unreadable, and have been taken out.
    pub lost: Vec<String>,
}

/// A line, and what is wrong on it.
pub type Mistake = (usize, String);

pub fn steps(path: &str) -> impl Iterator<Item = &str> {
    path.split('/').filter(|step| !step.is_empty())
}

impl Node {
    pub fn blank(key: &str, line: usize) -> Self {
        let (text, children, lost) = Default::default();
        Self { key: key.to_owned(), line, span: 0..0, shape: Shape::Blank, text, children, lost }
    }

    pub fn child(&self, step: &str) -> Option<&Self> {
        match self.shape {
            Shape::List => self.children.get(step.parse::<usize>().ok()?),
            _ => self.children.iter().find(|child| child.key == step),
        }
    }

    /// The value at `path`, or as the error its nearest parent that is written down.
    pub fn find(&self, path: &str) -> Result<&Self, &Self> {
        steps(path).try_fold(self, |node, step| node.child(step).ok_or(node))
    }

    pub fn is_mended(&self) -> bool {
        self.shape == Shape::Blank || !self.lost.is_empty()
    }

    pub fn is_intact(&self) -> bool {
        !self.is_mended() && self.children.iter().all(Self::is_intact)
    }
}

/// The tree, if the file's outline can be made out, and the keys of the lines left out of it.
pub fn parse(text: &str, mistakes: &mut Vec<Mistake>) -> Option<(Node, Vec<String>)> {
    let (mut lines, mut skipped) = (Vec::from_iter(text.split('\n')), Vec::new());
    while skipped.len() < MOST_BAD_LINES {
        let text = lines.join("\n");
        let breaks = Vec::from_iter(text.match_indices('\n').map(|(offset, _)| offset));
        let mut builder = Builder { text: &text, breaks, mistakes };
        let error = match DeTable::parse(&text) {
            Ok(table) => {
                return Some((builder.node("", 1, &DeValue::Table(table.into_inner()), 0..0), skipped));
            }
            Err(error) => error,
        };
        let line = builder.line_at(error.span().map_or(0, |span| span.start));
        let written = lines[line - 1].trim();
        mistakes.push((line, format!("{}; {}", error.message(), syntax_advice(written, error.message()))));
        // Reading goes on only past a `key = value` that has its line to itself.
        let key = written.split_once('=')?.0.trim();
        let runs_on = written.ends_with(['[', '{', ',']) || written.contains("\"\"\"");
        if runs_on || key.contains(['[', '{']) || DeTable::parse(&lines[..line - 1].join("\n")).is_err() {
            return None;
        }
        skipped.push(key.to_lowercase());
        lines[line - 1] = "";
    }
    None
}

fn syntax_advice(line: &str, message: &str) -> &'static str {
    let value = line.split_once('=').map_or(line, |(_, value)| value).trim();
    if message.contains("duplicate") {
        "take one of the two out"
    } else if value.starts_with(['“', '”', '‘', '’']) || value.ends_with('”') {
        "use straight quotes (\") around text, not curly ones"
    } else if message.contains("escape") {
        "write a backslash twice"
    } else {
        "put text in \"quotes\", and check the commas and brackets here and on the line above"
    }
}

struct Builder<'a> {
    text: &'a str,
    breaks: Vec<usize>,
    mistakes: &'a mut Vec<Mistake>,
}

impl Builder<'_> {
    fn line_at(&self, offset: usize) -> usize {
        self.breaks.partition_point(|&end| end < offset) + 1
    }

    fn node(&mut self, key: &str, line: usize, value: &DeValue<'_>, span: Range<usize>) -> Node {
        let mut node = Node { span: span.clone(), ..Node::blank(key, line) };
        node.shape = match value {
            DeValue::Integer(it) => {
                i64::from_str_radix(it.as_str(), it.radix()).map_or(Shape::Text, Shape::Integer)
            }
            DeValue::Float(it) => it.as_str().parse().map_or(Shape::Text, Shape::Number),
            DeValue::Boolean(flag) => Shape::Flag(*flag),
            DeValue::String(_) | DeValue::Datetime(_) => Shape::Text,
            DeValue::Array(_) => Shape::List,
            DeValue::Table(_) => Shape::Table,
        };
        match value {
            DeValue::String(text) => node.text = text.to_string(),
            DeValue::Array(entries) => {
                for entry in entries {
                    let line = self.line_at(entry.span().start);
                    node.children.push(self.node(key, line, entry.get_ref(), entry.span()));
                }
            }
            DeValue::Table(entries) => {
                let mut seen = std::collections::HashSet::new();
                for (key, entry) in entries {
                    let (line, key) = (self.line_at(key.span().start), key.get_ref().trim().to_lowercase());
                    if seen.insert(key.clone()) {
                        node.children.push(self.node(&key, line, entry.get_ref(), entry.span()));
                    } else {
                        self.mistakes
                            .push((line, format!("`{key}` is given twice; take one of the two out")));
                    }
                }
            }
            _ => node.text = self.text.get(span).unwrap_or_default().to_owned(),
        }
        node
    }
}
