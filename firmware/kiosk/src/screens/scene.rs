use game::{Event, Route, Run, Stage};
use slint::ComponentHandle;
use ui::screens::{App, Scene, SceneView};

use super::{Context, clock, phases};
use crate::model::intent::Outbox;

pub fn connect(app: &App, outbox: &Outbox) {
    let screen = app.global::<Scene>();
    screen.on_proceed(outbox.sends(Event::Proceed));
    screen.on_leave(outbox.sends(Event::Quit));
}

pub fn show(context: &mut Context<'_>, run: &Run) {
    let phase = &run.level().phases[run.phase()];
    let (about, route) = (phases::about(&phase.activity), run.route());
    let (number, of) = (run.phase() + 1, run.level().phases.len());
    let time = |noun, time| {
        if run.play().is_timed() { format!(" · {noun} {}", clock(time)) } else { String::new() }
    };
    let facts = match route {
        Route::Walk => format!("PHASE {number} OF {of}{}", time("TIME", run.play().limit)),
        Route::Race => format!(
            "STATION {number} OF {of}{}{}",
            time("PAR", run.play().limit),
            time("CLOCK", run.play().time_left)
        ),
        Route::Call | Route::Field | Route::Drill => String::new(),
    };
    let (up_next, instruction) = match (route, run.stage()) {
        (Route::Race, Stage::Countdown) => (run.level().title.clone(), "Three stations, one clock."),
        _ => (super::phase_title(run, run.phase()), about.task),
    };
    let screen = context.app.global::<Scene>();
    screen.set_view(SceneView {
        art: phase.scene.art.as_str().into(),
        heading: phase.scene.heading.as_str().into(),
        text: phase.scene.text.as_str().into(),
        up_next: up_next.into(),
        instruction: instruction.into(),
        how: if facts.is_empty() { "" } else { about.how }.into(),
        how_art: about.art.into(),
        facts: facts.into(),
    });
    if run.stage() == Stage::Countdown {
        let (count, left) = run.countdown();
        screen.set_count(if count == 0 { "GO".into() } else { count.to_string().into() });
        screen.set_count_fraction(left as f32);
        context.animate();
    }
}
