//! Finding the display: which card, connector, mode and scan-out engine (CRTC) to use.
//!
//! Card numbers mean nothing. A Pi has one card that only renders and one for HDMI, and a Pi 5 has
//! another for each DSI port, numbered in the order that their drivers happened to load.

use std::fs::File;
use std::io::{self, ErrorKind};
use std::os::fd::{AsFd, BorrowedFd};
use std::path::{Path, PathBuf};

use drm::control::connector::{self, Interface, State};
use drm::control::{Device, Mode, ModeTypeFlags, ResourceHandles, crtc};
use rustix::fs::{Access, OFlags};
use rustix::io::Errno;

use super::{PanelError, entries};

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
    let modes = connector.modes();
    let preferred = modes.iter().find(|mode| mode.mode_type().contains(ModeTypeFlags::PREFERRED));
    preferred.or(modes.first()).copied()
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

    #[test]
    fn without_a_card_that_sets_modes_there_is_no_device() {
        let folder = tempfile::tempdir().unwrap();
        assert!(matches!(find_display(&folder.path().join("missing")), Err(PanelError::NoDevice)));
        std::fs::write(folder.path().join("card0"), "").unwrap();
        assert!(matches!(find_display(folder.path()), Err(PanelError::NoDevice)));
    }
}
