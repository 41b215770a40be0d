//! What the sheets of every job on site share: the way back to the work, the work order, and handing in.

use game::{Event, Stage};
use ui::screens::Tone;
use words::{Finding, finding};

use super::sheet::Sheet;
use super::{Control, remark};
use crate::model::intent::Intent;
use crate::model::job::Job;

pub fn back_to_work(to_work: impl Into<Intent>) -> Control {
    Control::new("close", finding!("workspace-back-to-work"), to_work).primary(true)
}

pub fn hand_in(action: impl Into<Intent>) -> Control {
    Control::new("hand-in", finding!("lab-key-hand-in"), action)
}

/// With the scene's picture and its text. Before the job has begun, it starts the job or leaves it.
pub fn work_order(job: &Job, to_work: impl Into<Intent> + Clone, rule: Finding, titled: Sheet) -> Sheet {
    let sheet = on_site(job, to_work, rule, titled);
    if job.run.stage() != Stage::LevelIntro {
        return sheet;
    }
    let start = Control::new("start", finding!("workspace-start"), Event::AcceptJob).primary(true);
    Sheet { back: Some(Event::Quit.into()), keys: vec![start], ..sheet }
}

/// A stray tap must not spend an exam's one inspection.
pub fn before_inspection(
    job: &Job,
    to_work: impl Into<Intent> + Clone,
    call_inspector: impl Into<Intent>,
    [lead, advice]: [Finding; 2],
) -> Sheet {
    let titled = Sheet::new(finding!("lab-hand-in-title"), words::translated(&job.run.level().title));
    let mut sheet = Sheet { lead: lead.to_string(), ..on_site(job, to_work, advice, titled) };
    sheet.keys.insert(0, hand_in(call_inspector));
    sheet
}

fn on_site(job: &Job, to_work: impl Into<Intent> + Clone, caution: Finding, titled: Sheet) -> Sheet {
    let scene = &job.run.level().phases[job.run.phase()].scene;
    Sheet {
        back: Some(to_work.clone().into()),
        art: scene.art.as_str().into(),
        lead: words::translated(&scene.text),
        remark: Some(remark(Tone::Caution, caution)),
        keys: vec![back_to_work(to_work)],
        ..titled
    }
}
