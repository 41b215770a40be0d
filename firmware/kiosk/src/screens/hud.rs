use std::f32::consts::PI;
use std::time::Duration;

use game::{Event, Route, Workbench};
use slint::ComponentHandle;
use ui::screens::{App, Glyph, Hud, HudView};
use words::finding;

use super::{Context, Control, clock};
use crate::model::intent::{Intent, Outbox};
use crate::model::job::{Job, Purpose};
use crate::model::overlay::Overlay;

const URGENT: Duration = Duration::from_secs(10);
const PENALTY_SHOWN: Duration = Duration::from_secs(2);
const BOUNCE: Duration = Duration::from_millis(600);

pub fn connect(app: &App, outbox: &Outbox) {
    let hud = app.global::<Hud>();
    hud.on_pause(outbox.sends(Event::Pause));
    hud.on_help(outbox.sends(Event::OpenWalkthrough));
    hud.on_reset(outbox.sends(Event::Restart));
}

/// Where a run of several phases stands.
pub fn standing(run: &game::Run) -> String {
    let (number, of) = (run.phase() + 1, run.level().phases.len());
    match run.route() {
        Route::Walk => finding!("hud-phase", number, of, score = run.report().score).to_string(),
        Route::Race if !run.play().is_timed() => finding!("hud-station", number, of).to_string(),
        Route::Race => {
            finding!("hud-station-timed", number, of, time = clock(run.play().par_left())).to_string()
        }
        Route::Call | Route::Field | Route::Lab | Route::Drill => String::new(),
    }
}

/// Titled by the phase.
pub fn show_phase(context: &mut Context<'_>, job: &Job, status: impl ToString) {
    let parts = [standing(&job.run), status.to_string()];
    let status = parts.into_iter().filter(|part| !part.is_empty()).collect::<Vec<_>>().join(" · ");
    show(context, job, super::phase_title(&job.run, job.run.phase()), &status);
}

fn reference_key(job: &Job) -> Option<Control> {
    let key = match job.stagecraft.playfield.as_ref() {
        Some(playfield) if playfield.has_blueprint() => {
            ("blueprint", finding!("key-blueprint"), Glyph::Blueprint, Overlay::Blueprint)
        }
        _ if job.has_packet() => ("packet", finding!("key-packet"), Glyph::Book, Overlay::Packet),
        _ => return None,
    };
    let (id, label, glyph, overlay) = key;
    let is_open = job.overlay == overlay;
    let toggle = Intent::Show(if is_open { Overlay::None } else { overlay });
    Some(Control::new(id, label, toggle).glyph(glyph).selected(is_open).enabled(job.run.clock_is_running()))
}

pub fn show(context: &mut Context<'_>, job: &Job, title: impl ToString, status: &str) {
    let play = job.run.play();
    let whole_seconds = Duration::from_secs(play.time_left.as_millis().div_ceil(1000) as u64);
    if job.run.clock_is_running() && play.is_timed() && job.run.clock_held_for().is_zero() {
        context
            .redraw_by(context.now + (play.time_left + Duration::from_secs(1)).saturating_sub(whole_seconds));
    }
    let penalty = play.penalty.filter(|&(_, since)| context.within(since, PENALTY_SHOWN));
    let bounce = penalty
        .map(|(_, since)| (context.now - since).div_duration_f32(BOUNCE))
        .filter(|&it| it < 1.0 && !context.is_calm());
    if bounce.is_some() {
        context.animate();
    }
    let hud = context.app.global::<Hud>();
    hud.set_keys(context.keys(hud.get_keys(), reference_key(job)));
    hud.set_view(HudView {
        title: title.to_string().into(),
        status: status.into(),
        clock: if play.is_timed() { clock(play.time_left) } else { "∞".into() }.into(),
        fraction: whole_seconds.div_duration_f32(job.run.full_clock()),
        urgent: play.time_left <= URGENT.min(play.limit / 4),
        penalty: penalty
            .map(|(cost, _)| finding!("hud-penalty", seconds = cost.as_secs()).to_string())
            .unwrap_or_default()
            .into(),
        penalty_lift: bounce.map_or(0.0, |share| (share * 3.0 * PI).sin().abs() * 12.0 * (1.0 - share)),
        live: play.trainer().is_some_and(|trainer| trainer.live().breaker().is_on()),
        practice: job.purpose == Purpose::Practice,
    });
}
