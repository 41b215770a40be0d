//! Joins Pipe & Duct's rules to its canvas.

use content::pipe_duct::{Part, System};
use game::pipe_duct::{
    CAPACITIES, Fault, PipeDuct, PipeDuctAction, RUN_UP, Rule, TEST_TIME, Test, TestStage, Verdict, names,
};
use game::{Action, MiniGame, NoteKind};
use slint::Image;
use ui::pipe_duct::{Act, Canvas, Installation, Route, Spot, Symptom, Trial, Trouble};
use ui::screens::{PointerPhase, Tone};
use ui::{Item, Point, Surface};
use words::finding;

use crate::model::playfield::{Gesture, Look, Moment, Playfield};
use crate::screens::{Control, capitalized, note_remark, remark};

const TURN: &str = "turn";
const REMOVE: &str = "remove";
const TEST: &str = "test";

struct PipeDuctPlayfield {
    canvas: Canvas,
}

pub fn open(game: &PipeDuct, Surface { size, scale }: Surface) -> Box<dyn Playfield> {
    Box::new(PipeDuctPlayfield { canvas: Canvas::new(&game.layout, size, scale) })
}

fn pipe_duct(game: &MiniGame) -> Option<&PipeDuct> {
    match game {
        MiniGame::PipeDuct(game) => Some(game),
        _ => None,
    }
}

fn legend(game: &PipeDuct) -> Vec<String> {
    if game.layout.system() == System::Drain {
        let lines =
            [finding!("pipe-legend-scale"), finding!("pipe-legend-slope"), finding!("pipe-legend-arrows")];
        return lines.map(|line| line.to_string()).into();
    }
    let [a, b, c, d] =
        CAPACITIES.map(|(size, cfm)| finding!("pipe-legend-capacity", size = size.to_string(), cfm));
    vec![format!("{a} · {b}"), format!("{c} · {d}")]
}

fn installation(game: &PipeDuct) -> Installation {
    Installation {
        layout: game.layout.clone(),
        tray: game.tray.clone(),
        titles: game.tray.iter().map(|part| capitalized(names::kind(part.kind))).collect(),
        held: game.held,
        selected: game.selected,
        legend: legend(game),
    }
}

/// What would really be seen. Many faults still drain, and show only in time.
fn symptom(fault: &Fault) -> Symptom {
    match fault.rule {
        Rule::Leak | Rule::OpenDuct => Symptom::Escape,
        Rule::Uphill => Symptom::BackedUp,
        Rule::BackPitch => Symptom::StandingWater,
        Rule::OpenEnd => Symptom::GasAtOpening,
        Rule::NoTrap => Symptom::GasAtFixture,
        Rule::STrap | Rule::Unvented | Rule::VentBelowWeir | Rule::VentTooFar => Symptom::Siphon,
        Rule::TrapTooFar
        | Rule::DoubleTrap
        | Rule::Reduced
        | Rule::BackwardFitting
        | Rule::TeeOnItsBack
        | Rule::TightTurn => Symptom::Solids,
        Rule::NotConnected => Symptom::NoAir,
        Rule::ReducerBackward if fault.side.is_some() => Symptom::LeakyJoint,
        Rule::ReducerBackward | Rule::Undersized => Symptom::Choked,
        Rule::SizeMismatch => Symptom::LeakyJoint,
    }
}

fn trial(verdict: &Verdict) -> Trial {
    let routes = verdict.routes.iter().map(|legs| Route {
        legs: legs.iter().map(|leg| (leg.cell, leg.from, leg.to)).collect(),
        starved: verdict.starves(legs),
        trouble_at: verdict.faults.first().and_then(|fault| legs.iter().position(|leg| fault.is_on(leg))),
    });
    let trouble = |fault: &Fault| Trouble { symptom: symptom(fault), cell: fault.cell, side: fault.side };
    Trial {
        routes: routes.collect(),
        trouble: verdict.faults.first().map(trouble),
        run_up: RUN_UP,
        length: TEST_TIME,
    }
}

fn keys(game: &PipeDuct) -> Vec<Control> {
    let key = |id, label, action| Control::new(id, label, Action::PipeDuct(action));
    let has_piece = game.selected_piece().is_some();
    vec![
        key(TURN, finding!("pipe-turn"), PipeDuctAction::Turn).enabled(has_piece),
        key(REMOVE, finding!("pipe-remove"), PipeDuctAction::Remove).enabled(has_piece),
        key(TEST, finding!("pipe-test"), PipeDuctAction::Test).primary(true).enabled(!game.is_busy()),
    ]
}

impl Playfield for PipeDuctPlayfield {
    fn look(&mut self, game: &MiniGame, moment: Moment) -> Look {
        let Some(game) = pipe_duct(game) else { return Look::default() };
        let still = self.canvas.still(installation(game));
        let showing = |test: &Test| {
            let elapsed = match moment.now.saturating_sub(test.began) {
                elapsed if !moment.reduced_motion => elapsed,
                // Two still pictures: the flow as far as it goes, and what comes of it.
                elapsed if elapsed < RUN_UP => RUN_UP,
                _ => TEST_TIME,
            };
            (trial(&test.verdict), elapsed)
        };
        let layers = self.canvas.layers(game.test.as_ref().map(showing));
        let note = game.remark();
        let status = match game.failed_tests() {
            0 if game.is_diagnosis() => finding!("pipe-status-diagnose"),
            0 => finding!("pipe-status-build"),
            failed => finding!("pipe-status-failed", failed),
        };
        Look {
            status: status.to_string(),
            still,
            sprites: layers.sprites,
            discs: layers.discs,
            remark: if note.kind == NoteKind::Remark {
                remark(Tone::default(), &note.finding)
            } else {
                note_remark(&note)
            },
            keys: keys(game),
            animating: game.test.as_ref().is_some_and(|test| test.stage != TestStage::Over),
            ..Look::default()
        }
    }

    fn draw_at(&mut self, scale: f64) {
        self.canvas.draw_at(scale);
    }

    fn is_dense(&self) -> bool {
        true
    }

    fn pointer(&mut self, _game: &MiniGame, phase: PointerPhase, at: Point) -> Option<Action> {
        Some(Action::PipeDuct(match self.canvas.pointer(phase, at)? {
            Act::Tap(Spot::Tray(slot)) => PipeDuctAction::Hold(slot),
            Act::Tap(Spot::Square(cell)) => PipeDuctAction::Tap(cell),
            Act::Drag(Spot::Tray(slot), cell) => PipeDuctAction::Place { slot, cell: cell? },
            Act::Drag(Spot::Square(from), to) => PipeDuctAction::Move { from, to },
        }))
    }

    fn items(&self, game: &MiniGame) -> Vec<Item> {
        let Some(game) = pipe_duct(game) else { return Vec::new() };
        self.canvas.items(|spot| match spot {
            Spot::Tray(slot) => names::part(game.tray[slot]).to_string(),
            Spot::Square(cell) => {
                let mut holds =
                    game.layout.at(cell).map_or(finding!("canvas-empty-square"), names::square).to_string();
                if let Some(first) = holds.get_mut(..1) {
                    first.make_ascii_lowercase();
                }
                format!("{cell}: {holds}")
            }
        })
    }

    fn gesture(&self, _game: &MiniGame, action: &Action) -> Option<Gesture> {
        let &Action::PipeDuct(action) = action else { return None };
        Some(match action {
            PipeDuctAction::Hold(slot) => Gesture::Tap(Spot::Tray(slot).id()),
            PipeDuctAction::Tap(cell) => Gesture::Tap(Spot::Square(cell).id()),
            PipeDuctAction::Place { slot, cell } => {
                Gesture::Drag(Spot::Tray(slot).id(), Spot::Square(cell).id())
            }
            PipeDuctAction::Move { from, to } => {
                Gesture::Drag(Spot::Square(from).id(), to.map_or(Spot::Tray(0), Spot::Square).id())
            }
            PipeDuctAction::Turn => Gesture::Tap(TURN.into()),
            PipeDuctAction::Remove => Gesture::Tap(REMOVE.into()),
            PipeDuctAction::Test => Gesture::Tap(TEST.into()),
        })
    }

    fn has_blueprint(&self) -> bool {
        true
    }

    fn blueprint(&self, game: &MiniGame, surface: Surface) -> Image {
        let Some(game) = pipe_duct(game) else { return Image::default() };
        let mut notes = legend(game);
        if game.is_drawn_as_found() {
            notes.insert(0, finding!("pipe-legend-as-found").to_string());
        }
        let name = |part: Part| {
            finding!("canvas-listed-part", size = part.sizes(), kind = names::kind(part.kind)).to_string()
        };
        ui::pipe_duct::blueprint(game.blueprint(), name, &notes, surface.size, surface.scale)
    }
}
