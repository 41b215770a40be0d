use content::{Game, Mode};
use slint::{ComponentHandle, ToSharedString};
use ui::screens::{App, Guide};
use words::{Finding, finding};

use super::tips::{self, Page};
use super::{Context, titles};
use crate::model::intent::{Intent, Outbox};
use crate::model::job::Job;

pub fn connect(app: &App, outbox: &Outbox) {
    let guide = app.global::<Guide>();
    guide.on_turn(outbox.maps(Intent::Turn));
    guide.on_close(outbox.sends(Intent::CloseGuide));
}

pub fn show_how_to_play(context: &mut Context<'_>, game: Game) {
    let pages: &[Page] = match game {
        Game::CircuitBreaker => &tips::HOW_TO_PLAY,
        Game::TradesBuildOff => &tips::BUILD_OFF,
        Game::FixItFirst => &tips::RACE,
        Game::WiringLab => &tips::LAB,
        Game::ControlsLab => &tips::CONTROLS,
    };
    show(context, finding!("tip-title"), titles::game(game), pages);
}

pub fn show_walkthrough(context: &mut Context<'_>, job: &Job) {
    let Some(mode) = job.run.play().trainer().map(|trainer| trainer.mode()) else { return };
    let pages: &[Page] = match mode {
        Mode::Build => &tips::WIRING,
        Mode::MatchFix => &tips::MATCH_AND_FIX,
        Mode::Diagnose => &tips::DIAGNOSE,
    };
    show(context, finding!("tip-welcome", mode = titles::mode(mode)), finding!("tip-clock-stopped"), pages);
}

pub fn show(context: &mut Context<'_>, title: Finding, subtitle: Finding, pages: &[Page]) {
    let guide = context.app.global::<Guide>();
    guide.set_title(title.to_shared_string());
    guide.set_subtitle(subtitle.to_shared_string());
    guide.set_tip(tips::turn_to(pages, &mut context.page));
}
