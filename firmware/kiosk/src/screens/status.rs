//! The line of bad news that lies over any screen.

use std::time::Duration;

use board::faceplate::Part;
use slint::{ComponentHandle, ToSharedString};
use ui::screens::Status;
use words::{Finding, finding};

use super::Context;
use crate::words::capitalized;

pub const RECORDS_IN_DOUBT: Finding = finding!("menu-records-in-doubt");
const UNSAVED: Finding = finding!("menu-not-saving");
const SHOWN_FOR: Duration = Duration::from_secs(8);

/// Why something was refused, and when.
pub struct Refusal {
    pub reason: Finding,
    pub since: Duration,
}

/// Says for a moment that something was refused, or that a part of the faceplate has failed. The
/// menu goes on saying the latter. A failed save is said outside jobs for as long as it lasts.
pub fn show(context: &mut Context<'_>, refusal: Option<&Refusal>, in_job: bool) {
    let shown_for = context.reading_time(SHOWN_FOR);
    let refused = refusal.filter(|it| context.within(it.since, shown_for)).map(|it| it.reason.to_string());
    let failure = context.hardware.failure.filter(|&(_, since)| context.within(since, shown_for));
    let offline = failure
        .map(|(part, _)| finding!("menu-part-offline", part = capitalized(part_name(part))).to_string());
    let unsaved = (!in_job && context.saves.failure().is_some()).then(|| UNSAVED.to_string());
    context.app.global::<Status>().set_notice(refused.or(unsaved).or(offline).unwrap_or_default().into());
}

/// Says that the records need the instructor, if they do and the line is free.
pub fn show_doubt(context: &Context<'_>) {
    let status = context.app.global::<Status>();
    if status.get_notice().is_empty() && !context.roll.alerts().is_empty() {
        status.set_notice(RECORDS_IN_DOUBT.to_shared_string());
    }
}

pub fn part_name(part: Part) -> Finding {
    match part {
        Part::Handle => finding!("menu-part-handle"),
        Part::Coil => finding!("menu-part-coil"),
        Part::Lamp => finding!("menu-part-lamp"),
        Part::Probes => finding!("menu-part-probes"),
        Part::Dial => finding!("menu-part-dial"),
        Part::Buttons => finding!("menu-part-buttons"),
        Part::Oled => finding!("menu-part-display"),
    }
}
