use game::Event;
use slint::{ComponentHandle, ToSharedString};
use ui::screens::{App, Pause};
use words::finding;

use super::{Context, clock, preferences};
use crate::model::intent::{Intent, Outbox, SettingChange};
use crate::model::job::{Job, Purpose};

pub fn connect(app: &App, outbox: &Outbox) {
    let screen = app.global::<Pause>();
    screen.on_resume(outbox.sends(Event::Resume));
    screen.on_restart(outbox.sends(Event::Restart));
    screen.on_open_packet(outbox.sends(Intent::ResumeInPacket));
    screen.on_quit(outbox.sends(Event::Quit));
    screen.on_toggle_mute(outbox.sends(Intent::Change(SettingChange::Mute)));
}

pub fn show(context: &mut Context<'_>, job: &Job) {
    let (screen, run) = (context.app.global::<Pause>(), &job.run);
    let is_counting = run.play().is_timed() && !run.is_walk_paused();
    let summary = finding!(
        "hud-paused",
        level = &run.level().title,
        counting = is_counting,
        time = clock(run.play().time_left)
    );
    screen.set_summary(summary.to_shared_string());
    let is_graded = job.purpose != Purpose::Practice;
    let cap = if is_graded { run.caps().first().map(|cap| cap.account().to_shared_string()) } else { None };
    screen.set_cap(cap.unwrap_or_default());
    let abandons = job.purpose == Purpose::Campaign && job.sitting.is_none() && run.would_be_abandoned();
    screen.set_leaving(if abandons {
        finding!("hud-leaving-abandons").to_shared_string()
    } else {
        "".into()
    });
    screen.set_has_packet(job.has_packet() && !run.is_walk_paused());
    screen.set_is_exam(job.sitting.is_some());
    screen.set_settings_key(context.key(preferences::key()));
    screen.set_muted(context.saves.settings().muted);
}
