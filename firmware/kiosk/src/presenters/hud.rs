use std::f32::consts::PI;
use std::time::Duration;

use game::Event;
use slint::ComponentHandle;
use ui::screens::{App, Hud, HudView};

use super::{Context, clock};
use crate::intent::Outbox;
use crate::job::{Job, Purpose};

const URGENT: Duration = Duration::from_secs(10);
const PENALTY_SHOWN: Duration = Duration::from_secs(2);
const BOUNCE: Duration = Duration::from_millis(600);

pub fn connect(app: &App, outbox: &Outbox) {
    let hud = app.global::<Hud>();
    hud.on_pause(outbox.sends(Event::Pause));
    hud.on_help(outbox.sends(Event::OpenWalkthrough));
    hud.on_reset(outbox.sends(Event::Restart));
}

pub fn show(context: &mut Context<'_>, job: &Job, title: &str, status: &str) {
    let play = job.run.play();
    let whole_seconds = Duration::from_secs(play.time_left.as_millis().div_ceil(1000) as u64);
    if job.run.clock_is_running() {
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
    context.app.global::<Hud>().set_view(HudView {
        title: title.into(),
        status: status.into(),
        clock: clock(play.time_left).into(),
        fraction: whole_seconds.div_duration_f32(play.limit),
        urgent: play.time_left <= URGENT.min(play.limit / 4),
        penalty: penalty.map(|(cost, _)| format!("+{}s", cost.as_secs())).unwrap_or_default().into(),
        penalty_lift: bounce.map_or(0.0, |share| (share * 3.0 * PI).sin().abs() * 12.0 * (1.0 - share)),
        live: play.bench().is_some_and(|bench| bench.breaker().is_on()),
        practice: job.purpose == Purpose::Practice,
    });
}
