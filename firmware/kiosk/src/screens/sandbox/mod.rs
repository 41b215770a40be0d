//! The Sandbox's screens: the board or the wall, the sheets over it, and the pages of saved circuits.

mod board;
mod keys;
mod sheets;
mod shelf;

use game::sandbox::SandboxPane;
use ui::screens::Screen;

pub use self::shelf::presenter as page_presenter;
use super::Presenter;
use crate::model::job::Job;

pub fn presenter(job: &mut Job, pane: SandboxPane) -> Presenter<'_> {
    match pane {
        SandboxPane::Work => Presenter::new(Screen::Lab, "sandbox", |it| board::show(it, job)),
        SandboxPane::Drawer => Presenter::sheet("parts", |it| sheets::drawer(it, job)),
        SandboxPane::Choices => Presenter::sheet("change", |_| sheets::choices(job)),
        SandboxPane::Tags => Presenter::sheet("tags", |_| sheets::tags(job)),
    }
}
