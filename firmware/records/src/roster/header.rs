//! What each column means, from its title.

use std::collections::HashMap;
use std::sync::LazyLock;

use super::{Row, cell};

/// How far down the titles may be, in rows that are not blank.
pub const SEARCHED_ROWS: usize = 50;
/// Each is looked at in every row, and most are kept with every student.
pub const MAX_KNOWN_COLUMNS: usize = 40;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Meaning {
    FullName,
    /// "Okafor Ada", with or without a comma.
    FamilyThenGiven,
    Given,
    Family,
    Id,
    Section,
    /// Of no use here, but part of how the school's system knows a student.
    Identity,
    Badge,
    Role,
    Status,
}

/// Titles as [`cell::key`] gives them. Within a meaning, an earlier one is preferred.
const TITLES: [(Meaning, &str); 10] = [
    (
        Meaning::FullName,
        "fullname studentname studentfullname studentsname name names studentnames learnername traineename \
         apprenticename participantname student students learner trainee apprentice participant pupil \
         sortablename displayname legalname firstlast firstandlastname firstnamelastname firstnamesurname \
         nombrecompleto nombre estudiante alumno nom",
    ),
    (Meaning::FamilyThenGiven, "lastfirst lastnamefirstname namelastfirst surnamefirstname lastfirstmi"),
    (
        Meaning::Given,
        "firstname givenname givennames firstnames first given forename forenames fname studentfirstname \
         studentfirst legalfirstname prenom vorname",
    ),
    (
        Meaning::Family,
        "lastname surname familyname last family lname studentlastname studentlast studentsurname \
         legallastname apellido apellidos nachname",
    ),
    (
        Meaning::Id,
        "sisuserid studentid studentidnumber studentidno studentnumber studentno studentnum idnumber idno \
         idnum sisid schoolid localid stuid sid learnerid traineeid apprenticeid employeeid orgdefinedid \
         permid identifier sourcedid id userid stateid emailaddress email studentemail username sisloginid \
         loginid login",
    ),
    (
        Meaning::Section,
        "section sections sectionname classsection coursesection class classname period classperiod group \
         groups cohort course coursename",
    ),
    (Meaning::Identity, "integrationid rootaccount institution department middlename endoflineindicator"),
    (
        Meaning::Badge,
        "badge badgeid badgenumber badgeno badgecode barcode barcodenumber card cardid cardnumber cardno \
         idcard rfid",
    ),
    (Meaning::Role, "role roles courserole rolename usertype enrollmenttype"),
    (
        Meaning::Status,
        "status enrollmentstatus enrolmentstatus registrationstatus regstatus enrollstatus studentstatus \
         coursestatus classstatus enrollment registration enableduser availability active enrolled",
    ),
];

/// Each title's meaning, and its rank within that meaning.
static MEANINGS: LazyLock<HashMap<&str, (Meaning, usize)>> = LazyLock::new(|| {
    let mut meanings = HashMap::new();
    for (meaning, titles) in TITLES {
        meanings.extend(titles.split(' ').enumerate().map(|(rank, title)| (title, (meaning, rank))));
    }
    meanings
});

pub struct Column {
    pub index: usize,
    pub title: String,
    pub meaning: Meaning,
    pub rank: usize,
}

pub struct Header<'a> {
    pub row: &'a Row,
    /// The columns whose titles are known, from left to right.
    pub columns: Vec<Column>,
}

impl<'a> Header<'a> {
    pub fn new(row: &'a Row) -> Self {
        let column = |(index, title): &(usize, String)| {
            let (meaning, rank) = meaning(title)?;
            Some(Column { index: *index, title: title.clone(), meaning, rank })
        };
        // One more than the limit is enough for the table to be refused.
        Self { row, columns: row.cells.iter().filter_map(column).take(MAX_KNOWN_COLUMNS + 1).collect() }
    }

    /// The row with the most titles, some of them a name's, and its index.
    pub fn find(rows: &'a [Row]) -> Option<(usize, Self)> {
        let mut candidates = rows.iter().take(SEARCHED_ROWS).map(Self::new).enumerate();
        let mut best: Option<(usize, Self)> = None;
        // A later row is better only until the first real table: a second table may follow it.
        while best.as_ref().is_none_or(|(_, best)| best.known() < 2)
            && let Some((at, header)) = candidates.find(|(_, header)| header.has_names())
        {
            if best.is_none() || header.known() > 1 {
                best = Some((at, header));
            }
        }
        best
    }

    /// The same for a list with ids and no names.
    pub fn find_nameless(rows: &'a [Row]) -> Option<(usize, Self)> {
        rows.iter().take(SEARCHED_ROWS).map(Self::new).enumerate().find(|(at, header)| {
            let below = &rows[at + 1..];
            let holds_ids = |column: &Column| {
                // Sid is a name too.
                let takes_words = cell::key(&column.title) != "sid";
                let codes = below.iter().map(|row| cell::code(row.cell(column.index)));
                let is_word = |code: &str| !code.is_empty() && !code.contains(' ');
                codes.filter(|code| cell::is_id(code) || (takes_words && is_word(code))).count() * 2
                    > below.len()
            };
            header.meaning(Meaning::Id).into_iter().any(holds_ids)
        })
    }

    pub fn known(&self) -> usize {
        self.columns.len()
    }

    pub fn has_names(&self) -> bool {
        self.columns.iter().any(|column| column.meaning.is_name())
    }

    /// The preferred one first.
    pub fn meaning(&self, meaning: Meaning) -> Vec<&Column> {
        let mut columns: Vec<_> = self.columns.iter().filter(|column| column.meaning == meaning).collect();
        columns.sort_by_key(|column| column.rank);
        columns
    }
}

impl Meaning {
    pub fn is_name(self) -> bool {
        matches!(self, Self::FullName | Self::FamilyThenGiven | Self::Given | Self::Family)
    }

    /// A badge signs a student in, so it stays out of the columns that exports repeat.
    pub fn identifies(self) -> bool {
        !matches!(self, Self::Badge | Self::Role | Self::Status)
    }
}

pub fn is_title(text: &str) -> bool {
    meaning(text).is_some()
}

pub fn meaning(title: &str) -> Option<(Meaning, usize)> {
    let look_up = |title: &str| MEANINGS.get(cell::key(&title.replace('#', "number")).as_str()).copied();
    // "Name (as enrolled)" is a title, but "Group (78)" is one of Canvas's assignments.
    if cell::has_digit(title) || title.len() > 60 {
        return None;
    }
    let (before, remark) = title.split_once(['(', '（']).unwrap_or((title, ""));
    match (look_up(before), look_up(remark)) {
        (Some((Meaning::FullName, _)), Some(part)) if part.0.is_name() => Some(part),
        (meaning, _) => meaning,
    }
}
