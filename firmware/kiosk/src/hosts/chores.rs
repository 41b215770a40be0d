//! Work for when a new screen is out and the student is reading it: giving memory back after a job, and
//! drawing the pictures of the screen that Exit or Back will lead to.

use ui::Request;
use ui::screens::Screen;

use crate::app::Kiosk;

#[derive(Default)]
pub struct Chores {
    done_for: Option<Screen>,
    /// What each of these screens last showed.
    menu: Vec<Request>,
    levels: Vec<Request>,
}

impl Chores {
    /// Call it once a frame is out, so that nobody waits for it.
    pub fn after_frame(&mut self, kiosk: &Kiosk) {
        let (screen, requests) = (kiosk.screen(), kiosk.display.take_requests());
        match screen {
            Screen::Menu if !requests.is_empty() => self.menu = requests,
            Screen::Levels if !requests.is_empty() => self.levels = requests,
            _ => {}
        }
        if self.done_for.replace(screen) == Some(screen) {
            return;
        }
        match screen {
            Screen::Report => kiosk.display.draw_ahead(&self.levels),
            Screen::Levels => kiosk.display.draw_ahead(&self.menu),
            _ => {}
        }
        if kiosk.job().is_none() {
            kiosk.display.clear_canvases();
            trim_heap();
        }
    }
}

/// glibc keeps the holes that freed pictures leave between small things that last.
fn trim_heap() {
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    {
        #[allow(unsafe_code, reason = "the standard library does not wrap malloc_trim")]
        // SAFETY: this is glibc's signature. It takes no pointers, and locks the heap itself.
        unsafe extern "C" {
            safe fn malloc_trim(keep_bytes: usize) -> std::ffi::c_int;
        }
        malloc_trim(0);
    }
}
