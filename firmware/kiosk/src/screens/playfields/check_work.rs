//! Check Your Work on the canvas.

use content::Tier;
use content::check_work::Tool;
use game::check_work::{CheckAction, CheckWork, Explanation, Inspection, Step};
use game::{Action, MiniGame};
use slint::Image;
use ui::check_work::{Scene, tool_name};
use ui::measure::{Placed, columns};
use ui::screens::{Glyph, PointerPhase, Tone};
use ui::{Item, Point, Role, Surface, text_size};
use words::{Finding, finding, translated};

use super::measure::kit::{Kept, choice_id, dismissal, placard, sprite};
use crate::model::playfield::{Gesture, Look, Moment, Playfield};
use crate::screens::{Control, remark};

struct Inspector {
    surface: Surface,
    /// Where a tool is being dragged.
    finger: Option<Point>,
    still: Kept<(usize, Step), Image>,
    close_up: Kept<usize, Placed>,
    carried: Kept<Tool, Placed>,
}

pub fn open(surface: Surface) -> Box<dyn Playfield> {
    Box::new(Inspector {
        surface,
        finger: None,
        still: Kept::NOTHING,
        close_up: Kept::NOTHING,
        carried: Kept::NOTHING,
    })
}

fn check_work(game: &MiniGame) -> Option<&CheckWork> {
    if let MiniGame::CheckWork(game) = game { Some(game) } else { None }
}

fn scene(surface: Surface, Inspection { check, assessment, plan, built, .. }: &Inspection) -> Scene<'_> {
    let sought = check.count.as_ref().or(check.locate.as_ref());
    Scene { surface, plan, built, observation: &assessment.observation, sought }
}

fn tool_id(tool: Tool) -> String {
    format!("tool.{tool}")
}

fn verdict_id(passes: bool) -> &'static str {
    if passes { "pass" } else { "fail" }
}

impl Inspector {
    fn pictures(&mut self, game: &CheckWork) -> Look {
        let (it, place) = (game.inspection(), game.place());
        let (scene, tool) = (scene(self.surface, it), it.check.tool());
        if matches!(game.step, Step::Tool | Step::Set) {
            let in_hand = (game.step == Step::Set).then_some(tool);
            let still = self.still.get((place, game.step), || scene.choosing(in_hand)).clone();
            let carried = in_hand.and(self.finger).map(|finger| {
                let (image, at) = self.carried.get(tool, || scene.carried(tool)).clone();
                sprite((image, at + finger.to_vec2()))
            });
            return Look { still, sprites: carried.into_iter().collect(), ..Look::default() };
        }
        let close_up =
            self.close_up.get(place, || scene.close_up(it.assessment.tolerance, game.tier < Tier::Hard));
        let still = self.still.get((place, Step::Read), || scene.checking()).clone();
        Look { still, sprites: vec![sprite(close_up.clone())], ..Look::default() }
    }
}

impl Playfield for Inspector {
    fn look(&mut self, game: &MiniGame, _moment: Moment) -> Look {
        let Some(game) = check_work(game) else { return Look::default() };
        let (it, mut look) = (game.inspection(), self.pictures(game));
        look.status =
            finding!("check-status", number = game.place() + 1, of = game.inspections.len()).to_string();
        look.placards.push(placard(
            "prompt",
            translated(&it.check.prompt),
            self.surface.heading(),
            text_size::BODY,
        ));
        if let Some(Explanation { right, finding }) = &game.explanation {
            look.placards.push(placard("explanation", finding, self.surface.verdict_area(), text_size::BODY));
            look.remark = match game.step {
                _ if *right => remark(Tone::Good, finding!("check-right-call")),
                Step::Judge => remark(Tone::Bad, finding!("check-wrong-call")),
                Step::Read => remark(Tone::Bad, finding!("check-wrong-reading")),
                Step::Tool | Step::Set => remark(Tone::Bad, finding!("check-wrong-tool")),
            };
            look.keys.push(dismissal(if *right { finding!("key-next") } else { finding!("key-got-it") }));
            return look;
        }
        let (advice, keys): (Finding, Vec<Control>) = match game.step {
            Step::Tool => (finding!("check-pick-tool"), Vec::new()),
            Step::Set => (finding!("check-set-tool", tool = it.check.tool().keyword()), Vec::new()),
            Step::Read => {
                let key = |(place, reading)| {
                    Control::new(choice_id(place), reading, Action::Check(CheckAction::Read(place)))
                };
                (it.question(), it.readings.iter().enumerate().map(key).collect())
            }
            Step::Judge => {
                let keys = [
                    (true, finding!("check-pass"), Glyph::Check),
                    (false, finding!("check-fail"), Glyph::Cross),
                ]
                .map(|(passes, label, glyph)| {
                    Control::new(verdict_id(passes), label, Action::Check(CheckAction::Judge { passes }))
                        .glyph(glyph)
                });
                (it.premise(), keys.into())
            }
        };
        look.placed_keys = columns(self.surface.footing(), keys.len()).zip(keys).collect();
        Look { remark: remark(Tone::Plain, advice), ..look }
    }

    fn draw_at(&mut self, _scale: f64) {
        self.still = Kept::NOTHING;
        self.close_up = Kept::NOTHING;
    }

    fn pointer(&mut self, game: &MiniGame, phase: PointerPhase, at: Point) -> Option<Action> {
        let is_dragging = self.finger.take().is_some();
        let game = check_work(game).filter(|game| game.explanation.is_none())?;
        let tile = self.surface.tool_tiles().find(|(_, tile)| tile.contains(at)).map(|(tool, _)| tool);
        let is_right_tool = tile == Some(game.inspection().check.tool());
        let is_on_target =
            || scene(self.surface, game.inspection()).target().inflate(16.0, 16.0).contains(at);
        let action = match (game.step, phase) {
            (Step::Tool | Step::Set, PointerPhase::Press) if tile.is_some() => {
                self.finger = is_right_tool.then_some(at);
                tile.map(CheckAction::Take)
            }
            (Step::Set, PointerPhase::Move) if is_dragging => {
                self.finger = Some(at);
                None
            }
            (Step::Set, PointerPhase::Release) => is_on_target().then_some(CheckAction::Set),
            _ => None,
        };
        action.map(Action::Check)
    }

    fn items(&self, game: &MiniGame) -> Vec<Item> {
        let Some(game) = check_work(game) else { return Vec::new() };
        let (it, [work, beside]) = (game.inspection(), self.surface.halves());
        let mut items = vec![Item::new("work", translated(&it.built.title), Role::Image, work)];
        if matches!(game.step, Step::Read | Step::Judge) {
            items.push(Item::new("close-up", it.sight().to_string(), Role::Image, beside));
            return items;
        }
        items.extend(self.surface.tool_tiles().map(|(tool, tile)| {
            let selected = game.step == Step::Set && tool == it.check.tool();
            let enabled = selected || (game.step == Step::Tool && game.explanation.is_none());
            Item { selected, enabled, ..Item::new(tool_id(tool), tool_name(tool), Role::Button, tile) }
        }));
        if game.step == Step::Set {
            items.push(Item::new(
                "ring",
                finding!("check-ring").to_string(),
                Role::Button,
                scene(self.surface, it).target(),
            ));
        }
        items
    }

    fn gesture(&self, game: &MiniGame, action: &Action) -> Option<Gesture> {
        let Action::Check(action) = action else { return Some(Gesture::Tap("got-it".into())) };
        Some(match *action {
            CheckAction::Take(tool) => Gesture::Tap(tool_id(tool)),
            CheckAction::Set => {
                Gesture::Drag(tool_id(check_work(game)?.inspection().check.tool()), "ring".into())
            }
            CheckAction::Read(place) => Gesture::Tap(choice_id(place)),
            CheckAction::Judge { passes } => Gesture::Tap(verdict_id(passes).into()),
        })
    }
}
