//! The touch panel with no desktop: the display through DRM, fingers through evdev, and the console
//! that they sit on. It needs the `video` and `input` groups and no other privilege.
//!
//! The *panel* is the display as it is scanned out. The *picture* is what the kiosk draws, which is
//! turned clockwise by one [`Rotation`](crate::config::Rotation) on its way to the panel. Touches come
//! as places on the panel, and [`touch_in_picture`] turns them back by the same one.

mod backlight;
mod card;
mod console;
mod damage;
mod fingers;
mod keyboards;
mod orientation;
mod screen;
mod touch_device;
mod touchscreens;

use std::io;
use std::path::{Path, PathBuf};

pub use console::Console;
pub use damage::Region;
pub use fingers::TouchEvent;
pub use keyboards::{Typed, watch_keyboards};
pub use orientation::touch_in_picture;
pub use screen::Screen;
pub use touchscreens::Touchscreens;

const INPUT_DEVICES: &str = "/dev/input";

/// At boot any of these can pass by itself, as drivers load and permissions are set.
#[derive(Debug, thiserror::Error)]
pub enum PanelError {
    #[error("there is no display device")]
    NoDevice,
    #[error("no display is connected")]
    NotConnected,
    #[error("not allowed to open {}; the user must be in the video group", .0.display())]
    Denied(PathBuf),
    #[error("another program is using the display")]
    InUse,
    #[error("the display stopped taking frames")]
    Stalled,
    #[error("a frame of {got} pixels does not fit a picture of {wanted}")]
    WrongFrameSize { got: usize, wanted: usize },
    #[error("could not {action}: {cause}")]
    Device { action: &'static str, cause: io::Error },
}

impl PanelError {
    fn failed_to(action: &'static str) -> impl Fn(io::Error) -> Self {
        move |cause| Self::Device { action, cause }
    }
}

/// What a folder holds under names with this prefix, in order. Device folders may not exist yet.
fn entries(folder: &Path, prefix: &str) -> Vec<PathBuf> {
    let all = folder.read_dir().into_iter().flatten().flatten();
    let named = all.filter(|entry| entry.file_name().to_string_lossy().starts_with(prefix));
    let mut paths: Vec<_> = named.map(|entry| entry.path()).collect();
    paths.sort();
    paths
}
