//! `board.toml`: which optional parts are fitted, and how they are wired.
//! Reading is strict, and every problem names the file, the line and the cause.

mod tables;
mod values;

use std::fmt;
use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};
use std::time::Duration;

use serde::{Deserialize, Serialize};

pub const MAX_FILE_BYTES: u64 = 64 * 1024;
/// The labels of the header's GPIO chip on a Pi 4 and a Pi 5. Its number varies between kernels.
pub const PI_CHIPS: [&str; 2] = ["pinctrl-bcm2711", "pinctrl-rp1"];
/// Trip coils are rated for brief duty only.
pub const MAX_COIL_PULSE: Duration = Duration::from_millis(250);

/// The default is a kiosk with no faceplate.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct BoardConfig {
    pub display: Display,
    /// The GPIO chip's label. Without one, the header of a Pi 4 or 5.
    pub gpio_chip: Option<String>,
    pub i2c_bus: I2cBus,
    pub handle: Option<Handle>,
    pub coil: Option<Coil>,
    pub lamp: Option<Line>,
    pub probes: Option<Probes>,
    pub dial: Option<Dial>,
    pub buttons: Option<Buttons>,
    pub oled: Option<Address>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Display {
    /// `None` is [`Rotation::to_landscape`].
    pub rotation: Option<Rotation>,
    /// `None` never dims.
    pub dim_after: Option<Duration>,
}

impl Default for Display {
    fn default() -> Self {
        Self { rotation: None, dim_after: Some(Duration::from_secs(300)) }
    }
}

/// How far picture and touch are turned, clockwise.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "u32", try_from = "u32")]
pub enum Rotation {
    #[default]
    Deg0,
    Deg90,
    Deg180,
    Deg270,
}

impl Rotation {
    pub const CHOICES: &str = "0, 90, 180 or 270";

    /// The game is drawn wide, and Touch Display 2 is a portrait panel.
    pub fn to_landscape((width, height): (u32, u32)) -> Self {
        if height > width { Self::Deg90 } else { Self::Deg0 }
    }

    pub fn upside_down(self) -> Self {
        match self {
            Self::Deg0 => Self::Deg180,
            Self::Deg90 => Self::Deg270,
            Self::Deg180 => Self::Deg0,
            Self::Deg270 => Self::Deg90,
        }
    }
}

impl From<Rotation> for u32 {
    fn from(rotation: Rotation) -> Self {
        match rotation {
            Rotation::Deg0 => 0,
            Rotation::Deg90 => 90,
            Rotation::Deg180 => 180,
            Rotation::Deg270 => 270,
        }
    }
}

impl TryFrom<u32> for Rotation {
    type Error = &'static str;

    fn try_from(degrees: u32) -> Result<Self, Self::Error> {
        match degrees {
            0 => Ok(Self::Deg0),
            90 => Ok(Self::Deg90),
            180 => Ok(Self::Deg180),
            270 => Ok(Self::Deg270),
            _ => Err(Self::CHOICES),
        }
    }
}

/// A line of the GPIO chip; on a Pi, its BCM number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Line(pub u32);

/// The `N` of `/dev/i2c-N`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct I2cBus(pub u8);

impl Default for I2cBus {
    /// The bus on a Pi's header.
    fn default() -> Self {
        Self(1)
    }
}

/// A seven-bit I²C address.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Address(pub u8);

impl fmt::Display for Address {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{:#04X}", self.0)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Level {
    Low,
    High,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Handle {
    /// ON while `line` is at `active`. The line is pulled the other way.
    Line { line: Line, active: Level },
    /// ON while `key`, such as `KEY_B`, is held on the input device named `device`.
    Key { device: String, key: String },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Coil {
    pub line: Line,
    pub pulse: Duration,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Probes {
    pub red: Line,
    pub black: Line,
    /// Post 1 first.
    pub posts: Vec<PostPin>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PostPin {
    Line(Line),
    /// On an MCP23017, where `bit` 0 is GPA0 and 8 is GPB0.
    Expander {
        address: Address,
        bit: u8,
    },
}

/// The line that each position pulls to ground.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Dial {
    pub vac: Line,
    pub loz: Line,
    pub ohms: Line,
    pub clamp: Line,
}

/// The START and STOP of a push-button station. Each has a contact from its line to ground.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Buttons {
    /// Normally open.
    pub start: Line,
    pub stop: Line,
    /// As a real STOP is, so that a broken wire reads as a press.
    pub stop_is_normally_closed: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Problem {
    /// `None` when it is the file as a whole.
    pub line: Option<usize>,
    pub cause: String,
}

/// Everything found wrong, shown one to a line.
#[derive(Debug, thiserror::Error)]
pub struct ConfigError {
    pub file: PathBuf,
    pub problems: Vec<Problem>,
}

impl fmt::Display for ConfigError {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (index, Problem { line, cause }) in self.problems.iter().enumerate() {
            let line = line.map(|line| format!(":{line}")).unwrap_or_default();
            write!(out, "{}{}{line}: {cause}", if index > 0 { "\n" } else { "" }, self.file.display())?;
        }
        Ok(())
    }
}

impl BoardConfig {
    /// The commented `board.toml` of the reference faceplate.
    pub const REFERENCE: &str = include_str!("../reference.toml");

    /// Takes the file in whichever encoding it was saved.
    pub fn read(file: &Path) -> Result<Self, ConfigError> {
        let refuse =
            |cause| ConfigError { file: file.to_owned(), problems: vec![Problem { line: None, cause }] };
        let mut bytes = Vec::new();
        File::open(file)
            .and_then(|opened| opened.take(MAX_FILE_BYTES + 1).read_to_end(&mut bytes))
            .map_err(|cause| refuse(cause.to_string()))?;
        if bytes.len() as u64 > MAX_FILE_BYTES {
            return Err(refuse(format!("the file is over the limit of {} KiB", MAX_FILE_BYTES / 1024)));
        }
        Self::parse(file, &text::decode(&bytes))
    }

    /// `file` is only the name to give in problems.
    pub fn parse(file: &Path, text: &str) -> Result<Self, ConfigError> {
        // TOML refuses `0X`.
        let text = text::document::tidy(text).replace("0X", "0x");
        values::read(&text, tables::board).map_err(|problems| ConfigError { file: file.to_owned(), problems })
    }

    pub fn post_count(&self) -> usize {
        self.probes.as_ref().map_or(0, |probes| probes.posts.len())
    }

    pub fn has_handle(&self) -> bool {
        self.handle.is_some()
    }
}
