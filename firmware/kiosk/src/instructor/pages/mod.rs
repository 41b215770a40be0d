//! The instructor's pages. Only a [`Desk`] shows them, and only a right PIN makes one.

mod attempts;
mod class;
mod exam;
mod grid;
mod notices;
mod outcome;
mod record_store;
mod sticks;
mod student;
mod upkeep;

use content::Game;
use records::{Profile, Student, Timestamp};
use ui::screens::{Glyph, Screen, Tone};

pub use self::class::skill_rows;
use crate::app::{Desk, DeskIntent};
use crate::model::intent::Intent;
use crate::model::lobby::{Lobby, Page};
use crate::screens::names::{self, shortened};
use crate::screens::sheet::{Row, Sheet};
use crate::screens::{Context, Control, Shown, counted};

pub fn shown(page: Page) -> Shown {
    let name = match page {
        Page::Home => "instructor",
        Page::Sections => "sections",
        Page::Grid(_) => return Shown { screen: Screen::Grid, name: "class-grid" },
        Page::ExamResults => return Shown { screen: Screen::Grid, name: "exam-results" },
        Page::Exam => "exam",
        Page::Pins => "pins",
        Page::Tries(_) => "exam-tries",
        Page::PastTerms => "past-terms",
        Page::Notices => "notices",
        Page::Skills(_) => "skills",
        Page::Mistakes => "mistakes",
        Page::Students => "students",
        Page::Student(_) => "student",
        Page::Attempts(_) => "attempts",
        Page::Attempt(..) => "attempt",
        Page::Unlocks(_) => "unlocks",
        Page::Remove(_) => "remove-student",
        Page::Rosters => "rosters",
        Page::Backups => "backups",
        Page::Content => "content",
        Page::Clock => "clock",
        Page::EndTerm => "end-term",
        Page::Outcome => "outcome",
    };
    Shown { screen: Screen::Sheet, name }
}

pub fn show(context: &mut Context<'_>, desk: &Desk, page: Page) {
    let sheet = match page {
        Page::Home => home(context, desk),
        Page::Sections => {
            Sheet { rows: section_rows(context, desk), columns: 2, ..sheet("Choose a section", "") }
        }
        Page::Exam => exam::show(context, desk),
        Page::Pins => exam::pins(context, desk),
        Page::Tries(id) => exam::tries(context, id),
        Page::PastTerms => sticks::past_terms(context),
        Page::Notices => notices::show(context),
        Page::ExamResults => return grid::show_exam(context, desk),
        Page::Grid(game) => return grid::show_game(context, desk, game),
        Page::Skills(student) => class::skills(context, desk, student),
        Page::Mistakes => class::mistakes(context, desk),
        Page::Students => class::students(context, desk),
        Page::Student(student) => student::overview(context, student),
        Page::Attempts(student) => attempts::list(context, student),
        Page::Attempt(student, number, tab) => attempts::detail(context, student, number, tab),
        Page::Unlocks(student) => student::unlocks(context, student),
        Page::Remove(id) => student::remove(context, id),
        Page::Rosters => sticks::rosters(context, desk),
        Page::Backups => sticks::backups(context, desk),
        Page::Content => upkeep::content(context, desk),
        Page::Clock => upkeep::clock(desk),
        Page::EndTerm => upkeep::end_term(context),
        Page::Outcome => outcome::show(context, desk),
    };
    sheet.show(context);
}

fn sheet(title: impl Into<String>, subtitle: impl Into<String>) -> Sheet {
    Sheet { back: Some(Intent::Back), ..Sheet::new(title, subtitle) }
}

fn link(id: &str, title: &str, note: impl Into<String>, glyph: Glyph, page: Page) -> Row {
    Row::new(title, note).marked(glyph, Tone::Plain).opens(id, Lobby::Desk(page))
}

fn section_title(desk: &Desk) -> &str {
    desk.section.as_deref().unwrap_or("All students")
}

fn class_of(context: &Context<'_>, desk: &Desk) -> Vec<Profile> {
    context.lab.class(desk.section.as_deref())
}

fn name_of(context: &Context<'_>, student: Student) -> String {
    let Student::Id(id) = student else { return "Guest".into() };
    context.lab.profile(id).as_ref().map(names::name).unwrap_or_default()
}

/// A question mark follows a date that the kiosk's clock could not vouch for.
fn date(time: Timestamp) -> String {
    let moment = jiff::Timestamp::from_millisecond(time.unix_ms as i64).unwrap_or_default();
    let local = moment.to_zoned_datetime(jiff::tz::TimeZone::system());
    format!("{}{}", local.strftime("%b %-d, %Y, %H:%M"), if time.trusted { "" } else { " (?)" })
}

fn home(context: &Context<'_>, desk: &Desk) -> Sheet {
    let class = class_of(context, desk);
    let mut sheet = Sheet {
        columns: 3,
        row_height: 76.0,
        ..Sheet::new("Instructor", record_store::sync_summary(context))
    };
    sheet.header_keys = vec![
        Control::new("section", shortened(section_title(desk), 22), Lobby::Desk(Page::Sections))
            .glyph(Glyph::Down),
        Control::new("lock", "Lock", Intent::SignOut).glyph(Glyph::Lock).primary(true),
    ];
    let (backup, tone) = upkeep::backup_age(context);
    let plain = |id, title, note: &str, glyph, lobby: Lobby| {
        Row::new(title, note).marked(glyph, Tone::Plain).opens(id, lobby)
    };
    sheet.rows = vec![
        link("grid", "Class Grid", "Students by levels", Glyph::Blueprint, Page::Grid(Game::CircuitBreaker)),
        link("skills", "Skills", "What the class has mastered", Glyph::Chart, Page::Skills(None)),
        link("mistakes", "Mistakes", "The commonest first", Glyph::Alert, Page::Mistakes),
        link(
            "students",
            "Students",
            format!("{}: attempts, time, unlocks", counted(class.len(), "name")),
            Glyph::Person,
            Page::Students,
        ),
        link("exam", "Exam", "Field Calls for a section", Glyph::Phone, Page::Exam),
        link("rosters", "Import a Roster", "CSV or Excel, from a stick", Glyph::Plus, Page::Rosters),
        sticks::export_row(context),
        Row { tone, ..link("backups", "Backups", backup, Glyph::Stick, Page::Backups) },
        link("content", "Content", "Updates and rollback", Glyph::Book, Page::Content),
        plain("settings", "Settings", "Sound, motion, board check", Glyph::Gear, Lobby::Settings),
        link("clock", "Date and Time", "For dating attempts", Glyph::Clock, Page::Clock),
        link("end-term", "End the Term", "Start afresh, and keep the old", Glyph::Replay, Page::EndTerm),
        link("past-terms", "Past Terms", "Export an earlier term", Glyph::Up, Page::PastTerms),
        plain("about", "About", "Name and versions", Glyph::Help, Lobby::About),
    ];
    match notices::row(context) {
        notices @ Row { tone: Tone::Bad, .. } => sheet.rows.insert(0, notices),
        notices => sheet.rows.push(notices),
    }
    sheet
}

/// The whole roster comes first.
fn section_rows(context: &Context<'_>, desk: &Desk) -> Vec<Row> {
    let room = names::room(context.geometry.screen.width, 2);
    let row = |(place, section): (usize, Option<String>)| {
        let size = counted(context.lab.class(section.as_deref()).len(), "student");
        let row =
            Row::new(shortened(&names::legible(section.as_deref().unwrap_or("All students")), room), size);
        let tap = Control::new(format!("section.{place}"), "", DeskIntent::ChooseSection(section.clone()));
        Row { tap: Some(tap.selected(section == desk.section)), ..row }
    };
    let all = [None].into_iter().chain(context.lab.sections().into_iter().map(Some));
    all.enumerate().map(row).collect()
}
