//! What is built in the Sandbox: loose parts or a wall, each in the form that authors write.

mod drawer;
mod writing;

pub use self::drawer::{drawer, goes_in_a_box, models, tag};
use crate::check::Checker;
use crate::wall::Wall;
use crate::{CircuitFile, Devices, Level};

/// Of loose parts, counting the panel. A wall holds what a lab job's does.
pub const MOST_PARTS: usize = 16;
pub const MOST_WIRES: usize = 64;

const JOB_PREFIX: &str = "sandbox-";

#[derive(Clone, Debug, PartialEq)]
#[allow(clippy::large_enum_variant, reason = "few are ever held at once")]
pub enum Design {
    Loose(CircuitFile),
    Wall(Wall),
}

impl Design {
    pub fn devices(&self) -> &Devices {
        match self {
            Self::Loose(circuit) => &circuit.devices,
            Self::Wall(wall) => &wall.devices,
        }
    }
}

/// The id of a job that an instructor has made.
pub fn job_id(checksum: u32) -> String {
    format!("{JOB_PREFIX}{checksum:08x}")
}

/// The reverse of [`job_id`].
pub fn job_checksum(id: &str) -> Option<u32> {
    let digits = id.strip_prefix(JOB_PREFIX).filter(|digits| digits.len() == 8)?;
    u32::from_str_radix(digits, 16).ok()
}

impl Level {
    /// Whether an instructor made it in the Sandbox.
    pub fn is_made(&self) -> bool {
        job_checksum(self.id.as_str()).is_some()
    }

    pub fn to_toml(&self) -> Result<String, toml::ser::Error> {
        text::exact::write(self)
    }
}

impl Checker {
    pub(crate) fn loose_design(&mut self, circuit: &CircuitFile) {
        self.count("", "devices", circuit.devices.len(), 1..=MOST_PARTS);
        self.count("", "wires", circuit.wires.len(), 0..=MOST_WIRES);
        if !self.problems.is_empty() {
            return;
        }
        self.circuit("", &circuit.devices, &circuit.wires);
        let panels = circuit.devices.values().filter(|device| device.kind.supply.is_some()).count();
        if panels != 1 {
            self.report("devices", format!("the Sandbox takes one device of kind panel, not {panels}"));
        }
        for (index, _) in circuit.wires.iter().enumerate().filter(|(_, wire)| wire.from == wire.to) {
            self.report(&format!("wires/{index}"), "both ends of this wire are on one terminal; move one");
        }
    }

    pub(crate) fn wall_design(&mut self, wall: &Wall) {
        self.wall_with_boxes("", wall, 0..=crate::wall::MOST_BOXES);
        self.wall_fits("", wall);
    }
}
