use content::Game;
use records::Progress;
use slint::{ComponentHandle, ToSharedString};
use ui::screens::{GameCard, Glyph, Menu, MenuView, NextUp, Status};
use words::{Finding, finding, listed};

use super::{Context, Control, assignments, sign_in, titles};
use crate::model::drills;
use crate::model::intent::Intent;
use crate::model::lobby::Lobby;
use crate::model::sandbox::SandboxIntent;
use crate::words::for_staff;

/// The tiles along the bottom, from the left. With the Sandbox's after them, the shelf is full.
const SHELF: [Game; 5] =
    [Game::WiringLab, Game::ControlsLab, Game::CircuitBreaker, Game::TradesBuildOff, Game::FixItFirst];

/// Its tagline, its title picture and its emblem.
fn poster(game: Game) -> (Finding, &'static str, &'static str) {
    match game {
        Game::CircuitBreaker => {
            (finding!("menu-tagline-circuit-breaker"), "scenes/menu", "help/game-circuit-breaker")
        }
        Game::TradesBuildOff => {
            (finding!("menu-tagline-trades-build-off"), "scenes/menu-build-off", "help/game-build-off")
        }
        Game::FixItFirst => {
            (finding!("menu-tagline-fix-it-first"), "scenes/menu-fix-it-first", "help/game-fix-it-first")
        }
        Game::ControlsLab => {
            (finding!("menu-tagline-controls-lab"), "scenes/menu-controls-lab", "help/game-controls-lab")
        }
        Game::WiringLab => {
            (finding!("menu-tagline-wiring-lab"), "scenes/menu-wiring-lab", "help/game-wiring-lab")
        }
    }
}

/// Offers the Wiring Lab's first job to a student who has not done it. Any guest may be a newcomer.
fn next_up(context: &mut Context<'_>, progress: &Progress) -> Option<NextUp> {
    let lab = context.campaign(Game::WiringLab, progress);
    let first = *lab.levels.first()?;
    if context.profile().is_some() && lab.record(first).is_some() {
        return None;
    }
    let start =
        Control::new("start-here", finding!("menu-start-heading"), Intent::Start(first.id.to_string()));
    Some(NextUp { key: context.key(start), text: finding!("menu-start").to_shared_string() })
}

pub fn show(context: &mut Context<'_>) {
    let failed: Vec<_> = context.hardware.failed().map(super::status::part_name).collect();
    let offline = finding!("menu-offline", parts = listed(&failed)).to_string();
    let unsaved = context
        .saves
        .failure()
        .map(|cause| finding!("menu-unsaved", cause = for_staff(cause.to_string())).to_string());
    let staff_notice = |english: String| (!english.is_empty()).then(|| for_staff(english).to_string());
    let worst_first = [
        unsaved,
        (!context.roll.alerts().is_empty()).then(|| super::status::RECORDS_IN_DOUBT.to_string()),
        staff_notice(context.notice.into()),
        context.installation.setup_problems.get(..2).and_then(|first| staff_notice(first.join(" "))),
        staff_notice(context.edition.notices.join(" ")),
        (!failed.is_empty()).then_some(offline),
        // The menu has no top bar to say what was just refused.
        Some(context.app.global::<Status>().get_notice().into()),
    ];
    let notice = worst_first.into_iter().flatten().find(|text| !text.is_empty()).unwrap_or_default();
    let (menu, chosen) = (context.app.global::<Menu>(), context.game);
    let (tagline, art, _) = poster(chosen);
    menu.set_view(MenuView {
        title: titles::game(chosen).to_shared_string(),
        tagline: tagline.to_shared_string(),
        art: art.into(),
        notice: notice.into(),
    });
    let progress = context.saves.progress(context.student);
    let card = |&game: &Game| {
        let choose = Control::new(format!("game.{game}"), titles::game(game), Intent::ChooseGame(game));
        GameCard {
            stars: context.campaign(game, &progress).stars().into(),
            key: context.key(choose.selected(game == chosen)),
            art: poster(game).2.into(),
        }
    };
    let mut cards = Vec::from_iter(SHELF.iter().map(card));
    let sandbox = Control::new("sandbox", finding!("sandbox-title"), SandboxIntent::Resume);
    cards.push(GameCard { key: context.key(sandbox), art: "help/game-sandbox".into(), stars: "".into() });
    menu.set_games(ui::updated(menu.get_games(), cards));
    let next = assignments::home::show(context).or_else(|| next_up(context, &progress));
    menu.set_next_up(next.unwrap_or_default());
    let open = |id, label, lobby| Control::new(id, label, Intent::Open(lobby));
    let play =
        open("play", finding!("menu-play"), Lobby::Levels { tab: None }).glyph(Glyph::Bolt).primary(true);
    menu.set_play(context.keys(menu.get_play(), [play]));
    let field_calls = (chosen == Game::CircuitBreaker)
        .then(|| open("field-calls", finding!("menu-field-calls"), Lobby::FieldCalls).glyph(Glyph::Phone));
    let has_drills = drills::all(context.pack).iter().any(|drill| drill.game == chosen);
    let practice =
        has_drills.then(|| open("practice", finding!("menu-practice"), Lobby::Practice { tab: None }));
    let modes = practice.into_iter().chain(field_calls);
    menu.set_modes(context.keys(menu.get_modes(), modes));
    let more = [
        open("how-to-play", finding!("key-how-to-play"), Lobby::HowToPlay).glyph(Glyph::Help),
        match context.roll.has_pin(records::PinHolder::Instructor) {
            true => sign_in::instructor_key(),
            false => open("settings", finding!("menu-settings"), Lobby::Settings).glyph(Glyph::Gear),
        },
    ];
    let student = sign_in::menu_keys(context);
    menu.set_student(context.keys(menu.get_student(), student));
    menu.set_more(context.keys(menu.get_more(), more));
}
