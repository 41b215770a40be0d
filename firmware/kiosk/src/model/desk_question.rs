//! What the instructor types while running a course.

use records::StudentId;
use records::course::{AssignmentId, MAX_TITLE_CHARS};

#[derive(Clone, Debug, PartialEq)]
pub enum DeskQuestion {
    /// Of the assignment in hand.
    AssignmentName,
    Mark(AssignmentId, StudentId),
    Note {
        assignment: AssignmentId,
        student: StudentId,
        percent: u8,
    },
    /// The three steps of a late add.
    GivenName,
    FamilyName {
        given: String,
    },
    SchoolId {
        given: String,
        family: String,
    },
    /// To move this student to.
    NewSection(StudentId),
}

impl DeskQuestion {
    /// Its title, its subtitle, and what an empty line shows.
    pub fn wording(&self) -> [&'static str; 3] {
        match self {
            Self::AssignmentName => {
                ["Name it", "This is the title of its gradebook column", "Such as Week 3: Switches"]
            }
            Self::Mark(..) => ["Set the mark", "It takes the place of what the jobs earn", "0 to 100"],
            Self::Note { .. } => {
                ["Why?", "The student does not see this note", "Such as Wired it on the bench"]
            }
            Self::GivenName => {
                ["Add a student", "For someone who is not on the school's list yet", "First name"]
            }
            Self::FamilyName { .. } => ["Add a student", "As the school's list will have it", "Last name"],
            Self::SchoolId { .. } => {
                ["Add a student", "Leave it empty if they have none yet", "The school's id"]
            }
            Self::NewSection(_) => ["A new section", "The student moves to it", "Section name"],
        }
    }

    pub fn most_characters(&self) -> usize {
        match self {
            Self::Mark(..) => 3,
            Self::AssignmentName => MAX_TITLE_CHARS,
            Self::Note { .. } => 100,
            Self::GivenName | Self::FamilyName { .. } | Self::SchoolId { .. } | Self::NewSection(_) => 30,
        }
    }
}
