//! The speaker, if there is one. Nothing here fails or waits: with no device, it is silent.

#[cfg(any(test, feature = "sound"))]
mod cards;
#[cfg(feature = "sound")]
mod device;

use std::sync::Arc;
use std::time::Duration;

use crate::sound::Controls;
pub use crate::sound::Cue;
use crate::speech::Speech;

/// How much sound the card is given at a time, and how many of those it holds.
pub const PERIOD: Duration = Duration::from_millis(8);
pub const PERIODS_BUFFERED: u32 = 2;

/// Silent until the first [`Speaker::set_levels`], so that a muted kiosk starts without a sound.
#[derive(Debug)]
pub struct Speaker {
    controls: Arc<Controls>,
    #[cfg(feature = "sound")]
    _output: Option<device::Output>,
}

impl Speaker {
    /// Whether this build has the cargo feature `sound`.
    pub const HAS_SOUND: bool = cfg!(feature = "sound");

    /// Plays on the best output, whenever there is one, until dropped.
    pub fn open() -> Self {
        let controls = Arc::default();
        Self {
            #[cfg(feature = "sound")]
            _output: Some(device::Output::start(Arc::clone(&controls))),
            controls,
        }
    }

    pub fn silent() -> Self {
        Self {
            controls: Arc::default(),
            #[cfg(feature = "sound")]
            _output: None,
        }
    }

    pub fn speech(&self) -> Speech {
        Speech::new(Arc::clone(&self.controls))
    }

    pub fn play(&self, cue: Cue) {
        self.controls.play(cue);
    }

    /// `volume` runs from 0 to 100.
    pub fn set_levels(&self, volume: u8, muted: bool, music: bool) {
        self.controls.set_levels(volume, muted, music);
    }
}
