//! Work for when a new screen is out and the student is reading it: drawing what the next screen will
//! show, and giving back the memory of what is past.

use game::{Route, Stage};
use ui::Request;
use ui::screens::Screen;

use super::heap;
use crate::app::Kiosk;

pub struct Chores {
    done_for: Option<Screen>,
    /// What the home screen last showed.
    menu: Vec<Request>,
}

impl Default for Chores {
    fn default() -> Self {
        heap::keep_pictures_apart();
        Self { done_for: None, menu: Vec::new() }
    }
}

impl Chores {
    /// Call it once a frame is out, so that nobody waits for it.
    pub fn after_frame(&mut self, kiosk: &mut Kiosk) {
        let (screen, requests) = (kiosk.screen(), kiosk.display.take_requests());
        // Choosing another game changes the pictures, but not the screen.
        if screen == Screen::Menu && !requests.is_empty() {
            self.menu = requests;
            kiosk.display.draw_ahead(&kiosk.list_pictures());
        }
        // So does putting a finger on a job, which then rests there for longer than the drawing takes.
        if screen == Screen::Levels && self.done_for == Some(screen) {
            kiosk.display.draw_ahead(&kiosk.opening_pictures());
        }
        if self.done_for.replace(screen) == Some(screen) {
            return;
        }
        match screen {
            Screen::Report => {
                kiosk.display.draw_ahead(&[kiosk.list_pictures(), kiosk.opening_pictures()].concat());
            }
            Screen::Menu => kiosk.display.forget_backdrops(1),
            Screen::Levels => {
                kiosk.display.draw_ahead(&[kiosk.opening_pictures(), self.menu.clone()].concat())
            }
            Screen::Sheet if kiosk.job().is_none() => kiosk.display.draw_ahead(&self.menu),
            Screen::Call | Screen::Intro | Screen::PhaseComplete => draw_next_phase(kiosk),
            Screen::Walk => kiosk.display.draw_ahead(&kiosk.phase_pictures()),
            Screen::Scene => draw_work(kiosk),
            Screen::Sheet if kiosk.run().is_some_and(is_at_work_order) => draw_work(kiosk),
            Screen::Circuit | Screen::Lab | Screen::Playfield => {
                kiosk.display.forget_pictures();
                heap::trim();
            }
            _ => {}
        }
        if kiosk.job().is_none() {
            kiosk.display.clear_canvases();
            heap::trim();
        }
    }
}

fn is_at_work_order(run: &game::Run) -> bool {
    run.route() == Route::Lab && run.stage() == Stage::LevelIntro
}

fn draw_next_phase(kiosk: &Kiosk) {
    kiosk.display.clear_canvases();
    heap::trim();
    let pictures = kiosk.phase_pictures();
    if !pictures.is_empty() {
        kiosk.display.forget_backdrops(1);
        kiosk.display.draw_ahead(&pictures);
    }
}

fn draw_work(kiosk: &mut Kiosk) {
    kiosk.display.clear_canvases();
    kiosk.display.forget_backdrops(1);
    heap::trim();
    kiosk.draw_work_ahead();
}
