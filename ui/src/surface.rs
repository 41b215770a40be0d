//! The room that a mini-game has to draw in.

use kurbo::Size;

/// A canvas, in logical pixels, and the device pixels to each.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Surface {
    pub size: Size,
    pub scale: f64,
}
