//! Plays a level as a student would: it asks the rules for the next move and makes it by touch.

use std::collections::VecDeque;
use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Context, Result, bail, ensure};
use board::touch::{Contact, Touch};
use content::Level;
use game::bench::{BenchAction, DiagnoseStep};
use game::{Action, Event, MiniGame, Run};
use ui::screens::Screen;

use crate::kiosk::{Input, Kiosk};
use crate::presenters::{self, screen_name};
use crate::target;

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

pub struct Player {
    level: Level,
    pace: Pace,
    shots: Option<PathBuf>,
    shots_taken: u32,
    beats: VecDeque<Beat>,
    seen: Option<Screen>,
    read_blueprint: bool,
    moves: u32,
    misses: u32,
}

impl Player {
    pub fn new(level: Level, pace: Pace, shots: Option<PathBuf>) -> Self {
        Self {
            level,
            pace,
            shots,
            shots_taken: 0,
            beats: VecDeque::new(),
            seen: None,
            read_blueprint: false,
            moves: 0,
            misses: 0,
        }
    }

    /// Plays until it has to wait, and says for how long. None once the level is over.
    pub fn play(&mut self, kiosk: &mut Kiosk) -> Result<Option<Duration>> {
        loop {
            let Some(beat) = self.beats.pop_front() else {
                if !self.plan(kiosk)? {
                    return Ok(None);
                }
                continue;
            };
            match &beat {
                &Beat::Wait(time) => return Ok(Some(time)),
                &Beat::Touch(contact, at) => {
                    kiosk.step(kiosk.now(), Input::Touch(Touch { finger: 0, contact, at }))
                }
                &Beat::Shot(name) => self.shoot(kiosk, name)?,
                Beat::Tap(name) => {
                    let touches = target::locate(kiosk, name).map(tap);
                    self.carry_out(beat, touches)?;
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
        next.into_iter().rev().for_each(|beat| self.beats.push_front(beat));
        Ok(())
    }

    fn shoot(&mut self, kiosk: &mut Kiosk, name: &str) -> Result<()> {
        let Some(folder) = &self.shots else { return Ok(()) };
        self.shots_taken += 1;
        let file = folder.join(format!("{:02}-{name}.png", self.shots_taken));
        kiosk.display.save_png(&file).with_context(|| file.display().to_string())
    }

    /// Queues the next move, and says whether there is one.
    fn plan(&mut self, kiosk: &Kiosk) -> Result<bool> {
        self.moves += 1;
        ensure!(self.moves < MOST_MOVES, "{} cannot be finished", self.level.id);
        let screen = kiosk.screen();
        if self.seen.replace(screen) != Some(screen) {
            self.beats.push_back(Beat::Shot(screen_name(screen)));
            return Ok(true);
        }
        let Some(run) = kiosk.run() else {
            let card = self.level.id.to_string();
            let next = match screen {
                Screen::Menu if self.level.practice => "practice".into(),
                Screen::Menu => "play".into(),
                _ if target::locate(kiosk, &card).is_ok() => card,
                _ => next_tab(kiosk).with_context(|| format!("{card} is on no tab"))?,
            };
            self.queue(1.0, 1.0, Beat::Tap(next));
            return Ok(true);
        };
        match (screen, run.next_move()) {
            (Screen::Report, _) => return Ok(false),
            (Screen::PhaseComplete, _) if self.level.practice => return Ok(false),
            (Screen::Circuit | Screen::Blueprint, _) if !self.read_blueprint => {
                self.read_blueprint = screen == Screen::Blueprint;
                self.queue(if self.read_blueprint { 1.5 } else { 0.6 }, 2.0, Beat::Tap("blueprint".into()));
            }
            (_, Some(event)) => self.plan_move(run, screen, event)?,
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

    fn plan_move(&mut self, run: &Run, screen: Screen, event: Event) -> Result<()> {
        let (brisk, human, id) = match (event, &run.play().game) {
            (Event::AcceptJob, _) => (2.5, 4.0, "answer".into()),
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
                (0.8, 3.0, presenters::item_id(&picks.items[place].0))
            }
            (Event::Play(Action::Submit), _) => (0.6, 1.0, "submit".into()),
            (Event::Play(Action::Judge { hazard }), _) => {
                (1.0, 3.0, if hazard { "hazard" } else { "safe" }.into())
            }
            (Event::Play(Action::Dismiss), _) => (1.0, 3.0, "got-it".into()),
            (Event::Play(Action::Bench(action)), MiniGame::Circuit(bench)) => match action {
                BenchAction::Connect(from, to) => {
                    self.queue(1.0, 4.0, Beat::Drag(from.to_string(), to.to_string()));
                    return Ok(());
                }
                BenchAction::TapWire(index) => {
                    let wire = &bench.wires()[index];
                    (1.0, 4.0, ui::workspace::wire_id(&wire.from, &wire.to))
                }
                BenchAction::ChooseSpool(place) => (0.5, 1.0, presenters::spool_id(bench.tray.spools[place])),
                BenchAction::Probe(terminal) => (1.0, 2.5, terminal.to_string()),
                BenchAction::Dial(function) => (0.5, 1.0, format!("dial.{function}")),
                BenchAction::GoTo(DiagnoseStep::Fix) => (0.5, 1.0, "fix".into()),
                BenchAction::OpenMath => (0.5, 1.0, "math".into()),
                BenchAction::AnswerMath(place) => (2.5, 10.0, format!("choice.{}", place + 1)),
                BenchAction::CloseMath => (2.0, 4.0, "got-it".into()),
                BenchAction::Flip => (0.6, 1.0, "breaker".into()),
                BenchAction::CompleteJob => {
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

fn next_tab(kiosk: &Kiosk) -> Option<String> {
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
