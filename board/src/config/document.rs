//! A TOML document read key by key, in any letter case, gathering every problem with its line.
//! A key that nobody asks for is a problem too. Knows nothing of boards.

use std::cell::RefCell;
use std::ops::RangeInclusive;

use toml::Spanned;
use toml::de::{DeTable, DeValue};

use super::Problem;

/// Gives what `build` makes of the top-level table, unless anything was refused on the way.
pub fn read<T>(text: &str, build: impl FnOnce(&mut Table<'_>) -> T) -> Result<T, Vec<Problem>> {
    let document = Document { text, problems: RefCell::default() };
    let root = DeTable::parse(text).map_err(|error| {
        let line = error.span().map(|span| document.line_at(span.start));
        vec![Problem { line, cause: error.message().to_owned() }]
    })?;
    let root = Spanned::new(0..0, DeValue::Table(root.into_inner()));
    let built =
        Value { document: &document, path: String::new(), raw: &root }.table(|table| Some(build(table)));
    let mut problems = document.problems.into_inner();
    problems.sort_by_key(|problem| problem.line);
    built.filter(|_| problems.is_empty()).ok_or(problems)
}

struct Document<'a> {
    text: &'a str,
    problems: RefCell<Vec<Problem>>,
}

impl Document<'_> {
    fn line_at(&self, offset: usize) -> usize {
        self.text.bytes().take(offset).filter(|&byte| byte == b'\n').count() + 1
    }
}

/// Its readers give `None` only after recording why.
#[derive(Clone)]
pub struct Value<'a> {
    document: &'a Document<'a>,
    /// Such as `probes.red`.
    pub path: String,
    raw: &'a Spanned<DeValue<'a>>,
}

impl<'a> Value<'a> {
    pub fn line(&self) -> usize {
        self.document.line_at(self.raw.span().start)
    }

    pub fn refuse<T>(&self, cause: String) -> Option<T> {
        self.document.problems.borrow_mut().push(Problem { line: Some(self.line()), cause });
        None
    }

    pub fn must_be<T>(&self, wanted: &str) -> Option<T> {
        let found = match self.raw.get_ref() {
            DeValue::Table(_) => "a table",
            DeValue::Array(_) => "a list",
            _ => {
                self.document.text.get(self.raw.span()).and_then(|text| text.lines().next()).unwrap_or("this")
            }
        };
        self.refuse(format!("`{}` must be {wanted}, not {found}", self.path))
    }

    /// What `convert` makes of a whole number; `wanted` describes those that it takes.
    pub fn number_as<T>(&self, wanted: &str, convert: impl FnOnce(u32) -> Option<T>) -> Option<T> {
        if self.raw.get_ref().is_str() {
            return self.must_be(&format!("{wanted}, without quotes"));
        }
        let written = self.raw.get_ref().as_integer();
        let number = written.and_then(|number| u32::from_str_radix(number.as_str(), number.radix()).ok());
        number.and_then(convert).or_else(|| self.must_be(wanted))
    }

    pub fn number(&self, range: RangeInclusive<u32>) -> Option<u32> {
        let wanted = format!("a whole number from {} to {}", range.start(), range.end());
        self.number_as(&wanted, |number| range.contains(&number).then_some(number))
    }

    /// What `convert` makes of trimmed text; `wanted` describes the texts that it takes.
    pub fn text_as<T>(&self, wanted: &str, convert: impl FnOnce(&str) -> Option<T>) -> Option<T> {
        self.raw.get_ref().as_str().map(str::trim).and_then(convert).or_else(|| self.must_be(wanted))
    }

    pub fn name(&self) -> Option<String> {
        self.text_as("a name in quotes", |name| (!name.is_empty()).then(|| name.to_owned()))
    }

    /// Reads every item, even after one is refused.
    pub fn list<T>(&self, mut read: impl FnMut(&Value<'a>) -> Option<T>) -> Option<Vec<T>> {
        let items = self.raw.get_ref().as_array().or_else(|| self.must_be("a list"))?;
        if items.is_empty() {
            return self.refuse(format!("`{}` is empty", self.path));
        }
        let items: Vec<_> = items.iter().map(|raw| read(&Value { raw, ..self.clone() })).collect();
        items.into_iter().collect()
    }

    pub fn table<T>(&self, read: impl FnOnce(&mut Table<'a>) -> Option<T>) -> Option<T> {
        let entries = self.raw.get_ref().as_table().or_else(|| self.must_be("a table"))?;
        let mut table = Table { whole: self.clone(), entries: Vec::new(), known: Vec::new() };
        for (key, raw) in entries {
            let key = key.get_ref().trim().to_lowercase();
            let path = if self.path.is_empty() { key.clone() } else { format!("{}.{key}", self.path) };
            let value = Value { document: self.document, path, raw };
            if table.entries.iter().any(|(earlier, _)| *earlier == key) {
                value.refuse::<()>(format!("`{}` is given twice", value.path));
            } else {
                table.entries.push((key, value));
            }
        }
        let result = read(&mut table);
        for (_, value) in table.entries.iter().filter(|(key, _)| !table.known.contains(&key.as_str())) {
            value.refuse::<()>(format!("unknown key `{}`; expected {}", value.path, table.known.join(", ")));
        }
        result
    }
}

pub struct Table<'a> {
    pub whole: Value<'a>,
    entries: Vec<(String, Value<'a>)>,
    known: Vec<&'static str>,
}

impl<'a> Table<'a> {
    pub fn optional(&mut self, key: &'static str) -> Option<Value<'a>> {
        self.known.push(key);
        self.entries.iter().find(|(found, _)| found == key).map(|(_, value)| value.clone())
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
