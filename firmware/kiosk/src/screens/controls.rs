use std::time::Duration;

use circuit::{CircuitError, Reading};
use content::MeterFunction;
use game::Workbench;
use game::live::{Breaker, CircuitAction};
use game::trainer::{self, Trainer, TrainerAction};
use slint::{ComponentHandle, ToSharedString};
use ui::MeterFace;
use ui::screens::{App, BreakerLook, Controls, ControlsView, DiagnoseStep, DialPosition, Spool};
use words::finding;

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
        Breaker::FoundOn | Breaker::HeldOff | Breaker::On { .. } => BreakerLook::On,
    }
}

/// None unless both probes are on.
pub fn meter_display(reading: Result<Option<Reading>, CircuitError>) -> Option<String> {
    match reading {
        Ok(reading) => reading.map(|reading| reading.to_string()),
        Err(_) => Some(game::live::Meter::error_display().to_string()),
    }
}

/// The same for the screen and the faceplate's display.
pub fn meter_face(trainer: &dyn Workbench, now: Duration) -> MeterFace {
    let reading = trainer.live().reading(now);
    MeterFace {
        function: trainer.live().meter().function,
        display: meter_display(reading).unwrap_or("----".into()),
        beeping: matches!(reading, Ok(Some(reading)) if reading.beeps()),
    }
}

pub fn connect(app: &App, outbox: &Outbox) {
    let bar = app.global::<Controls>();
    bar.on_choose_spool(outbox.maps(|place: i32| TrainerAction::ChooseSpool(place as usize)));
    bar.on_choose_step(
        outbox.maps(|step| TrainerAction::GoTo(STEPS.iter().find(|it| it.0 == step).unwrap_or(&STEPS[0]).1)),
    );
    bar.on_turn_dial(outbox.maps(|place: i32| CircuitAction::Dial(MeterFunction::DIAL[place as usize])));
    bar.on_open_math(outbox.sends(TrainerAction::OpenMath));
    bar.on_undo(outbox.sends(TrainerAction::Undo));
    bar.on_flip(outbox.sends(CircuitAction::Flip));
    bar.on_complete(outbox.sends(TrainerAction::CompleteJob));
}

pub fn show(context: &Context<'_>, trainer: &Trainer) {
    let bar = context.app.global::<Controls>();
    let (breaker, face) = (trainer.live().breaker(), meter_face(trainer, context.now));
    let (works, probing) =
        (trainer.working_since().is_some(), trainer.step() == trainer::DiagnoseStep::Probe);
    bar.set_view(ControlsView {
        breaker: breaker_look(breaker),
        prompt: match breaker {
            Breaker::Off if context.hardware.handle_rules() => finding!("workspace-flip-handle"),
            Breaker::Off => finding!("workspace-flip"),
            Breaker::On { .. } if works => finding!("workspace-works"),
            Breaker::Tripped { .. } if !trainer.live().handle_is_on() => finding!("workspace-tripped"),
            _ => finding!("workspace-switch-off"),
        }
        .to_shared_string(),
        diagnose: trainer.mode() == content::Mode::Diagnose,
        step: STEPS.iter().find(|it| it.1 == trainer.step()).unwrap_or(&STEPS[0]).0,
        awaiting_probe: matches!(trainer.live().meter().probes, [Some(_), None]),
        can_undo: trainer.can_undo(),
        works,
        math_cards: trainer.math_cards_waiting() as i32,
        reading: face.display.as_str().into(),
    });
    let spool = |(place, &spool): (usize, &trainer::Spool)| Spool {
        id: spool_id(spool).into(),
        label: spool
            .thin
            .map_or(ui::color_tag(spool.color).into(), |awg| format!("{} AWG", awg.number()).into()),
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

pub fn dial_label(function: MeterFunction) -> String {
    match function {
        MeterFunction::Clamp => finding!("workspace-dial-clamp").to_string(),
        MeterFunction::Imbalance => finding!("workspace-dial-leak").to_string(),
        MeterFunction::Vac | MeterFunction::Loz | MeterFunction::Ohms => function.symbol().into(),
    }
}

pub fn show_meter(context: &Context<'_>, face: &MeterFace) {
    let bar = context.app.global::<Controls>();
    let position = |it: MeterFunction| DialPosition {
        id: format!("dial.{it}").into(),
        label: dial_label(it).into(),
        selected: it == face.function,
    };
    bar.set_dial(ui::updated(bar.get_dial(), MeterFunction::DIAL.map(position)));
    bar.set_meter_face(face.image(METER_HEIGHT * context.geometry.scale));
}
