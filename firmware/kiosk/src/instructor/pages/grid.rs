//! A section as students by levels, by assignments, or by the jobs of its quick test.

use std::collections::BTreeSet;

use content::{Game, Level};
use records::course::{Work, WorkState};
use records::{ExamJob, GridCell, Profile, Standing};
use slint::{ComponentHandle, Model};
use ui::screens::{Cell, Grid, StudentLine, Tone};

use super::common::mark_text;
use super::{class_of, section_title};
use crate::instructor::state::Instructor;
use crate::model::campaign::Campaign;
use crate::model::intent::Intent;
use crate::model::library::level_info;
use crate::model::lobby::{Lobby, Page};
use crate::screens::keys::pager;
use crate::screens::names::{legible, listed, shortened, student_id};
use crate::screens::{Context, Control};

/// The heights in `grid.slint`.
const CHROME: f64 = 134.0;
const ROW: f64 = 48.0;
const NAME_CHARACTERS: usize = 17;
const MOST_COLUMNS: usize = 22;

struct Column {
    id: String,
    heading: String,
}

struct Table<'a> {
    title: &'a str,
    legend: &'a str,
    columns: Vec<Column>,
    tabs: Vec<Control>,
}

fn column(level: &Level) -> Column {
    let heading = match level.race {
        Some(mode) => format!("{} {}", &mode.title()[..1], level.tier.title()),
        None => match level
            .id
            .as_str()
            .rsplit('-')
            .next()
            .filter(|end| end.trim_start_matches('t').parse::<u8>().is_ok())
        {
            Some(number) => number.to_uppercase(),
            None => level.title.split_whitespace().filter_map(|word| word.chars().next()).take(3).collect(),
        },
    };
    Column { id: level.id.to_string(), heading }
}

pub fn show_game(context: &mut Context<'_>, instructor: &Instructor, game: Game) {
    let (levels, roll) = (Campaign::in_order(context.pack, game), context.roll.clone());
    let infos: Vec<_> = levels.iter().copied().map(level_info).collect();
    let tab = |&it: &Game| {
        Control::new(format!("game.{it}"), it.title(), Lobby::Instructor(Page::Grid(it))).selected(it == game)
    };
    let table = Table {
        title: "Class grid",
        legend: "Best percent; filled green is mastered",
        columns: levels.into_iter().map(column).collect(),
        tabs: Game::ALL.iter().map(tab).collect(),
    };
    let mark = |best: GridCell| {
        (best.percent.to_string(), if best.progress.mastered { Tone::Good } else { Tone::Caution })
    };
    fill(context, instructor, table, |student| {
        let cells = roll.grid(std::slice::from_ref(student), &infos).into_iter().flat_map(|row| row.cells);
        cells.map(|best| best.map(mark).unwrap_or_default()).collect()
    });
}

pub fn show_exam(context: &mut Context<'_>, instructor: &Instructor) {
    let (section, roll) = (instructor.section.as_deref().unwrap_or_default(), context.roll.clone());
    // A job that has been sat stays, even once it is out of the exam.
    let mut jobs: BTreeSet<_> =
        class_of(context, instructor).iter().flat_map(|it| roll.exam_marks(it).into_keys()).collect();
    jobs.retain(|job| job.section.to_lowercase() == section.to_lowercase());
    let columns = jobs.iter().map(|job| Column { id: job.code.level_id(), heading: job.code.to_string() });
    let legend = "Best percent (tries); ! is a try over the limit";
    let table = Table { title: "Test results", legend, columns: columns.collect(), tabs: Vec::new() };
    fill(context, instructor, table, |student| {
        let all = roll.exam_tries(student.id, student.term);
        let mark = |job: &ExamJob| {
            let tries = all.iter().filter(|it| it.job == *job && it.standing != Standing::Voided);
            let marked = tries.clone().filter(|it| it.standing == Standing::Marked);
            let used = tries.count();
            let (over, tone) =
                if marked.clone().count() < used { ("!", Tone::Caution) } else { ("", Tone::Plain) };
            match marked.filter(|it| it.score.is_some()).map(|it| it.percent).max() {
                _ if used == 0 => Default::default(),
                Some(best) => (format!("{best} ({used}){over}"), tone),
                None => (format!("– ({used}){over}"), Tone::Caution),
            }
        };
        jobs.iter().map(mark).collect()
    });
}

pub fn show_marks(context: &mut Context<'_>, instructor: &Instructor) {
    let (roll, class) = (context.roll.clone(), class_of(context, instructor));
    let course = roll.course(roll.term(), context.saves.now());
    let work: Vec<_> = class.iter().map(|student| course.work_of(student.id)).collect();
    let assignments = records::export::by_name(&work);
    let column = |((name, _), number): (&(&str, _), usize)| {
        // "Week 12: Kitchens" is W12, and "Midterm" is Mid.
        let digits =
            name.split(|it: char| !it.is_ascii_digit()).find(|digits| (1..=2).contains(&digits.len()));
        let letters: String =
            name.chars().filter(|it| it.is_alphabetic()).take(if digits.is_some() { 1 } else { 3 }).collect();
        Column { id: format!("assignment.{number}"), heading: legible(&letters) + digits.unwrap_or_default() }
    };
    let columns = assignments.iter().zip(1..).map(column).collect();
    let legend = "Green is passed, yellow late, red overdue";
    let mark = |work: &Work<'_>| {
        let tone = match work.state {
            WorkState::Done if work.was_late() => Tone::Caution,
            WorkState::Done if work.is_below_pass() => Tone::Plain,
            WorkState::Done => Tone::Good,
            WorkState::Overdue => Tone::Bad,
            WorkState::Open | WorkState::Upcoming | WorkState::Excused => Tone::Plain,
        };
        match mark_text(work.mark) {
            blank if blank.is_empty() && tone == Tone::Bad => ("–".into(), tone),
            text => (text, tone),
        }
    };
    fill(context, instructor, Table { title: "Marks", legend, columns, tabs: Vec::new() }, |student| {
        let row = class.iter().position(|it| it.id == student.id).unwrap_or_default();
        assignments.iter().map(|(_, cells)| cells[row].map(mark).unwrap_or_default()).collect()
    });
}

/// `marks` gives a student's text and tone for every column.
fn fill(
    context: &mut Context<'_>,
    instructor: &Instructor,
    table: Table<'_>,
    marks: impl Fn(&Profile) -> Vec<(String, Tone)>,
) {
    let (screen, class) = (context.app.global::<Grid>(), class_of(context, instructor));
    let rows = (((context.geometry.screen.height - CHROME) / ROW) as usize).max(1);
    // A page is some of the students by some of the columns.
    let across = table.columns.len().div_ceil(MOST_COLUMNS).max(1);
    let pages = across * class.len().div_ceil(rows).max(1);
    context.page = context.page.min(pages - 1);
    let (first, top) = (context.page % across * MOST_COLUMNS, context.page / across * rows);
    let columns = || table.columns.iter().skip(first).take(MOST_COLUMNS);
    let section = shortened(section_title(instructor), 24);
    screen.set_title(table.title.into());
    screen
        .set_subtitle(format!("{section} · {} · Page {} of {pages}", table.legend, context.page + 1).into());
    screen.set_back(context.key(Control::new("back", "Back", Intent::Back)));
    screen.set_columns(ui::updated(
        screen.get_columns(),
        columns().map(|column| column.heading.as_str().into()),
    ));
    screen.set_pager(context.keys(screen.get_pager(), pager(context.page, pages)));
    screen.set_tabs(context.keys(screen.get_tabs(), table.tabs.iter().cloned()));
    let (drawn, names) = (screen.get_lines(), listed(&class, NAME_CHARACTERS));
    let line = |(index, student): (usize, &Profile)| {
        let (id, open) = (student_id(student), Lobby::Instructor(Page::Student(student.student())));
        let cell = |(column, (text, tone)): (&Column, (String, Tone))| Cell {
            id: format!("{id}.{}", column.id).into(),
            text: text.into(),
            tone,
        };
        let cells = columns().zip(marks(student).into_iter().skip(first)).map(cell);
        StudentLine {
            cells: ui::updated(drawn.row_data(index).map(|line| line.cells).unwrap_or_default(), cells),
            key: context.key(Control::new(&id, &names[top + index], open)),
        }
    };
    screen
        .set_lines(ui::updated(screen.get_lines(), class.iter().skip(top).take(rows).enumerate().map(line)));
}
