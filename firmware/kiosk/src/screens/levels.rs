use content::{Activity, Game, Level, RaceMode, Tier};
use records::Timing;
use slint::{ComponentHandle, SharedString, ToSharedString};
use ui::screens::{App, LevelCard, Levels, LevelsView, RunRow};
use ui::{Request, Size};
use words::{Finding, finding};

use super::{Context, clock, fact, phases, shown, titles};
use crate::model::campaign::Campaign;
use crate::model::drills::{self, Drill};
use crate::model::intent::{Intent, Outbox};
use crate::model::lobby::Lobby;

const CARDS_ON_A_TAB: usize = 5;

struct Tab {
    id: String,
    title: Finding,
    /// Their indices.
    cards: Vec<usize>,
}

pub fn connect(app: &App, outbox: &Outbox) {
    let screen = app.global::<Levels>();
    screen.on_back(outbox.sends(Intent::Open(Lobby::Menu)));
    screen.on_choose_tab(outbox.maps(|tab: i32| Intent::ChooseTab(tab as usize)));
    screen.on_choose(outbox.maps(|id: SharedString| Intent::Start(id.into())));
}

/// Sorts cards by their group's id and title. A crowded group takes more than one tab.
fn tabs(order: &[usize], group: impl Fn(usize) -> (&'static str, Finding)) -> Vec<Tab> {
    let mut tabs = Vec::new();
    for members in order.chunk_by(|&a, &b| group(a).0 == group(b).0) {
        for (cards, number) in members.chunks(CARDS_ON_A_TAB).zip(1_u32..) {
            let (id, title) = group(cards[0]);
            let (id, title) = match number {
                1 => (format!("tab.{id}"), title),
                _ => (format!("tab.{id} {number}"), finding!("levels-further-tab", title, number)),
            };
            tabs.push(Tab { id, title, cards: cards.to_vec() });
        }
    }
    tabs
}

fn card(campaign: &Campaign<'_>, index: usize) -> LevelCard {
    let (level, locked) = (campaign.levels[index], !campaign.is_open(index));
    let record = campaign.record(level);
    let (portrait, backdrop) = match (&level.call, &level.story) {
        (Some(call), _) => (call.portrait.as_str(), call.backdrop.as_str()),
        (None, Some(story)) => ("", story.art.as_str()),
        (None, None) => ("", level.phases.first().map_or("", |phase| phase.scene.art.as_str())),
    };
    let best = match record {
        Some(record) => finding!("levels-best", score = record.best_score),
        None if locked => finding!("levels-locked"),
        None => finding!("levels-new"),
    };
    LevelCard {
        id: level.id.as_str().into(),
        badge: shown(&level.badge).to_uppercase().into(),
        title: shown(&level.title),
        skills: Vec::from_iter(level.skills.iter().map(words::translated)).join(" · ").into(),
        portrait: portrait.into(),
        backdrop: backdrop.into(),
        stars: record.map_or(0, |record| record.best_stars.into()),
        best: best.to_shared_string(),
        locked,
        suggested: index == campaign.suggested(),
        ..LevelCard::default()
    }
}

fn motto(level: &Level) -> Finding {
    match (level.game, level.tier) {
        (Game::CircuitBreaker, _) if level.bonus => finding!("levels-motto-bonus"),
        (Game::CircuitBreaker, Tier::Easy) => finding!("levels-motto-easy"),
        (Game::CircuitBreaker, Tier::Medium) => finding!("levels-motto-medium"),
        (Game::CircuitBreaker, Tier::Hard) => finding!("levels-motto-hard"),
        (Game::CircuitBreaker, Tier::Expert) => finding!("levels-motto-expert"),
        _ if level.is_trouble_call() => finding!("levels-lab-trouble"),
        (Game::WiringLab, Tier::Easy) => finding!("levels-lab-easy"),
        (Game::WiringLab, Tier::Medium) => finding!("levels-lab-medium"),
        (Game::WiringLab, Tier::Hard) => finding!("levels-lab-hard"),
        (Game::WiringLab, Tier::Expert) => finding!("levels-lab-expert"),
        (Game::ControlsLab, Tier::Easy) => finding!("levels-controls-easy"),
        (Game::ControlsLab, Tier::Medium) => finding!("levels-controls-medium"),
        (Game::ControlsLab, Tier::Hard) => finding!("levels-controls-hard"),
        (Game::ControlsLab, Tier::Expert) => finding!("levels-controls-expert"),
        (_, Tier::Easy) => finding!("levels-rank-easy"),
        (_, Tier::Medium) => finding!("levels-rank-medium"),
        (_, Tier::Hard) => finding!("levels-rank-hard"),
        (_, Tier::Expert) => finding!("levels-rank-expert"),
    }
}

/// With the one that is open: `tab`, or else that of the student's next job.
fn campaign_tabs(campaign: &Campaign<'_>, tab: Option<usize>) -> (Vec<Tab>, usize) {
    let mut order: Vec<usize> = (0..campaign.levels.len()).collect();
    order.sort_by_key(|&index| {
        let level = campaign.levels[index];
        (level.bonus, level.is_trouble_call(), level.tier)
    });
    let tabs = tabs(&order, |index| match campaign.levels[index] {
        Level { bonus: true, .. } => ("bonus", finding!("levels-bonus")),
        level if level.is_trouble_call() => ("trouble", finding!("levels-trouble")),
        level => (level.tier.keyword(), titles::tier(level.tier)),
    });
    let tab =
        tab.or_else(|| tabs.iter().position(|tab| tab.cards.contains(&campaign.suggested()))).unwrap_or(0);
    (tabs, tab)
}

/// Those that the list will open with. Their size follows `JobCard` in `levels.slint`.
pub fn first_pictures(context: &Context<'_>) -> Vec<Request> {
    if context.game == Game::FixItFirst || context.theme().get_large_text() {
        return Vec::new();
    }
    let progress = context.saves.progress(context.student);
    let campaign = context.campaign(context.game, &progress);
    let (tabs, tab) = campaign_tabs(&campaign, None);
    let Some(tab) = tabs.get(tab) else { return Vec::new() };
    let screen = context.geometry.screen;
    let pitch = ((screen.width - 8.0) / tab.cards.len() as f64).min(260.0);
    let size = Size::new(pitch - 20.0, (screen.height - 116.0).min(440.0) * 0.46);
    let cards = tab.cards.iter().map(|&index| card(&campaign, index));
    let names = cards.flat_map(|card| [card.backdrop, card.portrait]).filter(|name| !name.is_empty());
    names.map(|name| Request::covering(name.as_str().into(), size, 6.0, context.geometry.scale)).collect()
}

pub fn show(context: &Context<'_>, tab: Option<usize>) {
    let progress = context.saves.progress(context.student);
    let campaign = context.campaign(context.game, &progress);
    let view = LevelsView {
        title: finding!("levels-title").to_shared_string(),
        total: finding!("levels-total", score = campaign.total()).to_shared_string(),
        stars: campaign.stars().into(),
        scored: true,
        ..LevelsView::default()
    };
    if context.game == Game::FixItFirst {
        return show_runs(context, &campaign, view);
    }
    let (tabs, tab) = campaign_tabs(&campaign, tab);
    let on_tab = tabs.get(tab).map_or(&[][..], |tab| &tab.cards);
    let subtitle =
        on_tab.first().map(|&index| motto(campaign.levels[index]).to_shared_string()).unwrap_or_default();
    let cards = on_tab.iter().map(|&index| card(&campaign, index)).collect();
    fill(context, LevelsView { subtitle, tab: tab as i32, ..view }, &tabs, cards, Vec::new());
}

fn show_runs(context: &Context<'_>, campaign: &Campaign<'_>, view: LevelsView) {
    let run = |(index, level): (usize, &&Level)| {
        let par = |station: game::race::Station| station.par_seconds(level.tier);
        let time = std::time::Duration::from_secs(game::race::Station::ALL.map(par).iter().sum());
        let time = match context.student_settings.timing {
            Timing::Standard => clock(time),
            Timing::ExtraPercent(extra) => clock(time * (100 + u32::from(extra)) / 100),
            Timing::Untimed => finding!("intro-untimed").to_string(),
        };
        let usual = card(campaign, index);
        LevelCard {
            badge: titles::tier(level.tier).to_shared_string(),
            skills: finding!(
                "levels-run-facts",
                time,
                multiplier = game::score::race_multiplier(level.tier).to_string()
            )
            .to_shared_string(),
            best: if campaign.record(level).is_some() {
                usual.best.clone()
            } else {
                finding!("levels-not-run").to_shared_string()
            },
            line: level.race.map_or(0, |mode| mode as i32),
            place: campaign.levels[..index].iter().filter(|other| other.race == level.race).count() as i32,
            ..usual
        }
    };
    let row = |&mode: &RaceMode| {
        let note = match mode {
            RaceMode::Diagnosis => finding!("levels-diagnosis-note"),
            RaceMode::Regular => finding!("levels-regular-note"),
        };
        RunRow {
            title: titles::race_mode(mode).to_shared_string(),
            note: note.to_shared_string(),
            art: format!("scenes/fif-{mode}").into(),
        }
    };
    let view = LevelsView {
        title: finding!("levels-runs-title").to_shared_string(),
        subtitle: finding!("levels-runs-subtitle").to_shared_string(),
        ..view
    };
    let cards = campaign.levels.iter().enumerate().map(run).collect();
    fill(context, view, &[], cards, RaceMode::ALL.iter().map(row).collect());
}

pub fn show_practice(context: &Context<'_>, tab: Option<usize>) {
    let drills = drills::all(context.pack);
    let tabs = tabs(&Vec::from_iter(0..drills.len()), |index| match drills[index].game {
        game @ Game::CircuitBreaker => ("circuit breaker", titles::game(game)),
        Game::TradesBuildOff => ("build off", finding!("levels-build-off")),
        game @ Game::FixItFirst => ("fix-it-first", titles::game(game)),
        game @ Game::WiringLab => ("wiring lab", titles::game(game)),
        game @ Game::ControlsLab => ("controls lab", titles::game(game)),
    });
    let tab =
        tab.or_else(|| tabs.iter().position(|tab| drills[tab.cards[0]].game == context.game)).unwrap_or(0);
    let card = |Drill { id, variants, .. }: &Drill<'_>| {
        let (level, phase) = variants[0];
        let about = phases::about(&phase.activity);
        let is_own_level = level.practice && matches!(phase.activity, Activity::Circuit(_));
        LevelCard {
            id: id.into(),
            title: if level.practice {
                shown(&level.title)
            } else {
                titles::activity(&phase.activity).to_shared_string()
            },
            badge: finding!("levels-practice-badge").to_shared_string(),
            skills: if is_own_level { shown(&level.teaches) } else { about.how.to_shared_string() },
            backdrop: about.art.into(),
            ..LevelCard::default()
        }
    };
    let view = LevelsView {
        title: finding!("levels-practice-title").to_shared_string(),
        subtitle: finding!("levels-practice-subtitle").to_shared_string(),
        tab: tab as i32,
        ..LevelsView::default()
    };
    let on_tab = tabs.get(tab).into_iter().flat_map(|tab| &tab.cards);
    fill(context, view, &tabs, on_tab.map(|&index| card(&drills[index])).collect(), Vec::new());
}

fn fill(context: &Context<'_>, view: LevelsView, tabs: &[Tab], cards: Vec<LevelCard>, modes: Vec<RunRow>) {
    let screen = context.app.global::<Levels>();
    let tab = |tab: &Tab| fact(&tab.id, &tab.title);
    screen.set_view(view);
    screen.set_widest(cards.iter().map(|card| card.place + 1).max().unwrap_or(1));
    screen.set_tabs(ui::updated(screen.get_tabs(), tabs.iter().map(tab)));
    screen.set_modes(ui::updated(screen.get_modes(), modes));
    screen.set_cards(ui::updated(screen.get_cards(), cards));
}
