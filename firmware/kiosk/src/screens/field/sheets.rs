use game::Workbench;
use game::field::{FaultKind, FieldAction, FieldJob, Location, LooseEnd, Pane, Suspect, kind_title};
use ui::screens::{Glyph, Tone};
use words::{Finding, finding};

use crate::screens::paperwork::back_to_work;
use crate::screens::sheet::{Row, Sheet};
use crate::screens::{Control, blueprint, remark};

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
        row_height: 64.0,
        remark: (!field.is_ready_to_name()).then(|| {
            remark(Tone::Caution, finding!("workspace-would-guess", measured = field.has_telling_reading()))
        }),
        ..over_workspace(finding!("workspace-kinds-title"), finding!("workspace-kinds-subtitle"))
    }
}

pub fn places(field: &FieldJob, kind: FaultKind) -> Sheet {
    let row = |(index, place)| {
        let row = match place {
            Location::Device(title) => Row::new(words::translated(title), ""),
            Location::Wire { from, to } => {
                Row::new(words::translated(from), finding!("workspace-place-to", to))
            }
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
    let row = |loose_end| {
        let text = match loose_end {
            LooseEnd::FaultsUnfound => {
                finding!("workspace-faults-left", found, faults = finding!("count-faults", count = all))
            }
            LooseEnd::Unrepaired => finding!("workspace-unrepaired"),
            LooseEnd::WireMissing => finding!("workspace-wire-missing"),
            LooseEnd::WireLifted => finding!("workspace-wire-lifted"),
            LooseEnd::PowerOff => finding!("workspace-power-off"),
        };
        Row::new("", text).marked(Glyph::Alert, Tone::Caution)
    };
    Sheet {
        art: field.call().backdrop.to_string(),
        lead: finding!("workspace-finish-lead").to_string(),
        rows: field.loose_ends().into_iter().map(row).collect(),
        row_height: 48.0,
        keys: vec![
            Control::new("finish", finding!("workspace-finish-anyway"), FieldAction::Finish),
            back_to_work(open(Pane::Workspace)),
        ],
        ..over_workspace(finding!("workspace-finish-title"), "")
    }
}

/// Those behind the hint that is showing.
pub fn suspects(field: &FieldJob) -> Sheet {
    let row = |suspect: &Suspect| Row::new("", &suspect.fault).valued(&suspect.would_read);
    Sheet {
        lead: field.hint().map(|hint| hint.text.to_string()).unwrap_or_default(),
        rows: field.suspects_in_hint().iter().map(row).collect(),
        row_height: 40.0,
        keys: vec![back_to_work(open(Pane::Workspace))],
        ..over_workspace(finding!("workspace-suspects-title"), finding!("workspace-suspects-subtitle"))
    }
}
