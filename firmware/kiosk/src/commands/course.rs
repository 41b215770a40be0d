//! `course`: importing, adopting and listing assignments.

use std::io::{Write, stdout};
use std::path::PathBuf;

use anyhow::{Context, Result, anyhow, ensure};
use clap::{Args, Subcommand, ValueEnum};
use records::Edit;
use records::course::file::{DateOrder, read_day};
use records::course::{Assignment, LatePolicy};
use serde_json::{Value, json};

use super::roster::check_section;
use super::{load_pack, open_runner, open_store, read_roll};
use crate::commands::options::Options;
use crate::instructor::errands::{self, CourseReader, Line};
use crate::model::course;
use crate::model::library;
use crate::words::counted;

#[derive(Subcommand)]
pub enum CourseCommand {
    /// Adds or updates assignments from a spreadsheet with the columns Assignment, Section, Opens, Due and Jobs
    Import {
        /// The spreadsheet: CSV or xlsx
        file: PathBuf,
        #[command(flatten)]
        reading: ReadingArgs,
    },
    /// Assigns a course that ships with the program, or lists those that do
    Adopt {
        /// Such as first-year
        #[arg(requires = "start")]
        name: Option<String>,
        #[command(flatten)]
        reading: ReadingArgs,
    },
    /// Lists this term's assignments and exams, by due date
    List {
        /// Prints a JSON array
        #[arg(long)]
        json: bool,
        /// Only those that this section has
        #[arg(long, value_name = "NAME")]
        section: Option<String>,
    },
    /// Deletes an assignment, and keeps the students' attempts
    Remove {
        /// Its name
        name: String,
        /// Only this section's [default: every section's]
        #[arg(long, value_name = "NAME")]
        section: Option<String>,
    },
    /// Sets what late work loses, or says what it does
    Late {
        /// The percentage for each day, or 0 for none
        #[arg(value_parser = clap::value_parser!(u8).range(0..=100))]
        percent_a_day: Option<u8>,
        /// The most that it can lose, as a percentage
        #[arg(long, value_name = "N", default_value_t = 100, requires = "percent_a_day", value_parser = clap::value_parser!(u8).range(0..=100))]
        most: u8,
    },
}

#[derive(Args)]
pub struct ReadingArgs {
    /// For assignments that name no section [default: everyone]
    #[arg(long, value_name = "NAME")]
    section: Option<String>,
    /// The first day of week 1, for dates such as "week 3"
    #[arg(long, value_name = "DATE")]
    start: Option<String>,
    /// How to read a date such as 03/04/2027 [default: as the file's other dates show]
    #[arg(long, value_name = "ORDER")]
    dates: Option<Order>,
}

#[derive(Clone, Copy, ValueEnum)]
enum Order {
    MonthFirst,
    DayFirst,
}

pub fn run(options: &Options, command: CourseCommand) -> Result<()> {
    let lines = match command {
        CourseCommand::Import { file, reading } => {
            return read(options, reading, |reader| reader.import(&file, &file.display().to_string()));
        }
        CourseCommand::Adopt { name: Some(name), reading } => {
            let all = course::shipped();
            let names = all.iter().map(|course| course.name).collect::<Vec<_>>().join(", ");
            let course = all.iter().find(|course| course.name.eq_ignore_ascii_case(&name));
            let course =
                course.with_context(|| format!("there is no course `{name}`; the courses are: {names}"))?;
            return read(options, reading, |reader| reader.adopt(course));
        }
        CourseCommand::Adopt { name: None, .. } => shipped(),
        CourseCommand::List { json, section } => list(options, json, section.as_deref())?,
        CourseCommand::Remove { name, section } => remove(options, &name, section.as_deref())?,
        CourseCommand::Late { percent_a_day, most } => {
            let mut store = open_store(options)?;
            if let Some(percent_a_day) = percent_a_day {
                store.edit(Edit::LatePolicy(LatePolicy { percent_a_day, most_percent: most }))?;
            }
            vec![format!("{}.", store.roll().late_policy(store.roll().term()))]
        }
    };
    lines.iter().try_for_each(|line| Ok(writeln!(stdout(), "{line}")?))
}

fn read(
    options: &Options,
    args: ReadingArgs,
    import: impl FnOnce(&CourseReader<'_>) -> Result<Vec<Line>>,
) -> Result<()> {
    let (_saves, runner) = open_runner(options)?;
    let mut pack = load_pack(options)?;
    library::add_made_jobs(&mut pack, &runner.saves.roll());
    let mut reader = CourseReader::new(&runner, &errands::catalog(&pack), args.section);
    reader.order = args.dates.map(|order| match order {
        Order::MonthFirst => DateOrder::MonthFirst,
        Order::DayFirst => DateOrder::DayFirst,
    });
    let start = args.start.map(|text| read_day(&text, &reader.reading()));
    reader.start = start.transpose().map_err(|cause| anyhow!("--start: {cause}"))?;
    super::records::print(import(&reader)?)
}

fn shipped() -> Vec<String> {
    let mut lines = Vec::new();
    for course in course::shipped() {
        lines.push(format!("{}: {}", course.name, course.title));
        lines.extend(course.covers.iter().map(|topic| format!("  Covers: {topic}")));
        lines.extend(course.leaves_out.iter().map(|topic| format!("  Does not cover: {topic}")));
    }
    lines
}

fn is_called(text: &str, name: &str) -> bool {
    text.to_lowercase() == name.trim().to_lowercase()
}

fn list(options: &Options, as_json: bool, section: Option<&str>) -> Result<Vec<String>> {
    let roll = read_roll(options)?;
    check_section(&roll, None, section)?;
    let mut all = roll.assignments(roll.term());
    all.retain(|it| it.section.as_deref().zip(section).is_none_or(|(own, wanted)| is_called(own, wanted)));
    let jobs = |it: &Assignment| Vec::from_iter(it.jobs.iter().map(ToString::to_string));
    let stage = |it: &Assignment| it.exam.map(|exam| format!("{:?}", exam.stage).to_lowercase());
    if as_json {
        let entry = |it: &Assignment| {
            let (opens, due) =
                (it.opens.map(|opens| opens.local().date().to_string()), it.due.local().date().to_string());
            let mut entry = json!({ "name": it.name, "section": it.section, "opens": opens, "due": due, "jobs": jobs(it) });
            if let Some(stage) = stage(it) {
                entry["exam"] = stage.into();
            }
            entry
        };
        return Ok(vec![Value::from_iter(all.into_iter().map(entry)).to_string()]);
    }
    let line = |it: &Assignment| {
        let name = it.name.clone() + &stage(it).map(|stage| format!(" (exam, {stage})")).unwrap_or_default();
        let section = it.section.as_deref().unwrap_or("Everyone");
        format!(
            "{}  {section:<12} {name:<36} {}",
            it.due.local().strftime("%Y-%m-%d %H:%M"),
            jobs(it).join(" ")
        )
    };
    Ok(all.into_iter().map(line).collect())
}

fn remove(options: &Options, name: &str, section: Option<&str>) -> Result<Vec<String>> {
    let mut store = open_store(options)?;
    let roll = store.roll();
    let mut found = roll.assignments(roll.term());
    found.retain(|it| is_called(&it.name, name));
    found.retain(|it| {
        section.is_none_or(|wanted| it.section.as_deref().is_some_and(|own| is_called(own, wanted)))
    });
    ensure!(
        !found.is_empty(),
        "there is no such assignment as `{name}`; `tradebench course list` shows them all"
    );
    // An exam that has been sat is refused, so it goes first, before anything has been deleted.
    found.sort_by_key(|it| roll.dealt_in(it.id).is_empty());
    for assignment in &found {
        store.edit(Edit::DeleteAssignment(assignment.id))?;
    }
    Ok(vec![format!("Deleted {}.", counted(found.len(), "assignment"))])
}
