//! A program update from a stick, and what came of it.

use ui::screens::{Glyph, Tone};
use words::{Finding, finding};

use super::sheet::{Row, Sheet};
use super::{Context, Control, remark};
use crate::model::intent::UpdateIntent;
use crate::programs::{self, Status};
use crate::words::{for_staff, sentence};

pub fn sheet(context: &Context<'_>, status: Status) -> Sheet {
    let sheet =
        Sheet { art: "help/stick".into(), ..Sheet::new(finding!("program-title"), &context.edition.kiosk) };
    let running = programs::version().to_string();
    let (lead, row) = match status {
        Status::Offered { new, old } => {
            let later = Control::new("later", finding!("update-later"), UpdateIntent::Dismiss);
            let install = Control::new("install", finding!("update-install"), UpdateIntent::InstallProgram);
            let promises = [finding!("program-will-restart"), finding!("program-will-return")];
            return Sheet {
                lead: finding!("program-offer", new = new.to_string(), old = old.to_string()).to_string(),
                rows: promises.map(|text| Row::new("", text).marked(Glyph::Dash, Tone::Plain)).into(),
                row_height: 70.0,
                keys: vec![later, install.primary(true)],
                ..sheet
            };
        }
        Status::Installing { percent } => {
            return Sheet {
                lead: finding!("update-installing", percent).to_string(),
                gauge: Some(f32::from(percent) / 100.0),
                remark: Some(remark(Tone::Caution, finding!("update-leave-stick"))),
                ..sheet
            };
        }
        Status::Restarting => return Sheet { lead: finding!("program-restarting").to_string(), ..sheet },
        Status::NotNewer { theirs, ours } => (
            finding!("program-offer", new = theirs.to_string(), old = ours.to_string()),
            good(finding!("program-not-newer")),
        ),
        Status::Tried(version) => {
            (finding!("program-refused"), bad(finding!("program-tried", version = version.to_string())))
        }
        Status::Refused { file, cause } => {
            (finding!("program-refused"), Row { title: file, ..bad(for_staff(sentence(cause))) })
        }
        Status::Waiting => (finding!("update-finished", succeeded = true), good(finding!("program-waiting"))),
        Status::Started => {
            (finding!("update-finished", succeeded = true), good(finding!("program-started", running)))
        }
        Status::Failed(cause) => (finding!("program-failed", running), bad(for_staff(sentence(cause)))),
        Status::GaveUp { cause } => (
            finding!("program-gave-up", running),
            bad(cause.map_or_else(|| finding!("program-did-not-start"), |it| for_staff(sentence(it)))),
        ),
    };
    let done = Control::new("done", finding!("key-done"), UpdateIntent::Dismiss).primary(true);
    Sheet { lead: lead.to_string(), rows: vec![row], row_height: 150.0, keys: vec![done], ..sheet }
}

fn good(text: Finding) -> Row {
    Row::new("", text).marked(Glyph::Check, Tone::Good)
}

fn bad(text: impl ToString) -> Row {
    Row::new("", text).marked(Glyph::Alert, Tone::Bad)
}
