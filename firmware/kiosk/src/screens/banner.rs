//! The banner over the top bar's title, which leaves the work and every control in reach.

use std::time::Duration;

use game::{Ceiling, Event, Stage};
use slint::{ComponentHandle, ToSharedString};
use ui::screens::{self, App, BannerView, Screen, Tone};
use words::finding;

use super::Context;
use crate::model::banner::Banner;
use crate::model::intent::Outbox;
use crate::model::job::{Job, Purpose};

const SHOWN_FOR: Duration = Duration::from_secs(8);

pub fn connect(app: &App, outbox: &Outbox) {
    app.global::<screens::Banner>().on_restart(outbox.sends(Event::Restart));
}

pub fn show(context: &mut Context<'_>, job: Option<&Job>, screen: Screen) {
    // These have a Back button where the banner would lie.
    let has_room = !matches!(screen, Screen::Sheet | Screen::Viewer | Screen::Guide | Screen::Field);
    let view = match job {
        Some(job) if has_room && job.run.stage() == Stage::PhaseActive => view(context, job),
        Some(_) | None => None,
    };
    context.app.global::<screens::Banner>().set_view(view.unwrap_or_default());
}

fn view(context: &mut Context<'_>, job: &Job) -> Option<BannerView> {
    let shown_for = context.reading_time(SHOWN_FOR);
    let (banner, _) = job.banners.latest().filter(|&(_, since)| context.within(since, shown_for))?;
    match banner {
        Banner::Capped(_) if job.purpose == Purpose::Practice => None,
        Banner::Capped(cap) => Some(BannerView {
            headline: cap.reason().to_shared_string(),
            detail: Ceiling::under(&job.run.caps()).brief().to_shared_string(),
            tone: Tone::Caution,
            restart: if job.sitting.is_some() {
                "".into()
            } else {
                finding!("hud-restart").to_shared_string()
            },
        }),
        Banner::LockedOut => Some(BannerView {
            headline: finding!("hud-locked-out").to_shared_string(),
            detail: finding!("hud-proved-dead").to_shared_string(),
            tone: Tone::Good,
            restart: "".into(),
        }),
    }
}
