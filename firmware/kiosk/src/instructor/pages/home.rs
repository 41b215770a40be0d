//! The instructor's first page, and the choice of a section.

use content::Game;
use ui::screens::{Glyph, Tone};

use super::{class_of, link, notices, record_store, section_rows, section_title, sheet, sticks, upkeep};
use crate::instructor::state::Instructor;
use crate::model::intent::Intent;
use crate::model::lobby::{Lobby, Page};
use crate::screens::names::shortened;
use crate::screens::sheet::{Row, Sheet};
use crate::screens::{Context, Control, counted};

pub fn show(context: &Context<'_>, instructor: &Instructor) -> Sheet {
    let class = class_of(context, instructor);
    let mut sheet = Sheet {
        columns: 3,
        row_height: 64.0,
        ..Sheet::new("Instructor", record_store::sync_summary(context))
    };
    sheet.header_keys = vec![
        Control::new("section", shortened(section_title(instructor), 22), Lobby::Instructor(Page::Sections))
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
        link("kiosk", "This Kiosk", "Time zone, Wi-Fi, shut down", Glyph::Plug, Page::ThisKiosk),
        plain("about", "About", "Name and versions", Glyph::Help, Lobby::About),
    ];
    match notices::row(context) {
        notices @ Row { tone: Tone::Bad, .. } => sheet.rows.insert(0, notices),
        notices => sheet.rows.push(notices),
    }
    sheet
}

pub fn sections(context: &Context<'_>, instructor: &Instructor) -> Sheet {
    Sheet { rows: section_rows(context, instructor), columns: 2, ..sheet("Choose a section", "") }
}
