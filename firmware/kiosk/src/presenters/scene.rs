use content::{Activity, Mode};
use game::{Event, Run, Stage};
use slint::ComponentHandle;
use ui::screens::{App, Scene, SceneView};

use super::Context;
use crate::intent::Outbox;

pub fn connect(app: &App, outbox: &Outbox) {
    let screen = app.global::<Scene>();
    screen.on_proceed(outbox.sends(Event::Proceed));
    screen.on_leave(outbox.sends(Event::Quit));
}

pub fn show(context: &mut Context<'_>, run: &Run) {
    let phase = &run.level().phases[run.phase()];
    let instruction = match &phase.activity {
        Activity::GearUp(grid) | Activity::ToolMatch(grid) => &grid.task,
        Activity::SafetyScan(deck) => &deck.task,
        Activity::Circuit(challenge) => match challenge.mode {
            Mode::Build => "Wire the circuit from its blueprint, then flip the breaker.",
            Mode::MatchFix => "Compare the wiring with its blueprint, and correct what differs.",
            Mode::Diagnose => "Probe until you know what is wrong. Then fix it and test.",
        },
    };
    let screen = context.app.global::<Scene>();
    screen.set_view(SceneView {
        art: phase.scene.art.as_str().into(),
        heading: phase.scene.heading.as_str().into(),
        text: phase.scene.text.as_str().into(),
        up_next: phase.activity.title().into(),
        instruction: instruction.into(),
    });
    if run.stage() == Stage::Countdown {
        let (count, left) = run.countdown();
        screen.set_count(if count == 0 { "GO".into() } else { count.to_string().into() });
        screen.set_count_fraction(left as f32);
        context.animate();
    }
}
