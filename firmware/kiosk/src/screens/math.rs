use game::trainer::TrainerAction;
use slint::{ComponentHandle, ToSharedString};
use ui::screens::{App, MathCard, MathView, Tone};
use words::finding;

use super::{Context, remark, shown};
use crate::model::intent::Outbox;
use crate::model::job::Job;

pub fn connect(app: &App, outbox: &Outbox) {
    let screen = app.global::<MathCard>();
    screen.on_answer(outbox.maps(|place: i32| TrainerAction::AnswerMath(place as usize)));
    screen.on_close(outbox.sends(TrainerAction::CloseMath));
}

pub fn show(context: &Context<'_>, job: &Job) {
    let Some(deck) = job.run.play().trainer().map(|trainer| &trainer.math) else { return };
    let Some((index, posed)) = deck.open_card() else { return };
    let card = &posed.card;
    let (verdict, clue) = match posed.right {
        Some(true) => (
            remark(Tone::Good, finding!("math-right", working = &card.working)),
            words::translated(&card.clue),
        ),
        _ => (
            remark(Tone::Bad, finding!("math-wrong", answer = &card.answer, working = &card.working)),
            finding!("math-no-clue").to_string(),
        ),
    };
    let screen = context.app.global::<MathCard>();
    screen.set_view(MathView {
        count: finding!("math-count", number = index + 1, of = deck.cards.len()).to_shared_string(),
        question: shown(&card.question),
        answered: posed.right.is_some(),
        verdict,
        clue: clue.into(),
    });
    let choices = if posed.right.is_some() { &[] } else { &posed.choices[..] };
    screen.set_choices(ui::updated(screen.get_choices(), choices.iter().map(shown)));
}
