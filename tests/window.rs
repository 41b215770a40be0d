//! The desktop window, played with a real mouse and keyboard.

use std::process::{Child, Command};
use std::thread::sleep;
use std::time::Duration;

use tempfile::TempDir;

use crate::kiosk::{Kiosk, center, level, list, text};

/// A window, and a scripted twin with the same seed that says where things are.
struct Twins {
    window: Child,
    twin: Kiosk,
}

fn xdotool(arguments: &str) {
    assert!(Command::new("xdotool").args(arguments.split(' ')).status().unwrap().success(), "{arguments}");
}

impl Twins {
    fn point_at(&mut self, id: &str) {
        let (x, y) = center(&self.twin.item(id));
        xdotool(&format!("search --sync --onlyvisible --name ^Tradebench$ mousemove --window %1 {x} {y}"));
    }

    fn click(&mut self, ids: &str) {
        for id in ids.split(' ') {
            self.point_at(id);
            xdotool("click 1");
            self.twin.line(&format!("tap {id}"));
        }
    }

    fn count_down(&mut self) {
        self.click("continue");
        self.twin.line("wait 3000");
        sleep(Duration::from_secs(8));
    }
}

impl Drop for Twins {
    fn drop(&mut self) {
        self.window.kill().unwrap();
        self.window.wait().unwrap();
    }
}

#[test]
#[ignore = "needs an X server and xdotool"]
fn a_mouse_plays_dead_outlet_and_the_result_is_saved() {
    let data = TempDir::new().unwrap();
    let mut kiosk = Command::new(env!("CARGO_BIN_EXE_tradebench"));
    kiosk.args(["--size", "800x480", "--seed", "0", "--data"]).arg(data.path()).env_remove("WAYLAND_DISPLAY");
    let mut twins = Twins { window: kiosk.spawn().unwrap(), twin: Kiosk::new("") };
    twins.click("play cb-01 answer question.1 next question.1 next question.1 head-to-job");
    twins.count_down();
    twins.click("item.insulated-gloves item.safety-glasses continue");
    twins.count_down();
    twins.click("skip");
    for wire in list(&level("cb-01")["wires"]) {
        twins.point_at(text(&wire["from"]));
        xdotool("mousedown 1");
        twins.point_at(text(&wire["to"]));
        xdotool("mouseup 1");
        twins.twin.wire(wire);
    }
    xdotool("search --name ^Tradebench$ windowfocus --sync key space");
    twins.twin.line("breaker on");
    twins.click("complete-job continue");
    let saved = (0..120).find_map(|_| {
        sleep(Duration::from_millis(500));
        records::Saves::open(board::flash::Directory::new(data.path()), || {}).attempts().next()
    });
    let attempt = saved.expect("an attempt is saved").body;
    assert_eq!((attempt.level.as_str(), attempt.finished_in_time, attempt.wiring.len()), ("cb-01", true, 3));
}
