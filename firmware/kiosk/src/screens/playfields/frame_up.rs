use content::frame_up::{Frame, Pair, Side};
use game::frame_up::{FrameAction, FrameUp, Known, SQUARING};
use game::{Action, MiniGame, NoteKind};
use slint::ToSharedString;
use ui::frame_up::{Canvas, Dock, Slot, plank_id, slot_id};
use ui::screens::{Glyph, Placard, PointerPhase, Tone};
use ui::{Item, Point, Surface, text_size};
use words::{Finding, finding};

use crate::model::playfield::{Gesture, Look, Moment, Playfield};
use crate::screens::{Control, note_remark, remark};

struct Press {
    plank: Option<usize>,
    from: Point,
    /// Set once it is a drag.
    at: Option<Point>,
}

struct FrameUpPlayfield {
    canvas: Canvas,
    press: Option<Press>,
}

pub fn open(game: &FrameUp, Surface { size, scale }: Surface) -> Box<dyn Playfield> {
    Box::new(FrameUpPlayfield {
        canvas: Canvas::new(&game.frame, game.gives_cut_list, size, scale),
        press: None,
    })
}

fn cut_list(game: &FrameUp) -> Finding {
    let frame: &Frame = &game.frame;
    let line = |pair: Pair| match (game.gives_cut_list, pair == frame.through) {
        (true, _) => {
            finding!("frame-list-cut", pair = pair.keyword(), length = frame.cut_length(pair).to_string())
        }
        (false, true) => finding!("frame-list-through", pair = pair.keyword()),
        (false, false) => finding!("frame-list-between", pair = pair.keyword()),
    };
    finding!(
        "frame-list",
        first = line(Pair::TopAndBottom),
        second = line(Pair::Sides),
        cut = game.gives_cut_list
    )
}

impl FrameUpPlayfield {
    fn dragged(&self) -> Option<(usize, Point)> {
        self.press.as_ref().and_then(|press| press.plank.zip(press.at))
    }

    fn dock(&self, game: &FrameUp) -> Dock {
        let slot = |place: usize| match game.fitted(Side::ALL[place]) {
            None => Slot::Empty,
            Some(plank) if game.complete_since.is_some() => Slot::Right(plank.length),
            Some(plank) => match plank.known {
                Known::Nothing => Slot::Unmeasured(plank.length),
                Known::Length => Slot::Measured(plank.length),
                Known::Right => Slot::Right(plank.length),
            },
        };
        let marked = self.dragged().map_or(game.inspected, |(_, at)| self.canvas.side_at(at));
        Dock { slots: std::array::from_fn(slot), marked, squaring: None }
    }

    fn release(&self, game: &FrameUp, press: &Press, at: Point) -> Option<FrameAction> {
        match (press.plank, self.canvas.side_at(at), game.chosen) {
            (Some(plank), Some(side), _) => Some(FrameAction::Place { plank, side }),
            (Some(plank), None, chosen) if press.at.is_none() => {
                Some(FrameAction::Choose(if chosen == Some(plank) { None } else { Some(plank) }))
            }
            (None, Some(side), Some(plank)) if game.fitted(side).is_none() => {
                Some(FrameAction::Place { plank, side })
            }
            (None, Some(side), _) => Some(FrameAction::Inspect(side)),
            _ => None,
        }
    }
}

impl Playfield for FrameUpPlayfield {
    fn look(&mut self, game: &MiniGame, moment: Moment) -> Look {
        let MiniGame::FrameUp(game) = game else { return Look::default() };
        let dock = self.dock(game);
        // It is racked over the first half of the time, and then holds still to be read.
        let squaring = game.complete_since.map(|since| match moment.reduced_motion {
            true => 1.0,
            false => (2.0 * moment.now.saturating_sub(since).div_duration_f64(SQUARING)).min(1.0),
        });
        let held = self.dragged().map(|(plank, at)| (game.frame.planks[plank], at));
        let sides =
            dock.slots.iter().filter(|slot| matches!(slot, Slot::Measured(_) | Slot::Right(_))).count();
        let status = if game.frame.faults.is_empty() {
            finding!("frame-status-build", sides)
        } else {
            finding!("frame-status-diagnose", sides)
        };
        let pull = Control::new("remove", finding!("frame-pull"), Action::Frame(FrameAction::Remove))
            .glyph(Glyph::Trash);
        Look {
            status: status.to_string(),
            still: self.canvas.still(game.chosen),
            sprites: self.canvas.sprites(Dock { squaring, ..dock }, held),
            placards: vec![Placard {
                id: "cut-list".into(),
                text: cut_list(game).to_shared_string(),
                area: ui::slint_area(self.canvas.cut_list_area()),
                size: text_size::legible(text_size::BODY) as f32,
                tint: slint::Color::from_rgb_u8(u8::MAX, u8::MAX, u8::MAX),
                centered: false,
            }],
            remark: match &game.latest {
                None => remark(Tone::Plain, words::translated(&game.frame.task)),
                // A warning color would pass judgment on a plank that was only measured.
                Some(note) if note.kind == NoteKind::Remark => remark(Tone::Plain, &note.finding),
                Some(note) => note_remark(note),
            },
            keys: Vec::from_iter(
                (!game.frame.faults.is_empty()).then(|| pull.enabled(game.inspected.is_some())),
            ),
            animating: squaring.is_some_and(|done| done < 1.0),
            ..Look::default()
        }
    }

    fn draw_at(&mut self, _scale: f64) {
        self.canvas.forget_pictures();
    }

    fn pointer(&mut self, game: &MiniGame, phase: PointerPhase, at: Point) -> Option<Action> {
        let MiniGame::FrameUp(game) = game else { return None };
        match (phase, self.press.take()) {
            (PointerPhase::Press, _) if game.complete_since.is_none() => {
                let plank = self.canvas.plank_at(at);
                self.press = Some(Press { plank, from: at, at: None });
            }
            (PointerPhase::Move, Some(press)) => {
                let is_drag = press.at.is_some() || press.from.distance(at) > ui::TAP_SLOP;
                self.press = Some(Press { at: is_drag.then_some(at), ..press });
            }
            (PointerPhase::Release, Some(press)) => return self.release(game, &press, at).map(Action::Frame),
            _ => {}
        }
        None
    }

    fn items(&self, game: &MiniGame) -> Vec<Item> {
        let MiniGame::FrameUp(game) = game else { return Vec::new() };
        self.canvas.items(game.chosen, &self.dock(game))
    }

    fn gesture(&self, _: &MiniGame, action: &Action) -> Option<Gesture> {
        match *action {
            Action::Frame(FrameAction::Place { plank, side }) => {
                Some(Gesture::Drag(plank_id(plank), slot_id(side)))
            }
            Action::Frame(FrameAction::Inspect(side)) => Some(Gesture::Tap(slot_id(side))),
            Action::Frame(FrameAction::Remove) => Some(Gesture::Tap("remove".into())),
            _ => None,
        }
    }
}
