//! Plays a level as a student would: it asks the rules for the next move and makes it by touch.

mod controls;
mod field;
mod lab;
mod playable;
pub mod target;

use std::collections::VecDeque;
use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Context, Result, bail, ensure};
use board::touch::{Contact, Touch};
use content::Level;
use game::live::CircuitAction;
use game::trainer::{DiagnoseStep, TrainerAction};
use game::{Action, Event, MiniGame, Workbench};
use ui::screens::Screen;

pub use self::playable::Playable;
use crate::model::geometry::Geometry;
use crate::model::job::Job;
use crate::model::playfield::Gesture;
use crate::screens;

const PRESS: Duration = Duration::from_millis(60);
const DRAG_STEPS: u32 = 12;
const DRAG_STEP: Duration = Duration::from_millis(25);
const GLANCE: Duration = Duration::from_millis(500);
/// How many times to look again for something that a notice or a close-up is hiding.
const PATIENCE: u32 = 30;
/// No level needs nearly this many.
const MOST_MOVES: u32 = 2000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum Pace {
    /// About a second a move
    Brisk,
    /// 4 s a wire, 5 s a reading, 3 s a pick
    Human,
}

enum Beat {
    Wait(Duration),
    Tap(String),
    Drag(String, String),
    Touch(Contact, (f64, f64)),
    Shot(&'static str),
}

pub enum Move {
    Wait(Duration),
    Touch(Touch),
}

pub struct Player {
    level: Level,
    pace: Pace,
    /// It never drags.
    pub taps_only: bool,
    shots: Option<PathBuf>,
    shots_taken: u32,
    beats: VecDeque<Beat>,
    seen: Option<&'static str>,
    /// The phase whose blueprint or packet has been read.
    studied: Option<usize>,
    moves: u32,
    misses: u32,
}

impl Player {
    pub fn new(level: Level, pace: Pace, shots: Option<PathBuf>) -> Self {
        Self {
            level,
            pace,
            taps_only: false,
            shots,
            shots_taken: 0,
            beats: VecDeque::new(),
            seen: None,
            studied: None,
            moves: 0,
            misses: 0,
        }
    }

    /// Plays until it has to wait, and says for how long. None once the level is over.
    pub fn play(&mut self, kiosk: &mut impl Playable) -> Result<Option<Duration>> {
        loop {
            match self.next_move(kiosk)? {
                Some(Move::Touch(touch)) => kiosk.touch(touch),
                Some(Move::Wait(time)) => return Ok(Some(time)),
                None => return Ok(None),
            }
        }
    }

    /// For the caller to make. None once the level is over.
    pub fn next_move(&mut self, kiosk: &mut impl Playable) -> Result<Option<Move>> {
        kiosk.finish_routing();
        loop {
            let Some(beat) = self.beats.pop_front() else {
                if !self.plan(kiosk)? {
                    return Ok(None);
                }
                continue;
            };
            match &beat {
                &Beat::Wait(time) => return Ok(Some(Move::Wait(time))),
                &Beat::Touch(contact, at) => return Ok(Some(Move::Touch(Touch { finger: 0, contact, at }))),
                &Beat::Shot(name) => self.shoot(kiosk, name)?,
                Beat::Tap(name) => {
                    if let Some(opener) = target::opener(kiosk, name) {
                        for beat in [beat, Beat::Wait(GLANCE), Beat::Tap(opener.into())] {
                            self.beats.push_front(beat);
                        }
                        continue;
                    }
                    let touches = target::locate(kiosk, name).map(tap);
                    self.carry_out(beat, touches)?;
                }
                Beat::Drag(from, to) if self.taps_only => {
                    self.beats.push_front(Beat::Tap(to.clone()));
                    self.beats.push_front(Beat::Tap(from.clone()));
                }
                Beat::Drag(from, to) => {
                    let touches = target::locate(kiosk, from)
                        .and_then(|from| Ok(drag(from, target::locate(kiosk, to)?)));
                    self.carry_out(beat, touches)?;
                }
            }
        }
    }

    fn carry_out(&mut self, beat: Beat, touches: Result<Vec<Beat>>) -> Result<()> {
        self.misses = if touches.is_ok() { 0 } else { self.misses + 1 };
        let next = match touches {
            Err(_) if self.misses < PATIENCE => vec![Beat::Wait(GLANCE), beat],
            other => other?,
        };
        for beat in next.into_iter().rev() {
            self.beats.push_front(beat);
        }
        Ok(())
    }

    fn shoot(&mut self, kiosk: &mut impl Playable, name: &str) -> Result<()> {
        let Some(folder) = &self.shots else { return Ok(()) };
        self.shots_taken += 1;
        let file = folder.join(format!("{:02}-{name}.png", self.shots_taken));
        kiosk.save_png(&file).with_context(|| file.display().to_string())
    }

    /// Queues the next move, and says whether there is one.
    fn plan(&mut self, kiosk: &mut impl Playable) -> Result<bool> {
        self.moves += 1;
        ensure!(self.moves < MOST_MOVES, "{} cannot be finished", self.level.id);
        let (screen, name) = (kiosk.screen(), kiosk.screen_name());
        if self.seen.replace(name) != Some(name) {
            self.beats.push_back(Beat::Shot(name));
            return Ok(true);
        }
        let Some(job) = kiosk.job() else {
            // A pool item is on no list, nor is a Field Call.
            if (!self.level.is_listed() && !self.level.practice) || game::field::call(&self.level).is_some() {
                return kiosk.start(self.level.clone()).map(|()| true);
            }
            let (card, game) = (self.level.id.to_string(), format!("game.{}", self.level.game));
            let next = match screen {
                Screen::Menu if kiosk.items().iter().any(|item| item.id == game && !item.selected) => game,
                Screen::Menu if self.level.practice => "practice".into(),
                Screen::Menu => "play".into(),
                _ if target::locate(kiosk, &card).is_ok() => card,
                _ => next_tab(kiosk).with_context(|| format!("{card} is on no tab"))?,
            };
            self.queue(1.0, 1.0, Beat::Tap(next));
            return Ok(true);
        };
        let (run, playfield) = (&job.run, job.stagecraft.playfield.as_ref());
        let reference = match screen {
            _ if self.studied == Some(run.phase()) || run.play().field().is_some() => None,
            Screen::Circuit | Screen::Blueprint => Some("blueprint"),
            Screen::Viewer => Some("close"),
            Screen::Playfield if playfield.is_some_and(|it| it.has_blueprint()) => Some("blueprint"),
            _ => (name == "read-the-plan" && job.has_packet()).then_some("packet"),
        };
        if let Some(key) = reference {
            let is_open = matches!(screen, Screen::Blueprint | Screen::Viewer);
            self.studied = is_open.then_some(run.phase());
            self.queue(if is_open { 1.5 } else { 0.6 }, 2.0, Beat::Tap(key.into()));
            return Ok(true);
        }
        match (screen, run.next_move()) {
            (Screen::Report, _) => return Ok(false),
            (Screen::PhaseComplete, _)
                if !self.level.is_listed() && run.phase() + 1 == run.level().phases.len() =>
            {
                return Ok(false);
            }
            (Screen::Walk, _) if job.stagecraft.site.as_ref().is_some_and(|site| site.is_moving()) => {
                self.beats.push_back(Beat::Wait(GLANCE))
            }
            (Screen::Playfield, Some(Event::Play(action))) => {
                let gesture = playfield.and_then(|it| it.gesture(&run.play().game, &action));
                self.plan_gesture(
                    kiosk,
                    gesture.with_context(|| format!("the demo cannot make the move {action:?}"))?,
                );
            }
            (Screen::Playfield, None) => self.beats.extend([Beat::Wait(GLANCE), Beat::Shot(name)]),
            (_, Some(Event::Play(action))) if run.play().field().is_some() => {
                self.plan_field(kiosk, action)?
            }
            (_, Some(Event::Play(action))) if run.play().lab().is_some() => self.plan_lab(kiosk, action)?,
            (_, Some(Event::Play(action))) if run.play().controls().is_some() => {
                self.plan_controls(kiosk, action)?
            }
            (_, Some(event)) => self.plan_move(job, screen, event)?,
            (Screen::Circuit, None) => self.beats.extend([Beat::Wait(GLANCE), Beat::Shot("reading")]),
            (_, None) => self.beats.push_back(Beat::Wait(GLANCE)),
        }
        Ok(true)
    }

    /// Thinks, then acts, in so many seconds at each pace.
    fn queue(&mut self, brisk: f64, human: f64, beat: Beat) {
        let acting = if matches!(beat, Beat::Drag(..)) { DRAG_STEP * DRAG_STEPS } else { PRESS };
        let whole = Duration::from_secs_f64(if self.pace == Pace::Human { human } else { brisk });
        self.beats.extend([Beat::Wait(whole.saturating_sub(acting)), beat]);
    }

    fn plan_gesture(&mut self, kiosk: &impl Playable, gesture: Gesture) {
        match gesture {
            Gesture::Tap(id) => self.queue(0.8, 2.0, Beat::Tap(id)),
            Gesture::Drag(from, to) => self.queue(1.0, 3.0, Beat::Drag(from, to)),
            Gesture::DragBetween(from, to) => {
                let Geometry { playfield, scale, .. } = Geometry::of(kiosk.display());
                let [from, to] =
                    [from, to].map(|at| ((at + playfield.origin().to_vec2()).to_vec2() * scale).into());
                self.queue(0.7, 3.0, Beat::Wait(Duration::ZERO));
                self.beats.extend(if self.taps_only { tap(to) } else { drag(from, to) });
            }
        }
        self.beats.push_back(Beat::Shot(kiosk.screen_name()));
    }

    fn plan_move(&mut self, Job { run, .. }: &Job, screen: Screen, event: Event) -> Result<()> {
        let (brisk, human, id) = match (event, &run.play().game) {
            (Event::AcceptJob, _) => {
                (2.5, 4.0, if screen != Screen::Dispatch { "start" } else { "answer" }.into())
            }
            (Event::Arrive, _) => (0.8, 1.0, "station".into()),
            (Event::Play(Action::Pick(place)), MiniGame::Quiz(quiz)) => {
                if quiz.place() > 0 {
                    self.beats.push_back(Beat::Shot("question"));
                }
                (2.0, 9.0, format!("choice.{}", place + 1))
            }
            (Event::Play(Action::Pick(card)), MiniGame::Order(order)) => {
                (1.2, 5.0, screens::step_id(&order.cards[card]))
            }
            (Event::Play(Action::Place { card, slot }), MiniGame::Order(order)) => {
                self.queue(
                    1.2,
                    5.0,
                    Beat::Drag(screens::step_id(&order.cards[card]), format!("slot.{}", slot + 1)),
                );
                return Ok(());
            }
            (Event::Ask(place), _) => (2.5, 4.0, format!("question.{}", place + 1)),
            (Event::Proceed, _) if screen == Screen::Call && run.conversation().is_last_round() => {
                self.beats.push_back(Beat::Shot("call-reply"));
                (2.5, 4.0, "head-to-job".into())
            }
            (Event::Proceed, _) => {
                (2.5, 4.0, if screen == Screen::Call { "next" } else { "continue" }.into())
            }
            (Event::CloseWalkthrough, _) => (2.0, 4.0, "skip".into()),
            (Event::Resume, _) => (1.0, 1.0, "resume".into()),
            (Event::Play(Action::Pick(place)), MiniGame::Picks(picks)) => {
                (0.8, 3.0, screens::item_id(&picks.items[place].0))
            }
            (Event::Play(Action::Submit), _) => (0.6, 1.0, "submit".into()),
            (Event::Play(Action::Judge { hazard }), MiniGame::Cards(cards)) => {
                if cards.place() > 0 {
                    self.beats.push_back(Beat::Shot("card"));
                }
                (1.0, 3.0, if hazard { "hazard" } else { "safe" }.into())
            }
            (Event::Play(Action::Dismiss), _) => (1.0, 3.0, "got-it".into()),
            (Event::Play(Action::Circuit(action)), MiniGame::Circuit(trainer)) => match action {
                CircuitAction::Connect(from, to) => {
                    self.queue(1.0, 4.0, Beat::Drag(from.to_string(), to.to_string()));
                    return Ok(());
                }
                CircuitAction::TapWire(index) => {
                    let wire = &trainer.live().wires()[index];
                    (1.0, 4.0, ui::workspace::wire_id(&wire.from, &wire.to))
                }
                CircuitAction::Probe(terminal) => (1.0, 2.5, terminal.to_string()),
                CircuitAction::Dial(function) => (0.5, 1.0, format!("dial.{function}")),
                CircuitAction::Flip => (0.6, 1.0, "breaker".into()),
                other => bail!("the demo cannot make the move {other:?}"),
            },
            (Event::Play(Action::Trainer(action)), MiniGame::Circuit(trainer)) => match action {
                TrainerAction::ChooseSpool(place) => {
                    (0.5, 1.0, screens::spool_id(trainer.tray.spools[place]))
                }
                TrainerAction::GoTo(DiagnoseStep::Fix) => (0.5, 1.0, "fix".into()),
                TrainerAction::OpenMath => (0.5, 1.0, "math".into()),
                TrainerAction::AnswerMath(place) => (2.5, 10.0, format!("choice.{}", place + 1)),
                TrainerAction::CloseMath => (2.0, 4.0, "got-it".into()),
                TrainerAction::CompleteJob => {
                    let wait = |seconds| Beat::Wait(Duration::from_secs_f64(seconds));
                    self.beats.extend([
                        wait(0.5),
                        Beat::Shot("power-on"),
                        wait(1.5),
                        Beat::Shot("finished-job"),
                    ]);
                    (0.2, 0.2, "complete-job".into())
                }
                other => bail!("the demo cannot make the move {other:?}"),
            },
            (other, _) => bail!("the demo cannot make the move {other:?}"),
        };
        self.queue(brisk, human, Beat::Tap(id));
        Ok(())
    }
}

fn next_tab(kiosk: &impl Playable) -> Option<String> {
    let tabs: Vec<_> = kiosk.items().into_iter().filter(|item| item.id.starts_with("tab.")).collect();
    tabs.iter().skip_while(|tab| !tab.selected).nth(1).map(|tab| tab.id.clone())
}

fn tap(at: (f64, f64)) -> Vec<Beat> {
    vec![Beat::Touch(Contact::Down, at), Beat::Wait(PRESS), Beat::Touch(Contact::Up, at)]
}

fn drag(from: (f64, f64), to: (f64, f64)) -> Vec<Beat> {
    let moves = target::glide(from, to, DRAG_STEPS)
        .flat_map(|at| [Beat::Wait(DRAG_STEP), Beat::Touch(Contact::Move, at)]);
    [Beat::Touch(Contact::Down, from)]
        .into_iter()
        .chain(moves)
        .chain([Beat::Touch(Contact::Up, to)])
        .collect()
}
