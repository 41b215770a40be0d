use game::{Action, MiniGame};
use slint::ComponentHandle;
use ui::fitting::Face;
use ui::screens::{self, App, OrderView, StepCard, Tone};
use words::finding;

use super::{Context, hud, note_remark, remark, shown};
use crate::model::intent::Outbox;
use crate::model::job::Job;

pub fn step_id(card: &game::StepCard) -> String {
    format!("step.{}", card.step.id)
}

pub fn connect(app: &App, outbox: &Outbox) {
    let (screen, sender) = (app.global::<screens::Order>(), outbox.clone());
    screen.on_pick(outbox.maps(|card: i32| Action::Pick(card as usize)));
    screen
        .on_place(move |card, slot| sender.send(Action::Place { card: card as usize, slot: slot as usize }));
}

pub fn show(context: &mut Context<'_>, job: &Job) {
    let MiniGame::Order(order) = &job.run.play().game else { return };
    let tally = job.run.play().tally();
    hud::show_phase(context, job, finding!("order-status", count = tally.correct, of = tally.required));
    let screen = context.app.global::<screens::Order>();
    let prompt = || remark(Tone::Plain, finding!("order-advice"));
    let stacked = context.is_wordy() && !fits_two_columns(context, &order.cards);
    screen.set_view(OrderView {
        stacked,
        task: shown(&order.task),
        remark: order.latest().as_ref().map_or_else(prompt, note_remark),
        next_slot: order.first_empty_slot().map_or(-1, |slot| slot as i32),
    });
    let slot = |slot| shown(order.in_slot(slot).map_or("", |card| &card.step.text));
    screen.set_slots(ui::updated(screen.get_slots(), (0..order.cards.len()).map(slot)));
    let mut empty_slots = (0..order.cards.len()).filter(|&slot| order.in_slot(slot).is_none());
    let card = |(index, card): (usize, &game::StepCard)| StepCard {
        id: step_id(card).into(),
        text: shown(&card.step.text),
        placed: card.placed,
        line: if stacked && !card.placed { empty_slots.next().unwrap_or(index) } else { index } as i32,
    };
    screen.set_cards(ui::updated(screen.get_cards(), order.cards.iter().enumerate().map(card)));
}

/// The lengths are those of `order.slint`.
fn fits_two_columns(context: &Context<'_>, cards: &[game::StepCard]) -> bool {
    let (screen, face) = (context.geometry.screen, Face::new(context.theme().get_body(), 500));
    let (width, height) =
        ((screen.width - 48.0) / 2.0 - 50.0, (screen.height - 162.0) / cards.len() as f64 - 6.0);
    cards.iter().all(|card| face.height(&shown(&card.step.text), width) <= height)
}
