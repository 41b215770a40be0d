use game::{Event, Run};
use slint::ComponentHandle;
use ui::screens::{App, Pause};

use super::{Context, clock};
use crate::intent::{Intent, Outbox, SettingChange};

pub fn connect(app: &App, outbox: &Outbox) {
    let screen = app.global::<Pause>();
    screen.on_resume(outbox.sends(Event::Resume));
    screen.on_restart(outbox.sends(Event::Restart));
    screen.on_quit(outbox.sends(Event::Quit));
    screen.on_toggle_mute(outbox.sends(Intent::Change(SettingChange::Mute)));
}

pub fn show(context: &Context<'_>, run: &Run) {
    let screen = context.app.global::<Pause>();
    screen.set_summary(format!("{} · {} left", run.level().title, clock(run.play().time_left)).into());
    screen.set_muted(context.saves.settings().muted);
}
