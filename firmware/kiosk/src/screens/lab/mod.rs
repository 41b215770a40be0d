//! Wiring Lab's screens: the work order, the wall and its boxes, and the inspector's tags.

mod keys;
mod look;
mod sheets;
mod trouble;
mod wall;

use game::Stage;
use game::lab::{Lab, LabPane, Marks};
use slint::ComponentHandle;
use ui::screens::{self, Fact, Screen};
use words::finding;

pub(super) use self::keys::{take_off_key, tools};
pub(super) use self::look::look;
pub(super) use self::wall::{draw, show as show_work, show_bars, with_open_box};
use super::folding::{self, Spacing};
use super::{Context, Control, Presenter, fact, guide};
use crate::model::folds::Bar;
use crate::model::job::Job;

/// Whether the job is on one of these screens, and not on one that every job has.
pub fn is_showing(job: &Job) -> bool {
    job.run.play().lab().is_some() && matches!(job.run.stage(), Stage::LevelIntro | Stage::PhaseActive)
}

pub fn presenter(job: &mut Job) -> Presenter<'_> {
    let (pane, is_in_a_box) = job.run.play().lab().map_or((LabPane::Work, false), |lab| {
        (lab.pane(), crate::model::lab_canvas::open_box(lab).is_some())
    });
    match pane {
        _ if job.run.in_walkthrough() => Presenter::new(Screen::Guide, "walkthrough", |it| {
            guide::show_how_to_play(it, content::Game::WiringLab)
        }),
        _ if job.run.stage() == Stage::LevelIntro => {
            Presenter::new(Screen::Sheet, "work-order", |it| sheets::order(it, job))
        }
        LabPane::Order => Presenter::new(Screen::Sheet, "work-order", |it| sheets::order(it, job)),
        LabPane::Tags => Presenter::new(Screen::Sheet, "tags", |it| sheets::tags(it, job)),
        LabPane::HandIn => Presenter::sheet("hand-in", |_| sheets::hand_in(job)),
        LabPane::Kinds => Presenter::new(Screen::Sheet, "fault-kinds", |it| trouble::kinds(it, job)),
        LabPane::Places(kind) => {
            Presenter::new(Screen::Sheet, "fault-places", move |it| trouble::places(it, job, kind))
        }
        LabPane::Work => {
            Presenter::new(Screen::Lab, if is_in_a_box { "box" } else { "wall" }, |it| wall::show(it, job))
        }
    }
}

/// The keys above and below either lab's canvas.
pub struct Bars {
    pub header: Vec<Control>,
    pub tools: Vec<Control>,
    pub actions: Vec<Control>,
    pub has_meter: bool,
}

impl Bars {
    pub fn show(self, context: &mut Context<'_>) {
        let screen = context.app.global::<screens::Lab>();
        let top = (Bar::Top, Spacing::tight(10.0, 4.0), folding::top_room(context));
        screen.set_keys(folding::keys(context, screen.get_keys(), self.header, top));
        let actions = Spacing::tight(10.0, 6.0).total(context, &self.actions);
        let room = folding::bottom_room(context, self.has_meter) - actions;
        let bottom = (Bar::Bottom, Spacing::tight(8.0, 2.0), room);
        screen.set_tools(folding::keys(context, screen.get_tools(), self.tools, bottom));
        screen.set_actions(context.keys(screen.get_actions(), self.actions));
    }
}

/// For the report.
pub fn marks(lab: &Lab) -> Vec<Fact> {
    let (marks, full) = (lab.marks(), Marks::FULL);
    let share = |count: u32, of: u32| finding!("count-of", count, of);
    let first = if lab.trouble().is_some() {
        finding!("trouble-mark-diagnosis")
    } else {
        finding!("lab-mark-inspection")
    };
    vec![
        fact(first, share(marks.inspection, full.inspection)),
        fact(finding!("report-safety"), share(marks.safety, full.safety)),
        fact(finding!("lab-mark-material"), share(marks.material, full.material)),
    ]
}
