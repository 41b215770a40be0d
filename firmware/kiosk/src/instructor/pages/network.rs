//! The forms for Wi-Fi and the record store.

use std::path::Path;

use board::system::{Network, Security};
use ui::screens::{Glyph, Tone};

use super::{sheet, sticks};
use crate::instructor::state::Instructor;
use crate::model::entry::Question;
use crate::model::errand::KioskErrand;
use crate::model::form::{Field, Form};
use crate::model::intent::{InstructorIntent, Intent};
use crate::model::lobby::{Lobby, Page};
use crate::screens::names::{legible, shortened};
use crate::screens::sheet::{Row, Sheet};
use crate::screens::{Context, Control, remark};
use crate::words::file_name;

const MOST_SHOWN: usize = 32;

fn field_row(id: &str, form: &Form, field: Field) -> Row {
    let ([name, advice, _], text) = (field.wording(), form.get(field));
    let shown = match field {
        _ if text.is_empty() => String::new(),
        _ if field.is_secret() => "●●●●●●".into(),
        Field::Certificate => file_name(Path::new(text)),
        _ => legible(text),
    };
    let intent = match field {
        Field::Certificate => Lobby::Instructor(Page::Certificates).into(),
        _ => Intent::Ask(Question::Field(field)),
    };
    Row::new(name, if text.is_empty() { advice } else { "" })
        .valued(shortened(&shown, MOST_SHOWN))
        .opens(id, intent)
}

/// Disabled while there is no errand to send.
fn errand_key(id: &str, label: &str, errand: Option<KioskErrand>) -> Control {
    match errand {
        Some(errand) => Control::new(id, label, errand),
        None => Control::new(id, label, Intent::Stay).enabled(false),
    }
}

pub fn wifi(context: &Context<'_>, instructor: &Instructor) -> Sheet {
    let (form, saved) = (&instructor.form, context.installation.wifi.as_ref());
    let subtitle = saved.map_or("Off".into(), |wifi| format!("Joins {} at each start", legible(&wifi.name)));
    Sheet {
        rows: vec![
            field_row("country", form, Field::Country),
            field_row("network", form, Field::Network),
            field_row("password", form, Field::Password),
        ],
        row_height: 72.0,
        remark: Some(remark(
            Tone::Plain,
            "Only the record store and the clock use a network. A cable needs no setting.",
        )),
        keys: vec![
            errand_key("forget", "Forget", saved.map(|_| KioskErrand::ForgetWifi)),
            errand_key("find", "Find Networks", form.country().map(KioskErrand::FindNetworks))
                .glyph(Glyph::Search),
            errand_key("join", "Join", form.wifi().map(KioskErrand::JoinWifi)).primary(true),
        ],
        ..sheet("Wi-Fi", subtitle)
    }
}

pub fn in_range(networks: &[Network]) -> Sheet {
    let row = |(network, number): (&Network, usize)| {
        let (note, glyph, tone) = match network.security {
            _ if network.is_joined => ("Joined now", Glyph::Check, Tone::Good),
            Security::Open => ("Open", Glyph::Dash, Tone::Plain),
            Security::Password => ("Needs a password", Glyph::Lock, Tone::Plain),
            Security::Unsupported => {
                ("Needs a user name or WEP, so the kiosk cannot join it", Glyph::Cross, Tone::Plain)
            }
        };
        let pick = InstructorIntent::Fill(Field::Network, network.name.clone());
        let tap = Control::new(format!("network.{number}"), "", pick)
            .enabled(network.security != Security::Unsupported);
        let gauge = Some(f32::from(network.signal_percent.min(100)) / 100.0);
        Row { tap: Some(tap), gauge, ..Row::new(legible(&network.name), note).marked(glyph, tone) }
    };
    Sheet {
        back: Some(Lobby::Instructor(Page::Wifi).into()),
        lead: if networks.is_empty() { "No network was found." } else { "" }.into(),
        rows: networks.iter().zip(1..).map(row).collect(),
        ..Sheet::new("Networks in range", "")
    }
}

pub fn record_store(context: &Context<'_>, instructor: &Instructor) -> Sheet {
    let form = &instructor.form;
    let is_filled =
        [Field::Address, Field::Key, Field::Secret].iter().all(|&field| !form.get(field).is_empty());
    let connected =
        context.sync.map(|sync| format!("Connected to {}", shortened(&sync.config().endpoint(), 50)));
    Sheet {
        rows: vec![
            field_row("address", form, Field::Address),
            field_row("key", form, Field::Key),
            field_row("secret", form, Field::Secret),
            field_row("certificate", form, Field::Certificate),
            field_row("home-page", form, Field::HomePage),
        ],
        row_height: 62.0,
        keys: vec![
            errand_key("disconnect", "Disconnect", context.sync.map(|_| KioskErrand::DisconnectStore)),
            errand_key("connect", "Connect", is_filled.then(|| KioskErrand::ConnectStore(form.clone())))
                .primary(true),
        ],
        ..sheet("Record store", connected.unwrap_or("Off".into()))
    }
}

pub fn certificates(context: &mut Context<'_>, instructor: &Instructor) -> Sheet {
    let pick = |path: String| InstructorIntent::Fill(Field::Certificate, path);
    let usual =
        "Put in a stick that holds the certificate in PEM form, and leave it in until you have connected.";
    let page = Sheet {
        keys: vec![Control::new("none", "Use the Public Authorities", pick(String::new()))],
        ..sheet("Certificate", "")
    };
    sticks::listing(context, instructor, usual, |file| pick(file.display().to_string()), page)
}
