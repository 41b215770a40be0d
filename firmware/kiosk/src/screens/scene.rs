use game::{Event, Route, Run, Stage};
use slint::{ComponentHandle, ToSharedString};
use ui::screens::{App, Scene, SceneView};
use words::{Finding, finding};

use super::{Context, clock, phases, shown};
use crate::model::intent::Outbox;

pub fn connect(app: &App, outbox: &Outbox) {
    let screen = app.global::<Scene>();
    screen.on_proceed(outbox.sends(Event::Proceed));
    screen.on_leave(outbox.sends(Event::Quit));
}

/// A race puts the customer's own words in quotation marks, and it is those words that are translated.
fn scene_text(english: &str) -> slint::SharedString {
    match english.strip_prefix('“').and_then(|rest| rest.strip_suffix('”')) {
        Some(said) if shown(english) == english => slint::format!("“{}”", shown(said)),
        Some(_) | None => shown(english),
    }
}

pub fn show(context: &mut Context<'_>, run: &Run) {
    let phase = &run.level().phases[run.phase()];
    let (about, route) = (phases::about(&phase.activity), run.route());
    let (number, of) = (run.phase() + 1, run.level().phases.len());
    let (timed, limit) = (run.play().is_timed(), clock(run.play().limit));
    let facts = match route {
        Route::Walk => Some(finding!("phase-facts", number, of, timed, limit)),
        Route::Race => Some(finding!(
            "phase-station-facts",
            number,
            of,
            timed,
            limit,
            left = clock(run.play().time_left)
        )),
        Route::Call | Route::Field | Route::Lab | Route::Drill => None,
    };
    let (up_next, instruction) = match (route, run.stage()) {
        (Route::Race, Stage::Countdown) => {
            (Finding::written(&run.level().title), finding!("phase-race-countdown"))
        }
        _ => (super::phase_title(run, run.phase()), about.task),
    };
    let screen = context.app.global::<Scene>();
    screen.set_view(SceneView {
        art: phase.scene.art.as_str().into(),
        heading: shown(&phase.scene.heading),
        text: scene_text(&phase.scene.text),
        up_next: up_next.to_shared_string(),
        instruction: instruction.to_shared_string(),
        how: if facts.is_some() { about.how.to_shared_string() } else { "".into() },
        how_art: about.art.into(),
        facts: facts.map(|facts| facts.to_shared_string()).unwrap_or_default(),
    });
    if run.stage() == Stage::Countdown {
        let (count, left) = run.countdown();
        screen.set_count(if count == 0 {
            finding!("phase-go").to_shared_string()
        } else {
            count.to_string().into()
        });
        screen.set_count_fraction(left as f32);
        context.animate();
    }
}
