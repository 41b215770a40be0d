//! An errand at work, and then what came of it.

use records::{Accept, Changes, Pin, Student, StudentId};
use ui::screens::{Glyph, Tone};

use super::name_of;
use crate::instructor::errands::merging::{self, Tense};
use crate::instructor::errands::{Line, Outcome};
use crate::instructor::state::Instructor;
use crate::model::entry::Question;
use crate::model::errand::Errand;
use crate::model::errand::Opened;
use crate::model::intent::{InstructorIntent, Intent};
use crate::model::lobby::{Lobby, Page};
use crate::screens::sheet::{Row, Sheet};
use crate::screens::{Context, Control, remark};
use crate::words::file_name;

pub fn show(context: &mut Context<'_>, instructor: &Instructor) -> Sheet {
    match &instructor.outcome {
        None => working(context, instructor),
        Some(Outcome::Done(lines)) => report("Done", lines.iter().map(row).collect()),
        Some(Outcome::Failed(cause)) => {
            report("That did not work", vec![Row::new("", cause).marked(Glyph::Alert, Tone::Bad)])
        }
        Some(Outcome::Locked { file }) => Sheet {
            art: "help/stick".into(),
            lead: "This backup has a passphrase that the kiosk has not been given.".into(),
            keys: vec![
                Control::new("cancel", "Cancel", Lobby::Instructor(Page::Backups)),
                Control::new(
                    "passphrase",
                    "Type It",
                    Intent::Ask(Question::Passphrase { backup: file.clone() }),
                )
                .primary(true),
            ],
            ..Sheet::new("The backup is locked", file_name(file))
        },
        Some(Outcome::Preview { backup, accept, changes }) => preview(backup, *accept, changes),
        Some(Outcome::Pins(pins)) => issued(context, pins),
    }
}

fn working(context: &mut Context<'_>, instructor: &Instructor) -> Sheet {
    let mut sheet = Sheet { art: "help/stick".into(), ..Sheet::new("Working…", "") };
    let Some(errand) = &instructor.errand else { return Sheet { back: Some(Intent::Back), ..sheet } };
    sheet.lead = "Leave the stick in.".into();
    sheet.subtitle = errand.progress.clone().unwrap_or_default();
    if context.now < errand.overdue_at() {
        context.redraw_by(errand.overdue_at());
    } else {
        sheet.lead =
            "This is taking long. The stick may be slow or faulty. If you pull it, nothing is half done."
                .into();
        sheet.keys = vec![Control::new("leave", "Stop Waiting", Intent::Back)];
    }
    sheet
}

fn row(line: &Line) -> Row {
    match line {
        Line::Done(text) => Row::new("", text).marked(Glyph::Check, Tone::Good),
        Line::Warning(text) => Row::new("", text).marked(Glyph::Alert, Tone::Caution),
    }
}

fn report(title: &str, rows: Vec<Row>) -> Sheet {
    Sheet {
        row_height: if rows.len() == 1 { 200.0 } else { 64.0 },
        rows,
        keys: vec![Control::new("done", "Done", Intent::Back).primary(true)],
        ..Sheet::new(title, "")
    }
}

fn preview(backup: &Opened, accept: Accept, changes: &Changes) -> Sheet {
    let held = |text| Row::new("", text).marked(Glyph::Lock, Tone::Caution);
    let mut rows: Vec<_> = merging::held_term_end(changes).into_iter().map(held).collect();
    rows.extend(merging::held_erasures(changes).into_iter().map(held));
    rows.extend(merging::describe(changes, Tense::Will).iter().map(row));
    let summary = merging::merge_summary(changes, Tense::Will);
    rows.push(row(&summary));

    let choice = |id, label, is_on: bool, accept| {
        let again = InstructorIntent::Errand(Errand::Preview { backup: backup.clone(), accept });
        Control::new(id, label, again).selected(is_on).glyph(if is_on { Glyph::Check } else { Glyph::Lock })
    };
    let mut tabs = Vec::new();
    if accept.erasures || !changes.held_erasures.is_empty() {
        let other = Accept { erasures: !accept.erasures, ..accept };
        tabs.push(choice("accept-erasures", "Accept Erasures", accept.erasures, other));
    }
    if accept.term_end || changes.held_term_end.is_some() {
        let other = Accept { term_end: !accept.term_end, ..accept };
        tabs.push(choice("accept-term-end", "Accept Term End", accept.term_end, other));
    }
    let merge = InstructorIntent::Errand(Errand::Merge { backup: backup.clone(), accept });
    let keys = vec![
        Control::new("cancel", "Cancel", Lobby::Instructor(Page::Backups)),
        Control::new("merge", "Merge", merge).primary(true),
    ];
    Sheet { rows, tabs, keys, ..Sheet::new("Merge this backup?", file_name(&backup.file)) }
}

fn issued(context: &Context<'_>, pins: &[(StudentId, Pin)]) -> Sheet {
    let row = |(id, pin): &(StudentId, Pin)| {
        let school_id = context.roll.profile(*id).map(|profile| profile.school_id).unwrap_or_default();
        Row::new(name_of(context, Student::Id(*id)), school_id).valued(pin.digits())
    };
    let back = match pins {
        [(id, _)] => Page::Student(Student::Id(*id)),
        _ => Page::Pins,
    };
    Sheet {
        columns: 2,
        rows: pins.iter().map(row).collect(),
        remark: Some(remark(Tone::Caution, "Write down every page now: they are not shown again.")),
        keys: vec![Control::new("done", "Done", Lobby::Instructor(back))],
        ..Sheet::new("PINs issued", "Give each student only their own")
    }
}
