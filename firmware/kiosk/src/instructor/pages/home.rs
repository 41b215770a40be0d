//! The instructor's first page, and the choice of a section.

use content::Game;
use ui::screens::{Glyph, Tone};

use super::{kiosks, link, notices, overview, record_store, section_rows, section_title, sheet, upkeep};
use crate::instructor::state::Instructor;
use crate::model::course_page::CoursePage;
use crate::model::intent::Intent;
use crate::model::lobby::{Lobby, Page};
use crate::model::sandbox::SandboxPage;
use crate::screens::names::shortened;
use crate::screens::sheet::{Row, Sheet};
use crate::screens::{Context, Control};

const COLUMNS: usize = 5;

pub fn show(context: &Context<'_>, instructor: &Instructor) -> Sheet {
    let mut sheet = Sheet {
        columns: COLUMNS,
        row_height: 54.0,
        ..Sheet::new("Instructor", record_store::sync_summary(context))
    };
    sheet.header_keys = vec![
        Control::new("section", shortened(section_title(instructor), 22), Lobby::Instructor(Page::Sections))
            .glyph(Glyph::Down),
        Control::new("about", "About", Lobby::About).icon(Glyph::Help),
        Control::new("lock", "Lock", Intent::SignOut).glyph(Glyph::Lock).primary(true),
    ];
    let tile = |id, title, glyph, page| link(id, title, "", glyph, page);
    let plain =
        |id, title, glyph, lobby: Lobby| Row::new(title, "").marked(glyph, Tone::Plain).opens(id, lobby);
    sheet.rows = overview::answers(context, instructor).map(|row| Row { span: COLUMNS, ..row }).into();
    sheet.rows.extend([
        tile("course", "Course", Glyph::Book, Page::Course(CoursePage::Assignments)),
        tile("exams", "Exams", Glyph::Star, Page::Course(CoursePage::Exams)),
        tile("exam", "Quick Test", Glyph::Phone, Page::Exam),
        plain("sandbox", "Sandbox", Glyph::Bolt, Lobby::Sandbox(SandboxPage::Circuits)),
        tile("students", "Students", Glyph::Person, Page::Students),
        tile("rosters", "Rosters", Glyph::Plus, Page::Rosters),
        tile("grid", "Class Grid", Glyph::Blueprint, Page::Grid(Game::CircuitBreaker)),
        tile("skills", "Skills", Glyph::Chart, Page::Skills(None)),
        tile("mistakes", "Mistakes", Glyph::Alert, Page::Mistakes),
        kiosks::export_tile(context),
        kiosks::sync_tile(context),
        tile("content", "Content", Glyph::Down, Page::Content),
        plain("settings", "Settings", Glyph::Gear, Lobby::Settings),
        tile("clock", "Clock", Glyph::Clock, Page::Clock),
        tile("kiosk", "This Kiosk", Glyph::Plug, Page::ThisKiosk),
        tile("end-term", "End Term", Glyph::Replay, Page::EndTerm),
        tile("past-terms", "Past Terms", Glyph::Up, Page::PastTerms),
    ]);
    let (age, tone) = upkeep::backup_age(context);
    let backups = Row { tone, ..tile("backups", "Backups", Glyph::Stick, Page::Backups) };
    // One of the last two has room to say why it needs a look.
    sheet.rows.extend(match notices::row(context) {
        notices @ Row { tone: Tone::Bad, .. } => [backups, Row { span: 2, ..notices }],
        notices => [Row { span: 2, note: age, ..backups }, notices],
    });
    sheet
}

pub fn sections(context: &Context<'_>, instructor: &Instructor) -> Sheet {
    Sheet { rows: section_rows(context, instructor), columns: 2, ..sheet("Choose a section", "") }
}
