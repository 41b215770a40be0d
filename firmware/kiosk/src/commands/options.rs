//! The options that every command takes.

use std::path::PathBuf;

use clap::Args;
use ui::PixelSize;

#[derive(Args)]
pub struct Options {
    /// The folder for saves and settings [default: tradebench in the user's data folder]
    #[arg(long, global = true, value_name = "DIR")]
    pub data: Option<PathBuf>,
    /// The screen's size in pixels [default: 1280x720 in a window, otherwise 800x480]
    #[arg(long, global = true, value_name = "WxH")]
    pub size: Option<PixelSize>,
    /// Fixes how choices, cards and trays are shuffled [default: random in a window, otherwise 0]
    #[arg(long, global = true, value_name = "N")]
    pub seed: Option<u64>,
    /// Plays the level sources in this folder, over the built-in levels
    #[arg(long, global = true, value_name = "DIR")]
    pub content: Option<PathBuf>,
    /// Describes the faceplate and the display [default: board.toml in the data folder]
    #[arg(long, global = true, value_name = "FILE")]
    pub board: Option<PathBuf>,
    /// The folder whose subfolders are USB sticks [default: /media/tradebench, but none in drive]
    #[arg(long, global = true, value_name = "DIR")]
    pub sticks: Option<PathBuf>,
    /// Where to ask for the clock, Wi-Fi and the power [default: /run/tradebench-system, but none in drive]
    #[arg(long, global = true, value_name = "SOCKET")]
    pub system_socket: Option<PathBuf>,
}
