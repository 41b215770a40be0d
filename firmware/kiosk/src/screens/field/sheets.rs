use game::field::{Ending, FaultKind, FieldAction, FieldJob, Location, Pane, Replayed, kind_title};
use game::{Event, Workbench};
use ui::screens::{Glyph, Tone};
use words::{Finding, finding};

use crate::screens::sheet::{Row, Sheet};
use crate::screens::{Control, blueprint, remark};

/// A debrief's card holds this much at its lower height. Three of those fit a small screen, or two of the taller.
const SHORT_CARD_CHARACTERS: usize = 165;
const CARD_HEIGHTS: [f64; 2] = [94.0, 145.0];

fn open(pane: Pane) -> FieldAction {
    FieldAction::Open(pane)
}

fn over_workspace(title: Finding, subtitle: impl ToString) -> Sheet {
    Sheet { back: Some(open(Pane::Workspace).into()), ..Sheet::new(title, subtitle) }
}

pub fn log(field: &FieldJob) -> Sheet {
    let log = &field.live().meter().log;
    let row = |(index, entry)| {
        let line = blueprint::log_row(field, index, entry);
        Row::new("", line.name.as_str()).valued(line.value)
    };
    Sheet {
        header_keys: vec![Control::new("complaint", finding!("workspace-complaint"), open(Pane::Complaint))],
        lead: if log.is_empty() { finding!("workspace-log-empty").to_string() } else { String::new() },
        rows: log.iter().enumerate().rev().map(row).collect(),
        row_height: 44.0,
        ..over_workspace(
            finding!("workspace-log"),
            finding!("workspace-log-subtitle", count = field.readings_taken()),
        )
    }
}

pub fn kinds(field: &FieldJob) -> Sheet {
    let row = |&kind: &FaultKind| {
        let tap = Control::new(format!("kind.{kind}"), "", open(Pane::Places(kind)));
        Row { tap: Some(tap.enabled(!field.places(kind).is_empty())), ..Row::new(kind_title(kind), "") }
    };
    Sheet {
        rows: FaultKind::ALL.iter().map(row).collect(),
        columns: 3,
        row_height: 76.0,
        ..over_workspace(finding!("workspace-kinds-title"), finding!("workspace-kinds-subtitle"))
    }
}

pub fn places(field: &FieldJob, kind: FaultKind) -> Sheet {
    let row = |(index, place)| {
        let row = match place {
            Location::Device(title) => Row::new(title, ""),
            Location::Wire { from, to } => Row::new(from, finding!("workspace-place-to", to)),
        };
        row.opens(format!("place.{}", index + 1), FieldAction::Name(index))
    };
    Sheet {
        back: Some(open(Pane::Kinds).into()),
        rows: field.places(kind).into_iter().enumerate().map(row).collect(),
        columns: 2,
        ..Sheet::new(
            finding!("workspace-places-title", kind = kind_title(kind)),
            finding!("workspace-places-subtitle"),
        )
    }
}

pub fn finish_early(field: &FieldJob) -> Sheet {
    let (found, all) = (field.faults_found(), field.call().faults.len());
    let doubt =
        |is_so: bool, text: Finding| is_so.then(|| Row::new("", text).marked(Glyph::Alert, Tone::Caution));
    let doubts = [
        doubt(
            found < all,
            finding!("workspace-faults-left", found, faults = finding!("count-faults", count = all)),
        ),
        doubt(!field.is_live(), finding!("workspace-power-off")),
        doubt(!field.lifted().is_empty(), finding!("workspace-wire-lifted")),
    ];
    Sheet {
        art: field.call().backdrop.to_string(),
        lead: finding!("workspace-finish-lead").to_string(),
        rows: doubts.into_iter().flatten().collect(),
        keys: vec![
            Control::new("finish", finding!("workspace-finish-anyway"), FieldAction::Finish),
            Control::new("close", finding!("workspace-back-to-work"), open(Pane::Workspace)).primary(true),
        ],
        ..over_workspace(finding!("workspace-finish-title"), "")
    }
}

/// The student's readings down the left, and the coach's down the right.
pub fn debrief(field: &FieldJob) -> Sheet {
    let (ending, debrief) =
        (field.ending().unwrap_or(Ending::Passed), field.debrief().cloned().unwrap_or_default());
    let card = |yours: bool, if_none: &[Finding; 2], steps: &[Replayed], index: usize| match steps.get(index)
    {
        Some(step) => {
            let (glyph, tone) =
                if step.was_useful { (Glyph::Check, Tone::Good) } else { (Glyph::Dash, Tone::Plain) };
            let title = finding!("workspace-debrief-card", yours, number = index + 1, value = &step.value);
            Row::new(
                title,
                finding!("workspace-debrief-note", reading = &step.reading, effect = &step.effect),
            )
            .marked(glyph, tone)
        }
        None if index > 0 => Row::default(),
        None => Row::new(&if_none[0], &if_none[1]),
    };
    let you_took_none = [finding!("workspace-you-took-none"), finding!("workspace-you-took-none-note")];
    let coach_took_none = [finding!("workspace-coach-took-none"), finding!("workspace-coach-took-none-note")];
    let count = debrief.yours.len().max(debrief.coachs.len()).max(1);
    let pair = |index| {
        [
            card(true, &you_took_none, &debrief.yours, index),
            card(false, &coach_took_none, &debrief.coachs, index),
        ]
    };
    let rows: Vec<_> = (0..count).flat_map(pair).collect();
    let is_long = rows.iter().any(|row| row.note.chars().count() > SHORT_CARD_CHARACTERS);
    let subtitle = finding!(
        "workspace-debrief-subtitle",
        yours = finding!("count-readings", count = debrief.yours.len()),
        coachs = debrief.coachs.len()
    );
    Sheet {
        rows,
        columns: 2,
        row_height: CARD_HEIGHTS[usize::from(is_long)],
        remark: field
            .reason()
            .map(|reason| remark(if ending == Ending::Passed { Tone::Good } else { Tone::Bad }, reason)),
        keys: vec![Control::new("continue", finding!("key-continue"), Event::Proceed).primary(true)],
        ..Sheet::new(ending.title(), subtitle)
    }
}
