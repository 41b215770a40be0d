use content::{Activity, Game, Level, RaceMode, Tier};
use records::Timing;
use slint::{ComponentHandle, SharedString};
use ui::screens::{App, LevelCard, Levels, LevelsView, RunRow};

use super::{Context, clock, fact, phases};
use crate::model::campaign::Campaign;
use crate::model::drills::{self, Drill};
use crate::model::intent::{Intent, Outbox};
use crate::model::lobby::Lobby;

const CARDS_ON_A_TAB: usize = 5;

/// A title, and the indices of the cards under it.
type Tab = (String, Vec<usize>);

pub fn connect(app: &App, outbox: &Outbox) {
    let screen = app.global::<Levels>();
    screen.on_back(outbox.sends(Intent::Open(Lobby::Menu)));
    screen.on_choose_tab(outbox.maps(|tab: i32| Intent::ChooseTab(tab as usize)));
    screen.on_choose(outbox.maps(|id: SharedString| Intent::Start(id.into())));
}

/// Groups cards by title. A crowded group takes more than one tab.
fn tabs(order: &[usize], title: impl Fn(usize) -> &'static str) -> Vec<Tab> {
    let parts =
        order.chunk_by(|&a, &b| title(a) == title(b)).flat_map(|group| group.chunks(CARDS_ON_A_TAB).zip(1..));
    let name = |part: &[usize], number| {
        if number == 1 { title(part[0]).into() } else { format!("{} {number}", title(part[0])) }
    };
    parts.map(|(part, number)| (name(part, number), part.to_vec())).collect()
}

fn card(campaign: &Campaign<'_>, index: usize) -> LevelCard {
    let (level, locked) = (campaign.levels[index], !campaign.is_open(index));
    let record = campaign.record(level);
    let (portrait, backdrop) = match (&level.call, &level.story) {
        (Some(call), _) => (call.portrait.as_str(), call.backdrop.as_str()),
        (None, story) => ("", story.as_ref().map_or("", |story| story.art.as_str())),
    };
    LevelCard {
        id: level.id.as_str().into(),
        badge: level.badge.to_uppercase().into(),
        title: level.title.as_str().into(),
        skills: level.skills.join(" · ").into(),
        portrait: portrait.into(),
        backdrop: backdrop.into(),
        stars: record.map_or(0, |record| record.best_stars.into()),
        best: record.map_or(if locked { "Locked" } else { "New job" }.into(), |record| {
            format!("Best {}", record.best_score).into()
        }),
        locked,
        suggested: index == campaign.suggested(),
        ..LevelCard::default()
    }
}

fn motto(level: &Level) -> &'static str {
    let by_tier = match level.game {
        Game::CircuitBreaker if level.bonus => return "Master Electrician",
        Game::CircuitBreaker => {
            ["First Week on the Job", "Getting Your Name Out There", "Reputation Growing", "Going Pro"]
        }
        _ => ["Helper", "Apprentice", "Journeyman", "Foreman"],
    };
    by_tier[level.tier as usize]
}

pub fn show(context: &Context<'_>, tab: Option<usize>) {
    let progress = context.saves.progress(context.student);
    let campaign = context.campaign(context.game, &progress);
    let view = LevelsView {
        title: "Choose a job".into(),
        total: format!("Total {}", campaign.total()).into(),
        stars: campaign.stars().into(),
        scored: true,
        ..LevelsView::default()
    };
    if context.game == Game::FixItFirst {
        return show_runs(context, &campaign, view);
    }
    let mut order: Vec<usize> = (0..campaign.levels.len()).collect();
    order.sort_by_key(|&index| (campaign.levels[index].bonus, campaign.levels[index].tier));
    let tabs = tabs(&order, |index| match campaign.levels[index] {
        Level { bonus: true, .. } => "Bonus",
        level => level.tier.title(),
    });
    let tab = tab.or_else(|| tabs.iter().position(|tab| tab.1.contains(&campaign.suggested()))).unwrap_or(0);
    let shown = tabs.get(tab).map_or(&[][..], |(_, levels)| levels);
    let subtitle = shown.first().map_or("", |&index| motto(campaign.levels[index])).into();
    let cards = shown.iter().map(|&index| card(&campaign, index)).collect();
    fill(context, LevelsView { subtitle, tab: tab as i32, ..view }, &tabs, cards, Vec::new());
}

fn show_runs(context: &Context<'_>, campaign: &Campaign<'_>, view: LevelsView) {
    let run = |(index, level): (usize, &&Level)| {
        let par = |station: game::race::Station| station.par_seconds(level.tier);
        let time = std::time::Duration::from_secs(game::race::Station::ALL.map(par).iter().sum());
        let time = match context.student_settings.timing {
            Timing::Standard => clock(time),
            Timing::ExtraPercent(extra) => clock(time * (100 + u32::from(extra)) / 100),
            Timing::Untimed => "Untimed".into(),
        };
        let usual = card(campaign, index);
        LevelCard {
            badge: Tier::title(level.tier).into(),
            skills: format!("{time} · Score × {}", game::score::race_multiplier(level.tier)).into(),
            best: if campaign.record(level).is_some() { usual.best.clone() } else { "Not run yet".into() },
            line: level.race.map_or(0, |mode| mode as i32),
            place: campaign.levels[..index].iter().filter(|other| other.race == level.race).count() as i32,
            ..usual
        }
    };
    let row = |&mode: &RaceMode| {
        let note = match mode {
            RaceMode::Diagnosis => "It is built, and it is wrong. Find the faults and fix them.",
            RaceMode::Regular => "Start from the drawing, and build it right.",
        };
        RunRow { title: mode.title().into(), note: note.into(), art: format!("scenes/fif-{mode}").into() }
    };
    let view =
        LevelsView { title: "Choose a run".into(), subtitle: "Three stations, one clock".into(), ..view };
    let cards = campaign.levels.iter().enumerate().map(run).collect();
    fill(context, view, &[], cards, RaceMode::ALL.iter().map(row).collect());
}

pub fn show_practice(context: &Context<'_>, tab: Option<usize>) {
    let drills = drills::all(context.pack);
    let tabs = tabs(&Vec::from_iter(0..drills.len()), |index| match drills[index].game {
        Game::TradesBuildOff => "Build Off",
        game => game.title(),
    });
    let tab = tab.or_else(|| tabs.iter().position(|tab| drills[tab.1[0]].game == context.game)).unwrap_or(0);
    let card = |Drill { id, title, variants, .. }: &Drill<'_>| {
        let (level, phase) = variants[0];
        let about = phases::about(&phase.activity);
        let is_own_level = level.practice && matches!(phase.activity, Activity::Circuit(_));
        LevelCard {
            id: id.into(),
            title: (*title).into(),
            badge: "PRACTICE".into(),
            skills: if is_own_level { &level.teaches } else { about.how }.into(),
            backdrop: about.art.into(),
            ..LevelCard::default()
        }
    };
    let view = LevelsView {
        title: "Practice Mode".into(),
        subtitle: "Nothing here is saved".into(),
        tab: tab as i32,
        ..LevelsView::default()
    };
    let shown = tabs.get(tab).into_iter().flat_map(|tab| &tab.1);
    fill(context, view, &tabs, shown.map(|&index| card(&drills[index])).collect(), Vec::new());
}

fn fill(context: &Context<'_>, view: LevelsView, tabs: &[Tab], cards: Vec<LevelCard>, modes: Vec<RunRow>) {
    let screen = context.app.global::<Levels>();
    let tab = |(title, _): &Tab| fact(&format!("tab.{}", title.to_lowercase()), title);
    screen.set_view(view);
    screen.set_widest(cards.iter().map(|card| card.place + 1).max().unwrap_or(1));
    screen.set_tabs(ui::updated(screen.get_tabs(), tabs.iter().map(tab)));
    screen.set_modes(ui::updated(screen.get_modes(), modes));
    screen.set_cards(ui::updated(screen.get_cards(), cards));
}
