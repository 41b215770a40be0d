//! Picking an assignment's jobs: Field Calls by the count, and levels game by game.

use content::{Game, Level};
use records::course::{Assignment, CallTier, MAX_JOBS, Task};
use ui::screens::{Glyph, Tone};

use super::{redraft, under};
use crate::instructor::pages::made_jobs;
use crate::model::campaign::Campaign;
use crate::model::course;
use crate::model::course_page::CoursePage;
use crate::screens::sheet::{Row, Sheet};
use crate::screens::{Context, Control, counted};

fn with(draft: &Assignment, task: Task) -> Assignment {
    let mut draft = draft.clone();
    draft.jobs.push(task);
    draft
}

fn without(draft: &Assignment, task: &Task) -> Assignment {
    let mut draft = draft.clone();
    if let Some(place) = draft.jobs.iter().rposition(|it| it == task) {
        draft.jobs.remove(place);
    }
    draft
}

fn frame(parent: CoursePage, title: &str, draft: &Assignment, rows: Vec<Row>) -> Sheet {
    Sheet {
        columns: 2,
        rows,
        keys: vec![Control::new("done", "Done", CoursePage::Draft).primary(true)],
        ..under(parent, title, format!("Chosen: {}", counted(draft.jobs.len(), "job")))
    }
}

pub fn games(context: &Context<'_>, draft: &Assignment) -> Sheet {
    const HERE: CoursePage = CoursePage::DraftJobs(None);
    let calls = |tier: CallTier| {
        let (task, name) = (Task::FieldCall(tier), tier.keyword());
        let count = draft.jobs.iter().filter(|it| **it == task).count();
        let fewer = Control::new(
            format!("fewer.{name}"),
            format!("Fewer {name} calls"),
            redraft(without(draft, &task), HERE),
        );
        let more = Control::new(
            format!("more.{name}"),
            format!("More {name} calls"),
            redraft(with(draft, task), HERE),
        );
        let keys = vec![
            fewer.icon(Glyph::Minus).enabled(count > 0),
            more.icon(Glyph::Plus).enabled(draft.jobs.len() < MAX_JOBS),
        ];
        Row {
            keys,
            ..Row::new("Field Calls", course::tier(tier).title())
                .marked(Glyph::Phone, Tone::Plain)
                .valued(count)
        }
    };
    let game = |&game: &Game| {
        let is_of_game = |task: &&Task| {
            course::level_of(context.pack, task).is_some_and(|level| level.game == game && !level.is_made())
        };
        let chosen = draft.jobs.iter().filter(is_of_game).count();
        Row::new(game.title(), counted(context.pack.campaign(game).len(), "job"))
            .marked(Glyph::Bolt, Tone::Plain)
            .valued(chosen)
            .opens(format!("game.{game}"), CoursePage::DraftJobs(Some(game)))
    };
    // A level that an update has hidden, or a Field Call that a spreadsheet named by its code.
    let is_other =
        |task: &&Task| matches!(task, Task::Level(_)) && course::level_of(context.pack, task).is_none();
    let other = |task: &Task| {
        let remove = Control::new(
            format!("remove.{task}"),
            format!("Remove {task}"),
            redraft(without(draft, task), HERE),
        );
        Row { keys: vec![remove.icon(Glyph::Trash)], ..Row::new(task, "In no game's list") }
    };
    let is_made = |task: &&Task| course::level_of(context.pack, task).is_some_and(Level::is_made);
    let made = Row::new("Sandbox", counted(context.roll.offered_jobs().len(), "job"))
        .marked(Glyph::Bolt, Tone::Plain)
        .valued(draft.jobs.iter().filter(is_made).count())
        .opens("game.sandbox", CoursePage::DraftMadeJobs);
    let rows = CallTier::ALL.into_iter().map(calls).chain(Game::ALL.iter().map(game)).chain([made]);
    frame(
        CoursePage::Draft,
        "Jobs",
        draft,
        rows.chain(draft.jobs.iter().filter(is_other).map(other)).collect(),
    )
}

fn level_row(draft: &Assignment, level: &Level, note: String, here: CoursePage) -> Row {
    let task = Task::Level(level.id.to_string());
    let is_chosen = draft.jobs.contains(&task);
    let (toggled, glyph, tone) = if is_chosen {
        (without(draft, &task), Glyph::Check, Tone::Good)
    } else {
        (with(draft, task), Glyph::Plus, Tone::Plain)
    };
    let toggle = Control::new(level.id.as_str(), "", redraft(toggled, here));
    let tap = Some(toggle.selected(is_chosen).enabled(is_chosen || draft.jobs.len() < MAX_JOBS));
    Row { tap, ..Row::new(&level.title, note).marked(glyph, tone) }
}

pub fn levels(context: &Context<'_>, draft: &Assignment, game: Game) -> Sheet {
    let here = CoursePage::DraftJobs(Some(game));
    let row = |level: &Level| level_row(draft, level, format!("{} · {}", level.id, level.tier.title()), here);
    let rows = Campaign::in_order(context.pack, game).into_iter().map(row).collect();
    frame(CoursePage::DraftJobs(None), game.title(), draft, rows)
}

/// One that has been retired is listed while the draft has it.
pub fn made(context: &Context<'_>, draft: &Assignment) -> Sheet {
    let offered = context.roll.offered_jobs();
    let is_listed = |level: &&Level| {
        offered.iter().any(|job| job.level == level.id.as_str())
            || draft.jobs.contains(&Task::Level(level.id.to_string()))
    };
    let mut levels = Vec::from_iter(context.pack.made.iter().filter(is_listed));
    levels.sort_by_key(|level| &level.title);
    let row = |level| level_row(draft, level, made_jobs::about(level), CoursePage::DraftMadeJobs);
    frame(CoursePage::DraftJobs(None), "Made in the Sandbox", draft, levels.into_iter().map(row).collect())
}
