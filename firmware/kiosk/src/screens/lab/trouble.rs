//! A trouble call's sheets: the complaint, and the lists that its fault is named from.

use content::wall::{LoadName, TroubleKind, Wall, Wanted};
use game::lab::{Lab, LabAction, LabPane, Site, kind_title};
use ui::screens::{Glyph, Tone};
use words::{Finding, finding};

use super::keys::WORK;
use crate::model::job::Job;
use crate::model::lab_canvas::{id, site_target};
use crate::screens::paperwork::back_to_work;
use crate::screens::sheet::{Row, Sheet};
use crate::screens::{Context, Control};

/// The work order, with the complaint and what the wall should do in place of the work.
pub fn as_complaint(order: Sheet, lab: &Lab, title: &str) -> Sheet {
    let symptom = |text: Finding| Row::new("", text).marked(Glyph::Phone, Tone::Caution);
    let wanted = lab.wall().wanted.iter().map(|(load, wanted)| wanted_row(lab.wall(), load, wanted));
    Sheet {
        title: finding!("trouble-order-title", title).to_string(),
        subtitle: finding!("trouble-order-subtitle").to_string(),
        lead: String::new(),
        rows: lab.complaint().into_iter().map(symptom).chain(wanted).collect(),
        row_height: 44.0,
        ..order
    }
}

pub fn wanted_row(wall: &Wall, load: &LoadName, wanted: &Wanted) -> Row {
    let title_of =
        |name: &content::DeviceName| wall.devices.get(name).map(|it| it.title(name)).unwrap_or_default();
    let title = match load.as_str().split_once('.') {
        Some((device, part)) => finding!("wall-part", device = title_of(&device.into()), part).to_string(),
        None => words::translated(title_of(&load.as_str().into())),
    };
    let names = words::all_of(wanted.switched_by.iter().map(|name| Finding::written(title_of(name))));
    let note = finding!("trouble-wanted", switches = wanted.switched_by.len(), names);
    Row::new(title, if wanted.gfci { finding!("trouble-wanted-gfci", wanted = note) } else { note })
}

pub fn kinds(context: &mut Context<'_>, job: &Job) {
    let Some(trouble) = job.run.play().lab().and_then(Lab::trouble) else { return };
    let row = |&kind: &TroubleKind| {
        let tap = Control::new(format!("kind.{kind}"), "", LabAction::Show(LabPane::Places(kind)));
        Row { tap: Some(tap.enabled(!trouble.sites_for(kind).is_empty())), ..Row::new(kind_title(kind), "") }
    };
    let sheet = Sheet {
        back: Some(WORK.into()),
        header_keys: vec![Control::new("give-up", finding!("trouble-key-give-up"), LabAction::Finish)],
        rows: TroubleKind::ALL.iter().map(row).collect(),
        columns: 3,
        keys: vec![back_to_work(WORK)],
        ..Sheet::new(
            finding!("trouble-kinds-title"),
            finding!("trouble-kinds-subtitle", left = trouble.wrong_names_left()),
        )
    };
    sheet.show(context);
}

pub fn places(context: &mut Context<'_>, job: &Job, kind: TroubleKind) {
    let Some((lab, trouble)) = job.run.play().lab().and_then(|lab| Some((lab, lab.trouble()?))) else {
        return;
    };
    let row = |site: Site| {
        Row::new(lab.site_title(&site), "")
            .opens(format!("at.{}", id(&site_target(&site))), LabAction::Name(kind, site))
    };
    let sheet = Sheet {
        back: Some(LabAction::Show(LabPane::Kinds).into()),
        rows: trouble.sites_for(kind).into_iter().map(row).collect(),
        columns: 2,
        keys: vec![back_to_work(WORK)],
        ..Sheet::new(
            finding!("trouble-places-title", kind = kind_title(kind)),
            finding!("trouble-places-subtitle", cable = kind.is_in_a_cable()),
        )
    };
    sheet.show(context);
}
