//! OneRoster's export. Version 1.1 gives each user's role in `users.csv`, and 1.2 in `roles.csv`.

use std::collections::HashSet;

use super::archive::Archive;
use super::error::{Cause, Fault, ROLES, USERS};
use super::header::{Header, Meaning};
use super::{ROSTER, Row, cell, delimited, standing};

/// The rows of `users.csv`, each with a role. `None` if the zip is not OneRoster's.
pub fn users(archive: &mut Archive<'_>) -> Result<Option<Vec<Row>>, Fault> {
    let Some(users) = archive.file(USERS)? else { return Ok(None) };
    let mut users = delimited::rows(&users, Some(USERS), ROSTER)?;
    if users.first().is_some_and(|titles| Header::new(titles).meaning(Meaning::Role).is_empty())
        && let Some(roles) = archive.file(ROLES)?
    {
        add_roles(&mut users, &students(&delimited::rows(&roles, Some(ROLES), ROSTER)?)?)?;
    }
    Ok(Some(users))
}

/// Whether this is a `users.csv` in which teachers and guardians cannot be told from students.
pub fn lacks_roles(header: &Header<'_>) -> bool {
    let has = |title: &&str| position(header.row, title).is_some();
    let telltales = ["enabledUser", "dateLastModified", "agentSourcedIds", "primaryOrgSourcedId"];
    has(&"sourcedId") && telltales.iter().any(has) && header.meaning(Meaning::Role).is_empty()
}

/// The `sourcedId` of everyone who is a student, whatever else they are.
fn students(roles: &[Row]) -> Result<HashSet<String>, Fault> {
    let mut students = HashSet::new();
    let Some((titles, rows)) = roles.split_first() else { return Ok(students) };
    let (user, role) = (column(titles, "userSourcedId")?, column(titles, "role")?);
    let status = position(titles, "status");
    for row in rows {
        let has_ended = status.is_some_and(|status| standing::is_gone(row.cell(status)));
        if cell::key(row.cell(role)) == "student" && !has_ended {
            students.insert(row.cell(user).to_owned());
        }
    }
    Ok(students)
}

/// Puts a column of roles before the others, as version 1.1 would have had.
fn add_roles(users: &mut [Row], students: &HashSet<String>) -> Result<(), Fault> {
    let Some(titles) = users.first() else { return Ok(()) };
    let id = column(titles, "sourcedId")?;
    for (at, row) in users.iter_mut().enumerate() {
        let role = match at {
            0 => "role",
            _ if students.contains(row.cell(id)) => "student",
            _ => "staff",
        };
        row.prepend(role);
    }
    Ok(())
}

fn position(titles: &Row, title: &str) -> Option<usize> {
    titles.cells.iter().find(|(_, text)| cell::key(text) == cell::key(title)).map(|(column, _)| *column)
}

fn column(titles: &Row, title: &'static str) -> Result<usize, Fault> {
    position(titles, title).ok_or_else(|| Cause::NoColumn(title).at(&titles.place))
}
