use game::field::{Ending, FaultKind, FieldAction, FieldJob, Panel, Replayed};
use game::{Event, Workbench};
use ui::screens::{Glyph, Tone};

use crate::screens::sheet::{Row, Sheet};
use crate::screens::{Control, blueprint, counted, remark};

/// A debrief's card holds this much at its lower height. Three of those fit a small screen, or two of the taller.
const SHORT_CARD_CHARACTERS: usize = 165;
const CARD_HEIGHTS: [f64; 2] = [94.0, 145.0];

fn open(panel: Panel) -> FieldAction {
    FieldAction::Open(panel)
}

fn over_workspace(title: &str, subtitle: impl ToString) -> Sheet {
    Sheet { back: Some(open(Panel::Workspace).into()), ..Sheet::new(title, subtitle) }
}

pub fn log(field: &FieldJob) -> Sheet {
    let log = &field.live().meter().log;
    let row = |(index, entry)| {
        let line = blueprint::log_row(field, index, entry);
        Row::new("", line.name.as_str()).valued(line.value)
    };
    Sheet {
        header_keys: vec![Control::new("complaint", "Complaint", open(Panel::Complaint))],
        lead: if log.is_empty() { "Nothing yet. Put the probes on two terminals." } else { "" }.into(),
        rows: log.iter().enumerate().rev().map(row).collect(),
        row_height: 44.0,
        ..over_workspace(
            "Meter Log",
            format!("Readings that count toward the score: {}", field.readings_taken()),
        )
    }
}

pub fn kinds(field: &FieldJob) -> Sheet {
    let row = |&kind: &FaultKind| {
        let tap = Control::new(format!("kind.{kind}"), "", open(Panel::Places(kind)));
        Row { tap: Some(tap.enabled(!field.places(kind).is_empty())), ..Row::new(kind.title(), "") }
    };
    Sheet {
        rows: FaultKind::ALL.iter().map(row).collect(),
        columns: 3,
        row_height: 76.0,
        ..over_workspace("What is the fault?", "Grayed kinds cannot be on this job")
    }
}

pub fn places(field: &FieldJob, kind: FaultKind) -> Sheet {
    let row = |(index, place): (usize, String)| {
        let (title, note) = place.find(" to ").map_or((place.as_str(), ""), |at| place.split_at(at));
        Row::new(title, note.trim()).opens(format!("place.{}", index + 1), FieldAction::Name(index))
    };
    Sheet {
        back: Some(open(Panel::Kinds).into()),
        rows: field.places(kind).into_iter().enumerate().map(row).collect(),
        columns: 2,
        ..Sheet::new(
            format!("{}: where?", kind.title()),
            "Your tap is your answer. A wrong one costs 100 points",
        )
    }
}

pub fn finish_early(field: &FieldJob) -> Sheet {
    let (found, all) = (field.faults_found(), field.call().faults.len());
    let doubt =
        |is_so: bool, text: String| is_so.then(|| Row::new("", text).marked(Glyph::Alert, Tone::Caution));
    let doubts = [
        doubt(found < all, format!("You have found {found} of {}.", counted(all, "fault"))),
        doubt(!field.is_live(), "The power is off, so you have not seen it run.".into()),
        doubt(!field.lifted().is_empty(), "A wire is still lifted.".into()),
    ];
    Sheet {
        art: field.call().backdrop.to_string(),
        lead: "The inspector will switch on and try everything. That ends the job.".into(),
        rows: doubts.into_iter().flatten().collect(),
        keys: vec![
            Control::new("finish", "Finish Anyway", FieldAction::Finish),
            Control::new("close", "Back to Work", open(Panel::Workspace)).primary(true),
        ],
        ..over_workspace("Finish now?", "")
    }
}

/// The student's readings down the left, and the coach's down the right.
pub fn debrief(field: &FieldJob) -> Sheet {
    let (ending, debrief) =
        (field.ending().unwrap_or(Ending::Passed), field.debrief().cloned().unwrap_or_default());
    let card = |whose: &str, if_none: [&str; 2], steps: &[Replayed], index: usize| match steps.get(index) {
        Some(step) => {
            let (glyph, tone) =
                if step.was_useful { (Glyph::Check, Tone::Good) } else { (Glyph::Dash, Tone::Plain) };
            let title = format!("{whose} reading {}: {}", index + 1, step.value);
            Row::new(title, format!("{}. {}", step.reading, step.effect)).marked(glyph, tone)
        }
        None if index > 0 => Row::default(),
        None => Row::new(if_none[0], if_none[1]),
    };
    let you_took_none = ["You took no readings", "Those that prove a circuit dead are not counted."];
    let coach_took_none = ["The coach took none", "No reading tells these suspects apart."];
    let count = debrief.yours.len().max(debrief.coachs.len()).max(1);
    let pair = |index| {
        [
            card("Your", you_took_none, &debrief.yours, index),
            card("Coach's", coach_took_none, &debrief.coachs, index),
        ]
    };
    let rows: Vec<_> = (0..count).flat_map(pair).collect();
    let is_long = rows.iter().any(|row| row.note.chars().count() > SHORT_CARD_CHARACTERS);
    let subtitle = format!(
        "You took {}, and the coach {}",
        counted(debrief.yours.len(), "reading"),
        debrief.coachs.len()
    );
    Sheet {
        rows,
        columns: 2,
        row_height: CARD_HEIGHTS[usize::from(is_long)],
        remark: Some(remark(if ending == Ending::Passed { Tone::Good } else { Tone::Bad }, field.reason())),
        keys: vec![Control::new("continue", "Continue", Event::Proceed).primary(true)],
        ..Sheet::new(ending.title(), subtitle)
    }
}
