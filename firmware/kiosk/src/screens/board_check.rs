use board::faceplate::Part;
use slint::ComponentHandle;
use ui::screens::{App, BoardCheck, BoardCheckView, Tone};

use super::{Context, remark};
use crate::hardware::Finding;
use crate::model::intent::{Intent, Outbox, SettingChange};
use crate::model::lobby::Lobby;

pub fn connect(app: &App, outbox: &Outbox) {
    let screen = app.global::<BoardCheck>();
    screen.on_back(outbox.sends(Intent::Open(Lobby::Settings)));
    screen.on_pulse_coil(outbox.sends(Intent::PulseCoil));
    screen.on_toggle_handle(outbox.sends(Intent::Change(SettingChange::ScreenBreaker)));
}

pub fn show(context: &Context<'_>) {
    let (screen, hardware) = (context.app.global::<BoardCheck>(), context.hardware);
    screen.set_view(BoardCheckView {
        has_coil: hardware.works(Part::Coil),
        has_handle: hardware.config.has_handle(),
        handle_ignored: hardware.handle_ignored,
    });
    let line = |Finding { part, state }| {
        let tone = if state.is_ok() { Tone::Good } else { Tone::Bad };
        remark(tone, format!("{}: {}", super::capitalized(part), state.unwrap_or_else(|cause| cause)))
    };
    let mut lines: Vec<_> = hardware.findings().into_iter().map(line).collect();
    if lines.is_empty() {
        lines.push(remark(Tone::Plain, "No faceplate is described in board.toml. The game plays by touch."));
    }
    screen.set_findings(ui::updated(screen.get_findings(), lines));
}
