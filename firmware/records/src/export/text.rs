//! Keeps what people typed as text: in a spreadsheet, on a page and in a file's name.

use std::collections::HashSet;
use std::io::{self, Write};

const MAX_STEM_CHARS: usize = 60;

/// CSV as Excel and the learning systems read it: UTF-8 with a byte-order mark, and CRLF.
pub struct Sheet<W: Write>(csv::Writer<W>);

impl<W: Write> Sheet<W> {
    pub fn new(output: W) -> io::Result<Self> {
        Self::quoting(output, csv::QuoteStyle::Necessary)
    }

    pub fn quoting(mut output: W, style: csv::QuoteStyle) -> io::Result<Self> {
        output.write_all("\u{feff}".as_bytes())?;
        Ok(Self(
            csv::WriterBuilder::new()
                .quote_style(style)
                .terminator(csv::Terminator::CRLF)
                .from_writer(output),
        ))
    }

    pub fn row(&mut self, cells: impl IntoIterator<Item = impl AsRef<str>>) -> io::Result<()> {
        // Passed on whole, so that the caller can tell a closed pipe from a full disk.
        self.0.write_record(cells.into_iter().map(|cell| inert(cell.as_ref()))).map_err(|error| {
            match error.into_kind() {
                csv::ErrorKind::Io(error) => error,
                other => io::Error::other(format!("{other:?}")),
            }
        })
    }

    pub fn finish(mut self) -> io::Result<()> {
        self.0.flush()
    }
}

/// Puts an apostrophe wherever a formula could start. That includes after a semicolon, at which
/// Excel splits a line in much of the world.
fn inert(cell: &str) -> String {
    let plain = cell.replace(char::is_control, " ");
    let guard = |part: &str| {
        let start = part.trim_start_matches(|it: char| it.is_whitespace() || it == '"');
        let is_formula = start.starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']);
        format!("{}{part}", if is_formula { "'" } else { "" })
    };
    plain.split(';').map(guard).collect::<Vec<_>>().join(";")
}

pub fn html(text: &str) -> String {
    let escapes = [("&", "&amp;"), ("<", "&lt;"), (">", "&gt;"), ("\"", "&quot;"), ("'", "&#39;")];
    escapes
        .iter()
        .fold(text.replace(char::is_control, " "), |text, (plain, escaped)| text.replace(plain, escaped))
}

/// Gives out names of lower-case letters, digits and hyphens.
#[derive(Default)]
pub struct FileNames(HashSet<String>);

impl FileNames {
    /// Start `words` with a fixed one, so that no name is empty or one of Windows's devices.
    pub fn next(&mut self, words: &str, extension: &str) -> String {
        let plain = deunicode::deunicode(words).to_ascii_lowercase().replace('\'', "");
        let words = plain.split(|it: char| !it.is_ascii_alphanumeric()).filter(|word| !word.is_empty());
        let mut stem = words.collect::<Vec<_>>().join("-");
        if stem.len() > MAX_STEM_CHARS {
            // The end is where the id is.
            stem.replace_range(MAX_STEM_CHARS / 2..=stem.len() - MAX_STEM_CHARS / 2, "-");
        }
        let (mut name, mut count) = (format!("{stem}.{extension}"), 1);
        while !self.0.insert(name.clone()) {
            count += 1;
            name = format!("{stem}-{count}.{extension}");
        }
        name
    }
}
