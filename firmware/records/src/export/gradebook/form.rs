//! The columns by which each system knows a student.

use crate::Profile;
use crate::roster::header::{Meaning, meaning};
use crate::roster::system::{self, System};

/// What Moodle can match a student by, the preferred one first.
const MOODLE_KEYS: [&str; 3] = ["ID number", "Email address", "Username"];
const BRIGHTSPACE_KEYS: [&str; 2] = ["OrgDefinedId", "Username"];

/// Students with equal forms can share a sheet. The lists are of titles.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Form {
    Canvas,
    Moodle(Vec<String>),
    Blackboard(Vec<String>),
    Brightspace(Vec<String>),
    /// The columns of a list that no system is known to take back.
    AsItCame(Vec<String>),
    /// For students from anywhere.
    Overview,
}

impl Form {
    /// A student who lacks what their system matches by would spoil its upload, and gets a plain form.
    pub fn of_each(class: &[Profile]) -> Vec<Self> {
        let systems: Vec<_> = class.iter().map(|student| System::of(&student.columns)).collect();
        let from_moodle =
            || class.iter().zip(&systems).filter(|(_, system)| **system == Some(System::Moodle));
        let mut keys_of_all = MOODLE_KEYS.to_vec();
        keys_of_all.retain(|key| from_moodle().all(|(student, _)| has(student, key)));
        let typed = class.iter().zip(&systems).find(|(it, system)| system.is_none() && can_take_anyone(it));
        let titles_by_hand = match typed {
            Some((classmate, _)) => titles_of(classmate),
            None => vec!["Student ID".into(), "Name".into()],
        };
        let mut forms = Vec::new();
        for (student, system) in class.iter().zip(&systems) {
            let titles = titles_of(student);
            forms.push(match system {
                Some(System::Canvas) => Self::Canvas,
                Some(System::Moodle) if MOODLE_KEYS.iter().any(|key| has(student, key)) => {
                    Self::Moodle(moodle_titles(student, titles, &keys_of_all))
                }
                Some(System::Blackboard) if has(student, "Username") => Self::Blackboard(titles),
                Some(System::Brightspace) if BRIGHTSPACE_KEYS.iter().any(|key| has(student, key)) => {
                    let keys =
                        BRIGHTSPACE_KEYS.iter().filter(|key| system::find(&student.columns, key).is_some());
                    Self::Brightspace(keys.map(|key| key.to_string()).collect())
                }
                // Someone who was added by hand came with no columns.
                _ if student.columns.is_empty() => Self::AsItCame(titles_by_hand.clone()),
                Some(System::Moodle | System::Blackboard | System::Brightspace) | None => {
                    Self::AsItCame(titles)
                }
            });
        }
        forms
    }

    pub fn system(&self) -> Option<System> {
        match self {
            Self::Canvas => Some(System::Canvas),
            Self::Moodle(_) => Some(System::Moodle),
            Self::Blackboard(_) => Some(System::Blackboard),
            Self::Brightspace(_) => Some(System::Brightspace),
            Self::AsItCame(_) | Self::Overview => None,
        }
    }

    pub fn titles(&self, students: &[&Profile]) -> Vec<String> {
        match self {
            Self::Canvas => canvas_titles(students).into_iter().map(str::to_owned).collect(),
            Self::Moodle(titles)
            | Self::Blackboard(titles)
            | Self::Brightspace(titles)
            | Self::AsItCame(titles) => titles.clone(),
            Self::Overview => ["Student ID", "Name", "Section"].map(str::to_owned).to_vec(),
        }
    }

    /// One for each of the `titles`.
    pub fn cells(&self, titles: &[String], student: &Profile) -> Vec<String> {
        match self {
            Self::Canvas => titles.iter().map(|title| canvas_cell(title, student)).collect(),
            Self::Moodle(_) | Self::Blackboard(_) | Self::Brightspace(_) => {
                titles.iter().map(|title| system::value(&student.columns, title).to_owned()).collect()
            }
            Self::AsItCame(_) if student.columns.is_empty() => cells_by_hand(titles, student),
            Self::AsItCame(_) => system::identity(&student.columns).map(|(_, value)| value.clone()).collect(),
            Self::Overview => vec![student.school_id.clone(), student.name(), student.sections.join(", ")],
        }
    }
}

fn titles_of(student: &Profile) -> Vec<String> {
    system::identity(&student.columns).map(|(title, _)| title.clone()).collect()
}

/// Whether this student's list has columns for a name and an id.
fn can_take_anyone(student: &Profile) -> bool {
    let meanings: Vec<_> = titles_of(student).iter().filter_map(|title| Some(meaning(title)?.0)).collect();
    meanings.contains(&Meaning::Id) && meanings.iter().any(|it| it.is_name())
}

/// Of several columns of ids, only the one that a roster's id is read from gets it.
fn cells_by_hand(titles: &[String], student: &Profile) -> Vec<String> {
    let meanings: Vec<_> = titles.iter().map(|title| meaning(title)).collect();
    let best_id = meanings.iter().flatten().filter(|(it, _)| *it == Meaning::Id).map(|&(_, rank)| rank).min();
    let cell = |meaning: Option<(Meaning, usize)>| match meaning {
        Some((Meaning::FullName, _)) => student.name(),
        Some((Meaning::FamilyThenGiven, _)) => format!("{}, {}", student.family, student.given),
        Some((Meaning::Given, _)) => student.given.clone(),
        Some((Meaning::Family, _)) => student.family.clone(),
        Some((Meaning::Id, rank)) if Some(rank) == best_id => student.school_id.clone(),
        Some((Meaning::Section, _)) => student.sections.join(", "),
        Some((Meaning::Id | Meaning::Identity | Meaning::Badge | Meaning::Role | Meaning::Status, _))
        | None => String::new(),
    };
    meanings.into_iter().map(cell).collect()
}

fn has(student: &Profile, title: &str) -> bool {
    !system::value(&student.columns, title).is_empty()
}

/// Moodle matches by one column, and one blank in it stops the whole upload. So a file has only the
/// keys that all its students have. If there is none, each student goes with the keys that they have.
fn moodle_titles(student: &Profile, mut titles: Vec<String>, keys_of_all: &[&str]) -> Vec<String> {
    for key in MOODLE_KEYS {
        let is_kept = if keys_of_all.is_empty() { has(student, key) } else { keys_of_all.contains(&key) };
        if !is_kept && let Some((unwanted, _)) = system::find(&student.columns, key) {
            titles.retain(|title| title != unwanted);
        }
    }
    titles
}

/// Canvas needs these in this order, whatever was trimmed from the roster. It reads `SIS User ID`
/// only if `SIS Login ID` follows, and the next two only after both.
fn canvas_titles(students: &[&Profile]) -> Vec<&'static str> {
    let is_used = |title: &str| {
        let came_with =
            |student: &Profile| is_from_canvas(student) && system::find(&student.columns, title).is_some();
        students.iter().any(|student| came_with(student) || !canvas_cell(title, student).is_empty())
    };
    let extras: Vec<_> =
        ["Integration ID", "Root Account"].into_iter().filter(|title| is_used(title)).collect();
    let mut titles = vec!["Student", "ID"];
    if is_used("SIS User ID") || !extras.is_empty() {
        titles.extend(["SIS User ID", "SIS Login ID"]);
    } else if is_used("SIS Login ID") {
        titles.push("SIS Login ID");
    }
    titles.extend(extras);
    titles.push("Section");
    titles
}

/// Canvas matches by `ID` before all else, so only its own number may stand there.
fn canvas_cell(title: &str, student: &Profile) -> String {
    let is_from_canvas = is_from_canvas(student);
    match title {
        _ if is_from_canvas && has(student, title) => system::value(&student.columns, title).to_owned(),
        "Student" if student.given.is_empty() || student.family.is_empty() => student.name(),
        "Student" => format!("{}, {}", student.family, student.given),
        "Section" => student.sections.join(" and "),
        "SIS User ID" if !is_from_canvas => student.school_id.clone(),
        _ => String::new(),
    }
}

fn is_from_canvas(student: &Profile) -> bool {
    System::of(&student.columns) == Some(System::Canvas)
}
