use board::speaker::Speaker;
use slint::{ComponentHandle, ToSharedString};
use ui::screens::{App, Settings, SettingsView};
use words::finding;

use super::{Context, Control};
use crate::model::intent::{Intent, Outbox, SettingChange};
use crate::model::lobby::Lobby;

pub fn connect(app: &App, outbox: &Outbox) {
    let screen = app.global::<Settings>();
    screen.on_back(outbox.sends(Intent::Back));
    screen.on_change_volume(outbox.maps(|steps| Intent::Change(SettingChange::Volume { steps })));
    screen.on_toggle_mute(outbox.sends(Intent::Change(SettingChange::Mute)));
    screen.on_toggle_music(outbox.sends(Intent::Change(SettingChange::Music)));
    screen.on_toggle_motion(outbox.sends(Intent::Change(SettingChange::ReducedMotion)));
}

pub fn show(context: &mut Context<'_>) {
    let records::Settings { volume, muted, music, reduced_motion, .. } = context.saves.settings();
    let sound_note = finding!("menu-sound-note", has_sound = Speaker::HAS_SOUND).to_shared_string();
    let screen = context.app.global::<Settings>();
    let keys = [
        Control::new("about", finding!("key-about"), Intent::Open(Lobby::About)),
        Control::new("board-check", finding!("menu-board-check"), Intent::Open(Lobby::BoardCheck)),
    ];
    let instructor =
        (!context.roll.has_pin(records::PinHolder::Instructor)).then(super::sign_in::instructor_key);
    screen.set_keys(context.keys(screen.get_keys(), instructor.into_iter().chain(keys)));
    screen.set_view(SettingsView { volume: volume.into(), muted, music, reduced_motion, sound_note });
}
