//! The instructor's pages about the course.

use content::Game;
use records::StudentId;
use records::course::AssignmentId;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CoursePage {
    Assignments,
    Exams,
    /// Students by assignments.
    Marks,
    /// One assignment or exam, student by student.
    Assignment(AssignmentId),
    /// This one's, and those of all that come after it.
    MoveDates(AssignmentId),
    Delete(AssignmentId),
    /// One student, assignment by assignment.
    Student(StudentId),
    /// Where an extension, an excusal or a mark is set.
    Work(AssignmentId, StudentId),
    /// The form for the assignment that the instructor has in hand.
    Draft,
    DraftSection,
    /// With no game, the list of games and the Field Calls.
    DraftJobs(Option<Game>),
    /// The jobs that were made in the Sandbox.
    DraftMadeJobs,
    DraftTime(End),
    /// So many months after that of the date that is set.
    Calendar(DayFor, i16),
    LatePolicy,
    /// The spreadsheets on a stick.
    Files,
    Shipped,
    /// By its place among the shipped courses.
    Adopt(usize),
}

/// Of an assignment's time.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum End {
    Opens,
    Due,
}

/// What a day is being picked for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DayFor {
    Draft(End),
    Start(usize),
    Extension(AssignmentId, StudentId),
}
