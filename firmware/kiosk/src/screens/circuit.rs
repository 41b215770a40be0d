use std::time::Duration;

use board::faceplate::Part;
use content::{Mode, WireColor};
use game::Route;
use game::trainer::{Breaker, DeviceState, Notice, Trainer, TrainerAction, Workbench};
use slint::ComponentHandle;
use ui::screens::{App, BreakerLook, CircuitView, Layers, Tone, Workspace};
use ui::workspace::{DeviceLook, POWER_ON_LENGTH, Scene, Spectacle, TRIP_LENGTH, Tool, WireLook, Wiring};

use super::{Context, controls, counted, hud};
use crate::model::intent::{Intent, Outbox};
use crate::model::job::Job;

const NOTICE_SHOWN: Duration = Duration::from_secs(12);

pub fn connect(app: &App, outbox: &Outbox) {
    let screen = app.global::<Workspace>();
    screen.on_dismiss_notice(outbox.sends(TrainerAction::DismissNotice));
    screen.on_zoom(outbox.maps(Intent::Zoom));
}

/// How many wires are in, of those drawn. Diagnose gives nothing away.
pub fn progress(trainer: &Trainer) -> Option<(usize, usize)> {
    (trainer.mode() != Mode::Diagnose).then(|| (trainer.wires().len(), trainer.challenge().wires.len()))
}

pub fn wire_count((placed, drawn): (usize, usize)) -> String {
    if placed > drawn { format!("{} too many", placed - drawn) } else { format!("{placed} of {drawn} wires") }
}

pub fn show(context: &mut Context<'_>, job: &mut Job) {
    let Some(trainer) = job.run.play().trainer() else { return };
    let done = match progress(trainer) {
        Some(_) if trainer.mode() == Mode::MatchFix => counted(trainer.challenge().faults.len(), "fault"),
        Some(wires) => wire_count(wires),
        None => counted(trainer.meter.log.len(), "reading"),
    };
    let status = format!("{} · {done} · {}", trainer.mode().title(), counted(trainer.trips(), "trip"));
    match job.run.route() {
        Route::Race => hud::show_phase(context, job, &done),
        _ => hud::show(context, job, &job.run.level().title, &status),
    }
    controls::show(context, trainer);
    let notice = trainer.notice().filter(|notice| context.within(notice.since, NOTICE_SHOWN));
    let notice = notice.map(|it| (it.clone(), if it.tripped { Tone::Bad } else { Tone::Caution }));
    if let Some(time) = trainer.next_drift(context.now) {
        context.redraw_by(time);
    }
    let scene = scene(context, trainer);
    paint(context, job, scene, notice);
}

/// Fills the canvas, and the notice that lies over it.
pub fn paint(context: &mut Context<'_>, job: &mut Job, mut scene: Scene, notice: Option<(Notice, Tone)>) {
    let (Some(trainer), zoomable) = (job.run.play().workbench(), job.can_zoom()) else { return };
    if trainer.can_probe() && context.hardware.works(Part::Probes) {
        scene.wiring.posts = job.posts(context.hardware.posts());
    }
    let Some(canvas) = job.workspace.as_mut().map(|workspace| &mut workspace.canvas) else { return };
    canvas.show(scene, context.now);
    let (notice, notice_tone) = notice.as_ref().map_or((None, Tone::Caution), |(it, tone)| (Some(it), *tone));
    let screen = context.app.global::<Workspace>();
    screen.set_breaker(controls::breaker_look(trainer.breaker()));
    screen.set_view(CircuitView {
        field: job.run.route() == Route::Field,
        sidebar: context.geometry.has_sidebar(),
        zoomable,
        can_zoom_in: canvas.can_zoom_in(),
        can_zoom_out: canvas.can_zoom_out(),
        handle_first: trainer.breaker() == Breaker::FoundOn,
        notice: notice.map_or("", |notice| &notice.text).into(),
        advice: notice.and_then(|notice| notice.advice.as_deref()).unwrap_or_default().into(),
        notice_tone,
        notice_low: canvas.points_high(),
    });
    let layers = context.app.global::<Layers>();
    layers.set_still(canvas.still());
    if let Some(overlay) = canvas.overlay() {
        layers.set_sprites(ui::updated(layers.get_sprites(), overlay.sprites));
        layers.set_discs(ui::updated(layers.get_discs(), overlay.discs));
        screen.set_shake_x(overlay.shake.x as f32);
        screen.set_shake_y(overlay.shake.y as f32);
        screen.set_darkness(overlay.darkness as f32);
    }
    if canvas.is_animating() {
        context.animate();
    }
}

/// The devices, the wires and the meter, with no tool in hand.
pub fn plain_scene(context: &Context<'_>, trainer: &dyn Workbench, wires: Vec<content::Wire>) -> Scene {
    let (challenge, now, calm) = (trainer.challenge(), context.now, context.is_calm());
    let wire = |wire: content::Wire| {
        let thin_awg = challenge.thin_awg.filter(|&thin| wire.awg >= thin && wire.color == WireColor::Black);
        WireLook { from: wire.from, to: wire.to, color: wire.color, thin_awg }
    };
    let device = |(state, device): (DeviceState, &content::Device)| {
        let handle = if device.kind.supply.is_some() {
            controls::breaker_look(trainer.breaker())
        } else {
            BreakerLook::On
        };
        let breaker = |&tripped: &bool| {
            if tripped && handle == BreakerLook::On { BreakerLook::Tripped } else { handle }
        };
        // A change too small to see is not worth drawing.
        let supplies = [state.supply, state.light].map(|share| (share * 50.0).round() / 50.0).into();
        DeviceLook {
            state: state.thrown.into(),
            supplies,
            breakers: state.tripped_breakers.iter().map(breaker).collect(),
            ..DeviceLook::default()
        }
    };
    Scene {
        wiring: Wiring {
            wires: wires.into_iter().map(wire).collect(),
            // With reduced motion, lamps hold steady instead of flickering.
            devices: trainer
                .devices(if calm { Duration::ZERO } else { now })
                .into_iter()
                .zip(challenge.devices.values())
                .map(device)
                .collect(),
            tagged: !challenge.colors.is_empty(),
            ..Wiring::default()
        },
        probes: trainer
            .meter()
            .probes
            .map(|probe| probe.map(|terminal| trainer.netlist().name(terminal).clone())),
        reading: trainer.reading(now).map(|reading| reading.to_string()),
        reduced_motion: calm,
        ..Scene::default()
    }
}

/// A trip plays out even if a trip coil has already thrown the handle to OFF.
pub fn trip(notice: Option<&Notice>, wires: Vec<usize>, now: Duration) -> Option<(Spectacle, Duration)> {
    let notice = notice.filter(|notice| notice.tripped && now < notice.since + TRIP_LENGTH)?;
    Some((Spectacle::Trip { wires }, now - notice.since))
}

fn scene(context: &Context<'_>, trainer: &Trainer) -> Scene {
    let (mut scene, now) = (plain_scene(context, trainer, trainer.wires()), context.now);
    scene.wiring.flagged = trainer.highlighted();
    scene.tool = match () {
        () if trainer.can_wire() => Tool::Wire(trainer.tray.spool().map(|spool| spool.color)),
        () if trainer.can_probe() => Tool::Probe,
        () => Tool::Locked,
    };
    scene.spectacle = match trainer.breaker() {
        Breaker::Working { since } if now < since + POWER_ON_LENGTH => {
            Some((Spectacle::PowerOn, now - since))
        }
        _ => trip(trainer.notice(), trainer.flashing(), now),
    };
    scene
}
