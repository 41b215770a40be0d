use slint::ComponentHandle;
use ui::screens::{App, Menu};

use super::Context;
use crate::intent::{Intent, Lobby, Outbox};

pub fn connect(app: &App, outbox: &Outbox) {
    let menu = app.global::<Menu>();
    menu.on_play(outbox.sends(Intent::Open(Lobby::Levels { tab: None })));
    menu.on_how_to_play(outbox.sends(Intent::Open(Lobby::HowToPlay)));
    menu.on_practice(outbox.sends(Intent::Open(Lobby::Practice)));
    menu.on_settings(outbox.sends(Intent::Open(Lobby::Settings)));
}

pub fn show(context: &Context<'_>, notice: &str) {
    let failed: Vec<_> = context.hardware.failed().map(|part| part.to_string()).collect();
    let offline = format!("Offline: {}. Touch still works; Settings has a board check.", failed.join(", "));
    let notice = if notice.is_empty() && !failed.is_empty() { &offline } else { notice };
    context.app.global::<Menu>().set_notice(notice.into());
}
