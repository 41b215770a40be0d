use std::time::Duration;

use content::Challenge;
use game::Workbench;
use game::live::LoggedReading;
use slint::{ComponentHandle, SharedString, ToSharedString};
use ui::screens::{App, Blueprint, BlueprintView, Fact, Theme};
use ui::{Size, Style, Surface};
use words::finding;

use super::{Context, circuit, magnifier, shown};
use crate::model::intent::{Intent, Outbox};
use crate::model::job::{BlueprintPane, Job};

const LOG_ROWS: usize = 6;
/// In the sidebar, or in large text.
const FEWER_LOG_ROWS: usize = 4;
const FEWEST_LOG_ROWS: usize = 2;
const BADGE_LIT: Duration = Duration::from_millis(1200);

pub fn connect(app: &App, outbox: &Outbox) {
    let pane = app.global::<Blueprint>();
    pane.on_toggle(outbox.sends(Intent::ToggleBlueprint));
    pane.on_toggle_log(outbox.sends(Intent::ToggleLog));
    pane.on_page_log(outbox.sends(Intent::Turn(1)));
}

pub fn show(context: &mut Context<'_>, job: &mut Job) {
    let (Some(trainer), Some(workspace)) = (job.run.play().workbench(), &mut job.workspace) else { return };
    let (pane, theme, geometry) =
        (context.app.global::<Blueprint>(), context.app.global::<Theme>(), context.geometry);
    let is_open = job.blueprint != BlueprintPane::Closed;
    let size = match is_open {
        true => {
            geometry.screen
                - Size::new(
                    geometry.rail,
                    (theme.get_header_height() + theme.get_blueprint_footer_height()).into(),
                )
        }
        false => Size::new(theme.get_sidebar_width().into(), theme.get_thumbnail_height().into()),
    };
    if is_open || geometry.has_sidebar() {
        let surface = match is_open {
            true => magnifier::surface(context, size, workspace.canvas.blueprint_lettering(size)),
            false => Surface { size, scale: geometry.scale },
        };
        let sheet = (surface, Style::in_force());
        workspace.drawing.take_if(|(drawn_for, _)| *drawn_for != sheet);
        let (_, drawing) =
            workspace.drawing.get_or_insert_with(|| (sheet, workspace.canvas.blueprint(surface)));
        pane.set_drawing(drawing.clone());
    } else if workspace.drawing.take().is_some() {
        pane.set_drawing(slint::Image::default());
    }
    let (log, progress) = (&trainer.live().meter().log, job.run.play().trainer().and_then(circuit::progress));
    let rows = match (is_open, theme.get_large_text()) {
        (true, false) => LOG_ROWS,
        (true, true) | (false, false) => FEWER_LOG_ROWS,
        (false, true) => FEWEST_LOG_ROWS,
    };
    context.page %= log.len().div_ceil(rows).max(1);
    let newest_first = log.iter().enumerate().rev().skip(context.page * rows).take(rows);
    pane.set_log(ui::updated(
        pane.get_log(),
        newest_first.map(|(index, entry)| log_row(trainer, index, entry)),
    ));
    let clues = job.run.play().trainer().into_iter().flat_map(|trainer| trainer.math.clues());
    pane.set_clues(ui::updated(pane.get_clues(), clues.map(shown)));
    let (placed, drawn) = progress.unwrap_or((0, 1));
    let call = job.run.level().call.as_ref();
    pane.set_view(BlueprintView {
        note: match job.run.play().field() {
            Some(field) => shown(&field.call().complaint),
            None => note(trainer.challenge()),
        },
        hint: shown(call.and_then(|call| job.run.conversation().hint(call)).unwrap_or_default()),
        had_call: call.is_some(),
        progress: circuit::wire_count((placed, drawn)).to_shared_string(),
        fraction: (placed as f32 / drawn as f32).min(1.0),
        has_log: progress.is_none(),
        showing_log: job.blueprint == BlueprintPane::Log,
        readings: log.len() as i32,
        new_reading: trainer.live().meter().logged_at.is_some_and(|since| context.within(since, BADGE_LIT)),
        has_earlier: log.len() > rows,
    });
}

/// The code allows an ungrounded receptacle only with its labels, so the drawing always calls for them.
fn note(challenge: &Challenge) -> SharedString {
    if challenge.existing {
        finding!("trainer-label-two-wire", note = &challenge.note).to_string().trim_start().into()
    } else {
        shown(&challenge.note)
    }
}

pub fn log_row(trainer: &dyn Workbench, index: usize, entry: &LoggedReading) -> Fact {
    let label = |name| {
        trainer
            .live()
            .netlist()
            .terminal(name)
            .map_or("", |terminal| trainer.live().netlist().label(terminal))
    };
    let name = finding!(
        "workspace-log-row",
        number = index + 1,
        function = entry.function.symbol(),
        red = label(&entry.red),
        black = label(&entry.black)
    );
    Fact { name: name.to_shared_string(), value: entry.display().into() }
}
