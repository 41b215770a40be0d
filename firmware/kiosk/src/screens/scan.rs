use game::{Action, MiniGame};
use slint::ComponentHandle;
use ui::screens::{App, Scan, ScanView, Tone};

use super::{Context, hud, remark};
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
    hud::show_phase(context, job, &format!("{} of {} right", tally.correct, tally.required));
    context.app.global::<Scan>().set_view(ScanView {
        task: cards.task.as_str().into(),
        count: format!("CARD {} OF {}", cards.place() + 1, cards.deck.len()).into(),
        art: card.art.to_string().into(),
        plan: card.plan.as_ref().map(ToString::to_string).unwrap_or_default().into(),
        text: card.text.as_str().into(),
        remark: match cards.latest() {
            Some((last, true)) => {
                remark(Tone::Good, format!("The last one was {}. {}", verdict(last), last.why))
            }
            Some(_) if cards.is_explaining() => {
                remark(Tone::Bad, format!("This one is {}. {}", verdict(card), card.why))
            }
            _ if card.plan.is_some() => {
                remark(Tone::Plain, "Work that matches its plan is SAFE. Work that does not is a HAZARD.")
            }
            _ => remark(Tone::Plain, "Look at the picture, then make the call. A wrong one costs time."),
        },
        explaining: cards.is_explaining(),
    });
}

fn verdict(card: &content::Card) -> &'static str {
    if card.hazard { "a hazard" } else { "safe" }
}
