//! A page for each student, to print or to hand on. It needs no other file and runs no script.

use std::sync::Arc;

use jiff::tz::TimeZone;
use words::{Argument, Finding, Language, finding, translated};

use super::columns::NO_CLOCK;
use super::results::{Best, Results, with_unlisted};
use super::text::{FileNames, html};
use super::{File, Level, instant};
use crate::course::Mark;
use crate::{ExamJob, LevelInfo, MistakeCount, Profile, Roll, Timestamp};

const STYLE: &str = include_str!("report.css");
/// What fits on a sheet of Letter or A4.
const MAX_LEVEL_ROWS: usize = 46;
const MAX_SKILLS: usize = 35;
const MAX_EXAM_JOBS: usize = 12;
const MAX_MISTAKES: usize = 3;

/// Made one at a time. Dates are given in `zone`. Each is in its student's language, if that is one of `languages`.
pub fn reports<'a>(
    roll: &'a Roll,
    catalog: &'a [Level],
    class: &'a [Profile],
    zone: &'a TimeZone,
    languages: &'a [Arc<Language>],
) -> impl Iterator<Item = File> + 'a {
    let mut names = FileNames::default();
    class.iter().map(move |student| {
        let results = Results::new(roll, student);
        let catalog = &with_unlisted(roll, catalog, [&results]);
        let page = Page { roll, catalog, student, zone, results };
        let preferences = roll.preferences(student.student());
        let language = languages.iter().find(|it| Some(it.tag()) == preferences.language());
        let bytes = words::in_language(language.cloned(), || page.whole()).into_bytes();
        let words = format!("report {} {} {}", student.family, student.given, student.school_id);
        File { name: names.next(&words, "html"), bytes }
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
        let id = Some(&self.student.school_id)
            .filter(|id| !id.is_empty())
            .map(|id| finding!("print-id", id = Argument::Verbatim(id.clone())).to_string());
        let facts = id.into_iter().chain(self.student.sections.clone());
        let facts: Vec<_> = facts.chain([self.term()]).collect();
        let body = [self.totals(), self.levels(), self.skills(), self.exams(), self.mistakes()].join("\n");
        let (tag, brand) = (html(&words::language_tag()), say(finding!("print-brand")));
        let title = say(finding!("print-title", name = Argument::Verbatim(self.student.name())));
        let mut footer = say(finding!("print-footer"));
        if tag != words::ENGLISH {
            footer = format!("{footer} {}", say(finding!("print-origin")));
        }
        format!(
            "<!DOCTYPE html>\n<html lang=\"{tag}\">\n<meta charset=\"utf-8\">\n\
             <meta name=\"viewport\" content=\"width=760\">\n\
             <title>{title}</title>\n<style>\n{STYLE}</style>\n\
             <header><p class=\"brand\">{brand}</p><h1>{name}</h1><p>{}</p></header>\n\
             {body}\n<footer>{footer}</footer>\n</html>\n",
            html(&facts.join(" · "))
        )
    }

    /// By the name that the instructor gave it, if it has one.
    fn term(&self) -> String {
        let (name, numbered) =
            (self.roll.term_name(self.student.term), finding!("print-term", number = self.student.term.0));
        if name == words::in_english(|| numbered.to_string()) { numbered.to_string() } else { name }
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
        let of = |count: usize| format!("<small>{}</small>", say(finding!("print-of", count)));
        let totals = [
            (format!("{} {}", played.len(), of(self.catalog.len())), finding!("print-played")),
            (average.map_or("–".into(), |average| format!("{average}%")), finding!("print-average")),
            (format!("{stars} {}", of(self.catalog.len() * 3)), finding!("print-stars")),
            (self.results.attempts.to_string(), finding!("print-attempts")),
            (
                format!("{} <small>h</small> {} <small>min</small>", minutes / 60, minutes % 60),
                finding!("print-in-the-lab"),
            ),
        ];
        let totals = totals.map(|(figure, label)| format!("<p><b>{figure}</b>{}</p>", say(label)));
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
        let columns = [
            finding!("print-column-level"),
            finding!("print-column-best"),
            finding!("print-column-stars"),
            finding!("print-column-tries"),
            finding!("print-column-last"),
        ];
        let head = format!("<tr>{}</tr>", columns.map(|it| format!("<th>{}</th>", say(it))).concat());
        let tables =
            [&rows[..half], &rows[half..]].map(|rows| format!("<table>{head}\n{}</table>", rows.concat()));
        section(finding!("print-levels"), "halves", &tables, &more)
    }

    fn level_rows(&self, wanted: impl Fn(&Level) -> bool) -> Vec<String> {
        let mut rows = Vec::new();
        let levels: Vec<_> = self.catalog.iter().filter(|level| wanted(level)).collect();
        for levels in levels.chunk_by(|one, next| one.game == next.game) {
            rows.push(format!(
                "<tr class=\"game\"><td colspan=\"5\">{}</td></tr>\n",
                html(&translated(&levels[0].game))
            ));
            rows.extend(levels.iter().map(|level| self.level_row(level)));
        }
        rows
    }

    fn level_row(&self, level: &Level) -> String {
        let title = html(&translated(if level.title.is_empty() { &level.info.id } else { &level.title }));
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
        let day = instant(time).map(|it| self.zone.to_datetime(it));
        let day = day
            .map(|it| say(finding!("print-date", month = i32::from(it.month()), day = i32::from(it.day()))));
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
                html(&translated(&skill.skill)),
                skill.mastered,
                skill.levels
            )
        });
        section(finding!("print-skills"), "skills", &bars.collect::<Vec<_>>(), &more)
    }

    fn exams(&self) -> String {
        let has_one_section = self.results.exams.keys().all(|job| self.student.sections == [&*job.section]);
        let job = |(job, best): (&ExamJob, &Option<u8>)| {
            let best = best.map_or(say(finding!("print-not-tried")), |percent| format!("<b>{percent}%</b>"));
            let section = if has_one_section { String::new() } else { format!(" ({})", html(&job.section)) };
            format!("<p>{}{section}: {best}</p>\n", say(finding!("print-job", number = job.number)))
        };
        let mut jobs: Vec<_> = self.results.exams.iter().map(job).collect();
        for work in self.roll.course(self.student.term, NO_CLOCK).work_of(self.student.id) {
            if let (Some(_), Mark::Percent(percent)) = (work.assignment.exam, work.mark) {
                jobs.push(format!("<p>{}: <b>{percent}%</b></p>\n", html(&work.assignment.name)));
            }
        }
        let more = left_out(&mut jobs, MAX_EXAM_JOBS);
        section(finding!("print-exam"), "exams", &jobs, &more)
    }

    fn mistakes(&self) -> String {
        let mistakes = self.roll.common_mistakes(std::slice::from_ref(self.student));
        let lines = mistakes
            .iter()
            .take(MAX_MISTAKES)
            .map(|it| format!("<p><b>{}×</b> {}</p>\n", it.count, html(&self.describe(it))));
        section(finding!("print-mistakes"), "mistakes", &lines.collect::<Vec<_>>(), "")
    }

    /// A translation is made from the finding that was saved with the student's latest such mistake.
    fn describe(&self, common: &MistakeCount) -> String {
        if words::language_tag() == words::ENGLISH {
            return common.text.clone();
        }
        let history = self.roll.history_in(self.student.term, self.student.student());
        for attempt in history.filter_map(|summary| self.roll.attempt(summary)) {
            let mut mistakes = attempt.body.told_mistakes();
            if let Some((own, told)) = mistakes.find(|(own, _)| own.code == common.code) {
                let like_this = finding!("print-like-this", mistake = Argument::Verbatim(told.clone()));
                return if own.text == common.text { told } else { like_this.to_string() };
            }
        }
        common.text.clone()
    }
}

/// A pack may bring its own translation, so that too is kept as text.
fn say(finding: Finding) -> String {
    html(&finding.to_string())
}

/// Nothing, if there are no items.
fn section(heading: Finding, class: &str, items: &[String], note: &str) -> String {
    match items {
        [] => String::new(),
        _ => format!("<h2>{}{note}</h2>\n<div class=\"{class}\">\n{}</div>", say(heading), items.concat()),
    }
}

/// Cuts a list to what fits, and returns a note of what that cost.
fn left_out<T>(items: &mut Vec<T>, room: usize) -> String {
    match items.drain(room.min(items.len())..).count() {
        0 => String::new(),
        count => format!(" <small>{}</small>", say(finding!("print-left-out", count))),
    }
}
