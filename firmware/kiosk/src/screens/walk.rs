use game::Event;
use slint::{ComponentHandle, Image, ToSharedString};
use ui::screens::{Glyph, Layers, Walk, WalkView};
use words::finding;

use super::{Context, Control, hud, shown};
use crate::model::job::Job;

pub fn show(context: &mut Context<'_>, job: &mut Job) {
    let Some(site) = &mut job.stagecraft.site else { return };
    site.is_calm = context.is_calm();
    let (layers, screen) = (context.app.global::<Layers>(), context.app.global::<Walk>());
    layers.set_still(Image::default());
    layers.set_sprites(ui::updated(layers.get_sprites(), []));
    layers.set_discs(ui::updated(layers.get_discs(), []));
    screen.set_view(WalkView {
        title: shown(&job.run.level().title),
        status: finding!("hud-walking", standing = hud::standing(&job.run)).to_shared_string(),
    });
    screen.set_props(ui::updated(screen.get_props(), site.props()));
    screen.set_signs(ui::updated(screen.get_signs(), site.signs()));
    screen.set_keys(context.keys(
        screen.get_keys(),
        [Control::new("pause", finding!("key-pause"), Event::Pause).icon(Glyph::Pause)],
    ));
    if site.is_moving() {
        context.animate();
    }
}
