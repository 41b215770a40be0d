use game::field::{FieldAction, FieldJob, Panel};
use game::{Event, Run, Stage};
use slint::{ComponentHandle, SharedString};
use ui::screens::{ComplaintView, Customer, FieldCall, Glyph};

use crate::model::intent::Intent;
use crate::model::overlay::Overlay;
use crate::screens::{Context, Control, counted};

const RULE: &str =
    "Before you touch a wire or use ohms: breaker off, lock and tag, and prove dead (live, dead, live).";

/// Before the job, and again whenever the student looks back at it.
pub fn show(context: &mut Context<'_>, run: &Run, field: &FieldJob) {
    let (screen, call) = (context.app.global::<FieldCall>(), field.call());
    let to_work = FieldAction::Open(Panel::Workspace);
    let (back, keys): (Intent, _) = match run.stage() {
        Stage::LevelIntro => (
            Event::Quit.into(),
            [
                Control::new("how-to-play", "How it works", Intent::Show(Overlay::HowToPlay))
                    .glyph(Glyph::Help),
                Control::new("start", "Start Work", Event::AcceptJob).primary(true),
            ],
        ),
        _ => (
            to_work.clone().into(),
            [
                Control::new("log", "Meter Log", FieldAction::Open(Panel::Log)),
                Control::new("close", "Back to Work", to_work).primary(true),
            ],
        ),
    };
    screen.set_complaint(ComplaintView {
        title: run.level().title.as_str().into(),
        subtitle: if field.is_exam() { "Exam: no hints and no checklist" } else { "What the customer says" }
            .into(),
        customer: Customer {
            name: call.customer.as_str().into(),
            setting: call.setting.as_str().into(),
            portrait: call.portrait.as_str().into(),
            backdrop: call.backdrop.as_str().into(),
        },
        complaint: call.complaint.as_str().into(),
        note: call.challenge.note.as_str().into(),
        rule: RULE.into(),
        back: context.key(Control::new("back", "Back", back)),
    });
    let facts = [run.level().tier.title().into(), counted(call.faults.len(), "fault"), "No clock".into()];
    screen.set_facts(ui::updated(screen.get_facts(), facts.map(SharedString::from)));
    screen.set_keys(context.keys(screen.get_keys(), keys));
}
