//! Picking a name, a student's own page, and the warning before an idle kiosk signs out.

use std::time::Duration;

use records::{PinHolder, Profile, Student};
use ui::screens::{Glyph, Tone};
use words::finding;

use super::names::{self, shortened, student_id};
use super::sheet::{Row, Sheet};
use super::{Context, Control, Presenter, preferences, remark, skills, status};
use crate::model::entry::Question;
use crate::model::intent::Intent;
use crate::model::lobby::Lobby;

/// This many names leave room for a picture.
const SHORT_LIST: usize = 12;

pub fn instructor_key() -> Control {
    Control::new(
        "instructor",
        finding!("account-instructor"),
        Intent::Ask(Question::Pin(PinHolder::Instructor)),
    )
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
    let mut sheet = Sheet::new(finding!("account-roster-title"), finding!("account-roster-subtitle"));
    sheet.rows = class.iter().zip(names::listed(&class, room)).map(row).collect();
    sheet.columns = 3;
    sheet.row_height = 54.0;
    if class.len() <= SHORT_LIST {
        sheet.art = "help/badge".into();
        sheet.columns = 2;
    }
    sheet.header_keys = preferences::first_keys(context);
    sheet.header_keys.push(instructor_key());
    sheet.keys = vec![Control::new("guest", finding!("account-guest"), Intent::SignIn(Student::Guest))];
    // With a roster from the school, the names are the instructor's to keep.
    if class.iter().all(|profile| profile.columns.is_empty() && profile.school_id.is_empty()) {
        sheet.keys.push(
            Control::new("add-name", finding!("account-add-name"), Intent::Ask(Question::GivenName))
                .glyph(Glyph::Plus)
                .primary(class.is_empty()),
        );
    }
    if class.is_empty() {
        sheet.lead = finding!("account-no-names").to_string();
    } else {
        sheet.keys.push(
            Control::new("search", finding!("account-search"), Intent::Ask(Question::Search))
                .glyph(Glyph::Search)
                .primary(true),
        );
    }
    sheet
}

pub fn menu_keys(context: &Context<'_>) -> Vec<Control> {
    match context.profile() {
        None => {
            let mut keys = preferences::first_keys(context);
            keys.push(
                Control::new("sign-in", finding!("account-sign-in"), Lobby::SignIn).glyph(Glyph::Person),
            );
            keys
        }
        Some(profile) => vec![
            preferences::key().icon(Glyph::Access),
            Control::new("account", shortened(&names::name(&profile), 22), Lobby::Account)
                .glyph(Glyph::Person),
            Control::new("sign-out", finding!("account-sign-out"), Intent::SignOut),
        ],
    }
}

pub fn show_account(context: &mut Context<'_>) {
    let Some(profile) = context.profile() else { return };
    let has_pin = context.roll.has_pin(PinHolder::Student(profile.id));
    let mut sheet =
        Sheet { back: Some(Intent::Back), ..Sheet::new(names::name(&profile), finding!("account-skills")) };
    let (label, question) = match has_pin {
        true => (finding!("account-change-pin"), Question::Pin(PinHolder::Student(profile.id))),
        false => (finding!("account-set-pin"), Question::NewPin { first: None }),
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
        ..Sheet::new(finding!("account-idle-title"), finding!("account-idle-subtitle"))
    };
    sheet.lead = finding!("account-idle", seconds = left.as_millis().div_ceil(1000) as u64).to_string();
    sheet.gauge = Some(left.as_secs_f32().ceil() / whole.as_secs_f32());
    sheet.remark = Some(remark(Tone::Plain, finding!("account-idle-remark")));
    sheet.keys = vec![
        Control::new("sign-out", finding!("account-sign-out"), Intent::SignOut),
        Control::new("stay", finding!("account-stay"), Intent::Stay).primary(true),
    ];
    sheet
}

pub fn no_pin() -> Sheet {
    let mut sheet = Sheet {
        back: Some(Intent::Back),
        art: "help/coach".into(),
        ..Sheet::new(finding!("account-instructor"), finding!("account-no-pin-subtitle"))
    };
    sheet.lead = finding!("account-no-pin").to_string();
    sheet.rows = vec![
        Row::new(finding!("account-no-pin-advice-title"), finding!("account-no-pin-advice"))
            .marked(Glyph::Lock, Tone::Plain),
    ];
    sheet
}
