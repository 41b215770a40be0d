use content::{Game, Mode};
use slint::ComponentHandle;
use ui::screens::{App, Guide};

use super::Context;
use super::tips::{self, Page};
use crate::model::intent::{Intent, Outbox};
use crate::model::job::Job;

pub fn connect(app: &App, outbox: &Outbox) {
    let guide = app.global::<Guide>();
    guide.on_turn(outbox.maps(Intent::Turn));
    guide.on_close(outbox.sends(Intent::CloseGuide));
}

pub fn show_how_to_play(context: &mut Context<'_>, game: Game) {
    let pages: &[Page<'_>] = match game {
        Game::CircuitBreaker => &tips::HOW_TO_PLAY,
        Game::TradesBuildOff => &tips::BUILD_OFF,
        Game::FixItFirst => &tips::RACE,
    };
    show(context, "How to Play", game.title(), pages);
}

pub fn show_walkthrough(context: &mut Context<'_>, job: &Job) {
    let Some(mode) = job.run.play().trainer().map(|trainer| trainer.mode()) else { return };
    let pages: &[Page<'_>] = match mode {
        Mode::Build => &tips::WIRING,
        Mode::MatchFix => &tips::MATCH_AND_FIX,
        Mode::Diagnose => &tips::DIAGNOSE,
    };
    show(context, &format!("Welcome to {} mode", mode.title()), "The clock is stopped", pages);
}

pub fn show(context: &mut Context<'_>, title: &str, subtitle: &str, pages: &[Page<'_>]) {
    let guide = context.app.global::<Guide>();
    guide.set_title(title.into());
    guide.set_subtitle(subtitle.into());
    guide.set_tip(tips::turn_to(pages, &mut context.page));
}
