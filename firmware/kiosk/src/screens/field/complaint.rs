use game::field::{FieldAction, FieldJob, Pane};
use game::{Event, Run, Stage};
use slint::{ComponentHandle, ToSharedString};
use ui::screens::{ComplaintView, Customer, FieldCall, Glyph};
use words::{Finding, finding};

use crate::model::intent::Intent;
use crate::model::overlay::Overlay;
use crate::screens::{Context, Control, shown, titles};

const RULE: Finding = finding!("workspace-rule");

/// Before the job, and again whenever the student looks back at it.
pub fn show(context: &mut Context<'_>, run: &Run, field: &FieldJob) {
    let (screen, call) = (context.app.global::<FieldCall>(), field.call());
    let to_work = FieldAction::Open(Pane::Workspace);
    let (back, keys): (Intent, _) = match run.stage() {
        Stage::LevelIntro => (
            Event::Quit.into(),
            [
                Control::new(
                    "how-to-play",
                    finding!("workspace-how-it-works"),
                    Intent::Show(Overlay::HowToPlay),
                )
                .glyph(Glyph::Help),
                Control::new("start", finding!("workspace-start"), Event::AcceptJob).primary(true),
            ],
        ),
        _ => (
            to_work.clone().into(),
            [
                Control::new("log", finding!("workspace-log"), FieldAction::Open(Pane::Log)),
                Control::new("close", finding!("workspace-back-to-work"), to_work).primary(true),
            ],
        ),
    };
    screen.set_complaint(ComplaintView {
        title: shown(&run.level().title),
        subtitle: finding!("workspace-complaint-subtitle", exam = field.is_exam()).to_shared_string(),
        customer: Customer {
            name: shown(&call.customer),
            setting: shown(&call.setting),
            portrait: call.portrait.as_str().into(),
            backdrop: call.backdrop.as_str().into(),
        },
        complaint: shown(&call.complaint),
        note: shown(&call.challenge.note),
        rule: RULE.to_shared_string(),
        back: context.key(Control::new("back", finding!("key-back"), back)),
    });
    let facts = [
        titles::tier(run.level().tier),
        finding!("count-faults", count = call.faults.len()),
        finding!("workspace-no-clock"),
    ];
    screen.set_facts(ui::updated(screen.get_facts(), facts.map(|fact| fact.to_shared_string())));
    screen.set_keys(context.keys(screen.get_keys(), keys));
}
