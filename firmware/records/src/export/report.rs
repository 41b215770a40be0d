//! A page for each student, to print or to hand on. It needs no other file and runs no script.

use jiff::tz::TimeZone;

use super::columns::NO_CLOCK;
use super::results::{Best, Results, with_unlisted};
use super::text::{FileNames, html};
use super::{File, Level, instant};
use crate::course::Mark;
use crate::{ExamJob, LevelInfo, Profile, Roll, Timestamp};

const STYLE: &str = include_str!("report.css");
/// What fits on a sheet of Letter or A4.
const MAX_LEVEL_ROWS: usize = 46;
const MAX_SKILLS: usize = 35;
const MAX_EXAM_JOBS: usize = 12;
const MAX_MISTAKES: usize = 3;

/// Made one at a time. Dates are given in `zone`.
pub fn reports<'a>(
    roll: &'a Roll,
    catalog: &'a [Level],
    class: &'a [Profile],
    zone: &'a TimeZone,
) -> impl Iterator<Item = File> + 'a {
    let mut names = FileNames::default();
    class.iter().map(move |student| {
        let results = Results::new(roll, student);
        let catalog = &with_unlisted(roll, catalog, [&results]);
        let page = Page { roll, catalog, student, zone, results };
        let words = format!("report {} {} {}", student.family, student.given, student.school_id);
        File { name: names.next(&words, "html"), bytes: page.whole().into_bytes() }
    })
}

struct Page<'a> {
    roll: &'a Roll,
    catalog: &'a [Level],
    student: &'a Profile,
    zone: &'a TimeZone,
    results: Results,
}

impl Page<'_> {
    fn whole(&self) -> String {
        let name = html(&self.student.name());
        let id = Some(&self.student.school_id).filter(|id| !id.is_empty()).map(|id| format!("ID {id}"));
        let facts = id.into_iter().chain(self.student.sections.clone());
        let facts: Vec<_> = facts.chain([self.roll.term_name(self.student.term)]).collect();
        let body = [self.totals(), self.levels(), self.skills(), self.exams(), self.mistakes()].join("\n");
        format!(
            "<!DOCTYPE html>\n<html lang=\"en\">\n<meta charset=\"utf-8\">\n\
             <meta name=\"viewport\" content=\"width=760\">\n\
             <title>{name}: Tradebench report</title>\n<style>\n{STYLE}</style>\n\
             <header><p class=\"brand\">Tradebench student report</p><h1>{name}</h1><p>{}</p></header>\n\
             {body}\n<footer>A skill counts the levels finished in time with two stars or more. \
             A date marked ? came from a clock that may have been wrong.</footer>\n</html>\n",
            html(&facts.join(" · "))
        )
    }

    fn best(&self, level: &Level) -> Option<&Best> {
        self.results.levels.get(level.info.id.as_str())
    }

    fn totals(&self) -> String {
        let played: Vec<_> = self.catalog.iter().filter_map(|level| self.best(level)).collect();
        let percents: usize = played.iter().map(|best| usize::from(best.percent)).sum();
        let average = (percents + played.len() / 2).checked_div(played.len());
        let stars: u32 = played.iter().map(|best| u32::from(best.stars)).sum();
        let minutes = (self.roll.lab_time(self.student).as_secs() + 30) / 60;
        let totals = [
            (format!("{} <small>of {}</small>", played.len(), self.catalog.len()), "levels played"),
            (average.map_or("–".into(), |average| format!("{average}%")), "average best score"),
            (format!("{stars} <small>of {}</small>", self.catalog.len() * 3), "stars"),
            (self.results.attempts.to_string(), "attempts"),
            (format!("{} <small>h</small> {} <small>min</small>", minutes / 60, minutes % 60), "in the lab"),
        ];
        let totals = totals.map(|(figure, label)| format!("<p><b>{figure}</b>{label}</p>"));
        format!("<div class=\"totals\">{}</div>", totals.concat())
    }

    /// Every level if they all fit, and otherwise those that were played.
    fn levels(&self) -> String {
        let mut rows = self.level_rows(|_| true);
        if rows.len() > MAX_LEVEL_ROWS {
            rows = self.level_rows(|level| self.best(level).is_some());
        }
        let more = left_out(&mut rows, MAX_LEVEL_ROWS);
        let mut half = rows.len().div_ceil(2);
        // A game's name stays above its first level.
        half -= usize::from(half > 1 && rows[half - 1].starts_with("<tr class=\"game\""));
        let head = "<tr><th>Level</th><th>Best</th><th>Stars</th><th>Tries</th><th>Last</th></tr>";
        let tables =
            [&rows[..half], &rows[half..]].map(|rows| format!("<table>{head}\n{}</table>", rows.concat()));
        section("Levels", "halves", &tables, &more)
    }

    fn level_rows(&self, wanted: impl Fn(&Level) -> bool) -> Vec<String> {
        let mut rows = Vec::new();
        let levels: Vec<_> = self.catalog.iter().filter(|level| wanted(level)).collect();
        for levels in levels.chunk_by(|one, next| one.game == next.game) {
            rows.push(format!("<tr class=\"game\"><td colspan=\"5\">{}</td></tr>\n", html(&levels[0].game)));
            rows.extend(levels.iter().map(|level| self.level_row(level)));
        }
        rows
    }

    fn level_row(&self, level: &Level) -> String {
        let title = html(if level.title.is_empty() { &level.info.id } else { &level.title });
        let Some(best) = self.best(level) else {
            return format!("<tr class=\"untried\"><td>{title}</td><td>–</td><td colspan=\"3\"></td></tr>\n");
        };
        let stars: String = (0..3).map(|star| if star < best.stars { '★' } else { '☆' }).collect();
        format!(
            "<tr><td>{title}</td><td><b>{}%</b></td><td class=\"stars\">{stars}</td><td>{}</td><td>{}</td></tr>\n",
            best.percent,
            best.attempts,
            self.date(best.last)
        )
    }

    fn date(&self, time: Timestamp) -> String {
        let day = instant(time).map(|it| self.zone.to_datetime(it).strftime("%b %-d").to_string());
        day.unwrap_or_default() + if time.trusted { "" } else { "?" }
    }

    /// The skills with the most levels behind them come first.
    fn skills(&self) -> String {
        let levels: Vec<LevelInfo> = self.catalog.iter().map(|level| level.info.clone()).collect();
        let mut skills = self.roll.mastery(std::slice::from_ref(self.student), &levels);
        skills.sort_by_key(|skill| std::cmp::Reverse(skill.levels));
        let more = left_out(&mut skills, MAX_SKILLS);
        let bars = skills.iter().map(|skill| {
            let bar = format!("<span class=\"bar\"><i style=\"width:{}%\"></i></span>", skill.percent());
            format!(
                "<p><span>{}</span><b>{}/{}</b>{bar}</p>\n",
                html(&skill.skill),
                skill.mastered,
                skill.levels
            )
        });
        section("Skills", "skills", &bars.collect::<Vec<_>>(), &more)
    }

    fn exams(&self) -> String {
        let has_one_section = self.results.exams.keys().all(|job| self.student.sections == [&*job.section]);
        let job = |(job, best): (&ExamJob, &Option<u8>)| {
            let best = best.map_or("not tried".into(), |percent| format!("<b>{percent}%</b>"));
            let section = if has_one_section { String::new() } else { format!(" ({})", html(&job.section)) };
            format!("<p>Job {}{section}: {best}</p>\n", job.number)
        };
        let mut jobs: Vec<_> = self.results.exams.iter().map(job).collect();
        for work in self.roll.course(self.student.term, NO_CLOCK).work_of(self.student.id) {
            if let (Some(_), Mark::Percent(percent)) = (work.assignment.exam, work.mark) {
                jobs.push(format!("<p>{}: <b>{percent}%</b></p>\n", html(&work.assignment.name)));
            }
        }
        let more = left_out(&mut jobs, MAX_EXAM_JOBS);
        section("Exam", "exams", &jobs, &more)
    }

    fn mistakes(&self) -> String {
        let mistakes = self.roll.common_mistakes(std::slice::from_ref(self.student));
        let lines = mistakes
            .iter()
            .take(MAX_MISTAKES)
            .map(|it| format!("<p><b>{}×</b> {}</p>\n", it.count, html(&it.text)));
        section("What to work on", "mistakes", &lines.collect::<Vec<_>>(), "")
    }
}

/// Nothing, if there are no items.
fn section(heading: &str, class: &str, items: &[String], note: &str) -> String {
    match items {
        [] => String::new(),
        _ => format!("<h2>{heading}{note}</h2>\n<div class=\"{class}\">\n{}</div>", items.concat()),
    }
}

/// Cuts a list to what fits, and returns a note of what that cost.
fn left_out<T>(items: &mut Vec<T>, room: usize) -> String {
    match items.drain(room.min(items.len())..).count() {
        0 => String::new(),
        count => format!(" <small>({count} more not shown)</small>"),
    }
}
