//! Everything that can happen to a kiosk.

use board::touch::Touch;
use ui::PixelSize;

use crate::model::entry::Keystroke;

/// Positions are in the display's pixels.
#[derive(Clone, Debug, PartialEq)]
pub enum Input {
    Tick,
    Touch(Touch),
    /// A mouse with no button down.
    Hover((f64, f64)),
    Wheel {
        at: (f64, f64),
        factor: f64,
    },
    Resize(PixelSize),
    /// The touchscreen lost track of this finger.
    FingerLost(u64),
    Board(board::faceplate::Event),
    /// From a keyboard or a badge reader.
    Key(Keystroke),
}

impl Input {
    /// Whether it takes a person to make it.
    pub fn is_someone(&self) -> bool {
        use board::faceplate::Event::{Buttons, Dial, Handle, Lead};
        matches!(
            self,
            Self::Touch(_) | Self::Key(_) | Self::Board(Handle { .. } | Lead(..) | Dial(_) | Buttons { .. })
        )
    }
}
