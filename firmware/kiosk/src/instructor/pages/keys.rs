//! Trusting a key from a stick, and withdrawing one.

use records::shelf::TrustedKey;
use ui::screens::{Glyph, Tone};

use super::{sheet, sticks};
use crate::instructor::errands::keys::id;
use crate::instructor::state::Instructor;
use crate::model::errand::KioskErrand;
use crate::model::lobby::{Lobby, Page};
use crate::screens::sheet::{Row, Sheet};
use crate::screens::{Context, Control, remark};

const BACK: Lobby = Lobby::Instructor(Page::Keys);

pub fn on_stick(context: &mut Context<'_>, instructor: &Instructor) -> Sheet {
    let usual = if instructor.listing.files.is_empty() {
        "To trust a key, put in a USB stick that holds its public half, whose name ends in .pub."
    } else {
        "Tap the key to trust."
    };
    let page = Sheet {
        keys: vec![Control::new("trusted", "Show Trusted Keys", KioskErrand::ListKeys)],
        ..sheet("Keys", "Whose updates this kiosk accepts")
    };
    sticks::listing(context, instructor, usual, KioskErrand::ReadKey, page)
}

pub fn question(key: &TrustedKey) -> Sheet {
    Sheet {
        lead: "Check this id with whoever made the key.".into(),
        rows: vec![Row::new(&key.name, "").marked(Glyph::Lock, Tone::Plain).valued(id(key))],
        remark: Some(remark(
            Tone::Caution,
            "Whoever holds its secret half can make updates that this kiosk accepts.",
        )),
        keys: vec![
            Control::new("cancel", "Cancel", BACK),
            Control::new("trust", "Trust It", KioskErrand::Trust(key.clone())).primary(true),
        ],
        ..Sheet::new("Trust this key?", "")
    }
}

pub fn trusted(keys: &[TrustedKey]) -> Sheet {
    let row = |(key, number): (&TrustedKey, usize)| Row {
        keys: vec![Control::new(
            format!("withdraw.{number}"),
            "Withdraw",
            KioskErrand::Withdraw(key.clone()),
        )],
        ..Row::new(&key.name, id(key))
    };
    let lead = if keys.is_empty() {
        "This kiosk trusts no key."
    } else {
        "Withdrawing a key stops the packs and programs that it signed from being used. Progress is kept."
    };
    Sheet {
        lead: lead.into(),
        rows: keys.iter().zip(1..).map(row).collect(),
        keys: vec![Control::new("done", "Done", BACK).primary(true)],
        ..Sheet::new("Trusted keys", "")
    }
}
