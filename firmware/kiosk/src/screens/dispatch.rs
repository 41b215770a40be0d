use std::time::Duration;

use content::{Activity, Mode};
use game::{Event, Run};
use slint::{ComponentHandle, ToSharedString};
use ui::screens::{App, Dispatch, DispatchView};
use words::{Finding, finding};

use super::tips::{self, Page};
use super::{Context, clock, customer, shown, titles};
use crate::model::intent::{Intent, Outbox};

/// The phone rings three times, a second each, and then the screen is still.
const RINGING: Duration = Duration::from_secs(3);

pub fn connect(app: &App, outbox: &Outbox) {
    let screen = app.global::<Dispatch>();
    screen.on_back(outbox.sends(Event::Quit));
    screen.on_turn(outbox.maps(Intent::Turn));
    screen.on_answer(outbox.sends(Event::AcceptJob));
}

pub fn show(context: &mut Context<'_>, run: &Run) {
    let level = run.level();
    let Some(call) = &level.call else { return };
    let mut stats = vec![titles::tier(level.tier)];
    let (mut plan, mut art) = (Vec::new(), "prep");
    for (phase, limit) in level.phases.iter().zip(run.limits()) {
        let Activity::Circuit(challenge) = &phase.activity else {
            plan.push(titles::activity(&phase.activity));
            continue;
        };
        let time = if run.play().is_timed() {
            finding!("intro-clock", time = clock(limit))
        } else {
            finding!("intro-untimed")
        };
        stats.extend([
            titles::mode(challenge.mode),
            finding!("count-wires", count = challenge.wires.len()),
            time,
        ]);
        let (task, picture) = match challenge.mode {
            Mode::Build => (finding!("call-task-build"), "circuit"),
            Mode::MatchFix => (finding!("call-task-match-fix"), "match"),
            Mode::Diagnose => (finding!("call-task-diagnose"), "probe"),
        };
        plan.push(task);
        art = picture;
    }
    let plan = plan.into_iter().reduce(|first, second| finding!("call-then", first, second));
    let mission = finding!("call-mission", plan = plan.unwrap_or_else(|| Finding::written("")));
    let mission = Page(finding!("call-mission-heading"), mission, art);
    let pages: &[Page] = match level.tutorial {
        true => &[tips::SERVICE_CALL, tips::QUESTIONS, tips::PREP, tips::CIRCUIT, mission],
        false => &[mission, tips::QUESTIONS],
    };
    let screen = context.app.global::<Dispatch>();
    screen.set_view(DispatchView {
        badge: shown(&level.badge),
        title: shown(&level.title),
        problem: shown(&call.problem),
        customer: customer(call),
        tip: tips::turn_to(pages, &mut context.page),
        tutorial: level.tutorial,
    });
    screen.set_stats(ui::updated(screen.get_stats(), stats.iter().map(|stat| stat.to_shared_string())));
    screen.set_skills(ui::updated(screen.get_skills(), level.skills.iter().map(shown)));
    let ringing = run.time_in_stage() < RINGING && !context.is_calm();
    screen.set_ring(if ringing { run.time_in_stage().as_secs_f32().fract() } else { 0.0 });
    if ringing {
        context.animate();
    }
}
