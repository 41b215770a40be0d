//! Rows from the visible sheets of an .xlsx workbook.
//!
//! Cells are read one at a time and only filled ones are kept, so a stray value in the last row
//! of a sheet costs no more than any other.

use std::collections::BTreeMap;
use std::io::Cursor;

use calamine::{DataRef, Reader, SheetType, SheetVisible, Style, Xlsx, XlsxError};

use super::error::{Cause, Fault};
use super::{
    Dialect, MAX_COLUMNS, MAX_ROWS, MAX_SHEETS, MAX_UNZIPPED_BYTES, Place, Row, WorkbookDates, cell,
};

/// Excel keeps 15 digits of a number, and turns the rest to zeros.
const FIRST_ROUNDED_NUMBER: f64 = 1e15;
/// What a cell is charged on top of its text. One string may be shared by any number of cells.
const CELL_COST: usize = 16;

/// The sheets that have anything in them. The workbook's reader unpacks without limit, so the bytes
/// must have been measured by `Archive::open`.
pub fn sheets(bytes: &[u8], dialect: Dialect) -> Result<Vec<Vec<Row>>, Fault> {
    let mut workbook = Xlsx::new(Cursor::new(bytes))?;
    let names: Vec<String> = (workbook.sheets_metadata().iter())
        .filter(|sheet| sheet.typ == SheetType::WorkSheet && sheet.visible == SheetVisible::Visible)
        .map(|sheet| sheet.name.clone())
        .collect();
    if names.len() > MAX_SHEETS {
        return Err(Cause::TooManySheets.into());
    }
    let mut room = MAX_UNZIPPED_BYTES;
    let mut sheets = Vec::new();
    for name in names {
        let mut reader = workbook.worksheet_cells_reader(&name)?;
        let name = cell::tidy(&name, dialect.most_chars);
        let place = |row: u32| Place { sheet: Some(name.clone()), row: row as usize + 1 };
        let mut rows: BTreeMap<u32, BTreeMap<usize, String>> = BTreeMap::new();
        while let Some((found, style)) = reader.next_cell_with_style_id()? {
            let (row, column) = found.get_position();
            let text = shown(found.get_value(), reader.styles().get(style), dialect.dates);
            room = room.checked_sub(text.len() + CELL_COST).ok_or(Cause::ZipTooLarge)?;
            let text = cell::tidy(&text, dialect.most_chars);
            if text.is_empty() {
                continue;
            }
            if column as usize >= MAX_COLUMNS {
                return Err(Cause::TooManyColumns.at(&place(row)));
            }
            rows.entry(row).or_default().insert(column as usize, text);
            if rows.len() > MAX_ROWS {
                return Err(Cause::TooManyRows.at(&place(row)));
            }
        }
        let rows = rows.into_iter().map(|(row, cells)| Row::new(place(row), cells.into_iter().collect()));
        sheets.push(rows.collect::<Vec<_>>());
    }
    sheets.retain(|rows| !rows.is_empty());
    Ok(sheets)
}

/// The cell as the instructor sees it, as far as that matters to an id.
fn shown(value: &DataRef<'_>, style: Option<&Style>, dates: WorkbookDates) -> String {
    let format = style.and_then(|style| style.number_format.as_ref());
    let format = format.map_or("", |format| format.format_code.as_str());
    match value {
        DataRef::Empty => String::new(),
        DataRef::String(text) => text.clone(),
        DataRef::SharedString(text) => (*text).to_owned(),
        DataRef::Bool(value) => value.to_string(),
        DataRef::Int(number) => padded(&number.to_string(), format),
        DataRef::Float(number) if *number >= FIRST_ROUNDED_NUMBER => {
            format!("{number:.5E}").replace('E', "E+")
        }
        DataRef::Float(number) => padded(&number.to_string(), format),
        DataRef::DateTime(date) if dates == WorkbookDates::Written => {
            let (year, month, day, hour, minute, ..) = date.to_ymd_hms_milli();
            format!("{year}-{month:02}-{day:02} {hour:02}:{minute:02}")
        }
        DataRef::DateTimeIso(date) if dates == WorkbookDates::Written => date.clone(),
        DataRef::DateTime(_) | DataRef::DateTimeIso(_) | DataRef::DurationIso(_) => "#DATE!".to_owned(),
        DataRef::Error(error) => error.to_string(),
    }
}

/// Applies a format such as `000000` or `000\-00\-0000`, which is how Excel keeps leading zeros.
fn padded(number: &str, format: &str) -> String {
    let pattern = format.get(..format.len().min(64)).unwrap_or_default().replace(['\\', '"'], "");
    let places = pattern.matches('0').count();
    let is_plain = pattern.chars().all(|it| it == '0' || it == '-' || it.is_ascii_uppercase());
    if !is_plain || !cell::is_digits(number) || number.len() > places {
        return number.to_owned();
    }
    let digits = format!("{number:0>places$}");
    let mut digits = digits.chars();
    pattern.chars().filter_map(|it| if it == '0' { digits.next() } else { Some(it) }).collect()
}

impl From<XlsxError> for Fault {
    fn from(error: XlsxError) -> Self {
        Cause::BadZip(error.to_string()).into()
    }
}
