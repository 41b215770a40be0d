//! Where a whole course comes from: a spreadsheet on a stick, or one that ships.

use ui::screens::{Glyph, Tone};

use super::under;
use crate::instructor::pages::{section_title, sticks};
use crate::instructor::state::Instructor;
use crate::model::course::{self, ShippedCourse};
use crate::model::course_page::{CoursePage, DayFor};
use crate::model::errand::Errand;
use crate::model::intent::InstructorIntent;
use crate::screens::sheet::{Row, Sheet};
use crate::screens::{Context, Control, counted};

pub fn files(context: &mut Context<'_>, instructor: &Instructor) -> Sheet {
    let usual = if instructor.listing.files.is_empty() {
        "Put in a stick that holds a CSV or Excel file with the columns Assignment, Section, Opens, Due and Jobs."
    } else {
        "Tap the spreadsheet. Importing it again updates the assignments, and doubles none."
    };
    let import =
        |file| InstructorIntent::Errand(Errand::ImportCourse { file, section: instructor.section.clone() });
    let subtitle = format!("Rows with no section are for: {}", section_title(instructor));
    sticks::listing(
        context,
        instructor,
        usual,
        import,
        under(CoursePage::Assignments, "Import a course", subtitle),
    )
}

pub fn shipped() -> Sheet {
    let row = |(place, course): (usize, ShippedCourse)| {
        let note = format!(
            "Covers {}, and leaves out {}",
            counted(course.covers.len(), "topic"),
            course.leaves_out.len()
        );
        Row::new(course.title, note)
            .marked(Glyph::Book, Tone::Plain)
            .opens(format!("course.{}", course.name), CoursePage::Adopt(place))
    };
    Sheet {
        art: "help/plan".into(),
        row_height: 72.0,
        rows: course::shipped().into_iter().enumerate().map(row).collect(),
        ..under(CoursePage::Assignments, "Adopt a course", "Every assignment can be changed afterward")
    }
}

pub fn adopt(instructor: &Instructor, place: usize) -> Sheet {
    let Some(course) = course::shipped().into_iter().nth(place) else { return shipped() };
    let covered = course.covers.iter().map(|topic| Row::new("", topic).marked(Glyph::Check, Tone::Good));
    let left_out = course
        .leaves_out
        .iter()
        .map(|topic| Row::new("", format!("Not covered: {topic}")).marked(Glyph::Cross, Tone::Plain));
    let start =
        Control::new("start-date", "Pick the Start Date", CoursePage::Calendar(DayFor::Start(place), 0));
    Sheet {
        columns: 2,
        row_height: 62.0,
        rows: covered.chain(left_out).collect(),
        keys: vec![start.primary(true)],
        ..under(CoursePage::Shipped, &course.title, format!("For: {}", section_title(instructor)))
    }
}
