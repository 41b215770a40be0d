//! A column of marks under the title, and out of the points, that its system knows it by.

use std::collections::BTreeMap;

use crate::Profile;
use crate::course::Mark;
use crate::export::columns::Column;
use crate::roster::system::{self, Grade, System};

const PERCENT: f64 = 100.0;

#[derive(Clone)]
pub struct MarkColumn {
    pub title: String,
    pub points: f64,
    /// Ours, by the student's index in the class.
    pub marks: BTreeMap<usize, String>,
    /// What the roster had in this column for those who have no mark of ours.
    earlier: BTreeMap<usize, String>,
}

impl MarkColumn {
    /// None if others have a mark in it, and no student of `rows` has. Several if they came
    /// from courses that each have the column under an id of their own.
    pub fn all(column: &Column, system: Option<System>, class: &[Profile], rows: &[usize]) -> Vec<Self> {
        let keeps_title = column.is_assignment && system.is_none();
        let name = if keeps_title { column.title.clone() } else { plain_title(&column.title) };
        let wanted = words(&name);
        let mut found: Vec<Self> = Vec::new();
        let mut unmatched = Vec::new();
        for &row in rows {
            let mark = match (column.marks[row], system) {
                // Only Canvas takes a word in place of a number.
                (Mark::Excused, Some(System::Moodle | System::Blackboard | System::Brightspace)) => {
                    Mark::Blank
                }
                (mark, _) => mark,
            };
            let grade = system::grades(&class[row].columns).find(|grade| words(grade.name()) == wanted);
            let Some((system, grade)) = system.zip(grade) else {
                unmatched.push((row, mark));
                continue;
            };
            let title = known_title(system, &grade);
            let points = grade.points_possible().unwrap_or(PERCENT);
            let at = found.iter().position(|it| it.title == title).unwrap_or(found.len());
            if at == found.len() {
                found.push(Self::new(title, points));
            }
            found[at].set(row, mark);
            // Moodle writes a dash for no grade.
            if mark == Mark::Blank && grade.value != "-" {
                found[at].earlier.insert(row, grade.value.to_owned());
            }
        }
        if found.is_empty() {
            found.push(Self::new(new_title(system, name), PERCENT));
        }
        // Someone who was on an earlier roster only is still in the same course.
        for (row, mark) in unmatched {
            found[0].set(row, mark);
        }
        if column.has_a_mark() {
            found.retain(|column| !column.marks.is_empty());
        }
        found
    }

    pub fn cell(&self, row: usize) -> &str {
        self.marks.get(&row).or(self.earlier.get(&row)).map_or("", String::as_str)
    }

    fn new(title: String, points: f64) -> Self {
        Self { title, points, marks: BTreeMap::new(), earlier: BTreeMap::new() }
    }

    /// To two decimals of a point.
    fn set(&mut self, row: usize, mark: Mark) {
        let text = match mark {
            Mark::Blank => return,
            Mark::Excused => "EX".to_owned(),
            Mark::Percent(percent) => ((f64::from(percent) * self.points).round() / PERCENT).to_string(),
        };
        self.marks.insert(row, text);
    }
}

/// The title that reaches a column which the roster had.
fn known_title(system: System, grade: &Grade<'_>) -> String {
    match system {
        System::Canvas | System::Blackboard => grade.title.to_owned(),
        System::Moodle => grade.name().to_owned(),
        System::Brightspace => format!("{} Points Grade", grade.name()),
    }
}

fn new_title(system: Option<System>, name: String) -> String {
    match system {
        Some(System::Brightspace) => format!("{name} Points Grade"),
        Some(System::Canvas | System::Moodle | System::Blackboard) | None => name,
    }
}

/// Canvas drops a column that seems to be one of its totals, such as "Final Score". It takes a
/// number in parentheses for an assignment's id, as Blackboard does one after a bar.
fn plain_title(title: &str) -> String {
    let mut plain = String::new();
    for word in title.replace(['(', ')', '[', ']', '<', '>', '|'], " ").split_whitespace() {
        let is_total =
            ["score", "points", "grade", "status"].iter().any(|it| word.to_lowercase().starts_with(it))
                && ["current", "final", "override"].iter().any(|it| plain.to_lowercase().ends_with(it));
        if !plain.is_empty() {
            plain.push(if is_total { '-' } else { ' ' });
        }
        plain.push_str(word);
    }
    plain
}

/// A title as it is compared: its words, without case or punctuation.
fn words(title: &str) -> Vec<String> {
    let parts = title.split(|it: char| !it.is_alphanumeric()).filter(|word| !word.is_empty());
    parts.map(str::to_lowercase).collect()
}
