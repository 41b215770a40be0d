//! The Sandbox: free play on loose parts or a wall, and the jobs that an instructor makes of them.
//!
//! It owns the design and its history. The power, the switches and the meter are the Wiring Lab's on a wall, and
//! the Controls Lab's on loose parts, and are given each new design as it is made.

mod board;
mod choices;
mod history;
mod inspection;
pub mod jobs;
mod loose;
mod placing;
mod reveal;
mod titles;
mod wall;

use content::sandbox::{Design, models};
use content::wall::Wall;
use content::{Activity, CircuitFile, Devices, Game, Kind, Level, Scene};
use words::finding;

pub use self::board::Sandbox;
pub use self::choices::Choice;
pub use self::reveal::Revealed;
pub use self::titles::kind_title;
pub use self::wall::SPOOLS;
pub use crate::action::{Edit, Piece, Reveal, SandboxAction, SandboxPane, SandboxTool};

/// A board with nothing on it but the panel.
pub fn empty_board() -> Design {
    placing::placed(Design::Loose(CircuitFile { devices: only_a_panel(), wires: Vec::new() }))
}

pub fn empty_wall() -> Design {
    Design::Wall(Wall {
        existing: false,
        devices: only_a_panel(),
        boxes: Default::default(),
        cables: Default::default(),
        wanted: Default::default(),
        makeup: Default::default(),
    })
}

fn only_a_panel() -> Devices {
    let mut devices = Devices::default();
    if let Some(kind) = Kind::built_in().iter().find(|kind| kind.supply.is_some()) {
        let mut panel = models(kind).swap_remove(0);
        panel.label = Some(words::in_english(|| finding!("sandbox-panel").to_string()));
        devices.insert("panel".into(), panel);
    }
    devices
}

/// Free play on a design. It has no clock, and never ends.
pub fn level(design: Design) -> Level {
    let activity = Activity::Sandbox(design.into());
    Level {
        practice: true,
        ..wordless_level("sandbox", Game::CircuitBreaker, "scenes/fif-circuit", activity)
    }
}

fn wordless_level(id: &str, game: Game, art: &str, activity: Activity) -> Level {
    let scene = Scene { heading: String::new(), text: String::new(), art: art.into() };
    super::made_level::one_phase(id.into(), game, scene, activity)
}
