//! With no command: the kiosk itself, in a window or on the panel.

use anyhow::Result;
use records::Saves;

use crate::app::{Input, Kiosk};
use crate::commands::options::Options;
use crate::hardware::Hardware;
use crate::hosts::window::Desktop;
use crate::installation::Installation;
use crate::model::parts::Parts;

pub fn run(options: &Options, panel: bool) -> Result<()> {
    #[cfg(target_os = "linux")]
    {
        use crate::hosts::panel::Panel;
        let has_desktop = ["DISPLAY", "WAYLAND_DISPLAY"].iter().any(|name| std::env::var_os(name).is_some());
        if panel || (!has_desktop && Panel::is_present()) {
            let host = Panel::new();
            let mut kiosk = start(options, host.inbox())?;
            return host.run(&mut kiosk, panel);
        }
    }
    anyhow::ensure!(!panel, "--panel works only on Linux");
    let host = Desktop::connect()?;
    let mut kiosk = start(options, host.inbox())?;
    host.run(&mut kiosk, None)
}

/// A mistake in board.toml must not keep a class from playing by touch.
fn start(options: &Options, inbox: impl Fn(Input) + Clone + Send + Sync + 'static) -> Result<Kiosk> {
    let (data, ticker) = (super::data_folder(options)?, inbox.clone());
    let wake = move || ticker(Input::Tick);
    let saves = Saves::start(crate::instructor::errands::open_store(&data), wake.clone());
    let sync = super::start_sync(&data, &saves, wake.clone());
    let loaded = super::load_content(options)?;
    let sticks = options.sticks.clone().unwrap_or_else(|| board::stick::ROOT.into());
    let updater = Some(super::start_updater(options, sticks, &loaded, wake)?);
    let config = super::board_config(options).inspect_err(|error| eprintln!("tradebench: {error}"));
    let notice = config.as_ref().err().and_then(|error| error.to_string().lines().next().map(str::to_owned));
    let hardware = Hardware::open(config.unwrap_or_default(), move |event| inbox(Input::Board(event)));
    let helper = options.system_socket.clone().unwrap_or_else(|| board::system::SOCKET.into());
    let installation = Installation::load(&data, Some(helper));
    installation.rejoin_wifi();
    let parts = super::live_parts(options, saves, loaded);
    Kiosk::new(Parts { hardware, installation, updater, sync, notice: notice.unwrap_or_default(), ..parts })
}
