//! Drawings, Frame Up, Measure & Cut and Check Your Work, without a screen. Expected numbers are worked by hand.

#[path = "../built_in/mod.rs"]
mod built_in;
mod checks;
mod cuts;
mod drawings;
mod frames;
#[path = "../spanish/mod.rs"]
mod spanish;
mod tells;

use std::path::Path;
use std::time::Duration;

use content::{ArtLibrary, Level, Pack};
use tradebench_game::{Action, Event, Run, Setup, Stage};

const WALL: &str = include_str!("../../../../tests/fixtures/shop/levels/shop-wall.toml");
const TRADES: &str = include_str!("../../../../tests/fixtures/shop/levels/shop-trades.toml");

/// Reads a level as `content check` does, with each `from` replaced once.
fn read(source: &str, edits: &[(&str, &str)]) -> Result<Level, String> {
    read_pack(source, edits).map(|mut pack| pack.levels.remove(0))
}

fn read_pack(source: &str, edits: &[(&str, &str)]) -> Result<Pack, String> {
    let text = edits.iter().fold(source.to_owned(), |text, (from, to)| {
        assert!(text.contains(from), "no `{from}` to replace");
        text.replacen(from, to, 1)
    });
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join(format!(
        "shop-{}-{:?}",
        std::process::id(),
        std::thread::current().id()
    ));
    std::fs::create_dir_all(folder.join("levels")).unwrap();
    std::fs::create_dir_all(folder.join("art/scenes")).unwrap();
    std::fs::write(folder.join("levels/level.toml"), text).unwrap();
    let picture = r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 8 8" width="8" height="8"></svg>"#;
    std::fs::write(folder.join("art/scenes/menu.svg"), picture).unwrap();
    let pack = content::source::read_folder(&folder, &ArtLibrary::default());
    std::fs::remove_dir_all(folder).unwrap();
    pack.map_err(|error| error.to_string())
}

#[track_caller]
fn assert_refused(source: &str, cases: &[(&str, &str, &str)]) {
    for &(from, to, cause) in cases {
        let error = read(source, &[(from, to)]).err().unwrap_or_else(|| panic!("`{to}` was accepted"));
        assert!(error.contains(cause) && error.contains("level.toml:"), "`{to}`: {error}");
    }
}

struct Student {
    run: Run,
    now: Duration,
}

impl Student {
    fn new(level: Level, phase: usize, seed: u64) -> Self {
        let setup = Setup { seed, start_in: Some(phase), ..Setup::default() };
        Self { run: Run::new(level, setup, Duration::ZERO).unwrap(), now: Duration::ZERO }
    }

    fn act(&mut self, action: Action) {
        self.run.update(self.now, Event::Play(action));
    }

    fn wait(&mut self, seconds: u64) {
        self.now += Duration::from_secs(seconds);
        self.run.update(self.now, Event::Tick);
    }

    /// Makes right moves until `enough`, or the end of the phase.
    fn play_until(&mut self, enough: impl Fn(&Self) -> bool) {
        while self.run.stage() == Stage::PhaseActive && !enough(self) {
            match self.run.next_move() {
                Some(event) => drop(self.run.update(self.now, event)),
                None => {
                    self.now = self.run.next_deadline().unwrap();
                    self.wait(0);
                }
            }
        }
    }

    fn score(&mut self) -> u32 {
        self.play_until(|_| false);
        self.run.results().last().unwrap().score
    }
}
