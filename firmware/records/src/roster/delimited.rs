//! Rows from a text file, with whichever separator makes sense of it.

use super::error::{Cause, Fault};
use super::header::SEARCHED_ROWS;
use super::{Dialect, MAX_COLUMNS, MAX_ROWS, Place, Row, cell};

/// In rising order of preference. The last leaves a list of "Family, Given" lines whole.
const SEPARATORS: [u8; 4] = *b"|,;\t";
/// More than are searched for titles, so that titles too far down can be refused as such.
const SAMPLED_ROWS: usize = 10 * SEARCHED_ROWS;
/// Put after the last line. `csv` takes a quote that is never closed, and this ends up inside it.
const END: &str = "\nend";

/// `sheet` names a file within a zip.
pub fn rows(bytes: &[u8], sheet: Option<&str>, dialect: Dialect) -> Result<Vec<Row>, Fault> {
    let text = text::decode(bytes).replace("\r\n", "\n").replace('\r', "\n");
    let is_binary = text.chars().take(1000).filter(|it| matches!(it, '\0'..='\u{8}')).count() > 2;
    if is_binary || text.trim_start().starts_with(['<', '{', '%']) {
        return Err(Cause::NotATable.into());
    }
    let mut rows = Vec::new();
    Splitter { separator: separator(&text, dialect), sheet, dialect }.read(&text, MAX_ROWS + 1, &mut rows)?;
    if rows.len() > MAX_ROWS {
        return Err(Cause::TooManyRows.into());
    }
    // Excel's "sep=;" and a code fence are about the file, not part of it.
    rows.retain(|row| !["sep=", "```"].iter().any(|mark| row.cell(0).starts_with(mark)));
    Ok(rows)
}

fn separator(text: &str, dialect: Dialect) -> u8 {
    let fit = |&separator: &u8| {
        let mut rows = Vec::new();
        // The rows before a fault are enough to judge by, and the real reading reports it.
        let _ = Splitter { separator, sheet: None, dialect }.read(text, SAMPLED_ROWS, &mut rows);
        let mut known = 0;
        for (at, titles) in rows.iter().map(dialect.known_titles).enumerate() {
            if at < SEARCHED_ROWS || titles > 1 {
                known = known.max(titles);
            }
        }
        // With no titles: most lines are split, and not merely at the comma in "Okafor, Ada".
        let has_names = separator == b',' && text.contains(", ");
        let is_name = |row: &Row| has_names && row.cells.len() > 1 && !row.texts().any(cell::is_id);
        let split = rows.iter().filter(|row| row.width > Some(1) && !is_name(row));
        (known, known == 0 && split.count() * 2 > rows.len())
    };
    SEPARATORS.into_iter().max_by_key(fit).unwrap_or(b',')
}

struct Splitter<'a> {
    separator: u8,
    sheet: Option<&'a str>,
    dialect: Dialect,
}

impl Splitter<'_> {
    /// Adds the rows that are not blank, until there are `most`.
    fn read(&self, text: &str, most: usize, rows: &mut Vec<Row>) -> Result<(), Fault> {
        let text = self.without_spaces_before_quotes(text) + END;
        let mut reader = self.builder().from_reader(text.as_bytes());
        let mut record = csv::StringRecord::new();
        let (mut start, mut line) = (0, 1);
        while rows.len() < most && reader.read_record(&mut record).map_err(|_| Cause::NotATable)? {
            let end = reader.position().byte() as usize;
            let source = text.get(start..end).unwrap_or_default();
            let first_line = line + source.bytes().take_while(|&byte| byte == b'\n').count();
            line += source.matches('\n').count();
            start = end;
            let source = source.trim_matches('\n');
            if end == text.len() {
                let is_inside_quotes = source.contains('\n');
                if is_inside_quotes {
                    return Err(Cause::UnclosedQuote.at(&self.place(first_line)));
                }
                break;
            }
            let mut row = self.row(&record, first_line)?;
            if source.contains('\n') {
                row.lines = self.each_alone(source, first_line)?;
            }
            if !row.cells.is_empty() {
                rows.push(row);
            }
        }
        Ok(())
    }

    /// The lines of one row, as they would read if the quotes that join them were slips.
    fn each_alone(&self, source: &str, first_line: usize) -> Result<Vec<Row>, Fault> {
        let mut rows = Vec::new();
        for (line, text) in (first_line..).zip(source.lines()).filter(|(_, text)| !text.is_empty()) {
            if rows.len() == MAX_ROWS {
                return Err(Cause::TooManyRows.into());
            }
            let is_paired = text.matches('"').count() % 2 == 0;
            let mut reader = self.builder().quoting(is_paired).from_reader(text.as_bytes());
            if let Some(Ok(record)) = reader.records().next() {
                rows.push(self.row(&record, line)?);
            }
        }
        Ok(rows)
    }

    fn row(&self, record: &csv::StringRecord, line: usize) -> Result<Row, Fault> {
        let mut row = Row::new(self.place(line), Vec::new());
        row.width = Some(record.len());
        for (column, text) in record.iter().map(|raw| cell::tidy(raw, self.dialect.most_chars)).enumerate() {
            if text.is_empty() || text == "\"\"" {
                continue;
            }
            if column >= MAX_COLUMNS {
                return Err(Cause::TooManyColumns.at(&row.place));
            }
            row.cells.push((column, text));
        }
        Ok(row)
    }

    /// People type a space before a quoted cell, and `csv` would then take the quotes for letters.
    fn without_spaces_before_quotes(&self, text: &str) -> String {
        let separator = char::from(self.separator);
        let mut tight = String::with_capacity(text.len());
        for piece in text.split_inclusive([separator, '\n']) {
            let bare = piece.trim_start_matches([' ', '\u{a0}']);
            // A doubled quote is within a cell, where the space belongs to the text.
            let opens_cell = bare.starts_with('"') && !bare.starts_with("\"\"");
            tight.push_str(if opens_cell { bare } else { piece });
        }
        tight
    }

    fn builder(&self) -> csv::ReaderBuilder {
        let mut builder = csv::ReaderBuilder::new();
        builder.delimiter(self.separator).has_headers(false).flexible(true);
        builder
    }

    fn place(&self, row: usize) -> Place {
        Place { sheet: self.sheet.map(str::to_owned), row }
    }
}
