use std::time::Duration;

use content::MeterFunction;
use game::trainer::{self, Breaker, Trainer, TrainerAction, Workbench};
use slint::ComponentHandle;
use ui::MeterFace;
use ui::screens::{App, BreakerLook, Controls, ControlsView, DiagnoseStep, DialPosition, Spool};

use super::Context;
use crate::model::intent::Outbox;

/// In logical pixels.
const METER_HEIGHT: f64 = 64.0;
const STEPS: [(DiagnoseStep, trainer::DiagnoseStep); 3] = [
    (DiagnoseStep::Probe, trainer::DiagnoseStep::Probe),
    (DiagnoseStep::Fix, trainer::DiagnoseStep::Fix),
    (DiagnoseStep::Test, trainer::DiagnoseStep::Test),
];

pub fn spool_id(spool: trainer::Spool) -> String {
    format!("tray.{}", if spool.thin.is_some() { "thin" } else { spool.color.keyword() })
}

pub fn breaker_look(breaker: Breaker) -> BreakerLook {
    match breaker {
        Breaker::Off => BreakerLook::Off,
        Breaker::Tripped { .. } => BreakerLook::Tripped,
        _ => BreakerLook::On,
    }
}

/// The same for the screen and the faceplate's display.
pub fn meter_face(trainer: &dyn Workbench, now: Duration) -> MeterFace {
    let reading = trainer.reading(now);
    MeterFace {
        function: trainer.meter().function,
        display: reading.map_or("----".into(), |reading| reading.to_string()),
        beeping: reading.is_some_and(|reading| reading.beeps()),
    }
}

pub fn connect(app: &App, outbox: &Outbox) {
    let bar = app.global::<Controls>();
    bar.on_choose_spool(outbox.maps(|place: i32| TrainerAction::ChooseSpool(place as usize)));
    bar.on_choose_step(
        outbox.maps(|step| TrainerAction::GoTo(STEPS.iter().find(|it| it.0 == step).unwrap_or(&STEPS[0]).1)),
    );
    bar.on_turn_dial(outbox.maps(|place: i32| TrainerAction::Dial(MeterFunction::DIAL[place as usize])));
    bar.on_open_math(outbox.sends(TrainerAction::OpenMath));
    bar.on_undo(outbox.sends(TrainerAction::Undo));
    bar.on_flip(outbox.sends(TrainerAction::Flip));
    bar.on_complete(outbox.sends(TrainerAction::CompleteJob));
}

pub fn show(context: &Context<'_>, trainer: &Trainer) {
    let bar = context.app.global::<Controls>();
    let (breaker, face) = (trainer.breaker(), meter_face(trainer, context.now));
    let (works, probing) =
        (matches!(breaker, Breaker::Working { .. }), trainer.step() == trainer::DiagnoseStep::Probe);
    bar.set_view(ControlsView {
        breaker: breaker_look(breaker),
        prompt: match breaker {
            Breaker::Off if context.hardware.handle_rules() => "Flip the handle",
            Breaker::Off => "Flip to test",
            Breaker::Working { .. } => "It works!",
            Breaker::Tripped { .. } if !trainer.handle_is_on() => "Tripped",
            _ => "Switch OFF",
        }
        .into(),
        diagnose: trainer.mode() == content::Mode::Diagnose,
        step: STEPS.iter().find(|it| it.1 == trainer.step()).unwrap_or(&STEPS[0]).0,
        awaiting_probe: matches!(trainer.meter.probes, [Some(_), None]),
        can_undo: trainer.can_undo(),
        works,
        math_cards: trainer.math_cards_waiting() as i32,
        reading: face.display.as_str().into(),
    });
    let spool = |(place, &spool): (usize, &trainer::Spool)| Spool {
        id: spool_id(spool).into(),
        label: spool.thin.map_or(spool.color.tag().into(), |awg| format!("{} AWG", awg.number()).into()),
        color: ui::spool_color(spool.color),
        thin: spool.thin.is_some(),
        selected: place == trainer.tray.chosen,
    };
    let spools = if works || probing { &[] } else { &trainer.tray.spools[..] };
    bar.set_spools(ui::updated(bar.get_spools(), spools.iter().enumerate().map(spool)));
    if probing {
        show_meter(context, &face);
    }
}

pub fn show_meter(context: &Context<'_>, face: &MeterFace) {
    let bar = context.app.global::<Controls>();
    let position = |it: MeterFunction| DialPosition {
        id: format!("dial.{it}").into(),
        label: it.symbol().into(),
        selected: it == face.function,
    };
    bar.set_dial(ui::updated(bar.get_dial(), MeterFunction::DIAL.map(position)));
    bar.set_meter_face(face.image(METER_HEIGHT * context.geometry.scale));
}
