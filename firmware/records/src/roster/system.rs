//! Which learning system a roster came from, and what is kept of it in order to send marks back.
//!
//! A student's stored columns are the roster's identity columns, and then those of its grade
//! columns that may be ours. A grade column is stored under its title, a line break and its points
//! possible. No title that is read from a file has a line break.

use super::cell::{has_digit, key};
use super::header::is_title;

/// A title and a value for each column, as `Person::columns` has them.
pub type Columns = [(String, String)];

const CANVAS_TITLES: &str =
    "student lastname firstname id sisuserid sisloginid integrationid rootaccount section";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum System {
    Canvas,
    Moodle,
    Blackboard,
    Brightspace,
}

/// One student's cell in a grade column of the roster.
pub struct Grade<'a> {
    pub title: &'a str,
    /// From Canvas's "Points Possible" row. The other systems put them in the title.
    pub points: &'a str,
    pub value: &'a str,
}

impl System {
    /// `None` for a list that no system is known to take back.
    pub fn of(columns: &Columns) -> Option<Self> {
        let titles: Vec<_> = identity(columns).map(|(title, _)| key(title)).collect();
        let has = |title: &str| titles.iter().any(|it| it == title);
        let all_among = |known: &str| titles.iter().all(|title| known.split(' ').any(|it| it == title));
        let first = identity(columns).next().map_or(String::new(), |(title, _)| title.to_lowercase());
        let has_halves = has("firstname") && (has("lastname") || has("surname"));
        if has("orgdefinedid") || has("endoflineindicator") || value(columns, "Username").starts_with('#') {
            Some(Self::Brightspace)
        } else if has("sisuserid")
            || has("sisloginid")
            || (["student", "lastname"].contains(&first.as_str()) && has("id") && all_among(CANVAS_TITLES))
        {
            Some(Self::Canvas)
        } else if (has("idnumber") && has("emailaddress"))
            || (first == "first name" && has_halves && (has("idnumber") || has("emailaddress")))
        {
            Some(Self::Moodle)
        } else if has("username")
            && (grades(columns).any(|grade| grade.title.contains('|'))
                || (has_halves && all_among("lastname firstname username studentid")))
        {
            Some(Self::Blackboard)
        } else {
            None
        }
    }
}

impl Grade<'_> {
    pub fn stored(&self) -> (String, String) {
        (format!("{}\n{}", self.title, self.points), self.value.to_owned())
    }

    /// The title without what its system has added.
    pub fn name(&self) -> &str {
        let mut name = self.title;
        // Blackboard's "Lab [Total Pts: 10 Score] |123", and Brightspace's "Lab Points Grade <Numeric …>".
        for mark in ["|", "[", "<"] {
            name = name.split(mark).next().unwrap_or(name).trim_end();
        }
        name = name.strip_suffix(" Points Grade").unwrap_or(name);
        // Canvas's "Lab (123)", and Moodle's "Assignment: Lab (Real)".
        if let Some((before, remark)) = name.strip_suffix(')').and_then(|it| it.rsplit_once(" ("))
            && (remark == "Real" || remark.bytes().all(|it| it.is_ascii_digit()))
        {
            name = before;
        }
        name.strip_prefix("Assignment: ").unwrap_or(name)
    }

    /// What the column is out of, if the roster says.
    pub fn points_possible(&self) -> Option<f64> {
        let in_title = ["Total Pts:", "MaxPoints:"].iter().find_map(|mark| self.title.split_once(mark));
        let text =
            in_title.map_or(self.points, |(_, rest)| rest).trim_start_matches(|it: char| !it.is_numeric());
        let number = text.split(|it: char| !it.is_ascii_digit() && !".,".contains(it)).next()?;
        // A comma marks thousands in "1,000.00", and decimals in "10,00".
        let number = match number.rsplit_once([',', '.']) {
            Some((whole, decimals)) if decimals.len() != 3 => {
                format!("{}.{decimals}", whole.replace([',', '.'], ""))
            }
            _ => number.replace(',', ""),
        };
        number.parse().ok().filter(|points: &f64| points.is_finite() && *points > 0.0)
    }

    /// Ours begin with a level's id or with "Exam job". An instructor's other grades are not kept.
    pub fn may_be_ours(&self) -> bool {
        let name = self.name();
        let first = name.split(' ').next().unwrap_or_default();
        let is_level_id =
            first.contains('-') || has_digit(first) || (first != name && first == first.to_lowercase());
        !is_title(self.title) && (is_level_id || key(name).starts_with("examjob"))
    }
}

pub fn identity(columns: &Columns) -> impl Iterator<Item = &(String, String)> {
    columns.iter().filter(|(title, _)| !title.contains('\n'))
}

pub fn grades(columns: &Columns) -> impl Iterator<Item = Grade<'_>> {
    columns.iter().filter_map(|(stored, value)| {
        let (title, points) = stored.split_once('\n')?;
        Some(Grade { title, points, value })
    })
}

/// The identity column with this title, however the roster spelled it.
pub fn find<'a>(columns: &'a Columns, title: &str) -> Option<&'a (String, String)> {
    let wanted = key(title);
    identity(columns).find(|(title, _)| key(title) == wanted)
}

/// Empty if there is no such column.
pub fn value<'a>(columns: &'a Columns, title: &str) -> &'a str {
    find(columns, title).map_or("", |(_, value)| value)
}
