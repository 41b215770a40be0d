//! The parts drawer, the changes that can be made to one piece, and the inspector's tags.

use content::Kind;
use content::kind::Takes;
use content::sandbox::{drawer as kinds_in_drawer, goes_in_a_box};
use game::sandbox::{Choice, Edit, Piece, Sandbox, SandboxAction, SandboxPane, kind_title};
use ui::screens::{Glyph, Tone};
use words::{Finding, finding};

use crate::model::entry::Question;
use crate::model::intent::Intent;
use crate::model::job::Job;
use crate::screens::sheet::{Row, Sheet};
use crate::screens::{Context, Control, circuit, remark};

const BACK: SandboxAction = SandboxAction::Show(SandboxPane::Work);

fn over_the_board(title: impl ToString, subtitle: impl ToString) -> Sheet {
    Sheet { back: Some(BACK.into()), ..Sheet::new(title, subtitle) }
}

fn done(label: Finding) -> Control {
    Control::new("close", label, BACK).primary(true)
}

pub fn drawer(context: &Context<'_>, job: &Job) -> Sheet {
    let is_wall = job.run.play().wall().is_some();
    let is_offered = |kind: &&Kind| {
        kind.supply.is_none() && (!is_wall || goes_in_a_box(kind) || kind.takes(Takes::Splices))
    };
    let row = |kind: &Kind| {
        Row::new("", kind_title(kind)).opens(format!("part.{}", kind.name()), Edit::Add(kind.clone()))
    };
    Sheet {
        rows: kinds_in_drawer(&context.pack.kinds).iter().filter(is_offered).map(row).collect(),
        columns: 4,
        row_height: if context.preferences.has(records::Aid::LargeText) { 52.0 } else { 44.0 },
        ..over_the_board(
            finding!("sandbox-drawer-title"),
            finding!("sandbox-drawer-subtitle", wall = is_wall),
        )
    }
}

pub fn choices(job: &Job) -> Sheet {
    let Some((sandbox, piece)) = job.run.play().sandbox().and_then(|it| Some((it, it.selected()?))) else {
        return over_the_board("", "");
    };
    let is_run = matches!(piece, Piece::Wire(_) | Piece::Cable(_));
    let row = |choice: Choice| {
        let row = Row::new("", choice.title);
        let tap = Some(Control::new(choice.id, "", choice.edit).selected(choice.is_current));
        Row { tap, ..if choice.is_current { row.marked(Glyph::Check, Tone::Plain) } else { row } }
    };
    let rename = Control::new("rename", finding!("sandbox-key-rename"), Intent::Ask(Question::PartName));
    Sheet {
        rows: sandbox.choices().into_iter().map(row).collect(),
        columns: if is_run { 5 } else { 3 },
        remark: game::Workbench::notice(sandbox).map(|it| remark(circuit::tone(it.voice), &it.text)),
        keys: sandbox.labelling("").map(|_| rename).into_iter().chain([done(finding!("key-done"))]).collect(),
        ..over_the_board(finding!("sandbox-key-change"), sandbox.title_of(piece))
    }
}

pub fn tags(job: &Job) -> Sheet {
    let tags = job.run.play().sandbox().map_or(&[][..], Sandbox::tags);
    Sheet {
        rows: tags.iter().map(|tag| Row::new("", tag).marked(Glyph::Cross, Tone::Bad)).collect(),
        row_height: 80.0,
        keys: vec![done(finding!("workspace-back-to-work"))],
        ..over_the_board(finding!("lab-tags-title"), finding!("sandbox-tags-subtitle", count = tags.len()))
    }
}
