//! The gauges of mastery, on a student's own page and on the instructor's.

use records::Profile;

use super::Context;
use super::sheet::{Row, Sheet};
use crate::model::library::level_info;

pub fn fill(context: &Context<'_>, sheet: &mut Sheet, students: &[Profile]) {
    let levels: Vec<_> =
        context.pack.levels.iter().filter(|level| level.is_listed()).map(level_info).collect();
    let row = |skill: records::SkillMastery| Row {
        gauge: Some(f32::from(skill.percent()) / 100.0),
        value: format!("{}%", skill.percent()),
        ..Row::new(words::translated(skill.skill), "")
    };
    sheet.columns = 2;
    sheet.row_height = 38.0;
    sheet.rows = context.roll.mastery(students, &levels).into_iter().map(row).collect();
}
