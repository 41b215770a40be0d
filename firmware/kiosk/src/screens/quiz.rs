use game::{Action, MiniGame};
use slint::{ComponentHandle, ToSharedString};
use ui::screens::{self, Answer, App, QuizView, Tone};
use words::finding;

use super::{Context, Control, hud, remark, shown};
use crate::model::intent::Outbox;
use crate::model::job::Job;

pub fn connect(app: &App, outbox: &Outbox) {
    app.global::<screens::Quiz>().on_answer(outbox.maps(|place: i32| Action::Pick(place as usize)));
}

pub fn show(context: &mut Context<'_>, job: &Job) {
    let MiniGame::Quiz(quiz) = &job.run.play().game else { return };
    let (question, explained, tally) =
        (&quiz.questions[quiz.place()], quiz.explained(), job.run.play().tally());
    hud::show_phase(context, job, finding!("quiz-status", count = tally.correct, of = tally.required));
    let screen = context.app.global::<screens::Quiz>();
    screen.set_view(QuizView {
        count: finding!("quiz-count", number = quiz.place() + 1, of = quiz.questions.len())
            .to_shared_string(),
        prompt: shown(&question.prompt),
        picture: question.picture.as_ref().map(ToString::to_string).unwrap_or_default().into(),
        remark: match explained {
            Some((_, true)) => remark(Tone::Good, shown(&question.why)),
            Some((_, false)) => remark(Tone::Bad, shown(&question.why)),
            None => remark(Tone::Plain, shown(&quiz.task)),
        },
        explaining: explained.is_some(),
    });
    let answer = |(place, choice): (usize, &String)| Answer {
        text: shown(choice),
        verdict: match explained {
            Some((given, false)) if given == place => Tone::Bad,
            Some(_) if *choice == question.answer => Tone::Good,
            _ => Tone::Plain,
        },
    };
    screen.set_answers(ui::updated(screen.get_answers(), question.choices.iter().enumerate().map(answer)));
    let judged = quiz.answered().map(|(_, right)| if right { Tone::Good } else { Tone::Bad });
    let track = judged.chain(std::iter::repeat(Tone::Plain)).take(quiz.questions.len());
    screen.set_track(ui::updated(screen.get_track(), track));
    let got_it = explained.map(|(_, right)| {
        let label = if right { finding!("key-next") } else { finding!("key-got-it") };
        Control::new("got-it", label, Action::Dismiss).primary(true)
    });
    screen.set_keys(context.keys(screen.get_keys(), got_it));
}
