//! The screens outside a job, which of them are the instructor's, and where Back leads.

use content::Game;
use records::course::AssignmentId;
use records::{CircuitId, Student, StudentId};

use super::course_page::CoursePage;
use super::sandbox::SandboxPage;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lobby {
    SignIn,
    Menu,
    HowToPlay,
    /// With no tab, the one that holds the student's next job.
    Levels {
        tab: Option<usize>,
    },
    /// With no tab, the first of the chosen game.
    Practice {
        tab: Option<usize>,
    },
    FieldCalls,
    /// By its place among the student's exam jobs.
    BeforeExam(usize),
    /// The signed-in student's, and one of them.
    Assignments,
    Assignment(AssignmentId),
    /// By its place among the jobs of an exam sitting.
    BeforeSeat(AssignmentId, usize),
    Debrief(AssignmentId, usize),
    /// The signed-in student's own page.
    Account,
    Settings,
    BoardCheck,
    About,
    /// Says how the instructor's PIN is set.
    NoPin,
    /// What was wrong with the setup file, shown when the kiosk starts.
    SetupProblems,
    /// The instructor's, if the instructor is here.
    Sandbox(SandboxPage),
    Instructor(Page),
}

/// The instructor's pages.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Page {
    Home,
    Sections,
    Behind,
    Stuck,
    Reteach,
    /// By its place among the mistakes to reteach.
    Lesson(usize),
    Course(CoursePage),
    Grid(Game),
    /// The quick test.
    Exam,
    ExamResults,
    /// Who in the section has been issued a PIN.
    Pins,
    /// The section's, or one student's.
    Skills(Option<Student>),
    Mistakes,
    Students,
    Student(Student),
    Attempts(Student),
    /// Counted from the student's first of the term.
    Attempt(Student, usize, AttemptTab),
    /// An attempt's wall and its boxes, by their page.
    Boxes(Student, usize, usize),
    Unlocks(Student),
    Preferences(StudentId),
    Tries(StudentId),
    Remove(StudentId),
    StudentSections(StudentId),
    Withdrawn,
    /// The lab's others.
    Kiosks,
    BeforeExport,
    Rosters,
    Backups,
    Content,
    Clock,
    ThisKiosk,
    /// With no region, the usual zones and the list of regions.
    TimeZone(Option<&'static str>),
    Rotation,
    Keys,
    Wifi,
    RecordStore,
    Certificates,
    Power,
    EndTerm,
    PastTerms,
    Notices,
    MakeJob(CircuitId),
    JobFaults(CircuitId),
    MadeJobs,
    /// By its checksum.
    MadeJob(u32),
    /// An errand at work, and then what came of it.
    Outcome,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum AttemptTab {
    Phases,
    Mistakes,
    Wiring,
    Meter,
}

impl Lobby {
    /// Once there is a PIN, what affects everyone is behind it too.
    pub fn needs_instructor(self, has_pin: bool) -> bool {
        matches!(self, Self::Instructor(_)) || (has_pin && matches!(self, Self::Settings | Self::BoardCheck))
    }

    /// None leads home.
    pub fn parent(self, instructor_is_here: bool, has_pin: bool) -> Option<Self> {
        Some(match self {
            Self::Instructor(Page::Home) | Self::SetupProblems => return None,
            Self::Instructor(page) => Self::Instructor(page.parent()),
            Self::Sandbox(SandboxPage::Delete(id)) => Self::Sandbox(SandboxPage::Circuit(id)),
            Self::Sandbox(page) if page != SandboxPage::Circuits => Self::Sandbox(SandboxPage::Circuits),
            Self::Settings | Self::About | Self::Sandbox(_) if instructor_is_here => {
                Self::Instructor(Page::Home)
            }
            Self::About if has_pin => return None,
            Self::BoardCheck | Self::About | Self::NoPin => Self::Settings,
            Self::BeforeExam(_) => Self::FieldCalls,
            Self::Assignment(_) => Self::Assignments,
            Self::BeforeSeat(exam, _) | Self::Debrief(exam, _) => Self::Assignment(exam),
            _ => Self::Menu,
        })
    }
}

impl Page {
    fn parent(self) -> Self {
        match self {
            Self::ExamResults => Self::Exam,
            Self::Lesson(_) => Self::Reteach,
            Self::Course(CoursePage::Marks) => Self::Course(CoursePage::Assignments),
            Self::Student(_) | Self::Withdrawn => Self::Students,
            Self::Skills(Some(student)) | Self::Attempts(student) | Self::Unlocks(student) => {
                Self::Student(student)
            }
            Self::Attempt(student, ..) => Self::Attempts(student),
            Self::Boxes(student, number, _) => Self::Attempt(student, number, AttemptTab::Wiring),
            Self::Remove(id) | Self::Preferences(id) | Self::Tries(id) | Self::StudentSections(id) => {
                Self::Student(Student::Id(id))
            }
            Self::TimeZone(Some(_)) => Self::TimeZone(None),
            Self::TimeZone(None)
            | Self::Rotation
            | Self::Keys
            | Self::Wifi
            | Self::RecordStore
            | Self::Power => Self::ThisKiosk,
            Self::Certificates => Self::RecordStore,
            Self::JobFaults(id) => Self::MakeJob(id),
            Self::MadeJob(_) => Self::MadeJobs,
            _ => Self::Home,
        }
    }
}
