use std::time::Duration;

use board::faceplate::Part;
use circuit::CircuitError;
use content::{Mode, WireColor};
use game::live::{Breaker, CircuitAction, DeviceState};
use game::trainer::Trainer;
use game::{Notice, Route, Voice, Workbench};
use slint::ComponentHandle;
use ui::screens::{App, BreakerLook, CircuitView, Layers, Tone, Workspace};
use ui::workspace::{DeviceLook, POWER_ON_LENGTH, Scene, Spectacle, TRIP_LENGTH, Tool, WireLook, Wiring};
use words::{Finding, finding};

use super::{Context, controls, hud, magnifier, titles};
use crate::model::intent::{Intent, Outbox};
use crate::model::job::Job;

const NOTICE_SHOWN: Duration = Duration::from_secs(12);

pub fn connect(app: &App, outbox: &Outbox) {
    let screen = app.global::<Workspace>();
    screen.on_dismiss_notice(outbox.sends(CircuitAction::DismissNotice));
    screen.on_zoom(outbox.maps(Intent::Zoom));
}

/// How many wires are in, of those drawn. Diagnose gives nothing away.
pub fn progress(trainer: &Trainer) -> Option<(usize, usize)> {
    (trainer.mode() != Mode::Diagnose)
        .then(|| (trainer.live().wires().len(), trainer.challenge().wires.len()))
}

pub fn wire_count((placed, drawn): (usize, usize)) -> Finding {
    if placed > drawn {
        finding!("workspace-extra-wires", extra = placed - drawn)
    } else {
        finding!("workspace-wires", placed, drawn)
    }
}

pub fn show(context: &mut Context<'_>, job: &mut Job) {
    let Some(trainer) = job.run.play().trainer() else { return };
    let done = match progress(trainer) {
        Some(_) if trainer.mode() == Mode::MatchFix => {
            finding!("count-faults", count = trainer.challenge().faults.len())
        }
        Some(wires) => wire_count(wires),
        None => finding!("count-readings", count = trainer.live().meter().log.len()),
    };
    let status = format!(
        "{} · {done} · {}",
        titles::mode(trainer.mode()),
        finding!("count-trips", count = trainer.trips())
    );
    match job.run.route() {
        Route::Race => hud::show_phase(context, job, &done),
        _ => hud::show(context, job, words::translated(&job.run.level().title), &status),
    }
    controls::show(context, trainer);
    let picture = picture(context, trainer);
    paint(context, job, picture, NOTICE_SHOWN);
}

/// What goes on the canvas, and why its lamps and its meter cannot be believed, if they cannot.
pub struct Picture {
    pub scene: Scene,
    failure: Option<CircuitError>,
}

pub fn tone(voice: Voice) -> Tone {
    match voice {
        Voice::Hint => Tone::Plain,
        Voice::Success => Tone::Good,
        Voice::Warning => Tone::Caution,
        Voice::Trip => Tone::Bad,
    }
}

/// Fills the canvas, and the notice that lies over it. A failure is reported for as long as it lasts.
pub fn paint(context: &mut Context<'_>, job: &mut Job, picture: Picture, notice_shown: Duration) {
    let (Some(trainer), zoomable) = (job.run.play().workbench(), job.can_zoom()) else { return };
    let Picture { mut scene, failure } = picture;
    let unsolved = failure.map(|cause| Notice::unsolved(cause, context.now));
    let notice = unsolved.as_ref().or(trainer.notice().filter(|it| context.within(it.since, notice_shown)));
    if let Some(time) = trainer.live().next_drift(context.now) {
        context.redraw_by(time);
    }
    if trainer.can_probe() && context.hardware.works(Part::Probes) {
        scene.wiring.posts = job.posts(context.hardware.posts());
    }
    let Some(canvas) = job.workspace.as_mut().map(|workspace| &mut workspace.canvas) else { return };
    let surface = magnifier::surface(context, context.geometry.canvas.size(), canvas.smallest_lettering());
    canvas.draw_at(surface.scale);
    scene.has_notice = notice.is_some();
    canvas.show(scene, context.now);
    let screen = context.app.global::<Workspace>();
    screen.set_breaker(controls::breaker_look(trainer.live().breaker()));
    screen.set_view(CircuitView {
        field: job.run.route() == Route::Field,
        sidebar: context.geometry.has_sidebar(),
        zoomable,
        can_zoom_in: canvas.can_zoom_in(),
        can_zoom_out: canvas.can_zoom_out(),
        handle_first: trainer.live().breaker() == Breaker::FoundOn,
        notice: notice.map(|it| it.text.to_string()).unwrap_or_default().into(),
        advice: notice.and_then(|it| Some(it.advice.as_ref()?.to_string())).unwrap_or_default().into(),
        notice_tone: notice.map_or(Tone::Caution, |it| tone(it.voice)),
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
pub fn plain_picture(context: &Context<'_>, trainer: &dyn Workbench) -> Picture {
    let (challenge, live) = (trainer.challenge(), trainer.live());
    // With reduced motion, lamps hold steady instead of flickering.
    let devices = live.devices(if context.is_calm() { Duration::ZERO } else { context.now });
    let reading = live.reading(context.now);
    let failure = devices.as_ref().err().copied().or(reading.err());
    let devices = devices.unwrap_or_else(|_| live.devices_without_power());
    let wire = |wire: content::Wire| {
        let thin_awg = challenge.thin_awg.filter(|&thin| wire.awg >= thin && wire.color == WireColor::Black);
        WireLook { from: wire.from, to: wire.to, color: wire.color, thin_awg }
    };
    let device = |(state, device): (DeviceState, &content::Device)| {
        let handle = if device.kind.supply.is_some() {
            controls::breaker_look(trainer.live().breaker())
        } else {
            BreakerLook::On
        };
        let breaker = |&tripped: &bool| {
            if tripped && handle == BreakerLook::On { BreakerLook::Tripped } else { handle }
        };
        // A change too small to see is not worth drawing.
        let supplies = state.supplies.iter().map(|share| (share * 50.0).round() / 50.0).collect();
        DeviceLook {
            state: state.state.into(),
            supplies,
            breakers: state.tripped_breakers.iter().map(breaker).collect(),
            ..DeviceLook::default()
        }
    };
    let scene = Scene {
        wiring: Wiring {
            wires: live.wires().into_iter().map(wire).collect(),
            devices: devices.into_iter().zip(challenge.devices.values()).map(device).collect(),

            ..Wiring::default()
        },
        probes: live.meter().probes.map(|probe| probe.map(|terminal| live.netlist().name(terminal).clone())),
        reading: controls::meter_display(reading),
        reduced_motion: context.is_calm(),
        ..Scene::default()
    };
    Picture { scene, failure }
}

/// A trip plays out even if a trip coil has already thrown the handle to OFF.
pub fn trip(notice: Option<&Notice>, wires: Vec<usize>, now: Duration) -> Option<(Spectacle, Duration)> {
    let notice = notice.filter(|notice| notice.voice == Voice::Trip && now < notice.since + TRIP_LENGTH)?;
    Some((Spectacle::Trip { wires }, now - notice.since))
}

fn picture(context: &Context<'_>, trainer: &Trainer) -> Picture {
    let mut picture = plain_picture(context, trainer);
    let (scene, now) = (&mut picture.scene, context.now);
    scene.wiring.flagged = trainer.highlighted();
    for (look, device) in scene.wiring.devices.iter_mut().zip(trainer.challenge().devices.values()) {
        look.locked = trainer.is_locked_out() && device.kind.supply.is_some();
    }
    scene.tool = if trainer.can_wire() {
        Tool::Wire(trainer.tray.spool().map(|spool| spool.color))
    } else if trainer.can_probe() {
        Tool::Probe
    } else {
        Tool::Locked
    };
    scene.spectacle = match trainer.working_since() {
        Some(since) if now < since + POWER_ON_LENGTH => Some((Spectacle::PowerOn, now - since)),
        _ => trip(trainer.notice(), trainer.flashing(), now),
    };
    picture
}
