use game::{Action, MiniGame};
use slint::{ComponentHandle, ToSharedString};
use ui::screens::{Glyph, Theme, Viewer, ViewerView};
use ui::{Size, Style, text_size};
use words::finding;

use super::keys::pager;
use super::{Context, Control, hud, magnifier, shown};
use crate::model::intent::Intent;
use crate::model::job::Job;
use crate::model::overlay::Overlay;

fn close() -> Control {
    Control::new("close", finding!("key-close"), Intent::Show(Overlay::None)).primary(true)
}

fn fill(context: &mut Context<'_>, job: &Job, status: impl ToString, view: ViewerView, keys: Vec<Control>) {
    hud::show_phase(context, job, status);
    let screen = context.app.global::<Viewer>();
    screen.set_view(view);
    screen.set_keys(context.keys(screen.get_keys(), keys.into_iter().chain([close()])));
}

pub fn show_packet(context: &mut Context<'_>, job: &Job) {
    let pages = game::packet(&job.run);
    context.page = context.page.min(pages.len().saturating_sub(1));
    let Some(page) = pages.get(context.page) else { return };
    let view = ViewerView {
        title: shown(&page.title),
        caption: shown(&page.caption),
        picture: page.picture.to_string().into(),
        on_tile: page.picture.to_string().starts_with("items/"),
    };
    let status = finding!("viewer-sheet", number = context.page + 1, of = pages.len());
    fill(context, job, status, view, pager(context.page, pages.len()).into());
}

pub fn show_preview(context: &mut Context<'_>, job: &Job) {
    let MiniGame::Picks(picks) = &job.run.play().game else { return };
    context.page = context.page.min(picks.items.len() - 1);
    let (item, picked) = &picks.items[context.page];
    let view = ViewerView {
        title: shown(&item.name),
        caption: finding!("viewer-kit", picked).to_shared_string(),
        picture: item.art.as_str().into(),
        on_tile: true,
    };
    let (label, glyph) = if *picked {
        (finding!("viewer-put-back"), Glyph::Minus)
    } else {
        (finding!("viewer-take"), Glyph::Plus)
    };
    let mut keys = Vec::from(pager(context.page, picks.items.len()));
    keys.push(Control::new("take", label, Action::Pick(context.page)).glyph(glyph));
    fill(
        context,
        job,
        finding!("viewer-tool", number = context.page + 1, of = picks.items.len()),
        view,
        keys,
    );
}

pub fn show_blueprint(context: &mut Context<'_>, job: &mut Job) {
    let theme = context.app.global::<Theme>();
    let chrome = theme.get_header_height() + theme.get_blueprint_footer_height();
    let (size, craft) =
        (context.geometry.screen - Size::new(context.geometry.rail, chrome.into()), &mut job.stagecraft);
    let Some(playfield) = &craft.playfield else { return };
    let surface = magnifier::surface(context, size, text_size::TINY);
    let sheet = (surface, Style::in_force());
    craft.blueprint.take_if(|(drawn_for, _)| *drawn_for != sheet);
    let (_, drawing) =
        craft.blueprint.get_or_insert_with(|| (sheet, playfield.blueprint(&job.run.play().game, surface)));
    context.app.global::<Viewer>().set_drawing(drawing.clone());
    let scene = &job.run.level().phases[job.run.phase()].scene;
    let (title, caption) = (shown(&scene.heading), shown(&scene.text));
    fill(context, job, "", ViewerView { title, caption, ..ViewerView::default() }, Vec::new());
}
