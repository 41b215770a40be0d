use game::{Action, MiniGame};
use slint::{ComponentHandle, ToSharedString};
use ui::screens::{App, Scan, ScanView, Tone};
use words::finding;

use super::{Context, hud, remark, shown};
use crate::model::intent::Outbox;
use crate::model::job::Job;

pub fn connect(app: &App, outbox: &Outbox) {
    let screen = app.global::<Scan>();
    screen.on_judge(outbox.maps(|hazard| Action::Judge { hazard }));
    screen.on_dismiss(outbox.sends(Action::Dismiss));
}

pub fn show(context: &mut Context<'_>, job: &Job) {
    let MiniGame::Cards(cards) = &job.run.play().game else { return };
    let (card, tally) = (&cards.deck[cards.place()], job.run.play().tally());
    hud::show_phase(context, job, finding!("cards-status", count = tally.correct, of = tally.required));
    context.app.global::<Scan>().set_view(ScanView {
        task: shown(&cards.task),
        count: finding!("cards-count", number = cards.place() + 1, of = cards.deck.len()).to_shared_string(),
        art: card.art.to_string().into(),
        plan: card.plan.as_ref().map(ToString::to_string).unwrap_or_default().into(),
        text: shown(&card.text),
        remark: match cards.explained() {
            Some(true) => remark(Tone::Good, finding!("cards-called", hazard = card.hazard, why = &card.why)),
            Some(false) => remark(Tone::Bad, finding!("cards-this", hazard = card.hazard, why = &card.why)),
            None if card.plan.is_some() => remark(Tone::Plain, finding!("cards-plan-advice")),
            None => remark(Tone::Plain, finding!("cards-advice")),
        },
        explaining: cards.explained().is_some(),
    });
}
