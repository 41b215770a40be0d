//! What was wrong with the setup file, for the technician who has just switched the kiosk on.

use ui::screens::{Glyph, Tone};
use words::finding;

use super::sheet::{Row, Sheet};
use super::{Context, Control, remark};
use crate::model::intent::Intent;

pub fn show(context: &Context<'_>) -> Sheet {
    let mut lines = context.installation.setup_problems.iter();
    let summary = lines.next().cloned().unwrap_or_default();
    Sheet {
        rows: lines.map(|line| Row::new("", line).marked(Glyph::Alert, Tone::Bad)).collect(),
        row_height: 68.0,
        remark: Some(remark(Tone::Plain, finding!("menu-setup-advice"))),
        keys: vec![Control::new("continue", finding!("menu-setup-continue"), Intent::Back).primary(true)],
        ..Sheet::new(finding!("menu-setup-title"), summary)
    }
}
