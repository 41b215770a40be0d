//! A student's own settings, the keys that lead to them, and the meanings of the words stamped on parts.

use records::{Aid, Preference, Preferences};
use slint::ComponentHandle;
use ui::screens::{Access, Glyph, Tone};
use words::{ENGLISH, Finding, finding};

use super::sheet::{Row, Sheet};
use super::{Context, Control, Presenter, remark};
use crate::model::intent::Intent;
use crate::model::overlay::Pane;

pub fn presenter(pane: Pane) -> Presenter<'static> {
    match pane {
        Pane::Preferences => Presenter::sheet("my-settings", |it| own(it)),
        Pane::Stamps => Presenter::sheet("stamped-words", |_| stamps()),
    }
}

pub fn key() -> Control {
    Control::new("my-settings", finding!("prefer-title"), Intent::OpenPane(Pane::Preferences))
        .glyph(Glyph::Access)
}

/// For somebody who has not read anything yet: the next language by its own name, and the symbol for the rest.
pub fn first_keys(context: &Context<'_>) -> Vec<Control> {
    let mut keys = Vec::new();
    if chosen_language(context).is_none()
        && let Some((tag, name)) = context.languages.named().into_iter().nth(1)
    {
        keys.push(Control::new(format!("language.{tag}"), name, Intent::Prefer(Preference::Language(tag))));
    }
    keys.push(key().icon(Glyph::Access));
    keys
}

/// None for English.
fn chosen_language<'a>(context: &'a Context<'_>) -> Option<&'a str> {
    context.preferences.language().filter(|tag| context.languages.find(tag).is_some())
}

/// The keys that every screen has, for those who need them.
pub fn show_access_keys(context: &mut Context<'_>, shows_english: bool) {
    let english = chosen_language(context).map(|tag| {
        let label = if shows_english { tag } else { ENGLISH }.to_uppercase();
        Control::new("english", label, Intent::ToggleEnglish).selected(shows_english)
    });
    let access = context.app.global::<Access>();
    access.set_keys(context.keys(access.get_keys(), english));
}

fn about(aid: Aid) -> (Finding, Finding, Glyph) {
    match aid {
        Aid::LargeText => (finding!("prefer-large-text"), finding!("prefer-large-text-note"), Glyph::Letters),
        Aid::HighContrast => (finding!("prefer-contrast"), finding!("prefer-contrast-note"), Glyph::Contrast),
        Aid::ReducedMotion => (finding!("prefer-motion"), finding!("prefer-motion-note"), Glyph::Pause),
        Aid::ReadAloud => (finding!("prefer-read-aloud"), finding!("prefer-read-aloud-note"), Glyph::Sound),
        Aid::LongerWait => (finding!("prefer-wait"), finding!("prefer-wait-note"), Glyph::Clock),
    }
}

/// Gives `sheet` a tab for each language and a row for each aid. The instructor's page has the same.
pub fn choices(
    context: &Context<'_>,
    sheet: Sheet,
    chosen: &Preferences,
    choose: impl Fn(Preference) -> Intent,
) -> Sheet {
    let language = chosen.language().filter(|tag| context.languages.find(tag).is_some()).unwrap_or(ENGLISH);
    let tab = |(tag, name): (String, String)| {
        Control::new(format!("language.{tag}"), name, choose(Preference::Language(tag.clone())))
            .selected(tag == language)
    };
    let row = |aid: Aid| {
        let ((title, note, glyph), on) = (about(aid), chosen.has(aid));
        let tap = Control::new(aid.keyword(), "", choose(Preference::Aid(aid, !on))).selected(on);
        let row = Row::new(title, note).marked(glyph, if on { Tone::Good } else { Tone::Plain });
        Row { tap: Some(tap), ..row.valued(finding!("prefer-state", on)) }
    };
    Sheet {
        tabs: context.languages.named().into_iter().map(tab).collect(),
        rows: Aid::ALL.map(row).into(),
        columns: 2,
        row_height: 72.0,
        ..sheet
    }
}

fn own(context: &Context<'_>) -> Sheet {
    let subtitle = finding!("prefer-subtitle", signed_in = context.profile().is_some());
    let mut sheet = Sheet { back: Some(Intent::Back), ..Sheet::new(finding!("prefer-title"), subtitle) };
    if chosen_language(context).is_some() {
        sheet.remark = Some(remark(Tone::Plain, finding!("language-origin")));
        sheet.keys.push(Control::new(
            "stamped-words",
            finding!("stamp-title"),
            Intent::OpenPane(Pane::Stamps),
        ));
    }
    sheet.keys.push(Control::new("done", finding!("key-done"), Intent::Back).primary(true));
    choices(context, sheet, &context.preferences, Intent::Prefer)
}

fn stamps() -> Sheet {
    let meanings = [
        ("LINE", finding!("stamp-line")),
        ("LOAD", finding!("stamp-load")),
        ("COM, COMMON", finding!("stamp-common")),
        ("HOT", finding!("stamp-hot")),
        ("NEU, NEUTRAL", finding!("stamp-neutral")),
        ("GND, GROUND", finding!("stamp-ground")),
        ("ON, OFF", finding!("stamp-on-off")),
        ("TEST, RESET", finding!("stamp-test-reset")),
        ("START, STOP", finding!("stamp-start-stop")),
        ("HAND, AUTO", finding!("stamp-hand-auto")),
        ("NO, NC", finding!("stamp-contacts")),
        ("FAN, LIGHT", finding!("stamp-fan-light")),
    ];
    Sheet {
        back: Some(Intent::OpenPane(Pane::Preferences)),
        rows: meanings.into_iter().map(|(stamp, meaning)| Row::new(stamp, meaning)).collect(),
        columns: 2,
        row_height: 62.0,
        ..Sheet::new(finding!("stamp-title"), finding!("stamp-subtitle"))
    }
}
