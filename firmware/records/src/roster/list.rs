//! Students from a list with no titles: a name, an id or both on each line.

use super::class::Class;
use super::error::{Cause, Fault};
use super::header::{Header, Meaning, SEARCHED_ROWS};
use super::name::Name;
use super::{Row, SkipReason, caption, cell};
use crate::RosterRow;

const MAX_NAME_WORDS: usize = 7;
/// A shorter number is as likely to be a score or a line number.
const MIN_ID_CHARS: usize = 4;

pub fn read(rows: &[Row], class: &mut Class) -> Result<(), Fault> {
    let mut titles = rows.iter().take(SEARCHED_ROWS).filter(|row| row.cells.len() > 1).map(Header::new);
    if let Some(header) = titles.find(|header| !header.meaning(Meaning::Id).is_empty()) {
        return Err(Cause::NoNameColumn.at(&header.row.place));
    }
    for (at, row) in rows.iter().enumerate() {
        if row.lines.len() > 1 {
            return Err(row.ran_on());
        }
        // A first line that stands apart from a list without gaps is its title.
        let gap_after = |at: usize| Some(rows.get(at + 1)?.place.row > rows[at].place.row + 1);
        let stands_apart =
            at == 0 && gap_after(0) == Some(true) && (1..rows.len()).all(|at| gap_after(at) != Some(true));
        match row.cells.as_slice() {
            [(_, only)] if !cell::is_id(only) && caption::is_caption(unnumbered(only)) => {
                class.skip(&row.place, SkipReason::Caption);
            }
            [_] if stands_apart && rows.len() > 2 => class.skip(&row.place, SkipReason::Caption),
            _ => class.add(&row.place, entry(row).map_err(|cause| cause.at(&row.place))?)?,
        }
    }
    Ok(())
}

fn entry(row: &Row) -> Result<RosterRow, Cause> {
    let unclear = || {
        let line = row.texts().collect::<Vec<_>>().join(", ");
        Cause::NeedsTitles(line.chars().take(60).collect())
    };
    let (ids, names): (Vec<_>, Vec<_>) = row.texts().partition(|text| cell::is_id(text));
    let (id, whole) = match (ids.as_slice(), names.as_slice()) {
        ([], [whole]) => (None, unnumbered(whole)),
        ([id], [] | [_]) if cell::is_mangled(id) => return Err(Cause::Mangled((*id).to_owned())),
        ([id], []) if id.len() >= MIN_ID_CHARS && !id.contains([',', ';']) => {
            return Ok(nameless(cell::code(id)));
        }
        ([id], [whole]) if id.len() >= MIN_ID_CHARS => (Some(cell::code(id)), *whole),
        _ => return Err(unclear()),
    };
    let foreign_to_names =
        |it: char| it.is_ascii() && !it.is_ascii_alphabetic() && !" ,.'-()\"?".contains(it);
    // People tell namesakes apart as "Sam Lee" and "Sam Lee 2".
    let letters = whole.trim_end_matches(')').strip_suffix(|last: char| last.is_ascii_digit());
    if letters.unwrap_or(whole).contains(foreign_to_names) || whole.split(' ').count() > MAX_NAME_WORDS {
        return Err(unclear());
    }
    let Name { given, family } = Name::from_whole(whole)?;
    let columns = id.iter().map(|id| ("Student ID".to_owned(), id.clone()));
    let columns = columns.chain([("Name".to_owned(), whole.to_owned())]).collect();
    Ok(RosterRow { given, family, school_id: id.unwrap_or_default(), columns, ..RosterRow::default() })
}

fn nameless(school_id: String) -> RosterRow {
    let columns = vec![("Student ID".to_owned(), school_id.clone())];
    RosterRow { school_id, columns, ..RosterRow::default() }
}

/// Without the "1." or the bullet of a typed list.
fn unnumbered(line: &str) -> &str {
    match line.split_once(' ') {
        Some(("-" | "*" | "•", rest)) => rest,
        Some((number, rest)) if number.strip_suffix(['.', ')']).is_some_and(cell::is_digits) => rest,
        _ => line,
    }
}
