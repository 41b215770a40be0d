//! The display: two buffers, one being scanned out while the other is brought up to date.
//!
//! A screen does not mend itself. After an error, or once it is not current, drop it and then open
//! another: the old one holds the card until it is dropped.

use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use drm::buffer::{Buffer as _, DrmFourcc};
use drm::control::dumbbuffer::{DumbBuffer, DumbMapping};
use drm::control::{Device as _, Event, PageFlipFlags, framebuffer};
use rustix::event::{PollFd, PollFlags, Timespec, poll};
use self_cell::{MutBorrow, self_cell};

use super::backlight::Backlight;
use super::card::{Card, Output, find_display, permitted_cards, wanted_mode};
use super::damage::Damage;
use super::orientation::Orientation;
use super::{PanelError, Region};
use crate::config::Rotation;

const CARDS: &str = "/dev/dri";
const BACKLIGHTS: &str = "/sys/class/backlight";
/// A flip takes one refresh. The rest is for an overloaded or emulated machine.
const FLIP_PATIENCE: Duration = Duration::from_secs(2);

self_cell!(
    /// Mapped once and kept, since a fresh mapping faults on every page.
    struct Memory {
        owner: MutBorrow<DumbBuffer>,
        #[covariant]
        dependent: DumbMapping,
    }
);

/// The kernel frees it when the card is closed.
struct Buffer {
    framebuffer: framebuffer::Handle,
    pitch: usize,
    memory: Memory,
}

impl Buffer {
    fn new(card: &Card, size: (u32, u32)) -> io::Result<Self> {
        let dumb = card.create_dumb_buffer(size, DrmFourcc::Xrgb8888, 32)?;
        let (framebuffer, pitch) = (card.add_framebuffer(&dumb, 24, 32)?, dumb.pitch() as usize);
        let memory = Memory::try_new(MutBorrow::new(dumb), |dumb| card.map_dumb_buffer(dumb.borrow_mut()))?;
        Ok(Self { framebuffer, pitch, memory })
    }
}

pub struct Screen {
    front: Buffer,
    back: Buffer,
    /// The back buffer is still being scanned out, until the card says otherwise.
    flipping: bool,
    damage: Damage,
    orientation: Orientation,
    backlight: Option<Backlight>,
    output: Output,
    card: Card,
    cards_at_open: Vec<PathBuf>,
}

impl Screen {
    /// Takes the best connected display, DSI first, and shows black in its best mode.
    pub fn open(rotation: Option<Rotation>) -> Result<Self, PanelError> {
        let cards_at_open = permitted_cards(Path::new(CARDS));
        let (card, output) = find_display(Path::new(CARDS))?;
        let panel = (u32::from(output.mode.size().0), u32::from(output.mode.size().1));
        let buffer = || Buffer::new(&card, panel).map_err(PanelError::failed_to("make a display buffer"));
        let orientation = Orientation::new(panel, rotation.unwrap_or(Rotation::to_landscape(panel)));
        let mut screen = Self {
            front: buffer()?,
            back: buffer()?,
            flipping: false,
            damage: Damage::new(orientation.picture_size()),
            orientation,
            backlight: None,
            output,
            card,
            cards_at_open,
        };
        screen.show_and_wait(&screen.front)?;
        screen.set_dimmed(false);
        Ok(screen)
    }

    /// The picture's width and height, after rotation.
    pub fn size(&self) -> (u32, u32) {
        self.orientation.picture_size()
    }

    /// What [`Self::open`] would choose, found without taking the display.
    pub fn automatic_rotation() -> Rotation {
        let Ok((_, output)) = find_display(Path::new(CARDS)) else { return Rotation::default() };
        Rotation::to_landscape((output.mode.size().0.into(), output.mode.size().1.into()))
    }

    pub fn rotation(&self) -> Rotation {
        self.orientation.rotation
    }

    /// Shows `picture`, which is whole and has no padding, and has changed only in `dirty` since the
    /// last call. The first call shows all of it. Waits, if need be, for the last frame to appear.
    /// `xrgb` gives a pixel as `0x00RRGGBB`.
    pub fn present<P: Copy>(
        &mut self,
        picture: &[P],
        dirty: &[Region],
        xrgb: impl Fn(P) -> u32,
    ) -> Result<(), PanelError> {
        let (width, height) = self.size();
        let wanted = width as usize * height as usize;
        if picture.len() != wanted {
            return Err(PanelError::WrongFrameSize { got: picture.len(), wanted });
        }
        self.damage.add(dirty);
        let Some(stale) = self.damage.to_copy() else { return Ok(()) };
        if self.flipping {
            wait_for_flip(&self.card)?;
            self.flipping = false;
        }
        self.back.memory.with_dependent_mut(|_, memory| {
            for &region in stale {
                self.orientation.copy(picture, &xrgb, region, memory, self.back.pitch);
            }
        });
        match self.card.page_flip(self.output.crtc, self.back.framebuffer, PageFlipFlags::EVENT, None) {
            Ok(()) => self.flipping = true,
            // A driver refuses to flip while it is busy or the display sleeps.
            Err(_) => self.show_and_wait(&self.back)?,
        }
        std::mem::swap(&mut self.front, &mut self.back);
        self.damage.flipped();
        Ok(())
    }

    /// Whether the display is still connected, in the same mode and showing this screen, and no card
    /// has come that may have a better one. It asks what the kernel knows, and probes nothing.
    pub fn is_current(&self) -> bool {
        let Output { connector, crtc, mode, .. } = self.output;
        let ours = [Some(self.front.framebuffer), Some(self.back.framebuffer)];
        self.card.get_connector(connector, false).is_ok_and(|info| wanted_mode(&info) == Some(mode))
            && self.card.get_crtc(crtc).is_ok_and(|info| ours.contains(&info.framebuffer()))
            && permitted_cards(Path::new(CARDS)) == self.cards_at_open
    }

    /// Returns false if there is no backlight to do it with. Dropping the screen undoes it.
    pub fn set_dimmed(&mut self, dimmed: bool) -> bool {
        // Looked for each time, because it can become writable after the display does.
        if self.backlight.is_none() && self.output.is_built_in() {
            self.backlight = Backlight::find(Path::new(BACKLIGHTS));
        }
        self.backlight.as_mut().is_some_and(|backlight| backlight.set_dimmed(dimmed).is_ok())
    }

    fn show_and_wait(&self, buffer: &Buffer) -> Result<(), PanelError> {
        let Output { connector, crtc, mode, .. } = self.output;
        match self.card.set_crtc(crtc, Some(buffer.framebuffer), (0, 0), &[connector], Some(mode)) {
            Err(cause) if cause.kind() == ErrorKind::PermissionDenied => Err(PanelError::InUse),
            result => result.map_err(PanelError::failed_to("set the display's mode")),
        }
    }
}

fn wait_for_flip(card: &Card) -> Result<(), PanelError> {
    let failed = PanelError::failed_to("wait for the display");
    let deadline = Instant::now() + FLIP_PATIENCE;
    loop {
        match card.receive_events().map(|mut events| events.any(|event| matches!(event, Event::PageFlip(_))))
        {
            Ok(true) => return Ok(()),
            Ok(false) => {}
            Err(cause) if matches!(cause.kind(), ErrorKind::WouldBlock | ErrorKind::Interrupted) => {}
            Err(cause) => return Err(failed(cause)),
        }
        let left = deadline.checked_duration_since(Instant::now()).ok_or(PanelError::Stalled)?;
        let timeout = Timespec::try_from(left).unwrap_or_default();
        match poll(&mut [PollFd::new(card, PollFlags::IN)], Some(&timeout)) {
            Ok(_) | Err(rustix::io::Errno::INTR) => {}
            Err(cause) => return Err(failed(cause.into())),
        }
    }
}
