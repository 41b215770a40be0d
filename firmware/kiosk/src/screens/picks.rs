use content::{Activity, Item};
use game::{Action, Judging, MiniGame};
use slint::ComponentHandle;
use ui::screens::{App, Glyph, Picks, PicksView, Tile, Tone};
use words::finding;

use super::{Context, Control, hud, remark, shown};
use crate::model::intent::{Intent, Outbox};
use crate::model::job::Job;
use crate::model::overlay::Overlay;

pub fn item_id(item: &Item) -> String {
    let name = item.name.to_lowercase();
    format!(
        "item.{}",
        name.split(|it: char| !it.is_alphanumeric())
            .filter(|word| !word.is_empty())
            .collect::<Vec<_>>()
            .join("-")
    )
}

pub fn connect(app: &App, outbox: &Outbox) {
    let screen = app.global::<Picks>();
    screen.on_pick(outbox.maps(|place: i32| Action::Pick(place as usize)));
}

pub fn show(context: &mut Context<'_>, job: &Job) {
    let MiniGame::Picks(picks) = &job.run.play().game else { return };
    let (tally, chosen) = (job.run.play().tally(), picks.items.iter().filter(|(_, picked)| *picked).count());
    let at_once = picks.judging == Judging::EachTap;
    let tone = |item: &Item| if item.needed { Tone::Good } else { Tone::Bad };
    let (status, prompt) = match at_once {
        true => (
            finding!("picks-found", count = tally.correct, of = tally.required),
            finding!("picks-tap-advice"),
        ),
        false => (finding!("picks-chosen", chosen, needed = tally.required), finding!("picks-choose-advice")),
    };
    hud::show_phase(context, job, status);
    let screen = context.app.global::<Picks>();
    screen.set_view(PicksView {
        task: shown(&picks.task),
        remark: picks
            .latest()
            .map_or(remark(Tone::Plain, prompt), |item| remark(tone(item), shown(&item.why))),
    });
    let has_preview = matches!(job.run.level().phases[job.run.phase()].activity, Activity::ToolCheck(_));
    let preview = Control::new("preview", finding!("picks-preview"), Intent::Show(Overlay::Preview))
        .glyph(Glyph::Search);
    let submit =
        Control::new("submit", finding!("picks-submit"), Action::Submit).primary(true).enabled(chosen > 0);
    let keys = [has_preview.then_some(preview), (!at_once).then_some(submit)];
    screen.set_keys(context.keys(screen.get_keys(), keys.into_iter().flatten()));
    let tile = |&(ref item, picked): &(Item, bool)| Tile {
        id: item_id(item).into(),
        name: shown(&item.name),
        art: item.art.as_str().into(),
        picked,
        verdict: if picked && at_once { tone(item) } else { Tone::Plain },
    };
    screen.set_tiles(ui::updated(screen.get_tiles(), picks.items.iter().map(tile)));
}
