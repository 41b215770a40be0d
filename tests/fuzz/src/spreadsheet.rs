//! A class list or a course, as text or as a workbook.

use jiff::civil::date;
use jiff::tz::TimeZone;
use records::course::file::{self, Reading};
use records::roster;

const CLASS: &str = "Student ID,Last Name,First Name,Section,Badge\r\n0071,Okafor,Ada,AM,B-17\r\n";
const GRADEBOOK: &str = "Student;ID;SIS User ID;Section\n  Points Possible;;;\n\"Núñez, José\";12;72;PM\n";
const COURSE: &str = "Assignment\tOpens\tDue\tJobs\nWeek 1\t1/13/27\tJan 15, 2027 3 pm\tcb-01, cb-02\n";

pub fn seeds() -> Vec<Vec<u8>> {
    let workbooks =
        ["classes", "course"].map(|it| crate::file(&format!("firmware/records/tests/school/{it}.xlsx")));
    let texts = [CLASS, GRADEBOOK, COURSE].map(Vec::from);
    texts.into_iter().chain(workbooks).chain([crate::file("content/courses/first-year.csv")]).collect()
}

pub fn read(bytes: &[u8]) -> bool {
    let reading = Reading {
        levels: &[("cb-01", "Dead Outlet"), ("cb-02", "Pantry Light")]
            .map(|(id, title)| (id.into(), title.into())),
        sections: &["AM".into(), "PM".into()],
        section: None,
        today: date(2026, 12, 30),
        zone: &TimeZone::UTC,
        start: Some(date(2027, 1, 11)),
        order: None,
        skips_unknown_jobs: true,
    };
    let as_course = file::read("a", bytes, &reading).map_err(|cause| cause.to_string());
    as_course.is_ok() | roster::read("a", bytes).map_err(|cause| cause.to_string()).is_ok()
}
