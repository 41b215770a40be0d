use content::Quality;
use game::{Event, Run};
use slint::{ComponentHandle, ToSharedString};
use ui::screens::{App, Call, CallView, Tone};
use words::finding;

use super::{Context, customer, remark, shown};
use crate::model::intent::Outbox;

pub fn connect(app: &App, outbox: &Outbox) {
    let screen = app.global::<Call>();
    screen.on_ask(outbox.maps(|place: i32| Event::Ask(place as usize)));
    screen.on_proceed(outbox.sends(Event::Proceed));
    screen.on_hang_up(outbox.sends(Event::Quit));
}

pub fn show(context: &Context<'_>, run: &Run) {
    let (Some(call), talk) = (&run.level().call, run.conversation()) else { return };
    let round = &call.rounds[talk.round()];
    let exchange = talk.asked().map(|quality| round.exchange(quality));
    let screen = context.app.global::<Call>();
    screen.set_view(CallView {
        customer: customer(call),
        round: finding!("call-round", number = talk.round() + 1, of = call.rounds.len()).to_shared_string(),
        speech: shown(exchange.map_or(&round.says, |exchange| &exchange.reply)),
        hints: talk.hint_tier() as i32,
        answered: exchange.is_some(),
        asked: shown(exchange.map_or("", |exchange| &exchange.ask)),
        badge: match talk.asked() {
            Some(Quality::Best) => remark(Tone::Good, finding!("call-best")),
            Some(Quality::Decent) => remark(Tone::Caution, finding!("call-decent", better = &round.best.ask)),
            Some(Quality::Poor) | None => {
                remark(Tone::Plain, finding!("call-poor", better = &round.best.ask))
            }
        },
        last: talk.is_last_round(),
    });
    let choices = if exchange.is_some() { Vec::new() } else { talk.choices().to_vec() };
    let questions = choices.into_iter().map(|quality| shown(&round.exchange(quality).ask));
    screen.set_questions(ui::updated(screen.get_questions(), questions));
}
