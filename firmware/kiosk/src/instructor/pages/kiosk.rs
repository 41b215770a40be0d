//! The technician's first page, with the time zone, the rotation and the power.

use board::config::Rotation;
use ui::screens::{Glyph, Tone};

use super::{link, sheet};
use crate::installation::zones;
use crate::model::errand::KioskErrand;
use crate::model::intent::Intent;
use crate::model::lobby::{Lobby, Page};
use crate::screens::names::{legible, shortened};
use crate::screens::sheet::{Row, Sheet};
use crate::screens::{Context, Control};

fn zone_name<'a>(context: &Context<'a>) -> &'a str {
    context.installation.zone.iana_name().unwrap_or("UTC")
}

/// The panel takes up a new choice only after a moment.
fn rotation_in_force(context: &Context<'_>) -> Rotation {
    context.installation.settings.rotation.unwrap_or(context.hardware.rotation)
}

pub fn show(context: &Context<'_>) -> Sheet {
    let wifi =
        context.installation.wifi.as_ref().map_or("Off".into(), |wifi| shortened(&legible(&wifi.name), 32));
    let store = if context.sync.is_some() { "Connected" } else { "Off" };
    let degrees = format!("{} degrees", u32::from(rotation_in_force(context)));
    let rows = vec![
        link("time-zone", "Time Zone", zone_name(context), Glyph::Clock, Page::TimeZone(None)),
        link("rotation", "Rotation", degrees, Glyph::Rotate, Page::Rotation),
        link("wifi", "Wi-Fi", wifi, Glyph::Bolt, Page::Wifi),
        link("record-store", "Record Store", store, Glyph::Chart, Page::RecordStore),
        link("keys", "Keys", "Whose updates this kiosk accepts", Glyph::Lock, Page::Keys),
        link("backups", "Restore a Backup", "From a stick", Glyph::Stick, Page::Backups),
        link("power", "Shut Down", "Or restart", Glyph::Plug, Page::Power),
    ];
    Sheet { rows, columns: 2, row_height: 88.0, ..sheet("This kiosk", &context.edition.kiosk) }
}

pub fn time_zone(context: &Context<'_>, region: Option<&'static str>) -> Sheet {
    let choice = |title: String, note: &str, zone: &str| {
        let tap = Control::new(format!("zone.{zone}"), "", KioskErrand::SetTimeZone(zone.into()));
        Row { tap: Some(tap.selected(zone == zone_name(context))), ..Row::new(title, note) }
    };
    let mut sheet = Sheet { columns: 3, ..sheet("Time zone", format!("Now {}", zone_name(context))) };
    if let Some(region) = region {
        sheet.rows =
            zones::in_region(region).map(|it| choice(zones::city(&it.name), &it.country, &it.name)).collect();
        return sheet;
    }
    sheet.row_height = 72.0;
    sheet.rows =
        zones::COMMON.map(|(name, zone)| choice(format!("US {name}"), &zones::city(zone), zone)).into();
    sheet.rows.extend(zones::REGIONS.map(|region| {
        let page = Lobby::Instructor(Page::TimeZone(Some(region)));
        Row::new(region, "Choose a city")
            .marked(Glyph::Search, Tone::Plain)
            .opens(format!("region.{region}"), page)
    }));
    sheet
}

/// A half turn is all that is offered, since the game is drawn wide.
pub fn rotation(context: &Context<'_>) -> Sheet {
    let now = rotation_in_force(context);
    let is_chosen = context.installation.settings.rotation.is_some();
    Sheet {
        art: "help/coach".into(),
        lead: "Picture and touch turn together. An upright panel is turned to landscape by itself.".into(),
        keys: vec![
            Control::new("automatic", "Back to Automatic", KioskErrand::Rotate(None)).enabled(is_chosen),
            Control::new("turn-over", "Turn It Over", KioskErrand::Rotate(Some(now.upside_down())))
                .glyph(Glyph::Rotate)
                .primary(true),
        ],
        ..sheet("Rotation", format!("Now {} degrees", u32::from(now)))
    }
}

pub fn power() -> Sheet {
    Sheet {
        art: "help/coach".into(),
        lead: "To start the kiosk again after shutting it down, switch its power off and on.".into(),
        keys: vec![
            Control::new("cancel", "Cancel", Intent::Back),
            Control::new("restart", "Restart", KioskErrand::Restart).glyph(Glyph::Replay),
            Control::new("shut-down", "Shut Down", KioskErrand::PowerOff).glyph(Glyph::Plug).primary(true),
        ],
        ..sheet("Shut down?", "")
    }
}
