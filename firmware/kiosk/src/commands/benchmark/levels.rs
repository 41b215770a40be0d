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
    use ui::PixelSize;

    use super::super::timing::Clock;
    use super::*;
    use crate::app::Input;

    fn opens_with_what_was_drawn_ahead(size: PixelSize, game: &str) -> bool {
        let setup = Setup { size, clock: Clock::Wall, language: None, large_text: false, only: &[] };
        let data = tempfile::tempdir().unwrap();
        let mut timed = TimedKiosk::new(setup, data.path(), true).unwrap();
        timed.tap(game).unwrap();
        // From here on no chore runs, since a chore takes the requests.
        let kiosk = &mut timed.kiosk;
        let (ahead, at) = (kiosk.list_pictures(), target::locate(kiosk, "play").unwrap());
        kiosk.expect_deliberate_press();
        for contact in [Contact::Down, Contact::Up] {
            kiosk.step(kiosk.now(), Input::Touch(Touch { finger: 0, contact, at }));
        }
        kiosk.display.render();
        assert_eq!(kiosk.screen(), Screen::Levels);
        let shown = kiosk.display.take_requests();
        !ahead.is_empty() && ahead.iter().all(|picture| shown.contains(picture))
    }

    #[test]
    fn the_list_of_levels_opens_with_the_pictures_that_were_drawn_ahead() {
        for (width, height) in [(800, 480), (1024, 600), (1280, 720), (1920, 1080)] {
            for game in ["game.circuit-breaker", "game.trades-build-off"] {
                // Slint allows one display to a thread.
                let kiosk = std::thread::spawn(move || {
                    opens_with_what_was_drawn_ahead(PixelSize { width, height }, game)
                });
                assert!(kiosk.join().unwrap(), "{game} at {width}x{height}");
            }
        }
    }
}
