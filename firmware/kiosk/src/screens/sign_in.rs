//! Picking a name, a student's own page, and the warning before an idle kiosk signs out.

use std::time::Duration;

use records::{PinHolder, Profile, Student};
use ui::screens::{Glyph, Tone};

use super::names::{self, shortened, student_id};
use super::sheet::{Row, Sheet};
use super::{Context, Control, Presenter, remark, skills, status};
use crate::model::entry::Question;
use crate::model::intent::Intent;
use crate::model::lobby::Lobby;

/// This many names leave room for a picture.
const SHORT_LIST: usize = 12;

pub fn instructor_key() -> Control {
    Control::new("instructor", "Instructor", Intent::Ask(Question::Pin(PinHolder::Instructor)))
        .glyph(Glyph::Lock)
}

pub fn roster(context: &mut Context<'_>) -> Sheet {
    status::show_doubt(context);
    let class = context.roll.class(None);
    let room = names::room(context.geometry.screen.width, 3);
    let row = |(profile, name): (&Profile, String)| {
        Row::new(name, "")
            .marked(Glyph::Person, Tone::Plain)
            .opens(student_id(profile), Intent::SignIn(profile.student()))
    };
    let mut sheet = Sheet::new("Who is playing?", "Tap your name, or scan your badge");
    sheet.rows = class.iter().zip(names::listed(&class, room)).map(row).collect();
    sheet.columns = 3;
    sheet.row_height = 54.0;
    if class.len() <= SHORT_LIST {
        sheet.art = "help/badge".into();
        sheet.columns = 2;
    }
    sheet.header_keys = vec![instructor_key()];
    sheet.keys = vec![Control::new("guest", "Play as Guest", Intent::SignIn(Student::Guest))];
    // With a roster from the school, the names are the instructor's to keep.
    if class.iter().all(|profile| profile.columns.is_empty() && profile.school_id.is_empty()) {
        sheet.keys.push(
            Control::new("add-name", "Add My Name", Intent::Ask(Question::GivenName))
                .glyph(Glyph::Plus)
                .primary(class.is_empty()),
        );
    }
    if class.is_empty() {
        sheet.lead = "There are no names on this kiosk yet. Add yours to keep your own progress.".into();
    } else {
        sheet.keys.push(
            Control::new("search", "Search", Intent::Ask(Question::Search))
                .glyph(Glyph::Search)
                .primary(true),
        );
    }
    sheet
}

pub fn menu_keys(context: &Context<'_>) -> Vec<Control> {
    match context.profile() {
        None => vec![Control::new("sign-in", "Sign In", Lobby::SignIn).glyph(Glyph::Person)],
        Some(profile) => vec![
            Control::new("account", shortened(&names::name(&profile), 22), Lobby::Account)
                .glyph(Glyph::Person),
            Control::new("sign-out", "Sign Out", Intent::SignOut),
        ],
    }
}

pub fn show_account(context: &mut Context<'_>) {
    let Some(profile) = context.profile() else { return };
    let has_pin = context.roll.has_pin(PinHolder::Student(profile.id));
    let mut sheet = Sheet {
        back: Some(Intent::Back),
        ..Sheet::new(names::name(&profile), "Your skills: jobs finished in time with two stars or more")
    };
    let (label, question) = match has_pin {
        true => ("Change My PIN", Question::Pin(PinHolder::Student(profile.id))),
        false => ("Set a PIN", Question::NewPin { first: None }),
    };
    sheet.keys = vec![Control::new("set-pin", label, Intent::Ask(question)).glyph(Glyph::Lock)];
    skills::fill(context, &mut sheet, &[profile]);
    sheet.show(context);
}

/// `left` of the `whole` warning is still to run.
pub fn warning(left: Duration, whole: Duration) -> Presenter<'static> {
    Presenter::sheet("still-there", move |context| still_there(context, left, whole))
}

fn still_there(context: &mut Context<'_>, left: Duration, whole: Duration) -> Sheet {
    context.tick_toward(left);
    let mut sheet = Sheet {
        art: "help/badge".into(),
        ..Sheet::new("Still there?", "Nobody has touched the kiosk for a while")
    };
    sheet.lead = format!(
        "Signing out in {} s, so that the next person does not play as you.",
        left.as_millis().div_ceil(1000)
    );
    sheet.gauge = Some(left.as_secs_f32().ceil() / whole.as_secs_f32());
    sheet.remark = Some(remark(Tone::Plain, "Finished jobs are kept. A job in progress is not."));
    sheet.keys = vec![
        Control::new("sign-out", "Sign Out", Intent::SignOut),
        Control::new("stay", "I'm Still Here", Intent::Stay).primary(true),
    ];
    sheet
}

pub fn no_pin() -> Sheet {
    let mut sheet = Sheet {
        back: Some(Intent::Back),
        art: "help/coach".into(),
        ..Sheet::new("Instructor", "These screens are shut")
    };
    sheet.lead = "This kiosk has no instructor's PIN yet, and none can be set from the screen.".into();
    sheet.rows = vec![
        Row::new("For the technician", "Log in to the kiosk and run: tradebench pin")
            .marked(Glyph::Lock, Tone::Plain),
    ];
    sheet
}
