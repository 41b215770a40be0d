//! Each student's time in the lab, for a program that must account for it.

use std::io::{self, Write};

use super::text::Sheet;
use crate::{Profile, Roll};

pub fn hours_csv(roll: &Roll, class: &[Profile], output: impl Write) -> io::Result<()> {
    let mut sheet = Sheet::new(output)?;
    sheet.row(["student_id", "student", "sections", "hours", "seconds"])?;
    for student in class {
        let time = roll.lab_time(student);
        sheet.row([
            student.school_id.clone(),
            student.name(),
            student.sections.join("; "),
            format!("{:.2}", time.as_secs_f64() / 3600.0),
            format!("{:.0}", time.as_secs_f64().round()),
        ])?;
    }
    sheet.finish()
}
