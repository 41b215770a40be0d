//! Finding the display: which card, connector, mode and scan-out engine (CRTC) to use.
//!
//! Card numbers mean nothing. A Pi has one card that only renders and one for HDMI, and a Pi 5 has
//! another for each DSI port, numbered in the order that their drivers happened to load.

use std::cmp::Reverse;
use std::fs::File;
use std::io::{self, ErrorKind};
use std::os::fd::{AsFd, BorrowedFd};
use std::path::{Path, PathBuf};

use drm::control::connector::{self, Interface, State};
use drm::control::{Device, Mode, ModeFlags, ModeTypeFlags, ResourceHandles, crtc};
use rustix::fs::{Access, OFlags};
use rustix::io::Errno;

use super::{PanelError, entries};

/// Every frame is drawn by the processor, so 1080p is the most that is chosen unasked.
const MOST_PIXELS: u32 = 1920 * 1080;

pub(super) struct Card(File);

impl AsFd for Card {
    fn as_fd(&self) -> BorrowedFd<'_> {
        self.0.as_fd()
    }
}

impl drm::Device for Card {}
impl Device for Card {}

/// A connected display and the way to it.
#[derive(Clone, Copy)]
pub(super) struct Output {
    pub connector: connector::Handle,
    pub interface: Interface,
    pub crtc: crtc::Handle,
    pub mode: Mode,
}

impl Output {
    pub fn is_built_in(&self) -> bool {
        matches!(
            self.interface,
            Interface::DSI | Interface::DPI | Interface::LVDS | Interface::EmbeddedDisplayPort
        )
    }

    /// Lower is better.
    fn rank(&self) -> (bool, bool) {
        (self.interface != Interface::DSI, !self.is_built_in())
    }
}

impl Card {
    /// The first to open a card becomes its master, which takes no privilege.
    fn open(path: &Path) -> io::Result<Self> {
        let flags = OFlags::RDWR | OFlags::CLOEXEC | OFlags::NONBLOCK;
        Ok(Self(rustix::fs::open(path, flags, rustix::fs::Mode::empty())?.into()))
    }

    fn best_output(&self, resources: &ResourceHandles) -> Option<Output> {
        let output = |&handle| {
            let connector = self.get_connector(handle, true).ok()?;
            let (mode, crtc) = (wanted_mode(&connector)?, self.crtc_for(&connector, resources)?);
            Some(Output { connector: handle, interface: connector.interface(), crtc, mode })
        };
        resources.connectors().iter().filter_map(output).min_by_key(Output::rank)
    }

    /// The one that drives the connector already, or else one that can, idle if possible.
    fn crtc_for(&self, connector: &connector::Info, resources: &ResourceHandles) -> Option<crtc::Handle> {
        let current = connector.current_encoder().and_then(|encoder| self.get_encoder(encoder).ok()?.crtc());
        current.or_else(|| {
            let encoders = connector.encoders().iter().filter_map(|&encoder| self.get_encoder(encoder).ok());
            let possible = encoders.flat_map(|encoder| resources.filter_crtcs(encoder.possible_crtcs()));
            possible.min_by_key(|&crtc| self.get_crtc(crtc).is_ok_and(|info| info.mode().is_some()))
        })
    }
}

/// The mode to show on a connector, if a display is there.
pub(super) fn wanted_mode(connector: &connector::Info) -> Option<Mode> {
    if connector.state() != State::Connected {
        return None;
    }
    best_mode(connector.modes())
}

/// The mode of `video=` in `cmdline.txt`, or the display's own if it is within the cap, or else the
/// largest that is, in the display's own shape if there is one.
fn best_mode(modes: &[Mode]) -> Option<Mode> {
    let marked = |flag| modes.iter().find(|mode| mode.mode_type().contains(flag));
    if let Some(asked) = marked(ModeTypeFlags::USERDEF) {
        return Some(*asked);
    }
    let pixels = |mode: &Mode| u32::from(mode.size().0) * u32::from(mode.size().1);
    let own = marked(ModeTypeFlags::PREFERRED).or(modes.first())?;
    if pixels(own) <= MOST_PIXELS {
        return Some(*own);
    }
    let shape = |mode: &Mode| f64::from(mode.size().0) / f64::from(mode.size().1);
    let merit = |mode: &&Mode| {
        let is_progressive = !mode.flags().contains(ModeFlags::INTERLACE);
        let has_own_shape = (shape(mode) - shape(own)).abs() < 0.02;
        (is_progressive, has_own_shape, pixels(mode), Reverse(mode.vrefresh().abs_diff(60)))
    };
    modes.iter().filter(|mode| pixels(mode) <= MOST_PIXELS).max_by_key(merit).or(Some(own)).copied()
}

/// The cards that this user may open, found without opening any.
pub(super) fn permitted_cards(folder: &Path) -> Vec<PathBuf> {
    let mut cards = entries(folder, "card");
    cards.retain(|path| rustix::fs::access(path, Access::READ_OK | Access::WRITE_OK).is_ok());
    cards
}

pub(super) fn find_display(folder: &Path) -> Result<(Card, Output), PanelError> {
    let mut found = Vec::new();
    let mut can_display = false;
    let mut trouble = None;
    for path in entries(folder, "card") {
        match Card::open(&path).and_then(|card| Ok((card.resource_handles()?, card))) {
            Ok((resources, card)) => {
                can_display |= !resources.connectors().is_empty();
                found.extend(card.best_output(&resources).map(|output| (card, output)));
            }
            Err(cause) if cause.kind() == ErrorKind::PermissionDenied => {
                trouble = Some(PanelError::Denied(path))
            }
            Err(cause) if drives_no_display(&cause) => {}
            Err(cause) => trouble = Some(PanelError::Device { action: "open the display device", cause }),
        }
    }
    let nothing = if can_display { PanelError::NotConnected } else { PanelError::NoDevice };
    found.into_iter().min_by_key(|(_, output)| output.rank()).ok_or(trouble.unwrap_or(nothing))
}

/// The card only renders, or is gone.
fn drives_no_display(error: &io::Error) -> bool {
    let errno = Errno::from_io_error(error);
    matches!(
        errno,
        Some(Errno::OPNOTSUPP | Errno::INVAL | Errno::NOTTY | Errno::NODEV | Errno::NXIO | Errno::NOENT)
    )
}

#[cfg(test)]
mod tests {
    use super::*;

    const PLAIN: ModeTypeFlags = ModeTypeFlags::DRIVER;
    const PREFERRED: ModeTypeFlags = ModeTypeFlags::PREFERRED;

    fn chosen(modes: &[(u16, u16, u32, ModeTypeFlags)]) -> (u16, u16, u32) {
        let mode = |&(hdisplay, vdisplay, vrefresh, kind): &(_, _, _, ModeTypeFlags)| {
            let type_ = kind.bits();
            Mode::from(drm_ffi::drm_mode_modeinfo {
                hdisplay,
                vdisplay,
                vrefresh,
                type_,
                ..Default::default()
            })
        };
        let best = best_mode(&Vec::from_iter(modes.iter().map(mode))).unwrap();
        (best.size().0, best.size().1, best.vrefresh())
    }

    #[test]
    fn the_mode_in_cmdline_txt_wins_at_any_size() {
        let asked = ModeTypeFlags::USERDEF;
        assert_eq!(chosen(&[(1920, 1080, 60, PREFERRED), (1280, 720, 60, asked)]), (1280, 720, 60));
        assert_eq!(chosen(&[(1920, 1080, 60, PREFERRED), (3840, 2160, 30, asked)]), (3840, 2160, 30));
    }

    #[test]
    fn otherwise_it_is_the_displays_own_up_to_1080p() {
        assert_eq!(chosen(&[(1920, 1080, 60, PLAIN), (1024, 600, 60, PREFERRED)]), (1024, 600, 60));
        let full_hd = [120, 60, 24].map(|rate| (1920, 1080, rate, PLAIN));
        let television = [&[(3840, 2160, 30, PREFERRED), (1280, 720, 60, PLAIN)], &full_hd[..]].concat();
        assert_eq!(chosen(&television), (1920, 1080, 60));
        let taller = [(1920, 1200, 60, PREFERRED), (1920, 1080, 60, PLAIN), (1680, 1050, 60, PLAIN)];
        assert_eq!(chosen(&taller), (1680, 1050, 60));
        assert_eq!(chosen(&[(1200, 1920, 60, PREFERRED)]), (1200, 1920, 60), "it has no other");
    }

    #[test]
    fn without_a_card_that_sets_modes_there_is_no_device() {
        let folder = tempfile::tempdir().unwrap();
        assert!(matches!(find_display(&folder.path().join("missing")), Err(PanelError::NoDevice)));
        std::fs::write(folder.path().join("card0"), "").unwrap();
        assert!(matches!(find_display(folder.path()), Err(PanelError::NoDevice)));
    }
}
