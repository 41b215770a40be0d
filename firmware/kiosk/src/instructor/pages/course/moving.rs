//! Moving the rest of a course by a week, for a week with no classes.

use jiff::ToSpan;
use records::Edit;
use records::course::{Assignment, AssignmentId, ExamStage, Moment};
use ui::screens::Glyph;

use super::{for_whom, schedule, standing, under};
use crate::model::course_page::CoursePage;
use crate::model::intent::InstructorIntent;
use crate::screens::names::legible;
use crate::screens::sheet::{Row, Sheet};
use crate::screens::{Context, Control};

/// Lists what the keys move: this assignment, and each for the same students that is due no earlier.
pub fn show(context: &Context<'_>, id: AssignmentId) -> Sheet {
    let Some(from) = context.roll.assignment(id) else { return standing::gone() };
    let now_ms = context.course().now_ms();
    // A later close would open it again.
    let is_closed_exam = |it: &Assignment| {
        it.exam.is_some_and(|exam| match exam.stage {
            ExamStage::Draft => false,
            ExamStage::Published => it.due.has_passed_by(now_ms),
            ExamStage::Closed => true,
        })
    };
    let theirs =
        context.roll.assignments(context.roll.term()).into_iter().filter(|it| it.section == from.section);
    let (before, mut rest): (Vec<_>, Vec<_>) = theirs.partition(|it| it.due < from.due);
    rest.retain(|it| !is_closed_exam(it));
    let shift = |moment: Moment, days: i64| {
        Moment::at(moment.local().saturating_add(days.days()), &context.installation.zone)
    };
    // It must make nobody late, and take in no earlier assignment that the next tap would move too.
    let sooner = shift(from.due, -7);
    let has_room = !sooner.has_passed_by(now_ms) && before.iter().all(|it| it.due < sooner);
    let key = |id, label, days: i64| {
        let moved = |&it: &&Assignment| {
            // What students may have begun stays open.
            let opens =
                it.opens.map(|opens| if opens.has_come_by(now_ms) { opens } else { shift(opens, days) });
            Assignment { opens, due: shift(it.due, days), ..it.clone() }
        };
        Control::new(id, label, InstructorIntent::Edit(Edit::Assign(rest.iter().map(moved).collect())))
    };
    let row = |it: &&Assignment| {
        let (state, glyph, tone) = schedule(context, it);
        Row::new(legible(&it.name), state).marked(glyph, tone)
    };
    Sheet {
        rows: rest.iter().map(row).collect(),
        keys: vec![
            key("week-earlier", "A Week Earlier", -7).glyph(Glyph::Back).enabled(has_room),
            key("week-later", "A Week Later", 7).glyph(Glyph::Next),
        ],
        ..under(CoursePage::Assignment(id), "Move dates", format!("{} · All of these move", for_whom(from)))
    }
}
