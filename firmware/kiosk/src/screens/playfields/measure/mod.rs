//! Measure & Cut on the canvas.

pub(super) mod kit;

use content::drawing::{Length, Material};
use game::measure::{Blade, INCH, Measure, MeasureAction, Piece, SIXTEENTH, Step};
use game::{Action, MiniGame};
use slint::Image;
use ui::measure::{Placed, Places, Sawing, columns, rows};
use ui::screens::{Glyph, PointerPhase, Sprite, Tone};
use ui::{Item, Point, Rect, Role, Surface, Vec2, text_size};

use crate::model::playfield::{Gesture, Look, Moment, Playfield};
use crate::screens::{Control, remark};
use kit::{Kept, choice_id, dismissal, placard, sprite};
use words::{Finding, finding, translated};

/// In characters, at 800x480.
const LONGEST_LARGE_HEADING: usize = 72;
const BLADES: [(Blade, &str); 3] =
    [(Blade::Left, "blade.left"), (Blade::OnTheLine, "blade.on"), (Blade::Right, "blade.right")];
/// The magnifier stays where it is until the pencil is this far from its middle.
const LENS_SLACK: Length = Length::from_sixteenths(15);

#[derive(Clone, Copy, PartialEq)]
enum Grip {
    Stock,
    Lens,
    Piece(Point),
}

struct Shop {
    surface: Surface,
    grip: Option<Grip>,
    lens_center: Length,
    /// By piece, step, wrong moves and whether the step is finished.
    still: Kept<(usize, Step, usize, bool), Image>,
    /// The pencil or the piece.
    loose: Kept<(usize, Step), Placed>,
    lens: Kept<(usize, Length, Length), Placed>,
    sawing: Kept<usize, Sawing>,
}

pub fn open(surface: Surface) -> Box<dyn Playfield> {
    Box::new(Shop {
        surface,
        grip: None,
        lens_center: INCH,
        still: Kept::NOTHING,
        loose: Kept::NOTHING,
        lens: Kept::NOTHING,
        sawing: Kept::NOTHING,
    })
}

fn measure(game: &MiniGame) -> Option<&Measure> {
    if let MiniGame::Measure(game) = game { Some(game) } else { None }
}

fn key(game: &Measure, id: impl AsRef<str>, label: impl ToString, action: MeasureAction) -> Control {
    let is_open = game.takes_moves() && !game.tried.contains(&action);
    Control::new(id, label, Action::Measure(action)).enabled(is_open)
}

fn blade_label(blade: Blade) -> Finding {
    match blade {
        Blade::Left => finding!("measure-blade-left"),
        Blade::OnTheLine => finding!("measure-blade-on"),
        Blade::Right => finding!("measure-blade-right"),
    }
}

fn nudge_id(by: Length) -> String {
    let way = if by < Length::ZERO { "back" } else { "forward" };
    format!("{way}.{}", if by.abs() == INCH { "inch" } else { "sixteenth" })
}

fn place_id(place: usize) -> String {
    format!("place.{}", Places::letter(place).to_ascii_lowercase())
}

impl Shop {
    fn places(&self, Piece { drawing, cut, .. }: &Piece) -> Places {
        Places::new(self.surface, drawing, cut)
    }

    fn still(&mut self, game: &Measure, finished: bool, draw: impl FnOnce(Surface) -> Image) -> Image {
        let ((number, step), surface) = (game.position(), self.surface);
        let tries = if step == Step::Place { game.tried.len() } else { 0 };
        self.still.get((number, step, tries, finished), || draw(surface)).clone()
    }

    fn reading(&mut self, game: &Measure) -> Look {
        let Piece { cut, drawing, .. } = game.piece();
        let choices = cut.choices.iter().enumerate().map(|(place, choice)| {
            key(game, choice_id(place), drawing.written(choice.length), MeasureAction::Read(place))
        });
        Look {
            still: self.still(game, false, Surface::backdrop),
            plan: Some((format!("plan:{}", cut.drawing), self.surface.sheet())),
            placards: vec![placard(
                "prompt",
                translated(&cut.prompt),
                self.surface.prompt(),
                text_size::PROMPT,
            )],
            placed_keys: rows(self.surface.choices(), 4).zip(choices).collect(),
            remark: remark(Tone::Plain, finding!("measure-read-advice")),
            ..Look::default()
        }
    }

    fn marking(&mut self, game: &Measure, finished: bool) -> Look {
        let (Piece { cut, drawing, .. }, surface, pencil) = (game.piece(), self.surface, game.pencil);
        let is_far = (pencil - self.lens_center).abs() > LENS_SLACK;
        if self.grip == Some(Grip::Stock) || (is_far && self.grip.is_none()) {
            self.lens_center = pencil;
        }
        let (center, fractions) = (self.lens_center, game.tolerance > SIXTEENTH);
        let lens = self
            .lens
            .get((game.position().0, center, pencil), || surface.lens(&cut.stock, center, pencil, fractions));
        let (image, at) = self.loose.get(game.position(), || surface.pencil(&cut.stock)).clone();
        let along = surface.on_stock(&cut.stock, pencil) - surface.on_stock(&cut.stock, Length::ZERO);
        let nudges = [Length::ZERO - INCH, Length::ZERO - SIXTEENTH, SIXTEENTH, INCH].map(|by| {
            let glyph = if by < Length::ZERO { Glyph::Back } else { Glyph::Next };
            let label = format!("{}{}", if by < Length::ZERO { '−' } else { '+' }, by.abs());
            key(game, nudge_id(by), label, MeasureAction::Nudge(by)).glyph(glyph)
        });
        let heading = finding!(
            "measure-mark-heading",
            name = &cut.name,
            length = drawing.written(cut.length),
            exact = game.tolerance == Length::ZERO,
            tolerance = game.tolerance.to_string(),
            stock = &cut.stock.name
        );
        // Large where there is room, since the sixteenths to be marked are in it.
        let is_short = heading.to_string().chars().count() <= LONGEST_LARGE_HEADING;
        let size = if is_short { text_size::QUESTION } else { text_size::BODY };
        Look {
            sprites: vec![sprite(lens.clone()), sprite((image, at + along))],
            still: self.still(game, false, |surface| surface.marking(&cut.stock)),
            placards: vec![placard("prompt", &heading, surface.heading(), size)],
            placed_keys: columns(surface.footing(), 4).zip(nudges).collect(),
            remark: match finished {
                true => remark(Tone::Good, finding!("measure-marked", length = pencil.to_string())),
                false => remark(Tone::Plain, finding!("measure-mark-advice")),
            },
            keys: vec![
                Control::new("mark", finding!("measure-mark-key"), Action::Measure(MeasureAction::Mark))
                    .primary(true)
                    .enabled(game.can_mark()),
            ],
            ..Look::default()
        }
    }

    fn cutting(&mut self, game: &Measure) -> Look {
        let piece @ Piece { cut, .. } = game.piece();
        let sawn = piece.is_sawn();
        let (heading, advice, label) = match cut.stock.material {
            Material::Drywall => (
                finding!("measure-knife-heading"),
                finding!("measure-knife-advice"),
                Some(finding!("measure-knife-key")),
            ),
            Material::Cable => (
                finding!("measure-cutters-heading"),
                finding!("measure-cutters-advice"),
                Some(finding!("measure-cutters-key")),
            ),
            _ => (finding!("measure-saw-heading"), finding!("measure-saw-advice"), None),
        };
        let blades = BLADES.map(|(blade, id)| key(game, id, blade_label(blade), MeasureAction::Cut(blade)));
        let cut_key =
            label.map(|label| key(game, "cut", label, MeasureAction::Cut(Blade::OnTheLine)).primary(true));
        Look {
            still: self
                .still(game, false, |surface| surface.marked(cut, piece.waste_side == Blade::Left, sawn)),
            placards: vec![placard("prompt", heading, self.surface.heading(), text_size::PROMPT)],
            placed_keys: if sawn {
                columns(self.surface.footing(), 3).zip(blades).collect()
            } else {
                Vec::new()
            },
            remark: remark(Tone::Plain, advice),
            keys: Vec::from_iter(cut_key),
            ..Look::default()
        }
    }

    fn sawing(&mut self, game: &Measure, share: f64, calm: bool) -> Look {
        let (Piece { cut, waste_side, .. }, surface) = (game.piece(), self.surface);
        let sawing = self.sawing.get(game.position().0, || surface.sawing(cut, *waste_side == Blade::Left));
        let sprites = sawing
            .sprites(share, calm)
            .map(|(placed, opacity)| Sprite { opacity: opacity as f32, ..sprite(placed) });
        Look {
            still: sawing.still.clone(),
            sprites: sprites.into(),
            placards: vec![placard("prompt", translated(&cut.name), surface.heading(), text_size::PROMPT)],
            remark: remark(Tone::Good, finding!("measure-cut-done", length = game.pencil.to_string())),
            animating: true,
            ..Look::default()
        }
    }

    fn placing(&mut self, game: &Measure, finished: bool) -> Look {
        let piece @ Piece { cut, drawing, .. } = game.piece();
        let places = self.places(piece);
        let tried: Vec<usize> =
            (0..cut.place.len()).filter(|&it| game.tried.contains(&MeasureAction::Place(it))).collect();
        let (image, at) = self.loose.get(game.position(), || places.piece(cut)).clone();
        let carried = if let Some(Grip::Piece(finger)) = self.grip {
            finger - places.tray().center()
        } else {
            Vec2::ZERO
        };
        let opacity = if self.grip.is_some() { 0.8 } else { 1.0 };
        Look {
            still: self.still(game, finished, |_| {
                places.still(drawing, &tried, if finished { piece.right_place() } else { None })
            }),
            sprites: (!finished)
                .then(|| Sprite { opacity, ..sprite((image, at + carried)) })
                .into_iter()
                .collect(),
            placards: vec![placard(
                "prompt",
                finding!("measure-place-heading", name = &cut.name),
                self.surface.prompt(),
                text_size::PROMPT,
            )],
            remark: match finished {
                true => remark(Tone::Good, finding!("measure-fits")),
                false => remark(Tone::Plain, finding!("measure-place-advice")),
            },
            ..Look::default()
        }
    }

    fn slide(&mut self, game: &Measure, phase: PointerPhase, at: Point) -> Option<MeasureAction> {
        if phase == PointerPhase::Press {
            let grips = [(self.surface.stock_area(), Grip::Stock), (self.surface.lens_area(), Grip::Lens)];
            self.grip = grips.into_iter().find(|(area, _)| area.contains(at)).map(|(_, grip)| grip);
        }
        Some(MeasureAction::MovePencil(match self.grip? {
            Grip::Lens => self.surface.lens_length_at(self.lens_center, at),
            _ => self.surface.stock_length_at(&game.piece().cut.stock, at),
        }))
    }

    fn carry(&mut self, game: &Measure, phase: PointerPhase, at: Point) -> Option<MeasureAction> {
        let places = self.places(game.piece());
        if self.grip.is_some() || (phase == PointerPhase::Press && places.tray().contains(at)) {
            self.grip = Some(Grip::Piece(at));
        }
        let acts = phase == if self.grip.is_some() { PointerPhase::Release } else { PointerPhase::Press };
        if acts { places.hit(at).map(MeasureAction::Place) } else { None }
    }
}

impl Playfield for Shop {
    fn look(&mut self, game: &MiniGame, Moment { now, reduced_motion }: Moment) -> Look {
        let Some(game) = measure(game) else { return Look::default() };
        let ((number, step), showing) = (game.position(), game.showing(now));
        let (number, of) = (number + 1, game.pieces.len());
        if step != Step::Cut {
            self.sawing = Kept::NOTHING;
        }
        let (mut look, status) = match (step, showing) {
            (Step::Read, _) => (self.reading(game), finding!("measure-status-read", number, of)),
            (Step::Mark, _) => {
                (self.marking(game, showing.is_some()), finding!("measure-status-mark", number, of))
            }
            (Step::Cut, None) => (self.cutting(game), finding!("measure-status-cut", number, of)),
            (Step::Cut, Some(share)) => {
                (self.sawing(game, share, reduced_motion), finding!("measure-status-cut", number, of))
            }
            (Step::Place, _) => {
                (self.placing(game, showing.is_some()), finding!("measure-status-place", number, of))
            }
        };
        if let Some(explanation) = &game.explanation {
            look.remark = remark(Tone::Bad, explanation);
            look.keys = vec![dismissal(finding!("key-got-it"))];
        }
        Look { status: status.to_string(), ..look }
    }

    fn draw_at(&mut self, _scale: f64) {
        self.still = Kept::NOTHING;
        self.loose = Kept::NOTHING;
        self.lens = Kept::NOTHING;
        self.sawing = Kept::NOTHING;
    }

    fn pointer(&mut self, game: &MiniGame, phase: PointerPhase, at: Point) -> Option<Action> {
        let action = measure(game)
            .filter(|game| game.takes_moves() && phase != PointerPhase::Cancel)
            .and_then(|game| match game.position().1 {
                Step::Mark => self.slide(game, phase, at),
                Step::Cut if phase == PointerPhase::Press && game.piece().is_sawn() => {
                    let touched = self.surface.blade_areas().position(|area| area.contains(at));
                    touched.map(|place| MeasureAction::Cut(BLADES[place].0))
                }
                Step::Place => self.carry(game, phase, at),
                _ => None,
            });
        if matches!(phase, PointerPhase::Release | PointerPhase::Cancel) {
            self.grip = None;
        }
        action.map(Action::Measure)
    }

    fn items(&self, game: &MiniGame) -> Vec<Item> {
        let Some(game) = measure(game) else { return Vec::new() };
        let (piece @ Piece { cut, drawing, .. }, surface) = (game.piece(), self.surface);
        match game.position().1 {
            Step::Read => {
                vec![Item::new("drawing", translated(&drawing.title), Role::Image, surface.sheet())]
            }
            Step::Mark => {
                let [hook, end] =
                    [Length::ZERO, cut.stock.length].map(|it| surface.on_stock(&cut.stock, it).x);
                let stock = Rect { x0: hook, x1: end, ..surface.stock_area() };
                let pencil = Rect::from_center_size(surface.on_stock(&cut.stock, game.pencil), (12.0, 44.0));
                vec![
                    Item::new(
                        "stock",
                        finding!(
                            "measure-stock",
                            name = &cut.stock.name,
                            length = cut.stock.length.to_string()
                        )
                        .to_string(),
                        Role::Button,
                        stock,
                    ),
                    Item::new(
                        "magnifier",
                        finding!("measure-magnifier").to_string(),
                        Role::Button,
                        surface.lens_area(),
                    ),
                    Item::new(
                        "pencil",
                        finding!("measure-pencil", length = game.pencil.to_string()).to_string(),
                        Role::Image,
                        pencil,
                    ),
                ]
            }
            Step::Cut => {
                let is_left = piece.waste_side == Blade::Left;
                let label = finding!("measure-waste", left = is_left).to_string();
                vec![Item::new(
                    "waste",
                    label,
                    Role::Image,
                    surface.waste_area(cut, is_left, piece.is_sawn()),
                )]
            }
            Step::Place => {
                let places = self.places(piece);
                let markers = places.markers().zip(&cut.place).enumerate().map(|(place, (area, part))| {
                    let gap = cut.gap(drawing, part).unwrap_or_default();
                    let label = finding!(
                        "measure-place",
                        letter = Places::letter(place).to_string(),
                        gap = gap.to_string()
                    )
                    .to_string();
                    let enabled = game.takes_moves() && !game.tried.contains(&MeasureAction::Place(place));
                    Item { enabled, ..Item::new(place_id(place), label, Role::Button, area) }
                });
                let held = Item::new(
                    "piece",
                    format!("{}, {}", translated(&cut.name), cut.length),
                    Role::Button,
                    places.tray(),
                );
                markers.chain([held]).collect()
            }
        }
    }

    fn gesture(&self, game: &MiniGame, action: &Action) -> Option<Gesture> {
        let game = measure(game)?;
        let Action::Measure(action) = action else { return Some(Gesture::Tap("got-it".into())) };
        let on_stock = |length| self.surface.on_stock(&game.piece().cut.stock, length);
        Some(Gesture::Tap(match *action {
            MeasureAction::Read(place) => choice_id(place),
            MeasureAction::MovePencil(to) => {
                return Some(Gesture::DragBetween(on_stock(game.pencil), on_stock(to)));
            }
            MeasureAction::Nudge(by) => nudge_id(by),
            MeasureAction::Mark => "mark".into(),
            MeasureAction::Cut(_) if !game.piece().is_sawn() => "cut".into(),
            MeasureAction::Cut(blade) => BLADES[blade as usize].1.into(),
            MeasureAction::Place(place) => return Some(Gesture::Drag("piece".into(), place_id(place))),
        }))
    }
}
