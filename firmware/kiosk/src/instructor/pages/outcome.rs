//! An errand at work, and then what came of it.

use records::{Accept, Changes, Pin, Student, StudentId};
use ui::screens::{Glyph, Tone};

use super::{enrollment, keys, name_of, network};
use crate::instructor::errands::merging::{self, Tense};
use crate::instructor::errands::{Line, Outcome};
use crate::instructor::state::Instructor;
use crate::model::entry::Question;
use crate::model::errand::{Errand, Intake, Opened};
use crate::model::intent::{InstructorIntent, Intent};
use crate::model::lobby::{Lobby, Page};
use crate::screens::sheet::{Row, Sheet};
use crate::screens::{Context, Control, remark};
use crate::words::file_name;

pub fn show(context: &mut Context<'_>, instructor: &Instructor) -> Sheet {
    let back = Lobby::Instructor(instructor.errand_page.unwrap_or(Page::Home));
    match &instructor.outcome {
        None => working(context, instructor),
        Some(Outcome::Done(lines)) => report("Done", lines.iter().map(row).collect(), back),
        Some(Outcome::Failed(cause)) => {
            let rows = cause.lines().map(|line| Row::new("", line).marked(Glyph::Alert, Tone::Bad));
            report("That did not work", rows.collect(), back)
        }
        Some(Outcome::Enrolled { lines, missing }) => {
            let (offers, withdraw_all) = enrollment::offers(context, missing);
            let (summary, rest) = lines.split_at(lines.len().min(1));
            let rows = summary.iter().map(row).chain(offers).chain(rest.iter().map(row));
            let mut sheet = report("Done", rows.collect(), back);
            sheet.keys.splice(..0, withdraw_all);
            sheet
        }
        Some(Outcome::Locked { file, intake }) => Sheet {
            art: "help/stick".into(),
            lead: "This backup has a passphrase that the kiosk has not been given.".into(),
            keys: vec![
                Control::new("cancel", "Cancel", Lobby::Instructor(Page::Backups)),
                Control::new(
                    "passphrase",
                    "Type It",
                    Intent::Ask(Question::Passphrase { backup: file.clone(), intake: *intake }),
                )
                .primary(true),
            ],
            ..Sheet::new("The backup is locked", file_name(file))
        },
        Some(Outcome::Preview { backup, intake, accept, changes }) => {
            preview(context, backup, *intake, *accept, changes)
        }
        Some(Outcome::Pins(pins)) => issued(context, pins),
        Some(Outcome::Key(key)) => keys::question(key),
        Some(Outcome::Keys(trusted)) => keys::trusted(trusted),
        Some(Outcome::Networks(networks)) => network::in_range(networks),
    }
}

fn working(context: &mut Context<'_>, instructor: &Instructor) -> Sheet {
    let (art, usual, overdue) = if instructor.errand_uses_stick {
        let overdue =
            "This is taking long. The stick may be slow or faulty. If you pull it, nothing is half done.";
        ("help/stick", "Leave the stick in.", overdue)
    } else {
        ("help/coach", "One moment.", "This is taking long. A network may take a minute to answer.")
    };
    let mut sheet = Sheet { art: art.into(), ..Sheet::new("Working…", "") };
    let Some(errand) = &instructor.errand else { return Sheet { back: Some(Intent::Back), ..sheet } };
    sheet.lead = usual.into();
    sheet.subtitle = errand.progress.clone().unwrap_or_default();
    if context.now < errand.overdue_at() {
        context.redraw_by(errand.overdue_at());
    } else {
        sheet.lead = overdue.into();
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

fn report(title: &str, rows: Vec<Row>, back: Lobby) -> Sheet {
    Sheet {
        row_height: if rows.len() == 1 { 200.0 } else { 64.0 },
        rows,
        keys: vec![Control::new("done", "Done", back).primary(true)],
        ..Sheet::new(title, "")
    }
}

fn preview(
    context: &Context<'_>,
    backup: &Opened,
    intake: Intake,
    accept: Accept,
    changes: &Changes,
) -> Sheet {
    let held = |text| Row::new("", text).marked(Glyph::Lock, Tone::Caution);
    let mut rows: Vec<_> = merging::held_term_end(changes).into_iter().map(held).collect();
    rows.extend(merging::held_erasures(changes).into_iter().map(held));
    rows.extend(merging::describe(changes, Tense::Will).iter().map(row));
    let summary = merging::merge_summary(changes, Tense::Will);
    rows.push(row(&summary));

    let choice = |id, label, is_on: bool, accept| {
        let again = InstructorIntent::Errand(Errand::Preview { backup: backup.clone(), intake, accept });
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
    if merging::takes_everything(&context.roll, intake) {
        tabs.clear();
    }
    let (id, verb, errand, remark) = match intake {
        Intake::Merge => ("merge", "Merge", Errand::Merge { backup: backup.clone(), accept }, None),
        Intake::Restore => {
            let warning =
                "The instructor's PIN becomes the backup's. Its settings, keys and content come too.";
            let errand = Errand::Restore { backup: backup.clone(), accept };
            ("restore", "Restore", errand, Some(remark(Tone::Caution, warning)))
        }
    };
    let keys = vec![
        Control::new("cancel", "Cancel", Lobby::Instructor(Page::Backups)),
        Control::new(id, verb, InstructorIntent::Errand(errand)).primary(true),
    ];
    Sheet { rows, tabs, remark, keys, ..Sheet::new(format!("{verb} this backup?"), file_name(&backup.file)) }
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
