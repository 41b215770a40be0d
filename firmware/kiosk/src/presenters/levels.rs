use content::{Activity, Game, Level, Pack, Tier};
use records::Progress;
use slint::{ComponentHandle, SharedString};
use ui::screens::{App, LevelCard, Levels, LevelsView};

use super::Context;
use crate::intent::{Intent, Lobby, Outbox};
use crate::library;

const CARDS_ON_A_TAB: usize = 5;

/// The campaign as it stands for one student.
pub struct Campaign<'a> {
    levels: Vec<&'a Level>,
    progress: &'a Progress,
    all_open: bool,
}

impl<'a> Campaign<'a> {
    pub fn new(pack: &'a Pack, progress: &'a Progress, all_open: bool) -> Self {
        Self { levels: pack.campaign(Game::CircuitBreaker), progress, all_open }
    }

    fn is_complete(&self, level: &Level) -> bool {
        self.progress.level(level.id.as_str()).is_some()
    }

    fn is_open(&self, index: usize) -> bool {
        self.all_open || game::is_open(&self.levels, index, |level| self.is_complete(level))
    }

    /// The level after this one, if it is open.
    pub fn after(&self, level: &Level) -> Option<&'a Level> {
        let next = self.levels.iter().position(|other| other.id == level.id)? + 1;
        self.levels.get(next).copied().filter(|_| self.is_open(next))
    }

    /// The first job not yet done since the one played last, or else that one.
    fn suggested(&self) -> usize {
        let last = self
            .levels
            .iter()
            .position(|level| Some(level.id.as_str()) == self.progress.last_played())
            .unwrap_or(0);
        let mut near = last..self.levels.len().min(last + 2);
        near.find(|&index| self.is_open(index) && !self.is_complete(self.levels[index])).unwrap_or(last)
    }

    /// Each tab's title, with the indices of its levels. A crowded tier takes more than one.
    fn tabs(&self) -> Vec<(String, Vec<usize>)> {
        let mut order: Vec<usize> = (0..self.levels.len()).collect();
        order.sort_by_key(|&index| (self.levels[index].bonus, self.levels[index].tier));
        let title = |index: usize| tab_title(self.levels[index]);
        let parts = order
            .chunk_by(|&a, &b| title(a) == title(b))
            .flat_map(|tier| tier.chunks(CARDS_ON_A_TAB).zip(1..));
        let name = |part: &[usize], number| {
            if number == 1 { title(part[0]).into() } else { format!("{} {number}", title(part[0])) }
        };
        parts.map(|(part, number)| (name(part, number), part.to_vec())).collect()
    }

    fn card(&self, index: usize) -> LevelCard {
        let (level, locked) = (self.levels[index], !self.is_open(index));
        let record = self.progress.level(level.id.as_str());
        let (portrait, backdrop) =
            level.call.as_ref().map_or(("", ""), |call| (call.portrait.as_str(), call.backdrop.as_str()));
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
            suggested: index == self.suggested(),
        }
    }
}

fn tab_title(level: &Level) -> &'static str {
    if level.bonus { "Bonus" } else { level.tier.title() }
}

fn motto(level: &Level) -> &'static str {
    match level.tier {
        _ if level.bonus => "Master Electrician",
        Tier::Easy => "First Week on the Job",
        Tier::Medium => "Getting Your Name Out There",
        Tier::Hard => "Reputation Growing",
        Tier::Expert => "Going Pro",
    }
}

pub fn connect(app: &App, outbox: &Outbox) {
    let screen = app.global::<Levels>();
    screen.on_back(outbox.sends(Intent::Open(Lobby::Menu)));
    screen.on_choose_tab(outbox.maps(|tab: i32| Intent::Open(Lobby::Levels { tab: Some(tab as usize) })));
    screen.on_choose(outbox.maps(|id: SharedString| Intent::Start(id.into())));
}

pub fn show(context: &Context<'_>, tab: Option<usize>) {
    let progress = context.saves.progress(context.student);
    let campaign = Campaign::new(context.pack, &progress, context.demonstrating);
    let tabs = campaign.tabs();
    let tab = tab
        .or_else(|| tabs.iter().position(|(_, levels)| levels.contains(&campaign.suggested())))
        .unwrap_or(0);
    let shown = tabs.get(tab).map_or(&[][..], |(_, levels)| levels);
    let ids = || campaign.levels.iter().map(|level| level.id.as_str());
    let stars: usize =
        ids().filter_map(|id| progress.level(id)).map(|record| usize::from(record.best_stars)).sum();
    let view = LevelsView {
        title: "Choose a job".into(),
        subtitle: shown.first().map_or("", |&index| motto(campaign.levels[index])).into(),
        total: format!("Total {}", progress.cumulative_score(ids())).into(),
        stars: format!("{stars} / {}", 3 * campaign.levels.len()).into(),
        tab: tab as i32,
        scored: true,
    };
    fill(
        context,
        view,
        tabs.iter().map(|(title, _)| title.into()).collect(),
        shown.iter().map(|&index| campaign.card(index)).collect(),
    );
}

pub fn show_practice(context: &Context<'_>) {
    let card = |drill: library::Drill| {
        let phase = &drill.variants[0].phases[0];
        let (art, summary) = match &phase.activity {
            Activity::GearUp(_) => ("help/prep", "Choose the protective gear for a job, from any tier."),
            Activity::ToolMatch(_) => ("help/probe", "Load the tools and materials that a job needs."),
            Activity::SafetyScan(deck) => {
                (deck.cards[0].art.as_str(), "Tell the hazards from the work done right.")
            }
            Activity::Circuit(_) => ("help/circuit", drill.variants[0].teaches.as_str()),
        };
        let (id, title) = (drill.id.as_str().into(), drill.title.as_str().into());
        LevelCard {
            id,
            title,
            badge: "PRACTICE".into(),
            skills: summary.into(),
            backdrop: art.into(),
            ..LevelCard::default()
        }
    };
    let view = LevelsView {
        title: "Practice Mode".into(),
        subtitle: "Nothing here is saved".into(),
        ..LevelsView::default()
    };
    fill(context, view, Vec::new(), library::drills(context.pack).into_iter().map(card).collect());
}

fn fill(context: &Context<'_>, view: LevelsView, tabs: Vec<SharedString>, cards: Vec<LevelCard>) {
    let screen = context.app.global::<Levels>();
    screen.set_view(view);
    screen.set_tabs(ui::updated(screen.get_tabs(), tabs));
    screen.set_cards(ui::updated(screen.get_cards(), cards));
}
