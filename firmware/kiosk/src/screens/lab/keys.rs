//! The buttons above and below the wall.

use content::wall::{CableType, Picks};
use game::lab::{Lab, LabAction, LabPane, LabTool, Spot};
use game::sandbox::SPOOLS;
use game::{Action, Event, Workbench};
use ui::screens::Glyph;
use ui::wall::Target;
use words::finding;

use crate::model::lab_canvas::{holding, open_box};
use crate::screens::Control;

pub fn header_keys(lab: &Lab, step: Option<&Action>) -> Vec<Control> {
    let mut keys = Vec::new();
    if open_box(lab).is_some() {
        let is_next = step == Some(&LabAction::CloseBox.into());
        keys.push(
            Control::new("wall", finding!("lab-key-wall"), LabAction::CloseBox)
                .glyph(Glyph::Back)
                .primary(is_next),
        );
    }
    let order =
        if lab.trouble().is_some() { finding!("trouble-key-complaint") } else { finding!("lab-key-order") };
    keys.push(Control::new("order", order, LabAction::Show(LabPane::Order)));
    if lab.failed_inspections() > 0 && !lab.has_passed() {
        keys.push(Control::new("tags", finding!("lab-key-tags"), LabAction::Show(LabPane::Tags)));
    }
    if !lab.is_exam && !lab.is_guided && !lab.has_passed() {
        keys.push(Control::new("hint", finding!("lab-key-hint"), LabAction::Hint));
    }
    keys.push(Control::new("help", finding!("key-how-to-play"), Event::OpenWalkthrough).icon(Glyph::Help));
    keys.push(Control::new("pause", finding!("lab-key-pause"), Event::Pause).icon(Glyph::Pause));
    keys
}

pub fn tools(lab: &Lab, step: Option<&Action>) -> Vec<Control> {
    let tool = |&it: &LabTool| {
        let opens = it == LabTool::Meter && open_box(lab).is_none();
        let label = if opens { finding!("trouble-key-open") } else { it.title() };
        Control::new(format!("tool.{}", it.keyword()), label, LabAction::Take(it))
            .selected(it == lab.tool())
            .primary(step == Some(&LabAction::Take(it).into()))
    };
    let spool = |it: CableType| {
        Control::new(format!("spool.{it}"), it, LabAction::ChooseSpool(it)).selected(it == lab.spool())
    };
    if open_box(lab).is_none() && lab.picks > Picks::Nothing && !lab.has_passed() {
        return SPOOLS.map(spool).into();
    }
    lab.tools().iter().map(tool).collect()
}

/// The meter takes their place in the bar.
pub fn actions(lab: &Lab, selected: Option<&Target>) -> Vec<Control> {
    if lab.can_probe() {
        return Vec::new();
    }
    if lab.has_passed() {
        return vec![Control::new("finish", finding!("lab-key-finish"), LabAction::Finish).primary(true)];
    }
    let mut keys = Vec::new();
    if let (Some(it), Picks::Boxes) = (open_box(lab).and_then(|place| lab.wall().boxes.get(place)), lab.picks)
    {
        keys.push(Control::new(
            "box-size",
            finding!("lab-key-size", size = it.cubic_inches.to_string()),
            LabAction::NextBoxSize,
        ));
    }
    let undo = Control::new("undo", finding!("lab-key-undo"), LabAction::Undo).enabled(lab.can_undo());
    keys.push(take_off_key(lab, selected).unwrap_or(undo));
    if lab.is_searching() {
        keys.push(Control::new("name-fault", finding!("trouble-key-name"), LabAction::Show(LabPane::Kinds)));
        return keys;
    }
    if lab.trouble().is_some_and(|trouble| trouble.needs_replacing()) {
        let replace = Control::new("replace", finding!("trouble-key-replace"), LabAction::Replace);
        keys.push(replace.primary(lab.checklist().live_again && !lab.is_exam));
        return keys;
    }
    let is_made_up = lab.wall().enclosures().all(|place| {
        lab.circuit().loose_ends_in(&place) == 0 && lab.wall().cables_in(&place).next().is_some()
    });
    let call = if lab.is_exam { LabAction::Show(LabPane::HandIn) } else { LabAction::CallInspector };
    keys.push(
        Control::new("inspector", finding!("lab-key-inspector"), call)
            .primary(is_made_up && (lab.trouble().is_none() || lab.can_undo())),
    );
    keys
}

pub fn take_off_key(lab: &Lab, selected: Option<&Target>) -> Option<Control> {
    let Target::End(end) = selected? else { return None };
    let take_off = Control::new("take-off", finding!("lab-key-take-off"), LabAction::TakeOff(end.clone()));
    (!matches!(holding(lab, end), Spot::End(_))).then_some(take_off)
}

pub const WORK: LabAction = LabAction::Show(LabPane::Work);
