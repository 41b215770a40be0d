//! A course against the installed content: its jobs, the next one to do, and the courses that ship.

use content::{Level, Pack, Tier};
use game::field::Code;
use records::course::{AssignmentId, CallTier, Task, Work, WorkState};
use records::{Roll, Student, StudentSettings, Timestamp};

/// The name and the bytes of each file in `content/courses`.
const SHIPPED: &[(&str, &[u8])] = include!(concat!(env!("OUT_DIR"), "/courses.rs"));

/// A course file whose dates are weeks, with what it says of itself above its titles.
pub struct ShippedCourse {
    pub name: &'static str,
    pub bytes: &'static [u8],
    pub title: String,
    pub covers: Vec<String>,
    pub leaves_out: Vec<String>,
}

pub fn shipped() -> Vec<ShippedCourse> {
    let read = |&(name, bytes): &(&'static str, &'static [u8])| {
        let preamble = records::course::file::preamble(bytes);
        let under = |label: &str| -> Vec<String> {
            preamble
                .iter()
                .filter(|(it, _)| it.eq_ignore_ascii_case(label))
                .map(|(_, text)| text.clone())
                .collect()
        };
        let title = under("Course").pop().unwrap_or(name.into());
        ShippedCourse { name, bytes, title, covers: under("Covers"), leaves_out: under("Does not cover") }
    };
    SHIPPED.iter().map(read).collect()
}

pub fn tier(tier: CallTier) -> Tier {
    Tier::ALL[tier as usize]
}

/// None for a Field Call, and for a level that an update has hidden.
pub fn level_of<'a>(pack: &'a Pack, task: &Task) -> Option<&'a Level> {
    match task {
        Task::Level(id) => pack.level(&id.as_str().into()).filter(|level| level.is_listed()),
        Task::FieldCall(_) => None,
    }
}

/// Of a Field Call, whether it is any of its tier or is named by its code.
pub fn call_tier(task: &Task) -> Option<Tier> {
    match task {
        Task::Level(id) => Some(Code::of_level(&id.as_str().into())?.ok()?.tier()),
        Task::FieldCall(call) => Some(tier(*call)),
    }
}

pub fn is_playable(pack: &Pack, task: &Task) -> bool {
    call_tier(task).is_some() || level_of(pack, task).is_some()
}

/// The first job not done, of `preferred` if it has one, or else of whichever assignment is due first.
pub fn next_job<'a>(
    pack: &Pack,
    all: &'a [Work<'a>],
    preferred: Option<AssignmentId>,
) -> Option<(&'a Work<'a>, usize)> {
    let is_waiting = |work: &&Work<'_>| {
        work.assignment.exam.is_none() && matches!(work.state, WorkState::Open | WorkState::Overdue)
    };
    let first_undone = |work: &'a Work<'a>| {
        let mut jobs = work.assignment.jobs.iter().zip(&work.jobs);
        Some((work, jobs.position(|(task, job)| !job.is_done && is_playable(pack, task))?))
    };
    let undone = all.iter().filter(is_waiting).filter_map(first_undone);
    undone.min_by_key(|(work, _)| (Some(work.assignment.id) != preferred, work.due()))
}

/// An assigned job is open whatever the unlock order.
pub fn with_assigned(
    mut settings: StudentSettings,
    roll: &Roll,
    student: Student,
    now: Timestamp,
) -> StudentSettings {
    if let Student::Id(id) = student {
        settings
            .unlocked
            .extend(roll.course(roll.term(), now).open_levels(id).into_iter().map(str::to_owned));
    }
    settings
}

#[cfg(test)]
mod tests {
    use jiff::civil::date;
    use jiff::tz::TimeZone;
    use records::course::file::{self, Reading};

    use super::*;

    fn read(course: &ShippedCourse) -> file::CourseFile {
        let pack = crate::packs::built_in().unwrap();
        let listed = pack.levels.iter().filter(|level| level.is_listed());
        let levels: Vec<_> = listed.map(|level| (level.id.to_string(), level.title.clone())).collect();
        let start = date(2027, 1, 11);
        let reading = Reading {
            levels: &levels,
            sections: &[],
            section: None,
            today: start,
            zone: &TimeZone::UTC,
            start: Some(start),
            order: None,
            skips_unknown_jobs: true,
        };
        file::read(course.name, course.bytes, &reading).unwrap()
    }

    #[test]
    fn every_job_of_every_shipped_course_is_built_in() {
        for course in shipped() {
            assert_eq!(read(&course).unknown_jobs, [""; 0], "{}", course.name);
        }
    }

    #[test]
    fn the_shipped_courses_say_what_they_leave_out_and_share_no_name() {
        let mut names = std::collections::HashSet::new();
        for course in shipped() {
            assert!(
                course.title != course.name && !course.covers.is_empty() && !course.leaves_out.is_empty()
            );
            for row in read(&course).rows {
                assert!(names.insert(row.name.to_lowercase()), "{}", row.name);
            }
        }
        assert_eq!(names.iter().filter(|name| name.starts_with("week ")).count(), 16);
    }
}
