//! The magnifier's keys, and how the canvas on the screen is seen through it.

use std::time::Duration;

use slint::ComponentHandle;
use ui::screens::{self, App, Glyph, Layers, MagnifierView};
use ui::{Size, Surface, Vec2, text_size};
use words::finding;

use super::{Context, Control};
use crate::model::intent::{Intent, Outbox};
use crate::model::magnifier::{Magnifier, MagnifierIntent};

const NAME_SHOWN: Duration = Duration::from_secs(3);

pub fn connect(app: &App, outbox: &Outbox) {
    let sender = outbox.clone();
    app.global::<screens::Magnifier>().on_look_at(move |across, down| {
        sender.send(Intent::Magnifier(MagnifierIntent::LookAt(Vec2::new(across.into(), down.into()))))
    });
}

/// Offers the magnifier, in large text, for a canvas whose smallest lettering is of this size. Gives what to draw on.
pub fn surface(context: &mut Context<'_>, size: Size, lettering: f64) -> Surface {
    let scale = context.geometry.scale;
    context.lens = text_size::is_large().then(|| context.magnifier.lens_for(size, lettering, scale));
    Surface { size, scale: scale * context.lens.map_or(1.0, |lens| lens.zoom) }
}

/// After the screen's own presenter.
pub fn show(context: &mut Context<'_>) {
    let (magnifier, screen) = (context.magnifier, context.app.global::<screens::Magnifier>());
    let Vec2 { x: across, y: down } = magnifier.place;
    screen.set_view(MagnifierView { on: magnifier.is_on, across: across as f32, down: down as f32 });
    let keys = if text_size::is_large() { keys(magnifier) } else { Vec::new() };
    screen.set_keys(context.keys(screen.get_keys(), keys));

    let mut view = screens::Lens { zoom: 1.0, ..Default::default() };
    if let Some(lens) = context.lens {
        view.has_rail = true;
        view.zoom = lens.zoom as f32;
        view.x = lens.corner.x as f32;
        view.y = lens.corner.y as f32;
        if let Some(touched) = magnifier.touched.as_ref().filter(|it| context.within(it.since, NAME_SHOWN)) {
            view.touched = touched.name.as_str().into();
            view.name_low = touched.is_high;
        }
    }
    context.app.global::<Layers>().set_lens(view);
}

fn keys(&Magnifier { is_on, place, .. }: &Magnifier) -> Vec<Control> {
    let toggle = Intent::Magnifier(MagnifierIntent::Toggle);
    let arrow = |id, label, glyph, steps: (f64, f64), has_room: bool| {
        let intent = Intent::Magnifier(MagnifierIntent::Move(steps.into()));
        Control::new(id, label, intent).icon(glyph).enabled(is_on && has_room)
    };
    vec![
        match is_on {
            true => Control::new("magnify", finding!("canvas-show-all"), toggle)
                .icon(Glyph::Search)
                .selected(true),
            false => {
                Control::new("magnify", finding!("canvas-magnify"), toggle).icon(Glyph::Search).primary(true)
            }
        },
        arrow("look.up", finding!("canvas-look-up"), Glyph::Up, (0.0, -1.0), place.y > 0.0),
        arrow("look.left", finding!("canvas-look-left"), Glyph::Back, (-1.0, 0.0), place.x > 0.0),
        arrow("look.right", finding!("canvas-look-right"), Glyph::Next, (1.0, 0.0), place.x < 1.0),
        arrow("look.down", finding!("canvas-look-down"), Glyph::Down, (0.0, 1.0), place.y < 1.0),
    ]
}
