//! A message whose lines are rows: what is written, and after each `|` a way to say it.

use crate::Finding;

pub struct Table {
    /// The longest first.
    rows: Vec<(String, Vec<String>)>,
}

impl Table {
    pub fn new(message: &Finding) -> Self {
        let mut rows = Vec::new();
        for line in message.to_string().lines() {
            let mut cells = line.split('|').map(|cell| cell.trim().to_owned());
            if let Some(written) = cells.next().filter(|written| !written.is_empty()) {
                rows.push((written, cells.filter(|form| !form.is_empty()).collect()));
            }
        }
        rows.sort_by_key(|(written, _)| std::cmp::Reverse(written.len()));
        Self { rows }
    }

    pub fn forms(&self, written: &str) -> Option<&[String]> {
        self.rows.iter().find(|row| row.0 == written).map(|row| &row.1[..])
    }

    /// The row that `text` starts with, and what follows it. `is_whole` says whether a word may end there.
    pub fn find<'a>(&self, text: &'a str, is_whole: impl Fn(&str) -> bool) -> Option<(&[String], &'a str)> {
        self.rows.iter().find_map(|(written, forms)| {
            let after = text.strip_prefix(written)?;
            (!written.ends_with(char::is_alphabetic) || is_whole(after)).then_some((&forms[..], after))
        })
    }
}
