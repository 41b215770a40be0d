//! One sitting at the kiosk: every level in turn, from its menu to its report, and on into the Sandbox.

use std::time::Duration;

use anyhow::{Context, Result};
use game::MiniGame;
use ui::screens::Screen;

use super::table::{FRAME, Limit, MOTION, Row, ms};
use super::timed::{Frame, TimedKiosk};
use super::timing::Samples;
use super::{Setup, sandbox};
use crate::app::Kiosk;
use crate::commands::memory::Memory;
use crate::model::library;
use crate::player::{Pace, Player, target};

const MOST_MEGABYTES: f64 = 60.0;
const MOST_MEGABYTES_EVER: f64 = 70.0;
const TO_THE_MENU: &[&str] = &["exit", "back"];
const THROUGH_THE_SANDBOX: &[&str] = &["sandbox", "parts", "back", "circuits", "back"];
const LOOK: Duration = ms(500);

#[derive(Default)]
struct Times {
    changes: Samples,
    walk: Samples,
    pipe_duct: Samples,
    rest: Samples,
}

impl Times {
    fn note(&mut self, job: &str, kiosk: &Kiosk, Frame { time, is_new }: Frame) {
        let samples = match (kiosk.screen(), kiosk.run().map(|run| &run.play().game)) {
            _ if is_new => &mut self.changes,
            (Screen::Walk, _) => &mut self.walk,
            (Screen::Playfield, Some(MiniGame::PipeDuct(game))) if game.is_busy() => &mut self.pipe_duct,
            _ => &mut self.rest,
        };
        samples.add(time, format_args!("{job} {}", kiosk.screen_name()));
    }

    fn tap_through(&mut self, job: &str, timed: &mut TimedKiosk, keys: &[&str]) -> Result<()> {
        for key in keys {
            if let Some(frame) = timed.tap(key).with_context(|| job.to_owned())? {
                self.note(job, &timed.kiosk, frame);
            }
            timed.kiosk.settle();
            timed.wait(LOOK, |kiosk, frame| self.note(job, kiosk, frame));
        }
        Ok(())
    }
}

pub fn measure(setup: Setup) -> Result<Vec<Row>> {
    let data = tempfile::tempdir()?;
    let (mut timed, mut times) = (TimedKiosk::new(setup, data.path(), true)?, Times::default());
    sandbox::save_the_fullest(&timed)?;
    times.tap_through("the fullest board", &mut timed, THROUGH_THE_SANDBOX)?;
    let ids = match setup.only {
        [] => {
            let listed = timed.kiosk.parts.pack.levels.iter().filter(|level| level.is_listed());
            Vec::from_iter(listed.map(|level| level.id.clone()))
        }
        only => only.iter().map(|id| id.as_str().into()).collect(),
    };
    for (place, id) in ids.iter().enumerate() {
        let level = library::find(&timed.kiosk.parts.pack, id)?;
        let mut player = Player::new(level, Pace::Brisk, None);
        let mut note = |kiosk: &Kiosk, frame| times.note(id.as_str(), kiosk, frame);
        while timed.play(&mut player, &mut note).with_context(|| id.to_string())? {}
        // Every other one, so that both ways out of a report are timed.
        let to_sandbox = place % 2 == 1 && target::locate(&timed.kiosk, "sandbox").is_ok();
        times.tap_through(
            id.as_str(),
            &mut timed,
            if to_sandbox { THROUGH_THE_SANDBOX } else { TO_THE_MENU },
        )?;
    }
    Ok(vec![
        Row::timed("Changing screen, art included", &times.changes, &[Limit::P99(ms(20)), Limit::Spread(4)]),
        Row::timed("Site walk", &times.walk, MOTION),
        Row::timed("Water and air flow", &times.pipe_duct, MOTION),
        Row::timed("Every other frame of every level", &times.rest, FRAME),
        memory(format!("Memory after playing {} levels", ids.len()), Memory::Resident, Some(MOST_MEGABYTES)),
        memory("  of which the program's own file", Memory::Mapped, None),
        memory("  at its highest", Memory::Peak, Some(MOST_MEGABYTES_EVER)),
    ])
}

fn memory(name: impl Into<String>, kind: Memory, most: Option<f64>) -> Row {
    let used = kind.megabytes();
    let figure = used.map_or("not known here".into(), |used| format!("{used:.1} MB"));
    let target = most.map(|most| format!("{most} MB")).unwrap_or_default();
    Row::figure(name, figure, &target, used.zip(most).map(|(used, most)| used <= most))
}

#[cfg(test)]
mod tests {
    use board::touch::{Contact, Touch};
    use ui::{PixelSize, Request};

    use super::super::timing::Clock;
    use super::*;
    use crate::app::Input;

    /// Slint allows one display to a thread.
    fn on_each_panel(check: fn(&mut TimedKiosk), taps: &[&str]) {
        for (width, height) in [(800, 480), (1024, 600), (1280, 720), (1920, 1080)] {
            let run = || {
                let size = PixelSize { width, height };
                let setup = Setup { size, clock: Clock::Wall, language: None, large_text: false, only: &[] };
                let data = tempfile::tempdir().unwrap();
                let mut timed = TimedKiosk::new(setup, data.path(), true).unwrap();
                for key in taps {
                    timed.tap(key).unwrap();
                }
                check(&mut timed);
            };
            assert!(
                std::thread::scope(|scope| scope.spawn(run).join()).is_ok(),
                "{taps:?} at {width}x{height}"
            );
        }
    }

    /// What was foreseen with a finger on this key, and what the next screen asked for. No chore runs, since a
    /// chore takes the requests.
    fn foreseen_and_shown(
        kiosk: &mut Kiosk,
        key: &str,
        foresee: fn(&Kiosk) -> Vec<Request>,
    ) -> (Vec<Request>, Vec<Request>) {
        let at = target::locate(kiosk, key).unwrap();
        kiosk.expect_deliberate_press();
        kiosk.step(kiosk.now(), Input::Touch(Touch { finger: 0, contact: Contact::Down, at }));
        let foreseen = foresee(kiosk);
        kiosk.step(kiosk.now(), Input::Touch(Touch { finger: 0, contact: Contact::Up, at }));
        kiosk.display.render();
        (foreseen, kiosk.display.take_requests())
    }

    fn assert_among(some: &[Request], all: &[Request]) {
        assert!(!some.is_empty() && some.iter().all(|picture| all.contains(picture)));
    }

    #[test]
    fn the_list_of_levels_opens_with_the_pictures_that_were_drawn_ahead() {
        let check = |timed: &mut TimedKiosk| {
            let (foreseen, shown) = foreseen_and_shown(&mut timed.kiosk, "play", Kiosk::list_pictures);
            assert_eq!(timed.kiosk.screen(), Screen::Levels);
            assert_among(&foreseen, &shown);
        };
        on_each_panel(check, &["game.circuit-breaker"]);
        on_each_panel(check, &["game.trades-build-off"]);
    }

    #[test]
    fn a_job_opens_with_the_pictures_that_were_drawn_while_it_was_touched() {
        let dispatch = |timed: &mut TimedKiosk| {
            let suggested = timed.kiosk.opening_pictures();
            let (foreseen, shown) = foreseen_and_shown(&mut timed.kiosk, "cb-03", Kiosk::opening_pictures);
            assert_eq!((timed.kiosk.screen(), suggested.len(), foreseen.len()), (Screen::Dispatch, 2, 2));
            assert!(suggested != foreseen);
            assert_among(&foreseen, &shown);
        };
        on_each_panel(dispatch, &["game.circuit-breaker", "play"]);
        let story = |timed: &mut TimedKiosk| {
            let (foreseen, shown) = foreseen_and_shown(&mut timed.kiosk, "tbo-02", Kiosk::opening_pictures);
            assert_eq!(timed.kiosk.screen(), Screen::Intro);
            assert_among(&foreseen, &shown);
        };
        on_each_panel(story, &["game.trades-build-off", "play"]);
    }

    #[test]
    fn the_site_walk_opens_with_nothing_left_to_draw() {
        let check = |timed: &mut TimedKiosk| {
            let (foreseen, shown) = foreseen_and_shown(&mut timed.kiosk, "start", Kiosk::phase_pictures);
            assert_eq!(timed.kiosk.screen(), Screen::Walk);
            assert_among(&shown, &foreseen);
        };
        on_each_panel(check, &["game.trades-build-off", "play", "tbo-01"]);
    }
}
