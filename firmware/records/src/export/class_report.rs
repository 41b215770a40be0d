//! The class on paper: who is behind, who is stuck, what to teach again, and how each assignment stands.

mod wiring;

use jiff::tz::TimeZone;

use super::text::html;
use super::{Level, find, instant};
use crate::course::{Lesson, Mark, Overview, Task, Work, WorkState};
use crate::{Profile, Roll, Timestamp};

const STYLE: &str = concat!(include_str!("report.css"), include_str!("class_report/charts.css"));
/// The class and the label of each part of an assignment's bar.
const PARTS: [(&str, &str); 5] = [
    ("done", "Done"),
    ("late", "Done late"),
    ("overdue", "Overdue"),
    ("open", "Still open"),
    ("excused", "Excused"),
];

/// What a class report is of.
pub struct ClassReport<'a> {
    pub roll: &'a Roll,
    pub catalog: &'a [Level],
    /// Of one term.
    pub class: &'a [Profile],
    pub title: &'a str,
    pub now: Timestamp,
    pub zone: &'a TimeZone,
}

impl ClassReport<'_> {
    /// One HTML file, which needs no other and runs no script.
    pub fn page(&self) -> String {
        let term = self.class.first().map_or(self.roll.term(), |student| student.term);
        let course = self.roll.course(term, self.now);
        let overview = course.overview(self.class);
        let work: Vec<_> = self.class.iter().map(|student| course.work_of(student.id)).collect();
        let body = [
            self.totals(&overview),
            self.behind(&overview),
            self.stuck(&overview),
            self.lessons(&overview),
            assignments(&work),
            self.students(&work),
        ];
        let (title, facts) =
            (html(self.title), html(&format!("{} · {}", self.roll.term_name(term), self.date(self.now))));
        format!(
            "<!DOCTYPE html>\n<html lang=\"en\">\n<meta charset=\"utf-8\">\n\
             <meta name=\"viewport\" content=\"width=760\">\n\
             <title>{title}: Tradebench class report</title>\n<style>\n{STYLE}</style>\n\
             <header><p class=\"brand\">Tradebench class report</p><h1>{title}</h1><p>{facts}</p></header>\n\
             {}\n<footer>{}. A date marked ? came from a clock that may have been wrong. \
             This report names students, so do not hand it out.</footer>\n</html>\n",
            body.concat(),
            self.roll.late_policy(term),
        )
    }

    fn date(&self, time: Timestamp) -> String {
        let day = instant(time).map(|it| self.zone.to_datetime(it).strftime("%b %-d, %Y").to_string());
        day.unwrap_or_default() + if time.trusted { "" } else { "?" }
    }

    /// With the school's id, if a classmate has the same name.
    fn name(&self, student: &Profile) -> String {
        let is_namesake = |it: &Profile| (&it.given, &it.family) == (&student.given, &student.family);
        if self.class.iter().filter(|it| is_namesake(it)).count() > 1 && !student.school_id.is_empty() {
            format!("{} ({})", student.name(), student.school_id)
        } else {
            student.name()
        }
    }

    fn hours(&self, student: &Profile) -> f64 {
        self.roll.lab_time(student).as_secs_f64() / 3600.0
    }

    fn job(&self, task: &Task) -> String {
        html(&match task {
            Task::Level(id) => find(self.catalog, id).map_or(id, |level| &level.title).clone(),
            Task::FieldCall(tier) => format!("Field Calls, {}", tier.keyword()),
        })
    }

    fn totals(&self, overview: &Overview) -> String {
        let hours = self.class.iter().fold(0.0, |sum, student| sum + self.hours(student));
        let totals = [
            (self.class.len().to_string(), "students"),
            (overview.behind.len().to_string(), "behind"),
            (overview.stuck.len().to_string(), "stuck"),
            (format!("{:.1}", hours / self.class.len().max(1) as f64), "lab hours each"),
        ];
        let totals = totals.map(|(figure, label)| format!("<p><b>{figure}</b>{label}</p>"));
        format!("<div class=\"totals\">{}</div>\n", totals.concat())
    }

    fn behind(&self, overview: &Overview) -> String {
        let rows =
            overview.behind.iter().map(|it| row(&self.name(&it.student), &html(&it.assignments.join(" · "))));
        section("Who is behind", rows, "Nobody has an assignment overdue.")
    }

    fn stuck(&self, overview: &Overview) -> String {
        let rows = overview.stuck.iter().map(|it| {
            let mistake = html(it.mistake.as_deref().unwrap_or_default());
            row(
                &self.name(&it.student),
                &format!("<b>{}</b>, {} tries. {mistake}", self.job(&it.task), it.tries),
            )
        });
        section("Who is stuck", rows, "Nobody has tried a job three times without passing.")
    }

    fn lessons(&self, overview: &Overview) -> String {
        let bars = overview.lessons.iter().map(|it| {
            let (count, of) = (it.examples.len(), self.class.len());
            let bar = bar(&[("overdue", count as f64)], of as f64);
            format!(
                "<div class=\"chart wide\"><span>{}</span>{bar}<b>{count} of {of}</b></div>\n",
                html(&it.text)
            )
        });
        let week =
            overview.last_worked.map(|last| format!(" <small>(the week to {})</small>", self.date(last)));
        let heading = format!("What to reteach{}", week.unwrap_or_default());
        let example = overview.lessons.iter().find_map(|lesson| self.example(lesson));
        section(&heading, bars.chain(example), "No mistakes were made.")
    }

    /// The wiring of a student who made the mistake, if it was made in wiring.
    fn example(&self, lesson: &Lesson) -> Option<String> {
        const MOST_READ: usize = 5;
        lesson.examples.iter().take(MOST_READ).find_map(|summary| {
            let student = self.class.iter().find(|it| it.student() == summary.student)?;
            let attempt = self.roll.attempt(summary)?.body;
            let mistake = attempt.mistakes.iter().find(|it| it.code == lesson.code)?;
            let kind = &attempt.phases.get(mistake.phase as usize)?.kind;
            let is_of_wiring = kind.starts_with("circuit") || attempt.phases.len() == 1;
            if !is_of_wiring {
                return None;
            }
            let drawing = wiring::drawing(&attempt)?;
            let level = find(self.catalog, &attempt.level);
            let title = level.map_or(attempt.marking().title.clone(), |it| it.title.clone());
            Some(format!(
                "<figure><figcaption><b>{}, {}.</b> {} This is the wiring as it was left.\
                 </figcaption>\n{drawing}</figure>\n",
                html(&self.name(student)),
                html(&title),
                html(&mistake.text),
            ))
        })
    }

    fn students(&self, work: &[Vec<Work<'_>>]) -> String {
        let most = self.class.iter().map(|student| self.hours(student)).fold(1.0, f64::max);
        let bars = self.class.iter().zip(work).map(|(student, work)| {
            let hours = self.hours(student);
            chart(
                &self.name(student),
                &bar(&[("hours", hours)], most),
                &format!("{hours:.1} h · {}", average(work.iter())),
            )
        });
        section("Lab hours and average mark", bars, "There are no students.")
    }
}

/// Those that have opened for someone.
fn assignments(work: &[Vec<Work<'_>>]) -> String {
    let mut bars = Vec::new();
    for (name, cells) in super::columns::by_name(work) {
        let cells: Vec<_> = cells.into_iter().flatten().collect();
        if cells.iter().all(|it| it.state == WorkState::Upcoming) {
            continue;
        }
        let part_of = |work: &Work<'_>| match work.state {
            WorkState::Done if work.was_late() => "late",
            WorkState::Done => "done",
            WorkState::Overdue => "overdue",
            WorkState::Open | WorkState::Upcoming => "open",
            WorkState::Excused => "excused",
        };
        let parts =
            PARTS.map(|(part, _)| (part, cells.iter().filter(|it| part_of(it) == part).count() as f64));
        let done = cells.iter().filter(|it| it.state == WorkState::Done).count();
        let figures = format!("{done} of {} · {}", cells.len(), average(cells.iter().copied()));
        bars.push(chart(name, &bar(&parts, cells.len() as f64), &figures));
    }
    if !bars.is_empty() {
        let legend = PARTS.map(|(part, label)| format!("<i class=\"{part}\"></i>{label}"));
        bars.push(format!("<p class=\"legend\">{}</p>\n", legend.concat()));
    }
    section("Assignments done, and average mark", bars, "No assignment has opened.")
}

fn average<'a>(work: impl Iterator<Item = &'a Work<'a>>) -> String {
    let percent = |work: &Work<'_>| {
        if let Mark::Percent(percent) = work.mark { Some(usize::from(percent)) } else { None }
    };
    let marks: Vec<_> = work.filter_map(percent).collect();
    (marks.iter().sum::<usize>() + marks.len() / 2)
        .checked_div(marks.len())
        .map_or("–".into(), |mean| format!("{mean}%"))
}

/// `text` is HTML already.
fn row(name: &str, text: &str) -> String {
    format!("<div class=\"row\"><b>{}</b><span>{text}</span></div>\n", html(name))
}

fn chart(name: &str, bar: &str, figures: &str) -> String {
    format!("<div class=\"chart\"><span>{}</span>{bar}<b>{figures}</b></div>\n", html(name))
}

fn bar(parts: &[(&str, f64)], whole: f64) -> String {
    let drawn = parts.iter().filter(|(_, size)| *size > 0.0);
    let parts = drawn.map(|(class, size)| {
        format!("<i class=\"{class}\" style=\"width:{:.1}%\"></i>", 100.0 * size / whole)
    });
    format!("<span class=\"stack\">{}</span>", parts.collect::<String>())
}

fn section(heading: &str, items: impl IntoIterator<Item = String>, if_empty: &str) -> String {
    let items: String = items.into_iter().collect();
    let body = if items.is_empty() { format!("<p class=\"untried\">{if_empty}</p>\n") } else { items };
    format!("<h2>{heading}</h2>\n{body}")
}
