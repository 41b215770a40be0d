//! The work order, the list of the inspector's tags, and the page before an exam's inspection.

use game::lab::LabAction;
use ui::screens::{Glyph, Tone};
use words::finding;

use super::keys::WORK;
use crate::model::job::Job;
use crate::screens::paperwork::{self, back_to_work};
use crate::screens::sheet::{Row, Sheet};
use crate::screens::{Context, Control};

pub fn order(context: &mut Context<'_>, job: &Job) {
    let (level, Some(lab)) = (job.run.level(), job.run.play().lab()) else { return };
    let work = finding!("lab-order-work", existing = lab.wall().existing);
    let mut rows = vec![Row::new(work, finding!("lab-order-picks", picks = lab.picks.keyword()))];
    for breaker in lab.wall().panel().map_or(&[][..], |(_, panel)| &panel.breakers) {
        rows.push(Row::new(
            finding!("lab-order-breaker", amps = breaker.amps, poles = breaker.poles),
            finding!("lab-order-breaker-note", gfci = breaker.gfci, afci = breaker.afci),
        ));
    }
    // An instructor's job has no author to tell its story.
    if level.is_made() {
        let wanted = lab.wall().wanted.iter();
        rows.splice(..0, wanted.map(|(load, wanted)| super::trouble::wanted_row(lab.wall(), load, wanted)));
    }
    let titled =
        Sheet::new(finding!("lab-order-title", title = &level.title), finding!("lab-order-subtitle"));
    let sheet = Sheet { rows, ..paperwork::work_order(job, WORK, finding!("lab-order-rule"), titled) };
    if lab.trouble().is_some() {
        return super::trouble::as_complaint(sheet, lab, &level.title).show(context);
    }
    sheet.show(context);
}

pub fn tags(context: &mut Context<'_>, job: &Job) {
    let Some(lab) = job.run.play().lab() else { return };
    let row = |(tag, number): (&game::wall::Tag, usize)| {
        let text = finding!("lab-note-tag", place = lab.wall().title_of(&tag.place), tag = tag.account());
        let open = Control::new(
            format!("tag.{number}"),
            finding!("trouble-key-open"),
            LabAction::OpenBox(tag.place.clone()),
        );
        Row { keys: vec![open], ..Row::new("", text).marked(Glyph::Cross, Tone::Bad) }
    };
    let sheet = Sheet {
        back: Some(WORK.into()),
        rows: lab.tags().iter().zip(1..).map(row).collect(),
        row_height: 80.0,
        header_keys: vec![paperwork::hand_in(LabAction::Finish)],
        keys: vec![back_to_work(WORK)],
        ..Sheet::new(finding!("lab-tags-title"), finding!("lab-tags-subtitle", count = lab.tags().len()))
    };
    sheet.show(context);
}

pub fn hand_in(job: &Job) -> Sheet {
    let words = [finding!("lab-hand-in-lead"), finding!("lab-hand-in-advice")];
    paperwork::before_inspection(job, WORK, LabAction::CallInspector, words)
}
