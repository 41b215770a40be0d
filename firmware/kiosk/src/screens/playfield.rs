use slint::ComponentHandle;
use ui::screens::{App, Layers, PlacedKey, Playfield};
use ui::{Point, Size, Style, text_size};

use super::{Context, hud, magnifier};
use crate::model::intent::{Intent, Outbox};
use crate::model::job::Job;
use crate::model::playfield::Moment;

pub fn connect(app: &App, outbox: &Outbox) {
    let sender = outbox.clone();
    app.global::<Layers>()
        .on_pointer(move |phase, x, y| sender.send(Intent::Canvas(phase, Point::new(x.into(), y.into()))));
}

pub fn show(context: &mut Context<'_>, job: &mut Job) {
    let Some(playfield) = &mut job.stagecraft.playfield else { return };
    let mut scale = context.geometry.scale;
    if playfield.is_dense() {
        let size = context.geometry.playfield.size() - Size::new(context.geometry.rail, 0.0);
        scale = magnifier::surface(context, size, text_size::TINY).scale;
    }
    let drawn_as = (Style::in_force(), scale);
    if job.stagecraft.drawn_as.as_ref() != Some(&drawn_as) {
        job.stagecraft.drawn_as = Some(drawn_as);
        playfield.draw_at(scale);
    }
    let look =
        playfield.look(&job.run.play().game, Moment { now: context.now, reduced_motion: context.is_calm() });
    hud::show_phase(context, job, &look.status);
    let (layers, screen) = (context.app.global::<Layers>(), context.app.global::<Playfield>());
    layers.set_still(look.still);
    layers.set_sprites(ui::updated(layers.get_sprites(), look.sprites));
    layers.set_discs(ui::updated(layers.get_discs(), look.discs));
    screen.set_remark(look.remark);
    let (plan, area) = look.plan.unwrap_or_default();
    screen.set_plan(plan.into());
    screen.set_plan_area(ui::slint_area(area));
    screen.set_placards(ui::updated(screen.get_placards(), look.placards));
    screen.set_keys(context.keys(screen.get_keys(), look.keys));
    let placed = look.placed_keys.into_iter();
    screen.set_placed_keys(ui::updated(
        screen.get_placed_keys(),
        placed.map(|(area, control)| {
            let key = context.key(control);
            let is_number =
                key.label.trim_start_matches(['+', '−']).starts_with(|first: char| first.is_ascii_digit());
            PlacedKey { key, area: ui::slint_area(area), is_number }
        }),
    ));
    if look.animating {
        context.animate();
    }
}
