use content::Game;
use slint::ComponentHandle;
use ui::screens::{GameCard, Glyph, Menu, MenuView};

use super::{Context, Control, sign_in};
use crate::model::intent::Intent;
use crate::model::lobby::Lobby;

/// Its tagline, its title picture and its emblem.
fn poster(game: Game) -> [&'static str; 3] {
    match game {
        Game::CircuitBreaker => [
            "Take the call, gear up and wire the job. Then flip the breaker and find out.",
            "scenes/menu",
            "help/game-circuit-breaker",
        ],
        Game::TradesBuildOff => [
            "Walk the site, read the plan, measure and cut. Work up from a sawhorse to the final walkthrough.",
            "scenes/menu-build-off",
            "help/game-build-off",
        ],
        Game::FixItFirst => [
            "Frame it, wire it and make it flow. Three stations against one clock.",
            "scenes/menu-fix-it-first",
            "help/game-fix-it-first",
        ],
    }
}

pub fn show(context: &mut Context<'_>) {
    let failed: Vec<_> = context.hardware.failed().map(|part| part.to_string()).collect();
    let offline = format!("Offline: {}. Touch still works; Settings has a board check.", failed.join(", "));
    let unsaved = context
        .saves
        .failure()
        .map(|cause| format!("Some results are not saved yet. The kiosk keeps trying. {cause}"));
    let worst_first = [
        unsaved,
        (!context.roll.alerts().is_empty()).then(|| super::status::RECORDS_IN_DOUBT.into()),
        Some(context.notice.into()),
        Some(context.edition.notices.join(" ")),
        (!failed.is_empty()).then_some(offline),
    ];
    let notice = worst_first.into_iter().flatten().find(|text| !text.is_empty()).unwrap_or_default();
    let (menu, chosen) = (context.app.global::<Menu>(), context.game);
    let [tagline, art, _] = poster(chosen);
    menu.set_view(MenuView {
        title: chosen.title().into(),
        tagline: tagline.into(),
        art: art.into(),
        notice: notice.into(),
    });
    let progress = context.saves.progress(context.student);
    let card = |&game: &Game| {
        let choose = Control::new(format!("game.{game}"), game.title(), Intent::ChooseGame(game));
        GameCard {
            stars: context.campaign(game, &progress).stars().into(),
            key: context.key(choose.selected(game == chosen)),
            art: poster(game)[2].into(),
        }
    };
    menu.set_games(ui::updated(menu.get_games(), Game::ALL.iter().map(card)));
    let open = |id, label, lobby| Control::new(id, label, Intent::Open(lobby));
    let play = open("play", "Play", Lobby::Levels { tab: None }).glyph(Glyph::Bolt).primary(true);
    menu.set_play(context.keys(menu.get_play(), [play]));
    let field_calls = (chosen == Game::CircuitBreaker)
        .then(|| open("field-calls", "Field Calls", Lobby::FieldCalls).glyph(Glyph::Phone));
    let modes =
        [open("practice", "Practice Mode", Lobby::Practice { tab: None })].into_iter().chain(field_calls);
    menu.set_modes(context.keys(menu.get_modes(), modes));
    let more = [
        open("how-to-play", "How to Play", Lobby::HowToPlay).glyph(Glyph::Help),
        match context.roll.has_pin(records::PinHolder::Instructor) {
            true => sign_in::instructor_key(),
            false => open("settings", "Settings", Lobby::Settings).glyph(Glyph::Gear),
        },
    ];
    let student = sign_in::menu_keys(context);
    menu.set_student(context.keys(menu.get_student(), student));
    menu.set_more(context.keys(menu.get_more(), more));
}
